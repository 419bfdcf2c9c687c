film-rule =
    { $count ->
        [one] Coloca una reina en el tablero.
       *[other] Coloca { $count } reinas sin que dos compartan fila, columna o diagonal.
    }
film-strategy = { $title }. { $summary }.
film-own-run = { $title } lo hace así.
film-dead-end = Un callejón sin salida: estas reinas no llevan a ninguna solución.
film-way-back = Así que vuelve atrás: retira su última reina y prueba la opción siguiente.
film-searching = Colocar una reina y retirarla si no lleva a nada. Una y otra vez.
film-moving = Un movimiento tras otro, en busca de un tablero sin ataques.
film-solution =
    { $number ->
        [1] La primera solución, tras { $tests }.
       *[other] La solución { $number }, tras { $tests }.
    }
film-only-solution = Una solución, tras { $tests }.
film-test-count =
    { $count ->
        [one] { $count } comprobación
       *[other] { $count } comprobaciones
    }
film-map = La rueda se llena a medida que avanza la búsqueda. Lo dorado lleva a una solución.
film-race = { $first } contra { $second }. Comprueban casillas al mismo ritmo.
film-end-all =
    { $count ->
        [0] Se han probado todas las opciones: no hay solución.
        [one] Se han probado todas las opciones: hay una solución.
       *[other] Se han probado todas las opciones: { $count } soluciones en total.
    }
film-end-wrong-step = Este es el primer paso erróneo.
film-end-gave-up = Se rinde. Eso no demuestra que no haya solución.
film-end-so-far =
    { $count ->
        [0] Ninguna solución hasta el paso { $step }.
        [one] Una solución hasta el paso { $step }.
       *[other] { $count } soluciones hasta el paso { $step }.
    }

film-first-solutions =
    { $count ->
        [one] Esta es la primera.
       *[other] Estas son las { $count } primeras.
    }
film-work-done =
    { $placed ->
        [one] En total, { $tests } y { $placed } colocación.
       *[other] En total, { $tests } y { $placed } colocaciones.
    }
film-figures = { $title } · { $size } · paso { $step } · { $solutions }
film-racer-figures =
    { $title } · { $tested ->
        [one] { $tested } comprobada
       *[other] { $tested } comprobadas
    } · { $solutions }

film-panel-routes = Rutas
film-panel-solutions = Últimas soluciones
film-figure-tested = comprobaciones
film-figure-placed = reinas colocadas
film-figure-removed = retiradas
film-figure-solutions = soluciones

film-progress = Creando la película
film-summary = { $seconds } s a { UNGROUPED($width) } × { UNGROUPED($height) }
film-error-frame-size = «{ $text }» no es un tamaño de fotograma como 1920x1080: cada lado mide de { UNGROUPED($least) } a { UNGROUPED($most) } píxeles, y como máximo { $ratio } veces el otro
film-error-odd-frame = el ancho y el alto de un video deben ser pares
film-error-length = esta película puede durar de { $least } a { $most } segundos
film-error-no-ffmpeg = para un video hace falta ffmpeg, que no está instalado o no está en el PATH; instálalo desde ffmpeg.org, o crea un GIF, que no necesita nada
film-error-ffmpeg = ffmpeg falló: { $cause }
film-error-cancelled = se canceló la película
