page-title = Queens
page-description = 一步一步看回溯法如何求解八皇后问题。
page-card-title = Queens：看懂回溯法
page-card-picture = 摆着皇后的棋盘，旁边是画成圆盘的整个搜索过程
page-scripts-have-not-run = 本页面需要 JavaScript，但脚本没有运行。请刷新页面、启用 JavaScript，或请网站管理员允许运行脚本。

page-canvas = N 皇后问题的搜索过程。按 Tab 键进入控件，按 Space 键播放，按方向键单步执行，按 ? 键列出快捷键。

page-loading-board = 正在加载棋盘…
page-loading-app = 正在加载其余部分…
page-download-stalled = 下载停住了。请检查网络连接，然后稍等或刷新。
page-reload = 刷新

page-step-back = 后退一步
page-step-forward = 前进一步
page-next-solution = 下一个解

page-needs-server = 本页面需要 Web 服务器。请在它所在的文件夹中运行“python3 -m http.server”，然后打开 http://localhost:8000。
page-needs-webassembly = 本页面需要 WebAssembly。请启用它，或换一个浏览器。
page-webassembly-forbidden = 本网站禁止使用 WebAssembly。网站管理员在 Content-Security-Policy 的 script-src 中加上 'wasm-unsafe-eval' 即可允许。
page-needs-webgl = 本页面需要 WebGL2。{ page-webgl-advice }
page-board-alone = 这里只显示棋盘，其余部分需要 WebGL2。{ page-webgl-advice }
page-webgl-advice = 请在浏览器设置中开启硬件加速，或换一个浏览器。
page-download-failed = 应用下载失败。请检查网络连接，然后刷新。（{ $cause }）
page-style-sheet-missing = 页面的样式表下载失败。请检查网络连接，然后刷新。
page-crashed = 应用出错，已停止运行。刷新后可继续。（{ $cause }）
page-out-of-memory = 应用已停止运行，可能是内存不足。刷新后可继续。（{ $cause }）
page-graphics-context-lost = 浏览器收回了图形上下文。刷新后可继续。

page-copy-title = 手动复制
page-copy-instruction = 浏览器不允许页面自动复制。请从这里复制：
page-copy-close = 关闭

page-paste-too-long = 文本超过 1 MiB，太长无法在这里读取。
page-file-unreadable = 无法读取 { $file }，它是不是文件夹？
page-file-cut-short = 无法完整读取 { $file }。
page-file-saved = 已开始下载 { $file }
page-saving-forbidden = 嵌入这个棋盘的网页禁止下载。请用“分享”中的链接，在新标签页里打开棋盘。
page-saving-may-be-forbidden = 如果没有收到 { $file }，说明嵌入这个棋盘的网页禁止下载。请用“分享”中的链接，在新标签页里打开棋盘。
page-full-screen-forbidden = 浏览器不允许在这里全屏
page-fetching-python = 正在下载 Python，约 6 MB，只需下载一次
page-language-not-fetched = 语言包下载失败，暂以英文显示。请检查网络后刷新页面。

page-video-not-fetched = 视频编码器下载失败。请联网后重试，或改为生成 GIF。
page-video-unsupported = 这个浏览器无法编码这种视频。请换另一种视频格式，或改用 GIF。
page-video-failed = 浏览器编码视频失败：{ $cause }
