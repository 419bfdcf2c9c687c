about-long =
    { about }.

    Sin subcomando, abre la ventana.
help-rights = Los programas se ejecutan aislados: no tienen acceso a tus archivos, a tu entorno ni a la red. Si no es posible aislarlos, no se ejecuta nada sin --trust.
help-check-after =
    Sin --run no se ejecuta nada. { help-rights }

    El código de salida es 0 si todos los archivos son correctos, 1 si no, y 2 si el comando está mal usado.
window-not-built = esta versión se compiló sin la característica `app`

help-size = El lado del tablero, de 1 a 64
help-watch-size = El lado del tablero [por defecto: el menor que falle entre el suyo y los de 4 a 8; para un registro, el suyo]
help-strategy = Cómo buscar
help-count-strategy = La estrategia cuya poda se usa al contar; solo influye en el tiempo
help-scan = Si va una reina por fila o una por columna
help-seed = La semilla de las decisiones aleatorias de una búsqueda local y de --predict
help-values = El orden en que una búsqueda en árbol prueba las casillas de una fila o columna
help-pick = hill-climb: qué movimiento elegir entre los que bajan h
help-sideways = hill-climb: cuántos movimientos laterales seguidos puede hacer
help-restarts = hill-climb: cuántos reinicios puede hacer
help-temperature = anneal: la temperatura del primer intento
help-cooling = anneal: por cuánto se multiplica la temperatura tras cada intento
help-tries = anneal: tras cuántos intentos se rinde
help-start = El tablero inicial de una búsqueda local; sus reinas pueden atacarse
help-position = Las reinas fijas: casillas (b4 d5), pares, una cuadrícula, una lista o un FEN
help-position-file = Lo mismo, desde un archivo, o desde la entrada estándar con -
help-check-position = Las reinas que debe tener toda solución
help-check-position-file = Lo mismo, desde un archivo
help-block = Las casillas que ninguna reina puede ocupar: a1,h8 o (0,7)(7,0)
help-pair-order = Qué número va primero en un par: la columna, x, o la fila
help-base = El número de la primera fila y la primera columna, en pares y listas
help-queen-symbol = El símbolo de una reina en una cuadrícula
help-block-symbol = El símbolo de una casilla bloqueada en una cuadrícula
help-step = Abre en este paso
help-show-step = El paso que se muestra
help-export-step = El paso que se dibuja, o el primero de un intervalo [por defecto: 0; para el árbol o el mapa, el último]
help-to = Se detiene en este paso
help-export-to = El último paso [por defecto: para una película, el final; si no, la solución siguiente, o lo que quepa en un minuto o en una página]
help-speed = Pasos por segundo, auto o max
help-export-speed = Los fotogramas por segundo de un GIF, 5 como máximo
help-play = Empieza a reproducir de inmediato
help-loop = Vuelve a empezar al acabar, y se queda un momento en cada solución
help-skip-rejections = Muestra solo los movimientos de las reinas
help-export-skip-rejections = Omite los rechazos en un GIF o una tira
help-pause-at-solutions = Se detiene en cada solución
help-present = Pantalla completa, con letra grande
help-panels = Los paneles que se abren, de entre map,code,stack,tree,log,gallery,figures; o bien all o none
help-export-panels = Los paneles que se dibujan junto a cada tablero: code, stack o code,stack; en una película, cualquiera [por defecto en una película: map]
help-arrays = Muestra un indicador por columna y por diagonal, y el código que los usa
help-bare = Muestra solo el tablero, su frase, los paneles de --panels y los controles de reproducción
help-hide-attacks = No sombrea las casillas atacadas
help-pruned = Muestra en el árbol las casillas rechazadas
help-export-pruned = Dibuja las casillas rechazadas como hojas del árbol
help-compare = Compite contra esta estrategia en un segundo tablero
help-finish = Dónde termina la carrera: en la primera solución o al final
help-predict = Empieza un ejercicio con este número de preguntas
help-export-predict = El número de preguntas de una hoja de ejercicios
help-notation = La notación de las casillas en frases e imágenes
help-notation-of-sentences = La notación de las casillas en las frases
help-notation-of-messages = La notación de las casillas en los mensajes
help-export-notation = La notación de las casillas en textos y coordenadas
help-code = El lenguaje del panel Código
help-language = El idioma de los mensajes y las imágenes, por ejemplo en (inglés), es (español) o zh (chino). Por defecto, el de la aplicación o el del sistema
help-export-code = El lenguaje de ese código
help-tour = Sigue la visita guiada de este archivo, o la incorporada si no se indica ninguno

