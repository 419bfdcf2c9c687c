exercise-too-short = Esta búsqueda es demasiado corta para hacer preguntas. Prueba con un tablero más grande.
exercise-preparing = Preparando las preguntas…
exercise-no-more = No hay más preguntas
exercise-question-number = Pregunta { $number } de { $length }
exercise-see-result = Ver el resultado
exercise-next = Pregunta siguiente
exercise-next-help = O pulsa Espacio
exercise-choose-square = Elige una casilla o responde:
exercise-go-back = Hay que volver atrás
exercise-choose-queen = Elige una reina del tablero.
exercise-next-missed = Siguiente error
exercise-review = Repasar mis errores
exercise-back-to-result = Volver al resultado
exercise-copy-result = Copiar el resultado
exercise-result-copied = Resultado copiado
exercise-start-again = Empezar de nuevo
exercise-other-questions = Otras preguntas
exercise-result-title = { $score }: { $strategy } en { $size }
exercise-result-line =
    { $mark ->
        [right] { $number }. paso { $step }: acierto
        [shown] { $number }. paso { $step }: respuesta mostrada
       *[wrong] { $number }. paso { $step }: error
    }
exercise-marks =
    { $score ->
        [one] { $score } acierto
       *[other] { $score } aciertos
    } en { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }
exercise-review-question = Repasar la pregunta { $number }

exercise-refused = { $strategy } decide al azar, así que no se puede predecir: elige otra estrategia
exercise-setup-locked = Eso cambiaría las preguntas y borraría tus respuestas: pulsa antes «Empezar de nuevo»

exercise-score =
    { $score ->
        [one] { $score } acierto
       *[other] { $score } aciertos
    } de { $length }
exercise-share-note = Quien abra este enlace verá lo mismo que tú ahora, con las respuestas que llevas.
exercise-over = Fin del ejercicio: { $score }.
exercise-over-unscored = Esa era la última pregunta.
exercise-answer-shown = { $verdict }: { $explanation }
exercise-answer-judged = { $verdict }. { $explanation }

check-only-count = El texto no tiene tableros, y da { $count } como recuento.
check-no-board = El texto no tiene ningún tablero que mostrar.

check-board-flawed = El tablero { $number } (línea { UNGROUPED($line) }) no es solución: { $flaw }.
check-board-missed = Esta solución no está entre tus tableros.
check-board-found = Esta solución está en la línea { UNGROUPED($line) }.
check-board-repeated =
    { $times ->
        [one] Esta solución aparece { $times } vez, en la línea { UNGROUPED($line) }.
       *[other] Esta solución aparece { $times } veces, la primera en la línea { UNGROUPED($line) }.
    }

check-too-large = Este problema es demasiado grande para contar aquí sus soluciones. Usa `queens check` para obtener un veredicto.

check-count-invalid =
    { $count ->
        [one] { $count } inválido
       *[other] { $count } inválidos
    }
check-count-repeated =
    { $count ->
        [one] { $count } repetido
       *[other] { $count } repetidos
    }
check-count-missed =
    { $count ->
        [one] { $count } omitido
       *[other] { $count } omitidos
    }
check-count-missed-so-far = { $count }+ omitidos
check-count-found-once =
    { $count ->
        [one] { $count } hallado una vez
       *[other] { $count } hallados una vez
    }
check-count-found =
    { $count ->
        [one] { $count } hallado
       *[other] { $count } hallados
    }
check-gallery = Galería de los tableros revisados
check-board-name = { $mark }: { $queens }
check-mark-invalid = inválido
check-mark-repeated = repetido
check-mark-missed = omitido
check-mark-found = hallado

check-return = Volver a los tableros revisados
check-share-too-long = El texto revisado es demasiado largo para un enlace, así que este solo lleva el tablero que ves.

