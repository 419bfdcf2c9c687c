### Boards, and why a position cannot be read.

## puzzle/square

size-out-of-range = “{ $text }” is not a board size from 1 to 64

## puzzle/board

board-is-solved = Solved! The board is full, and no queen attacks another.
board-is-empty = Choose a square to put a queen on it.
board-has-no-free-square =
    { $placed ->
        [one] { $placed } queen
       *[other] { $placed } queens
    } placed, and no free square is left.
board-is-unfinished =
    { $placed ->
        [one] { $placed } queen
       *[other] { $placed } queens
    } placed, and { $remaining } to go.

## puzzle/read/reading

# Each `read-` message follows “Read as”. `$base` is 0 or 1.
read-symbol-as-queen = “{ $symbol }” for a queen
read-symbol-as-block = “{ $symbol }” for a block
read-as-grid = a grid
read-as-grid-with-symbols = a grid, { $symbols }
read-as-list =
    { $scan ->
        [columns] a row for each column, from { $base }
       *[rows] a column for each row, from { $base }
    }

## puzzle/read/shape_error

grid-row-of-another-width =
    { $odd_width ->
        [one] { $odd_width } square
       *[other] { $odd_width } squares
    } in row { UNGROUPED($row) }, and { $width } in others
grid-not-square =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } of { $width ->
        [one] { $width } square
       *[other] { $width } squares
    }

## puzzle/read/error

position-too-long = the text is over 1 MiB, and no position is that long
position-among-too-much-text = there is too much other text to pick one position out of
position-not-utf8 = these squares cannot be read, because the file is not UTF-8; save it as UTF-8
position-blank = there is no position in the text
position-not-found = there is no position in “{ $text }”; write squares (b4 d5), pairs ((1, 4)), a list, a FEN, or a grid of Q, . and #
position-second-board = a second board starts here
position-like-a-board = “{ $text }” looks like a board, or part of one, but could not be read as one
# `$shape` is `grid-row-of-another-width` or `grid-not-square`.
position-misshapen = the grid has { $shape }
position-of-another-size = the position is { $found }, but the size given is { $given }
position-partly-read = cannot read all of “{ $text }”; write each square as b4 or as a pair, (1, 4)
position-not-a-square = “{ $text }” is not a square such as b4 or (1, 4)
position-foreign-letter = “{ $text }” is not a square such as b4 or (1, 4): its letter is not a Latin one
position-title-with-square = this looks like a title but names a square; remove one or the other
position-squares-beside-board = “{ $text }” names squares beside the board; give one or the other
position-not-queens = “{ $text }” says that these are not queens
position-ambiguous-order = “{ $text }” looks like a pair, but nothing says which number is the row
position-ambiguous-base = “{ $text }” looks like a pair, but nothing says whether it counts from 0 or 1
position-ambiguous-symbol = “{ $symbol }” could be a queen or a block
position-pair-off-board = { $pair } is off the { $size } board, where the numbers run from { $first } to { $last }
position-square-off-board = “{ $name }” is off the { $size } board, which runs from a1 to { $last }
position-index-off-board = number { $place } is { UNGROUPED($index) }, but a list of { $length } from { $first } goes up to { $last }
position-fen-piece = row { $row } of the FEN, “{ $rank }”, has “{ $piece }”, and only queens (Q) can stand on this board
position-fen-width =
    row { $row } of the FEN, “{ $rank }”, has { $width ->
        [one] { $width } square
       *[other] { $width } squares
    }, but the board is { $size }
# `$column` is a heading of the CSV, such as `x3`.
position-table-lacks-column = there is no column { $column }
position-table-lacks-value = there is no value for { $column }
position-table-row-too-long = the row has more values than the header has columns
# `$note` is one of the `assumed-` messages, perhaps with its advice.
position-fault-with-note = { $fault } ({ $note })
advice-one-board-at-a-time = give one at a time, or have several boards judged by `queens check`
advice-give-blocks = give blocked squares with --block
advice-give-pair-order = write (x, y), or add --pair-order xy or row-column
advice-give-base = add --base 0 or --base 1
advice-give-symbol = say which with --queen-symbol '{ $symbol }' or --block-symbol '{ $symbol }'
position-fault-on-line = line { UNGROUPED($line) }: { $cause }

## puzzle/read/note

assumed-symbol-is-queen = “{ $symbol }” is read as a queen
assumed-symbol-is-free = “{ $symbol }” is read as a free square
assumed-symbol-is-block = “{ $symbol }” is read as a block, since queens there would attack each other
assumed-hash-is-block = “#” is read as a block, but it stands as queens do
assumed-star-is-block = “*” is read as a block
assumed-list-from-zero = the list is read as counting from 0
assumed-list-from-one = the list is read as counting from 1, with 0 for no queen
# `$numbering` is one of the `read-as-` messages, and a size is written as 8 × 8.
assumed-not-whole-board = this is read as { $numbering } on { $size }, but it looks like a whole { $whole_size } solution
assumed-whole-board-and-order = this is read as a whole { $size } board, { $numbering }
assumed-whole-board = this is read as a whole { $size } board
advice-symbol-as-block = --block-symbol '{ $symbol }' makes it a block
advice-symbol-as-queen = --queen-symbol '{ $symbol }' makes it a queen
advice-star-as-free = --block-symbol '#' makes it a free square
advice-count-from-one = --base 1 counts from 1
advice-zero-as-no-queen = with --base 1, a 0 in the list means no queen
advice-count-from-zero = --base 0 counts from 0
# `$flags` are flags to type, such as `-n 4 --base 1`.
advice-whole-board = for that, add { $flags }
advice-swap-pairs = --pair-order { $order } swaps the two
advice-read-as-written = { $flags } reads it as { $numbering } on { $size }
advice-swap-pairs-or-read-as-written = --pair-order { $order } swaps the two, and { $flags } reads it as { $numbering } on { $size }
finding-and-advice = { $finding }; { $advice }

## puzzle/read/numbering

read-as-xy = (x, y) from { $base }
read-as-row-column = (row, column) from { $base }
read-as-chess = chess squares

## puzzle/rules

square-off-board = { $square } is off the { $size } board
queens-attack-each-other =
    the queens on { $first } and { $second } attack each other { $along ->
        [row] along a row
        [column] along a column
       *[diagonal] along a diagonal
    }
given-is-blocked = { $square } has a queen, so it cannot be blocked

## puzzle/symmetry

# How to rotate or reflect a board to get another of its class.
symmetry-identity = leave it as it is
symmetry-turn-right = turn it a quarter clockwise
symmetry-half-turn = turn it half way round
symmetry-turn-left = turn it a quarter anticlockwise
symmetry-mirror-across = mirror it left to right
symmetry-mirror-down = mirror it top to bottom
symmetry-mirror-falling = mirror it in the falling diagonal
symmetry-mirror-rising = mirror it in the rising diagonal
