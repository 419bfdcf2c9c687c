film-rule =
    { $count ->
        [1] 在棋盘上放一个皇后。
       *[other] 放置 { $count } 个皇后，使任意两个都不在同一行、同一列或同一条对角线上。
    }
film-strategy = { $title }。{ $summary }。
film-own-run = 来看看“{ $title }”是怎么做的。
film-dead-end = 死路：照这样摆下去得不到解。
film-way-back = 于是回溯：撤回最后放的皇后，尝试下一种选择。
film-searching = 放一个皇后，走不通就撤回。如此反复。
film-moving = 一次次移动皇后，寻找没有冲突的摆法。
film-solution =
    { $number ->
        [1] 经过 { $tests }，找到第一个解。
       *[other] 经过 { $tests }，找到第 { $number } 个解。
    }
film-only-solution = 经过 { $tests }，找到一个解。
film-test-count = { $count } 次检测
film-map = 随着搜索进行，圆盘逐渐填满。金色的分支通向解。
film-race = “{ $first }”对阵“{ $second }”。双方检测格子的速度相同。
film-end-all =
    { $count ->
        [0] 所有选择都已试过：无解。
       *[other] 所有选择都已试过：共有 { $count } 个解。
    }
film-end-wrong-step = 这就是第一处错误。
film-end-gave-up = 搜索放弃了，但这并不说明无解。
film-end-so-far =
    { $count ->
        [0] 到第 { $step } 步还没有找到解。
       *[other] 到第 { $step } 步已找到 { $count } 个解。
    }

film-first-solutions = 这是前 { $count } 个解。
film-work-done = 共 { $tests }、{ $placed } 次放置。
film-figures = { $title } · { $size } · 第 { $step } 步 · { $solutions }
film-racer-figures = { $title } · { $tested } 次检测 · { $solutions }

film-panel-routes = 解列表
film-panel-solutions = 最新找到的解
film-figure-tested = 检测次数
film-figure-placed = 放置次数
film-figure-removed = 撤回次数
film-figure-solutions = 解的个数

film-progress = 正在生成短片
film-summary = { $seconds } 秒，{ UNGROUPED($width) } × { UNGROUPED($height) }
film-error-frame-size = “{ $text }”不是有效的画面尺寸（如 1920x1080）：每边应为 { UNGROUPED($least) } 到 { UNGROUPED($most) } 像素，且长边不超过短边的 { $ratio } 倍
film-error-odd-frame = 视频的宽和高必须是偶数
film-error-length = 这部短片的时长应在 { $least } 到 { $most } 秒之间
film-error-no-ffmpeg = 生成视频需要 ffmpeg，但它没有安装，或不在 PATH 中；请从 ffmpeg.org 安装，或改为生成 GIF（无需其他软件）
film-error-ffmpeg = ffmpeg 运行失败：{ $cause }
film-error-cancelled = 已取消生成短片
