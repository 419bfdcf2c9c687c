### The cards and the dialogs of the modes.

## Exercise: card

exercise-too-short = This search is too short to ask about. Try a larger board.
exercise-preparing = Setting the questions…
exercise-no-more = No more questions
exercise-question-number = Question { $number } of { $length }
exercise-see-result = See the result
exercise-next = Next question
exercise-next-help = Or press Space
exercise-choose-square = Choose a square, or say:
exercise-go-back = It is time to go back
exercise-choose-queen = Choose a queen on the board.
exercise-next-missed = Next missed question
exercise-review = Look again at what I missed
exercise-back-to-result = Back to the result
exercise-copy-result = Copy the result
exercise-result-copied = Copied the result
exercise-start-again = Start again
exercise-other-questions = Other questions
exercise-result-title = { $score }: { $strategy } on { $size }
exercise-result-line =
    { $mark ->
        [right] { $number }. step { $step }: right
        [shown] { $number }. step { $step }: shown
       *[wrong] { $number }. step { $step }: wrong
    }
exercise-marks = { $score } right, { $count } answered
exercise-review-question = Look again at question { $number }

## Exercise: commands

exercise-refused = { $strategy } chooses at random, so it cannot be predicted: choose another strategy
exercise-setup-locked = That would change the questions and lose your answers: choose Start again first

## Exercise: progress

exercise-score = { $score } of { $length } right
exercise-share-note = Whoever opens this link sees what you see now, with your answers so far.
exercise-over = The exercise is over: { $score }.
exercise-over-unscored = That was the last question.
exercise-answer-shown = { $verdict }: { $explanation }
exercise-answer-judged = { $verdict }. { $explanation }

## Check: answer check

check-only-count = The text has no board, and gives { $count } as the count.
check-no-board = The text has no board to show.

## Check: checked list

check-board-flawed = Board { $number }, on line { UNGROUPED($line) }, is no solution: { $flaw }.
check-board-missed = This solution is not among your boards.
check-board-found = This solution is on line { UNGROUPED($line) }.
check-board-repeated =
    { $times ->
        [one] This solution comes { $times } time, first on line { UNGROUPED($line) }.
       *[other] This solution comes { $times } times, first on line { UNGROUPED($line) }.
    }

## Check: checked text

check-too-large = This puzzle is too large to count here, so use `queens check` for a verdict.

## Check: gallery

check-count-invalid = { $count } invalid
check-count-repeated = { $count } repeated
check-count-missed = { $count } missed
check-count-missed-so-far = { $count }+ missed
check-count-found-once = { $count } found once
check-count-found = { $count } found
check-gallery = Gallery of the checked boards
check-board-name = { $mark }: { $queens }
check-mark-invalid = invalid
check-mark-repeated = repeated
check-mark-missed = missed
check-mark-found = found

## Check

check-return = Back to the checked boards
check-share-too-long = The checked text is too long for a link, so this one holds only the board on screen.

## Check: verdict card

check-close = Close the check
check-this-puzzle = this puzzle
check-as-some = as some solutions of { $puzzle }
check-as-one = as one solution of { $puzzle }
check-as-count = as the count of { $puzzle }
check-as-all-and-count = as solutions and count of { $puzzle }
check-as-all = as all solutions of { $puzzle }
check-as-unique = as unique solutions of { $puzzle }
check-drop-givens = Drop the givens
check-drop-blocks = Drop the blocks
check-drop-both = Drop both
check-with-puzzle = With { $parts }
check-drop-help = Judges it on the empty board
check-use-board = Judge it on your board
check-use-board-help = Your board has { $parts }
check-givens-named =
    { $count ->
        [one] a given queen on { $squares }
       *[other] given queens on { $squares }
    }
check-givens-counted =
    { $count ->
        [one] { $count } given queen
       *[other] { $count } given queens
    }
check-blocks-named =
    { $count ->
        [one] a block on { $squares }
       *[other] blocks on { $squares }
    }
check-blocks-counted =
    { $count ->
        [one] { $count } block
       *[other] { $count } blocks
    }
check-on-size = On { $size }
check-judge-it = Judge it
check-task-any = Any
check-task-all = All
check-task-unique = Unique
check-solutions-wanted = Solutions wanted

## Edit: cards

edit-task =
    { $count ->
        [one] Can you place { $count } queen?
       *[other] Can you place { $count } queens?
    }