placeholder-base = BASE
placeholder-expression = EXPRESIÓN
placeholder-factor = FACTOR
placeholder-file = ARCHIVO
placeholder-format = FORMATO
placeholder-frame-size = ANCHOxALTO
placeholder-how = MODO
placeholder-language = LENGUAJE
placeholder-locale = IDIOMA
placeholder-options = OPCIONES
placeholder-lines = LÍNEAS
placeholder-list = LISTA
placeholder-name = NOMBRE
placeholder-order = ORDEN
placeholder-path = RUTA
placeholder-plot = GRÁFICA
placeholder-position = POSICIÓN
placeholder-program-or-log = PROGRAMA|REGISTRO
placeholder-questions = PREGUNTAS
placeholder-sizes = TAMAÑOS
placeholder-speed = VELOCIDAD
placeholder-squares = CASILLAS
placeholder-steps-per-second = PASOS_POR_SEGUNDO
placeholder-strategy = ESTRATEGIA
placeholder-symbol = SÍMBOLO
placeholder-text = TEXTO
placeholder-theme = TEMA
placeholder-url = URL
placeholder-variable = VARIABLE
placeholder-view = VISTA
placeholder-where = DÓNDE

help-help-short = Imprime la ayuda (más detalles con '--help')
help-help-long = Imprime la ayuda (resumida con '-h')
help-version = Imprime la versión
heading-commands = Comandos
placeholder-command = COMANDO
help-help = Imprime la ayuda
about-help = Imprime este mensaje o la ayuda de los subcomandos indicados
help-with-default = { $help } [por defecto: { $default }]
heading-usage = Uso:
heading-arguments = Argumentos
heading-options = Opciones
help-with-values = { $help } [valores posibles: { $values }]

help-count-unique = Cuenta solo las soluciones distintas, sin giros ni reflexiones
help-count-threads = Cuántos hilos usar [por defecto: uno por núcleo]
count-needs-tree-search = { $strategy } encuentra una solución como máximo, así que count necesita otra --strategy
count-no-threads = no se pueden iniciar los hilos: { $cause }; prueba con --threads 1
count-takes-long = Este recuento tardaría más de un día ({ $time }). Sigue en marcha; Ctrl-C lo detiene.
progress-counting = Contando

help-trace-from = El primer paso que se imprime [por defecto: 1]
help-trace-limit = Se detiene tras imprimir este número de pasos
help-trace-format = Las frases de la ventana, o un objeto JSON por evento
help-trace-domains = Tras cada paso, imprime lo que le queda a cada fila o columna sin reina; para forward-check, mrv y ac3

stats-size = tamaño
stats-strategy = estrategia
stats-runs = ejec.
stats-solved = resueltas
stats-tested = comprob.
stats-placed = colocadas
stats-removed = retiradas
stats-moved = movimientos
stats-steps = pasos
stats-solutions = soluciones
stats-moved-when-solved = mov. (con éxito)
stats-moved-when-stuck = mov. si se atasca
stats-note = nota
stats-note-over-budget = presupuesto agotado

help-stats-size = Los tamaños: uno, un intervalo como 4..30 con sus dos extremos, o una lista [por defecto: 8]
help-stats-strategy = Las estrategias, separadas por comas, o all [por defecto: backtrack]
help-stats-first = Detiene cada ejecución en su primera solución
help-stats-runs = Las ejecuciones por fila de la tabla, con semillas a partir de --seed [por defecto: 1; para una búsqueda local, 100]
help-stats-budget = Cuántas casillas puede comprobar una fila de la tabla, entre todas sus ejecuciones, antes de abandonarla [por defecto: uno o dos segundos de trabajo]
help-stats-format = El formato de la tabla
help-stats-output = Dibuja además una gráfica en este .png, .svg o .pdf
help-stats-theme = Los colores de la gráfica [por defecto: light]
stats-title-to-first =
    { $size ->
        [one] { $size } reina
       *[other] { $size } reinas
    }, hasta la primera solución
