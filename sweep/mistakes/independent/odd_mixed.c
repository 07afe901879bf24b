/* Bad code, launches and driver contexts met through the runtime API. */
#include <cuda_runtime_api.h>

#include "stage.h"

#define ONE ((dim3){1, 1, 1})

static cudaLibrary_t loaded(const char *code) {
    cudaLibrary_t made;
    NEED(cudaLibraryLoadData(&made, code, NULL, NULL, 0, NULL, NULL, 0));
    return made;
}

static const void *entry(const char *name) {
    cudaKernel_t found;
    NEED(cudaSetDevice(0));
    NEED(cudaLibraryGetKernel(&found, loaded(KERNELS), name));
    return found;
}

#define BODY ".visible .global .align 4 .u32 table[4];\n.visible .entry work() {\n"
static const char BROKEN[] = PTX_HEAD BODY "mov.u32 missing, 1;\nret;\n}\n";
static const char FUTURE[] = ".version 9.9\n.target sm_90\n.address_size 64\n" BODY "ret;\n}\n";
static const char UNLINKED[] = PTX_HEAD ".extern .func helper();\n" BODY "call helper, ();\nret;\n}\n";

static void use(const char *code) {
    unsigned count;
    int blocks;
    void *at;
    size_t bytes;
    cudaKernel_t found;
    struct cudaFuncAttributes attributes;
    cudaLibrary_t from = loaded(code);
    if (TRY(cudaLibraryGetKernel(&found, from, "work")) == 0) {
        TRY(cudaFuncGetAttributes(&attributes, found));
        TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, found, 128, 0));
        TRY(cudaLaunchKernel(found, ONE, ONE, NULL, 0, NULL));
    }
    TRY(cudaLibraryGetKernelCount(&count, from));
    TRY(cudaLibraryEnumerateKernels(&found, 1, from));
    TRY(cudaLibraryGetGlobal(&at, &bytes, from, "table"));
}

static void *destroy(void *doomed) {
    NEED(cuCtxDestroy(doomed));
    return NULL;
}

MISTAKE(runtime_uses_broken_ptx) { use(BROKEN); }
MISTAKE(runtime_uses_future_ptx) { use(FUTURE); }
MISTAKE(runtime_uses_unlinked_ptx) { use(UNLINKED); }

MISTAKE(runtime_uses_ptx_without_jit) {
    setenv("CUDA_DISABLE_PTX_JIT", "1", 1);
    setenv("CUDA_CACHE_DISABLE", "1", 1);
    use(PTX_HEAD BODY "ret;\n}\n");
}

MISTAKE(runtime_starts_after_broken_eager_library) {
    CUlibrary made;
    setenv("CUDA_MODULE_LOADING", "EAGER", 1);
    NEED(cuInit(0));
    NEED(cuLibraryLoadData(&made, BROKEN, NULL, NULL, 0, NULL, NULL, 0));
    TRY(cudaInitDevice(0, 0, 0));
    TRY(cudaSetDevice(0));
}

MISTAKE(runtime_library_file_missing) {
    cudaLibrary_t made;
    TRY(cudaLibraryLoadFromFile(&made, "/nonexistent/kernels.cubin", NULL, NULL, 0, NULL, NULL, 0));
}

MISTAKE(runtime_in_destroyed_driver_context) {
    void *at;
    size_t unused, total;
    cudaStream_t made;
    cudaEvent_t mark;
    on_thread(destroy, own_context());
    TRY(cudaMalloc(&at, 256));
    TRY(cudaMemGetInfo(&unused, &total));
    TRY(cudaStreamCreateWithFlags(&made, cudaStreamNonBlocking));
    TRY(cudaEventCreateWithFlags(&mark, cudaEventDisableTiming));
    TRY(cudaDeviceSynchronize());
}

MISTAKE(runtime_records_event_of_driver_context) {
    own_context();
    CUevent foreign = event(0);
    NEED(cudaSetDevice(0));
    TRY(cudaEventRecordWithFlags(foreign, NULL, 0));
}

