#version 300 es
// Copies the picture to the canvas. Reading an sRGB picture decodes it, so it is encoded again.
precision highp float;
uniform highp sampler2D picture;
uniform bool isSrgb;
out vec4 color;

void main() {
    vec3 value = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
    if (isSrgb) {
        value = mix(1.055 * pow(value, vec3(1.0 / 2.4)) - 0.055, value * 12.92, lessThan(value, vec3(0.0031308)));
    }
    color = vec4(value, 1.0);
}
