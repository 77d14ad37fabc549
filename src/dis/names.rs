//! The names that stand for ids.

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::rc::Rc;
use alloc::vec::Vec;

use super::text::Text;
use super::{literal, unknown};
use crate::base::limits::MAX_NAME_BYTES;
use crate::enums::{AccessQualifier, BuiltIn, Decoration, FPEncoding, StorageClass};
use crate::grammar::OperandKind;
use crate::index::table::IdTable;
use crate::number::{NumberKind, NumberType};
use crate::{Id, IdIndex, Instruction, Opcode, op};

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
enum Name {
    /// Shown as its number, which another id may yet take as a name.
    #[default]
    None,
    Number,
    /// A position in [`Names::texts`].
    Text(u32),
}

/// A name for each id. Without any, every id is its number.
#[derive(Default)]
pub(super) struct Names {
    by_id: IdTable<Name>,
    texts: Vec<Rc<[u8]>>,
}

impl Names {
    pub(super) fn of(index: &IdIndex<'_>) -> Self {
        Self::given_by(index.module().instructions(), index)
    }

    /// Like [`of`](Self::of), but an instruction with an unknown value gives no name.
    pub(super) fn of_known(index: &IdIndex<'_>) -> Self {
        let is_known = |instruction: &_| !unknown::has_unknown_value(index, *instruction);
        Self::given_by(index.module().instructions().filter(is_known), index)
    }

    fn given_by<'a>(
        instructions: impl Iterator<Item = Instruction<'a>>,
        index: &IdIndex<'_>,
    ) -> Self {
        let names = Self { by_id: IdTable::new(index.module()), texts: Vec::new() };
        let mut namer = Namer { names, taken: BTreeMap::new(), has_numeric_text: false };
        let mut text = Vec::new();
        for instruction in instructions {
            let Some(id) = subject(instruction) else { continue };
            if namer.names.by_id.get(id) != Name::None {
                continue;
            }
            text.clear();
            match namer.names.suggest(instruction, index, &mut text) {
                Some(()) if text.len() <= MAX_NAME_BYTES => namer.claim(id, &mut text),
                None if instruction.result_id().is_none() => {}
                _ => namer.claim_number(id, &mut text),
            }
        }
        namer.names
    }

    /// The id's name, unless that is its number.
    #[inline]
    pub(super) fn get(&self, id: Id) -> Option<&[u8]> {
        // Also keeps the empty table of a listing with raw ids off the table's slow path.
        if self.texts.is_empty() {
            return None;
        }
        match self.by_id.get(id) {
            Name::Text(at) => self.texts.get(at as usize).map(|text| &**text),
            Name::None | Name::Number => None,
        }
    }

    /// Writes `prefix`, then the id's name or number.
    pub(super) fn write(&self, out: &mut Vec<u8>, prefix: &str, id: Id) {
        out.put(prefix);
        match self.get(id) {
            Some(name) => out.extend_from_slice(name),
            None => out.put_unsigned(id.0),
        }
    }

    /// Writes the name that an instruction gives to its subject, if it gives one.
    #[inline]
    fn suggest(&self, raw: Instruction<'_>, index: &IdIndex<'_>, out: &mut Vec<u8>) -> Option<()> {
        match raw.opcode() {
            Opcode::Name => out.extend_from_slice(&raw.cast::<op::Name>()?.name().ok()?.to_bytes()),
            Opcode::Decorate if raw.one::<Decoration>(2) == Decoration::BuiltIn => {
                write_built_in(out, raw.optional(3)?)?;
            }
            Opcode::TypeVoid => out.put("void"),
            Opcode::TypeBool => out.put("bool"),
            Opcode::TypeInt | Opcode::TypeFloat => write_type(out, NumberType::declared_by(raw)?),
            Opcode::TypeVector | Opcode::TypeMatrix => {
                out.put(if raw.opcode() == Opcode::TypeVector { "v" } else { "mat" });
                out.put_unsigned(raw.one::<u32>(3));
                self.write(out, "", raw.id(2));
            }
            Opcode::TypeArray => {
                self.write(out, "_arr_", raw.id(2));
                self.write(out, "_", raw.id(3));
            }
            Opcode::TypeRuntimeArray => self.write(out, "_runtimearr_", raw.id(2)),
            Opcode::TypeNodePayloadArrayAMDX => self.write(out, "_payloadarr_", raw.id(2)),
            Opcode::TypePointer | Opcode::TypeUntypedPointerKHR => {
                write_enumerant(out, "_ptr_", StorageClass::KIND, raw.one(2));
                if let Some(pointer) = raw.cast::<op::TypePointer>() {
                    self.write(out, "_", pointer.raw().id(3));
                }
            }
            Opcode::TypePipe => write_enumerant(out, "Pipe", AccessQualifier::KIND, raw.one(2)),
            Opcode::TypeEvent
            | Opcode::TypeDeviceEvent
            | Opcode::TypeReserveId
            | Opcode::TypeQueue
            | Opcode::TypePipeStorage
            | Opcode::TypeNamedBarrier => out.put(raw.opcode().name()?.strip_prefix("OpType")?),
            Opcode::TypeOpaque => {
                let (name, _) = crate::Str::split(raw.repeated(2))?;
                out.put(if name.is_empty() { "Opaque__" } else { "Opaque_" });
                out.extend_from_slice(&name.to_bytes());
            }
            Opcode::TypeStruct => {
                out.put("_struct_");
                out.put_unsigned(raw.id(1).0);
            }
            Opcode::ConstantTrue => out.put("true"),
            Opcode::ConstantFalse => out.put("false"),
            Opcode::Constant => {
                self.write(out, "", raw.id(1));
                out.push(b'_');
                // As in spirv-dis, a value that has no reading is left out of the name.
                literal::write_number(out, index.number_type(raw.id(1))?, raw.repeated(3));
                out.iter_mut().filter(|byte| **byte == b'-').for_each(|minus| *minus = b'n');
            }
            _ => return None,
        }
        Some(())
    }
}