check-close = Cerrar la revisión
check-this-puzzle = este problema
check-as-some = como algunas soluciones de { $puzzle }
check-as-one = como una solución de { $puzzle }
check-as-count = como recuento de { $puzzle }
check-as-all-and-count = como soluciones y recuento de { $puzzle }
check-as-all = como todas las soluciones de { $puzzle }
check-as-unique = como una solución por clase de { $puzzle }
check-drop-givens = Quitar reinas fijas
check-drop-blocks = Quitar bloqueos
check-drop-both = Quitar todo
check-with-puzzle = Con { $parts }
check-drop-help = Lo evalúa en el tablero vacío
check-use-board = Evaluar en tu tablero
check-use-board-help = Tu tablero tiene { $parts }
check-givens-named =
    { $count ->
        [one] una reina fija en { $squares }
       *[other] reinas fijas en { $squares }
    }
check-givens-counted =
    { $count ->
        [one] { $count } reina fija
       *[other] { $count } reinas fijas
    }
check-blocks-named =
    { $count ->
        [one] un bloqueo en { $squares }
       *[other] bloqueos en { $squares }
    }
check-blocks-counted =
    { $count ->
        [one] { $count } bloqueo
       *[other] { $count } bloqueos
    }
check-on-size = En { $size }
check-judge-it = Evaluar
check-task-any = Cualquiera
check-task-all = Todas
check-task-unique = Una por clase
check-solutions-wanted = Soluciones pedidas

edit-task =
    { $count ->
        [one] ¿Puedes colocar { $count } reina?
       *[other] ¿Puedes colocar { $count } reinas?
    }
edit-instructions = No puede haber dos en la misma fila, columna o diagonal. Elige una casilla para colocar o retirar una reina, o arrástrala.
edit-hint = Pista
edit-go-on = Que siga la máquina
edit-go-on-help = Conserva tus reinas, y solo retira las últimas si con ellas no se puede seguir
edit-stop-looking = Dejar de buscar
edit-repair = Reparar con búsqueda local
edit-repair-help = Parte de este tablero y puede mover cualquier reina
edit-solved = ¡Resolviste el { $size }!
edit-try-size = Probar { $size }
edit-challenge = Retar a alguien
edit-challenge-help = Copia un enlace a este tablero, sin tus reinas
edit-challenge-copied = Enlace al reto copiado
edit-clear = Vaciar
edit-set-puzzle = Plantear un problema
edit-tool-queen = Reina
edit-tool-queen-help = Coloca reinas
edit-tool-block = Bloqueo
edit-tool-block-help = Bloquea casillas, igual que el clic derecho
edit-paste = Pegar una posición…
edit-search = Buscar desde aquí
edit-search-help = Estas reinas quedan fijas, y la estrategia coloca las demás
edit-ask-possible = ¿Se puede completar?
edit-ask-ways = ¿De cuántas formas?
edit-presets = Ejemplos

edit-square-blocked = Esa casilla está bloqueada: libérala con la herramienta Bloqueo o con un clic derecho
edit-queens-taken-back =
    { $count ->
        [one] No había forma de seguir, así que la máquina retiró tu última reina
       *[other] No había forma de seguir, así que la máquina retiró tus { $count } últimas reinas
    }
edit-clash-blocks-search = Hay reinas que se atacan: muévelas o deshaz el cambio para poder buscar

edit-announcement-looking = Aún no se sabe. Buscando…

preset-nauck = El problema de Nauck, 1850
preset-nauck-summary = Reinas en { $givens }: dos soluciones
preset-corner = Una reina en la esquina
preset-corner-summary = Solo cuatro de las 92 soluciones empiezan así
preset-diagonals = Sin diagonales principales
preset-diagonals-summary = Con las dos bloqueadas, quedan 12 soluciones
preset-doomed = Perdido de antemano
preset-doomed-summary = Parece inofensivo, pero no tiene solución

reading-shown = Se leyó como { $how }, en { $size }.
reading-choices = Se puede leer de varias formas:
reading-choice = { $how }, en { $size }
reading-with-clash = { $size }, con un conflicto

