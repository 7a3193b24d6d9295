## 预处理器

hlsl-too_much_included = 包含的文件累计超过了 { $mebibytes } MiB 文本
hlsl-open_conditional = 此处缺少对应的 `#endif`
hlsl-malformed_condition = 此条件不是由整数、宏和 `defined(NAME)` 组成的表达式
hlsl-division_by_zero = 此条件中除数为零
hlsl-call_in_condition = `{ $name }` 不是带实参的宏，此处按 0 处理
hlsl-true_in_condition = `true` 不是宏，fxc 和 mgfxc 会把它当作 0
    .help = 请写 `1`。
hlsl-misspelled_elif = `#{ $name }` 不是有效的指令：fxc 会跳过它后面的分支，MonoGame 则不接受该文件
hlsl-error_directive = 文件主动报错：{ $text }
hlsl-warning_directive = 文件发出警告：{ $text }
hlsl-unknown_directive = `#{ $name }` 不是指令
hlsl-stray_arm = 此 `#{ $name }` 没有对应的 `#if`
hlsl-arm_after_else = `#{ $name }` 不能跟在 `#else` 之后
hlsl-missing_macro_name = 此处之后必须跟宏名
hlsl-bad_include = `#include` 需要一个写在引号中的路径
hlsl-unreadable_include = 无法读取 `{ $written }`：{ $reason }
hlsl-include_not_found = 项目中没有 `{ $written }`
hlsl-include_outside = `{ $written }` 位于项目之外
    .help = 请把此文件移入某个文件夹，使 `..` 不超出项目，或缩短路径。
hlsl-pack_matrix = `#pragma pack_matrix` 在 MonoGame 3.8.4 及更早版本中无效；从 3.8.5 起以及在 FNA 中，布局会遵循它
hlsl-pack_matrix_in_include = 被包含文件中的 `#pragma pack_matrix` 无效；从 MonoGame 3.8.5 起，它在主文件中有效
hlsl-bad_macro_parameters = 宏的形参应为用逗号分隔的名称，并以 `)` 结束
hlsl-macro_redefined = 宏 `{ $name }` 被重新定义成了不同的内容
hlsl-open_macro_arguments = 宏 `{ $name }` 的实参缺少闭合的 `)`
hlsl-macro_argument_count = 宏 `{ $name }` 需要 { $count } 个实参，此处有 { $given } 个
hlsl-in_macro = { $message }（在宏 `{ $name }` 中）

## 效果文件中应有的内容

hlsl-declaration = 声明
hlsl-pass = `pass`
hlsl-opening_paren = `(`
hlsl-profile = profile，例如 `vs_3_0`
hlsl-function_name = 函数名
hlsl-profile_and_function = profile，后跟函数名和 `()`
hlsl-compile = `compile`
hlsl-shader_name = 着色器的名称
hlsl-comma_or_closing_brace = `,` 或 `{"}"}`

## 名称

hlsl-too_much_spelled_out = 此处结构体和数组展开后超过了 { $limit } 个值
hlsl-outer_variable = `{ $text }` 属于外层函数，不能在此使用
hlsl-pass_as_argument = 请把它作为实参传入。
hlsl-other_kind = `{ $text }` 是{ $actual ->
        [variable] 变量
        [type] 类型
       *[function] 函数
    }，而此处需要{ $wanted ->
        [variable] 变量
        [type] 类型
       *[function] 函数
    }
hlsl-glsl_name = `{ $text }` 是 GLSL 的写法；在 HLSL 中叫作 `{ $ours }`
hlsl-fmod_differs = `fmod` 对负数的结果不同；等价的写法是 `x - y * floor(x / y)`。
hlsl-unknown_name = 在此之前没有声明名为 `{ $text }` 的{ $wanted ->
        [variable] 变量
        [type] 类型
       *[function] 函数
    }
hlsl-redefined = `{ $name }` 已在此作用域中定义

## 成员与索引

