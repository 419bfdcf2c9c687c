log-too-much-output = 步骤以外的输出太多，无法检查答案。
log-answer-may-be-step = 这也许只是搜索的中间步骤，而不是答案。
log-no-search-no-answer = 输出的棋盘不是搜索的步骤，其中也找不到答案。
log-steps-on-other-size = 但这些步骤是在 { $size } 棋盘上进行的。
log-steps-end-wrongly = 但最后一步的棋盘不是解。
log-steps-are-faulty = 但从步骤看，搜索过程有错。

fault-on-block = 程序给出的解把皇后放在了障碍格 { $queen } 上。
fault-lacks-given = 程序给出的解缺少 { $given } 的固定皇后。

log-no-steps = 找不到任何步骤：没有“place 行号 列号”这样的行，没有跟踪记录，也没有输出棋盘。
log-leaves-out-queens = 日志略去了部分皇后（如先前放置的皇后或固定皇后），因此无法评判。
log-leaves-out-queens-advice = 如有固定皇后，请用 --position 指定。
log-size-not-shown = 看不出棋盘有多大：这些步骤在 { $size } 或更大的棋盘上都说得通。
log-size-not-shown-advice = 请用 -n 指定棋盘大小。
log-last-list-breaks-puzzle = 如果最后一个列表表示各行的列号，那么它不符合题目要求。请输出棋盘。
log-classes-not-shown = 从步骤中看不出程序保留了哪些解。请为每个等价类输出一个解。
log-may-accept-clashes = 程序在第 { $step } 步违反了规则，还把这样的棋盘摆满了。它把这些棋盘当成解了吗？请在每计入一个解时输出“solution”，以便确认。
log-no-full-board = 程序没有输出摆满的棋盘，看不出它找到了什么。请输出每一个解。
log-lacks-solutions = { $puzzle } 棋盘共有 { $total } 个解，程序却找到了 { $found } 个。
log-reaches-solution = { $puzzle } 棋盘上，程序找到了一个解。
log-complete = 没有遗漏，也没有重复：{ $puzzle } 棋盘共有 { $found } 个解。
log-searches-half = 程序只搜索了 { $size } 棋盘的一半，用 { $steps } 步找到 { $found } 个解。其余的解也许由对称性得出。
log-ends-early = 搜索还没完成，日志就结束了，此时执行了 { $steps } 步，找到 { $found } 个解。
log-stopped = 程序执行 { $steps } 步后被中止，没有运行完。
log-cut-at-queens = 日志达到了同时 { $most } 个皇后的上限，已被截断，此后的结果不得而知。
log-cut-at-bytes = 日志达到了 { $most } MiB 的上限，已被截断，此后的结果不得而知。
log-cut-at-steps = 日志达到了 { $most } 步的上限，已被截断，此后的结果不得而知。

log-still-coming = 仍在接收日志。
note-boards-played = 日志没有写明步骤，因此依次播放其中的棋盘。
note-nothing-to-play = 日志没有写明步骤，也没有可播放的棋盘。
note-log-reading =
    日志已按{ $form ->
        [trace] 跟踪记录
        [grids] 一系列棋盘
        [lists] 一系列列表（各行的列号）
        [pairs] 一系列数对
       *[words] “place”和“remove”行
    }读入{ $first ->
        [row] ，行号在前
        [column] ，列号在前
       *[none] { "" }
    }{ $from_one ->
        [rows] ，行号从 1 起
        [columns] ，列号从 1 起
        [both] ，编号从 1 起
       *[none] { "" }
    }。
note-log-overwrites = 日志中没有“remove”，因此新放的皇后会取代同一行（列）原有的皇后。
note-log-for-one = 已按“在 { $size } 棋盘上求一个解”评判。
note-log-for-all = 已按“在 { $size } 棋盘上求全部解”评判。
note-log-for-classes = 已按“在 { $size } 棋盘上求不等价的解”评判。

square-in-words = { $row }{ $column }
fault-attacked = { line-or-program }把皇后放在了棋盘{ $queen }，但这一格受到{ $attacker }皇后的攻击。
fault-missed-diagonal = 你的检测漏掉了这条对角线。
fault-missed-column = 你的检测漏掉了这一列。
fault-missed-row = 你的检测漏掉了这一行。
fault-same-square = 两个皇后在同一格上。
fault-skipped-before-removal = { $square }是安全格，但程序还没试它，就撤回了{ $queen }的皇后。
fault-passed-over = { $square }是安全格，但搜索跳过了它，直接到了{ $later }。
fault-skipped = { $square }是安全格，但程序没有试它。
fault-skipped-hint =
    请检查遍历这一{ $scan ->
        [columns] 列
       *[rows] 行
    }的循环和检测条件，并确认每个标记在回溯时都已清除。
