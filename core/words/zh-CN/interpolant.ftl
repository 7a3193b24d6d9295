interpolant-no_semantic = `{ $name }` 没有语义
interpolant-repeated_output = `{ $name }` 在输出中出现多次，每次都写入 { $semantic }
    .help = 请把语义标在包含它的数组或结构体上，这样其中的各个成员会依次编号。
interpolant-overlapping_output = `{ $name }` 写入的 { $semantic } 已被 `{ $owner }` 占用
interpolant-overlapping_run = `{ $name }` 写入的 { $semantic } 已被 `{ $owner }` 占用：后者占用 { $first } 到 { $last }
interpolant-too_many_registers = { $boundary }需要 { $count } 个寄存器，而 { $profile } 只有 { $capacity } 个：放不下 `{ $name }`
interpolant-no_such_register = `{ $name }` 占用的 { $semantic } 不是 { $profile } 的{ $boundary }：{ $why }
interpolant-missing_output = `{ $name }` 缺少 { $profile } 所要求的 `{ $semantic }` 输出
interpolant-wrong_width = `{ $name }` 为 { $semantic } 提供了 { $width } 个分量，而它恰好需要 { $needed } 个
interpolant-not_a_vertex_profile = `{ $profile }` 不是顶点着色器的编译目标
interpolant-not_a_pixel_profile = `{ $profile }` 不是像素着色器的编译目标
interpolant-not_a_profile = `{ $profile }` 既不是编译目标，也不是代表编译目标的宏
interpolant-inputs_disagree = { $semantic } 既被读作 `{ $ty } { $name }`，又被读作 `{ $other_ty } { $other }`
interpolant-position_read_twice = `{ $name }` 读取像素的位置，而 `{ $other }` 也读取它
    .help = 对 mgfxc 来说，`POSITION0`、`VPOS` 和 `SV_Position` 是同一个输入。其他位置请通过 TEXCOORD 传递。
interpolant-position_not_whole = `{ $name }` 使用 { $semantic }，而 { $profile } 只能以 `float4` 提供它
interpolant-not_interpolated_at_level_9 = { $profile } 只支持按透视插值的浮点数，而 `{ $name }` 不是
    .help = 请把它声明为普通的 `float`，或把 profile 提高到 `ps_4_0`。
interpolant-breach_unless_unread = { $breach }；除非从不读取它，否则 fxc 会报错
interpolant-unreadable_position = `{ $name }` 读取了 { $semantic }，但 { $profile } 不会把它传给像素
    .help = 在 ps_3_0 下请读取 `VPOS`，或者用一个 TEXCOORD 传递位置。
interpolant-never_written = `{ $name }` 读取了 { $gaps }，但{ $writer }从未写入这些分量
interpolant-rows_read_as_columns = `{ $name }` 收到的是转置矩阵：{ $writer }向每个寄存器写入 `{ $written }` 的一行，这里却按列读取
interpolant-columns_read_as_rows = `{ $name }` 收到的是转置矩阵：{ $writer }向每个寄存器写入 `{ $written }` 的一列，这里却按行读取
interpolant-vector_gets_column = `{ $vector }` 得到的是 `{ $matrix }` 的第一列，而不是第一行
interpolant-vector_becomes_column = `{ $vector }` 会成为 `{ $matrix }` 的第一列，而不是第一行
interpolant-not_an_entry_point = `{ $function }` 未被当作入口函数：`{ $name }` 没有语义
interpolant-ignored_semantic = `{ $inner }` 被忽略：整个结构体都由 `{ $outer }` 编号
interpolant-double_matrix = `{ $name }` 是双精度矩阵，{ $profile } 不支持
interpolant-minimum_matrix = `{ $name }` 是最低精度矩阵，{ $profile } 不支持

