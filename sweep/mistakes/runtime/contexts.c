/* Work in the wrong context, thread or process. */
#include <cuda.h>

#include "work.h"

static CUcontext created;

static void create_context(void) {
    NEED(cuInit(0));
    NEED(cuCtxCreate(&created, NULL, 0, 0));
}

static void destroy_created(void) { NEED(cuCtxDestroy(created)); }

static void work_on_the_legacy_stream(void) {
    QUEUE_WORK(TRY, NULL);
    check_last_error();
    OTHER_WORK(TRY);
}

static void use_stale_memory(void) {
    TRY(cudaLaunchKernel(own.kernel, line(1), line(1), NULL, 0, NULL));
    TRY(cudaMemcpy(own.memory, host, 16, cudaMemcpyHostToDevice));
    TRY(cudaMemset(own.memory, 0, 16));
    TRY(cudaFree(own.memory));
    TRY(cudaDeviceSynchronize());
}

static void work_in_a_callback(void *unused) { all_work(); }

MISTAKE(objects_of_another_context) {
    prepare_work();
    create_context();
    QUEUE_WORK(TRY, NULL);
    all_work();
}

MISTAKE(destroyed_by_another_thread) {
    create_context();
    prepare_work();
    on_another_thread(destroy_created);
    work_on_the_legacy_stream();
}

MISTAKE(objects_that_outlive_their_context) {
    NEED(cudaSetDevice(0));
    create_context();
    prepare_work();
    destroy_created();
    use_stale_memory();
}

MISTAKE(primary_context_released_beneath_the_runtime) {
    prepare_work();
    NEED(cuDevicePrimaryCtxRelease(0));
    use_stale_memory();
}

MISTAKE(a_gpu_that_is_not_there) {
    int count;
    NEED(cudaGetDeviceCount(&count));
    TRY(cudaSetDevice(count));
    TRY(cudaMemcpyPeer(memory(16), count, memory(16), 0, 16));
    TRY(cudaDeviceEnablePeerAccess(count, 0));
    TRY(cudaDeviceEnablePeerAccess(0, 0));
    TRY(cudaDeviceDisablePeerAccess(0));
    check_last_error();
}

/* On a stream of its own, so that no call waits for the callback that makes it. */
MISTAKE(calls_from_a_host_function) {
    prepare_work();
    cudaStream_t apart;
    NEED(cudaStreamCreateWithFlags(&apart, cudaStreamNonBlocking));
    NEED(cudaLaunchHostFunc(apart, work_in_a_callback, NULL));
    TRY(cudaStreamSynchronize(apart));
}

MISTAKE(calls_after_a_fork) {
    prepare_work();
    in_a_forked_process(all_work);
}

/* Handlers run in reverse, so this one follows those that the runtime adds. */
MISTAKE(calls_at_exit) {
    atexit(all_work);
    prepare_work();
}
