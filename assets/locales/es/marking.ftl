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
