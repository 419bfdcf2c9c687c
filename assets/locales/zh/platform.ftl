save-dialog-title = 保存导出的文件
save-cancelled = 未保存
save-done = 已保存为 { $path }
save-done-with-answers = 已保存为 { $path }，答案在 { $name } 中

file-gone = { $path } 已不再是程序。当前显示的是之前的结果。
file-unreadable = { $cause }。当前显示的是之前的结果。
file-not-watched = 无法监视这个文件，保存后不会自动重新运行：{ $cause }

window-no-display = 没有图形界面（未设置 DISPLAY 和 WAYLAND_DISPLAY）
window-no-vulkan =
    找不到 Vulkan 驱动程序。
    请安装显卡自带的或 Mesa 的驱动程序：Debian 和 Ubuntu 用 `apt install mesa-vulkan-drivers libvulkan1`，Fedora 用 `dnf install mesa-vulkan-drivers vulkan-loader`。
window-no-adapter =
    找不到显卡。
    请安装或更新显卡驱动程序。
window-system-failed = 窗口系统出错
window-display-silent = DISPLAY 或 WAYLAND_DISPLAY 指定的显示服务没有响应
window-library-missing =
    缺少 { $library } 库。
    在 Debian 和 Ubuntu 上可运行 `apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0`。

history-not-stored = 这里无法保存历史记录，关闭前请先把你写的内容复制下来

graphics-out-of-memory = 显存不足
graphics-error = 显卡驱动程序报错（{ $description }）