hlsl-no_member = `{ $ty }` 没有成员 `{ $name }`
hlsl-no_method = `{ $ty }` 没有方法 `{ $name }`
hlsl-quoted = `{ $name }`
hlsl-texture_mips = 纹理的 `mips`
hlsl-matrix_elements = 它的元素从 `_11` 到 `_{ $rows }{ $columns }`，或从 `_m00` 到 `_m{ $last_row }{ $last_column }`。
hlsl-swizzle_letters = 请从 `{ $positions }` 或 `{ $colors }` 中选取至多四个字母。
hlsl-not_indexable = `{ $ty }` 不能使用索引
hlsl-index_out_of_range = `{ $ty }` 只有 { $length } { $part ->
        [element] 个元素
        [row] 行
       *[component] 个分量
    }，索引 { $place } 越界
hlsl-index_range = 索引的范围是 0 到 { $last }。

## 赋值与转换

hlsl-store_in_value = 这是计算得出的值，不能向它赋值
hlsl-store_in_repeated_swizzle = 此分量重组中有重复的分量，不能向它赋值
hlsl-store_in_constant = `{ $name }` 是 `const`，不能修改
hlsl-store_in_uniform = `{ $name }` 由宿主程序设置；此处修改的只是它的副本
hlsl-misfit = 这是 `{ $from_name }`，而此处需要 `{ $to_name }`
hlsl-supply_components = HLSL 不会自动补足分量。请再提供 { $missing } 个分量：`{ $to_name }(value{ $zeros })`。
hlsl-clear_struct = 要将结构体清零，请写 `({ $to_name })0`。
hlsl-results_are_out = 该函数没有返回值；它的结果在 `out` 实参中。
hlsl-truncation = `{ $from_name }` 被截断为 `{ $to_name }`，丢弃了 { $count } 个分量
hlsl-bad_cast = `{ $from }` 不能强制转换为 `{ $to }`
    .help = 强制转换可以扩展标量或丢弃分量，但不能增加分量。
hlsl-no_constructor = `{ $name }` 没有构造函数
hlsl-read_texture = 要读取纹理，请写 `Texture.Sample(Sampler, uv)` 或 `tex2D(Sampler, uv)`。
hlsl-declare_with_list = 请改用列表来声明变量：`{ $name } value = {"{"} … {"}"};`。
hlsl-component_count = `{ $name }` 需要 { $need } 个分量，此处给了 { $have } 个
hlsl-cast_to_repeat = 要重复同一个值，请使用强制转换：`({ $name })value`。
hlsl-cast_to_drop = 要丢弃分量，请使用强制转换：`({ $name })value`。
hlsl-spread_of_no_number = 只有数值才能通过强制转换来扩展

## 调用

hlsl-argument_count = `{ $name }` 需要 { $count } 个实参，此调用有 { $given } 个
hlsl-ambiguous_call = 有多个重载同样适合此调用；使用的是 `{ $signature }`
hlsl-no_overload = `{ $name }` 没有接受（{ $types }）的重载
hlsl-declared_as = 它的声明是 { AND($forms) }。
hlsl-method_without_object = `{ $name }` 是方法，前面需要一个对象
hlsl-never_defined = `{ $name }` 只有声明，没有定义
hlsl-recursion = `{ $name }` 在此处调用了自身，而着色器不能递归
hlsl-risky_sample = 此采样自动选择 mip 级别，却位于分支之中，且所在循环没有常量边界
hlsl-risky_sample_in_call = `{ $name }` 中的采样自动选择 mip 级别，却位于分支之中，且所在循环没有常量边界
hlsl-needs_matrix = `{ $name }` 需要矩阵，而这是 `{ $ty }`
hlsl-needs_square_matrix = `{ $name }` 需要方阵，而这是 `{ $ty }`
hlsl-write_atan2 = 两个实参时请写 `atan2(y, x)`。
hlsl-write_call = 请写成 `{ $name }({ $parameters })`。
hlsl-needs_vectors = `{ $name }` 只适用于向量，而这是 `{ $common }`

## 纹理

hlsl-other_sampler = `{ $name }` 需要 `{ $needed }`，而这是 `{ $ty }`
hlsl-sample_texture_object = 纹理对象要用 `Texture.Sample(Sampler, uv)` 读取。
hlsl-plain_texture = 普通的 `texture` 只能通过采样器读取
    .help = 请把它声明为 `Texture2D`，或用在状态中指定了它的采样器调用 `tex2D`。
