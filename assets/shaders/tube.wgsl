// The tube. Glow is gathered and blurred at a quarter of the picture's size, the signal is spoiled at
// the picture's own size, and only the glass is drawn at the screen's.

struct Tube {
    // The picture, in its own pixels.
    size: vec2<f32>,
    seconds: f32,
    curve: f32,
    scanlines: f32,
    bend: f32,
    fringe: f32,
    bloom: f32,
    grain: f32,
    // The fraction of its height that the picture has rolled by.
    roll: f32,
    // From 0, a bright line, to 1, the whole picture.
    opened: f32,
    // Screen pixels to one of the picture's.
    zoom: f32,
    // Rectangles that are tearing (left, top, right, bottom), and for each its reach and its seed.
    torn: array<vec4<f32>, 4>,
    reach: vec4<f32>,
    seed: vec4<f32>,
}

@group(0) @binding(0) var<uniform> tube: Tube;

const PHOSPHOR = vec3(0.016, 0.034, 0.03);

fn tap(uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(first, smooth_sampler, uv, 0.0);
}

// A rounded wave from 0 to 1 with a period of 1, at a fraction of the cost of a sine.
fn wave(phase: f32) -> f32 {
    let t = abs(fract(phase) * 2.0 - 1.0);
    return t * t * (3.0 - 2.0 * t);
}

fn fine_lines(y: f32) -> f32 {
    return wave(y / 2.5 - tube.seconds * 0.7);
}

fn broad_lines(y: f32) -> f32 {
    return wave(y / 61.0 + tube.seconds * 0.23);
}

@fragment
fn gather(pixel: Pixel) -> @location(0) vec4<f32> {
    let step = vec3(1.0 / tube.size, -1.0 / tube.size.y);
    let uv = pixel.uv;
    return (tap(uv + step.xy) + tap(uv - step.xy) + tap(uv + step.xz) + tap(uv - step.xz)) * 0.25;
}

// A tight core on a wide skirt.
fn blur(uv: vec2<f32>, way: vec2<f32>) -> vec4<f32> {
    let step = way * 4.0 / tube.size;
    return tap(uv) * 0.22
        + (tap(uv + step * 1.4) + tap(uv - step * 1.4)) * 0.24
        + (tap(uv + step * 3.4) + tap(uv - step * 3.4)) * 0.105
        + (tap(uv + step * 5.4) + tap(uv - step * 5.4)) * 0.045;
}

@fragment
fn blur_across(pixel: Pixel) -> @location(0) vec4<f32> {
    return blur(pixel.uv, vec2(1.0, 0.0));
}

@fragment
fn blur_down(pixel: Pixel) -> @location(0) vec4<f32> {
    return blur(pixel.uv, vec2(0.0, 1.0));
}

fn inside(at: vec2<f32>, rect: vec4<f32>) -> f32 {
    return f32(all(at >= rect.xy) & all(at < rect.zw));
}

// The picture is `first` and its glow `second`. Alpha carries how brightly lit the place is.
@fragment
fn signal(pixel: Pixel) -> @location(0) vec4<f32> {
    let centred = pixel.uv - 0.5;
    let height = centred.y / tube.opened + 0.5;
    let uv = vec2(pixel.uv.x, fract(height + tube.roll));
    let at = uv * tube.size;
    let glow = textureSampleLevel(second, smooth_sampler, uv, 0.0).rgb;
    let lit = saturate((glow.r + glow.g) * 1.6);

    let within = vec4(inside(at, tube.torn[0]), inside(at, tube.torn[1]), inside(at, tube.torn[2]), inside(at, tube.torn[3]));
    let strip = hash(vec2(i32(dot(within, tube.seed)), i32(at.y * 0.25)), 7u);
    let tear = dot(within, tube.reach) * (strip.x * 2.0 - 1.0) * step(0.5, strip.y);

    let broad = broad_lines(pixel.position.y);
    let lines = (broad - 0.5) + (fine_lines(pixel.position.y) - 0.5) * 0.35;
    let shift = tear + tube.bend * lines * (0.4 + lit);
    let fringe = tube.fringe * (0.35 + abs(centred.x) * 0.7 + broad * lit * 0.6) + abs(tear) * 0.1;
    // Two taps make three colours: green is their mean, which also widens the beam.
    let left = tap(uv + vec2((shift - fringe) / tube.size.x, 0.0)).rgb;
    let right = tap(uv + vec2((shift + fringe) / tube.size.x, 0.0)).rgb;
    let beam = mix(left, right, vec3(0.0, 0.5, 1.0)) * (1.0 + min(fringe, 0.5) * 0.7);

    var colour = beam + glow * vec3(0.9, 1.0, 0.9) * tube.bloom * (1.0 - beam);
    colour = (colour + PHOSPHOR + (1.0 - tube.opened) * 0.12) * f32(abs(height - 0.5) < 0.5);
    colour *= (1.0 - tube.scanlines * 0.22 * broad) * (1.0 - dot(centred, centred) * 0.5);
    let grain = hash(vec2<i32>(pixel.position.xy), u32(tube.seconds * 24.0)) - 0.5;
    return vec4(colour + grain * tube.grain * (1.0 + lit), lit);
}

@fragment
fn glass(pixel: Pixel) -> @location(0) vec4<f32> {
    // The same curve as `lens` in src/retro/tube.rs.
    let flat = pixel.uv - 0.5;
    let bent = flat * (1.0 + tube.curve * (0.12 + flat.yx * flat.yx));
    let at = (bent + 0.5) * tube.size;
    // Rows keep their edges however large the screen is; along a row the beam is soft.
    let row = floor(at.y - 0.5);
    let y = row + 0.5 + saturate((at.y - row - 1.0) * max(tube.zoom * 0.6, 1.0) + 0.5);
    let shown = tap(vec2(at.x, y) / tube.size);
    let lines = 1.0 + tube.scanlines * (0.3 + 0.7 * shown.a) * (0.3 - 0.62 * fine_lines(at.y));
    let rim = saturate((0.5 - abs(bent)) * tube.size * 0.3);
    return vec4(shown.rgb * lines * rim.x * rim.y, 1.0);
}
