flow-unless_ruled_out = { $fault }; fxc refuses that unless it can rule this path out
flow-not_followed = `{ $name }` is too large to follow to its end, so fxc may refuse more than is reported here
flow-path_without_return = `{ $name }` can reach its end without returning a value
    .help = Add a `return` at the end. fxc wants one also after `discard`, and after conditions that together cover every case.
flow-case_without_break = this case runs on past its end, which fxc does not allow
    .help = End it with `break` or `return`, even if it is the last.
flow-continue_in_switch = fxc does not allow `continue` inside a `switch`
    .help = Write `if` and `else if` in place of the `switch`.

## What a profile lacks

flow-lacking_operation = { $profile } has no `{ $name }`, which needs shader model { $version }
flow-lacking_offset = { $profile } cannot sample with an offset in texels
    .help = Add the offset to the coordinates: `uv + offset / textureSize`.
flow-bits_without_integers = { $profile } has no integers, so `{ $symbol }` works only between constants
    .help = Use arithmetic: `n % 2` for `n & 1`, `n * 2` for `n << 1`, `n / 2` for `n >> 1`, and `&&` or `||` on bools.
flow-uint_may_be_negative = { $profile } can make a `uint` only of what cannot be negative
    .help = Use `int`, or show the sign with `abs`, `saturate` or `max(x, 0)`.
flow-switch_without_integers = { $profile } has no `switch` on a value that can be negative
    .help = Write `if` and `else if`, or switch on `abs(value)`.
flow-store_at_unknown_index = { $profile } cannot store at this index, which is not known before the shader runs
    .help = Loop over all indices, and store where the counter equals this one.
flow-only_for_pixels = a vertex shader cannot use `{ $name }`
    .help = Move it into the pixel shader.
flow-mip_level_in_vertex_shader = `{ $name }` picks a mip level by itself, which a vertex shader cannot do
    .help = State the level: `tex2Dlod(Sampler, float4(uv, 0, 0))` or `Texture.SampleLevel(Sampler, uv, 0)`.
flow-noise = no vertex or pixel shader has `noise`
    .help = Write a noise function of your own, or sample a noise texture.
flow-lacking_double = `{ $name }` is of type `double`, which { $profile } lacks
    .help = Use `float`. Only shader model 5 has `double`.
flow-lacking_minimum_precision = `{ $name }` is of minimum precision, which { $profile } lacks
    .help = Use `float` or `int`.
flow-resource_at_unknown_index = fxc picks a texture or a sampler only by an index that is known before the shader runs
    .help = Read each in a branch of its own, or put the images into one atlas or `Texture2DArray`.
flow-offset_not_small_constant = an offset in texels must be a constant from -8 to 7
    .help = Add the offset to the coordinates: `uv + offset / textureSize`.
flow-integers_sampled = `{ $name }` cannot read a texture of integers
    .help = Use `Load`.
flow-non_finite = these constants give an infinity or a NaN, which { $profile } cannot hold
flow-integer_divided_by_zero = this divides an integer by zero

## Loops and branches

flow-loop_without_flow_control = { $profile } must unroll this loop, and it has no end that is known before the shader runs
    .help = Give it a constant bound, and test the real one inside: `for (int i = 0; i < 8; i++) if (i < Count) …`. Or raise the profile.
flow-unroll_without_end = `[unroll]` needs an end that is known before the shader runs, and this loop has none
    .help = Remove the attribute, or state the most trips: `[unroll(8)]`.
flow-endless_loop = this loop never ends: nothing in it changes its condition or leaves it
    .help = Check that the loop steps the same variable that its condition tests.
flow-sample_in_open_loop = this loop needs its neighbouring pixels, so it must be unrolled, and it has no end that is known before the shader runs
    .help = Sample with `tex2Dlod` or `SampleLevel`, give the loop a constant bound, or state the most trips: `[unroll(8)]`.
flow-picks_mip_level = this compares neighbouring pixels
flow-branch_without_flow_control = `[branch]` asks for a real branch, and { $profile } has none on this condition
flow-sample_in_branch = under `[branch]`, a sample at computed coordinates cannot pick its mip level
    .help = Remove `[branch]`, sample before the `if`, or use `tex2Dlod` or `SampleLevel`.

## Values that are never set

flow-unset = `{ $name }` is used here, and has not been set
flow-perhaps_unset = `{ $name }` may be used here before it is set; fxc can refuse that, and a GPU gives any value
flow-unset_output = `{ $name }` is an `out` parameter, and is never set
    .help = Set all of it, or make it `inout`.
flow-start_at_zero = Start `{ $name }` at zero

## Registers

flow-shared_register = `{ $name }` takes { $register }, and so does `{ $owner }` in the same shader
flow-no_sampler_register = `{ $name }` is a sampler, and `{ $register }` is none of the registers `s0` to `s15`
flow-no_constant_register = `{ $name }` needs a constant register such as `c0`, and { $profile } has no `{ $register }` among those
flow-sampler_of_two_kinds = this sampler is read as two kinds of texture in one shader
    .help = Declare a sampler for each kind.
flow-first_read = read as the other kind here
flow-too_many_constants = the uniforms take at least { $count } registers, and { $profile } has { $capacity }
    .help = Shorten the arrays, pack four scalars into each `float4`, or move the data into a texture.
flow-sampler_in_vertex_shader = MonoGame's OpenGL target refuses any sampler in a vertex shader
    .help = Put the values into the vertices or into a uniform array, or build for DirectX or FNA.
