//! In Vulkan the fragment stage alone says how a value is interpolated. In WebGPU the vertex stage must
//! say the same, and both must call an integer flat (WebGPU, "validating inter-stage interfaces").

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::super::steps::Steps;
use super::super::{StageError, each};
use super::Result;
use crate::enums::{Capability, Decoration, ExecutionModel};
use crate::reflect::{InterfaceVariable, Interpolation, Reflection, Sampling};
use crate::rewrite::builder::Builder;
use crate::{Id, Opcode};

const KINDS: [Decoration; 4] =
    [Decoration::Flat, Decoration::NoPerspective, Decoration::Centroid, Decoration::Sample];

/// Which of the [`KINDS`] a variable is to have.
type Wanted = [bool; 4];

fn wanted_by(variable: InterfaceVariable<'_>) -> Wanted {
    let is_integer = variable.format().is_some_and(|format| !format.number_type().is_float());
    if is_integer || variable.interpolation() == Interpolation::Flat {
        return [true, false, false, false];
    }
    let (is_linear, sampling) =
        (variable.interpolation() == Interpolation::NoPerspective, variable.sampling());
    [false, is_linear, sampling == Sampling::Centroid, sampling == Sampling::Sample]
}

/// Each input and output of the `modules` is a scalar or a vector.
pub(in crate::edit::convert) fn agree_on_interpolation(
    modules: &[Vec<u32>],
) -> Result<Vec<Vec<u32>>, StageError> {
    let stages = each(modules, |words| Ok(Reflection::from_words(words)?))?;
    let entries = stages.iter().flat_map(Reflection::entry_points);
    let fragments =
        Vec::from_iter(entries.filter(|entry| entry.stage() == ExecutionModel::Fragment));
    // With several, it is not known which follows a vertex stage.
    let inputs = fragments.iter().filter(|_| fragments.len() == 1).flat_map(|entry| entry.inputs());
    let by_location: BTreeMap<_, _> =
        inputs.map(|input| (input.location(), wanted_by(input))).collect();
    each(&stages, |stage| {
        let mut wanted = BTreeMap::new();
        for entry in stage.entry_points() {
            if entry.stage() == ExecutionModel::Fragment {
                wanted.extend(entry.inputs().map(|input| (input.id(), wanted_by(input))));
            }
            for output in entry.outputs().filter(|_| entry.stage() == ExecutionModel::Vertex) {
                let own = wanted_by(output);
                let is_float =
                    output.format().is_some_and(|format| format.number_type().is_float());
                let taken = by_location.get(&output.location()).filter(|_| is_float);
                wanted.insert(output.id(), *taken.unwrap_or(&own));
            }
        }
        let mut steps = Steps::new(stage.module());
        steps.build(|builder| decorate(builder, &wanted)).map(|()| steps.finish())
    })
}

fn decorate(builder: &mut Builder<'_>, wanted: &BTreeMap<Id, Wanted>) -> Result {
    let each_of = |(id, wanted): (&Id, &Wanted)| {
        KINDS.into_iter().zip(*wanted).filter(|it| it.1).map(|it| (*id, it.0)).collect::<Vec<_>>()
    };
    let decorations: BTreeSet<(Id, Decoration)> = wanted.iter().flat_map(each_of).collect();
    for raw in
        builder.index().module().instructions().filter(|raw| raw.opcode() == Opcode::Decorate)
    {
        let (id, kind) = (raw.id(1), raw.one(2));
        if KINDS.contains(&kind) && wanted.contains_key(&id) && !decorations.contains(&(id, kind)) {
            builder.rewriter.remove(raw);
        }
    }
    for (id, kind) in decorations {
        builder.decorate(id, kind, &[])?;
        if kind == Decoration::Sample {
            builder.require(Opcode::Capability, &[Capability::SampleRateShading.0])?;
        }
    }
    Ok(())
}
