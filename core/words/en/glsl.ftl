glsl-unsupported = { $what } cannot be translated to GLSL
glsl-code_with_error = code with an error cannot be translated to GLSL
glsl-function_without_body = `{ $name }`, which has an error or no body, cannot be translated to GLSL
glsl-use_before_declaration = this use of `{ $name }` before its declaration cannot be translated to GLSL
glsl-use_outside_function = this use of `{ $name }` outside its function cannot be translated to GLSL
glsl-changing_resource = a texture or sampler that changes while the shader runs cannot be translated to GLSL
glsl-chosen_resource = a texture or sampler that is chosen while the shader runs cannot be translated to GLSL
glsl-load_from_cube = `Load` from a cube map cannot be translated to GLSL

glsl-blocks_too_deep = this is too much for WebGL2, so there is no preview: blocks nest more than { $limit } deep
glsl-arrays_too_deep = this is too much for WebGL2, so there is no preview: arrays of structs or of arrays nest more than { $limit } deep
glsl-variable_too_large = this is too much for WebGL2, so there is no preview: a `{ $ty }` takes more than { $kib } KiB
glsl-too_many_parameters = this is too much for WebGL2, so there is no preview: `{ $name }` has more than { $limit } parameters
glsl-too_many_attributes = this is too much for WebGL2, so there is no preview: the pass needs { $needed } vertex attributes, and the limit is { $limit }
glsl-too_many_varyings = this is too much for WebGL2, so there is no preview: the pass needs { $needed } varyings, and the limit is { $limit }
glsl-too_many_targets = this is too much for WebGL2, so there is no preview: the pass needs { $needed } render targets, and the limit is { $limit }
glsl-too_many_samplers = this is too much for WebGL2, so there is no preview: the pass needs { $needed } samplers in one stage, and the limit is { $limit }
glsl-too_many_uniforms = this is too much for WebGL2, so there is no preview: the pass needs { $needed } vectors of uniforms in one stage, and the limit is { $limit }
glsl-calls_too_deep = this is too much for WebGL2, so there is no preview: the pass needs { $needed } levels of calls, and the limit is { $limit }
glsl-too_much_inlined = this is too much for WebGL2, so there is no preview: the pass needs { $needed } KiB of code once its calls are inlined, and the limit is { $limit }

glsl-skipped_effect = `{ $operator }` may skip this effect here and in HLSL 2021, but fxc never does
glsl-lacking_input = WebGL2 has no { $semantic }, so `{ $name }` is 0
glsl-lacking_output = WebGL2 has no { $semantic }, so `{ $name }` has no effect
glsl-comparison_not_filtered = on a cube map this compares once, so the edges of shadows are hard where Direct3D's are smooth
glsl-output_too_large = the GLSL comes to more than { $mib } MiB
