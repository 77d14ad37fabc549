// build: vulkan1.1 -g
// Three stages in one file, which share a function and a struct.

struct Varying { @builtin(position) position: vec4f, @location(0) uv: vec2f, @location(1) fog: f32 }

@group(0) @binding(0) var<uniform> transform: mat4x4f;
@group(1) @binding(0) var albedo: texture_2d<f32>;
@group(1) @binding(1) var nearest: sampler;
@group(0) @binding(1) var<storage, read_write> results: array<f32>;
var<workgroup> partial: vec4f;

fn amplify(value: f32) -> f32 { return value * 1.5; }

@vertex fn place(@location(0) position: vec3f, @location(1) uv: vec2f) -> Varying {
    return Varying(transform * vec4f(position, 1), uv, amplify(position.z));
}

@fragment fn shade(@location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSample(albedo, nearest, uv) * dpdxFine(uv.x);
}

@compute @workgroup_size(4) fn count(@builtin(local_invocation_index) at: u32) {
    partial[at] = amplify(f32(at));
    workgroupBarrier();
    results[at] = partial[3 - at];
}
