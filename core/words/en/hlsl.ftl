## The preprocessor

hlsl-too_much_included = the includes add up to more than { $mebibytes } MiB of text
hlsl-open_conditional = this is never closed by an `#endif`
hlsl-malformed_condition = this condition is no expression of whole numbers, macros and `defined(NAME)`
hlsl-division_by_zero = this condition divides by zero
hlsl-call_in_condition = `{ $name }` is no macro with arguments, so this use counts as 0
hlsl-true_in_condition = `true` is no macro, so fxc and mgfxc count it as 0
    .help = Write `1`.
hlsl-misspelled_elif = `#{ $name }` is no directive: fxc skips the branch after it, and MonoGame refuses the file
hlsl-error_directive = the file stops itself: { $text }
hlsl-warning_directive = the file warns: { $text }
hlsl-unknown_directive = `#{ $name }` is no directive
hlsl-stray_arm = this `#{ $name }` has no `#if`
hlsl-arm_after_else = `#{ $name }` cannot follow the `#else`
hlsl-missing_macro_name = the name of a macro must follow this
hlsl-bad_include = `#include` needs a path in quotes
hlsl-unreadable_include = `{ $written }` cannot be read: { $reason }
hlsl-include_not_found = `{ $written }` is not in the project
hlsl-include_outside = `{ $written }` lies outside the project
    .help = Move this file into a folder, so that `..` stays inside the project, or shorten the path.
hlsl-pack_matrix = `#pragma pack_matrix` has no effect up to MonoGame 3.8.4; from 3.8.5 on, and for FNA, the layout follows it
hlsl-pack_matrix_in_include = `#pragma pack_matrix` has no effect in an included file; from MonoGame 3.8.5 on, it has in the main file
hlsl-bad_macro_parameters = a macro's parameters are names between commas, closed by `)`
hlsl-macro_redefined = the macro `{ $name }` is given another meaning
hlsl-open_macro_arguments = the arguments of the macro `{ $name }` are never closed by `)`
hlsl-macro_argument_count = the macro `{ $name }` takes { $count } { $count ->
        [one] argument
       *[other] arguments
    }, and this has { $given }
hlsl-in_macro = { $message } (in the macro `{ $name }`)

## What an effect may expect

hlsl-declaration = a declaration
hlsl-pass = `pass`
hlsl-opening_paren = `(`
hlsl-profile = a profile such as `vs_3_0`
hlsl-function_name = the name of a function
hlsl-profile_and_function = a profile, then a function's name and `()`
hlsl-compile = `compile`
hlsl-shader_name = a name for the shader
hlsl-comma_or_closing_brace = `,` or `{"}"}`

## Names

hlsl-too_much_spelled_out = structs and arrays are spelled out to more than { $limit } values here
hlsl-outer_variable = `{ $text }` belongs to the function around this one, and cannot be used here
hlsl-pass_as_argument = Pass it as an argument.
hlsl-other_kind = `{ $text }` is a { $actual ->
        [variable] variable
        [type] type
       *[function] function
    }, and a { $wanted ->
        [variable] variable
        [type] type
       *[function] function
    } is needed here
hlsl-glsl_name = `{ $text }` is GLSL; HLSL calls it `{ $ours }`
hlsl-fmod_differs = `fmod` differs for negative values; `x - y * floor(x / y)` is the same.
hlsl-unknown_name = no { $wanted ->
        [variable] variable
        [type] type
       *[function] function
    } named `{ $text }` is declared before this point
hlsl-redefined = `{ $name }` is already defined in this scope

## Members and indices

