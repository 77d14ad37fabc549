//! Turns a module's types into shapes. Each struct is read once, however often it is nested.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::StructsError;
use super::comments::escaped;
use super::roots::{self, Root};
use super::shape::{Member, Primitive, Sequence, SequenceKind, Shape, ShapeId, Shapes, Struct};
use crate::base::budget::Budget;
use crate::base::limits::source::{FIELD, MAX_IDENTIFIER_BYTES, MAX_STRUCT_BYTES, STRUCT};
use crate::number::NumberKind;
use crate::reflect::{Block, Reflection, Type, TypeKind};
use crate::{Id, Limit, Str};

type Result<T> = core::result::Result<T, StructsError>;

/// How many uses of a struct its comment lists.
const MAX_LISTED_USES: usize = 8;
/// How often a name or a type is written for each field: declared, initialized and asserted.
const MENTIONS: usize = 4;

/// Adds all of a module's structs, or none.
pub(super) fn add_module(
    shapes: &mut Shapes,
    label: &str,
    reflection: &Reflection<'_>,
) -> Result<()> {
    let module_words = shapes.module_words.saturating_add(reflection.module().words().len());
    let (count, spent) = (shapes.entries.len(), shapes.spent);
    let mut budget = Budget::new(Limit::ExpandedBytes, module_words);
    budget.spend(spent, 0)?;
    let mut reader =
        Reader { shapes, budget, spent, structs: BTreeMap::new(), current: (Id(0), 0) };

    let mut uses = Vec::new();
    let outcome = roots::for_each(reflection, &mut |root| {
        uses.push((reader.root(&root)?, root.sentence(), root.size));
        Ok(())
    });
    let spent = reader.spent;
    outcome.inspect_err(|_| shapes.truncate(count))?;

    (shapes.module_words, shapes.spent) = (module_words, spent);
    shapes.labels.push(label.into());
    for (id, sentence, size) in uses {
        let Some(entry) = shapes.entries.get_mut(id.0) else { continue };
        let size = size.filter(|size| *size >= entry.measures.extent);
        entry.wanted_size = entry.wanted_size.into_iter().chain(size).min();
        if entry.uses.len() <= MAX_LISTED_USES && !entry.uses.contains(&sentence) {
            let has_room = entry.uses.len() < MAX_LISTED_USES;
            entry.uses.push(if has_room { sentence } else { "And others.".into() });
        }
    }
    Ok(())
}

struct Reader<'s> {
    shapes: &'s mut Shapes,
    budget: Budget,
    spent: usize,
    structs: BTreeMap<Id, ShapeId>,
    /// The id and the offset of the struct that is being read, for errors.
    current: (Id, usize),
}

