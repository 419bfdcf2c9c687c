### The bars, the notices and the controls around the board.

## Dispatch: history

history-has-program = The program or log that was open is in the history
history-has-tour = The tour that was open is in the history
history-has-answers = Your earlier answers are in the history

## Dispatch: usual

paste-unreadable = That could not be read: { $cause }.
link-assumption = In the link’s position, { $assumption }.
link-key-ignored = The link’s “{ $key }” is ignored: { $cause }.
history-cleared = The history is cleared

## Jobs: job

job-planning = Finding the step…
job-exporting = Exporting…
job-copying = Copying the route log…
job-copied =
    { $count ->
        [one] Copied { $count } solution
       *[other] Copied { $count } solutions
    }

## Jobs

job-busy = One job at a time: wait for this one, or cancel it
job-nothing-to-copy = There is no solution to copy yet
job-too-many-to-copy = The clipboard takes at most { $most } solutions; for any number, run `queens solve` in a terminal

## Mode: context

setup-cut-to-size = What lay beyond the smaller board has been taken off
setup-start-dropped = Your first board does not fit that, so the search starts at random

## Model

announcement-jumping = Skipping ahead.
announcement-playing = Playing.
caption-of-racer = { $title }, step { $step }. { $sentence }
caption-of-board = Step { $step }. { $sentence }
embed-title = N queens search

## Board area: input

board-name-in-race = Board of { $title }
board-name = Board

## Board area: racer

racer-score-spoken =
    { $tested ->
        [one]
            { $state ->
                [won] { $title }: { $tested } square tested, the winner
                [waiting] { $title }: { $tested } square tested: waits for the other
               *[running] { $title }: { $tested } square tested
            }
       *[other]
            { $state ->
                [won] { $title }: { $tested } squares tested, the winner
                [waiting] { $title }: { $tested } squares tested: waits for the other
               *[running] { $title }: { $tested } squares tested
            }
    }
racer-unit-won =
    { $tested ->
        [one] square tested: the winner
       *[other] squares tested: the winner
    }
racer-unit-waiting-short = tested: waits
racer-unit-waiting =
    { $tested ->
        [one] square tested: waits for the other
       *[other] squares tested: waits for the other
    }
figure-tested =
    { $count ->
        [one] square tested
       *[other] squares tested
    }
racer-score-short =
    { $state ->
        [won] { $number } tested: wins
        [waiting] { $number } tested: waits
       *[running] { $number } tested
    }

## Board area: result

result-no-solution = No solution
result-first-few = Here are the first { $count }
result-work =
    { $count ->
        [one] after testing { $count } square
       *[other] after testing { $count } squares
    }
result-spoken = Result: { $title }

## Figures

figure-moves =
    { $count ->
        [one] move
       *[other] moves
    }
figure-solutions =
    { $count ->
        [one] solution
       *[other] solutions
    }
figure-tested-short = tested
figure-placed =
    { $count ->
        [one] queen placed
       *[other] queens placed
    }
figure-placed-short = placed
figure-removed =
    { $count ->
        [one] taken back
       *[other] taken back
    }
figure-removed-short = back
figure-solutions-short =
    { $count ->
        [one] found
       *[other] found
    }
# One of the above, for a screen reader.
figure-spoken = { $name }: { $value }
name-and-value = { $name }: { $value }

## History

history-title = History
history-clear = Clear the history
history-clear-help = Removes your programs, tours and scores, the open ones too
history-summary =
    { $count ->
        [one] { $count } line · { $first_line }
       *[other] { $count } lines · { $first_line }
    }

## Map view

map-name = Map of the search
map-name-in-race = Map of the search: { $title }
node-finished = finished
node-on-path = on the current path
map-branch-waiting = still to come
map-branch = Branch { $queens }: { $size }, { $progress }
map-go-to-step = Go to step { $step }
map-folded = It opens when you go there
nodes-so-far =
    { $nodes ->
        [one] { $nodes } node so far
       *[other] { $nodes } nodes so far
    }
map-solution = solution { $number }
node-dead-end = a dead end
map-no-solution =
    { $nodes ->
        [one] { $nodes } node, no solution
       *[other] { $nodes } nodes, no solution
    }

## Mod

window-too-small = The window is too small for the board.
area-board = The board
area-controls = Controls
area-side = Beside the board
area-top = Top bar

## Notices

