//! Compares what one field holds with its member's type, a level at a time.
//!
//! Each call takes a level or a struct off the host's type, so the caller's source bounds the depth.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::probe::{Content, Element, Field};
use super::stored::{Level, LevelKind, levels_of, only_number, wrapped_levels};
use super::{FieldMismatch, compare_struct};
use crate::number::NumberType;
use crate::reflect::views::types::Type;
use crate::reflect::views::types::write::{arrays_of, host_number};

type Result<T = ()> = core::result::Result<T, FieldMismatch>;

/// What is left of the host's type.
#[derive(Clone, Copy)]
struct Host<'f> {
    lengths: &'f [u64],
    field: &'f Field,
    content: &'f Content,
    is_row_major: bool,
}

impl<'f> Host<'f> {
    fn size(self) -> u64 {
        self.lengths.iter().fold(self.content.element_size, |size, n| size.saturating_mul(*n))
    }

    /// The outermost length, and an element.
    fn split(self) -> Option<(u64, Self)> {
        let (length, lengths) = self.lengths.split_first()?;
        Some((*length, Self { lengths, ..self }))
    }

    /// The fields that hold data, by offset, if it is a struct.
    fn data_fields(self) -> Vec<&'f Field> {
        let mut data = Vec::new();
        if let ([], Element::Struct(fields)) = (self.lengths, &self.content.element) {
            data.extend(fields.iter().filter(|field| !field.is_padding()));
        }
        data.sort_by_key(|field| field.offset);
        data
    }
}

/// What is left of the shader's type.
#[derive(Clone, Copy)]
struct Stored<'l, 'r> {
    levels: &'l [Level],
    base: Type<'r>,
    /// The bytes up to whatever comes next.
    room: u64,
}

/// One member under comparison, with what a mismatch says about it.
pub(super) struct Comparison<'c> {
    pub(super) path: &'c str,
    pub(super) ty: Type<'c>,
    pub(super) field: &'c Field,
}

