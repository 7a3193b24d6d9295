## Toolbar

toolbar-brand = 演练场
toolbar-examples = 示例
toolbar-learn = 课程
toolbar-theme = 切换主题
toolbar-share = 分享
toolbar-reset = 重置
toolbar-open-in-playground = 在演练场中打开
toolbar-not-saving = 未能保存：此浏览器的存储已被禁用或已满。请删除旧草稿，或用链接、zip 保存你的工作。
toolbar-not-compiled = 未编译
menu-project = 项目
menu-new-material = 新建材质
menu-new-legacy-material = 新建 1.x 材质
menu-new-effect = 新建效果文件
menu-open-files = 打开文件或 zip…
menu-open-folder = 打开文件夹…
menu-drafts = 最近的草稿…
menu-defines = 宏定义…
menu-download-zip = 下载 zip
menu-copy-markdown = 复制为 Markdown
tally-none = 已编译
tally-errors = { $count } 个错误
tally-warnings = { $count } 个警告
tally-notes = { $count } 条提示

## Panes and their frames

pane-source = 源码
pane-diagnostics = 诊断
pane-hlsl = HLSL
pane-interpolants = 插值量
pane-preview = 预览
pane-graph = 图表
pane-lesson = 课程
panes-name = 面板
panes-stack = 将输出面板叠放为标签页
pane-maximise = 最大化“{ $pane }”面板
pane-restore = 还原“{ $pane }”面板
pane-hide = 隐藏“{ $pane }”面板
pane-stale = 已过期
pane-stale-title = 这是上一次没有错误的编译结果。
pane-compiling = 正在编译…
pane-not-compiled = 尚未编译。
pane-go-to-source = 转到源码
pane-source-changed = 生成此输出之后，那部分源码已被修改。
resize-input = 调整源码与诊断面板的大小
resize-upper = 调整 HLSL 与预览面板的大小
resize-lower = 调整插值量与图表面板的大小
resize-output = 调整上下两排输出面板的大小
resize-main = 调整输入区与输出区的大小
notice-undo = 撤销
notice-retry = 重新编译
notice-dismiss = 关闭提示
page-drop-hint = 拖放源文件、文件夹或 zip 到此处

## Shared pieces

dialog-close = 关闭
copy-label = 复制
copy-done = 已复制
copy-refused = 无权复制
list-items = { $items }、{ $next }
more-lines = 再显示 { $count } 行（还有 { $hidden } 行）
more-diagnostics = 再显示 { $count } 条诊断（还有 { $hidden } 条）
more-nodes = 再显示 { $count } 个节点（还有 { $hidden } 个）
more-passes = 再显示 { $count } 个 pass（还有 { $hidden } 个）
more-pins = 再显示 { $count } 个引脚（还有 { $hidden } 个）
more-parameters = 再显示 { $count } 个参数（还有 { $hidden } 个）

## Source

source-tabs = 已打开的文件
source-close = 关闭 { $name }
source-new-file = 新建文件
source-actions = 文件操作
source-rename = 重命名…
source-make-entry = 设为入口文件
source-delete = 删除
source-undo-delete = 撤销删除
source-entry = （入口文件）
source-entry-title = 入口文件：编译从这个文件开始
source-reads-like-fragment = 这看起来是一段源码片段，而不是完整的文件。
source-run-fragment = 作为片段运行
source-in-wrapper = 这是一段片段，运行在一层未显示的外壳代码中。
source-show-whole = 打开完整源码
source-unused = 入口文件 { $entry } 没有用到此文件。
source-compile-this = 编译此文件
source-rename-to = 重命名为 { $name }
source-target = 构建目标
source-target-title = 效果文件用什么工具构建
source-defines = 宏定义：{ $count }
source-position = 行 { $line }，列 { $column }
source-keys = 先按 Esc 再按 Tab 可离开编辑器
kind-shader = DreamShader 2.0
kind-material = DreamShader 1.x 材质
kind-functions = DreamShader 1.x 函数
kind-header = DreamShader 头文件
kind-instance = 材质实例
kind-passes = 渲染 pass
kind-hlsl = HLSL 效果文件
kind-unknown = 未知语言
tree-name = 文件
tree-show = 显示文件列表
tree-hide = 隐藏文件列表
tree-resize = 调整文件列表与编辑器的大小
tree-asset = { $path }，{ $size } KiB。它不是文本文件，无法在编辑器中打开。
tree-delete = 删除 { $name }

## Diagnostics

diagnostics-none = 没有问题
diagnostics-none-so-far = 暂未发现问题，HLSL 尚待检查。
diagnostics-explain = 查看说明
diagnostics-error = 错误
diagnostics-warning = 警告
diagnostics-info = 提示
explanation-cause = 原因
explanation-fix = 修复方法
explanation-example = 会触发它的源码
explanation-open = 打开此示例

## HLSL

