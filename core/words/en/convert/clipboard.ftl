## Why a text is not converted

import-too_large = This selection is too large: a paste may hold at most { $mebibytes } MiB of text, { $lines } lines and { $nodes } nodes. Copy a part of it.
import-source_too_large = This selection is too large: its source would pass the { $mebibytes } MiB that a project may hold. Copy a part of it.
import-lacks_start = The start of the text is cut off, so its first node is incomplete. Copy the nodes in Unreal again, and paste them without passing through a chat or a form that shortens text.
import-lacks_end = The end of the text is cut off, so its last node is incomplete. Copy the nodes in Unreal again, and paste them without passing through a chat or a form that shortens text.
import-is_damaged = The text was changed on its way here: the node `{ $node }` has no class that Unreal could have written. Copy the nodes in Unreal again, and paste them without passing through a chat or a form that rewrites text.
import-is_blueprint = These are Blueprint nodes, and only material nodes can be converted. Copy nodes in Unreal's material editor.
import-is_foreign = This text from Unreal holds a `{ $class }`, and only material nodes can be converted. Copy nodes in Unreal's material editor.
import-has_no_nodes = This text holds no Unreal nodes. Select nodes in Unreal's material editor, and press Ctrl+C.

## What a paste could not carry over

import-settings = Unreal does not copy the blend mode, shading model or domain. `#pragma material` is a guess from the pins in use.
import-outside = Wires came from outside the selection, and are now { AND($names) }.
import-open_pin = Unreal needs a wire on { AND($names) }, and there was none.
import-no_value = These nodes give no value. A function needs one, so it returns zero.
import-loose = Some nodes reach no result. They are written as variables that nothing reads.
import-unknown_class = The playground does not know { AND($names) }. Such a node is kept as it was, with its types guessed.
import-unknown_function = The clipboard holds only the call of { AND($names) }. Output types are guessed, and the preview lacks the function's own nodes.
import-refused = DreamShader cannot express { AND($names) } as it was set up, so zero stands in its place.
import-collapsed = Wires through collapsed nodes are not followed, and give zero. Expand those nodes in Unreal, and copy again.
import-attribute = DreamShader has no attribute for the pin { OR($names) }, so its wire is left out.
import-asset = DreamShader does not take the asset path { OR($names) }, so it is left out.
import-output = A wire came from an output that { OR($names) } does not have here, so zero stands in its place.
import-misfit = A value does not fit its pin on { AND($names) }, which Unreal would refuse too. Zero stands in for what is missing.
import-cut = Vectors of different widths meet in { AND($names) }, so the wider one is cut.
import-texture_switch = DreamShader cannot switch between textures, so the texture for the default of { AND($names) } is used.
import-default = The preview of the input { AND($names) } is too large to be its default.
import-closed_loop = Wires formed a loop, which Unreal would refuse too. One wire of it is left out.

## Copy for Unreal

export-has_errors = The source has errors. Mend them, and copy again.
export-no_graph = This file builds no material and no material function, so it has no graph to copy.
export-no_such_graph = This file builds no asset called `{ $name }`.
export-no_such_node = This file has no Custom node called `{ $name }`.
export-too_large = This graph is too large for a paste: it has more than { $nodes } nodes.
export-connect = Turn on Use Material Attributes in the material's details, and connect the last node to its result.
export-settings = A paste cannot change a material's settings. Set these in its details: { $settings }.
export-into_function = Paste these nodes into a material function.
export-tuned = The copy has the preview's values for { AND($names) }, not the source's.
export-needs_assets = These material functions have to be in your project before the paste: { $names }.
export-unknown_classes = The playground does not know the pins of { AND($names) }. Check the wires there.
export-attributes = No node can carry { OR($names) }, so it is left out.
