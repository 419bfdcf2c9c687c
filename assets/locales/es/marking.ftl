check-stopped =
    Se interrumpió tras { $judged } de { $files ->
        [one] { $files } archivo
       *[other] { $files } archivos
    }.

class-task-on-size =
    { $task ->
        [one] una solución de { $size }
        [unique] las soluciones de { $size } salvo giros y reflexiones
       *[all] todas las soluciones de { $size }
    }
class-task =
    { $task ->
        [one] una solución
        [unique] las soluciones salvo giros y reflexiones
       *[all] todas las soluciones
    }
class-majority = La mayoría de la clase responde con { $task }.
class-taken-alone = Por separado: { $finding }
class-differs = Responde con { $task }, pero la mayoría de la clase responde con { $majority }.
class-size-advice = Indica con -n qué se pedía.
class-task-advice = Indica con --one, --all o --unique qué se pedía.

check-is-folder = Es una carpeta, y sin --run no se ejecuta nada.
check-is-program = Es un programa, y sin --run no se ejecuta nada.
check-other-size = Da respuesta para { $size }, que no figura en -n.

check-rows-provisional = Los resultados son provisionales hasta saber qué tarea resuelve la mayoría de la clase.
check-rows-stand = Se confirman los resultados anteriores.
check-rows-corrected = Se confirman los resultados anteriores, salvo estos:

report-right = Correcto.
report-wrong = Incorrecto.
report-unknown = Sin veredicto.
report-valid-boards =
    Soluciones { $boards ->
        [one] en el único tablero
       *[other] entre los { $boards } tableros
    }, contando las repetidas: { $valid }.
report-missing =
    { $notation ->
        [row-column] Faltan, como (fila, columna) desde 1:
        [row-column-0] Faltan, como (fila, columna) desde 0:
        [chess] Faltan:
       *[xy] Faltan, como (x, y) desde 0:
    }
report-more-missing = y { $count } más
report-perhaps-more-missing = y quizá más
report-watch-step = Es el paso { $step } en { $size }. Para verlo: queens watch { $file }
report-open-address = Para verlo: { $link }
report-open-link = Para verlo: queens --link "{ $link }"

spreadsheet-is-input = modificaría { $input }, que se está revisando
spreadsheet-is-other-file = { $path } ya existe y no es un archivo CSV, así que no se reemplaza

table-file = archivo
table-verdict = veredicto
table-fault = fallo
table-message = mensaje
table-totals =
    { $files ->
        [one] { $files } archivo
       *[other] { $files } archivos
    }: { $right ->
        [one] { $right } correcto
       *[other] { $right } correctos
    } (right), { $wrong ->
        [one] { $wrong } incorrecto
       *[other] { $wrong } incorrectos
    } (wrong), { $unknown } sin veredicto (unknown)

replay-right-without-steps = su respuesta es correcta, pero no hay ningún paso que mostrar.
replay-no-steps = no hay ningún paso que mostrar.
replay-wrong-at-step = Incorrecto en el paso { UNGROUPED($step) }.
replay-unknown-at-step = Sin veredicto en el paso { UNGROUPED($step) }.

mark-needs-output = indica la carpeta de las notas con --output
mark-roster-needs-class = es para una clase, y --format gradescope califica una sola entrega
mark-site-is-no-address = «{ $text }» no empieza por https:// ni por http://
mark-cannot-confine = no se ejecutó nada, porque aquí no se pueden aislar los programas: { $cause }. Con --trust se ejecutan con tus propios permisos
mark-not-written = { $cause }. Las entregas ya probadas se conservan para la próxima vez
mark-stopped = Detenido. Repite la orden para continuar.

mark-error-at-line = { $file }, línea { UNGROUPED($line) }: { $cause }
mark-error-in-file = { $file }: { $cause }
mark-output-overlaps-input = la salida modificaría { $input }. Elige otro lugar para ella
mark-history-damaged = está dañado. Bórralo: las notas que hayas editado en marks.csv se conservan igualmente

assignment-call-with-command = call no tiene efecto junto con command
assignment-too-many-tests = una tarea puede tener como máximo { $most } pruebas
assignment-no-points = ninguna prueba tiene puntos
assignment-bad-points = points debe ser un número entre 0 y un millón
assignment-input-needs-task = una prueba con input necesita task: one, all, unique o count
assignment-puzzle-needs-input = position y block explican lo que significa un input, y esta prueba no tiene ninguno
assignment-test-needs-size = una prueba necesita size o input
assignment-too-large-to-count = este problema de { $size } tiene demasiadas soluciones para contarlas, así que solo se puede comprobar task = "one"
assignment-unknown-task = «{ $text }» no es un valor de task: usa one, all, unique o count
assignment-bad-first = first debe estar entre 1 y { $most }
assignment-first-with-other-task = first solo se puede usar con task all o count
assignment-input-unreadable = { $file } no se pudo leer como un problema: { $cause }. Explica lo que significa con size, block y position
assignment-input-reading = { $file } es un problema de { $size }. Casillas bloqueadas: { $blocked }. Reinas fijas: { $givens }.
assignment-input-assumption = { $assumption }. Si significa otra cosa, indícalo con size, block y position.

