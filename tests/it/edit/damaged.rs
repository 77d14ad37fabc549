//! What must hold of every edit on any framed input, tried on seeded nonsense.

use spirv_view::Opcode;
use spirv_view::edit::{rebind, rebind_in_place, specialize, specialize_in_place};
use spirv_view::enums::Decoration;
use spirv_view::reflect::Specialization;

use super::{UNKNOWN, maps, open, stripped};
use crate::support::builder::{Builder, string};

/// The instructions that edits treat specially, over so few ids that they keep colliding.
fn nonsense(mut state: u64) -> Builder {
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    let mut module = Builder::default();
    module.words[3] = [0, 8, u32::MAX][below(3)];
    for _ in 0..below(24) {
        let [a, b, c, bit] = [8, 8, 8, 2].map(|limit| below(limit) as u32);
        let choices = [
            (Opcode::Extension, string("SPV_KHR_non_semantic_info")),
            (Opcode::ExtInstImport, [vec![a], string("NonSemantic.X")].concat()),
            (Opcode::ExtInstImport, [vec![a], string("DebugInfo")].concat()),
            (Opcode::ExtInst, vec![a, b, c, bit]),
            (Opcode::String, vec![a, 0]),
            (Opcode::Name, vec![a, 0]),
            (Opcode::Decorate, vec![a, Decoration::DescriptorSet.0, 0]),
            (Opcode::Decorate, vec![a, Decoration::Binding.0, bit]),
            (Opcode::Decorate, vec![a, Decoration::SpecId.0, 0]),
            (Opcode::Decorate, vec![a, Decoration::Coherent.0]),
            (Opcode::DecorateId, vec![a, Decoration::AlignmentId.0, b]),
            (Opcode::DecorationGroup, vec![a]),
            (Opcode::GroupDecorate, vec![a, b, c]),
            (Opcode::GroupMemberDecorate, vec![a, b, c]),
            (Opcode::TypeInt, vec![a, 32 << bit, 0]),
            (Opcode::TypeStruct, vec![a, b]),
            (Opcode::TypeStructContinuedINTEL, vec![a]),
            (Opcode::TypeForwardPointer, vec![a, 0]),
            (Opcode::Constant, vec![a, b, c]),
            (Opcode::SpecConstant, vec![a, b, c]),
            (Opcode::Variable, vec![a, b, 0]),
            (Opcode::Switch, vec![a, b, c, bit]),
            (UNKNOWN, vec![a]),
        ];
        let (opcode, mut operands) = choices[below(choices.len())].clone();
        match below(12) {
            0 => operands.truncate(below(4)),
            1 => operands.push(below(8) as u32),
            _ => {}
        }
        module.emit(opcode, &operands);
    }
    module
}

#[test]
fn edits_give_a_module_or_change_nothing() {
    let (maps, values) = (maps("0.0=1.1"), Specialization::new().with(0, 99));
    let (mut rebound, mut specialized) = (0, 0);
    for seed in 0..20_000 {
        let module = nonsense(seed);
        stripped(&module.words, seed % 2 == 0);
        if let Ok(words) = rebind(module.module(), &maps) {
            rebound += usize::from(open(&words) != module.module());
        }
        if let Ok(words) = specialize(module.module(), &values) {
            specialized += usize::from(open(&words) != module.module());
        }
        let (mut first, mut second) = (module.words.clone(), module.words.clone());
        assert!(rebind_in_place(&mut first, &maps).is_ok() || first == module.words);
        assert!(specialize_in_place(&mut second, &values).is_ok() || second == module.words);
    }
    assert!(rebound > 0 && specialized > 0, "the nonsense never reaches an edit");
}
