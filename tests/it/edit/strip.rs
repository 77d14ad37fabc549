use spirv_view::Opcode;
use spirv_view::edit::{self, StripOptions};
use spirv_view::enums::Decoration;

use super::{UNKNOWN, decorate, opcodes, open, operands, stripped};
use crate::support::builder::{Builder, string};
use crate::support::fixtures;
use crate::support::hang::{MANY, must_finish};

/// A module with a non-semantic set for debugging, `%1`, and a void type, `%2`.
fn with_debug_set() -> Builder {
    let mut module = Builder::default();
    module.emit(Opcode::Extension, &string("SPV_KHR_non_semantic_info"));
    module.define(Opcode::ExtInstImport, &string("NonSemantic.DebugPrintf"));
    module.define(Opcode::TypeVoid, &[]);
    module
}

fn debug_use(module: &mut Builder, ids: &[u32]) -> u32 {
    module.value(Opcode::ExtInst, 2, &[&[1, 77], ids].concat())
}

fn name(module: &mut Builder, id: u32) {
    module.emit(Opcode::Name, &[id, u32::from(b'n')]);
}

fn defined(words: &[u32]) -> Vec<u32> {
    open(words).instructions().filter_map(|raw| Some(raw.result_id()?.0)).collect()
}

#[test]
fn core_debug_instructions_go_and_names_stay_on_request() {
    let mut module = Builder::default();
    let file = module.define(Opcode::String, &string("a.frag"));
    module.emit(Opcode::Source, &[2, 450, file]);
    for opcode in [Opcode::SourceContinued, Opcode::SourceExtension, Opcode::ModuleProcessed] {
        module.emit(opcode, &string("text"));
    }
    let unused = module.define(Opcode::TypeStruct, &[]);
    name(&mut module, unused);
    name(&mut module, file);
    module.emit(Opcode::MemberName, &[unused, 0, 0]);
    module.emit(Opcode::Line, &[file, 1, 1]);
    module.emit(Opcode::NoLine, &[]);
    assert_eq!(opcodes(&stripped(&module.words, false)), [Opcode::TypeStruct]);
    let named = stripped(&module.words, true);
    assert_eq!(opcodes(&named), [Opcode::TypeStruct, Opcode::Name, Opcode::MemberName]);
    assert_eq!(named[..5], module.words[..5]);
}

#[test]
fn debug_sets_go_with_their_extensions_and_other_sets_stay() {
    let mut module = with_debug_set();
    module.emit(Opcode::Extension, &string("SPV_KHR_relaxed_extended_instruction"));
    module.emit(Opcode::Extension, &string("SPV_KHR_multiview"));
    module.value(Opcode::ExtInstWithForwardRefsKHR, 2, &[1, 0]);
    let sets = ["DebugInfo", "OpenCL.DebugInfo.100", "GLSL.std.450", "Future.set"].map(|set| {
        let import = module.define(Opcode::ExtInstImport, &string(set));
        [import, module.value(Opcode::ExtInst, 2, &[import, 0])]
    });
    let words = stripped(&module.words, false);
    assert_eq!(defined(&words), [&[2][..], &sets[2], &sets[3]].concat());
    assert_eq!(operands(&words, Opcode::Extension), [string("SPV_KHR_multiview")]);
}

#[test]
fn other_non_semantic_sets_go_only_on_request() {
    for set in ["NonSemantic.ClspvReflection.5", "NonSemantic.Anything"] {
        let mut module = with_debug_set();
        let import = module.define(Opcode::ExtInstImport, &string(set));
        let [name, file] =
            ["argument", "a.cl"].map(|text| module.define(Opcode::String, &string(text)));
        let data = module.value(Opcode::ExtInst, 2, &[import, 2, name]);
        debug_use(&mut module, &[file]);
        let words = stripped(&module.words, false);
        assert_eq!(defined(&words), [2, import, name, data]);
        assert_eq!(operands(&words, Opcode::Extension).len(), 1);
        let bare = edit::strip(open(&words), StripOptions::new().non_semantic(true)).unwrap();
        assert_eq!(opcodes(&bare), []);
    }
}

#[test]
fn what_only_debug_information_used_goes_transitively() {
    let mut module = with_debug_set();
    let [shared, private] = [0, 1].map(|sign| module.define(Opcode::TypeInt, &[32, sign]));
    let [length, stride] = [4, 16].map(|value| module.value(Opcode::Constant, private, &[value]));
    let array = module.define(Opcode::TypeArray, &[shared, length]);
    let pointer = module.id();
    module.emit(Opcode::TypeForwardPointer, &[pointer, 5349]);
    let node = module.define(Opcode::TypeStruct, &[array, pointer]);
    module.emit(Opcode::TypePointer, &[pointer, 5349, node]);
    let null = module.value(Opcode::ConstantNull, node, &[]);
    // Its literal looks like an id, and it was unused from the start.
    let unused = module.value(Opcode::Constant, shared, &[null]);
    module.emit(Opcode::DecorateId, &[array, Decoration::ArrayStrideIdEXT.0, stride]);
    module.emit(Opcode::MemberDecorate, &[node, 0, Decoration::Offset.0, 0]);
    module.emit(Opcode::MemberName, &[node, 0, 0]);
    let call = debug_use(&mut module, &[null]);
    decorate(&mut module, call, Decoration::RelaxedPrecision, &[]);
    [call, null, unused].into_iter().for_each(|id| name(&mut module, id));
    let words = stripped(&module.words, true);
    assert_eq!(defined(&words), [shared, unused]);
    assert_eq!(opcodes(&words), [Opcode::TypeInt, Opcode::Constant, Opcode::Name]);
}

