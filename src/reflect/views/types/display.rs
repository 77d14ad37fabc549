//! How types print.

use core::fmt;

use super::{Image, Type, TypeKind};
use crate::base::limits::MAX_FOLLOWED_POINTERS;

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_type(*self, MAX_FOLLOWED_POINTERS, f)
    }
}

impl fmt::Debug for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// It follows at most this many `pointers`.
fn write_type(ty: Type<'_>, pointers: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let base = ty.base();
    match base.kind() {
        TypeKind::Bool => f.write_str("bool")?,
        TypeKind::Number(number) => write!(f, "{number}")?,
        TypeKind::Vector { component, count } => {
            write!(f, "vec{count}<")?;
            write_type(component, 0, f)?;
            f.write_str(">")?;
        }
        TypeKind::Matrix { columns, rows, .. } => match base.number_type() {
            Some(number) => write!(f, "mat{columns}x{rows}<{number}>")?,
            None => write!(f, "mat{columns}x{rows}")?,
        },
        TypeKind::Struct | TypeKind::Array { .. } => match base.name() {
            Some(name) => write!(f, "{name}")?,
            None => write!(f, "struct {}", base.id())?,
        },
        TypeKind::Image(image) => write_image("image", image, f)?,
        TypeKind::SampledImage(image) => write_image("sampler", image, f)?,
        TypeKind::Sampler => f.write_str("sampler")?,
        TypeKind::AccelerationStructure => f.write_str("accelerationStructure")?,
        TypeKind::Pointer(pointer) => match pointer.pointee() {
            Ok(Some(pointee)) if pointers > 0 => {
                let is_array = pointee.array_depth() > 0;
                f.write_str(if is_array { "*(" } else { "*" })?;
                write_type(pointee, pointers - 1, f)?;
                f.write_str(if is_array { ")" } else { "" })?;
            }
            _ => f.write_str("pointer")?,
        },
        TypeKind::Other(raw) => {
            f.write_str(raw.opcode().name().unwrap_or_default().trim_start_matches("OpType"))?
        }
    }
    let mut level = ty;
    while let TypeKind::Array { element, length, .. } = level.kind() {
        match length {
            Some(length) => write!(f, "[{length}]")?,
            None => f.write_str("[]")?,
        }
        level = element;
    }
    Ok(())
}

fn write_image(prefix: &str, image: Image<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let suffix = |present: bool, text: &'static str| if present { text } else { "" };
    let samples = suffix(image.is_multisampled(), "MS");
    let layers = suffix(image.is_arrayed(), "Array");
    let depth = suffix(image.depth() == Some(true), "Shadow");
    write!(f, "{prefix}{}{samples}{layers}{depth}", image.dim())?;
    image.sampled_type().map_or(Ok(()), |number| write!(f, "<{number}>"))
}
