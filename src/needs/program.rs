//! The extensions and features that a program enables for its own sake.

use core::ffi::CStr;

use super::names::{self, Place};
use super::registry::{self, Key};
use super::{Needs, UnknownName};
use crate::generated::vulkan::{Member, Provider, Route};

const CAUSE: &str = "the program";

impl Needs {
    /// Adds a device extension that the program uses itself, such as `c"VK_KHR_swapchain"`.
    ///
    /// [`check`](Self::check) then asks for it, and enables it with those that it depends on.
    ///
    /// # Errors
    ///
    /// If Vulkan's registry has no such device extension.
    pub fn with_extension(mut self, name: &CStr) -> Result<Self, UnknownName> {
        let name = name.to_string_lossy();
        let known = registry::vulkan_extension(&name).filter(|known| known.1);
        let known = known.ok_or_else(|| UnknownName::new(Place::Extension, &name))?;
        self.require(&[Route(Provider::Extension(known.0), Member::Nothing)], CAUSE);
        Ok(self.completed())
    }

    /// Adds a feature that the program uses itself, through any struct that has it.
    ///
    /// [`check`](Self::check) then asks for it, and enables it in the struct that suits the version.
    ///
    /// # Errors
    ///
    /// If Vulkan's registry has no such feature.
    pub fn with_feature(mut self, structure: &str, name: &str) -> Result<Self, UnknownName> {
        let (key, _) = names::member(structure, name)?;
        if !self.require_for_program(key) {
            return Err(UnknownName::new(Place::Member("a struct of features"), name));
        }
        Ok(self.completed())
    }

    /// Returns whether it is a feature, and not a property.
    pub(super) fn require_for_program(&mut self, feature: Key) -> bool {
        let routes = feature.routes();
        if !routes.is_empty() {
            self.require(&routes, CAUSE);
        }
        !routes.is_empty()
    }
}
