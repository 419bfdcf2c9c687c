code-suspect-line-spoken = Sospechosa: { $line }
code-none = Un registro no incluye su código.
code-line-spoken =
    { $is_current ->
        [yes] Línea actual, { UNGROUPED($number) }: { $text }
       *[no] Línea { UNGROUPED($number) }: { $text }
    }
code-arrays = Vectores
code-arrays-help = Comprueba las casillas con un indicador por columna y por diagonal, como en la mayoría de los libros
code-language-help = Elige el lenguaje
code-language =
    { $language ->
        [java] Java
        [python] Python
        [rust] Rust
       *[pseudocode] Pseudocódigo
    }

panel-menu = { $title }: más opciones

plot-name-with-value = Evolución de h: ahora vale { $conflicts }
plot-name = Evolución de h
plot-legend-h = los pares de reinas que se atacan
plot-legend-temperature = más caliente: h puede subir más
plot-legend-attackers =
    { $scan ->
        [columns] reinas de otras columnas que atacan esta casilla
       *[rows] reinas de otras filas que atacan esta casilla
    }
plot-legend-after-move =
    { $scan ->
        [columns] h al mover aquí la reina de esta columna
       *[rows] h al mover aquí la reina de esta fila
    }
plot-legend-best = el movimiento que más baja h

figures-remark-tree = nodos por nivel
figures-remark-local = h es el número de pares que se atacan
figures-depths = Nodos por nivel
figures-total = { $value } { $name }
figures-totals = { $tested } · { $placed } · { $undone } · { $solutions }
figures-depths-spoken = Nodos por nivel: { $counts }
figures-depth =
    { $count ->
        [one] Nivel { $depth }: { $count } nodo por ahora
       *[other] Nivel { $depth }: { $count } nodos por ahora
    }
figures-tested = Comprobaciones por ahora
figures-factorial = Tableros con una reina por fila y columna ({ $side }!)
figures-power = Tableros con una reina por fila, { $side }{ $exponent }
figures-brute-force = La fuerza bruta comprueba tableros completos. Cada una de las N filas tiene N casillas, lo que da N × N × … × N tableros, o sea, N elevado a N. Sin repetir columna quedan N × (N − 1) × … × 1, o sea, N!. Aquí N vale { $side }, y las barras están a escala.

gallery-solutions =
    { $solutions ->
        [one]
            { $is_complete ->
                [yes] { $solutions } solución
               *[no] { $solutions } solución por ahora
            }
       *[other]
            { $is_complete ->
                [yes] { $solutions } soluciones
               *[no] { $solutions } soluciones por ahora
            }
    }
gallery-first-classes =
    { $classes ->
        [one] la primera clase
       *[other] las { $classes } primeras clases
    }
gallery-classes =
    { $classes ->
        [one]
            { $is_complete ->
                [yes] { $solutions } en { $classes } clase
               *[no] { $solutions } en { $classes } clase por ahora
            }
       *[other]
            { $is_complete ->
                [yes] { $solutions } en { $classes } clases
               *[no] { $solutions } en { $classes } clases por ahora
            }
    }
gallery-none = No hay ninguna solución que mostrar.
gallery-none-yet = Aún no se conoce ninguna solución.
gallery-group = Agrupar por simetría
gallery-group-short = Agrupar
gallery-group-help = Junta las soluciones que son giros o reflexiones unas de otras
gallery-name = Galería de soluciones

gallery-solution =
    { $is_ahead ->
        [yes] Solución { $number }, aún por llegar
       *[no] Solución { $number }
    }
gallery-member-spoken = { $queens }; { $instruction } y obtienes la primera
gallery-member = { CAPITALIZE($instruction) } y obtienes la primera.
gallery-turn-right = giro der.
gallery-half-turn = media vuelta
gallery-turn-left = giro izq.
gallery-mirror-across = espejo ←→
gallery-mirror-down = espejo ↑↓
gallery-mirror-falling = diagonal \
gallery-mirror-rising = diagonal /

log-title = Rutas
log-none = La búsqueda no encontró ninguna solución.
log-none-yet = Aquí aparece cada solución en cuanto se encuentra. Se escribe como una ruta: las coordenadas (x, y) de sus reinas.
log-explanation-short = { " " }Ruta: una solución, como (x, y)
log-explanation = { " " }Una ruta da el (x, y) de cada reina.
log-all-found = las { $total } halladas
log-found-of =
    { $found } de { $total ->
        [one] { $total } hallada
       *[other] { $total } halladas
    }
log-found =
    { $found ->
        [one] { $found } hallada
       *[other] { $found } halladas
    }
log-copy = Copiar la lista de rutas
log-go-to = Ir a…
log-follow = Seguir
log-follow-help = Desplaza la lista hasta la solución actual y la sigue
log-name = Lista de rutas

map-enlarge = Agrandar el mapa
map-title-zoomed = Parte de la búsqueda
map-title-so-far = Lo ya explorado
map-title-whole = Toda la búsqueda
map-nodes-of =
    { $total ->
        [one] { $nodes } de { $total } nodo
       *[other] { $nodes } de { $total } nodos
    }
map-solutions-of =
    { $total ->
        [one] de { $total } solución
       *[other] de { $total } soluciones
    }

panel-name = Panel { $name }

stack-title = Pila de llamadas
stack-empty = No hay ninguna llamada en curso.
stack-unknown = Este registro no incluye sus llamadas.
stack-pushed = apilada
stack-popped = desapilada

tree-none = { $title } repara un único tablero lleno, así que no tiene árbol.
tree-title = Árbol de búsqueda
tree-cut-short = Se despliegan { $most } marcas como máximo, así que los últimos subárboles quedan plegados.
tree-name = Nodos del árbol de búsqueda
tree-fit = Encuadrar o seguir
tree-fit-help = Muestra todo el árbol o sigue la búsqueda. Arrastra para moverte; haz zoom con la rueda del ratón o con dos dedos
tree-zoom-in = Acercar el árbol
tree-zoom-out = Alejar el árbol
tree-fold = Plegar
tree-unfold = Desplegar
tree-rejected = Casillas rechazadas
tree-rejected-short = Rechazos
tree-rejected-help = Las dibuja como hojas podadas, igual que en los libros
tree-destination-step = al paso { $step }
tree-destination-unknown = allí
tree-no-room = Pliega el árbol para hacer espacio
tree-click-folded = Un clic para desplegar y otro para ir { $destination }
tree-click-finished = Clic para ir { $destination }; clic derecho para plegar
tree-click = Clic para ir { $destination }

tree-root = Raíz
node-rejected = rechazada
node-solution = solución
node-folded = plegada
node-waiting = por probar

variables-queens =
    { $is_cut ->
        [yes] reinas: … { $queens }
       *[no] reinas: { $queens }
    }
variables-no-queens = reinas: ninguna
