history-has-program = 之前打开的程序或日志已存入历史记录
history-has-tour = 之前打开的导览已存入历史记录
history-has-answers = 你之前的答案已存入历史记录

paste-unreadable = 无法读取粘贴的内容：{ $cause }。
link-assumption = 关于链接中的局面：{ $assumption }。
link-key-ignored = 已忽略链接中的“{ $key }”：{ $cause }。
history-cleared = 历史记录已清空

job-planning = 正在查找这一步…
job-exporting = 正在导出…
job-copying = 正在复制解列表…
job-copied = 已复制 { $count } 个解

job-busy = 一次只能执行一个任务，请等当前任务完成，或取消它
job-nothing-to-copy = 还没有可复制的解
job-too-many-to-copy = 最多只能复制 { $most } 个解；如需更多，请在终端运行 `queens solve`

setup-cut-to-size = 棋盘变小了，超出边界的内容已去掉
setup-start-dropped = 你的初始局面与新设置不符，搜索改从随机局面开始

announcement-jumping = 正在快进。
announcement-playing = 正在播放。
caption-of-racer = { $title }，第 { $step } 步。{ $sentence }
caption-of-board = 第 { $step } 步。{ $sentence }
embed-title = N 皇后问题的搜索过程

board-name-in-race = “{ $title }”的棋盘
board-name = 棋盘

racer-score-spoken =
    { $state ->
        [won] { $title }：{ $tested } 次检测，获胜
        [waiting] { $title }：{ $tested } 次检测，等待对方
       *[running] { $title }：{ $tested } 次检测
    }
racer-unit-won = 次检测，获胜
racer-unit-waiting-short = 次检测，等待
racer-unit-waiting = 次检测，等待对方
figure-tested = 次检测
racer-score-short =
    { $state ->
        [won] { $number } 次检测，获胜
        [waiting] { $number } 次检测，等待
       *[running] { $number } 次检测
    }

result-no-solution = 无解
result-first-few = 这是前 { $count } 个
result-work = 共检测 { $count } 次
result-spoken = 结果：{ $title }

figure-moves = 次移动
figure-solutions = 个解
figure-tested-short = 次检测
figure-placed = 次放置
figure-placed-short = 次放置
figure-removed = 次撤回
figure-removed-short = 次撤回
figure-solutions-short = 个解
figure-spoken = { $value } { $name }
name-and-value = { $name }：{ $value }

history-title = 历史
history-clear = 清空历史记录
history-clear-help = 删除你的程序、导览和成绩，包括当前打开的
history-summary = { $count } 行 · { $first_line }

map-name = 搜索全景图
map-name-in-race = 搜索全景图：{ $title }
node-finished = 已搜索完
node-on-path = 在当前路径上
map-branch-waiting = 尚未搜索
map-branch = 分支 { $queens }：{ $size }，{ $progress }
map-go-to-step = 跳到第 { $step } 步
map-folded = 跳过去之后就会展开
nodes-so-far = 已有结点 { $nodes }
map-solution = 第 { $number } 个解
node-dead-end = 死路
map-no-solution = { $nodes } 个结点，无解

window-too-small = 窗口太小，放不下棋盘。
area-board = 棋盘
area-controls = 控件
area-side = 棋盘侧栏
area-top = 顶栏

area-notices = 通知
jump-to-step = 正在跳到第 { $step } 步…
jump-to-solution = 正在查找第 { $number } 个解…
jump-to-tested = 正在追赶…
jump-ahead = 正在快进…
jump-counted = 已数到 { $count } 步
notice-cancel = 取消
notice-dismiss = 关闭

readout-help = 输入编号即可跳转
speed = 速度
presentation-leave = 退出演示
presentation-full-screen = 全屏
readout-with-title = { $title }   { $position }
button-pause = 暂停
button-play = 播放
more-controls = 更多控件
go-to-tested = 跳到某次检测
clicker-label = 翻页笔（Page Down、Page Up）的步进单位
clicker-step = 步
clicker-queen-move = 每次放置或撤回

finish-first-solution = 到第一个解
finish-end = 到搜索结束
race-rules-program = 你的程序每尝试或略过一个格子，都算一次检测。
race-rules-local = 局部搜索没有全景图，图中画的是 h，即互相攻击的皇后对数。
race-rules-maps = 两幅全景图比例相同：检测次数越多，转过的角度越大。
race-rules = 检测次数少的一方先走；一步可能包含多次检测。
race-placed = 放置次数
race-steps = 步数
race-solutions = 解的个数
race-total-spoken = { $title } { $value }

speed-max = 全速
speed-rate = { $rate } 步/秒
speed-rate-spoken = 每秒 { $rate } 步
speed-help = 每秒步数（↑ 加速，↓ 减速）
speed-auto = 自动

scan-rows = 按行
scan-columns = 按列
scan-label = 扫描
seed-label = 种子 { UNGROUPED($seed) }
values-label = 格子的尝试顺序
values-ascending = 按顺序
values-middle-out = 中间优先
values-least-constraining = 最少约束值优先
pick-steepest = 最优
pick-stochastic = 任一更优
pick-first-choice = 首个更优
pick-label = 移动
sideways-label = 侧移次数
restarts-label = 重启次数
temperature-label = 初温
cooling-label = 降温率
tries-label = 次数
seed-previous = 上一个种子
seed-next = 下一个种子
start-at-random = 从随机局面开始
start-at-random-help = 不再使用你给的初始局面

timeline-call = 这一段：在 { $queen } 放置皇后引出的调用，共 { $count } 个结点

timeline-name = 时间轴
timeline-playing = 播放中
timeline-wrong-step = 第一处错误的标记
position-in-steps = 步数 { $position }
position-in-tests = 检测次数 { $position }
readout-exact = { $position } / { $total }
readout-counting = { $position } / 约 { $total }（已统计 { $percent }%）
readout-estimated = { $position } / 约 { $total }（估计）

app-name = Queens
top-bar-menu = 菜单
top-bar-tour = 开始导览
top-bar-size-help = 选择棋盘大小

button-open-file = 打开文件…

tooltip-with-key = { $label }（{ $key }）

menu-choices = 选项
progress-bar-name = 进度

field-text-too-long = 文本太长，没有填入：这里最多容纳 { $most } 个字符

legend-entry = 图例：{ $meaning }

verdict-label-right = 正确
verdict-label-wrong = 错误
verdict-label-unknown = 无法判定

zoom-help = 也可以用滚轮或双指缩放
zoom-in =
    { $target ->
        [map] 放大全景图
        [race-maps] 放大两幅全景图
       *[timeline] 放大时间轴
    }
zoom-out =
    { $target ->
        [map] 缩小全景图
        [race-maps] 缩小两幅全景图
       *[timeline] 缩小时间轴
    }
zoom-reset =
    { $target ->
        [map] 完整显示全景图
        [race-maps] 完整显示两幅全景图
       *[timeline] 完整显示时间轴
    }

paste-too-long = 文本超过 1 MiB；更长的文本请用 `queens check`
paste-faulty-tour = 导览有误：{ $fault }
paste-other-address = 这个地址不是棋盘的链接

play-no-backtrack = 此后不会再撤回皇后
play-no-wrong-step = 没有出错的步骤可跳转

play-no-such-solution = 没有第 { $number } 个解：本次搜索共有 { $count } 个解

run-stopped-by-user = 还没得出结论，程序就被中止了。
