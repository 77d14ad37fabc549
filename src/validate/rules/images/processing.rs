//! Qualcomm's image processing (`SPV_QCOM_image_processing`, and its successors 2 and 3).

use super::super::prelude::*;

/// The variable that the image or the sampler at a position is loaded from, with no access chain.
pub fn loaded_variable<'s>(at: &Site<'s>, position: usize) -> Option<Site<'s>> {
    let mut origin = at.origin(position);
    if origin.opcode() == Opcode::SampledImage {
        origin = origin.origin(3);
    }
    let is_direct = origin.opcode() == Opcode::Load
        && among!(origin.definition(3).opcode, Opcode: Variable UntypedVariableKHR);
    is_direct.then(|| origin.origin(3))
}

fn has(at: &Site<'_>, position: usize, decoration: Decoration) -> Check {
    let combined = at.origin(position);
    let variable = match decoration {
        Decoration::BlockMatchSamplerQCOM if combined.opcode() == Opcode::SampledImage => {
            loaded_variable(&combined, 4)
        }
        _ => loaded_variable(at, position),
    };
    if variable.is_some_and(|variable| variable.decorations(2).has(decoration)) {
        return Ok(());
    }
    Err(at.fail(
        Cited::Own,
        position,
        Expected::Enumerant("a load from a variable with", Decoration::KIND, decoration.0),
    ))
}

pub fn decorated(at: &Site<'_>) -> Check {
    if at.opcode() == Opcode::ImageSampleWeightedQCOM {
        return has(at, 5, Decoration::WeightTextureQCOM);
    }
    for position in [3, 5] {
        has(at, position, Decoration::BlockMatchTextureQCOM)?;
        if among!(at.opcode(), Opcode: ImageBlockMatchWindowSSDQCOM ImageBlockMatchWindowSADQCOM) {
            has(at, position, Decoration::BlockMatchSamplerQCOM)?;
        }
    }
    Ok(())
}

/// An image that is meant for processing serves nothing else.
#[inline]
pub fn undecorated(at: &Site<'_>, position: usize) -> Check {
    let is_special = |variable: Site<'_>| {
        variable
            .decorations(2)
            .has_any(decorations!(WeightTextureQCOM BlockMatchTextureQCOM BlockMatchSamplerQCOM))
    };
    let is_misused = loaded_variable(at, position).is_some_and(is_special);
    at.cite(
        !is_misused,
        position,
        Cited::Other("SPV_QCOM_image_processing"),
        "an image that is not decorated for processing",
    )
}

pub fn gather_mode(at: &Site<'_>) -> Check {
    at.is(6, I32)?;
    let Some(mode) = at.integer(6) else { return Ok(()) };
    at.expect(mode <= 3, 6, "a gather mode")?;
    at.needs(
        true,
        6,
        if mode == 0 {
            Capability::ImageGatherLinearQCOM
        } else {
            Capability::ImageGatherExtendedModesQCOM
        },
    )
}
