size-out-of-range = 棋盘大小应为 1 到 64，不能是“{ $text }”

board-is-solved = 成功！棋盘已摆满，所有皇后互不攻击。
board-is-empty = 选一个格子，放上皇后。
board-has-no-free-square = 已放 { $placed } 个皇后，没有安全格了。
board-is-unfinished = 已放 { $placed } 个皇后，还差 { $remaining } 个。

read-symbol-as-queen = “{ $symbol }”表示皇后
read-symbol-as-block = “{ $symbol }”表示障碍格
read-as-grid = 网格
read-as-grid-with-symbols = 网格（{ $symbols }）
read-as-list =
    { $scan ->
        [columns] 各列的行号（从 { $base } 起）
       *[rows] 各行的列号（从 { $base } 起）
    }

grid-row-of-another-width = 第 { UNGROUPED($row) } 行有 { $odd_width } 格，其他行却有 { $width } 格
grid-not-square = 有 { $rows } 行，每行却有 { $width } 格

position-too-long = 文本超过 1 MiB，局面不可能这么长
position-among-too-much-text = 无关的文字太多，无法从中找出一个局面
position-not-utf8 = 文件不是 UTF-8 编码，读不出这些格子；请另存为 UTF-8
position-blank = 文本中没有局面
position-not-found = “{ $text }”中没有局面；请写成格子名（如 b4 d5）、数对（如 (1, 4)）、列表、FEN，或由“Q”“.”“#”组成的网格
position-second-board = 从这里开始是第二个棋盘
position-like-a-board = “{ $text }”像是棋盘或棋盘的一部分，但无法识别
position-misshapen = 网格{ $shape }
position-of-another-size = 局面是 { $found } 的，但指定的棋盘大小是 { $given }
position-partly-read = “{ $text }”中有一部分无法识别；请把每个格子写成 b4 或 (1, 4) 的形式
position-not-a-square = “{ $text }”不是形如 b4 或 (1, 4) 的格子
position-foreign-letter = “{ $text }”不是形如 b4 或 (1, 4) 的格子：其中的字母不是拉丁字母
position-title-with-square = 这一行像是标题，却又写了格子；请只保留其中之一
position-squares-beside-board = “{ $text }”在棋盘之外又写了格子；请只保留其中之一
position-not-queens = “{ $text }”表明这些不是皇后
position-ambiguous-order = “{ $text }”像是数对，但看不出哪个数是行号
position-ambiguous-base = “{ $text }”像是数对，但看不出编号从 0 起还是从 1 起
position-ambiguous-symbol = “{ $symbol }”既可能是皇后，也可能是障碍格
position-pair-off-board = { $pair } 在 { $size } 棋盘之外，编号的范围是 { $first } 到 { $last }
position-square-off-board = “{ $name }”在 { $size } 棋盘之外，格子的范围是 a1 到 { $last }
position-index-off-board = 第 { $place } 个数是 { UNGROUPED($index) }，但列表有 { $length } 个数，从 { $first } 起最大只能到 { $last }
position-fen-piece = FEN 的第 { $row } 行“{ $rank }”中有“{ $piece }”，而这个棋盘上只能放皇后（Q）
position-fen-width = FEN 的第 { $row } 行“{ $rank }”有 { $width } 格，而棋盘是 { $size } 的
position-table-lacks-column = 缺少 { $column } 这一列
position-table-lacks-value = 缺少 { $column } 的值
position-table-row-too-long = 这一行的值比表头的列数多
position-fault-with-note = { $fault }（{ $note }）
advice-one-board-at-a-time = 请一次只给一个棋盘，或用 `queens check` 评判多个棋盘
advice-give-blocks = 障碍格请用 --block 给出
advice-give-pair-order = 请写成 (x, y)，或加上 --pair-order xy 或 row-column
advice-give-base = 请加上 --base 0 或 --base 1
advice-give-symbol = 请用 --queen-symbol '{ $symbol }' 或 --block-symbol '{ $symbol }' 指明
position-fault-on-line = 文本第 { UNGROUPED($line) } 行：{ $cause }

assumed-symbol-is-queen = 已把“{ $symbol }”视为皇后
assumed-symbol-is-free = 已把“{ $symbol }”视为空格子
assumed-symbol-is-block = 已把“{ $symbol }”视为障碍格，因为这些位置若是皇后，就会互相攻击
assumed-hash-is-block = 已把“#”视为障碍格，但它们的位置很像皇后
assumed-star-is-block = 已把“*”视为障碍格
assumed-list-from-zero = 列表已按编号从 0 起读入
assumed-list-from-one = 列表已按编号从 1 起读入，0 表示没有皇后
assumed-not-whole-board = 已按{ $numbering }读入 { $size } 棋盘，但它看起来是 { $whole_size } 棋盘的一个完整解
assumed-whole-board-and-order = 已按{ $numbering }读作一个完整的 { $size } 棋盘
assumed-whole-board = 已读作一个完整的 { $size } 棋盘
advice-symbol-as-block = 加上 --block-symbol '{ $symbol }' 可视为障碍格
advice-symbol-as-queen = 加上 --queen-symbol '{ $symbol }' 可视为皇后
advice-star-as-free = 加上 --block-symbol '#' 可把它视为空格子
advice-count-from-one = 加上 --base 1 则从 1 起
advice-zero-as-no-queen = 加上 --base 1 时，列表中的 0 表示没有皇后
advice-count-from-zero = 加上 --base 0 则从 0 起
advice-whole-board = 若是如此，请加上 { $flags }
advice-swap-pairs = 加上 --pair-order { $order } 可对调两个数
advice-read-as-written = 加上 { $flags } 则按{ $numbering }读入 { $size } 棋盘
advice-swap-pairs-or-read-as-written = 加上 --pair-order { $order } 可对调两个数，加上 { $flags } 则按{ $numbering }读入 { $size } 棋盘
finding-and-advice = { $finding }；{ $advice }

read-as-xy = 从 { $base } 起的 (x, y) 坐标
read-as-row-column = 从 { $base } 起的 (行, 列) 坐标
read-as-chess = 棋谱记法

square-off-board = { $square } 在 { $size } 棋盘之外
queens-attack-each-other =
    { $first } 和 { $second } 的皇后{ $along ->
        [row] 在同一行
        [column] 在同一列
       *[diagonal] 在同一条对角线上
    }，互相攻击
given-is-blocked = { $square } 上有皇后，不能设为障碍格

symmetry-identity = 保持不动
symmetry-turn-right = 顺时针旋转 90°
symmetry-half-turn = 旋转 180°
symmetry-turn-left = 逆时针旋转 90°
symmetry-mirror-across = 左右翻转
symmetry-mirror-down = 上下翻转
symmetry-mirror-falling = 沿主对角线翻转
symmetry-mirror-rising = 沿副对角线翻转
