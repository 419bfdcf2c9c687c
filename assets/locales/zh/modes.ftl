exercise-too-short = 这次搜索太短，出不了题。请换大一些的棋盘。
exercise-preparing = 正在出题…
exercise-no-more = 没有更多题目了
exercise-question-number = 第 { $number } / { $length } 题
exercise-see-result = 查看成绩
exercise-next = 下一题
exercise-next-help = 也可以按 Space 键
exercise-choose-square = 选一个格子，或者回答：
exercise-go-back = 该回溯了
exercise-choose-queen = 在棋盘上选一个皇后。
exercise-next-missed = 下一道错题
exercise-review = 回顾错题
exercise-back-to-result = 返回成绩
exercise-copy-result = 复制成绩
exercise-result-copied = 已复制成绩
exercise-start-again = 重新开始
exercise-other-questions = 换一组题
exercise-result-title = { $score }：{ $strategy }，{ $size } 棋盘
exercise-result-line =
    { $mark ->
        [right] { $number }. 第 { $step } 步：答对
        [shown] { $number }. 第 { $step } 步：看了答案
       *[wrong] { $number }. 第 { $step } 步：答错
    }
exercise-marks = 已答 { $count } 题，答对 { $score } 题
exercise-review-question = 回顾第 { $number } 题

exercise-refused = { $strategy }带有随机性，无法预测，请换一种策略
exercise-setup-locked = 这样会更换题目，你的答案也会丢失，请先点“重新开始”

exercise-score = 答对 { $score } / { $length } 题
exercise-share-note = 别人打开这个链接，看到的和你现在看到的一样，包括你已作答的内容。
exercise-over = 练习结束：{ $score }。
exercise-over-unscored = 这是最后一题。
exercise-answer-shown = { $verdict }：{ $explanation }
exercise-answer-judged = { $verdict }。{ $explanation }

check-only-count = 文本中没有棋盘，只给出了解的个数 { $count }。
check-no-board = 文本中没有可显示的棋盘。

check-board-flawed = 第 { $number } 个棋盘（文本第 { UNGROUPED($line) } 行）不是解：{ $flaw }。
check-board-missed = 你给出的棋盘中没有这个解。
check-board-found = 这个解在文本第 { UNGROUPED($line) } 行。
check-board-repeated = 这个解出现了 { $times } 次，第一次在文本第 { UNGROUPED($line) } 行。

check-too-large = 这道题规模太大，无法在这里算出解的个数，请用 `queens check` 评判。

check-count-invalid = 无效 { $count }
check-count-repeated = 重复 { $count }
check-count-missed = 遗漏 { $count }
check-count-missed-so-far = 遗漏 { $count }+
check-count-found-once = 仅一次 { $count }
check-count-found = 找到 { $count }
check-gallery = 已检查棋盘的图集
check-board-name = { $mark }：{ $queens }
check-mark-invalid = 无效
check-mark-repeated = 重复
check-mark-missed = 遗漏
check-mark-found = 找到

check-return = 返回已检查的棋盘
check-share-too-long = 所检查的文本太长，放不进链接，因此链接只包含屏幕上的棋盘。

check-close = 结束检查
check-this-puzzle = 本题
check-as-some = 按“部分解”检查（{ $puzzle }）
check-as-one = 按“一个解”检查（{ $puzzle }）
check-as-count = 按“解的个数”检查（{ $puzzle }）
check-as-all-and-count = 按“全部解及解的个数”检查（{ $puzzle }）
check-as-all = 按“全部解”检查（{ $puzzle }）
check-as-unique = 按“不等价的解”检查（{ $puzzle }）
check-drop-givens = 去掉固定皇后
check-drop-blocks = 去掉障碍格
check-drop-both = 都去掉
check-with-puzzle = 题目中有 { $parts }
check-drop-help = 按空棋盘评判
check-use-board = 按你的棋盘评判
check-use-board-help = 你的棋盘上有 { $parts }
check-givens-named = { $count } 个固定皇后 { $squares }
check-givens-counted = { $count } 个固定皇后
check-blocks-named = { $count } 个障碍格 { $squares }
check-blocks-counted = { $count } 个障碍格
check-on-size = 按 { $size }
check-judge-it = 评判依据
check-task-any = 任意解
check-task-all = 全部解
check-task-unique = 不等价的解
check-solutions-wanted = 题目要求

