// Written by spirv-view from SPIR-V. Do not edit.

/// The bindings of one shader.
#[rustfmt::skip]
#[allow(dead_code, unused_imports, nonstandard_style, clippy::all, clippy::pedantic, clippy::nursery)]
pub mod echo {
    /// The types of the tables' rows, which all shaders share.
    pub mod vulkan {
        /// A variable that takes its value from descriptors.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct Binding {
            /// The descriptor set.
            pub set: u32,
            /// The binding number.
            pub binding: u32,
            /// A `VkDescriptorType`.
            pub descriptor_type: i32,
            /// How many descriptors it takes. A runtime array has `None`.
            pub count: Option<u32>,
            /// The `VkShaderStageFlags` of the entry points that use it.
            pub stages: u32,
        }

        /// A shader stage or a kernel.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct EntryPoint {
            /// The name that a pipeline selects it by.
            pub name: &'static core::ffi::CStr,
            /// A `VkShaderStageFlagBits`, or 0 for a kernel or an unknown stage.
            pub stage: u32,
            /// The workgroup size, if it has one.
            pub workgroup_size: Option<[u32; 3]>,
            /// The push constants that it uses, if any.
            pub push_constants: Option<PushConstantRange>,
        }

        /// A `VkPushConstantRange`, without its stage.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct PushConstantRange {
            /// The offset in bytes.
            pub offset: u32,
            /// The size in bytes.
            pub size: u32,
        }

        /// An attribute that a vertex shader reads.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct VertexInput {
            /// The location.
            pub location: u32,
            /// The `VkFormat` with exactly the shader's components.
            pub format: i32,
        }

        /// A `VkSpecializationMapEntry`.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct SpecEntry {
            /// The constant's `SpecId`.
            pub constant_id: u32,
            /// Where its field starts in the struct of constants.
            pub offset: u32,
            /// The size of that field.
            pub size: usize,
        }

        /// `<T as Same>::Type` is `T`. Written so, a type with `repr(align)` may be in a packed struct.
        pub trait Same {
            /// The type itself.
            type Type;
        }

        impl<T> Same for T {
            type Type = T;
        }

        #[doc(hidden)]
        pub const fn c_str(bytes: &[u8]) -> &core::ffi::CStr {
            match core::ffi::CStr::from_bytes_with_nul(bytes) {
                Ok(text) => text,
                Err(_) => panic!("a name must end with its only null"),
            }
        }
    }

    /// The shader's `Light`.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
    pub struct Light {
        /// At 0: `vec3<f32>`.
        pub position: [f32; 3],
        /// At 12: `u32`.
        pub shadow_map: u32,
        /// At 16: `vec2<f32>`.
        pub cone: [f32; 2],
        /// Padding.
        pub _pad0: [u8; 8],
    }

    const _: () = {
        assert!(core::mem::size_of::<Light>() == 32);
        assert!(core::mem::offset_of!(Light, position) == 0);
        assert!(core::mem::size_of::<[f32; 3]>() == 12);
        assert!(core::mem::offset_of!(Light, shadow_map) == 12);
        assert!(core::mem::size_of::<u32>() == 4);
        assert!(core::mem::offset_of!(Light, cone) == 16);
        assert!(core::mem::size_of::<[f32; 2]>() == 8);
    };

    impl Light {
        /// Takes each member, and zeroes any padding.
        #[inline]
        pub const fn new(
            position: [f32; 3],
            shadow_map: u32,
            cone: [f32; 2],
        ) -> Self {
            Self {
                position,
                shadow_map,
                cone,
                _pad0: [0; 8],
            }
        }
    }

    impl core::default::Default for Light {
        #[inline]
        fn default() -> Self {
            Self {
                position: [0.0; 3],
                shadow_map: 0,
                cone: [0.0; 2],
                _pad0: [0; 8],
            }
        }
    }

    /// An element `f32`, padded to its stride.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
    pub struct Padded16_f32 {
        /// At 0.
        pub value: f32,
        /// Padding.
        pub _pad0: [u8; 12],
    }

    const _: () = {
        assert!(core::mem::size_of::<Padded16_f32>() == 16);
        assert!(core::mem::offset_of!(Padded16_f32, value) == 0);
        assert!(core::mem::size_of::<f32>() == 4);
    };

    impl Padded16_f32 {
        /// Takes each member, and zeroes any padding.
        #[inline]
        pub const fn new(
            value: f32,
        ) -> Self {
            Self {
                value,
                _pad0: [0; 12],
            }
        }
    }

    impl core::default::Default for Padded16_f32 {
        #[inline]
        fn default() -> Self {
            Self {
                value: 0.0,
                _pad0: [0; 12],
            }
        }
    }

    /// The shader's `Scene`.
    /// Binding 0.0, `scene`, in `echo`.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
    pub struct Scene {
        /// At 0: `f32`.
        pub exposure: f32,
        /// Padding.
        pub _pad0: [u8; 12],
        /// At 16: `vec3<f32>`.
        pub tint: [f32; 3],
        /// Padding.
        pub _pad1: [u8; 4],
        /// At 32: `f32[3]`.
        pub weights: [Padded16_f32; 3],
        /// At 80: `mat2x3<f32>`, as columns.
        pub by_columns: [[f32; 4]; 2],
        /// At 112: `mat2x3<f32>`, as rows.
        pub by_rows: [[f32; 4]; 3],
        /// At 160: `Light[2]`.
        pub lights: [Light; 2],
        /// Padding.
        pub _pad2: [[[u8; 32]; 32]; 4],
        /// Padding.
        pub _pad3: [[u8; 32]; 21],
        /// Padding.
        pub _pad4: [u8; 12],
        /// At 5004: `i32`.
        pub frame: i32,
    }

    const _: () = {
        assert!(core::mem::size_of::<Scene>() == 5008);
        assert!(core::mem::offset_of!(Scene, exposure) == 0);
        assert!(core::mem::size_of::<f32>() == 4);
        assert!(core::mem::offset_of!(Scene, tint) == 16);
        assert!(core::mem::size_of::<[f32; 3]>() == 12);
        assert!(core::mem::offset_of!(Scene, weights) == 32);
        assert!(core::mem::size_of::<[Padded16_f32; 3]>() == 48);
        assert!(core::mem::offset_of!(Scene, by_columns) == 80);
        assert!(core::mem::size_of::<[[f32; 4]; 2]>() == 32);
        assert!(core::mem::offset_of!(Scene, by_rows) == 112);
        assert!(core::mem::size_of::<[[f32; 4]; 3]>() == 48);
        assert!(core::mem::offset_of!(Scene, lights) == 160);
        assert!(core::mem::size_of::<[Light; 2]>() == 64);
        assert!(core::mem::offset_of!(Scene, frame) == 5004);
        assert!(core::mem::size_of::<i32>() == 4);
    };

    impl Scene {
        /// Takes each member, and zeroes any padding.
        #[inline]
        pub const fn new(
            exposure: f32,
            tint: [f32; 3],
            weights: [Padded16_f32; 3],
            by_columns: [[f32; 4]; 2],
            by_rows: [[f32; 4]; 3],
            lights: [Light; 2],
            frame: i32,
        ) -> Self {
            Self {
                exposure,
                _pad0: [0; 12],
                tint,
                _pad1: [0; 4],
                weights,
                by_columns,
                by_rows,
                lights,
                _pad2: [[[0; 32]; 32]; 4],
                _pad3: [[0; 32]; 21],
                _pad4: [0; 12],
                frame,
            }
        }
    }

    impl core::default::Default for Scene {
        #[inline]
        fn default() -> Self {
            Self {
                exposure: 0.0,
                _pad0: [0; 12],
                tint: [0.0; 3],
                _pad1: [0; 4],
                weights: [core::default::Default::default(); 3],
                by_columns: [[0.0; 4]; 2],
                by_rows: [[0.0; 4]; 3],
                lights: [core::default::Default::default(); 2],
                _pad2: [[[0; 32]; 32]; 4],
                _pad3: [[0; 32]; 21],
                _pad4: [0; 12],
                frame: 0,
            }
        }
    }

    /// The shader's `Echo`.
    /// Binding 0.1, `echo`, in `echo`.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
    pub struct Echo {
        /// At 0: `u32`.
        pub count: u32,
        /// At 4: `f32[]`, which goes on after the struct, 4 bytes apart.
        pub numbers: [f32; 0],
    }

    const _: () = {
        assert!(core::mem::size_of::<Echo>() == 4);
        assert!(core::mem::offset_of!(Echo, count) == 0);
        assert!(core::mem::size_of::<u32>() == 4);
        assert!(core::mem::offset_of!(Echo, numbers) == 4);
        assert!(core::mem::size_of::<[f32; 0]>() == 0);
    };

    impl Echo {
        /// Takes each member, and zeroes any padding.
        #[inline]
        pub const fn new(
            count: u32,
            numbers: [f32; 0],
        ) -> Self {
            Self {
                count,
                numbers,
            }
        }
    }

    impl core::default::Default for Echo {
        #[inline]
        fn default() -> Self {
            Self {
                count: 0,
                numbers: [0.0; 0],
            }
        }
    }

    /// The shader's `Draw`.
    /// Push constants, `draw`, in `echo`.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
    pub struct Draw {
        /// At 0: `vec2<f32>`.
        pub jitter: [f32; 2],
        /// At 8: `f32`.
        pub scale: f32,
    }

    const _: () = {
        assert!(core::mem::size_of::<Draw>() == 12);
        assert!(core::mem::offset_of!(Draw, jitter) == 0);
        assert!(core::mem::size_of::<[f32; 2]>() == 8);
        assert!(core::mem::offset_of!(Draw, scale) == 8);
        assert!(core::mem::size_of::<f32>() == 4);
    };

    impl Draw {
        /// Takes each member, and zeroes any padding.
        #[inline]
        pub const fn new(
            jitter: [f32; 2],
            scale: f32,
        ) -> Self {
            Self {
                jitter,
                scale,
            }
        }
    }

    impl core::default::Default for Draw {
        #[inline]
        fn default() -> Self {
            Self {
                jitter: [0.0; 2],
                scale: 0.0,
            }
        }
    }

    /// The data of a `VkSpecializationInfo`. A Boolean is 0 or 1.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
    pub struct SpecConstants {
        /// At 0. Specialization constant 3: `u32`, by default 64.
        pub CAPACITY: u32,
    }

    const _: () = {
        assert!(core::mem::size_of::<SpecConstants>() == 4);
        assert!(core::mem::offset_of!(SpecConstants, CAPACITY) == 0);
        assert!(core::mem::size_of::<u32>() == 4);
    };

    impl SpecConstants {
        /// Takes each member, and zeroes any padding.
        #[inline]
        pub const fn new(
            capacity: u32,
        ) -> Self {
            Self {
                CAPACITY: capacity,
            }
        }
    }

    impl SpecConstants {
        /// The values that the shader gives its constants.
        pub const DEFAULT: Self = Self {
            CAPACITY: 64,
        };
        /// The values that the lengths and the workgroup sizes here assume.
        pub const ASSUMED: Self = Self {
            CAPACITY: 64,
        };
    }

    impl core::default::Default for SpecConstants {
        #[inline]
        fn default() -> Self {
            Self::ASSUMED
        }
    }

    /// The type of `BINDINGS`.
    #[derive(Clone, Copy, Debug)]
    pub struct Bindings {
        /// At 0.0: `UNIFORM_BUFFER`, used by GLCompute.
        pub scene: vulkan::Binding,
        /// At 0.1: `STORAGE_BUFFER`, used by GLCompute.
        pub echo: vulkan::Binding,
    }

    impl Bindings {
        /// Each of them, in order.
        pub const fn all(self) -> [vulkan::Binding; 2] {
            [self.scene, self.echo]
        }
    }

    /// The descriptor bindings, by name.
    pub const BINDINGS: Bindings = Bindings {
        scene: vulkan::Binding { set: 0, binding: 0, descriptor_type: 6, count: Some(1), stages: 0x20 },
        echo: vulkan::Binding { set: 0, binding: 1, descriptor_type: 7, count: Some(1), stages: 0x20 },
    };

    /// The type of `ENTRY_POINTS`.
    #[derive(Clone, Copy, Debug)]
    pub struct EntryPoints {
        /// An entry point of the stage `GLCompute`.
        pub main: vulkan::EntryPoint,
    }

    impl EntryPoints {
        /// Each of them, in order.
        pub const fn all(self) -> [vulkan::EntryPoint; 1] {
            [self.main]
        }
    }

    /// The entry points, by name.
    pub const ENTRY_POINTS: EntryPoints = EntryPoints {
        main: vulkan::EntryPoint { name: vulkan::c_str(b"main\0"), stage: 0x20, workgroup_size: Some([8, 1, 1]), push_constants: Some(vulkan::PushConstantRange { offset: 0, size: 12 }) },
    };

    /// The type of `SPEC_ENTRIES`.
    #[derive(Clone, Copy, Debug)]
    pub struct SpecEntries {
        /// Specialization constant 3: `u32`, by default 64.
        pub CAPACITY: vulkan::SpecEntry,
    }

    impl SpecEntries {
        /// Each of them, in order.
        pub const fn all(self) -> [vulkan::SpecEntry; 1] {
            [self.CAPACITY]
        }
    }

    /// The map entries of the constants, by name.
    pub const SPEC_ENTRIES: SpecEntries = SpecEntries {
        CAPACITY: vulkan::SpecEntry { constant_id: 3, offset: 0, size: 4 },
    };
}

#[allow(unused_imports)]
pub use self::echo::Draw;

#[allow(unused_imports)]
pub use self::echo::Echo;

#[allow(unused_imports)]
pub use self::echo::Light;

#[allow(unused_imports)]
pub use self::echo::Padded16_f32;

#[allow(unused_imports)]
pub use self::echo::Scene;
