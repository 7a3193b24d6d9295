bind-line = line { $line }
bind-line_of_file = line { $line } of `{ $file }`

## Names

bind-declared_by_call = `{ $name }` is not declared, so this call declares it as { A($ty) } `{ $ty }`
bind-declared_by_assignment = `{ $name }` is not declared, so this assignment declares it as { A($ty) } `{ $ty }`
bind-other_letter_case = `{ $written }` is read as `{ $meant }`, which differs in letter case
bind-write_exact_case = Write `{ $meant }`. Only 1.x files ignore case.
bind-type_as_value = `{ $name }` is a type, not a value
bind-call_the_type = To make a value, call it: `{ $name }(…)`.
bind-rename_variable_named_like_type = Rename the variable. The 1.x plugin allowed this; 2.0 reads a type's name, in any case, as the type.
bind-prefix_as_value = `{ $prefix }` is not a value, but the prefix of nodes
    .help = Call a node, as in `{ $example }`.
bind-function_as_value = `{ $name }` is a function, not a variable
    .help = Call it: `{ $name }(…)`.
bind-ambiguous_name = `{ $name }` could mean `{ $first }` or `{ $second }`
bind-unknown_name = nothing called `{ $name }` is declared here
bind-property_for_define = A `#define` is read by `#if` alone, never put into code. Declare a `const` property.
bind-constant_for_define = A `#define` is read by `#if` alone, never put into code. Declare a `static const`.
bind-declare_before_block = A variable ends with its block, so declare it before that block.
bind-declare_before_old_block = A variable ends with its block, so declare it before that block. The 1.x plugin let it live on after an `if`; 2.0 does not.
bind-symbol_declared_twice = `{ $name }` is already declared on { $line }
    .help = Rename one of them. Since 2.0 a file, all its blocks and its headers share one set of names.
bind-variable_called_base = `Base` is the material that this `Shader` builds, so no variable can have that name
    .help = Rename the variable, to `BaseValue` for one. The 1.x plugin allowed this; 2.0 does not.
bind-variable_declared_twice = `{ $name }` is already declared on { $line }
    .help = Rename it, or drop the type to assign to the first. An inner block cannot hide a variable.
bind-hides_global = this variable hides the `{ $name }` declared on { $line }
bind-void_value = `void` has no values, so only a function can be declared with it
bind-unknown_type = there is no type `{ $name }`
bind-write_modern_type = Write `{ $modern }`. Only 1.x files take the spelling `{ $written }`.
bind-move_struct_up = Move `struct { $name }` above its first use.
bind-field_declared_twice = `{ $owner }` already has a field `{ $field }`

## Declarations

bind-parameter_declared_twice = `{ $function }` has two parameters called `{ $parameter }`
bind-layer_without_output = `{ $layer }` has no `MaterialAttributes` output
bind-layer_input_renamed = a layer's input pin takes the name of its output, `{ $output }`, which starts empty
bind-tag_names_no_parameter = `{ $function }` has no parameter `{ $name }`
bind-static_pin_not_bool = only a `bool` input can be a static pin, and `{ $name }` is not one
bind-custom_takes_material = `{ $function }` becomes a Custom node, which cannot take the material `{ $material }`
bind-extern_without_asset = `{ $function }` is `extern`, and does not say which asset it stands for
bind-builtin_declared = `{ $name }` is built in, and cannot be declared again
bind-block_renamed = a function is already called `{ $name }`, so this block is called as `{ $renamed }`
bind-type_at_file_scope = { A($ty) } `{ $ty }` cannot be declared at file scope
bind-storage_missing = `{ $name }` is neither a `uniform` nor a `static const`
bind-make_constant = Make it a constant
bind-make_parameter = Make it a parameter
bind-resource_initializer = { A($ty) } `{ $ty }` has no initialiser
bind-uniform_array = a parameter cannot be an array
bind-default_not_constant = the default of `{ $name }` is not a constant, so it is taken as zero
bind-constant_without_value = the constant `{ $name }` needs a value
bind-local_not_constant = `{ $name }` is `const`, and this is not a constant
    .help = Drop the `const`. Only literals and file-scope constants count as constants, and no variable does.
bind-global_not_constant = `{ $name }` is a constant, and this is not one
bind-constant_read_early = the constant `{ $name }` has no value yet
    .help = Declare a constant above the constants that read it.
