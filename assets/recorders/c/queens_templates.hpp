// The probes that depend on a type, for C++11 and later. The standard containers are known by their members, since
// their headers would add names to the program.
#ifndef QUEENS_TEMPLATES_HPP
#define QUEENS_TEMPLATES_HPP

namespace queens_probes {

// Orders overloads: of those that compile, the one with the highest number is chosen.
template <int Number> struct Priority : Priority<Number - 1> {};
template <> struct Priority<0> {};
using Highest = Priority<8>;

template <bool Condition, class Type = void> struct EnableIf {};
template <class Type> struct EnableIf<true, Type> { using type = Type; };

template <class Value> struct IsClass { static const bool value = __is_class(Value); };

template <class Value> queens_cell_kind kind_of(const Value &) { return QUEENS_OTHER; }
inline queens_cell_kind kind_of(bool) { return QUEENS_BOOLEAN; }
inline queens_cell_kind kind_of(char) { return QUEENS_CHARACTER; }

// Writes a value as lists and cells.
struct Writer {
    template <class Value> static void write(const Value &value) { write(value, Highest()); }

    static void write(bool value) { queens_cell(QUEENS_BOOLEAN, value); }

    static void write(char value) { queens_cell(QUEENS_CHARACTER, value); }

    template <class Item> static void write_items(const Item *items, queens_number length) {
        queens_open_list(items, false);
        for (queens_number index = 0; index < length && queens_has_room(); index++) write(items[index]);
        queens_close_list();
    }

    template <class Item, queens_size Length> static void write(const Item (&items)[Length], Priority<8>) {
        write_items(items, Length);
    }

    template <class Item> static auto write(Item *const &items, Priority<7>) -> decltype(void(sizeof(Item))) {
        write_items(items, queens_items_from(items, sizeof(Item)));
    }

    // A map to flags is the set of its true keys. Any other is a list with an item for each key.
    template <class Map> static auto write(const Map &map, Priority<6>)
        -> decltype(void(map.begin()->first % 2), void(map.find(0))) {
        const bool is_set = kind_of(typename Map::mapped_type()) == QUEENS_BOOLEAN;
        queens_open_list(&map, is_set);
        for (const auto &entry : map) {
            if (is_set && is_true(entry.second) && queens_has_room()) write(entry.first);
        }
        queens_size keys_left = is_set ? 0 : map.size();
        for (int key = 0; keys_left > 0 && queens_has_room(); key++) {
            const auto entry = map.find(key);
            if (entry == map.end()) {
                queens_cell(QUEENS_OTHER, 0);
            } else {
                write(entry->second);
                keys_left--;
            }
        }
        queens_close_list();
    }

    template <class List> static auto write(const List &list, Priority<5>)
        -> decltype(void(list.begin()), void(sizeof(typename List::value_type))) {
        queens_open_list(&list, has_keys<List>(Highest()));
        for (auto item = list.begin(); item != list.end() && queens_has_room(); ++item) {
            write(static_cast<const typename List::value_type &>(*item));
        }
        queens_close_list();
    }

    template <class Stack> static auto write(const Stack &stack, Priority<4>)
        -> decltype(void(sizeof(typename Stack::container_type))) {
        struct Opened : Stack {
            static void write_container(const Stack &closed) { write(closed.*&Opened::c); }
        };
        Opened::write_container(stack);
    }

    template <class Bits> static auto write(const Bits &bits, Priority<4>)
        -> decltype(void(bits.test(0)), void(bits.none())) {
        queens_open_list(&bits, false);
        for (queens_size index = 0; index < bits.size() && queens_has_room(); index++) write(bits.test(index));
        queens_close_list();
    }

    template <class Pair> static auto write(const Pair &pair, Priority<3>)
        -> decltype(void(pair.first % 2), void(pair.second % 2)) {
        queens_pair(static_cast<queens_number>(pair.first), static_cast<queens_number>(pair.second));
    }

    template <class Value> static auto write(const Value &value, Priority<2>)
        -> typename EnableIf<IsClass<Value>::value>::type {
        queens_cell_at(&value, sizeof(Value), QUEENS_PAIR);
    }

    template <class Value> static auto write(const Value &value, Priority<1>) -> decltype(void(value % 2)) {
        queens_cell(QUEENS_INTEGER, static_cast<queens_number>(value));
    }

    template <class Value> static void write(const Value &, Priority<0>) { queens_cell(QUEENS_OTHER, 0); }