query-unknown =
    { $count ->
        [one] Aún no se sabe, tras { $count } colocación.
       *[other] Aún no se sabe, tras { $count } colocaciones.
    }
query-at-least =
    { $count ->
        [one] Aún no se sabe: al menos de { $count } forma.
       *[other] Aún no se sabe: al menos de { $count } formas.
    }
query-hint = Prueba en { $square }.
query-no-hint = Así no se puede completar: quita algo.
query-impossible = No se puede completar.
query-ways =
    { $count ->
        [one] Se puede completar de { $count } forma.
       *[other] Se puede completar de { $count } formas.
    }
query-possible = Sí, se puede completar.

question-count =
    { $count ->
        [one] { $count } pregunta
       *[other] { $count } preguntas
    }
predict-copy-class-link = Copiar enlace para la clase
predict-copy-class-link-help = Todos reciben estas mismas preguntas, sin tus respuestas
link-copied = Enlace copiado
predict-start-again-help = Borra tus respuestas
predict-from-watched = Preguntas nuevas desde donde estaba
predict-from-watched-help = Esto borra tus respuestas
predict-leave = Volver al modo Ver

predict-progress = Respondidas: { $count } de { $length }
predict-history-title = { $progress } · { $strategy } en { $size }

details-size = Tamaño
details-size-automatic = Automático
details-size-automatic-help = Se prueba con su propio tamaño y de 4 a 8, y se muestra el menor que falle. Tu texto no se modifica.
details-task = Debe encontrar
details-task-either = Da igual
details-task-one = Una solución
details-task-all = Todas
details-board = Variable del tablero
details-board-guess = El más probable
details-call = La llamada que lo inicia, con n como tamaño
details-call-field = Llamada
details-read-again = Volver a leer
details-run-again = Volver a ejecutar
details-output-start = El principio de lo que imprimió
details-output = Lo que imprimió
details-output-field = Salida

program-too-long-to-edit = Este texto es demasiado largo para el editor. Modifícalo en su archivo.
program-field = Tu programa
program-field-hint = Pega o escribe aquí tu programa, o el registro que imprimió.
program-how-to-watch = Cómo verlo
program-does-not-run-here = Esto es { $language }, que no se puede ejecutar aquí.
program-outdated-problem = Antes de tu cambio: { $problem }

log-line-title = Cualquier otro lenguaje
log-line-choose = Elegir el lenguaje
log-line-add = Añade esta línea donde se coloca una reina. Si se retiran reinas, imprime ahí «remove» de la misma forma.
log-line-copy = Copiar la línea
log-line-copied = Línea copiada
log-line-unknown = Haz que imprima sus soluciones o, por cada reina, «place», la fila y la columna.
log-line-then-paste = Después ejecútalo tú y pega aquí lo que imprima, o ábrelo como archivo.
log-line-then-pipe = Después ejecútalo tú y pega aquí lo que imprima, o pásalo por una tubería a queens watch -.

program-editor-title = Tu programa o su registro
program-details-title = Sobre esta ejecución

program-waiting-for-log = Esperando el registro…
program-running = Ejecutando…
program-stop = Detener
program-needs-log = Para ver { $language } hace falta un registro
program-invitation-title = Mira tu propio programa
program-invitation =
    { $is_page ->
        [yes] Trae tu programa de las N reinas en Python o JavaScript, tal como está. Su ejecución se reproduce en el tablero y se detiene en el primer paso erróneo.
       *[no] Trae tu programa de las N reinas en Python, Java, C, C++ o JavaScript, tal como está. Su ejecución se reproduce en el tablero y se detiene en el primer paso erróneo.
    }
program-write = Escribir o pegar un programa
program-open-file = Abrir un archivo…
program-title-and-length =
    { $count ->
        [one] { $title }, { $count } línea
       *[other] { $title }, { $count } líneas
    }
