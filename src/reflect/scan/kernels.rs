//! Works out the arguments of OpenCL kernels, as `clGetKernelArgInfo` reports them.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Scanner;
use crate::base::limits::{MAX_DOTS_IN_TYPE_NAME, steps};
use crate::enums::{ExecutionModel, StorageClass};
use crate::reflect::tables::{ArgRecord, Context, Key, List, StringAt};
use crate::reflect::values::AddressQualifier;
use crate::types::Types;
use crate::{Id, Instruction, Opcode, Result, op};

/// What starts the strings that list a kernel's type names, and its type qualifiers.
///
/// For `kernel void add(global float* a, int n)`, llvm-spirv writes `kernel_arg_type.add.float*,int,`.
pub(crate) const PREFIXES: [&str; 2] = ["kernel_arg_type.", "kernel_arg_type_qual."];

/// The comma-ended fields of one string.
#[derive(Clone, Default)]
struct Fields<'a> {
    string: Option<StringAt>,
    bytes: Cow<'a, [u8]>,
    start: usize,
    /// Dots in the first field. A string with fewer is more surely this kernel's.
    dots: usize,
}

impl Fields<'_> {
    fn ranges(&self) -> impl Iterator<Item = List> {
        let mut start = self.start;
        let commas = self.bytes.iter().enumerate().skip(start).filter(|(_, byte)| **byte == b',');
        commas.map(move |(end, _)| List::new(core::mem::replace(&mut start, end + 1), end))
    }
}

/// The type names and the qualifiers for each name of a kernel.
struct FieldsByKernel<'k, 'a>(BTreeMap<&'k [u8], [Fields<'a>; 2]>);

impl<'k, 'a> FieldsByKernel<'k, 'a> {
    fn new(names: Vec<&'k [u8]>) -> Self {
        // `collect` would link a sort as well.
        let mut fields = BTreeMap::new();
        fields.extend(names.into_iter().map(|name| (name, Default::default())));
        Self(fields)
    }

    fn get_mut(&mut self, name: &[u8]) -> Option<&mut [Fields<'a>; 2]> {
        self.0.get_mut(name)
    }
}

impl<'a> Scanner<'a, '_> {
    pub(super) fn kernels(&mut self) -> Result<()> {
        let mut kernels = Vec::new();
        for (row, entry) in self.tables.entry_points.rows().zip(self.tables.entry_points.iter()) {
            let raw = self.module.instruction_at(entry.declaration.offset());
            if let Some(raw) = raw.filter(|_| entry.stage == ExecutionModel::Kernel) {
                kernels.push((
                    row,
                    entry.function,
                    raw.like::<op::EntryPoint>().name()?.to_bytes(),
                ));
            }
        }
        let mut fields = FieldsByKernel::new(kernels.iter().map(|(.., name)| &**name).collect());
        self.find_fields(&mut fields)?;
        for (row, function, name) in &kernels {
            let Some(fields) = fields.get_mut(name) else { continue };
            let args = self.kernel_args(*function, fields)?;
            if let Some(entry) = self.tables.entry_points.get_mut(*row) {
                entry.kernel_args = args;
            }
        }
        self.lay_out_arguments();
        Ok(())
    }

    /// Gives each string to the kernel with the longest name that it starts with.
    fn find_fields(&self, kernels: &mut FieldsByKernel<'_, 'a>) -> Result<()> {
        for string in self.module.instructions().filter_map(Instruction::cast::<op::String>) {
            let text = string.string()?;
            let Some((which, prefix)) =
                PREFIXES.iter().enumerate().find(|(_, prefix)| text.starts_with(prefix))
            else {
                continue;
            };
            let bytes = text.to_bytes();
            let heading =
                bytes.get(prefix.len()..).and_then(|rest| rest.split(|byte| *byte == b',').next());
            let heading = heading.unwrap_or_default();
            let name_ends = heading.iter().enumerate().rev().filter(|(_, byte)| **byte == b'.');
            for (dots, (end, _)) in name_ends.take(MAX_DOTS_IN_TYPE_NAME + 1).enumerate() {
                let kernel = heading.get(..end).and_then(|name| kernels.get_mut(name));
                let Some(fields) = kernel.and_then(|both| both.get_mut(which)) else { continue };
                if fields.string.is_none() || dots <= fields.dots {
                    let (raw, start) = (string.raw(), prefix.len() + end + 1);
                    // The text follows the first word and the id.
                    let string = StringAt::new(raw.offset() as u32 + 2);
                    *fields = Fields { string, bytes: bytes.clone(), start, dots };
                }
                break;
            }
        }
        Ok(())
    }

    fn kernel_args(&mut self, function: Id, [types, qualifiers]: &[Fields<'_>; 2]) -> Result<List> {
        let context = Context { module: self.module, tables: self.tables };
        let mut passed = types.bytes.len() + qualifiers.bytes.len();
        let own = Heading::read(context, function, &mut passed);
        let callee = own.wrapped_callee().map(|callee| Heading::read(context, callee, &mut passed));
        let inner = callee.map(|callee| callee.parameters).unwrap_or_default();
        let offset = context.offset_of(function);
        self.budget.spend(
            passed.saturating_add(own.parameters.len().saturating_mul(steps::ARGUMENT)),
            offset,
        )?;

        let (mut type_names, mut qualifier_fields) = (types.ranges(), qualifiers.ranges());
        let mut args = Vec::with_capacity(own.parameters.len());
        for (index, parameter) in own.parameters.iter().enumerate() {
            let words = qualifier_fields.next().map(|range| range.of(&qualifiers.bytes));
            let type_name =
                types.string.zip(type_names.next().filter(|bytes| bytes.start < bytes.end));
            let inner = inner.get(index).unwrap_or(parameter).result_id();
            args.push(argument(context, *parameter, inner, type_name, words)?);
        }
        let (first, start) = (self.tables.kernel_args.next_row(), self.tables.lists.len());
        self.tables.kernel_args.append(&mut args);
        self.tables.lists.extend(self.tables.kernel_args.row_words_from(first));
        Ok(List::new(start, self.tables.lists.len()))
    }
}

