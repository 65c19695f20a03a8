// Linked with every C++ program that Mazelab checks. It reports that the program has started, sets the size of its
// stack, tells an overflow from other faults, and chooses the files that it really opens. For a program that is
// watched, it also writes the events.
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

#ifdef MAZELAB_RECORDS
#include <exception>

#include "recorder.hpp"

#ifndef O_BINARY
#define O_BINARY 0
#endif

namespace mazelab_recorder {
static const int most_begun = 1 << 16, most_nesting = 2;

// Nothing here is on the heap, since the program may have damaged the heap.
static struct {
    // A program that writes a little past the end of its last global must not reach what follows.
    char margin[1 << 16];
    int file, begun, nesting;
    long sent, most_sent;
    const void *remembered_container;
    char remembered_entry[1 << 10];
    Event events[most_begun];
    // The texts of the events that have been begun stand here one after another.
    Size length;
    char text[1 << 22];
} recorder;

// Each event is written at once, so that none is lost however the program ends.
static void send(const char *line, Size length) {
    if (!recorder.most_sent) {
        const char *most = getenv("MAZELAB_MOST_EVENTS");
        recorder.most_sent = most ? atol(most) : -1;
        recorder.file = open(in_scratch("", "mazelab-events"), O_WRONLY | O_CREAT | O_TRUNC | O_BINARY, 0600);
    }
    write(recorder.file, line, length);
    if (++recorder.sent == recorder.most_sent) {
        const char limit[] = "[\"limit\"]\n";
        write(recorder.file, limit, strlen(limit));
        _exit(0);
    }
}

static void stop_for_lack_of_room() {
    const char failure[] = "[\"failed\",\"too many events were unfinished at once\"]\n";
    send(failure, strlen(failure));
    _exit(0);
}

static void append(char letter) {
    if (recorder.length == sizeof recorder.text) stop_for_lack_of_room();
    recorder.text[recorder.length++] = letter;
}

static void append(const char *text) {
    while (*text) append(*text++);
}

// It puts a comma first, where one is needed.
void write_json(const char *text) {
    if (!strchr("[{:", recorder.text[recorder.length - 1])) append(',');
    append(text);
}

// The program's source is UTF-8, but the bytes of a value may be anything.
static void write_quoted(const char *letters, Size length, bool is_source) {
    write_json("\"");
    for (Size index = 0; index < length; index++) {
        unsigned char letter = letters[index];
        if (letter < ' ' || (letter > '~' && !is_source)) {
            append("\\u00");
            append("0123456789abcdef"[letter / 16]);
            append("0123456789abcdef"[letter % 16]);
            continue;
        }
        if (letter == '"' || letter == '\\') append('\\');
        append(char(letter));
    }
    append('"');
}

void write_string(const char *letters, Size length) {
    if (length > most_letters) write_json("{}");
    else write_quoted(letters, length, false);
}

// A `char` that cannot be printed is most likely being used as a small number.
void write_letter(char letter) {
    if (letter >= ' ' && letter <= '~') write_string(&letter, 1);
    else write_number(letter);
}

// The `printf` of older Windows does not know `long long`.
void write_number(long long number) {
    char digits[24] = {}, *first = digits + sizeof digits - 1;
    unsigned long long rest = number < 0 ? 0ull - number : number;
    do *--first = '0' + rest % 10;
    while (rest /= 10);
    if (number < 0) *--first = '-';
    write_json(first);
}

// JSON has no infinity.
void write_fraction(double number) {
    char digits[40];
    snprintf(digits, sizeof digits, "%.15g", number);
    write_json(number - number == 0 && !strchr(digits, ',') ? digits : "{}");
}

void write_field_name(const char *name) {
    write_quoted(name, strlen(name), true);
    append(':');
}

void begin_keys() { write_json("["); }
void end_keys() { append(']'); }

bool begin_nested(const char *bracket) {
    bool has_room = recorder.nesting < most_nesting;
    write_json(has_room ? bracket : "{}");
    recorder.nesting += has_room;
    return has_room;
}

void end_nested(const char *bracket) {
    recorder.nesting--;
    append(bracket);
}

Size written_length() { return recorder.length; }

void remember_entry(const void *container, Size start) {
    // The comma before the entry is left out.
    Size length = recorder.length - start - 1;
    recorder.remembered_container = length < sizeof recorder.remembered_entry ? container : nullptr;
    if (!recorder.remembered_container) return;
    memcpy(recorder.remembered_entry, recorder.text + start + 1, length);
    recorder.remembered_entry[length] = '\0';
}

void write_remembered_entry(const void *container) {
    write_json(container == recorder.remembered_container ? recorder.remembered_entry : "{}");
    recorder.remembered_container = nullptr;
}

void begin_event(const char *kind, const char *name) {
    if (recorder.begun == most_begun) stop_for_lack_of_room();
    recorder.events[recorder.begun++] = Event{recorder.length, false, false, nullptr, nullptr};
    append('[');
    write_quoted(kind, strlen(kind), true);
    if (name) write_quoted(name, strlen(name), true);
}

Event &current_event() { return recorder.events[recorder.begun - 1]; }

static void send_current_event() {
    Event &event = current_event();
    if (event.is_sent) return;
    event.is_sent = true;
    append("]\n");
    send(recorder.text + event.start, recorder.length - event.start);
}

void send_early() {
    end_keys();
    write_json("{}");
    send_current_event();
}

static void drop_current_event() { recorder.length = recorder.events[--recorder.begun].start; }

void end_event() {
    send_current_event();
    drop_current_event();
}

static int errors_in_flight() {
#ifdef __cpp_lib_uncaught_exceptions
    return std::uncaught_exceptions();
#else
    return std::uncaught_exception();
#endif
}

// If the stack is nearly full, it overflows here. So the last line that was reported is the one that made the call.
__attribute__((noinline)) static void reach_down_the_stack() {
    volatile char room[1 << 14];
    room[0] = 0;
}
}

void mazelab_line(int line) {
    using namespace mazelab_recorder;
    begin_event("line", nullptr);
    write_number(line);
    end_event();
}

bool mazelab_test(const char *text, bool is_true) {
    mazelab_recorder::report_value("test", text, is_true);
    return is_true;
}

bool mazelab_fail(const char *why) {
    mazelab_recorder::begin_event("failed", why);
    mazelab_recorder::end_event();
    return true;
}

void mazelab_stored() {
    using namespace mazelab_recorder;
    Event &event = current_event();
    end_keys();
    if (!event.is_sent) event.write_target(event.target);
    end_event();
}

mazelab_call::mazelab_call(const char *name, int line) {
    using namespace mazelab_recorder;
    reach_down_the_stack();
    events_begun = recorder.begun;
    errors_in_flight = mazelab_recorder::errors_in_flight();
    report_value("call", name, line);
}

mazelab_call::~mazelab_call() {
    using namespace mazelab_recorder;
    // An error that is thrown inside square brackets leaves their event unfinished.
    while (recorder.begun > events_begun) drop_current_event();
    begin_event(mazelab_recorder::errors_in_flight() > errors_in_flight ? "throw" : "return", nullptr);
    end_event();
}
#endif
