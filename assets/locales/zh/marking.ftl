check-stopped = 已中止：{ $files } 个文件中评判了 { $judged } 个。

class-task-on-size =
    { $task ->
        [one] 求 { $size } 棋盘的一个解
        [unique] 求 { $size } 棋盘在旋转、翻转下不等价的解
       *[all] 求 { $size } 棋盘的全部解
    }
class-task =
    { $task ->
        [one] 求一个解
        [unique] 求在旋转、翻转下不等价的解
       *[all] 求全部解
    }
class-majority = 班上多数人做的是“{ $task }”。
class-taken-alone = 单看这一份：{ $finding }
class-differs = 这份作业做的是“{ $task }”，而班上多数人做的是“{ $majority }”。
class-size-advice = 可用 -n 指明题目要求。
class-task-advice = 可用 --one、--all 或 --unique 指明题目要求。

check-is-folder = 这是文件夹，不加 --run 不会运行。
check-is-program = 这是程序，不加 --run 不会运行。
check-other-size = 这是 { $size } 棋盘的答案，不在 -n 指定的范围内。

check-rows-provisional = 还不知道班上多数人做的是什么题，以下各行是暂定结果。
check-rows-stand = 以上各行就是最终结果。
check-rows-corrected = 除下列更正外，以上各行就是最终结果：

report-right = 正确。
report-wrong = 错误。
report-unknown = 无法判定。
report-valid-boards = 共 { $boards } 种摆法，其中 { $valid } 种正确（重复的也计入）。
report-missing =
    { $notation ->
        [row-column] 遗漏的解，坐标为 (行, 列)，从 1 起：
        [row-column-0] 遗漏的解，坐标为 (行, 列)，从 0 起：
        [chess] 遗漏的解：
       *[xy] 遗漏的解，坐标为 (x, y)，从 0 起：
    }
report-more-missing = 另有 { $count } 个未列出
report-perhaps-more-missing = 可能还有更多
report-watch-step = 这是 { $size } 棋盘上的第 { $step } 步。查看方法：queens watch { $file }
report-open-address = 查看地址：{ $link }
report-open-link = 查看方法：queens --link "{ $link }"

spreadsheet-is-input = 这会改动正在检查的 { $input }
spreadsheet-is-other-file = { $path } 已存在且不是 CSV 文件，因此不予覆盖

table-file = 文件
table-verdict = 结论
table-fault = 错因
table-message = 说明
table-totals = 共 { $files } 个文件：正确（right）{ $right } 个，错误（wrong）{ $wrong } 个，无法判定（unknown）{ $unknown } 个

replay-right-without-steps = 答案正确，但没有可显示的步骤。
replay-no-steps = 没有可显示的步骤。
replay-wrong-at-step = 第 { UNGROUPED($step) } 步出错。
replay-unknown-at-step = 第 { UNGROUPED($step) } 步无法判定。

mark-needs-output = 请用 --output 指定存放成绩的文件夹
mark-roster-needs-class = 它用于全班，而 --format gradescope 只批改一份作业
mark-site-is-no-address = “{ $text }”不是以 https:// 或 http:// 开头
mark-cannot-confine = 这里无法使用沙箱，因此没有运行任何程序：{ $cause }。加上 --trust 可以用你本人的权限运行
mark-not-written = { $cause }。已测试的作业会保留到下次运行
mark-stopped = 已中止。再次运行同一条命令即可继续。

mark-error-at-line = { $file } 第 { UNGROUPED($line) } 行：{ $cause }
mark-error-in-file = { $file }：{ $cause }
mark-output-overlaps-input = 输出会改动 { $input }。请另选一个位置
mark-history-damaged = 文件已损坏。请删除它：你在 marks.csv 中改过的分数仍会保留

assignment-call-with-command = 有 command 时，call 不起作用
assignment-too-many-tests = 一次作业最多只能有 { $most } 项测试
assignment-no-points = 所有测试都没有分值
assignment-bad-points = points 必须是 0 到一百万之间的数
assignment-input-needs-task = 带 input 的测试需要 task：one、all、unique 或 count
assignment-puzzle-needs-input = position 和 block 用来说明 input 的含义，而这项测试没有 input
assignment-test-needs-size = 每项测试都需要 size 或 input
assignment-too-large-to-count = 这道 { $size } 题目的解太多，无法计数，因此只能检查 task = "one"
assignment-unknown-task = “{ $text }”不是有效的 task：请用 one、all、unique 或 count
assignment-bad-first = first 必须在 1 到 { $most } 之间
assignment-first-with-other-task = first 只能与 all 或 count 一起使用
assignment-input-unreadable = 无法把 { $file } 读作题目：{ $cause }。请用 size、block 和 position 说明它的含义
assignment-input-reading = { $file } 是一道 { $size } 的题目。障碍格：{ $blocked } 个。固定皇后：{ $givens } 个。
assignment-input-assumption = { $assumption }。如果它另有含义，请用 size、block 和 position 说明。

