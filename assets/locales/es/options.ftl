not-a-whole-number = «{ $text }» no es un número entero de 0 a { UNGROUPED($max) }

title-of-log = Tu registro
title-of-program = Tu programa

unknown-name =
    { $key ->
        [strategy] no existe la estrategia «{ $text }»; elige entre { $names }
        [compare] no existe la estrategia «{ $text }»; elige entre { $names }
        [scan] no existe el recorrido «{ $text }»; elige entre { $names }
        [values] no existe el orden de valores «{ $text }»; elige entre { $names }
        [pick] «{ $text }» no es una forma de escoger el movimiento; elige entre { $names }
        [ask] no existe la pregunta «{ $text }»; elige entre { $names }
        [tree] «{ $text }» no es una forma de mostrar el árbol; elige entre { $names }
        [finish] no existe la meta «{ $text }»; elige entre { $names }
        [notation] no existe la notación «{ $text }»; elige entre { $names }
        [code] no hay código en el lenguaje «{ $text }»; elige entre { $names }
        [pair-order] «{ $text }» no es un orden para los pares; elige entre { $names }
        [base] no existe la base «{ $text }»; elige entre { $names }
        [panels] no existe el panel «{ $text }»; elige entre { $names }
        [output] no se admite el tipo de archivo «{ $text }»; elige entre { $names }
       *[other] no existe «{ $text }»; elige entre { $names }
    }

option-not-a-switch = va sin valor, o con true o false, no con «{ $text }»
option-not-a-speed = la velocidad debe ser auto, max o un número de pasos por segundo mayor que 0, no «{ $text }»
option-not-a-factor = debe ser un factor de 0 a 1 con seis decimales como máximo, no «{ $text }»
option-not-a-tree-path = «{ $text }» no es un camino como 0.2.4
option-not-a-range = «{ $text }» no es un intervalo de pasos como 100-400
option-end-before-start = el paso { UNGROUPED($end) } es anterior al paso { UNGROUPED($start) }, donde empieza el intervalo
option-unpredictable = { $strategy } decide al azar, así que no se puede predecir
option-not-a-question-count = un ejercicio tiene de 1 a { $max } preguntas, no «{ $text }»
option-not-an-answer = «{ $text }» no es ni una casilla del tablero ni «back»
option-review-too-soon = para repasar una pregunta hay que responderlas todas antes
option-no-such-question = este ejercicio no tiene la pregunta «{ $text }»
option-not-a-checked-board = «{ $text }» no es un tablero como missed-2
option-no-such-stop = las paradas de esta visita van de 1 a { $stops }, y «{ $text }» no es una de ellas

option-problem = { $key }: { $cause }
