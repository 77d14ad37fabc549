//! `spirv-view structs`.

use crate::failure::Result;

#[derive(clap::Args)]
pub struct Structs {}

impl Structs {
    pub fn run(self) -> Result {
        Ok(())
    }
}
