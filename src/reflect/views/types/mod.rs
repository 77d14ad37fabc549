//! Types, read one level at a time.

mod block;
mod display;
mod fields;
mod image;
mod leaves;
mod path;
mod pointer;
mod rules;
mod tensor;
mod write;

pub use block::{Block, BlockMember};
pub use fields::{FieldMismatch, FieldProbe, check_fields};
pub use image::Image;
pub use leaves::{Leaf, Leaves};
pub use path::{PathError, Placement};
pub use pointer::Pointer;
pub use tensor::Tensor;
pub use write::HostValue;

use alloc::vec::Vec;
use core::num::NonZeroU64;

use super::items::{Item, Items, Listed, Owner};
use crate::base::limits::MAX_FOLLOWED_POINTERS;
use crate::number::NumberType;
use crate::reflect::tables::{Context, Decorations, Key, SpecIds, TypeRecord};
use crate::reflect::values::Format;
use crate::types::Types;
use crate::{Id, Instruction, Opcode, Str, op};

/// A type. It prints as `vec4<f32>`, `mat4x3<f32>`, `Light[4]`, `*Node` and so on.
///
/// ```
/// # use spirv_view::{Module, reflect::{Reflection, TypeKind}};
/// # let words = spirv_view::include_spirv!(concat!(
/// #     env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/vulkan/lit_fragment.spv"));
/// # let reflection = Reflection::new(Module::new(words)?)?;
/// let scene = reflection.binding_named("scene").and_then(|scene| scene.block()).unwrap();
/// let TypeKind::Array { element, length, .. } = scene.locate("lights")?.ty().kind() else {
///     panic!("not an array");
/// };
/// assert_eq!((element.to_string().as_str(), length), ("Light", Some(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Type<'r> {
    pub(crate) context: Context<'r>,
    id: Id,
    /// Whether it is part of a uniform buffer, where structs are aligned more strictly.
    is_in_uniform: bool,
    /// The decorations of the member that has this type, which lay out any matrix in it.
    member: &'r Decorations,
}

