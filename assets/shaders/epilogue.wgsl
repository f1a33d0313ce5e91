// The epilogue's three paintings. Places are in screen heights from the centre, with y down.
// Each is shaded once, so none of it needs to be quick.

struct Canvas {
    size_px: vec2<f32>,
    // 0: a million plays. 1: one play. 2: an empty folder.
    ending: f32,
    unused: f32,
}

@group(0) @binding(0) var<uniform> canvas: Canvas;

const SHADOW = vec3(0.085, 0.045, 0.085);
const SUNLIGHT = vec3(1.0, 0.62, 0.32);
const LAMPLIGHT = vec3(1.0, 0.78, 0.45);

fn place(pixel: Pixel) -> vec2<f32> {
    return (pixel.position.xy - canvas.size_px * 0.5) / canvas.size_px.y;
}

// Shapes are distances, negative inside.

fn slab(p: vec2<f32>, low: vec2<f32>, high: vec2<f32>, corner: f32) -> f32 {
    let q = abs(p - (low + high) * 0.5) - (high - low) * 0.5 + corner;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - corner;
}

fn disc(p: vec2<f32>, centre: vec2<f32>, radius: f32) -> f32 {
    return distance(p, centre) - radius;
}

fn limb(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>, at_a: f32, at_b: f32) -> f32 {
    let t = saturate(dot(p - a, b - a) / dot(b - a, b - a));
    return distance(p, mix(a, b, t)) - mix(at_a, at_b, t);
}

fn melt(a: f32, b: f32, reach: f32) -> f32 {
    let h = max(reach - abs(a - b), 0.0) / reach;
    return min(a, b) - h * h * reach * 0.25;
}

fn inside(d: f32) -> f32 {
    return saturate(0.5 - d * canvas.size_px.y);
}

fn blurred(d: f32, blur: f32) -> f32 {
    return 1.0 - smoothstep(-blur, blur, d);
}

fn glow(d: f32, reach: f32) -> f32 {
    return exp(-max(d, 0.0) / reach);
}

// A dark shape whose edge catches the light.
fn backlit(ground: vec3<f32>, d: f32, body: vec3<f32>, rim: vec3<f32>) -> vec3<f32> {
    return mix(ground, body + rim * glow(-d, 0.0028), inside(d));
}

// Darkens the foot of the picture for the words, and adds the grain that hides banding.
fn finish(colour: vec3<f32>, pixel: Pixel, foot: f32) -> vec4<f32> {
    let p = place(pixel);
    let dark = max(smoothstep(0.1, 0.26, p.y) * foot, smoothstep(0.55, 1.35, length(p)) * 0.8);
    let grain = hash(vec2<i32>(pixel.position.xy), 7u).x - 0.5;
    return vec4(mix(colour, SHADOW * 0.75, dark) + grain * 0.014, 1.0);
}

// A row of towers standing on y = 0. `lit` is the share of their windows that show `light`.
fn towers(ground: vec3<f32>, p: vec2<f32>, width: f32, tallest: f32, wall: vec3<f32>, lit: f32, light: vec3<f32>) -> vec3<f32> {
    let index = floor(p.x / width);
    let seed = u32(width * 1000.0);
    let luck = hash(vec2(i32(index), 3), seed);
    let top = -tallest * (0.25 + 0.75 * luck.x * luck.x);
    let x = p.x - index * width;
    var d = slab(vec2(x, p.y), vec2(width * 0.1 * luck.y, top), vec2(width * 1.01, 1.0), 0.0);
    d = min(d, slab(vec2(x, p.y), vec2(width * 0.3, top - width * 0.14 * luck.z), vec2(width * 0.6, 1.0), 0.0));
    d = min(d, -p.y - tallest * 0.12);
    let pitch = width / 6.0;
    let cell = vec2(x, p.y - top) / pitch;
    let pane = slab(fract(cell), vec2(0.25, 0.2), vec2(0.75, 0.75), 0.05) * pitch;
    let home = hash(vec2<i32>(floor(cell)) + vec2(i32(index) * 8, 0), seed);
    let shines = f32(home.x < lit && cell.y > 1.0 && cell.x > 1.0 && cell.x < 5.0);
    return mix(ground, mix(wall, light, inside(pane) * shines * (0.55 + 0.45 * home.y)), inside(d));
}

