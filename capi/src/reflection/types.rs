//! Types, with one record for each.

use alloc::collections::BTreeMap;
use alloc::string::ToString;
use core::cell::{Cell, RefCell};
use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr;

use spirv_view::reflect::{Block, Image, Reflection, Tensor, Type, TypeKind};

use super::{spvv_block, spvv_member};
use crate::arena::{Arena, list_fields};
use crate::error::start_of;
use crate::values::copy_out;
use crate::{SPVV_NO_SIZE, SPVV_NONE, spvv_scalar};

pub const SPVV_TYPE_OTHER: u32 = 0;
pub const SPVV_TYPE_BOOL: u32 = 1;
pub const SPVV_TYPE_NUMBER: u32 = 2;
pub const SPVV_TYPE_VECTOR: u32 = 3;
pub const SPVV_TYPE_MATRIX: u32 = 4;
pub const SPVV_TYPE_ARRAY: u32 = 5;
pub const SPVV_TYPE_STRUCT: u32 = 6;
pub const SPVV_TYPE_IMAGE: u32 = 7;
pub const SPVV_TYPE_SAMPLED_IMAGE: u32 = 8;
pub const SPVV_TYPE_SAMPLER: u32 = 9;
pub const SPVV_TYPE_ACCELERATION_STRUCTURE: u32 = 10;
pub const SPVV_TYPE_POINTER: u32 = 11;

