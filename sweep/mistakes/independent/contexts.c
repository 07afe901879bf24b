/* Start-up, devices, contexts and threads. */
#include <sys/wait.h>
#include <unistd.h>

#include "stage.h"

static void *allocate(void *unused) {
    CUdeviceptr made;
    TRY(cuMemAlloc(&made, 64));
    return NULL;
}

static void *end_capture(void *work) {
    CUgraph graph;
    context();
    TRY(cuStreamEndCapture(work, &graph));
    return NULL;
}

static void *pin(void *unused) {
    void *made;
    context();
    TRY(cuMemHostAlloc(&made, 4096, 0));
    return NULL;
}

static void release(void *buffer) {
    TRY(cuMemFree(*(CUdeviceptr *)buffer));
}

MISTAKE(init_forgotten) {
    int count;
    TRY(cuDeviceGetCount(&count));
}

MISTAKE(every_gpu_hidden) {
    setenv("CUDA_VISIBLE_DEVICES", "", 1);
    TRY(cuInit(0));
}

MISTAKE(rank_used_as_ordinal) {
    CUdevice device;
    NEED(cuInit(0));
    TRY(cuDeviceGet(&device, 9));
}

MISTAKE(bus_id_of_another_machine) {
    CUdevice device;
    NEED(cuInit(0));
    TRY(cuDeviceGetByPCIBusId(&device, "7fff:fe:1f.0"));
}

MISTAKE(context_forgotten) {
    CUmodule made;
    NEED(cuInit(0));
    TRY(cuModuleLoadData(&made, KERNELS));
}

MISTAKE(retained_but_not_made_current) {
    CUcontext primary;
    size_t left, total;
    NEED(cuInit(0));
    NEED(cuDevicePrimaryCtxRetain(&primary, 0));
    TRY(cuMemGetInfo(&left, &total));
}

MISTAKE(popped_once_too_often) {
    CUcontext popped;
    own_context();
    NEED(cuCtxPopCurrent(&popped));
    TRY(cuCtxPopCurrent(&popped));
}

MISTAKE(released_without_retaining) {
    NEED(cuInit(0));
    TRY(cuDevicePrimaryCtxRelease(0));
}

MISTAKE(primary_context_destroyed) {
    TRY(cuCtxDestroy(context()));
}

MISTAKE(used_after_last_release) {
    CUstream made;
    context();
    NEED(cuDevicePrimaryCtxRelease(0));
    TRY(cuStreamCreate(&made, 0));
}

MISTAKE(freed_after_context_is_gone) {
    CUcontext own = own_context();
    CUdeviceptr buffer = memory(64);
    NEED(cuCtxDestroy(own));
    TRY(cuMemFree(buffer));
}

MISTAKE(event_from_another_context) {
    context();
    CUevent mark = event(0);
    own_context();
    TRY(cuEventRecord(mark, stream()));
}

MISTAKE(peer_on_the_same_gpu) {
    CUcontext first = context();
    own_context();
    TRY(cuCtxEnablePeerAccess(first, 0));
}

MISTAKE(peer_disabled_without_enabling) {
    CUcontext first = context();
    own_context();
    TRY(cuCtxDisablePeerAccess(first));
}

MISTAKE(worker_has_no_context) {
    context();
    on_thread(allocate, NULL);
}

MISTAKE(capture_ended_by_another_thread) {
    context();
    on_thread(end_capture, capturing());
}

MISTAKE(loader_thread_pins_during_capture) {
    context();
    capturing();
    on_thread(pin, NULL);
}

MISTAKE(api_called_from_host_function) {
    context();
    CUdeviceptr buffer = memory(64);
    NEED(cuLaunchHostFunc(NULL, release, &buffer));
    NEED(cuCtxSynchronize());
}

MISTAKE(used_in_forked_child) {
    CUevent made;
    context();
    pid_t child = fork();
    if (child == 0) {
        alarm(3);
        TRY(cuEventCreate(&made, 0));
        _exit(0);
    }
    waitpid(child, NULL, 0);
}

MISTAKE(attribute_of_unset_device) {
    int warp;
    NEED(cuInit(0));
    TRY(cuDeviceGetAttribute(&warp, CU_DEVICE_ATTRIBUTE_WARP_SIZE, -1));
}

MISTAKE(device_asked_without_context) {
    CUdevice device;
    NEED(cuInit(0));
    TRY(cuCtxGetDevice(&device));
}

MISTAKE(two_scheduling_flags) {
    CUcontext made;
    CUctxCreateParams plain = {0};
    NEED(cuInit(0));
    TRY(cuCtxCreate(&made, &plain, CU_CTX_SCHED_SPIN | CU_CTX_SCHED_BLOCKING_SYNC, 0));
}
