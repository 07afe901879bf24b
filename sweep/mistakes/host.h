/* What the mistakes need of the host. */
#pragma once

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mistake.h"

/* More than any GPU has, so the request is refused and takes no memory from the other mistakes. */
#define TOO_MUCH ((size_t)1 << 42)

static char host[1 << 16] __attribute__((aligned(4096)));

static inline void *start_thread(void *work) {
    ((void (*)(void))work)();
    return NULL;
}

static inline void on_another_thread(void (*work)(void)) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, start_thread, work) || pthread_join(thread, NULL)) exit(3);
}

static inline void in_a_forked_process(void (*work)(void)) {
    pid_t child = fork();
    if (child < 0) exit(3);
    if (child == 0) {
        alarm(10); /* The sweep's time limit reaches only the parent. */
        work();
        _exit(0);
    }
    int status;
    if (waitpid(child, &status, 0) < 0 || status != 0) abort();
}

/* Host functions for a stream. The second keeps it busy, and the GPU idle. */
static inline void nothing(void *unused) {}
static inline void linger(void *unused) { usleep(500000); }