/// The id that an instruction may name.
#[inline]
fn subject(instruction: Instruction<'_>) -> Option<Id> {
    match instruction.opcode() {
        _ if instruction.is_malformed() => None,
        Opcode::Name | Opcode::Decorate => Some(instruction.id(1)),
        _ => instruction.result_id(),
    }
}

/// Gives out names, each only once.
struct Namer {
    names: Names,
    /// Each name in use, with the next suffix to try when it is asked for again.
    ///
    /// Ids that are [`Name::Number`] are left out, since there are many and they seldom clash.
    taken: BTreeMap<Rc<[u8]>, u32>,
    has_numeric_text: bool,
}

impl Namer {
    #[inline]
    fn claim_number(&mut self, id: Id, text: &mut Vec<u8>) {
        if self.has_numeric_text {
            text.clear();
            text.put_unsigned(id.0);
            if self.taken.contains_key(text.as_slice()) {
                return self.claim(id, text);
            }
        }
        *self.names.by_id.get_mut(id) = Name::Number;
    }

    fn claim(&mut self, id: Id, text: &mut Vec<u8>) {
        text.iter_mut().filter(|byte| !byte.is_ascii_alphanumeric()).for_each(|byte| *byte = b'_');
        if text.is_empty() {
            text.push(b'_');
        }
        let number = as_id(text);
        self.has_numeric_text |= number.is_some();
        let is_a_number_in_use = number.is_some_and(|id| self.names.by_id.get(id) == Name::Number);
        let wanted = Rc::<[u8]>::from(text.as_slice());
        let name = match self.taken.entry(wanted.clone()) {
            Entry::Vacant(free) if !is_a_number_in_use => {
                free.insert(0);
                wanted
            }
            entry => {
                let first_suffix = *entry.or_insert(0);
                let (name, suffix) = self.claim_with_suffix(text, first_suffix);
                self.taken.insert(wanted, suffix + 1);
                name
            }
        };
        *self.names.by_id.get_mut(id) = Name::Text(self.names.texts.len() as u32);
        self.names.texts.push(name);
    }

