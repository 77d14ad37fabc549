//! `spirv-view needs`.

mod profile;
mod tables;

use std::path::PathBuf;

use spirv_view::needs::{self, VulkanVersion};

use super::file_warnings;
use crate::batch::Batch;
use crate::entry_choice::EntryArguments;
use crate::failure::Result;
use crate::spec_values::SpecArguments;
use profile::Profile;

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
    spec: SpecArguments,
    #[command(flatten)]
    entries: EntryArguments,
    /// Fail on a warning, such as that Vulkan's registry lacks a capability
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    batch: Batch,
}

/// Reads `1.3`, or `1.3.204` without its patch.
fn parse_version(text: &str) -> Option<VulkanVersion> {
    let numbers: Option<Vec<u32>> = text.trim().split('.').map(|it| it.parse().ok()).collect();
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
        let spec = self.spec.collect()?;
        let profile = self.profile.as_deref().map(Profile::read).transpose()?;
        self.batch.run(|module, report| {
            let mut reflection = spec.reflect(module, |it| report.warn_or_fail(self.strict, it))?;
            report.warn_or_fail(self.strict, file_warnings(&reflection, &spec))?;
            report.warn_or_fail(self.strict, self.entries.choose_in(&mut reflection)?)?;
            let mut needs = needs::Needs::of_module(&reflection)?;
            if let Some(version) = self.vulkan {
                needs = needs.for_vulkan(version);
            }
            if let Some(profile) = &profile {
                profile.check(&needs)?;
            }
            let unlisted = |name| format!("{name:.64} is not in Vulkan's registry");
            report.warn_or_fail(self.strict, needs.not_in_registry().map(unlisted))?;
            if self.batch.json {
                report.json(&needs)
            } else {
                let passed = profile.as_ref().map(Profile::name);
                Ok(tables::write(&needs, passed, report.text())?)
            }
        })
    }
}
