### The results of `queens check`.

## cli/check/batch

check-stopped = Stopped after { $judged } of { $files } files.

## cli/check/class
## `$task` and `$majority` are `class-task` or `class-task-on-size`, except within those, where `$task` is a key.

class-task-on-size =
    { $task ->
        [one] one solution of { $size }
        [unique] the solutions that differ under rotation and reflection of { $size }
       *[all] all solutions of { $size }
    }
class-task =
    { $task ->
        [one] one solution
        [unique] the solutions that differ under rotation and reflection
       *[all] all solutions
    }
class-majority = Most of the class answers for { $task }.
class-taken-alone = Taken alone: { $finding }
class-differs = It answers for { $task }, but most of the class for { $majority }.
class-size-advice = -n says what was asked.
class-task-advice = --one, --all or --unique says what was asked.

## cli/check/judging

check-is-folder = It is a folder, and nothing is run without --run.
check-is-program = It is a program, and nothing is run without --run.
check-other-size = It answers for { $size }, which -n does not list.

## cli/check/printer

check-rows-provisional = Until it is known what most of the class answers, the rows are provisional.
check-rows-stand = The rows above stand.
check-rows-corrected = The rows above stand, except for these:

## cli/check/report

report-right = Right.
report-wrong = Wrong.
report-unknown = Unknown.
report-valid-boards =
    Solutions among the { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }, counting any repeats: { $valid }.
report-missing =
    { $notation ->
        [row-column] Missing, as (row, column) from 1:
        [row-column-0] Missing, as (row, column) from 0:
        [chess] Missing:
       *[xy] Missing, as (x, y) from 0:
    }
report-more-missing = and { $count } more
report-perhaps-more-missing = and perhaps more
report-watch-step = That is step { $step } on { $size }. To see it: queens watch { $file }
report-open-address = To see it: { $link }
report-open-link = To see it: queens --link "{ $link }"

## cli/check/spreadsheet

spreadsheet-is-input = it would change { $input }, which is being checked
spreadsheet-is-other-file = { $path } exists and is not a CSV file, so it is not replaced

## cli/check/table

table-file = file
table-verdict = verdict
table-fault = fault
table-message = message
# “right”, “wrong” and “unknown” also stand in the table's rows, where they are never translated.
table-totals =
    { $files ->
        [one] { $files } file
       *[other] { $files } files
    }: { $right } right, { $wrong } wrong, { $unknown } unknown

## cli/program_flags

replay-right-without-steps = its answer is right, but there is no step to show.
replay-no-steps = there is no step to show.
replay-wrong-at-step = Wrong at step { UNGROUPED($step) }.
replay-unknown-at-step = Unknown at step { UNGROUPED($step) }.
