// Runs a C or C++ program once, and writes a log of what it does to standard output. The log explains, and decides
// nothing. This file is compiled in the program's language, and its parts are headers so that one compilation does.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __cplusplus
#include <new>
#endif

#include "queens_probes.h"

// The board's size is defined in a line that is put before this file.
#ifndef QUEENS_SIZE
#define QUEENS_SIZE 8
#endif

#include "queens_log.h"
#include "queens_calls.h"
#include "queens_arrays.h"
#include "queens_values.h"
#include "queens_variables.h"

#define MAX_WATCH_EVENTS 100000
// A crash below this many calls is taken for a full stack.
#define OVERFLOW_DEPTH 1000

static int watch_event_count;

void queens_leave(queens_number *frame) {
    (void)frame;
    pop_frame();
    forget_arrays_of_ended_call();
    forget_variables_of_ended_call();
}

void queens_watch(int node, enum queens_cell_kind kind, queens_number value) {
    if (watch_event_count == MAX_WATCH_EVENTS) return;
    watch_event_count++;
    char json[MAX_CELL_BYTES];
    format_cell(json, kind, value);
    fprintf(event_log, "{\"watch\":{\"node\":%d,\"depth\":%d,\"value\":%s}}\n", node, depth, json);
}

int queens_watch_test(int node, int result) {
    queens_watch(node, QUEENS_BOOLEAN, result);
    return result;
}

static void end_at_exit(void) {
    queens_printed(0);
    write_printed_line(0);
    write_end("finished", 0);
}

static void end_at_crash(int signal_number) {
    (void)signal_number;
    if (depth > OVERFLOW_DEPTH) end_too_deep();
    write_end("failed", frames[depth].line);
    _exit(0);
}

static void catch_crashes(void) {
    const int signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) signal(signals[index], end_at_crash);
#ifndef _WIN32
    // The handler needs a stack of its own if the program's is full.
    static char handler_stack[1 << 18];
    stack_t stack;
    memset(&stack, 0, sizeof stack);
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    sigaltstack(&stack, NULL);
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = end_at_crash;
    action.sa_flags = SA_ONSTACK;
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    sigaction(SIGTRAP, &action, NULL);
#endif
}

// The priority makes this run before the program's own global variables are initialised.
__attribute__((constructor(101))) static void start_recording(void) {
    open_log();
    catch_crashes();
    atexit(end_at_exit);
}
