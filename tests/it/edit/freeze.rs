//! Freezing specialization constants, and giving them values by name.

use spirv_view::edit::{self, EditError};
use spirv_view::enums::Decoration;
use spirv_view::pipeline::SpecializationData;
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{ErrorKind, Id, IdIndex, Op, Opcode};

use super::{open, operands};
use crate::support::assembly::{Assembly, declaring};
use crate::support::builder::{Builder, string};
use crate::support::hang::{MANY, must_finish};

const TWO: &str = r#"%a = SpecConstant %u32 5 @SpecId 0; %b = SpecConstant %u32 7 @SpecId 1; Name %b "b"
    %uvec2 = TypeVector %u32 2"#;

/// A plain constant as `5` or `(5 7)`. Anything else is its opcode.
pub fn shown(index: &IdIndex<'_>, id: Id) -> String {
    let raw = index.get(id).unwrap();
    match raw.view() {
        Op::Constant(constant) => {
            constant.value(index.number_type(id).unwrap()).unwrap().to_string()
        }
        Op::ConstantComposite(composite) => {
            let parts: Vec<_> =
                composite.constituents().iter().map(|id| shown(index, *id)).collect();
            format!("({})", parts.join(" "))
        }
        _ => raw.opcode().to_string(),
    }
}

/// Whether it failed because the values leave nothing valid to write, as some shaders' defaults do.
#[cfg(feature = "cli")]
pub fn refused_the_values(frozen: &Result<Vec<u32>, EditError>) -> bool {
    let Err(EditError::Module(error)) = frozen else { return false };
    println!("not frozen: {error}");
    matches!(error.code(), 404 | 409 | 411..=414)
}

fn values(shader: &Assembly, frozen: Result<Vec<u32>, EditError>, names: &str) -> String {
    let words = frozen.unwrap();
    // The assembler writes no memory model, and any other fault would come first.
    assert_eq!(spirv_view::check(open(&words)).unwrap_err().kind(), ErrorKind::NoMemoryModel);
    let index = IdIndex::new(open(&words));
    names.split(' ').map(|name| shown(&index, shader.id(name))).collect::<Vec<_>>().join(" ")
}

fn all(declarations: &str, names: &str) -> String {
    let shader = declaring(&format!("{TWO}; {declarations}"));
    values(&shader, edit::freeze_all(shader.module(), &Specialization::new()), names)
}

#[test]
fn a_length_is_not_frozen_at_zero() {
    let shader = declaring(&format!(
        "{TWO}; %few = SpecConstantOp %u32 UDiv %a %b; %A = TypeArray %u32 %few"
    ));
    let Err(EditError::Module(error)) = edit::freeze_all(shader.module(), &Specialization::new())
    else {
        panic!("it has no length");
    };
    assert_matches!(error.kind(), ErrorKind::SizeTooSmall { found: 0, spec_id: Some(0), .. });
    assert!(edit::freeze(shader.module(), &Specialization::new().with(0, 5)).is_ok());
    assert!(edit::freeze_all(shader.module(), &Specialization::new().with(0, 7)).is_ok());
}

#[test]
fn only_what_depends_on_the_given_constants_alone_is_folded() {
    let shader = declaring(&format!(
        "{TWO}; %twice = SpecConstantOp %u32 IMul %a %2; %sum = SpecConstantOp %u32 IAdd %twice %b
         %pair = SpecConstantComposite %uvec2 %twice %1; %mixed = SpecConstantComposite %uvec2 %a %sum"
    ));
    let frozen = edit::freeze(shader.module(), &Specialization::new().with(0, 6));
    let left: Vec<_> = Reflection::from_words(frozen.as_ref().unwrap())
        .unwrap()
        .spec_constants()
        .map(|it| it.spec_id())
        .collect();
    assert_eq!(left, [1]);
    assert_eq!(
        values(&shader, frozen, "a b twice sum pair mixed"),
        "6 OpSpecConstant 12 OpSpecConstantOp (12 1) OpSpecConstantComposite"
    );
    let frozen = edit::freeze_all(shader.module(), &Specialization::new().with(0, 6));
    assert_eq!(operands(frozen.as_ref().unwrap(), Opcode::Decorate).len(), 1, "only the block's");
    assert_eq!(values(&shader, frozen, "b sum mixed"), "7 19 (6 19)");
}

