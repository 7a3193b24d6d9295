## Toolbar

toolbar-brand = Playground
toolbar-examples = Examples
toolbar-learn = Learn
toolbar-theme = Switch theme
toolbar-share = Share
toolbar-reset = Reset
toolbar-open-in-playground = Open in playground
toolbar-not-saving = Not saving: this browser's storage is blocked or full. Delete old drafts, or keep your work as a link or a zip.
toolbar-not-compiled = Not compiled
menu-project = Project
menu-new-material = New material
menu-new-legacy-material = New 1.x material
menu-new-effect = New effect
menu-open-files = Open files or a zip…
menu-open-folder = Open a folder…
menu-drafts = Recent drafts…
menu-defines = Defines…
menu-download-zip = Download zip
menu-copy-markdown = Copy as Markdown
tally-none = Compiled
tally-errors = { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
tally-warnings = { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
tally-notes = { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }

## Panes and their frames

pane-source = Source
pane-diagnostics = Diagnostics
pane-hlsl = HLSL
pane-interpolants = Interpolants
pane-preview = Preview
pane-graph = Graph
pane-lesson = Lesson
panes-name = Panes
panes-stack = Stack the output panes as tabs
pane-maximise = Maximise { $pane }
pane-restore = Restore { $pane }
pane-hide = Hide { $pane }
pane-stale = Stale
pane-stale-title = This is from the last compile without errors.
pane-compiling = Compiling…
pane-not-compiled = Not compiled.
pane-go-to-source = Go to source
pane-source-changed = That part of the source has changed since this output was made.
resize-input = Resize Source and Diagnostics
resize-upper = Resize HLSL and Preview
resize-lower = Resize Interpolants and Graph
resize-output = Resize the upper and lower output
resize-main = Resize input and output
notice-undo = Undo
notice-retry = Compile again
notice-dismiss = Dismiss
page-drop-hint = Drop sources, a folder or a zip

## Shared pieces

dialog-close = Close
copy-label = Copy
copy-done = Copied
copy-refused = Not allowed
list-items = { $items }, { $next }
more-lines = Show { $count } more lines of { $hidden }
more-diagnostics = Show { $count } more diagnostics of { $hidden }
more-nodes = Show { $count } more nodes of { $hidden }
more-passes = Show { $count } more passes of { $hidden }
more-pins = Show { $count } more pins of { $hidden }
more-parameters = Show { $count } more parameters of { $hidden }

## Source

source-tabs = Open files
source-close = Close { $name }
source-new-file = New file
source-actions = File actions
source-rename = Rename…
source-make-entry = Make this the entry
source-delete = Delete
source-undo-delete = Undo delete
source-entry = (entry)
source-entry-title = The entry: the file that is compiled
source-reads-like-fragment = This reads like a part of a source, not a whole file.
source-run-fragment = Run it as a fragment
source-in-wrapper = This is a fragment. It runs inside a wrapper that is not shown.
source-show-whole = Open the whole source
source-unused = The entry, { $entry }, does not use this file.
source-compile-this = Compile this file
source-rename-to = Rename to { $name }
source-target = Target
source-target-title = What the effect is built with
source-defines = Defines: { $count }
source-position = Ln { $line }, Col { $column }
source-keys = Esc, then Tab, leaves the editor
kind-shader = DreamShader 2.0
kind-material = DreamShader 1.x material
kind-functions = DreamShader 1.x functions
kind-header = DreamShader header
kind-instance = Material instance
kind-passes = Render passes
kind-hlsl = HLSL effect
kind-unknown = Unknown language
tree-name = Files
tree-show = Show files
tree-hide = Hide files
tree-resize = Resize the files and the editor
tree-asset = { $path }, { $size } KiB. It is not text, so the editor does not open it.
tree-delete = Delete { $name }

## Diagnostics

diagnostics-none = No problems
diagnostics-none-so-far = No problems so far. The HLSL is still to be checked.
diagnostics-explain = Explain
diagnostics-error = error
diagnostics-warning = warning
diagnostics-info = info
explanation-cause = Cause
explanation-fix = Fix
explanation-example = A source that raises it
explanation-open = Open this example

## HLSL

hlsl-kinds = Kinds of code
hlsl-tab-nodes = Custom nodes
hlsl-tab-preprocessed = Preprocessed
hlsl-tab-standalone = Standalone
hlsl-tab-glsl = GLSL
hlsl-broken = There is no HLSL until the errors are fixed.
hlsl-no-nodes = This source makes no Custom node. A `/// @custom` function, or a 1.x `Function`, becomes one.
hlsl-preprocessed = Preprocessed source
hlsl-standalone = The material as one effect
hlsl-standalone-note = Unreal's own code is replaced by stand-ins here, and lighting is approximate.
hlsl-vertex = Vertex shader of { $technique } { $pass }
hlsl-fragment = Fragment shader of { $technique } { $pass }
# The words between the asterisks are drawn like marked code.
hlsl-legend = *Marked code* is added or rewritten by DreamShader. Point at it for the rule, and click any code to see its source.
hlsl-used = Custom node
hlsl-helper = Helper of { $nodes }
hlsl-unused = Unused: no graph calls it
hlsl-inputs = In
hlsl-outputs = Out
hlsl-includes = Includes
hlsl-code = Code of { $node }

## Why node code was added or rewritten

rule-wrapper = A Custom node is one function body, so its helpers become methods of a struct, named after the node's function and the CRC-32 of that name.
rule-member = Each helper that the node calls, directly or not, is embedded once, after its own helpers.
rule-marker = Markers name the file and line of a body, so that Unreal's errors can point back at it.
rule-zeroed-output = A helper's `out` parameters start at zero.
rule-first-result = Without a return type, the first `out` parameter starts at zero and is returned.
rule-lone-expression = A body that is one bare expression is returned.
rule-fallback-return = A body without a `return` outside braces gets one that returns zero.
rule-alias = In a 1.x body GLSL names become HLSL ones, in any letter case and wherever they stand.
rule-namespace = A namespace is only a prefix: `N::F` is the name `N_F`.
rule-include = A leading `#include` moves to the node's include list and leaves spaces behind.
rule-lifted-call = A `UE.` call is built in the graph and reaches the code through an input pin.
rule-member-call = A call of a helper goes to its method in the wrapper struct.
rule-reshaped-call = The helper returns its first `out` parameter, so that argument receives the result.
rule-sampler-argument = A texture is passed together with its sampler.
rule-sample-shorthand = Sampling without a sampler uses the one that comes with the texture input.
rule-round = Unreal's Round node does not take halves to even, so `round` becomes a Custom node.
rule-other = DreamShader adds or rewrites this code.

## Interpolants

interpolants-empty = A material, or an effect with an entry point, shows its registers here.
interpolants-pass = Pass
interpolants-pass-mismatched = { $pass } (mismatch)
interpolants-mismatch-elsewhere = The stages of { $pass } do not match.
interpolants-show-pass = Show that pass
interpolants-varyings = Varyings
interpolants-attributes = Attributes
interpolants-targets = Targets
interpolants-vertex-reads = Vertex stage reads
interpolants-vertex-writes = Vertex stage writes
interpolants-pixel-reads = Pixel stage reads
interpolants-pixel-writes = Pixel stage writes
interpolants-packing = Vertex stage packing, in GLSL
interpolants-unpacking = Pixel stage unpacking, in GLSL
interpolants-declaration = The declaration that matches
interpolants-apply = Apply
interpolants-cut = Only the first { $limit } registers are drawn.
interpolants-degenerate = degenerate
interpolants-never-written = never written
interpolants-transposed = transposed
interpolants-misplaced = wrong register
interpolants-hardware = Hardware registers
interpolants-sprite-writes = SpriteBatch writes
interpolants-mismatch = mismatch
interpolants-cell-mismatched = { $name }: { $fault }

## Graph

graph-asset = Asset
graph-empty = A material or a material function shows its nodes here.
graph-placing = Placing the nodes…
graph-unplaced = The nodes could not be placed.
graph-stop-previewing = Stop previewing { $node }
graph-cut = The { $limit } nodes nearest the result, of { $total }
graph-nodes = Nodes. Arrow keys move between them, Enter previews one.
graph-zoom-out = Zoom out
graph-zoom-in = Zoom in
graph-fit = Fit
