log-too-much-output = Imprime tanto, aparte de sus pasos, que no se puede revisar su respuesta.
log-answer-may-be-step = Puede que eso sea un paso de su búsqueda, y no su respuesta.
log-no-search-no-answer = Sus tableros no son los pasos de una búsqueda, y no se encontró ninguna respuesta.
log-steps-on-other-size = Pero sus pasos son de un tablero de { $size }.
log-steps-end-wrongly = Pero sus pasos terminan en un tablero que no es solución.
log-steps-are-faulty = Pero sus pasos son los de una búsqueda con fallos.

fault-on-block = El programa dio una solución con una reina en { $queen }, una casilla bloqueada.
fault-lacks-given = El programa dio una solución sin la reina fija de { $given }.

log-no-steps = No se encontró ningún paso: ni líneas «place FILA COLUMNA», ni una traza, ni tableros impresos.
log-leaves-out-queens = Omite algunas reinas, como las ya colocadas o las fijas, así que no se puede evaluar.
log-leaves-out-queens-advice = Si hay reinas fijas, indícalas con --position.
log-size-not-shown = No muestra el tamaño de su tablero: sus pasos caben en { $size } y en cualquiera mayor.
log-size-not-shown-advice = Indica el tamaño con -n.
log-last-list-breaks-puzzle = Si su última lista da la columna de cada fila, no cumple las reglas del problema. Imprime el tablero.
log-classes-not-shown = Sus pasos no muestran qué soluciones conserva. Imprime una de cada clase.
log-may-accept-clashes = Incumple una regla en el paso { $step }, y completa tableros así. ¿Los toma por soluciones? Para saberlo, imprime «solution» en cada uno que cuente.
log-no-full-board = No imprime ningún tablero lleno, así que no muestra qué encuentra. Imprime cada solución.
log-lacks-solutions =
    Tiene { $found ->
        [one] { $found } solución
       *[other] { $found } soluciones
    }, pero en { $puzzle } hay { $total }.
log-reaches-solution = Llega a una solución de { $puzzle }.
log-complete =
    No falta ni se repite nada: en { $puzzle } hay { $found ->
        [one] { $found } solución
       *[other] { $found } soluciones
    }.
log-searches-half =
    Explora la mitad de { $size }, con { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } y { $found ->
        [one] { $found } solución
       *[other] { $found } soluciones
    }. Puede que obtenga el resto por simetría.
log-ends-early =
    Termina sin completar su búsqueda, tras { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } y { $found ->
        [one] { $found } solución
       *[other] { $found } soluciones
    }.
log-stopped =
    Se interrumpió tras { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }, antes de terminar.
log-cut-at-queens = El registro se cortó al llegar al límite de { $most } reinas a la vez, así que no se sabe qué encuentra después.
log-cut-at-bytes = El registro se cortó al llegar al límite de { $most } MiB, así que no se sabe qué encuentra después.
log-cut-at-steps = El registro se cortó al llegar al límite de { $most } pasos, así que no se sabe qué encuentra después.

log-still-coming = El registro aún está llegando.
note-boards-played = No indica pasos, así que sus tableros se reproducen uno tras otro.
note-nothing-to-play = No indica pasos ni tiene tableros que reproducir.
note-log-reading =
    Se leyó como { $form ->
        [trace] una traza
        [grids] una serie de tableros impresos
        [lists] una serie de listas, con la columna de cada fila
        [pairs] una serie de pares
       *[words] líneas «place» y «remove»
    }{ $first ->
        [row] , con la fila primero
        [column] , con la columna primero
       *[none] { "" }
    }{ $from_one ->
        [rows] , contando las filas desde 1
        [columns] , contando las columnas desde 1
        [both] , contando desde 1
       *[none] { "" }
    }.
note-log-overwrites = No tiene ningún «remove», así que cada reina sustituye a la de su fila o columna.
note-log-for-one = Se evaluó como una búsqueda de una solución en { $size }.
note-log-for-all = Se evaluó como una búsqueda de todas las soluciones en { $size }.
note-log-for-classes = Se evaluó como una búsqueda de una solución por clase en { $size }.

square-in-words = la { $row }, { $column }
fault-attacked = { line-or-program } dejó una reina en { $queen }, donde la ataca la reina de { $attacker }.
fault-missed-diagonal = Tu comprobación pasó por alto esta diagonal.
fault-missed-column = Tu comprobación pasó por alto esta columna.
fault-missed-row = Tu comprobación pasó por alto esta fila.
fault-same-square = Están en la misma casilla.
fault-skipped-before-removal = La casilla de { $square }, estaba libre, pero no se probó antes de retirar la reina de { $queen }.
fault-passed-over = La casilla de { $square }, estaba libre, pero la búsqueda la saltó y pasó a { $later }.
fault-skipped = La casilla de { $square }, estaba libre, pero no se probó.
fault-skipped-hint =
    Revisa el bucle que recorre la { $scan ->
        [columns] columna
       *[rows] fila
    }, tu comprobación y que se deshagan todas las marcas.
