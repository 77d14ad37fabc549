//! `--entry NAME[:STAGE]`, which chooses among a module's entry points.

use std::collections::BTreeSet;
use std::convert::Infallible;

use spirv_view::Str;
use spirv_view::enums::ExecutionModel;
use spirv_view::reflect::{EntryPoint, Items, Reflection};

use crate::failure::{Failure, Result};
use crate::text::short_list;

/// What compilers call the stages, besides the grammar's names.
const STAGE_NAMES: [(&[&str], &[ExecutionModel]); 15] = [
    (&["vertex", "vert", "vs"], &[ExecutionModel::Vertex]),
    (&["tesc", "hull", "hs"], &[ExecutionModel::TessellationControl]),
    (&["tese", "domain", "ds"], &[ExecutionModel::TessellationEvaluation]),
    (&["geometry", "geom", "gs"], &[ExecutionModel::Geometry]),
    (&["fragment", "frag", "pixel", "ps"], &[ExecutionModel::Fragment]),
    (&["compute", "comp", "cs"], &[ExecutionModel::GLCompute]),
    (&["kernel"], &[ExecutionModel::Kernel]),
    (&["task", "amplification"], &[ExecutionModel::TaskEXT, ExecutionModel::TaskNV]),
    (&["mesh"], &[ExecutionModel::MeshEXT, ExecutionModel::MeshNV]),
    (&["raygeneration", "raygen", "rgen"], &[ExecutionModel::RayGenerationKHR]),
    (&["intersection", "rint"], &[ExecutionModel::IntersectionKHR]),
    (&["anyhit", "rahit"], &[ExecutionModel::AnyHitKHR]),
    (&["closesthit", "rchit"], &[ExecutionModel::ClosestHitKHR]),
    (&["miss", "rmiss"], &[ExecutionModel::MissKHR]),
    (&["callable", "rcall"], &[ExecutionModel::CallableKHR]),
];

#[derive(clap::Args)]
pub struct EntryArguments {
    /// Take only this entry point. The stage, such as Fragment or frag, tells apart those of one name
    #[arg(long = "entry", value_name = "NAME[:STAGE]", value_parser = parse)]
    wanted: Vec<Wanted>,
}

/// A name may have colons of its own, so the text is kept whole.
#[derive(Clone)]
struct Wanted(String);

fn parse(text: &str) -> std::result::Result<Wanted, Infallible> {
    Ok(Wanted(text.to_owned()))
}

impl Wanted {
    /// A data graph has no stage.
    fn matches(&self, name: Str<'_>, stage: Option<ExecutionModel>) -> bool {
        let with_stage = self.0.rsplit_once(':').zip(stage);
        name == self.0.trim()
            || with_stage.is_some_and(|((own, typed), stage)| {
                name == own.trim() && is_name_of(typed.trim(), stage)
            })
    }
}

fn is_name_of(typed: &str, stage: ExecutionModel) -> bool {
    let aliases = STAGE_NAMES.iter().filter(|(_, stages)| stages.contains(&stage));
    let mut names = aliases.flat_map(|(names, _)| names.iter().copied()).chain(stage.name());
    names.any(|name| name.eq_ignore_ascii_case(typed))
}

/// The one entry point that is left, or the advice to choose one with `flag`.
pub fn only_entry_point<'r>(
    mut entries: Items<'r, EntryPoint<'r>>,
    flag: &str,
) -> Result<EntryPoint<'r>> {
    if entries.len() > 1 {
        let all = short_list(entries.map(|entry| label(entry.name(), Some(entry.stage()))));
        return Err(Failure::Input(format!("choose one entry point with {flag}; there are {all}")));
    }
    entries.next().ok_or_else(|| Failure::input("there is no entry point of a shader or a kernel"))
}

/// An entry point as it could be asked for.
fn label(name: Str<'_>, stage: Option<ExecutionModel>) -> String {
    let stage_suffix = stage.map(|stage| format!(":{stage}")).unwrap_or_default();
    format!("{name:.64}{stage_suffix}")
}

impl EntryArguments {
    pub fn new(wanted: Option<&str>) -> Self {
        Self { wanted: wanted.map(|text| Wanted(text.to_owned())).into_iter().collect() }
    }

    /// Keeps the chosen entry points of a module that must have them all.
    pub fn require_in(&self, reflection: &mut Reflection<'_>) -> Result {
        let mut choice = self.choice();
        choice.apply(reflection);
        choice.finish()
    }

    /// Starts a choice that may span several modules.
    pub fn choice(&self) -> EntryChoice<'_> {
        let is_found = vec![false; self.wanted.len()];
        EntryChoice { wanted: &self.wanted, is_found, available: BTreeSet::new() }
    }

    /// Keeps the chosen entry points of a module that must have some. Returns a warning for each
    /// other that it lacks.
    pub fn choose_in(&self, reflection: &mut Reflection<'_>) -> Result<Vec<String>> {
        let mut choice = self.choice();
        choice.apply(reflection);
        if !choice.is_found.contains(&true) {
            choice.finish()?;
        }
        Ok(choice.complaints().collect())
    }
}

pub struct EntryChoice<'a> {
    wanted: &'a [Wanted],
    is_found: Vec<bool>,
    /// The entry points that were passed, as they could be asked for.
    available: BTreeSet<String>,
}

impl EntryChoice<'_> {
    /// Keeps the chosen entry points and graphs. Without `--entry`, that is all of them.
    pub fn apply(&mut self, reflection: &mut Reflection<'_>) {
        if !self.wanted.is_empty() {
            reflection.retain_entry_points(|entry| self.keeps(entry.name(), Some(entry.stage())));
            reflection.retain_graphs(|graph| self.keeps(graph.name(), None));
        }
    }

    fn keeps(&mut self, name: Str<'_>, stage: Option<ExecutionModel>) -> bool {
        self.available.insert(label(name, stage));
        let mut is_kept = false;
        for (wanted, is_found) in self.wanted.iter().zip(&mut self.is_found) {
            if wanted.matches(name, stage) {
                (*is_found, is_kept) = (true, true);
            }
        }
        is_kept
    }

    /// Fails if no module had one of those that were asked for.
    pub fn finish(&self) -> Result {
        self.complaints().next().map_or(Ok(()), |complaint| Err(Failure::Input(complaint)))
    }

    fn complaints(&self) -> impl Iterator<Item = String> {
        let missing = self.wanted.iter().zip(&self.is_found).filter(|(_, is_found)| !**is_found);
        missing.map(|(Wanted(text), _)| {
            format!("there is no entry point `{text}`; there are {}", short_list(&self.available))
        })
    }
}
