//! Pipeline layouts, vertex input, specialization data and stage matching.

#[cfg(feature = "ash-0-38")]
mod ash_0_38;
mod building;
mod cache_keys;
#[cfg(feature = "ash-0-38")]
mod conversions;
mod fit;
mod layout;
mod matching;
mod options;
#[cfg(feature = "reload")]
mod reload;
mod specialization;
#[cfg(feature = "serde")]
mod stored;
mod vertex;

use spirv_view::enums::ExecutionModel;
use spirv_view::pipeline::{
    Declaration, LayoutBinding, LayoutOptions, PipelineError, PipelineLayout, SetLayout, Stages,
};
use spirv_view::reflect::{DescriptorType, EntryPoint, Reflection, Slot};

use crate::support::assembly::{Assembly, shader};

const FIRST: Slot = Slot::new(0, 0);

/// The name, type and stage of a variable that an error is about.
fn about(variable: &Declaration) -> (&str, &str, ExecutionModel) {
    (variable.name().unwrap(), variable.type_name(), variable.stage())
}

/// Runs `job` on the entry points of all these modules.
fn with_stages<T>(modules: &[Assembly], job: impl FnOnce(Vec<EntryPoint<'_>>) -> T) -> T {
    let reflections: Vec<_> = modules.iter().map(Assembly::reflect).collect();
    job(reflections.iter().flat_map(Reflection::entry_points).collect())
}

/// A shader that uses `%v`.
fn using(stage: &str, declarations: &str) -> Assembly {
    shader(stage, declarations, "%copy = CopyObject %v_ptr %v")
}

/// A shader that uses the slot 0.0 for this storage class and type.
fn at_first(stage: &str, variable: &str) -> Assembly {
    let types = "%two = TypeArray %texture %2; %three = TypeArray %texture %3
        %open = TypeRuntimeArray %texture; %Cells = TypeArray %Cell %2
        %Wide = TypeStruct %vec4 %vec2 @Block @0:Offset 0 @1:Offset 16
        %scene = TypeAccelerationStructureKHR
        %attachment = TypeImage %f32 SubpassData 0 0 0 2 Unknown";
    using(stage, &format!("{types}; %v = Global {variable} @Slot 0 0"))
}

fn pushing(stage: &str, bits: u32, offset: u32) -> Assembly {
    let block = format!("%T = TypeInt {bits} 1; %P = TypeStruct %T @0:Offset {offset}");
    using(stage, &format!("{block}; %v = Global PushConstant %P"))
}

/// A binding at 0.0 that all stages see.
fn first(ty: DescriptorType, count: u32) -> LayoutBinding {
    LayoutBinding::new(FIRST, ty, count, Stages::ALL)
}

fn holding(binding: LayoutBinding) -> PipelineLayout {
    PipelineLayout::default().with_binding(binding).unwrap()
}

fn merged(modules: &[Assembly], options: LayoutOptions) -> Result<PipelineLayout, PipelineError> {
    with_stages(modules, |stages| PipelineLayout::with_options(stages, &options))
}

/// A line for each binding and range.
fn lines_of(layout: &PipelineLayout) -> Vec<String> {
    let bindings = layout.sets().iter().flat_map(SetLayout::bindings).map(|it| {
        format!("{} {} {:?} {}", it.slot(), it.descriptor_type(), it.count(), it.stages())
    });
    let ranges = layout.push_constant_ranges().iter();
    let ranges = ranges.map(|it| format!("{}+{} {}", it.offset(), it.size(), it.stages()));
    bindings.chain(ranges).collect()
}

fn lines(modules: &[Assembly], options: LayoutOptions) -> Vec<String> {
    lines_of(&merged(modules, options).unwrap())
}
