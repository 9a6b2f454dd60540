// What the probes in a copy of a C or C++ program call. docs/architecture.md has the formats.
#include "probes.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <algorithm>
#include <chrono>

extern "C" {
int sangeo_variant;
}

namespace {

const int MOST_VARIABLES = 1 << 16, MOST_NAMES = 1 << 10, MOST_STATEMENTS = 1 << 14, TIMED_EVERY = 61;
const long long PROFILED_NANOSECONDS = 3000000000;
const unsigned long long FIRST_HASH = 0xcbf29ce484222325;

struct Variable;
struct Name {
    const char *text;
    unsigned long long hash;
    long long last_look;
    const Variable *owner;
} names[MOST_NAMES];

// In the order of their births.
struct Variable {
    Name *name;
    sangeo_shape shape;
} variables[MOST_VARIABLES];

char watched[1 << 12], stops[1 << 12];
bool has_stops, is_stop[MOST_STATEMENTS];
int variable_count;
// How much of a board's side, and of any other array, is shown.
long reach, room;
// Negative for a statement that changes only simple variables.
int current;
bool is_recording, is_profiling, is_writing;
long long fuel, looks, timed, timed_since, nanoseconds[MOST_STATEMENTS];
unsigned long long hash;
FILE *records;

void save() {
    if (!records) return;
    for (int statement = 0; is_profiling && statement < MOST_STATEMENTS; statement++) {
        if (nanoseconds[statement]) fprintf(records, "~%d %lld\n", statement, nanoseconds[statement]);
    }
    fprintf(records, "\n$%lld\n", fuel);
    fflush(records);
}

void stop(int) {
    save();
    _Exit(1);
}

unsigned long long hash_of(const sangeo_shape &array, const char *item) {
    unsigned long long outer = hash;
    hash = FIRST_HASH;
    array.show(item);
    std::swap(hash, outer);
    return outer;
}

// Most items were never written, and all of those have one hash, which is kept in `blank`.
void show_item(const sangeo_shape &array, const char *item, unsigned long long &blank) {
    if (is_writing) return array.show(item);
    bool is_blank = std::all_of(item, item + array.item_bytes, [](char byte) { return byte == 0; });
    if (is_blank && !blank) blank = hash_of(array, item);
    sangeo_number(static_cast<long long>(is_blank ? blank : hash_of(array, item)));
}

// An array is often far larger than the input needs, and only its start is shown.
void show_rows(const sangeo_shape &array, const char *first, int depth, long most, unsigned long long &blank) {
    bool has_rows = depth + 1 < array.rank;
    bool is_board = has_rows && array.sizes[depth] > reach && array.sizes[depth + 1] > reach;
    long stride = array.item_bytes;
    for (int inner = depth + 1; inner < array.rank; inner++) stride *= array.sizes[inner];
    sangeo_text("[");
    for (long at = 0, end = std::min(array.sizes[depth], is_board ? reach : most); at < end; at++) {
        if (at > 0) sangeo_text(",");
        if (has_rows) show_rows(array, first + at * stride, depth + 1, is_board ? reach : room, blank);
        else show_item(array, first + at * stride, blank);
    }
    sangeo_text("]");
}

void show(const sangeo_shape &shape) {
    if (shape.rank > 0) sangeo_array(shape);
    else shape.show(shape.first);
}

bool is_simple(const sangeo_shape &shape) { return shape.rank == 0 && shape.item_bytes <= long(sizeof(long long)); }

void note(const Variable &variable) {
    hash = FIRST_HASH;
    show(variable.shape);
    if (hash == variable.name->hash) return;
    variable.name->hash = hash;
    fprintf(records, "=%s ", variable.name->text);
    is_writing = true;
    show(variable.shape);
    is_writing = false;
    fputc('\n', records);
}

// Records each variable that has changed. Of those with one name, only the youngest is looked at.
void look() {
    looks++;
    for (int at = variable_count < MOST_VARIABLES ? variable_count : MOST_VARIABLES; at-- > 0;) {
        const Variable &variable = variables[at];
        if (!variable.name || variable.name->last_look == looks) continue;
        variable.name->last_look = looks;
        if (current < 0 && !has_stops && !is_simple(variable.shape) && variable.name->owner == &variable) continue;
        variable.name->owner = &variable;
        note(variable);
    }
}

Name *find(const char *text) {
    const char *listed = strstr(watched, text);
    if (strcmp(watched, "*") != 0 && !listed) return nullptr;
    for (Name &name : names) {
        if (!name.text) name.text = text;
        if (strcmp(name.text, text) == 0) return &name;
    }
    return nullptr;
}

long long now() { return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1); }

