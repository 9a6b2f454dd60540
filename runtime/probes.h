// Comes before a copy of a C or C++ program with probes in it, which is always built as C++.
// It includes nothing, since a name such as `map` or `left` may be the program's own.
// It keeps to C++11, since old MinGW is common.
extern "C" {
// Which of the copy's edits is switched on.
extern int sangeo_variant;
// How much of a board's side, and of any other array, is shown.
extern long sangeo_reach, sangeo_room;

void sangeo_at(int statement);
bool sangeo_burn(void);
int sangeo_enter(void);
void sangeo_leave(int caller);
int sangeo_watch(const char *name, const void *variable, void (*show)(const void *), bool is_simple);
void sangeo_forget(int place);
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

inline long least(long a, long b) { return a < b ? a : b; }

// An array is often far larger than the input needs, and only its start is shown.
template <class T> void show_array(const T *first, const long *sizes, int rank, long most) {
    bool is_board = rank > 1 && sizes[0] > sangeo_reach && sizes[1] > sangeo_reach;
    long stride = 1;
    for (int inner = 1; inner < rank; inner++) stride *= sizes[inner];
    sangeo_text("[");
    for (long at = 0, end = least(sizes[0], is_board ? sangeo_reach : most); at < end; at++) {
        if (at > 0) sangeo_text(",");
        if (rank == 1) show(first[at]);
        else show_array(first + at * stride, sizes + 1, rank - 1, is_board ? sangeo_reach : sangeo_room);
    }
    sangeo_text("]");
}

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
    const long size = N;
    show_array(array, &size, 1, sangeo_room);
}
// Each of the program's own structs is given this member.
template <class T> auto put(const T &record, Rank<7>) -> decltype(record.sangeo_show()) { record.sangeo_show(); }

template <class T> void show(const T &value) { put(value, Rank<7>()); }
template <> inline void show(const int &number) { sangeo_number(number); }
template <> inline void show(const bool &flag) { sangeo_number(flag); }

// Stands beside a variable, and has it watched for as long as it lives.
struct Watch {
    template <class T> Watch(const char *name, const T &variable) {
        auto show_it = [](const void *address) { show(*static_cast<const T *>(address)); };
        place = sangeo_watch(name, &variable, show_it, sizeof variable <= sizeof(long long));
    }
    // An array comes with its sizes, since those of `int board[n][n]` are no part of a type.
    template <class T, class... Sizes>
    Watch(const char *name, const T *items, Sizes... all) : first(items), rank(sizeof...(all)), sizes{long(all)...} {
        place = sangeo_watch(name, this, [](const void *address) {
            const Watch &array = *static_cast<const Watch *>(address);
            if (array.rank == 0) sangeo_text("null");
            else show_array(static_cast<const T *>(array.first), array.sizes, array.rank, sangeo_room);
        }, false);
    }
    ~Watch() { sangeo_forget(place); }

    int place = 0;
    const void *first = nullptr;
    int rank = 0;
    long sizes[4] = {};
};

struct Call {
    int caller = sangeo_enter();
    ~Call() { sangeo_leave(caller); }
};

}  // namespace sangeo
