//! NonSemantic.Shader.DebugInfo and OpenCL.DebugInfo.100.
//!
//! The two share the numbers of their instructions and most operands. Where the older has a literal, the
//! newer has a constant. An extended instruction's first operand is at word 5.

use self::Want::*;
use super::super::prelude::*;
use super::{INFORMATION, NON_SEMANTIC, source_text};
use crate::ext::ExtInstSet;
use crate::ext::opencl_debug_info::enums::{
    DebugBaseTypeAttributeEncoding as Encoding, DebugCompositeType, DebugOperation as Operation,
};
use crate::ext::shader_debug_info as set;

/// What an operand must be.
#[derive(Clone, Copy, PartialEq)]
enum Want {
    Any,
    Text,
    /// A literal in the older set, and a constant 32-bit unsigned integer in the newer.
    Number,
    /// The same, but it may be specialized.
    Specializable,
    /// A size or an offset, which is a constant in both.
    Size,
    SizeOrNone,
    /// The `DebugSource` that the next two operands are a line and a column of.
    Source,
    /// A type, or `DebugInfoNone`.
    SomeType,
    /// A type, or a parameter of a template.
    TypeOrParameter,
    Scope,
    /// One of these instructions of the set.
    OneOf(&'static [u32], &'static str),
    /// A constant integer, or the description of a variable.
    Count,
    /// The operands from here on repeat the last so many.
    Repeat(usize),
}

macro_rules! one_of {
    ($($name:ident)+, $expected:literal) => {
        OneOf(&[$(set::$name::NUMBER),+], $expected)
    };
}

const SOURCE: Want = one_of!(DebugSource, "a DebugSource");
const BASIC: Want = one_of!(DebugTypeBasic, "a DebugTypeBasic");
const COMPOSITE: Want = one_of!(DebugTypeComposite, "a DebugTypeComposite");
const FUNCTION_TYPE: Want = one_of!(DebugTypeFunction, "a DebugTypeFunction");
const DECLARATION: Want = one_of!(DebugFunctionDeclaration, "a DebugFunctionDeclaration");
const INLINED: Want = one_of!(DebugInlinedAt, "a DebugInlinedAt");
const LOCAL: Want = one_of!(DebugLocalVariable, "a DebugLocalVariable");
const EXPRESSION: Want = one_of!(DebugExpression, "a DebugExpression");
const MEMBER: Want = one_of!(DebugTypeMember DebugFunction DebugTypeInheritance, "a member, a function or an inheritance");
const PARAMETER: Want = one_of!(DebugTypeTemplateParameter DebugTypeTemplateTemplateParameter, "a parameter of a template");

macro_rules! table {
    ($is_for_shaders:ident; $($name:ident $(if $guard:expr)? => $wants:expr,)*) => {
        fn wants(number: u32, $is_for_shaders: bool) -> &'static [Want] {
            match number {
                $(set::$name::NUMBER $(if $guard)? => const { &$wants },)*
                _ => &[],
            }
        }
    };
}

