interpolant-no_semantic = `{ $name }` has no semantic
interpolant-repeated_output = `{ $name }` occurs more than once in the outputs, and each writes { $semantic }
    .help = Put a semantic on the array or struct that holds it, which numbers all its leaves in a row.
interpolant-overlapping_output = `{ $name }` writes { $semantic }, which `{ $owner }` already does
interpolant-overlapping_run = `{ $name }` writes { $semantic }, which `{ $owner }` already does: it takes { $first } to { $last }
interpolant-too_many_registers = the { $boundary }s take { $count } registers and { $profile } has { $capacity }: `{ $name }` does not fit
interpolant-no_such_register = `{ $name }` takes { $semantic }, which is no { $boundary } of { $profile }: { $why }
interpolant-missing_output = `{ $name }` has no `{ $semantic }` output, which { $profile } needs
interpolant-wrong_width = `{ $name }` gives { $semantic } { $width } of its components, and it takes exactly { $needed }
interpolant-not_a_vertex_profile = `{ $profile }` is not a profile for a vertex shader
interpolant-not_a_pixel_profile = `{ $profile }` is not a profile for a pixel shader
interpolant-not_a_profile = `{ $profile }` is no profile, nor a macro that stands for one
interpolant-inputs_disagree = { $semantic } is read as `{ $ty } { $name }` and also as `{ $other_ty } { $other }`
interpolant-position_read_twice = `{ $name }` reads the pixel's position, and so does `{ $other }`
    .help = For mgfxc, `POSITION0`, `VPOS` and `SV_Position` are one input. Pass any other position in a TEXCOORD.
interpolant-position_not_whole = `{ $name }` takes { $semantic }, which { $profile } hands over only as a `float4`
interpolant-not_interpolated_at_level_9 = { $profile } has only floats that are interpolated in perspective, and `{ $name }` is none
    .help = Declare it as a plain `float`, or raise the profile to `ps_4_0`.
interpolant-breach_unless_unread = { $breach }; fxc refuses that unless it goes unread
interpolant-unreadable_position = `{ $name }` reads { $semantic }, which { $profile } does not hand to a pixel
    .help = Read `VPOS` under ps_3_0, or pass the position on in a TEXCOORD.
interpolant-never_written = `{ $name }` reads { $gaps }, which { $writer } never writes
interpolant-rows_read_as_columns = `{ $name }` arrives transposed: { $writer } writes a row of `{ $written }` to each register, and it is read as a column
interpolant-columns_read_as_rows = `{ $name }` arrives transposed: { $writer } writes a column of `{ $written }` to each register, and it is read as a row
interpolant-vector_gets_column = `{ $vector }` gets the first column of `{ $matrix }`, not its first row
interpolant-vector_becomes_column = `{ $vector }` becomes the first column of `{ $matrix }`, not its first row
interpolant-not_an_entry_point = `{ $function }` is not taken as an entry point: `{ $name }` has no semantic
interpolant-ignored_semantic = `{ $inner }` is ignored: `{ $outer }` numbers all of the struct
interpolant-double_matrix = `{ $name }` is a matrix of double precision, which { $profile } lacks
interpolant-minimum_matrix = `{ $name }` is a matrix of minimum precision, which { $profile } lacks

interpolant-shadow_dusk_numbered_struct = ShadowDusk refuses `{ $name }`, a matrix in a struct that has a semantic of its own; it is laid out as mgfxc does
interpolant-shadow_dusk_degenerate_input = ShadowDusk refuses `{ $name }`, a vertex input that takes an attribute for each of its elements; it is laid out as mgfxc does
interpolant-shadow_dusk_other_semantic = ShadowDusk refuses `{ $name }`, a matrix varying on a semantic other than TEXCOORD; it is laid out as mgfxc does
interpolant-mgfxc_varying = mgfxc's OpenGL target has no varying for { $semantic }, which `{ $name }` takes
interpolant-mgfxc_centroid = mgfxc's OpenGL target refuses centroid sampling, which `{ $name }` asks for

interpolant-signature_too_large = the signature of `{ $name }` takes more than { $limit } registers
interpolant-signatures_too_large = the signatures of all passes together take more than { $limit } registers

# What fills $boundary, $writer and the end of $gaps.
interpolant-vertex_input = vertex input
interpolant-vertex_output = vertex output
interpolant-pixel_input = pixel input
interpolant-pixel_output = pixel output
interpolant-named_shader = `{ $name }`
interpolant-sprite_shader = SpriteBatch's vertex shader
interpolant-components = { $register }
interpolant-more_registers = { $count } more

# Why a profile has no such register.
interpolant-only_colors_and_depth = a pixel shader writes colours and depth
interpolant-targets_end_at = its targets run from 0 to { $last }
interpolant-needs_model = it needs shader model { $model }
interpolant-needs_level_10 = it needs a profile without `_level_9`
interpolant-varyings_of_model_two = its varyings are TEXCOORD0 to TEXCOORD7, COLOR0 and COLOR1
interpolant-invented_name = an invented name needs shader model 4
interpolant-indices_end_at = its indices run from 0 to { $last }

# A fix, and the suggestions of the Interpolants pane.
interpolant-declare_order = Declare `{ $name }` { $keyword } on line { $line }
interpolant-declare_as_written = In the pixel stage, declare `{ $name }` as the vertex stage writes it.
interpolant-declare_as_read = In the vertex stage, declare `{ $name }` as the pixel stage reads it.
interpolant-declare_as_sprite_writes = Declare `{ $name }` as SpriteBatch's vertex shader writes it.
interpolant-add_output = Give the vertex stage an output that fills `{ $name }`.
interpolant-declare_row_major = If the vectors are meant as the rows of `{ $name }`, declare it row-major.
interpolant-feed_by_rows = Feed `{ $name }` with these vertex elements, one for each row.
interpolant-feed_by_columns = Feed `{ $name }` with these vertex elements, one for each column.

## What a pixel shader cannot read or write, and hardware registers

interpolant-position_without_depth = `{ $name }` is read beyond `.xy`, and ps_3_0 hands a pixel no more of its position
    .help = Pass the position on in a TEXCOORD, and divide its `z` by its `w`.
interpolant-face_needs_vface = `{ $name }` reads SV_IsFrontFace, which { $profile } lacks
    .help = Read a `float` with the semantic `VFACE`, which is positive on a front face.
interpolant-gap_in_targets = `{ $name }` writes target { $index }, and { $profile } then needs target { $missing } too
    .help = Number the targets from 0 without a gap.
interpolant-misplaced = `{ $name }` gets the wrong data: it reads { $semantic } from register { $read }, and { $writer } writes that to register { $written }
interpolant-declare_in_order = From shader model 4 on, the stages meet by register. Declare the pixel stage's inputs in the vertex stage's order, and leave none out before the last.
interpolant-mend_order = Declare the inputs in the vertex stage's order