#[test]
fn removed_ids_leave_their_groups() {
    let mut module = with_debug_set();
    let [gone, kept] = [(); 2].map(|()| module.define(Opcode::TypeStruct, &[]));
    let group = module.define(Opcode::DecorationGroup, &[]);
    module.emit(Opcode::GroupDecorate, &[group, gone, kept]);
    module.emit(Opcode::GroupDecorate, &[group, gone]);
    module.emit(Opcode::GroupMemberDecorate, &[group, gone, 0, kept, gone]);
    debug_use(&mut module, &[gone]);
    let words = stripped(&module.words, false);
    assert_eq!(operands(&words, Opcode::GroupDecorate), [[group, kept]]);
    assert_eq!(operands(&words, Opcode::GroupMemberDecorate), [[group, kept, gone]]);
}

#[test]
fn whatever_has_a_meaning_of_its_own_stays() {
    let mut module = with_debug_set();
    let int = module.define(Opcode::TypeInt, &[32, 0]);
    let [operand, built_in, grouped, future] =
        [(); 4].map(|()| module.value(Opcode::Constant, int, &[1]));
    decorate(&mut module, built_in, Decoration::BuiltIn, &[25]);
    decorate(&mut module, future, Decoration(0x7FFF_0000), &[]);
    let group = module.define(Opcode::DecorationGroup, &[]);
    decorate(&mut module, group, Decoration::BuiltIn, &[25]);
    module.emit(Opcode::GroupDecorate, &[group, grouped]);
    let block = module.define(Opcode::TypeStruct, &[int]);
    module.emit(Opcode::MemberDecorate, &[block, 0, Decoration::BuiltIn.0, 0]);
    module.define(Opcode::TypeStruct, &[int]);
    module.emit(Opcode::TypeStructContinuedINTEL, &[int]);
    let spec = module.value(Opcode::SpecConstant, int, &[1]);
    module.value(Opcode::SpecConstantOp, int, &[Opcode::IAdd.0.into(), spec, operand]);
    let pointer = module.define(Opcode::TypePointer, &[6, int]);
    let variable = module.value(Opcode::Variable, pointer, &[6]);
    let everything: Vec<u32> = (int..=variable).collect();
    debug_use(&mut module, &everything);
    assert_eq!(defined(&stripped(&module.words, false)), everything);
}

#[test]
fn whatever_unreadable_words_might_refer_to_stays() {
    let users: [(Opcode, &[u32]); 4] = [
        (UNKNOWN, &[]),
        (Opcode::Return, &[]),
        (Opcode::Decorate, &[500, 0x7FFF_0000]),
        (Opcode::TypeInt, &[500]),
    ];
    for (opcode, leading) in users {
        let mut module = with_debug_set();
        let [text, _other] = [(); 2].map(|()| module.define(Opcode::String, &string("text")));
        let call = debug_use(&mut module, &[text]);
        debug_use(&mut module, &[call]);
        module.emit(opcode, &[leading, &[call]].concat());
        let words = stripped(&module.words, false);
        assert_eq!(defined(&words)[..4], [1, 2, text, call], "{opcode}");
        assert_eq!(operands(&words, Opcode::ExtInst).len(), 1);
        assert_eq!(operands(&words, Opcode::Extension).len(), 1);
        assert_eq!(operands(&words, opcode), operands(&module.words, opcode));
    }
}

#[test]
fn kernel_argument_strings_used_strings_and_semantics_stay() {
    let mut module = Builder::default();
    let texts = ["kernel_arg_type.k.int,", "kernel_arg_type_qual.k.const,", "used", "kernel.cl"];
    let ids = texts.map(|text| module.define(Opcode::String, &string(text)));
    module.emit(Opcode::DecorateId, &[90, Decoration::PayloadNodeNameAMDX.0, ids[2]]);
    let semantic = [vec![90, Decoration::UserSemantic.0], string("COLOR")].concat();
    module.emit(Opcode::DecorateString, &semantic);
    let words = stripped(&module.words, false);
    assert_eq!(defined(&words), ids[..3]);
    assert_eq!(operands(&words, Opcode::DecorateString), [semantic]);
}

#[test]
fn an_id_defined_twice_stays() {
    let mut module = with_debug_set();
    module.emit(Opcode::TypeBool, &[2]);
    debug_use(&mut module, &[]);
    assert_eq!(defined(&stripped(&module.words, false)), [2, 2]);
}

#[test]
fn a_long_chain_of_sparse_ids_needs_no_stack_and_stays_linear() {
    let mut module = with_debug_set();
    module.words[3] = 0xF000_0000;
    let last = (0..MANY).fold(2, |inner, _| module.define(Opcode::TypeStruct, &[inner, inner]));
    debug_use(&mut module, &[last]);
    assert_eq!(opcodes(&must_finish(move || stripped(&module.words, false))), []);
}

#[test]
fn compiled_debug_information_goes_entirely() {
    let before = fixtures::words("vulkan/debug_info");
    let after = stripped(&before, false);
    assert!(!opcodes(&after).iter().any(|opcode| opcode.is_debug()));
    let count = |words, opcode| operands(words, opcode).len();
    let imports = operands(&after, Opcode::ExtInstImport);
    assert!(imports.iter().map(|import| &import[1..]).eq([string("GLSL.std.450")]));
    assert!(count(&after, Opcode::Constant) < count(&before, Opcode::Constant));
    assert_eq!(operands(&after, Opcode::Variable), operands(&before, Opcode::Variable));
}
