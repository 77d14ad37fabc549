//! The client APIs whose rules a module may have to follow.

use core::fmt;
use core::str::FromStr;

use crate::Version;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Api {
    Universal,
    Vulkan,
    OpenCl,
    OpenClEmbedded,
    OpenGl,
}

/// Each row has the name, the API with its version, and the minor version of the newest SPIR-V.
macro_rules! environments {
    ($($variant:ident $name:literal $api:ident $version:tt $spirv:literal $doc:literal)*) => {
        /// Where a module is to run. It parses and prints as `spirv-val` names it, such as `vulkan1.3`.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[non_exhaustive]
        pub enum Environment {
            $(#[doc = $doc] $variant,)*
        }

        impl Environment {
            /// Every environment.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            const fn row(self) -> (&'static str, Api, (u8, u8), u8) {
                match self {
                    $(Self::$variant => ($name, Api::$api, $version, $spirv),)*
                }
            }
        }
    };
}

environments! {
    Spirv1_0 "spv1.0" Universal (1, 0) 0 "SPIR-V 1.0, with no client API."
    Spirv1_1 "spv1.1" Universal (1, 1) 1 "SPIR-V 1.1, with no client API."
    Spirv1_2 "spv1.2" Universal (1, 2) 2 "SPIR-V 1.2, with no client API."
    Spirv1_3 "spv1.3" Universal (1, 3) 3 "SPIR-V 1.3, with no client API."
    Spirv1_4 "spv1.4" Universal (1, 4) 4 "SPIR-V 1.4, with no client API."
    Spirv1_5 "spv1.5" Universal (1, 5) 5 "SPIR-V 1.5, with no client API."
    Spirv1_6 "spv1.6" Universal (1, 6) 6 "SPIR-V 1.6, with no client API."
    Vulkan1_0 "vulkan1.0" Vulkan (1, 0) 0 "Vulkan 1.0."
    Vulkan1_1 "vulkan1.1" Vulkan (1, 1) 3 "Vulkan 1.1."
    Vulkan1_1Spirv1_4 "vulkan1.1spv1.4" Vulkan (1, 1) 4 "Vulkan 1.1 with `VK_KHR_spirv_1_4`."
    Vulkan1_2 "vulkan1.2" Vulkan (1, 2) 5 "Vulkan 1.2."
    Vulkan1_3 "vulkan1.3" Vulkan (1, 3) 6 "Vulkan 1.3."
    Vulkan1_4 "vulkan1.4" Vulkan (1, 4) 6 "Vulkan 1.4."
    OpenCl1_2 "opencl1.2" OpenCl (1, 2) 0 "OpenCL 1.2."
    OpenCl1_2Embedded "opencl1.2embedded" OpenClEmbedded (1, 2) 0 "The embedded profile of OpenCL 1.2."
    OpenCl2_0 "opencl2.0" OpenCl (2, 0) 0 "OpenCL 2.0."
    OpenCl2_0Embedded "opencl2.0embedded" OpenClEmbedded (2, 0) 0 "The embedded profile of OpenCL 2.0."
    OpenCl2_1 "opencl2.1" OpenCl (2, 1) 0 "OpenCL 2.1."
    OpenCl2_1Embedded "opencl2.1embedded" OpenClEmbedded (2, 1) 0 "The embedded profile of OpenCL 2.1."
    OpenCl2_2 "opencl2.2" OpenCl (2, 2) 2 "OpenCL 2.2."
    OpenCl2_2Embedded "opencl2.2embedded" OpenClEmbedded (2, 2) 2 "The embedded profile of OpenCL 2.2."
    OpenGl4_0 "opengl4.0" OpenGl (4, 0) 0 "OpenGL 4.0."
    OpenGl4_1 "opengl4.1" OpenGl (4, 1) 0 "OpenGL 4.1."
    OpenGl4_2 "opengl4.2" OpenGl (4, 2) 0 "OpenGL 4.2."
    OpenGl4_3 "opengl4.3" OpenGl (4, 3) 0 "OpenGL 4.3."
    OpenGl4_5 "opengl4.5" OpenGl (4, 5) 0 "OpenGL 4.5."
}

impl Environment {
    /// Its name, such as `vulkan1.3`.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The newest version of SPIR-V that it takes.
    pub const fn spirv_version(self) -> Version {
        Version::new(1, self.row().3)
    }

    pub(super) const fn api(self) -> Api {
        self.row().1
    }

    pub(super) const fn api_version(self) -> (u8, u8) {
        self.row().2
    }
}

/// The newest SPIR-V, with no client API.
impl Default for Environment {
    fn default() -> Self {
        Self::Spirv1_6
    }
}

impl fmt::Display for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Letter case and surrounding spaces do not matter.
impl FromStr for Environment {
    type Err = UnknownEnvironment;

    fn from_str(name: &str) -> Result<Self, UnknownEnvironment> {
        let is_named = |known: &Self| known.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().copied().find(is_named).ok_or(UnknownEnvironment)
    }
}

/// The error for a name that no [`Environment`] has.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error(
    "no environment has this name; they are named like spv1.6, vulkan1.3, opencl2.2 or opengl4.5"
)]
#[non_exhaustive]
pub struct UnknownEnvironment;