edit-task = 你能放下 { $count } 个皇后吗？
edit-instructions = 任意两个皇后不能在同一行、同一列或同一条对角线上。点一个格子可以放上或拿走皇后，也可以直接拖动皇后。
edit-hint = 提示
edit-go-on = 让计算机接着摆
edit-go-on-help = 保留你的皇后，只在走不通时才撤回最后几个
edit-stop-looking = 停止查找
edit-repair = 用局部搜索修正
edit-repair-help = 以此为初始局面，每个皇后都可以移动
edit-solved = 你解出了 { $size }！
edit-try-size = 试试 { $size }
edit-challenge = 考考朋友
edit-challenge-help = 复制这个棋盘的链接，不含你摆的皇后
edit-challenge-copied = 已复制题目的链接
edit-clear = 清空
edit-set-puzzle = 自己出题
edit-tool-queen = 皇后
edit-tool-queen-help = 放置皇后
edit-tool-block = 障碍
edit-tool-block-help = 设置障碍格，与右键单击的作用相同
edit-paste = 粘贴局面…
edit-search = 从这里开始搜索
edit-search-help = 固定现有的皇后，其余的由所选策略补全
edit-ask-possible = 这样摆还有解吗？
edit-ask-ways = 有几个解？
edit-presets = 例题

edit-square-blocked = 这是障碍格，可用“障碍”工具或右键单击取消
edit-queens-taken-back = 已经走不通了，计算机撤回了你最后放的 { $count } 个皇后
edit-clash-blocks-search = 有皇后互相攻击，请先移开它们或撤销，才能开始搜索

edit-announcement-looking = 还不确定，正在查找…

preset-nauck = 1850 年的诺克问题
preset-nauck-summary = 皇后在 { $givens }：有两个解
preset-corner = 角上的皇后
preset-corner-summary = 92 个解中只有 4 个从这里开始
preset-diagonals = 避开两条长对角线
preset-diagonals-summary = 两条都设为障碍格，还剩 12 个解
preset-doomed = 注定无解
preset-doomed-summary = 看似没有问题，其实无解

reading-shown = 已按{ $how }读入，棋盘为 { $size }。
reading-choices = 可能有以下几种理解：
reading-choice = { $how }，{ $size } 棋盘
reading-with-clash = { $size }，有冲突

query-unknown = 已尝试放置 { $count } 次，还不确定。
query-at-least = 还不确定，至少有 { $count } 个解。
query-hint = 试试 { $square }。
query-no-hint = 照这样摆下去无解，请先拿走一些。
query-impossible = 这样摆无解。
query-ways = 这样摆下去共有 { $count } 个解。
query-possible = 有解。

question-count = { $count } 道题
predict-copy-class-link = 复制发给全班的链接
predict-copy-class-link-help = 每个人拿到的题目都相同，不含你的答案
link-copied = 已复制链接
predict-start-again-help = 清除你的答案
predict-from-watched = 从刚才看到的地方重新出题
predict-from-watched-help = 这会清除你的答案
predict-leave = 返回观看

predict-progress = 已答 { $count } / { $length } 题
predict-history-title = { $progress }：{ $strategy }，{ $size } 棋盘

details-size = 大小
details-size-automatic = 自动
details-size-automatic-help = 分别用程序原来的 N 和 N = 4 到 8 测试，显示出错的最小棋盘。原文件不会改动。
details-task = 程序应找出
details-task-either = 均可
details-task-one = 一个解
details-task-all = 全部
details-board = 棋盘变量
details-board-guess = 自动识别
details-call = 入口函数的调用方式（n 表示棋盘大小）
details-call-field = 调用
details-read-again = 重新读取
details-run-again = 重新运行
details-output-start = 程序输出的开头部分
details-output = 程序的输出
details-output-field = 输出

program-too-long-to-edit = 文本太长，无法在这里编辑。请直接修改原文件。
program-field = 你的程序
program-field-hint = 在这里粘贴或编写你的程序，也可以粘贴它输出的日志。
program-how-to-watch = 如何观看
program-does-not-run-here = 这是 { $language } 程序，无法在这里运行。
program-outdated-problem = 修改之前的问题：{ $problem }

log-line-title = 其他语言
log-line-choose = 选择语言
log-line-add = 在放置皇后的地方加上这行代码。如果程序会撤回皇后，请在撤回处也加一行，并把 place 改成 remove。
log-line-copy = 复制这行代码
log-line-copied = 已复制这行代码
log-line-unknown = 让程序输出它的解，或每放一个皇后就输出“place”、行号和列号。
log-line-then-paste = 然后自己运行程序，把输出粘贴到这里，或存成文件再打开。
log-line-then-pipe = 然后自己运行程序，把输出粘贴到这里，或用管道传给 queens watch -。

