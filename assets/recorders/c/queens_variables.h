// Writes the changes of the program's variables. A variable keeps its name in a helper that calls it something else.

#define MAX_VARIABLES 4096

struct Variable {
    queens_address address;
    const char *function;
    const char *name;
    // The depth of the call that it lasts for, or 0 if it outlasts them all.
    int depth;
    int has_rows;
    int is_set;
    char *json;
};

static struct Variable variables[MAX_VARIABLES];
static int variable_count;
static queens_number written_index;

// The variable that `current_value` is of. A table and its first row have the same address.
static struct Variable *find_variable(void) {
    const int is_empty = current_value.item_counts[1] == 0;
    for (int index = variable_count - 1; index >= 0; index--) {
        struct Variable *variable = &variables[index];
        const int has_same_shape = is_empty || variable->has_rows == current_value.has_rows || !strcmp(variable->json, "[]");
        if (variable->address == current_value.address && has_same_shape) return variable;
    }
    return NULL;
}

static struct Variable *add_variable(const char *name, int variable_depth) {
    if (variable_count == MAX_VARIABLES) free(variables[--variable_count].json);
    const char *function = depth > 0 ? frames[depth].function : "";
    const struct Variable variable = {current_value.address, function, name, variable_depth, 0, 0, strdup("")};
    variables[variable_count] = variable;
    return &variables[variable_count++];
}

// Returns whether the value is new.
static int update_variable(struct Variable *variable) {
    if (strcmp(variable->json, current_value.json) == 0) return 0;
    free(variable->json);
    variable->json = strdup(current_value.json);
    variable->has_rows = current_value.has_rows;
    variable->is_set = current_value.is_set;
    return 1;
}

static void start_set_event(const struct Variable *variable, int line) {
    write_unlogged_calls();
    fprintf(event_log, "{\"set\":{\"name\":\"%s:%s\",\"value\":%s,\"line\":%d,\"is_set\":%s", variable->function,
            variable->name, variable->json, line, variable->is_set ? "true" : "false");
    write_integers(&frames[depth]);
}

queens_number queens_note_written_index(queens_number index) {
    written_index = index;
    return index;
}

void queens_changed(const char *name, int line, int has_index, int clears_item) {
    if (!current_value.is_unusable && !is_log_full()) {
        const struct Array *array = array_at(current_value.address);
        struct Variable *variable = find_variable();
        if (!variable) variable = add_variable(name, array ? array->depth : 0);
        const int is_line_written = has_index && 0 <= written_index && written_index <= QUEENS_SIZE;
        if (update_variable(variable) || is_line_written) {
            start_set_event(variable, line);
            fputs(",\"is_change\":true", event_log);
            if (is_line_written) {
                fprintf(event_log, ",\"index\":%lld,\"clears_item\":%s", written_index, clears_item ? "true" : "false");
            }
            end_counted_event();
        }
    }
    clear_value();
}

// `is_copy` says whether the variable has a value of its own, and is not a reference or a pointer to another's.
void queens_declared(const char *name, int is_copy) {
    if (!current_value.is_unusable && !is_log_full()) {
        struct Variable *variable = find_variable();
        const int is_declared_again = variable && variable->depth == depth && strcmp(variable->name, name) == 0;
        if (!variable || (is_copy && !is_declared_again)) variable = add_variable(name, is_copy ? depth : 0);
        if (update_variable(variable) || is_copy) {
            start_set_event(variable, frames[depth].line);
            end_counted_event();
        }
    }
    clear_value();
}

// A program that passes copies takes a queen back just by returning, so the caller's own copy is written again.
static void restore_callers_copy(const struct Variable *ended) {
    for (int index = variable_count - 1; index >= 0 && !is_log_full(); index--) {
        const struct Variable *variable = &variables[index];
        if (variable->depth == depth && variable->function == ended->function && !strcmp(variable->name, ended->name)) {
            start_set_event(variable, frames[depth].line);
            end_counted_event();
            return;
        }
    }
}

static void forget_variables_of_ended_call(void) {
    for (int index = variable_count - 1; index >= 0; index--) {
        if (variables[index].depth <= depth) continue;
        restore_callers_copy(&variables[index]);
        free(variables[index].json);
        variable_count--;
        memmove(&variables[index], &variables[index + 1], (size_t)(variable_count - index) * sizeof *variables);
    }
}
