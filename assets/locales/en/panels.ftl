### The panels beside the board.

## Code

# `$line` is `code-line-spoken`, for a line that may have to change.
code-suspect-line-spoken = Suspect: { $line }
code-none = A log comes without its code.
code-line-spoken =
    { $is_current ->
        [yes] Current line { UNGROUPED($number) }: { $text }
       *[no] Line { UNGROUPED($number) }: { $text }
    }
code-arrays = Arrays
code-arrays-help = Test a square with a flag for each column and diagonal, as most textbooks do
code-language-help = Choose the language
code-language =
    { $language ->
        [java] Java
        [python] Python
        [rust] Rust
       *[pseudocode] Pseudocode
    }

## Common

panel-menu = { $title }: more

## Conflict plot

plot-name-with-value = h over time: now { $conflicts }
plot-name = h over time
plot-legend-h = the pairs of queens that attack each other
plot-legend-temperature = hotter: h may rise more
plot-legend-attackers =
    { $scan ->
        [columns] queens of other columns that attack this square
       *[rows] queens of other rows that attack this square
    }
plot-legend-after-move =
    { $scan ->
        [columns] h if this column’s queen moved here
       *[rows] h if this row’s queen moved here
    }
plot-legend-best = a move that lowers h most

## Figures

figures-remark-tree = nodes per depth
figures-remark-local = h is the number of pairs that attack
figures-depths = Nodes per depth
figures-total = { $value } { $name }
figures-totals = { $tested } · { $placed } · { $undone } · { $solutions }
figures-depths-spoken = Nodes per depth: { $counts }
figures-depth =
    { $count ->
        [one] Depth { $depth }: { $count } node so far
       *[other] Depth { $depth }: { $count } nodes so far
    }
figures-tested = Squares tested so far
figures-factorial = Boards with one queen per row and column, { $side }!
figures-power = Boards with one queen per row, { $side }{ $exponent }
figures-brute-force = Brute force checks whole boards. Each of N rows has N squares, which makes N × N × … × N boards, or N to the power N. Never using a column twice leaves N × (N − 1) × … × 1, or N!. Here N is { $side }, and the bars are to scale.

## Gallery

gallery-solutions =
    { $solutions ->
        [one]
            { $is_complete ->
                [yes] { $solutions } solution
               *[no] { $solutions } solution so far
            }
       *[other]
            { $is_complete ->
                [yes] { $solutions } solutions
               *[no] { $solutions } solutions so far
            }
    }
gallery-first-classes =
    { $classes ->
        [one] the first { $classes } class
       *[other] the first { $classes } classes
    }
gallery-classes =
    { $classes ->
        [one]
            { $is_complete ->
                [yes] { $solutions } in { $classes } class
               *[no] { $solutions } in { $classes } class so far
            }
       *[other]
            { $is_complete ->
                [yes] { $solutions } in { $classes } classes
               *[no] { $solutions } in { $classes } classes so far
            }
    }
gallery-none = There is no solution to show.
gallery-none-yet = No solution is known yet.
gallery-group = Group by symmetry
gallery-group-short = Group
gallery-group-help = Put together the solutions that turn or mirror into each other
gallery-name = Gallery of solutions

## Gallery: picture

gallery-solution =
    { $is_ahead ->
        [yes] Solution { $number }, still to come
       *[no] Solution { $number }
    }
gallery-member-spoken = { $queens }; { $instruction }, and it is the first
gallery-member = { CAPITALIZE($instruction) }, and it is the first.
gallery-turn-right = turn right
gallery-half-turn = half turn
gallery-turn-left = turn left
gallery-mirror-across = mirror ←→
gallery-mirror-down = mirror ↑↓
gallery-mirror-falling = diagonal \
gallery-mirror-rising = diagonal /

## Log

log-title = Routes
log-none = The search found no solution.
log-none-yet = Each solution is listed here as it is found. Its line is called a route: the (x, y) of each queen.
log-explanation-short = { " " }Route: a solution, as (x, y)
log-explanation = { " " }A route lists a solution’s queens as (x, y).
log-all-found = all { $total } found
log-found-of = { $found } of { $total } found
log-found = { $found } found
log-copy = Copy the route log
log-go-to = Go to…
log-follow = Follow
log-follow-help = Scroll to the current solution, and stay with it
log-name = Route log

## Map

map-enlarge = Enlarge the map
map-title-zoomed = Part of the search
map-title-so-far = The search so far
map-title-whole = The whole search
map-nodes-of =
    { $total ->
        [one] { $nodes } of { $total } node
       *[other] { $nodes } of { $total } nodes
    }
map-solutions-of =
    { $total ->
        [one] of { $total } solution
       *[other] of { $total } solutions
    }

## Mod

panel-name = { $name } panel

## Stack

stack-title = Call stack
stack-empty = No call is in progress.
stack-unknown = This log does not list its calls.
stack-pushed = pushed
stack-popped = popped

## Tree

tree-none = { $title } repairs one full board, so it has no tree.
tree-title = Search tree
tree-cut-short = Unfolding stops at { $most } marks, so the later subtrees stay folded.
tree-name = Nodes of the search tree
tree-fit = Fit or follow
tree-fit-help = Show the whole tree, or follow the search. Drag to pan; pinch or scroll to zoom
tree-zoom-in = Zoom into the tree
tree-zoom-out = Zoom out of the tree
tree-fold = Fold
tree-unfold = Unfold
tree-rejected = Rejected squares
tree-rejected-short = Rejected
tree-rejected-help = Draw them as pruned leaves, as textbooks do
tree-destination-step = to step { $step }
tree-destination-unknown = there
tree-no-room = Fold the tree to make room for this
tree-click-folded = Click to unfold, and again to go { $destination }
tree-click-finished = Click to go { $destination }, right-click to fold
tree-click = Click to go { $destination }

## Tree: outline

tree-root = The start
node-rejected = rejected
node-solution = a solution
node-folded = folded
node-waiting = still to be tried

## Variables

variables-queens =
    { $is_cut ->
        [yes] queens: … { $queens }
       *[no] queens: { $queens }
    }
variables-no-queens = queens: none
