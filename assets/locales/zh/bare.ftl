share-bare = 精简模式
share-bare-help = 适合嵌入课程网页：只保留棋盘、已打开的面板和播放控件。