table! { is_for_shaders;
    DebugCompilationUnit => [Number, Number, SOURCE, Number],
    DebugSource => [Text, Text],
    DebugSourceContinued => [Text],
    DebugTypeBasic => [Text, Size, Number, Number, Number],
    DebugTypePointer => [SomeType, Number, Number],
    DebugTypeQualifier => [SomeType, Number],
    DebugTypeArray => [SomeType, Count, Repeat(1)],
    DebugTypeVector => [BASIC, Number],
    DebugTypeMatrix => [one_of!(DebugTypeVector, "a DebugTypeVector"), Number],
    DebugTypeVectorIdEXT => [BASIC, Specializable],
    DebugTypeCooperativeMatrixKHR => [BASIC, Specializable, Specializable, Specializable, Specializable],
    DebugTypedef => [Text, BASIC, Source, Number, Number, Scope],
    DebugTypeFunction => [Number, Any, TypeOrParameter, Repeat(1)],
    DebugTypeEnum =>
        [Text, SomeType, Source, Number, Number, Scope, Size, Number, Size, Text, Repeat(2)],
    DebugTypeComposite =>
        [Text, Any, Source, Number, Number, Scope, Text, SizeOrNone, Number, MEMBER, Repeat(1)],
    DebugTypeMember if is_for_shaders =>
        [Text, TypeOrParameter, Source, Number, Number, Size, Size, Number, Size],
    DebugTypeMember =>
        [Text, TypeOrParameter, Source, Number, Number, COMPOSITE, Size, Size, Number, Size],
    DebugTypeInheritance if is_for_shaders => [COMPOSITE, Size, Size, Number],
    DebugTypeInheritance => [COMPOSITE, COMPOSITE, Size, Size],
    DebugTypeTemplate => [one_of!(DebugTypeComposite DebugFunction,
        "a composite type or a function"), PARAMETER, Repeat(1)],
    DebugTypeTemplateParameter => [Text, SomeType, SizeOrNone, Source, Number, Number],
    DebugGlobalVariable => [Text, SomeType, Source, Number, Number, Scope, Text, Any, Any,
        one_of!(DebugTypeMember, "a DebugTypeMember")],
    DebugFunctionDeclaration => [Text, FUNCTION_TYPE, Source, Number, Number, Scope, Text, Number],
    DebugFunction if is_for_shaders =>
        [Text, FUNCTION_TYPE, Source, Number, Number, Scope, Text, Number, Number, DECLARATION],
    DebugFunction => [Text, FUNCTION_TYPE, Source, Number, Number, Scope, Text, Number, Number, Any,
        DECLARATION],
    DebugFunctionDefinition => [one_of!(DebugFunction, "a DebugFunction")],
    DebugLexicalBlock => [Source, Number, Number, Scope, Text],
    DebugScope => [Scope, INLINED],
    DebugInlinedAt => [Number, Scope, INLINED],
    DebugLocalVariable => [Text, TypeOrParameter, Source, Number, Number, Scope, Number, Number],
    DebugDeclare => [LOCAL, Any, EXPRESSION],
    DebugValue => [LOCAL, Any, EXPRESSION],
    DebugExpression => [one_of!(DebugOperation, "a DebugOperation"), Repeat(1)],
    DebugOperation => [Number, Repeat(1)],
    DebugLine => [SOURCE, Number, Number, Number, Number],
    DebugEntryPoint => [one_of!(DebugFunction, "a DebugFunction"), one_of!(DebugCompilationUnit,
        "a DebugCompilationUnit"), Text, Text],
    DebugBuildIdentifier => [Text, Number],
    DebugStoragePath => [Text],
}

fn is_local(number: u32) -> bool {
    matches!(
        number,
        set::DebugScope::NUMBER
            | set::DebugNoScope::NUMBER
            | set::DebugDeclare::NUMBER
            | set::DebugValue::NUMBER
            | set::DebugLine::NUMBER
            | set::DebugNoLine::NUMBER
            | set::DebugFunctionDefinition::NUMBER
    )
}

pub fn for_shaders(number: u32) -> &'static Rule {
    const GLOBAL: Rule = NON_SEMANTIC.global().then(check);
    match number {
        set::DebugSource::NUMBER => {
            const { &GLOBAL.recording(|checker, raw| source(checker, raw, 6)) }
        }
        set::DebugSourceContinued::NUMBER => {
            const { &GLOBAL.recording(|checker, raw| source(checker, raw, 5)) }
        }
        _ if is_local(number) => {
            const { &GLOBAL.placed(union!(Places: HEADING BODY BETWEEN_BLOCKS)) }
        }
        _ => &GLOBAL,
    }
}

pub fn for_kernels(number: u32) -> &'static Rule {
    // The older sets count as semantic.
    const TAKES: Marks = INFORMATION.takes.without(union!(Marks: FUNCTION_TYPE GROUP NON_SEMANTIC));
    const GLOBAL: Rule = Rule { takes: TAKES, ..INFORMATION }.global().then(check);
    match number {
        set::DebugSource::NUMBER => {
            const { &GLOBAL.recording(|checker, raw| source(checker, raw, 6)) }
        }
        set::DebugOperation::NUMBER => const { &GLOBAL.then(operation) },
        set::DebugFunction::NUMBER => const { &GLOBAL.ahead_at(14) },
        set::DebugTypeComposite::NUMBER => const { &GLOBAL.ahead_from(13) },
        _ if is_local(number) => const { &GLOBAL.placed(Places::FUNCTION) },
        _ => &GLOBAL,
    }
}

/// In the older sets, an operation must have its literals.
fn operation(at: &Site<'_>) -> Check {
    let literals = match Operation(at.word(5)) {
        Operation::PlusUconst | Operation::Constu => 1,
        Operation::BitPiece | Operation::Fragment => 2,
        _ => 0,
    };
    at.expect(at.has(5 + literals), 5, "an operation that is followed by its operands")?;
    check(at)
}

fn source(checker: &mut Checker<'_>, raw: &Instruction<'_>, text: usize) -> Check {
    let at = &checker.site(raw);
    let is_sound = at.result().is_void() && at.definition(5).opcode == Opcode::String;
    // `spirv-val` leaves the text out if more operands follow it.
    at.advise_if(is_sound && at.has(text + 1), Kind::DebugInformation, check(at))?;
    source_text::record(checker, raw, text, text == 6)
}

