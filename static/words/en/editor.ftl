editor-label = Source code
editor-tooltips = Editor tooltips
editor-tools-not-loaded = This could not be loaded. Check the connection, press Escape and try again.

## CodeMirror's own words

editor-find = Find
editor-replace-with = Replace
editor-next = next
editor-previous = previous
editor-all = all
editor-match-case = match case
editor-regexp = regexp
editor-by-word = by word
editor-replace = replace
editor-replace-all = replace all
editor-close = close
editor-current-match = current match
editor-on-line = on line
editor-replaced-one = replaced match on line { $line }
editor-replaced-all = replaced { $count } matches
editor-go-to-line = Go to line
editor-go = go
editor-completions = Completions
editor-diagnostics = Diagnostics
editor-no-diagnostics = No diagnostics
editor-control-character = Control character
editor-selection-deleted = Selection deleted

## Write to source

write-done = { $count ->
        [one] Wrote { $count } value to { $files }.
       *[other] Wrote { $count } values to { $files }.
    }
write-nothing = The source has these values already.
write-without-default = Not written, as the source has no default to change: { $names }.
write-refused = Not written, as the source would not compile to the same value: { $names }.
write-images = Images stay with the project, and are not written to the source.
write-outdated = The source changed in the meantime, so nothing was written. Press the button again.
write-failed = The compiler gave no answer, so nothing was written.

## A source under the wrong extension

editor-reads-like = { $extension ->
        [dsm] This reads like a 1.x material.
        [dsf] This reads like 1.x material functions.
        [dsh] This reads like a header of 1.x functions.
        [fx] This reads like an HLSL effect.
       *[dss] This reads like a 2.0 source.
    }
