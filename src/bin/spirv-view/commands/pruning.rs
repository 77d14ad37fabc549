//! The flags with which a command also prunes.

use spirv_view::edit::PruneOptions;

#[derive(clap::Args)]
pub struct Pruning {
    /// Also remove dead code, and the resources, inputs, types and capabilities that are then unused
    #[arg(long)]
    prune: bool,
    /// Keep every resource and block of push constants, so that the layout stays the same
    #[arg(long, requires = "prune")]
    keep_bindings: bool,
}

impl Pruning {
    pub fn options(&self) -> Option<PruneOptions> {
        self.prune.then(|| PruneOptions::new().keep_bindings(self.keep_bindings))
    }
}
