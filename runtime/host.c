// Linked into a C or C++ program on Unix. Under SANGEO_HOST it forks a copy for each run, before any of the
// program's own code has run. Otherwise it does nothing.
//
// A line on standard input asks for a run. The run's streams are files in the folder SANGEO_HOST,
// and the outputs are only added to.
// The reply is a line on standard output: the exit code, or the signal as a negative number.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void attach(int folder, const char *name, int mode, int descriptor) {
    int file = openat(folder, name, mode);
    dup2(file, descriptor);
    close(file);
}

#ifdef __linux__
// The constructor and the destructor of libstdc++'s `std::ios_base::Init`, if it is linked.
void open_streams(void *) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
void close_streams(void *) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
#endif

// Does once what each copy would do first, which takes longer than most small tests.
static void warm_up(void) {
#ifdef __linux__
    char unused = 0;
    if (open_streams && close_streams) {
        open_streams(&unused);
        close_streams(&unused);
    }
#endif
}

__attribute__((constructor(102))) static void serve(void) {
    const char *path = getenv("SANGEO_HOST");
    if (!path) return;
    int folder = open(path, O_RDONLY);
    char request = 0;
    warm_up();
    while (read(0, &request, 1) == 1) {
        pid_t child = fork();
        if (child == 0) {
            attach(folder, "stdin", O_RDONLY, 0);
            attach(folder, "stdout", O_WRONLY | O_APPEND, 1);
            attach(folder, "stderr", O_WRONLY | O_APPEND, 2);
            return;
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
        dprintf(1, "sangeo-host: %d fit\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
    }
    _exit(0);
}
