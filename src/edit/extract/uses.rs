//! What a module declares, and all in it that can need a capability or an extension.

use alloc::borrow::Cow;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::cell::OnceCell;

use super::capabilities::with_device_addresses;
use crate::edit::strip::DebugExtensions;
use crate::enums::{Capability, Decoration, MemoryModel, StorageClass};
use crate::ext::{ExtInstSet, ExtInstruction};
use crate::grammar::kind::single_bits;
use crate::grammar::{Entry, OperandKind};
use crate::number::NumberType;
use crate::operand::OperandValue;
use crate::{Id, IdIndex, Instruction, Module, Opcode, op};

pub(super) struct Uses<'a> {
    module: Module<'a>,
    index: OnceCell<IdIndex<'a>>,
    pub(super) declared: BTreeSet<Capability>,
    pub(super) extensions: BTreeSet<Cow<'a, [u8]>>,
    /// Each instruction and enumerant that occurs and that lists a capability or an extension, by address.
    pub(super) entries: Vec<&'static Entry>,
    /// Whether each number type is a float, and its width.
    pub(super) numbers: BTreeSet<(bool, u32)>,
    pub(super) has_specialized_scope: bool,
    pub(super) may_have_variable_pointers: bool,
    /// The set of each import, or `None` for a non-semantic one.
    imports: BTreeMap<Id, Option<ExtInstSet>>,
    /// A bit for each opcode of the core that occurs, and for the first storage classes and decorations.
    opcodes: [u64; 8],
    storage_classes: u64,
    decorations: u64,
}

fn address(entry: &&'static Entry) -> usize {
    core::ptr::from_ref(*entry).addr()
}

/// Sets a bit, and tells whether it was set before.
#[inline]
fn was_set(bits: &mut u64, number: u32) -> bool {
    let bit = 1u64.checked_shl(number).unwrap_or(0);
    core::mem::replace(bits, *bits | bit) & bit != 0
}

impl<'a> Uses<'a> {
    /// Gives `None` if any of the module is unknown or malformed. `debug` gets all of it even so.
    pub(super) fn of(module: Module<'a>, debug: &mut DebugExtensions) -> Option<Self> {
        let (index, declared, extensions, numbers, imports, opcodes) = Default::default();
        let mut uses = Self {
            module,
            index,
            declared,
            extensions,
            entries: Vec::with_capacity(32),
            numbers,
            has_specialized_scope: false,
            may_have_variable_pointers: false,
            imports,
            opcodes,
            storage_classes: 0,
            decorations: 0,
        };
        let mut is_known = true;
        for raw in module.instructions() {
            if !uses.is_like_earlier(raw) {
                debug.note(raw);
                is_known &= uses.read(raw).is_some();
            }
        }
        let declares = |capability| uses.declared.contains(&capability);
        let (has_matrices, has_pointers) = (
            declares(Capability::CooperativeMatrixNV),
            declares(Capability::VariablePointers)
                || declares(Capability::VariablePointersStorageBuffer),
        );
        uses.has_specialized_scope = has_matrices && uses.finds_specialized_scope();
        uses.may_have_variable_pointers = has_pointers && uses.finds_variable_pointer();
        is_known.then_some(uses)
    }

    /// Whether it needs only what an earlier instruction does. Decoding takes much longer than this.
    #[inline]
    fn is_like_earlier(&mut self, raw: Instruction<'_>) -> bool {
        let (opcode, length) = (raw.opcode(), raw.words().len());
        let seen = self.opcodes.get_mut(usize::from(opcode.0 / 64));
        let is_seen = seen.is_some_and(|bits| was_set(bits, (opcode.0 % 64).into()));
        let is_alike = match opcode {
            Opcode::Name | Opcode::MemberName | Opcode::String | Opcode::Constant => true,
            Opcode::TypePointer if length == 4 => was_set(&mut self.storage_classes, raw.one(2)),
            Opcode::Variable if length == 4 => was_set(&mut self.storage_classes, raw.one(3)),
            Opcode::Decorate | Opcode::MemberDecorate => {
                let decoration = raw.one::<u32>(2 + usize::from(opcode == Opcode::MemberDecorate));
                // The rest of the first 39 have no enumerant among their parameters.
                let is_plain =
                    decoration < Decoration::FuncParamAttr.0 && decoration != Decoration::BuiltIn.0;
                is_plain && was_set(&mut self.decorations, decoration)
            }
            Opcode::SelectionMerge => length == 3 && raw.one::<u32>(2) < 4,
            Opcode::LoopMerge => length == 4 && raw.one::<u32>(3) < 4,
            Opcode::TypeInt | Opcode::TypeFloat | Opcode::ExtInst => false,
            _ => opcode.form().fits_without_enumerant(raw.repeated(1)),
        };
        is_seen && is_alike
    }

