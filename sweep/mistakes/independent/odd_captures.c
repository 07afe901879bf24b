/* Driver calls made inside stream captures and host callbacks. */
#include "stage.h"

static CUstream on;
static CUdeviceptr at;
static CUevent mark;
static CUfunction function;
static CUgraphExec ready;
static char page[8192] __attribute__((aligned(4096)));

static void idle(void *unused) { (void)unused; }

static void prepare(void) {
    CUgraph graph;
    CUgraphNode node;
    context();
    on = stream();
    at = memory(MIB);
    mark = event(0);
    function = kernel("idle");
    NEED(cuGraphCreate(&graph, 0));
    NEED(cuGraphAddEmptyNode(&node, graph, NULL, 0));
    NEED(cuGraphInstantiate(&ready, graph, 0));
}

static void begin(CUstreamCaptureMode mode) {
    prepare();
    NEED(cuStreamBeginCapture(on, mode));
    launch(function, on, NULL);
}

static CUgraph growing(void) {
    CUstreamCaptureStatus status;
    CUgraph graph;
    NEED(cuStreamGetCaptureInfo(on, &status, NULL, &graph, NULL, NULL, NULL));
    return graph;
}

static void in_callback(CUhostFn work) {
    prepare();
    NEED(cuLaunchHostFunc(stream(), work, NULL));
    NEED(cuCtxSynchronize());
}

#define CALLBACK_MISTAKE(name)                \
    static void name##_body(void *);          \
    MISTAKE(name) { in_callback(name##_body); } \
    static void name##_body(void *unused)

CALLBACK_MISTAKE(callback_queues_next_step) {
    TRY(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, on, NULL, NULL));
    TRY(cuEventRecord(mark, on));
}

CALLBACK_MISTAKE(callback_replays_graph) { TRY(cuGraphLaunch(ready, on)); }
CALLBACK_MISTAKE(callback_returns_buffer) { TRY(cuMemFreeAsync(at, on)); }
CALLBACK_MISTAKE(callback_polls_event) { TRY(cuEventQuery(mark)); }
CALLBACK_MISTAKE(callback_queues_itself) { TRY(cuLaunchHostFunc(on, idle, NULL)); }

CALLBACK_MISTAKE(callback_runs_destructors) {
    TRY(cuEventDestroy(mark));
    TRY(cuGraphExecDestroy(ready));
    TRY(cuStreamDestroy(on));
}

CALLBACK_MISTAKE(callback_logs_device) {
    char name[100];
    CUcontext current;
    TRY(cuCtxGetCurrent(&current));
    TRY(cuDeviceGetName(name, sizeof name, 0));
}

MISTAKE(registration_in_thread_local_capture) {
    begin(CU_STREAM_CAPTURE_MODE_THREAD_LOCAL);
    TRY(cuMemHostRegister(page, sizeof page, 0));
}

MISTAKE(array_made_in_capture) {
    CUarray made;
    CUDA_ARRAY3D_DESCRIPTOR shape = {16, 16, 16, CU_AD_FORMAT_FLOAT, 1, 0};
    begin(CU_STREAM_CAPTURE_MODE_GLOBAL);
    TRY(cuArray3DCreate(&made, &shape));
}

static void *collect(void *owner) {
    NEED(cuCtxSetCurrent(owner));
    TRY(cuMemFree(at));
    TRY(cuEventSynchronize(mark));
    return NULL;
}

MISTAKE(collector_thread_runs_during_capture) {
    begin(CU_STREAM_CAPTURE_MODE_GLOBAL);
    on_thread(collect, context());
}

MISTAKE(pool_trimmed_in_capture) {
    CUmemoryPool pool;
    begin(CU_STREAM_CAPTURE_MODE_GLOBAL);
    NEED(cuDeviceGetDefaultMemPool(&pool, 0));
    TRY(cuMemPoolTrimTo(pool, 0));
    TRY(cuDeviceGraphMemTrim(0));
}

MISTAKE(older_buffer_freed_in_capture) {
    begin(CU_STREAM_CAPTURE_MODE_RELAXED);
    TRY(cuMemFreeAsync(at, on));
}

MISTAKE(graph_uploaded_in_capture) {
    begin(CU_STREAM_CAPTURE_MODE_RELAXED);
    TRY(cuGraphUpload(ready, on));
}

MISTAKE(work_goes_on_in_spoilt_capture) {
    CUdeviceptr more;
    begin(CU_STREAM_CAPTURE_MODE_RELAXED);
    TRY(cuStreamQuery(on));
    TRY(cuMemAllocAsync(&more, 256, on));
    TRY(cuMemcpyDtoDAsync(at, at + 256, 256, on));
    TRY(cuStreamWriteValue32(on, at, 1, 0));
    TRY(cuLaunchHostFunc(on, idle, NULL));
    TRY(cuEventRecord(mark, on));
    TRY(cuStreamUpdateCaptureDependencies(on, NULL, NULL, 0, CU_STREAM_SET_CAPTURE_DEPENDENCIES));
}

MISTAKE(legacy_stream_touched_in_relaxed_capture) {
    CUstreamCaptureStatus status;
    begin(CU_STREAM_CAPTURE_MODE_RELAXED);
    TRY(cuStreamIsCapturing(NULL, &status));
    TRY(cuStreamGetCaptureInfo(NULL, &status, NULL, NULL, NULL, NULL, NULL));
    TRY(cuMemcpyHtoD(at, page, 16));
}

MISTAKE(growing_graph_destroyed) {
    begin(CU_STREAM_CAPTURE_MODE_GLOBAL);
    TRY(cuGraphDestroy(growing()));
}

MISTAKE(second_capture_into_growing_graph) {
    begin(CU_STREAM_CAPTURE_MODE_GLOBAL);
    TRY(cuStreamBeginCaptureToGraph(stream(), growing(), NULL, NULL, 0, CU_STREAM_CAPTURE_MODE_GLOBAL));
}

MISTAKE(dependencies_updated_outside_capture) {
    prepare();
    TRY(cuStreamUpdateCaptureDependencies(on, NULL, NULL, 0, CU_STREAM_SET_CAPTURE_DEPENDENCIES));
}

MISTAKE(captured_event_used_afterwards) {
    CUgraph graph;
    float time;
    begin(CU_STREAM_CAPTURE_MODE_GLOBAL);
    NEED(cuEventRecord(mark, on));
    TRY(cuEventElapsedTime(&time, mark, mark));
    TRY(cuStreamEndCapture(on, &graph));
    TRY(cuStreamWaitEvent(on, mark, 0));
}

MISTAKE(whole_context_recorded_in_capture) {
    begin(CU_STREAM_CAPTURE_MODE_THREAD_LOCAL);
    TRY(cuCtxRecordEvent(context(), mark));
}

MISTAKE(stream_described_in_capture) {
    unsigned long long id;
    CUdevice device;
    CUstreamAttrValue value;
    begin(CU_STREAM_CAPTURE_MODE_GLOBAL);
    TRY(cuStreamGetId(on, &id));
    TRY(cuStreamGetDevice(on, &device));
    TRY(cuStreamGetAttribute(on, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, &value));
}

MISTAKE(batched_copy_captured) {
    size_t bytes = 256, first = 0;
    CUmemcpyAttributes order = {.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM};
    begin(CU_STREAM_CAPTURE_MODE_GLOBAL);
    CUdeviceptr to = at + 4096;
    TRY(cuMemcpyBatchAsync(&to, &at, &bytes, 1, &order, &first, 1, on));
}
