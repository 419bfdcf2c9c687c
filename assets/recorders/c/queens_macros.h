// The probes that depend on a type, for C. The types decide at compile time, so every branch must compile for all.
#ifndef QUEENS_MACROS_H
#define QUEENS_MACROS_H

// What `__builtin_classify_type` returns for the last of the integer types, and for a structure.
#define QUEENS_LAST_INTEGER_CLASS 4
#define QUEENS_STRUCTURE_CLASS 12

#define QUEENS_KIND_OF(value) \
    _Generic((value), _Bool: QUEENS_BOOLEAN, char: QUEENS_CHARACTER, default: \
        __builtin_classify_type(value) <= QUEENS_LAST_INTEGER_CLASS ? QUEENS_INTEGER : \
        __builtin_classify_type(value) == QUEENS_STRUCTURE_CLASS ? QUEENS_PAIR : QUEENS_OTHER)

// Only an array is at the address that it converts to.
#define QUEENS_IS_ARRAY(list) ((queens_address)&(list) == (queens_address)(list))
#define QUEENS_ARRAY_LENGTH(list) ((queens_number)(sizeof(list) / sizeof((list)[0])))
#define QUEENS_LENGTH(list) \
    (QUEENS_IS_ARRAY(list) ? QUEENS_ARRAY_LENGTH(list) : queens_items_from(list, sizeof((list)[0])))

#define QUEENS_INDEX(list, name, line, ...) ({ \
    __auto_type queens_index = (__VA_ARGS__); \
    if (QUEENS_IS_ARRAY(list)) queens_check_index(queens_index, QUEENS_ARRAY_LENGTH(list), name, line); \
    else queens_check_pointer(queens_index, list, sizeof((list)[0]), name, line); \
    queens_index; })

#define QUEENS_WRITTEN_INDEX(...) queens_note_written_index(__VA_ARGS__)

#define QUEENS_EACH(position, list, statement) \
    queens_open_list(list, 0); \
    for (queens_number position = 0, queens_length = QUEENS_LENGTH(list); \
         position < queens_length && queens_has_room(); position++) { statement; } \
    queens_close_list()

#define QUEENS_LIST(list) \
    QUEENS_EACH(queens_item, list, queens_cell_at(&(list)[queens_item], sizeof((list)[0]), QUEENS_KIND_OF((list)[0])))
#define QUEENS_TABLE(table) QUEENS_EACH(queens_row, table, QUEENS_LIST((table)[queens_row]))

#define QUEENS_WATCH(node, ...) ({ \
    __auto_type queens_value = (__VA_ARGS__); \
    queens_watch(node, QUEENS_KIND_OF(queens_value), (queens_number)queens_value); \
    queens_value; })

#endif
