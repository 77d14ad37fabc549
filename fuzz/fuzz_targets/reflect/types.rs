//! Works out each size and offset again in 128 bits, where it cannot wrap.

use spirv_view::enums::AddressingModel;
use spirv_view::reflect::{Block, Reflection, Type, TypeKind};
use spirv_view::{Opcode, op};
use spirv_view_fuzz::{Choices, ok, show};

/// What the module's addressing modes allow.
#[derive(Clone, Copy)]
struct Widths {
    pointers_may_be_narrow: bool,
    has_sized_handles: bool,
}

/// Checks each type against its parts, which covers every depth without expanding anything.
pub fn check_all(reflection: &Reflection<'_>) {
    // A mutant can have several memory models, and some out of place.
    let mut models =
        reflection.module().instructions().filter_map(|raw| raw.cast::<op::MemoryModel>());
    let pointers_may_be_narrow =
        models.any(|model| model.addressing_model() == AddressingModel::Physical32);
    let has_sized_handles = reflection
        .module()
        .instructions()
        .any(|raw| raw.opcode() == Opcode::SamplerImageAddressingModeNV);
    let widths = Widths { pointers_may_be_narrow, has_sized_handles };
    let ids = reflection.module().instructions().filter_map(|raw| raw.result_id());
    for ty in ids.filter_map(|id| reflection.ty(id)) {
        show((ty, ty.kind()));
        assert_eq!(ty.members().len(), ty.members().count());
        check_size(ty, widths);
        ty.members().for_each(|member| check_size(member.ty(), widths));
        ty.block().into_iter().for_each(crate::rules::check);
        let spec_ids = ty.length_spec_ids();
        assert!(spec_ids.is_sorted_by(|a, b| a < b));
        match ty.kind() {
            TypeKind::Array { length: Some(_), .. } | TypeKind::Vector { .. } => {}
            TypeKind::Pointer(pointer) => show((pointer.stride(), ok(pointer.pointee()))),
            _ => assert!(spec_ids.is_empty()),
        }
    }
}

fn check_size(ty: Type<'_>, widths: Widths) {
    let Some(size) = ty.size() else { return };
    let size_of = |part: Type<'_>| u128::from(part.size().unwrap());
    let expected = match ty.kind() {
        TypeKind::Number(number) => (number.width() / 8).into(),
        TypeKind::Vector { component, count, .. } => size_of(component) * u128::from(count),
        TypeKind::Matrix { columns, rows, stride, row_major, .. } => {
            u128::from(stride.unwrap()) * u128::from(if row_major { rows } else { columns })
        }
        TypeKind::Array { length, stride, .. } => {
            length.map_or(0, |length| u128::from(length) * u128::from(stride.unwrap()))
        }
        TypeKind::Struct => {
            let members = ty.block().unwrap().members();
            let ends = members.map(|member| u128::from(member.offset()) + size_of(member.ty()));
            ends.max().unwrap_or(0)
        }
        TypeKind::Pointer(_) if widths.pointers_may_be_narrow && size == 4 => 4,
        TypeKind::Pointer(_) => 8,
        TypeKind::Image(_) | TypeKind::SampledImage(_) | TypeKind::Sampler
            if widths.has_sized_handles =>
        {
            if size == 4 {
                4
            } else {
                8
            }
        }
        other => panic!("{other:?} has a size"),
    };
    assert_eq!(u128::from(size), expected, "{ty}");
}

/// The product of the array lengths, which a runtime array makes 0.
pub fn elements(ty: Type<'_>) -> u128 {
    let TypeKind::Array { element, length, .. } = ty.kind() else { return 1 };
    elements(element).saturating_mul(length.unwrap_or(0).into())
}

/// The array inside structs of one member each, and its offset.
fn wrapped_array(ty: Type<'_>) -> Option<(u128, Type<'_>)> {
    let only = ty.block().filter(|block| block.members().len() == 1)?.members().next()?;
    let (offset, array) = match only.ty().kind() {
        TypeKind::Array { .. } => (0, only.ty()),
        _ => wrapped_array(only.ty())?,
    };
    Some((offset + u128::from(only.offset()), array))
}

/// Follows one path down from the block, and locates each step of it.
pub fn check_paths(block: Block<'_>, choices: &mut Choices) {
    let count = u64::from(choices.edge()) << (32 * choices.below(2));
    if let Some(size) = block.size_for(count) {
        let array = block.runtime_array().unwrap();
        let bytes = u128::from(count) * u128::from(array.array_stride().unwrap());
        assert_eq!(u128::from(size), (bytes + u128::from(array.offset())).max(block.size().into()));
    }

    let (mut path, mut offset, mut ty) = (String::new(), 0u128, block.ty());
    loop {
        if let Some((skipped, array)) = wrapped_array(ty).filter(|_| choices.one_in(2)) {
            let TypeKind::Array { element, stride: Some(stride), length, .. } = array.kind() else {
                return;
            };
            let index = u64::from(choices.edge());
            path += &format!("[{index}]");
            (offset, ty) = (offset + skipped + u128::from(index) * u128::from(stride), element);
            // Only an index out of range, an offset near the end of 64 bits, or a runtime array's
            // element that has no layout may fail.
            if offset + u128::from(stride) <= u64::MAX.into() && element.size().is_some() {
                let is_in_range = length.is_none_or(|length| index < length);
                assert_eq!(block.locate(&path).is_ok(), is_in_range, "{path}");
            }
        } else if let Some(inner) = ty.block() {
            let index = choices.below(inner.members().len());
            let Some(member) = inner.members().nth(index) else { return };
            path += if path.is_empty() { "" } else { "." };
            show(ok(block.locate(&format!("{path}{}", member.name().unwrap_or_default()))));
            path += &index.to_string();
            // A name outranks a number.
            if inner
                .members()
                .any(|other| other.name().is_some_and(|name| name == *index.to_string()))
            {
                return;
            }
            (offset, ty) = (offset + u128::from(member.offset()), member.ty());
        } else {
            let index = u64::from(choices.edge()) << if choices.one_in(8) { 32 } else { 0 };
            path += &format!("[{index}]");
            let TypeKind::Array { element, stride: Some(stride), .. } = ty.kind() else {
                return show([path.clone(), path + "[1]"].map(|path| ok(block.locate(&path))));
            };
            (offset, ty) = (offset + u128::from(index) * u128::from(stride), element);
        }
        let Some(placement) = ok(block.locate(&path)) else { return };
        assert_eq!((placement.offset().into(), placement.ty().id()), (offset, ty.id()), "{path}");
        assert!(placement.range().start <= placement.range().end, "{path}");
    }
}
