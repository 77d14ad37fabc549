//! What each edit implies for a module's reflection.

use std::error::Error;

use serde_json::{Map, Value as Json, json};
use spirv_view::Module;
use spirv_view::reflect::{Reflection, Slot, Specialization};

type Object = Map<String, Json>;

/// The reflection as JSON.
pub fn reflection(module: Module<'_>, values: &Specialization) -> Result<Json, Box<dyn Error>> {
    Ok(serde_json::to_value(Reflection::specialized(module, values)?)?)
}

fn list<'j>(json: &'j mut Json, key: &str) -> &'j mut Vec<Json> {
    json[key].as_array_mut().unwrap()
}

fn each_object(json: &mut Json, visit: fn(&mut Object)) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|item| each_object(item, visit)),
        Json::Object(object) => {
            visit(object);
            object.values_mut().for_each(|value| each_object(value, visit));
        }
        _ => {}
    }
}

pub fn by_rebinding(json: &mut Json, maps: &[(Slot, Slot)]) {
    let bindings = list(json, "bindings");
    for binding in bindings.iter_mut() {
        let is_at = |slot: Slot| binding["set"] == slot.set && binding["binding"] == slot.binding;
        if let Some((_, to)) = maps.iter().find(|(from, _)| is_at(*from)) {
            (binding["set"], binding["binding"]) = (to.set.into(), to.binding.into());
        }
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
        each_object(json, forget_names);
    }
}

fn forget_names(object: &mut Object) {
    // An entry point's name and a kernel argument's type are not from `OpName`.
    for (key, unless) in [("name", "stage"), ("type_name", "address")] {
        if object.contains_key(key) && !object.contains_key(unless) {
            object[key] = Json::Null;
        }
    }
}
