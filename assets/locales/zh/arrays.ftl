array-line-variable =
    { $scan ->
        [columns] col
       *[rows] row
    }
array-index-variable =
    { $scan ->
        [columns] row
       *[rows] col
    }
array-straights-name =
    { $scan ->
        [columns] rows
       *[rows] cols
    }
array-sum-formula = { array-line-variable } + { array-index-variable }
array-diff-formula = { array-line-variable } − { array-index-variable } + n − 1

array-straights-element = { array-straights-name }[{ array-index-variable }]
array-sums-element = sums[{ array-sum-formula }]
array-diffs-element = diffs[{ array-diff-formula }]
array-straights-element-at = { array-straights-name }[{ $index }]
array-sums-element-at = sums[{ $line } + { $index } = { $result }]
array-diffs-element-at = diffs[{ $line } − { $index } + { $last } = { $result }]
array-flag =
    { $is_set ->
        [yes] { $element } 已标记
       *[no] { $element } 未标记
    }
arrays-not-used = 三个数组是 { $elements }。
arrays-read = { $flags }。
arrays-set = { $elements } 原来都未标记，现在都已标记。
arrays-cleared = { $elements } 的标记已清除。
