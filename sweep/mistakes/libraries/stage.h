/* The situations in which the further libraries are called.
 *
 * A process is slow to start, so a file has a few lists of calls, whose arguments are variables. A mistake spoils one
 * variable or the situation, and goes through a list.
 */
#pragma once

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <stdint.h>

#include "host.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* A value that no enumeration here has. */
#define UNKNOWN 7777

/* Does `work` with a variable changed. */
#define WITH(variable, value, work)           \
    do {                                      \
        __typeof__(variable) kept = variable; \
        variable = (value);                   \
        work;                                 \
        variable = kept;                      \
    } while (0)

/* As TRY, in the present manner. */
#define CALL(call) (before_call() ? (report(#call, (int)(call)), after_call()) : (void)0)

static enum {
    PLAINLY,
    /* Each in a forked process, so that a crash costs one call. CUDA must have no context. */
    APART,
    /* Each in a new capture of `stream`, since the last call may have invalidated its own. */
    IN_A_CAPTURE,
    IN_AN_INVALIDATED_CAPTURE,
} manner;

enum { ROOM = 8 << 20 };

static cudaStream_t stream;
/* Zeroed device memory, of ROOM bytes each. */
static void *a, *b, *c, *d, *scratch;
/* Numbers on the host that are not zero in any type. */
static uint32_t factors[16] __attribute__((aligned(16))) = {[0 ... 15] = 0x3f803f80};
static void *factor = factors, *answer = host;

static inline int before_call(void) {
    if (manner == APART) {
        pid_t child = fork();
        if (child < 0) exit(3);
        if (child == 0) alarm(3);
        else waitpid(child, NULL, 0);
        return child == 0;
    }
    if (manner != PLAINLY) cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    if (manner == IN_AN_INVALIDATED_CAPTURE) cudaStreamSynchronize(stream);
    if (stream) cudaGetLastError();
    return 1;
}

static inline void after_call(void) {
    cudaGraph_t graph = NULL;
    if (manner == APART) _exit(0);
    if (manner != PLAINLY && cudaStreamEndCapture(stream, &graph) == cudaSuccess) cudaGraphDestroy(graph);
}

static inline void in_captures(void (*work)(void)) {
    WITH(manner, IN_A_CAPTURE, work());
    WITH(manner, IN_AN_INVALIDATED_CAPTURE, work());
}

static inline void use_the_device(void) {
    void **buffers[] = {&a, &b, &c, &d, &scratch};
    for (int i = 0; i < COUNT(buffers); i++) {
        NEED(cudaMalloc(buffers[i], ROOM));
        NEED(cudaMemset(*buffers[i], 0, ROOM));
    }
    NEED(cudaStreamCreate(&stream));
}

/* Host memory stands in for the device's. */
static inline void hide_the_devices(void) {
    int count;
    setenv("CUDA_VISIBLE_DEVICES", "", 1);
    if (cudaGetDeviceCount(&count) == cudaSuccess) exit(3);
    a = b = c = d = scratch = host;
}

static inline void trap(void) {
    CUmodule module;
    CUfunction kernel;
    NEED(cuModuleLoadData(&module, ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry stop() { trap; }\n"));
    NEED(cuModuleGetFunction(&kernel, module, "stop"));
    NEED(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL));
    if (cudaDeviceSynchronize() == cudaSuccess) exit(3);
}

/* Makes a new context current, to which `stream` and the buffers do not belong. */
static inline void change_context(void) {
    CUcontext other;
    NEED(cuCtxCreate(&other, NULL, 0, 0));
}
