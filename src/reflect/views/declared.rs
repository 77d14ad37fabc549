//! The lists of everything that a module declares.

use alloc::vec::Vec;

use super::{Block, EntryPoint, Graph, Items, Type};
use crate::enums::StorageClass;
use crate::reflect::tables::{Class, Context};
use crate::{Id, Instruction, Result, op};

/// Every global of a class, as the view `T`.
#[inline]
pub(crate) fn globals<T>(context: Context<'_>, class: Class) -> Items<'_, T> {
    Items::listed(context, context.tables.all_globals.list(class))
}

#[inline]
pub(crate) fn entry_points(context: Context<'_>) -> Items<'_, EntryPoint<'_>> {
    Items::listed(context, context.tables.all_entry_points)
}

pub(crate) fn graphs(context: Context<'_>) -> Items<'_, Graph<'_>> {
    Items::listed(context, context.tables.all_graphs)
}

pub(crate) fn addressed_blocks(context: Context<'_>) -> Result<Vec<Block<'_>>> {
    let mut pointees = Vec::new();
    for pointer in context.module.instructions().filter_map(Instruction::cast::<op::TypePointer>) {
        if pointer.storage_class() == StorageClass::PhysicalStorageBuffer {
            let pointee = context.sound_type(pointer.pointee_type(), pointer.raw())?;
            pointees.push(pointee.base(pointer.pointee_type()).0);
        }
    }
    pointees.sort_unstable();
    pointees.dedup();
    Ok(pointees.into_iter().filter_map(|id| Type::new(context, Id(id)).block()).collect())
}
