/* A program's everyday calls, for mistakes that spoil all of them at once. */
#pragma once

#include "prepare.h"

static struct {
    cudaStream_t stream;
    cudaEvent_t event;
    char *memory;
    cudaArray_t array;
    cudaKernel_t kernel;
    cudaGraph_t graph;
    cudaGraphExec_t instance;
} own;

static inline void prepare_work(void) {
    own.stream = stream();
    own.event = event(0);
    own.memory = memory(4096);
    own.array = array();
    own.kernel = kernel(sound_ptx, "idle");
    own.graph = graph();
    cudaGraphNode_t node;
    struct cudaKernelNodeParams params = kernel_node(own.kernel, 1, 1);
    NEED(cudaGraphAddKernelNode(&node, own.graph, NULL, 0, &params));
    own.instance = instance(own.graph);
}

/* Makes each call that queues work on `queue` through `MAKE`, which is `TRY` or holds it. */
#define QUEUE_WORK(MAKE, queue)                                                                        \
    do {                                                                                               \
        void *fresh;                                                                                   \
        cudaLaunchConfig_t config = {line(1), line(1), 0, queue};                                      \
        struct cudaPitchedPtr rows = {own.memory, 512, 16, 2};                                         \
        MAKE(cudaStreamQuery(queue));                                                                  \
        MAKE(cudaStreamSynchronize(queue));                                                            \
        MAKE(cudaLaunchKernel(own.kernel, line(1), line(1), NULL, 0, queue));                          \
        MAKE(cudaLaunchKernelExC(&config, own.kernel, NULL));                                          \
        MAKE(cudaLaunchCooperativeKernel(own.kernel, line(1), line(1), NULL, 0, queue));               \
        MAKE(cudaLaunchHostFunc(queue, nothing, NULL));                                                \
        MAKE(cudaMemcpyAsync(own.memory, host, 16, cudaMemcpyDefault, queue));                         \
        MAKE(cudaMemcpyPeerAsync(own.memory, 0, own.memory + 64, 0, 16, queue));                       \
        MAKE(cudaMemcpy2DAsync(own.memory, 512, host, 512, 16, 2, cudaMemcpyDefault, queue));          \
        MAKE(cudaMemcpy2DToArrayAsync(own.array, 0, 0, host, 512, 16, 2, cudaMemcpyDefault, queue));   \
        MAKE(cudaMemcpy2DFromArrayAsync(host, 512, own.array, 0, 0, 16, 2, cudaMemcpyDefault, queue)); \
        MAKE(cudaMemcpy3DAsync(rows_to(own.memory, 16, 512, cudaMemcpyDefault), queue));               \
        MAKE(cudaMemsetAsync(own.memory, 0, 16, queue));                                               \
        MAKE(cudaMemset2DAsync(own.memory, 512, 0, 16, 2, queue));                                     \
        MAKE(cudaMemset3DAsync(rows, 0, (struct cudaExtent){16, 2, 1}, queue));                        \
        MAKE(cudaMallocAsync(&fresh, 16, queue));                                                      \
        MAKE(cudaEventRecord(own.event, queue));                                                       \
        MAKE(cudaEventRecordWithFlags(own.event, queue, 0));                                           \
        MAKE(cudaStreamWaitEvent(queue, own.event, 0));                                                \
        MAKE(cudaGraphUpload(own.instance, queue));                                                    \
        MAKE(cudaGraphLaunch(own.instance, queue));                                                    \
    } while (0)

/* The same for the calls that take no stream. */
#define OTHER_WORK(MAKE)                                                                                \
    do {                                                                                                \
        union { void *address; cudaStream_t stream; cudaEvent_t event; cudaGraphExec_t instance; } out; \
        struct cudaFuncAttributes attributes;                                                           \
        size_t size;                                                                                    \
        int number;                                                                                     \
        MAKE(cudaMalloc(&out.address, 16));                                                             \
        MAKE(cudaMallocHost(&out.address, 16));                                                         \
        MAKE(cudaHostRegister(host, 4096, 0));                                                          \
        MAKE(cudaHostUnregister(host));                                                                 \
        MAKE(cudaMemGetInfo(&size, &size));                                                             \
        MAKE(cudaMemcpy(own.memory, host, 16, cudaMemcpyDefault));                                      \
        MAKE(cudaMemcpy2D(own.memory, 512, host, 512, 16, 2, cudaMemcpyDefault));                       \
        MAKE(cudaMemcpy2DToArray(own.array, 0, 0, host, 512, 16, 2, cudaMemcpyDefault));                \
        MAKE(cudaMemcpy3D(rows_to(own.memory, 16, 512, cudaMemcpyDefault)));                            \
        MAKE(cudaMemset(own.memory, 0, 16));                                                            \
        MAKE(cudaMemset2D(own.memory, 512, 0, 16, 2));                                                  \
        MAKE(cudaStreamCreate(&out.stream));                                                            \
        MAKE(cudaEventCreate(&out.event));                                                              \
        MAKE(cudaEventQuery(own.event));                                                                \
        MAKE(cudaEventSynchronize(own.event));                                                          \
        MAKE(cudaFuncGetAttributes(&attributes, own.kernel));                                           \
        MAKE(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&number, own.kernel, 32, 0));                \
        MAKE(cudaGraphInstantiate(&out.instance, own.graph, 0));                                        \
        MAKE(cudaDeviceSynchronize());                                                                  \
    } while (0)

/* Not for objects whose context is gone, on which these calls crash or hang. */
#define RELEASE_WORK(MAKE)                        \
    do {                                          \
        MAKE(cudaGraphExecDestroy(own.instance)); \
        MAKE(cudaFreeArray(own.array));           \
        MAKE(cudaFree(own.memory));               \
        MAKE(cudaEventDestroy(own.event));        \
        MAKE(cudaStreamDestroy(own.stream));      \
    } while (0)

static inline void all_work(void) {
    QUEUE_WORK(TRY, own.stream);
    OTHER_WORK(TRY);
    RELEASE_WORK(TRY);
    check_last_error();
}
