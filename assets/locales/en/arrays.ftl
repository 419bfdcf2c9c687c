### The three arrays: a flag for each column and diagonal.

## The names in the code. They are those of the programs in assets/listings, which are not translated.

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

## draw/scene/arrays

array-straights-element = { array-straights-name }[{ array-index-variable }]
array-sums-element = sums[{ array-sum-formula }]
array-diffs-element = diffs[{ array-diff-formula }]
array-straights-element-at = { array-straights-name }[{ $index }]
array-sums-element-at = sums[{ $line } + { $index } = { $result }]
array-diffs-element-at = diffs[{ $line } − { $index } + { $last } = { $result }]
array-flag =
    { $is_set ->
        [yes] { $element } is set
       *[no] { $element } is clear
    }
arrays-not-used = The arrays are { $elements }.
arrays-read = { $flags }.
arrays-set = { $elements } were clear, and are now set.
arrays-cleared = { $elements } are cleared.