#[repr(C)]
pub struct spvv_type {
    pub id: u32,
    pub kind: u32,
    pub opcode: u32,
    pub stride: u32,
    pub name: *const c_char,
    pub base: *const spvv_type,
    pub element: *const spvv_type,
    pub pointee: *const spvv_type,
    pub block: *const spvv_block,
    pub image: *const spvv_image,
    pub tensor: *const spvv_tensor,
    pub length: u64,
    pub scalar: spvv_scalar,
    pub rows: u32,
    pub columns: u32,
    pub storage_class: u32,
    pub member_count: u32,
    pub members: *const *const spvv_member,
    reflection: &'static Reflection<'static>,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_type_length_spec_ids(
    ty: Option<&spvv_type>,
    spec_ids: *mut u32,
    capacity: u32,
) -> u32 {
    let view = ty.and_then(|ty| ty.reflection.ty(spirv_view::Id(ty.id)));
    // SAFETY: the header asks for room for `capacity` ids.
    view.map_or(0, |view| unsafe { copy_out(&view.length_spec_ids(), spec_ids, capacity) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn spvv_type_text(
    ty: Option<&spvv_type>,
    text: *mut c_char,
    capacity: usize,
) -> usize {
    let view = ty.and_then(|ty| ty.reflection.ty(spirv_view::Id(ty.id)));
    let whole = view.map(|view| view.to_string()).unwrap_or_default();
    if !text.is_null() && capacity > 0 {
        let part = start_of(&whole, capacity - 1);
        // SAFETY: the header asks for room for `capacity` bytes, and this writes no more.
        unsafe {
            text.copy_from_nonoverlapping(part.as_ptr().cast(), part.len());
            text.add(part.len()).write(0);
        }
    }
    whole.len()
}

#[repr(C)]
pub struct spvv_image {
    pub dim: u32,
    pub format: u32,
    pub vk_format: i32,
    pub depth: u32,
    pub sampled_type: spvv_scalar,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
}

impl spvv_image {
    fn new(image: Image<'_>) -> Self {
        Self {
            dim: image.dim().0,
            format: image.format().0,
            vk_format: image.format().to_vulkan().unwrap_or(0),
            depth: image.depth().map_or(SPVV_NONE, u32::from),
            sampled_type: image.sampled_type().map_or(spvv_scalar::NONE, spvv_scalar::of),
            is_arrayed: image.is_arrayed(),
            is_multisampled: image.is_multisampled(),
        }
    }
}

#[repr(C)]
pub struct spvv_tensor {
    pub scalar: spvv_scalar,
    pub rank: u32,
    pub shape_count: u32,
    pub shape: *const u64,
}

impl spvv_tensor {
    #[cold]
    fn new(tensor: Tensor<'_>, arena: &Arena) -> Self {
        let (shape_count, shape) = tensor.shape().map_or((0, ptr::null()), |lengths| {
            arena.array(lengths.map(|length| length.unwrap_or(SPVV_NO_SIZE)))
        });
        let scalar = tensor.number_type().map_or(spvv_scalar::BOOL, spvv_scalar::of);
        Self { scalar, rank: tensor.rank().unwrap_or(SPVV_NONE), shape_count, shape }
    }
}

/// A record's place, which others can point to before it is filled.
struct Place<'a> {
    record: Cell<MaybeUninit<spvv_type>>,
    view: Type<'static>,
    /// The place that was the last unfilled one when this was made.
    earlier: Option<&'a Place<'a>>,
}

/// Makes the records of an object's types. Types nest deeply and pointers form cycles, so it keeps
/// a list of unfilled places and never recurses.
pub(crate) struct Types<'a> {
    pub(crate) arena: &'a Arena,
    reflection: &'static Reflection<'static>,
    /// The place of each type by its id.
    places: &'a [Cell<Option<&'a Place<'a>>>],
    /// The same for the ids that are higher than the module is long.
    far_places: RefCell<BTreeMap<u32, &'a Place<'a>>>,
    unfilled: Cell<Option<&'a Place<'a>>>,
}

impl<'a> Types<'a> {
    pub(crate) fn new(reflection: &'static Reflection<'static>, arena: &'a Arena) -> Self {
        let module = reflection.module();
        let places = arena.defaults(module.words().len().min(module.header().bound() as usize));
        Self {
            arena,
            reflection,
            places,
            far_places: RefCell::default(),
            unfilled: Cell::new(None),
        }
    }

    /// The record of a type. Those of all the types that it leads to are filled too.
    #[inline(never)]
    pub(crate) fn of(&self, ty: Type<'static>) -> &'a spvv_type {
        let record = self.link(ty);
        while let Some(place) = self.unfilled.get() {
            self.unfilled.set(place.earlier);
            self.fill(place);
        }
        // SAFETY: no place is unfilled now, and none is written twice.
        unsafe { &*record }
    }

    pub(crate) fn optional(&self, ty: Option<Type<'static>>) -> *const spvv_type {
        ty.map_or(ptr::null(), |ty| self.of(ty))
    }

    /// A variable's own record of a block, since its alignment depends on the kind of variable.
    #[inline(never)]
    pub(crate) fn block(&self, block: Option<Block<'static>>) -> *const spvv_block {
        let Some(block) = block else { return ptr::null() };
        // SAFETY: a filled type's block is null or is in the arena.
        let shared = unsafe { self.of(block.ty()).block.as_ref() };
        self.arena.optional(shared.map(|shared| shared.seen_as(block)))
    }

    /// Where a type's record is, or will be.
    #[inline(never)]
    fn link(&self, view: Type<'static>) -> *const spvv_type {
        let place = match self.places.get(view.id().0 as usize) {
            Some(known) => known.get().unwrap_or_else(|| {
                let place = self.new_place(view);
                known.set(Some(place));
                place
            }),
            None => self.far_place(view),
        };
        place.record.as_ptr().cast()
    }

    #[cold]
    fn far_place(&self, view: Type<'static>) -> &'a Place<'a> {
        self.far_places.borrow_mut().entry(view.id().0).or_insert_with(|| self.new_place(view))
    }

    fn new_place(&self, view: Type<'static>) -> &'a Place<'a> {
        let record = Cell::new(MaybeUninit::uninit());
        let place = self.arena.put(Place { record, view, earlier: self.unfilled.get() });
        self.unfilled.set(Some(place));
        place
    }

    #[inline(never)]
    fn fill(&self, place: &Place<'_>) {
        place.record.set(MaybeUninit::new(self.record(place.view, place.record.as_ptr().cast())));
    }

    /// `own` is where the record will be.
    fn record(&self, ty: Type<'static>, own: *const spvv_type) -> spvv_type {
        let plain = spvv_type {
            id: ty.id().0,
            kind: SPVV_TYPE_OTHER,
            opcode: 0,
            stride: 0,
            name: self.arena.name(ty.name()),
            base: own,
            element: ptr::null(),
            pointee: ptr::null(),
            block: ptr::null(),
            image: ptr::null(),
            tensor: ptr::null(),
            length: 0,
            scalar: spvv_scalar::NONE,
            rows: 0,
            columns: 0,
            storage_class: SPVV_NONE,
            member_count: 0,
            members: ptr::null(),
            reflection: self.reflection,
        };
        let of_image = |kind, image| spvv_type {
            kind,
            image: self.arena.put(spvv_image::new(image)),
            ..plain
        };
        match ty.kind() {
            TypeKind::Bool => {
                spvv_type { kind: SPVV_TYPE_BOOL, scalar: spvv_scalar::BOOL, ..plain }
            }
            TypeKind::Number(number) => {
                spvv_type { kind: SPVV_TYPE_NUMBER, scalar: spvv_scalar::of(number), ..plain }
            }
            TypeKind::Vector { component, count: rows, .. } => {
                spvv_type { kind: SPVV_TYPE_VECTOR, scalar: scalar(component), rows, ..plain }
            }
            TypeKind::Matrix { column, columns, rows, .. } => {
                spvv_type { kind: SPVV_TYPE_MATRIX, scalar: scalar(column), rows, columns, ..plain }
            }
            TypeKind::Array { element, length, stride, .. } => spvv_type {
                kind: SPVV_TYPE_ARRAY,
                base: self.link(ty.base()),
                element: self.link(element),
                length: length.unwrap_or(0),
                stride: stride.unwrap_or(0),
                ..plain
            },
            TypeKind::Struct => {
                self.with_members(ty, spvv_type { kind: SPVV_TYPE_STRUCT, ..plain })
            }
            TypeKind::Image(image) => of_image(SPVV_TYPE_IMAGE, image),
            TypeKind::SampledImage(image) => of_image(SPVV_TYPE_SAMPLED_IMAGE, image),
            TypeKind::Sampler => spvv_type { kind: SPVV_TYPE_SAMPLER, ..plain },
            TypeKind::AccelerationStructure => {
                spvv_type { kind: SPVV_TYPE_ACCELERATION_STRUCTURE, ..plain }
            }
            TypeKind::Pointer(pointer) => spvv_type {
                kind: SPVV_TYPE_POINTER,
                pointee: pointer
                    .pointee()
                    .ok()
                    .flatten()
                    .map_or(ptr::null(), |pointee| self.link(pointee)),
                stride: pointer.stride().unwrap_or(0),
                storage_class: pointer.storage_class().0,
                ..plain
            },
            TypeKind::Other(declaration) => spvv_type {
                opcode: declaration.opcode().0.into(),
                tensor: self
                    .arena
                    .optional(ty.tensor().map(|tensor| spvv_tensor::new(tensor, self.arena))),
                ..plain
            },
            _ => plain,
        }
    }

    fn with_members(&self, ty: Type<'static>, record: spvv_type) -> spvv_type {
        // Asked anew, so that it does not matter which variable led here first.
        let Some(block) = self.reflection.ty(ty.id()).and_then(Type::block) else {
            let members = ty
                .members()
                .map(|member| spvv_member::unplaced(member, self.link(member.ty()), self.arena));
            let (member_count, members) = self.arena.list(members);
            return spvv_type { member_count, members, ..record };
        };
        let placed = block
            .members()
            .map(|member| spvv_member::placed(member, self.link(member.ty()), self.arena));
        let placed = self.arena.records(placed);
        let (member_count, members) = list_fields(placed);
        let block = self.arena.put(spvv_block::new(block, &record, placed));
        spvv_type { block, member_count, members, ..record }
    }
}

/// Of a vector's component, or of a matrix's column.
fn scalar(part: Type<'_>) -> spvv_scalar {
    match part.number_type() {
        Some(number) => spvv_scalar::of(number),
        None if matches!(part.kind(), TypeKind::Bool) => spvv_scalar::BOOL,
        None => spvv_scalar::NONE,
    }
}