edit-instructions = No two may share a row, a column or a diagonal. Choose a square to place a queen or to take it off, or drag one.
edit-hint = Hint
edit-go-on = Let the computer go on
edit-go-on-help = It keeps your queens, and takes back the last ones only if they leave no way on
edit-stop-looking = Stop looking
edit-repair = Repair it by local search
edit-repair-help = This is its first board, and every queen may move
edit-solved = You solved { $size }!
edit-try-size = Try { $size }
edit-challenge = Challenge a friend
edit-challenge-help = Copies a link to this board, without your queens
edit-challenge-copied = Copied a link to the challenge
edit-clear = Clear
edit-set-puzzle = Set a puzzle
edit-tool-queen = Queen
edit-tool-queen-help = Place queens
edit-tool-block = Block
edit-tool-block-help = Block squares, as a right click does
edit-paste = Paste a position…
edit-search = Search from here
edit-search-help = All these queens stay, and the strategy fills in the rest
edit-ask-possible = Can it be completed?
edit-ask-ways = In how many ways?
edit-presets = Presets

## Edit: handling

edit-square-blocked = That square is blocked: the Block tool or a right click frees it
edit-queens-taken-back =
    { $count ->
        [one] There was no way on, so the computer took back your last queen
       *[other] There was no way on, so the computer took back your last { $count } queens
    }
edit-clash-blocks-search = Some queens attack each other: move them or undo, and then a search can start

## Edit

edit-announcement-looking = Not known yet. Looking…

## Edit: presets

preset-nauck = Nauck’s puzzle, 1850
preset-nauck-summary = Queens on { $givens }: two solutions
preset-corner = A queen in the corner
preset-corner-summary = Only four of the 92 solutions start here
preset-diagonals = No long diagonals
preset-diagonals-summary = Both are blocked, which leaves 12 solutions
preset-doomed = Doomed from the start
preset-doomed-summary = It looks harmless, and has no solution

## Edit: readings card

reading-shown = Read as { $how }, on { $size }.
reading-choices = It could mean any of these:
reading-choice = { $how }, on { $size }
reading-with-clash = { $size }, with a clash

## Edit: solver query

query-unknown =
    { $count ->
        [one] Not known yet, after { $count } placement.
       *[other] Not known yet, after { $count } placements.
    }
query-at-least =
    { $count ->
        [one] Not known yet: at least { $count } way.
       *[other] Not known yet: at least { $count } ways.
    }
query-hint = Try { $square }.
query-no-hint = It cannot be completed from here: take something off.
query-impossible = It cannot be completed.
query-ways =
    { $count ->
        [one] It can be completed in { $count } way.
       *[other] It can be completed in { $count } ways.
    }
query-possible = Yes, it can be completed.

## Predict: cards

question-count =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
predict-copy-class-link = Copy a link for the class
predict-copy-class-link-help = Everyone gets these same questions, without your answers
link-copied = Copied the link
predict-start-again-help = Clear your answers
predict-from-watched = New questions from where I was watching
predict-from-watched-help = This clears your answers
predict-leave = Back to watching

## Predict: state

predict-progress = { $count } of { $length } answered
predict-history-title = { $progress }: { $strategy } on { $size }

## Program: details dialog

details-size = Size
details-size-automatic = Automatic
details-size-automatic-help = It tries its own size and 4 to 8, and shows the smallest that fails. Your own text is not changed.
details-task = It should find
details-task-either = Either
details-task-one = One solution
details-task-all = All
details-board = Its board
details-board-guess = Best guess
details-call = The call that starts it, with n for the size
details-call-field = Call
details-read-again = Read again
details-run-again = Run again
details-output-start = The start of what it printed
details-output = What it printed
details-output-field = Output

## Program: editor dialog

program-too-long-to-edit = This text is too long for the editor. Change it in its own file.
program-field = Your program
program-field-hint = Paste or write your program here, or the log that it printed.
program-how-to-watch = How to watch it
program-does-not-run-here = This is { $language }, which does not run here.
program-outdated-problem = Before your change: { $problem }

## Program: log line

log-line-title = Any other language
log-line-choose = Choose the language
log-line-add = Add this line where a queen is placed. If queens are taken back, print “remove” there in the same way.
log-line-copy = Copy the line
log-line-copied = Copied the line
log-line-unknown = Have it print its solutions, or “place”, the row and the column for each queen.
log-line-then-paste = Then run it yourself, and paste what it prints here, or open that as a file.
log-line-then-pipe = Then run it yourself, and paste what it prints here, or pipe that into queens watch -.

