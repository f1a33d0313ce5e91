// Shared by every shader that draws the office. SHADOW_TAPS and KEY are declared before this.

struct Globals {
    clip: mat4x4<f32>,
    shadow: mat4x4<f32>,
    // Then game seconds.
    eye: vec4<f32>,
    // Then its density.
    haze: vec4<f32>,
    // Then the strangeness of the hour.
    tint: vec4<f32>,
    flash_position: vec4<f32>,
    flash_colour: vec4<f32>,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var tiling_sampler: sampler;
@group(0) @binding(3) var lightmap: texture_2d<f32>;
@group(0) @binding(4) var grain: texture_2d<f32>;
@group(0) @binding(5) var marks: texture_2d<f32>;

fn linear(srgb: vec3<f32>) -> vec3<f32> {
    return srgb * srgb * (0.74 + 0.26 * srgb);
}

// What a grain does to a colour: 1 on average.
fn grained(texel: vec4<f32>, strengths: vec4<f32>) -> f32 {
    return 1.0 + dot(texel - 0.5, strengths) * 1.3;
}

fn haze_at(distance: f32) -> f32 {
    let depth = distance * globals.haze.w;
    return depth / (1.0 + depth);
}

fn flash(world: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    let to = globals.flash_position.xyz - world;
    let reach = inverseSqrt(dot(to, to) + 0.25);
    return globals.flash_colour.rgb * (max(dot(to, normal), 0.0) * reach * reach * reach);
}

// Metallic-roughness shading. `light` is all the light that falls on the surface, and `overhead` is
// the part of it that comes from the lamps, which gives the GGX highlight. The rest of the room is
// reflected through Karis's fit of the split sum.
fn shade(albedo: vec3<f32>, finish: vec2<f32>, normal: vec3<f32>, view: vec3<f32>, light: vec3<f32>, overhead: f32) -> vec3<f32> {
    let roughness = finish.x;
    let f0 = mix(vec3(0.04), albedo, finish.y);
    let facing = saturate(dot(normal, view));
    let half_way = view + KEY;
    let half_squared = dot(half_way, half_way) + 1e-4;
    let towards = max(dot(normal, half_way), 0.0);
    let alpha_squared = roughness * roughness * roughness * roughness;
    let spread = towards * towards / half_squared * (alpha_squared - 1.0) + 1.0001;
    // With Kelemen's visibility term, which is one over the squared length of the half vector.
    let highlight = alpha_squared / (spread * spread * max(half_squared, 0.4)) * saturate(dot(normal, KEY));

    let gloss = 1.0 - roughness;
    let glancing = (1.0 - facing) * (1.0 - facing);
    let rim = min(gloss * gloss, glancing * glancing * glancing) * gloss;
    let skyward = 2.0 * facing * normal.y - view.y;
    let mirrored = (f0 * (1.0 - 0.55 * roughness - rim) + rim) * (1.15 + 0.9 * gloss * skyward);
    return (albedo * (1.0 - finish.y) + mirrored) * light + f0 * (min(highlight, 40.0) * overhead);
}