/// What a [`Type`] is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum TypeKind<'r> {
    /// A Boolean.
    Bool,
    /// An integer or a float.
    Number(NumberType),
    /// A vector.
    #[non_exhaustive]
    Vector {
        /// The type of a component.
        component: Type<'r>,
        /// How many components it has.
        count: u32,
    },
    /// A matrix.
    #[non_exhaustive]
    Matrix {
        /// The type of a column, whichever way the matrix is stored.
        column: Type<'r>,
        /// How many columns it has.
        columns: u32,
        /// How many rows it has.
        rows: u32,
        /// In a block, the bytes from one column to the next, or one row if it is row-major.
        stride: Option<u32>,
        /// Whether each row is stored together.
        row_major: bool,
    },
    /// One level of an array.
    #[non_exhaustive]
    Array {
        /// The type of an element.
        element: Type<'r>,
        /// How many elements it has. A runtime array gives `None`.
        length: Option<u64>,
        /// In a block, the bytes from one element to the next.
        stride: Option<u32>,
    },
    /// A struct. See [`Type::members`] and [`Type::block`].
    Struct,
    /// An image without a sampler.
    Image(Image<'r>),
    /// An image with a sampler.
    SampledImage(Image<'r>),
    /// A sampler.
    Sampler,
    /// An acceleration structure.
    AccelerationStructure,
    /// A pointer, such as a buffer device address.
    Pointer(Pointer<'r>),
    /// Any other type, with its declaration. A later release may give it a variant.
    Other(Instruction<'r>),
}

impl<'r> Type<'r> {
    /// `id` is a type without a fault, so the same holds for all its parts.
    #[inline]
    pub(crate) fn new(context: Context<'r>, id: Id) -> Self {
        Self { context, id, is_in_uniform: false, member: &Decorations::NONE }
    }

    /// The type with this id, if it is one and has no fault.
    #[inline]
    pub(crate) fn if_sound(context: Context<'r>, id: Id) -> Option<Self> {
        context.type_record(id)?.fault().is_none().then(|| Self::new(context, id))
    }

    #[inline]
    pub(crate) fn in_uniform(self, is_in_uniform: bool) -> Self {
        Self { is_in_uniform, ..self }
    }

    #[inline]
    fn part(self, id: Id) -> Self {
        Self { id, ..self }
    }

    #[inline]
    fn record(self) -> Option<&'r TypeRecord> {
        self.context.type_record(self.id)
    }

    /// The type's id.
    #[inline]
    pub fn id(self) -> Id {
        self.id
    }

    /// The name of this very type. An array usually has none; see [`base`](Self::base).
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.context.name(self.id)
    }

    /// What is left after removing every array level.
    #[inline]
    pub fn base(self) -> Self {
        self.part(self.record().map_or(self.id, |record| record.base(self.id)))
    }

    #[inline]
    pub(crate) fn array_depth(self) -> usize {
        self.record().map_or(0, |record| record.array_depth.into())
    }

    /// The size in bytes, if the type has an explicit layout. A runtime array counts as 0.
    #[inline]
    pub fn size(self) -> Option<u64> {
        self.record()?.member_size(self.member).ok()
    }

    /// The `SpecId`s that the length of an array or of a long vector depends on, ascending.
    ///
    /// It is empty if the length is fixed, and for any other type.
    pub fn length_spec_ids(self) -> Vec<u32> {
        self.traced_length().found
    }

    pub(crate) fn traced_length(self) -> SpecIds {
        let length = self.context.definition(self.id).and_then(|raw| match raw.cast() {
            Some(array) => Some(op::TypeArray::length(array)),
            None => raw.cast().map(op::TypeVectorIdEXT::component_count),
        });
        length.map(|length| self.context.spec_ids(length, None)).unwrap_or_default()
    }

    /// The type itself if it is an array, and then each array inside that.
    pub(crate) fn array_levels(self) -> impl Iterator<Item = Self> + Clone {
        let element = |level: &Self| match level.kind() {
            TypeKind::Array { element, .. } => Some(element),
            _ => None,
        };
        core::iter::successors(Some(self), element).take(self.array_depth())
    }

    /// The type, and then whatever its base type points to, through a few pointers at most.
    pub(crate) fn with_pointees(self) -> impl Iterator<Item = Self> + Clone {
        let pointee = |ty: &Self| match ty.base().kind() {
            TypeKind::Pointer(pointer) => pointer.pointee().ok().flatten(),
            _ => None,
        };
        core::iter::successors(Some(self), pointee).take(1 + MAX_FOLLOWED_POINTERS)
    }

    /// How many locations it takes in a stage's interface.
    pub(crate) fn locations(self) -> u32 {
        self.record().map_or(0, |record| record.locations)
    }

    /// The type of a number, or of the numbers in a vector, a matrix or an array of these.
    pub fn number_type(self) -> Option<NumberType> {
        if let Some(format) = self.format() {
            return Some(format.number_type());
        }
        let mut raw = self.context.definition(self.base().id)?;
        if let Some(matrix) = raw.cast::<op::TypeMatrix>() {
            raw = self.context.definition(matrix.column_type())?;
        }
        if let Opcode::TypeVector | Opcode::TypeVectorIdEXT = raw.opcode() {
            raw = self.context.definition(raw.like::<op::TypeVector>().component_type())?;
        }
        NumberType::declared_by(raw)
    }

    /// The format of the base type, or of one of its columns.
    #[inline]
    pub(crate) fn format(self) -> Option<Format> {
        self.record()?.format
    }

    /// What it is, with its parts.
    #[inline]
    pub fn kind(self) -> TypeKind<'r> {
        let context = self.context;
        // Every sound type has a definition and a record.
        let Some((raw, record)) = context.definition(self.id).zip(self.record()) else {
            return TypeKind::Other(Instruction::new(&[], 0));
        };

        let kind = match raw.opcode() {
            Opcode::TypeBool => Some(TypeKind::Bool),
            Opcode::TypeInt | Opcode::TypeFloat => {
                NumberType::declared_by(raw).map(TypeKind::Number)
            }
            Opcode::TypeVector | Opcode::TypeVectorIdEXT => Some(TypeKind::Vector {
                component: self.part(raw.like::<op::TypeVector>().component_type()),
                count: record.rows,
            }),
            Opcode::TypeMatrix => Some(TypeKind::Matrix {
                column: self.part(raw.like::<op::TypeMatrix>().column_type()),
                columns: record.columns,
                rows: record.rows,
                stride: self.member.get(Key::MatrixStride),
                row_major: self.member.has(Key::RowMajor),
            }),
            Opcode::TypeArray | Opcode::TypeRuntimeArray => Some(TypeKind::Array {
                element: self.part(raw.like::<op::TypeArray>().element_type()),
                length: record.length.map(NonZeroU64::get),
                stride: context.decorations(self.id).get(Key::ArrayStride),
            }),
            Opcode::TypeStruct => Some(TypeKind::Struct),
            Opcode::TypeImage => self.base_image().map(TypeKind::Image),
            Opcode::TypeSampledImage => self.base_image().map(TypeKind::SampledImage),
            Opcode::TypeSampler => Some(TypeKind::Sampler),
            Opcode::TypeAccelerationStructureKHR => Some(TypeKind::AccelerationStructure),
            Opcode::TypePointer | Opcode::TypeUntypedPointerKHR | Opcode::TypeForwardPointer => {
                Some(TypeKind::Pointer(Pointer { context, declaration: raw }))
            }
            _ => None,
        };
        kind.unwrap_or(TypeKind::Other(raw))
    }

    /// The image that the base type is or samples.
    #[inline]
    pub(crate) fn base_image(self) -> Option<Image<'r>> {
        let (context, record) = (self.context, self.record()?);
        let image = match record.base_opcode {
            Opcode::TypeImage => record.base(self.id),
            Opcode::TypeSampledImage => {
                context.definition_as::<op::TypeSampledImage>(record.base(self.id))?.image_type()
            }
            _ => return None,
        };
        Some(Image { context, declaration: context.definition_as(image)? })
    }

    /// The details of a tensor, whose [`kind`](Self::kind) is `Other`.
    pub fn tensor(self) -> Option<Tensor<'r>> {
        Some(Tensor { context: self.context, declaration: self.context.definition_as(self.id)? })
    }

    /// The members of a struct. Any other type has none.
    pub fn members(self) -> Items<'r, StructMember<'r>> {
        if self.array_depth() == 0 {
            self.base_members()
        } else {
            Items::new(self.context, &[], Owner::Irrelevant)
        }
    }

    /// The members of the base type.
    #[inline]
    fn base_members<T>(self) -> Items<'r, T> {
        let (types, decorations) = self
            .record()
            .map(|record| (record.member_types, record.member_decorations))
            .unwrap_or_default();
        let owner = Owner::Struct { decorations, is_in_uniform: self.is_in_uniform };
        Items::new(self.context, types.of(self.context.module.words()), owner)
    }

    /// The layout of a struct that has an explicit one.
    #[inline]
    pub fn block(self) -> Option<Block<'r>> {
        Block::new(self)
    }
}

/// A member of any struct. [`BlockMember`] is the same with a place in memory.
#[derive(Clone, Copy)]
pub struct StructMember<'r>(Type<'r>);

impl<'r> Item<'r> for StructMember<'r> {
    #[inline]
    fn read(Listed { context, word, index, owner }: Listed<'r>) -> Option<Self> {
        let Owner::Struct { decorations, is_in_uniform } = owner else { return None };
        let member = context.member_decorations(decorations, index);
        Some(Self(Type { context, id: Id(word), is_in_uniform, member }))
    }
}

impl<'r> StructMember<'r> {
    /// The name.
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.0.context.string(self.0.member.string(Key::MemberName))
    }

    /// The type.
    #[inline]
    pub fn ty(self) -> Type<'r> {
        self.0
    }

    #[inline]
    pub(crate) fn decorations(self) -> &'r Decorations {
        self.0.member
    }
}

debug_from_accessors!(StructMember: name ty);
