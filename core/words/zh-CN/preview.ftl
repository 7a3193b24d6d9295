preview-too_much_to_check = 节点代码太多，无法全部检查：从这个函数起的 HLSL 未经检查
preview-function_not_built = 项目中没有文件生成 `{ $path }`，预览中以控件代替其结果
preview-engine_function_unknown = 预览没有实现引擎函数 `{ $name }`，以控件代替其结果
    .help = 源码没有问题。可以调整画面下方的控件来尝试其他值。
preview-function_gives_nothing = `{ $path }` 调用了自身，或者没有此调用所读取的输出，预览中以控件代替其结果
    .help = 请按该函数所在文件中的输出来声明它，并避免它调用自身。
preview-node_is_replaced = 预览无法运行 `{ $node }`，以控件代替其结果：{ $fault }
preview-input_arrives_as_float = 虚幻引擎会把 `{ $ty } { $name }` 以浮点数传入节点：{ $fault }
# 该限制自身的消息已说明无法预览。
preview-shader_too_much = { $limit }
preview-shader_at_fault = 无法预览：{ $fault }
preview-no_shader = 无法预览
preview-volume = 材质域为 `Volume` 的材质没有预览

preview-function_is_broken = `{ $file }` 有错误，预览中以控件代替 `{ $path }`
preview-function_needs_graph = `{ $name }` 的输入需要由材质图表提供：在材质中调用它才能看到效果
preview-ignored_state = 渲染状态 `{ $name }` 在预览中不起作用
preview-ignored_sampler_state = 预览读取 `{ $texture }` 时不使用采样器状态 `{ $name }`
preview-inputs_group = 输入
preview-game_group = 由游戏提供

preview-include_builtins = 请在函数体开头写上 `#include "/Plugin/DreamShader/DreamShaderBuiltins.ush"`。
preview-include_absent = 项目中没有 `{ $path }`，因此没有读取它
preview-names_of_absent_include = 项目中没有 `{ $path }`，以下 { $count } 个未知名称可能是在其中声明的：{ $names }
preview-add_file_at = 请把它加入项目，路径为 `{ $path }`。
preview-unknown_here = 此名称未知
preview-replaced_without_include = 在加入 `{ $path }` 之前，依赖它的节点以控件代替
preview-unreal_may_declare = 请声明它或更正拼写。如果虚幻引擎声明了它，则源码没有问题，只是预览中缺少它。
preview-include_may_declare = 请声明它或更正拼写。如果虚幻引擎或 `{ $path }` 声明了它，则源码没有问题，只是预览中缺少它。
