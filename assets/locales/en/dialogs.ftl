### The dialogs.

## Export: choices

export-bad-seed = for the seed, { $error }

## Export: kind

export-missing-in-exercise = Pictures of the search would give the answers away. Watch has them.
export-missing-no-search = The other exports need a search. Watch has them.
export-missing-no-tree = A local search has no tree, and so no map or worksheet. The other strategies do.
export-missing-worksheet = A worksheet needs one built-in search. Watch has it.
export-question = This question
export-board = This board
export-both-boards = Both boards
export-step = This step
export-film = Film
film-format-webm = WebM
film-shape-wide = Wide
film-shape-square = Square
film-shape-upright = Upright
film-seconds = Length in seconds
film-seconds-of-tour = as long as the captions need
film-to-hint = the last
export-animation = GIF of steps
export-strip = Strip
export-worksheet = Worksheet
export-solutions = Solutions

## Export

export-download = Download
export-save-as = Save…
export-save = Save

## Export: options

export-final-map = At the end of the search, not at this step
export-bare = Only the queens: no caption or marks
export-side-panels = The code and the stack beside it
export-folder = Folder
export-format-text = Text
export-light = Light colours
export-from = From step
export-to = To step
export-to-hint = next solution
export-skip-rejections = Leave out rejections
export-frame-rate = Steps a second
export-whole-tree = The whole tree, not just what is on screen
export-full-size = At full size, not folded to fit a sheet
export-rejected = Rejected squares as leaves
export-blank = Blank, to be filled in
export-exercise-note = The questions of this exercise. They follow one another, so on paper a board can show an earlier answer. The worksheet in Watch has no such pairs.
export-seed-help = Seed: the same one gives the same questions
export-seed = Seed
export-other-questions = Other questions

## Help

help-attack-line = Attacked along this line
help-rejected = Being rejected now
help-attacker = The queen that attacks it
help-ruled-out = Ruled out in this line
help-struck = Struck by arc consistency
help-explored = Tried, and taken back
help-crowned = Part of a solution
help-given = A given, which never moves
help-blocked = A blocked square
help-free-count = Free squares left in a line
help-best-move = The h after a best move
help-subtree-without = A subtree with no solution
help-subtree-with = A subtree that has one
help-hint = A hint, or the right answer
help-group-move = Move
help-group-pace = Pace
help-group-panels = Panels
help-group-puzzle = Puzzle
help-group-window = Window
help-mark-spoken = Mark: { $meaning }

## Mod

dialog-help-short = Help
dialog-close = Close
dialog-help = How to read the board, and the keys
dialog-share = Share this board
dialog-position = Paste a position
dialog-go-to-step = Go to a step
dialog-go-to-solution = Go to a solution

## Settings

settings-theme = Theme
settings-language = Language
settings-dark = Dark
settings-light = Light
settings-notation = Coordinates
settings-row-column-from-zero = (row, column) from 0
settings-xy = (x, y) from 0
settings-row-column = (row, column) from 1
settings-chess = Chess: b4
settings-motion = Motion
settings-as-the-system = As the system
settings-motion-full = Full
settings-motion-reduced = Reduced
settings-zoom = Zoom
settings-zoom-percent = { $percent }%
settings-history = Your latest programs, tours and scores are kept on this device.

## Share

share-note = Whoever opens this link sees what you see now.
share-link-field = Link
share-link-too-long = It has { $count } characters: too many to show, but not to copy.
share-copy-link = Copy the link
share-link-copied = Copied the link
share-copy-iframe = Copy an iframe
share-copy-iframe-help = HTML that puts this board in a page of your own
share-iframe-copied = Copied the iframe
share-site-help = Open it with --link, or paste it into this window. If the web version is hosted somewhere, give its address, and links will point there:
share-site-field = Address of the web version

## Text input

position-help = A board as you or your program wrote it: squares, pairs, a list or a grid. Several boards are checked against all the solutions.
position-field = Position
position-submit = Set it up
open-help = A position, boards to check, a tour, a program or its log. Type the file’s whole path.
open-field = File
open-submit = Open
open-no-such-file = there is no file “{ $path }”
go-to-length-unknown = A long jump shows its progress, and can be cancelled.
go-to-solutions =
    { $last ->
        [one] This search has { $last } solution.
       *[other] This search has { $last } solutions.
    }
go-to-tests =
    { $last ->
        [one] This race ends at { $last } square tested.
       *[other] This race ends at { $last } squares tested.
    }
go-to-steps =
    { $last ->
        [one] This search has { $last } step.
       *[other] This search has { $last } steps.
    }
go-to-field = Number
go-to-hint =
    { $unit ->
        [solution] solution
        [test] test
       *[step] step
    }
go-to-submit = Go
go-to-out-of-range =
    { $unit ->
        [solution] there is no solution { $text }
        [test] there is no test { $text }
       *[step] there is no step { $text }
    }
