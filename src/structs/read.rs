//! Turns a module's types into shapes. Each struct is read once, however often it is nested.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::StructsError;
use super::allowance::{Allowance, MENTIONS};
use super::comments::escaped;
use super::constants::Constants;
use super::roots::{self, Root};
use super::shape::{
    MAX_LISTED_USES, Member, Primitive, Sequence, SequenceKind, Shape, ShapeId, Shapes, Struct,
};
use crate::Id;
use crate::base::limits::MAX_QUOTED_CHARS;
use crate::base::limits::source::{FIELD, MAX_STRUCT_BYTES, STRUCT};
use crate::number::NumberKind;
use crate::reflect::{Block, Reflection, Type, TypeKind};

type Result<T> = core::result::Result<T, StructsError>;

pub(super) fn read_shapes(
    reflection: &Reflection<'_>,
    constants: &Constants,
    allowance: &mut Allowance,
) -> Result<Shapes> {
    let (shapes, structs) = (Shapes::default(), BTreeMap::new());
    let mut reader = Reader { shapes, constants, allowance, structs, current: Id(0) };
    roots::for_each(reflection, &mut |root| {
        let id = reader.root(&root)?;
        let Some(entry) = reader.shapes.entries.get_mut(id.0) else { return Ok(()) };
        let size = root.size.filter(|size| *size >= entry.measures.extent);
        entry.wanted_size = entry.wanted_size.into_iter().chain(size).min();
        // One more than is listed shows that there are others.
        if entry.uses.len() <= MAX_LISTED_USES && !entry.uses.contains(&root.phrase()) {
            entry.uses.push(root.phrase());
        }
        Ok(())
    })?;
    Ok(reader.shapes)
}

struct Reader<'s> {
    shapes: Shapes,
    constants: &'s Constants,
    allowance: &'s mut Allowance,
    structs: BTreeMap<Id, ShapeId>,
    /// The struct that is being read, for errors.
    current: Id,
}

impl Reader<'_> {
    fn blame(&mut self, block: Block<'_>) {
        self.current = block.id();
        self.allowance.offset = block.ty().context.offset_of(block.id());
    }

    /// Reads a struct after those inside it. They may nest too deeply for recursion.
    fn root(&mut self, root: &Root<'_>) -> Result<ShapeId> {
        self.blame(root.block);
        self.allowance.spend_on_item(0)?;
        let variable = self.allowance.name(root.variable)?;
        if let Some(known) = self.structs.get(&root.block.id()) {
            return Ok(*known);
        }
        let role = root.role.replace(' ', "_");
        let outer_name = self.allowance.name(root.block.name())?;
        let found_in = variable.as_ref().or(outer_name.as_ref()).unwrap_or(&role);
        let (mut members, mut open) = (root.block.members(), vec![]);
        loop {
            if let Some(member) = members.next() {
                let inner = member.ty().base().block();
                if let Some(inner) = inner.filter(|inner| !self.structs.contains_key(&inner.id())) {
                    open.push((inner, core::mem::replace(&mut members, inner.members())));
                }
            } else if let Some((inner, outer_members)) = open.pop() {
                self.structure(inner, "Struct", found_in)?;
                members = outer_members;
            } else {
                let stand_in = variable.as_ref().unwrap_or(&role);
                let found_in = if outer_name.is_some() { stand_in } else { &role };
                return self.structure(root.block, stand_in, found_in);
            }
        }
    }

    /// Reads a struct whose inner structs are known. A missing name gets the `stand_in`.
    fn structure(&mut self, block: Block<'_>, stand_in: &str, found_in: &str) -> Result<ShapeId> {
        self.blame(block);
        let mut members = Vec::with_capacity(block.members().len());
        let mut assumptions = Vec::with_capacity(block.members().len());
        for member in block.members() {
            assumptions.push(self.constants.behind_lengths(member.ty(), self.allowance)?);
            let (name, shape) =
                (self.allowance.name(member.name())?, self.member_type(member.ty())?);
            members.push(Member { name, offset: member.offset().into(), shape });
        }
        let name = self.allowance.name(block.name())?;
        let (has_own_name, name) = (name.is_some(), name.unwrap_or_else(|| stand_in.into()));
        let shape = self.intern(Shape::Struct(Struct { name, has_own_name, members }))?;
        self.structs.insert(block.id(), shape);

        let Some(entry) = self.shapes.entries.get_mut(shape.0) else { return Ok(shape) };
        if entry.found_in.is_empty() {
            // It may become a part of the struct's name, wherever that is written.
            entry.found_in = found_in.chars().take(MAX_QUOTED_CHARS).collect();
            entry.measures.text_length += entry.found_in.len();
            self.allowance.spend(MENTIONS * entry.found_in.len() * block.members().len())?;
        }
        for (member, sentences) in assumptions.into_iter().enumerate() {
            if !sentences.is_empty() {
                entry.assumptions.entry(member).or_default().extend(sentences);
            }
        }
        Ok(shape)
    }

    /// This is not remembered by id, since a matrix has the layout that its member gives it
    /// (specification, section 2.18.1).
    fn member_type(&mut self, ty: Type<'_>) -> Result<ShapeId> {
        let mut levels = Vec::new();
        let mut inner = ty;
        while let TypeKind::Array { element, length, stride } = inner.kind() {
            let stride = stride.ok_or(StructsError::NoLayout { id: self.current })?;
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
        let no_layout = StructsError::NoLayout { id: self.current };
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

    fn scalar(&mut self, ty: Type<'_>) -> Result<ShapeId> {
        let size = ty.size().ok_or(StructsError::NoLayout { id: self.current })?;
        let (kind, label) = match ty.kind() {
            TypeKind::Number(number) => (number.kind(), number.to_string()),
            TypeKind::Pointer(pointer) => {
                let pointee = pointer.pointee().ok().flatten();
                let name =
                    self.allowance.name(pointee.and_then(|pointee| pointee.base().name()))?;
                let label = name.map(|name| format!("*{}", escaped(name.bytes())));
                (NumberKind::Unsigned, label.unwrap_or_else(|| "pointer".into()))
            }
            _ => (NumberKind::Unsigned, "handle".into()),
        };
        let bytes = u8::try_from(size).ok().filter(|bytes| matches!(bytes, 1 | 2 | 4 | 8));
        let primitive = bytes.map(|bytes| Primitive::holding(kind, bytes));
        self.intern(Shape::Scalar { primitive, size, label })
    }

    fn intern(&mut self, shape: Shape) -> Result<ShapeId> {
        self.allowance.spend(1)?;
        if let Some(known) = self.shapes.find(&shape) {
            return Ok(known);
        }
        let measures = self.shapes.measure(&shape);
        if measures.size.max(measures.extent) > MAX_STRUCT_BYTES {
            return Err(StructsError::TooLarge { id: self.current });
        }
        match &shape {
            // Padded elements take structs of their own.
            Shape::Sequence(_) if measures.size != measures.extent => {
                self.allowance.spend(STRUCT)?;
                self.allowance.spend_on_item(measures.text_length)?;
            }
            Shape::Struct(Struct { name, members, .. }) => {
                self.allowance.spend(STRUCT)?;
                self.allowance.spend_on_item(name.len())?;
                for member in members {
                    let own = member.name.as_ref().map_or(0, String::len);
                    let ty = self.shapes.measures(member.shape).text_length;
                    self.allowance.spend(FIELD + MENTIONS * (name.len() + own + ty))?;
                }
            }
            _ => self.allowance.spend(FIELD)?,
        }
        Ok(self.shapes.push(shape, measures))
    }
}
