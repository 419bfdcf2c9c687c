### Toolchains and confinement. “It” is the user's program.
###
### `$cause` is another message of this file, or an error in the words of the system. `$found` is as in “Python 3.8.2”.

## judge/ending/host_failure

host-no-copy = No copy of it could be made: { $cause }.
host-no-folder = No folder could be made: { $cause }.
host-compiler-failed = The compiler failed: { $cause }.
host-compiler-over-limit = The compiler went over a limit.
host-no-binary = The compiler made no program: { $cause }.
host-not-started = It could not be started: { $cause }.
host-command-failed = The command failed: { $cause }.
host-command-always-fails = The command failed in the same way at every size: { $cause }.
host-unreadable-output-file = The file that it writes could not be read.

## judge/sandbox/error

confinement-no-landlock = this system has no Landlock, which needs Linux 5.13 or later and may be switched off
confinement-missing-tool = { $path } is missing
confinement-no-folder = no temporary folder could be made: { $cause }
confinement-self-test-failed = a trial program could not run within it
confinement-not-set-up = the confinement could not be set up: { $cause }
breach-read-file = a trial program could read a file outside its folder
breach-write-file = a trial program could write a file outside its folder
breach-remove-file = a trial program could remove a file outside its folder
breach-connect = a trial program could connect to a listener
breach-unix-socket = a trial program could connect to a Unix socket
breach-signal = a trial program could signal another process
confinement-breached = the confinement does not hold: { $cause }
setup-no-process = no process could be started: { $cause }
setup-kernel-feature = { $feature }: { $cause }
setup-program-did-not-start = { $program } did not start: { $cause }

## judge/sandbox/toolchain/missing

toolchain-too-old = { $found } is too old.
toolchain-only-runtime = { $found } is only a runtime, with no compiler.
toolchain-no-command = The command { $command } was not found. Put it on the PATH, or give its full path.
toolchain-no-python = Python was not found.
toolchain-no-java = Java was not found.
toolchain-no-c = A C compiler was not found.
toolchain-no-cpp = A C++ compiler was not found.
toolchain-no-node = Node was not found.
install-python =
    { $system ->
        [windows] Install Python 3.9 or later from python.org, so that py -3 starts it; the python that opens the Microsoft Store is only a shortcut.
        [macos] Install Python 3.9 or later from python.org, or with brew install python.
       *[other] Install Python 3.9 or later, and put it on the PATH as python3.
    }
install-java =
    { $system ->
        [windows] Install a JDK, version 8 or later, such as the one from adoptium.net.
        [macos] Install a JDK, version 8 or later, such as the one from adoptium.net; the java that comes with macOS only starts one.
       *[other] Install a JDK, version 8 or later (default-jdk on Debian and Ubuntu), and put javac on the PATH.
    }
install-compiler =
    { $system ->
        [windows] Install GCC from msys2.org, and put it on the PATH.
        [macos] Install Apple's with xcode-select --install.
       *[other] Install GCC or Clang (build-essential on Debian and Ubuntu).
    }
install-node = Install it from nodejs.org, and put node on the PATH.

## judge/run

hand-in-problem = { $path }: { $cause }
load-misnamed-source = If it is a program in { $language }, give its file a name that ends in .{ $extension }.
confinement-unavailable = It was not run, since it cannot be confined here: { $cause }.
confinement-unavailable-advice = --trust runs it with your own rights.

## judge/hand_in/load_error

load-unreadable = It could not be read: { $cause }.
load-bad-archive = It could not be unpacked: { $cause }.
load-bad-notebook = It is not a notebook that can be read: { $cause }.
load-too-large = It has over { UNGROUPED($most_files) } files or { $mebibytes } MiB, which is too much to run.
load-nested-zips = It has more than { $most } zips, one inside the other.
load-path-leaves-folder = It was not unpacked, since the path “{ $path }” leaves its folder.
load-unsupported-archive = Only zips are unpacked, and “{ $name }” is another kind of archive.
test-not-run-after-limit = It was not run at this size, since it was stopped on { $size }.
load-no-source = It holds no Python, Java, C, C++ or JavaScript source.
load-no-source-advice = Say how to run it with --command.
load-several-programs = It holds several programs: { $names }.
load-several-programs-advice = Name one of them, or say how to run it with --command.
