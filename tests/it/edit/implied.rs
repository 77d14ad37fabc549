//! What each edit implies for a module's reflection.

use std::error::Error;

use serde_json::{Map, Value as Json, json};
use spirv_view::reflect::{Reflection, Slot, Specialization};
use spirv_view::{Id, Module};

type Object = Map<String, Json>;

/// The reflection as JSON.
pub fn reflection(module: Module<'_>, values: &Specialization) -> Result<Json, Box<dyn Error>> {
    Ok(serde_json::to_value(Reflection::specialized(module, values)?)?)
}

fn list<'j>(json: &'j mut Json, key: &str) -> &'j mut Vec<Json> {
    json[key].as_array_mut().unwrap()
}

fn each_object(json: &mut Json, visit: &dyn Fn(&mut Object)) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|item| each_object(item, visit)),
        Json::Object(object) => {
            visit(object);
            object.values_mut().for_each(|value| each_object(value, visit));
        }
        _ => {}
    }
}

/// `moved` gives each variable's new slot.
pub fn by_rebinding(json: &mut Json, moved: impl Fn(Id, Slot) -> Slot) {
    let bindings = list(json, "bindings");
    for binding in bindings.iter_mut() {
        let [id, set, number] =
            ["id", "set", "binding"].map(|key| binding[key].as_u64().unwrap() as u32);
        let to = moved(Id(id), Slot::new(set, number));
        (binding["set"], binding["binding"]) = (to.set.into(), to.binding.into());
    }
    bindings.sort_by_key(|binding| ["set", "binding", "id"].map(|key| binding[key].as_u64()));
}

/// `json` is the reflection under the new values, which become the defaults.
pub fn by_specializing(json: &mut Json) {
    for constant in list(json, "spec_constants") {
        constant["default"] = constant["value"].clone();
    }
}

pub fn by_stripping(json: &mut Json, keep_names: bool) {
    json["sources"] = json!([]);
    let for_debugging = ["SPV_KHR_non_semantic_info", "SPV_KHR_relaxed_extended_instruction"];
    list(json, "extensions").retain(|name| !for_debugging.contains(&name.as_str().unwrap()));
    if !keep_names {
        each_object(json, &forget_names);
    }
}

fn forget_names(object: &mut Object) {
    // The name of an entry point or a graph, and a kernel argument's type, are not from `OpName`.
    for (key, unless) in [("name", "used_bindings"), ("type_name", "address")] {
        if object.contains_key(key) && !object.contains_key(unless) {
            object[key] = Json::Null;
        }
    }
}

pub fn by_stripping_reflection(json: &mut Json) {
    list(json, "extensions").retain(|name| !name.as_str().unwrap().starts_with("SPV_GOOGLE_"));
    each_object(json, &|object| {
        for key in ["semantic", "user_type", "counter_buffer"] {
            object.get_mut(key).map(Json::take);
        }
    });
}

/// `json` is the reflection under the values that are frozen.
pub fn by_freezing(json: &mut Json, is_frozen: impl Fn(u32) -> bool) {
    let stays = |spec_id: &Json| !is_frozen(spec_id.as_u64().unwrap() as u32);
    for key in ["spec_constants", "spec_data"] {
        list(json, key).retain(|constant| stays(&constant["spec_id"]));
    }
    by_specializing(json);
    each_object(json, &|object| {
        let sizes = object.get_mut("workgroup_size_spec_ids").and_then(Json::as_array_mut);
        sizes.into_iter().flatten().for_each(|ids| ids.as_array_mut().unwrap().retain(stays));
        for key in ["spec_ids", "used_spec_ids"] {
            object
                .get_mut(key)
                .into_iter()
                .for_each(|ids| ids.as_array_mut().unwrap().retain(stays));
        }
    });
}

pub fn by_shifting_locations(json: &mut Json, by: u64) {
    for entry in list(json, "entry_points") {
        for side in ["inputs", "outputs"] {
            each_object(&mut entry[side], &|object| {
                if let Some(location) = object.get("location").and_then(Json::as_u64) {
                    object["location"] = (location + by).into();
                }
            });
        }
    }
}

pub fn without_outputs_apart_from_location_1(json: &mut Json) {
    for entry in list(json, "entry_points") {
        list(entry, "outputs").retain(|output| {
            output["location"] == 1 && output["index"] == 0 && output["patch"] == false
        });
    }
}

pub fn by_extracting(json: &mut Json, position: usize, name: &str) {
    json["entry_points"] = json!([json["entry_points"][position]]);
    json["entry_points"][0]["name"] = name.into();
    json["graphs"] = json!([]);
}

/// Other tests say which of these an extracted module keeps.
pub fn without_what_no_entry_point_uses(json: &mut Json) {
    let entry = json["entry_points"][0].clone();
    for (declared, used) in [
        ("bindings", "used_bindings"),
        ("push_constants", "used_push_constants"),
        ("other_variables", "used_variables"),
    ] {
        list(json, declared).retain(|it| entry[used].as_array().unwrap().contains(&it["id"]));
    }
    let compared =
        ["version", "entry_points", "graphs", "bindings", "push_constants", "other_variables"];
    json.as_object_mut().unwrap().retain(|key, _| compared.contains(&key.as_str()));
}
