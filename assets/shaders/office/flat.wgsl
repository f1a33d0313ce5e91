// Things with no thickness: decals, sprites and lamps from the sheet of marks, and the caller's pictures.

@group(1) @binding(2) var shown: texture_2d<f32>;

struct Flat {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // The uv, the depth within a decal, and how much of it shows through the haze.
    @location(1) place: vec4<f32>,
    // Shine, then style.
    @location(2) @interpolate(flat) look: vec2<f32>,
}

@vertex
fn flat_vertex(@location(0) world: vec4<f32>, @location(1) colour: vec4<f32>, @location(2) rest: vec4<f32>) -> Flat {
    let clear = 1.0 - haze_at(distance(globals.eye.xyz, world.xyz));
    return Flat(globals.clip * vec4(world.xyz, 1.0), colour, vec4(rest.xy, world.w, clear), rest.zw);
}

@fragment
fn mark(in: Flat) -> @location(0) vec4<f32> {
    let texel = textureSample(marks, tiling_sampler, in.place.xy);
    let crisp = saturate((texel.a - 0.5) / clamp(fwidth(texel.a), 1e-3, 0.6) + 0.5);
    // The border is smoothed here, since a lamp's is the hardest edge in the picture.
    let border = saturate((0.48 - abs(fract(in.place.xy * 4.0) - 0.5)) / (fwidth(in.place.xy) * 4.0) + 0.25);
    let fade = saturate((1.0 - abs(in.place.z)) * 2.5);
    let alpha = select(texel.a, crisp, in.look.y > 0.5) * in.colour.a * border.x * border.y * fade;
    let hides = select(alpha, 0.0, in.look.y < -0.5);
    let colour = (in.colour.rgb * texel.r + in.look.x * texel.g) * (in.place.w * alpha);
    return vec4(colour + globals.haze.rgb * ((1.0 - in.place.w) * hides), hides);
}

@fragment
fn picture(in: Flat) -> @location(0) vec4<f32> {
    // The pictures are live and have no mipmaps, so four taps cover the pixel's footprint.
    let uv = in.place.xy;
    let a = dpdx(uv) * 0.125 + dpdy(uv) * 0.375;
    let b = dpdx(uv) * 0.375 - dpdy(uv) * 0.125;
    let sum = textureSampleLevel(shown, smooth_sampler, uv + a, 0.0) + textureSampleLevel(shown, smooth_sampler, uv - a, 0.0)
        + textureSampleLevel(shown, smooth_sampler, uv + b, 0.0) + textureSampleLevel(shown, smooth_sampler, uv - b, 0.0);
    return vec4(mix(globals.haze.rgb, linear(sum.rgb * 0.25) * in.colour.rgb, in.place.w), 1.0);
}
