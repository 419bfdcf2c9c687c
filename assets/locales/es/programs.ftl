log-line-in-any-language = una línea que imprima «place FILA COLUMNA»
language-not-python = Está en { $language }, no en Python. Ponle al archivo un nombre que termine en .{ $extension }.
language-unsupported = Está en { $language }.
language-unsupported-advice = Para obtener un veredicto, indica cómo ejecutarlo con `queens check --run --command`. Para ver sus pasos, pasa su salida por una tubería a `queens watch -` y añade esto donde coloca una reina: { $code }
language-unrecognised-at-line = No parece Python: el intérprete no puede leer la línea { UNGROUPED($line) }.
language-unrecognised = No parece Python.
language-watch-by-output = Un programa en otro lenguaje se puede ver a partir de su salida, si imprime «place FILA COLUMNA» cada vez que coloca una reina.
language-unrecognised-advice = Con `queens check --run --command` obtienes un veredicto.

limit-reached-on-size =
    { $limit ->
        [cpu] Se le acabó el tiempo en { $size }.
        [clock] Seguía esperando cuando se le acabó el tiempo en { $size }.
        [memory] Se quedó sin memoria en { $size }.
        [output] En { $size } imprimió tanto que no se puede evaluar.
        [files] En { $size } escribió en su carpeta más de lo permitido.
       *[processes] En { $size } inició más procesos de los permitidos.
    }
limit-reached =
    { $limit ->
        [cpu] Se le acabó el tiempo.
        [clock] Seguía esperando cuando se le acabó el tiempo.
        [memory] Se quedó sin memoria.
        [output] Imprimió tanto que no se puede evaluar.
        [files] Escribió en su carpeta más de lo permitido.
       *[processes] Inició más procesos de los permitidos.
    }

page-does-not-run-language = La versión web solo ejecuta Python y JavaScript. Para { $language }, usa `queens watch` en la versión de escritorio, o trae su salida después de añadir esto donde coloca una reina: { $code }

notebook-cells-disagree = La salida de una celda es correcta, y la de otra no.

program-wants-input = { line-or-program } pide más datos de entrada, además del tamaño.
program-wants-input-advice = Indica con --call la llamada que inicia su búsqueda.
program-rejected = { line-or-program } tiene un error, así que no se ejecutó nada: { $cause }.
program-full-width = «{ $typed }» es un carácter de ancho completo: escribe «{ $wanted }» en su lugar.
program-crashed = { line-or-program } falló: { $cause }.
program-recurses = { line-or-program } entra en una recursión infinita. Cada llamada debe acercarse a un caso base.
program-run-with = Se ejecutó con { $toolchain }.
program-stopped = Se interrumpió antes de tener un veredicto.
program-answers-only-tiny-size = Solo se pudo leer una respuesta para { $size }.
program-silent = No dio ninguna respuesta.
program-silent-advice = Si la guarda, indica con --call una llamada que la devuelva.
program-solves-other-size = Parece resolver { $solved } cuando su tamaño es { $side }.
program-random-unsolved-on-size = Usa el azar y, al terminar en { $size }, no se pudo leer ninguna solución, lo que no demuestra nada.
program-random-unsolved = Usa el azar y, al terminar, no se pudo leer ninguna solución, lo que no demuestra nada.
program-unread-advice = Para aclararlo, indica con --call una llamada que devuelva su respuesta.

program-makes-no-search = Pero no se vio ninguna búsqueda: el número está escrito en su código.
program-right-on-smaller = También es correcto con N = { $sides }.
note-size-not-changeable = Solo se evaluó tal como está escrito, porque no se logró cambiar su tamaño.
program-prints-no-solution = No imprime ninguna solución en { $size }, donde sí las hay.

program-output-may-be-meant = Puede que eso sea lo que pretende imprimir.
program-output-may-be-meant-advice = Acláralo con --all o --one.