bind-instance_pragma_elsewhere = `#pragma instance` belongs in a `.dsi` file
bind-layout_not_whole = `{ $key }` takes a whole number, so this is ignored
bind-no_open_region = no region is open here
bind-unclosed_region = this region is never closed
bind-layer_and_blend = a function is a `@layer` or a `@layerblend`, not both
bind-layer_not_exported = `{ $function }` is a layer, which is an asset, so it must be an `export`
bind-function_without_output = the material function `{ $function }` has no output
bind-layer_signature = a layer takes one material and gives one, and nothing else
bind-blend_signature = a blend takes at least one material, and gives just one
bind-pragma_without_material = this file has no material for `#pragma material` to configure
bind-second_material = a file makes one material, and `{ $material }` is already that
bind-export_beside_material = this file makes the material `{ $material }`, so it cannot also export `{ $function }`
bind-export_included = the material `{ $material }` includes this file, so it cannot export `{ $function }`
    .help = Drop the `#include`, and declare the function there with `/// @asset` and `extern`.
bind-material_is_here = the material is declared here
bind-key_set_twice = `{ $key }` is already set on { $line }
bind-first_set_here = first set here
bind-unknown_setting = the setting `{ $key }` is not known here, so only Unreal can check it
bind-takes_truth = `{ $name }` takes `true` or `false`
bind-takes_number = `{ $name }` takes a number
bind-takes_vector = `{ $name }` takes a vector
bind-not_a_value = `{ $word }` is not a value of `{ $name }`
bind-custom_shading_model = only a modified engine has the shading model `{ $word }`; it is shown as `DefaultLit`
bind-empty_backend = `Backend` has no value
bind-old_backend_name = `Instance` is the old name of `ThinCustom`
bind-values_are = Its values are { AND($values) }.
bind-tag_for_parameter = `{ $tag }` means nothing here; it belongs on a parameter
bind-tag_for_named = `{ $tag }` means nothing here; it belongs on a parameter, an `export` or a `@custom` function
bind-tag_for_texture = `{ $tag }` means nothing here; it belongs on a texture
bind-tag_for_export = `{ $tag }` means nothing here; it belongs on an `export`
bind-tag_for_extern = `{ $tag }` means nothing here; it belongs on an `extern` function
bind-tag_for_function = `{ $tag }` means nothing here; it belongs on a function
bind-repeated_tag = `{ $name }` is written twice, and only the last counts
bind-also_written_here = also written here
bind-misspelt_metadata = a parameter has no property `{ $key }`
bind-misspelt_node_metadata = a parameter has no property `{ $key }`
bind-slider_arguments = `{ $name }` takes two numbers, a minimum and a maximum
bind-empty_slider_range = the minimum { $low } is not below the maximum { $high }
bind-type_without_slider = { A($ty) } `{ $ty }` has no slider, so this range is ignored
bind-sort_not_whole = `{ $name }` takes one whole number
bind-sampler_without_type = `{ $name }` needs a sampler type
bind-static_not_bool = only a `uniform bool` can be a static switch
bind-tag_without_value = `{ $name }` needs a value
bind-pin_tag_arguments = `@pin` needs a parameter, then the name of its pin
bind-unknown_custom_modifier = `@custom` has no modifier `{ $modifier }`
bind-generate_outside_package = only the header of a package generates material functions

## Expressions

bind-array_size = the size of an array is a literal from 1 to { $most }
bind-unsized_array = an array without a size needs a `{"{"}…{"}"}` list to count
bind-array_dimensions = an array can have only one dimension
bind-array_without_list = an array is initialised with a `{"{"}…{"}"}` list
bind-element_count = `{ $name }` has { $length ->
        [one] { $length } element
       *[other] { $length } elements
    }, and this list has { $given }
bind-array_index_not_constant = the index of an array must be a constant
    .help = No variable is a constant, not even a loop's counter. Write each read out, or use a `@custom` function.
bind-array_index_out_of_range = this array has { $length ->
        [one] { $length } element
       *[other] { $length } elements
    }, so it has no element { $number }
    .help = Elements count from 0.
