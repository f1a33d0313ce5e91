// The wallpaper: folds of violet with a sunrise in one corner.

struct Wallpaper {
    // 1 on Monday, and less each day.
    saturation: f32,
    aspect: f32,
    // 1 when the subscription has been cancelled.
    lapsed: f32,
    padding: f32,
}

@group(0) @binding(0) var<uniform> wallpaper: Wallpaper;

fn glow(at: vec2<f32>, centre: vec2<f32>, reach: vec2<f32>) -> f32 {
    let away = (at - centre) / reach;
    return exp(-dot(away, away));
}

@fragment
fn paint(pixel: Pixel) -> @location(0) vec4<f32> {
    let uv = pixel.uv;
    let at = uv + 0.035 * sin(uv.yx * vec2(5.0, 4.0) + vec2(1.0, 2.5));
    var colour = vec3(0.37, 0.25, 0.68);
    colour = mix(colour, vec3(0.19, 0.16, 0.53), glow(at, vec2(0.0, 0.25), vec2(0.36, 0.55)));
    colour = mix(colour, vec3(0.76, 0.29, 0.56), 0.85 * glow(at, vec2(0.62, 1.02), vec2(0.3, 0.42)));
    colour = mix(colour, vec3(0.8, 0.42, 0.66), 0.8 * glow(at, vec2(0.88, 0.16), vec2(0.32, 0.5)));
    colour = mix(colour, vec3(0.97, 0.67, 0.58), glow(at, vec2(0.87, 0.04), vec2(0.19, 0.27)));

    // Three long folds, each lit along its crest and shaded beneath.
    let x = (uv.x - 0.5) * min(wallpaper.aspect / 1.6, 1.3);
    for (var fold = 0.0; fold < 3.0; fold += 1.0) {
        let crest = 0.5 + 0.17 * fold - 0.3 * x + 0.07 * sin(x * (4.2 - fold) + fold * 2.1);
        let below = uv.y - crest;
        let edge = smoothstep(-0.001, 0.001, below);
        colour *= 1.0 - 0.09 * (1.0 - edge) * exp(-abs(below) * 9.0);
        colour += vec3(0.075, 0.045, 0.07) * edge * exp(-abs(below) * 7.0) * (0.65 + x);
    }

    let grey = dot(colour, vec3(0.3, 0.55, 0.15));
    colour = mix(vec3(grey), colour, wallpaper.saturation);
    colour = mix(colour, vec3(0.33, 0.34, 0.36), wallpaper.lapsed);
    let dither = hash(vec2<i32>(pixel.position.xy), 0u).x - 0.5;
    return vec4(colour + dither * 1.5 / 255.0 * (1.0 - wallpaper.lapsed), 1.0);
}