fn sunset(p: vec2<f32>) -> vec3<f32> {
    let sun = vec2(-0.235, -0.095);
    var sky = mix(vec3(0.33, 0.25, 0.5), vec3(0.88, 0.42, 0.45), smoothstep(-0.46, -0.2, p.y));
    sky = mix(sky, vec3(1.0, 0.72, 0.4), smoothstep(-0.24, -0.03, p.y));
    let streaks = noise(p * vec2(4.0, 34.0) + 9.0).x * 0.7 + noise(p * vec2(13.0, 80.0)).y * 0.3;
    let cloud = smoothstep(0.56, 0.74, streaks) * blurred(p.y + 0.12, 0.06);
    sky = mix(sky, vec3(1.0, 0.66, 0.56), cloud * 0.55);
    sky += vec3(0.5, 0.32, 0.14) * glow(disc(p, sun, 0.04), 0.075);
    sky = mix(sky, vec3(1.0, 0.96, 0.8), blurred(disc(p, sun, 0.042), 0.002));
    sky = towers(sky, p - vec2(0.0, -0.02), 0.037, 0.085, vec3(0.84, 0.47, 0.42), 0.0, LAMPLIGHT);
    sky = towers(sky, p - vec2(0.02, 0.02), 0.058, 0.12, vec3(0.58, 0.3, 0.38), 0.1, LAMPLIGHT);
    return towers(sky, p - vec2(0.05, 0.06), 0.09, 0.11, vec3(0.36, 0.18, 0.3), 0.16, LAMPLIGHT);
}

// Somebody sitting with their back to us, at the origin, leaning to the right by `lean`.
fn sitter(p: vec2<f32>, lean: f32) -> f32 {
    let chest = vec2(lean * 0.6, -0.112);
    var d = limb(p, vec2(0.0, -0.02), chest, 0.043, 0.04);
    d = melt(d, limb(p, chest + vec2(-0.034, -0.016), chest + vec2(0.034, -0.016), 0.019, 0.019), 0.015);
    d = melt(d, limb(p, chest, vec2(lean, -0.18), 0.013, 0.012), 0.012);
    d = melt(d, limb(p, vec2(lean * 1.1, -0.19), vec2(lean * 1.25, -0.2), 0.027, 0.03), 0.006);
    for (var side = -1.0; side < 2.0; side += 2.0) {
        let elbow = vec2(side * 0.066 + lean * 0.3, -0.062);
        d = melt(d, limb(p, chest + vec2(side * 0.042, -0.012), elbow, 0.016, 0.013), 0.004);
        d = melt(d, limb(p, elbow, vec2(side * 0.073, 0.0), 0.013, 0.009), 0.004);
    }
    return max(d, p.y - 0.002);
}

fn plant(p: vec2<f32>) -> f32 {
    var d = max(limb(p, vec2(0.0, -0.05), vec2(0.0, 0.0), 0.025, 0.018), abs(p.y + 0.019) - 0.021);
    for (var leaf = 0; leaf < 7; leaf++) {
        let angle = (f32(leaf) - 3.0) * 0.36;
        let way = vec2(sin(angle), -cos(angle)) * (0.085 + 0.03 * hash(vec2(leaf, 1), 2u).x);
        let root = vec2(0.0, -0.035);
        d = min(d, limb(p, root, root + way * 0.62, 0.001, 0.0075));
        d = min(d, limb(p, root + way * 0.62, root + way + vec2(way.x, abs(way.x)) * 0.2, 0.0075, 0.0005));
    }
    return d;
}

