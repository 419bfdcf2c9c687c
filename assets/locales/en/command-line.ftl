### The help and the output of the command line.

about-long =
    { about }.

    Without a subcommand, opens the window.
help-rights = A program runs confined: it cannot reach your files, your environment or the network. Where that cannot be done, nothing runs without --trust.
help-check-after =
    Nothing is run without --run. { help-rights }

    The exit status is 0 if every file is right, 1 if not, and 2 for bad usage.
window-not-built = this build was made without the `app` feature

## options/table

help-size = The board's side, from 1 to 64
help-watch-size = The board's side [default: the smallest of its own and 4 to 8 that fails; for a log, its own]
help-strategy = How to search
help-count-strategy = Whose pruning to count with, which changes only the time
help-scan = The lines that get a queen each
help-seed = Where the random choices of a local search and of --predict start
help-values = The order in which a tree search tries a line's squares
help-pick = hill-climb: which of the moves that lower h to make
help-sideways = hill-climb: the level moves that it may make in a row
help-restarts = hill-climb: the new starts that it may make
help-temperature = anneal: the temperature of the first try
help-cooling = anneal: what the temperature is multiplied by after each try
help-tries = anneal: the tries after which it gives up
help-start = A local search's first board, whose queens may attack each other
help-position = Queens to fix: squares (b4 d5), pairs, a grid, a list or a FEN
help-position-file = The same from a file, or from standard input for -
help-check-position = Queens that every solution must have
help-check-position-file = The same from a file
help-block = Squares that no queen may use: a1,h8 or (0,7)(7,0)
help-pair-order = Which number of a pair comes first: the column, x, or the row
help-base = The number of the first row and column, in pairs and lists
help-queen-symbol = What stands for a queen in a grid
help-block-symbol = What stands for a blocked square in a grid
help-step = Open at this step
help-show-step = The step to show
help-export-step = The step to draw, or the first of a range [default: 0; for the tree or the map, the last]
help-to = Pause at this step
help-export-to = The last step [default: for a film, the end; otherwise the next solution, or what fits a minute or a sheet of paper]
help-speed = Steps per second, auto or max
help-export-speed = A GIF's frames per second, at most 5
help-play = Start playing at once
help-loop = Start again at the end, and linger on each solution
help-skip-rejections = Play and step by queen moves alone
help-export-skip-rejections = Leave rejections out of a GIF or a strip
help-pause-at-solutions = Pause at each solution
help-present = Full screen, with large text
help-panels = The panels to open, from map,code,stack,tree,log,gallery,figures; or all, or none
help-export-panels = The panels to draw beside each board: code, stack or code,stack; in a film any panels [default for a film: map]
help-arrays = Show a flag for each column and diagonal, and the code that uses them
help-bare = Show only the board, its sentence, the panels that --panels names, and the controls to play
help-hide-attacks = Do not shade the attacked squares
help-pruned = Show rejected squares in the tree
help-export-pruned = Draw the tree's rejected squares as leaves
help-compare = Race against this strategy on a second board
help-finish = Where the race ends: at the first solution, or at the end
help-predict = Start an exercise with this many questions
help-export-predict = The number of questions on a worksheet
help-notation = How sentences and pictures name squares
help-notation-of-sentences = How sentences name squares
help-notation-of-messages = How messages name squares
help-export-notation = How captions and coordinates name squares
help-code = The language of the code panel
help-language = The language of messages and pictures, such as en, es or zh. By default, the app's setting or the system's
help-export-code = The language of that code
help-tour = Follow the tour in this file, or the built-in one if none is named

## options/placeholder

# Placeholders for a flag's value in the help, as in `--output <FILE>`.
placeholder-base = BASE
placeholder-expression = EXPRESSION
placeholder-factor = FACTOR
placeholder-file = FILE
placeholder-format = FORMAT
placeholder-frame-size = WxH
placeholder-how = HOW
placeholder-language = LANGUAGE
# A human language. The one above is a programming language.
placeholder-locale = LANGUAGE
placeholder-options = OPTIONS
placeholder-lines = LINES
placeholder-list = LIST
placeholder-name = NAME
placeholder-order = ORDER
placeholder-path = PATH
placeholder-plot = PLOT
placeholder-position = POSITION
placeholder-program-or-log = PROGRAM|LOG
placeholder-questions = QUESTIONS
placeholder-sizes = SIZES
placeholder-speed = SPEED
placeholder-squares = SQUARES
placeholder-steps-per-second = STEPS_PER_SECOND
placeholder-strategy = STRATEGY
placeholder-symbol = SYMBOL
placeholder-text = TEXT
placeholder-theme = THEME
placeholder-url = URL
placeholder-variable = VARIABLE
placeholder-view = VIEW
placeholder-where = WHERE

