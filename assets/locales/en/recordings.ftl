### The sentence for each step of the user's own program or log.

# The subject of each sentence. `$line` is 0 where the line of the user's file is unknown.
recorded-subject =
    { $line ->
        [0] The program
       *[other] Line { UNGROUPED($line) }
    }

## timeline/recorded/explain

recorded-no-step = There is no step to show.
recorded-start = The board is empty, and the run is about to start.
recorded-end =
    The run ends here, with { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }.
recorded-implied-removal = { recorded-subject } moves on, so the queen on { $square } goes.
recorded-removal-on-return = The call returns, so its queen on { $square } no longer counts.
recorded-removal-for-restart = { recorded-subject } starts afresh, so the queen on { $square } comes off.
recorded-end-of-kept-steps = The run goes on, but its later steps were not kept.
saved-run-note = This run and its verdict came with the link.
saved-run-damaged = The run in this link cannot be read. The link may have been cut short.
recorded-removal = { recorded-subject } takes back the queen on { $square }.
recorded-removal-of-nothing = { recorded-subject } takes back a queen from { $square }, where there is none.
recorded-move = { recorded-subject } moves the queen on { $from } to { $to }.
# h is the number of attacking pairs.
recorded-conflicts = Now h = { $conflicts }.
recorded-rejection-of-free-square = { recorded-subject } rejects { $square }, which no queen on the board attacks.
recorded-dead-end-in-line = { recorded-subject } finds no free square in { $board_line }.
recorded-dead-end = { recorded-subject } finds a dead end.
recorded-square-off-board = row { $row }, column { $column }
recorded-placement-off-board = { recorded-subject } puts a queen on { $square }, which is off the { $size } board.
recorded-placement-on-queen = { recorded-subject } puts a queen on { $square }, which has one already.
recorded-placement-attacked = { recorded-subject } puts a queen on { $square }, which the queen on { $by } attacks { attack-direction }.
recorded-placement = { recorded-subject } puts a queen on { $square }.
recorded-solution-with-attack = { recorded-subject } gives this board as solution { $number }, but the queens on { $first } and { $second } attack each other.
recorded-solution-incomplete = { recorded-subject } gives this board as solution { $number }, but only { $count } of its { $needed } queens are on it.
