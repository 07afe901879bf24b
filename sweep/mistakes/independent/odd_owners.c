/* Driver objects used from the wrong context or green context, or after their owner is gone. */
#include "stage.h"

static CUdevResource all_sms(void) {
    CUdevResource all = {0};
    NEED(cuInit(0));
    NEED(cuDeviceGetDevResource(0, &all, CU_DEV_RESOURCE_TYPE_SM));
    return all;
}

static CUdevResource some_sms(unsigned count) {
    CUdevResource all = all_sms(), part = {0};
    unsigned groups = 1;
    NEED(cuDevSmResourceSplitByCount(&part, &groups, &all, NULL, 0, count));
    return part;
}

static CUgreenCtx green(void) {
    CUdevResource part = some_sms(16);
    CUdevResourceDesc description;
    CUgreenCtx made;
    NEED(cuDevResourceGenerateDesc(&description, &part, 1));
    NEED(cuGreenCtxCreate(&made, description, 0, CU_GREEN_CTX_DEFAULT_STREAM));
    return made;
}

static CUstream green_stream(CUgreenCtx owner) {
    CUstream made;
    NEED(cuGreenCtxStreamCreate(&made, owner, CU_STREAM_NON_BLOCKING, 0));
    return made;
}

static CUcontext enter(CUgreenCtx owner) {
    CUcontext made;
    NEED(cuCtxFromGreenCtx(&made, owner));
    NEED(cuCtxSetCurrent(made));
    return made;
}

static void *destroy(void *doomed) {
    NEED(cuCtxDestroy(doomed));
    return NULL;
}

static void idle(void *unused) { (void)unused; }

MISTAKE(function_of_other_context_launched) {
    context();
    CUfunction function = kernel("idle");
    own_context();
    CUlaunchConfig config = {1, 1, 1, 1, 1, 1, 0, stream(), NULL, 0};
    TRY(cuLaunchKernelEx(&config, function, NULL, NULL));
    TRY(cuLaunchCooperativeKernel(function, 1, 1, 1, 1, 1, 1, 0, config.hStream, NULL));
}

MISTAKE(events_of_two_contexts_timed) {
    float time;
    context();
    CUevent start = event(0);
    NEED(cuEventRecord(start, NULL));
    NEED(cuCtxSynchronize());
    CUcontext other = own_context();
    CUevent end = event(0);
    NEED(cuEventRecord(end, NULL));
    NEED(cuCtxSynchronize());
    TRY(cuEventElapsedTime(&time, start, end));
    TRY(cuCtxRecordEvent(other, start));
    TRY(cuEventRecordWithFlags(start, NULL, 0));
}

MISTAKE(attributes_copied_across_contexts) {
    context();
    CUstream first = stream();
    own_context();
    TRY(cuStreamCopyAttributes(stream(), first));
}

MISTAKE(context_destroyed_under_a_thread) {
    size_t bytes;
    int low, high;
    unsigned flags;
    CUevent mark;
    CUmodule code;
    CUdeviceptr at;
    on_thread(destroy, own_context());
    TRY(cuCtxGetLimit(&bytes, CU_LIMIT_STACK_SIZE));
    TRY(cuCtxGetStreamPriorityRange(&low, &high));
    TRY(cuCtxGetFlags(&flags));
    TRY(cuEventCreate(&mark, 0));
    TRY(cuModuleLoadData(&code, KERNELS));
    TRY(cuMemAllocAsync(&at, 256, NULL));
    TRY(cuLaunchHostFunc(NULL, idle, NULL));
}

MISTAKE(primary_context_inspected_after_release) {
    unsigned version;
    unsigned long long id;
    CUdevResource resource = {0};
    CUcontext gone = context();
    NEED(cuDevicePrimaryCtxRelease(0));
    TRY(cuCtxGetApiVersion(gone, &version));
    TRY(cuCtxGetId(gone, &id));
    TRY(cuCtxGetDevResource(gone, &resource, CU_DEV_RESOURCE_TYPE_SM));
    TRY(cuStreamGetId(CU_STREAM_PER_THREAD, &id));
}

