// Part of recorder.c. Turns a signal, or a sanitizer's finding, into a record.
//
// The sanitizers call us before they print their reports, and we know the line already. So no
// report is parsed, and no debugger or symbolizer is needed.

#ifdef _WIN32
#define SIGTRAP SIGILL
#endif

static void on_signal(int number) {
    if (number == SIGABRT) FAIL("abort");
    if (number == SIGFPE) FAIL("division");
    if (number == SIGILL || number == SIGTRAP) FAIL("trap");  // see TRAPS, in compiler.py
    FAIL("%s", depth > 1000 ? "recursion" : "bad-address");
}

static void catch_crashes(void) {
    int signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
#ifdef _WIN32
    for (int n = 0; n < 4; n++) signal(signals[n], on_signal);
#else
    static char room[1 << 18];  // the handler must run even when the stack is full
    sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, NULL);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    for (int n = 0; n < 4; n++) sigaction(signals[n], &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    sigaction(SIGTRAP, &action, NULL);
#endif
}

#if SANITIZED

const char *__asan_get_report_description(void);
void *__asan_get_report_address(void);
void __ubsan_get_current_report_data(const char **kind, const char **message, const char **file,
                                     unsigned *row, unsigned *col, char **address);

void __asan_on_error(void) {
    blame_address(__asan_get_report_address());
    FAIL("sanitizer %s", __asan_get_report_description());
}

void __ubsan_on_report(void) {
    const char *kind, *message, *file;
    unsigned row, col;
    char *address;
    __ubsan_get_current_report_data(&kind, &message, &file, &row, &col, &address);
    FAIL("sanitizer %s %s", kind, message);
}

#endif