hlsl-indexed_cube = 立方体贴图不能使用索引
hlsl-arguments_after_offset = 在偏移之后还带有实参的 `{ $name }`
hlsl-on_cube_or_volume = 用于立方体贴图或体积纹理的 `{ $name }`
hlsl-dimensions_count = 对于此纹理，`GetDimensions` 需要 { $width } 个或 { $with_levels } 个实参

## 表达式

hlsl-expression_too_deep = 此处运算符和括号的嵌套超过了 { $limit } 层
hlsl-type_as_value = 这是类型，而此处需要值
hlsl-stray_list = 花括号列表只能用于初始化变量
hlsl-member_without_object = `{ $name }` 需要一个对象，而此处没有
hlsl-call_of_value = 只有函数才能被调用；是否漏写了 `*`？
hlsl-needs_numbers = `{ $user }` 只适用于标量、向量和矩阵，而这是 `{ $ty }`
hlsl-cannot_combine = `{ $user }` 不能同时作用于 `{ $common }` 和 `{ $ty }`
hlsl-write_mul = `*` 是逐分量相乘。矩阵乘法请写 `mul(a, b)`。
hlsl-needs_integers = `{ $symbol }` 只适用于整数，而这是 `{ $ty }`
hlsl-write_pow = `^` 是异或。求幂请写 `pow(x, y)`。
hlsl-cast_to_integer = 要取数值，请强制转换为 `int` 或 `uint`；要取二进制位，请用 `asuint`。
hlsl-chosen_resource = 用 `?:` 选择纹理或采样器
hlsl-wide_condition = 条件必须是单个值，而这是 `{ $ty }`

## 语句

hlsl-case_not_constant = `case` 的值必须在着色器运行前就能确定
hlsl-stray_break = `break` 必须位于循环或 `switch` 中
hlsl-stray_continue = `continue` 必须位于循环中
hlsl-repeated_case = 此 `switch` 中已有这个标签
hlsl-first_case = 首次在此使用
hlsl-return_without_value = `{ $name }` 必须返回 `{ $ty }`
hlsl-return_from_void = `{ $name }` 是 `void`，不能返回值

## 声明

hlsl-side_not_constant = 向量或矩阵的大小必须在着色器运行前就能确定
hlsl-length_not_constant = 数组的大小必须在着色器运行前就能确定
hlsl-bad_length = 数组的元素个数应在 1 到 { $limit } 之间，此处为 { $length }
hlsl-missing_length = 此数组需要指定大小
hlsl-order_of_no_matrix = `{ $keyword }` 只适用于矩阵，而这是 `{ $name }`
hlsl-clashing_order = 此类型已经是 `{ $other }`，`{ $keyword }` 不能覆盖它
hlsl-type_takes_no_arguments = `{ $name }` 不带实参
hlsl-bad_type_arguments = `{ $name }` 的实参应写成 `{ $name }{ $form }` 的形式
hlsl-bad_side = 向量和矩阵的大小应在 1 到 4 之间，此处为 { $size }
hlsl-default_of_output = `out` 形参不能有默认值
hlsl-default_with_call = 默认值中不能调用函数
hlsl-second_body = 具有这些形参类型的 `{ $name }` 已经定义过了
hlsl-other_return_type = 具有这些形参类型的 `{ $name }` 之前声明的返回类型与此不同
hlsl-too_many_overloads = 名为 `{ $name }` 的函数超过了 { $limit } 个
hlsl-may_not_return = `{ $name }` 可能执行到末尾而没有返回值
hlsl-never_returns = `{ $name }` 必须返回 `{ $ty }`，却没有 `return`
hlsl-void_variable = `{ $name }` 不能是 `void`
hlsl-constant_without_value = `{ $name }` 是 `const`，必须在此处赋值
hlsl-uniform_value_not_constant = `{ $name }` 的初始值不是常量，已忽略
hlsl-base_is_no_struct = `{ $name }` 不是结构体，不能被继承
hlsl-struct_holds_itself = `{ $name }` 会使结构体包含它自身
hlsl-member_with_value = `{ $name }` 是成员，只有 `static` 成员才能有初始值

## technique

hlsl-assembly = 汇编不会被转换，因此该 pass 将没有这个着色器
hlsl-no_compiled_shader = 此处的 `{ $name }` 不是已编译的着色器
    .help = 请像 `compile vs_3_0 Main()` 这样指定函数。