test-name-one = { $place }：一个解
test-name-all = { $place }：所有解
test-name-unique = { $place }：每类一个解
test-name-count = { $place }：解的个数
test-name-first = { $place }：前 { $count } 个解及总数

download-has-no-hand-in = 其中没有任何作业
download-too-many-students = 作业超过了 { $most } 份
download-is-no-zip = 它既不是 zip 文件也不是文件夹。评判单个程序请用 queens check --run
download-damaged = 无法解压：{ $cause }

roster-not-recognised = 它不是 Moodle 评分表、Canvas 成绩册或 GitHub Classroom 的 CSV 文件
roster-has-no-max-grade = 其中没有最高分。请把作业设为按分数评分，再重新下载评分表
roster-has-no-assignment = 其中没有作业所在的列
roster-needs-column = 请用 --column 指定其中一项作业：{ $names }
roster-column-needs-canvas = --column 只用于 Canvas 成绩册
roster-of-other-class = 其中的学生都不在下载的文件里，它也许属于另一项作业

marks-lack-column = 其中没有“{ $name }”列，无法更新。请移走它，或另选文件夹
marks-score-is-no-number = 分数“{ $text }”不是数字
marks-repeat-id = 前面已有一行的 id 也是“{ $id }”

mark-every-test-right = 所有测试都正确。
mark-finding-in-test = { $test }。{ $finding }
mark-no-hand-in = 没有提交作业。
mark-may-answer-other-task = 但这也许不是题目所要求的。
remark-earlier-copies = 以下文件各有更新的副本，因此没有使用：{ $names }。
remark-not-on-roster = 名单中没有与这份作业对应的学生。
remark-several-hand-ins = 另一份作业也对应名单中的同一名学生。
remark-changed-after-edit = 成绩修改之后，作业或其分值又有了变化。
remark-held = 你要求复核这一行。
remark-out-of-range = 分数 { $score } 不在 0 到 { $max } 之间。
remark-grade-in-roster = 名单中已有成绩 { $grade }，而测试给出的是 { $score } / { $max }。清空 score 即可采用测试的结果。
remark-from-earlier-download = 这份作业来自之前下载的文件。
remark-files = 其中的文件：{ $names }。
remark-edits-differ = marks.csv 和名单中的成绩都被修改过，而且两者不一致。

summary-headline = 学生 { $count } 人：已评分 { $settled } 人，需人工复核 { $open } 人。
summary-tested = 本次测试了 { $count } 份作业，另有 { $unchanged } 份自上次运行以来没有变化。
summary-majority = { $majority }可在作业文件中用 task 指明题目要求。
summary-unowned-files = 有 { $count } 个文件不属于任何学生，例如 { $names }。
summary-late = 迟交 { $count } 人，没有因此扣分。
summary-edited = 手工修改并已保留的成绩：{ $count } 个。
summary-spread = 成绩分布（满分 { $max }，平均 { $mean }，中位数 { $median }）
summary-faults = 最常见的错误
summary-fault =
    { $fault ->
        [invalid] 棋盘不是解，或个数偏多
        [incomplete] 棋盘上的皇后不够
        [duplicate] 解有重复
        [missing] 漏掉了解，或个数偏少
        [attacked] 皇后留在了受攻击的格子上
        [skipped] 有安全格没有尝试
        [not-removed] 皇后没有撤回
        [aliased] 列表被共用而没有复制
        [bounds] 数组下标越界
        [endless] 递归或循环永不结束
       *[crash] 运行出错，或无法编译
    }（{ $fault }）
summary-needs-person = 需人工复核
summary-wrote-marks = 成绩在 { $marks } 中，每名学生的反馈页在 { $pages } 中。
summary-wrote-roster = 上传 { $file } 即可导入成绩。
summary-wrote-upload = 上传 { $file } 即可发放反馈。
summary-review-advice = 需要复核的行还不在待上传的文件中。请在 marks.csv 中修改其 score 或清空其 review，再运行一次。
summary-site-advice = 加上 --site，每个反馈页中的回放就是一个可以直接点击的链接。

feedback-title = N 皇后
feedback-score = 成绩：{ $score } / { $max }
feedback-not-final = 这不是最终成绩，还需要人工复核。
feedback-set-by-marker = 这个成绩由批改者手工给出。
feedback-ask-marker = 这项测试无法判定，暂时没有得分。如果你的程序是正确的，请告诉批改者。
feedback-tests = 测试
feedback-test-line = { $test }。{ $verdict }。{ $finding }
feedback-wrong-step = 第一个错误步骤是第 { $step } 步（{ $test }）
feedback-run = 你的运行（{ $test }）
feedback-replay = 回放你的运行
feedback-open-program = 在 Queens 中打开你的程序
feedback-paste-link = 复制下面的内容，粘贴到 Queens 应用中。
feedback-output = 程序的输出
