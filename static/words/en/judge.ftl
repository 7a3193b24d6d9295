## What is still off in a lesson's answer

judge-fault =
    { $fault ->
        [still] It does not move.
        [moving] It changes with time, and the target does not.
        [flat] It is the same everywhere.
        [flipped] It is upside down.
        [inverted] It is 1 where it should be 0, and the other way round.
        [tooFast] It pulses too fast.
        [offBeat] It moves, but not at the rate that is asked for.
        [notSliding] It changes, but the texture does not slide as a whole.
        [notCells] The value changes within a cell.
        [notRandom] The cells form a pattern.
       *[different] The values differ from the target's.
    }
judge-ignoring = Changing `{ $name }` makes no difference.
judge-constant = It is `{ $value }` now.
judge-checking = Checking your answer…
judge-failed = Your answer could not be checked. That takes WebGL2, and a connection the first time.
judge-target = Target
judge-target-picture = The picture of the solution
judge-finish = Explore the examples
judge-not-loaded = The text of this lesson could not be loaded.
judge-retry = Try again