/// The start of a function: enough to tell whether it only wraps another.
#[derive(Default)]
struct Heading<'r> {
    parameters: Vec<op::FunctionParameter<'r>>,
    /// The first instructions after the parameters, without debug lines.
    body: Vec<Instruction<'r>>,
}

impl<'r> Heading<'r> {
    /// A label, a call, a return and the function's end.
    const WRAPPER: [Opcode; 4] =
        [Opcode::Label, Opcode::FunctionCall, Opcode::Return, Opcode::FunctionEnd];

    /// Adds the words that it reads to `passed`.
    fn read(context: Context<'r>, function: Id, passed: &mut usize) -> Self {
        let mut heading = Self::default();
        let Some(first) = context.definition(function) else { return heading };
        for raw in context.module.instructions_from(first.offset()).skip(1) {
            *passed += raw.words().len();
            match raw.cast() {
                Some(parameter) => heading.parameters.push(parameter),
                None if context.is_debug(raw) => {}
                None => heading.body.push(raw),
            }
            if heading.body.len() == Self::WRAPPER.len() || raw.opcode() == Opcode::FunctionEnd {
                break;
            }
        }
        heading
    }

    /// llvm-spirv makes each entry point a function that only passes its parameters on.
    fn wrapped_callee(&self) -> Option<Id> {
        let call: op::FunctionCall = self.body.get(1)?.cast()?;
        let forwards = self.body.iter().map(|raw| raw.opcode()).eq(Self::WRAPPER)
            && self
                .parameters
                .iter()
                .map(|parameter| parameter.result_id())
                .eq(call.arguments().iter().copied());
        forwards.then(|| call.function())
    }
}

/// `inner` is the wrapped function's parameter, or the parameter itself.
fn argument(
    context: Context<'_>,
    parameter: op::FunctionParameter<'_>,
    inner: Id,
    type_name: Option<(StringAt, List)>,
    qualifiers: Option<&[u8]>,
) -> Result<ArgRecord> {
    let (id, ty) = (parameter.result_id(), parameter.result_type());
    context.sound_type(ty, parameter.raw())?;
    let declaration = context.definition(ty).unwrap_or(parameter.raw());
    let keys = context.decorations(id).keys().with(context.decorations(inner).keys());
    let is_pointer =
        matches!(declaration.opcode(), Opcode::TypePointer | Opcode::TypeUntypedPointerKHR);
    let storage_class = is_pointer.then(|| declaration.like::<op::TypePointer>().storage_class());
    let address = match (declaration.opcode(), storage_class) {
        (Opcode::TypeImage | Opcode::TypePipe, _) => AddressQualifier::Global,
        _ if keys.has(Key::ByValue) => AddressQualifier::Private,
        // Unified shared memory is global memory with a hint (`SPV_INTEL_usm_storage_classes`).
        (
            _,
            Some(
                StorageClass::CrossWorkgroup
                | StorageClass::DeviceOnlyALTERA
                | StorageClass::HostOnlyALTERA,
            ),
        ) => AddressQualifier::Global,
        (_, Some(StorageClass::Workgroup)) => AddressQualifier::Local,
        (_, Some(StorageClass::UniformConstant)) => AddressQualifier::Constant,
        _ => AddressQualifier::Private,
    };
    let value_type = match declaration.cast::<op::TypePointer>() {
        Some(pointer) => keys.has(Key::ByValue).then(|| pointer.pointee_type()),
        None => {
            let opcode = declaration.opcode();
            (opcode.is_scalar_type() || opcode.is_composite_type()).then_some(ty)
        }
    };
    // The string outranks decorations, because optimizers add `NoWrite` to what was never const.
    let qualified = |word: &str, key: Key| {
        let in_field =
            |field: &[u8]| field.split(|byte| *byte == b' ').any(|found| found == word.as_bytes());
        is_pointer
            && address != AddressQualifier::Private
            && qualifiers.map_or(keys.has(key), in_field)
    };
    let names = [id, inner].map(|id| context.tables.ids.get(id).name);
    // Looking at the first byte alone spares reading a huge name that many kernels share.
    let is_not_empty =
        |name: &StringAt| context.words_from(*name).first().is_some_and(|word| word & 0xFF != 0);
    Ok(ArgRecord {
        id,
        ty,
        value_type,
        name: names.into_iter().flatten().find(is_not_empty),
        type_name,
        address,
        is_const: qualified("const", Key::Constant) || address == AddressQualifier::Constant,
        is_restrict: qualified("restrict", Key::Restrict),
        is_volatile: qualified("volatile", Key::Volatile),
    })
}