// A clock costs more than most statements, so only some are timed.
void time_statement() {
    if (timed_since) {
        long long spent = now() - timed_since;
        nanoseconds[abs(current) % MOST_STATEMENTS] += spent;
        timed += spent;
        if (timed * TIMED_EVERY > PROFILED_NANOSECONDS) stop(0);
    }
    timed_since = fuel % TIMED_EVERY == 0 ? now() : 0;
}

// It runs after a host has forked, and before the program's globals are made.
#ifdef __GNUC__
__attribute__((constructor(103)))
#else
#pragma init_seg(lib)
#endif
int read_orders() {
    const char *path = getenv("SANGEO_ORDERS"), *records_path = getenv("SANGEO_RECORDS");
    FILE *orders = path ? fopen(path, "r") : nullptr;
    const char *format = "%d %lld %ld %ld %4095s %4095s";
    if (!orders || fscanf(orders, format, &sangeo_variant, &fuel, &reach, &room, watched, stops) != 6) {
        _Exit(2);
    }
    fclose(orders);
    has_stops = stops[0] != '-';
    for (char *stop = strtok(stops, ","); has_stops && stop; stop = strtok(nullptr, ",")) {
        is_stop[strtol(stop, nullptr, 10) % MOST_STATEMENTS] = true;
    }
    records = watched[0] == '-' || !records_path ? nullptr : fopen(records_path, "ab");
    is_profiling = records && watched[0] == '~';
    is_recording = records && !is_profiling && watched[0] != '$';
    atexit(save);
    signal(SIGSEGV, stop);
    signal(SIGABRT, stop);
    signal(SIGFPE, stop);
    signal(SIGILL, stop);
    return 0;
}

#ifndef __GNUC__
int has_read_orders = read_orders();
#endif

}  // namespace

extern "C" {

bool sangeo_burn(void) {
    if (--fuel < 0) stop(0);
    return true;
}

void sangeo_at(int statement) {
    sangeo_burn();
    if (is_profiling) time_statement();
    if (is_recording && (!has_stops || is_stop[abs(statement) % MOST_STATEMENTS])) {
        look();
        fprintf(records, "@%d\n", abs(statement));
    }
    current = statement;
}

int sangeo_enter(void) {
    if (is_recording && !has_stops) fputs(">\n", records);
    return current;
}

void sangeo_leave(int caller) {
    if (is_recording && !has_stops) {
        look();
        fputs("<\n", records);
    }
    current = caller;
}

int sangeo_watch(const char *name, const sangeo_shape &shape) {
    if (is_recording && variable_count < MOST_VARIABLES) {
        Name *found = find(name);
        if (found) found->owner = nullptr;
        variables[variable_count] = {found, shape};
    }
    return variable_count++;
}

// What a stop has shown is shown once more as it goes, since no later stop can.
void sangeo_forget(int place) {
    if (place < 0 || place >= variable_count) return;
    const Variable &variable = variables[place % MOST_VARIABLES];
    if (has_stops && place < MOST_VARIABLES && variable.name && variable.name->owner == &variable) note(variable);
    variable_count = place;
}

void sangeo_array(const sangeo_shape &array) {
    unsigned long long blank = 0;
    show_rows(array, static_cast<const char *>(array.first), 0, room, blank);
}

void sangeo_number(long long number) {
    hash = (hash ^ number) * 0x100000001b3 + (hash >> 32);
    if (is_writing) fprintf(records, "%lld", number);
}

void sangeo_text(const char *text) {
    hash = hash * 31 + text[0];
    if (is_writing) fputs(text, records);
}
}
