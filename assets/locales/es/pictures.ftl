conflict-plot-first-step = paso 0
conflict-plot-temperature = T = { UNGROUPED($temperature) }
conflict-plot-meaning-short = h: pares en ataque
conflict-plot-meaning = h: los pares que se atacan
conflict-plot-solution = h = 0: solución
conflict-plot-local-minimum = h = { UNGROUPED($h) }: mínimo local
conflict-plot-h = h = { UNGROUPED($h) }
conflict-plot-empty = Falta llenar el tablero

legend-current = en el tablero
legend-leads-to-solution = lleva a una solución
legend-dead-end = sin salida
legend-ahead = por explorar
legend-solution = solución
legend-rejected = rechazada
legend-subtree-with-solutions = subárbol con soluciones
legend-subtree-without = sin ninguna

tree-line-name =
    { $scan ->
        [columns] col { $label }
       *[rows] fila { $label }
    }

export-error-no-tree = { $search } no tiene árbol de búsqueda
export-error-tree-too-large =
    una imagen del árbol admite como máximo { $most ->
        [one] { $most } nodo
       *[other] { $most } nodos
    }; elige un tablero más pequeño o un paso anterior
export-error-end-out-of-reach = esta búsqueda es demasiado grande para contarla hasta el final; indica un paso, y el mapa llegará hasta ahí
export-error-worksheet-of-program = una hoja de ejercicios trata de una búsqueda incorporada, no de un programa
export-error-unpredictable = { $search } decide al azar, así que no se puede predecir
export-error-too-short = esta búsqueda es demasiado corta para hacer preguntas; prueba con un tablero más grande
export-error-range-backwards = el intervalo termina antes de empezar
export-error-gif-too-long =
    un GIF admite como máximo { $most ->
        [one] { $most } tablero
       *[other] { $most } tableros
    }; termínalo en el paso { $last_step } o antes
export-error-strip-too-long =
    esta tira admite como máximo { $most ->
        [one] { $most } tablero
       *[other] { $most } tableros
    }; termínala en el paso { $last_step } o antes
export-error-too-many-pixels = el máximo de píxeles de un PNG es { $most }; usa SVG o PDF
export-error-gave-up = { $search } se rindió, lo que no demuestra nada, así que no hay ninguna solución que exportar
export-error-too-many-nodes-estimated = esta búsqueda tiene demasiados nodos (aprox. { $nodes }), y el máximo para exportar sus soluciones es { $most }; `queens solve` las imprime sin límite
export-error-too-many-nodes = esta búsqueda tiene demasiados nodos, y el máximo para exportar sus soluciones es { $most }; `queens solve` las imprime sin límite
export-error-too-many-routes =
    se puede exportar un máximo de { $most ->
        [one] { $most } solución
       *[other] { $most } soluciones
    }; `queens solve` las imprime sin límite
export-error-encoding = no se pudo codificar el archivo: { $cause }

map-nodes-of-total =
    { $count } de { $total ->
        [one] { $total } nodo
       *[other] { $total } nodos
    }
map-solutions-of-total =
    { $count } de { $total ->
        [one] { $total } solución
       *[other] { $total } soluciones
    }
map-caption = { $search } en { $size }, paso { $step }: { $nodes }, { $solutions }.

worksheet-seed = Semilla { $seed }
worksheet-of-exercise = Predecir desde el paso { $step }, semilla { $seed }
export-summary-folded = árbol plegado para que quepa en una página
export-summary-answers =
    { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }
export-summary-questions =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
export-summary-fewer-questions = { $summary }; si hubiera más, unas preguntas revelarían la respuesta de otras
export-title = Reinas en { $size }

plot-tested = Casillas comprobadas
plot-placed = Reinas colocadas
plot-moves = Movimientos
plot-solved = Ejecuciones con éxito, %
plot-logarithmic = { $quantity }, en escala logarítmica
plot-note-means = Promedios de las ejecuciones.
plot-note-local-search = Una búsqueda local se detiene en una solución, o se rinde.
plot-note-over-budget = Se omite lo que agotó el presupuesto.
plot-size-axis = N

caption-of-step = Paso { $step }. { $sentence }

side-panel-code = Código
side-panel-stack = Pila de llamadas
side-panel-popped-call = { $name }  { $variables }  (desapilada)
side-panel-call = { $name }  { $variables }
side-panel-lines-shown = líneas { UNGROUPED($first) } a { UNGROUPED($last) } de { UNGROUPED($count) }

export-summary-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
export-summary-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
export-summary-gif =
    { $boards ->
        [one] { $boards } tablero
       *[other] { $boards } tableros
    }, pasos { $first } a { $last }, { $rate } por segundo, { $duration } en total
export-summary-strip =
    { $boards ->
        [one] { $boards } tablero
       *[other] { $boards } tableros
    }, pasos { $first } a { $last }
export-summary-cut-short = { $summary }; la solución siguiente queda más adelante: indica un último paso para llegar más lejos

tree-task = { $search } en { $size }: dibuja las reinas de cada nodo y marca las soluciones.
tree-task-folded = { $search } en { $size }: dibuja las reinas de cada nodo de esta parte del árbol.
tree-caption-folded = { $search } en { $size }: cada triángulo es un subárbol, con su número de nodos al lado.
tree-caption =
    { $search } en { $size }: { $nodes ->
        [one] { $nodes } nodo
       *[other] { $nodes } nodos
    }.
tree-caption-with-rejected =
    { $search } en { $size }: { $nodes ->
        [one] { $nodes } nodo
       *[other] { $nodes } nodos
    } y { $rejected ->
        [one] { $rejected } casilla rechazada
       *[other] { $rejected } casillas rechazadas
    }.

worksheet-footer = { $label } · página { $page } de { $count }
worksheet-introduction = No puede haber dos reinas en la misma fila, columna o diagonal. Cada tablero es un momento de la búsqueda.
worksheet-title = { $search } en { $size }
worksheet-answers = Respuestas
worksheet-name = Nombre
worksheet-question-number = { $number }.
worksheet-step = Paso { $step }.
worksheet-go-back = Volver atrás

font-right-to-left = el texto que se escribe de derecha a izquierda, como «{ $character }», puede verse en orden inverso y con las letras sueltas
font-missing = no se encontró ninguna fuente para algunos caracteres, como { $code } «{ $character }», así que se ven como recuadros{ $can_install ->
        [yes] ; instala una que los tenga, como Noto Sans CJK
       *[no] { "" }
    }