    fn read(&mut self, raw: Instruction<'a>) -> Option<()> {
        if let Some(declared) = raw.cast::<op::Capability>() {
            self.declared.insert(declared.capability());
            return Capability::KIND.enumerant(declared.capability().0).map(drop);
        }
        if let Some(model) = with_device_addresses(raw) {
            return self.note(MemoryModel::KIND.enumerant(model.memory_model().0));
        }
        self.note(raw.opcode().entry())?;
        self.numbers.extend(NumberType::declared_by(raw).map(|ty| (ty.is_float(), ty.width())));
        match raw.opcode() {
            // Copying a size that is no multiple of 4 takes the capabilities of small integers.
            Opcode::CopyMemorySized => self.numbers.extend([(false, 8), (false, 16)]),
            Opcode::Extension => {
                _ = self.extensions.insert(raw.cast::<op::Extension>()?.name().ok()?.to_bytes())
            }
            Opcode::ExtInstImport => {
                let import = raw.cast::<op::ExtInstImport>()?;
                let set =
                    if import.is_non_semantic() { Some(None) } else { import.set().map(Some) };
                self.imports.extend(set.map(|set| (import.result_id(), set)));
            }
            Opcode::Switch => return Some(()),
            _ => {}
        }
        let operands = match ExtInstruction::new(raw) {
            None if raw.opcode().form().fits_without_enumerant(raw.repeated(1)) => return Some(()),
            None => raw.operands(),
            Some(call) => {
                let Some(set) = *self.imports.get(&call.import())? else { return Some(()) };
                let entry = set.instruction(call.number())?;
                self.note(Some(entry))?;
                if entry.form().fits_without_enumerant(raw.repeated(5)) {
                    return Some(());
                }
                self.index().operands(raw)
            }
        };
        for operand in operands {
            let operand = operand.ok()?;
            let kind = operand.kind();
            match operand.value() {
                OperandValue::Enumerant(value) => self.note(kind.enumerant(value))?,
                OperandValue::Mask(bits) => {
                    single_bits(bits).try_for_each(|bit| self.note(kind.enumerant(bit)))?;
                }
                OperandValue::Integer(word)
                    if kind == OperandKind::LiteralSpecConstantOpInteger =>
                {
                    self.note(Opcode(word.try_into().ok()?).entry())?;
                }
                OperandValue::Opaque(_) => return None,
                _ => {}
            }
        }
        Some(())
    }

    fn index(&self) -> &IdIndex<'a> {
        self.index.get_or_init(|| IdIndex::new(self.module))
    }

    fn note(&mut self, entry: Option<&'static Entry>) -> Option<()> {
        let entry = entry?;
        if !(entry.capabilities().is_empty() && entry.extensions().is_empty())
            && let Err(place) = self.entries.binary_search_by_key(&address(&entry), address)
        {
            self.entries.insert(place, entry);
        }
        Some(())
    }

    /// For an entry that lists a capability.
    pub(super) fn has(&self, entry: Option<&'static Entry>) -> bool {
        entry.is_some_and(|entry| {
            self.entries.binary_search_by_key(&address(&entry), address).is_ok()
        })
    }

    /// For an opcode of the core.
    pub(super) fn has_opcode(&self, opcode: Opcode) -> bool {
        self.opcodes
            .get(usize::from(opcode.0 / 64))
            .is_none_or(|bits| bits >> (opcode.0 % 64) & 1 != 0)
    }

    fn finds_specialized_scope(&self) -> bool {
        let operands =
            self.module.instructions().flat_map(|raw| raw.operands().map_while(Result::ok));
        operands
            .filter(|operand| {
                matches!(operand.kind(), OperandKind::IdScope | OperandKind::IdMemorySemantics)
            })
            .any(|scope| {
                self.index()
                    .get(Id(scope.word()))
                    .is_some_and(|raw| raw.opcode().is_spec_constant())
            })
    }

    /// Whether a logical pointer is more than a variable, a part of one, or a plain argument
    /// (specification, section 2.16.1).
    fn finds_variable_pointer(&self) -> bool {
        let storage_of = |ty: Id| {
            let pointer = self.index().get(ty)?.cast::<op::TypePointer>()?;
            Some(pointer.storage_class())
                .filter(|class| *class != StorageClass::PhysicalStorageBuffer)
        };
        self.module.instructions().any(|raw| match raw.opcode() {
            Opcode::TypeUntypedPointerKHR | Opcode::PtrAccessChain => true,
            Opcode::PtrEqual | Opcode::PtrNotEqual | Opcode::PtrDiff => true,
            Opcode::Variable | Opcode::AccessChain | Opcode::InBoundsAccessChain => false,
            Opcode::ImageTexelPointer => false,
            Opcode::FunctionParameter => matches!(
                storage_of(raw.id(1)),
                Some(StorageClass::StorageBuffer | StorageClass::Workgroup)
            ),
            Opcode::TypePointer => storage_of(raw.id(3)).is_some(),
            Opcode::TypeArray | Opcode::TypeRuntimeArray => storage_of(raw.id(2)).is_some(),
            Opcode::TypeStruct => raw.repeated::<Id>(2).iter().any(|ty| storage_of(*ty).is_some()),
            _ => raw.result_type().and_then(storage_of).is_some(),
        })
    }
}
