// What the stand-ins share, and the functions that library.rs cannot write from a model.
// A handle is an allocation, so valgrind sees one that is used too late or is never destroyed.

#define _GNU_SOURCE
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Every number that is written, and so the length of every list.
#define COUNT 3
// The code of an unknown error, in the driver and in NVML.
#define UNKNOWN 999

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "stand-in: not so: %s\n", #condition), abort()))

typedef struct object {
    const char *kind;
    struct object *parent;
    // What it lends goes with it. What was created in it must go first.
    struct object *first_lent, *next_lent;
    int created, is_lent;
    void (*callback)();
    void *data;
} object;

static object driver = {"driver"}, *session;
static int initialisations;
static __thread object *contexts[16];
static __thread int depth;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static void unlock(int *unused) { pthread_mutex_unlock(&mutex); }
#define LOCK __attribute__((cleanup(unlock))) int locked = pthread_mutex_lock(&mutex)

// One call in eight fails, so that the paths of errors run too.
static int fails(void) {
    static unsigned seed = 1;
    return rand_r(&seed) % 8 == 0;
}

static int is(object *it, const char *kind) { return strcmp(it->kind, kind) == 0; }

static object *touch(object *it, const char *kind) {
    REQUIRE(it && is(it, kind));
    for (object *above = it; above; above = above->parent) REQUIRE(above->kind);
    return it;
}

static object *current(void) { return touch(contexts[depth], "CUcontext"); }

static void require_current(object *it) {
    while (it && !is(it, "CUcontext")) it = it->parent;
    REQUIRE(!it || it == current());
}

static object *allocate(const char *kind, object *parent) {
    object *it = malloc(sizeof *it);
    *it = (object){kind, parent};
    return it;
}

static object *create(const char *kind, object *parent) {
    if (parent) parent->created++;
    return allocate(kind, parent);
}

static object *lend(const char *kind, object *lender) {
    object **it = &lender->first_lent;
    while (*it && !is(*it, kind)) it = &(*it)->next_lent;
    if (!*it) (*it = allocate(kind, lender))->is_lent = 1;
    return *it;
}

static void release(object *it) {
    REQUIRE(it->created == 0);
    for (object *lent = it->first_lent, *next; lent; lent = next) {
        next = lent->next_lent;
        release(lent);
    }
    it->kind = NULL;
    free(it);
}

static void destroy(object *it) {
    REQUIRE(!it->is_lent);
    if (it->parent) it->parent->created--;
    release(it);
}

static void read_bytes(const void *start, long long count) {
    static char sink[4096];
    for (long long at = 0; at < count; at += sizeof sink)
        memcpy(sink, (char *)start + at, count - at < sizeof sink ? count - at : sizeof sink);
}

static void read_text(const char *text) {
    if (text) read_bytes(text, strlen(text) + 1);
}

static void write_text(char *text, size_t room) {
    if (text && room) snprintf(memset(text, 0, room), room, "ab");
}

// Contexts.

int cuCtxGetCurrent(object **context) { return *context = contexts[depth], 0; }

int cuCtxPushCurrent(object *context) {
    LOCK;
    REQUIRE(depth < 15);
    return contexts[++depth] = touch(context, "CUcontext"), 0;
}

int cuCtxPopCurrent(object **context) {
    LOCK;
    *context = current();
    return contexts[depth--] = NULL, 0;
}

int cuCtxCreate(object **context) {
    {
        LOCK;
        if (fails()) return 1;
        *context = create("CUcontext", &driver);
    }
    return cuCtxPushCurrent(*context);
}

// NVML's handles last until its last shutdown.

int nvmlInit(void) {
    LOCK;
    if (fails()) return 1;
    if (initialisations++ == 0) session = create("session", NULL);
    return 0;
}

int nvmlInitWithFlags(void) { return nvmlInit(); }

int nvmlShutdown(void) {
    LOCK;
    touch(session, "session");
    if (--initialisations == 0) destroy(session), session = NULL;
    return 0;
}

// The typed layer can call these two at any time.

int nvmlDeviceGetCount(unsigned *count) {
    LOCK;
    return *count = COUNT, !session;
}

int nvmlSystemGetDriverVersion(char *version, unsigned room) {
    LOCK;
    return write_text(version, room), !session;
}

// The sweep knows a stand-in by this, so it never fails.
int cuDriverGetVersion(int *version) { return *version = COUNT, 0; }

// The loader checks this.
int nvrtcVersion(int *major, int *minor) { return *major = nvrtc_MAJOR, *minor = 0; }

// Callbacks. One that is registered is called at once, and again as it is unregistered.

static int accepts_work(object *stream) {
    LOCK;
    require_current(touch(stream, "CUstream"));
    return !fails();
}

int cuLaunchHostFunc(object *stream, void (*callback)(void *), void *data) {
    return accepts_work(stream) ? callback(data), 0 : 1;
}

int cuLaunchHostFunc_v2(object *stream, void (*callback)(void *), void *data) {
    return cuLaunchHostFunc(stream, callback, data);
}

int cuStreamAddCallback(object *stream, void (*callback)(object *, int, void *), void *data) {
    return accepts_work(stream) ? callback(stream, 0, data), 0 : 1;
}

// What a callback is lent is freed as soon as it returns.
static void notify(object *it) {
    char *lent = calloc(64, 1);
    if (is(it, "log"))
        ((void (*)(void *, int, char *, size_t))it->callback)(it->data, 0, strcpy(lent, "ab"), 2);
    else
        ((void (*)(void *, void *, object *))it->callback)(lent, it->data, it);
    free(lent);
}

static int subscribe(const char *kind, void (*callback)(), void *data, object **it) {
    LOCK;
    if (fails()) return 1;
    *it = create(kind, &driver);
    (*it)->callback = callback, (*it)->data = data;
    return notify(*it), 0;
}

static int unsubscribe(const char *kind, object *it) {
    LOCK;
    return notify(touch(it, kind)), destroy(it), 0;
}

int cuLogsRegisterCallback(void (*callback)(), void *data, object **it) {
    return subscribe("log", callback, data, it);
}

int cuLogsUnregisterCallback(object *it) { return unsubscribe("log", it); }

int cuDeviceRegisterAsyncNotification(int device, void (*callback)(), void *data, object **it) {
    return subscribe("notification", callback, data, it);
}

int cuDeviceUnregisterAsyncNotification(int device, object *it) {
    return unsubscribe("notification", it);
}
