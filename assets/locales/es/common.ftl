language-name = Español

list-comma = { $first }, { $last }
list-and = { $first } y { $last }
list-or = { $first } o { $last }
sentences = { $first } { $last }

sentence = { CAPITALIZE($phrase) }.
capitalized = { CAPITALIZE($phrase) }

number-group-separator = { "\u00A0" }
number-decimal-separator = { "." }
number-fewest-grouped-digits = 5
number-word-powers = 6 9 12
number-in-words =
    { $power ->
        [6]
            { $count ->
                [1] { $count } millón
               *[other] { $count } millones
            }
        [9] { $count } mil millones
       *[12]
            { $count ->
                [1] { $count } billón
               *[other] { $count } billones
            }
    }
number-short-powers = 3 6 9 12
number-short =
    { $power ->
        [3] { $count }k
        [6] { $count }M
        [9] { $count }G
       *[12] { $count }T
    }
number-scientific = { $mantissa } × 10{ $exponent }

solution-count =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }
node-count =
    { $count ->
        [one] { $count } nodo
       *[other] { $count } nodos
    }

line-name =
    { $scan ->
        [columns] columna { $label }
       *[rows] fila { $label }
    }
axis-of-rows =
    { $notation ->
        [row-column] fila
        [row-column-0] fila
        [chess] fila
       *[xy] y
    }
axis-of-columns =
    { $notation ->
        [row-column] col
        [row-column-0] col
        [chess] col
       *[xy] x
    }
