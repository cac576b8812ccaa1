// Draws the picture through the filter on the graphics card.

import { FRAGMENT, VERTEX } from "./shader.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Texture } from "../core/types.js"
 */

/** In the order of a scene's textures. */
const SAMPLERS = ["picture", "overlay", "bezel"];

export class WebGlPainter {
  #gl;
  #canvasHeight;

  /**
   * Gives nothing if there is no WebGL 2, or if it is only software, which is slower than the plain canvas.
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} acceptsSoftware
   */
  static open(canvas, acceptsSoftware) {
    const gl = canvas.getContext("webgl2", {
      alpha: false,
      antialias: false,
      depth: false,
      failIfMajorPerformanceCaveat: !acceptsSoftware,
      // The loupe copies from the canvas between frames.
      preserveDrawingBuffer: true,
      powerPreference: "low-power",
    });
    if (!gl || (!acceptsSoftware && isSoftware(gl))) return undefined;
    const program = link(gl);
    return program && new WebGlPainter(canvas, gl, program);
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} gl
   * @param {WebGLProgram} program
   */
  constructor(canvas, gl, program) {
    this.canvas = canvas;
    this.maxPixels = Number.POSITIVE_INFINITY;
    this.#gl = gl;
    this.#canvasHeight = gl.getUniformLocation(program, "canvas_height");
    gl.useProgram(program);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    for (const [unit, name] of SAMPLERS.entries()) {
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    }
  }

  /**
   * Says whether anything had changed.
   * @param {Coverdisk} coverdisk
   */
  draw(coverdisk) {
    const scene = coverdisk.scene();
    if (!scene) return false;
    const gl = this.#gl;
    for (const [unit, texture] of scene.textures.entries()) if (texture) this.#upload(unit, texture);
    gl.bufferData(gl.UNIFORM_BUFFER, scene.uniforms, gl.DYNAMIC_DRAW);
    gl.uniform1f(this.#canvasHeight, this.canvas.height);
    gl.viewport(0, 0, this.canvas.width, this.canvas.height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return true;
  }

  /**
   * @param {number} unit
   * @param {Texture} texture
   */
  #upload(unit, { width, height, pixels }) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }
}

/** @param {WebGL2RenderingContext} gl */
function isSoftware(gl) {
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

/** @param {WebGL2RenderingContext} gl */
function link(gl) {
  const program = gl.createProgram();
  for (const { type, source } of [
    { type: gl.VERTEX_SHADER, source: VERTEX },
    { type: gl.FRAGMENT_SHADER, source: FRAGMENT },
  ]) {
    const shader = gl.createShader(type);
    if (!shader) return undefined;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
  console.warn(`The processor draws, as the shader was refused: ${gl.getProgramInfoLog(program)}`);
  return undefined;
}
