// Written by spirv-view from SPIR-V. Do not edit.

/// The shader's `Light`.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[allow(dead_code, non_camel_case_types, non_snake_case, clippy::all)]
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

#[allow(clippy::all)]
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

const _: () = {
    assert!(core::mem::size_of::<Light>() == 32);
    assert!(core::mem::offset_of!(Light, position) == 0);
    assert!(core::mem::size_of::<[f32; 3]>() == 12);
    assert!(core::mem::offset_of!(Light, shadow_map) == 12);
    assert!(core::mem::size_of::<u32>() == 4);
    assert!(core::mem::offset_of!(Light, cone) == 16);
    assert!(core::mem::size_of::<[f32; 2]>() == 8);
};

/// An element `f32`, padded to its stride.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[allow(dead_code, non_camel_case_types, non_snake_case, clippy::all)]
pub struct Padded16_f32 {
    /// At 0.
    pub value: f32,
    /// Padding.
    pub _pad0: [u8; 12],
}

#[allow(clippy::all)]
impl core::default::Default for Padded16_f32 {
    #[inline]
    fn default() -> Self {
        Self {
            value: 0.0,
            _pad0: [0; 12],
        }
    }
}

const _: () = {
    assert!(core::mem::size_of::<Padded16_f32>() == 16);
    assert!(core::mem::offset_of!(Padded16_f32, value) == 0);
    assert!(core::mem::size_of::<f32>() == 4);
};

/// The shader's `Scene`.
/// Binding 0.0, `scene`.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[allow(dead_code, non_camel_case_types, non_snake_case, clippy::all)]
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

#[allow(clippy::all)]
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

/// The shader's `Echo`.
/// Binding 0.1, `echo`.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[allow(dead_code, non_camel_case_types, non_snake_case, clippy::all)]
pub struct Echo {
    /// At 0: `u32`.
    pub count: u32,
    /// At 4: `f32[]`, which goes on after the struct, 4 bytes apart.
    pub numbers: [f32; 0],
}

#[allow(clippy::all)]
impl core::default::Default for Echo {
    #[inline]
    fn default() -> Self {
        Self {
            count: 0,
            numbers: [0.0; 0],
        }
    }
}

const _: () = {
    assert!(core::mem::size_of::<Echo>() == 4);
    assert!(core::mem::offset_of!(Echo, count) == 0);
    assert!(core::mem::size_of::<u32>() == 4);
    assert!(core::mem::offset_of!(Echo, numbers) == 4);
    assert!(core::mem::size_of::<[f32; 0]>() == 0);
};

/// The shader's `Draw`.
/// Push constants, `draw`.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[allow(dead_code, non_camel_case_types, non_snake_case, clippy::all)]
pub struct Draw {
    /// At 0: `vec2<f32>`.
    pub jitter: [f32; 2],
    /// At 8: `f32`.
    pub scale: f32,
}

#[allow(clippy::all)]
impl core::default::Default for Draw {
    #[inline]
    fn default() -> Self {
        Self {
            jitter: [0.0; 2],
            scale: 0.0,
        }
    }
}

const _: () = {
    assert!(core::mem::size_of::<Draw>() == 12);
    assert!(core::mem::offset_of!(Draw, jitter) == 0);
    assert!(core::mem::size_of::<[f32; 2]>() == 8);
    assert!(core::mem::offset_of!(Draw, scale) == 8);
    assert!(core::mem::size_of::<f32>() == 4);
};
