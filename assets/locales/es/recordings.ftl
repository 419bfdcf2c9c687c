recorded-subject =
    { $line ->
        [0] El programa
       *[other] La línea { UNGROUPED($line) }
    }

recorded-no-step = No hay ningún paso que mostrar.
recorded-start = El tablero está vacío y la ejecución va a empezar.
recorded-end =
    La ejecución termina aquí, con { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }.
recorded-implied-removal = { recorded-subject } sigue adelante, así que se retira la reina de { $square }.
recorded-removal-on-return = La llamada termina, así que su reina de { $square } ya no cuenta.
recorded-removal-for-restart = { recorded-subject } empieza de nuevo, así que se retira la reina de { $square }.
recorded-end-of-kept-steps = La ejecución sigue, pero sus pasos posteriores no se guardaron.
saved-run-note = Esta ejecución y su veredicto venían con el enlace.
saved-run-damaged = No se puede leer la ejecución de este enlace. Puede que el enlace esté cortado.
recorded-removal = { recorded-subject } retira la reina de { $square }.
recorded-removal-of-nothing = { recorded-subject } retira una reina de { $square }, donde no hay ninguna.
recorded-move = { recorded-subject } mueve la reina de { $from } a { $to }.
recorded-conflicts = Ahora h = { $conflicts }.
recorded-rejection-of-free-square = { recorded-subject } rechaza { $square }, aunque ninguna reina del tablero la ataca.
recorded-dead-end-in-line = { recorded-subject } no encuentra ninguna casilla libre en la { $board_line }.
recorded-dead-end = { recorded-subject } llega a un callejón sin salida.
recorded-square-off-board = la fila { $row }, columna { $column }
recorded-placement-off-board = { recorded-subject } coloca una reina en { $square }, fuera del tablero de { $size }.
recorded-placement-on-queen = { recorded-subject } coloca una reina en { $square }, donde ya hay otra.
recorded-placement-attacked = { recorded-subject } coloca una reina en { $square }, donde la de { $by } la ataca { attack-direction }.
recorded-placement = { recorded-subject } coloca una reina en { $square }.
recorded-solution-with-attack = { recorded-subject } da este tablero como solución { $number }, pero las reinas de { $first } y { $second } se atacan.
recorded-solution-incomplete = { recorded-subject } da este tablero como solución { $number }, pero solo hay { $count } de sus { $needed } reinas.
