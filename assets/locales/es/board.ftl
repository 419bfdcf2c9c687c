number-is-attackers =
    Si se moviera aquí, la reina de { $queen } tendría { $number ->
        [one] { $number } atacante
       *[other] { $number } atacantes
    }.
number-is-h = Al mover aquí la reina de { $queen }, quedaría h = { UNGROUPED($number) }.
failed-test-column = misma columna que { $queen }
failed-test-row = misma fila que { $queen }
failed-test-diagonal-down = misma diagonal que { $queen }: { $distance } de lado y { $distance } hacia abajo
failed-test-diagonal-up = misma diagonal que { $queen }: { $distance } de lado y { $distance } hacia arriba

welcome-rule = Una reina ataca su fila, su columna y sus diagonales.
welcome-offer-new-board = Elige una casilla para empezar tu propio tablero.
welcome-offer-queen = Elige una casilla para añadir una reina.

scene-queens =
    { $count ->
        [0] { $size }, sin reinas
        [one] { $size }, con una reina en { $squares }
       *[other] { $size }, con reinas en { $squares }
    }
square-empty = vacía
square-free = libre
square-attacked = atacada desde { $attackers }
square-number = número { UNGROUPED($number) }
square-best-move = uno de los mejores movimientos
square-description = { $square }: { $facts }
pointed-at-attacked = { $square } está atacada desde { $attackers }
pointed-at-queen = La reina de { $square } ataca en estas direcciones
pointed-at-blocked = { $square } está bloqueada
pointed-at-free = { $square } está libre
stamp-given = reina fija
stamp-queen = reina
stamp-faded = reina ausente
stamp-crowned = reina de una solución
stamp-blocked = bloqueada
stamp-cross = descartada
stamp-struck = tachada
stamp-explored = ya probada
stamp-ring = con un círculo
stamp-ghost = rechazada
stamp-hint = la casilla que hay que elegir
stamp-target = la casilla de la pregunta

preview-step = Paso { $step }
preview-title = Queens
