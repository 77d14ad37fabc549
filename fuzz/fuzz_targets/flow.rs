//! Asks for every fact of `flow`, and holds dominators and loops to their definitions. Each use that
//! it lists must be an operand of its instruction, and each such operand must be listed.

#![no_main]

#[path = "../../tests/support/flow.rs"]
mod definitions;

use std::collections::BTreeSet;

use spirv_view::Module;
use spirv_view::flow::Analysis;
use spirv_view::reflect::Specialization;
use spirv_view_fuzz::{Choices, ok, show, target};

target!(module: check);

/// Checking the definitions takes cubic time.
const MOST_CHECKED_BLOCKS: usize = 48;

fn check(module: Module<'_>) {
    let mut choices = Choices::of(module);
    let (spec_id, is_bool) = (choices.below(4) as u32, choices.one_in(2));
    let values = Specialization::new().with(spec_id, choices.value(is_bool));
    let (analysis, specialized) =
        (Analysis::new(module), ok(Analysis::specialized(module, &values)));
    for function in module.functions().flatten() {
        let flow = analysis.control_flow(function);
        let labels: BTreeSet<_> = flow.blocks().iter().map(|block| block.label()).collect();
        assert!(labels.len() == flow.blocks().len() || !flow.is_exact());
        if labels.len() == flow.blocks().len() && labels.len() <= MOST_CHECKED_BLOCKS {
            definitions::check_against_definitions(&flow);
        }
        flow.loops().for_each(show);
        let tree = analysis.call_tree([function.id()]);
        for callee in analysis.callees(function.id()) {
            assert!(tree.contains(callee) && analysis.callers(*callee).contains(&function.id()));
        }
    }
    let (mut used_ids, mut operands) = (BTreeSet::new(), 0);
    for raw in module.instructions() {
        show((analysis.has_side_effects(raw), analysis.call_targets(raw).count()));
        for operand in analysis.index().id_operands(raw) {
            assert_eq!(raw.words()[operand.position], operand.id.0);
            used_ids.insert(operand.id);
            operands += 1;
        }
        // A value that no pipeline can change is the same in every pipeline.
        let (Some(id), Some(specialized)) = (raw.result_id(), &specialized) else { continue };
        for path in [&[][..], &[0], &[1, 0]] {
            let [fixed, chosen] =
                [&analysis, specialized].map(|facts| facts.constant_element(id, path));
            assert!(fixed.is_none() || format!("{fixed:?}") == format!("{chosen:?}"), "{id}");
        }
    }
    assert_eq!(used_ids.iter().flat_map(|id| analysis.uses(*id)).count(), operands);
}
