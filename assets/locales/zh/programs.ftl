log-line-in-any-language = 一行输出“place 行号 列号”的代码
language-not-python = 这是 { $language } 程序，不是 Python 程序。请把文件扩展名改为 .{ $extension }。
language-unsupported = 这是 { $language } 程序。
language-unsupported-advice = 要评判它，请用 `queens check --run --command` 指明运行方式。要查看每一步，请把输出用管道传给 `queens watch -`，并在放置皇后的地方加上：{ $code }
language-unrecognised-at-line = 这不像是 Python 程序：Python 无法解析第 { UNGROUPED($line) } 行。
language-unrecognised = 这不像是 Python 程序。
language-watch-by-output = 其他语言的程序可以通过输出来观看，只需在放置皇后的地方加一行代码，输出“place 行号 列号”。
language-unrecognised-advice = 可用 `queens check --run --command` 评判它。

limit-reached-on-size =
    { $limit ->
        [cpu] 程序在 { $size } 棋盘上运行超时。
        [clock] 程序在 { $size } 棋盘上一直等待，直到超时。
        [memory] 程序在 { $size } 棋盘上运行时，使用的内存超限。
        [output] 程序在 { $size } 棋盘上输出过多，无法评判。
        [files] 程序在 { $size } 棋盘上运行时，写入文件夹的数据超限。
       *[processes] 程序在 { $size } 棋盘上运行时，启动的进程数超限。
    }
limit-reached =
    { $limit ->
        [cpu] 程序运行超时。
        [clock] 程序一直等待，直到超时。
        [memory] 程序使用的内存超限。
        [output] 程序输出过多，无法评判。
        [files] 程序写入文件夹的数据超限。
       *[processes] 程序启动的进程数超限。
    }

page-does-not-run-language = 网页版只能运行 Python 和 JavaScript。{ $language } 程序请在电脑上用 `queens watch` 观看，也可以把它的输出粘贴过来，但要先在放置皇后的地方加上：{ $code }

notebook-cells-disagree = 有一个单元格的输出正确，另一个却不正确。

program-wants-input = 除了棋盘大小，{ line-or-program }还要求输入别的内容。
program-wants-input-advice = 请用 --call 指定启动搜索的调用。
program-rejected = { line-or-program }有错，无法运行：{ $cause }。
program-full-width = “{ $typed }”是中文标点，请改成英文的“{ $wanted }”。
program-crashed = { line-or-program }运行时出错：{ $cause }。
program-recurses = { line-or-program }陷入了无限递归。每次调用都应当更接近递归出口。
program-run-with = 运行环境为 { $toolchain }。
program-stopped = 还没得出结论，程序就被中止了。
program-answers-only-tiny-size = 只读出了 { $size } 棋盘的答案。
program-silent = 程序没有给出答案。
program-silent-advice = 如果程序算出了答案却没有输出，请用 --call 指定一个能返回答案的调用。
program-solves-other-size = 棋盘大小设为 { $side } 时，程序求解的似乎是 { $solved } 棋盘。
program-random-unsolved-on-size = 程序带有随机性，在 { $size } 棋盘上运行结束时读不出解，但这不能说明它有错。
program-random-unsolved = 程序带有随机性，运行结束时读不出解，但这不能说明它有错。
program-unread-advice = 用 --call 指定一个能返回答案的调用，即可判定。

program-makes-no-search = 但看不出程序做了搜索：这个数是直接写在源代码里的。
program-right-on-smaller = N = { $sides } 时也正确。
note-size-not-changeable = 未能改变程序的棋盘大小，因此只按原样评判。
program-prints-no-solution = { $size } 棋盘有解，程序却没有输出任何解。

program-output-may-be-meant = 这也许正是程序想输出的内容。
program-output-may-be-meant-advice = 加上 --all 或 --one 即可判定。