## cli/help

help-help-short = Print help (see more with '--help')
help-help-long = Print help (see a summary with '-h')
help-version = Print version
heading-commands = Commands
placeholder-command = COMMAND
help-help = Print help
about-help = Print this message or the help of the given subcommand(s)
help-with-default = { $help } [default: { $default }]
heading-usage = Usage:
heading-arguments = Arguments
heading-options = Options
help-with-values = { $help } [possible values: { $values }]

## cli/count

help-count-unique = Count classes under rotation and reflection
help-count-threads = How many threads to use [default: one for each core]
count-needs-tree-search = { $strategy } finds one solution at most, so count needs another --strategy
count-no-threads = cannot start the threads: { $cause }; try --threads 1
# `$time` is `time-in-days` or `time-in-years`.
count-takes-long = This count would take over a day, perhaps { $time }. It is running; Ctrl-C stops it.
progress-counting = Counting

## cli/trace

help-trace-from = The first step to print [default: 1]
help-trace-limit = Stop after printing this many
help-trace-format = The window's sentences, or one JSON object for each event
help-trace-domains = After each step, print what each open line has left; for forward-check, mrv and ac3

## cli/stats/output

# The headings of the columns.
stats-size = size
stats-strategy = strategy
stats-runs = runs
stats-solved = solved
stats-tested = tested
stats-placed = placed
stats-removed = removed
stats-moved = moved
stats-steps = steps
stats-solutions = solutions
stats-moved-when-solved = moved if solved
stats-moved-when-stuck = moved if stuck
stats-note = note
stats-note-over-budget = over budget

## cli/stats

help-stats-size = The sizes: one, a range such as 4..30 with both its ends, or a list [default: 8]
help-stats-strategy = The strategies, with commas between them, or all [default: backtrack]
help-stats-first = Stop each run at its first solution
help-stats-runs = The runs for each row, with the seeds from --seed upward [default: 1; for a local search, 100]
help-stats-budget = The squares that a row may test over all its runs, before it is given up [default: a second or two of work]
help-stats-format = How to write the table
help-stats-output = Plot it too, in this .png, .svg or .pdf
help-stats-theme = The plot's colours [default: light]
# `$size` is the number of queens, or the letter N.
stats-title-to-first = { $size } queens, to the first solution
stats-title-to-end = { $size } queens, to the end of the search
stats-over-budget =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    } went over the budget of { $budget } squares tested; --budget raises it.
stats-over-default-budget =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    } went over the default budget; with --budget SQUARES a row goes on until it has tested that many.
stats-runs-out-of-range =
    a row has from 1 to { $max ->
        [one] { $max } run
       *[other] { $max } runs
    }
stats-not-a-plot-format = a plot is a .png, an .svg or a .pdf
progress-running = Running

## cli/failure

