save-dialog-title = Guardar la exportación
save-cancelled = No se guardó nada
save-done = Se guardó como { $path }
save-done-with-answers = Se guardó como { $path }, con las respuestas en { $name }

file-gone = { $path } ya no es un programa. Lo que ves es la versión anterior.
file-unreadable = { $cause }. Lo que ves es la versión anterior.
file-not-watched = El archivo no se volverá a ejecutar al guardarlo, porque no se pueden detectar sus cambios: { $cause }

window-no-display = no hay pantalla (DISPLAY y WAYLAND_DISPLAY no están definidas)
window-no-vulkan =
    no se encontró ningún controlador de Vulkan.
    Instala el de tu tarjeta gráfica o el de Mesa: en Debian y Ubuntu, `apt install mesa-vulkan-drivers libvulkan1`; en Fedora, `dnf install mesa-vulkan-drivers vulkan-loader`.
window-no-adapter =
    no se encontró ningún adaptador gráfico.
    Instala o actualiza el controlador de tu tarjeta gráfica.
window-system-failed = falló el sistema de ventanas
window-display-silent = la pantalla indicada en DISPLAY o WAYLAND_DISPLAY no responde
window-library-missing =
    falta la biblioteca { $library }.
    En Debian y Ubuntu: `apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0`.

history-not-stored = Aquí no se puede guardar el historial, así que copia tu trabajo antes de cerrar

graphics-out-of-memory = la tarjeta gráfica se quedó sin memoria
graphics-error = el controlador gráfico informó de un error ({ $description })