program-run = Ejecutar
program-read-or-edit = Leer o editar
program-another = Otro programa
program-another-help = El tuyo queda en el historial
program-runs-in-page = Se ejecuta en este dispositivo, sin red y sin acceso a tus archivos.
program-runs-trusted = Se ejecuta con tus propios permisos, como pediste.
program-runs-confined = Se ejecuta aislado, sin red y sin acceso a tus archivos.
program-show-lines = Mostrar dónde
program-show-lines-help = Marca las líneas que quizá haya que cambiar
program-show-change = Mostrar un cambio
program-show-change-help = Esto revela la respuesta
program-trying-edits = Probando pequeños cambios para encontrar la línea…
program-no-change-found = Ningún cambio pequeño de los probados lo corrigió.
program-change-works = Con este cambio en la línea { UNGROUPED($line) }, fue correcto con N = { $sides }:
program-addition-works = Al añadir esto tras la línea { UNGROUPED($line) }, fue correcto con N = { $sides }:
program-old-line-spoken = Quitar: { $code }
program-new-line-spoken = Añadir: { $code }
program-examples = Ejemplos en Python

program-waiting = La ejecución de tu programa se verá en este tablero.
program-share-note = El enlace lleva el texto completo. Quien lo abra decide si lo ejecuta.
program-share-too-long = Este texto es demasiado largo para un enlace, así que el enlace solo lleva el tablero que ves.

program-follows-file = Al guardar el archivo, se vuelve a ejecutar.
program-is-trusted = Se ejecuta con tus propios permisos.
program-leave-race = Salir de la carrera
program-reading = Leyendo…
program-wrong-on-size = Incorrecto en { $size }
program-close-run = Cerrar esta ejecución
program-details = Detalles
program-details-help = Lo que imprimió y lo que se dio por supuesto
program-edit-code = Editar
program-run-trusted = Ejecutar con mis permisos
program-run-trusted-help = Podrá leer, modificar y enviar todo lo que tú puedas
program-next-bug = Siguiente error
program-race = Competir
program-race-help = Contra una búsqueda incorporada

tour-progress = { $number } de { $count }
tour-leave = Salir
tour-leave-help = Sale de la visita
tour-back = Atrás
tour-finish = Terminar
tour-next = Siguiente

tour-load-first = Cárgala y podrás copiar su enlace.
tour-start-built-in = Hacer la visita de dos minutos
tour-lesson-help = Para proyector y control remoto
tour-short-help = Una visita breve
tour-resume = Volver a la parada { $number }
tour-write = O escribe la tuya: un enlace y su texto en cada línea.
tour-example =
    # Semana 3
    ?size=4&step=8 El primer callejón sin salida.
    ?size=4&step=8&to=31&play Mira cómo sale de él.
tour-field = Tu visita
tour-too-long = Tu visita es demasiado larga para editarla aquí. Modifícala en su archivo.
tour-load = Cargar mi visita
tour-edit-copy = Editar una copia de la lección
tour-loaded =
    { $count ->
        [one] Visita cargada: { $title }, con { $count } parada.
       *[other] Visita cargada: { $title }, con { $count } paradas.
    }
tour-copy-link = Copiar enlace a toda la visita
tour-copy-text = Copiar su texto
tour-copied = Visita copiada

tour-dialog = Visitas guiadas

welcome-title-eight = El problema de las ocho reinas
welcome-title = El problema de las N reinas
welcome-task =
    { $count ->
        [one] Coloca { $count } reina en el tablero sin que dos compartan fila, columna o diagonal.
       *[other] Coloca { $count } reinas en el tablero sin que dos compartan fila, columna o diagonal.
    }
welcome-history = Max Bezzel lo planteó en 1848. Una máquina lo resuelve por vuelta atrás: prueba una casilla y, si se atasca, retira la reina.
welcome-watch = Ver cómo se resuelve
welcome-watch-short = Ver
welcome-try = Inténtalo tú
welcome-same-row = Ni en fila
welcome-same-column = ni en columna
welcome-same-diagonal = ni en diagonal
