/* The frame of a file of mistakes. Each mistake is a short program, which runs in a process of its own.
 *
 *     MISTAKE(free_twice) {
 *         CUdeviceptr memory;
 *         context();
 *         NEED(cuMemAlloc(&memory, 16));
 *         NEED(cuMemFree(memory));
 *         TRY(cuMemFree(memory));
 *     }
 *
 * With no argument the built file lists its mistakes, and with a name it makes that one.
 */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct mistake {
    const char *name;
    void (*make)(void);
    struct mistake *next;
};

static struct mistake *mistakes;

#define MISTAKE(name)                                            \
    static void name(void);                                      \
    __attribute__((constructor)) static void list_##name(void) { \
        static struct mistake entry = {#name, name, NULL};       \
        entry.next = mistakes;                                   \
        mistakes = &entry;                                       \
    }                                                            \
    static void name(void)

/* Makes a call, prints `failed FUNCTION CODE` if it fails, and gives the code. */
#define TRY(call) report(#call, (int)(call))

/* The same for a call that only prepares the mistake. If it fails, the program ends with status 3. */
#define NEED(call) (report(#call, (int)(call)) ? exit(3) : (void)0)

static inline int report(const char *call, int code) {
    if (code != 0) {
        printf("failed %.*s %d\n", (int)strcspn(call, "( "), call, code);
        fflush(stdout);
    }
    return code;
}

int main(int count, char **arguments) {
    for (struct mistake *each = mistakes; each; each = each->next) {
        if (count < 2) {
            puts(each->name);
        } else if (strcmp(each->name, arguments[1]) == 0) {
            each->make();
            return 0;
        }
    }
    return count < 2 ? 0 : 2;
}
