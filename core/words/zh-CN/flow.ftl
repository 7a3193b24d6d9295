flow-unless_ruled_out = { $fault }；除非 fxc 能排除这条路径，否则会报错
flow-not_followed = `{ $name }` 过大，无法分析到末尾，fxc 可能还会报出这里没有列出的错误
flow-path_without_return = `{ $name }` 可能执行到末尾而没有返回值
    .help = 请在末尾加上 `return`。即使前面是 `discard`，或者各个条件已覆盖所有情况，fxc 也要求有它。
flow-case_without_break = 这个 case 会越过末尾继续执行，fxc 不允许这样
    .help = 请以 `break` 或 `return` 结束，最后一个 case 也不例外。
flow-continue_in_switch = fxc 不允许在 `switch` 中使用 `continue`
    .help = 请用 `if` 和 `else if` 代替 `switch`。

## profile 不支持的操作

flow-lacking_operation = { $profile } 不支持 `{ $name }`，它需要着色器模型 { $version }
flow-lacking_offset = { $profile } 不支持带纹素偏移的采样
    .help = 请把偏移加到坐标上：`uv + offset / textureSize`。
flow-bits_without_integers = { $profile } 没有整数运算，`{ $symbol }` 只能用于常量之间
    .help = 请改用算术运算：用 `n % 2` 代替 `n & 1`，用 `n * 2` 代替 `n << 1`，用 `n / 2` 代替 `n >> 1`；布尔值请用 `&&` 或 `||`。
flow-uint_may_be_negative = { $profile } 只能把确定非负的值转换为 `uint`
    .help = 请改用 `int`，或用 `abs`、`saturate`、`max(x, 0)` 表明它非负。
flow-switch_without_integers = { $profile } 不支持对可能为负的值使用 `switch`
    .help = 请改写为 `if` 和 `else if`，或对 `abs(value)` 使用 `switch`。
flow-store_at_unknown_index = 这个索引在着色器运行前无法确定，{ $profile } 不能向该位置写入
    .help = 请遍历所有索引，在计数器等于该索引时写入。
flow-only_for_pixels = 顶点着色器不能使用 `{ $name }`
    .help = 请把它移到像素着色器中。
flow-mip_level_in_vertex_shader = `{ $name }` 会自动选择 mip 级别，而顶点着色器做不到
    .help = 请指明级别：`tex2Dlod(Sampler, float4(uv, 0, 0))` 或 `Texture.SampleLevel(Sampler, uv, 0)`。
flow-noise = 顶点着色器和像素着色器都不支持 `noise`
    .help = 请自己编写噪声函数，或对噪声纹理采样。
flow-lacking_double = `{ $name }` 的类型是 `double`，而 { $profile } 不支持它
    .help = 请改用 `float`。只有着色器模型 5 支持 `double`。
flow-lacking_minimum_precision = `{ $name }` 是最低精度类型，而 { $profile } 不支持它
    .help = 请改用 `float` 或 `int`。
flow-resource_at_unknown_index = fxc 只能用着色器运行前就能确定的索引来选择纹理或采样器
    .help = 请在各自的分支中分别读取，或把图像合并为一张图集或 `Texture2DArray`。
flow-offset_not_small_constant = 纹素偏移必须是 -8 到 7 之间的常量
    .help = 请把偏移加到坐标上：`uv + offset / textureSize`。
flow-integers_sampled = `{ $name }` 不能读取整数纹理
    .help = 请改用 `Load`。
flow-non_finite = 这些常量的结果是无穷大或 NaN，{ $profile } 无法表示
flow-integer_divided_by_zero = 这里的整数除法除数为零

## 循环与分支

flow-loop_without_flow_control = { $profile } 必须展开这个循环，但它的次数在着色器运行前无法确定
    .help = 请给它一个常量上界，并在循环体内判断实际上界：`for (int i = 0; i < 8; i++) if (i < Count) …`。也可以提高 profile。
flow-unroll_without_end = `[unroll]` 要求循环次数在着色器运行前就能确定，而这个循环做不到
    .help = 请删除该特性，或写明最大次数：`[unroll(8)]`。
flow-endless_loop = 这个循环永远不会结束：循环中既没有改变条件，也没有跳出
    .help = 请检查循环递增的变量是否就是条件中判断的那个。
flow-sample_in_open_loop = 这个循环要用到相邻像素，因此必须展开，但它的次数在着色器运行前无法确定
    .help = 请用 `tex2Dlod` 或 `SampleLevel` 采样、给循环一个常量上界，或写明最大次数：`[unroll(8)]`。
flow-picks_mip_level = 这里要比较相邻像素
flow-branch_without_flow_control = `[branch]` 要求真正的分支，而 { $profile } 不能按这个条件分支
flow-sample_in_branch = 在 `[branch]` 之下，坐标经过计算的采样无法选择 mip 级别
    .help = 请删除 `[branch]`、在 `if` 之前采样，或改用 `tex2Dlod` 或 `SampleLevel`。

## 从未赋值的值

flow-unset = 这里用到了 `{ $name }`，但它尚未赋值
flow-perhaps_unset = 这里可能在赋值之前用到 `{ $name }`；fxc 可能报错，GPU 上的值也不确定
flow-unset_output = `{ $name }` 是 `out` 形参，却从未赋值
    .help = 请给它的所有分量赋值，或改为 `inout`。
flow-start_at_zero = 将 `{ $name }` 初始化为零

## 寄存器

flow-shared_register = `{ $name }` 占用了 { $register }，而同一着色器中的 `{ $owner }` 也占用它
flow-no_sampler_register = `{ $name }` 是采样器，而 `{ $register }` 不在寄存器 `s0` 到 `s15` 之中
flow-no_constant_register = `{ $name }` 需要 `c0` 这样的常量寄存器，而 { $profile } 的常量寄存器中没有 `{ $register }`
flow-sampler_of_two_kinds = 这个采样器在同一着色器中被当作两种纹理读取
    .help = 请为每种纹理各声明一个采样器。
flow-first_read = 这里按另一种纹理读取
flow-too_many_constants = 这些 uniform 至少占用 { $count } 个寄存器，而 { $profile } 只有 { $capacity } 个
    .help = 请缩短数组、把四个标量合并为一个 `float4`，或把数据放入纹理。
flow-sampler_in_vertex_shader = MonoGame 的 OpenGL 目标不接受顶点着色器中的任何采样器
    .help = 请把这些值放入顶点数据或 uniform 数组，或改为面向 DirectX 或 FNA 构建。