hlsl-kinds = 代码种类
hlsl-tab-nodes = Custom 节点
hlsl-tab-preprocessed = 预处理结果
hlsl-tab-standalone = 独立着色器
hlsl-tab-glsl = GLSL
hlsl-broken = 修复错误后才会生成 HLSL。
hlsl-no-nodes = 这份源码不生成 Custom 节点。带 `/// @custom` 的函数或 1.x 的 `Function` 才会成为 Custom 节点。
hlsl-preprocessed = 预处理后的源码
hlsl-standalone = 整个材质写成的效果文件
hlsl-standalone-note = 这里用替代实现代替了虚幻引擎自己的代码，光照为近似效果。
hlsl-vertex = { $technique } { $pass } 的顶点着色器
hlsl-fragment = { $technique } { $pass } 的片元着色器
# The words between the asterisks are drawn like marked code.
hlsl-legend = *带标记的代码*由 DreamShader 添加或改写。将指针移到上面可查看规则，点击任意代码可查看对应的源码。
hlsl-used = Custom 节点
hlsl-helper = { $nodes } 的辅助函数
hlsl-unused = 未使用：没有材质图表调用它
hlsl-inputs = 输入
hlsl-outputs = 输出
hlsl-includes = 包含文件
hlsl-code = { $node } 的代码

## Why node code was added or rewritten

rule-wrapper = Custom 节点只是一个函数体，所以辅助函数会变成一个结构体的方法；结构体以节点的函数名及该名称的 CRC-32 命名。
rule-member = 节点直接或间接调用的每个辅助函数都只嵌入一次，排在它所调用的辅助函数之后。
rule-marker = 标记注明了函数体所在的文件和行，虚幻引擎的报错因此能指回源码。
rule-zeroed-output = 辅助函数的 `out` 形参初始为零。
rule-first-result = 没有返回类型时，第一个 `out` 形参初始为零，并作为返回值。
rule-lone-expression = 函数体只有一个表达式时，直接返回它的值。
rule-fallback-return = 函数体在花括号之外没有 `return` 时，会补上一条返回零的语句。
rule-alias = 在 1.x 函数体中，GLSL 名称会换成对应的 HLSL 名称，不分大小写，也不论出现在何处。
rule-namespace = 命名空间只是一个前缀：`N::F` 就是名称 `N_F`。
rule-include = 开头的 `#include` 会移入节点的包含文件列表，原处留下空格。
rule-lifted-call = `UE.` 调用在材质图表中生成节点，再通过输入引脚传入代码。
rule-member-call = 对辅助函数的调用会改为调用包装结构体中的对应方法。
rule-reshaped-call = 辅助函数会返回第一个 `out` 形参，所以由对应的实参接收返回值。
rule-sampler-argument = 纹理会连同它的采样器一起传入。
rule-sample-shorthand = 采样时未指定采样器，则使用纹理输入自带的采样器。
rule-round = 虚幻引擎的 Round 节点不会把 .5 舍入到偶数，所以 `round` 会生成 Custom 节点。
rule-other = 这段代码由 DreamShader 添加或改写。

## Interpolants

interpolants-empty = 材质或带入口函数的效果文件会在这里显示寄存器。
interpolants-pass = Pass
interpolants-pass-mismatched = { $pass }（不匹配）
interpolants-mismatch-elsewhere = { $pass } 的两个阶段不匹配。
interpolants-show-pass = 查看该 pass
interpolants-varyings = 插值量
interpolants-attributes = 顶点属性
interpolants-targets = 渲染目标
interpolants-vertex-reads = 顶点阶段读取
interpolants-vertex-writes = 顶点阶段写入
interpolants-pixel-reads = 像素阶段读取
interpolants-pixel-writes = 像素阶段写入
interpolants-packing = 顶点阶段的打包代码（GLSL）
interpolants-unpacking = 像素阶段的解包代码（GLSL）
interpolants-declaration = 能够匹配的声明
interpolants-apply = 应用
interpolants-cut = 只显示前 { $limit } 个寄存器。
interpolants-degenerate = 退化矩阵
interpolants-never-written = 从未写入
interpolants-transposed = 被转置
interpolants-misplaced = 寄存器错位
interpolants-hardware = 硬件寄存器
interpolants-sprite-writes = SpriteBatch 写入
interpolants-mismatch = 不匹配
interpolants-cell-mismatched = { $name }：{ $fault }

## Graph

graph-asset = 资产
graph-empty = 材质或材质函数会在这里显示节点。
graph-placing = 正在排布节点…
graph-unplaced = 无法排布节点。
graph-stop-previewing = 停止预览 { $node }
graph-cut = 共 { $total } 个节点，仅显示离结果最近的 { $limit } 个
graph-nodes = 节点。用方向键在节点间移动，按 Enter 预览节点。
graph-zoom-out = 缩小
graph-zoom-in = 放大
graph-fit = 显示全部
