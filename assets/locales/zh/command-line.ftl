about-long =
    { about }。

    不带子命令时，打开窗口。
help-rights = 程序在沙箱中运行，无法访问你的文件、环境变量和网络。如果沙箱不可用，不加 --trust 就不会运行任何程序。
help-check-after =
    不加 --run 就不会运行任何程序。{ help-rights }

    退出码：所有文件都正确为 0，否则为 1，用法有误为 2。
window-not-built = 这个版本编译时没有启用 `app` 特性

help-size = 棋盘的边长，1 到 64
help-watch-size = 棋盘的边长（默认：在程序原有的大小和 4 到 8 中，取出错的最小者；日志则用其原有的大小）
help-strategy = 搜索策略
help-count-strategy = 计数时用哪种策略剪枝，只影响用时
help-scan = 每行放一个皇后，还是每列放一个
help-seed = 局部搜索和 --predict 所用的随机数种子
help-values = 树搜索按什么顺序尝试一行（列）中的格子
help-pick = hill-climb：在能降低 h 的移动中如何选择
help-sideways = hill-climb：最多连续侧移几次
help-restarts = hill-climb：最多重启几次
help-temperature = anneal：初温，即第一次尝试时的温度
help-cooling = anneal：降温率，每尝试一次，温度就乘以这个数
help-tries = anneal：尝试多少次后放弃
help-start = 局部搜索的初始局面，其中的皇后可以互相攻击
help-position = 固定皇后，可写成格子名（b4 d5）、数对、网格、列表或 FEN
help-position-file = 同上，但从文件读取；- 表示标准输入
help-check-position = 每个解都必须包含的皇后
help-check-position-file = 同上，但从文件读取
help-block = 不能放皇后的障碍格，如 a1,h8 或 (0,7)(7,0)
help-pair-order = 数对中哪个数在前：列号（即 x）还是行号
help-base = 数对和列表中，行号、列号从几开始
help-queen-symbol = 网格中表示皇后的符号
help-block-symbol = 网格中表示障碍格的符号
help-step = 打开时停在这一步
help-show-step = 要显示哪一步
help-export-step = 要画哪一步，或从哪一步画起（默认：0；解空间树和全景图为最后一步）
help-to = 播放到这一步时暂停
help-export-to = 画到哪一步（默认：短片到搜索结束；其余到下一个解，或以一分钟、一页纸为限）
help-speed = 每秒的步数，或 auto、max
help-export-speed = GIF 每秒的帧数，最多为 5
help-play = 立即开始播放
help-loop = 结束后从头再来，每找到一个解稍作停留
help-skip-rejections = 播放和单步执行时只看皇后的放置和撤回
help-export-skip-rejections = 在 GIF 或组图中略去排除步骤
help-pause-at-solutions = 找到解时暂停
help-present = 全屏显示，并放大文字
help-panels = 要打开的面板，从 map,code,stack,tree,log,gallery,figures 中选；也可以是 all 或 none
help-export-panels = 画在棋盘旁的面板：code、stack 或 code,stack；短片可用任何面板（短片默认：map）
help-arrays = 显示每一列、每条对角线的标记，以及使用这些标记的代码
help-bare = 只显示棋盘、每一步的说明、--panels 指定的面板和播放控件
help-hide-attacks = 不给受攻击的格子加阴影
help-pruned = 在解空间树中显示被排除的格子
help-export-pruned = 把被排除的格子画成解空间树的叶结点
help-compare = 在第二个棋盘上运行这种策略，进行比赛
help-finish = 比赛的终点：第一个解，或搜索结束
help-predict = 开始练习，并指定题数
help-export-predict = 练习卷的题数
help-notation = 说明文字和图中的坐标记法
help-notation-of-sentences = 说明文字中的坐标记法
help-notation-of-messages = 提示信息中的坐标记法
help-export-notation = 解说和坐标轴的坐标记法
help-code = 代码面板所用的语言
help-language = 消息和图片所用的语言，如 en、es 或 zh。默认采用应用的设置或系统语言
help-export-code = 图中代码所用的语言
help-tour = 按这个文件中的导览进行；不指定文件则用内置导览

placeholder-base = 起始编号
placeholder-expression = 表达式
placeholder-factor = 系数
placeholder-file = 文件
placeholder-format = 格式
placeholder-frame-size = 宽x高
placeholder-how = 方式
placeholder-language = 语言
placeholder-locale = 语言
placeholder-options = 选项
placeholder-lines = 行或列
placeholder-list = 列表
placeholder-name = 名称
placeholder-order = 顺序
placeholder-path = 路径
placeholder-plot = 图表
placeholder-position = 局面
placeholder-program-or-log = 程序|日志
placeholder-questions = 题数
placeholder-sizes = 棋盘大小
placeholder-speed = 速度
placeholder-squares = 格子
placeholder-steps-per-second = 每秒步数
placeholder-strategy = 策略
placeholder-symbol = 符号
placeholder-text = 文本
placeholder-theme = 主题
placeholder-url = URL
placeholder-variable = 变量
placeholder-view = 视图
placeholder-where = 终点