#[test]
fn a_computed_composite_gets_constants_for_its_elements() {
    let declarations = "%pair = SpecConstantComposite %uvec2 %a %b; %sum = SpecConstantOp %uvec2 IAdd %pair %pair
        %none = Undef %uvec2; %swapped = SpecConstantOp %uvec2 VectorShuffle %sum %none 1 0
        %pairs = TypeArray %uvec2 %2; %null = ConstantNull %pairs
        %set = SpecConstantOp %pairs CompositeInsert %b %null 1 0
        %first = SpecConstantOp %uvec2 CompositeExtract %set 0; %second = SpecConstantOp %uvec2 CompositeExtract %set 1";
    assert_eq!(
        all(declarations, "sum swapped set first second"),
        "(10 14) (14 10) (OpConstantNull (7 0)) OpConstantNull (7 0)"
    );
}

#[test]
fn a_narrow_signed_result_is_sign_extended() {
    let shader = declaring(&format!(
        "{TWO}; %i8 = TypeInt 8 1; %low = SpecConstantOp %i8 SConvert %a; %minus = SpecConstantOp %i8 SNegate %low"
    ));
    let words = edit::freeze_all(shader.module(), &Specialization::new()).unwrap();
    assert_eq!(operands(&words, Opcode::Constant).last().unwrap()[2..], [-5i32 as u32]);
}

#[test]
fn what_has_no_certain_value_stays_an_operation() {
    let declarations = "%ratio = SpecConstantOp %u32 UDiv %a %0; %guarded = SpecConstantOp %u32 Select %true %b %ratio
        %pair = SpecConstantComposite %uvec2 %ratio %a; %good = SpecConstantOp %u32 CompositeExtract %pair 1
        %length = SpecConstantOp %u32 CooperativeMatrixLengthKHR %u32; %more = SpecConstantOp %u32 IAdd %length %1
        %rounded = SpecConstantOp %f32 ConvertUToF %a @FPRoundingMode RTZ";
    assert_eq!(
        all(declarations, "ratio guarded pair good more rounded"),
        "OpSpecConstantOp 7 OpSpecConstantComposite 5 OpSpecConstantOp OpSpecConstantOp"
    );
}

#[test]
fn a_group_loses_its_id_with_its_constants() {
    let shader = declaring(
        "%group = DecorationGroup @SpecId 3; %on = SpecConstantFalse %bool; GroupDecorate %group %on",
    );
    let frozen = edit::freeze(shader.module(), &Specialization::new().with(3, true));
    assert_eq!(operands(frozen.as_ref().unwrap(), Opcode::Decorate).len(), 1, "only the block's");
    assert_eq!(values(&shader, frozen, "on"), "OpConstantTrue");
}

