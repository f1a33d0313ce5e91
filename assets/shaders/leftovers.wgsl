// Leftovers: quads from an atlas, a texel at a time. The ground is lit by two torches.

struct Lights {
    // Each cleaner's place in pixels, and the way that they face.
    torches: array<vec4<f32>, 2>,
    // The picture's size in pixels, and the size of a tile.
    size: vec4<f32>,
}

@group(0) @binding(0) var<uniform> lights: Lights;
@group(0) @binding(1) var atlas: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(linear) texel: vec2<f32>,
    @location(1) @interpolate(flat) tint: vec4<f32>,
}

@vertex
fn vertex(@location(0) place: vec4<f32>, @location(1) tint: vec4<f32>) -> Corner {
    let at = place.xy / lights.size.xy * 2.0 - 1.0;
    // A tint of a half leaves a colour as it is.
    return Corner(vec4(at.x, -at.y, 0.0, 1.0), place.zw, vec4(tint.rgb * 2.0 * tint.a, tint.a));
}

fn torch(at: vec2<f32>, held: vec4<f32>) -> f32 {
    let offset = (at - held.xy) / lights.size.z;
    let far = dot(offset, offset);
    let ahead = dot(offset, held.zw);
    let beam = saturate((ahead * abs(ahead) / (far + 0.01) - 0.76) * 9.0) * (1.0 - far / 60.0);
    return max(beam, 1.0 - far / 5.0);
}

@fragment
fn ground(corner: Corner) -> @location(0) vec4<f32> {
    let at = corner.position.xy;
    let light = saturate(max(torch(at, lights.torches[0]), torch(at, lights.torches[1]) * 0.7));
    // Three steps of light, with a chequer where two meet.
    let chequer = fract((corner.position.x + corner.position.y) * 0.5);
    let stepped = floor(light * 3.0 + chequer * 0.5 + 0.3) / 3.0;
    let colour = textureLoad(atlas, vec2<i32>(corner.texel), 0).rgb;
    return vec4(colour * mix(corner.tint.rgb, vec3(1.05, 0.97, 0.8), stepped), 1.0);
}

@fragment
fn sprite(corner: Corner) -> @location(0) vec4<f32> {
    return textureLoad(atlas, vec2<i32>(corner.texel), 0) * corner.tint;
}
