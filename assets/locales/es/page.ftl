page-title = Queens
page-description = Mira cómo la vuelta atrás resuelve el problema de las ocho reinas, paso a paso.
page-card-title = Queens: mira cómo funciona la vuelta atrás
page-card-picture = Un tablero de ajedrez con reinas, junto a toda la búsqueda dibujada en forma de rueda
page-scripts-have-not-run = Esta página necesita JavaScript, y sus scripts no se han ejecutado. Recárgala, activa JavaScript o pide que el sitio los permita.

page-canvas = Búsqueda de las N reinas. Tab va a los controles, Espacio reproduce y las flechas van paso a paso.

page-loading-board = Cargando el tablero…
page-loading-app = Cargando el resto…
page-download-stalled = La descarga no avanza. Revisa la conexión y espera, o recarga la página.
page-reload = Recargar

page-step-back = Paso atrás
page-step-forward = Paso adelante
page-next-solution = Solución siguiente

page-needs-server = Esta página necesita un servidor web. En su carpeta, ejecuta «python3 -m http.server» y abre http://localhost:8000.
page-needs-webassembly = Esta página necesita WebAssembly. Actívalo o prueba con otro navegador.
page-webassembly-forbidden = Este sitio prohíbe WebAssembly. Quien lo administra puede permitirlo si añade 'wasm-unsafe-eval' a script-src en la Content-Security-Policy.
page-needs-webgl = Esta página necesita WebGL2. { page-webgl-advice }
page-board-alone = Solo se muestra el tablero, porque lo demás necesita WebGL2. { page-webgl-advice }
page-webgl-advice = Activa la aceleración por hardware en los ajustes del navegador, o prueba con otro navegador.
page-download-failed = No se pudo descargar la aplicación. Revisa la conexión y recarga la página. ({ $cause })
page-style-sheet-missing = No se pudo descargar la hoja de estilos. Revisa la conexión y recarga la página.
page-crashed = Algo salió mal y la aplicación se detuvo. Recarga la página para continuar. ({ $cause })
page-out-of-memory = La aplicación se detuvo, quizá por falta de memoria. Recarga la página para continuar. ({ $cause })
page-graphics-context-lost = El navegador retiró el contexto gráfico. Recarga la página para continuar.

page-copy-title = Copiar a mano
page-copy-instruction = El navegador no dejó que la página copiara esto. Cópialo de aquí:
page-copy-close = Cerrar

page-paste-too-long = El texto ocupa más de 1 MiB: es demasiado largo para leerlo aquí.
page-file-unreadable = No se pudo leer { $file }: ¿es una carpeta?
page-file-cut-short = No se pudo leer { $file } hasta el final.
page-file-saved = Se envió { $file } a tus descargas
page-saving-forbidden = La página que contiene este tablero prohíbe las descargas: ábrelo en su propia pestaña, con el enlace de «Compartir».
page-saving-may-be-forbidden = Si { $file } no ha llegado, es que la página que contiene este tablero prohíbe las descargas: ábrelo en su propia pestaña, con el enlace de «Compartir».
page-full-screen-forbidden = El navegador no permite aquí la pantalla completa
page-fetching-python = Descargando Python (unos 6 MB), solo esta vez
page-language-not-fetched = No se pudo descargar el idioma, así que la aplicación está en inglés. Revisa la conexión y recarga la página.

page-video-not-fetched = No se pudo descargar el codificador de video. Vuelve a intentarlo con conexión, o crea un GIF.
page-video-unsupported = Este navegador no puede codificar ese video. Prueba con el otro formato de video o con un GIF.
page-video-failed = El navegador no pudo codificar el video: { $cause }
