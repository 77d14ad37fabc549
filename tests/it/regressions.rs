//! Hostile inputs that once took time or memory out of proportion to their length.
//!
//! Each large input is sized so that quadratic work would run far past the limit of `must_finish`.

use spirv_view::enums::{Decoration, ExecutionMode, ExecutionModel, StorageClass};
use spirv_view::pipeline::{LayoutOptions, PipelineError, PipelineLayout};
use spirv_view::reflect::{Reflection, Slot, Specialization};
use spirv_view::{ErrorKind, Limit, Opcode};

use crate::support::builder::{Builder, string};
use crate::support::hang::{MANY, must_finish};

/// Adds an empty function under an id that was taken earlier.
fn function(builder: &mut Builder, id: u32) {
    let void = builder.define(Opcode::TypeVoid, &[]);
    let ty = builder.define(Opcode::TypeFunction, &[void]);
    builder.emit(Opcode::Function, &[void, id, 0, ty]);
    builder.emit(Opcode::FunctionEnd, &[]);
}

fn entry_point(builder: &mut Builder, stage: ExecutionModel, function: u32) {
    builder.emit(Opcode::EntryPoint, &[vec![stage.0, function], string("main")].concat());
}

#[test]
fn finding_a_binding_does_not_read_a_shared_huge_name_for_each() {
    let (mut builder, name) = (Builder::default(), "n".repeat(250_000));
    let [block, pointer] = [builder.id(), builder.id()];
    let variables: Vec<u32> = (0..MANY).map(|_| builder.id()).collect();
    builder.emit(Opcode::Name, &[vec![block], string(&name)].concat());
    for &variable in &variables {
        builder.emit(Opcode::Decorate, &[variable, Decoration::DescriptorSet.0, 0]);
        builder.emit(Opcode::Decorate, &[variable, Decoration::Binding.0, variable]);
    }
    builder.emit(Opcode::TypeStruct, &[block]);
    builder.emit(Opcode::TypePointer, &[pointer, StorageClass::Uniform.0, block]);
    for &variable in &variables {
        builder.emit(Opcode::Variable, &[pointer, variable, StorageClass::Uniform.0]);
    }

    must_finish(move || {
        let reflection = Reflection::new(builder.module()).unwrap();
        assert!(
            reflection.binding_named("nnnn").is_none() && reflection.binding_named("").is_none()
        );
        assert_eq!(reflection.binding_named(&name).unwrap().id().0, variables[0]);
    });
}

#[test]
fn unknown_stages_do_not_each_visit_every_push_constant() {
    let mut builder = Builder::default();
    let main = builder.id();
    for stage in 0..MANY {
        entry_point(&mut builder, ExecutionModel(10_000 + stage), main);
    }
    let block = builder.define(Opcode::TypeStruct, &[]);
    let pointer = builder.define(Opcode::TypePointer, &[StorageClass::PushConstant.0, block]);
    for _ in 0..MANY {
        builder.value(Opcode::Variable, pointer, &[StorageClass::PushConstant.0]);
    }
    function(&mut builder, main);

    let error = must_finish(move || {
        let reflection = Reflection::new(builder.module()).unwrap();
        let options = LayoutOptions::new().declared(true);
        PipelineLayout::with_options(reflection.entry_points(), &options).unwrap_err()
    });
    assert_matches!(error, PipelineError::UnsuitableStage { stage: ExecutionModel(10_000), .. });
}

#[test]
fn an_array_length_does_not_size_a_computed_constant() {
    let workgroup_size = |length: u32| {
        let mut builder = Builder::default();
        let [main, size] = [builder.id(), builder.id()];
        entry_point(&mut builder, ExecutionModel::GLCompute, main);
        let mode = ExecutionMode::LocalSizeId.0;
        builder.emit(Opcode::ExecutionModeId, &[main, mode, size, size, size]);
        let int = builder.define(Opcode::TypeInt, &[32, 0]);
        let length = builder.value(Opcode::Constant, int, &[length]);
        let array = builder.define(Opcode::TypeArray, &[int, length]);
        let null = builder.value(Opcode::ConstantNull, array, &[]);
        let insert = [Opcode::CompositeInsert.0.into(), length, null, 7];
        let changed = builder.value(Opcode::SpecConstantOp, array, &insert);
        let extract = [int, size, Opcode::CompositeExtract.0.into(), changed, 7];
        builder.emit(Opcode::SpecConstantOp, &extract);
        function(&mut builder, main);
        let reflection = Reflection::new(builder.module()).map_err(|error| error.kind())?;
        Ok(reflection.entry_points().next().unwrap().workgroup_size())
    };
    assert_eq!(workgroup_size(4096), Ok(Some([4096; 3])));
    assert!(matches!(
        workgroup_size(65_535),
        Err(ErrorKind::LimitExceeded { limit: Limit::ComputedElements, .. })
    ));
}