fault-not-removed = { line-or-program } colocó una reina en { $queen }, y ahí seguía cuando la búsqueda continuó. Falta retirarla, o hay un return antes de hacerlo.
fault-shared-rows = { line-or-program } cambió una casilla, y con ella cambiaron todas las filas: son todas la misma lista. Crea cada fila por separado.
fault-shared-result = { line-or-program } guardó una referencia al tablero, no una copia, así que esta solución cambió cuando la búsqueda continuó. Guarda una copia; si es una matriz, copia también cada fila.
fault-on-blocked-square = { line-or-program } puso una reina en { $queen }, que está bloqueada.
fault-off-board = { line-or-program } dio una solución con una reina fuera del tablero de { $size }.
fault-incomplete =
    { line-or-program } dio una solución con { $queens ->
        [one] { $queens } reina
       *[other] { $queens } reinas
    }, cuando debe tener { $needed }.
fault-repeat = { line-or-program } encontró por segunda vez la solución del paso { $step }.

blame-in-output = En la salida del programa: { $finding }
note-line-to-add = Para ver sus pasos, añade esto donde coloca una reina: { $code }
note-steps-not-followed = No se pudieron seguir sus pasos.
note-steps-of-other-run = Usa el azar, así que estos pasos son de otra ejecución.
note-size-of-steps = Sus pasos se muestran en { $size }.
note-board-variable = El tablero se leyó de la variable «{ $name }».
note-named-variable-is-no-board = Ninguna variable «{ $name }» contiene un tablero; quizá estas sí: { $others }.
note-no-board-variable = No se pudieron seguir sus pasos: no se encontró ningún tablero entre sus variables.
blame-stopped-in-loop = Se interrumpió en el bucle de la línea { UNGROUPED($line) }.
blame-stopped-on-line = Se interrumpió en la línea { UNGROUPED($line) }.

blame-endless-loop = { line-or-program } inicia un bucle en el que todas las variables vuelven a valores que ya tuvieron.
blame-solution-ignored = Aquí el tablero es una solución, pero el programa sigue y termina sin ninguna.
blame-boards-never-fill =
    Sus tableros nunca tienen más de { $most ->
        [one] { $most } reina
       *[other] { $most } reinas
    }.
blame-out-of-bounds =
    { line-or-program } usó «{ $name }[{ $index }]», pero «{ $name }» tiene { $length ->
        [one] { $length } elemento
       *[other] { $length } elementos
    }. Lo que ocurre fuera de un vector es cuestión de azar.
blame-later = Eso acabó en un fallo. { $crash }

decision-test =
    En la línea { UNGROUPED($line) }, «{ $code }» { $result ->
        [true] fue verdadero
        [false] fue falso
       *[unknown] se evaluó
    }.
decision-test-with-values =
    En la línea { UNGROUPED($line) }, «{ $code }» fue «{ $values }»{ $result ->
        [true] , que es verdadero
        [false] , que es falso
       *[unknown] { "" }
    }.
decision-said-yes = La comprobación dio la casilla por segura.
decision-said-yes-to-attacker = La comprobación miró la reina de { $attacker } y dio la casilla por segura.
decision-never-looked = La comprobación dio la casilla por segura sin llegar a mirar la reina de { $attacker }.
decision-said-no = La comprobación dio esa casilla por insegura.
decision-mark-never-undone = La línea { UNGROUPED($line) } marca «{ $name }» y ninguna línea lo deshace.
decision-marks-changed = «{ $name }» cambia en las líneas { $lines }.
decision-loop-missed = El bucle de la línea { UNGROUPED($line) } recorrió { $values }, y no llegó a { $wanted }.
decision-no-turn = Ningún bucle recorrió esas casillas.
decision-no-removal = Hay que retirar la reina cuando termina la llamada de la línea { UNGROUPED($line) }.
decision-base-case = El caso base decide cuándo está lleno el tablero.
decision-count =
    La búsqueda llegó a { $reached ->
        [one] { $reached } solución
       *[other] { $reached } soluciones distintas
    }, que no es el recuento que da la línea { UNGROUPED($line) }.
decision-print =
    La búsqueda llegó a { $reached ->
        [one] { $reached } solución
       *[other] { $reached } soluciones distintas
    }, que no es lo que { $count ->
        [one] imprime la línea { $lines }
       *[other] imprimen las líneas { $lines }
    }.

suspects-without-fault = { $advice } Un pequeño cambio ahí da una respuesta que se lee como correcta.
suspects-one = Revisa la línea { UNGROUPED($first) }.
suspects-two = Revisa la línea { UNGROUPED($first) } y después la { UNGROUPED($second) }.
suspects-three = Revisa la línea { UNGROUPED($first) } y después las líneas { UNGROUPED($second) } y { UNGROUPED($third) }.