impl Comparison<'_> {
    pub(super) fn run(&self, room: u64) -> Result {
        let (levels, base) = levels_of(self.ty);
        self.compare(Stored { levels: &levels, base, room }, self.host(self.field, false)?)
    }

    fn member(&self) -> String {
        self.path.into()
    }

    fn other_shape(&self) -> FieldMismatch {
        let describe = |content: &Content| match content.element {
            Element::Number(number) => arrays_of(number, &content.lengths),
            Element::Struct(_) => arrays_of("a struct", &content.lengths),
        };
        let found = self.field.content.as_ref().map(describe).unwrap_or_default();
        FieldMismatch::Shape { member: self.member(), expected: self.ty.to_string(), found }
    }

    fn host<'f>(&self, field: &'f Field, is_in_row_major: bool) -> Result<Host<'f>> {
        let unchecked = || FieldMismatch::Unchecked { member: self.member() };
        let content = field.content.as_ref().ok_or_else(unchecked)?;
        let is_row_major = is_in_row_major || field.is_row_major;
        let host = Host { lengths: &content.lengths, field, content, is_row_major };
        if host.size() != field.size {
            // The caller stated a type of another size than the field's.
            let (expected, found) = (host.size(), field.size);
            return Err(FieldMismatch::Size { member: self.member(), expected, found });
        }
        Ok(host)
    }

    fn compare(&self, stored: Stored<'_, '_>, host: Host<'_>) -> Result {
        if stored.levels.is_empty() && stored.base.block().is_some() {
            return self.compare_with_struct(stored, host);
        }
        if let [only] = host.data_fields()[..]
            && only.offset == 0
        {
            return self.compare(stored, self.host(only, host.is_row_major)?);
        }
        let (level, levels) = match stored.levels {
            [level, levels @ ..] if level.kind != LevelKind::Vector => (*level, levels),
            vector => {
                let count = vector.first().and_then(|vector| vector.length).unwrap_or(1);
                return self.compare_numbers(host_number(stored.base), count, host);
            }
        };
        let element = Stored { levels, room: level.stride, ..stored };
        let Some(length) = level.length else {
            // The field may have no bytes, so its size did not show whether a stated type fits.
            if let Some(found) = host.field.own_stride.filter(|own| *own != level.stride) {
                let expected = level.stride;
                return Err(FieldMismatch::Stride { member: self.member(), expected, found });
            }
            // A field that is no array stands for the first element.
            return self.compare_element(element, host.split().map_or(host, |(_, first)| first));
        };
        let mut host = host;
        if let LevelKind::Matrix { row_major } = level.kind {
            self.compare_order(row_major, host)?;
            host.is_row_major = false;
            // A flat array shows no shape, so it can stand only for the one that its length implies.
            if let ([flat], [Level { length: Some(count), stride: number, .. }]) =
                (host.lengths, levels)
                && *count == length
                && Some(*flat) == length.checked_mul(length)
                && Some(level.stride) == count.checked_mul(*number)
            {
                return self.compare_numbers(host_number(stored.base), *flat, host);
            }
        }
        self.compare_elements(level.kind, length, element, stored.room, host)
    }

    /// Compares `length` elements, which have `room` between them. An element's room is its stride.
    fn compare_elements(
        &self,
        kind: LevelKind,
        length: u64,
        element: Stored<'_, '_>,
        room: u64,
        host: Host<'_>,
    ) -> Result {
        let last_offset = length.saturating_sub(1).saturating_mul(element.room);
        let last = Stored { room: room.saturating_sub(last_offset).min(element.room), ..element };
        if let [head, bare] = host.data_fields()[..]
            && (head.offset, bare.offset) == (0, last_offset)
        {
            let head = self.host(head, host.is_row_major)?;
            self.compare_elements(kind, length.saturating_sub(1), element, last_offset, head)?;
            return self.compare(last, self.host(bare, host.is_row_major)?);
        }
        match host.split() {
            // A single element has no next one to keep its distance from.
            Some((1, only)) if length == 1 => self.compare(last, only),
            Some((found, first)) if found == length => self.compare_element(element, first),
            Some((_, first)) if kind == LevelKind::Array && first.size() != element.room => {
                Err(self.other_stride(element, first))
            }
            _ => Err(self.other_shape()),
        }
    }

    fn compare_element(&self, element: Stored<'_, '_>, host: Host<'_>) -> Result {
        if host.size() != element.room {
            return Err(self.other_stride(element, host));
        }
        self.compare(element, host)
    }

    fn other_stride(&self, element: Stored<'_, '_>, host: Host<'_>) -> FieldMismatch {
        FieldMismatch::Stride { member: self.member(), expected: element.room, found: host.size() }
    }

    fn compare_with_struct(&self, stored: Stored<'_, '_>, host: Host<'_>) -> Result {
        let Some(block) = stored.base.block() else { return Err(self.other_shape()) };
        if let ([], Element::Struct(fields)) = (host.lengths, &host.content.element) {
            self.compare_order(false, host)?;
            return compare_struct(block, fields, &format!("{}.", self.path), stored.room);
        }
        let mut inner = stored.base;
        // `Limit::StructDepth` bounds this.
        while let Some((levels, base)) = wrapped_levels(inner) {
            if !levels.is_empty() || base.block().is_none() {
                return self.compare(Stored { levels: &levels, base, ..stored }, host);
            }
            inner = base;
        }
        let unchecked = || FieldMismatch::Unchecked { member: self.member() };
        let number = only_number(block).ok_or_else(unchecked)?;
        let count = block.size().checked_div((number.width() / 8).into()).unwrap_or(0);
        self.compare_numbers(Some(number), count, host)
    }

    fn compare_order(&self, is_row_major: bool, host: Host<'_>) -> Result {
        if is_row_major != host.is_row_major {
            return Err(FieldMismatch::Order { member: self.member(), is_row_major });
        }
        Ok(())
    }

    /// Compares `count` numbers in a row. Any more that the host has are padding, whose room was
    /// checked with the size or the stride.
    fn compare_numbers(&self, expected: Option<NumberType>, count: u64, host: Host<'_>) -> Result {
        self.compare_order(false, host)?;
        let length = match host.lengths {
            [] => 1,
            [length] => *length,
            _ => 0,
        };
        let (Some(expected), &Element::Number(stated)) = (expected, &host.content.element) else {
            return Err(self.other_shape());
        };
        let mut found = [Some(stated), host.field.own_number].into_iter().flatten();
        match found.find(|found| *found != expected) {
            Some(found) => Err(FieldMismatch::Number { member: self.member(), expected, found }),
            None if length < count => Err(self.other_shape()),
            None => Ok(()),
        }
    }
}
