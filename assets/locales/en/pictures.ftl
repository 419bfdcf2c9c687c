### Legends, labels and captions in drawings and exported files, and what an export says when it is made or refused.
### `$search` is the name of a strategy or of the user's file, and `$size` is such as 8 × 8.

## draw/scene/conflict_plot_art

conflict-plot-first-step = step 0
conflict-plot-temperature = T = { UNGROUPED($temperature) }
conflict-plot-meaning-short = h: attacking pairs
conflict-plot-meaning = h: the pairs that attack
conflict-plot-solution = h = 0: a solution
conflict-plot-local-minimum = h = { UNGROUPED($h) }: a local minimum
conflict-plot-h = h = { UNGROUPED($h) }
conflict-plot-empty = Needs a full board

## draw/scene/legend

legend-current = on the board
legend-leads-to-solution = the way to one
legend-dead-end = dead end
legend-ahead = still to come
legend-solution = solution
legend-rejected = rejected
legend-subtree-with-solutions = subtree with solutions
legend-subtree-without = with none

## draw/scene/tree_art

tree-line-name =
    { $scan ->
        [columns] col { $label }
       *[rows] row { $label }
    }

## draw/file/error

export-error-no-tree = { $search } has no search tree
export-error-tree-too-large =
    a picture of the tree holds at most { $most ->
        [one] { $most } node
       *[other] { $most } nodes
    }; choose a smaller board or an earlier step
export-error-end-out-of-reach = this search is too large to count to its end; name a step, for a map of the search up to there
export-error-worksheet-of-program = a worksheet asks about a built-in search, not a program
export-error-unpredictable = { $search } chooses at random, so it cannot be predicted
export-error-too-short = this search is too short to ask about; try a larger board
export-error-range-backwards = the range ends before it starts
export-error-gif-too-long =
    a GIF holds at most { $most ->
        [one] { $most } board
       *[other] { $most } boards
    }; end it at step { $last_step } or sooner
export-error-strip-too-long =
    this strip holds at most { $most ->
        [one] { $most } board
       *[other] { $most } boards
    }; end it at step { $last_step } or sooner
export-error-too-many-pixels = a PNG holds at most { $most } pixels; use SVG or PDF
export-error-gave-up = { $search } gave up, which proves nothing, so there is no solution to list
export-error-too-many-nodes-estimated = this search has about { $nodes } nodes, and an export lists solutions from at most { $most }; `queens solve` streams any number
export-error-too-many-nodes = this search has too many nodes, and an export lists solutions from at most { $most }; `queens solve` streams any number
export-error-too-many-routes =
    an export lists at most { $most ->
        [one] { $most } solution
       *[other] { $most } solutions
    }; `queens solve` streams any number
export-error-encoding = the file could not be encoded: { $cause }

## draw/file/map

map-nodes-of-total =
    { $count } of { $total ->
        [one] { $total } node
       *[other] { $total } nodes
    }
map-solutions-of-total =
    { $count } of { $total ->
        [one] { $total } solution
       *[other] { $total } solutions
    }
map-caption = { $search } on { $size }, step { $step }: { $nodes }, { $solutions }.

## draw/file/plan

worksheet-seed = Seed { $seed }
worksheet-of-exercise = Predict from step { $step }, seed { $seed }
export-summary-folded = folded to fit a sheet of paper
export-summary-answers =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }
export-summary-questions =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
export-summary-fewer-questions = { $summary }; more would give each other's answers away
export-title = Queens on { $size }

## draw/file/plot

plot-tested = Squares tested
plot-placed = Queens placed
plot-moves = Moves
plot-solved = Runs solved, %
plot-logarithmic = { $quantity }, on a logarithmic scale
plot-note-means = Means over the runs.
plot-note-local-search = A local search stops at one solution, or gives up.
plot-note-over-budget = What went over the budget is left out.
plot-size-axis = N

## draw/file/request

caption-of-step = Step { $step }. { $sentence }

## draw/file/side_panels

side-panel-code = Code
side-panel-stack = Call stack
side-panel-popped-call = { $name }  { $variables }  (popped)
side-panel-call = { $name }  { $variables }
side-panel-lines-shown = lines { UNGROUPED($first) } to { UNGROUPED($last) } of { UNGROUPED($count) }

## draw/file/step_range

export-summary-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
export-summary-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
export-summary-gif =
    { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }, steps { $first } to { $last }, { $rate } a second, { $duration } in all
export-summary-strip =
    { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }, steps { $first } to { $last }
export-summary-cut-short = { $summary }; the next solution lies beyond, so name a last step to go further

## draw/file/tree

tree-task = { $search } on { $size }: fill in the queens at each node, and mark the solutions.
tree-task-folded = { $search } on { $size }: fill in the queens at each node of this part of the tree.
tree-caption-folded = { $search } on { $size }: a triangle is a subtree, beside its number of nodes.
tree-caption =
    { $search } on { $size }: { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    }.
tree-caption-with-rejected =
    { $search } on { $size }: { $nodes ->
        [one] { $nodes } node
       *[other] { $nodes } nodes
    } and { $rejected ->
        [one] { $rejected } rejected square
       *[other] { $rejected } rejected squares
    }.

## draw/file/worksheet

worksheet-footer = { $label } · page { $page } of { $count }
worksheet-introduction = No two queens may share a row, a column or a diagonal. Each board is a moment in the search.
worksheet-title = { $search } on { $size }
worksheet-answers = Answers
worksheet-name = Name
worksheet-question-number = { $number }.
worksheet-step = Step { $step }.
worksheet-go-back = Go back

## draw/fonts. `$code` is as in U+AC00.

font-right-to-left = text that runs from right to left, such as “{ $character }”, may be shown in the wrong order and with its letters apart
font-missing = no font was found for some characters, such as { $code } “{ $character }”, so they show as boxes{ $can_install ->
        [yes] ; install one that has them, such as Noto Sans CJK
       *[no] { "" }
    }
