history-has-program = El programa o registro que estaba abierto queda en el historial
history-has-tour = La visita que estaba abierta queda en el historial
history-has-answers = Tus respuestas anteriores quedan en el historial

paste-unreadable = No se pudo leer: { $cause }.
link-assumption = En la posición del enlace, { $assumption }.
link-key-ignored = Se ignora «{ $key }» en el enlace: { $cause }.
history-cleared = Historial borrado

job-planning = Buscando el paso…
job-exporting = Exportando…
job-copying = Copiando la lista de rutas…
job-copied =
    { $count ->
        [one] { $count } solución copiada
       *[other] { $count } soluciones copiadas
    }

job-busy = Solo una tarea a la vez: espera a que termine esta o cancélala
job-nothing-to-copy = Aún no hay ninguna solución que copiar
job-too-many-to-copy = En el portapapeles caben { $most } soluciones como máximo; para obtener más, ejecuta `queens solve` en una terminal

setup-cut-to-size = Se quitó lo que quedaba fuera del tablero al reducirlo
setup-start-dropped = Tu tablero inicial ya no encaja, así que la búsqueda empieza al azar

announcement-jumping = Avanzando.
announcement-playing = Reproduciendo.
caption-of-racer = { $title }, paso { $step }. { $sentence }
caption-of-board = Paso { $step }. { $sentence }
embed-title = Búsqueda de las N reinas

board-name-in-race = Tablero de { $title }
board-name = Tablero

racer-score-spoken =
    { $tested ->
        [one]
            { $state ->
                [won] { $title }: { $tested } casilla comprobada; gana
                [waiting] { $title }: { $tested } casilla comprobada; espera a su rival
               *[running] { $title }: { $tested } casilla comprobada
            }
       *[other]
            { $state ->
                [won] { $title }: { $tested } casillas comprobadas; gana
                [waiting] { $title }: { $tested } casillas comprobadas; espera a su rival
               *[running] { $title }: { $tested } casillas comprobadas
            }
    }
racer-unit-won =
    { $tested ->
        [one] comprobación: gana
       *[other] comprobaciones: gana
    }
racer-unit-waiting-short = comprob.: espera
racer-unit-waiting =
    { $tested ->
        [one] comprobación: espera a su rival
       *[other] comprobaciones: espera a su rival
    }
figure-tested =
    { $count ->
        [one] comprobación
       *[other] comprobaciones
    }
racer-score-short =
    { $state ->
        [won] { $number } comprob.: gana
        [waiting] { $number } comprob.: espera
       *[running] { $number } comprob.
    }

result-no-solution = Sin solución
result-first-few =
    { $count ->
        [one] Esta es la primera
       *[other] Estas son las { $count } primeras
    }
result-work =
    { $count ->
        [one] tras comprobar { $count } casilla
       *[other] tras comprobar { $count } casillas
    }
result-spoken = Resultado: { $title }

figure-moves =
    { $count ->
        [one] movimiento
       *[other] movimientos
    }
figure-solutions =
    { $count ->
        [one] solución
       *[other] soluciones
    }
figure-tested-short = comprob.
figure-placed =
    { $count ->
        [one] reina colocada
       *[other] reinas colocadas
    }
figure-placed-short = coloc.
figure-removed =
    { $count ->
        [one] retirada
       *[other] retiradas
    }
figure-removed-short = retir.
figure-solutions-short =
    { $count ->
        [one] hallada
       *[other] halladas
    }
figure-spoken = { $value } { $name }
name-and-value = { $name }: { $value }

history-title = Historial
history-clear = Borrar el historial
history-clear-help = Borra tus programas, visitas y resultados, incluso los abiertos
history-summary =
    { $count ->
        [one] { $count } línea · { $first_line }
       *[other] { $count } líneas · { $first_line }
    }

map-name = Mapa de la búsqueda
map-name-in-race = Mapa de la búsqueda: { $title }
node-finished = terminada
node-on-path = en el camino actual
map-branch-waiting = por explorar
map-branch = Rama { $queens }: { $size }, { $progress }
map-go-to-step = Ir al paso { $step }
map-folded = Se abre cuando llegas ahí
nodes-so-far =
    { $nodes ->
        [one] { $nodes } nodo por ahora
       *[other] { $nodes } nodos por ahora
    }
map-solution = solución { $number }
node-dead-end = callejón sin salida
map-no-solution =
    { $nodes ->
        [one] { $nodes } nodo, sin solución
       *[other] { $nodes } nodos, sin solución
    }

window-too-small = La ventana es demasiado pequeña para el tablero.
area-board = El tablero
area-controls = Controles
area-side = Junto al tablero
area-top = Barra superior

