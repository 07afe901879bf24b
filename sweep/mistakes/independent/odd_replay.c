/* Captures, callbacks and graph edits through the runtime API. */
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

static cudaStream_t on;
static void *at, *pinned;
static const void *work;

static void idle(void *unused) { (void)unused; }

static void prepare(void) {
    work = entry("idle");
    NEED(cudaStreamCreate(&on));
    NEED(cudaMalloc(&at, MIB));
    NEED(cudaMallocHost(&pinned, 4096));
}

static void begin(enum cudaStreamCaptureMode mode) {
    prepare();
    NEED(cudaStreamBeginCapture(on, mode));
    NEED(cudaLaunchKernel(work, ONE, ONE, NULL, 0, on));
}

static cudaGraph_t graph(void) {
    cudaGraph_t made;
    NEED(cudaGraphCreate(&made, 0));
    return made;
}

static void in_callback(cudaHostFn_t call) {
    prepare();
    NEED(cudaLaunchHostFunc(on, call, NULL));
    NEED(cudaStreamSynchronize(on));
}

static void release(void *unused) { TRY(cudaFreeHost(pinned)); }
static void copy_on(void *unused) { TRY(cudaMemcpyAsync(at, pinned, 16, cudaMemcpyHostToDevice, on)); }

static void allocate(void *unused) {
    cudaEvent_t mark;
    TRY(cudaMallocAsync(&at, 256, on));
    TRY(cudaEventCreate(&mark));
}

static void *watch(void *unused) {
    NEED(cudaSetDevice(0));
    TRY(cudaDeviceSynchronize());
    return NULL;
}

static void *stage_batch(void *unused) {
    size_t pitch;
    TRY(cudaMallocPitch(&at, &pitch, 100, 100));
    TRY(cudaFreeHost(pinned));
    return NULL;
}

MISTAKE(runtime_callback_frees_staging_buffer) { in_callback(release); }
MISTAKE(runtime_callback_starts_copy) { in_callback(copy_on); }
MISTAKE(runtime_callback_allocates) { in_callback(allocate); }

MISTAKE(watchdog_waits_during_thread_local_capture) {
    begin(cudaStreamCaptureModeThreadLocal);
    on_thread(watch, NULL);
}

MISTAKE(batch_staged_during_global_capture) {
    begin(cudaStreamCaptureModeGlobal);
    on_thread(stage_batch, NULL);
}

MISTAKE(runtime_legacy_work_during_capture) {
    begin(cudaStreamCaptureModeRelaxed);
    TRY(cudaMemset2D(at, 256, 0, 256, 4));
    TRY(cudaLaunchHostFunc(NULL, idle, NULL));
    TRY(cudaMallocAsync(&at, 256, NULL));
}

MISTAKE(runtime_goes_on_in_spoilt_capture) {
    cudaLaunchConfig_t config = {.gridDim = ONE, .blockDim = ONE};
    begin(cudaStreamCaptureModeGlobal);
    config.stream = on;
    TRY(cudaFree(at));
    TRY(cudaLaunchKernelExC(&config, work, NULL));
    TRY(cudaMemcpy2DAsync(at, 256, pinned, 256, 256, 4, cudaMemcpyHostToDevice, on));
    TRY(cudaMemcpyPeerAsync(at, 0, (char *)at + 4096, 0, 256, on));
}

MISTAKE(runtime_capture_into_graph_begun_twice) {
    begin(cudaStreamCaptureModeGlobal);
    TRY(cudaStreamBeginCaptureToGraph(on, graph(), NULL, NULL, 0, cudaStreamCaptureModeGlobal));
}

MISTAKE(runtime_legacy_stream_captured_into_graph) {
    TRY(cudaStreamBeginCaptureToGraph(cudaStreamLegacy, graph(), NULL, NULL, 0, cudaStreamCaptureModeRelaxed));
}

MISTAKE(runtime_external_wait_outside_capture) {
    prepare();
    TRY(cudaStreamWaitEvent(on, event(0), cudaEventWaitExternal));
}

MISTAKE(runtime_allocating_capture_reused) {
    cudaGraph_t made, copy;
    cudaGraphExec_t ready;
    cudaGraphNode_t node;
    size_t count = 1;
    begin(cudaStreamCaptureModeGlobal);
    NEED(cudaMallocAsync(&at, MIB, on));
    NEED(cudaStreamEndCapture(on, &made));
    NEED(cudaGraphGetRootNodes(made, &node, &count));
    TRY(cudaGraphClone(&copy, made));
    TRY(cudaGraphDestroyNode(node));
    TRY(cudaGraphAddChildGraphNode(&node, graph(), NULL, 0, made));
    NEED(cudaGraphInstantiate(&ready, made, 0));
    TRY(cudaGraphInstantiateWithFlags(&ready, made, 0));
}

MISTAKE(runtime_node_splits_cluster) {
    cudaGraphNode_t node;
    struct cudaKernelNodeParams parameters = {.func = (void *)entry("paired"), .gridDim = ONE, .blockDim = ONE};
    TRY(cudaGraphAddKernelNode(&node, graph(), NULL, 0, &parameters));
}

MISTAKE(runtime_copy_node_redirected) {
    cudaGraphNode_t node;
    cudaGraphExec_t ready;
    prepare();
    cudaGraph_t made = graph();
    NEED(cudaGraphAddMemcpyNode1D(&node, made, NULL, 0, at, pinned, 256, cudaMemcpyHostToDevice));
    NEED(cudaGraphInstantiate(&ready, made, 0));
    TRY(cudaGraphExecMemcpyNodeSetParams1D(ready, node, pinned, at, 256, cudaMemcpyDeviceToHost));
    TRY(cudaGraphMemcpyNodeSetParams1D(node, at, pinned, 256, (enum cudaMemcpyKind)256));
}

MISTAKE(runtime_loop_with_two_bodies) {
    cudaGraphNode_t node;
    cudaGraph_t made = graph();
    struct cudaGraphNodeParams loop = {.type = cudaGraphNodeTypeConditional};
    NEED(cudaGraphConditionalHandleCreate(&loop.conditional.handle, made, 0, cudaGraphCondAssignDefault));
    loop.conditional.type = cudaGraphCondTypeWhile;
    loop.conditional.size = 2;
    TRY(cudaGraphAddNode(&node, made, NULL, NULL, 0, &loop));
}

MISTAKE(runtime_device_graph_calls_host) {
    cudaGraphNode_t node;
    cudaGraphExec_t ready;
    cudaGraph_t made = graph();
    struct cudaHostNodeParams call = {idle, NULL};
    cudaGraphInstantiateParams how = {.flags = cudaGraphInstantiateFlagDeviceLaunch};
    NEED(cudaGraphAddHostNode(&node, made, NULL, 0, &call));
    TRY(cudaGraphInstantiateWithParams(&ready, made, &how));
}
