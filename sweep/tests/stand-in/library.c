/* A library of our own that misbehaves in each way that the sweep must survive. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OK, VALUE, ASLEEP, ORDINAL, LOST, HANDLE, FULL, BUSY };
typedef struct { long wide; double deep; int high; } Box;

static int awake;
static _Thread_local int drawer;

/* Leaves a trace of a call that must never be made. */
static int forbidden(const char *what) {
    FILE *file = fopen(getenv("TOY_TRACE"), "a");
    fprintf(file, "%s\n", what);
    fclose(file);
    return OK;
}

int toyAwake(void) { return awake ? OK : ASLEEP; }
int toyCrash(int *out, void *data) { return awake ? raise(SIGKILL) : ASLEEP; }
int toyFit(float scale, Box box, int last) { return box.wide == 1 && box.high == 1 && last == 1 ? FULL : OK; }
int toyHang(void) { while (awake) pause(); return ASLEEP; }
int toyLose(void) { printf("noise with no end of line"); fflush(stdout); return LOST; }
int toyOpen(void **out) { *out = &drawer; return OK; }
int toyPeek(void *handle) { return handle == &drawer ? FULL : HANDLE; }
int toyResetAll(void) { return forbidden("reset"); }
int toySleep(void) { awake = 0; return OK; }
int toyVersion(int *out) { *out = 2010; return OK; }
int toyWake_v2(void) { awake = 1; return OK; }
int toyWipe(void *data, size_t bytes) { return bytes > 1 ? forbidden("huge") : toyAwake(); }

int toyName(char *name, int length, int device) {
    if (length == 0 || (device == -1 && getenv("TOY_FRAGILE"))) abort();
    strcpy(name, "Toy");
    return device ? ORDINAL : OK;
}

int toySum(const int *terms, int count) {
    if (terms && !count) abort();
    return count ? OK : VALUE;
}