// Behind the red door: the only window in the building, and two people on a desk in front of it.
@fragment
fn room(pixel: Pixel) -> @location(0) vec4<f32> {
    let p = place(pixel);
    let window = slab(p, vec2(-0.47, -0.41), vec2(0.37, 0.03), 0.006);
    var colour = vec3(0.15, 0.08, 0.13) + SUNLIGHT * 0.2 * glow(window, 0.17);
    colour *= 0.95 + 0.07 * noise(p * vec2(60.0, 9.0)).x;

    // Sheets of music, pinned up by the lamp.
    for (var sheet = 0; sheet < 3; sheet++) {
        let luck = hash(vec2(sheet, 5), 1u) - 0.5;
        var q = p - vec2(-0.7 + 0.062 * f32(sheet), -0.29 + 0.075 * f32(sheet % 2));
        q += vec2(q.y, -q.x) * luck.x * 0.3;
        let stave = inside(abs(fract(q.y * 70.0) - 0.5) / 70.0 - 0.0006) * f32(abs(q.x) < 0.022 && abs(q.y) < 0.028);
        colour = mix(colour, vec3(0.46, 0.31, 0.27) * (1.0 - 0.4 * stave), inside(slab(q, vec2(-0.03, -0.04), vec2(0.03, 0.04), 0.001)));
        colour = mix(colour, vec3(0.7, 0.2, 0.18), inside(disc(q, vec2(0.0, -0.034), 0.003)));
    }

    // The door, ajar on the office's cold light.
    let door = slab(p, vec2(0.53, -0.33), vec2(0.735, 0.19), 0.002);
    colour = mix(colour, SHADOW * 1.2, inside(door - 0.012));
    var paint = vec3(0.5, 0.1, 0.11) * (1.12 - 2.4 * (p.x - 0.53));
    let panels = slab(vec2(p.x, abs(p.y + 0.06)), vec2(0.562, 0.035), vec2(0.703, 0.225), 0.003);
    paint *= 1.0 - 0.3 * inside(abs(panels) - 0.002) - 0.08 * inside(panels);
    colour = mix(colour, paint, inside(door));
    colour = mix(colour, LAMPLIGHT * 0.8, inside(limb(p, vec2(0.548, -0.06), vec2(0.58, -0.06), 0.005, 0.003)));
    let crack = slab(p, vec2(0.526, -0.33), vec2(0.529, 0.19), 0.0);
    colour += vec3(0.45, 0.62, 0.52) * (0.6 * inside(crack) + 0.12 * glow(crack, 0.015));

    var view = sunset(p);
    let slats = max(abs(fract(p.y * 62.0) - 0.5) / 62.0 - 0.0052, p.y + 0.338 + p.x * 0.012);
    let bars = min(abs(p.x + 0.33), abs(p.x - 0.23)) - 0.005;
    let pull = min(limb(p, vec2(0.33, -0.41), vec2(0.33, -0.19), 0.0008, 0.0008), limb(p, vec2(0.33, -0.19), vec2(0.33, -0.178), 0.002, 0.004));
    view = backlit(view, min(min(slats, bars), min(pull, -window - 0.009)), vec3(0.2, 0.1, 0.14), SUNLIGHT * 0.35);
    colour = mix(colour, view, inside(window));

    // The floor, with the window's light lying on it.
    let across = (p.x + 0.235) / (1.0 + (p.y - 0.19) * 3.5) - 0.235;
    let pool = blurred(abs(across + 0.05) - 0.44, 0.04) * (1.0 - blurred(abs(across + 0.01) - 0.15, 0.04));
    colour = mix(colour, SHADOW * 1.3 + SUNLIGHT * 0.3 * pool, inside(0.19 - p.y));

    let seat = 0.062;
    let rim = SUNLIGHT * 0.75;
    let hers = p - vec2(0.085, seat);
    var pilar = melt(sitter(hers, -0.02), disc(hers, vec2(-0.014, -0.238), 0.016), 0.008);
    pilar = min(pilar, limb(hers, vec2(-0.04, -0.25), vec2(0.016, -0.236), 0.0012, 0.0016));
    pilar = min(pilar, limb(hers, vec2(0.03, -0.075), vec2(0.128, -0.142), 0.0065, 0.0055));
    pilar = min(pilar, limb(hers, vec2(0.128, -0.142), vec2(0.148, -0.156), 0.008, 0.0095));
    for (var peg = 0.0; peg < 2.0; peg += 1.0) {
        let at = vec2(0.132, -0.145) + peg * vec2(0.012, -0.008);
        pilar = min(pilar, limb(hers, at - vec2(0.008, 0.012), at + vec2(0.008, 0.012), 0.0018, 0.0018));
    }
    colour = backlit(colour, pilar, vec3(0.1, 0.06, 0.1), rim);
    colour = backlit(colour, sitter((p - vec2(-0.095, seat)) / 1.05, 0.008) * 1.05, vec3(0.11, 0.055, 0.1), rim);

    var things = plant(p - vec2(-0.395, seat));
    things = min(things, slab(p, vec2(-0.262, seat - 0.04), vec2(-0.23, seat), 0.004));
    things = min(things, abs(disc(p, vec2(-0.266, seat - 0.021), 0.01)) - 0.0025);
    things = min(things, slab(p, vec2(0.262, seat - 0.016), vec2(0.332, seat), 0.003));
    colour = backlit(colour, things, SHADOW, rim * 0.7);
    // Her button, which nobody is pressing.
    colour = backlit(colour, max(disc(p, vec2(0.297, seat - 0.012), 0.02), p.y - seat + 0.016), vec3(0.55, 0.1, 0.1), rim * 0.5);

    // The lamp.
    let bulb = vec2(-0.585, -0.095);
    let cone = blurred(abs(p.x - bulb.x - (p.y - bulb.y) * 0.12) - 0.032 - (p.y - bulb.y) * 0.42, 0.014);
    colour += LAMPLIGHT * 0.3 * cone * glow(p.y - bulb.y, 0.13) * f32(p.y > bulb.y && p.y < seat);
    colour += LAMPLIGHT * (0.28 * glow(disc(p, bulb, 0.0), 0.07) + inside(disc(p, bulb, 0.013)));
    var lamp = max(disc(p, bulb, 0.038), p.y - bulb.y);
    lamp = min(lamp, limb(p, bulb + vec2(-0.01, -0.034), vec2(-0.685, -0.09), 0.003, 0.003));
    lamp = min(lamp, limb(p, vec2(-0.685, -0.09), vec2(-0.66, seat), 0.004, 0.003));
    lamp = min(lamp, slab(p, vec2(-0.69, seat - 0.009), vec2(-0.63, seat), 0.004));
    colour = backlit(colour, lamp, vec3(0.07, 0.13, 0.11), LAMPLIGHT * 0.2);

    var legs = slab(vec2(abs(p.x + 0.15), p.y), vec2(0.53, seat), vec2(0.548, 0.2), 0.0);
    var shins = array(vec2(-0.118, -0.004), vec2(-0.072, 0.006), vec2(0.064, 0.024), vec2(0.106, -0.006));
    for (var shin = 0; shin < 4; shin++) {
        let ankle = vec2(shins[shin].x + shins[shin].y, seat + 0.092);
        let shoe = limb(p, ankle + vec2(0.0, 0.01), ankle + vec2(shins[shin].y * 0.5, 0.014), 0.012, 0.012);
        legs = min(legs, melt(limb(p, vec2(shins[shin].x, seat + 0.02), ankle, 0.017, 0.01), shoe, 0.005));
    }
    colour = mix(colour, SHADOW, inside(legs));
    let desk = slab(p, vec2(-0.73, seat), vec2(0.43, seat + 0.022), 0.004);
    colour = mix(colour, SHADOW * 1.1 + rim * 0.7 * glow(p.y - seat, 0.003), inside(desk));
    colour += SUNLIGHT * 0.1 * glow(disc(p, vec2(-0.235, -0.095), 0.0), 0.22);
    return finish(colour, pixel, 0.8);
}

