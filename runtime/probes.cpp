// What the probes in a copy of a C or C++ program call. docs/architecture.md has the formats.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <chrono>

extern "C" {
int sangeo_variant;
long sangeo_reach, sangeo_room;
}

namespace {

const int MOST_VARIABLES = 1 << 16, MOST_NAMES = 1 << 10, MOST_STATEMENTS = 1 << 14, TIMED_EVERY = 61;
const long long PROFILED_NANOSECONDS = 3000000000, MOST_SHOWN = 4000000;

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
    const void *address;
    void (*show)(const void *);
    bool is_simple;
} variables[MOST_VARIABLES];

char watched[1 << 12], stops[1 << 12];
bool has_stops, is_stop[MOST_STATEMENTS];
int variable_count;
// Negative for a statement that changes only simple variables.
int current;
bool is_recording, is_profiling, is_writing;
long long fuel, looks, shown, timed, timed_since, nanoseconds[MOST_STATEMENTS];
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

void note(const Variable &variable) {
    hash = 0xcbf29ce484222325;
    shown = 0;
    variable.show(variable.address);
    if (hash == variable.name->hash) return;
    variable.name->hash = hash;
    fprintf(records, "=%s ", variable.name->text);
    is_writing = true;
    variable.show(variable.address);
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
        if (current < 0 && !has_stops && !variable.is_simple && variable.name->owner == &variable) continue;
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
    if (!orders || fscanf(orders, format, &sangeo_variant, &fuel, &sangeo_reach, &sangeo_room, watched, stops) != 6) {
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

int sangeo_watch(const char *name, const void *variable, void (*show)(const void *), bool is_simple) {
    if (is_recording && variable_count < MOST_VARIABLES) {
        Name *found = find(name);
        if (found) found->owner = nullptr;
        variables[variable_count] = {found, variable, show, is_simple};
    }
    return variable_count++;
}

// What a stop has shown is shown once more as it goes, since no later stop can.
void sangeo_forget(int place) {
    const Variable &variable = variables[place % MOST_VARIABLES];
    if (has_stops && place < MOST_VARIABLES && variable.name && variable.name->owner == &variable) note(variable);
    variable_count = place;
}

void sangeo_number(long long number) {
    hash = (hash ^ number) * 0x100000001b3 + (hash >> 32);
    if (is_writing) fprintf(records, "%lld", number);
}

void sangeo_text(const char *text) {
    // A container that a stray write has damaged may have no end.
    if (!is_writing && ++shown > MOST_SHOWN) stop(0);
    hash = hash * 31 + text[0];
    if (is_writing) fputs(text, records);
}
}
