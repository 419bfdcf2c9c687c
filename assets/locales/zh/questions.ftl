feedback-open-square =
    { $avoids_attacks ->
        [no] 可选格子
       *[yes] 安全格
    }
feedback-square-is-open =
    { $avoids_attacks ->
        [no] { $square } 是空的
       *[yes] { $square } 是安全格
    }

feedback-right = 答对了
feedback-shown = 答案
feedback-wrong = 不对
feedback-no-attack = { $square } 与它不同行、不同列，也不在同一条对角线上。
feedback-no-queen = { $square } 上没有皇后。
feedback-square-left = 还有格子没试过。
feedback-next-square =
    { $values ->
        [middle-out] 按中间优先的顺序，{ $line }
        [least-constraining] 按最少约束值优先的顺序，{ $line }
       *[ascending] { $line }
    }的下一个{ feedback-open-square }是 { $square }。
feedback-all-tried = { $line }的{ feedback-open-square }都已试过，所以要回溯。
feedback-all-struck = { $line }的格子全被划掉了，所以要回溯。
feedback-none-free = { $line }没有{ feedback-open-square }，所以要回溯。
feedback-occupied = { $square } 上已经有皇后了。
feedback-blocked = { $square } 是障碍格。
feedback-not-first-line = { feedback-square-is-open }，但接下来要填的是第一个待填{ row-or-column }。
feedback-not-tightest-line = { feedback-square-is-open }，但接下来要填安全格最少的{ row-or-column }，并列时取最靠前的。
feedback-looks-ahead-first = { feedback-square-is-open }，但搜索要先做前瞻。
feedback-struck = { $square } 没有受到攻击，但在前瞻时被划掉了。
feedback-index-in-use = { $square } 所在的{ column-or-row }已经有皇后了。
feedback-tried = { $square } 已经试过了。
feedback-out-of-order =
    { feedback-square-is-open }，但格子要{ $values ->
        [middle-out] 从中间向两边
        [least-constraining] 按最少约束值优先的顺序
       *[ascending] 按顺序
    }尝试。
feedback-attack = { $square } 与 { $by } 的皇后{ attack-direction }，受到它的攻击。

rule-strikes = 每次选择之前，若某个格子能攻击另一个待填{ row-or-column }剩余的所有格子，就把它划掉，直到无格可划；划掉的格子不再算安全格。
rule-after-taking-back = 撤回一个皇后以后，接着试下一格。
rule-goes-back-early = 当前{ row-or-column }没有格子可试，或任何一个待填{ row-or-column }没有安全格时，立即回溯。
rule-goes-back = 当前{ row-or-column }没有格子可试时就回溯。
rule-givens = 带下划线的是固定皇后：它始终不动，搜索会跳过它所在的{ row-or-column }。
rule-blocks = 障碍格上不能放皇后。
rule-fewest-free-first = 每次选安全格最少的待填{ row-or-column }来填，并列时选最靠近{ $first }的。
rule-lines-in-order = 搜索从{ $first }起，逐{ rows-or-columns }放置皇后。
rule-square-order =
    { $squares ->
        [all] 每一{ row-or-column }的所有格子都要尝试，不管是否受攻击
        [unused] 每一{ row-or-column }只尝试所在{ column-or-row }还没有皇后的格子，不管是否受攻击
       *[free] 每一{ row-or-column }只尝试安全格
    }；{ $values ->
        [middle-out] 顺序是从中间向两边，并列时先试靠近{ $first }的
        [least-constraining] 哪一格攻击其他待填{ rows-or-columns }的安全格最少，就先试哪一格，并列时先试靠近{ $first }的
       *[ascending] 从{ $first }起依次尝试
    }。
