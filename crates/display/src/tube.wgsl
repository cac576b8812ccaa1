// The twin of tube.rs, which explains the method.

struct Uniforms {
    viewport: vec4f,
    samples: vec2f,
    breadth: vec2f,
    beam_width: vec2f,
    glow_blocks: vec2f,
    glow_row: f32,
    lines: f32,
    contrast: f32,
    gain: f32,
    curvature: f32,
    mask: f32,
    pitch: f32,
    slots: f32,
    has_dots: f32,
    has_glass: f32,
    glow: f32,
    overlay_scale: f32,
}

@group(0) @binding(0) var texture: texture_2d<f32>;
@group(0) @binding(1) var<uniform> tube: Uniforms;
@group(0) @binding(2) var overlay: texture_2d<f32>;
@group(0) @binding(3) var bezel: texture_2d<f32>;

const PI: f32 = 3.14159265;

// One triangle that covers the screen.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

fn texel(x: f32, y: f32) -> vec3f {
    return textureLoad(texture, vec2i(vec2f(x, y)), 0).rgb;
}

// The two samples that a pixel covers along one axis, and the second's share.
fn cover(place: f32, samples: f32, breadth: f32) -> vec3f {
    let start = max(place * samples - breadth / 2.0, 0.0);
    let first = min(floor(start), samples - 1.0);
    return vec3f(first, min(first + 1.0, samples - 1.0), clamp((start + breadth - first - 1.0) / breadth, 0.0, 1.0));
}

fn wave(turns: f32) -> f32 {
    return -cos(2.0 * PI * fract(turns));
}

fn beam(light: vec3f, wave: f32) -> vec3f {
    let width = PI * (tube.beam_width.x + (tube.beam_width.y - tube.beam_width.x) * light);
    let depth = 2.0 * exp(-2.0 * width * width);
    let mean = light * (1.0 + (tube.gain / (1.0 + depth) - 1.0) * tube.contrast);
    let whole = mean * (1.0 + depth * tube.contrast * wave);
    return select(min(whole, vec3f(1.0)), whole, tube.has_glass > 0.0);
}

fn row_light(row: f32, across: f32, wave: f32) -> vec3f {
    let down = ((2.0 * row + 1.0) / tube.samples.y - 1.0) / (1.0 + tube.curvature * across * across);
    let columns = cover(0.5 + 0.5 * across * (1.0 + tube.curvature * down * down), tube.samples.x, tube.breadth.x);
    return min(mix(beam(texel(columns.x, row), wave), beam(texel(columns.y, row), wave), columns.z), vec3f(1.0));
}

fn mask(pixel: vec2f, line: f32) -> vec3f {
    let at = vec2u(max(pixel, vec2f(0.0)));
    let stripe = at.x / u32(tube.pitch);
    let own = vec3f(vec3u(stripe % 3u) == vec3u(0u, 1u, 2u));
    let phosphor = mix(own, (1.0 - own) / 2.0, tube.has_dots * f32(at.y % 2u));
    let slot_depth = tube.slots * (1.0 - 2.0 * f32(stripe / 3u % 2u));
    return (1.0 + tube.mask * (phosphor - 0.5)) * (1.0 + slot_depth * wave(line / 2.0));
}

fn scattered(place: vec2f) -> vec3f {
    let columns = cover(place.x, tube.glow_blocks.x, 1.0);
    let rows = cover(place.y, tube.glow_blocks.y, 1.0) + vec3f(tube.glow_row, tube.glow_row, 0.0);
    let upper = mix(texel(columns.x, rows.x), texel(columns.y, rows.x), columns.z);
    let lower = mix(texel(columns.x, rows.y), texel(columns.y, rows.y), columns.z);
    return mix(upper, lower, rows.z);
}

fn picture(position: vec2f) -> vec3f {
    let pixel = position - tube.viewport.xy;
    let room = tube.viewport.zw;
    let centred = 2.0 * pixel / room - 1.0;
    let place = 0.5 + 0.5 * centred * (1.0 + tube.curvature * centred.yx * centred.yx);
    let margin = min(place, 1.0 - place) * room;
    let inside = clamp(0.5 + min(margin.x, margin.y), 0.0, 1.0);

    let rows = cover(place.y, tube.samples.y, tube.breadth.y);
    let line = place.y * tube.lines;
    let light = mix(row_light(rows.x, centred.x, wave(line)), row_light(rows.y, centred.x, wave(line)), rows.z);
    return min(light * mask(pixel, line) + scattered(place) * tube.glow, vec3f(1.0)) * inside;
}

fn overlaid(light: vec3f, position: vec2f) -> vec4f {
    let in_front = textureLoad(overlay, vec2i(position / tube.overlay_scale), 0);
    return vec4f(mix(light, in_front.rgb, in_front.a), 1.0);
}

@fragment
fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return overlaid(picture(position.xy), position.xy);
}

// The bezel is black wherever the picture lies.
@fragment
fn shade_in_bezel(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let last = textureDimensions(bezel) - 1u;
    let at = vec2u(position.xy);
    let around = select(vec3f(0.0), textureLoad(bezel, min(at, last), 0).rgb, all(at <= last));
    return overlaid(picture(position.xy) + around, position.xy);
}
