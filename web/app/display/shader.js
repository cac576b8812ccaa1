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
  vec2 picture;
  vec2 beam_width;
  vec2 glow_blocks;
  float glow_row;
  float lines;
  float contrast;
  float gain;
  float curvature;
  float mask;
  float glow;
  float overlay_scale;
} tube;

uniform sampler2D picture;
uniform sampler2D overlay;
uniform float canvas_height;
out vec4 colour;

const float PI = 3.14159265;

vec3 texel(float x, float y) {
  return texelFetch(picture, ivec2(x, y), 0).rgb;
}

vec3 beam(float x, float y, float wave) {
  vec3 light = texel(x, y);
  vec3 width = PI * (tube.beam_width.x + (tube.beam_width.y - tube.beam_width.x) * light);
  vec3 depth = 2.0 * exp(-2.0 * width * width);
  vec3 mean = light * (1.0 + (tube.gain / (1.0 + depth) - 1.0) * tube.contrast);
  return min(mean * (1.0 + depth * tube.contrast * wave), 1.0);
}

vec3 scattered(vec2 place) {
  vec2 at = clamp(place * tube.glow_blocks - 0.5, vec2(0.0), tube.glow_blocks - 1.001);
  float x = floor(at.x);
  float y = floor(at.y) + tube.glow_row;
  vec3 upper = mix(texel(x, y), texel(x + 1.0, y), fract(at.x));
  vec3 lower = mix(texel(x, y + 1.0), texel(x + 1.0, y + 1.0), fract(at.x));
  return mix(upper, lower, fract(at.y));
}

vec3 srgb(vec3 light) {
  return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

void main() {
  vec2 position = vec2(gl_FragCoord.x, canvas_height - gl_FragCoord.y);
  vec2 pixel = position - tube.viewport.xy;
  vec2 room = tube.viewport.zw;
  vec2 centred = 2.0 * pixel / room - 1.0;
  vec2 place = 0.5 + 0.5 * centred * (1.0 + tube.curvature * centred.yx * centred.yx);
  vec2 margin = min(place, 1.0 - place) * room;
  float inside = clamp(0.5 + min(margin.x, margin.y), 0.0, 1.0);

  vec2 breadth = min(tube.picture / room, 1.0);
  vec2 start = max(place * tube.picture - breadth / 2.0, 0.0);
  vec2 first = min(floor(start), tube.picture - 1.0);
  vec2 second = min(first + 1.0, tube.picture - 1.0);
  vec2 share = clamp((start + breadth - first - 1.0) / breadth, 0.0, 1.0);

  float wave = -cos(2.0 * PI * fract(place.y * tube.lines));
  vec3 left = mix(beam(first.x, first.y, wave), beam(first.x, second.y, wave), share.y);
  vec3 right = mix(beam(second.x, first.y, wave), beam(second.x, second.y, wave), share.y);
  vec3 stripe = vec3(equal(ivec3(int(max(pixel.x, 0.0)) % 3), ivec3(0, 1, 2)));
  vec3 mask = 1.0 + tube.mask * (stripe - 0.5);
  vec3 light = (mix(left, right, share.x) * mask + scattered(place) * tube.glow) * inside;
  ivec2 overlay_pixel = min(ivec2(position / tube.overlay_scale), textureSize(overlay, 0) - 1);
  vec4 in_front = texelFetch(overlay, overlay_pixel, 0);
  colour = vec4(srgb(clamp(mix(light, in_front.rgb, in_front.a), 0.0, 1.0)), 1.0);
}`;
