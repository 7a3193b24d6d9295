// Runs a preview's program on a grid of points, and reads its values back as they are.

import type { Preview, Uniform } from "../../api/js/types.ts";

/** Points along each side. Twelve cells get four each. */
export const SIDE = 48;
/** Red, green and blue of each point, row by row from the top. */
export type Values = Float32Array;
/** The components of parameters, by identifier. */
export type Setting = Record<string, number[]>;

/** A square whose normals lean outward, as those of a dome do. */
const MESH: Record<string, number[]> = {
  POSITION0: [-1, 1, 0, 1, 1, 1, 0, 1, -1, -1, 0, 1, 1, -1, 0, 1],
  TEXCOORD0: [0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0],
  NORMAL0: [-1, 1, 0.4, 0, 1, 1, 0.4, 0, -1, -1, 0.4, 0, 1, -1, 0.4, 0],
  TANGENT0: Array(4).fill([1, 0, 0, 0]).flat(),
  BINORMAL0: Array(4).fill([0, 1, 0, 0]).flat(),
};
/** The value of a point that nothing is drawn on. */
export const UNDRAWN = -1024;

const WHITE = Array(16).fill(1);
const TEXTURE_SIDE = 256;

export class Probe {
  private readonly gl: WebGL2RenderingContext;
  private readonly corners: WebGLBuffer[] = [];
  private linked?: { code: string; program: WebGLProgram };

  /** Throws where the browser cannot draw into floats. */
  constructor() {
    const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
    if (!gl?.getExtension("EXT_color_buffer_float")) throw new Error("no float targets");
    this.gl = gl;
    const target = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, target);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, SIDE, SIDE);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
    gl.viewport(0, 0, SIDE, SIDE);
    gl.frontFace(gl.CW);
    this.fillTexture();
  }

  /** `undefined` if there is no program, or the driver refuses it. */
  read(preview: Preview, setting: Setting, time: number): Values | undefined {
    const { gl } = this;
    const program = preview.program && this.link(preview.program);
    if (gl.isContextLost()) throw new Error("the context is lost");
    if (!preview.program || !program) return undefined;
    const fed: Setting = {
      time: [time],
      cameraPosition: [0, 0, 200, 1],
      viewportSize: [SIDE, SIDE, 1 / SIDE, 1 / SIDE],
    };
    for (const uniform of preview.program.uniforms) {
      const feed = preview.feeds.find(({ name }) => name === uniform.name)?.feed;
      const control = preview.controls.find(({ binding }) => binding === uniform.name);
      const given = feed ? fed[feed] : control && setting[control.parameter.identifier];
      const values = uniform.initial.map((initial, at) => given?.[at] ?? initial);
      this.upload(program, uniform, values);
    }
    gl.clearBufferfv(gl.COLOR, 0, Array(4).fill(UNDRAWN));
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    const rgba = new Float32Array(SIDE * SIDE * 4);
    gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.FLOAT, rgba);
    return Float32Array.from({ length: SIDE * SIDE * 3 }, (_, index) => {
      const point = Math.floor(index / 3);
      return rgba[((SIDE - 1 - Math.floor(point / SIDE)) * SIDE + (point % SIDE)) * 4 + (index % 3)];
    });
  }

  /** Every sampler reads it. Its red and green are the UV, so a sample tells where it was taken. */
  private fillTexture(): void {
    const { gl } = this;
    const texels = Array.from({ length: TEXTURE_SIDE ** 2 }, (_, at) => [
      at % TEXTURE_SIDE,
      at / TEXTURE_SIDE,
      128,
      255,
    ]);
    const bytes = new Uint8Array(texels.flat());
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, TEXTURE_SIDE, TEXTURE_SIDE, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  private link({ vertex, fragment, attributes }: NonNullable<Preview["program"]>): WebGLProgram | undefined {
    const { gl } = this;
    if (this.linked?.code === vertex + fragment) return this.linked.program;
    gl.deleteProgram(this.linked?.program ?? null);
    this.linked = undefined;
    const program = gl.createProgram();
    for (const [index, text] of [vertex, fragment].entries()) {
      const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
      if (!shader) return undefined;
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    for (const [location, { glsl, semantic }] of attributes.entries()) {
      this.corners[location] ??= gl.createBuffer();
      gl.bindAttribLocation(program, location, glsl);
      gl.bindBuffer(gl.ARRAY_BUFFER, this.corners[location]);
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(MESH[semantic] ?? WHITE), gl.STATIC_DRAW);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, 0, 0);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      gl.deleteProgram(program);
      return undefined;
    }
    gl.useProgram(program);
    this.linked = { code: vertex + fragment, program };
    return program;
  }

  /** A material's uniforms are all floats, and a lesson's effect has no other matrix than a camera's. */
  private upload(program: WebGLProgram, { glsl, glslType }: Uniform, values: number[]): void {
    const { gl } = this;
    const location = gl.getUniformLocation(program, glsl);
    if (glslType === "float") gl.uniform1fv(location, values);
    if (glslType === "vec2") gl.uniform2fv(location, values);
    if (glslType === "vec3") gl.uniform3fv(location, values);
    if (glslType === "vec4") gl.uniform4fv(location, values);
    if (glslType === "mat4") gl.uniformMatrix4fv(location, false, values);
  }
}