hlsl-no_member = `{ $ty }` has no member `{ $name }`
hlsl-no_method = `{ $ty }` has no method `{ $name }`
hlsl-quoted = `{ $name }`
hlsl-texture_mips = a texture's `mips`
hlsl-matrix_elements = Its elements run from `_11` to `_{ $rows }{ $columns }`, or from `_m00` to `_m{ $last_row }{ $last_column }`.
hlsl-swizzle_letters = Pick up to four letters from `{ $positions }`, or from `{ $colors }`.
hlsl-not_indexable = `{ $ty }` cannot be indexed
hlsl-index_out_of_range = `{ $ty }` has { $length } { $length ->
        [one] { $part ->
                [element] element
                [row] row
               *[component] component
            }
       *[other] { $part ->
                [element] elements
                [row] rows
               *[component] components
            }
    }, so it has none at { $place }
hlsl-index_range = Indices run from 0 to { $last }.

## Assignments and conversions

hlsl-store_in_value = this is a computed value, so nothing can be stored in it
hlsl-store_in_repeated_swizzle = this swizzle names a component twice, so nothing can be stored in it
hlsl-store_in_constant = `{ $name }` is `const`, so it cannot be changed
hlsl-store_in_uniform = `{ $name }` is set by the host; this changes only a copy of it
hlsl-misfit = this is `{ $from_name }`, and `{ $to_name }` is needed here
hlsl-supply_components = HLSL never adds components. Supply { $missing } { $missing ->
        [one] component
       *[other] components
    } more: `{ $to_name }(value{ $zeros })`.
hlsl-clear_struct = To clear a struct, write `({ $to_name })0`.
hlsl-results_are_out = The function returns nothing; its results are its `out` arguments.
hlsl-truncation = `{ $from_name }` is cut down to `{ $to_name }`, which drops { $count } { $count ->
        [one] component
       *[other] components
    }
hlsl-bad_cast = `{ $from }` cannot be cast to `{ $to }`
    .help = A cast can spread a scalar or drop components, but cannot add any.
hlsl-no_constructor = `{ $name }` has no constructor
hlsl-read_texture = To read a texture, write `Texture.Sample(Sampler, uv)` or `tex2D(Sampler, uv)`.
hlsl-declare_with_list = Declare a variable with a list instead: `{ $name } value = {"{"} … {"}"};`.
hlsl-component_count = `{ $name }` needs { $need } { $need ->
        [one] component
       *[other] components
    }, and this gives it { $have }
hlsl-cast_to_repeat = To repeat one value, cast it: `({ $name })value`.
hlsl-cast_to_drop = To drop components, cast: `({ $name })value`.
hlsl-spread_of_no_number = only numbers can be spread by a cast

## Calls

hlsl-argument_count = `{ $name }` takes { $count } { $count ->
        [one] argument
       *[other] arguments
    }, and this call has { $given }
hlsl-ambiguous_call = several overloads fit this call equally well; `{ $signature }` is used
hlsl-no_overload = no overload of `{ $name }` takes ({ $types })
hlsl-declared_as = It is declared as { AND($forms) }.
hlsl-method_without_object = `{ $name }` is a method, and needs an object before it
hlsl-never_defined = `{ $name }` is declared but never defined
hlsl-recursion = `{ $name }` ends up calling itself here, and a shader cannot recurse
hlsl-risky_sample = this sample picks its own mip level under a branch, in a loop with no constant bound
hlsl-risky_sample_in_call = the sample in `{ $name }` picks its own mip level under a branch, in a loop with no constant bound
hlsl-needs_matrix = `{ $name }` needs a matrix, and this is `{ $ty }`
hlsl-needs_square_matrix = `{ $name }` needs a square matrix, and this is `{ $ty }`
hlsl-write_atan2 = For two arguments write `atan2(y, x)`.
hlsl-write_call = Write `{ $name }({ $parameters })`.
hlsl-needs_vectors = `{ $name }` works on vectors, and this is `{ $common }`

## Textures

hlsl-other_sampler = `{ $name }` needs a `{ $needed }`, and this is `{ $ty }`
hlsl-sample_texture_object = A texture object is read with `Texture.Sample(Sampler, uv)`.
hlsl-plain_texture = a plain `texture` can only be read through a sampler
    .help = Declare it as `Texture2D`, or call `tex2D` with a sampler whose states name it.
