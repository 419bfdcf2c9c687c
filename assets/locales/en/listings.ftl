### The pseudocode of the code panel, a line in each message, and the remarks beside a listing. A line should have at
### most 40 characters. `$line` and `$index` are names of variables, such as `y` and `x`. The names `solve` and `free`
### are also in the call stack, in steps.ftl.

pseudocode-square =
    { $notation ->
        [row-column] ({ axis-of-rows }, { axis-of-columns })
        [row-column-0] ({ axis-of-rows }, { axis-of-columns })
       *[other] ({ axis-of-columns }, { axis-of-rows })
    }

# The words that the code panel colours, with a space between each two.
pseudocode-keywords = if else for each in while until repeat return continue break not and or
pseudocode-search-function = solve

## timeline/data/listing

listing-ignores-value-order = shown in ascending order
listing-ignores-pick = shown for the best move
listing-ignores-puzzle = givens and blocks are passed over
listing-ignores-notation = x and y count from 0
listing-ignores-axis-names = y is the row, x the column
listing-of-arrays-ignores-notation = row and col count from 0

## search/strategies/ac3

pseudocode-while-inconsistent = while a free square attacks all
pseudocode-while-inconsistent-continued = that another { row-or-column } has left:
pseudocode-strike = strike that square

## search/strategies/anneal

pseudocode-anneal = anneal(T):  # h: attacking pairs
pseudocode-while-unsolved-within-limit = while h > 0, up to a limit:
pseudocode-pick-any-move = pick a move; it changes h by Δ
pseudocode-if-accepted = if Δ ≤ 0 or random < e^(−Δ/T):
pseudocode-make-move = make the move
pseudocode-else-refuse = else: refuse it
pseudocode-cool = T ← T × cooling
pseudocode-if-solved = if h = 0: a solution

## search/strategies/backtrack

pseudocode-skip-attacked = if { pseudocode-square } is attacked: continue

## search/strategies/brute_force

pseudocode-return-if-attack = if two queens attack: return

## search/strategies/hill_climb

pseudocode-pick-steepest = pick a move with the lowest h
pseudocode-pick-stochastic = pick any move that lowers h
pseudocode-pick-first-choice = pick random moves until h falls
pseudocode-break-if-no-better = if it is no better: break
pseudocode-break-if-worse = if it is worse, or level too often: break
pseudocode-for-each-start = for each start:  # h: attacking pairs
pseudocode-while-unsolved = while h > 0:
pseudocode-stop-if-no-conflict = if h = 0: a solution; stop
pseudocode-clear-board = take every queen off

## search/strategies/mark

pseudocode-mark = mark the attacked squares of this { row-or-column }
pseudocode-for-unmarked-index = for each unmarked { $index }

## search/strategies/min_conflicts

pseudocode-refill-at-random = put one in each { row-or-column }, at random
pseudocode-repeat-within-limit = repeat, up to a limit:
pseudocode-until-solved-or-stuck = until solved or stuck:
pseudocode-pick-attacked-queen = pick an attacked queen
pseudocode-move-to-least-attacked = move it to a least attacked { $index }
pseudocode-stop-if-solved = if solved: record it; stop

## search/strategies/mrv

pseudocode-choose-fewest-free = { $line } ← the { row-or-column } with the fewest free

## search/strategies/permutations

pseudocode-return-if-diagonal = if two share a diagonal: return
pseudocode-for-unused-index = for each unused { $index }

## search/strategies/pseudocode

pseudocode-solve-line = solve({ $line }):
pseudocode-return-if-full = if { $condition }: a solution; return
pseudocode-if = if { $condition }:
pseudocode-return-solution = a solution; return
pseudocode-board-is-full =
    { $notation ->
        [row-column] { $line } > N
        [chess] { $scan ->
                [columns] no { $line } is left
               *[rows] { $line } = 0
            }
       *[xy] { $line } = N
    }
pseudocode-for-every-index =
    for { $index } in { $notation ->
        [row-column] 1 … N
        [chess] { $scan ->
                [columns] N … 1
               *[rows] a, b, c …
            }
       *[xy] 0 … N − 1
    }
pseudocode-loop =
    { $values ->
        [middle-out] { $heading }, middle out:
        [least-constraining] { $heading }, least constraining first:
       *[ascending] { $heading }:
    }
pseudocode-solve-next-line =
    { $notation ->
        [chess] { $scan ->
                [columns] solve(next { $line })
               *[rows] solve({ $line } − 1)
            }
       *[other] solve({ $line } + 1)
    }
pseudocode-place = place a queen on { pseudocode-square }
pseudocode-take-back = take the queen back
pseudocode-for-free-index = for { $index } in free[{ $line }]
pseudocode-solve-free = solve(free):
pseudocode-return-if-none-open = if no { row-or-column } is open: record; return
pseudocode-return-if-any-empty = if any free[{ row-or-column }] is empty: return
pseudocode-solve-with-fewer-free = solve(free − what it attacks)
pseudocode-choose-first-open = { $line } ← the first open { row-or-column }
pseudocode-fill-at-random = put a queen in each { row-or-column }, at random

## search/strategies/three_arrays. The names of its variables are in arrays.ftl.

pseudocode-arrays-solve = solve({ array-line-variable }):
pseudocode-arrays-return-if-full = if { array-line-variable } = n: a solution; return
pseudocode-arrays-for-every-index = for { array-index-variable } in 0 … n − 1
pseudocode-arrays-sum = s ← { array-sum-formula }
pseudocode-arrays-diff = d ← { array-diff-formula }
pseudocode-arrays-if-any-set = if { array-straights-element } or sums[s] or diffs[d]:
pseudocode-arrays-continue = continue
pseudocode-arrays-set = set { array-straights-element }, sums[s], diffs[d]
pseudocode-arrays-solve-next = solve({ array-line-variable } + 1)
pseudocode-arrays-clear = clear { array-straights-element }, sums[s], diffs[d]
