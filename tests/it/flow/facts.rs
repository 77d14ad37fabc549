//! Uses, calls, side effects and the values of constants.

use spirv_view::flow::Analysis;
use spirv_view::number::Value;
use spirv_view::reflect::{Reflection, Specialization};
use spirv_view::{ErrorKind, Module, Opcode, grammar};

use crate::support::assembly::{declaring, shader};
use crate::support::fixtures;

#[test]
fn each_use_has_its_instruction_and_position() {
    let body = "%sum = IAdd %u32 %n %n; %part = CompositeExtract %u32 %sum %n; 65000 7 %n";
    let module = shader("GLCompute", "%n = SpecConstant %u32 1 @SpecId 0", body);
    let analysis = Analysis::new(module.module());
    let found: Vec<_> = analysis
        .uses(module.id("n"))
        .map(|found| (found.instruction.opcode(), found.operand.position, found.operand.is_certain))
        .collect();
    // The index of `OpCompositeExtract` is a literal, whatever its number.
    let expected = [
        (Opcode::Decorate, 1, true),
        (Opcode::IAdd, 3, true),
        (Opcode::IAdd, 4, true),
        (Opcode(65000), 2, false),
    ];
    assert_eq!(found, expected);
    assert_eq!(analysis.uses(module.id("part")).count(), 0);
}

#[test]
fn calls_are_followed_through_every_calling_opcode_and_through_recursion() {
    let function = |name: &str, body: &str| {
        format!(
            "Return; FunctionEnd; %{name} = Function %void 0 %action; %{name}_start = Label; {body}"
        )
    };
    let body = [
        "%a = FunctionCall %void %first; %b = FunctionCall %void %first; %c = FunctionCall %void %true".to_owned(),
        function("first", "%d = CooperativeMatrixPerElementOpEXT %u32 %1 %second"),
        function("second", "%e = FunctionCall %void %first"),
        function("unused", "%f = FunctionCall %void %second"),
    ];
    let module = shader("GLCompute", "", &body.join("; "));
    let analysis = Analysis::new(module.module());
    let [main, first, second, unused] =
        ["main", "first", "second", "unused"].map(|name| module.id(name));
    assert_eq!(analysis.callees(main), [first]);
    assert_eq!(analysis.callers(second), [first, unused]);
    assert_eq!(analysis.call_tree([main]), [main, first, second]);
}

/// Whether the last instruction of `body` has side effects.
fn has_side_effects(declarations: &str, body: &str) -> bool {
    let module = shader("Fragment", declarations, body);
    let instructions: Vec<_> = module.module().instructions().collect();
    Analysis::new(module.module()).has_side_effects(instructions[instructions.len() - 3])
}

#[test]
fn only_what_is_known_to_be_harmless_has_no_side_effects() {
    let declarations = r#"%v = Global Private %f32; %x = Undef %f32; %i = Undef %image
        %glsl = ExtInstImport "GLSL.std.450"; %cl = ExtInstImport "OpenCL.std"
        %printf = ExtInstImport "NonSemantic.DebugPrintf"; %new = ExtInstImport "NonSemantic.New""#;
    for (body, expected) in [
        ("%r = FAdd %f32 %x %x", false),
        ("%r = Load %f32 %v", false),
        ("%r = Load %f32 %v Aligned 4", false),
        ("%r = ImageRead %u32 %i %0", false),
        ("%r = ExtInst %f32 %glsl 4 %x", false),
        ("%r = ExtInst %f32 %cl 23 %x", false),
        ("%r = Load %f32 %v Volatile", true),
        ("%r = Load %f32 %v 1073741824", true),
        ("%r = ImageRead %u32 %i %0 VolatileTexel", true),
        ("%r = FAdd %f32 %x", true),
        ("%r = ExtInst %f32 %glsl 35 %x %v", true),
        ("%r = ExtInst %f32 %glsl 999 %x", true),
        ("%r = ExtInst %f32 %cl 30 %x %v", true),
        ("%r = ExtInst %void %printf 1 %x", true),
        ("%r = ExtInst %void %new 1", true),
        ("%r = AtomicLoad %f32 %v %1 %0", true),
        ("%r = FunctionCall %void %main", true),
        ("%r = RayQueryProceedKHR %bool %v", true),
        ("Store %v %x", true),
        ("ImageWrite %i %0 %0", true),
        ("65000 %x", true),
        ("85", true),
        ("%r = ExtInst %u32 %cl 184", true),
    ] {
        assert_eq!(has_side_effects(declarations, body), expected, "{body}");
    }
}

