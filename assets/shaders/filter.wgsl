// Put before every filter's own source, which declares its uniforms at binding 0.

@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var first: texture_2d<f32>;
@group(0) @binding(3) var second: texture_2d<f32>;

struct Pixel {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Pixel {
    let uv = vec2(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Pixel(vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

// Three unrelated numbers from 0 to 1 for each cell of a grid.
fn hash(cell: vec2<i32>, seed: u32) -> vec3<f32> {
    var bits = (u32(cell.x) * 0x9e3779b1u) ^ (u32(cell.y) * 0x85ebca77u) ^ (seed * 0xc2b2ae3du);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return vec3<f32>(vec3(bits >> 22u, bits >> 12u, bits >> 2u) & vec3(1023u)) / 1023.0;
}

// Smooth noise from 0 to 1 with features about 1 apart.
fn noise(at: vec2<f32>) -> vec3<f32> {
    let cell = vec2<i32>(floor(at));
    let t = smoothstep(vec2(0.0), vec2(1.0), fract(at));
    let top = mix(hash(cell, 0u), hash(cell + vec2(1, 0), 0u), t.x);
    let bottom = mix(hash(cell + vec2(0, 1), 0u), hash(cell + vec2(1, 1), 0u), t.x);
    return mix(top, bottom, t.y);
}