area-notices = Avisos
jump-to-step = Yendo al paso { $step }…
jump-to-solution = Buscando la solución { $number }…
jump-to-tested = Alcanzando ese punto…
jump-ahead = Avanzando…
jump-counted =
    { $count ->
        [one] { $count } paso contado por ahora
       *[other] { $count } pasos contados por ahora
    }
notice-cancel = Cancelar
notice-dismiss = Cerrar el aviso

readout-help = Escribe el número al que quieres ir
speed = Velocidad
presentation-leave = Salir de la presentación
presentation-full-screen = Pantalla completa
readout-with-title = { $title }   { $position }
button-pause = Pausar
button-play = Reproducir
more-controls = Más controles
go-to-tested = Ir a la comprobación
clicker-label = El control remoto (Av Pág, Re Pág) avanza por
clicker-step = Pasos
clicker-queen-move = Movimientos

finish-first-solution = Hasta la primera solución
finish-end = Hasta el final
race-rules-program = En tu programa, cada casilla que prueba o se salta cuenta como comprobada.
race-rules-local = Una búsqueda local no tiene mapa, así que su gráfica muestra h, los pares que se atacan.
race-rules-maps = Los mapas usan la misma escala: a más casillas comprobadas, mayor arco.
race-rules = Avanza quien lleve menos casillas comprobadas, y un paso puede comprobar muchas.
race-placed = reinas colocadas
race-steps = pasos
race-solutions = soluciones
race-total-spoken = { $title } { $value }

speed-max = máxima
speed-rate = pasos/s: { $rate }
speed-rate-spoken = pasos por segundo: { $rate }
speed-help = Pasos por segundo   (↑ más rápido, ↓ más lento)
speed-auto = Auto

scan-rows = Filas
scan-columns = Columnas
scan-label = Recorrer por
seed-label = Semilla { UNGROUPED($seed) }
values-label = Probar las casillas
values-ascending = En orden
values-middle-out = Desde el centro
values-least-constraining = Menos restrictiva
pick-steepest = La mayor
pick-stochastic = Cualquiera
pick-first-choice = La primera
pick-label = Mejora
sideways-label = Laterales
restarts-label = Reinicios
temperature-label = T inicial
cooling-label = Enfriamiento
tries-label = Intentos
seed-previous = Semilla anterior
seed-next = Semilla siguiente
start-at-random = Empezar al azar
start-at-random-help = En lugar de tu tablero inicial

timeline-call =
    { $count ->
        [one] Esta barra: la llamada tras colocar una reina en { $queen }, { $count } nodo
       *[other] Esta barra: la llamada tras colocar una reina en { $queen }, { $count } nodos
    }

timeline-name = Línea de tiempo
timeline-playing = Reproduciendo
timeline-wrong-step = Marca del primer paso erróneo
position-in-steps = Paso { $position }
position-in-tests = Comprobaciones: { $position }
readout-exact = { $position } de { $total }
readout-counting = { $position } de aprox. { $total } (contando: { $percent } %)
readout-estimated = { $position } de aprox. { $total } (estimado)

app-name = Queens
top-bar-menu = Menú
top-bar-tour = Visita guiada
top-bar-size-help = Elige el tamaño del tablero

button-open-file = Abrir un archivo…

tooltip-with-key = { $label }   ({ $key })

menu-choices = Opciones
progress-bar-name = Progreso

field-text-too-long = ese texto es demasiado largo y no se insertó: en este cuadro caben { $most } caracteres

legend-entry = Leyenda: { $meaning }

verdict-label-right = Correcto
verdict-label-wrong = Incorrecto
verdict-label-unknown = Sin veredicto

zoom-help = También con la rueda del ratón o con dos dedos
zoom-in =
    { $target ->
        [map] Acercar el mapa
        [race-maps] Acercar los mapas
       *[timeline] Acercar la línea de tiempo
    }
zoom-out =
    { $target ->
        [map] Alejar el mapa
        [race-maps] Alejar los mapas
       *[timeline] Alejar la línea de tiempo
    }
zoom-reset =
    { $target ->
        [map] Ver todo el mapa
        [race-maps] Ver los mapas completos
       *[timeline] Ver toda la línea de tiempo
    }

paste-too-long = el texto ocupa más de 1 MiB; `queens check` admite textos más largos
paste-faulty-tour = en la visita, { $fault }
paste-other-address = esa dirección no es un enlace a un tablero

play-no-backtrack = De aquí en adelante no se retira ninguna reina
play-no-wrong-step = No hay ningún paso erróneo al que ir

play-no-such-solution =
    { $count ->
        [one] No existe la solución { $number }: esta búsqueda tiene { $count } solución
       *[other] No existe la solución { $number }: esta búsqueda tiene { $count } soluciones
    }

run-stopped-by-user = Se interrumpió antes de tener un veredicto.
