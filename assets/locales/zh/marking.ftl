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
