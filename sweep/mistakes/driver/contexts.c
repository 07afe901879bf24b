/* Work in the wrong context, thread or process. */
#include "work.h"

static void destroy_own(void) { NEED(cuCtxDestroy(own.context)); }

static void use_own_context(void) {
    unsigned version;
    unsigned long long id;
    CUcontext popped;
    TRY(cuCtxGetApiVersion(own.context, &version));
    TRY(cuCtxGetId(own.context, &id));
    TRY(cuCtxSetCurrent(own.context));
    TRY(cuCtxSynchronize());
    TRY(cuCtxPushCurrent(own.context));
    TRY(cuCtxPopCurrent(&popped));
    TRY(cuCtxDestroy(own.context));
}

static void queue_in_a_callback(void *unused) { QUEUE_WORK(TRY, own.stream); }

static void work_in_a_callback(void *unused) {
    OTHER_WORK(TRY);
    RELEASE_WORK(TRY);
}

/* On a stream of its own, so that no call waits for the callback that makes it. */
static void call_back(CUhostFn callback) {
    CUstream apart;
    prepare_work();
    NEED(cuStreamCreate(&apart, CU_STREAM_NON_BLOCKING));
    NEED(cuLaunchHostFunc(apart, callback, NULL));
    TRY(cuStreamSynchronize(apart));
}

static void initialise_and_work(void) {
    TRY(cuInit(0));
    OTHER_WORK(TRY);
}

MISTAKE(thread_with_no_context) {
    prepare_work();
    on_another_thread(all_work);
}

MISTAKE(objects_of_another_context) {
    prepare_work();
    context();
    QUEUE_WORK(TRY, NULL);
    all_work();
}

MISTAKE(destroyed_by_another_thread) {
    prepare_work();
    on_another_thread(destroy_own);
    QUEUE_WORK(TRY, NULL);
    OTHER_WORK(TRY);
}

MISTAKE(objects_that_outlive_their_context) {
    prepare_work();
    CUcontext next = context();
    destroy_own();
    NEED(cuCtxSetCurrent(next));
    TRY(cuLaunchKernel(own.function, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL));
    TRY(cuMemcpyHtoD(own.memory, host, 16));
    TRY(cuMemFree(own.memory));
    TRY(cuModuleUnload(own.module));
}

MISTAKE(context_already_destroyed) {
    own.context = context();
    destroy_own();
    use_own_context();
}

MISTAKE(primary_context_released_too_often) {
    NEED(cuInit(0));
    NEED(cuDevicePrimaryCtxRetain(&own.context, 0));
    NEED(cuCtxSetCurrent(own.context));
    TRY(cuCtxDestroy(own.context));
    NEED(cuDevicePrimaryCtxRelease(0));
    TRY(cuDevicePrimaryCtxRelease(0));
    use_own_context();
}

MISTAKE(popped_too_often) {
    CUcontext popped;
    context();
    NEED(cuCtxPopCurrent(&popped));
    TRY(cuCtxPopCurrent(&popped));
}

MISTAKE(peer_on_the_same_gpu) {
    CUcontext first = context(), second = context();
    TRY(cuCtxDisablePeerAccess(first));
    TRY(cuCtxEnablePeerAccess(first, 0));
    TRY(cuCtxEnablePeerAccess(first, 0));
    TRY(cuCtxEnablePeerAccess(second, 0));
}

MISTAKE(queueing_from_a_host_function) { call_back(queue_in_a_callback); }
MISTAKE(calls_from_a_host_function) { call_back(work_in_a_callback); }

MISTAKE(calls_after_a_fork) {
    prepare_work();
    in_a_forked_process(initialise_and_work);
}

/* Handlers run in reverse, so this one follows those that the driver adds. */
MISTAKE(calls_at_exit) {
    atexit(all_work);
    prepare_work();
}
