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
        [yes] { $element } está activado
       *[no] { $element } está desactivado
    }
arrays-not-used = Los vectores son { $elements }.
arrays-read = { $flags }.
arrays-set = { $elements } estaban desactivados y ahora se activan.
arrays-cleared = Se desactivan { $elements }.