#[cfg(feature = "cli")]
#[test]
fn a_kernels_modes_are_not_searched_for_each_mode() {
    use std::io::read_to_string;

    use crate::cli::{Sandbox, bytes};

    /// A program that hangs must not outlive the test.
    struct KillOnDrop(std::process::Child);

    impl Drop for KillOnDrop {
        fn drop(&mut self) {
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }

    let mut builder = Builder::default();
    let main = builder.id();
    entry_point(&mut builder, ExecutionModel::Kernel, main);
    for _ in 0..MANY {
        builder.emit(Opcode::ExecutionMode, &[main, ExecutionMode::ContractionOff.0]);
    }
    function(&mut builder, main);

    let sandbox = Sandbox::new();
    sandbox.write("modes.spv", bytes(&builder.words));
    let mut program = KillOnDrop(sandbox.command(&["reflect", "modes.spv"]).spawn().unwrap());
    let (stdout, stderr) = (program.0.stdout.take().unwrap(), program.0.stderr.take().unwrap());
    let [stdout, stderr] =
        must_finish(|| [read_to_string(stdout), read_to_string(stderr)].map(Result::unwrap));
    assert_eq!(stdout.matches("ContractionOff").count(), MANY as usize, "{stderr}");
}

#[test]
fn a_guess_at_the_damage_keeps_the_offset_of_the_fault() {
    // A word count of zero, then a word that reads as U+FFFD in one byte order only.
    let words: [u32; 7] = [0x0723_0203, 0x0001_0000, 0, 1, 0, 1, 0x06BD_BFEF];
    for to_bytes in [u32::to_le_bytes, u32::to_be_bytes] {
        let bytes: Vec<u8> = words.into_iter().flat_map(to_bytes).collect();
        assert_eq!(spirv_view::Words::from_bytes(&bytes).unwrap_err().offset(), 5);
    }
}

#[test]
fn finding_each_binding_by_its_slot_does_not_search_them_all() {
    let mut builder = Builder::default();
    let variables: Vec<u32> = (0..MANY).map(|_| builder.id()).collect();
    for &variable in &variables {
        builder.emit(Opcode::Decorate, &[variable, Decoration::DescriptorSet.0, 0]);
        builder.emit(Opcode::Decorate, &[variable, Decoration::Binding.0, variable / 2 * 2]);
    }
    let sampler = builder.define(Opcode::TypeSampler, &[]);
    let class = StorageClass::UniformConstant.0;
    let pointer = builder.define(Opcode::TypePointer, &[class, sampler]);
    for &variable in &variables {
        builder.emit(Opcode::Variable, &[pointer, variable, class]);
    }

    must_finish(move || {
        let reflection = Reflection::new(builder.module()).unwrap();
        // Each even slot has two variables, and each odd one none.
        for number in 2..MANY {
            let found = reflection.binding_at(Slot::new(0, number)).map(|binding| binding.id().0);
            assert_eq!(found, number.is_multiple_of(2).then_some(number));
        }
    });
}

#[test]
fn values_in_descending_order_are_not_sorted_again_for_each() {
    let values = must_finish(|| {
        (0..MANY).rev().fold(Specialization::new(), |values, id| values.with(id, id))
    });
    assert!(values.iter().eq((0..MANY).map(|id| (id, id.into()))));
}

#[cfg(feature = "cli")]
#[test]
fn a_layout_does_not_look_at_every_constant_for_each_value() {
    use crate::cli::{Sandbox, bytes};

    let mut builder = Builder::default();
    let constants: Vec<u32> = (0..MANY / 4).map(|_| builder.id()).collect();
    for &constant in &constants {
        builder.emit(Opcode::Decorate, &[constant, Decoration::SpecId.0, constant]);
    }
    let boolean = builder.define(Opcode::TypeBool, &[]);
    for &constant in &constants {
        builder.emit(Opcode::SpecConstantTrue, &[boolean, constant]);
    }
    // As many as a command line takes on every system.
    let values: Vec<String> =
        (1..3000).rev().chain([u32::MAX]).map(|id| format!("{id}=0")).collect();

    let run = must_finish(move || {
        let values = values.iter().map(String::as_str);
        let arguments: Vec<_> = ["layout", "a.spv", "--spec"].into_iter().chain(values).collect();
        Sandbox::new().write("a.spv", bytes(&builder.words)).run(&arguments)
    });
    assert!(
        run.stderr.contains("no shader has specialization constant 4294967295;"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_number_whose_size_is_no_power_of_two_meets_no_layout_rule() {
    for member in ["%odd", "%odds"] {
        let module = crate::support::assembly::declaring(&format!(
            "%odd = TypeInt 88 0; %odds = TypeVector %odd 2; %S = TypeStruct {member} @0:Offset 0
            %A = TypeRuntimeArray %S @ArrayStride 32; %B = TypeStruct %A @Block @0:Offset 0
            %v = Global StorageBuffer %B @Slot 0 0"
        ));
        let reflection = module.reflect();
        let block = reflection.bindings().next().unwrap().block().unwrap();
        assert_eq!(block.rules().next(), None, "{member}");
    }
}
