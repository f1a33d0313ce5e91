// The level's blocks, floor and ceiling, lit by the lightmap.

@group(1) @binding(0) var shadow_sampler: sampler_comparison;
@group(1) @binding(1) var shadow_map: texture_depth_2d;

const BEVEL_M = 0.011;

struct Surface {
    @builtin(position) position: vec4<f32>,
    @location(0) world: vec3<f32>,
    @location(1) @interpolate(perspective, centroid) light_uv: vec2<f32>,
    // Metres from the middle of the face.
    @location(2) place: vec2<f32>,
    @location(3) @interpolate(flat) half_size: vec2<f32>,
    @location(4) @interpolate(flat) normal: vec3<f32>,
    @location(5) @interpolate(flat) albedo: vec3<f32>,
    @location(6) @interpolate(flat) grain: vec4<f32>,
    @location(7) @interpolate(flat) finish: vec4<f32>,
}

@vertex
fn surface_vertex(
    @location(0) world: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) light_uv: vec2<f32>,
    @location(3) edge: vec4<f32>,
    @location(4) colour: vec4<f32>,
    @location(5) grain: vec4<f32>,
    @location(6) finish: vec4<f32>,
) -> Surface {
    return Surface(globals.clip * vec4(world, 1.0), world, light_uv, edge.xy, edge.zw, normal, linear(colour.rgb), grain, finish);
}

// The light, then the share of it that came straight from a lamp.
fn baked(uv: vec2<f32>) -> vec4<f32> {
    let texel = textureSampleLevel(lightmap, smooth_sampler, uv, 0.0);
    return vec4(texel.rgb * texel.rgb * 4.0 * globals.tint.rgb, texel.a);
}

// From 0 to 1: how much of the lamps' light is stopped by something that moves.
fn shadowed(world: vec3<f32>) -> f32 {
    if SHADOW_TAPS == 0 {
        return 0.0;
    }
    let at = (globals.shadow * vec4(world, 1.0)).xyz;
    let uv = at.xy * vec2(0.5, -0.5) + 0.5;
    var lit = textureSampleCompareLevel(shadow_map, shadow_sampler, uv, at.z);
    if SHADOW_TAPS > 1 {
        for (var tap = 1; tap < SHADOW_TAPS; tap++) {
            let offset = vec2(cos(f32(tap) * 2.4), sin(f32(tap) * 2.4)) * sqrt(f32(tap)) * 0.0018;
            lit += textureSampleCompareLevel(shadow_map, shadow_sampler, uv + offset, at.z);
        }
        lit /= f32(max(SHADOW_TAPS, 1));
    }
    return (1.0 - lit) * saturate((1.0 - dot(at.xy, at.xy)) * 3.0) * 0.6;
}

fn finished(in: Surface, albedo: vec3<f32>, normal: vec3<f32>, light: vec4<f32>, shadow: f32) -> vec4<f32> {
    let to_eye = globals.eye.xyz - in.world;
    let nearness = inverseSqrt(dot(to_eye, to_eye));
    let falling = light.rgb * (1.0 - light.a * shadow) + flash(in.world, normal);
    let colour = shade(albedo, in.finish.xy, normal, to_eye * nearness, falling, light.g * light.a * (1.0 - shadow) * 0.3);
    return vec4(mix(colour, globals.haze.rgb, haze_at(1.0 / nearness)), 1.0);
}

// Darkens the joints between tiles a unit wide, and alternate tiles, fading both before they alias.
fn tiled(tile: vec2<f32>, joint: vec2<f32>, strengths: vec2<f32>) -> f32 {
    let sharpness = 1.0 / (fwidth(tile) + 1e-5);
    let inside = 0.5 - abs(fract(tile) - 0.5);
    let joints = saturate((joint - inside) * sharpness + 0.5) * saturate(joint * sharpness * 2.0);
    let sides = clamp((abs(fract(tile * 0.5 + 0.25) - 0.5) - 0.25) * sharpness * 3.0, vec2(-1.0), vec2(1.0));
    return (1.0 - max(joints.x, joints.y) * strengths.x) * (1.0 + sides.x * sides.y * strengths.y * 0.5);
}

@fragment
fn block(in: Surface) -> @location(0) vec4<f32> {
    let texel = textureSample(grain, tiling_sampler, in.place * 1.6);
    // A bevel is the normal leaning out near each edge, which costs no triangles.
    let blur = fwidth(in.place) + BEVEL_M;
    let lean = sign(in.place) * saturate(1.0 - (in.half_size - abs(in.place)) / blur) * (BEVEL_M * 1.6 / blur);
    let right = vec3(in.normal.z + abs(in.normal.y), 0.0, -in.normal.x);
    let normal = normalize(in.normal + right * lean.x + cross(in.normal, right) * lean.y);
    var light = baked(in.light_uv);
    let turned_up = normal.y - in.normal.y;
    light = vec4(light.rgb * (1.0 + turned_up * 0.9 + abs(lean.x) * 0.22), light.a);
    // In the afternoon ink runs down from the ceiling.
    let along = dot(in.world, right) * 7.0;
    let luck = fract(fract(floor(along) * 0.618) * (floor(along) * 0.37 + 5.0));
    let across = fract(along) * 2.0 - 1.0;
    let drip = luck * luck * luck * 1.9 * saturate(1.0 - across * across * 9.0 * across * across) - across * across * 0.08;
    let ink = saturate((in.world.y - 2.92 + max(globals.tint.w - 0.35, 0.0) * (0.5 + drip)) * 40.0);
    let albedo = mix(in.albedo * grained(texel, in.grain), vec3(0.2, 0.003, 0.008), ink);
    var shadow = 0.0;
    if SHADOW_TAPS > 1 {
        shadow = shadowed(in.world) * saturate(in.normal.y);
    }
    return finished(in, albedo, normal, light, shadow);
}

@fragment
fn floor_tiles(in: Surface) -> @location(0) vec4<f32> {
    let texel = textureSample(grain, tiling_sampler, in.world.xz * 0.9);
    // Late in the day the pattern swims.
    let wave = abs(fract(in.world.zx * 0.21 + globals.eye.w * 0.04) - 0.5) * 2.0;
    let swim = wave * wave * (3.0 - 2.0 * wave) * max(globals.tint.w - 0.5, 0.0) * 2.4;
    let pattern = tiled(in.world.xz * 2.0 + swim, vec2(0.008), in.finish.zw);
    return finished(in, in.albedo * (grained(texel, in.grain) * pattern), vec3(0.0, 1.0, 0.0), baked(in.light_uv), shadowed(in.world));
}

@fragment
fn ceiling_tiles(in: Surface) -> @location(0) vec4<f32> {
    let texel = textureSample(grain, tiling_sampler, in.world.xz * 0.7);
    let tile = vec2(in.world.x * 1.5 + 0.25, in.world.z);
    let cell = floor(tile);
    let luck = fract(fract(cell.x * 0.3183 + cell.y * 0.7549) * (cell.x * 7.0 + cell.y * 13.0 + 17.0));
    let pattern = tiled(tile, vec2(0.017, 0.011), in.finish.zw) * (0.95 + 0.1 * luck);
    let light = baked(in.light_uv).rgb + flash(in.world, vec3(0.0, -1.0, 0.0));
    // One by one the tiles go missing, with nothing above them.
    let present = saturate((luck + 0.04 - globals.tint.w * globals.tint.w * 0.3) * 50.0);
    let colour = in.albedo * light * (grained(texel, in.grain) * pattern * present);
    return vec4(mix(colour, globals.haze.rgb, haze_at(distance(globals.eye.xyz, in.world))), 1.0);
}