needs-library = Necesita una biblioteca: { $cause }.
needs-library-or-file = Necesita una biblioteca o un archivo que no venía incluido: { $cause }.
needs-other-library-version = Necesita otra versión de una biblioteca: { $cause }.
needs-browser-or-library = Necesita un navegador o una biblioteca: { $cause }.
needs-header = Necesita un archivo de cabecera: { $cause }.
needs-judge-declarations = Necesita las declaraciones de su juez en línea: { $cause }.
needs-other-compiler = Necesita otro compilador u otra biblioteca: { $cause }.
needs-file-or-access = Necesita un archivo que no venía incluido, o acceso fuera de su carpeta: { $cause }.
needs-rights = Necesita permisos que aquí no tiene: { $cause }.
needs-later-java = Necesita una versión más reciente de Java: { $cause }.
needs-later-node = Necesita una versión más reciente de Node: { $cause }.
needs-java-version = Necesita Java { $version } o posterior, a juzgar por la línea { UNGROUPED($line) }.
needs-static-main = Necesita Java 25 o posterior, o bien un public static void main(String[] args).
needs-python-2 = Necesita Python 2.
needs-python-version = Necesita Python 3.{ $minor } o posterior, a juzgar por la línea { UNGROUPED($line) }.
needs-ipython = Necesita IPython.
needs-window = Necesita una ventana.
needs-window-by-error = Necesita una ventana: { $cause }.

page-script-not-in-build = No se pudo ejecutar: este sitio se generó sin { $language }. Sí admite registros.
page-script-not-fetched = No se pudo ejecutar: falló la descarga de { $language }. ¿Hay conexión?
page-script-not-on-site = No se pudo ejecutar: falta { $language } en este sitio. Si el sitio ha cambiado, basta con recargar la página.
page-script-not-started = No se pudo ejecutar: { $language } no se inició. Quizá lo impida la política de seguridad del sitio.
page-script-error = No se pudo ejecutar: { $cause }.

crash-segmentation-fault = violación de segmento
crash-arithmetic = error aritmético, como una división por cero
crash-illegal-instruction = instrucción ilegal, como llegar al final de una función que debía devolver un valor
crash-abort = ejecución abortada
crash-fatal = error fatal
crash-signal = señal { $signal }
crash-unstated = no indicó la causa

start-not-utf8 = No se pudo leer la línea { UNGROUPED($line) }, porque el archivo no está en UTF-8.
start-call-does-not-compile = La llamada que debía iniciarlo no compila: { $cause }.
start-java-call-does-not-compile = La llamada que debía iniciarlo no compila: { $cause }. Tiene que nombrar su clase, como en new Queens().solve(n).
start-call-failed = La llamada que debía iniciarlo falló: { $cause }.
start-java-refused = Java no lo inició: { $cause }.
start-ended-by-signal = Terminó por la señal { $signal }.

launch-doubt-call-advice = Indica con --call la llamada que inicia su búsqueda.
launch-doubt-size = Puede deberse al cambio de tamaño.
launch-doubt-size-advice = Indica su propio tamaño con -n para evaluarlo tal como está escrito.
launch-doubt-input = Puede deberse a que pide algo más que el tamaño.
launch-doubt-call = Puede deberse a cómo se inició.
launch-doubt-files = Puede deberse a que usa un archivo en lugar de la entrada o la salida estándar.
launch-doubt-files-advice = Indica con --command cómo ejecutarlo.

start-no-call = No contiene nada que inicie una búsqueda.
start-no-call-advice = Indica con --call la llamada que la inicia, por ejemplo solve(n).
start-reads-no-input = No se le puede dar el problema, porque no lee ninguna entrada.
start-fixed-size = No se le puede dar el tamaño { $side }: no pide ninguno, ni hay un tamaño único escrito en su código.

note-started-by-call = Se inició con { $call }.
note-size-as-input = Recibió el tamaño como entrada.
note-size-as-only-case = Recibió como entrada un solo caso, con el tamaño.
note-size-as-argument = Recibió el tamaño como argumento.
note-input-file = El tamaño se escribió en { $name }.
note-output-file = Cuando no imprimió nada, se tomó { $name } como su salida.
note-size-edited-on-line = Para probar otros tamaños, se usó una copia del programa con otro valor en lugar del { $side } de la línea { UNGROUPED($line) }.
note-size-edited-everywhere = Para probar otros tamaños, se usó una copia del programa con otro valor en lugar de cada { $side }.
note-no-size-found = Solo se ejecutó tal como está escrito, porque no se encontró un tamaño único en su código.
note-command-given-size = El comando recibió el tamaño como entrada.
note-command-ignores-size = El comando imprime lo mismo con cualquier tamaño, así que se evaluó con el suyo.

example-first-solution = Solo la primera solución
example-three-sets = Todas, con tres conjuntos
example-permutations = Probar cada permutación
example-find-the-bug = Encuentra el error { $number }
