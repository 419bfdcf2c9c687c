# -*- coding: utf-8 -*-
# 八皇后问题：逐行放置皇后
皇后数 = int(input("请输入皇后的个数："))
棋盘 = [["*"] * 皇后数 for _ in range(皇后数)]


def 放置(行):
    if 行 == 皇后数:
        print("\n".join(" ".join(每行) for 每行 in 棋盘), end="\n\n")
        return
    for 列 in range(皇后数):
        # Проверка диагоналей, ελέγχει τις διαγωνίους
        if all(abs(棋盘[i].index("Q") - 列) not in (0, 行 - i) for i in range(行)):
            棋盘[行][列] = "Q"
            放置(行 + 1)
            棋盘[行][列] = "*"


放置(0)
