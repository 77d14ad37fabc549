//! The inputs and outputs of a stage.

use core::fmt;
use core::iter::{Enumerate, FusedIterator};

use super::items::{Item, Items, Listed, Owner};
use super::xfb::{Inherited, Xfb};
use super::{StructMember, Type, TypeKind};
use crate::enums::ExecutionModel;
use crate::reflect::tables::{Class, Context, Decorations, Key, Keys, StringAt};
use crate::reflect::values::Format;
use crate::{Id, Str};

/// How a fragment's input is found from the values at the vertices. It prints as `no_perspective`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Interpolation {
    /// Interpolated with perspective, which is the default.
    Smooth,
    /// Taken from one vertex.
    Flat,
    /// Interpolated linearly on the screen.
    NoPerspective,
    /// Not interpolated: the shader sees an array with each vertex's value.
    PerVertex,
    /// Interpolated by the shader itself, from each vertex's value (`ExplicitInterpAMD`).
    Explicit,
}

impl fmt::Display for Interpolation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Smooth => "smooth",
            Self::Flat => "flat",
            Self::NoPerspective => "no_perspective",
            Self::PerVertex => "per_vertex",
            Self::Explicit => "explicit",
        })
    }
}

/// Where in a pixel a fragment's input is interpolated. It prints as `centroid`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Sampling {
    /// At the center, which is the default.
    Center,
    /// Within the covered part.
    Centroid,
    /// At each sample.
    Sample,
}

impl fmt::Display for Sampling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Center => "center",
            Self::Centroid => "centroid",
            Self::Sample => "sample",
        })
    }
}

/// An input or an output of a stage, or a member of one that is a struct.
#[derive(Clone, Copy)]
pub struct InterfaceVariable<'r> {
    pub(crate) context: Context<'r>,
    id: Id,
    ty: Type<'r>,
    decorations: &'r Decorations,
    name: Option<StringAt>,
    location: Option<u32>,
    /// Its own keys, with those of the variable and structs around it.
    keys: Keys,
    /// For a variable, its stage and direction. `None` for a member.
    side: Option<(ExecutionModel, Class)>,
    /// `None` unless it is an output, and its entry point captures outputs.
    xfb: Option<Inherited>,
}

impl<'r> Item<'r> for InterfaceVariable<'r> {
    #[inline]
    fn read(Listed { context, word, owner, .. }: Listed<'r>) -> Option<Self> {
        let Owner::EntryPoint { stage, captures_outputs } = owner else { return None };
        let global = context.listed_global(word)?;
        let decorations = context.decorations_at(global.decorations);
        Some(Self {
            context,
            id: global.id,
            ty: Type::new(context, global.ty),
            decorations,
            name: context.tables.ids.get(global.id).name,
            location: decorations.get(Key::Location),
            keys: decorations.keys(),
            side: Some((stage, global.class)),
            xfb: (captures_outputs && global.class == Class::Output).then(Inherited::default),
        })
    }
}

impl<'r> InterfaceVariable<'r> {
    /// The variable's id, also for its members.
    #[inline]
    pub fn id(self) -> Id {
        self.id
    }