#[test]
fn nothing_without_a_result_is_harmless_but_debug_instructions() {
    for opcode in grammar::instructions().iter().map(|entry| Opcode(entry.number() as u16)) {
        let required = opcode.entry().unwrap().operands();
        let count =
            required.filter(|operand| operand.quantifier() == grammar::Quantifier::One).count();
        let is_harmless = !has_side_effects("", &format!("{}{}", opcode.0, " 0".repeat(count)));
        let may_be = opcode.has_result_id() || opcode.is_debug() || opcode == Opcode::Nop;
        assert!(!is_harmless || (may_be && !opcode.is_atomic()), "{opcode}");
    }
}

#[test]
fn a_load_from_memory_that_may_be_volatile_has_side_effects() {
    let declarations = "%Hot = TypeStruct %u32 @0:Volatile; %member = Global StorageBuffer %Hot
        %whole = Global StorageBuffer %Cell @Volatile; %calm = Global StorageBuffer %Cell
        %p = TypePointer StorageBuffer %u32; %unknown = Undef %p
        %flag = Global StorageBuffer %Cell @Coherent";
    for base in ["member", "whole", "unknown", "flag", "calm"] {
        let expected = base != "calm";
        let body = format!("%chain = AccessChain %p %{base} %0; %r = Load %u32 %chain");
        assert_eq!(has_side_effects(declarations, &body), expected, "{base}");
    }
}

#[test]
fn an_image_that_was_copied_may_be_a_volatile_one() {
    let declarations = "%hot = Global UniformConstant %image @Volatile
        %calm = Global UniformConstant %image; %copy = Global Private %image";
    for (variable, expected) in [("hot", true), ("copy", true), ("calm", false)] {
        let body = format!("%handle = Load %image %{variable}; %r = ImageRead %u32 %handle %0");
        assert_eq!(has_side_effects(declarations, &body), expected, "{variable}");
    }
}

#[test]
fn a_constant_has_a_value_only_if_no_pipeline_can_change_it() {
    let module = declaring(
        "%n = SpecConstant %u32 5 @SpecId 0; %twice = SpecConstantOp %u32 IMul %n %2
        %six = SpecConstantOp %u32 IMul %3 %2; %broken = SpecConstantOp %u32 UDiv %1 %0
        %Pair = TypeVector %u32 2; %pair = SpecConstantComposite %Pair %3 %twice
        %zeros = ConstantNull %Pair; %early = SpecConstantOp %u32 IAdd %early %1",
    );
    let values = |analysis: Analysis<'_>| {
        let scalars = ["n", "twice", "six", "broken", "early", "pair", "u32"];
        let elements = [("pair", 0), ("pair", 1), ("pair", 2), ("zeros", 1)];
        let scalars = scalars.map(|name| analysis.constant(module.id(name)));
        let elements = elements.map(|(name, at)| analysis.constant_element(module.id(name), &[at]));
        let shown = |value: &Option<Value>| value.map_or("-".to_owned(), |value| value.to_string());
        scalars.iter().chain(&elements).map(shown).collect::<Vec<_>>().join(" ")
    };
    let with = |chosen: Specialization| Analysis::specialized(module.module(), &chosen);
    assert_eq!(values(Analysis::new(module.module())), "- - 6 - - - - 3 - - 0");
    assert_eq!(values(with(Specialization::new()).unwrap()), "5 10 6 - - - - 3 10 - 0");
    assert_eq!(values(with(Specialization::new().with(0, 8)).unwrap()), "8 16 6 - - - - 3 16 - 0");
    let refusal = with(Specialization::new().with(0, -1)).unwrap_err();
    assert_matches!(refusal.kind(), ErrorKind::ValueDoesNotFit { spec_id: 0, .. });
}

#[test]
fn the_defaults_are_those_that_reflection_finds() {
    let mut compared = 0;
    for (_, words) in fixtures::all() {
        let module = Module::new(&words).unwrap();
        let analysis = Analysis::specialized(module, &Specialization::new()).unwrap();
        for constant in Reflection::new(module).unwrap().spec_constants() {
            // One default is NaN, which equals nothing.
            let both = [analysis.constant(constant.id()), Some(constant.default_value())];
            let [found, expected] = both.map(|value| format!("{value:?}"));
            assert_eq!(found, expected);
            compared += 1;
        }
    }
    assert!(compared > 10, "{compared}");
}
