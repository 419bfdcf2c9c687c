### Lists, numbers and the commonest counts.

## `$first` may be a list or several sentences already.

list-comma = { $first }, { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
sentences = { $first } { $last }

## `$phrase` starts in lower case and has no full stop, as an error's cause does.

sentence = { CAPITALIZE($phrase) }.
capitalized = { CAPITALIZE($phrase) }

## Large numbers.

number-millions = { $count } million
number-billions = { $count } billion
number-trillions = { $count } trillion
number-short-thousands = { $count }k
number-short-millions = { $count }M
number-short-billions = { $count }B
number-short-trillions = { $count }T

## Counts that stand alone, as in a label.

solution-count =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
node-count =
    { $count ->
        [one] { $count } node
       *[other] { $count } nodes
    }

## Places on the board.

line-name =
    { $scan ->
        [columns] column { $label }
       *[rows] row { $label }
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
