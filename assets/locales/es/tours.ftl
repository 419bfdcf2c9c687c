tour-introduction-title = Cómo coloca las reinas la vuelta atrás
tour-introduction-goal = Coloca cuatro reinas en este tablero sin que se ataquen entre sí. En cada fila debe haber exactamente una, así que la búsqueda llena las filas de arriba abajo.
tour-introduction-attacks = Una reina ataca su fila, su columna y sus dos diagonales. Las casillas sombreadas ya no se pueden usar.
tour-introduction-rejection = La búsqueda prueba las casillas de la fila siguiente, de izquierda a derecha. Las dos primeras están atacadas, así que las rechaza. La línea señala a la reina que las ataca.
tour-introduction-dead-end = La tercera casilla está libre, y ahí se coloca una reina. Pero ahora todas las casillas de la fila siguiente están atacadas: es el primer callejón sin salida.
tour-introduction-backtrack = Así que la búsqueda vuelve atrás. Retira la última reina que colocó y continúa por la casilla siguiente de esa misma fila.
tour-introduction-corner = Eso también falla, una fila más abajo. Se retiran tres reinas, una tras otra: ninguna solución empieza en la esquina.
tour-introduction-first-solution = Con la primera reina una casilla más allá, todas las filas tienen una casilla libre. Esta es la primera solución.
tour-introduction-tree = La búsqueda sigue hasta probar todas las opciones. Cada reina colocada es un nodo de este árbol, y cada rechazo poda una rama entera.
tour-introduction-eight-queens = El mismo código, de pocas líneas, resuelve el 8 × 8. Llegar a la primera solución cuesta 876 comprobaciones y 113 colocaciones.
tour-introduction-map = La rueda es toda la búsqueda, y lo dorado lleva a una solución. Encontrar las 92 cuesta 15 720 comprobaciones; probar todos los tableros costaría 16 777 216. Ahora te toca a ti: avanza, retrocede o cambia el problema.

tour-backtracking-title = La vuelta atrás en diez minutos
tour-backtracking-rule = No puede haber dos reinas en la misma fila, columna o diagonal. ¿Por qué debe haber exactamente una en cada fila?
tour-backtracking-dead-end = Las casillas se comprueban una a una. La tercera fila no tiene ninguna libre: ¿y ahora qué?
tour-backtracking-code = El mismo momento, tal como lo ve el programa. El bucle de la última llamada ha llegado a su fin.
tour-backtracking-return = Volver atrás no es más que salir de una función. La función que la llamó retira la reina…
tour-backtracking-next-square = …y su propio bucle continúa con la casilla siguiente.
tour-backtracking-first-solution = Sigamos hasta la primera solución. Cada rechazo poda una rama.
tour-backtracking-vote = Antes de ver la respuesta, votemos cuál será el siguiente movimiento.
tour-backtracking-map = El 8 × 8 completo. Cada rama es una reina colocada, y las doradas llevan a soluciones.
tour-backtracking-figures = Bastaron 15 720 comprobaciones, frente a 16 777 216 tableros.
tour-backtracking-race = Ahora 20 × 20, contra una búsqueda que llena primero la fila con menos casillas libres. ¿Quién gana?
tour-backtracking-homework = Tarea: el problema de Nauck, de 1850. Estas dos reinas son fijas. Dibuja el árbol de búsqueda y encuentra las dos soluciones.

tour-constraints-title = Las reinas como problema de restricciones
tour-constraints-domains = Cada fila es una variable, y sus casillas libres son su dominio. La pila muestra lo que le queda a cada fila sin reina.
tour-constraints-forward-checking = Comprobación hacia delante: cada reina nueva quita de todos los dominios las casillas que ataca. Aún no hay ninguno vacío, así que la búsqueda sigue.
tour-constraints-hopeless-corner = Hacen falta tres colocaciones más para descubrir que la esquina no llevaba a nada.
tour-constraints-arc-consistency = La consistencia de arcos mira más lejos. Esta casilla ataca las dos que le quedan a la fila enmarcada, así que una reina ahí nunca formaría parte de una solución.
tour-constraints-strikes = Tachar una casilla lleva a tachar otra, hasta que una fila se queda sin ninguna. La esquina se descarta sin colocar más reinas.
tour-constraints-next-variable = ¿Qué variable va ahora? MRV elige la fila a la que le quedan menos valores, para que los fallos aparezcan pronto.
tour-constraints-next-value = ¿Y qué valor? El menos restrictivo es el que deja más opciones a las demás variables. La primera solución llega tras 39 colocaciones, en vez de 75.
tour-constraints-cost = Mirar hacia delante no es gratis. La consistencia de arcos coloca 768 reinas, y la comprobación hacia delante, 1724. Pero ¿cuál comprueba menos casillas?

tour-local-search-title = Búsqueda local
tour-local-search-h = La búsqueda local mantiene una reina en cada columna y va reparando el tablero. Aquí se atacan 17 pares: h = 17. Cada número es lo que valdría h al mover ahí la reina de esa columna.
tour-local-search-best-move = El ascenso de colinas hace el mejor movimiento. Había ocho que daban 12, así que eligió uno al azar.
tour-local-search-local-minimum = h baja rápido, y luego el ascenso se detiene. Ningún movimiento la baja más, pero el tablero no es solución: es un mínimo local. Con tableros al azar, el 86 % de los ascensos termina así.
tour-local-search-sideways = Ahora el mismo ascenso puede hacer movimientos laterales para cruzar la meseta. Así resuelve el 94 % de los tableros al azar.
tour-local-search-restarts = O puede empezar de nuevo cada vez que se atasca. En promedio necesita unos siete inicios.
tour-local-search-annealing = El temple simulado prueba movimientos al azar, de uno en uno. Mientras está caliente, acepta a menudo los que empeoran el tablero.
tour-local-search-cooling = A medida que se enfría, los rechaza con más frecuencia, y h se estabiliza.
tour-local-search-min-conflicts = El método de mínimos conflictos solo mueve reinas atacadas, y resuelve el 30 × 30 en un momento. Pero que una búsqueda local se rinda no demuestra nada.

lesson-backtracking = La lección de diez minutos
lesson-constraints = Restricciones
lesson-local-search = Búsqueda local

tour-error-too-large = la visita ocupa más de 1 MiB
tour-error-no-stop = la visita no tiene paradas; escribe un enlace y su texto en cada línea
tour-error-in-line = línea { UNGROUPED($line) }: { $fault }
tour-error-title-too-long = un título admite { $most } caracteres como máximo
tour-error-too-many-stops = una visita admite { $most } paradas como máximo
tour-error-no-link = una parada empieza con un enlace como ?size=4&step=8, no con «{ $text }»
tour-error-forbidden-key = el enlace de una parada no puede llevar «{ $key }»; quita esa clave
tour-error-race-and-questions = una parada puede tener una carrera o preguntas, pero no ambas cosas
tour-error-no-caption = el enlace necesita un texto a continuación, en la misma línea
tour-error-caption-too-long = un texto admite { $most } caracteres como máximo; repártelo en dos paradas

tour-untitled = Visita guiada