    template <class List> static auto has_keys(Priority<1>) -> decltype(bool(sizeof(typename List::key_type))) {
        return true;
    }

    template <class List> static bool has_keys(Priority<0>) { return false; }

    template <class Value> static bool is_true(const Value &) { return false; }

    static bool is_true(bool value) { return value; }
};

// A variable of any type. An array whose length is not a constant has no type that a template can take, so it is taken
// as a pointer if it has one dimension, and is otherwise left out. The second argument is 0.
struct Variable {
    void *address;
    void (*write)(void *);

    template <class Value> Variable(const Value &value, int)
        : address(plain(&value)), write([](void *held) { Writer::write(*static_cast<const Value *>(held)); }) {}

    template <class Item> Variable(Item *items, long)
        : address(plain(items)), write([](void *held) { Writer::write(static_cast<const Item *>(held)); }) {}

    Variable(queens_address, ...) : address(nullptr), write([](void *) {}) {}

    static void *plain(queens_address qualified) { return const_cast<void *>(qualified); }
};

inline void declared(Variable variable, const char *name, bool is_copy) {
    variable.write(variable.address);
    queens_declared(name, is_copy);
}

// A temporary that reports a variable once the expression that changes it is over.
struct Change {
    Variable variable;
    const char *name;
    int line;
    bool has_index;
    bool clears_item;

    Change(Variable changed, const char *its_name, int its_line, bool is_indexed, bool is_cleared)
        : variable(changed), name(its_name), line(its_line), has_index(is_indexed), clears_item(is_cleared) {}

    ~Change() {
        variable.write(variable.address);
        queens_changed(name, line, has_index, clears_item);
    }
};

// Checks an index against the list that it is for, and hands it on. As for `Variable`, the list may be of any type.
struct Bounds {
    // The number of items, or -1 if that is not known from the type.
    queens_number length = -1;
    bool has_terminator = false;
    queens_address pointer = nullptr;
    queens_size item_size = 0;

    template <class Item, queens_size Length> Bounds(const Item (&)[Length], Priority<4>) : length(Length) {}

    template <class Text, class = decltype(&Text::c_str)>
    Bounds(const Text &text, Priority<3>) : length(text.size()), has_terminator(true) {}

    template <class List, class = decltype(static_cast<List *>(nullptr)->front())>
    Bounds(const List &list, Priority<2>) : length(list.size()) {}

    template <class Item> Bounds(Item *items, Priority<1>) : pointer(items), item_size(sizeof(Item)) {}

    template <class Other> Bounds(const Other &, Priority<0>) {}

    Bounds(queens_address, ...) {}

    template <class Index> Index checked(const char *name, int line, Index index) const {
        check(name, line, index, Highest());
        return index;
    }

    template <class Index> auto check(const char *name, int line, Index index, Priority<1>) const
        -> decltype(void(index % 2)) {
        if (pointer) {
            queens_check_pointer(index, pointer, item_size, name, line);
        } else if (length >= 0 && !(has_terminator && index == length)) {
            queens_check_index(index, length, name, line);
        }
    }

    template <class Key> void check(const char *, int, const Key &, Priority<0>) const {}
};

template <class Number> auto watch(int node, Number value, Priority<1>)
    -> typename EnableIf<!IsClass<Number>::value, decltype(void(value % 2), Number())>::type {
    queens_watch(node, kind_of(value) == QUEENS_OTHER ? QUEENS_INTEGER : kind_of(value), value);
    return value;
}

template <class Other> Other &&watch(int, Other &&value, Priority<0>) { return static_cast<Other &&>(value); }

template <class Number> auto note_index(Number index, Priority<1>) -> decltype(void(index % 2), Number()) {
    queens_note_written_index(index);
    return index;
}

template <class Key> Key note_index(Key key, Priority<0>) { return key; }

} // namespace queens_probes

#define QUEENS_INDEX(list, name, line, ...) \
    queens_probes::Bounds(list, queens_probes::Highest()).checked(name, line, __VA_ARGS__)
#define QUEENS_WRITTEN_INDEX(...) queens_probes::note_index(__VA_ARGS__, queens_probes::Highest())
#define QUEENS_WATCH(node, ...) queens_probes::watch(node, (__VA_ARGS__), queens_probes::Highest())
#define QUEENS_DECLARED(variable, is_copy) queens_probes::declared(queens_probes::Variable(variable, 0), #variable, is_copy)
#define QUEENS_CHANGE(variable, ...) queens_probes::Change(queens_probes::Variable(variable, 0), __VA_ARGS__)

#endif
