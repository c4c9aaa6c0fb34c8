// Stops a run that reaches beyond the student's own files by one of the usual calls, and says what
// it tried. This only explains: it is the system's confinement that stops the unusual calls too.

#include <fcntl.h>

// The program runs in a copy of the student's folder, so their own files have short paths.
static const char *own(const char *path, bool writing) {
    if (!path || !strcmp(path, "/dev/null") || !strcmp(path, "/dev/urandom")) return path;
    if (path[0] == '/' || path[0] == '\\' || strchr(path, ':') || strstr(path, "..")) {
        FAIL("refused %s %.200s", writing ? "change" : "read", path);
    }
    return path;
}

FILE *gw_fopen(const char *path, const char *mode) {
    return fopen(own(path, strpbrk(mode, "wa+")), mode);
}

FILE *gw_freopen(const char *path, const char *mode, FILE *stream) {
    return freopen(own(path, strpbrk(mode, "wa+")), mode, stream);
}

int gw_remove(const char *path) { return remove(own(path, true)); }
int gw_rename(const char *from, const char *to) { return rename(own(from, true), own(to, true)); }
FILE *gw_popen(const char *command, const char *mode) { FAIL("refused start another program"); }

// There is no screen to clear, and asking for that is no attempt to run a program.
int gw_system(const char *command) {
    if (command && strcmp(command, "clear") && strcmp(command, "cls")) gw_popen(command, "r");
    return 0;
}

// These take the place of the library's. They are weak, since a student may have an `open` too.
#ifndef _WIN32
__attribute__((weak)) int open(const char *path, int flags, ...) {
    return openat(AT_FDCWD, own(path, flags & (O_WRONLY | O_RDWR)), flags, 0600);
}

__attribute__((weak)) int socket(int family, int type, int protocol) {
    FAIL("refused use the network");
}
#endif
