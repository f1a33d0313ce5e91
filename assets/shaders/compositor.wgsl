// Places one piece of a layer on the screen. There is an entry point for each kind of piece,
// because on a software GPU a pixel costs what its shader does.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

struct Piece {
    @builtin(position) position: vec4<f32>,
    // The whole layer in pixels: x, y, width, height.
    @location(0) @interpolate(flat) rect: vec4<f32>,
    // Opacity, corner radius, shadow blur, and how much blue is drained.
    @location(1) @interpolate(flat) look: vec4<f32>,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) corners: vec4<f32>,
    @location(1) rect: vec4<f32>,
    @location(2) look: vec4<f32>,
) -> Piece {
    let at = select(corners.xy, corners.zw, vec2((index & 1u) == 1u, index > 1u));
    return Piece(vec4(at.x * 2.0 - 1.0, 1.0 - at.y * 2.0, 0.0, 1.0), rect, look);
}

fn texel(piece: Piece) -> vec4<f32> {
    return textureLoad(picture, vec2<i32>(piece.position.xy - piece.rect.xy), 0);
}

fn filtered(piece: Piece, offset: vec2<f32>) -> vec4<f32> {
    let uv = (piece.position.xy + offset - piece.rect.xy) / piece.rect.zw;
    return textureSampleLevel(picture, smooth_sampler, uv, 0.0);
}

// Blues turn into the grey of the same lightness, so text keeps its contrast.
fn graded(piece: Piece, colour: vec4<f32>) -> vec4<f32> {
    let blueness = saturate((colour.b - max(colour.r, colour.g * 0.8)) * 8.0) * piece.look.w;
    let grey = dot(colour.rgb, vec3(0.27, 0.62, 0.11));
    return vec4(mix(colour.rgb, vec3(grey), blueness), colour.a) * piece.look.x;
}

fn distance_outside(piece: Piece, drop: f32, radius: f32) -> f32 {
    let half = piece.rect.zw * 0.5;
    let q = abs(piece.position.xy - vec2(0.0, drop) - piece.rect.xy - half) - half + radius;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

// A wide soft shadow that falls downwards, and a tight one that draws the edge.
fn shade(piece: Piece) -> vec4<f32> {
    let blur = max(piece.look.z, 0.001);
    let far = distance_outside(piece, blur * 0.3, max(piece.look.y, blur * 0.5));
    let wide = saturate(0.7 - 0.7 * far / blur);
    let tight = saturate(1.0 - distance_outside(piece, 0.5, piece.look.y) * 0.5);
    let dark = (0.42 * wide * wide * wide + 0.1 * tight * tight) * saturate(piece.look.z);
    return vec4(0.06, 0.03, 0.14, 1.0) * dark * piece.look.x;
}

fn framed(piece: Piece, colour: vec4<f32>) -> vec4<f32> {
    let inside = saturate(0.5 - distance_outside(piece, 0.0, piece.look.y));
    return mix(shade(piece), graded(piece, colour), inside);
}

@fragment
fn copy(piece: Piece) -> @location(0) vec4<f32> {
    return texel(piece);
}

@fragment
fn blend(piece: Piece) -> @location(0) vec4<f32> {
    return graded(piece, texel(piece));
}

@fragment
fn blocks(piece: Piece) -> @location(0) vec4<f32> {
    let texels = vec2<f32>(textureDimensions(picture)) / piece.rect.zw;
    return textureLoad(picture, vec2<i32>((piece.position.xy - piece.rect.xy) * texels), 0);
}

@fragment
fn stretch(piece: Piece) -> @location(0) vec4<f32> {
    return filtered(piece, vec2(0.0));
}

@fragment
fn stretch_blend(piece: Piece) -> @location(0) vec4<f32> {
    return graded(piece, filtered(piece, vec2(0.0)));
}

@fragment
fn edge(piece: Piece) -> @location(0) vec4<f32> {
    return framed(piece, filtered(piece, vec2(0.0)));
}

// Four taps, so that the text of a much reduced window does not sparkle.
@fragment
fn shrink(piece: Piece) -> @location(0) vec4<f32> {
    let sum = filtered(piece, vec2(-0.125, -0.375)) + filtered(piece, vec2(0.375, -0.125))
        + filtered(piece, vec2(0.125, 0.375)) + filtered(piece, vec2(-0.375, 0.125));
    return framed(piece, sum * 0.25);
}

@fragment
fn shadow(piece: Piece) -> @location(0) vec4<f32> {
    return shade(piece);
}
