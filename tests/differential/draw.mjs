// Runs in the browser, so it stands alone.

/** Draws a program over a float target, and returns `{ pixels }` or `{ fault }`. */
export function draw({ vertex, fragment, columns, rows }) {
  function setUp() {
    const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
    gl.getExtension("EXT_color_buffer_float");
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.bindRenderbuffer(gl.RENDERBUFFER, gl.createRenderbuffer());
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, columns, rows);
    const target = gl.getParameter(gl.RENDERBUFFER_BINDING);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
    gl.viewport(0, 0, columns, rows);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);

    // One texture of each kind, 8 x 4 texels, in which every texel of every mip level differs.
    let next = 1;
    const texels = (count) => Uint8Array.from({ length: count * 4 }, () => (next = (next * 75 + 74) % 65537));
    [gl.TEXTURE_2D, gl.TEXTURE_CUBE_MAP, gl.TEXTURE_3D, gl.TEXTURE_2D_ARRAY].forEach((kind, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(kind, gl.createTexture());
      gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
      for (let level = 0; level < 4; level++) {
        const [width, height] = [8 >> level, Math.max(4 >> level, 1)];
        const format = [0, gl.RGBA, gl.UNSIGNED_BYTE, texels(256)];
        if (kind === gl.TEXTURE_2D) gl.texImage2D(kind, level, gl.RGBA8, width, height, ...format);
        else if (kind === gl.TEXTURE_3D) gl.texImage3D(kind, level, gl.RGBA8, width, height, height, ...format);
        else if (kind === gl.TEXTURE_2D_ARRAY) gl.texImage3D(kind, level, gl.RGBA8, width, height, 3, ...format);
        else {
          for (let face = 0; face < 6; face++) {
            const side = gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
            gl.texImage2D(side, level, gl.RGBA8, width, width, ...format.with(3, texels(64)));
          }
        }
      }
    });
    return gl;
  }

  globalThis.gl ??= setUp();
  const { gl } = globalThis;
  const program = gl.createProgram();
  const logs = [vertex, fragment].map((text, stage) => {
    const shader = gl.createShader(stage === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return gl.getShaderInfoLog(shader);
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return { fault: logs.join("") + gl.getProgramInfoLog(program) };

  gl.useProgram(program);
  const samplers = [gl.SAMPLER_2D, gl.SAMPLER_CUBE, gl.SAMPLER_3D, gl.SAMPLER_2D_ARRAY];
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { name, type } = gl.getActiveUniform(program, index);
    const location = gl.getUniformLocation(program, name);
    if (samplers.includes(type)) gl.uniform1i(location, samplers.indexOf(type));
  }
  gl.clearBufferfv(gl.COLOR, 0, [-7, -7, -7, -7]);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixels = new Float32Array(columns * rows * 4);
  gl.readPixels(0, 0, columns, rows, gl.RGBA, gl.FLOAT, pixels);
  gl.deleteProgram(program);
  const error = gl.getError();
  return error ? { fault: `WebGL error ${error}` } : { pixels: Array.from(pixels).join() };
}
