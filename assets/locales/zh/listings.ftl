pseudocode-square =
    { $notation ->
        [row-column] ({ axis-of-rows }, { axis-of-columns })
        [row-column-0] ({ axis-of-rows }, { axis-of-columns })
       *[other] ({ axis-of-columns }, { axis-of-rows })
    }
pseudocode-keywords = if else for each in while until repeat return continue break not and or
pseudocode-search-function = solve

listing-ignores-value-order = 代码按升序尝试
listing-ignores-pick = 代码选最优移动
listing-ignores-puzzle = 代码未处理固定皇后和障碍格
listing-ignores-notation = x 和 y 从 0 起
listing-ignores-axis-names = y 是行号，x 是列号
listing-of-arrays-ignores-notation = row 和 col 从 0 起

pseudocode-while-inconsistent = while 某个安全格能攻击
pseudocode-while-inconsistent-continued = 另一{ row-or-column }剩余的所有格子:
pseudocode-strike = 划掉这个安全格

pseudocode-anneal = anneal(T):  # h：冲突数
pseudocode-while-unsolved-within-limit = while h > 0 且未达上限:
pseudocode-pick-any-move = 任选一种移动，h 的增量记为 Δ
pseudocode-if-accepted = if Δ ≤ 0 or 随机数 < e^(−Δ/T):
pseudocode-make-move = 执行这次移动
pseudocode-else-refuse = else: 拒绝这次移动
pseudocode-cool = T ← T × 降温率
pseudocode-if-solved = if h = 0: 得到一个解

pseudocode-skip-attacked = if { pseudocode-square } 受攻击: continue

pseudocode-return-if-attack = if 有皇后互相攻击: return

pseudocode-pick-steepest = 选使 h 最小的移动
pseudocode-pick-stochastic = 任选一种能降低 h 的移动
pseudocode-pick-first-choice = 随机试移动，直到 h 能降低
pseudocode-break-if-no-better = if h 没有降低: break
pseudocode-break-if-worse = if h 升高或侧移过多: break
pseudocode-for-each-start = for 每一轮:  # h：冲突数
pseudocode-while-unsolved = while h > 0:
pseudocode-stop-if-no-conflict = if h = 0: 得到一个解; 结束
pseudocode-clear-board = 撤回所有皇后

pseudocode-mark = 标记本{ row-or-column }受攻击的格子
pseudocode-for-unmarked-index = for 每个未标记的 { $index }

pseudocode-refill-at-random = 每{ row-or-column }随机放一个皇后
pseudocode-repeat-within-limit = while 未达上限:
pseudocode-until-solved-or-stuck = while 未找到解且还能继续:
pseudocode-pick-attacked-queen = 选一个受攻击的皇后
pseudocode-move-to-least-attacked = 把它移到受攻击最少的 { $index }
pseudocode-stop-if-solved = if 找到解: 记录; 结束

pseudocode-choose-fewest-free = { $line } ← 安全格最少的{ row-or-column }

pseudocode-return-if-diagonal = if 有皇后同对角线: return
pseudocode-for-unused-index = for 每个未用过的 { $index }

pseudocode-solve-line = solve({ $line }):
pseudocode-return-if-full = if { $condition }: 得到一个解; return
pseudocode-if = if { $condition }:
pseudocode-return-solution = 得到一个解; return
pseudocode-board-is-full =
    { $notation ->
        [row-column] { $line } > N
        [chess] { $scan ->
                [columns] { $line } 已用完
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
        [middle-out] { $heading }，中间优先:
        [least-constraining] { $heading }，最少约束值优先:
       *[ascending] { $heading }:
    }
pseudocode-solve-next-line =
    { $notation ->
        [chess] { $scan ->
                [columns] solve(下一个 { $line })
               *[rows] solve({ $line } − 1)
            }
       *[other] solve({ $line } + 1)
    }
pseudocode-place = 在 { pseudocode-square } 放置皇后
pseudocode-take-back = 撤回这个皇后
pseudocode-for-free-index = for { $index } in free[{ $line }]
pseudocode-solve-free = solve(free):
pseudocode-return-if-none-open = if 没有待填{ row-or-column }: 记录解; return
pseudocode-return-if-any-empty = if 某{ row-or-column }的 free 为空: return
pseudocode-solve-with-fewer-free = solve(free − 它攻击的格子)
pseudocode-choose-first-open = { $line } ← 第一个待填{ row-or-column }
pseudocode-fill-at-random = 每{ row-or-column }随机放一个皇后

pseudocode-arrays-solve = solve({ array-line-variable }):
pseudocode-arrays-return-if-full = if { array-line-variable } = n: 得到一个解; return
pseudocode-arrays-for-every-index = for { array-index-variable } in 0 … n − 1
pseudocode-arrays-sum = s ← { array-sum-formula }
pseudocode-arrays-diff = d ← { array-diff-formula }
pseudocode-arrays-if-any-set = if { array-straights-element } or sums[s] or diffs[d]:
pseudocode-arrays-continue = continue
pseudocode-arrays-set = 标记 { array-straights-element }, sums[s], diffs[d]
pseudocode-arrays-solve-next = solve({ array-line-variable } + 1)
pseudocode-arrays-clear = 清除 { array-straights-element }, sums[s], diffs[d]
