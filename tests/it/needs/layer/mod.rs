//! The validation layer as the judge: what we name must be enough, and all of it must be needed.

mod device;
mod judge;
mod merged;

use std::collections::BTreeMap;
use std::path::PathBuf;

use spirv_view::enums::{Decoration, ExecutionMode};
use spirv_view::needs::{Lack, Needs};
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{Module, Opcode, Words, edit};

use super::{needs_of, rule_shader, shaders, vulkan};
use crate::support::fixtures;
use judge::{Enabled, Judge};

/// Parts of messages that no feature would silence. `docs/device-needs.md` gives the reasons.
const FAULTS: [&str; 3] =
    ["requires SPIR-V version", "VUID-StandaloneSpirv-", "has not been defined"];

/// Parts of needs that the specification has, but that the layer does not always miss.
const UNCHECKED: [&str; 4] = [
    "ArrayDynamicIndexing",
    "which has no format",
    "SPV_KHR_non_semantic_info",
    "ShaderViewportIndexLayerEXT",
];

/// How many modules, or needs, had each outcome.
#[derive(Default)]
struct Tally {
    counts: BTreeMap<String, usize>,
    disagreements: Vec<String>,
}

impl Tally {
    fn count(&mut self, outcome: impl Into<String>) {
        *self.counts.entry(outcome.into()).or_default() += 1;
    }

    fn judge(&mut self, judge: &mut Judge, name: &str, shader: &Reflection<'_>) {
        if !Judge::can_read(shader) {
            return self.count("modules with decoration groups");
        }
        let needs = Needs::of_module(shader).expect(name).for_vulkan(judge.version);
        let Ok(setup) = judge.check(&needs) else { return self.count("modules beyond the device") };
        let enabled = Enabled::from(&setup);
        let messages = judge.messages(&enabled, shader);
        let fault = |message: &String| FAULTS.into_iter().find(|it| message.contains(it));
        if let Some(message) = messages.iter().find(|message| fault(message).is_none()) {
            return self.disagreements.push(format!("{name} with {enabled:?}: {message}"));
        }
        if let Some(fault) = messages.first().and_then(fault) {
            return self.count(format!("modules with the fault {fault}"));
        }
        self.count("modules in silence");
        for need in needs.requirements() {
            let Some(fewer) = enabled.without(need, &needs) else {
                self.count("needs that cannot be turned off");
                continue;
            };
            let unchecked = UNCHECKED.into_iter().find(|it| need.to_string().contains(it));
            match (
                judge.messages(&fewer, shader).iter().find(|it| it.starts_with("VUID-")),
                unchecked,
            ) {
                (Some(message), _) => self.count(format!("needs missed with {}", vuid(message))),
                (None, Some(part)) => self.count(format!("needs not missed: {part}")),
                (None, None) => self.disagreements.push(format!("{name} passes without {need}")),
            }
        }
    }
}

fn vuid(message: &str) -> &str {
    message.split(':').next().unwrap()
}

/// The rules' shaders, the fixtures, and every module under the paths in `$SPIRV_CORPUS`.
fn modules() -> Vec<PathBuf> {
    let [rules, own] = [shaders(), fixtures::root()].map(|folder| fixtures::modules_under(&folder));
    [fixtures::corpus(), rules, own].concat()
}

