### The results of `queens check` and `queens mark`.

## cli/check/batch

check-stopped = Stopped after { $judged } of { $files } files.

## judge/class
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

## cli/mark

mark-needs-output = name the folder for the marks with --output
mark-roster-needs-class = it is for a class, and --format gradescope marks one hand-in
mark-site-is-no-address = “{ $text }” does not start with https:// or http://
mark-cannot-confine = nothing was run, since programs cannot be confined here: { $cause }. --trust runs them with your own rights
mark-not-written = { $cause }. The hand-ins that were tested are kept for the next run
mark-stopped = Stopped. Run the same command to go on.

## marking/error

mark-error-at-line = { $file }, line { UNGROUPED($line) }: { $cause }
mark-error-in-file = { $file }: { $cause }
mark-output-overlaps-input = the output would change { $input }. Name another place for it
mark-history-damaged = it is damaged. Delete it: the scores that you have edited in marks.csv are still kept

## marking/assignment
## `task`, `first`, `size`, `input`, `points`, `position`, `block`, `call` and `command` are keys, and stay in English.

assignment-call-with-command = call has no effect beside command
assignment-too-many-tests = an assignment can have at most { $most } tests
assignment-no-points = no test has any points
assignment-bad-points = points must be a number from 0 to a million
assignment-input-needs-task = a test with an input needs a task: one, all, unique or count
assignment-puzzle-needs-input = position and block say what an input means, and this test has none
assignment-test-needs-size = a test needs a size or an input
assignment-too-large-to-count = the solutions of this { $size } puzzle are too many to count, so only task = "one" can be checked
assignment-unknown-task = “{ $text }” is not a task: use one, all, unique or count
assignment-bad-first = first must be from 1 to { $most }
assignment-first-with-other-task = first goes only with the task all or count
assignment-input-unreadable = { $file } could not be read as a puzzle: { $cause }. Say what it means with size, block and position
assignment-input-reading = { $file } is a puzzle of { $size }. Blocked squares: { $blocked }. Givens: { $givens }.
assignment-input-assumption = { $assumption }. If it means something else, say so with size, block and position.

## marking/assignment
## `$place` is a size such as “8 × 8”, or the name of an input file.

test-name-one = { $place }: one solution
test-name-all = { $place }: all solutions
test-name-unique = { $place }: one of each class
test-name-count = { $place }: the count
test-name-first = { $place }: the first { $count } and the count

## marking/download

download-has-no-hand-in = it holds no hand-in
download-too-many-students = it has over { $most } hand-ins
download-is-no-zip = it is neither a zip nor a folder. For one program, use queens check --run
download-damaged = it could not be unpacked: { $cause }

## marking/roster

roster-not-recognised = it is not Moodle’s grading worksheet, a Canvas gradebook, or a CSV file of GitHub Classroom
roster-has-no-max-grade = it has no maximum grade. Set the assignment to be graded in points, and download the worksheet again
roster-has-no-assignment = it has no column for an assignment
roster-needs-column = name one of its assignments with --column: { $names }
roster-column-needs-canvas = --column is only for a Canvas gradebook
roster-of-other-class = none of its students is in the download. It may be for another assignment

## marking/marks_sheet

marks-lack-column = it has no column “{ $name }”, so it cannot be updated. Move it, or name another folder
marks-score-is-no-number = the score “{ $text }” is not a number
marks-repeat-id = an earlier row has the id “{ $id }” too

## marking/mark and marking/class
## A `remark` is for the marker alone.

mark-every-test-right = Every test is right.
mark-finding-in-test = { $test }. { $finding }
mark-no-hand-in = Nothing was handed in.
mark-may-answer-other-task = But that may not be what was asked.
remark-earlier-copies = These files were left out, since each has a later copy: { $names }.
remark-not-on-roster = This hand-in matches nobody on the roster.
remark-several-hand-ins = Another hand-in matches the same student on the roster.
remark-changed-after-edit = The hand-in or its points have changed since its mark was edited.
remark-held = You have asked for a review.
remark-out-of-range = The score { $score } is not between 0 and { $max }.
remark-grade-in-roster = The roster already has the grade { $grade }, and the tests give { $score } of { $max }. Empty the score to take theirs.
remark-from-earlier-download = This hand-in is from an earlier download.
remark-files = Its files: { $names }.
remark-edits-differ = The mark was edited both in marks.csv and in the roster, and the two differ.

## marking/summary

summary-headline = Students: { $count }. Marked: { $settled }. Needing a person: { $open }.
summary-tested = Hand-ins tested now: { $count }. Unchanged since the last run: { $unchanged }.
summary-majority = { $majority } An assignment’s task says what was asked.
summary-unowned-files = Files that are no student’s: { $count }, such as { $names }.
summary-late = Late: { $count }. No points are taken off for that.
summary-edited = Marks that were edited by hand, and are kept: { $count }.
summary-spread = Marks out of { $max } (mean { $mean }, median { $median })
summary-faults = Commonest faults
summary-fault =
    { $fault ->
        [invalid] a board that is no solution, or a count that is too high
        [incomplete] a board with too few queens
        [duplicate] a repeated solution
        [missing] a missing solution, or a count that is too low
        [attacked] a queen is kept on an attacked square
        [skipped] a free square is not tried
        [not-removed] a queen is not taken back
        [aliased] a list is shared, and not copied
        [bounds] an index outside its array
        [endless] a recursion or loop that never ends
       *[crash] an error, or it does not compile
    } ({ $fault })
summary-needs-person = Needing a person
summary-wrote-marks = The marks are in { $marks }, and each student’s page is in { $pages }.
summary-wrote-roster = Upload { $file } for the grades.
summary-wrote-upload = Upload { $file } for the feedback.
summary-review-advice = A row that needs a person is in no upload yet. In marks.csv, change its score or clear its review, and run this again.
summary-site-advice = With --site, each page’s replay is a link that opens with a click.

## marking/feedback
## These are for the student.

feedback-title = N queens
feedback-score = Mark: { $score } of { $max }
feedback-not-final = This mark is not final. A person has still to look at it.
feedback-set-by-marker = Your marker has set this mark by hand.
feedback-ask-marker = This test could not be judged, and has earned nothing yet. If your program is right, tell your marker.
feedback-tests = Tests
feedback-test-line = { $test }. { $verdict }. { $finding }
feedback-wrong-step = The first wrong step is step { $step } ({ $test })
feedback-run = Your run ({ $test })
feedback-replay = Replay your run
feedback-open-program = Open your program in Queens
feedback-paste-link = Copy this, and paste it into the Queens app.
feedback-output = What it printed
