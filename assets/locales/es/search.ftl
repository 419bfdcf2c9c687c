not-a-decimal = «{ $text }» no es un número de 0 a 1000 con seis decimales como máximo

step-past-the-end =
    no existe el paso { $wanted }: esta búsqueda tiene { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }

strategy-mark = Marcado previo
strategy-mark-summary = Marca las casillas atacadas y luego visita las libres

strategy-hill-climb = Ascenso de colinas
strategy-hill-climb-summary = Mueve una reina para reducir h, los pares que se atacan
strategy-hill-climb-limits = se detiene en un mínimo local, con --sideways { UNGROUPED($sideways) } y --restarts { UNGROUPED($restarts) }

strategy-mrv = Menos libres (MRV)
strategy-mrv-summary = Mínimos valores restantes: elige la línea más limitada

strategy-backtrack = Vuelta atrás
strategy-backtrack-summary = Comprueba cada casilla y vuelve atrás si se atasca

strategy-brute-force = Fuerza bruta
strategy-brute-force-summary = Genera todos los tableros llenos y los comprueba

family-try-everything = Probarlo todo
family-backtrack = Volver atrás al atascarse
family-look-ahead = Mirar hacia delante
family-local-search = Búsqueda local

strategy-forward-check = Comprobación hacia delante
strategy-forward-check-summary = Vuelve atrás si una línea se queda sin casillas libres

strategy-min-conflicts = Mínimos conflictos
strategy-min-conflicts-summary = Llena el tablero al azar y mueve las reinas atacadas
strategy-min-conflicts-limits = se detiene tras { UNGROUPED($moves) } movimientos o { UNGROUPED($starts) } inicios

strategy-permutations = Permutaciones
strategy-permutations-summary = Fuerza bruta sin repetir fila ni columna

strategy-anneal = Temple simulado
strategy-anneal-summary = Mientras está caliente, acepta movimientos peores
strategy-anneal-limits = se detiene al llegar a --tries { UNGROUPED($tries) }

strategy-ac3 = Consistencia de arcos
strategy-ac3-summary = AC-3: también tacha casillas que vaciarían una línea

start-on-blocked-square = { $square } está bloqueada, así que ninguna reina puede empezar ahí
start-shares-line =
    { $scan ->
        [columns] { $first } y { $second } comparten columna, y esta búsqueda mantiene una reina por columna
       *[rows] { $first } y { $second } comparten fila, y esta búsqueda mantiene una reina por fila
    }
