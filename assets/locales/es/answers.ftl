line-or-program =
    { $line ->
        [0] El programa
       *[other] La línea { UNGROUPED($line) }
    }
solutions-or-classes =
    { $is_by_class ->
        [yes]
            { $count ->
                [one] { $count } clase
               *[other] { $count } clases
            }
       *[no] { solution-count }
    }

answer-empty = Está vacío.
answer-unreadable = No se pudo leer: { $cause }.
answer-only-steps = Sus tableros son pasos de una búsqueda, y ninguno se presenta como solución.
note-steps-passed-over =
    { $count ->
        [one] Se omitió { $count } tablero por ser un paso de su búsqueda.
       *[other] Se omitieron { $count } tableros por ser pasos de su búsqueda.
    }
note-default-size = No indica el tamaño, así que se evaluó en { $size }.
note-default-size-advice = Puedes indicarlo con -n.
answer-empty-boards =
    Tiene { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    } sin ninguna reina.
answer-not-utf8 = No se pudo leer ninguna respuesta, y el archivo no está en UTF-8; guárdalo como UTF-8.
answer-none-found = No se encontró ningún tablero ni ningún recuento de soluciones.
note-taken-as-some = Se entendió que sus tableros son algunas de las soluciones.
note-taken-as-some-advice = Con --all se exigen todas.
note-taken-as-all = Se entendió que sus tableros son todas las soluciones.
note-taken-as-all-advice = Con --one solo se exige que cada uno sea solución.
note-taken-as-classes = Se entendió que da un tablero por cada clase de giros y reflexiones.
note-taken-as-classes-advice = Con --all se exigen todas las soluciones.
answer-lacks-size = Es correcto para los tamaños { $sizes }, pero no da respuesta para { $size }.
note-sizes-right = Da respuesta para los tamaños { $sizes }, y acierta en todos.
note-sizes-judged = Da respuesta para los tamaños { $sizes }, y se evaluaron todos.

doubt-size-advice = Acláralo con -n.
doubt-steps = Pero quizá no lo presente como respuesta; quedaría claro con un tablero completo bajo el título «Solution».
doubt-other-number = Pero quizá la línea { UNGROUPED($line) } se refiera a otra cosa; quedaría claro con «Total de soluciones: …».
doubt-classes = Pero quizá omita las soluciones giradas y reflejadas.
doubt-classes-advice = Acláralo con --all o --unique.
doubt-sample = Pero quizá solo pretenda mostrar algunas.
doubt-sample-advice = Acláralo con --all o --one.
doubt-given = Pero quizá parta de una reina fija.
doubt-given-advice = Acláralo con --position.
doubt-size-of-count = Pero ese es el total de { $size }.
doubt-size-in-words = Pero su texto menciona { UNGROUPED($side) } × { UNGROUPED($side) }.
doubt-unread-boards = Pero no se pudo leer ningún tablero bajo sus títulos; quedaría claro con una cuadrícula o una lista.
doubt-title-number = Pero la numeración de sus títulos llega a { $number }.
doubt-nan = Termina en NaN, que quizá pretenda ser el total.
doubt-error = Pero también informa de un error.
doubt-error-advice = Acláralo con --run.

answer-count-without-board =
    Cuenta { $count ->
        [one] { $count } solución, pero no la muestra
       *[other] { $count } soluciones, pero no muestra ninguna
    }.
answer-too-large-to-count = No se encontró ningún fallo, pero { $puzzle } es demasiado grande para contar aquí sus soluciones.
answer-only-board-flawed = El tablero de la línea { UNGROUPED($line) } no es solución: { $cause }.
answer-board-flawed = El tablero { $number } (línea { UNGROUPED($line) }) no es solución: { $cause }.
answer-board-repeats =
    El tablero { $number } (línea { UNGROUPED($line) }) repite el tablero { $first_number } (línea { UNGROUPED($first_line) }){ $is_by_class ->
        [yes] , tal cual, girado o reflejado
       *[no] { "" }
    }.
answer-lacks-solutions = Tiene { solutions-or-classes }, pero en { $puzzle } hay { $total }.
answer-lacks-uncounted-solutions = Tiene { solutions-or-classes }, pero en { $puzzle } hay más.
answer-denies-solutions = Dice que no hay ninguna solución, pero en { $puzzle } hay { $total }.
answer-miscounts = Cuenta { solutions-or-classes }, pero en { $puzzle } hay { $total }.
answer-complete = No falta ni se repite nada: en { $puzzle } hay { solutions-or-classes }.
answer-lacks-boards = Pero se pedían tableros, y no se encontró ninguno.
answer-lacks-count = Pero se pedía el número de soluciones, y no se encontró.
answer-not-first-in-order = Se pedían las primeras { $wanted } soluciones, en orden. La número { $number } debería tener sus reinas en las columnas { $columns }, contando desde 1.
answer-more-than-first = Tiene { $count } soluciones, pero solo se pedían las primeras { $wanted }.
answer-count-right = El recuento es correcto: en { $puzzle } hay { solutions-or-classes }.
answer-board-right =
    El tablero es una solución de { $puzzle }{ $has_count ->
        [yes] , y el recuento es correcto
       *[no] { "" }
    }.
answer-boards-right =
    { $boards ->
        [one] El tablero es una solución
       *[other] Los { $boards } tableros son soluciones
    } de { $puzzle }{ $has_count ->
        [yes] , y el recuento es correcto
       *[no] { "" }
    }.

flaw-misshapen = tiene { $shape }
flaw-other-size = es de { $other }, y el problema es de { $size }
flaw-off-board = hay una reina fuera del tablero de { $size }
flaw-on-block = hay una reina en { $square }, una casilla bloqueada
flaw-lacks-given = falta la reina fija de { $square }
flaw-incomplete =
    tiene { $queens ->
        [one] { $queens } reina
       *[other] { $queens } reinas
    } y necesita { $needed }

answer-this-puzzle = este problema de { $size }
