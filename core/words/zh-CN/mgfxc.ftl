mgfxc-taken_by = { $message }；以 { OR($targets) } 为目标时则不是错误
mgfxc-taken_by_with_other_profile = { $message }；以 { OR($targets) } 为目标时则不是错误，但各 pass 需要改用其他 profile
mgfxc-change_profiles = 改为按 { AND($profiles) } 编译
mgfxc-remove = 删除

## 写法

mgfxc-number_too_large = `{ $text }` 超出了整数的范围
mgfxc-number_of_later_hlsl = fxc 无法识别数字 `{ $text }`
    .help = 浮点数必须带小数点，如 `1.0f`；整数只能是十进制、八进制或十六进制。
mgfxc-swizzled_whole_number = fxc 会把这个数字后面的点当作小数点
    .help = 请给数字加上括号：`(1).xxx`。
mgfxc-const_after_type = fxc 只接受写在类型之前的 `const`
    .help = 请写 `const float`，而不是 `float const`。
mgfxc-infinity = MonoGame 的预处理器无法识别 `1.#INF`
    .help = 请改写为最大的浮点数 `3.402823466e38`。
mgfxc-missing_semicolon = MonoGame 的解析器要求这后面有 `;`
    .help = pass 或采样器中的每一行都要以 `;` 结尾，最后一行也不例外。
mgfxc-missing_semicolon_for_fxc = fxc 要求这后面有 `;`
    .help = pass 或采样器中的每一行都要以 `;` 结尾，最后一行也不例外。
mgfxc-stray_semicolon = MonoGame 的解析器不接受 pass 之后的 `;`
    .help = 请删除它。
mgfxc-stray_semicolon_for_fxc = fxc 不接受 pass 之后的 `;`
    .help = 请删除它。

## technique

mgfxc-new_technique = MonoGame 的解析器只认识 `technique`
    .help = 请写 `technique`，并在每个 pass 中写 `PixelShader = compile ps_4_0 Main();`。
mgfxc-new_technique_for_fna = 面向 FNA 的效果文件只能使用 `technique`
mgfxc-annotations = MonoGame 的解析器不接受 technique 或 pass 上的注解
    .help = 请删除，或改为注释。
mgfxc-compile_arguments = MonoGame 的解析器不接受 `compile` 中的实参
    .help = 请另写一个没有 `uniform` 形参的入口函数，由它带着这些实参调用此函数，再编译那个入口函数。
mgfxc-null_shader = MonoGame 的解析器不接受把着色器设为 `NULL`
    .help = 请删除这一行。
mgfxc-other_shader = MonoGame 的解析器只接受 `PixelShader = compile ps_3_0 Main();` 这种写法
    .help = 请不要使用着色器数组，而是为每个着色器各写一个 technique，再用 `CurrentTechnique` 选择。状态对象请在游戏代码中设置。
mgfxc-profile_dropped = fxc 已不再支持 `{ $profile }`
mgfxc-profile_too_new = 面向 FNA 的效果文件最高只支持着色器模型 3，不能使用 `{ $profile }`
mgfxc-profile_too_old = MonoGame 的 DirectX 目标不接受 `{ $profile }`：它至少需要 4_0_level_9_1
mgfxc-profile_not_for_opengl = mgfxc 的 OpenGL 目标不接受 `{ $profile }`：它最高只支持着色器模型 3

## 状态

mgfxc-unknown_state = 没有任何编译器在此处支持状态 `{ $name }`
mgfxc-unknown_value = 没有任何编译器把 `{ $value }` 当作 `{ $name }` 的取值
mgfxc-state_not_for_fna = 只有 MonoGame 支持 `{ $text }`
    .help = 请列出各通道，如 `Red | Green | Blue | Alpha`，或者写 0。
mgfxc-unknown_texture = 文件中没有声明纹理 `{ $name }`
    .help = 请在采样器之前声明：`texture { $name };`。
mgfxc-state_not_for_monogame = MonoGame 的解析器不接受状态 `{ $name }`
mgfxc-value_not_for_monogame = MonoGame 的解析器不接受 `{ $value }` 作为 `{ $name }` 的取值
mgfxc-texture_without_brackets = MonoGame 的解析器要求 `{ $name }` 外面有括号
    .help = 请写成 `Texture = <{ $name }>;`。
mgfxc-takes = `{ $name }` 可取 { OR($values) }。
mgfxc-write_plain_value = 请直接写十进制数；颜色写成 `0xRRGGBBAA`。
mgfxc-clip_in_shader = 请在像素着色器中测试 alpha：`clip(colour.a - 0.5);`。
mgfxc-set_in_game = 请删除这一行，改在游戏代码中设置该状态。
mgfxc-blend_operation_for_alpha = MonoGame 只把 `BlendOp` 用于 alpha，颜色仍然相加
    .help = 请在游戏代码中设置带有相应 `ColorBlendFunction` 的 `BlendState`，并删除 pass 中所有的混合状态。
mgfxc-write_mask_as_switch = MonoGame 把这个 1 理解为所有通道，而 Direct3D 理解为红色通道
    .help = 请写 `Red`，或 `Red | Green | Blue | Alpha`。

## uniform

mgfxc-lost_values = MonoGame 的 OpenGL 目标会丢弃初始值，{ AND($names) } 将从零开始
mgfxc-also_lost = 这个初始值也会被丢弃
mgfxc-make_static = 给 `const` 变量加上 `static`（{ $count } 个）
mgfxc-make_constants = 若游戏从不设置，则改为 `static const`（{ $count } 个）
mgfxc-uniform_struct = MonoGame 的 OpenGL 目标不接受 uniform 结构体 `{ $name }`
    .help = 请为每个成员分别声明 uniform 或数组。