fault-not-removed = { line-or-program }在棋盘{ $queen }放了皇后，但回溯时没有把它撤回。可能是忘了撤回，或在撤回之前就 return 了。
fault-shared-rows = { line-or-program }只改了一格，每一行却都跟着变了：各行其实是同一个列表。请分别创建每一行。
fault-shared-result = { line-or-program }保存的是棋盘本身，而不是副本，所以继续搜索时这个解被改掉了。请做深拷贝，把每一行也复制一份。
fault-on-blocked-square = { line-or-program }把皇后放在了障碍格（{ $queen }）上。
fault-off-board = { line-or-program }给出的解中，有皇后在 { $size } 棋盘之外。
fault-incomplete = { line-or-program }给出的解有 { $queens } 个皇后，而应有 { $needed } 个。
fault-repeat = { line-or-program }把第 { $step } 步找到的解又找了一遍。

blame-in-output = 从输出看：{ $finding }
note-line-to-add = 要查看每一步，请在放置皇后的地方加上：{ $code }
note-steps-not-followed = 无法跟踪程序的步骤。
note-steps-of-other-run = 程序带有随机性，因此显示的是另一次运行的步骤。
note-size-of-steps = 显示的是 { $size } 棋盘上的步骤。
note-board-variable = 棋盘数据来自变量“{ $name }”。
note-named-variable-is-no-board = 没有名为“{ $name }”的棋盘变量；可能存放棋盘的变量有：{ $others }。
note-no-board-variable = 无法跟踪程序的步骤：在它的变量中没有找到棋盘。
blame-stopped-in-loop = 程序被中止时，正在执行第 { UNGROUPED($line) } 行的循环。
blame-stopped-on-line = 程序被中止时，正在执行第 { UNGROUPED($line) } 行代码。

blame-endless-loop = { line-or-program }进入了死循环：所有变量都回到了先前的值。
blame-solution-ignored = 此时棋盘已经是一个解，程序却继续搜索，直到结束也没有给出解。
blame-boards-never-fill = 棋盘上的皇后始终不超过 { $most } 个。
blame-out-of-bounds = { line-or-program }使用了“{ $name }[{ $index }]”，但“{ $name }”只有 { $length } 个元素。数组越界的结果是不确定的。
blame-later = 这导致了随后的出错。{ $crash }

decision-test =
    第 { UNGROUPED($line) } 行代码的“{ $code }”{ $result ->
        [true] 为真
        [false] 为假
       *[unknown] 被求值
    }。
decision-test-with-values =
    第 { UNGROUPED($line) } 行代码的“{ $code }”此时是“{ $values }”{ $result ->
        [true] ，结果为真
        [false] ，结果为假
       *[unknown] { "" }
    }。
decision-said-yes = 检测通过了。
decision-said-yes-to-attacker = 检测查看了{ $attacker }的皇后，但仍然通过了。
decision-never-looked = 检测通过了，但它从未查看{ $attacker }的皇后。
decision-said-no = 检测排除了这一格。
decision-mark-never-undone = 第 { UNGROUPED($line) } 行代码标记了“{ $name }”，但没有任何代码撤销这个标记。
decision-marks-changed = 第 { $lines } 行代码会修改“{ $name }”。
decision-loop-missed = 第 { UNGROUPED($line) } 行的循环遍历了 { $values }，没有到达 { $wanted }。
decision-no-turn = 没有循环遍历那里的格子。
decision-no-removal = 第 { UNGROUPED($line) } 行的调用返回后，应当移除这个皇后。
decision-base-case = 递归出口决定棋盘何时放满。
decision-count = 搜索本身找到了 { $reached } 个不同的解，与第 { UNGROUPED($line) } 行代码给出的个数不符。
decision-print = 搜索本身找到了 { $reached } 个不同的解，与第 { $lines } 行代码的输出不符。

suspects-without-fault = { $advice }在那里稍作改动，得到的答案就会被判为正确。
suspects-one = 请检查第 { UNGROUPED($first) } 行代码。
suspects-two = 请先检查第 { UNGROUPED($first) } 行代码，再检查第 { UNGROUPED($second) } 行。
suspects-three = 请先检查第 { UNGROUPED($first) } 行代码，再检查第 { UNGROUPED($second) } 行和第 { UNGROUPED($third) } 行。
