//! Typed views, with expectations written from the specification.

use std::fmt::Debug;

use spirv_view::enums::{Decoration, ImageOperands, MemoryAccess, WithParameters};
use spirv_view::ext::{ExtInstSet, ExtInstruction, ExtOp, glsl_std_450};
use spirv_view::grammar::OperandKind;
use spirv_view::{
    Error, ErrorKind, Header, Id, IdIndex, Instruction, Module, Op, Opcode, Reader, Str, enums,
    module, number, op, operand,
};

use super::{last, only};
use crate::support::builder::{Builder, string};

const fn shareable<T: Clone + Send + Sync + Debug>() {}
const fn plain<T: Copy + Send + Sync + Debug>() {}

// `Op` and `ExtOp` hold every view, so they stand for them all.
const _: () = {
    plain::<(Op, ExtOp, ExtInstruction, op::Load, glsl_std_450::Sin, op::SpecOperation)>();
    plain::<(Module, Header, Instruction, Str, Error, operand::Operand, number::Number)>();
    plain::<(module::Section, module::Function, module::Block)>();
    plain::<(WithParameters<Decoration>, enums::DecodedDecoration, enums::DecodedExecutionMode)>();
    shareable::<(Reader, IdIndex, module::Instructions, operand::Operands, op::Pairs<Id, Id>)>();
};

#[test]
fn a_cast_needs_the_opcode_and_the_required_words() {
    let whole = only(Opcode::TypeInt, &[1, 32, 1, 99]);
    assert_eq!(last(&whole).cast::<op::TypeInt>().map(op::TypeInt::signedness), Some(1));
    assert!(last(&whole).cast::<op::TypeFloat>().is_none());
    assert_eq!(last(&whole).operands().last().unwrap().unwrap().kind(), OperandKind::Surplus);
    let short = only(Opcode::TypeInt, &[1, 32]);
    assert!(last(&short).cast::<op::TypeInt>().is_none());
    assert!(matches!(last(&short).view(), Op::Malformed(_)));
}

#[test]
fn debug_names_each_operand() {
    let builder = only(Opcode::Store, &[1, 2, 3, 16]);
    assert_eq!(
        format!("{:?}", last(&builder).view()),
        "OpStore { pointer: %1, object: %2, memory_access: Volatile|Aligned, aligned: 16 }"
    );
}

#[test]
fn mask_parameters_follow_in_the_order_of_their_bits() {
    let mask = ImageOperands::MinLod | ImageOperands::Grad | ImageOperands::Bias;
    let builder = only(Opcode::ImageSampleExplicitLod, &[1, 2, 3, 4, mask.0, 10, 11, 12, 13]);
    let operands = last(&builder).cast::<op::ImageSampleExplicitLod>().unwrap().image_operands();
    assert_eq!((operands.bias(), operands.lod()), (Ok(Some(Id(10))), Ok(None)));
    assert_eq!(operands.grad(), Ok(Some((Id(11), Id(12)))));
    assert_eq!(operands.min_lod(), Ok(Some(Id(13))));
    assert!(mask.contains(ImageOperands::Grad) && (mask & ImageOperands::Lod).is_empty());
}

#[test]
fn an_unknown_mask_bit_is_kept_and_hides_only_what_follows() {
    let mask = MemoryAccess::Aligned | MemoryAccess(0x4000) | MemoryAccess::AliasScopeINTELMask;
    assert_eq!(mask.to_string(), "Aligned|AliasScopeINTELMask|0x4000");
    let builder = only(Opcode::CopyMemory, &[1, 2, mask.0, 16, 7, 8]);
    let copy = last(&builder).cast::<op::CopyMemory>().unwrap();
    let access = copy.memory_access().unwrap();
    assert_eq!((access.value(), access.aligned()), (mask, Ok(Some(16))));
    assert_error!(access.alias_scope_intel_mask(), 5, ErrorKind::Unknown { value: 0x4000, .. });
    assert_error!(copy.source_memory_access(), 5, ErrorKind::Unknown { value: 0x4000, .. });
}