    /// The name.
    #[inline]
    pub fn name(self) -> Option<Str<'r>> {
        self.context.string(self.name)
    }

    /// The type, as declared.
    #[inline]
    pub fn ty(self) -> Type<'r> {
        self.ty
    }

    /// The type for one vertex or primitive, which is what adjacent stages must agree on.
    ///
    /// Tessellation, geometry and mesh stages declare an array with an element for each. A
    /// per-view output has one for each view too.
    pub fn element_type(self) -> Type<'r> {
        use ExecutionModel as Stage;
        // Vulkan, "Interface Matching", lists the variables whose outer array is left out.
        let is_arrayed = match self.side {
            Some(
                (Stage::TessellationControl, _) | (Stage::TessellationEvaluation, Class::Input),
            ) => !self.is_patch(),
            Some((Stage::Geometry, Class::Input)) => true,
            Some((Stage::MeshEXT | Stage::MeshNV, Class::Output)) => !self.anywhere(Key::PerTask),
            Some((Stage::Fragment, Class::Input)) => self.anywhere(Key::PerVertex),
            _ => false,
        };
        let inside = |ty: Type<'r>, is_left_out: bool| match is_left_out.then(|| ty.kind()) {
            Some(TypeKind::Array { element, .. }) => element,
            _ => ty,
        };
        inside(inside(self.ty, is_arrayed), self.decorations.has(Key::PerView))
    }

    /// The first location. A block has none if only its members do.
    ///
    /// A member without a decoration follows the one before it. In an array of structs, this is the
    /// member's location in the first element.
    #[inline]
    pub fn location(self) -> Option<u32> {
        self.location
    }

    /// The location, if a decoration of its own gives it.
    #[cfg(feature = "transform")]
    pub(crate) fn own_location(self) -> Option<u32> {
        self.decorations.get(Key::Location)
    }

    /// How many locations its [`element_type`](Self::element_type) takes.
    pub fn location_count(self) -> u32 {
        let ty = self.element_type();
        if !self.members_have(Key::PerView) || ty.array_depth() > 0 {
            return ty.locations();
        }
        let counts = self.members().map(|member| member.element_type().locations());
        counts.fold(0, u32::saturating_add)
    }

    /// The first component in its location.
    #[inline]
    pub fn component(self) -> u32 {
        self.decorations.get(Key::Component).unwrap_or(0)
    }

    /// The source that a fragment output feeds in dual-source blending.
    pub fn index(self) -> u32 {
        self.decorations.get(Key::Index).unwrap_or(0)
    }

    /// The format of its base type, or of one column of a matrix. Structs and Booleans have none.
    #[inline]
    pub fn format(self) -> Option<Format> {
        self.ty.format()
    }

    /// How it is interpolated.
    pub fn interpolation(self) -> Interpolation {
        match self.keys {
            keys if keys.has(Key::PerVertex) => Interpolation::PerVertex,
            keys if keys.has(Key::ExplicitInterpolation) => Interpolation::Explicit,
            keys if keys.has(Key::Flat) => Interpolation::Flat,
            keys if keys.has(Key::NoPerspective) => Interpolation::NoPerspective,
            _ => Interpolation::Smooth,
        }
    }

    /// Where it is interpolated.
    pub fn sampling(self) -> Sampling {
        match self.keys {
            keys if keys.has(Key::Sample) => Sampling::Sample,
            keys if keys.has(Key::Centroid) => Sampling::Centroid,
            _ => Sampling::Center,
        }
    }

    /// Whether it has one value for a whole tessellation patch.
    pub fn is_patch(self) -> bool {
        self.anywhere(Key::Patch)
    }

    /// Whether it has one value for each primitive of a mesh.
    pub fn is_per_primitive(self) -> bool {
        self.anywhere(Key::PerPrimitive)
    }

    /// Whether it has one value for each view of a mesh (`SPV_NV_mesh_shader`).
    pub fn is_per_view(self) -> bool {
        self.keys.has(Key::PerView)
    }

    /// Whether a geometry stage passes this input on unchanged (`SPV_NV_geometry_shader_passthrough`).
    pub fn is_passthrough(self) -> bool {
        self.anywhere(Key::Passthrough)
    }

    /// Compilers put a block's qualifiers on the variable, on its members or on both.
    fn anywhere(self, key: Key) -> bool {
        self.keys.has(key) || self.members_have(key)
    }

    fn members_have(self, key: Key) -> bool {
        self.context.type_record(self.ty.id()).is_some_and(|record| record.member_keys.has(key))
    }

    /// Where transform feedback writes it, if it is captured. A block has none if only its members do.
    pub fn xfb(self) -> Option<Xfb> {
        self.xfb?.resolve(self.context, self.decorations)
    }

    /// Whether its members' places follow from its own. They may name the buffer themselves.
    pub(crate) fn is_captured_whole(self) -> bool {
        self.xfb.is_some_and(|xfb| xfb.offset(self.context, self.decorations).is_some())
    }

    /// The HLSL semantic, such as `TEXCOORD0`, if the compiler recorded it.
    pub fn semantic(self) -> Option<Str<'r>> {
        self.context.string(self.decorations.string(Key::Semantic))
    }

    /// The members of a struct, or of the structs in an array.
    pub fn members(self) -> InterfaceMembers<'r> {
        let base = self.ty.base();
        let xfb = self.xfb.map(|xfb| xfb.for_members(self.context, self.decorations, base.id()));
        InterfaceMembers {
            outer: Self { xfb, ..self },
            members: base.members().enumerate(),
            next_location: self.location,
        }
    }
}

debug_from_accessors!(InterfaceVariable: location component name ty);

/// The members of an [`InterfaceVariable`], each with its location.
#[derive(Clone, Debug)]
pub struct InterfaceMembers<'r> {
    outer: InterfaceVariable<'r>,
    members: Enumerate<Items<'r, StructMember<'r>>>,
    next_location: Option<u32>,
}

impl<'r> Iterator for InterfaceMembers<'r> {
    type Item = InterfaceVariable<'r>;

    fn next(&mut self) -> Option<Self::Item> {
        let (index, member) = self.members.next()?;
        let (ty, decorations) = (member.ty(), member.decorations());
        let location = decorations.get(Key::Location).or(self.next_location);
        let name = decorations.string(Key::MemberName);
        let keys = self.outer.keys.with(decorations.keys());
        let (side, xfb) = (None, self.outer.xfb.map(|xfb| xfb.at(index as u32)));
        let member =
            InterfaceVariable { ty, decorations, name, location, keys, side, xfb, ..self.outer };
        self.next_location =
            location.and_then(|location| location.checked_add(member.element_type().locations()));
        Some(member)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.members.size_hint()
    }
}

impl ExactSizeIterator for InterfaceMembers<'_> {}
impl FusedIterator for InterfaceMembers<'_> {}