interpolant-shadow_dusk_numbered_struct = ShadowDusk 不接受 `{ $name }`：该矩阵所在的结构体自带语义；这里按 mgfxc 的方式布局
interpolant-shadow_dusk_degenerate_input = ShadowDusk 不接受 `{ $name }`：该顶点输入的每个元素各占一个顶点属性；这里按 mgfxc 的方式布局
interpolant-shadow_dusk_other_semantic = ShadowDusk 不接受 `{ $name }`：该矩阵插值量的语义不是 TEXCOORD；这里按 mgfxc 的方式布局
interpolant-mgfxc_varying = mgfxc 的 OpenGL 目标没有与 { $semantic } 对应的插值量，而 `{ $name }` 用到了它
interpolant-mgfxc_centroid = mgfxc 的 OpenGL 目标不接受 `{ $name }` 所要求的质心采样

interpolant-signature_too_large = `{ $name }` 的签名占用的寄存器超过 { $limit } 个
interpolant-signatures_too_large = 所有 pass 的签名合计占用的寄存器超过 { $limit } 个

# 用于填入 $boundary、$writer 和 $gaps 的末尾。
interpolant-vertex_input = 顶点输入
interpolant-vertex_output = 顶点输出
interpolant-pixel_input = 像素输入
interpolant-pixel_output = 像素输出
interpolant-named_shader = 顶点着色器 `{ $name }`{" "}
interpolant-sprite_shader = 内置的 SpriteBatch 顶点着色器
interpolant-components = { $register }
interpolant-more_registers = 另外 { $count } 个

# 编译目标没有该寄存器的原因。
interpolant-only_colors_and_depth = 像素着色器只能写入颜色和深度
interpolant-targets_end_at = 它的渲染目标编号为 0 到 { $last }
interpolant-needs_model = 这需要着色器模型 { $model }
interpolant-needs_level_10 = 它需要不带 `_level_9` 的 profile
interpolant-varyings_of_model_two = 它的插值量只有 TEXCOORD0 到 TEXCOORD7、COLOR0 和 COLOR1
interpolant-invented_name = 自定义的语义名称需要着色器模型 4
interpolant-indices_end_at = 它的索引范围为 0 到 { $last }

# 一项修复，以及“插值量”面板中的建议。
interpolant-declare_order = 将第 { $line } 行的 `{ $name }` 声明为 { $keyword }
interpolant-declare_as_written = 在像素阶段，按顶点阶段写入的方式声明 `{ $name }`。
interpolant-declare_as_read = 在顶点阶段，按像素阶段读取的方式声明 `{ $name }`。
interpolant-declare_as_sprite_writes = 按 SpriteBatch 顶点着色器写入的方式声明 `{ $name }`。
interpolant-add_output = 为顶点阶段添加一个输出，用来填充 `{ $name }`。
interpolant-declare_row_major = 如果这些向量本应是 `{ $name }` 的各行，请把它声明为行主序。
interpolant-feed_by_rows = 用这些顶点元素为 `{ $name }` 提供数据，每行一个。
interpolant-feed_by_columns = 用这些顶点元素为 `{ $name }` 提供数据，每列一个。

## 像素着色器不能读写的内容，以及硬件寄存器

interpolant-position_without_depth = `{ $name }` 被读取了 `.xy` 以外的分量，而 ps_3_0 只向像素提供位置的这两个分量
    .help = 请用一个 TEXCOORD 传递位置，再用它的 `z` 除以 `w`。
interpolant-face_needs_vface = `{ $name }` 读取了 SV_IsFrontFace，而 { $profile } 不支持
    .help = 请读取语义为 `VFACE` 的 `float`，它在正面为正值。
interpolant-gap_in_targets = `{ $name }` 写入了渲染目标 { $index }，{ $profile } 要求同时写入渲染目标 { $missing }
    .help = 请从 0 开始连续地给渲染目标编号。
interpolant-misplaced = `{ $name }` 会得到错误的数据：它从寄存器 { $read } 读取 { $semantic }，而{ $writer }把它写在寄存器 { $written }
interpolant-declare_in_order = 从着色器模型 4 起，两个阶段按寄存器对接。请按顶点阶段的顺序声明像素阶段的输入，最后一个之前的都不能省略。
interpolant-mend_order = 按顶点阶段的顺序声明输入
