//! What is no binding: other variables, kernels' arguments, constant data and graphs.

use spirv_view::Annotations;
use spirv_view::enums::{Capability, StorageClass};
use spirv_view::reflect::{EntryPoint, KernelArg, OtherVariable, Reflection, Tensor};
use spirv_view_fuzz::{Choices, ok, show};

use crate::packing::{self, Rule};
use crate::types;

pub fn check(reflection: &Reflection<'_>, annotations: &Annotations<'_>, choices: &mut Choices) {
    let others = reflection.other_variables().map(OtherVariable::id);
    assert!(others.clone().is_sorted_by(|a, b| a < b));
    assert!(reflection.unbound_variables().all(|id| others.clone().any(|other| other == id)));
    let listed = reflection.bindings().map(|binding| binding.id());
    let mut listed = listed.chain(reflection.push_constants().map(|push| push.id()));
    assert!(listed.all(|id| others.clone().all(|other| other != id)));

    let is_kernel = reflection.capabilities().any(|it| it == Capability::Kernel);
    for variable in reflection.other_variables() {
        check_variable(variable, is_kernel, annotations);
        variable.block().into_iter().for_each(|block| types::check_paths(block, choices));
    }
    for entry in reflection.entry_points() {
        let mut declared = others.clone();
        assert!(entry.other_variables().all(|used| declared.any(|id| id == used.id())));
        check_workgroup(entry);
        for arg in entry.kernel().into_iter().flat_map(|kernel| kernel.args()) {
            check_argument(arg, annotations);
            arg.block().into_iter().for_each(|block| types::check_paths(block, choices));
        }
    }
    check_data(reflection);
}

fn check_variable(variable: OtherVariable<'_>, is_kernel: bool, index: &Annotations<'_>) {
    show((
        variable,
        variable.display_name(),
        variable.set(),
        variable.binding(),
        variable.offset(),
    ));
    let has_slot = variable.set().or(variable.binding()).is_some();
    assert!(has_slot || variable.storage_class() != StorageClass::Private);
    let Some(ty) = ok(variable.ty()).flatten() else {
        return assert!(variable.size().is_none() && variable.block().is_none());
    };
    let rule = match variable.storage_class() {
        _ if variable.block().is_some() => return,
        _ if is_kernel => Rule::OpenCl,
        StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT => Rule::Std430,
        _ => Rule::Scalar,
    };
    // An explicit layout need not be a struct's, and a payload array stands for its element.
    let is_packed = |size: &u64| {
        Some(*size) != ty.size() && variable.storage_class() != StorageClass::NodePayloadAMDX
    };
    if let Some(size) = variable.size().filter(is_packed) {
        assert_eq!(Some(size), packing::size(ty, rule, index), "{variable:?}");
    }
}

fn check_workgroup(entry: EntryPoint<'_>) {
    assert!(entry.used_spec_ids().is_sorted());
    let spec_ids = entry.workgroup_size_spec_ids();
    assert_eq!(spec_ids.is_some(), entry.workgroup_size().is_some());
    assert!(spec_ids.iter().flatten().all(|ids| ids.is_sorted_by(|a, b| a < b)));

    let Some(total) = entry.workgroup_memory_size() else { return };
    let shared = entry.other_variables().filter(|it| it.storage_class() == StorageClass::Workgroup);
    assert!(total == 0 || shared.clone().next().is_some());
    assert!(shared.clone().all(|variable| variable.size().unwrap() <= total));
    // Only blocks alias each other.
    let apart = shared.filter(|it| it.ty().unwrap().unwrap().base().size().is_none());
    assert!(apart.map(|it| u128::from(it.size().unwrap())).sum::<u128>() <= total.into());
}

fn check_argument(arg: KernelArg<'_>, annotations: &Annotations<'_>) {
    assert!(arg.is_by_value() || arg.value_type().is_none());
    assert!(arg.block().is_none() || arg.is_by_value());
    if let Some(ty) = arg.value_type() {
        assert_eq!(arg.size(), packing::size(ty, Rule::OpenCl, annotations), "{arg:?}");
    }
}

fn check_data(reflection: &Reflection<'_>) {
    assert!(reflection.spec_data().map(|data| (data.spec_id(), data.id())).is_sorted());
    for data in reflection.spec_data() {
        assert!(data.default_values().count() as u128 <= types::elements(data.ty()));
        assert!(data.default_values().all(|it| Some(it.ty()) == data.ty().number_type()));
        show(data);
    }
    assert!(reflection.graph_constants().map(|it| (it.constant_id(), it.id())).is_sorted());
    for graph in reflection.graphs() {
        let mut declared = reflection.bindings().map(|binding| binding.id());
        assert!(graph.bindings().all(|used| declared.any(|id| id == used.id())));
        show((graph, graph.inputs(), graph.outputs()));
    }
    let constants = reflection.graph_constants().filter_map(|constant| constant.ty().tensor());
    constants.chain(reflection.bindings().filter_map(|it| it.tensor())).for_each(check_tensor);
}

fn check_tensor(tensor: Tensor<'_>) {
    show(tensor);
    assert!(tensor.shape().is_none_or(|shape| shape.len() == shape.count()));
}
