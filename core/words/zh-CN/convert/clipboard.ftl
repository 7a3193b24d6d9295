## Why a text is not converted

import-too_large = 选中的内容太多：一次最多粘贴 { $mebibytes } MiB 文本、{ $lines } 行、{ $nodes } 个节点。请分批复制。
import-source_too_large = 选中的内容太多：生成的源码会超过项目 { $mebibytes } MiB 的上限。请分批复制。
import-lacks_start = 文本的开头被截断了，第一个节点不完整。请在虚幻引擎中重新复制后直接粘贴，不要经过会截短文本的聊天窗口或表单。
import-lacks_end = 文本的结尾被截断了，最后一个节点不完整。请在虚幻引擎中重新复制后直接粘贴，不要经过会截短文本的聊天窗口或表单。
import-is_damaged = 文本在传递过程中被改动了：节点 `{ $node }` 的类名不是虚幻引擎写出的格式。请在虚幻引擎中重新复制后直接粘贴，不要经过会改写文本的聊天窗口或表单。
import-is_blueprint = 这些是蓝图节点，只有材质节点才能转换。请在虚幻引擎的材质编辑器中复制节点。
import-is_foreign = 这段来自虚幻引擎的文本里是 `{ $class }`，只有材质节点才能转换。请在虚幻引擎的材质编辑器中复制节点。
import-has_no_nodes = 这段文本里没有虚幻引擎节点。请在虚幻引擎的材质编辑器中选中节点，再按 Ctrl+C。

## What a paste could not carry over

import-settings = 虚幻引擎不会复制混合模式、着色模型和材质域。`#pragma material` 是根据用到的引脚推测的。
import-outside = 有连线来自选区之外，已改为 { AND($names) }。
import-open_pin = 虚幻引擎要求 { AND($names) } 必须连线，但原图中没有连。
import-no_value = 这些节点不产生任何值，而函数必须有输出，因此返回零。
import-loose = 有些节点没有连到任何结果，已写成不被读取的变量。
import-unknown_class = 演练场不认识 { AND($names) }。这类节点按原样保留，类型是推测的。
import-unknown_function = 剪贴板里只有对 { AND($names) } 的调用。输出类型是推测的，预览中也没有该函数内部的节点。
import-refused = DreamShader 无法按原有设置表达 { AND($names) }，已用零代替。
import-collapsed = 经过折叠节点的连线无法追踪，已用零代替。请在虚幻引擎中展开这些节点后重新复制。
import-attribute = DreamShader 没有与引脚 { OR($names) } 对应的属性，其连线已省略。
import-asset = DreamShader 不接受资产路径 { OR($names) }，已省略。
import-output = 有连线来自 { OR($names) } 在这里不存在的输出，已用零代替。
import-misfit = { AND($names) } 上有值与引脚不匹配，虚幻引擎同样会报错。缺少的部分已用零代替。
import-cut = { AND($names) } 的输入向量宽度不一致，较宽的一个已被截短。
import-texture_switch = DreamShader 不能在纹理之间切换，因此使用 { AND($names) } 取默认值时的纹理。
import-default = 输入 { AND($names) } 的预览部分太大，无法写成默认值。
import-closed_loop = 连线构成了环路，虚幻引擎同样会报错。已省略其中一条连线。

## Copy for Unreal

export-has_errors = 源码有错误。请修正后再复制。
export-no_graph = 这个文件不生成材质或材质函数，没有可复制的材质图表。
export-no_such_graph = 这个文件不生成名为 `{ $name }` 的资产。
export-no_such_node = 这个文件里没有名为 `{ $name }` 的 Custom 节点。
export-too_large = 材质图表太大，无法粘贴：节点超过了 { $nodes } 个。
export-connect = 请在材质的细节面板中勾选“使用材质属性”，再把最后一个节点连到材质的结果节点。
export-settings = 粘贴不会改变材质的设置。请在细节面板中设置：{ $settings }。
export-into_function = 请把这些节点粘贴到材质函数中。
export-tuned = 复制内容中，{ AND($names) } 使用的是预览里的值，而不是源码里的值。
export-needs_assets = 粘贴之前，项目中必须已有这些材质函数：{ $names }。
export-unknown_classes = 演练场不知道 { AND($names) } 有哪些引脚，请检查那里的连线。
export-attributes = 没有节点能传递 { OR($names) }，已省略。