/// The number of the instruction of this set that defines the id at a position.
#[inline]
fn kind(at: &Site<'_>, position: usize) -> Option<u32> {
    let origin = at.origin(position);
    let is_own = origin.opcode().is_extended_instruction()
        && (origin.id(3) == at.id(3) || at.extended_set(&origin.raw) == at.extended_set(&at.raw));
    is_own.then(|| origin.word(4))
}

fn check(at: &Site<'_>) -> Check {
    let import = at.import_of(&at.raw);
    let is_for_shaders = match import.set {
        Some(ExtInstSet::DebugInfo) => return Ok(()),
        set => set == Some(ExtInstSet::ShaderDebugInfo),
    };
    if is_for_shaders {
        let least = if at.word(4) >= set::DebugTypeVectorIdEXT::NUMBER { 101 } else { 100 };
        at.expect(import.version >= least, 3, "an import of a version that has this instruction")?;
    }
    at.expect(at.result().is_void(), 1, "OpTypeVoid")?;
    let (wants, mut place) = (wants(at.word(4), is_for_shaders), 0);
    for position in 5..at.end() {
        if let Some(Repeat(count)) = wants.get(place) {
            place -= count;
        }
        let Some(want) = wants.get(place) else { break };
        operand(at, position, *want, is_for_shaders)?;
        place += 1;
    }
    particular(at, is_for_shaders)
}

#[inline]
fn operand(at: &Site<'_>, position: usize, want: Want, is_for_shaders: bool) -> Check {
    let opcode = at.definition(position).opcode;
    let is_kind = |test: &dyn Fn(u32) -> bool| kind(at, position).is_some_and(test);
    let (holds, expected) = match want {
        Any | Repeat(_) => return Ok(()),
        Number if !is_for_shaders => return Ok(()),
        Number => (
            opcode == Opcode::Constant && at.ty(position).is(U32),
            "an OpConstant that is a 32-bit unsigned integer",
        ),
        Specializable => {
            let has_value = opcode.is_constant() && opcode != Opcode::ConstantNull;
            (has_value && at.ty(position).is(U32), "a 32-bit unsigned constant that is not null")
        }
        Text => (opcode == Opcode::String, "an OpString"),
        Size => (opcode == Opcode::Constant, "an OpConstant"),
        SizeOrNone => {
            (opcode == Opcode::Constant || is_none(at, position), "an OpConstant, or DebugInfoNone")
        }
        Source => {
            operand(at, position, SOURCE, is_for_shaders)?;
            return source_text::position(
                at,
                position,
                [position + 1, position + 2]
                    .map(|place| (place, number(at, place, is_for_shaders))),
            );
        }
        SomeType => (is_kind(&is_type), "the description of a type"),
        TypeOrParameter => (
            is_kind(&|kind| is_type(kind) || is_template_parameter(kind)),
            "the description of a type",
        ),
        Scope => (
            is_kind(&is_scope),
            "a compilation unit, a function, a lexical block or a composite type",
        ),
        OneOf(kinds, expected) => (is_kind(&|kind| kinds.contains(&kind)), expected),
        Count => (
            is_count(at, position, is_for_shaders),
            "a constant integer, or the description of a variable",
        ),
    };
    at.expect(holds, position, expected)
}

/// The value of a [`Number`].
#[inline]
fn number(at: &Site<'_>, position: usize, is_for_shaders: bool) -> Option<u64> {
    if is_for_shaders { at.integer(position) } else { Some(at.word(position).into()) }
}

/// Like `spirv-val`, this looks only at the low word.
fn is_positive(at: &Site<'_>, position: usize) -> bool {
    at.integer(position).is_some_and(|number| number as u32 != 0)
}

fn is_none(at: &Site<'_>, position: usize) -> bool {
    kind(at, position) == Some(set::DebugInfoNone::NUMBER)
}

fn is_type(kind: u32) -> bool {
    matches!(
        kind,
        set::DebugInfoNone::NUMBER
            | set::DebugTypeBasic::NUMBER..=set::DebugTypeTemplate::NUMBER
            | set::DebugTypeMatrix::NUMBER..=set::DebugTypeCooperativeMatrixKHR::NUMBER
    )
}

fn is_template_parameter(kind: u32) -> bool {
    matches!(
        kind,
        set::DebugTypeTemplateParameter::NUMBER | set::DebugTypeTemplateTemplateParameter::NUMBER
    )
}

