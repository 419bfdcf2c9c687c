not-a-whole-number = “{ $text }”不是 0 到 { UNGROUPED($max) } 之间的整数

title-of-log = 你的日志
title-of-program = 你的程序

unknown-name =
    { $key ->
        [strategy] 没有“{ $text }”这种策略；可选值：{ $names }
        [compare] 没有“{ $text }”这种策略；可选值：{ $names }
        [scan] 没有“{ $text }”这种扫描方式；可选值：{ $names }
        [values] 没有“{ $text }”这种尝试顺序；可选值：{ $names }
        [pick] 没有“{ $text }”这种选择移动的方式；可选值：{ $names }
        [ask] 没有“{ $text }”这种问题；可选值：{ $names }
        [tree] 解空间树没有“{ $text }”这种显示方式；可选值：{ $names }
        [finish] 没有“{ $text }”这种终点；可选值：{ $names }
        [notation] 没有“{ $text }”这种坐标记法；可选值：{ $names }
        [code] 没有“{ $text }”这种代码语言；可选值：{ $names }
        [pair-order] 没有“{ $text }”这种数对顺序；可选值：{ $names }
        [base] 起始编号不能是“{ $text }”；可选值：{ $names }
        [panels] 没有“{ $text }”这个面板；可选值：{ $names }
        [output] 不支持“{ $text }”这种文件类型；可选值：{ $names }
       *[other] 没有“{ $text }”这一项；可选值：{ $names }
    }

option-not-a-switch = 这一项可以不带值，或者取 true 或 false，不能是“{ $text }”
option-not-a-speed = 速度应为 auto、max 或大于 0 的每秒步数，不能是“{ $text }”
option-not-a-factor = 应为 0 到 1 之间的系数，最多六位小数，不能是“{ $text }”
option-not-a-tree-path = “{ $text }”不是形如 0.2.4 的路径
option-not-a-range = “{ $text }”不是形如 100-400 的步骤范围
option-end-before-start = 范围的终点（第 { UNGROUPED($end) } 步）早于起点（第 { UNGROUPED($start) } 步）
option-unpredictable = { $strategy } 带有随机性，无法预测
option-not-a-question-count = 练习的题数应为 1 到 { $max }，不能是“{ $text }”
option-not-an-answer = “{ $text }”既不是棋盘上的格子，也不是“back”
option-review-too-soon = 全部答完之后才能回顾题目
option-no-such-question = 本次练习没有第“{ $text }”题
option-not-a-checked-board = “{ $text }”不是形如 missed-2 的棋盘编号
option-no-such-stop = 这个导览只有第 1 到 { $stops } 站，没有“{ $text }”

option-problem = { $key }：{ $cause }
