// Runs many edits of one C or C++ program, each in a process of its own, as `src/judge/repair/trial.rs` describes them.
// It is compiled in the program's language. Windows has no `fork`, so there no edit is run.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#endif

#define MAX_EDITS 4096
#define MAX_PRINTED_BYTES (1 << 17)
#define STOPPED_STATUS 113

// The edit that the program is to make.
int queens_edit = -1;
static long long ticks_left;

void queens_tick(void) {
    if (--ticks_left < 0) _exit(STOPPED_STATUS);
}

#ifndef _WIN32
static void start_edit(int number, int output) {
    // A loop in a macro or in the library has no tick.
    const struct rlimit seconds = {1, 1};
    const struct rlimit no_core = {0, 0};
    setrlimit(RLIMIT_CPU, &seconds);
    setrlimit(RLIMIT_CORE, &no_core);
    queens_edit = number;
    if (dup2(output, STDOUT_FILENO) < 0 || !freopen("queens_input.txt", "r", stdin)) abort();
}

static void report_edit(int number, pid_t child, int output) {
    static char printed[MAX_PRINTED_BYTES];
    size_t length = 0;
    ssize_t count = 0;
    while (length < sizeof printed && (count = read(output, printed + length, sizeof printed - length)) > 0) {
        length += (size_t)count;
    }
    close(output);
    if (length == sizeof printed) kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    const int has_exited = WIFEXITED(status) && length < sizeof printed;
    const int is_stopped = has_exited && WEXITSTATUS(status) == STOPPED_STATUS;
    if (has_exited && !is_stopped) fwrite(printed, 1, length, stdout);
    printf("\n\035%d %s\n", number, is_stopped ? "stopped" : has_exited ? "finished" : "failed");
    fflush(stdout);
}
#endif

// The priority makes this run before the program's own global variables are initialised. It returns only in a child,
// which goes on to be the program.
__attribute__((constructor(101))) static void run_edits(void) {
#ifndef _WIN32
    static int numbers[MAX_EDITS];
    int count = 0;
    FILE *trial = fopen("queens_trial.txt", "r");
    if (!trial || fscanf(trial, "%lld", &ticks_left) != 1) _exit(1);
    while (count < MAX_EDITS && fscanf(trial, "%d", &numbers[count]) == 1) count++;
    fclose(trial);
    for (int index = 0; index < count; index++) {
        int ends[2];
        const pid_t child = pipe(ends) == 0 ? fork() : -1;
        if (child < 0) _exit(1);
        if (child == 0) {
            start_edit(numbers[index], ends[1]);
            return;
        }
        close(ends[1]);
        report_edit(numbers[index], child, ends[0]);
    }
#endif
    _exit(0);
}
