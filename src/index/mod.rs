//! From an id to the instruction that defines it, and to what annotates it.

#[cfg(feature = "alloc")]
pub(crate) mod annotations;
#[cfg(feature = "alloc")]
pub(crate) mod table;

use core::fmt;

use crate::ext::{ExtInstruction, ExtOp};
use crate::number::NumberType;
use crate::operand::{IdOperands, Operands};
use crate::{Error, ErrorKind, Id, Instruction, Module, Result, op};

/// How many ids get a slot of their own in a table.
///
/// The header's bound is untrusted, so the module's length caps it.
#[inline]
pub(crate) fn dense_ids(module: Module<'_>) -> usize {
    (module.header().bound() as usize).clamp(1, module.words().len().max(1))
}

/// Finds the instruction that defines an id, and decodes the operands that depend on one.
///
/// ```
/// # use spirv_view::{Id, IdIndex, Module, op};
/// # let words = [0x0723_0203, 0x1_0000, 0, 3, 0, 0x4_0015, 1, 32, 1, 0x4_002B, 1, 2, -5i32 as u32];
/// # let module = Module::new(&words)?;
/// let index = IdIndex::new(module);
/// let constant = index.get(Id(2)).and_then(|raw| raw.cast::<op::Constant>()).unwrap();
/// let ty = index.number_type(constant.result_type()).unwrap();
/// assert_eq!(constant.value(ty)?.to_i64(), Some(-5));
/// # Ok::<(), spirv_view::Error>(())
/// ```
///
/// The result of an unknown opcode cannot be told from its other words, so it is not indexed. If an
/// id is defined twice, which `check` reports, the last definition is kept.
#[derive(Clone)]
pub struct IdIndex<'a> {
    module: Module<'a>,
    /// An offset for each dense id, then sorted pairs of id and offset for the rest.
    storage: Storage<'a>,
    dense: usize,
}

#[derive(Clone)]
enum Storage<'a> {
    Borrowed(&'a [u32]),
    #[cfg(feature = "alloc")]
    Owned(alloc::vec::Vec<u32>),
}

/// Fills the dense slots, and returns how many definitions lie beyond them.
#[inline]
fn fill_dense(module: Module<'_>, slots: &mut [u32]) -> usize {
    let mut beyond = 0;
    for instruction in module.instructions() {
        // Instructions without a result write to slot 0, which is faster than branching.
        let id = instruction.id_or_zero(instruction.opcode().result_word());
        match slots.get_mut(id.0 as usize) {
            Some(slot) => *slot = instruction.offset() as u32,
            None => beyond += 1,
        }
    }
    if let Some(slot) = slots.first_mut() {
        *slot = 0;
    }
    beyond
}

fn sparse_definitions(module: Module<'_>, dense: usize) -> impl Iterator<Item = [u32; 2]> {
    let pairs =
        module.instructions().filter_map(|raw| Some([raw.result_id()?.0, raw.offset() as u32]));
    pairs.filter(move |[id, _]| *id as usize >= dense)
}

#[cold]
fn fill_sparse(module: Module<'_>, dense: usize, storage: &mut [u32]) {
    let (pairs, _) = storage.as_chunks_mut();
    pairs.iter_mut().zip(sparse_definitions(module, dense)).for_each(|(slot, pair)| *slot = pair);
    // Sorting by one number takes a quarter of the code that comparing arrays does.
    pairs.sort_unstable_by_key(|[id, offset]| u64::from(*id) << 32 | u64::from(*offset));
}

impl<'a> IdIndex<'a> {
    /// Indexes a module, in memory proportional to its length.
    #[cfg(feature = "alloc")]
    pub fn new(module: Module<'a>) -> Self {
        Self::with_dense(module, dense_ids(module))
    }

    /// For the start of a module, whose ids are as high as those of the `whole`.
    #[cfg(feature = "transform")]
    pub(crate) fn of_part(part: Module<'a>, whole: Module<'_>) -> Self {
        Self::with_dense(part, dense_ids(whole))
    }

    #[cfg(feature = "alloc")]
    #[inline]
    fn with_dense(module: Module<'a>, dense: usize) -> Self {
        // `vec![0; dense]` asks the allocator for zeros, which for a small block is far slower than
        // clearing it here. `black_box` keeps the compiler from turning this into that.
        let mut storage = alloc::vec::Vec::with_capacity(dense);
        core::hint::black_box(&mut storage).resize(dense, 0);
        let beyond = fill_dense(module, &mut storage);
        if beyond > 0 {
            storage.resize(dense + 2 * beyond, 0);
            fill_sparse(module, dense, storage.get_mut(dense..).unwrap_or_default());
        }
        Self { module, storage: Storage::Owned(storage), dense }
    }