program-editor-title = 程序或运行日志
program-details-title = 本次运行的详情

program-waiting-for-log = 正在等待日志…
program-running = 运行中…
program-stop = 停止
program-needs-log = { $language } 程序需要通过日志来观看
program-invitation-title = 观看你自己的程序
program-invitation =
    { $is_page ->
        [yes] 粘贴或打开你用 Python 或 JavaScript 写的 N 皇后程序，无需修改。运行过程会在棋盘上播放，并停在第一处错误。
       *[no] 粘贴或打开你用 Python、Java、C、C++ 或 JavaScript 写的 N 皇后程序，无需修改。运行过程会在棋盘上播放，并停在第一处错误。
    }
program-write = 编写或粘贴程序
program-open-file = 打开程序文件…
program-title-and-length = { $title }，共 { $count } 行
program-run = 运行
program-read-or-edit = 查看或编辑
program-another = 换一个程序
program-another-help = 你的程序会保留在历史记录中
program-runs-in-page = 程序在本设备上运行，不能联网，也不能访问你的文件。
program-runs-trusted = 按你的要求，程序以你本人的权限运行。
program-runs-confined = 程序在沙箱中运行，不能联网，也不能访问你的文件。
program-show-lines = 显示位置
program-show-lines-help = 标出可能需要修改的代码行
program-show-change = 显示一种改法
program-show-change-help = 这会直接给出答案
program-trying-edits = 正在尝试小的修改，以找出有错的代码行…
program-no-change-found = 尝试过的小修改都没能改正程序。
program-change-works = 在第 { UNGROUPED($line) } 行代码处这样修改后，N = { $sides } 时都正确：
program-addition-works = 在第 { UNGROUPED($line) } 行代码后添加这一行后，N = { $sides } 时都正确：
program-old-line-spoken = 删除：{ $code }
program-new-line-spoken = 添加：{ $code }
program-examples = Python 示例

program-waiting = 程序的运行过程会在这个棋盘上播放。
program-share-note = 链接包含完整的文本，是否运行由打开链接的人决定。
program-share-too-long = 文本太长，放不进链接，因此链接只包含当前显示的棋盘。

program-follows-file = 保存文件后会自动重新运行。
program-is-trusted = 程序以你本人的权限运行。
program-leave-race = 退出比赛
program-reading = 读取中…
program-wrong-on-size = { $size } 时出错
program-close-run = 关闭本次运行
program-details = 详情
program-details-help = 程序的输出，以及评判时所作的假设
program-edit-code = 编辑代码
program-run-trusted = 以我的权限运行
program-run-trusted-help = 凡是你能读取、修改和发送的内容，程序也都能
program-next-bug = 下一题
program-race = 比一比
program-race-help = 与内置搜索比赛

tour-progress = { $number } / { $count }
tour-leave = 退出
tour-leave-help = 退出导览
tour-back = 后退
tour-finish = 完成
tour-next = 继续

tour-load-first = 载入之后才能复制它的链接。
tour-start-built-in = 开始两分钟导览
tour-lesson-help = 适合配合投影仪和翻页笔使用
tour-short-help = 简短的导览
tour-resume = 从第 { $number } 站继续
tour-write = 也可以自己编写：每行一个链接，后面跟解说。
tour-example =
    # 第 3 周
    ?size=4&step=8 第一条死路。
    ?size=4&step=8&to=31&play 看看搜索怎样走出死路。
tour-field = 你的导览
tour-too-long = 你的导览太长，无法在这里编辑。请直接修改原文件。
tour-load = 载入我的导览
tour-edit-copy = 编辑课程的副本
tour-loaded = 已载入“{ $title }”，共 { $count } 站。
tour-copy-link = 复制整个导览的链接
tour-copy-text = 复制导览文本
tour-copied = 已复制导览

tour-dialog = 导览

welcome-title-eight = 八皇后问题
welcome-title = N 皇后问题
welcome-task = 在棋盘上放置 { $count } 个皇后，使任意两个都不在同一行、同一列或同一条对角线上。
welcome-history = 这个问题由马克斯·贝瑟尔于 1848 年提出。计算机用回溯法求解：先试一个格子，走不通就把皇后撤回。
welcome-watch = 看计算机求解
welcome-watch-short = 观看
welcome-try = 自己试试
welcome-same-row = 不能同行
welcome-same-column = 不能同列
welcome-same-diagonal = 不能同对角线
