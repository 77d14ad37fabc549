//! `spirv-view needs`.

mod profile;
mod tables;

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::Serialize;
use spirv_view::needs::{self, NoteKind, VulkanVersion};

use super::reflecting::Reflecting;
use crate::failure::{Failure, Result, tell};
use profile::{Passed, Profile};

/// Further warnings about a profile are only counted.
const SHOWN_WARNINGS: usize = 20;

/// Show the Vulkan version, extensions, features, properties and limits that a shader needs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spirv-view needs shader.spv
  spirv-view needs --json --vulkan 1.3 --spec 0=256 shader.spv
  spirv-view needs --profile VP_KHR_roadmap.json:VP_KHR_roadmap_2022 shaders/")]
pub struct Needs {
    /// The version of Vulkan that the program uses. What it meets by itself is left out
    #[arg(long, value_name = "X.Y", value_parser = parse_vulkan)]
    vulkan: Option<VulkanVersion>,
    /// Fail, with all that is lacking, unless the device in this Vulkan Profiles file can run it
    #[arg(long, value_name = "FILE[:NAME]")]
    profile: Option<PathBuf>,
    #[command(flatten)]
    files: Reflecting,
}

/// The JSON for a shader that a profile can run.
#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    needs: &'a needs::Needs,
    profile: &'a str,
    setups: &'a [Passed<'a>],
}

/// Reads `1.3`, or `1.3.204` without its patch.
fn parse_version(text: &str) -> Option<VulkanVersion> {
    let numbers: Option<Vec<u32>> = text.trim().split('.').map(|part| part.parse().ok()).collect();
    match numbers?[..] {
        [1, minor] | [1, minor, _] => Some(VulkanVersion::new(1, minor)),
        _ => None,
    }
}

fn parse_vulkan(text: &str) -> std::result::Result<VulkanVersion, String> {
    // As in `v1.3`, and in compilers' `vulkan1.3`.
    let text = text.trim().to_ascii_lowercase();
    let number = text.strip_prefix("vulkan").or(text.strip_prefix('v')).unwrap_or(&text);
    let version = parse_version(number).ok_or("expected a version of Vulkan, such as 1.3")?;
    // Such as SPIR-V's 1.6, given by mistake.
    match parse_version(needs::registry_version()).filter(|newest| version > *newest) {
        Some(newest) => Err(format!("the newest version of Vulkan that is known is {newest}")),
        None => Ok(version),
    }
}

impl Needs {
    pub fn run(self) -> Result {
        let profile = self.profile.as_deref().map(Profile::read).transpose()?;
        profile.iter().try_for_each(|profile| self.warn_of(&profile.warnings))?;
        self.files.run(|reflection, report| {
            let mut needs = needs::Needs::of_module(reflection)?;
            if let Some(version) = self.vulkan {
                needs = needs.for_vulkan(version);
            }
            let passed =
                profile.as_ref().map_or(Ok(Vec::new()), |profile| profile.check(&needs))?;
            report.warn_or_fail(self.files.strict, warnings(&needs, &passed))?;
            match (self.files.batch.json, profile.as_ref().map(Profile::name)) {
                (true, None) => report.json(&needs),
                (true, Some(profile)) => {
                    report.json(&Checked { needs: &needs, profile, setups: &passed })
                }
                (false, profile) => Ok(tables::write(&needs, profile, &passed, report.text())?),
            }
        })
    }

    /// Those about the profile come once, and not with each module.
    fn warn_of(&self, warnings: &[String]) -> Result {
        if let Some(first) = warnings.first().filter(|_| self.files.strict) {
            return Err(Failure::input(first));
        }
        warnings
            .iter()
            .take(SHOWN_WARNINGS)
            .for_each(|warning| tell(format_args!("warning: {warning}")));
        if let hidden @ 1.. = warnings.len().saturating_sub(SHOWN_WARNINGS) {
            tell(format_args!("warning: {hidden} more about the profile are not shown"));
        }
        Ok(())
    }
}

/// What no device allows, and what the profile could not decide.
fn warnings(needs: &needs::Needs, passed: &[Passed<'_>]) -> Vec<String> {
    let unlisted =
        needs.not_in_registry().map(|name| format!("{name:.64} is not in Vulkan's registry"));
    let impossible = needs.requirements().iter().filter(|need| need.any_of().is_empty());
    let impossible = impossible.map(|need| format!("no device allows {}", need.cause()));
    let notes = BTreeSet::from_iter(passed.iter().flat_map(|passed| passed.setup.notes()));
    let unjudged = notes.into_iter().filter(|note| note.kind() == NoteKind::Unjudged);
    let unjudged = unjudged.map(|note| format!("the profile cannot tell whether there is {note}"));
    unlisted.chain(impossible).chain(unjudged).collect()
}