fn is_scope(kind: u32) -> bool {
    matches!(
        kind,
        set::DebugCompilationUnit::NUMBER
            | set::DebugFunction::NUMBER
            | set::DebugLexicalBlock::NUMBER
            | set::DebugTypeComposite::NUMBER
    )
}

/// The encoding and the size of the variable that is described at a position, if its type is basic.
fn basic_variable(
    at: &Site<'_>,
    position: usize,
    is_for_shaders: bool,
) -> Option<(Encoding, Option<u64>)> {
    let is_variable = matches!(
        kind(at, position),
        Some(set::DebugGlobalVariable::NUMBER | set::DebugLocalVariable::NUMBER)
    );
    let ty = at.origin(position).origin(6);
    let encoding = Encoding(number(&ty, 7, is_for_shaders)? as u32);
    (is_variable && ty.word(4) == set::DebugTypeBasic::NUMBER).then(|| (encoding, ty.integer(6)))
}

fn is_count(at: &Site<'_>, position: usize, is_for_shaders: bool) -> bool {
    // Only the newer set can describe a runtime array, whose count is 0.
    let is_number = at.is_constant(position)
        && at.definition(position).opcode != Opcode::ConstantNull
        && at.ty(position).is(I32_OR_64)
        && (is_for_shaders || is_positive(at, position));
    is_number
        || matches!(
            basic_variable(at, position, is_for_shaders),
            Some((Encoding::Unsigned, Some(32 | 64)))
        )
}

/// The rules that no row can say.
fn particular(at: &Site<'_>, is_for_shaders: bool) -> Check {
    let opcode = |position| at.definition(position).opcode;
    match at.word(4) {
        set::DebugLine::NUMBER => line(at),
        set::DebugTypeVector::NUMBER | set::DebugTypeMatrix::NUMBER => {
            let count = number(at, 6, is_for_shaders);
            at.expect(matches!(count, Some(1..=4)), 6, "a count from 1 to 4")
        }
        set::DebugTypeFunction::NUMBER if opcode(6) != Opcode::TypeVoid => {
            operand(at, 6, TypeOrParameter, is_for_shaders)
        }
        set::DebugTypeEnum::NUMBER => at.expect(is_positive(at, 11), 11, "a size of at least 1"),
        set::DebugTypeInheritance::NUMBER if !is_for_shaders => (5..7).try_for_each(|position| {
            at.expect(
                at.origin(position).word(6) <= DebugCompositeType::Structure.0,
                position,
                "a class or a struct",
            )
        }),
        set::DebugGlobalVariable::NUMBER => {
            let is_object = opcode(12) == Opcode::Variable || opcode(12).is_constant();
            let expected = "an OpVariable, a constant, or DebugInfoNone";
            at.expect(is_object || is_none(at, 12), 12, expected)
        }
        set::DebugFunction::NUMBER if !is_for_shaders => at.expect(
            opcode(14) == Opcode::Function || is_none(at, 14),
            14,
            "a function, or DebugInfoNone",
        ),
        set::DebugFunctionDefinition::NUMBER => {
            at.expect(at.block <= at.entry_block, 4, "this instruction only in the first block")?;
            let is_inside = at.function != 0 && at.function_row(at.id(6)) == at.function;
            at.expect(is_inside, 6, "the function that it is in")
        }
        set::DebugDeclare::NUMBER => {
            let is_object = among!(opcode(6), Opcode: Variable FunctionParameter);
            at.expect(is_object, 6, "an OpVariable or a parameter")?;
            (8..at.end()).try_for_each(|position| at.is(position, INT))
        }
        set::DebugValue::NUMBER => (8..at.end()).try_for_each(|position| {
            let is_index = (opcode(position) == Opcode::Constant && at.ty(position).is(INT))
                || matches!(
                    basic_variable(at, position, is_for_shaders),
                    Some((Encoding::Signed | Encoding::Unsigned, _))
                );
            at.expect(is_index, position, "an integer: an OpConstant, or a variable's description")
        }),
        _ => Ok(()),
    }
}

fn line(at: &Site<'_>) -> Check {
    let [first_line, last_line, first_column, last_column] =
        [6, 7, 8, 9].map(|position| at.integer(position));
    at.expect(first_line <= last_line, 7, "a last line that is not before the first")?;
    at.expect(
        first_line < last_line || first_column <= last_column,
        9,
        "a last column that is not before the first",
    )?;
    at.expect(first_line != Some(0), 6, "a line of at least 1")?;
    source_text::position(at, 5, [(6, first_line), (8, first_column)])?;
    source_text::position(at, 5, [(7, last_line), (9, last_column)])
}