cli-bad-flag = --{ $flag }: { $cause }
cli-error = error: { $cause }
usage-error = { $cause }; { $advice }
usage-unexpected = unexpected argument '{ $argument }'
usage-unknown-command = there is no command '{ $name }'
usage-not-one-of = invalid value '{ $value }' for '{ $flag }'; the possible values are { $values }
usage-bad-value = invalid value '{ $value }' for '{ $flag }': { $cause }
usage-no-value = '{ $flag }' needs a value
usage-takes-no-value = '{ $flag }' takes no value
usage-missing = missing required arguments: { $arguments }
usage-repeated = '{ $flag }' cannot be given twice
usage-conflict = '{ $first }' cannot be used with '{ $second }'
usage-suggestion = did you mean '{ $name }'?
usage-see-help = see --help
cli-step-limit =
    it stops at { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
# `$limits` is `cli-step-limit`, or a strategy's own `-limits` message.
cli-gave-up = { $strategy } gave up ({ $limits }), which proves nothing; try another --seed, or --strategy mrv for a sure answer
cli-cannot-write-output = cannot write the output: { $cause }

## cli/progress

# `$task` is one of the other `progress-` messages.
progress-bar = { $task } [{ $bar }] { $percent }%, { $time } left
# Always two or more, and perhaps as rough as “19 billion”.
time-in-years = { $years } years
time-in-days = { $days } days
seek-takes-long = This seek would take over a day, perhaps { $time }. It is running; Ctrl-C stops it.
progress-seeking = Seeking

## cli/sizes

sizes-range-is-empty = the range “{ $text }” ends before it starts

## cli/needs

needs-strategy = --{ $flag } needs another --strategy: { $strategies }
needs-position = --{ $flag } needs a --position to read
needs-position-or-block = --{ $flag } needs a --position or a --block to read
needs-coordinates = --{ $flag } needs a --position or a --block to read, or a --format with numbers: route, list, csv or json
needs-compare = --{ $flag } needs --compare
needs-search = --{ $flag } needs a search, and this link is a board to edit
needs-built-in-search = --{ $flag } needs a built-in search: --of shows the program's own code
needs-text-format = --{ $flag } needs --format text
needs-output = --{ $flag } needs --output
needs-picture = --{ $flag } needs a picture or a GIF
needs-still-picture = --{ $flag } needs an SVG, a PNG or a PDF
needs-gif = --{ $flag } needs a GIF
needs-gif-or-strip = --{ $flag } needs a film, a GIF or --view strip
needs-boards-in-picture = --{ $flag } needs a step's board, a strip, a GIF or a film
needs-film = --{ $flag } needs a film: --view show, and a file that ends in .mp4, .webm or .gif
needs-not-film = --{ $flag } has no effect on a film
needs-no-tour = --{ $flag } has no effect on a tour, whose stops say what is shown
needs-tree-view = --{ $flag } needs --view tree
needs-worksheet-view = --{ $flag } needs --view worksheet
needs-not-worksheet-view = --{ $flag } needs a view other than the worksheet
needs-shading = --{ $flag } needs the shading and marks that --no-caption leaves out
needs-code-panel = --{ $flag } needs --panels code
needs-named-squares = --{ $flag } needs a picture that names squares
needs-of = --{ $flag } needs --of
needs-run = --{ $flag } needs --run
needs-program = --{ $flag } needs a program, not a log
needs-no-command = --{ $flag } needs a program that is not started by --command
needs-file-of-answers = --{ $flag } needs a file of answers, and these are programs

## cli/option_flags

help-link = Take the options from a link; a flag beside it wins
heading-search = Search
heading-reading-boards = Reading boards
heading-some-strategies = For some strategies

## cli/program_flags

help-program-board = The variable that holds the program's board
help-program-call = What starts the program's search, with n for the size: "solve(n)"
help-program-trust = Run the program unconfined, with your own rights
heading-own-program = Your own program
help-program-of = Use the run of this program, which is confined, or this log; - for standard input
help-program-one = It should find one solution
help-program-all = It should find every solution

## cli/window

help-window-exit-when-done = Play, and close the window at the end or at --to
window-never-ends = --exit-when-done cannot go with loop, pause-at-solutions, predict, tour, check, program, log or edit, which never end by themselves
window-replaced-by-routes = No window: { $cause }. Here are the routes instead.
window-unavailable =
    cannot open a window: { $cause }.
    `queens solve`, `count`, `trace`, `show`, `export` and `check` need none.
window-broken = cannot open a window: { $cause }

## cli/export

help-export-output = The file to write: a picture (.png, .svg, .pdf), a film (.mp4, .webm), a film or an animation (.gif), or the routes (.txt, .csv, .json)
help-export-view = What a picture shows; show makes a film [default: board]
help-export-seconds = The length of a film [default: { $seconds }, or for a tour the time to read its captions]
help-export-frame = The width and height of a film, in pixels
help-export-tour = Make a film of the tour in this file, or else of the built-in one
export-unknown-extension = { $cause }; a video ends in .mp4 or .webm
export-video-needs-show = a video can only have the view show
export-show-needs-film = show needs a file that ends in .mp4, .webm or .gif
help-export-full-size = Draw every node of the tree, where it would be folded to fit a sheet of paper
help-export-key = The worksheet's answers
help-export-blank = The tree's shape alone, to be filled in
help-export-no-caption = No caption, and on a board nothing but its queens: no shading, marks or numbers
help-export-theme = The colours [default: dark; light for a PDF, a strip, a tree or a worksheet, which are for paper]
export-panel-not-beside-board = only code and stack go beside a board; the tree and the map are each a --view
export-log-has-no-code = a log comes without its code
export-board-has-no-search = the board has no search, since { $cause }
export-gif-is-slowed = A GIF is held to { $rate } frames a second, so that it cannot flash.
progress-exporting = Exporting
export-wrote-with-summary = Wrote { $file }: { $summary }
export-wrote = Wrote { $file }

## cli

about = See how backtracking works: the N queens search, animated step by step
about-solve = Print the solutions as they are found
about-count = Print the number of solutions
about-trace = Print the search's steps
about-show = Print the board at one step
about-export = Write a film, a picture, an animation, a worksheet or the routes to a file
about-stats = Print a table of the work that strategies do at each size, or plot it
about-mark = Mark a class: from a platform’s download to marks and feedback
about-check = Judge the answers that a solver printed, or run programs and judge them
about-watch = Play your own program or log in the window, and stop on its first wrong step

## cli/given_flags

cli-note = note: { $note }
cli-bad-position-file = --position-file { $file }: { $cause }
cli-bad-link = --link: { $key }: { $cause }
cli-advice-use-start = --start takes a first board with clashes

## cli/solve

help-solve-limit = Stop after printing this many
help-solve-unique = Keep only the first of each class under rotation and reflection
help-solve-format = How to write them
help-solve-base = The number of the first row and column, in the output and in the pairs and lists of --position and --block
search-takes-long = This search would take over a day, perhaps { $time }. It is running; Ctrl-C stops it.
solve-unique-count =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    } up to symmetry
solve-stopped-at-limit = Stopped at the limit of { $printed }
solve-could-take-long = It could take over a day: the whole search would take perhaps { $time }.
solve-is-slow = The next solution is slow to come.
solve-quicker-strategy = `--strategy { $strategy }` usually finds one far sooner. It is running; Ctrl-C stops it.

