glsl-unsupported = 无法转换为 GLSL：{ $what }
glsl-code_with_error = 有错误的代码无法转换为 GLSL
glsl-function_without_body = `{ $name }` 有错误或没有函数体，无法转换为 GLSL
glsl-use_before_declaration = 此处在 `{ $name }` 声明之前就使用了它，无法转换为 GLSL
glsl-use_outside_function = 此处在 `{ $name }` 所属的函数之外使用了它，无法转换为 GLSL
glsl-changing_resource = 在着色器运行期间改变的纹理或采样器无法转换为 GLSL
glsl-chosen_resource = 到着色器运行时才选定的纹理或采样器无法转换为 GLSL
glsl-load_from_cube = 对立方体贴图的 `Load` 无法转换为 GLSL

glsl-blocks_too_deep = 超出 WebGL2 的能力，无法预览：代码块嵌套超过 { $limit } 层
glsl-arrays_too_deep = 超出 WebGL2 的能力，无法预览：结构体数组或多维数组嵌套超过 { $limit } 层
glsl-variable_too_large = 超出 WebGL2 的能力，无法预览：一个 `{ $ty }` 占用的空间超过 { $kib } KiB
glsl-too_many_parameters = 超出 WebGL2 的能力，无法预览：`{ $name }` 的形参超过 { $limit } 个
glsl-too_many_attributes = 超出 WebGL2 的能力，无法预览：该 pass 需要 { $needed } 个顶点属性，上限为 { $limit }
glsl-too_many_varyings = 超出 WebGL2 的能力，无法预览：该 pass 需要 { $needed } 个插值量，上限为 { $limit }
glsl-too_many_targets = 超出 WebGL2 的能力，无法预览：该 pass 需要 { $needed } 个渲染目标，上限为 { $limit }
glsl-too_many_samplers = 超出 WebGL2 的能力，无法预览：该 pass 在一个阶段中需要 { $needed } 个采样器，上限为 { $limit }
glsl-too_many_uniforms = 超出 WebGL2 的能力，无法预览：该 pass 在一个阶段中需要 { $needed } 个 uniform 向量，上限为 { $limit }
glsl-calls_too_deep = 超出 WebGL2 的能力，无法预览：该 pass 的调用深达 { $needed } 层，上限为 { $limit }
glsl-too_much_inlined = 超出 WebGL2 的能力，无法预览：该 pass 内联全部调用后的代码有 { $needed } KiB，上限为 { $limit }

glsl-skipped_effect = 在这里和 HLSL 2021 中，`{ $operator }` 可能跳过这一副作用，而 fxc 从不跳过
glsl-lacking_input = WebGL2 没有 { $semantic }，因此 `{ $name }` 为 0
glsl-lacking_output = WebGL2 没有 { $semantic }，因此 `{ $name }` 不起作用
glsl-comparison_not_filtered = 对立方体贴图这里只比较一次，因此阴影边缘是硬的，而 Direct3D 的是平滑的
glsl-output_too_large = 生成的 GLSL 超过 { $mib } MiB