stats-title-to-end =
    { $size ->
        [one] { $size } reina
       *[other] { $size } reinas
    }, hasta el final de la búsqueda
stats-over-budget =
    { $count ->
        [one] { $count } fila agotó
       *[other] { $count } filas agotaron
    } el presupuesto de { $budget ->
        [one] { $budget } casilla comprobada
       *[other] { $budget } casillas comprobadas
    }; auméntalo con --budget.
stats-over-default-budget =
    { $count ->
        [one] { $count } fila agotó
       *[other] { $count } filas agotaron
    } el presupuesto por defecto; con --budget CASILLAS, cada fila sigue hasta comprobar esa cantidad.
stats-runs-out-of-range =
    una fila tiene de 1 a { $max ->
        [one] { $max } ejecución
       *[other] { $max } ejecuciones
    }
stats-not-a-plot-format = la gráfica debe ser un .png, un .svg o un .pdf
progress-running = Ejecutando

cli-bad-flag = --{ $flag }: { $cause }
cli-error = error: { $cause }
usage-error = { $cause }; { $advice }
usage-unexpected = argumento inesperado: «{ $argument }»
usage-unknown-command = no existe el comando «{ $name }»
usage-not-one-of = «{ $value }» no es un valor válido para «{ $flag }»; los valores posibles son { $values }
usage-bad-value = «{ $value }» no es un valor válido para «{ $flag }»: { $cause }
usage-no-value = «{ $flag }» necesita un valor
usage-takes-no-value = «{ $flag }» no admite ningún valor
usage-missing = faltan argumentos obligatorios: { $arguments }
usage-repeated = «{ $flag }» no se puede indicar dos veces
usage-conflict = «{ $first }» no se puede usar con «{ $second }»
usage-suggestion = ¿querías decir «{ $name }»?
usage-see-help = consulta --help
cli-step-limit =
    se detiene tras { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
cli-gave-up = { $strategy } se rindió ({ $limits }), lo que no demuestra nada; prueba con otra --seed, o con --strategy mrv para tener una respuesta segura
cli-cannot-write-output = no se puede escribir la salida: { $cause }

progress-bar = { $task } [{ $bar }] { $percent } %, quedan { $time }
time-in-years = años estimados: { $years }
time-in-days = días estimados: { $days }
seek-takes-long = Llegar a ese paso llevaría más de un día ({ $time }). Sigue en marcha; Ctrl-C lo detiene.
progress-seeking = Avanzando

sizes-range-is-empty = el intervalo «{ $text }» termina antes de empezar

needs-strategy = --{ $flag } necesita otra --strategy: { $strategies }
needs-position = --{ $flag } necesita una --position que leer
needs-position-or-block = --{ $flag } necesita una --position o un --block que leer
needs-coordinates = --{ $flag } necesita una --position o un --block que leer, o un --format con números: route, list, csv o json
needs-compare = --{ $flag } necesita --compare
needs-search = --{ $flag } necesita una búsqueda, y este enlace es un tablero para editar
needs-built-in-search = --{ $flag } necesita una búsqueda incorporada: --of muestra el código del propio programa
needs-text-format = --{ $flag } necesita --format text
needs-output = --{ $flag } necesita --output
needs-picture = --{ $flag } necesita una imagen o un GIF
needs-still-picture = --{ $flag } necesita un SVG, un PNG o un PDF
needs-gif = --{ $flag } necesita un GIF
needs-gif-or-strip = --{ $flag } necesita una película, un GIF o --view strip
needs-boards-in-picture = --{ $flag } necesita el tablero de un paso, una tira, un GIF o una película
needs-film = --{ $flag } necesita una película: --view show y un archivo que termine en .mp4, .webm o .gif
needs-not-film = --{ $flag } no tiene efecto en una película
needs-no-tour = --{ $flag } no tiene efecto en una visita guiada, donde cada parada decide qué se muestra
needs-tree-view = --{ $flag } necesita --view tree
needs-worksheet-view = --{ $flag } necesita --view worksheet
needs-not-worksheet-view = --{ $flag } necesita una vista que no sea la hoja de ejercicios
needs-shading = --{ $flag } necesita el sombreado y las marcas que --no-caption omite
needs-code-panel = --{ $flag } necesita --panels code
needs-named-squares = --{ $flag } necesita una imagen que nombre casillas
needs-of = --{ $flag } necesita --of
needs-run = --{ $flag } necesita --run
needs-program = --{ $flag } necesita un programa, no un registro
needs-no-command = --{ $flag } necesita un programa que no se inicie con --command
needs-file-of-answers = --{ $flag } necesita un archivo de respuestas, y estos son programas

help-link = Toma las opciones de un enlace; las que se escriban aparte tienen prioridad
heading-search = Búsqueda
heading-reading-boards = Lectura de tableros
heading-some-strategies = Para algunas estrategias

help-program-board = La variable que contiene el tablero del programa
help-program-call = Lo que inicia la búsqueda del programa, con n como tamaño: "solve(n)"
help-program-trust = Ejecuta el programa sin aislarlo, con tus propios permisos
heading-own-program = Tu propio programa
help-program-of = Usa la ejecución, aislada, de este programa, o este registro; - para la entrada estándar
help-program-one = Debe encontrar una solución
help-program-all = Debe encontrar todas las soluciones

help-window-exit-when-done = Reproduce y cierra la ventana al llegar al final o a --to
window-never-ends = --exit-when-done no se puede combinar con loop, pause-at-solutions, predict, tour, check, program, log ni edit, que nunca terminan por sí solos
window-replaced-by-routes = No hay ventana: { $cause }. En su lugar, aquí tienes las rutas.
window-unavailable =
    no se puede abrir una ventana: { $cause }.
    `queens solve`, `count`, `trace`, `show`, `export` y `check` no la necesitan.
window-broken = no se puede abrir una ventana: { $cause }

help-export-output = El archivo que se escribe: una imagen (.png, .svg, .pdf), una película (.mp4, .webm), una película o una animación (.gif), o las rutas (.txt, .csv, .json)
help-export-view = Qué muestra la imagen; show crea una película [por defecto: board]
help-export-seconds = La duración de una película [por defecto: { $seconds }; para una visita, lo que se tarda en leer sus textos]
help-export-frame = El ancho y el alto de una película, en píxeles
help-export-tour = Crea una película con la visita guiada de este archivo, o con la incorporada
export-unknown-extension = { $cause }; un video termina en .mp4 o .webm
export-video-needs-show = un video solo admite la vista show
export-show-needs-film = show necesita un archivo que termine en .mp4, .webm o .gif
help-export-full-size = Dibuja todos los nodos del árbol, en vez de plegarlo para que quepa en una página
help-export-key = Las respuestas de la hoja de ejercicios
help-export-blank = Solo la forma del árbol, para completar
help-export-no-caption = Sin texto, y en el tablero solo las reinas: sin sombreado, marcas ni números
help-export-theme = Los colores [por defecto: dark; light para un PDF, una tira, un árbol o una hoja de ejercicios, que son para papel]
export-panel-not-beside-board = junto a un tablero solo van code y stack; el árbol y el mapa se piden con --view
export-log-has-no-code = un registro no incluye su código
export-board-has-no-search = el tablero no tiene búsqueda, porque { $cause }
export-gif-is-slowed = Los GIF se limitan a { $rate } fotogramas por segundo, para evitar destellos.
progress-exporting = Exportando
export-wrote-with-summary = Se guardó { $file }: { $summary }
export-wrote = Se guardó { $file }

about = Mira cómo funciona la vuelta atrás: la búsqueda de las N reinas, animada paso a paso
about-solve = Imprime las soluciones a medida que las encuentra
about-count = Imprime el número de soluciones
about-trace = Imprime los pasos de la búsqueda
about-show = Imprime el tablero de un paso
about-export = Guarda en un archivo una película, una imagen, una animación, una hoja de ejercicios o las rutas
about-stats = Imprime una tabla, o dibuja una gráfica, del trabajo de las estrategias en cada tamaño
about-mark = Califica a una clase: de la descarga de una plataforma a las notas y los comentarios
about-check = Evalúa las respuestas que imprimió un programa, o ejecuta programas y los evalúa
about-watch = Reproduce en la ventana tu programa o tu registro, y se detiene en su primer paso erróneo

cli-note = nota: { $note }
cli-bad-position-file = --position-file { $file }: { $cause }
cli-bad-link = --link: { $key }: { $cause }
cli-advice-use-start = --start admite un tablero inicial con conflictos

help-solve-limit = Se detiene tras imprimir este número de soluciones
help-solve-unique = Conserva solo la primera de cada clase de giros y reflexiones
help-solve-format = El formato de las soluciones
help-solve-base = El número de la primera fila y la primera columna, en la salida y en los pares y listas de --position y --block
search-takes-long = Esta búsqueda tardaría más de un día ({ $time }). Sigue en marcha; Ctrl-C la detiene.
solve-unique-count =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    } salvo simetrías
solve-stopped-at-limit = Se alcanzó el límite de { $printed }
solve-could-take-long = Podría tardar más de un día si hace la búsqueda completa ({ $time }).
solve-is-slow = La solución siguiente tarda en llegar.
solve-quicker-strategy = `--strategy { $strategy }` suele encontrar una mucho antes. La búsqueda sigue en marcha; Ctrl-C la detiene.

