// Linked into the checked build of a C or C++ program, whose statements each set `sangeo_line`.
// When a check stops the program, that line goes to the file SANGEO_RECORDS.
// Its orders, if it has any, are a byte of garbage and the variable to fill with it, or 0 for all. Others get zeros.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _MSC_VER
#include <crtdbg.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

int sangeo_line;

// A small input uses only the start of a huge array, which may be declared in every call.
enum { MOST_FILLED = 1 << 18 };

unsigned sangeo_garbage(int variable) {
    static int has_orders, chosen;
    static unsigned byte;
    if (!has_orders) {
        const char *path = getenv("SANGEO_ORDERS");
        FILE *orders = path ? fopen(path, "r") : NULL;
        if (orders) {
            if (fscanf(orders, "%u %d", &byte, &chosen) != 2) byte = 0;
            fclose(orders);
        }
        has_orders = 1;
    }
    return chosen == 0 || chosen == variable ? byte : 0;
}

void sangeo_fill(int variable, void *start, unsigned long long size) {
    memset(start, (int)sangeo_garbage(variable), size < MOST_FILLED ? (size_t)size : (size_t)MOST_FILLED);
}

// NOLINTBEGIN(bugprone-signal-handler): the failing statement raises these itself, so they interrupt nothing.
static void report(int number) {
    const char *path = getenv("SANGEO_RECORDS");
    FILE *records = path ? fopen(path, "a") : NULL;
    if (records) {
        fprintf(records, "%s %d\n", number == SIGABRT ? "abort" : number == SIGFPE ? "divide" : "trap", sangeo_line);
        fclose(records);
    }
    _Exit(1);
}
// NOLINTEND(bugprone-signal-handler)

#ifdef __GNUC__
__attribute__((constructor(101)))
#endif
static int install(void) {
    // Some machines can link the sanitizers, but cannot start them.
    if (getenv("SANGEO_START_ONLY")) _Exit(0);
    signal(SIGABRT, report);
    signal(SIGFPE, report);
    signal(SIGILL, report);
#ifdef SIGTRAP
    signal(SIGTRAP, report);
#endif
#ifdef _MSC_VER
    _CrtSetReportMode(_CRT_ASSERT, _CRTDBG_MODE_FILE);
    _CrtSetReportFile(_CRT_ASSERT, _CRTDBG_FILE_STDERR);
    _set_invalid_parameter_handler(
        [](const wchar_t *, const wchar_t *, const wchar_t *, unsigned, uintptr_t) { abort(); });
#endif
    return 0;
}

#ifndef __GNUC__
static int installed = install();
#endif

#ifdef __cplusplus
}
#endif
