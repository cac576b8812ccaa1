// The display filters in GLSL: the twin of crates/display/src/tube.wgsl. tube.rs there explains the method,
// and tests/display.test.js holds this to it.

/** One triangle that covers the canvas. */
export const VERTEX = `#version 300 es
void main() {
  gl_Position = vec4(float(gl_VertexID & 1) * 4.0 - 1.0, float(gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}`;

export const FRAGMENT = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;

layout(std140) uniform Uniforms {
  vec4 viewport;
  vec2 samples;
  vec2 breadth;
  vec2 beam_width;
  vec2 glow_blocks;
  float glow_row;
  float lines;
  float contrast;
  float gain;
  float curvature;
  float mask;
  float pitch;
  float slots;
  float has_dots;
  float has_glass;
  float glow;
  float overlay_scale;
} tube;

uniform sampler2D picture;
uniform sampler2D overlay;
uniform sampler2D bezel;
uniform float canvas_height;
out vec4 colour;

const float PI = 3.14159265;

vec3 texel(float x, float y) {
  return texelFetch(picture, ivec2(x, y), 0).rgb;
}

vec3 cover(float place, float samples, float breadth) {
  float start = max(place * samples - breadth / 2.0, 0.0);
  float first = min(floor(start), samples - 1.0);
  return vec3(first, min(first + 1.0, samples - 1.0), clamp((start + breadth - first - 1.0) / breadth, 0.0, 1.0));
}

float wave(float turns) {
  return -cos(2.0 * PI * fract(turns));
}

vec3 beam(vec3 light, float line) {
  vec3 width = PI * (tube.beam_width.x + (tube.beam_width.y - tube.beam_width.x) * light);
  vec3 depth = 2.0 * exp(-2.0 * width * width);
  vec3 mean = light * (1.0 + (tube.gain / (1.0 + depth) - 1.0) * tube.contrast);
  vec3 whole = mean * (1.0 + depth * tube.contrast * wave(line));
  return tube.has_glass > 0.0 ? whole : min(whole, 1.0);
}

vec3 row_light(float row, float across, float line) {
  float down = ((2.0 * row + 1.0) / tube.samples.y - 1.0) / (1.0 + tube.curvature * across * across);
  vec3 columns = cover(0.5 + 0.5 * across * (1.0 + tube.curvature * down * down), tube.samples.x, tube.breadth.x);
  return min(mix(beam(texel(columns.x, row), line), beam(texel(columns.y, row), line), columns.z), 1.0);
}

vec3 mask(vec2 pixel, float line) {
  ivec2 at = ivec2(max(pixel, 0.0));
  int stripe = at.x / int(tube.pitch);
  vec3 own = vec3(equal(ivec3(stripe % 3), ivec3(0, 1, 2)));
  vec3 phosphor = mix(own, (1.0 - own) / 2.0, tube.has_dots * float(at.y % 2));
  float slot_depth = tube.slots * (1.0 - 2.0 * float(stripe / 3 % 2));
  return (1.0 + tube.mask * (phosphor - 0.5)) * (1.0 + slot_depth * wave(line / 2.0));
}

vec3 scattered(vec2 place) {
  vec3 columns = cover(place.x, tube.glow_blocks.x, 1.0);
  vec3 rows = cover(place.y, tube.glow_blocks.y, 1.0) + vec3(tube.glow_row, tube.glow_row, 0.0);
  vec3 upper = mix(texel(columns.x, rows.x), texel(columns.y, rows.x), columns.z);
  vec3 lower = mix(texel(columns.x, rows.y), texel(columns.y, rows.y), columns.z);
  return mix(upper, lower, rows.z);
}

vec3 on_the_tube(vec2 position) {
  vec2 pixel = position - tube.viewport.xy;
  vec2 room = tube.viewport.zw;
  vec2 centred = 2.0 * pixel / room - 1.0;
  vec2 place = 0.5 + 0.5 * centred * (1.0 + tube.curvature * centred.yx * centred.yx);
  vec2 margin = min(place, 1.0 - place) * room;
  float inside = clamp(0.5 + min(margin.x, margin.y), 0.0, 1.0);

  vec3 rows = cover(place.y, tube.samples.y, tube.breadth.y);
  float line = place.y * tube.lines;
  vec3 light = mix(row_light(rows.x, centred.x, line), row_light(rows.y, centred.x, line), rows.z);
  return min(light * mask(pixel, line) + scattered(place) * tube.glow, 1.0) * inside;
}

vec3 srgb(vec3 light) {
  return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

void main() {
  vec2 position = vec2(gl_FragCoord.x, canvas_height - gl_FragCoord.y);
  bool has_bezel = all(lessThan(ivec2(position), textureSize(bezel, 0)));
  vec3 light = on_the_tube(position) + (has_bezel ? texelFetch(bezel, ivec2(position), 0).rgb : vec3(0.0));
  ivec2 overlay_pixel = min(ivec2(position / tube.overlay_scale), textureSize(overlay, 0) - 1);
  vec4 in_front = texelFetch(overlay, overlay_pixel, 0);
  colour = vec4(srgb(clamp(mix(light, in_front.rgb, in_front.a), 0.0, 1.0)), 1.0);
}`;
