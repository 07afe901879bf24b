/* A program's everyday calls, for mistakes that spoil all of them at once. */
#pragma once

#include "prepare.h"

static struct {
    CUcontext context;
    CUstream stream;
    CUevent event;
    CUdeviceptr memory;
    CUarray array;
    CUmodule module;
    CUfunction function;
    CUgraph graph;
    CUgraphExec instance;
} own;

static inline void prepare_work(void) {
    own.context = context();
    own.stream = stream();
    own.event = event(0);
    own.memory = memory(4096);
    own.array = array();
    own.module = module(sound_ptx);
    NEED(cuModuleGetFunction(&own.function, own.module, "idle"));
    own.graph = graph();
    CUgraphNode node;
    CUDA_KERNEL_NODE_PARAMS kernel = kernel_node(own.function, 1, 1);
    NEED(cuGraphAddKernelNode(&node, own.graph, NULL, 0, &kernel));
    own.instance = instance(own.graph);
}

/* Makes each call that queues work on `queue` through `MAKE`, which is `TRY` or holds it. */
#define QUEUE_WORK(MAKE, queue)                                                                    \
    do {                                                                                           \
        CUdeviceptr fresh;                                                                         \
        CUlaunchConfig config = {1, 1, 1, 1, 1, 1, .hStream = queue};                              \
        MAKE(cuStreamQuery(queue));                                                                \
        MAKE(cuStreamSynchronize(queue));                                                          \
        MAKE(cuLaunchKernel(own.function, 1, 1, 1, 1, 1, 1, 0, queue, NULL, NULL));                \
        MAKE(cuLaunchKernelEx(&config, own.function, NULL, NULL));                                 \
        MAKE(cuLaunchCooperativeKernel(own.function, 1, 1, 1, 1, 1, 1, 0, queue, NULL));           \
        MAKE(cuLaunchHostFunc(queue, nothing, NULL));                                              \
        MAKE(cuMemcpyAsync(own.memory, own.memory + 64, 16, queue));                               \
        MAKE(cuMemcpyHtoDAsync(own.memory, host, 16, queue));                                      \
        MAKE(cuMemcpyDtoHAsync(host, own.memory, 16, queue));                                      \
        MAKE(cuMemcpyDtoDAsync(own.memory, own.memory + 64, 16, queue));                           \
        MAKE(cuMemcpyHtoAAsync(own.array, 0, host, 16, queue));                                    \
        MAKE(cuMemcpyAtoHAsync(host, own.array, 0, 16, queue));                                    \
        MAKE(cuMemcpyPeerAsync(own.memory, own.context, own.memory + 64, own.context, 16, queue)); \
        MAKE(cuMemcpy2DAsync(&(CUDA_MEMCPY2D){ROW_TO(own.memory, 16)}, queue));                    \
        MAKE(cuMemcpy3DAsync(&(CUDA_MEMCPY3D){ROW_TO(own.memory, 16), .Depth = 1}, queue));        \
        MAKE(cuMemsetD8Async(own.memory, 0, 16, queue));                                           \
        MAKE(cuMemsetD16Async(own.memory, 0, 16, queue));                                          \
        MAKE(cuMemsetD32Async(own.memory, 0, 16, queue));                                          \
        MAKE(cuMemsetD2D8Async(own.memory, 512, 0, 16, 2, queue));                                 \
        MAKE(cuMemsetD2D16Async(own.memory, 512, 0, 16, 2, queue));                                \
        MAKE(cuMemsetD2D32Async(own.memory, 512, 0, 16, 2, queue));                                \
        MAKE(cuMemAllocAsync(&fresh, 16, queue));                                                  \
        MAKE(cuStreamWriteValue32(queue, own.memory, 0, 0));                                       \
        MAKE(cuStreamWriteValue64(queue, own.memory, 0, 0));                                       \
        MAKE(cuEventRecord(own.event, queue));                                                     \
        MAKE(cuEventRecordWithFlags(own.event, queue, 0));                                         \
        MAKE(cuStreamWaitEvent(queue, own.event, 0));                                              \
        MAKE(cuGraphUpload(own.instance, queue));                                                  \
        MAKE(cuGraphLaunch(own.instance, queue));                                                  \
    } while (0)

/* The same for the calls that take no stream. */
#define OTHER_WORK(MAKE)                                                                 \
    do {                                                                                 \
        union { CUdeviceptr address; CUstream stream; CUevent event; CUmodule module;    \
                CUfunction function; CUgraphExec instance; void *host; } out;            \
        size_t size;                                                                     \
        int number;                                                                      \
        MAKE(cuMemAlloc(&out.address, 16));                                              \
        MAKE(cuMemAllocHost(&out.host, 16));                                             \
        MAKE(cuMemHostRegister(host, 4096, 0));                                          \
        MAKE(cuMemHostUnregister(host));                                                 \
        MAKE(cuMemGetInfo(&size, &size));                                                \
        MAKE(cuMemGetAddressRange(&out.address, &size, own.memory));                     \
        MAKE(cuMemcpy(own.memory, own.memory + 64, 16));                                 \
        MAKE(cuMemcpyHtoD(own.memory, host, 16));                                        \
        MAKE(cuMemcpyDtoH(host, own.memory, 16));                                        \
        MAKE(cuMemcpyDtoD(own.memory, own.memory + 64, 16));                             \
        MAKE(cuMemcpyHtoA(own.array, 0, host, 16));                                      \
        MAKE(cuMemcpyAtoH(host, own.array, 0, 16));                                      \
        MAKE(cuMemcpy2D(&(CUDA_MEMCPY2D){ROW_TO(own.memory, 16)}));                      \
        MAKE(cuMemcpy3D(&(CUDA_MEMCPY3D){ROW_TO(own.memory, 16), .Depth = 1}));          \
        MAKE(cuMemsetD8(own.memory, 0, 16));                                             \
        MAKE(cuMemsetD32(own.memory, 0, 16));                                            \
        MAKE(cuStreamCreate(&out.stream, 0));                                            \
        MAKE(cuEventCreate(&out.event, 0));                                              \
        MAKE(cuEventQuery(own.event));                                                   \
        MAKE(cuEventSynchronize(own.event));                                             \
        MAKE(cuModuleLoadData(&out.module, sound_ptx));                                  \
        MAKE(cuModuleGetFunction(&out.function, own.module, "bounded"));                 \
        MAKE(cuModuleGetGlobal(&out.address, &size, own.module, "counter"));             \
        MAKE(cuFuncGetAttribute(&number, CU_FUNC_ATTRIBUTE_NUM_REGS, own.function));     \
        MAKE(cuOccupancyMaxActiveBlocksPerMultiprocessor(&number, own.function, 32, 0)); \
        MAKE(cuGraphInstantiate(&out.instance, own.graph, 0));                           \
        MAKE(cuCtxSynchronize());                                                        \
    } while (0)

/* Not for objects whose context is gone, on which these calls crash or hang. */
#define RELEASE_WORK(MAKE)                      \
    do {                                        \
        MAKE(cuGraphExecDestroy(own.instance)); \
        MAKE(cuModuleUnload(own.module));       \
        MAKE(cuArrayDestroy(own.array));        \
        MAKE(cuMemFree(own.memory));            \
        MAKE(cuEventDestroy(own.event));        \
        MAKE(cuStreamDestroy(own.stream));      \
    } while (0)

static inline void all_work(void) {
    QUEUE_WORK(TRY, own.stream);
    OTHER_WORK(TRY);
    RELEASE_WORK(TRY);
}
