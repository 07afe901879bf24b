/* Makes the driver's objects that the mistakes begin with. */
#pragma once

#include <cuda.h>

#include "code.h"
#include "host.h"

static inline CUcontext context(void) {
    CUcontext made;
    NEED(cuInit(0));
    NEED(cuCtxCreate(&made, NULL, 0, 0));
    return made;
}

static inline CUstream stream(void) {
    CUstream made;
    NEED(cuStreamCreate(&made, 0));
    return made;
}

static inline CUevent event(unsigned flags) {
    CUevent made;
    NEED(cuEventCreate(&made, flags));
    return made;
}

static inline CUdeviceptr memory(size_t size) {
    CUdeviceptr made;
    NEED(cuMemAlloc(&made, size));
    return made;
}

static inline CUarray array(void) {
    CUarray made;
    NEED(cuArrayCreate(&made, &(CUDA_ARRAY_DESCRIPTOR){64, 64, CU_AD_FORMAT_FLOAT, 1}));
    return made;
}

static inline CUmodule module(const char *ptx) {
    CUmodule made;
    NEED(cuModuleLoadData(&made, ptx));
    return made;
}

static inline CUfunction function(const char *ptx, const char *name) {
    CUfunction found;
    NEED(cuModuleGetFunction(&found, module(ptx), name));
    return found;
}

static inline CUgraph graph(void) {
    CUgraph made;
    NEED(cuGraphCreate(&made, 0));
    return made;
}

static inline CUgraphNode empty_node(CUgraph graph) {
    CUgraphNode made;
    NEED(cuGraphAddEmptyNode(&made, graph, NULL, 0));
    return made;
}

static inline CUgraphExec instance(CUgraph graph) {
    CUgraphExec made;
    NEED(cuGraphInstantiate(&made, graph, 0));
    return made;
}

static inline CUstream capturing(CUstreamCaptureMode mode) {
    CUstream made = stream();
    NEED(cuStreamBeginCapture(made, mode));
    return made;
}

static inline CUDA_KERNEL_NODE_PARAMS kernel_node(CUfunction function, unsigned blocks, unsigned threads) {
    return (CUDA_KERNEL_NODE_PARAMS){function, blocks, 1, 1, threads, 1, 1};
}

static inline CUDA_MEMSET_NODE_PARAMS memset_node(CUdeviceptr to, size_t size) {
    return (CUDA_MEMSET_NODE_PARAMS){.dst = to, .elementSize = 1, .width = size, .height = 1};
}

static inline CUDA_MEM_ALLOC_NODE_PARAMS allocation_node(size_t size) {
    CUmemPoolProps pool = {.allocType = CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE}};
    return (CUDA_MEM_ALLOC_NODE_PARAMS){.poolProps = pool, .bytesize = size};
}

/* A copy of one row from `host`. The two kinds of record name these fields alike. */
#define ROW_TO(address, size)                                                                    \
    .srcMemoryType = CU_MEMORYTYPE_HOST, .srcHost = host, .dstMemoryType = CU_MEMORYTYPE_DEVICE, \
    .dstDevice = (address), .WidthInBytes = (size), .Height = 1
