row-or-column =
    { $scan ->
        [columns] columna
       *[rows] fila
    }
rows-or-columns =
    { $scan ->
        [columns] columnas
       *[rows] filas
    }
column-or-row =
    { $scan ->
        [columns] fila
       *[rows] columna
    }
attack-direction =
    { $along ->
        [row] por la fila
        [column] por la columna
       *[diagonal] en diagonal
    }

step-reject = { $square } no sirve: la reina de { $by } la ataca { attack-direction }.
step-solution = Cada { row-or-column } tiene su reina: esta es la solución { $number }.

call-struck =
    { $count ->
        [one] { UNGROUPED($count) } tachada
       *[other] { UNGROUPED($count) } tachadas
    }
call-solve-line = resolver({ $variable } = { $label })
call-solve = resolver(…)
call-board-full = tablero lleno
call-loop-ended = agotado
call-chosen-line = { $variable } = { $label }, { $progress }
call-loop-at = { $variable } = { $label }
call-loop-at-one-of = { $variable } = { $label } de { $free }
call-loop-over = { $variable } en { $free }

search-gives-up = { $strategy } se rinde. Eso no demuestra nada: aún puede haber solución.
search-result-for-board =
    { $count ->
        [0] en { $size } no hay solución
        [one] en { $size } hay { $count } solución
       *[other] en { $size } hay { $count } soluciones
    }
search-result-for-puzzle =
    { $count ->
        [0] este problema no tiene solución
        [one] este problema tiene { $count } solución
       *[other] este problema tiene { $count } soluciones
    }
search-over-after-removal = Al retirar la última reina, la búsqueda termina: { $result }.
search-over = La búsqueda ha terminado: { $result }.
start-board =
    { $givens ->
        [0] El tablero está vacío
        [one] Hay una reina fija
       *[other] Hay { $givens } reinas fijas
    }
start-already-full = { $board }: el tablero ya está lleno.
start-no-square = { $board }, y una { row-or-column } no tiene ninguna casilla que probar.
start-local = { $board }, y cada { row-or-column } sin reina recibirá una.
start-with-line = { $board }, y la búsqueda empieza por la { $line }.
start-looking-ahead = { $board }, y la búsqueda empieza mirando hacia delante.
start-from-some-queens = La búsqueda parte de estas reinas, y cada { row-or-column } sin reina recibirá una.
start-from-full-board =
    La búsqueda parte de este tablero, donde { $pairs ->
        [one] se ataca un par de reinas
       *[other] se atacan { UNGROUPED($pairs) } pares de reinas
    }: h = { UNGROUPED($pairs) }.
step-clash = El tablero está lleno, así que se comprueba: { $by } ataca a { $square } { attack-direction }.
step-dead-end = Al mirar hacia delante, a la { $line } no le quedan casillas libres: callejón sin salida.
step-nearest-middle = De las que faltan por probar, ninguna está más cerca del centro.
step-least-constraining =
    Ataca { $count ->
        [one] { $count } casilla libre
       *[other] { $count } casillas libres
    }, y ninguna de las que faltan por probar ataca menos.
step-strike = Se tacha { $square }: ataca { $squares }, todo lo que le queda a la { $line }.
step-remove-after-solution = La solución queda anotada, así que se retira la reina de { $square }.
step-remove-after-clash = Ese tablero no era solución, así que se retira la reina de { $square }.
step-remove-after-subtree = Ya se probaron todas las opciones con la reina de { $square }, así que se retira.
step-remove-after-dead-end = La reina de { $square } dejó la { $line } sin casillas libres, así que se retira.

call-solve-local = resolver()
call-h-and-temperature = h = { UNGROUPED($conflicts) }, T = { UNGROUPED($temperature) }
call-conflicts = conflictos = { UNGROUPED($conflicts) }
call-h = h = { UNGROUPED($conflicts) }

step-anneal-level = El movimiento de { $from } a { $to } deja h en { UNGROUPED($before) }, así que se acepta.
step-anneal-better = El movimiento de { $from } a { $to } baja h de { UNGROUPED($before) } a { UNGROUPED($after) }, así que se acepta.
chance-tiny = menos del 1 %
chance-nearly-certain = más del 99 %
chance-percent = un { $percent } %
step-anneal-refused = El movimiento de { $from } a { $to } subiría h de { UNGROUPED($before) } a { UNGROUPED($after) }. Con T = { UNGROUPED($temperature) }, tiene { $chance } de probabilidad de aceptarse: se rechaza.
step-anneal-worse = El movimiento de { $from } a { $to } sube h de { UNGROUPED($before) } a { UNGROUPED($after) }. Con T = { UNGROUPED($temperature) }, tenía { $chance } de probabilidad de aceptarse.

step-place-on-free-square = { $square } está libre, así que se coloca ahí una reina.

step-place-untested = Se coloca una reina en { $square }, esté atacada o no.

step-climb-sideways = Ningún movimiento baja h de { UNGROUPED($before) }, así que la reina de { $from } hace un movimiento lateral a { $to }.
step-climb-better =
    La reina de { $from } se mueve a { $to }, y h baja de { UNGROUPED($before) } a { UNGROUPED($after) }. { $pick ->
        [stochastic] El movimiento se eligió al azar entre los que la bajan.
        [first-choice] Es el primer movimiento probado que la baja.
       *[steepest] No había ningún movimiento mejor.
    }
step-climb-strict-minimum = Cualquier movimiento subiría h por encima de { UNGROUPED($conflicts) }: es un mínimo local.
step-climb-minimum = Ningún movimiento baja h de { UNGROUPED($conflicts) }: es un mínimo local.
step-climb-flat-minimum =
    Tras { $sideways ->
        [one] { $sideways } movimiento lateral
       *[other] { $sideways } movimientos laterales
    }, h sigue en { UNGROUPED($conflicts) }: es un mínimo local plano.

step-place-on-unmarked-square =
    La { $line } tiene { $choices ->
        [one] { $choices } casilla
       *[other] { $choices } casillas
    } sin marcar, y se coloca una reina en { $square }.

step-min-conflicts-move =
    La reina atacada de { $from } se mueve a { $to }, una de las casillas menos atacadas de la { $line }. { $conflicts ->
        [0] No queda ningún conflicto
        [one] Queda { $conflicts } conflicto
       *[other] Quedan { $conflicts } conflictos
    }.

step-place-in-tightest-line = La { $line } es la que tiene menos casillas libres ({ $choices }), así que se coloca una reina en { $square }.

step-place-on-unused-index = Se coloca una reina en { $square }, en una { column-or-row } sin usar. Las diagonales se comprueban con el tablero lleno.

step-place-and-look-ahead = Se coloca una reina en { $square }, y cada { row-or-column } sin reina pierde las casillas atacadas.
step-place-at-random = Se coloca una reina al azar en { $square }, esté atacada o no.
step-remove-for-restart = La búsqueda se atascó, así que se retira la reina de { $square } para empezar de nuevo.
step-local-solution = Ninguna reina ataca a otra: es una solución.

call-domain = libres[{ $label }] = { $free }

question-attacker = ¿Qué reina ataca la casilla { $square }?
question-after-removal = Se acaba de retirar la reina de { $square }.
question-after-placement = Se acaba de colocar una reina en { $square }.
question-next-move = ¿Dónde va la siguiente reina? ¿O hay que volver atrás?
