// Comes before a copy of a C or C++ program with probes in it, which is always built as C++.
// It includes nothing, since a name such as `map` or `left` may be the program's own.
// It keeps to C++11, since old MinGW is common.
#ifndef SANGEO_PROBES
#define SANGEO_PROBES

extern "C" {
// Which of the copy's edits is switched on.
extern int sangeo_variant;

// A variable, or with a rank an array of items, and what shows one of them.
struct sangeo_shape {
    const void *first;
    void (*show)(const void *);
    long item_bytes;
    int rank;
    long sizes[4];
};

void sangeo_at(int statement);
bool sangeo_burn(void);
int sangeo_enter(void);
void sangeo_leave(int caller);
int sangeo_watch(const char *name, const sangeo_shape &shape);
void sangeo_forget(int place);
void sangeo_array(const sangeo_shape &array);
void sangeo_number(long long number);
void sangeo_text(const char *text);
}

namespace sangeo {

// Of the overloads of `put` that fit a type, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void show(const T &value);
// Lets `get<0>(tuple)` be parsed, and found beside the tuple.
template <int> void get();

template <class T> void show_at(const void *address) { show(*static_cast<const T *>(address)); }

template <class T> void show_items(const T &items) {
    bool is_first = true;
    sangeo_text("[");
    for (const auto &item : items) {
        if (!is_first) sangeo_text(",");
        show(item);
        is_first = false;
    }
    sangeo_text("]");
}

// Shows the parts of a tuple from one place up to another.
template <unsigned At, unsigned End> struct Slice {
    template <class T> static void show_of(const T &tuple) {
        sangeo_text(At == 0 ? "[" : ",");
        show(get<At>(tuple));
        Slice<At + 1, End>::show_of(tuple);
    }
};
template <unsigned End> struct Slice<End, End> {
    template <class T> static void show_of(const T &) { sangeo_text("]"); }
};

template <class T> void put(const T &, Rank<0>) { sangeo_text("null"); }
template <class T> auto put(const T &number, Rank<1>) -> decltype(void(static_cast<long long>(number * 1))) {
    sangeo_number(static_cast<long long>(number));
    if (static_cast<T>(static_cast<long long>(number)) != number) sangeo_text(".5");
}
template <template <class...> class Tuple, class... Parts>
auto put(const Tuple<Parts...> &tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
    Slice<0, sizeof...(Parts)>::show_of(tuple);
}
template <class T> auto put(const T &items, Rank<3>) -> decltype(void(items.begin() != items.end())) {
    show_items(items);
}
template <class T, typename T::mapped_type * = nullptr> void put(const T &entries, Rank<4>) {
    sangeo_text("{\"\":");
    show_items(entries);
    sangeo_text("}");
}
// A queue or a stack keeps its items in a protected member.
template <class T, typename T::container_type * = nullptr> void put(const T &adaptor, Rank<5>) {
    struct Opened : T {
        static const typename T::container_type &items(const T &closed) { return closed.*&Opened::c; }
    };
    show_items(Opened::items(adaptor));
}
template <class T, decltype(sizeof 0) N> void put(const T (&array)[N], Rank<6>) {
    sangeo_array({array, show_at<T>, sizeof(T), 1, {long(N)}});
}
// Each of the program's own structs is given this member.
template <class T> auto put(const T &record, Rank<7>) -> decltype(record.sangeo_show()) { record.sangeo_show(); }

template <class T> void show(const T &value) { put(value, Rank<7>()); }
template <> inline void show(const int &number) { sangeo_number(number); }
template <> inline void show(const bool &flag) { sangeo_number(flag); }

// Stands beside a variable, and has it watched for as long as it lives. A stray write may hit it, so it keeps little.
struct Watch {
    template <class T> Watch(const char *name, const T &variable) {
        place = sangeo_watch(name, {&variable, show_at<T>, sizeof variable, 0, {}});
    }
    // An array comes with its sizes, since those of `int board[n][n]` are no part of a type.
    template <class T, class Size, class... Sizes> Watch(const char *name, const T *items, Size size, Sizes... inner) {
        int rank = 1 + sizeof...(inner);
        place = sangeo_watch(name, {items, show_at<T>, sizeof(T), rank, {long(size), long(inner)...}});
    }
    ~Watch() { sangeo_forget(place); }

    int place;
};

struct Call {
    int caller = sangeo_enter();
    ~Call() { sangeo_leave(caller); }
};

}  // namespace sangeo

#endif
