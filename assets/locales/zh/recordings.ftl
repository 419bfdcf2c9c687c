recorded-subject =
    { $line ->
        [0] 程序
       *[other] 第 { UNGROUPED($line) } 行代码
    }

recorded-no-step = 没有可显示的步骤。
recorded-start = 棋盘是空的，程序即将开始运行。
recorded-end = 运行到此结束，共找到 { $count } 个解。
recorded-implied-removal = { recorded-subject }转向别处，{ $square } 的皇后随之撤回。
recorded-removal-on-return = 调用返回，所以它放在 { $square } 的皇后不再算数。
recorded-removal-for-restart = { recorded-subject }重新开始，{ $square } 的皇后随之撤回。
recorded-end-of-kept-steps = 运行还在继续，但之后的步骤没有保存。
saved-run-note = 这次运行及其判定结果来自链接。
saved-run-damaged = 无法读取链接中的运行记录，链接也许不完整。
recorded-removal = { recorded-subject }撤回了 { $square } 的皇后。
recorded-removal-of-nothing = { recorded-subject }要撤回 { $square } 的皇后，但那里没有皇后。
recorded-move = { recorded-subject }把 { $from } 的皇后移到了 { $to }。
recorded-conflicts = 现在 h = { $conflicts }。
recorded-rejection-of-free-square = { recorded-subject }排除了 { $square }，但棋盘上没有皇后攻击这一格。
recorded-dead-end-in-line = { recorded-subject }发现棋盘{ $board_line }没有安全格。
recorded-dead-end = { recorded-subject }遇到了死路。
recorded-square-off-board = (行 { $row }, 列 { $column })
recorded-placement-off-board = { recorded-subject }在 { $square } 放了一个皇后，但这个位置在 { $size } 棋盘之外。
recorded-placement-on-queen = { recorded-subject }在 { $square } 放了一个皇后，但那里已经有皇后了。
recorded-placement-attacked = { recorded-subject }在 { $square } 放了一个皇后，但它与 { $by } 的皇后{ attack-direction }，互相攻击。
recorded-placement = { recorded-subject }在 { $square } 放了一个皇后。
recorded-solution-with-attack = { recorded-subject }把这个棋盘当作第 { $number } 个解，但 { $first } 和 { $second } 的皇后互相攻击。
recorded-solution-incomplete = { recorded-subject }把这个棋盘当作第 { $number } 个解，但应有 { $needed } 个皇后，棋盘上却只有 { $count } 个。
