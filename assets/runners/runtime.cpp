// Linked with every C++ program that Mazelab checks. It reports that the program has started, sets the size of its
// stack, tells an overflow from other faults, and chooses the files that it really opens.
// It uses C's headers only, because they compile in no time.
#include <ctype.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char scratch[4096];
static const char *report_file;

// The result is never freed, since the process handles one maze only.
static const char *in_scratch(const char *folder, const char *name) {
    char *path = static_cast<char *>(malloc(strlen(scratch) + strlen(folder) + strlen(name) + 2));
    return strcat(strcat(strcat(strcpy(path, scratch), "/"), folder), name);
}

void mazelab_report(const char *line) {
    int file = open(report_file, O_WRONLY | O_APPEND);
    write(file, line, strlen(line));
    close(file);
}

#ifdef _WIN32
extern "C" __declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);

// Without this, a crash opens a box that waits for a click.
static void prepare_for_faults() {
    SetErrorMode(3);
    _set_error_mode(_OUT_TO_STDERR);
}
#else
#include <signal.h>
#include <sys/resource.h>

static char *stack_top, spare_stack[1 << 16];

static void on_fault(int, siginfo_t *fault, void *) {
    long depth = stack_top - static_cast<char *>(fault->si_addr);
    if (labs(depth - MAZELAB_STACK) < (1 << 20)) mazelab_report("overflow \n");
}

static void prepare_for_faults() {
    stack_top = static_cast<char *>(__builtin_frame_address(0));
    rlimit limit, no_core = {0, 0};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = MAZELAB_STACK;
    setrlimit(RLIMIT_STACK, &limit);
    setrlimit(RLIMIT_CORE, &no_core);
    stack_t stack = {};
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
}
#endif

// The number makes it run before the constructors of the program's own globals.
__attribute__((constructor(101))) static void start() {
    getcwd(scratch, sizeof scratch);
    report_file = in_scratch("", "mazelab-report");
    prepare_for_faults();
    mazelab_report("started \n");
}

static bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcasecmp(text + strlen(text) - strlen(end), end) == 0;
}

static bool has_word(const char *name, const char *word) {
    size_t length = strlen(word);
    for (const char *at = name; *at; at++) {
        bool is_at_start = at == name || !isalpha((unsigned char)at[-1]);
        if (is_at_start && strncasecmp(at, word, length) == 0 && !isalpha((unsigned char)at[length])) return true;
    }
    return false;
}

static bool has_folder(const char *path, const char *name) {
    if (name - path < 2) return true;
    char *folder = strdup(path);
    folder[name - path] = '\0';
    return access(folder, F_OK) == 0;
}

// The real place of each file that this run has written, by the path that the program gave.
static struct Written {
    const char *given, *place;
    Written *earlier;
} *last_written;

// The rules are in docs/checking.md, under "Files".
const char *mazelab_real_place(const char *path, bool is_writing, bool is_standard_output) {
    if (!path) return path;
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    bool is_text = ends_with(name, ".txt");
    for (Written *each = last_written; each; each = each->earlier) {
        if (strcmp(each->given, path) == 0) return each->place;
    }
    if (!is_writing) {
        bool is_input = (is_text || ends_with(name, ".in")) && !has_word(name, "log") && !has_word(name, "debug");
        return is_input || ends_with(path, "dev/stdin") ? in_scratch("", "input.txt") : path;
    }
    if (is_standard_output || strcmp(path, "/dev/stdout") == 0) return in_scratch("", "output.txt");
    bool is_answer = (is_text || ends_with(name, ".out")) && (has_word(name, "out") || has_word(name, "output"));
    const char *place = is_answer || !has_folder(path, name) ? in_scratch("written/", name) : strdup(path);
    last_written = new Written{strdup(path), place, last_written};
    return place;
}

#ifdef MAZELAB_WRAPS_OPEN
extern "C" int __real_open(const char *, int, int);

extern "C" int __wrap_open(const char *path, int flags, int mode) {
    bool is_report = path == report_file;
    return __real_open(is_report ? path : mazelab_real_place(path, flags & (O_WRONLY | O_CREAT), false), flags, mode);
}
#endif
