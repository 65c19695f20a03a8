// Linked with a C++ program for Mazelab: sets the size of the stack, and tells an overflow from other faults.
#ifndef _WIN32
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static char *top, spare[1 << 16];

static void on_fault(int, siginfo_t *fault, void *) {
    char *at = static_cast<char *>(fault->si_addr);
    if (at < top && top - at > MAZELAB_STACK - (1 << 20) && top - at < MAZELAB_STACK + (1 << 20)) {
        write(open("mazelab-report", O_WRONLY | O_APPEND), "overflow \n", 10);
    }
}

__attribute__((constructor)) static void watch_the_stack() {
    top = static_cast<char *>(__builtin_frame_address(0));
    rlimit limit, no_core = {0, 0};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = MAZELAB_STACK;
    setrlimit(RLIMIT_STACK, &limit);
    setrlimit(RLIMIT_CORE, &no_core);
    stack_t stack = {};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
}
#endif