help-watch-file = Un programa, que se vuelve a ejecutar cada vez que se guarda; un registro; o - para leer un registro de la entrada estándar
help-watch-one = Debe encontrar una solución
help-watch-all = Debe encontrar todas las soluciones
help-watch-exit-when-done = Cierra la ventana al final o en el primer paso erróneo; el código de salida es 0 si es correcto
watch-needs-window =
    no se puede abrir una ventana: { $cause }.
    `queens check --run` y `queens trace --of` no la necesitan.

progress-marking = Calificando
progress-checking = Revisando

help-check-files = Lo que imprimió un programa (tableros en cualquier formato, o un recuento) o, con --run, una entrega; - para la entrada estándar
help-check-size = El lado del tablero; con --run, también un intervalo como 4..8 o una lista [por defecto: el de cada archivo]
help-check-one = Espera una solución [por defecto si hay un tablero]
help-check-all = Espera todas las soluciones, sin repetir [por defecto si hay varios tableros]
help-check-unique = Espera una solución por cada clase de giros y reflexiones
help-check-run = Ejecuta y evalúa cada entrega: un archivo .py, .ipynb, .java, .c, .cpp o .js, o una carpeta o un zip que los contenga
help-check-command = Inicia cada entrega con este comando, para cualquier otro lenguaje
help-check-format = Un informe para un archivo y una tabla para varios, o un registro de datos por archivo
help-check-output = Guarda además las filas en este archivo, como CSV para una hoja de cálculo
help-mark-download = El zip o la carpeta de Moodle, Canvas o GitHub Classroom; para Gradescope, una entrega
help-mark-assignment = Las pruebas y sus puntos, en TOML. Si falta, cada tamaño de 4 a 8 vale un punto
help-mark-roster = La hoja de calificaciones de Moodle, o el CSV de Canvas o GitHub Classroom, que se rellenará
help-mark-column = La columna de la tarea, si el libro de calificaciones de Canvas tiene varias
help-mark-output = La carpeta para las notas y los comentarios; para Gradescope, un archivo en vez de la salida estándar
help-mark-format = Califica a una clase en una carpeta, o una sola entrega para Gradescope
help-mark-after = Repítelo tras un cambio: solo prueba lo nuevo, y conserva las notas que hayas editado.
help-check-site = La dirección de la versión web, que se antepone a cada enlace
check-standard-input-twice = la entrada estándar solo se puede leer una vez
check-sizes-need-run = para varios tamaños hace falta --run
