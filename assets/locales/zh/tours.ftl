tour-introduction-title = 回溯法怎样求解皇后问题
tour-introduction-goal = 在这个棋盘上放四个皇后，使它们互不攻击。每行必须恰好有一个，所以搜索从上到下逐行放置。
tour-introduction-attacks = 皇后能攻击所在的行、列和两条对角线。带阴影的格子现在都不能放了。
tour-introduction-rejection = 搜索从左到右尝试下一行的格子。前两格受到攻击，都被排除。射线指出了攻击来自哪个皇后。
tour-introduction-dead-end = 第三格是安全格，就把皇后放在这里。可是这样一来，下一行的每一格都受到攻击：这是第一条死路。
tour-introduction-backtrack = 于是搜索开始回溯：撤回最后放的皇后，从它那一行的下一格接着试。
tour-introduction-corner = 这次多走了一行，还是走不通。三个皇后依次撤回：从角上开始是得不到解的。
tour-introduction-first-solution = 把第一个皇后右移一格，每一行就都能找到安全格。这就是第一个解。
tour-introduction-tree = 搜索继续进行，直到试完所有选择。每放一个皇后，解空间树上就多一个结点；每排除一个格子，就剪掉一整个分支，这叫剪枝。
tour-introduction-eight-queens = 同样的几行代码也能求解八皇后问题。找到第一个解，要检测 876 次，放置皇后 113 次。
tour-introduction-map = 圆盘表示整个搜索过程，金色的分支通向解。找出全部 92 个解只需检测 15,720 次，而穷举要试 16,777,216 种摆法。现在自己试试吧：单步执行、倒放，或者换一道题。

tour-backtracking-title = 十分钟学会回溯法
tour-backtracking-rule = 任意两个皇后不能在同一行、同一列或同一条对角线上。想一想：为什么每行必须恰好有一个皇后？
tour-backtracking-dead-end = 逐格检测。框出的这一行没有安全格了，怎么办？
tour-backtracking-code = 从程序的角度看同一时刻：最内层调用的循环已经结束。
tour-backtracking-return = 回溯其实就是函数返回。上一层调用把皇后撤回……
tour-backtracking-next-square = ……然后继续自己的循环，尝试下一格。
tour-backtracking-first-solution = 继续搜索，直到找出第一个解。每排除一个格子，就是一次剪枝。
tour-backtracking-vote = 每一步先猜一猜，再看答案。
tour-backtracking-map = 这是八皇后问题的整个搜索过程。每个分支表示放了一个皇后，金色的分支通向解。
tour-backtracking-figures = 一共只检测了 15,720 次，而全部摆法有 16,777,216 种。
tour-backtracking-race = 现在换成 20 × 20，另一种算法（最少剩余值）总是先填安全格最少的行。谁会赢？
tour-backtracking-homework = 作业：1850 年的诺克问题。这两个皇后固定不动，请画出解空间树，并找出它的两个解。

tour-constraints-title = 从约束满足看皇后问题
tour-constraints-domains = 每一行是一个变量，这一行的安全格就是它的值域。调用栈中列出了每个待填行还剩哪些值。
tour-constraints-forward-checking = 前向检验：每放一个皇后，就从各个值域中去掉它攻击的格子。现在还没有值域为空，所以继续搜索。
tour-constraints-hopeless-corner = 又放了三次皇后，才发现从角上开始走不通。
tour-constraints-arc-consistency = 弧相容看得更远。框出的那一行只剩两格，而这个格子能同时攻击它们，所以皇后放在这里不可能得到解。
tour-constraints-strikes = 划掉一格，又引得下一格被划掉，直到某一行的值域为空。不用再放任何皇后，就能断定从角上开始走不通。
tour-constraints-next-variable = 下一个选哪个变量？最少剩余值（MRV）启发式选剩余值最少的行，让失败尽早出现。
tour-constraints-next-value = 下一个试哪个值？最少约束值给其他变量留下的余地最大。找到第一个解所需的放置次数从 75 降到了 39。
tour-constraints-cost = 前瞻是有代价的。弧相容只放置 768 次皇后，前向检验要放置 1,724 次。可是谁的检测次数更少呢？

tour-local-search-title = 局部搜索
tour-local-search-h = 局部搜索让每列始终有一个皇后，再逐步修正局面。这里有 17 对皇后互相攻击，即 h = 17。格子里的数字是本列皇后移到那里之后的 h。
tour-local-search-best-move = 爬山法每次都选最优的移动。有八种移动都能使 h 降到 12，于是从中随机选了一种。
tour-local-search-local-minimum = h 下降得很快，随后就停住了。任何移动都不能再降低 h，可棋盘还不是解：这就是局部极小值。从随机局面出发，爬山法有 86% 的概率这样收场。
tour-local-search-sideways = 还是这次爬山，现在允许侧移，以便穿过高原。这样，94% 的随机局面都能求出解。
tour-local-search-restarts = 也可以一走不通就随机重启。平均大约要爬七次。
tour-local-search-annealing = 模拟退火每次随机尝试一种移动。温度高时，它常常接受使局面变差的移动。
tour-local-search-cooling = 随着温度下降，这类移动越来越多地被拒绝，h 逐渐稳定下来。
tour-local-search-min-conflicts = 最小冲突算法只移动受攻击的皇后，转眼就能解出 30 × 30。但要记住：局部搜索放弃了，并不说明问题无解。

lesson-backtracking = 十分钟课程
lesson-constraints = 约束满足
lesson-local-search = 局部搜索

tour-error-too-large = 导览超过 1 MiB
tour-error-no-stop = 导览中一站也没有；请每行写一个链接，后面跟解说
tour-error-in-line = 第 { UNGROUPED($line) } 行：{ $fault }
tour-error-title-too-long = 标题最多 { $most } 个字符
tour-error-too-many-stops = 导览最多 { $most } 站
tour-error-no-link = 每一站应以形如 ?size=4&step=8 的链接开头，不能是“{ $text }”
tour-error-forbidden-key = 导览的链接不能包含“{ $key }”；请去掉这一项
tour-error-race-and-questions = 同一站不能既比赛又出题
tour-error-no-caption = 链接后面需要有解说，并写在同一行
tour-error-caption-too-long = 解说最多 { $most } 个字符；请拆成两站

tour-untitled = 导览