MISTAKE(runtime_launches_function_of_driver_context) {
    own_context();
    CUfunction foreign = kernel("idle");
    cudaLaunchConfig_t config = {.gridDim = ONE, .blockDim = ONE};
    NEED(cudaSetDevice(0));
    TRY(cudaLaunchKernelExC(&config, foreign, NULL));
}

MISTAKE(runtime_inspects_host_function) {
    cudaFunction_t function;
    cudaKernel_t found;
    const char *name;
    size_t offset, bytes;
    static const char stub[512];
    NEED(cudaSetDevice(0));
    TRY(cudaGetFuncBySymbol(&function, stub));
    TRY(cudaGetKernel(&found, stub));
    TRY(cudaFuncGetName(&name, stub));
    TRY(cudaFuncGetParamInfo(stub, 0, &offset, &bytes));
    TRY(cudaFuncSetCacheConfig(stub, cudaFuncCachePreferL1));
}

MISTAKE(library_global_used_as_symbol) {
    void *at, *again;
    size_t bytes;
    cudaGraph_t graph;
    cudaGraphNode_t node;
    NEED(cudaSetDevice(0));
    NEED(cudaLibraryGetGlobal(&at, &bytes, loaded(KERNELS), "table"));
    NEED(cudaGraphCreate(&graph, 0));
    TRY(cudaGetSymbolAddress(&again, at));
    TRY(cudaGraphAddMemcpyNodeToSymbol(&node, graph, NULL, 0, at, &bytes, 4, 0, cudaMemcpyHostToDevice));
}

MISTAKE(runtime_cluster_of_sixteen_without_opting_in) {
    int count;
    cudaLaunchAttribute cluster = {.id = cudaLaunchAttributeClusterDimension, .val.clusterDim = {16, 1, 1}};
    cudaLaunchConfig_t config = {.gridDim = {16, 1, 1}, .blockDim = ONE, .attrs = &cluster, .numAttrs = 1};
    TRY(cudaOccupancyMaxActiveClusters(&count, entry("idle"), &config));
    TRY(cudaLaunchKernelExC(&config, entry("idle"), NULL));
}

MISTAKE(runtime_cooperative_launch_splits_cluster) {
    TRY(cudaLaunchCooperativeKernel(entry("paired"), ONE, ONE, NULL, 0, NULL));
}

MISTAKE(runtime_overrides_compiled_in_cluster) {
    TRY(cudaFuncSetAttribute(entry("paired"), cudaFuncAttributeRequiredClusterWidth, 4));
}

MISTAKE(runtime_shared_memory_for_too_many_blocks) {
    size_t bytes;
    TRY(cudaOccupancyAvailableDynamicSMemPerBlock(&bytes, entry("idle"), 64, 1024));
}

MISTAKE(runtime_kernel_tuned_for_missing_device) {
    TRY(cudaKernelSetAttributeForDevice((cudaKernel_t)entry("idle"), cudaFuncAttributeMaxDynamicSharedMemorySize,
                                        65536, 9));
}

MISTAKE(runtime_objects_made_with_every_gpu_hidden) {
    void *pinned;
    cudaGraph_t graph;
    cudaMemPool_t pool;
    struct cudaPointerAttributes attributes;
    setenv("CUDA_VISIBLE_DEVICES", "", 1);
    TRY(cudaHostAlloc(&pinned, 4096, 0));
    TRY(cudaGraphCreate(&graph, 0));
    TRY(cudaDeviceGetDefaultMemPool(&pool, 0));
    TRY(cudaPointerGetAttributes(&attributes, &pool));
}

MISTAKE(runtime_device_listed_twice) {
    int device;
    setenv("CUDA_VISIBLE_DEVICES", "0,0", 1);
    TRY(cudaGetDevice(&device));
}

MISTAKE(runtime_cleans_up_after_a_trap) {
    cudaStream_t on;
    void *pinned;
    const void *work = entry("give_up");
    NEED(cudaStreamCreate(&on));
    NEED(cudaMallocHost(&pinned, 4096));
    NEED(cudaLaunchKernel(work, ONE, ONE, NULL, 0, on));
    TRY(cudaStreamSynchronize(on));
    TRY(cudaFreeHost(pinned));
    TRY(cudaStreamDestroy(on));
}
