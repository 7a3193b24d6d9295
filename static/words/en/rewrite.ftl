## Commands that rewrite sources

rewrite-failed = The converter could not be loaded, or has failed. Nothing was changed. Check the connection and try again.
rewrite-outdated = The source changed in the meantime, so nothing was rewritten. Try again.
rewrite-cannot-undo = These files have changed since. Undo those changes first.

rewrite-format = Format
rewrite-not-formatted = Not formatted, because of line { $line }: { $reason }.
rewrite-already-formatted = This file is already formatted.

rewrite-close = Close
rewrite-cancel = Cancel

rewrite-rename = Rename symbol…
rewrite-rename-title = Rename { $name }
rewrite-new-name = New name
rewrite-rename-button = Rename
rewrite-places =
    { $count ->
        [one] 1 place
       *[other] { $count } places
    } in { $files ->
        [one] 1 file
       *[other] { $files } files
    }
rewrite-sentence = { $message }.
rewrite-renamed = Renamed { $old } to { $name }: { $places }.
rewrite-no-name = Put the cursor on a name that the project declares.
rewrite-references = Find references
rewrite-references-title = References to { $name }
rewrite-more-references = The first { $count } are listed.

rewrite-migrate-file = Convert to 2.0…
rewrite-migrate-project = Convert all to 2.0…
rewrite-migrate-title = Convert to 2.0
rewrite-migrate-proved = Checked: no comment is lost, it compiles, the graph and the nodes' code are the same, and each asset keeps its path.
rewrite-migrate-which = File
rewrite-migrate-old = 1.x: { $path }
rewrite-migrate-new = 2.0: { $path }
rewrite-migrate-refused = { $path } cannot be converted ({ $code }, line { $line } of { $file }): { $reason }.
rewrite-migrate-button =
    { $count ->
        [one] Convert 1 file
       *[other] Convert { $count } files
    }
rewrite-migrated =
    { $count ->
        [one] Converted 1 file to 2.0.
       *[other] Converted { $count } files to 2.0.
    }
rewrite-no-legacy = There is no 1.x here to convert.