// The office with its lights off, seen from the carpet: a telephone has come down too.
@fragment
fn phone(pixel: Pixel) -> @location(0) vec4<f32> {
    let p = place(pixel);
    let floor_y = -0.06;
    var colour = vec3(0.06, 0.055, 0.095);

    // The red door, far off and out of focus, with the evening behind it.
    let door = slab(p, vec2(0.42, -0.34), vec2(0.55, floor_y), 0.0);
    colour += SUNLIGHT * (0.2 * glow(door, 0.12) + 0.55 * blurred(abs(door) - 0.002, 0.007));
    colour = mix(colour, vec3(0.36, 0.07, 0.09), blurred(door + 0.005, 0.006));

    // Rows of desks, each with its standby light.
    for (var desk = 0; desk < 9; desk++) {
        let luck = hash(vec2(desk, 2), 4u);
        let q = p - vec2(0.2 - 0.17 * f32(desk), floor_y);
        var shape = slab(q, vec2(-0.07, -0.1), vec2(0.07, -0.088), 0.0);
        shape = min(shape, slab(vec2(abs(q.x), q.y), vec2(0.055, -0.09), vec2(0.064, 0.0), 0.0));
        shape = min(shape, slab(q, vec2(-0.036, -0.17), vec2(0.036, -0.112), 0.005));
        colour = mix(colour, SHADOW * 0.4, blurred(shape, 0.008) * 0.85);
        let light = disc(q, vec2(0.02, -0.125), 0.008 + 0.006 * luck.x);
        colour += mix(vec3(0.3, 0.75, 0.55), SUNLIGHT, step(0.5, luck.y)) * 0.3 * blurred(light, 0.002);
    }

    let depth = p.y - floor_y;
    let pile = 0.85 + 0.3 * noise(p * vec2(170.0, 420.0) / (0.6 + depth * 2.0)).x * smoothstep(0.0, 0.12, depth);
    let path = blurred(abs(p.x - 0.485 + depth * 1.3) - 0.06 - depth * 0.5, 0.02 + abs(depth) * 0.3);
    let pool = glow(length((p - vec2(0.0, 0.09)) * vec2(1.0, 3.6)), 0.24);
    let carpet = vec3(0.05, 0.08, 0.08) + SUNLIGHT * 0.36 * path * glow(depth, 0.12) + LAMPLIGHT * 0.62 * pool;
    colour = mix(colour, carpet * pile, smoothstep(-0.006, 0.006, depth));
    colour *= 1.0 - 0.7 * blurred(slab(p, vec2(-0.34, 0.075), vec2(-0.02, 0.11), 0.015), 0.018);
    colour *= 1.0 - 0.7 * blurred(slab(p, vec2(0.08, 0.1), vec2(0.38, 0.125), 0.012), 0.018);

    // The cord.
    for (var coil = 0; coil < 13; coil++) {
        let t = f32(coil) / 12.0;
        let at = vec2(mix(-0.035, 0.095, t), 0.055 + 0.035 * t + 0.03 * sin(t * 3.14));
        let ring = abs(length((p - at) * vec2(1.7, 1.0)) - 0.013) - 0.003;
        colour = backlit(colour, ring, SHADOW, LAMPLIGHT * 0.3);
    }

    let q = p - vec2(-0.18, 0.095);
    let taper = vec2(q.x * (1.0 - q.y * 0.9), q.y);
    let lit = slab(q, vec2(-0.085, -0.192), vec2(0.085, -0.142), 0.006);
    var body = slab(taper, vec2(-0.155, -0.215), vec2(0.155, 0.0), 0.026);
    body = melt(body, slab(vec2(abs(q.x), q.y), vec2(0.06, -0.245), vec2(0.085, -0.2), 0.008), 0.012);
    colour = backlit(colour, body, vec3(0.13, 0.09, 0.11) + LAMPLIGHT * 0.16 * glow(lit, 0.06), SUNLIGHT * 0.4);
    let pitch = vec2(0.05, 0.028);
    let cell = clamp(round((q - vec2(0.0, -0.112)) / pitch), vec2(-1.0, 0.0), vec2(1.0, 3.0));
    let key = slab(q - vec2(0.0, -0.112) - cell * pitch, vec2(-0.018, -0.009), vec2(0.018, 0.009), 0.005);
    colour = mix(colour, LAMPLIGHT * (0.62 - 0.09 * cell.y), inside(key)) + LAMPLIGHT * 0.05 * glow(key, 0.006);
    // Its display shows the five notes.
    var notes = array(0.0, 5.0, 4.0, 1.0, 2.0);
    var display = LAMPLIGHT;
    for (var note = 0; note < 5; note++) {
        let at = vec2(-0.056 + 0.028 * f32(note), -0.152 - 0.004 * notes[note]);
        let shape = min(disc(q, at, 0.005), slab(q - at, vec2(0.003, -0.015), vec2(0.005, 0.0), 0.0));
        display = mix(display, vec3(0.35, 0.17, 0.08), inside(shape));
    }
    colour = mix(colour + SUNLIGHT * 0.26 * glow(lit, 0.085), display, inside(lit));

    // The receiver, on its back.
    let r = p - vec2(0.23, 0.115);
    let ends = vec2(abs(r.x), r.y);
    var receiver = max(abs(disc(r, vec2(0.0, -0.32), 0.302)) - 0.017, max(ends.x - 0.115, -r.y - 0.1));
    let cup = limb(ends, vec2(0.108, -0.04), vec2(0.096, -0.085), 0.024, 0.044);
    receiver = melt(receiver, max(cup, -r.y - 0.088 + (ends.x - 0.096) * -0.3), 0.016);
    colour = backlit(colour, receiver, vec3(0.13, 0.08, 0.1) + LAMPLIGHT * 0.1 * glow(r.x + 0.14, 0.1), SUNLIGHT * 0.6);
    // A voice is coming out of it.
    let ear = r - vec2(0.094, -0.085);
    for (var wave = 1.0; wave < 4.0; wave += 1.0) {
        let arc = abs(length(ear) - 0.022 - wave * 0.022) - 0.0013;
        colour += LAMPLIGHT * inside(arc) * smoothstep(0.75, 0.95, dot(normalize(ear), vec2(-0.26, -0.96))) * 0.7 / wave;
    }
    return finish(colour, pixel, 0.85);
}