needs-library = 程序缺少所需的库：{ $cause }。
needs-library-or-file = 程序缺少所需的库，或用到了没有一并提交的文件：{ $cause }。
needs-other-library-version = 程序需要某个库的其他版本：{ $cause }。
needs-browser-or-library = 程序需要浏览器或某个库：{ $cause }。
needs-header = 程序缺少所需的头文件：{ $cause }。
needs-judge-declarations = 程序依赖在线评测系统提供的声明：{ $cause }。
needs-other-compiler = 程序需要其他编译器或库：{ $cause }。
needs-file-or-access = 程序用到了没有一并提交的文件，或要访问自己文件夹以外的位置：{ $cause }。
needs-rights = 程序在这里没有所需的权限：{ $cause }。
needs-later-java = 程序需要更高版本的 Java：{ $cause }。
needs-later-node = 程序需要更高版本的 Node：{ $cause }。
needs-java-version = 第 { UNGROUPED($line) } 行代码需要 Java { $version } 或更高版本。
needs-static-main = 程序需要 Java 25 或更高版本，否则必须有 public static void main(String[] args)。
needs-python-2 = 程序需要 Python 2。
needs-python-version = 第 { UNGROUPED($line) } 行代码需要 Python 3.{ $minor } 或更高版本。
needs-ipython = 程序需要 IPython。
needs-window = 程序需要图形窗口。
needs-window-by-error = 程序需要图形窗口：{ $cause }。

page-script-not-in-build = 无法运行：本网站构建时没有包含 { $language }。仍然可以读取日志。
page-script-not-fetched = 无法运行：{ $language } 下载失败。请检查网络连接。
page-script-not-on-site = 无法运行：本网站上找不到 { $language }。如果网站刚更新过，刷新页面即可。
page-script-not-started = 无法运行：{ $language } 没有启动，可能是被网站的安全策略禁止了。
page-script-error = 无法运行：{ $cause }。

crash-segmentation-fault = 段错误
crash-arithmetic = 算术错误（如除以零）
crash-illegal-instruction = 非法指令（如应有返回值的函数执行到末尾却没有返回）
crash-abort = 异常终止
crash-fatal = 致命错误
crash-signal = 收到信号 { $signal }
crash-unstated = 原因不明

start-not-utf8 = 文件不是 UTF-8 编码（可能是 GBK），第 { UNGROUPED($line) } 行无法读取。请另存为 UTF-8 后再试。
start-call-does-not-compile = 入口函数的调用无法通过编译：{ $cause }。
start-java-call-does-not-compile = 入口函数的调用无法通过编译：{ $cause }。调用中必须写出类名，如 new Queens().solve(n)。
start-call-failed = 入口函数的调用失败了：{ $cause }。
start-java-refused = Java 未能启动程序：{ $cause }。
start-ended-by-signal = 程序被信号 { $signal } 终止。

launch-doubt-call-advice = 请用 --call 指定启动搜索的调用。
launch-doubt-size = 这也许是改动棋盘大小造成的。
launch-doubt-size-advice = 用 -n 指定程序原有的棋盘大小，即可按原样评判。
launch-doubt-input = 这也许是因为除了棋盘大小，程序还要求输入别的内容。
launch-doubt-call = 这也许是启动方式造成的。
launch-doubt-files = 这也许是因为程序用文件代替了标准输入或输出。
launch-doubt-files-advice = 请用 --command 指明运行方式。

start-no-call = 程序中没有启动搜索的语句。
start-no-call-advice = 请用 --call 指定启动搜索的调用，如 solve(n)。
start-reads-no-input = 程序不读取任何输入，因此无法把题目交给它。
start-fixed-size = 无法把棋盘大小设为 { $side }：程序不读入棋盘大小，代码中也找不到唯一确定的大小。

note-started-by-call = 程序通过 { $call } 启动。
note-size-as-input = 棋盘大小通过标准输入传给程序。
note-size-as-only-case = 给程序输入了一组测试数据，内容是棋盘大小。
note-size-as-argument = 棋盘大小通过命令行参数传给程序。
note-input-file = 棋盘大小已写入 { $name }。
note-output-file = 程序没有输出时，以 { $name } 的内容作为输出。
note-size-edited-on-line = 测试时把第 { UNGROUPED($line) } 行代码中的 { $side } 换成了其他棋盘大小，原文件未改动。
note-size-edited-everywhere = 测试时把代码中的每个 { $side } 换成了其他棋盘大小，原文件未改动。
note-no-size-found = 代码中找不到唯一确定的棋盘大小，因此只按原样运行。
note-command-given-size = 棋盘大小通过标准输入传给这条命令。
note-command-ignores-size = 无论给什么棋盘大小，这条命令的输出都一样，因此按它原有的大小评判。

example-first-solution = 只求第一个解
example-three-sets = 用三个集合求全部解
example-permutations = 枚举全排列
example-find-the-bug = 找错练习 { $number }
