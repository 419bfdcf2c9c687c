### Films: what they say, and why one cannot be made.

## The headlines, in the order of the story. Each is on screen for a few seconds.

film-rule =
    { $count ->
        [one] Place a queen on the board.
       *[other] Place { $count } queens so that no two share a row, a column or a diagonal.
    }
film-strategy = { $title }. { $summary }.
film-own-run = This is how { $title } goes about it.
film-dead-end = A dead end: these queens lead to no solution.
film-way-back = So it goes back: it takes off its last queen, and tries the next choice.
film-searching = Place a queen, and take it back when it leads nowhere. Again and again.
film-moving = One move after another, in search of a board with no attack.
film-solution =
    { $number ->
        [1] The first solution, after { $tests }.
       *[other] Solution { $number }, after { $tests }.
    }
film-only-solution = A solution, after { $tests }.
# The `$tests` of other messages.
film-test-count =
    { $count ->
        [one] { $count } test
       *[other] { $count } tests
    }
film-map = The wheel fills as the search goes on. Gold leads to a solution.
film-race = { $first } against { $second }. Both test squares at the same rate.
film-end-all =
    { $count ->
        [0] Every choice has been tried: there is no solution.
        [one] Every choice has been tried: there is one solution.
       *[other] Every choice has been tried: { $count } solutions in all.
    }
film-end-wrong-step = This is the first wrong step.
film-end-gave-up = It gives up. That does not prove that there is no solution.
film-end-so-far =
    { $count ->
        [0] No solution by step { $step }.
        [one] One solution by step { $step }.
       *[other] { $count } solutions by step { $step }.
    }

## Under the board. `$solutions` is a count with its noun.

film-first-solutions = These are the first { $count }.
film-work-done =
    { $placed ->
        [one] It took { $tests } and { $placed } placement.
       *[other] It took { $tests } and { $placed } placements.
    }
film-figures = { $title } · { $size } · step { $step } · { $solutions }
film-racer-figures = { $title } · { $tested } tested · { $solutions }

## The panels.

film-panel-routes = Routes
film-panel-solutions = Latest solutions
film-figure-tested = squares tested
film-figure-placed = queens placed
film-figure-removed = taken back
film-figure-solutions = solutions

## Progress, and errors.

film-progress = Making the film
film-summary = { $seconds } s at { UNGROUPED($width) } × { UNGROUPED($height) }
film-error-frame-size = “{ $text }” is not a frame size such as 1920x1080: each side has { UNGROUPED($least) } to { UNGROUPED($most) } pixels, and is at most { $ratio } times the other
film-error-odd-frame = a video's width and height must be even
film-error-length = this film can last from { $least } to { $most } seconds
film-error-no-ffmpeg = a video needs ffmpeg, which is not installed or not on the PATH; install it from ffmpeg.org, or make a GIF, which needs nothing
film-error-ffmpeg = ffmpeg failed: { $cause }
film-error-cancelled = the film was cancelled