test-name-one = { $place }: una solución
test-name-all = { $place }: todas las soluciones
test-name-unique = { $place }: una de cada clase
test-name-count = { $place }: el recuento
test-name-first = { $place }: las primeras { $count } y el recuento

download-has-no-hand-in = no contiene ninguna entrega
download-too-many-students = tiene más de { $most } entregas
download-is-no-zip = no es un zip ni una carpeta. Para un solo programa, usa queens check --run
download-damaged = no se pudo descomprimir: { $cause }

roster-not-recognised = no es una hoja de calificaciones de Moodle, un libro de calificaciones de Canvas ni un CSV de GitHub Classroom
roster-has-no-max-grade = no tiene calificación máxima. Haz que la tarea se califique con puntos, y vuelve a descargar la hoja
roster-has-no-assignment = no tiene ninguna columna de tarea
roster-needs-column = indica una de sus tareas con --column: { $names }
roster-column-needs-canvas = --column solo sirve para un libro de calificaciones de Canvas
roster-of-other-class = ninguno de sus estudiantes está en la descarga. Puede ser de otra tarea

marks-lack-column = no tiene la columna «{ $name }», así que no se puede actualizar. Muévelo, o elige otra carpeta
marks-score-is-no-number = la nota «{ $text }» no es un número
marks-repeat-id = una fila anterior también tiene el id «{ $id }»

mark-every-test-right = Todas las pruebas son correctas.
mark-finding-in-test = { $test }. { $finding }
mark-no-hand-in = No se entregó nada.
mark-may-answer-other-task = Pero puede que no sea lo que se pedía.
remark-earlier-copies = Se omitieron estos archivos, porque cada uno tiene una copia posterior: { $names }.
remark-not-on-roster = Esta entrega no corresponde a nadie de la lista.
remark-several-hand-ins = Otra entrega corresponde al mismo estudiante de la lista.
remark-changed-after-edit = La entrega o sus puntos han cambiado desde que se editó su nota.
remark-held = Has pedido que se revise.
remark-out-of-range = La nota { $score } no está entre 0 y { $max }.
remark-grade-in-roster = La lista ya tiene la calificación { $grade }, y las pruebas dan { $score } de { $max }. Vacía score para usar la de las pruebas.
remark-from-earlier-download = Esta entrega es de una descarga anterior.
remark-files = Sus archivos: { $names }.
remark-edits-differ = La nota se editó en marks.csv y en la lista, y no coinciden.

summary-headline = Estudiantes: { $count }. Calificados: { $settled }. Por revisar: { $open }.
summary-tested = Entregas probadas ahora: { $count }. Sin cambios desde la última vez: { $unchanged }.
summary-majority = { $majority } Con task, la tarea indica qué se pedía.
summary-unowned-files = Archivos que no son de ningún estudiante: { $count }, como { $names }.
summary-late = Con retraso: { $count }. No se restan puntos por ello.
summary-edited = Notas editadas a mano, que se conservan: { $count }.
summary-spread = Notas sobre { $max } (media { $mean }, mediana { $median })
summary-faults = Fallos más comunes
summary-fault =
    { $fault ->
        [invalid] un tablero que no es solución, o un recuento demasiado alto
        [incomplete] un tablero con pocas reinas
        [duplicate] una solución repetida
        [missing] falta una solución, o el recuento es demasiado bajo
        [attacked] se deja una reina en una casilla atacada
        [skipped] no se prueba una casilla libre
        [not-removed] no se retira una reina
        [aliased] se comparte una lista en vez de copiarla
        [bounds] un índice fuera de su arreglo
        [endless] una recursión o un bucle que no termina
       *[crash] un error, o no compila
    } ({ $fault })
summary-needs-person = Por revisar
summary-wrote-marks = Las notas están en { $marks }, y la página de cada estudiante en { $pages }.
summary-wrote-roster = Sube { $file } para las calificaciones.
summary-wrote-upload = Sube { $file } para los comentarios.
summary-review-advice = Una fila por revisar aún no está en lo que se sube. En marks.csv, cambia su score o vacía su review, y repite la orden.
summary-site-advice = Con --site, la repetición de cada página es un enlace que se abre con un clic.

feedback-title = N reinas
feedback-score = Nota: { $score } de { $max }
feedback-not-final = Esta nota no es definitiva. Aún debe revisarla una persona.
feedback-set-by-marker = Esta nota se ha puesto a mano.
feedback-ask-marker = Esta prueba no se pudo evaluar, y aún no suma puntos. Si tu programa es correcto, avisa a quien califica.
feedback-tests = Pruebas
feedback-test-line = { $test }. { $verdict }. { $finding }
feedback-wrong-step = El primer paso erróneo es el { $step } ({ $test })
feedback-run = Tu ejecución ({ $test })
feedback-replay = Repetir tu ejecución
feedback-open-program = Abrir tu programa en Queens
feedback-paste-link = Copia esto y pégalo en la aplicación Queens.
feedback-output = Lo que imprimió
