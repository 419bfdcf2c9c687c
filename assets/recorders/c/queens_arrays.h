// Knows where the program's arrays start and end, since a pointer does not say.

#define MAX_ARRAYS 4096

struct Array {
    const char *start;
    const char *end;
    // The depth of the call that it lasts for, or 0 if it is static or allocated.
    int depth;
};

static struct Array arrays[MAX_ARRAYS];
static int array_count;
static int has_reported_index;

static void forget_array(int index) { arrays[index] = arrays[--array_count]; }

static void add_array(queens_address address, queens_size size, int array_depth) {
    const struct Array array = {(const char *)address, (const char *)address + size, array_depth};
    for (int index = array_count - 1; index >= 0; index--) {
        if (arrays[index].start < array.end && array.start < arrays[index].end) forget_array(index);
    }
    if (address && array_count < MAX_ARRAYS) arrays[array_count++] = array;
}

static const struct Array *array_at(queens_address address) {
    for (int index = 0; index < array_count; index++) {
        if (arrays[index].start <= (const char *)address && (const char *)address < arrays[index].end) return &arrays[index];
    }
    return NULL;
}

static void forget_arrays_of_ended_call(void) {
    for (int index = array_count - 1; index >= 0; index--) {
        if (arrays[index].depth > depth) forget_array(index);
    }
}

// Whatever happened to be in new memory would look like queens, so it is cleared.
void queens_array(queens_address address, queens_size size, int is_uninitialised) {
    if (is_uninitialised) memset((void *)address, 0, size);
    add_array(address, size, depth);
}

void *queens_calloc(queens_size count, queens_size size) {
    void *address = calloc(count, size);
    add_array(address, count * size, 0);
    return address;
}

void *queens_malloc(queens_size size) { return queens_calloc(1, size); }

static void forget_array_at(queens_address address) {
    const struct Array *array = array_at(address);
    if (array) forget_array((int)(array - arrays));
}

void *queens_realloc(void *address, queens_size size) {
    forget_array_at(address);
    void *moved = realloc(address, size);
    add_array(moved, size, 0);
    return moved;
}

void queens_free(void *address) {
    forget_array_at(address);
    free(address);
}

// The number of items from here to the end of the array, or 0 if no array is known here.
queens_number queens_items_from(queens_address address, queens_size item_size) {
    const struct Array *array = array_at(address);
    return array && item_size > 0 ? (array->end - (const char *)address) / (queens_number)item_size : 0;
}

void queens_check_index(queens_number index, queens_number length, const char *name, int line) {
    if ((0 <= index && index < length) || has_reported_index) return;
    has_reported_index = 1;
    write_unlogged_calls();
    fprintf(event_log, "{\"out-of-bounds\":{\"name\":\"%s\",\"index\":%lld,\"length\":%lld,\"line\":%d}}\n",
            name, index, length, line);
    fflush(event_log);
}

// A pointer into the middle of an array may have a negative index.
void queens_check_pointer(queens_number index, queens_address address, queens_size item_size, const char *name, int line) {
    const struct Array *array = array_at(address);
    if (!array || (index < 0 && (const char *)address + index * (queens_number)item_size >= array->start)) return;
    queens_check_index(index, queens_items_from(address, item_size), name, line);
}

#ifdef __cplusplus
void *operator new[](size_t size) {
    void *address = queens_malloc(size > 0 ? size : 1);
    if (!address) throw std::bad_alloc();
    return address;
}

void operator delete[](void *address) noexcept { queens_free(address); }

void operator delete[](void *address, size_t) noexcept { queens_free(address); }
#endif