hlsl-indexed_cube = a cube map cannot be indexed
hlsl-arguments_after_offset = `{ $name }` with arguments after the offset
hlsl-on_cube_or_volume = `{ $name }` on a cube map or a volume
hlsl-dimensions_count = `GetDimensions` takes { $width } or { $with_levels } arguments for this texture

## Expressions

hlsl-expression_too_deep = operators and brackets nest more than { $limit } levels deep here
hlsl-type_as_value = this is a type, and a value is needed here
hlsl-stray_list = a list in braces can only initialise a variable
hlsl-member_without_object = `{ $name }` needs an object, and there is none here
hlsl-call_of_value = only a function can be called; is a `*` missing?
hlsl-needs_numbers = `{ $user }` works on scalars, vectors and matrices, and this is `{ $ty }`
hlsl-cannot_combine = `{ $user }` cannot combine `{ $common }` with `{ $ty }`
hlsl-write_mul = `*` multiplies component by component. For the matrix product write `mul(a, b)`.
hlsl-needs_integers = `{ $symbol }` works on integers, and this is `{ $ty }`
hlsl-write_pow = `^` is the exclusive or. For a power write `pow(x, y)`.
hlsl-cast_to_integer = Cast to `int` or `uint` for the value, or use `asuint` for the bits.
hlsl-chosen_resource = choosing a texture or a sampler with `?:`
hlsl-wide_condition = a condition must be one value, and this is `{ $ty }`

## Statements

hlsl-case_not_constant = a `case` value must be known before the shader runs
hlsl-stray_break = `break` must stand in a loop or a `switch`
hlsl-stray_continue = `continue` must stand in a loop
hlsl-repeated_case = this `switch` already has this label
hlsl-first_case = first used here
hlsl-return_without_value = `{ $name }` must return `{ $ty }`
hlsl-return_from_void = `{ $name }` is `void`, so it cannot return a value

## Declarations

hlsl-side_not_constant = a vector's or a matrix's size must be known before the shader runs
hlsl-length_not_constant = an array's size must be known before the shader runs
hlsl-bad_length = an array has from 1 to { $limit } elements, and this asks for { $length }
hlsl-missing_length = this array needs a size
hlsl-order_of_no_matrix = `{ $keyword }` applies only to a matrix, and this is `{ $name }`
hlsl-clashing_order = this type is already `{ $other }`, and `{ $keyword }` cannot override that
hlsl-type_takes_no_arguments = `{ $name }` takes no arguments
hlsl-bad_type_arguments = `{ $name }` takes its arguments as in `{ $name }{ $form }`
hlsl-bad_side = vectors and matrices have sizes from 1 to 4, and this is { $size }
hlsl-default_of_output = an `out` parameter cannot have a default
hlsl-default_with_call = a default cannot call a function
hlsl-second_body = `{ $name }` is already defined for these parameter types
hlsl-other_return_type = `{ $name }` was declared with another return type for these parameter types
hlsl-too_many_overloads = more than { $limit } functions are named `{ $name }`
hlsl-may_not_return = `{ $name }` can reach its end without returning a value
hlsl-never_returns = `{ $name }` must return `{ $ty }`, and has no `return`
hlsl-void_variable = `{ $name }` cannot be `void`
hlsl-constant_without_value = `{ $name }` is `const`, so it needs a value here
hlsl-uniform_value_not_constant = the initial value of `{ $name }` is not constant, so it is left out
hlsl-base_is_no_struct = `{ $name }` is no struct, so nothing can inherit from it
hlsl-struct_holds_itself = `{ $name }` would make the struct hold itself
hlsl-member_with_value = `{ $name }` is a member, and only a `static` one can have an initial value

## Techniques