bind-array_not_constant = only an array that was initialised with constant numbers can be read
bind-type_without_list = { A($ty) } `{ $ty }` cannot be written as a list
bind-no_constructor = { A($ty) } `{ $ty }` has no constructor
bind-call_substrate_node = Call a node, such as `Substrate.Slab()`.
bind-declare_instead = Declare a variable or a parameter of that type instead.
bind-empty_constructor = `{ $name }()` has no components
bind-fill_with_zero = Fill with zero
bind-component_not_number = { A($name) } `{ $name }` is made of numbers, and this is { A($found) } `{ $found }`
bind-component_count = { A($name) } `{ $name }` has { $need ->
        [one] { $need } component
       *[other] { $need } components
    }, and this gives { $have }
bind-field_count = `{ $name }` has { $count ->
        [one] { $count } field
       *[other] { $count } fields
    }, and this gives { $given }
    .help = Give one value for each field, in their order.
bind-named_place = `{ $name }`
bind-element_place = an element of `{ $array }`
bind-field_place = the field `{ $field }`
bind-argument_place = `{ $parameter }` of `{ $callee }`
bind-result_place = the result of `{ $function }`
bind-pin_place = the pin `{ $pin }`
bind-cast_place = this cast
bind-arm_place = this arm of `?:`
bind-coordinate_place = the coordinate of this sample
bind-mip_place = the mip level
bind-output_node_as_value = `{ $node }` is an output of the material, and gives no value
bind-void_call_as_value = `{ $function }` returns nothing, so its call has no value
bind-value_cut = { $place } is { A($wanted) } `{ $wanted }`, so it takes only the start of this `{ $found }`
bind-misfit = { $place } needs { A($wanted) } `{ $wanted }`, and this is { A($found) } `{ $found }`
bind-give_other_components = Only a scalar spreads. Give the other components: `{ $wanted }(…{ $padding })`.
bind-read_one_attribute = Read one attribute, such as `.BaseColor`.
bind-no_conversion = Give it { A($wanted) } `{ $wanted }`; nothing converts { A($found) } `{ $found }` into one.
bind-sample_first = Sample the texture first: `{ $example }`.
bind-say_which_components = Say which components are meant, with a swizzle such as `{ $swizzle }`.
bind-add_text = Add `{ $text }`
bind-wide_condition = a condition is one value, and this is { A($found) } `{ $found }`
bind-write_text = Write `{ $text }`
bind-string_as_value = a string is not a value that a graph can carry
bind-list_without_type = a `{"{"}…{"}"}` list needs a declared type to fill
bind-impossible_cast = nothing can be cast to `{ $ty }`
bind-value_called = only a name can be called
    .help = If this is a product, write the `*`.
bind-radians_in_graph = a graph's `{ $name }` takes cycles, so with { $written } multiplied in it repeats 6.28 times as often
    .help = One whole wave is 1.0 here: write { $meant } for { $written }. Only HLSL bodies take radians.
bind-fraction_kept = converting to `{ $ty }` keeps the fraction, as every number in a graph is a float
bind-operand_not_number = `{ $name }` works on numbers, and this is { A($found) } `{ $found }`
bind-use_a_number_of_it = Use one of its numbers, such as a field or an attribute.
bind-operand_widths = `{ $name }` cannot combine { A($first) } `{ $first }` with { A($second) } `{ $second }`
bind-bit_operator = a graph carries only floats, so it has no `{ $symbol }`
bind-integer_division = both sides of `/` are integers, and a graph has no integer division
bind-write_form = Write `{ $form }`.
bind-argument_count = `{ $name }` takes { $count ->
        [one] { $count } argument
       *[other] { $count } arguments
    }, and this call has { $given }
bind-argument_given_twice = `{ $argument }` of `{ $name }` is given twice
bind-unknown_math_argument = `{ $name }` has no argument of this name; it has { AND($known) }
bind-named_math_argument = `{ $name }` takes its arguments in order, without names
bind-member_of_texture = a texture has no value `.{ $member }`
bind-member_of_substrate = a finished Substrate value has no member `{ $member }`
    .help = Give it in the call, or declare the value as a call without arguments and assign its pins.
bind-type_without_members = { A($ty) } `{ $ty }` has no members
bind-not_a_swizzle = `.{ $member }` is not a swizzle, and { A($ty) } `{ $ty }` has no other members
bind-long_swizzle = `.{ $swizzle }` has more than four components
bind-mixed_swizzle = `.{ $swizzle }` mixes `xyzw` with `rgba`
bind-write_unmixed = Write `.{ $meant }`. The 1.x plugin took a mix; 2.0 does not.
bind-missing_component = { A($ty) } `{ $ty }` has no component `{ $letter }`
    .help = Use only letters of `{ $position }`, or of `{ $colour }`.