help-help-short = 显示帮助（详细说明见 --help）
help-help-long = 显示帮助（简要说明见 -h）
help-version = 显示版本
heading-commands = 命令
placeholder-command = 命令
help-help = 显示帮助
about-help = 显示本帮助，或指定子命令的帮助
help-with-default = { $help }（默认：{ $default }）
heading-usage = 用法：
heading-arguments = 参数
heading-options = 选项
help-with-values = { $help }（可选值：{ $values }）

help-count-unique = 统计旋转、翻转下的等价类个数
help-count-threads = 使用的线程数（默认：每个核心一个）
count-needs-tree-search = { $strategy } 最多只找一个解，count 需要换一种 --strategy
count-no-threads = 无法启动线程：{ $cause }；请试试 --threads 1
count-takes-long = 这次计数耗时将超过一天，估计要 { $time }。正在运行，按 Ctrl-C 可停止。
progress-counting = 正在计数

help-trace-from = 从哪一步开始输出（默认：1）
help-trace-limit = 最多输出多少步
help-trace-format = 输出窗口中的说明文字，或每个事件输出一个 JSON 对象
help-trace-domains = 每一步之后，输出各待填行（列）剩余的格子；适用于 forward-check、mrv 和 ac3

stats-size = 大小
stats-strategy = 策略
stats-runs = 运行
stats-solved = 成功
stats-tested = 检测
stats-placed = 放置
stats-removed = 撤回
stats-moved = 移动
stats-steps = 步数
stats-solutions = 解的个数
stats-moved-when-solved = 成功时移动
stats-moved-when-stuck = 失败时移动
stats-note = 备注
stats-note-over-budget = 超出上限

help-stats-size = 棋盘大小：一个数、一个范围（如 4..30，含两端）或一个列表（默认：8）
help-stats-strategy = 策略，多个之间用逗号分隔，或写 all（默认：backtrack）
help-stats-first = 每次运行找到第一个解就停止
help-stats-runs = 表中每行运行几次，种子从 --seed 起递增（默认：1；局部搜索为 100）
help-stats-budget = 表中每行累计检测次数的上限，超出就放弃该行（默认：一两秒的计算量）
help-stats-format = 表格的输出格式
help-stats-output = 同时绘制图表，写入这个 .png、.svg 或 .pdf 文件
help-stats-theme = 图表的配色（默认：light）
stats-title-to-first = { $size } 皇后问题，到第一个解为止
stats-title-to-end = { $size } 皇后问题，到搜索结束为止
stats-over-budget = 表中有 { $count } 行超出了 { $budget } 次检测的上限；可用 --budget 调高。
stats-over-default-budget = 表中有 { $count } 行超出了默认上限；可用 --budget 指定每行最多检测多少次。
stats-runs-out-of-range = 每行的运行次数应在 1 到 { $max } 之间
stats-not-a-plot-format = 图表只能是 .png、.svg 或 .pdf 文件
progress-running = 正在运行

cli-bad-flag = --{ $flag }：{ $cause }
cli-error = 错误：{ $cause }
usage-error = { $cause }；{ $advice }
usage-unexpected = 无法识别参数“{ $argument }”
usage-unknown-command = 没有“{ $name }”这个命令
usage-not-one-of = “{ $flag }”的值不能是“{ $value }”，可选值有 { $values }
usage-bad-value = “{ $flag }”的值不能是“{ $value }”：{ $cause }
usage-no-value = “{ $flag }”后面需要一个值
usage-takes-no-value = “{ $flag }”后面不能带值
usage-missing = 缺少必需的参数：{ $arguments }
usage-repeated = “{ $flag }”只能出现一次
usage-conflict = “{ $first }”不能与“{ $second }”同时使用
usage-suggestion = 你是不是想输入“{ $name }”？
usage-see-help = 用法见 --help
cli-step-limit = 最多执行 { $steps } 步
cli-gave-up = { $strategy } 放弃了搜索（{ $limits }），这并不说明无解；请换一个 --seed，或用 --strategy mrv 得到确定的答案
cli-cannot-write-output = 无法写出结果：{ $cause }

progress-bar = { $task } [{ $bar }] { $percent }%，还需 { $time }
time-in-years = { $years }年
time-in-days = { $days }天
seek-takes-long = 这次跳转耗时将超过一天，估计要 { $time }。正在运行，按 Ctrl-C 可停止。
progress-seeking = 正在跳转