hlsl-shader_not_picked = 这个索引在这里选不中 `{ $name }` 中的任何着色器，因此显示第 { $place } 号元素
    .help = 请给索引中的 uniform 设置能选中某个元素的值。
hlsl-uniform_count = `{ $name }` 有 { $count } 个 `uniform` 形参，此处传入了 { $given } 个
hlsl-unknown_entry_point = 文件中没有函数 `{ $name }`
hlsl-undefined_entry_point = `{ $name }` 只有声明，没有定义
hlsl-overloaded_entry_point = `{ $name }` 有重载，pass 会使用最后一个：`{ $signature }`

## fxc 在效果文件中不接受的写法

hlsl-reserved_word = `{ $name }` 是 fxc 的保留字，不能用作名称
hlsl-hidden_function = 变量 `{ $name }` 遮蔽了同名函数
hlsl-parameter_declared_again = `{ $name }` 已是这个函数的形参
    .help = 请重命名该局部变量，或去掉前面的类型，直接给形参赋值。
hlsl-declared_after_loop = `{ $name }` 仍然存在：在 fxc 中，`for` 的变量在循环结束后依然有效
hlsl-uniform_written = `{ $name }` 由宿主程序设置，着色器不能修改
hlsl-half_global = `{ $name }` 是全局变量，不能是 `half`
    .help = 请声明为 `float`，占用的空间相同。
hlsl-make_float = 改为 `float`
hlsl-modifier_on_local = 局部变量不能是 `{ $modifier }`
    .help = 请删除这个词，或把声明移到函数之外。
hlsl-semantic_on_void = `{ $name }` 是 `void`，没有可标注语义的返回值
    .help = 请删除该语义，或让函数返回一个值。
hlsl-uniform_value_not_literal = uniform `{ $name }` 的初始值只能由常量构成
    .help = 请改为 `static`，由着色器计算；或在游戏代码中设置。
hlsl-uniform_as_constant = 不带 `static` 的全局 `const` 是 uniform，而这里需要常量
    .help = 请声明为 `static const`，或使用 `#define`。
hlsl-add_static = 改为 `static const`
hlsl-ambiguous_for_fxc = 对 `{ $name }` 的这次调用与 { AND($forms) } 的匹配程度相同
hlsl-bool_changed_in_place = fxc 只允许用 `=` 修改 `bool`
    .help = 请完整写出，如 `flag = flag || other`。
hlsl-aggregate_chosen = fxc 的 `?:` 只能在标量、向量和矩阵之间选择，而这里是 `{ $ty }`
    .help = 请改用 `if` 和 `else`。
hlsl-assignment_in_last_arm = fxc 不接受 `?:` 中 `:` 之后的赋值
    .help = 请改用 `if` 和 `else`：fxc 会执行 `?:` 两边的赋值。
hlsl-intrinsic_of_later_hlsl = fxc 没有 `{ $name }`，应写成 `{ $instead }`
hlsl-type_in_other_case = fxc 没有 `{ $text }` 类型，它的写法是 `{ $name }`
hlsl-static_from_local = `{ $name }` 是 `static` 变量，在着色器开始运行前就已赋值，因此不能读取局部变量 `{ $local }`
    .help = 去掉 `static` 后，它会在声明处赋值。
hlsl-binding_on_local = `{ $name }` 是局部变量，不能带语义或寄存器
hlsl-default_missing = `{ $name }` 前面的形参有默认值，因此它也必须有默认值
hlsl-default_from_uniform = 默认值不能读取 uniform
    .help = 请在每次调用时传入它。
hlsl-unnamed_parameter = fxc 要求每个形参都有名称
hlsl-empty_last_case = fxc 要求 `switch` 的最后一个标签之后有语句
    .help = 请加上 `break;`。
hlsl-double_as_float = WebGL2 没有 `double`，因此在 GLSL 和预览中按 `float` 计算
    .help = 有效数字约为 7 位，而不是 15 位。
hlsl-levels_not_counted = WebGL2 无法得知纹理的 mip 级数，因此这里给出的是完整 mip 链的级数
    .help = 对预览中的纹理，这个值是准确的。纹理的级数更少时，请通过 uniform 传入级数。
hlsl-remove_static = 删除 `static`
