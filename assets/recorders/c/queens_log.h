// Writes the events that `src/judge/record/event.rs` reads, one JSON object on each line, and captures what the program
// prints.

#define MAX_EVENTS 400000
// These are written at once, so that a run which hangs early keeps its steps.
#define UNBUFFERED_EVENTS 3000
#define MAX_PRINTED_BYTES (1 << 20)
#define OUTPUT_FILE "queens_output"

static FILE *event_log;
// Reads back the file that is the program's standard output.
static FILE *printed_file;
static int event_count;
static char printed_line[4096];
static size_t printed_line_length;
static size_t printed_bytes;

static void open_log(void) {
    event_log = fdopen(dup(STDOUT_FILENO), "w");
    if (!event_log || !freopen(OUTPUT_FILE, "w", stdout)) _exit(1);
    printed_file = fopen(OUTPUT_FILE, "r");
    if (!printed_file) _exit(1);
}

static int is_log_full(void) { return event_count >= MAX_EVENTS; }

// Ends the line of an event that is left out of a long run. What the program prints is always written.
static void end_counted_event(void) {
    fputs("}}\n", event_log);
    event_count++;
    if (is_log_full()) fputs("{\"full\":{}}\n", event_log);
    if (event_count < UNBUFFERED_EVENTS) fflush(event_log);
}

static void write_end(const char *how, int line) {
    fprintf(event_log, "{\"end\":{\"how\":\"%s\",\"line\":%d}}\n", how, line);
    fflush(event_log);
}

static void write_printed_line(int line) {
    fputs("{\"print\":{\"text\":\"", event_log);
    for (size_t index = 0; index < printed_line_length; index++) {
        const unsigned char byte = (unsigned char)printed_line[index];
        fprintf(event_log, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
    }
    fprintf(event_log, "\",\"line\":%d}}\n", line);
    printed_line_length = 0;
}

// Writes the whole lines that have been printed since the last call.
void queens_printed(int line) {
    fflush(stdout);
    clearerr(printed_file);
    for (int byte = getc(printed_file); byte != EOF; byte = getc(printed_file)) {
        printed_line[printed_line_length++] = (char)byte;
        if (byte == '\n' || printed_line_length == sizeof printed_line) write_printed_line(line);
        if (++printed_bytes > MAX_PRINTED_BYTES) {
            write_end("too-much-output", line);
            _exit(0);
        }
    }
}