## Program

program-editor-title = Your program, or its log
program-details-title = About this run

## Program: start cards

program-waiting-for-log = Waiting for the log…
program-running = Running…
program-stop = Stop
program-needs-log = { $language } is watched through a log
program-invitation-title = Watch your own program
program-invitation =
    { $is_page ->
        [yes] Bring your N queens program in Python or JavaScript, as it is. Its run plays on the board, and stops on the first wrong step.
       *[no] Bring your N queens program in Python, Java, C, C++ or JavaScript, as it is. Its run plays on the board, and stops on the first wrong step.
    }
program-write = Write or paste a program
program-open-file = Open its file…
program-title-and-length =
    { $count ->
        [one] { $title }, { $count } line
       *[other] { $title }, { $count } lines
    }
program-run = Run
program-read-or-edit = Read or edit it
program-another = Another program
program-another-help = Yours stays in the history
program-runs-in-page = It runs on this device, with no network and no access to your files.
program-runs-trusted = It runs with your own rights, as you have asked.
program-runs-confined = It runs confined, with no network and no access to your files.
# The second of three presses of help, after “First wrong step”.
program-show-lines = Show where
program-show-lines-help = Mark the lines that may have to change
# The third press.
program-show-change = Show a change
program-show-change-help = This gives the answer away
program-trying-edits = Trying small changes, to find the line…
program-no-change-found = No small change was seen to make it right.
# `$sides` is a list such as “4, 5 and 6”. The old and the new lines of code follow.
program-change-works = With this change at line { UNGROUPED($line) }, it was right at N = { $sides }:
program-addition-works = With this added after line { UNGROUPED($line) }, it was right at N = { $sides }:
program-old-line-spoken = Remove: { $code }
program-new-line-spoken = Add: { $code }
program-examples = Examples in Python

## Program: status

program-waiting = Your program’s run will play on this board.
program-share-note = The link holds the whole text. Whoever opens it decides whether to run it.
program-share-too-long = This text is too long for a link, so the link holds only the board that is shown.

## Program: verdict card

program-follows-file = Saving the file runs it again.
program-is-trusted = It runs with your own rights.
program-leave-race = Leave the race
program-reading = Reading…
program-wrong-on-size = Wrong on { $size }
program-close-run = Close this run
program-details = Details
program-details-help = What it printed, and what was assumed
program-edit-code = Edit code
program-run-trusted = Run with my rights
program-run-trusted-help = It can then read, change and send whatever you can
program-next-bug = Next bug
program-race = Race it
program-race-help = Against a built-in search

## Tour: card

tour-progress = { $number } of { $count }
tour-leave = Leave
tour-leave-help = Leave the tour
tour-back = Back
tour-finish = Finish
tour-next = Next

## Tour: dialog

tour-load-first = Load it, and then you can copy a link to it.
tour-start-built-in = Take the two-minute tour
tour-lesson-help = For a projector and a clicker
tour-short-help = A short tour
tour-resume = Back to stop { $number }
tour-write = Or write your own: a link and its caption on each line.
tour-example =
    # Week 3
    ?size=4&step=8 The first dead end.
    ?size=4&step=8&to=31&play Watch it recover.
tour-field = Your tour
tour-too-long = Your own tour is too long to be edited here. Change it in its own file.
tour-load = Load my tour
tour-edit-copy = Edit a copy of the lesson
tour-loaded =
    { $count ->
        [one] Loaded: { $title }, with { $count } stop.
       *[other] Loaded: { $title }, with { $count } stops.
    }
tour-copy-link = Copy a link to the whole tour
tour-copy-text = Copy its text
tour-copied = Copied the tour

## Tour

tour-dialog = Tours

## Welcome: card

welcome-title-eight = The eight queens puzzle
welcome-title = The N queens puzzle
welcome-task =
    { $count ->
        [one] Put { $count } queen on the board so that no two share a row, a column or a diagonal.
       *[other] Put { $count } queens on the board so that no two share a row, a column or a diagonal.
    }
welcome-history = Max Bezzel set it in 1848. A computer solves it by backtracking: it tries a square, and takes the queen back when it is stuck.
welcome-watch = Watch the computer
welcome-watch-short = Watch
welcome-try = Try it yourself
welcome-same-row = Not in one row
welcome-same-column = nor one column
welcome-same-diagonal = nor one diagonal
