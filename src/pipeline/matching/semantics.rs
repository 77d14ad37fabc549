//! Finds HLSL stages that list their semantics in different orders.
//!
//! Direct3D pairs inputs with outputs by semantic, and Vulkan by location, which compilers hand out
//! in order. So such stages make a valid pipeline that swaps the values.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use crate::Result;
use crate::base::budget::Budget;
use crate::pipeline::PipelineError;
use crate::pipeline::interface::Part;

/// Semantics that merely differ are no fault, since explicit locations often pair them.
pub(super) fn check(
    outputs: &[Part<'_>],
    inputs: &[Part<'_>],
    budget: &mut Budget,
    offset: usize,
) -> Result<(), PipelineError> {
    let mut key = |part: &Part<'_>| -> Result<Option<Vec<u8>>> {
        let Some(semantic) = part.variable.semantic() else { return Ok(None) };
        // Any number of members can share a long one.
        budget.spend(size_of_val(semantic.words()), offset)?;
        Ok(Some(normalized(semantic.bytes().collect())))
    };
    let mut written = BTreeMap::<Vec<u8>, Vec<_>>::new();
    for output in outputs {
        key(output)?
            .into_iter()
            .for_each(|key| written.entry(key).or_default().push(output.start()));
    }
    for input in inputs {
        // The outputs are in order, so each list is.
        let Some(starts) = key(input)?.and_then(|key| written.get(&key)) else { continue };
        if let (Err(_), Some(&(_, written_at, _))) =
            (starts.binary_search(&input.start()), starts.first())
        {
            let text = |part: &Part<'_>| part.variable.semantic().map(String::from);
            return Err(PipelineError::SemanticMismatch {
                location: input.location,
                input: input.declaration(),
                semantic: text(input).unwrap_or_default(),
                written_at,
                found: outputs.iter().find(|output| output.start() == input.start()).and_then(text),
            });
        }
    }
    Ok(())
}

/// Letter case does not matter, and `COLOR` means `COLOR0`.
fn normalized(mut semantic: Vec<u8>) -> Vec<u8> {
    semantic.make_ascii_uppercase();
    if !semantic.last().is_some_and(u8::is_ascii_digit) {
        semantic.push(b'0');
    }
    semantic
}
