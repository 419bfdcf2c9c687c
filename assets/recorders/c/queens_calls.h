// Follows the program's calls and loops. A call is written to the log only once something happens in it.

#define MAX_DEPTH 20000
#define MAX_PARAMETERS 12
#define MAX_INTEGERS 8
#define MAX_LINES 4096
#define TURNS_PER_REPORT (1 << 20)

struct Parameter {
    const char *name;
    int is_integer;
    queens_number value;
};

struct LocalInteger {
    const char *name;
    queens_address address;
    queens_size size;
};

struct Frame {
    const char *function;
    int is_recursive;
    int line;
    int parameter_count;
    int integer_count;
    struct Parameter parameters[MAX_PARAMETERS];
    struct LocalInteger integers[MAX_INTEGERS];
};

// The frame at depth 0 is outside every function.
static struct Frame frames[MAX_DEPTH];
static int depth;
static int logged_depth;
// For the loop on each line, its turns since it started, and whether it has turned since the last report.
static queens_number loop_turns[MAX_LINES];
static char has_loop_turned[MAX_LINES];
static queens_number total_turns;

static queens_number integer_at(queens_address address, queens_size size) {
    switch (size) {
    case sizeof(char): return *(const volatile signed char *)address;
    case sizeof(short): return *(const volatile short *)address;
    case sizeof(int): return *(const volatile int *)address;
    default: return *(const volatile queens_number *)address;
    }
}

static void write_integers(const struct Frame *frame) {
    fputs(",\"numbers\":{", event_log);
    for (int index = 0; index < frame->integer_count; index++) {
        const struct LocalInteger *integer = &frame->integers[index];
        const queens_number value = integer_at(integer->address, integer->size);
        fprintf(event_log, "%s\"%s\":%lld", index > 0 ? "," : "", integer->name, value);
    }
    fputs("}", event_log);
}

static void write_call(const struct Frame *frame, const struct Frame *caller) {
    fprintf(event_log, "{\"call\":{\"name\":\"%s\",\"arguments\":\"", frame->function);
    for (int index = 0; index < frame->parameter_count; index++) {
        const struct Parameter *parameter = &frame->parameters[index];
        fprintf(event_log, "%s%s", index > 0 ? ", " : "", parameter->name);
        if (parameter->is_integer) fprintf(event_log, " = %lld", parameter->value);
    }
    fputs("\"", event_log);
    write_integers(caller);
    fprintf(event_log, ",\"line\":%d", caller->line);
    end_counted_event();
}

static void write_unlogged_calls(void) {
    for (; logged_depth < depth && !is_log_full(); logged_depth++) {
        write_call(&frames[logged_depth + 1], &frames[logged_depth]);
    }
}

static void pop_frame(void) {
    if (logged_depth == depth) {
        logged_depth--;
        if (!is_log_full()) {
            fprintf(event_log, "{\"return\":{\"line\":%d", frames[depth].line);
            end_counted_event();
        }
    }
    depth--;
}

// Ends the run in a recursion that does not end. The innermost frame may be a helper's, so a recursive one is named.
static void end_too_deep(void) {
    int caller_depth = depth - 1;
    while (caller_depth > 0 && frames[caller_depth].function != frames[caller_depth - 1].function) caller_depth--;
    write_end("too-deep", frames[caller_depth > 0 ? caller_depth - 1 : depth - 1].line);
    _exit(0);
}

queens_number queens_enter(const char *function, int is_recursive) {
    if (depth + 1 == MAX_DEPTH) end_too_deep();
    struct Frame *frame = &frames[++depth];
    frame->function = function;
    frame->is_recursive = is_recursive;
    frame->line = frames[depth - 1].line;
    frame->parameter_count = 0;
    frame->integer_count = 0;
    return 0;
}

void queens_parameter(const char *name, int is_integer, queens_number value) {
    struct Frame *frame = &frames[depth];
    const struct Parameter parameter = {name, is_integer, value};
    if (frame->parameter_count < MAX_PARAMETERS) frame->parameters[frame->parameter_count++] = parameter;
}

void queens_entered(void) {
    if (frames[depth].is_recursive) write_unlogged_calls();
}

void queens_local_integer(const char *name, queens_address address, queens_size size) {
    struct Frame *frame = &frames[depth];
    const struct LocalInteger integer = {name, address, size};
    int index = 0;
    while (index < frame->integer_count && strcmp(frame->integers[index].name, name) != 0) index++;
    if (index == MAX_INTEGERS) return;
    frame->integers[index] = integer;
    if (index == frame->integer_count) frame->integer_count++;
}

void queens_at(int line) { frames[depth].line = line; }

void queens_start_loop(int line) { loop_turns[line % MAX_LINES] = 0; }

// Now and then names the running loop with the most turns, since the run may be ended with no warning.
void queens_turn(int line) {
    loop_turns[line % MAX_LINES]++;
    has_loop_turned[line % MAX_LINES] = 1;
    if (++total_turns % TURNS_PER_REPORT != 0) return;
    int busiest_line = line % MAX_LINES;
    for (int other_line = 0; other_line < MAX_LINES; other_line++) {
        if (has_loop_turned[other_line] && loop_turns[other_line] > loop_turns[busiest_line]) busiest_line = other_line;
    }
    memset(has_loop_turned, 0, sizeof has_loop_turned);
    fprintf(event_log, "{\"loop\":{\"line\":%d}}\n", busiest_line);
    fflush(event_log);
}
