host-no-copy = No se pudo hacer una copia: { $cause }.
host-no-folder = No se pudo crear una carpeta: { $cause }.
host-compiler-failed = El compilador falló: { $cause }.
host-compiler-over-limit = El compilador superó un límite.
host-no-binary = El compilador no generó ningún programa: { $cause }.
host-not-started = No se pudo iniciar: { $cause }.
host-command-failed = El comando falló: { $cause }.
host-command-always-fails = El comando falló de la misma forma con todos los tamaños: { $cause }.
host-unreadable-output-file = No se pudo leer el archivo que escribe.

confinement-no-landlock = este sistema no tiene Landlock, que requiere Linux 5.13 o posterior y puede estar desactivado
confinement-missing-tool = falta { $path }
confinement-no-folder = no se pudo crear una carpeta temporal: { $cause }
confinement-self-test-failed = un programa de prueba no pudo ejecutarse aislado
confinement-not-set-up = no se pudo preparar el aislamiento: { $cause }
breach-read-file = un programa de prueba logró leer un archivo fuera de su carpeta
breach-write-file = un programa de prueba logró escribir un archivo fuera de su carpeta
breach-remove-file = un programa de prueba logró borrar un archivo fuera de su carpeta
breach-connect = un programa de prueba logró conectarse a un puerto a la escucha
breach-unix-socket = un programa de prueba logró conectarse a un socket de Unix
breach-signal = un programa de prueba logró enviar una señal a otro proceso
confinement-breached = el aislamiento no funciona: { $cause }
setup-no-process = no se pudo iniciar ningún proceso: { $cause }
setup-kernel-feature = { $feature }: { $cause }
setup-program-did-not-start = { $program } no se inició: { $cause }

toolchain-too-old = { $found } es demasiado antiguo.
toolchain-only-runtime = { $found } es solo un entorno de ejecución, sin compilador.
toolchain-no-command = No se encontró el comando { $command }. Añádelo al PATH o indica su ruta completa.
toolchain-no-python = No se encontró Python.
toolchain-no-java = No se encontró Java.
toolchain-no-c = No se encontró ningún compilador de C.
toolchain-no-cpp = No se encontró ningún compilador de C++.
toolchain-no-node = No se encontró Node.
install-python =
    { $system ->
        [windows] Instala Python 3.9 o posterior desde python.org, de modo que se inicie con py -3; el python que abre Microsoft Store es solo un acceso directo.
        [macos] Instala Python 3.9 o posterior desde python.org, o con brew install python.
       *[other] Instala Python 3.9 o posterior y añádelo al PATH como python3.
    }
install-java =
    { $system ->
        [windows] Instala un JDK, versión 8 o posterior, como el de adoptium.net.
        [macos] Instala un JDK, versión 8 o posterior, como el de adoptium.net; el java que trae macOS solo sirve para iniciar uno.
       *[other] Instala un JDK, versión 8 o posterior (default-jdk en Debian y Ubuntu), y añade javac al PATH.
    }
install-compiler =
    { $system ->
        [windows] Instala GCC desde msys2.org y añádelo al PATH.
        [macos] Instala el de Apple con xcode-select --install.
       *[other] Instala GCC o Clang (build-essential en Debian y Ubuntu).
    }
install-node = Instálalo desde nodejs.org y añade node al PATH.

hand-in-problem = { $path }: { $cause }
load-misnamed-source = Si es un programa en { $language }, ponle al archivo un nombre que termine en .{ $extension }.
confinement-unavailable = No se ejecutó, porque aquí no se puede aislar: { $cause }.
confinement-unavailable-advice = Con --trust se ejecuta con tus propios permisos.

load-unreadable = No se pudo leer: { $cause }.
load-bad-archive = No se pudo descomprimir: { $cause }.
load-bad-notebook = No es un cuaderno que se pueda leer: { $cause }.
load-too-large = Tiene más de { UNGROUPED($most_files) } archivos o de { $mebibytes } MiB: es demasiado grande para ejecutarlo.
load-nested-zips = Tiene más de { $most } archivos zip, uno dentro de otro.
load-path-leaves-folder = No se descomprimió, porque la ruta «{ $path }» sale de su carpeta.
load-unsupported-archive = Solo se descomprimen archivos zip, y «{ $name }» es de otro tipo.
test-not-run-after-limit = No se ejecutó con este tamaño, porque se detuvo en { $size }.
load-no-source = No contiene código fuente en Python, Java, C, C++ ni JavaScript.
load-no-source-advice = Indica con --command cómo ejecutarlo.
load-several-programs = Contiene varios programas: { $names }.
load-several-programs-advice = Elige uno de ellos, o indica con --command cómo ejecutarlo.
