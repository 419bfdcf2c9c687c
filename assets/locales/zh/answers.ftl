line-or-program =
    { $line ->
        [0] 程序
       *[other] 第 { UNGROUPED($line) } 行代码
    }
solutions-or-classes =
    { $is_by_class ->
        [yes] { $count } 个不等价的解
       *[no] { solution-count }
    }

answer-empty = 内容为空。
answer-unreadable = 无法读取：{ $cause }。
answer-only-steps = 输出的棋盘都是搜索的中间步骤，没有一个是作为解给出的。
note-steps-passed-over = 有 { $count } 个棋盘是搜索的中间步骤，已略过。
note-default-size = 输出没有写明棋盘大小，因此按 { $size } 评判。
note-default-size-advice = 可用 -n 指定。
answer-empty-boards = 输出中有 { $count } 个没有皇后的棋盘。
answer-not-utf8 = 读不出答案，而且文件不是 UTF-8 编码；请另存为 UTF-8。
answer-none-found = 输出中找不到棋盘，也找不到解的个数。
note-taken-as-some = 已把这些棋盘视为部分解。
note-taken-as-some-advice = 若要求给出全部解，请加 --all。
note-taken-as-all = 已把这些棋盘视为全部解。
note-taken-as-all-advice = 若只要求每个棋盘都是解，请加 --one。
note-taken-as-classes = 已把这些棋盘视为在旋转、翻转下不等价的解。
note-taken-as-classes-advice = 若要求给出全部解，请加 --all。
answer-lacks-size = 棋盘大小为 { $sizes } 时答案正确，但缺少 { $size } 的答案。
note-sizes-right = 输出包含棋盘大小为 { $sizes } 时的答案，全部正确。
note-sizes-judged = 输出包含棋盘大小为 { $sizes } 时的答案，已逐一评判。

doubt-size-advice = 加上 -n 即可判定。
doubt-steps = 但这也许不是作为答案给出的；在标题“Solution”下输出完整的棋盘，即可判定。
doubt-other-number = 但第 { UNGROUPED($line) } 行也许另有所指；写成“解的总数：…”即可判定。
doubt-classes = 但程序也许有意略去了旋转、翻转得到的解。
doubt-classes-advice = 加上 --all 或 --unique 即可判定。
doubt-sample = 但程序也许只打算给出部分解。
doubt-sample-advice = 加上 --all 或 --one 即可判定。
doubt-given = 但题目也许预先固定了一个皇后。
doubt-given-advice = 加上 --position 即可判定。
doubt-size-of-count = 但这恰好是 { $size } 棋盘上解的个数。
doubt-size-in-words = 但输出的文字中提到了 { UNGROUPED($side) } × { UNGROUPED($side) }。
doubt-unread-boards = 但各标题下都读不出棋盘；输出成网格或列表即可判定。
doubt-title-number = 但标题的编号一直排到了 { $number }。
doubt-nan = 它的最后是 NaN，这可能本应是总数。
doubt-error = 但输出中还有报错信息。
doubt-error-advice = 加上 --run 即可判定。

answer-count-without-board = 输出说有 { $count } 个解，却一个也没有给出。
answer-too-large-to-count = 没有发现错误。不过，{ $puzzle } 棋盘太大，无法在这里算出解的个数。
answer-only-board-flawed = 输出第 { UNGROUPED($line) } 行的棋盘不是解：{ $cause }。
answer-board-flawed = 第 { $number } 个棋盘（输出第 { UNGROUPED($line) } 行）不是解：{ $cause }。
answer-board-repeats =
    第 { $number } 个棋盘（输出第 { UNGROUPED($line) } 行）与第 { $first_number } 个（输出第 { UNGROUPED($first_line) } 行）重复{ $is_by_class ->
        [yes] ，或可由它旋转、翻转得到
       *[no] { "" }
    }。
answer-lacks-solutions = 输出只有 { solutions-or-classes }，{ $puzzle } 棋盘实际有 { $total } 个。
answer-lacks-uncounted-solutions = 输出只有 { solutions-or-classes }，{ $puzzle } 棋盘的解不止这些。
answer-denies-solutions = { $puzzle } 棋盘共有 { $total } 个解，输出却说无解。
answer-miscounts = 输出说有 { solutions-or-classes }，{ $puzzle } 棋盘实际有 { $total } 个。
answer-complete = 没有遗漏，也没有重复：{ $puzzle } 棋盘共有 { solutions-or-classes }。
answer-lacks-boards = 但题目要求给出棋盘，而输出中没有找到。
answer-lacks-count = 但题目要求给出解的个数，而输出中没有找到。
answer-not-first-in-order = 题目要求按顺序给出前 { $wanted } 个解。第 { $number } 个解的皇后应在这些列（从 1 数起）：{ $columns }。
answer-more-than-first = 输出了 { $count } 个解，但题目只要求前 { $wanted } 个。
answer-count-right = { $puzzle } 棋盘共有 { solutions-or-classes }。
answer-board-right =
    { $puzzle } 棋盘上，这种摆法确实是解{ $has_count ->
        [yes] ，解的个数也正确
       *[no] { "" }
    }。
answer-boards-right =
    { $puzzle } 棋盘上，这 { $boards } 种摆法都是解{ $has_count ->
        [yes] ，解的个数也正确
       *[no] { "" }
    }。

flaw-misshapen = 棋盘{ $shape }
flaw-other-size = 棋盘是 { $other } 的，而题目是 { $size } 的
flaw-off-board = 有皇后在 { $size } 棋盘之外
flaw-on-block = 有皇后放在了障碍格 { $square } 上
flaw-lacks-given = 缺少 { $square } 的固定皇后
flaw-incomplete = 应有 { $needed } 个皇后，实际有 { $queens } 个

answer-this-puzzle = 本题的 { $size }
