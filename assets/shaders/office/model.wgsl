// Instanced meshes, lit by the probes.

struct Placed {
    @location(5) x: vec4<f32>,
    @location(6) y: vec4<f32>,
    @location(7) z: vec4<f32>,
    @location(8) up: vec4<f32>,
    @location(9) down: vec4<f32>,
    @location(10) around: vec4<f32>,
    @location(11) glow: vec4<f32>,
}

struct Model {
    @builtin(position) position: vec4<f32>,
    // Then the grain's u.
    @location(0) normal: vec4<f32>,
    // Then the grain's v.
    @location(1) view: vec4<f32>,
    // Then how much comes from overhead.
    @location(2) light: vec4<f32>,
    // Haze and its own glow, then roughness.
    @location(3) @interpolate(flat) added: vec4<f32>,
    // Then metalness.
    @location(4) @interpolate(flat) albedo: vec4<f32>,
    @location(5) @interpolate(flat) grain: vec4<f32>,
}

fn placed(vector: vec4<f32>, at: Placed) -> vec3<f32> {
    return vec3(dot(at.x, vector), dot(at.y, vector), dot(at.z, vector));
}

@vertex
fn caster_vertex(@location(0) local: vec3<f32>, at: Placed) -> @builtin(position) vec4<f32> {
    return globals.shadow * vec4(placed(vec4(local, 1.0), at), 1.0);
}

@vertex
fn model_vertex(
    @location(0) local: vec3<f32>,
    @location(1) local_normal: vec3<f32>,
    @location(2) colour: vec4<f32>,
    @location(3) grain: vec4<f32>,
    @location(4) finish: vec4<f32>,
    at: Placed,
) -> Model {
    let world = placed(vec4(local, 1.0), at);
    let normal = normalize(placed(vec4(local_normal, 0.0), at));
    let sideways = at.around.rgb * (1.0 + normal.x * at.up.w + normal.z * at.down.w);
    let room = mix(sideways, select(at.down.rgb, at.up.rgb, normal.y > 0.0), abs(normal.y)) * 0.88;
    let to_eye = globals.eye.xyz - world;
    let view = normalize(to_eye);
    // A little white from the eye's side keeps figures readable in the gloom.
    let fill = (0.05 + at.around.g * 0.3) * max(dot(normal, view), 0.0);
    let haze = haze_at(length(to_eye));
    let light = ((room + fill) * globals.tint.rgb + flash(world, normal)) * (1.0 - haze);
    let albedo = linear(colour.rgb);
    let added = globals.haze.rgb * haze + (albedo * colour.a * 3.0 + at.glow.rgb) * (1.0 - haze);
    let uv = vec2(local.x + local.z * 0.6, local.y * 0.6 + local.z * 0.5) * 3.5;
    return Model(
        globals.clip * vec4(world, 1.0),
        vec4(normal, uv.x),
        vec4(view, uv.y),
        vec4(light, at.up.g * 0.35 * (1.0 - haze)),
        vec4(added, finish.x),
        vec4(albedo, finish.y),
        grain,
    );
}

@fragment
fn model(in: Model) -> @location(0) vec4<f32> {
    let albedo = in.albedo.rgb * grained(textureSample(grain, tiling_sampler, vec2(in.normal.w, in.view.w)), in.grain);
    let finish = vec2(in.added.w, in.albedo.w);
    return vec4(shade(albedo, finish, normalize(in.normal.xyz), in.view.xyz, in.light.rgb, in.light.a) + in.added.rgb, 1.0);
}