#[test]
fn an_unknown_decoration_keeps_its_words() {
    let builder = only(Opcode::Decorate, &[1, 99_999, 7, 8]);
    let decoration = last(&builder).cast::<op::Decorate>().unwrap().decoration();
    assert_eq!(decoration.value(), Decoration(99_999));
    let decoded = decoration.decode().unwrap();
    assert!(matches!(decoded, enums::DecodedDecoration::Unknown { words: [7, 8], .. }));
}

#[test]
fn used_ids_leave_out_results_and_literals_and_never_guess() {
    let used = |opcode, words: &[u32]| -> Result<Vec<u32>, Error> {
        last(&only(opcode, words)).operands().used_ids().map(|id| Ok(id?.0)).collect()
    };
    assert_eq!(used(Opcode::Load, &[1, 2, 3, 0b1_0010, 16, 4]), Ok(vec![1, 3, 4]));
    assert_eq!(used(Opcode::SpecConstantOp, &[1, 2, 81, 3, 0]), Ok(vec![1, 3]));
    assert_error!(used(Opcode::Switch, &[1, 2, 3, 4]), 5, ErrorKind::OpaqueOperands);
    assert_error!(used(Opcode(60_000), &[1]), 5, ErrorKind::OpaqueOperands);
}

fn calling(import: &str, opcode: Opcode, words: &[u32]) -> Builder {
    let mut builder = Builder::default();
    let set = builder.define(Opcode::ExtInstImport, &string(import));
    builder.value(opcode, 9, &[&[set], words].concat());
    builder
}

#[test]
fn a_set_is_found_by_its_import_name() {
    for (name, expected) in [
        ("GLSL.std.450", Some(ExtInstSet::GlslStd450)),
        ("OpenCL.std", Some(ExtInstSet::OpenclStd)),
        ("DebugInfo", Some(ExtInstSet::DebugInfo)),
        ("NonSemantic.Shader.DebugInfo.100", Some(ExtInstSet::ShaderDebugInfo)),
        ("NonSemantic.Shader.DebugInfo.101", Some(ExtInstSet::ShaderDebugInfo)),
        ("NonSemantic.ClspvReflection.6", Some(ExtInstSet::ClspvReflection)),
        ("NonSemantic.Next", None),
        ("GLSL.std.4500", None),
        ("GLSL.std.45", None),
        ("", None),
    ] {
        let builder = only(Opcode::ExtInstImport, &[vec![1], string(name)].concat());
        let import = last(&builder).cast::<op::ExtInstImport>().unwrap();
        assert_eq!(import.set(), expected, "{name}");
        assert_eq!(ExtInstSet::from_import_name(import.name().unwrap()), expected);
        assert_eq!(import.is_non_semantic(), name.starts_with("NonSemantic."));
    }
}

#[test]
fn both_extended_opcodes_have_typed_views() {
    for opcode in [Opcode::ExtInst, Opcode::ExtInstWithForwardRefsKHR] {
        let builder = calling("GLSL.std.450", opcode, &[26, 7, 8]);
        let view = IdIndex::new(builder.module()).ext_op(last(&builder));
        let Some(ExtOp::GlslStd450(glsl_std_450::Op::Pow(pow))) = view else { panic!("{view:?}") };
        assert_eq!((pow.result_type(), pow.x(), pow.y()), (Id(9), Id(7), Id(8)));
    }
}

#[test]
fn an_unknown_set_has_ids_only_if_it_is_non_semantic() {
    for (name, kind) in [("Next", OperandKind::Opaque), ("NonSemantic.Next", OperandKind::IdRef)] {
        let builder = calling(name, Opcode::ExtInst, &[1, 7]);
        let index = IdIndex::new(builder.module());
        let Some(ExtOp::Unknown(call)) = index.ext_op(last(&builder)) else { panic!() };
        assert_eq!((call.number(), call.operand_words()), (1, &[7][..]));
        assert_eq!(index.operands(last(&builder)).last().unwrap().unwrap().kind(), kind);
    }
}