#[test]
fn a_name_gives_an_id_even_if_the_module_does_not_reflect_yet() {
    let shader = declaring(&format!(
        r#"{TWO}; %n = SpecConstant %u32 0 @SpecId 9; Name %n "n"; %list = TypeArray %sampler %n
           %all = Global UniformConstant %list @Slot 0 0"#
    ));
    shader.error();
    assert_eq!(edit::spec_id_named(shader.module(), "n"), Ok(9));
    let frozen = edit::freeze(shader.module(), &Specialization::new().with(9, 4)).unwrap();
    assert_eq!(
        Reflection::from_words(&frozen).unwrap().binding_named("all").unwrap().count(),
        Some(4)
    );
    assert_matches!(edit::spec_id_named(shader.module(), "N"), Err(EditError::NoSuchName { available, .. }) if available == ["b", "n"]);
    let twice = declaring(&format!(r#"{TWO}; Name %a "b""#));
    assert_matches!(edit::spec_id_named(twice.module(), "b"), Err(EditError::AmbiguousName { .. }));
}

#[test]
fn a_number_takes_true_only_if_a_boolean_shares_its_id() {
    let shader = declaring(&format!("{TWO}; %on = SpecConstantFalse %bool @SpecId 0"));
    let [shared, alone] = [0, 1].map(|spec_id| Specialization::new().with(spec_id, true));
    assert_eq!(values(&shader, edit::freeze(shader.module(), &shared), "a on"), "1 OpConstantTrue");
    let reflection = Reflection::specialized(shader.module(), &shared).unwrap();
    assert_eq!(
        reflection.spec_constants().map(|it| it.value()).collect::<Vec<_>>(),
        [1.into(), true.into(), 7.into()]
    );
    assert_eq!(SpecializationData::new([&reflection], &shared).unwrap().data(), 1u32.to_ne_bytes());

    assert_matches!(
        edit::specialize(shader.module(), &alone),
        Err(EditError::Module(error)) if matches!(error.kind(), spirv_view::ErrorKind::ValueDoesNotFit { .. })
    );
    assert!(Reflection::specialized(shader.module(), &alone).is_err());
    assert!(SpecializationData::new([&reflection], &alone).is_err());
}

#[test]
fn composites_that_double_at_each_level_are_refused_quickly() {
    let mut text = format!("{TWO}; %t0 = TypeArray %u32 %2; %v0 = SpecConstantComposite %t0 %a %a");
    for level in 1..60 {
        let inner = level - 1;
        text += &format!(
            "; %t{level} = TypeArray %t{inner} %2; %v{level} = SpecConstantComposite %t{level} %v{inner} %v{inner}"
        );
    }
    let shader = declaring(&format!("{text}; %copy = SpecConstantOp %t59 Select %true %v59 %v59"));
    assert_eq!(edit::freeze_all(shader.module(), &Specialization::new()).unwrap_err().code(), 116);
}

#[test]
fn a_deep_constant_takes_no_more_stack_than_a_flat_one() {
    let mut text = format!("{TWO}; %t0 = TypeArray %u32 %1; %v0 = SpecConstantComposite %t0 %a");
    for level in 1..250 {
        let inner = level - 1;
        text += &format!(
            "; %t{level} = TypeArray %t{inner} %1; %v{level} = SpecConstantComposite %t{level} %v{inner}"
        );
    }
    let shader =
        declaring(&format!("{text}; %copy = SpecConstantOp %t249 Select %true %v249 %v249"));
    let freeze = move || edit::freeze_all(shader.module(), &Specialization::new()).unwrap();
    let words =
        std::thread::Builder::new().stack_size(96 << 10).spawn(freeze).unwrap().join().unwrap();
    assert!(operands(&words, Opcode::SpecConstantOp).is_empty());
}

#[test]
fn many_names_are_found_in_one_pass() {
    must_finish(|| {
        let mut module = Builder::default();
        let boolean = module.define(Opcode::TypeBool, &[]);
        let names: Vec<String> = (0..MANY / 8).map(|at| format!("n{at}")).collect();
        for (spec_id, name) in (0..).zip(&names) {
            let id = module.value(Opcode::SpecConstantTrue, boolean, &[]);
            module.emit(Opcode::Name, &[vec![id], string(name)].concat());
            module.emit(Opcode::Decorate, &[id, Decoration::SpecId.0, spec_id]);
        }
        let wanted: Vec<&str> = names.iter().map(String::as_str).chain(["absent"]).collect();
        let found = edit::spec_ids_named(module.module(), &wanted).unwrap();
        assert!(found.into_iter().eq((0..names.len() as u32).map(Some).chain([None])));
    });
}

/// The value that `spirv-opt` gives each of `ids`.
///
/// It gives folded constants new ids. So each gets a use that it will update: an instruction of a
/// non-semantic set, numbered with the old id.
#[cfg(feature = "cli")]
pub fn by_spirv_opt(
    module: spirv_view::Module<'_>,
    ids: &[Id],
) -> Result<Vec<(Id, String)>, String> {
    use spirv_view::ext::ExtInstruction;
    use spirv_view::module::SectionKind;

    let mut rewriter = edit::Rewriter::new(module);
    let set = rewriter.fresh_id().unwrap();
    let void = module
        .instructions()
        .find(|raw| raw.opcode() == Opcode::TypeVoid)
        .and_then(|raw| raw.result_id())
        .ok_or("no void")?;
    rewriter.append(SectionKind::Extensions, Opcode::Extension).string("SPV_KHR_non_semantic_info");
    rewriter
        .append(SectionKind::Imports, Opcode::ExtInstImport)
        .id(set)
        .string("NonSemantic.Probe");
    for id in ids {
        let probe = rewriter.fresh_id().unwrap();
        rewriter
            .append(SectionKind::Declarations, Opcode::ExtInst)
            .ids(&[void, probe, set])
            .word(id.0)
            .id(*id);
    }
    let passes = [
        "--skip-validation",
        "--freeze-spec-const",
        "--fold-spec-const-op-composite",
        "-",
        "-o",
        "-",
    ];
    let words = super::tools::run("spirv-opt", &passes, &rewriter.finish().unwrap())?;
    let index = IdIndex::new(open(&words));
    let probes =
        open(&words).instructions().filter_map(ExtInstruction::new).filter(|it| it.import() == set);
    Ok(probes
        .map(|probe| (Id(probe.number()), shown(&index, Id(probe.operand_words()[0]))))
        .collect())
}

#[test]
fn an_offset_that_is_a_constant_must_be_aligned_and_leave_room() {
    let shader = crate::support::assembly::declaring(
        "%n = SpecConstant %u32 4 @SpecId 0; MemberDecorateIdEXT %S 0 OffsetIdEXT %0
         MemberDecorateIdEXT %S 1 OffsetIdEXT %n; %S = TypeStruct %u32 %u32 %texture",
    );
    let with = |offset: u32| edit::freeze(shader.module(), &Specialization::new().with(0, offset));
    assert_eq!([0, 4, 6, 8].map(|offset| with(offset).is_ok()), [false, true, false, true]);
}
