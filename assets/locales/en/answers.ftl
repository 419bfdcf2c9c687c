### Verdicts on what a solver printed. “It” is that text.
###
### A message that ends in `-advice` follows the one of the same name, and only on the command line.

## Parts that other messages include. `$line` is 0 where the line is not known.

line-or-program =
    { $line ->
        [0] The program
       *[other] Line { UNGROUPED($line) }
    }
solutions-or-classes =
    { $is_by_class ->
        [yes]
            { $count ->
                [one] { $count } class
               *[other] { $count } classes
            }
       *[no] { solution-count }
    }

## judge/answer/checker

answer-empty = It is empty.
answer-unreadable = It could not be read: { $cause }.
answer-only-steps = Its boards are steps of a search, and none is offered as a solution.
note-steps-passed-over =
    { $count ->
        [one] { $count } board was
       *[other] { $count } boards were
    } passed over as steps of its search.
note-default-size = It names no size, so it was judged on { $size }.
note-default-size-advice = -n sets one.
answer-empty-boards =
    It has { $count ->
        [one] { $count } board
       *[other] { $count } boards
    } with no queen.
answer-not-utf8 = No answer could be read, and the file is not UTF-8; save it as UTF-8.
answer-none-found = No board or count of solutions could be found in it.
note-taken-as-some = Its boards were taken as some solutions.
note-taken-as-some-advice = --all asks for every one.
note-taken-as-all = Its boards were taken as all the solutions.
note-taken-as-all-advice = --one asks only that each is one.
note-taken-as-classes = Its boards were taken as one of each class under rotation and reflection.
note-taken-as-classes-advice = --all asks for every solution.
answer-lacks-size = It is right for the sizes { $sizes }, but has no answer for { $size }.
note-sizes-right = It answers the sizes { $sizes }, and each is right.
note-sizes-judged = It answers the sizes { $sizes }, and each was judged.

## judge/answer/doubt

doubt-size-advice = -n would settle it.
# The quoted words are what the program should print. They may stay in English, which is always recognised.
doubt-steps = But it may not be offered as an answer; a whole board under the title “Solution” would settle it.
doubt-other-number = But line { UNGROUPED($line) } may be about something else; “Total solutions: …” would settle it.
doubt-classes = But it may leave out turned and mirrored solutions.
doubt-classes-advice = --all or --unique would settle it.
doubt-sample = But it may mean to show only some.
doubt-sample-advice = --all or --one would settle it.
doubt-given = But it may have been given a queen.
doubt-given-advice = --position would settle it.
doubt-size-of-count = But that is the total of { $size }.
doubt-size-in-words = But its words name { UNGROUPED($side) } × { UNGROUPED($side) }.
doubt-unread-boards = But no board could be read under its titles; a grid or a list would settle it.
doubt-title-number = But its titles count up to { $number }.
doubt-nan = It ends in NaN, which may be meant as the total.
doubt-error = But it also reports an error.
doubt-error-advice = --run would settle it.

## judge/answer/judgement
## `$puzzle` is a size such as “8 × 8”, or `answer-this-puzzle`. `$cause` is one of the flaws below.

answer-count-without-board =
    It counts { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    } but shows none.
answer-too-large-to-count = No fault was found in it, but { $puzzle } is too large to count here.
answer-only-board-flawed = The board, on line { UNGROUPED($line) }, is no solution: { $cause }.
answer-board-flawed = Board { $number }, on line { UNGROUPED($line) }, is no solution: { $cause }.
answer-board-repeats =
    Board { $number }, on line { UNGROUPED($line) }, repeats board { $first_number }, on line { UNGROUPED($first_line) }{ $is_by_class ->
        [yes] , or is a turned or mirrored copy of it
       *[no] { "" }
    }.
answer-lacks-solutions = It has { solutions-or-classes }, but { $puzzle } has { $total }.
answer-lacks-uncounted-solutions = It has { solutions-or-classes }, but { $puzzle } has more.
answer-denies-solutions = It says that there is no solution, but { $puzzle } has { $total }.
answer-miscounts = It counts { solutions-or-classes }, but { $puzzle } has { $total }.
answer-complete = Nothing is missing or repeated: { $puzzle } has { solutions-or-classes }.
answer-lacks-boards = But boards were asked for, and none was found in it.
answer-lacks-count = But the number of solutions was asked for, and was not found in it.
answer-not-first-in-order = The first { $wanted } solutions were asked for, in order. Number { $number } should have its queens in the columns { $columns }, counting from 1.
answer-more-than-first = It has { $count } solutions, but only the first { $wanted } were asked for.
answer-count-right = The count is right: { $puzzle } has { solutions-or-classes }.
answer-board-right =
    The board is a solution of { $puzzle }{ $has_count ->
        [yes] , and its count is right
       *[no] { "" }
    }.
answer-boards-right =
    All { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    } are solutions of { $puzzle }{ $has_count ->
        [yes] , and its count is right
       *[no] { "" }
    }.

## judge/answer/marking
## Why a board is not a solution. `$shape` is as in “3 rows of 4 squares”.

flaw-misshapen = it has { $shape }
flaw-other-size = it is { $other }, and the puzzle is { $size }
flaw-off-board = a queen is off the { $size } board
flaw-on-block = a queen stands on { $square }, which is blocked
flaw-lacks-given = the given queen on { $square } is not there
flaw-incomplete =
    it has { $queens ->
        [one] { $queens } queen
       *[other] { $queens } queens
    }, and needs { $needed }

## judge/answer/expectation

answer-this-puzzle = this { $size } puzzle