bind-unknown_field = `{ $owner }` has no field `{ $field }`
    .help = It has { AND($known) }.
bind-unknown_attribute = a material has no attribute `{ $name }`
    .help = Use one such as `BaseColor`, `EmissiveColor`, `Roughness` or `Opacity`. An attribute that a modified engine adds is not known here.
bind-output_number_not_constant = the number of an output must be a constant
bind-component_out_of_range = { A($ty) } `{ $ty }` has no component { $number }
    .help = Components count from 0, so the last is { $last }.
bind-component_index_not_constant = the index of a component must be a constant, and no variable is one
bind-matrix_row = a graph has no matrices, so it cannot read a row
bind-type_without_index = { A($ty) } `{ $ty }` cannot be indexed
bind-component_written_twice = this swizzle would write one component twice
    .help = Name each component once.
bind-array_written = `{ $name }` is an array, which cannot change
bind-property_written = `{ $name }` is a property, which cannot be written
bind-global_written = `{ $name }` is declared at file scope, so it cannot be written
bind-receiver_not_variable = this argument receives an output, so it must be a variable
bind-value_written = only a variable, or a part of one, can be written
bind-input_written = `{ $name }` is an input, which cannot be written
    .help = Copy it into a variable of another name, and change that.

## Calls

bind-second_selector = this call already selects an output
bind-output_index_not_whole = `OutputIndex` takes a whole number, from 0
bind-output_not_name = `Output` takes the name of an output
bind-named_constructor_argument = a constructor takes its arguments in order, without names
bind-named_sample_argument = a texture sample takes its arguments in order, without names
bind-pin_outside_node = only a `UE.` or `Substrate.` call has numbered pins
bind-selector_on_constructor = a constructor has no outputs to select
bind-output_number_negative = outputs are counted from 0
bind-output_out_of_range = `{ $name }` has { $count ->
        [one] { $count } output
       *[other] { $count } outputs
    }, counted from 0
bind-selector_without_outputs = this call has no outputs to select
bind-glsl_name = `{ $written }` is GLSL's name; here it is `{ $meant }`
bind-glsl_name_read = `{ $written }` is GLSL's name; here it is `{ $meant }`
bind-write_fmod = GLSL's `mod` is `x - y * floor(x / y)`. `fmod` differs from it for negative values.
bind-spell_volumes_alike = DreamShader takes `Texture3D` and `VolumeTexture` for two types. Write the same one in both places.
bind-function_without_node = a graph has no node for `{ $name }`
bind-read_without_parentheses = Read it without the parentheses.
bind-variable_called = `{ $name }` is a value, not a function
bind-unknown_function = there is no function `{ $name }`
bind-instead_of_matrices = A graph has no matrices. Use `dot` for each row, `UE.Transform`, or HLSL in a custom function.
bind-instead_of_any = Combine the components yourself, with `max` for any and `min` for all.
bind-instead_of_radians = Multiply by the factor yourself. A graph's `sin` and `cos` take cycles: degrees / 360.
bind-instead_of_clip = Write the value to the `OpacityMask` attribute of a masked material.
bind-receiver_misfit = the output `{ $output }` is { A($have) } `{ $have }`, and this is { A($want) } `{ $want }`
    .help = Receive it in { A($have) } `{ $have }`, and convert that afterwards.
bind-missing_arguments = this call of `{ $function }` has no argument for { AND($missing) }
bind-first_given_here = first given here
bind-unknown_parameter = `{ $function }` has no parameter `{ $name }`
bind-parameters_are = Its parameters are { AND($names) }.
bind-parameters_with_receivers = Its parameters are { AND($names) }. In a statement, the last arguments receive the outputs, the return value first.
bind-product_called = `{ $name }` is a material or a layer, which only the engine calls
bind-too_many_arguments = the calls of this file have more than { $most } parameters in all
bind-unknown_function_output = `{ $function }` has no output `{ $name }`; it has { AND($known) }
bind-unknown_method = { A($ty) } `{ $ty }` has no method `{ $name }`
bind-texture_methods = A graph has `Sample` and `SampleLevel`; a custom function has the rest.
bind-only_textures_have_methods = Only a texture has methods. Pass any other value to a function.
bind-sample_without_texture = `{ $function }` needs a texture first, and this is { A($found) } `{ $found }`
bind-sample_argument_count = this sample has the wrong number of arguments
    .help = Write `{ $form }`.
