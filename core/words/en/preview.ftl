preview-too_much_to_check = there is too much node code to check: the HLSL from this function on is unchecked
preview-function_not_built = no file of this project builds `{ $path }`, so a control stands for its result
preview-engine_function_unknown = the preview has no version of the engine's function `{ $name }`, so a control stands for its result
    .help = Nothing is wrong with the source. Set the control under the picture to try other values.
preview-function_gives_nothing = `{ $path }` calls itself, or has no such output as this call reads, so a control stands for its result
    .help = Declare the function with the outputs that its own file gives it, and keep it from calling itself.
preview-node_is_replaced = the preview cannot run `{ $node }`, so a control stands for its result: { $fault }
preview-input_arrives_as_float = Unreal passes `{ $ty } { $name }` to a node as a float: { $fault }
# The limit's own message says that there is no preview.
preview-shader_too_much = { $limit }
preview-shader_at_fault = there is no preview: { $fault }
preview-no_shader = there is no preview
preview-volume = a material of the `Volume` domain has no preview

preview-function_is_broken = `{ $file }` has errors, so a control stands for `{ $path }`
preview-function_needs_graph = `{ $name }` needs a graph for its inputs: call it from a material to see it
preview-ignored_state = the render state `{ $name }` has no effect in the preview
preview-ignored_sampler_state = the preview reads `{ $texture }` without the sampler state `{ $name }`
preview-inputs_group = Inputs
preview-game_group = From the game

preview-include_builtins = Start the body with `#include "/Plugin/DreamShader/DreamShaderBuiltins.ush"`.
preview-include_absent = `{ $path }` is not in this project, so it is not read
preview-names_of_absent_include = `{ $path }` is not in this project, and may declare the { $count } names that are unknown: { $names }
preview-add_file_at = Add it to the project as `{ $path }`.
preview-unknown_here = unknown here
preview-replaced_without_include = controls stand for the nodes that need `{ $path }`, until it is added
preview-unreal_may_declare = Declare it or mend its spelling. If Unreal declares it, the source is right and only the preview lacks it.
preview-include_may_declare = Declare it or mend its spelling. If Unreal or `{ $path }` declares it, the source is right and only the preview lacks it.
