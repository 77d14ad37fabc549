//! Each result serializes alone as its part of the whole JSON.

use serde::Serialize;
use serde_json::{Value, to_value};
use spirv_view::reflect::{Block, EntryUsage, InterfaceVariable, Reflection};
use spirv_view_fuzz::Choices;

use crate::json;

pub fn check(reflection: &Reflection<'_>) {
    let whole = to_value(reflection).unwrap();
    for (binding, part) in each(reflection.bindings(), &whole["bindings"]) {
        same(binding.ty(), &part["data_type"]);
        same(binding.descriptor_type(), &part["descriptor_type"]);
        same(binding.resource_class(), &part["resource_class"]);
        same(binding.declared_access(), &part["declared_access"]);
        same(binding.image(), &part["image"]);
        same(binding.tensor(), &part["tensor"]);
        check_block(binding.block(), &part["block"]);
    }
    for (push, part) in each(reflection.push_constants(), &whole["push_constants"]) {
        check_block(Some(push.block()), &part["block"]);
    }
    for (variable, part) in each(reflection.other_variables(), &whole["other_variables"]) {
        check_block(variable.block(), &part["block"]);
    }
    each(reflection.spec_constants(), &whole["spec_constants"]);
    each(reflection.spec_data(), &whole["spec_data"]);
    each(reflection.graphs(), &whole["graphs"]);
    each(reflection.graph_constants(), &whole["graph_constants"]);
    each(reflection.sources().unwrap(), &whole["sources"]);
    each(reflection.entry_points(), &whole["entry_points"]);
    for (entry, part) in each(reflection.usage().unwrap().entry_points(), &whole["entry_points"]) {
        check_entry(entry, part);
    }
}

/// Where the whole is too large, a part is still refused or written within the limit.
pub fn check_one_alone(reflection: &Reflection<'_>, choices: &mut Choices) {
    let at = choices.below(3);
    match choices.below(5) {
        0 => json(&reflection.bindings().nth(at)),
        1 => json(&reflection.bindings().nth(at).and_then(|binding| binding.block())),
        2 => json(&reflection.push_constants().nth(at)),
        3 => json(&reflection.other_variables().nth(at)),
        _ => json(&reflection.entry_points().nth(at)),
    };
}

fn check_block(block: Option<Block<'_>>, part: &Value) {
    same(block, part);
    if let Some(block) = block {
        each(block.members(), &part["members"]);
        each(block.rules(), &part["rules"]);
    }
}

fn check_entry(usage: EntryUsage<'_>, part: &Value) {
    let entry = usage.entry_point();
    let mut used: Vec<_> = usage.bindings().collect();
    used.sort_by_key(|used| used.variable().id());
    each(used, &part["binding_access"]);
    each(usage.push_constants(), &part["push_constant_access"]);
    each(usage.sampler_pairs(), &part["sampler_pairs"]);
    each(usage.heap_uses(), &part["heap_uses"]);
    each(entry.modes(), &part["execution_modes"]);
    for (output, part) in each(entry.outputs(), &part["outputs"]) {
        check_interface(output, part);
    }
    // Alone, these do not say what the code does.
    for (at, input) in entry.inputs().enumerate() {
        check_interface(input, &part["inputs"][at]);
    }
    for (at, built_in) in entry.built_ins().enumerate() {
        let mut part = part["built_ins"][at].clone();
        part["access"] = Value::Null;
        same(built_in, &part);
    }
    same(entry.kernel(), &part["kernel"]);
    if let Some(kernel) = entry.kernel() {
        same(kernel.vec_type_hint(), &part["kernel"]["vec_type_hint"]);
        for (arg, part) in each(kernel.args(), &part["kernel"]["args"]) {
            same(arg.address(), &part["address"]);
            check_block(arg.block(), &part["block"]);
        }
    }
}

fn check_interface(variable: InterfaceVariable<'_>, part: &Value) {
    same(variable.format(), &part["format"]);
    same(variable.interpolation(), &part["interpolation"]);
    same(variable.sampling(), &part["sampling"]);
    same(variable.xfb(), &part["xfb"]);
}

#[track_caller]
fn same(result: impl Serialize, part: &Value) {
    assert_eq!(&to_value(result).unwrap(), part);
}

/// Compares a list, and gives each result with its part.
#[track_caller]
fn each<T: Serialize>(results: impl IntoIterator<Item = T>, list: &Value) -> Vec<(T, &Value)> {
    let results: Vec<T> = results.into_iter().collect();
    same(&results, list);
    results.into_iter().zip(list.as_array().unwrap()).collect()
}
