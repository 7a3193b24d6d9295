mgfxc-taken_by = { $message }; that is no error for { OR($targets) }
mgfxc-taken_by_with_other_profile = { $message }; that is no error for { OR($targets) }, where the passes need other profiles
mgfxc-change_profiles = Compile for { AND($profiles) }
mgfxc-remove = Remove it

## Spellings

mgfxc-number_too_large = `{ $text }` is too large for an integer
mgfxc-number_of_later_hlsl = fxc cannot read the number `{ $text }`
    .help = A float needs a point, as in `1.0f`, and a whole number is decimal, octal or hexadecimal.
mgfxc-swizzled_whole_number = fxc takes the point after this number for a part of it
    .help = Put the number in brackets: `(1).xxx`.
mgfxc-const_after_type = fxc takes `const` only before the type
    .help = Write `const float`, not `float const`.
mgfxc-infinity = MonoGame's preprocessor cannot read `1.#INF`
    .help = Write the largest float, `3.402823466e38`.
mgfxc-missing_semicolon = MonoGame's parser needs a `;` after this
    .help = End each line of a pass or a sampler with `;`, the last one too.
mgfxc-missing_semicolon_for_fxc = fxc needs a `;` after this
    .help = End each line of a pass or a sampler with `;`, the last one too.
mgfxc-stray_semicolon = MonoGame's parser refuses a `;` after a pass
    .help = Remove it.
mgfxc-stray_semicolon_for_fxc = fxc refuses a `;` after a pass
    .help = Remove it.

## Techniques

mgfxc-new_technique = MonoGame's parser knows only `technique`
    .help = Write `technique`, and in each pass `PixelShader = compile ps_4_0 Main();`.
mgfxc-new_technique_for_fna = an effect for FNA has only `technique`
mgfxc-annotations = MonoGame's parser refuses annotations on a technique or a pass
    .help = Remove them, or keep them as a comment.
mgfxc-compile_arguments = MonoGame's parser refuses arguments in `compile`
    .help = Write an entry point without `uniform` parameters that calls this one with the arguments, and compile that.
mgfxc-null_shader = MonoGame's parser refuses `NULL` as a shader
    .help = Leave the line out.
mgfxc-other_shader = MonoGame's parser takes a shader only as in `PixelShader = compile ps_3_0 Main();`
    .help = In place of an array of shaders, write a technique for each, and pick one with `CurrentTechnique`. Set state objects in the game.
mgfxc-profile_dropped = fxc no longer compiles `{ $profile }`
mgfxc-profile_too_new = an effect for FNA stops at shader model 3, and cannot hold `{ $profile }`
mgfxc-profile_too_old = MonoGame's DirectX target refuses `{ $profile }`: it starts at 4_0_level_9_1
mgfxc-profile_not_for_opengl = mgfxc's OpenGL target refuses `{ $profile }`: it stops at shader model 3

## States

mgfxc-unknown_state = no compiler knows a state `{ $name }` here
mgfxc-unknown_value = no compiler knows `{ $value }` as a value of `{ $name }`
mgfxc-state_not_for_fna = only MonoGame knows `{ $text }`
    .help = Name the channels, as in `Red | Green | Blue | Alpha`, or write 0.
mgfxc-unknown_texture = the file declares no texture `{ $name }`
    .help = Declare it before the sampler: `texture { $name };`.
mgfxc-state_not_for_monogame = MonoGame's parser refuses the state `{ $name }`
mgfxc-value_not_for_monogame = MonoGame's parser refuses `{ $value }` as a value of `{ $name }`
mgfxc-texture_without_brackets = MonoGame's parser needs brackets around `{ $name }`
    .help = Write `Texture = <{ $name }>;`.
mgfxc-takes = `{ $name }` takes { OR($values) }.
mgfxc-write_plain_value = Write a plain decimal number, or a colour as `0xRRGGBBAA`.
mgfxc-clip_in_shader = Test the alpha in the pixel shader: `clip(colour.a - 0.5);`.
mgfxc-set_in_game = Remove the line, and set the state from the game's code.
mgfxc-blend_operation_for_alpha = MonoGame applies `BlendOp` to alpha alone, and still adds the colours
    .help = Set a `BlendState` with that `ColorBlendFunction` in the game, and leave all blend states out of the pass.
mgfxc-write_mask_as_switch = MonoGame reads this 1 as all channels, where Direct3D reads it as red
    .help = Write `Red`, or `Red | Green | Blue | Alpha`.

## Uniforms

mgfxc-lost_values = MonoGame's OpenGL target drops initial values, and starts { AND($names) } at zero
mgfxc-also_lost = this value is dropped too
mgfxc-make_static = Add `static` to what is `const` ({ $count })
mgfxc-make_constants = Make `static const` what the game never sets ({ $count })
mgfxc-uniform_struct = MonoGame's OpenGL target refuses `{ $name }`, a uniform struct
    .help = Declare a uniform, or an array, for each member.