area-notices = Notices
jump-to-step = Going to step { $step }…
jump-to-solution = Looking for solution { $number }…
jump-to-tested = Catching up…
jump-ahead = Skipping ahead…
jump-counted =
    { $count ->
        [one] { $count } step counted so far
       *[other] { $count } steps counted so far
    }
notice-cancel = Cancel
notice-dismiss = Dismiss

## Playback bar

readout-help = Type a number to go to
speed = Speed
presentation-leave = Leave the presentation
presentation-full-screen = Full screen
readout-with-title = { $title }   { $position }
button-pause = Pause
button-play = Play
more-controls = More controls
go-to-tested = Go to squares tested
clicker-label = A slide clicker (Page Down, Page Up) goes by
clicker-step = Steps
clicker-queen-move = Queen moves

## Race

finish-first-solution = To the first solution
finish-end = To the end
race-rules-program = Your program counts as testing each square that it tries or passes over.
race-rules-local = A local search has no map, so its plot shows h, the pairs that attack.
race-rules-maps = The maps share a scale: the more squares tested, the further round.
race-rules = Whichever has tested fewer squares moves next, and one step can test many.
race-placed = queens placed
race-steps = steps
race-solutions = solutions
race-total-spoken = { $title } { $value }

## Speed slider

speed-max = flat out
speed-rate =
    { $rate ->
        [one] { $rate } step/s
       *[other] { $rate } steps/s
    }
speed-rate-spoken =
    { $rate ->
        [one] { $rate } step a second
       *[other] { $rate } steps a second
    }
speed-help = Steps per second   (↑ faster, ↓ slower)
speed-auto = Auto

## Strategy menu

scan-rows = Rows
scan-columns = Columns
scan-label = Scan by
seed-label = Seed { UNGROUPED($seed) }
values-label = Try a line’s squares
values-ascending = In order
values-middle-out = Middle out
values-least-constraining = Least constraining
pick-steepest = Best
pick-stochastic = Any better
pick-first-choice = First better
pick-label = Move
sideways-label = Sideways
restarts-label = Restarts
temperature-label = First T
cooling-label = Cooling
tries-label = Tries
seed-previous = Previous seed
seed-next = Next seed
start-at-random = Start at random
start-at-random-help = In place of your own first board

## Timeline: calls

timeline-call =
    { $count ->
        [one] This bar: the call after a queen on { $queen }, { $count } node
       *[other] This bar: the call after a queen on { $queen }, { $count } nodes
    }

## Timeline

timeline-name = Timeline
timeline-playing = Playing
timeline-wrong-step = Mark of the first wrong step
position-in-steps = Step { $position }
position-in-tests = Squares tested: { $position }
readout-exact = { $position } of { $total }
readout-counting = { $position } of about { $total } (counting: { $percent }%)
readout-estimated = { $position } of about { $total } (estimated)

## Top bar

app-name = Queens
top-bar-menu = Menu
top-bar-tour = Take the tour
top-bar-size-help = Choose the size of the board

## Widgets: button

button-open-file = Open a file…

## Widgets: button: show

tooltip-with-key = { $label }   ({ $key })

## Widgets: containers

menu-choices = Choices
progress-bar-name = Progress

## Widgets: field

field-text-too-long = that text is too long, and was left out: this box holds { $most } characters

## Widgets: legend

legend-entry = Legend: { $meaning }

## Widgets: text

verdict-label-right = Right
verdict-label-wrong = Wrong
verdict-label-unknown = No verdict

## Widgets: viewport

zoom-help = Or scroll, or pinch
zoom-in =
    { $target ->
        [map] Zoom into the map
        [race-maps] Zoom into the maps
       *[timeline] Zoom into the timeline
    }
zoom-out =
    { $target ->
        [map] Zoom out of the map
        [race-maps] Zoom out of the maps
       *[timeline] Zoom out of the timeline
    }
zoom-reset =
    { $target ->
        [map] Show all of the map
        [race-maps] Show all of the maps
       *[timeline] Show all of the timeline
    }

## Paste

paste-too-long = the text is over 1 MiB; `queens check` takes longer ones
paste-faulty-tour = in the tour, { $fault }
paste-other-address = that address is not a link to a board

## Playback: controls

play-no-backtrack = No queen is taken back from here on
play-no-wrong-step = There is no wrong step to go to

## Playback: jumping

play-no-such-solution =
    { $count ->
        [one] There is no solution { $number }: this search has { $count } solution
       *[other] There is no solution { $number }: this search has { $count } solutions
    }

## Run in progress

run-stopped-by-user = It was stopped before it had a verdict.
