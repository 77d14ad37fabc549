//! `spirv-view needs`.

use crate::failure::Result;

#[derive(clap::Args)]
pub struct Needs {}

impl Needs {
    pub fn run(self) -> Result {
        Ok(())
    }
}
