/* Makes the runtime's objects that the mistakes begin with. */
#pragma once

#include <cuda_runtime_api.h>

#include "code.h"
#include "host.h"

static const struct cudaChannelFormatDesc one_float = {32, 0, 0, 0, cudaChannelFormatKindFloat};

static inline dim3 line(unsigned length) { return (dim3){length, 1, 1}; }

static inline cudaStream_t stream(void) {
    cudaStream_t made;
    NEED(cudaStreamCreate(&made));
    return made;
}

static inline cudaEvent_t event(unsigned flags) {
    cudaEvent_t made;
    NEED(cudaEventCreateWithFlags(&made, flags));
    return made;
}

static inline char *memory(size_t size) {
    void *made;
    NEED(cudaMalloc(&made, size));
    return made;
}

static inline cudaArray_t array(void) {
    cudaArray_t made;
    NEED(cudaMallocArray(&made, &one_float, 64, 64, 0));
    return made;
}

static inline cudaLibrary_t library(const char *ptx) {
    cudaLibrary_t made;
    NEED(cudaLibraryLoadData(&made, ptx, NULL, NULL, 0, NULL, NULL, 0));
    return made;
}

static inline cudaKernel_t kernel(const char *ptx, const char *name) {
    cudaKernel_t found;
    NEED(cudaLibraryGetKernel(&found, library(ptx), name));
    return found;
}

static inline cudaGraph_t graph(void) {
    cudaGraph_t made;
    NEED(cudaGraphCreate(&made, 0));
    return made;
}

static inline cudaGraphNode_t empty_node(cudaGraph_t graph) {
    cudaGraphNode_t made;
    NEED(cudaGraphAddEmptyNode(&made, graph, NULL, 0));
    return made;
}

static inline cudaGraphExec_t instance(cudaGraph_t graph) {
    cudaGraphExec_t made;
    NEED(cudaGraphInstantiate(&made, graph, 0));
    return made;
}

static inline cudaStream_t capturing(enum cudaStreamCaptureMode mode) {
    cudaStream_t made = stream();
    NEED(cudaStreamBeginCapture(made, mode));
    return made;
}

static inline struct cudaKernelNodeParams kernel_node(void *kernel, unsigned blocks, unsigned threads) {
    return (struct cudaKernelNodeParams){kernel, line(blocks), line(threads)};
}

static inline struct cudaMemAllocNodeParams allocation_node(size_t size) {
    struct cudaMemPoolProps pool = {cudaMemAllocationTypePinned, .location = {cudaMemLocationTypeDevice}};
    return (struct cudaMemAllocNodeParams){.poolProps = pool, .bytesize = size};
}

/* A copy of two rows from `host`, which lasts until the next is made. */
static inline struct cudaMemcpy3DParms *rows_to(void *address, size_t width, size_t pitch, enum cudaMemcpyKind kind) {
    static struct cudaMemcpy3DParms copy;
    copy.srcPtr = (struct cudaPitchedPtr){host, pitch, width, 2};
    copy.dstPtr = (struct cudaPitchedPtr){address, pitch, width, 2};
    copy.extent = (struct cudaExtent){width, 2, 1};
    copy.kind = kind;
    return &copy;
}

/* What a program does after a launch or a failure. */
static inline void check_last_error(void) {
    TRY(cudaPeekAtLastError());
    TRY(cudaGetLastError());
}
