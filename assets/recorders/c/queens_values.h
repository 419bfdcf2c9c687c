// Builds the JSON of one variable's value, cut to what a board of this size could need.

#define MAX_VALUE_BYTES (1 << 17)
#define MAX_CELL_BYTES 64
#define MAX_LIST_DEPTH 2

struct Value {
    char json[MAX_VALUE_BYTES];
    size_t length;
    queens_address address;
    int is_set;
    int has_rows;
    // Whether it cannot be a board, or a board's flags: it is a single cell, or its lists are nested too deeply.
    int is_unusable;
    int list_depth;
    int item_counts[MAX_LIST_DEPTH + 1];
};

static struct Value current_value;

static void clear_value(void) {
    current_value.length = 0;
    current_value.has_rows = 0;
    current_value.is_unusable = 0;
    current_value.list_depth = 0;
}

static void append_to_value(const char *text) {
    const size_t length = strlen(text);
    if (current_value.length + length >= MAX_VALUE_BYTES) current_value.is_unusable = 1;
    if (current_value.is_unusable) return;
    memcpy(current_value.json + current_value.length, text, length + 1);
    current_value.length += length;
}

static void start_item(void) {
    if (current_value.list_depth == 0) current_value.is_unusable = 1;
    if (!current_value.is_unusable && current_value.item_counts[current_value.list_depth]++ > 0) append_to_value(",");
}

void queens_open_list(queens_address address, int is_set) {
    if (current_value.list_depth == 0) {
        current_value.address = address;
        current_value.is_set = is_set;
    } else {
        start_item();
        current_value.has_rows = 1;
    }
    if (++current_value.list_depth > MAX_LIST_DEPTH) current_value.is_unusable = 1;
    if (!current_value.is_unusable) current_value.item_counts[current_value.list_depth] = 0;
    append_to_value("[");
}

void queens_close_list(void) {
    current_value.list_depth--;
    append_to_value("]");
}

int queens_has_room(void) {
    const int outer_limit = current_value.has_rows ? 2 * QUEENS_SIZE : QUEENS_SIZE * QUEENS_SIZE + 2;
    const int limit = current_value.list_depth == 1 ? outer_limit : QUEENS_SIZE + 2;
    return !is_log_full() && !current_value.is_unusable && current_value.item_counts[current_value.list_depth] < limit;
}

static void format_cell(char json[MAX_CELL_BYTES], enum queens_cell_kind kind, queens_number value) {
    if (kind == QUEENS_BOOLEAN) {
        strcpy(json, value ? "true" : "false");
    } else if (kind == QUEENS_CHARACTER && ' ' <= value && value <= '~') {
        snprintf(json, MAX_CELL_BYTES, value == '"' || value == '\\' ? "\"\\%c\"" : "\"%c\"", (int)value);
    } else if (kind == QUEENS_INTEGER || kind == QUEENS_CHARACTER) {
        snprintf(json, MAX_CELL_BYTES, "%lld", value);
    } else {
        strcpy(json, "null");
    }
}

void queens_cell(enum queens_cell_kind kind, queens_number value) {
    char json[MAX_CELL_BYTES];
    format_cell(json, kind, value);
    start_item();
    append_to_value(json);
}

// Two integers in a list may be a queen's square.
void queens_pair(queens_number first, queens_number second) {
    if (current_value.list_depth == 0) current_value.is_unusable = 1;
    queens_open_list(NULL, 0);
    queens_cell(QUEENS_INTEGER, first);
    queens_cell(QUEENS_INTEGER, second);
    queens_close_list();
}

void queens_cell_at(queens_address address, queens_size size, enum queens_cell_kind kind) {
    if (kind == QUEENS_PAIR && size == 2 * sizeof(int)) {
        queens_pair(((const volatile int *)address)[0], ((const volatile int *)address)[1]);
    } else if (kind == QUEENS_PAIR || kind == QUEENS_OTHER) {
        queens_cell(QUEENS_OTHER, 0);
    } else {
        queens_cell(kind, integer_at(address, size));
    }
}