sizes-range-is-empty = 范围“{ $text }”的终点小于起点

needs-strategy = --{ $flag } 需要换一种 --strategy：{ $strategies }
needs-position = --{ $flag } 需要与 --position 一起使用
needs-position-or-block = --{ $flag } 需要与 --position 或 --block 一起使用
needs-coordinates = --{ $flag } 需要与 --position 或 --block 一起使用，或者选用带数字的 --format：route、list、csv 或 json
needs-compare = --{ $flag } 需要与 --compare 一起使用
needs-search = --{ $flag } 只适用于搜索，而这个链接是一个待编辑的棋盘
needs-built-in-search = --{ $flag } 只适用于内置搜索：--of 显示的是程序自己的代码
needs-text-format = --{ $flag } 需要与 --format text 一起使用
needs-output = --{ $flag } 需要与 --output 一起使用
needs-picture = --{ $flag } 只适用于图片或 GIF
needs-still-picture = --{ $flag } 只适用于 SVG、PNG 或 PDF
needs-gif = --{ $flag } 只适用于 GIF
needs-gif-or-strip = --{ $flag } 只适用于短片、GIF 或 --view strip
needs-boards-in-picture = --{ $flag } 只适用于某一步的棋盘、组图、GIF 或短片
needs-film = --{ $flag } 只适用于短片：请用 --view show，且文件名以 .mp4、.webm 或 .gif 结尾
needs-not-film = --{ $flag } 对短片不起作用
needs-no-tour = --{ $flag } 对导览不起作用，显示什么由导览的各站决定
needs-tree-view = --{ $flag } 需要与 --view tree 一起使用
needs-worksheet-view = --{ $flag } 需要与 --view worksheet 一起使用
needs-not-worksheet-view = --{ $flag } 不适用于练习卷
needs-shading = --{ $flag } 要用到阴影和标记，而 --no-caption 把它们去掉了
needs-code-panel = --{ $flag } 需要与 --panels code 一起使用
needs-named-squares = --{ $flag } 只适用于带坐标的图片
needs-of = --{ $flag } 需要与 --of 一起使用
needs-run = --{ $flag } 需要与 --run 一起使用
needs-program = --{ $flag } 只适用于程序，不适用于日志
needs-no-command = --{ $flag } 不适用于由 --command 启动的程序
needs-file-of-answers = --{ $flag } 只适用于答案文件，而这些是程序

help-link = 从链接中读取选项；与命令行选项冲突时，以命令行为准
heading-search = 搜索
heading-reading-boards = 读入棋盘
heading-some-strategies = 部分策略专用

help-program-board = 程序中存放棋盘的变量
help-program-call = 启动程序搜索的调用，用 n 表示棋盘大小，如 "solve(n)"
help-program-trust = 不用沙箱，以你本人的权限运行程序
heading-own-program = 你自己的程序
help-program-of = 使用这个程序（在沙箱中）的运行过程，或这份日志；- 表示标准输入
help-program-one = 程序应找出一个解
help-program-all = 程序应找出全部解

help-window-exit-when-done = 自动播放，到结尾或 --to 指定的那一步时关闭窗口
window-never-ends = --exit-when-done 不能与 loop、pause-at-solutions、predict、tour、check、program、log 或 edit 同用，因为它们不会自行结束
window-replaced-by-routes = 无法打开窗口：{ $cause }。下面直接列出各个解。
window-unavailable =
    无法打开窗口：{ $cause }。
    `queens solve`、`count`、`trace`、`show`、`export` 和 `check` 不需要窗口。
window-broken = 无法打开窗口：{ $cause }

help-export-output = 要写入的文件：图片（.png、.svg、.pdf）、短片（.mp4、.webm）、短片或动图（.gif）、解列表（.txt、.csv、.json）
help-export-view = 图片的内容；show 表示生成短片（默认：board）
help-export-seconds = 短片的秒数（默认：{ $seconds }；导览则为读完解说所需的时间）
help-export-frame = 短片的宽和高，单位为像素
help-export-tour = 把这个文件中的导览做成短片；不指定文件则用内置导览
export-unknown-extension = { $cause }；视频文件应以 .mp4 或 .webm 结尾
export-video-needs-show = 视频只能用 show 视图
export-show-needs-film = show 要求文件名以 .mp4、.webm 或 .gif 结尾
help-export-full-size = 画出解空间树的每个结点，不为放进一页纸而折叠
help-export-key = 练习卷的答案
help-export-blank = 只画解空间树的轮廓，留给学生填写
help-export-no-caption = 不加解说，棋盘上只画皇后，没有阴影、标记和数字
help-export-theme = 配色（默认：dark；PDF、组图、解空间树和练习卷供打印用，为 light）
export-panel-not-beside-board = 棋盘旁只能放 code 和 stack；解空间树和全景图请用 --view 单独导出
export-log-has-no-code = 日志不含代码
export-board-has-no-search = 这个棋盘无法搜索：{ $cause }
export-gif-is-slowed = 为避免闪烁，GIF 已限制为每秒 { $rate } 帧。
progress-exporting = 正在导出
export-wrote-with-summary = 已写入 { $file }：{ $summary }
export-wrote = 已写入 { $file }

