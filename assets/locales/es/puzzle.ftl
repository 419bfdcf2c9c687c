size-out-of-range = «{ $text }» no es un tamaño de tablero de 1 a 64

board-is-solved = ¡Resuelto! El tablero está lleno y ninguna reina ataca a otra.
board-is-empty = Elige una casilla para colocar una reina.
board-has-no-free-square =
    { $placed ->
        [one] { $placed } reina colocada
       *[other] { $placed } reinas colocadas
    }, y no queda ninguna casilla libre.
board-is-unfinished =
    { $placed ->
        [one] { $placed } reina colocada
       *[other] { $placed } reinas colocadas
    }; { $remaining ->
        [one] falta { $remaining }
       *[other] faltan { $remaining }
    }.

read-symbol-as-queen = «{ $symbol }» como reina
read-symbol-as-block = «{ $symbol }» como bloqueo
read-as-grid = cuadrícula
read-as-grid-with-symbols = cuadrícula, con { $symbols }
read-as-list =
    { $scan ->
        [columns] la fila de cada columna, desde { $base }
       *[rows] la columna de cada fila, desde { $base }
    }

grid-row-of-another-width =
    { $odd_width ->
        [one] { $odd_width } casilla
       *[other] { $odd_width } casillas
    } en la fila { UNGROUPED($row) } y { $width } en otras
grid-not-square =
    { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } de { $width ->
        [one] { $width } casilla
       *[other] { $width } casillas
    }

position-too-long = el texto ocupa más de 1 MiB, y ninguna posición es tan larga
position-among-too-much-text = hay demasiado texto alrededor para distinguir una posición
position-not-utf8 = estas casillas no se pueden leer, porque el archivo no está en UTF-8; guárdalo como UTF-8
position-blank = no hay ninguna posición en el texto
position-not-found = no hay ninguna posición en «{ $text }»; escribe casillas (b4 d5), pares ((1, 4)), una lista, un FEN o una cuadrícula de Q, . y #
position-second-board = aquí empieza un segundo tablero
position-like-a-board = «{ $text }» parece un tablero, o parte de uno, pero no se pudo leer como tal
position-misshapen = la cuadrícula tiene { $shape }
position-of-another-size = la posición es de { $found }, pero el tamaño indicado es { $given }
position-partly-read = «{ $text }» solo se puede leer en parte; escribe cada casilla como b4 o como un par, (1, 4)
position-not-a-square = «{ $text }» no es una casilla como b4 o (1, 4)
position-foreign-letter = «{ $text }» no es una casilla como b4 o (1, 4): su letra no es del alfabeto latino
position-title-with-square = esto parece un título, pero nombra una casilla; quita una cosa o la otra
position-squares-beside-board = «{ $text }» nombra casillas además del tablero; da una cosa o la otra
position-not-queens = «{ $text }» indica que no se trata de reinas
position-ambiguous-order = «{ $text }» parece un par, pero nada indica qué número es la fila
position-ambiguous-base = «{ $text }» parece un par, pero nada indica si se cuenta desde 0 o desde 1
position-ambiguous-symbol = «{ $symbol }» podría ser una reina o un bloqueo
position-pair-off-board = { $pair } está fuera del tablero de { $size }, cuyos números van de { $first } a { $last }
position-square-off-board = «{ $name }» está fuera del tablero de { $size }, que va de a1 a { $last }
position-index-off-board = el elemento { $place } vale { UNGROUPED($index) }, pero en una lista de { $length } los valores van de { $first } a { $last }
position-fen-piece = la fila { $row } del FEN, «{ $rank }», tiene «{ $piece }», y en este tablero solo puede haber reinas (Q)
position-fen-width =
    la fila { $row } del FEN, «{ $rank }», tiene { $width ->
        [one] { $width } casilla
       *[other] { $width } casillas
    }, pero el tablero es de { $size }
position-table-lacks-column = falta la columna { $column }
position-table-lacks-value = falta el valor de { $column }
position-table-row-too-long = la fila tiene más valores que columnas hay en el encabezado
position-fault-with-note = { $fault } ({ $note })
advice-one-board-at-a-time = dalos de uno en uno, o evalúa varios tableros con `queens check`
advice-give-blocks = indica las casillas bloqueadas con --block
advice-give-pair-order = escribe (x, y), o añade --pair-order xy o row-column
advice-give-base = añade --base 0 o --base 1
advice-give-symbol = acláralo con --queen-symbol '{ $symbol }' o --block-symbol '{ $symbol }'
position-fault-on-line = línea { UNGROUPED($line) }: { $cause }

assumed-symbol-is-queen = «{ $symbol }» se lee como reina
assumed-symbol-is-free = «{ $symbol }» se lee como casilla libre
assumed-symbol-is-block = «{ $symbol }» se lee como bloqueo, porque ahí las reinas se atacarían
assumed-hash-is-block = «#» se lee como bloqueo, aunque está dispuesto como las reinas
assumed-star-is-block = «*» se lee como bloqueo
assumed-list-from-zero = la lista se lee contando desde 0
assumed-list-from-one = la lista se lee contando desde 1, con 0 donde no hay reina
assumed-not-whole-board = esto se lee como { $numbering } en { $size }, pero parece una solución completa de { $whole_size }
assumed-whole-board-and-order = esto se lee como un tablero completo de { $size }, con { $numbering }
assumed-whole-board = esto se lee como un tablero completo de { $size }
advice-symbol-as-block = con --block-symbol '{ $symbol }' se lee como bloqueo
advice-symbol-as-queen = con --queen-symbol '{ $symbol }' se lee como reina
advice-star-as-free = con --block-symbol '#' se lee como casilla libre
advice-count-from-one = con --base 1 se cuenta desde 1
advice-zero-as-no-queen = con --base 1, un 0 en la lista significa que no hay reina
advice-count-from-zero = con --base 0 se cuenta desde 0
advice-whole-board = si lo es, añade { $flags }
advice-swap-pairs = con --pair-order { $order } se invierte el orden
advice-read-as-written = con { $flags } se lee como { $numbering } en { $size }
advice-swap-pairs-or-read-as-written = con --pair-order { $order } se invierte el orden, y con { $flags } se lee como { $numbering } en { $size }
finding-and-advice = { $finding }; { $advice }

read-as-xy = (x, y) desde { $base }
read-as-row-column = (fila, columna) desde { $base }
read-as-chess = casillas de ajedrez

square-off-board = { $square } está fuera del tablero de { $size }
queens-attack-each-other =
    las reinas de { $first } y { $second } se atacan { $along ->
        [row] por la fila
        [column] por la columna
       *[diagonal] en diagonal
    }
given-is-blocked = { $square } tiene una reina, así que no se puede bloquear

symmetry-identity = déjala como está
symmetry-turn-right = gírala un cuarto de vuelta a la derecha
symmetry-half-turn = gírala media vuelta
symmetry-turn-left = gírala un cuarto de vuelta a la izquierda
symmetry-mirror-across = refléjala de izquierda a derecha
symmetry-mirror-down = refléjala de arriba abajo
symmetry-mirror-falling = refléjala en la diagonal descendente
symmetry-mirror-rising = refléjala en la diagonal ascendente