#[test]
#[ignore = "needs lavapipe and the validation layer"]
fn our_answer_is_enough_and_all_of_it_is_needed() {
    let (paths, mut disagreements) = (modules(), Vec::new());
    // On 1.1, much comes through extensions that later versions have in their core.
    for version in [vulkan(1), vulkan(3), vulkan(4)] {
        let (mut judge, mut tally) = (Judge::new(version).unwrap(), Tally::default());
        for path in &paths {
            let bytes = std::fs::read(path).unwrap();
            let words = Words::from_bytes(&bytes).ok();
            match words.as_ref().and_then(|words| Reflection::new(words.module()).ok()) {
                Some(shader) => {
                    tally.judge(&mut judge, &format!("{version} {}", path.display()), &shader)
                }
                None => tally.count("modules that do not reflect"),
            }
        }
        println!("Vulkan {version}: {:#?}", tally.counts);
        assert!(tally.counts["modules in silence"] >= 30);
        disagreements.append(&mut tally.disagreements);
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}

/// A shader with one number set to `value`.
type Variant = Box<dyn Fn(u32) -> Vec<u32>>;

fn constant(shader: &'static str, spec_id: u32) -> Variant {
    Box::new(move |value| {
        let (words, values) = (rule_shader(shader), Specialization::new().with(spec_id, value));
        edit::specialize(Module::new(&words).unwrap(), &values).unwrap()
    })
}

/// Replaces the last word of the instruction that ends in `ending`.
fn literal(shader: &'static str, opcode: Opcode, ending: &[u32]) -> Variant {
    let ending = ending.to_vec();
    Box::new(move |value| {
        let mut words = rule_shader(shader);
        let mut instructions = Module::new(&words).unwrap().instructions();
        let found = instructions.find(|it| it.opcode() == opcode && it.words().ends_with(&ending));
        let end = found.map(|it| it.offset() + it.words().len()).unwrap();
        words[end - 1] = value;
        words
    })
}

#[test]
#[ignore = "needs lavapipe and the validation layer"]
fn each_limit_ends_where_the_layer_says() {
    let decorated = |opcode, kind: Decoration, old| literal("limits", opcode, &[kind.0, old]);
    let offset = |old: i32| literal("limits", Opcode::Constant, &[old as u32]);
    let mode =
        |kind: ExecutionMode, old| literal("sized_mesh", Opcode::ExecutionMode, &[kind.0, old]);
    // The last value that lavapipe takes, and the first that it does not.
    let probes: [(&str, Variant, [i32; 2], &str); 18] = [
        // `gl_PerVertex` takes seven components.
        (
            "maxVertexOutputComponents",
            literal("varyings", Opcode::Decorate, &[Decoration::Location.0, 5]),
            [30, 31],
            "06272",
        ),
        (
            "maxBoundDescriptorSets",
            decorated(Opcode::Decorate, Decoration::DescriptorSet, 1),
            [7, 8],
            "00286",
        ),
        (
            "maxPushConstantsSize",
            decorated(Opcode::MemberDecorate, Decoration::Offset, 48),
            [240, 256],
            "00294",
        ),
        (
            "maxFragmentInputComponents",
            decorated(Opcode::Decorate, Decoration::Location, 5),
            [31, 32],
            "06272",
        ),
        (
            "maxFragmentOutputAttachments",
            decorated(Opcode::Decorate, Decoration::Location, 2),
            [7, 8],
            "06272",
        ),
        ("minTexelOffset", offset(-3), [-32, -33], "06435"),
        ("maxTexelOffset", offset(6), [31, 32], "06436"),
        ("minTexelGatherOffset", offset(-4), [-32, -33], "06376"),
        ("maxTexelGatherOffset", offset(7), [31, 32], "06377"),
        ("maxComputeWorkGroupSize", constant("sized", 0), [1024, 1025], "06429"),
        ("maxComputeWorkGroupInvocations", constant("sized", 1), [1024, 1025], "06432"),
        ("maxComputeSharedMemorySize", constant("sized", 2), [8192, 8193], "06530"),
        ("maxTaskWorkGroupSize", constant("sized_task", 0), [1024, 1025], "07291"),
        ("maxTaskPayloadSize", constant("sized_task", 2), [4096, 4097], "08758"),
        ("maxTaskPayloadAndSharedMemorySize", constant("sized_task", 1), [8191, 8192], "08760"),
        ("maxMeshWorkGroupSize", constant("sized_mesh", 0), [1024, 1025], "07295"),
        ("maxMeshSharedMemorySize", constant("sized_mesh", 1), [7168, 7169], "08754"),
        ("maxMeshOutputVertices", mode(ExecutionMode::OutputVertices, 3), [256, 257], "07115"),
    ];
    let (mut judge, mut disagreements) = (Judge::new(vulkan(3)).unwrap(), Vec::new());
    for (name, variant, values, expected) in probes {
        let [within, beyond] = values.map(|value| variant(value as u32));
        let [fits, exceeds] =
            [&within, &beyond].map(|it| judge.check(&needs_of(it).for_vulkan(vulkan(3))));
        let is_it =
            |lack: &Lack| matches!(lack, Lack::Limit { needed, .. } if needed.name() == name);
        assert!(exceeds.expect_err(name).lacks().iter().any(is_it), "{name}");
        let enabled = Enabled::from(&fits.expect(name));
        let [before, after] = [&within, &beyond]
            .map(|it| judge.messages(&enabled, &Reflection::from_words(it).unwrap()));
        if !before.is_empty() || !after.iter().any(|message| vuid(message).ends_with(expected)) {
            disagreements.push(format!("{name}: {before:?}, then {after:?}"));
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}

#[test]
#[ignore = "needs lavapipe and the validation layer"]
fn both_refuse_subgroup_operations_in_a_vertex_shader() {
    let mut judge = Judge::new(vulkan(3)).unwrap();
    let words = rule_shader("subgroup_vertex");
    let lacking = judge.check(&needs_of(&words)).unwrap_err().to_string();
    assert!(lacking.contains("VK_SHADER_STAGE_VERTEX_BIT"), "{lacking}");
    let nothing = Enabled::from(&Default::default());
    let messages = judge.messages(&nothing, &Reflection::from_words(&words).unwrap());
    assert!(messages.iter().any(|message| vuid(message).ends_with("06343")), "{messages:?}");
}