about = 看懂回溯法：用动画一步步演示 N 皇后问题的搜索过程
about-solve = 边搜索边输出找到的解
about-count = 输出解的个数
about-trace = 输出搜索的每一步
about-show = 输出某一步的棋盘
about-export = 把短片、图片、动图、练习卷或解列表写入文件
about-stats = 用表格或图表比较各策略在不同大小棋盘上的工作量
about-mark = 批改全班作业：从平台下载的文件得到成绩和反馈
about-check = 评判程序输出的答案，或先运行程序再评判
about-watch = 在窗口中播放你自己的程序或日志，停在第一处错误

cli-note = 注意：{ $note }
cli-bad-position-file = --position-file { $file }：{ $cause }
cli-bad-link = --link：{ $key }：{ $cause }
cli-advice-use-start = 有冲突的初始局面请用 --start 给出

help-solve-limit = 最多输出多少个解
help-solve-unique = 旋转、翻转下的每个等价类只保留第一个解
help-solve-format = 解的输出格式
help-solve-base = 行号、列号从几开始；对输出以及 --position、--block 中的数对和列表都有效
search-takes-long = 这次搜索耗时将超过一天，估计要 { $time }。正在运行，按 Ctrl-C 可停止。
solve-unique-count = { $count } 个不等价的解
solve-stopped-at-limit = 已达到 { $printed }的上限，停止搜索
solve-could-take-long = 耗时可能超过一天：整个搜索估计要 { $time }。
solve-is-slow = 迟迟没有找到下一个解。
solve-quicker-strategy = 用 `--strategy { $strategy }` 找一个解通常快得多。正在运行，按 Ctrl-C 可停止。

help-watch-file = 程序（每次保存都会重新运行）或日志；- 表示从标准输入读取日志
help-watch-one = 程序应找出一个解
help-watch-all = 程序应找出全部解
help-watch-exit-when-done = 到结尾或第一处错误时关闭窗口；程序正确则退出码为 0
watch-needs-window =
    无法打开窗口：{ $cause }。
    `queens check --run` 和 `queens trace --of` 不需要窗口。

progress-marking = 正在批改
progress-checking = 正在检查

help-check-files = 程序的输出（任意形式的棋盘，或解的个数）；加 --run 时为要运行的程序；- 表示标准输入
help-check-size = 棋盘的边长；加 --run 时也可以是范围（如 4..8）或列表（默认：各文件原有的大小）
help-check-one = 要求给出一个解（只有一个棋盘时默认如此）
help-check-all = 要求给出全部解，且不重复（有多个棋盘时默认如此）
help-check-unique = 要求旋转、翻转下的每个等价类各给出一个解
help-check-run = 运行并评判每份作业：.py、.ipynb、.java、.c、.cpp 或 .js 文件，或装有这些文件的文件夹、zip 包
help-check-command = 用这条命令启动每份作业，供其他语言使用
help-check-format = 单个文件出报告、多个文件出表格，或每个文件一条记录
help-check-output = 同时把表格写入这个 CSV 文件，供电子表格软件使用
help-mark-download = Moodle、Canvas 或 GitHub Classroom 的 zip 文件或文件夹；用于 Gradescope 时则是一份作业
help-mark-assignment = 各项测试及其分值，TOML 格式。不指定时，4 到 8 的每个大小各占一分
help-mark-roster = 要填写的 Moodle 评分表，或 Canvas、GitHub Classroom 的 CSV 文件
help-mark-column = Canvas 成绩册有多项作业时，本次作业所在的列
help-mark-output = 存放成绩和反馈的文件夹；用于 Gradescope 时则是代替标准输出的文件
help-mark-format = 把全班的结果写入文件夹，还是为 Gradescope 批改一份作业
help-mark-after = 有改动后可再次运行：只测试新的内容，并保留你手工修改过的成绩。
help-check-site = 网页版的地址，会加在每个链接前面
check-standard-input-twice = 标准输入只能读取一次
check-sizes-need-run = 指定多个棋盘大小时需要加 --run
