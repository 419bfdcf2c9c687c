code-suspect-line-spoken = 可疑：{ $line }
code-none = 日志不含代码。
code-line-spoken =
    { $is_current ->
        [yes] 当前行，第 { UNGROUPED($number) } 行：{ $text }
       *[no] 第 { UNGROUPED($number) } 行：{ $text }
    }
code-arrays = 数组
code-arrays-help = 像多数教材那样，为每一列、每条对角线设一个标记，用来检测格子
code-language-help = 选择语言
code-language =
    { $language ->
        [java] Java
        [python] Python
        [rust] Rust
       *[pseudocode] 伪代码
    }

panel-menu = { $title }：更多

plot-name-with-value = h 的变化：当前为 { $conflicts }
plot-name = h 的变化
plot-legend-h = 互相攻击的皇后对数
plot-legend-temperature = 温度越高，h 越可能上升
plot-legend-attackers =
    { $scan ->
        [columns] 其他列中攻击这一格的皇后数
       *[rows] 其他行中攻击这一格的皇后数
    }
plot-legend-after-move =
    { $scan ->
        [columns] 本列皇后移到这里之后的 h
       *[rows] 本行皇后移到这里之后的 h
    }
plot-legend-best = 使 h 下降最多的移动

figures-remark-tree = 各层结点数
figures-remark-local = h 是互相攻击的皇后对数
figures-depths = 各层结点数
figures-total = { $value } { $name }
figures-totals = { $tested } · { $placed } · { $undone } · { $solutions }
figures-depths-spoken = 各层结点数：{ $counts }
figures-depth = 第 { $depth } 层：已有 { $count } 个结点
figures-tested = 检测次数
figures-factorial = 每行每列各一个皇后的摆法，{ $side }!
figures-power = 每行一个皇后的摆法，{ $side }{ $exponent }
figures-brute-force = 穷举法要把棋盘摆满才检测。棋盘有 N 行，每行 N 格，共有 N × N × … × N 种摆法，即 N 的 N 次方。若每列只用一次，还剩 N × (N − 1) × … × 1 种，即 N 的阶乘 N!。这里 N 为 { $side }，条形按实际比例绘制。

gallery-solutions =
    { $is_complete ->
        [yes] { $solutions } 个解
       *[no] 已有 { $solutions } 个解
    }
gallery-first-classes = 前 { $classes } 类
gallery-classes =
    { $is_complete ->
        [yes] { $solutions } 个解，{ $classes } 类
       *[no] 已有 { $solutions } 个解，{ $classes } 类
    }
gallery-none = 没有可显示的解。
gallery-none-yet = 还没有找到解。
gallery-group = 按对称性分组
gallery-group-short = 分组
gallery-group-help = 把旋转或翻转后能重合的解放在一起
gallery-name = 解的图集

gallery-solution =
    { $is_ahead ->
        [yes] 第 { $number } 个解，尚未搜索到
       *[no] 第 { $number } 个解
    }
gallery-member-spoken = { $queens }；{ $instruction }，就得到本类的第一个解
gallery-member = { $instruction }，就得到本类的第一个解。
gallery-turn-right = 右转 90°
gallery-half-turn = 旋转 180°
gallery-turn-left = 左转 90°
gallery-mirror-across = 翻转 ←→
gallery-mirror-down = 翻转 ↑↓
gallery-mirror-falling = 对角线 \
gallery-mirror-rising = 对角线 /

log-title = 解列表
log-none = 搜索没有找到解。
log-none-yet = 每找到一个解，就在这里列出各皇后的坐标 (x, y)。
log-explanation-short = { " " }route：用 (x, y) 写出的解
log-explanation = { " " }每行是一个解，依次列出各皇后的坐标 (x, y)。
log-all-found = 共找到 { $total } 个
log-found-of = 已找到 { $found } / { $total }
log-found = 找到 { $found } 个
log-copy = 复制解列表
log-go-to = 跳转…
log-follow = 跟随
log-follow-help = 滚动到当前的解，并一直跟随
log-name = 解列表

map-enlarge = 展开全景图
map-title-zoomed = 搜索的一部分
map-title-so-far = 已搜索的部分
map-title-whole = 整个搜索过程
map-nodes-of = { $nodes } / { $total } 个结点
map-solutions-of = 已找到（共 { $total } 个解）

panel-name = { $name }面板

stack-title = 调用栈
stack-empty = 当前没有正在进行的调用。
stack-unknown = 这份日志没有记录调用。
stack-pushed = 入栈
stack-popped = 出栈

tree-none = “{ $title }”只在一个摆满的棋盘上调整，所以没有解空间树。
tree-title = 解空间树
tree-cut-short = 最多展开 { $most } 个结点，后面的子树仍保持折叠。
tree-name = 解空间树的结点
tree-fit = 全图或跟随
tree-fit-help = 显示整棵树，或跟随搜索。拖动可平移，用滚轮或双指可缩放
tree-zoom-in = 放大解空间树
tree-zoom-out = 缩小解空间树
tree-fold = 折叠
tree-unfold = 展开
tree-rejected = 被排除的格子
tree-rejected-short = 已排除
tree-rejected-help = 像教材那样，把它们画成被剪枝的叶结点
tree-destination-step = 跳到第 { $step } 步
tree-destination-unknown = 跳到这里
tree-no-room = 先折叠其他部分，才能展开这里
tree-click-folded = 单击展开，再次单击{ $destination }
tree-click-finished = 单击{ $destination }，右键单击折叠
tree-click = 单击{ $destination }

tree-root = 根结点
node-rejected = 已排除
node-solution = 一个解
node-folded = 已折叠
node-waiting = 尚未尝试

variables-queens =
    { $is_cut ->
        [yes] 皇后：… { $queens }
       *[no] 皇后：{ $queens }
    }
variables-no-queens = 皇后：无