bind-sampler_expected = a sampler belongs here, and this is { A($found) } `{ $found }`

## Statements

bind-return_without_value = `{ $name }` returns { A($ty) } `{ $ty }`, so this `return` needs a value
bind-return_in_void = `{ $name }` is `void`, so it cannot return a value
bind-discard_in_function = a function has no pixel of its own to `discard`
bind-output_never_assigned = `{ $function }` never assigns its output `{ $output }`
bind-jump_outside_loop = this `{ $word }` is not inside a loop

## Nodes

bind-uncalled_node = `{ $prefix }.{ $name }` is a node, and has to be called
bind-class_beside_substrate = `Substrate.` already names the class
bind-class_not_name = `Class` takes the name of a node class
bind-class_missing = `UE.Expression` needs a `Class`
bind-node_letter_case = there is no node `{ $name }`; letter case matters
bind-pin_letter_case = there is no pin `{ $name }`; letter case matters
bind-property_letter_case = there is no property `{ $name }`; letter case matters
bind-unknown_node = the node `{ $name }` is not known here, so only Unreal can check this call
bind-pin_out_of_range = `{ $node }` has { $count ->
        [one] { $count } pin
       *[other] { $count } pins
    }, counted from 0
bind-too_many_positional = `{ $node }` takes only { AND($order) } by position
bind-unnamed_node_argument = `{ $node }` takes its arguments by name
    .help = Its pins are { AND($pins) }.
bind-name_it = Name it `{ $pin }`
bind-no_positional = `{ $node }` takes no argument by position
bind-pin_connected_late = `{ $node }` lists no pin `{ $pin }`, so Unreal looks for it on the built node
bind-unknown_pin = `{ $node }` has no pin `{ $pin }`
bind-unchecked_argument = `{ $argument }` of `{ $node }` is not known here, so only Unreal can check it
bind-known_arguments = Those known here are { AND($known) }.
bind-required_pins_open = `{ $node }` has nothing connected to { AND($pins) }
bind-custom_input_type = an input of a Custom node is a number or a texture, and this is { A($found) } `{ $found }`
bind-custom_output_type = a Custom node cannot give { A($ty) } `{ $ty }`
bind-lifted_call_type = this call becomes an input of a Custom node, which cannot be { A($ty) } `{ $ty }`
bind-lifted_call_reads_caller = a `UE.` call in `{ $function }` reads `{ $name }`, a variable of this caller
    .help = Give `{ $function }` a parameter `{ $name }`, and pass it. The 1.x plugin allowed this; 2.0 does not.
bind-read_here = read here
bind-unknown_in_lifted_call = `{ $name }` is not a parameter of `{ $function }`, nor declared at file scope
bind-lifted_cycle = `{ $function }` is called again from the arguments of its own `UE.` calls
bind-read_as_first_output = `{ $node }` has several outputs, and is read as its first, `{ $first }`
bind-output_needed = `{ $node }` has several outputs, and its first is not { A($wanted) } `{ $wanted }`
    .help = Name one of { AND($known) }.
bind-output_unnamed = `{ $node }` has several outputs, and one has to be named here
    .help = Name one of { AND($known) }.
bind-channels_of_several_outputs = no single output of `{ $node }` has the channels `{ $swizzle }`
    .help = Its outputs are { AND($known) }. Join their channels in a constructor.
bind-underscore_in_pin = `{ $node }` has no pin `{ $pin }`: a `_` only stands for a space in the name that Unreal shows
bind-unknown_node_output = `{ $node }` has no output `{ $name }`
    .help = Its named outputs are { AND($known) }.
bind-value_as_texture_path = `Texture` takes the path of an asset, and `{ $name }` is a value of this file
    .help = A texture that is declared goes to the pin `TextureObject`.
