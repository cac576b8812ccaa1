// The twin of tube.rs, which explains the method.

struct Uniforms {
    viewport: vec4f,
    picture: vec2f,
    beam_width: vec2f,
    glow_blocks: vec2f,
    glow_row: f32,
    lines: f32,
    contrast: f32,
    gain: f32,
    curvature: f32,
    mask: f32,
    glow: f32,
    overlay_scale: f32,
}

@group(0) @binding(0) var texture: texture_2d<f32>;
@group(0) @binding(1) var<uniform> tube: Uniforms;
@group(0) @binding(2) var overlay: texture_2d<f32>;

const PI: f32 = 3.14159265;

// One triangle that covers the screen.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn texel(x: f32, y: f32) -> vec3f {
    return textureLoad(texture, vec2i(vec2f(x, y)), 0).rgb;
}

fn beam(x: f32, y: f32, wave: f32) -> vec3f {
    let light = texel(x, y);
    let width = PI * (tube.beam_width.x + (tube.beam_width.y - tube.beam_width.x) * light);
    let depth = 2.0 * exp(-2.0 * width * width);
    let mean = light * (1.0 + (tube.gain / (1.0 + depth) - 1.0) * tube.contrast);
    return min(mean * (1.0 + depth * tube.contrast * wave), vec3f(1.0));
}

fn scattered(place: vec2f) -> vec3f {
    let at = clamp(place * tube.glow_blocks - 0.5, vec2f(0.0), tube.glow_blocks - 1.001);
    let x = floor(at.x);
    let y = floor(at.y) + tube.glow_row;
    let upper = mix(texel(x, y), texel(x + 1.0, y), fract(at.x));
    let lower = mix(texel(x, y + 1.0), texel(x + 1.0, y + 1.0), fract(at.x));
    return mix(upper, lower, fract(at.y));
}

@fragment
fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let pixel = position.xy - tube.viewport.xy;
    let room = tube.viewport.zw;
    let centred = 2.0 * pixel / room - 1.0;
    let place = 0.5 + 0.5 * centred * (1.0 + tube.curvature * centred.yx * centred.yx);
    let margin = min(place, 1.0 - place) * room;
    let inside = clamp(0.5 + min(margin.x, margin.y), 0.0, 1.0);

    let breadth = min(tube.picture / room, vec2f(1.0));
    let start = max(place * tube.picture - breadth / 2.0, vec2f(0.0));
    let first = min(floor(start), tube.picture - 1.0);
    let second = min(first + 1.0, tube.picture - 1.0);
    let share = clamp((start + breadth - first - 1.0) / breadth, vec2f(0.0), vec2f(1.0));

    let wave = -cos(2.0 * PI * fract(place.y * tube.lines));
    let left = mix(beam(first.x, first.y, wave), beam(first.x, second.y, wave), share.y);
    let right = mix(beam(second.x, first.y, wave), beam(second.x, second.y, wave), share.y);
    let stripe = vec3u(u32(max(pixel.x, 0.0)) % 3u) == vec3u(0u, 1u, 2u);
    let mask = 1.0 + tube.mask * select(vec3f(-0.5), vec3f(0.5), stripe);
    let light = (mix(left, right, share.x) * mask + scattered(place) * tube.glow) * inside;
    let in_front = textureLoad(overlay, vec2i(position.xy / tube.overlay_scale), 0);
    return vec4f(mix(light, in_front.rgb, in_front.a), 1.0);
}