    /// Indexes a module in the caller's storage.
    ///
    /// # Errors
    ///
    /// If `storage` is shorter than [`storage_len`](Self::storage_len).
    pub fn new_in(module: Module<'a>, storage: &'a mut [u32]) -> Result<Self> {
        let (dense, available) = (dense_ids(module), storage.len());
        let too_small = || {
            Error::new(
                ErrorKind::StorageTooSmall { needed: Self::storage_len(module), available },
                0,
            )
        };
        let (slots, rest) = storage.split_at_mut_checked(dense).ok_or_else(too_small)?;
        slots.fill(0);
        let sparse = 2 * fill_dense(module, slots);
        if sparse > 0 {
            fill_sparse(module, dense, rest.get_mut(..sparse).ok_or_else(too_small)?);
        }
        let storage = Storage::Borrowed(storage.get(..dense + sparse).unwrap_or_default());
        Ok(Self { module, storage, dense })
    }

    /// How many words [`new_in`](Self::new_in) needs. It is at most twice the module's length, and
    /// for most modules it is the header's bound.
    pub fn storage_len(module: Module<'_>) -> usize {
        dense_ids(module) + 2 * sparse_definitions(module, dense_ids(module)).count()
    }

    /// The module that this indexes.
    pub fn module(&self) -> Module<'a> {
        self.module
    }

    /// The instruction that defines `id`.
    #[inline]
    pub fn get(&self, id: Id) -> Option<Instruction<'a>> {
        self.module.instruction_at(self.offset_of(id)?)
    }

    #[inline]
    pub(crate) fn offset_of(&self, id: Id) -> Option<u32> {
        let (dense, sparse) = self.storage().split_at_checked(self.dense)?;
        let offset = dense.get(id.0 as usize).or_else(|| {
            let (pairs, _) = sparse.as_chunks::<2>();
            let [found, offset] =
                pairs.get(..pairs.partition_point(|pair| pair[0] <= id.0))?.last()?;
            (*found == id.0).then_some(offset)
        })?;
        Some(*offset).filter(|offset| *offset != 0)
    }

    /// The integer or floating-point type that `id` is, or that the value `id` has.
    #[inline]
    pub fn number_type(&self, id: Id) -> Option<NumberType> {
        let definition = self.get(id)?;
        NumberType::declared_by(match definition.result_type() {
            Some(ty) => self.get(ty)?,
            None => definition,
        })
    }

    /// The typed view of an extended instruction. Any other instruction gives `None`.
    #[inline]
    pub fn ext_op(&self, instruction: Instruction<'a>) -> Option<ExtOp<'a>> {
        let extended = ExtInstruction::new(instruction)?;
        let set = self.import(extended).and_then(op::ExtInstImport::set);
        Some(set.map_or(ExtOp::Unknown(extended), |set| extended.view(set)))
    }

    pub(crate) fn import(&self, extended: ExtInstruction<'_>) -> Option<op::ExtInstImport<'a>> {
        self.get(extended.import())?.cast()
    }

    /// Like [`Instruction::operands`], with the cases of a switch and the operands of extended
    /// instructions decoded too.
    #[inline(always)] // A call for each instruction shows in `dis/rspirv`.
    pub fn operands(&self, instruction: Instruction<'a>) -> Operands<'a> {
        let operands = instruction.operands();
        if let Some(switch) = instruction.cast::<op::Switch>() {
            return operands.with_selector(self.number_type(switch.selector()));
        }
        match ExtInstruction::new(instruction) {
            Some(extended) => operands.with_import(self.import(extended)),
            None => operands,
        }
    }

    /// The ids that an instruction uses, with their positions: its result type and its operands, but
    /// not its result.
    ///
    /// Where the grammar cannot tell whether a word is an id, the word comes too, marked as
    /// uncertain. So no use of an id is ever missed, in any module.
    #[inline]
    pub fn id_operands(&self, instruction: Instruction<'a>) -> IdOperands<'a> {
        self.operands(instruction).id_operands()
    }

    #[inline]
    fn storage(&self) -> &[u32] {
        match &self.storage {
            Storage::Borrowed(storage) => storage,
            #[cfg(feature = "alloc")]
            Storage::Owned(storage) => storage,
        }
    }

    /// The offset of each low id's definition, or 0 if it has none.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn dense_offsets(&self) -> &[u32] {
        self.storage().get(..self.dense).unwrap_or_default()
    }
}

impl fmt::Debug for IdIndex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IdIndex").field("module", &self.module).finish_non_exhaustive()
    }
}