    fn claim_with_suffix(&mut self, text: &mut Vec<u8>, mut suffix: u32) -> (Rc<[u8]>, u32) {
        text.push(b'_');
        let stem = text.len();
        loop {
            text.truncate(stem);
            text.put_unsigned(suffix);
            let name = Rc::<[u8]>::from(text.as_slice());
            if let Entry::Vacant(free) = self.taken.entry(name.clone()) {
                free.insert(0);
                return (name, suffix);
            }
            suffix += 1;
        }
    }
}

/// The id whose number is spelled exactly so.
fn as_id(text: &[u8]) -> Option<Id> {
    let (b"0" | [b'1'..=b'9', ..]) = text else { return None };
    core::str::from_utf8(text).ok()?.parse().ok().map(Id)
}

fn write_enumerant(out: &mut Vec<u8>, prefix: &str, kind: OperandKind, value: u32) {
    out.put(prefix);
    match kind.enumerant(value) {
        Some(entry) => out.put(entry.name()),
        None => {
            out.put(kind.name());
            out.put_unsigned(value);
        }
    }
}

/// OpenCL's built-ins keep their names, and the older ones of shaders are spelled as in GLSL.
fn write_built_in(out: &mut Vec<u8>, built_in: BuiltIn) -> Option<()> {
    let name = built_in.name()?;
    let is_in = |first: BuiltIn, last: BuiltIn| (first.0..=last.0).contains(&built_in.0);
    if is_in(BuiltIn::WorkDim, BuiltIn::SubgroupLocalInvocationId) {
        out.put(name);
    } else if is_in(BuiltIn::SubgroupEqMask, BuiltIn::SubgroupLtMask) {
        out.put(name);
        out.put("KHR");
    } else if is_in(BuiltIn::Position, BuiltIn::InstanceIndex) || built_in == BuiltIn::BaseInstance
    {
        let (stem, ending) = name.strip_suffix("Id").map_or((name, ""), |stem| (stem, "ID"));
        out.put("gl_");
        out.put(&stem.replace("Workgroup", "WorkGroup"));
        out.put(ending);
    } else {
        return None;
    }
    Some(())
}

fn write_type(out: &mut Vec<u8>, ty: NumberType) {
    use NumberKind::{EncodedFloat, Signed, Unsigned};
    let name = match (ty.kind(), ty.width()) {
        (Signed, 8) => "char",
        (Signed, 16) => "short",
        (Signed, 32) => "int",
        (Signed, 64) => "long",
        (Unsigned, 8) => "uchar",
        (Unsigned, 16) => "ushort",
        (Unsigned, 32) => "uint",
        (Unsigned, 64) => "ulong",
        (EncodedFloat(FPEncoding::BFloat16KHR), _) => "bfloat16",
        (EncodedFloat(FPEncoding::Float8E4M3EXT), _) => "fp8e4m3",
        (EncodedFloat(FPEncoding::Float8E5M2EXT), _) => "fp8e5m2",
        (EncodedFloat(FPEncoding::Float6E2M3EXT), _) => "fp6e2m3",
        (EncodedFloat(FPEncoding::Float6E3M2EXT), _) => "fp6e3m2",
        (EncodedFloat(FPEncoding::Float4E2M1EXT), _) => "fp4e2m1",
        (EncodedFloat(FPEncoding::Float8UnsignedE8M0EXT), _) => "fp8e8m0",
        (EncodedFloat(FPEncoding::MXInt8EXT), _) => "mxint8",
        (_, 16) => "half",
        (_, 32) => "float",
        (_, 64) => "double",
        (kind, width) => {
            out.put(match kind {
                Signed => "i",
                Unsigned => "u",
                _ => "fp",
            });
            return out.put_unsigned(width);
        }
    };
    out.put(name);
}
