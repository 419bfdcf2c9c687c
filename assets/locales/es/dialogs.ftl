export-bad-seed = la semilla no es válida: { $error }

export-missing-in-exercise = Las imágenes de la búsqueda revelarían las respuestas. Las tienes en el modo Ver.
export-missing-no-search = Las demás exportaciones necesitan una búsqueda. Las tienes en el modo Ver.
export-missing-no-tree = Una búsqueda local no tiene árbol, y por eso tampoco mapa ni hoja de ejercicios. Las demás estrategias sí.
export-missing-worksheet = La hoja de ejercicios necesita una sola búsqueda incorporada. La tienes en el modo Ver.
export-question = Esta pregunta
export-board = Este tablero
export-both-boards = Ambos tableros
export-step = Este paso
export-film = Película
film-format-webm = WebM
film-shape-wide = Horizontal
film-shape-square = Cuadrada
film-shape-upright = Vertical
film-seconds = Duración en segundos
film-seconds-of-tour = lo que pidan los textos
film-to-hint = el último
export-animation = GIF de pasos
export-strip = Tira
export-worksheet = Ejercicios
export-solutions = Soluciones

export-download = Descargar
export-save-as = Guardar…
export-save = Guardar

export-final-map = Al final de la búsqueda, no en este paso
export-bare = Solo las reinas: sin texto ni marcas
export-side-panels = Con el código y la pila al lado
export-folder = Carpeta
export-format-text = Texto
export-light = Colores claros
export-from = Desde el paso
export-to = Hasta el paso
export-to-hint = solución siguiente
export-skip-rejections = Omitir rechazos
export-frame-rate = Pasos por segundo
export-whole-tree = Todo el árbol, no solo lo que se ve
export-full-size = Sin plegar, aunque no quepa en una página
export-rejected = Casillas rechazadas como hojas
export-blank = En blanco, para completar
export-exercise-note = Las preguntas de este ejercicio. Son consecutivas, así que en papel un tablero puede revelar una respuesta anterior. Con la hoja de ejercicios del modo Ver eso no pasa.
export-seed-help = Semilla: la misma da las mismas preguntas
export-seed = Semilla
export-other-questions = Otras preguntas

help-attack-line = Línea de ataque
help-rejected = Se está rechazando
help-attacker = La reina que la ataca
help-ruled-out = Descartada en esta línea
help-struck = Tachada (consistencia de arcos)
help-explored = Reina probada y retirada
help-crowned = Parte de una solución
help-given = Reina fija: nunca se mueve
help-blocked = Casilla bloqueada
help-free-count = Casillas libres en la línea
help-best-move = h tras el mejor movimiento
help-subtree-without = Subárbol sin solución
help-subtree-with = Subárbol con solución
help-hint = Pista o respuesta correcta
help-group-move = Navegación
help-group-pace = Ritmo
help-group-panels = Paneles
help-group-puzzle = Problema
help-group-window = Ventana
help-mark-spoken = Marca: { $meaning }

dialog-help-short = Ayuda
dialog-close = Cerrar
dialog-help = Cómo leer el tablero y qué teclas usar
dialog-share = Compartir este tablero
dialog-position = Pegar una posición
dialog-go-to-step = Ir a un paso
dialog-go-to-solution = Ir a una solución

settings-theme = Tema
settings-language = Idioma
settings-dark = Oscuro
settings-light = Claro
settings-notation = Coordenadas
settings-row-column-from-zero = (fila, columna) desde 0
settings-xy = (x, y) desde 0
settings-row-column = (fila, columna) desde 1
settings-chess = Ajedrez: b4
settings-motion = Animaciones
settings-as-the-system = Según el sistema
settings-motion-full = Completas
settings-motion-reduced = Reducidas
settings-zoom = Zoom
settings-zoom-percent = { $percent } %
settings-history = Tus últimos programas, visitas y resultados se guardan en este dispositivo.

share-note = Quien abra este enlace verá lo mismo que tú ahora.
share-link-field = Enlace
share-link-too-long = Tiene { $count } caracteres: es demasiado largo para mostrarlo, pero puedes copiarlo.
share-copy-link = Copiar el enlace
share-link-copied = Enlace copiado
share-copy-iframe = Copiar un iframe
share-copy-iframe-help = HTML para insertar este tablero en tu propia página
share-iframe-copied = Iframe copiado
share-site-help = Ábrelo con --link o pégalo en esta ventana. Si la versión web está alojada en algún sitio, escribe su dirección y los enlaces apuntarán allí:
share-site-field = Dirección de la versión web

position-help = Un tablero escrito por ti o por tu programa: casillas, pares, una lista o una cuadrícula. Si hay varios, se comparan con todas las soluciones.
position-field = Posición
position-submit = Colocar
open-help = Una posición, tableros para revisar, una visita, un programa o su registro. Escribe la ruta completa del archivo.
open-field = Archivo
open-submit = Abrir
open-no-such-file = no existe el archivo «{ $path }»
go-to-length-unknown = Los saltos largos muestran su progreso y se pueden cancelar.
go-to-solutions =
    { $last ->
        [one] Esta búsqueda tiene { $last } solución.
       *[other] Esta búsqueda tiene { $last } soluciones.
    }
go-to-tests =
    { $last ->
        [one] Esta carrera termina con { $last } casilla comprobada.
       *[other] Esta carrera termina con { $last } casillas comprobadas.
    }
go-to-steps =
    { $last ->
        [one] Esta búsqueda tiene { $last } paso.
       *[other] Esta búsqueda tiene { $last } pasos.
    }
go-to-field = Número
go-to-hint =
    { $unit ->
        [solution] solución
        [test] comprobación
       *[step] paso
    }
go-to-submit = Ir
go-to-out-of-range =
    { $unit ->
        [solution] no existe la solución { $text }
        [test] no existe la comprobación { $text }
       *[step] no existe el paso { $text }
    }
