pseudocode-square =
    { $notation ->
        [row-column] ({ axis-of-rows }, { axis-of-columns })
        [row-column-0] ({ axis-of-rows }, { axis-of-columns })
       *[other] ({ axis-of-columns }, { axis-of-rows })
    }
pseudocode-keywords = si no para cada en o mientras repetir hasta retornar continuar salir
pseudocode-search-function = resolver

listing-ignores-value-order = aquí, en orden ascendente
listing-ignores-pick = aquí, con el mejor movimiento
listing-ignores-puzzle = omite reinas fijas y bloqueos
listing-ignores-notation = x e y empiezan en 0
listing-ignores-axis-names = y es la fila; x, la columna
listing-of-arrays-ignores-notation = row y col empiezan en 0

pseudocode-while-inconsistent = mientras una casilla libre ataque
pseudocode-while-inconsistent-continued = todas las libres de otra { row-or-column }:
pseudocode-strike = tachar esa casilla

pseudocode-anneal = temple(T):  # h: pares en ataque
pseudocode-while-unsolved-within-limit = mientras h > 0, hasta un límite:
pseudocode-pick-any-move = elegir un movimiento; h cambia en Δ
pseudocode-if-accepted = si Δ ≤ 0 o aleatorio < e^(−Δ/T):
pseudocode-make-move = hacer el movimiento
pseudocode-else-refuse = si no: rechazarlo
pseudocode-cool = T ← T × enfriamiento
pseudocode-if-solved = si h = 0: solución

pseudocode-skip-attacked = si { pseudocode-square } está atacada: continuar

pseudocode-return-if-attack = si dos reinas se atacan: retornar

pseudocode-pick-steepest = elegir el movimiento de menor h
pseudocode-pick-stochastic = elegir un movimiento que baje h
pseudocode-pick-first-choice = elegir al azar hasta que uno baje h
pseudocode-break-if-no-better = si no mejora: salir
pseudocode-break-if-worse = si empeora o no quedan laterales: salir
pseudocode-for-each-start = para cada inicio:  # h: pares en ataque
pseudocode-while-unsolved = mientras h > 0:
pseudocode-stop-if-no-conflict = si h = 0: solución; terminar
pseudocode-clear-board = retirar todas las reinas

pseudocode-mark = marcar las atacadas de esta { row-or-column }
pseudocode-for-unmarked-index = para { $index } sin marcar

pseudocode-refill-at-random = colocar al azar una por { row-or-column }
pseudocode-repeat-within-limit = repetir, hasta un límite:
pseudocode-until-solved-or-stuck = hasta resolverlo o atascarse:
pseudocode-pick-attacked-queen = elegir una reina atacada
pseudocode-move-to-least-attacked = moverla a la { $index } menos atacada
pseudocode-stop-if-solved = si está resuelto: solución; terminar

pseudocode-choose-fewest-free = { $line } ← la { row-or-column } con menos libres

pseudocode-return-if-diagonal = si dos comparten diagonal: retornar
pseudocode-for-unused-index = para { $index } sin usar

pseudocode-solve-line = resolver({ $line }):
pseudocode-return-if-full = si { $condition }: solución; retornar
pseudocode-if = si { $condition }:
pseudocode-return-solution = solución; retornar
pseudocode-board-is-full =
    { $notation ->
        [row-column] { $line } > N
        [chess] { $scan ->
                [columns] no queda { $line }
               *[rows] { $line } = 0
            }
       *[xy] { $line } = N
    }
pseudocode-for-every-index =
    para { $index } en { $notation ->
        [row-column] 1 … N
        [chess] { $scan ->
                [columns] N … 1
               *[rows] a, b, c …
            }
       *[xy] 0 … N − 1
    }
pseudocode-loop =
    { $values ->
        [middle-out] { $heading }, desde el centro:
        [least-constraining] { $heading }, menos restrictiva antes:
       *[ascending] { $heading }:
    }
pseudocode-solve-next-line =
    { $notation ->
        [chess] { $scan ->
                [columns] resolver({ $line } siguiente)
               *[rows] resolver({ $line } − 1)
            }
       *[other] resolver({ $line } + 1)
    }
pseudocode-place = colocar una reina en { pseudocode-square }
pseudocode-take-back = retirar la reina
pseudocode-for-free-index = para { $index } en libres[{ $line }]
pseudocode-solve-free = resolver(libres):
pseudocode-return-if-none-open = si no queda { row-or-column }: solución; retornar
pseudocode-return-if-any-empty = si hay un libres[{ row-or-column }] vacío: retornar
pseudocode-solve-with-fewer-free = resolver(libres − las que ataca)
pseudocode-choose-first-open = { $line } ← la primera { row-or-column } sin reina
pseudocode-fill-at-random = colocar al azar una reina por { row-or-column }

pseudocode-arrays-solve = resolver({ array-line-variable }):
pseudocode-arrays-return-if-full = si { array-line-variable } = n: solución; retornar
pseudocode-arrays-for-every-index = para { array-index-variable } en 0 … n − 1
pseudocode-arrays-sum = s ← { array-sum-formula }
pseudocode-arrays-diff = d ← { array-diff-formula }
pseudocode-arrays-if-any-set = si { array-straights-element } o sums[s] o diffs[d]:
pseudocode-arrays-continue = continuar
pseudocode-arrays-set = activar { array-straights-element }, sums[s], diffs[d]
pseudocode-arrays-solve-next = resolver({ array-line-variable } + 1)
pseudocode-arrays-clear = desactivar { array-straights-element }, sums[s], diffs[d]
