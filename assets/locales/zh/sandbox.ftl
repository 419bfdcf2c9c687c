host-no-copy = 无法创建程序的副本：{ $cause }。
host-no-folder = 无法创建文件夹：{ $cause }。
host-compiler-failed = 编译器运行失败：{ $cause }。
host-compiler-over-limit = 编译器超出了资源限制。
host-no-binary = 编译器没有生成可执行文件：{ $cause }。
host-not-started = 无法启动程序：{ $cause }。
host-command-failed = 命令执行失败：{ $cause }。
host-command-always-fails = 无论棋盘多大，命令都以同样的方式失败：{ $cause }。
host-unreadable-output-file = 无法读取程序写出的文件。

confinement-no-landlock = 本系统没有 Landlock（它需要 Linux 5.13 或更高版本，也可能是被关闭了）
confinement-missing-tool = 缺少 { $path }
confinement-no-folder = 无法创建临时文件夹：{ $cause }
confinement-self-test-failed = 自检程序无法在沙箱中运行
confinement-not-set-up = 无法建立沙箱：{ $cause }
breach-read-file = 自检程序能读取自己文件夹以外的文件
breach-write-file = 自检程序能写入自己文件夹以外的文件
breach-remove-file = 自检程序能删除自己文件夹以外的文件
breach-connect = 自检程序能连接到监听端口
breach-unix-socket = 自检程序能连接到 Unix 套接字
breach-signal = 自检程序能向其他进程发送信号
confinement-breached = 沙箱没有起到隔离作用：{ $cause }
setup-no-process = 无法启动进程：{ $cause }
setup-kernel-feature = { $feature }：{ $cause }
setup-program-did-not-start = { $program } 未能启动：{ $cause }

toolchain-too-old = { $found } 版本太旧。
toolchain-only-runtime = { $found } 只是运行环境，不含编译器。
toolchain-no-command = 找不到命令 { $command }。请把它加入 PATH，或给出完整路径。
toolchain-no-python = 找不到 Python。
toolchain-no-java = 找不到 Java。
toolchain-no-c = 找不到 C 编译器。
toolchain-no-cpp = 找不到 C++ 编译器。
toolchain-no-node = 找不到 Node。
install-python =
    { $system ->
        [windows] 请从 python.org 安装 Python 3.9 或更高版本，确保能用 py -3 启动；会打开 Microsoft Store 的那个 python 只是快捷方式。
        [macos] 请从 python.org 安装 Python 3.9 或更高版本，或运行 brew install python。
       *[other] 请安装 Python 3.9 或更高版本，并确保 PATH 中有 python3。
    }
install-java =
    { $system ->
        [windows] 请安装 JDK 8 或更高版本，例如从 adoptium.net 下载。
        [macos] 请安装 JDK 8 或更高版本，例如从 adoptium.net 下载；macOS 自带的 java 只是启动器。
       *[other] 请安装 JDK 8 或更高版本（Debian 和 Ubuntu 上是 default-jdk），并确保 PATH 中有 javac。
    }
install-compiler =
    { $system ->
        [windows] 请从 msys2.org 安装 GCC，并把它加入 PATH。
        [macos] 请运行 xcode-select --install，安装 Apple 的编译器。
       *[other] 请安装 GCC 或 Clang（Debian 和 Ubuntu 上是 build-essential）。
    }
install-node = 请从 nodejs.org 安装，并确保 PATH 中有 node。

hand-in-problem = { $path }：{ $cause }
load-misnamed-source = 如果这是 { $language } 程序，请把文件扩展名改为 .{ $extension }。
confinement-unavailable = 这里无法使用沙箱，因此没有运行程序：{ $cause }。
confinement-unavailable-advice = 加上 --trust 可以用你本人的权限运行。

load-unreadable = 无法读取：{ $cause }。
load-bad-archive = 无法解压：{ $cause }。
load-bad-notebook = 这不是可读取的 Jupyter 笔记本：{ $cause }。
load-too-large = 作业超过 { UNGROUPED($most_files) } 个文件或 { $mebibytes } MiB，太大无法运行。
load-nested-zips = zip 文件的嵌套超过了 { $most } 层。
load-path-leaves-folder = 路径“{ $path }”超出了所在文件夹，因此没有解压。
load-unsupported-archive = 只能解压 zip 文件，而“{ $name }”是其他类型的压缩包。
test-not-run-after-limit = 程序在 { $size } 时已被中止，因此没有按这个大小运行。
load-no-source = 其中没有 Python、Java、C、C++ 或 JavaScript 源代码。
load-no-source-advice = 请用 --command 指明运行方式。
load-several-programs = 其中有多个程序：{ $names }。
load-several-programs-advice = 请指定其中一个，或用 --command 指明运行方式。
