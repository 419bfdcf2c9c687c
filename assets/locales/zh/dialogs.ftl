export-bad-seed = 种子有误：{ $error }

export-missing-in-exercise = 搜索过程的图片会泄露答案，请到“观看”中导出。
export-missing-no-search = 其他内容要有搜索过程才能导出，请切换到“观看”。
export-missing-no-tree = 局部搜索没有解空间树，也就没有全景图和练习卷。其他策略都有。
export-missing-worksheet = 练习卷只能针对一种内置搜索，请到“观看”中导出。
export-question = 当前这道题
export-board = 当前棋盘
export-both-boards = 两个棋盘
export-step = 当前步骤
export-film = 短片
film-format-webm = WebM
film-shape-wide = 横屏
film-shape-square = 方形
film-shape-upright = 竖屏
film-seconds = 时长（秒）
film-seconds-of-tour = 由解说的长短决定
film-to-hint = 最后一步
export-animation = 逐步 GIF
export-strip = 组图
export-worksheet = 练习卷
export-solutions = 解列表

export-download = 下载
export-save-as = 保存…
export-save = 保存

export-final-map = 画搜索结束时的样子，而非当前步骤
export-bare = 只画皇后，不加解说和标记
export-side-panels = 旁边附上代码和调用栈
export-folder = 文件夹
export-format-text = 文本
export-light = 浅色
export-from = 起始步
export-to = 结束步
export-to-hint = 下一个解
export-skip-rejections = 略去排除步骤
export-frame-rate = 每秒步数
export-whole-tree = 整棵树，不只是屏幕上的部分
export-full-size = 完整画出，不为放进一页纸而折叠
export-rejected = 被排除的格子画成叶结点
export-blank = 留空，供学生填写
export-exercise-note = 导出本次练习的题目。这些题前后相连，印在纸上时，后面的棋盘可能泄露前面的答案。“观看”中的练习卷没有这个问题。
export-seed-help = 种子：种子相同，题目就相同
export-seed = 种子
export-other-questions = 换一组题

help-attack-line = 这条线上的格子受攻击
help-rejected = 正被排除的格子
help-attacker = 攻击它的皇后
help-ruled-out = 本行（列）已排除的格子
help-struck = 被弧相容划掉的格子
help-explored = 已试过并撤回
help-crowned = 解中的皇后
help-given = 固定皇后，始终不动
help-blocked = 障碍格
help-free-count = 一行（列）剩余的安全格数
help-best-move = 最优移动之后的 h
help-subtree-without = 无解的子树
help-subtree-with = 有解的子树
help-hint = 提示或正确答案
help-group-move = 跳转
help-group-pace = 速度
help-group-panels = 面板
help-group-puzzle = 题目
help-group-window = 窗口
help-mark-spoken = 标记：{ $meaning }

dialog-help-short = 帮助
dialog-close = 关闭
dialog-help = 棋盘图例与快捷键
dialog-share = 分享这个棋盘
dialog-position = 粘贴局面
dialog-go-to-step = 跳到某一步
dialog-go-to-solution = 跳到某个解

settings-theme = 主题
settings-language = 语言
settings-dark = 深色
settings-light = 浅色
settings-notation = 坐标记法
settings-row-column-from-zero = (行, 列) 从 0 起
settings-xy = (x, y) 从 0 起
settings-row-column = (行, 列) 从 1 起
settings-chess = 棋谱：b4
settings-motion = 动效
settings-as-the-system = 跟随系统
settings-motion-full = 完整
settings-motion-reduced = 减弱
settings-zoom = 缩放
settings-zoom-percent = { $percent }%
settings-history = 你最近的程序、导览和成绩保存在本设备上。

share-note = 别人打开这个链接，看到的和你现在看到的一样。
share-link-field = 链接
share-link-too-long = 链接有 { $count } 个字符，太长无法显示，但可以复制。
share-copy-link = 复制链接
share-link-copied = 已复制链接
share-copy-iframe = 复制 iframe
share-copy-iframe-help = 一段 HTML，可把这个棋盘嵌入你自己的网页
share-iframe-copied = 已复制 iframe
share-site-help = 可用 --link 打开，也可以粘贴到本窗口。如果已部署网页版，填入它的地址，链接就会指向那里：
share-site-field = 网页版的地址

position-help = 你或你的程序写出的棋盘，可以是格子名、数对、列表或网格。如有多个棋盘，会对照全部解逐一检查。
position-field = 局面
position-submit = 摆上棋盘
open-help = 可以是局面、待检查的棋盘、导览、程序或程序的日志。请输入文件的完整路径。
open-field = 文件
open-submit = 打开
open-no-such-file = 找不到文件“{ $path }”
go-to-length-unknown = 跳转较远时会显示进度，可以随时取消。
go-to-solutions = 本次搜索共有 { $last } 个解。
go-to-tests = 本场比赛在第 { $last } 次检测时结束。
go-to-steps = 本次搜索共有 { $last } 步。
go-to-field = 编号
go-to-hint =
    { $unit ->
        [solution] 第几个解
        [test] 次数
       *[step] 步数
    }
go-to-submit = 跳转
go-to-out-of-range =
    { $unit ->
        [solution] 没有第 { $text } 个解
        [test] 没有第 { $text } 次检测
       *[step] 没有第 { $text } 步
    }
