/* Linked into each program. It counts steps, skips pauses, and on Linux forks for each case.
 * Students name their own variables `open`, `read` or `fork`, so it calls no such function.
 * The file that GRADER_STATE names holds what a case may do, and afterwards what it did. */
#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hooks.h"
#include "values.c"
#include "trace.c"

#define DEEPEST 1000
#define FIRST __attribute__((constructor(101)))
#define LAST __attribute__((destructor(101)))

int grader_edit;
static FILE *state;
static char state_buffer[1024];
static long long budget, left = INT64_MAX;
static int measures_depth, finds_leaks, is_shown, depth, deepest;
static const void *frames[DEEPEST];

static void report(const char *file, int line) {
    end_the_trace();
    if (!state) return;
    fseek(state, 0, SEEK_SET);
    fprintf(state, "done %lld %d %d %s\n", left < 0 ? budget : budget - left, deepest, line, file);
    fflush(state);
}

int grader_turn(const char *file, int line) {
    if (--left >= 0) return 1;
    fflush(stdout);
    report(file, line);
    _Exit(0);
}

int grader_call(const char *file, int line, const void *frame) {
    if (measures_depth) {
        /* The stack grows down, so a frame at or below this one has returned. */
        while (depth && frames[depth - 1] <= frame) depth--;
        if (depth < DEEPEST) frames[depth++] = frame;
        if (depth > deepest) deepest = depth;
    }
    return grader_turn(file, line);
}

#ifdef __linux__
#include <link.h>
#include <signal.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

/* A pause for an animation costs nothing. Other threads still get their turn. */
WEAK int nanosleep(const struct timespec *wanted, struct timespec *rest) {
    (void)wanted, (void)rest;
    return (int)syscall(SYS_sched_yield);
}
WEAK int usleep(useconds_t wanted) { return (void)wanted, nanosleep(NULL, NULL); }
WEAK unsigned sleep(unsigned wanted) { return (void)wanted, (unsigned)nanosleep(NULL, NULL); }

/* It starts only at the first fault, in a child that may not read its environment from /proc. */
const char *__ubsan_default_options(void) {
    const char *options = getenv("UBSAN_OPTIONS");
    return options ? options : "";
}

/* The sanitizers call these before they end the program. */
void __asan_on_error(void) { end_the_trace(); }
void __ubsan_on_report(void) { end_the_trace(); }

/* Returns only in a child. sandbox/worker/fork_server.py is the other half. */
static void serve(const char *descriptor) {
    int statuses, status = 0;
    long child = 0;
    if (!descriptor || sscanf(descriptor, "%d", &statuses) != 1) return;
    while (child >= 0) {
        long running = child;
        child = syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
        if (!child) {
            syscall(SYS_close, statuses);
            if (syscall(SYS_kill, syscall(SYS_getpid), 0) == 0) return; /* which waits for a case */
            break;
        }
        if (!running) continue;
        if (syscall(SYS_wait4, running, &status, 0, NULL) < 0) break;
        syscall(SYS_write, statuses, &status, sizeof status);
    }
    _Exit(1);
}

/* The sanitizer's own search for leaks needs a second process. Here a block has leaked if at the
 * end no global variable leads to it. Addresses are kept inverted, so that these do not count. */
#define BLOCKS (1 << 21)
#define FREED 1
static uintptr_t *blocks, *reached;
static size_t allocations, reached_count;
WEAK int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
                                                   void (*)(const volatile void *));
WEAK size_t __sanitizer_get_allocated_size(const volatile void *);
WEAK void __asan_describe_address(void *);

static uintptr_t *slot_of(uintptr_t address) {
    size_t at = (address >> 4) * 0x9E3779B1u % BLOCKS;
    while (blocks[at] && blocks[at] != ~address) at = (at + 1) % BLOCKS;
    return &blocks[at];
}

static void note_allocation(const volatile void *block, size_t size) {
    (void)size;
    if (++allocations < BLOCKS / 2) *slot_of((uintptr_t)block) = ~(uintptr_t)block;
    reached_count++; /* until the end, the number that are live */
}

static int strike_off(uintptr_t address) {
    uintptr_t *slot = slot_of(address);
    return *slot ? (*slot = FREED) : 0;
}

static void note_release(const volatile void *block) { reached_count -= strike_off((uintptr_t)block); }

static void follow(uintptr_t start, size_t size) {
    for (uintptr_t at = (start + 7) & ~(uintptr_t)7; at + sizeof at <= start + size; at += sizeof at) {
        uintptr_t held = *(uintptr_t *)at;
        /* An array of objects begins after its count. */
        for (uintptr_t block = held; held > 4096 && held - block <= 8; block -= 8)
            if (~block > FREED && strike_off(block)) reached[reached_count++] = block;
    }
}

static int follow_globals(struct dl_phdr_info *object, size_t size, void *unused) {
    (void)size, (void)unused;
    for (int n = 0; n < object->dlpi_phnum && !strstr(object->dlpi_name, "san.so"); n++) {
        const ElfW(Phdr) *part = &object->dlpi_phdr[n];
        if (part->p_type == PT_LOAD && part->p_flags & PF_W)
            follow(object->dlpi_addr + part->p_vaddr, part->p_memsz);
    }
    return 0;
}

static void watch_for_leaks(void) {
    if (!__sanitizer_install_malloc_and_free_hooks) return;
    blocks = (uintptr_t *)syscall(SYS_mmap, 0, 2 * BLOCKS * sizeof *blocks, 3, 0x22, -1, 0);
    reached = blocks + BLOCKS;
    __sanitizer_install_malloc_and_free_hooks(note_allocation, note_release);
}

static void report_a_leak(void) {
    size_t live = reached_count;
    if (!blocks || !live || allocations >= BLOCKS / 2) return;
    reached_count = 0;
    dl_iterate_phdr(follow_globals, NULL);
    for (size_t n = 0; n < reached_count; n++)
        follow(reached[n], __sanitizer_get_allocated_size((void *)reached[n]));
    for (size_t at = 0; at < BLOCKS && reached_count < live; at++)
        if (blocks[at] > FREED) {
            fputs("\n==1==ERROR: never freed\n", stderr);
            __asan_describe_address((void *)~blocks[at]);
            return;
        }
}
#else
static void serve(const char *descriptor) { (void)descriptor; }
static void watch_for_leaks(void) {}
static void report_a_leak(void) {}
#endif

FIRST static void begin(void) {
    const char *state_file = getenv("GRADER_STATE");
    /* Before the forks, since a sanitizer makes the first allocation of each size slow. */
    if (!state_file || !(state = fopen(state_file, "r+b"))) return;
    setvbuf(state, state_buffer, _IOFBF, sizeof state_buffer);
    serve(getenv("GRADER_SERVER"));
    fseek(state, 0, SEEK_SET);
    if (fscanf(state, "%lld %d %d %d %d %lld", &budget, &measures_depth, &finds_leaks, &is_shown, &grader_edit, &resume_at) == 6)
        left = budget;
    if (is_shown) setvbuf(stdout, NULL, _IONBF, 0); /* so that a crash loses nothing */
    if (is_shown) trace = fopen(getenv("GRADER_TRACE"), "wb");
    if (finds_leaks) watch_for_leaks();
}

LAST static void end(void) {
    if (!state) return;
    report_a_leak();
    report("", 0);
}