hlsl-assembly = assembly is not translated, so the pass goes without this shader
hlsl-no_compiled_shader = `{ $name }` holds no compiled shader here
    .help = Name a function as in `compile vs_3_0 Main()`.
hlsl-shader_not_picked = this index picks no shader of `{ $name }` here, so element { $place } is shown
    .help = Give the uniforms in it values that pick one.
hlsl-uniform_count = `{ $name }` has { $count } `uniform` { $count ->
        [one] parameter
       *[other] parameters
    }, and this passes { $given }
hlsl-unknown_entry_point = the file has no function `{ $name }`
hlsl-undefined_entry_point = `{ $name }` is declared but never defined
hlsl-overloaded_entry_point = `{ $name }` is overloaded, and a pass takes the last one: `{ $signature }`

## What fxc refuses in an effect

hlsl-reserved_word = `{ $name }` is a reserved word of fxc's, and cannot be a name
hlsl-hidden_function = the variable `{ $name }` hides the function of that name
hlsl-parameter_declared_again = `{ $name }` is already a parameter of this function
    .help = Rename the local, or assign to the parameter without a type before it.
hlsl-declared_after_loop = `{ $name }` is still declared: for fxc, the variable of a `for` outlives its loop
hlsl-uniform_written = `{ $name }` is set by the host, and a shader cannot change it
hlsl-half_global = `{ $name }` is a global, and cannot be `half`
    .help = Declare it as `float`, which takes the same room.
hlsl-make_float = Make it `float`
hlsl-modifier_on_local = a local cannot be `{ $modifier }`
    .help = Remove the word, or move the declaration out of the function.
hlsl-semantic_on_void = `{ $name }` is `void`, so it has no result for this semantic
    .help = Remove the semantic, or give the function a result.
hlsl-uniform_value_not_literal = the initial value of the uniform `{ $name }` can only be made of constants
    .help = Make it `static`, so that the shader computes it, or set it from the game.
hlsl-uniform_as_constant = a global `const` without `static` is a uniform, and a constant is needed here
    .help = Declare it `static const`, or use `#define`.
hlsl-add_static = Make it `static const`
hlsl-ambiguous_for_fxc = this call of `{ $name }` fits { AND($forms) } equally well
hlsl-bool_changed_in_place = fxc changes a `bool` only with a plain `=`
    .help = Write it out, as in `flag = flag || other`.
hlsl-aggregate_chosen = fxc's `?:` chooses only between numbers, vectors and matrices, and this is `{ $ty }`
    .help = Use `if` and `else`.
hlsl-assignment_in_last_arm = fxc takes no assignment after the `:` of `?:`
    .help = Use `if` and `else`: fxc would run both assignments of a `?:`.
hlsl-intrinsic_of_later_hlsl = fxc has no `{ $name }`; it writes that as `{ $instead }`
hlsl-type_in_other_case = fxc has no type `{ $text }`: it spells it `{ $name }`
hlsl-static_from_local = `{ $name }` is `static`, so it is set before the shader starts, and cannot read the local `{ $local }`
    .help = Without `static`, it is set where it stands.
hlsl-binding_on_local = `{ $name }` is a local variable, which takes no semantic and no register
hlsl-default_missing = `{ $name }` needs a default value, since a parameter before it has one
hlsl-default_from_uniform = a default value cannot read a uniform
    .help = Pass it in each call.
hlsl-unnamed_parameter = fxc needs a name for each parameter
hlsl-empty_last_case = fxc needs a statement after the last label of a `switch`
    .help = Add `break;`.
hlsl-double_as_float = WebGL2 has no `double`, so this computes as `float` in the GLSL and the preview
    .help = Expect about 7 digits in place of 15.
hlsl-levels_not_counted = WebGL2 cannot count a texture's mip levels, so this is the number in a full chain
    .help = That is right for the preview's textures. For one with fewer levels, pass the number in a uniform.
hlsl-remove_static = Remove `static`
