number-is-attackers = { $queen } 的皇后若移到这里，会受到 { $number } 个皇后的攻击。
number-is-h = { $queen } 的皇后若移到这里，则 h = { UNGROUPED($number) }。
failed-test-column = 与 { $queen } 同列
failed-test-row = 与 { $queen } 同行
failed-test-diagonal-down = 与 { $queen } 同对角线：横向 { $distance } 格，向下 { $distance } 格
failed-test-diagonal-up = 与 { $queen } 同对角线：横向 { $distance } 格，向上 { $distance } 格

welcome-rule = 皇后能攻击所在的行、列和两条对角线。
welcome-offer-new-board = 任选一格，开始自己摆。
welcome-offer-queen = 任选一格，再放一个皇后。

scene-queens =
    { $count ->
        [0] { $size } 棋盘，没有皇后
       *[other] { $size } 棋盘，皇后位于 { $squares }
    }
square-empty = 空
square-free = 安全
square-attacked = 受到 { $attackers } 的攻击
square-number = 数值 { UNGROUPED($number) }
square-best-move = 最优移动
square-description = { $square }：{ $facts }
pointed-at-attacked = { $square } 受到 { $attackers } 的攻击
pointed-at-queen = { $square } 的皇后能攻击这几条线
pointed-at-blocked = { $square } 是障碍格
pointed-at-free = { $square } 是安全格
stamp-given = 固定皇后
stamp-queen = 皇后
stamp-faded = 缺少的皇后
stamp-crowned = 解中的皇后
stamp-blocked = 障碍格
stamp-cross = 已排除
stamp-struck = 已划掉
stamp-explored = 已试过并撤回
stamp-ring = 已圈出
stamp-ghost = 正被排除
stamp-hint = 应选的格子
stamp-target = 本题所问的格子

preview-step = 第 { $step } 步
preview-title = Queens