MISTAKE(green_stream_outlives_its_context) {
    context();
    CUgreenCtx owner = green();
    CUstream orphan = green_stream(owner);
    CUdeviceptr at = memory(256);
    CUevent mark = event(0);
    NEED(cuGreenCtxDestroy(owner));
    TRY(cuStreamQuery(orphan));
    TRY(cuMemsetD8Async(at, 0, 256, orphan));
    TRY(cuEventRecord(mark, orphan));
    TRY(cuStreamBeginCapture(orphan, CU_STREAM_CAPTURE_MODE_RELAXED));
    TRY(cuStreamSynchronize(orphan));
}

MISTAKE(green_stream_left_blocking) {
    CUstream made;
    TRY(cuGreenCtxStreamCreate(&made, green(), CU_STREAM_DEFAULT, 0));
}

MISTAKE(green_context_without_its_flag) {
    CUdevResource part = some_sms(16);
    CUdevResourceDesc description;
    CUgreenCtx made;
    NEED(cuDevResourceGenerateDesc(&description, &part, 1));
    TRY(cuGreenCtxCreate(&made, description, 0, 0));
}

MISTAKE(partition_split_again) {
    CUdevResource part = some_sms(32), smaller = {0};
    unsigned groups = 1;
    TRY(cuDevSmResourceSplitByCount(&smaller, &groups, &part, NULL, 0, 8));
}

MISTAKE(partitions_of_two_splits_joined) {
    CUdevResource parts[] = {some_sms(16), some_sms(32)};
    CUdevResourceDesc description;
    TRY(cuDevResourceGenerateDesc(&description, parts, 2));
}

MISTAKE(green_context_records_foreign_event) {
    own_context();
    CUevent foreign = event(0);
    context();
    TRY(cuGreenCtxRecordEvent(green(), foreign));
}

MISTAKE(green_context_destroyed_as_ordinary) {
    TRY(cuCtxDestroy(enter(green())));
}

MISTAKE(green_handle_not_converted) {
    TRY(cuCtxPushCurrent((CUcontext)green()));
}

MISTAKE(green_stream_given_to_old_getter) {
    CUcontext owner;
    context();
    TRY(cuStreamGetCtx(green_stream(green()), &owner));
}

MISTAKE(green_context_as_peer) {
    CUcontext part = enter(green());
    context();
    TRY(cuCtxEnablePeerAccess(part, 0));
}

MISTAKE(green_context_joined_during_capture) {
    context();
    CUgreenCtx owner = green();
    CUevent mark = event(0);
    NEED(cuEventRecord(mark, NULL));
    NEED(cuStreamBeginCapture(green_stream(owner), CU_STREAM_CAPTURE_MODE_RELAXED));
    TRY(cuGreenCtxWaitEvent(owner, mark));
    TRY(cuGreenCtxRecordEvent(owner, mark));
}

MISTAKE(affinity_without_mps) {
    CUcontext made;
    CUexecAffinityParam share = {.type = CU_EXEC_AFFINITY_TYPE_SM_COUNT, .param.smCount.val = 16};
    CUctxCreateParams parameters = {.execAffinityParams = &share, .numExecAffinityParams = 1};
    context();
    TRY(cuCtxCreate(&made, &parameters, 0, 0));
    TRY(cuCtxGetExecAffinity(&share, CU_EXEC_AFFINITY_TYPE_SM_COUNT));
}

MISTAKE(limit_of_old_dynamic_parallelism) {
    size_t depth;
    context();
    TRY(cuCtxGetLimit(&depth, CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH));
}

MISTAKE(tuning_goes_on_after_a_trap) {
    int value;
    size_t unused, total;
    CUmodule code;
    CUevent mark;
    void *pinned;
    context();
    CUfunction function = kernel("give_up");
    launch(function, NULL, NULL);
    TRY(cuCtxSynchronize());
    TRY(cuOccupancyMaxActiveBlocksPerMultiprocessor(&value, function, 128, 0));
    TRY(cuMemGetInfo(&unused, &total));
    TRY(cuModuleLoadData(&code, KERNELS));
    TRY(cuEventCreate(&mark, 0));
    TRY(cuMemHostAlloc(&pinned, 4096, 0));
}
