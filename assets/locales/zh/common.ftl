language-name = 简体中文

list-comma = { $first }、{ $last }
list-and = { $first } 和 { $last }
list-or = { $first } 或 { $last }
sentences = { $first }{ $last }

sentence = { $phrase }。
capitalized = { $phrase }

number-group-separator = ,
number-decimal-separator = { "." }
number-fewest-grouped-digits = 4
number-word-powers = 4 8 12
number-in-words =
    { $power ->
        [4] { UNGROUPED($count) } 万
        [8] { UNGROUPED($count) } 亿
       *[12] { UNGROUPED($count) } 万亿
    }
number-short-powers = 4 8 12
number-short =
    { $power ->
        [4] { UNGROUPED($count) }万
        [8] { UNGROUPED($count) }亿
       *[12] { UNGROUPED($count) }万亿
    }
number-scientific = { $mantissa } × 10{ $exponent }

solution-count = { $count } 个解
node-count = { $count } 个结点

line-name =
    { $scan ->
        [columns] 第 { $label } 列
       *[rows] 第 { $label } 行
    }
axis-of-rows =
    { $notation ->
        [row-column] row
        [row-column-0] row
        [chess] rank
       *[xy] y
    }
axis-of-columns =
    { $notation ->
        [row-column] col
        [row-column-0] col
        [chess] file
       *[xy] x
    }