impl Reader<'_> {
    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(bytes);
        Ok(self.budget.spend(bytes, self.current.1)?)
    }

    fn blame(&mut self, block: Block<'_>) {
        self.current = (block.id(), block.ty().context.offset_of(block.id()));
    }

    fn name(&mut self, name: Option<Str<'_>>) -> Result<Option<String>> {
        let Some(name) = name else { return Ok(None) };
        self.spend(name.len())?;
        let start: Vec<u8> = name.bytes().take(MAX_IDENTIFIER_BYTES).collect();
        Ok(Some(String::from_utf8_lossy(&start).into_owned()))
    }

    /// Reads a struct after those inside it. They may nest too deeply for recursion.
    fn root(&mut self, root: &Root<'_>) -> Result<ShapeId> {
        self.blame(root.block);
        self.spend(FIELD)?;
        let variable = self.name(root.variable)?;
        if let Some(known) = self.structs.get(&root.block.id()) {
            return Ok(*known);
        }
        let (mut members, mut open) = (root.block.members(), vec![]);
        loop {
            if let Some(member) = members.next() {
                let inner = member.ty().base().block();
                if let Some(inner) = inner.filter(|inner| !self.structs.contains_key(&inner.id())) {
                    open.push((inner, core::mem::replace(&mut members, inner.members())));
                }
            } else if let Some((inner, outer_members)) = open.pop() {
                self.structure(inner, "Struct")?;
                members = outer_members;
            } else {
                let stand_in = variable.unwrap_or_else(|| root.role.replace(' ', "_"));
                return self.structure(root.block, &stand_in);
            }
        }
    }

    /// Reads a struct whose inner structs are known. A missing name gets the `stand_in`.
    fn structure(&mut self, block: Block<'_>, stand_in: &str) -> Result<ShapeId> {
        self.blame(block);
        let mut members = Vec::with_capacity(block.members().len());
        for member in block.members() {
            let (name, shape) = (self.name(member.name())?, self.member_type(member.ty())?);
            members.push(Member { name, offset: member.offset().into(), shape });
        }
        let name = self.name(block.name())?;
        let (has_own_name, name) = (name.is_some(), name.unwrap_or_else(|| stand_in.into()));
        let shape = self.intern(Shape::Struct(Struct { name, has_own_name, members }))?;
        self.structs.insert(block.id(), shape);
        Ok(shape)
    }

    /// This is not remembered by id, since a matrix has the layout that its member gives it
    /// (specification, section 2.18.1).
    fn member_type(&mut self, ty: Type<'_>) -> Result<ShapeId> {
        let mut levels = Vec::new();
        let mut inner = ty;
        while let TypeKind::Array { element, length, stride } = inner.kind() {
            let stride = stride.ok_or(StructsError::NoLayout { id: self.current.0 })?;
            levels.push((length, stride));
            inner = element;
        }
        let mut shape = self.base_type(inner)?;
        for (length, stride) in levels.into_iter().rev() {
            shape = self.sequence(SequenceKind::Array, shape, length, stride.into())?;
        }
        Ok(shape)
    }

    fn base_type(&mut self, ty: Type<'_>) -> Result<ShapeId> {
        let no_layout = StructsError::NoLayout { id: self.current.0 };
        match ty.kind() {
            TypeKind::Struct => self.structs.get(&ty.id()).copied().ok_or(no_layout),
            TypeKind::Vector { component, count } => self.vector(component, count),
            TypeKind::Matrix { column, columns, rows, stride, row_major } => {
                let (TypeKind::Vector { component, .. }, Some(stride)) = (column.kind(), stride)
                else {
                    return Err(no_layout);
                };
                let (vectors, count) = if row_major { (rows, columns) } else { (columns, rows) };
                let (kind, vector) =
                    (SequenceKind::Matrix { row_major }, self.vector(component, count)?);
                self.sequence(kind, vector, Some(vectors.into()), stride.into())
            }
            _ => self.scalar(ty),
        }
    }

    fn vector(&mut self, component: Type<'_>, count: u32) -> Result<ShapeId> {
        let component = self.scalar(component)?;
        let stride = self.shapes.measures(component).size;
        self.sequence(SequenceKind::Vector, component, Some(count.into()), stride)
    }

    fn sequence(
        &mut self,
        kind: SequenceKind,
        element: ShapeId,
        length: Option<u64>,
        stride: u64,
    ) -> Result<ShapeId> {
        self.intern(Shape::Sequence(Sequence { kind, element, length, stride }))
    }

    /// What the host has no type for becomes an unsigned integer, which holds its bits.
    fn scalar(&mut self, ty: Type<'_>) -> Result<ShapeId> {
        let size = ty.size().ok_or(StructsError::NoLayout { id: self.current.0 })?;
        let (kind, label) = match ty.kind() {
            TypeKind::Number(number) => (number.kind(), number.to_string()),
            TypeKind::Pointer(pointer) => {
                let pointee = pointer.pointee().ok().flatten();
                let name = self.name(pointee.and_then(|pointee| pointee.base().name()))?;
                let label = name.map(|name| format!("*{}", escaped(name.bytes())));
                (NumberKind::Unsigned, label.unwrap_or_else(|| "pointer".into()))
            }
            _ => (NumberKind::Unsigned, "handle".into()),
        };
        let bytes = u8::try_from(size).ok().filter(|bytes| matches!(bytes, 1 | 2 | 4 | 8));
        let primitive = bytes.map(|bytes| match kind {
            NumberKind::Signed => Primitive::Signed { bytes },
            NumberKind::Float if bytes >= 4 => Primitive::Float { bytes },
            _ => Primitive::Unsigned { bytes },
        });
        self.intern(Shape::Scalar { primitive, size, label })
    }

    fn intern(&mut self, shape: Shape) -> Result<ShapeId> {
        self.spend(1)?;
        if let Some(known) = self.shapes.find(&shape) {
            return Ok(known);
        }
        let measures = self.shapes.measure(&shape);
        if measures.size.max(measures.extent) > MAX_STRUCT_BYTES {
            return Err(StructsError::TooLarge { id: self.current.0 });
        }
        match &shape {
            // Padded elements take structs of their own.
            Shape::Sequence(_) if measures.size != measures.extent => {
                self.spend(STRUCT + MENTIONS * measures.text_length)?;
            }
            Shape::Struct(Struct { name, members, .. }) => {
                self.spend(STRUCT)?;
                for member in members {
                    let own = member.name.as_ref().map_or(0, String::len);
                    let ty = self.shapes.measures(member.shape).text_length;
                    self.spend(FIELD + MENTIONS * (name.len() + own + ty))?;
                }
            }
            _ => self.spend(FIELD)?,
        }
        Ok(self.shapes.push(shape, measures))
    }
}
