// From the HDR picture to the screen's.

struct Post {
    // Bloom: a step between taps. Finish: how hurt the player is, then how much to smooth edges. Desktop: its opacity.
    amount: vec4<f32>,
    // From a uv of the screen to one of the desktop.
    to_desktop: mat4x4<f32>,
}

@group(0) @binding(0) var<uniform> post: Post;

fn tap(uv: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(first, smooth_sampler, uv, 0.0).rgb;
}

// What is brighter than white, stored as a square root to make the most of eight bits.
@fragment
fn brights(in: Pixel) -> @location(0) vec4<f32> {
    let step = post.amount.xy;
    let other = vec2(step.x, -step.y);
    let sum = over(in.uv + step) + over(in.uv - step) + over(in.uv + other) + over(in.uv - other);
    return vec4(sqrt(sum / 16.0), 1.0);
}

fn over(uv: vec2<f32>) -> vec3<f32> {
    let colour = tap(uv);
    let peak = max(colour.r, max(colour.g, colour.b));
    return colour * (clamp(peak - 0.9, 0.0, 4.0) / (peak + 1e-3));
}

fn squared(uv: vec2<f32>) -> vec3<f32> {
    let root = tap(uv);
    return root * root;
}

@fragment
fn blur(in: Pixel) -> @location(0) vec4<f32> {
    let step = post.amount.xy;
    let sum = squared(in.uv) * 0.36
        + (squared(in.uv + step * 1.4) + squared(in.uv - step * 1.4)) * 0.22
        + (squared(in.uv + step * 3.3) + squared(in.uv - step * 3.3)) * 0.075
        + (squared(in.uv + step * 5.2) + squared(in.uv - step * 5.2)) * 0.025;
    return vec4(sqrt(sum), 1.0);
}

// Leaves the darker part of the range alone and rolls the rest off, so the desktop keeps its colours.
fn tone_mapped(colour: vec3<f32>) -> vec3<f32> {
    let excess = max(colour - 0.6, vec3(0.0));
    return colour - excess + excess * 0.52 / (excess + 0.52);
}

fn load(at: vec2<i32>) -> vec3<f32> {
    let last = vec2<i32>(textureDimensions(first)) - 1;
    // Capped near where the tone curve flattens, or a lamp would swamp the pixels beside it.
    return min(textureLoad(first, clamp(at, vec2(0), last), 0).rgb, vec3(2.0));
}

// Blends a pixel with the neighbours along whatever edge runs through it. Two of the four are in its
// own 2 by 2 group, and so come free from the derivatives.
fn smoothed(at: vec2<i32>, centre: vec3<f32>) -> vec3<f32> {
    let outward = (at & vec2(1)) * 2 - 1;
    let side = vec2<f32>(outward);
    let inner_x = centre - dpdxFine(centre) * side.x;
    let inner_y = centre - dpdyFine(centre) * side.y;
    let outer_x = load(at + vec2(outward.x, 0));
    let outer_y = load(at + vec2(0, outward.y));
    let weights = vec3(0.3, 0.6, 0.1);
    let change = abs(vec2(dot(inner_x - outer_x, weights), dot(inner_y - outer_y, weights)));
    let contrast = change.x + change.y;
    let around = ((inner_x + outer_x) * (change.y + change.x * 0.35) + (inner_y + outer_y) * (change.x + change.y * 0.35)) / (contrast * 2.7 + 1e-5);
    return mix(centre, around, saturate(contrast / (dot(centre, weights) + 0.03) * 2.5 - 0.5) * post.amount.y);
}

@fragment
fn finish(in: Pixel) -> @location(0) vec4<f32> {
    let at = vec2<i32>(in.position.xy);
    var colour = tone_mapped(smoothed(at, load(at)));
    let glow = textureSampleLevel(second, smooth_sampler, in.uv, 0.0).rgb;
    colour += glow * glow * 1.1 * (1.0 - colour);
    let from_middle = dot(in.uv - 0.5, in.uv - 0.5);
    colour *= 1.0 - from_middle * from_middle * 1.7;
    colour = mix(colour, vec3(0.3, 0.002, 0.008), saturate(post.amount.x * from_middle * from_middle * 4.5));
    // The inverse of `linear`, closely enough, and a dither against banding.
    let root = sqrt(max(colour, vec3(0.0)));
    let dither = fract(dot(in.position.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(root * (1.145 - 0.145 * root) + dither / 255.0, 1.0);
}

// Lays the desktop's own pixels over the monitor in the finished picture.
@fragment
fn desktop(in: Pixel) -> @location(0) vec4<f32> {
    let projected = (post.to_desktop * vec4(in.uv, 1.0, 0.0)).xyz;
    let uv = projected.xy / projected.z;
    let inside = all(abs(uv - 0.5) <= vec2(0.5)) && projected.z > 0.0;
    let faithful = textureSampleLevel(second, smooth_sampler, uv, 0.0).rgb;
    return vec4(mix(tap(in.uv), faithful, select(0.0, post.amount.x, inside)), 1.0);
}
