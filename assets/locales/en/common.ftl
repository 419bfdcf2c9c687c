### Lists, numbers and the commonest counts.

# In the language itself, for the menu of languages.
language-name = English

## `$first` may be a list or several sentences already.

list-comma = { $first }, { $last }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
sentences = { $first } { $last }

## `$phrase` starts in lower case and has no full stop, as an error's cause does.

sentence = { CAPITALIZE($phrase) }.
capitalized = { CAPITALIZE($phrase) }

## Numbers. Each list of powers has the powers of ten for which the message after it has a word or a sign.

number-group-separator = ,
number-decimal-separator = { "." }
number-fewest-grouped-digits = 4
number-word-powers = 6 9 12
number-in-words =
    { $power ->
        [6] { $count } million
        [9] { $count } billion
       *[12] { $count } trillion
    }
number-short-powers = 3 6 9 12
number-short =
    { $power ->
        [3] { $count }k
        [6] { $count }M
        [9] { $count }B
       *[12] { $count }T
    }
number-scientific = { $mantissa } × 10{ $exponent }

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
