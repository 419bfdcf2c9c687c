### Logs, and the first wrong step of a run.
###
### “place”, “remove” and “solution” in quotes are what a program prints, and stay in English.

## judge/record/log_verdict

log-too-much-output = It prints too much besides its steps for its answer to be checked.
log-answer-may-be-step = That may be a step of its search, and not its answer.
log-no-search-no-answer = Its boards are not the steps of a search, and no answer could be found in it.
log-steps-on-other-size = But its steps are on { $size }.
log-steps-end-wrongly = But its steps end on a board that is no solution.
log-steps-are-faulty = But its steps are those of a faulty search.

## judge/record/log_verdict/solutions

fault-on-block = The program gave a solution with a queen on { $queen }, which is blocked.
fault-lacks-given = The program gave a solution without the given queen on { $given }.

## judge/record/log_verdict/steps

log-no-steps = No step could be found in it: no “place ROW COLUMN” line, trace or printed board.
log-leaves-out-queens = It leaves out some queens, such as those placed earlier or given, so it cannot be judged.
log-leaves-out-queens-advice = Name any givens with --position.
log-size-not-shown = It does not show how large its board is: its steps fit { $size }, and any larger.
log-size-not-shown-advice = Give the size with -n.
log-last-list-breaks-puzzle = Its last list breaks the puzzle, if it has a column for each row. Print the board.
log-classes-not-shown = Its steps do not show which solutions it keeps. Print one of each class.
log-may-accept-clashes = It breaks a rule at step { $step }, and fills such boards. Does it take them for solutions? To find out, print “solution” at each one that it counts.
log-no-full-board = It prints no full board, so it does not show what it finds. Print each solution.
log-lacks-solutions =
    It has { $found ->
        [one] { $found } solution
       *[other] { $found } solutions
    }, but { $puzzle } has { $total }.
log-reaches-solution = It reaches a solution of { $puzzle }.
log-complete =
    Nothing is missing or repeated: { $puzzle } has { $found ->
        [one] { $found } solution
       *[other] { $found } solutions
    }.
log-searches-half =
    It searches half of { $size }, in { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } and { $found ->
        [one] { $found } solution
       *[other] { $found } solutions
    }. The rest may come by symmetry.
log-ends-early =
    It ends before its search does, after { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } and { $found ->
        [one] { $found } solution
       *[other] { $found } solutions
    }.
