//! The memory of one object's records.

use core::alloc::Layout;
use core::cell::Cell;
use core::ffi::c_char;
use core::ptr::{self, NonNull};
use core::slice;

use bumpalo::Bump;
use spirv_view::{Module, Str};

use crate::error::{Failure, Result};

/// The limit on the records of a module. It equals the library's on a reflection's JSON.
const BASE_BYTES: usize = 64 << 20;
const BYTES_PER_WORD: usize = 64;

/// Holds records at fixed addresses, and frees them together. It runs no destructors.
///
/// Entry points can share long lists, so a small module can ask for gigabytes of records. Past the
/// limit, lists come out short and [`finish`](Self::finish) fails, so no builder has to check.
pub(crate) struct Arena {
    memory: Bump,
    left: Cell<usize>,
}

impl Arena {
    /// For a copy of results that the library has kept in proportion.
    pub(crate) fn unlimited() -> Self {
        Self { memory: Bump::new(), left: Cell::new(usize::MAX) }
    }

    pub(crate) fn for_module(module: Module<'_>) -> Self {
        let words = module.words().len();
        // Most shaders' records fit in the first chunk.
        let memory = Bump::with_capacity((2048 + 6 * words).min(64 << 10));
        let limit = words.saturating_mul(BYTES_PER_WORD).saturating_add(BASE_BYTES);
        Self { memory, left: Cell::new(limit) }
    }

    /// Counts bytes, or steps of work, and tells whether they are within the limit.
    pub(crate) fn afford(&self, amount: usize) -> bool {
        self.left.set(self.left.get().saturating_sub(amount));
        self.left.get() > 0
    }

    /// Gives the arena to its object, unless a list in it was cut short.
    pub(crate) fn finish(self) -> Result<Self> {
        if self.afford(0) { Ok(self) } else { Err(Failure::too_many_records()) }
    }

    /// Not generic, so that all kinds of record share its code.
    #[inline(never)]
    fn allocate(&self, layout: Layout) -> NonNull<u8> {
        self.memory.alloc_layout(layout)
    }

    pub(crate) fn put<T>(&self, value: T) -> &T {
        self.afford(size_of::<T>());
        let place = self.allocate(Layout::new::<T>()).cast();
        // SAFETY: the memory is new, suits a `T`, and lasts as long as the arena.
        unsafe {
            place.write(value);
            place.as_ref()
        }
    }

    pub(crate) fn optional<T>(&self, value: Option<T>) -> *const T {
        value.map_or(ptr::null(), |value| self.put(value))
    }

    /// `count` is at most the module's length.
    pub(crate) fn defaults<T: Default>(&self, count: usize) -> &[T] {
        self.memory.alloc_slice_fill_default(count)
    }

    /// The iterator must know an upper bound of its length.
    pub(crate) fn slice<T>(&self, mut items: impl Iterator<Item = T>) -> &[T] {
        let room = items.size_hint().1.unwrap_or(usize::MAX);
        let is_wanted = room > 0 && self.afford(room.saturating_mul(size_of::<T>()));
        let (true, Ok(layout)) = (is_wanted, Layout::array::<T>(room)) else { return &[] };
        let (first, mut count) = (self.allocate(layout).cast::<T>(), 0);
        while count < room
            && self.afford(0)
            && let Some(item) = items.next()
        {
            // SAFETY: the memory is new, and has `room` items.
            unsafe { first.add(count).write(item) };
            count += 1;
        }
        // SAFETY: `count` items were just written, and they last as long as the arena.
        unsafe { slice::from_raw_parts(first.as_ptr(), count) }
    }

    /// An array of numbers, pointers or frozen structs, as a record's count and pointer.
    pub(crate) fn array<T>(&self, items: impl Iterator<Item = T>) -> (u32, *const T) {
        let items = self.slice(items);
        (items.len() as u32, items.as_ptr())
    }

    pub(crate) fn records<R>(&self, records: impl Iterator<Item = R>) -> &[&R] {
        self.slice(self.slice(records).iter())
    }

    /// An array of pointers to new records, as a record's count and pointer.
    pub(crate) fn list<R>(&self, records: impl Iterator<Item = R>) -> (u32, *const *const R) {
        list_fields(self.records(records))
    }

    /// Points into the module, where every `Str` ends in a nul, or gives "" for none.
    ///
    /// Finding that end took time, and many records can share one huge name, so it counts.
    pub(crate) fn name(&self, name: Option<Str<'_>>) -> *const c_char {
        let words = name.map(Str::words).unwrap_or_default();
        self.afford(size_of_val(words));
        if words.is_empty() { c"".as_ptr() } else { words.as_ptr().cast() }
    }

    /// A copy with a nul, or "" for none.
    pub(crate) fn text(&self, text: Option<&str>) -> *const c_char {
        let text = text.unwrap_or_default().as_bytes();
        self.afford(text.len());
        let copy = self.memory.alloc_slice_fill_copy(text.len() + 1, 0);
        copy[..text.len()].copy_from_slice(text);
        copy.as_ptr().cast()
    }
}

pub(crate) fn list_fields<R>(list: &[&R]) -> (u32, *const *const R) {
    (list.len() as u32, list.as_ptr().cast())
}

/// The reverse of [`list_fields`].
///
/// # Safety
///
/// The two are fields of a record whose object lives for `'a`.
pub(crate) unsafe fn listed<'a, R>(count: u32, list: *const *const R) -> &'a [&'a R] {
    // SAFETY: they were made from such a slice, which the object's arena holds.
    unsafe { slice::from_raw_parts(list.cast(), count as usize) }
}

pub(crate) fn or_null<R>(record: Option<&R>) -> *const R {
    record.map_or(ptr::null(), ptr::from_ref)
}