## cli/watch

help-watch-file = A program, which is run again whenever it is saved; a log; or - for a log on standard input
help-watch-one = It should find one solution
help-watch-all = It should find every solution
help-watch-exit-when-done = Close the window at the end, or at the first wrong step; the exit status is 0 if it is right
watch-needs-window =
    cannot open a window: { $cause }.
    `queens check --run` and `queens trace --of` need none.

## cli/check/batch

progress-marking = Marking
progress-checking = Checking

## cli/check

help-check-files = What a solver printed (boards in any form, or a count), or with --run a hand-in; - for standard input
help-check-size = The board's side; with --run also a range such as 4..8, or a list [default: each file's own]
help-check-one = Expect one solution [default for one board]
help-check-all = Expect every solution, once each [default for several boards]
help-check-unique = Expect one solution of each class under rotation and reflection
help-check-run = Run and judge each hand-in: a .py, .ipynb, .java, .c, .cpp or .js file, or a folder or zip of them
help-check-command = Start each hand-in with this command, for any other language
help-check-format = A report for one file and a table for several, or one record for each
help-check-output = Also write the rows to this file, as CSV for a spreadsheet
help-mark-download = The zip or folder from Moodle, Canvas or GitHub Classroom; for Gradescope, one hand-in
help-mark-assignment = The tests and their points, in TOML. Without it, each of the sizes 4 to 8 is a point
help-mark-roster = Moodle’s grading worksheet, or the CSV file of Canvas or GitHub Classroom, to fill in
help-mark-column = The assignment’s column in a Canvas gradebook that has several
help-mark-output = The folder for the marks and the feedback; for Gradescope, a file in place of standard output
help-mark-format = Whether to mark a class into a folder, or one hand-in for Gradescope
help-mark-after = Run it again after a change: it tests only what is new, and keeps the marks that you have edited.
help-check-site = The address of the web version, to put before each link
check-standard-input-twice = standard input can be read only once
check-sizes-need-run = several sizes need --run