log-stopped =
    It was stopped after { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, before its end.
log-cut-at-queens = It was cut at a log’s limit of { $most } queens at once, so what it finds after that is not known.
log-cut-at-bytes = It was cut at a log’s limit of { $most } MiB, so what it finds after that is not known.
log-cut-at-steps = It was cut at a log’s limit of { $most } steps, so what it finds after that is not known.

## judge/record/log_analysis

log-still-coming = The log is still coming.
note-boards-played = It names no steps, so its boards are played one after another.
note-nothing-to-play = It names no steps, and has no boards to play.
note-log-reading =
    It was read as { $form ->
        [trace] a trace
        [grids] a run of printed boards
        [lists] a run of lists, with a column for each row
        [pairs] a run of pairs
       *[words] “place” and “remove” lines
    }{ $first ->
        [row] , with the row first
        [column] , with the column first
       *[none] { "" }
    }{ $from_one ->
        [rows] , counting rows from 1
        [columns] , counting columns from 1
        [both] , counting from 1
       *[none] { "" }
    }.
note-log-overwrites = It has no “remove”, so a queen replaces the one on its line.
note-log-for-one = It was judged as a search for one solution on { $size }.
note-log-for-all = It was judged as a search for all solutions on { $size }.
note-log-for-classes = It was judged as a search for one solution of each class on { $size }.

## judge/record/suspect_step
## `$queen`, `$attacker` and `$square` are `square-in-words`.

# As in “row 2, column 1”.
square-in-words = { $row }, { $column }
fault-attacked = { line-or-program } kept a queen on { $queen }, which the queen on { $attacker } attacks.
fault-missed-diagonal = Your test missed this diagonal.
fault-missed-column = Your test missed this column.
fault-missed-row = Your test missed this row.
fault-same-square = They are on one square.
fault-skipped-before-removal = { CAPITALIZE($square) } was free, but was not tried before the queen on { $queen } came off.
fault-passed-over = { CAPITALIZE($square) } was free, but the search went past it, to { $later }.
fault-skipped = { CAPITALIZE($square) } was free, but was not tried.
fault-skipped-hint =
    Check the loop over the { $scan ->
        [columns] column
       *[rows] row
    }, your test, and that every mark is undone.
fault-not-removed = { line-or-program } put a queen on { $queen }, and it was still there when the search moved on. Its removal is missing, or a return comes before it.
fault-shared-rows = { line-or-program } changed one square, and every row changed with it: the rows are all one list. Make each row by itself.
fault-shared-result = { line-or-program } kept the board itself and not a copy, so this solution changed when the search went on. Copy it, rows and all.
fault-on-blocked-square = { line-or-program } put a queen on { $queen }, which is blocked.
fault-off-board = { line-or-program } gave a solution with a queen off the { $size } board.
fault-incomplete =
    { line-or-program } gave a solution with { $queens ->
        [one] { $queens } queen
       *[other] { $queens } queens
    }, and it needs { $needed }.
fault-repeat = { line-or-program } found the solution of step { $step } a second time.

## judge/blame

# `$finding` is whole sentences, whose line numbers are those of the output.
blame-in-output = In its output: { $finding }
# `$code` is a line of source code, or `log-line-in-any-language`.
note-line-to-add = To see its steps, add this where it places a queen: { $code }
note-steps-not-followed = Its steps could not be followed.
note-steps-of-other-run = It uses random numbers, so these are the steps of another run.
note-size-of-steps = Its steps are shown on { $size }.
note-board-variable = The board is its variable “{ $name }”.
note-named-variable-is-no-board = No variable “{ $name }” holds a board; these may: { $others }.
note-no-board-variable = Its steps could not be followed: none of its variables was seen to hold queens.
blame-stopped-in-loop = It was stopped in the loop on line { UNGROUPED($line) }.
blame-stopped-on-line = It was stopped on line { UNGROUPED($line) }.

## judge/blame/step

blame-endless-loop = { line-or-program } starts a loop in which every variable is back at a value that it has had before.
blame-solution-ignored = The board is a solution here, but the program goes on, and ends with none.
blame-boards-never-fill =
    Its boards never have more than { $most ->
        [one] { $most } queen
       *[other] { $most } queens
    }.
# `$name` is an array as the source writes it, and `$index` a number, which may be negative.
blame-out-of-bounds =
    { line-or-program } used “{ $name }[{ $index }]”, but “{ $name }” has { $length ->
        [one] { $length } item
       *[other] { $length } items
    }. Anything can happen outside an array.
# `$crash` is a whole sentence, such as “Line 27 raised KeyError: 0.”
blame-later = That led to a crash. { $crash }

## judge/blame/cause
## “The test” is the part of the program that says whether a queen may go on a square. A “mark” is the flag or the member
## of a set that says that a column or a diagonal is taken. `$attacker` is `square-in-words`.

# `$code` is source code, and `$values` the same with numbers in place of its variables.
decision-test =
    On line { UNGROUPED($line) }, “{ $code }” { $result ->
        [true] was true
        [false] was false
       *[unknown] was tested
    }.
decision-test-with-values =
    On line { UNGROUPED($line) }, “{ $code }” was “{ $values }”{ $result ->
        [true] , which is true
        [false] , which is false
       *[unknown] { "" }
    }.
decision-said-yes = The test called the square safe.
decision-said-yes-to-attacker = The test looked at the queen on { $attacker }, and called the square safe.
decision-never-looked = The test called the square safe, and never looked at the queen on { $attacker }.
decision-said-no = The test called that square unsafe.
decision-mark-never-undone = Line { UNGROUPED($line) } marks “{ $name }”, and no line undoes that.
# `$lines` is a list such as “12 and 15”.
decision-marks-changed = “{ $name }” is changed on lines { $lines }.
# `$values` is a list such as “0, 1 and 2”.
decision-loop-missed = The loop on line { UNGROUPED($line) } went through { $values }, and did not reach { $wanted }.
decision-no-turn = No loop went through the squares there.
decision-no-removal = The queen has to come off once the call on line { UNGROUPED($line) } has returned.
decision-base-case = The base case decides when the board is full.
decision-count =
    The search itself reached { $reached ->
        [one] { $reached } solution
       *[other] { $reached } different solutions
    }, which is not the count that line { UNGROUPED($line) } gives.
# `$lines` is a list of `$count` numbers.
decision-print =
    The search itself reached { $reached ->
        [one] { $reached } solution
       *[other] { $reached } different solutions
    }, which is not what { $count ->
        [one] line { $lines } prints
       *[other] lines { $lines } print
    }.

## judge/answer/report

# `$advice` is one of the sentences below.
suspects-without-fault = { $advice } A small change there gives an answer that is read as right.
suspects-one = Look at line { UNGROUPED($first) }.
suspects-two = Look at line { UNGROUPED($first) }, and then at line { UNGROUPED($second) }.
suspects-three = Look at line { UNGROUPED($first) }, and then at lines { UNGROUPED($second) } and { UNGROUPED($third) }.
