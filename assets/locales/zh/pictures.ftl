conflict-plot-first-step = 第 0 步
conflict-plot-temperature = T = { UNGROUPED($temperature) }
conflict-plot-meaning-short = h：冲突数
conflict-plot-meaning = h：互相攻击的皇后对数
conflict-plot-solution = h = 0：找到解
conflict-plot-local-minimum = h = { UNGROUPED($h) }：局部极小值
conflict-plot-h = h = { UNGROUPED($h) }
conflict-plot-empty = 棋盘摆满后显示

legend-current = 当前路径
legend-leads-to-solution = 通向解的路径
legend-dead-end = 死路
legend-ahead = 尚未搜索
legend-solution = 解
legend-rejected = 已排除
legend-subtree-with-solutions = 有解的子树
legend-subtree-without = 无解的子树

tree-line-name =
    { $scan ->
        [columns] 列 { $label }
       *[rows] 行 { $label }
    }

export-error-no-tree = “{ $search }”没有解空间树
export-error-tree-too-large = 一张图最多画 { $most } 个结点；请选小一些的棋盘，或靠前的步骤
export-error-end-out-of-reach = 这次搜索规模太大，无法统计到结束；请指定某一步，全景图将画到那一步为止
export-error-worksheet-of-program = 练习卷只能针对内置搜索出题，不能针对程序
export-error-unpredictable = “{ $search }”带有随机性，无法预测
export-error-too-short = 这次搜索太短，出不了题；请换大一些的棋盘
export-error-range-backwards = 范围的终点早于起点
export-error-gif-too-long = GIF 最多容纳 { $most } 个棋盘；最晚只能到第 { $last_step } 步
export-error-strip-too-long = 这幅组图最多容纳 { $most } 个棋盘；最晚只能到第 { $last_step } 步
export-error-too-many-pixels = PNG 的像素数最多为 { $most }；请改用 SVG 或 PDF
export-error-gave-up = “{ $search }”放弃了搜索，没有解可列出，但这并不说明无解
export-error-too-many-nodes-estimated = 这次搜索的结点数约为 { $nodes }，而导出解列表时最多为 { $most }；`queens solve` 没有这个限制
export-error-too-many-nodes = 这次搜索的结点太多，导出解列表时结点数最多为 { $most }；`queens solve` 没有这个限制
export-error-too-many-routes = 一次最多导出 { $most } 个解；`queens solve` 没有这个限制
export-error-encoding = 文件编码失败：{ $cause }

map-nodes-of-total = { $count } / { $total } 个结点
map-solutions-of-total = { $count } / { $total } 个解
map-caption = { $search }，{ $size } 棋盘，第 { $step } 步：{ $nodes }，{ $solutions }。

worksheet-seed = 种子 { $seed }
worksheet-of-exercise = 从第 { $step } 步起预测，种子 { $seed }
export-summary-folded = 已折叠，以便放进一页纸
export-summary-answers = { $count } 个答案
export-summary-questions = { $count } 道题
export-summary-fewer-questions = { $summary }；题目再多就会互相泄露答案
export-title = { $size } 棋盘上的皇后问题

plot-tested = 检测次数
plot-placed = 放置次数
plot-moves = 移动次数
plot-solved = 成功率（%）
plot-logarithmic = { $quantity }（对数坐标）
plot-note-means = 数据为各次运行的平均值。
plot-note-local-search = 局部搜索找到一个解就停止，也可能中途放弃。
plot-note-over-budget = 超出上限的数据未画出。
plot-size-axis = N

caption-of-step = 第 { $step } 步。{ $sentence }

side-panel-code = 代码
side-panel-stack = 调用栈
side-panel-popped-call = { $name }  { $variables }（出栈）
side-panel-call = { $name }  { $variables }
side-panel-lines-shown = 第 { UNGROUPED($first) } 到 { UNGROUPED($last) } 行，共 { UNGROUPED($count) } 行

export-summary-seconds = { $count } 秒
export-summary-minutes = { $count } 分钟
export-summary-gif = { $boards } 个棋盘，第 { $first } 到 { $last } 步，每秒 { $rate } 个，共 { $duration }
export-summary-strip = { $boards } 个棋盘，第 { $first } 到 { $last } 步
export-summary-cut-short = { $summary }；还没到下一个解，如需继续，请指定结束步

tree-task = { $search }，{ $size } 棋盘：在每个结点中画上皇后，并标出各个解。
tree-task-folded = { $search }，{ $size } 棋盘：在这部分解空间树的每个结点中画上皇后。
tree-caption-folded = { $search }，{ $size } 棋盘：三角形表示子树，旁边是它的结点数。
tree-caption = { $search }，{ $size } 棋盘：共 { $nodes } 个结点。
tree-caption-with-rejected = { $search }，{ $size } 棋盘：共 { $nodes } 个结点，另有 { $rejected } 个被排除的格子。

worksheet-footer = { $label } · 第 { $page } 页，共 { $count } 页
worksheet-introduction = 任意两个皇后不能在同一行、同一列或同一条对角线上。每个棋盘都是搜索过程中的某一时刻。
worksheet-title = { $search }（{ $size }）
worksheet-answers = 答案
worksheet-name = 姓名
worksheet-question-number = { $number }.
worksheet-step = 第 { $step } 步。
worksheet-go-back = 回溯

font-right-to-left = “{ $character }”等从右向左书写的文字，显示时顺序可能颠倒，字母也可能不连写
font-missing = 缺少字体，“{ $character }”（{ $code }）等字符会显示为方框{ $can_install ->
        [yes] ；请安装包含这些字符的字体，如 Noto Sans CJK
       *[no] { "" }
    }
