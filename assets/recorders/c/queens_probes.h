// What a rewritten C or C++ program calls as it runs. The probes say what happened, and judge nothing.
//
// This is included before the program, so it includes nothing, and its macros use no keyword for a type: some programs
// have `#define int long long`.
#ifndef QUEENS_PROBES_H
#define QUEENS_PROBES_H

#ifdef __cplusplus
extern "C" {
#endif

typedef long long queens_number;
typedef __SIZE_TYPE__ queens_size;
typedef const volatile void *queens_address;

enum queens_cell_kind { QUEENS_OTHER, QUEENS_INTEGER, QUEENS_BOOLEAN, QUEENS_CHARACTER, QUEENS_PAIR };

// Calls, and the line that each is on.
queens_number queens_enter(const char *function, int is_recursive);
void queens_parameter(const char *name, int is_integer, queens_number value);
void queens_entered(void);
void queens_leave(queens_number *frame);
void queens_local_integer(const char *name, queens_address address, queens_size size);
void queens_at(int line);
void queens_printed(int line);
void queens_start_loop(int line);
void queens_turn(int line);

// The lengths of arrays.
void queens_array(queens_address address, queens_size size, int is_uninitialised);
void *queens_malloc(queens_size size);
void *queens_calloc(queens_size count, queens_size size);
void *queens_realloc(void *address, queens_size size);
void queens_free(void *address);
queens_number queens_items_from(queens_address address, queens_size item_size);
void queens_check_index(queens_number index, queens_number length, const char *name, int line);
void queens_check_pointer(queens_number index, queens_address address, queens_size item_size, const char *name, int line);
queens_number queens_note_written_index(queens_number index);

// The value of a variable: its cells, in lists that are opened and closed, and then what happened to it.
void queens_open_list(queens_address address, int is_set);
int queens_has_room(void);
void queens_cell(enum queens_cell_kind kind, queens_number value);
void queens_pair(queens_number first, queens_number second);
void queens_cell_at(queens_address address, queens_size size, enum queens_cell_kind kind);
void queens_close_list(void);
void queens_changed(const char *name, int line, int has_index, int clears_item);
void queens_declared(const char *name, int is_copy);

// The values in the program's tests.
void queens_watch(int node, enum queens_cell_kind kind, queens_number value);
int queens_watch_test(int node, int result);

#ifdef __cplusplus
}
#endif

#define QUEENS_ENTER(function, is_recursive) \
    queens_number queens_frame __attribute__((cleanup(queens_leave))) = queens_enter(function, is_recursive)

#ifdef __cplusplus
#include "queens_templates.hpp"
#else
#include "queens_macros.h"
#endif

#endif