bind-takes_word = `{ $name }` takes a word or a string
bind-write_one_of = Write one of { AND($values) }.
bind-quote_the_text = Put the text in quotes.
bind-property_not_constant = `{ $name }` is written into the node, so it must be a constant
bind-use_twin_pin = A computed value goes to the pin `{ $pin }`.
bind-loose_enum_value = `{ $word }` is read as `{ $meant }`
bind-unchecked_enum_value = the value `{ $word }` is not known here, so only Unreal can check it
bind-substrate_operator = Substrate values have no `{ $symbol }` of this kind
bind-substrate_mixed_with_number = `lerp` mixes two Substrate values or two numbers, not one of each
bind-pin_decided_twice = `{ $argument }` and `{ $other }` both decide one pin
bind-argument_needs_another = `{ $argument }` means nothing without `{ $needed }`
    .help = Give `{ $needed }` too.
bind-member_of_replaced = `{ $name }` has been assigned a finished value, which has no members
bind-member_read_early = `{ $member }` is read before anything was written to it
bind-unknown_member = `{ $node }` has no pin `{ $pin }`
    .help = It has { AND($known) }.
bind-part_of_pin_written = a pin is connected whole
    .help = Build the vector first, then assign it.
bind-member_written_late = `{ $name }` has been used, which made its node
bind-member_written_in_branch = `{ $name }` is one node, so a branch cannot connect one of its pins

## Instances

bind-parent_search_too_long = too much source has to be read to find `{ $name }`
bind-two_parents = `{ $first }` and `{ $second }` both build `{ $name }`
bind-parent_cycle = the parents of this instance lead back to `{ $name }`
bind-parent_outside_project = `{ $name }` is not in this project, so only the shape of the overrides is checked
bind-unknown_parent = no source of this project builds a material or an instance `{ $name }`
bind-fix_parent_first = `{ $source }` may be the one, and has errors of its own. Fix those first.
bind-foreign_in_instance = an instance holds only `#pragma instance` and `uniform` lines
bind-second_instance = a file is one instance, which { $line } declares
bind-layout_in_instance = an instance has no graph to lay out, so this line is ignored
bind-instance_without_pragma = this instance does not say what its parent is
bind-backend_overridden = an instance cannot override `Backend`
bind-parent_missing = `#pragma instance` names no `Parent`
bind-tag_in_instance = `@{ $key }` is the parent's to say, so it is ignored here
bind-override_array = a parameter cannot be an array
bind-static_override_type = only a `bool` or a `bool4` can be `@static`
bind-asset_override_form = `{ $name }` is set with `/// @default`, and without an initialiser
bind-override_type = no parameter is { A($ty) } `{ $ty }`
bind-override_without_value = `{ $name }` needs the value that it is set to
bind-override_not_constant = an instance stores constants, and this is not one
bind-override_letter_case = the parent spells this parameter `{ $meant }`, and letter case matters
bind-unknown_override = the parent has no parameter `{ $name }`
bind-name_as_parent_does = Write `/// @name { $name }` above it, as the parent does.
bind-override_misfit = `{ $name }` is { A($want) } `{ $want }` in the parent, not { A($have) } `{ $have }`
bind-override_is_static = `{ $name }` is not static in the parent
    .help = Remove the `@static`.
bind-override_is_not_static = `{ $name }` is static in the parent
    .help = Write `/// @static` above it.

## The nodes of 1.x

bind-argument_dropped = `{ $callee }` does not read this argument, so it is dropped
bind-takes_no_arguments = It takes none. `UE.Expression(Class = …)` reaches every pin and property of a node.
bind-reads_by_name = It reads { AND($known) }, by name.
bind-switch_default = `Default` takes `true` or `false`
bind-switch_sort_priority = `SortPriority` takes a whole number
bind-switch_without_name = `UE.StaticSwitchParameter` needs a `Name`
bind-switch_without_arms = `{ $callee }` chooses between two values, and needs both `True` and `False`
bind-path_as_value = an asset path is not a value that a graph can carry
    .help = Declare the asset in `Properties`, as `const Texture2D Name = Path(…);`, and use that name.
bind-sample_texture_arguments = `SampleTexture2D` takes a texture and coordinates, without names
bind-hidden_by_property = this variable is never read: `{ $name }` always means the property on { $line }
bind-switch_as_value = `{ $name }` is a static switch, which has no value of its own
    .help = Call it, as `{ $name }(True = …, False = …)`, or declare a `StaticBoolParameter`.
bind-selector_on_property = `{ $name }` is a property, whose call cannot select an output
bind-unnamed_property_pin = `{ $name }` takes its pins by name
