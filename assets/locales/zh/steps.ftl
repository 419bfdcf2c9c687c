row-or-column =
    { $scan ->
        [columns] 列
       *[rows] 行
    }
rows-or-columns =
    { $scan ->
        [columns] 列
       *[rows] 行
    }
column-or-row =
    { $scan ->
        [columns] 行
       *[rows] 列
    }
attack-direction =
    { $along ->
        [row] 在同一行
        [column] 在同一列
       *[diagonal] 在同一条对角线上
    }

step-reject = { $square } 与 { $by } 的皇后{ attack-direction }，受到攻击。
step-solution = 每{ row-or-column }都放好了皇后：这是第 { $number } 个解。

call-struck = 已划掉 { UNGROUPED($count) } 格
call-solve-line = solve({ $variable } = { $label })
call-solve = solve(…)
call-board-full = 棋盘已满
call-loop-ended = 循环结束
call-chosen-line = { $variable } = { $label }, { $progress }
call-loop-at = { $variable } = { $label }
call-loop-at-one-of = { $variable } = { $label } 取自 { $free }
call-loop-over = { $variable } in { $free }

search-gives-up = { $strategy }放弃了搜索。这并不说明无解，解仍可能存在。
search-result-for-board =
    { $count ->
        [0] { $size } 棋盘无解
       *[other] { $size } 棋盘共有 { $count } 个解
    }
search-result-for-puzzle =
    { $count ->
        [0] 本题无解
       *[other] 本题共有 { $count } 个解
    }
search-over-after-removal = 最后一个皇后已撤回，搜索结束：{ $result }。
search-over = 搜索结束：{ $result }。
start-board =
    { $givens ->
        [0] 棋盘是空的
       *[other] 已有 { $givens } 个固定皇后
    }
start-already-full = { $board }，棋盘已经摆满。
start-no-square = { $board }，但有一{ row-or-column }没有格子可试。
start-local = { $board }，先给每个待填{ row-or-column }放一个皇后。
start-with-line = { $board }，搜索从{ $line }开始。
start-looking-ahead = { $board }，搜索先做一次前瞻。
start-from-some-queens = 搜索从这些皇后开始，先给每个待填{ row-or-column }补上一个。
start-from-full-board = 搜索从这个局面开始，有 { UNGROUPED($pairs) } 对皇后互相攻击：h = { UNGROUPED($pairs) }。
step-clash = 棋盘已满，开始检测：{ $by } 与 { $square } { attack-direction }，互相攻击。
step-dead-end = 前瞻发现{ $line }已没有安全格：这是死路。
step-nearest-middle = 还没试过的格子中，它最靠近中间。
step-least-constraining = 它攻击 { $count } 个安全格，在还没试过的格子中是最少的。
step-strike = 划掉 { $square }：{ $line }只剩 { $squares }，都在它的攻击范围内。
step-remove-after-solution = 这个解已记下，撤回 { $square } 的皇后。
step-remove-after-clash = 刚才的摆法不是解，撤回 { $square } 的皇后。
step-remove-after-subtree = 从 { $square } 往后的摆法都已试过，撤回这个皇后。
step-remove-after-dead-end = 皇后放在 { $square } 后，{ $line }无处可放，所以把它撤回。

call-solve-local = solve()
call-h-and-temperature = h = { UNGROUPED($conflicts) }, T = { UNGROUPED($temperature) }
call-conflicts = 冲突数 = { UNGROUPED($conflicts) }
call-h = h = { UNGROUPED($conflicts) }

step-anneal-level = 从 { $from } 移到 { $to }，h 仍为 { UNGROUPED($before) }，接受这次移动。
step-anneal-better = 从 { $from } 移到 { $to }，h 由 { UNGROUPED($before) } 降为 { UNGROUPED($after) }，接受这次移动。
chance-tiny = 不到 1%
chance-nearly-certain = 超过 99%
chance-percent = 为 { $percent }%
step-anneal-refused = 若从 { $from } 移到 { $to }，h 会由 { UNGROUPED($before) } 升为 { UNGROUPED($after) }。T = { UNGROUPED($temperature) } 时接受的概率{ $chance }，这次拒绝了。
step-anneal-worse = 从 { $from } 移到 { $to }，h 由 { UNGROUPED($before) } 升为 { UNGROUPED($after) }。T = { UNGROUPED($temperature) } 时接受的概率{ $chance }，这次接受了。

step-place-on-free-square = { $square } 是安全格，在这里放一个皇后。

step-place-untested = 在 { $square } 放一个皇后，不管是否受攻击。

step-climb-sideways = 任何移动都不能使 h 低于 { UNGROUPED($before) }，于是把 { $from } 的皇后侧移到 { $to }。
step-climb-better =
    把 { $from } 的皇后移到 { $to }，h 由 { UNGROUPED($before) } 降为 { UNGROUPED($after) }。{ $pick ->
        [stochastic] 这是从所有能降低 h 的移动中随机选出的。
        [first-choice] 这是试到的第一个能降低 h 的移动。
       *[steepest] 没有比这更优的移动。
    }
step-climb-strict-minimum = 任何移动都会使 h 高于 { UNGROUPED($conflicts) }：这是局部极小值。
step-climb-minimum = 任何移动都不能使 h 低于 { UNGROUPED($conflicts) }：这是局部极小值。
step-climb-flat-minimum = 侧移 { $sideways } 次后，h 仍为 { UNGROUPED($conflicts) }：这是平坦的局部极小值。

step-place-on-unmarked-square = { $line }有 { $choices } 个未标记的格子，在 { $square } 放一个皇后。

step-min-conflicts-move =
    { $from } 的皇后受到攻击，把它移到 { $to }（{ $line }受攻击最少的格子），{ $conflicts ->
        [0] 冲突全部消除
       *[other] 还剩 { $conflicts } 处冲突
    }。

step-place-in-tightest-line = { $line }的安全格最少（{ $choices } 个），所以在 { $square } 放一个皇后。

step-place-on-unused-index = 在 { $square } 放一个皇后，这一{ column-or-row }还没用过。对角线等摆满后再检测。

step-place-and-look-ahead = 在 { $square } 放一个皇后，并从各待填{ row-or-column }中去掉它攻击的格子。
step-place-at-random = 随机在 { $square } 放一个皇后，不管是否受攻击。
step-remove-for-restart = 搜索走不通了，撤回 { $square } 的皇后，准备重启。
step-local-solution = 所有皇后互不攻击：这是一个解。

call-domain = free[{ $label }] = { $free }

question-attacker = { $square } 受到哪个皇后的攻击？
question-after-removal = 刚刚撤回了 { $square } 的皇后。
question-after-placement = 刚刚在 { $square } 放了一个皇后。
question-next-move = 下一个皇后放在哪里？还是该回溯了？