// The city afterwards. A million plays light every window, one lights a shed, and none the stars.
@fragment
fn night(pixel: Pixel) -> @location(0) vec4<f32> {
    let p = place(pixel);
    let million = f32(canvas.ending < 0.5);
    let none = f32(canvas.ending > 1.5);
    var colour = mix(vec3(0.06, 0.055, 0.14), vec3(0.2, 0.11, 0.24), smoothstep(-0.45, 0.2, p.y));
    let afterglow = mix(vec3(0.8, 0.38, 0.26), vec3(0.8, 0.26, 0.48), million);
    colour = mix(colour, afterglow, pow(smoothstep(0.08, 0.46, p.y), 1.6) * (0.55 + 0.45 * glow(abs(p.x + 0.25), 0.6)));

    let cell = floor(p * 34.0);
    let luck = hash(vec2<i32>(cell), 11u);
    let star = disc(p, (cell + 0.2 + 0.6 * luck.xy) / 34.0, 0.0);
    let shining = step(luck.z, 0.16 + 0.3 * none - 0.12 * million) * blurred(p.y - 0.1, 0.2);
    // They keep dim where the words go.
    colour += glow(star, 0.0005 + 0.0007 * luck.x) * shining * mix(0.25, 1.0, smoothstep(0.3, 0.55, abs(p.x)));
    let moon = disc(p, vec2(0.6, -0.32), 0.034);
    colour += LAMPLIGHT * 0.08 * glow(moon, 0.06);
    colour = mix(colour, vec3(1.0, 0.93, 0.8), inside(max(moon, -disc(p, vec2(0.614, -0.33), 0.032))));

    let screens = vec3(1.0, 0.55, 0.78);
    colour = towers(colour, p - vec2(0.0, 0.41), 0.045, 0.11, vec3(0.33, 0.16, 0.26), million, screens * 0.7);
    colour = towers(colour, p - vec2(0.03, 0.45), 0.078, 0.16, vec3(0.17, 0.09, 0.17), million, screens);
    let hill = 0.435 - 0.04 * exp(-pow(abs(p.x + 0.45) * 3.2, 2.0)) - p.y;
    let q = p - vec2(-0.45, 0.398);
    let roof = max(abs(q.x) * 0.55 - q.y - 0.072, q.y + 0.042);
    let shed = min(roof, slab(q, vec2(-0.044, -0.044), vec2(0.044, 0.01), 0.0));
    colour = mix(colour, SHADOW * 0.8, inside(min(hill, shed)));
    let pane = slab(q, vec2(-0.026, -0.036), vec2(0.0, -0.014), 0.001);
    let panes = max(pane, 0.0009 - min(abs(q.x + 0.013), abs(q.y + 0.025)));
    colour += LAMPLIGHT * (1.0 - million - none) * (inside(panes) + 0.3 * glow(pane, 0.025));
    return finish(colour, pixel, 0.0);
}
