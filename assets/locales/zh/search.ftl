not-a-decimal = “{ $text }”无效，应为 0 到 1000 之间的数，最多六位小数

step-past-the-end = 没有第 { $wanted } 步：本次搜索只有 { $steps } 步

strategy-mark = 预先标记
strategy-mark-summary = 先标记受攻击的格子，再只访问安全格

strategy-hill-climb = 爬山法
strategy-hill-climb-summary = 移动皇后，使冲突数 h 下降
strategy-hill-climb-limits = 当前为 --sideways { UNGROUPED($sideways) }、--restarts { UNGROUPED($restarts) }，停在了局部极小值

strategy-mrv = 最少剩余值
strategy-mrv-summary = MRV：先填安全格最少的行（列）

strategy-backtrack = 回溯法
strategy-backtrack-summary = 逐格检测，走不通就回溯

strategy-brute-force = 穷举法
strategy-brute-force-summary = 枚举所有摆法，摆满之后才检测

family-try-everything = 逐一枚举
family-backtrack = 走不通就回溯
family-look-ahead = 前瞻
family-local-search = 局部搜索

strategy-forward-check = 前向检验
strategy-forward-check-summary = 一旦某行（列）没有安全格，立即回溯

strategy-min-conflicts = 最小冲突
strategy-min-conflicts-summary = 先随机摆满，再移动受攻击的皇后
strategy-min-conflicts-limits = 最多移动 { UNGROUPED($moves) } 次，最多从头开始 { UNGROUPED($starts) } 次

strategy-permutations = 全排列
strategy-permutations-summary = 只穷举不同行、不同列的摆法

strategy-anneal = 模拟退火
strategy-anneal-summary = 温度高时，也接受使局面变差的移动
strategy-anneal-limits = 尝试次数的上限是 --tries { UNGROUPED($tries) }

strategy-ac3 = 弧相容
strategy-ac3-summary = AC-3：会使其他行（列）无处可放的格子也划掉

start-on-blocked-square = { $square } 是障碍格，初始局面不能在这里放皇后
start-shares-line =
    { $scan ->
        [columns] { $first } 和 { $second } 在同一列，而这种搜索要求每列恰有一个皇后
       *[rows] { $first } 和 { $second } 在同一行，而这种搜索要求每行恰有一个皇后
    }
