/* Mistakes made through the runtime API. */
#include <cuda_runtime_api.h>

#include "stage.h"

#define ONE ((dim3){1, 1, 1})

static void *buffer(size_t bytes) {
    void *made;
    NEED(cudaMalloc(&made, bytes));
    return made;
}

static cudaLibrary_t loaded(void) {
    cudaLibrary_t made;
    NEED(cudaSetDevice(0));
    NEED(cudaLibraryLoadData(&made, KERNELS, NULL, NULL, 0, NULL, NULL, 0));
    return made;
}

static const void *entry(const char *name) {
    cudaKernel_t found;
    NEED(cudaLibraryGetKernel(&found, loaded(), name));
    return found;
}

static cudaStream_t recording(void) {
    cudaStream_t made;
    NEED(cudaStreamCreate(&made));
    NEED(cudaStreamBeginCapture(made, cudaStreamCaptureModeGlobal));
    return made;
}

MISTAKE(device_of_a_larger_machine) {
    TRY(cudaSetDevice(9));
}

MISTAKE(no_device_visible) {
    int count;
    setenv("CUDA_VISIBLE_DEVICES", "-1", 1);
    TRY(cudaGetDeviceCount(&count));
}

MISTAKE(size_overflows) {
    void *made;
    TRY(cudaMalloc(&made, (size_t)1 << 46));
}

MISTAKE(host_memory_given_to_free) {
    TRY(cudaFree(malloc(64)));
}

MISTAKE(device_memory_freed_as_pinned) {
    TRY(cudaFreeHost(buffer(64)));
}

MISTAKE(size_and_direction_swapped) {
    char host[64] = {0};
    TRY(cudaMemcpy(buffer(64), host, cudaMemcpyHostToDevice, sizeof host));
}

MISTAKE(row_wider_than_pitch) {
    static float host[32][32];
    TRY(cudaMemcpy2D(buffer(sizeof host), 32, host, 128, 128, 32, cudaMemcpyHostToDevice));
}

MISTAKE(symbol_named_by_string) {
    int value = 1;
    TRY(cudaMemcpyToSymbol("table", &value, sizeof value, 0, cudaMemcpyHostToDevice));
}

MISTAKE(channels_of_three_floats) {
    cudaArray_t made;
    struct cudaChannelFormatDesc format = {32, 32, 32, 0, cudaChannelFormatKindFloat};
    TRY(cudaMallocArray(&made, &format, 64, 64, 0));
}

MISTAKE(integers_filtered_linearly) {
    cudaTextureObject_t made;
    struct cudaChannelFormatDesc format = {32, 0, 0, 0, cudaChannelFormatKindSigned};
    struct cudaResourceDesc image = {.resType = cudaResourceTypeArray};
    struct cudaTextureDesc sampling = {.filterMode = cudaFilterModeLinear};
    NEED(cudaMallocArray(&image.res.array.array, &format, 64, 64, 0));
    TRY(cudaCreateTextureObject(&made, &image, &sampling, NULL));
}

MISTAKE(grid_rounded_down_to_nothing) {
    TRY(cudaLaunchKernel(entry("idle"), (dim3){100 / 256, 1, 1}, ONE, NULL, 0, NULL));
    TRY(cudaGetLastError());
}

MISTAKE(host_function_launched) {
    TRY(cudaLaunchKernel((const void *)buffer, ONE, ONE, NULL, 0, NULL));
}

MISTAKE(cooperative_block_beyond_bounds) {
    TRY(cudaLaunchCooperativeKernel(entry("bounded"), ONE, (dim3){512, 1, 1}, NULL, 0, NULL));
}

MISTAKE(kernel_writes_through_null) {
    void *output = NULL, *arguments[] = {&output}, *other = buffer(64);
    NEED(cudaLaunchKernel(entry("store"), ONE, ONE, arguments, 0, NULL));
    TRY(cudaDeviceSynchronize());
    TRY(cudaFree(other));
}

MISTAKE(carveout_given_in_bytes) {
    TRY(cudaFuncSetAttribute(entry("idle"), cudaFuncAttributePreferredSharedMemoryCarveout, 65536));
}

MISTAKE(kernel_name_misspelt) {
    cudaKernel_t found;
    TRY(cudaLibraryGetKernel(&found, loaded(), "stroe"));
}

MISTAKE(timing_with_untimed_event) {
    cudaEvent_t mark;
    float ms;
    NEED(cudaEventCreateWithFlags(&mark, cudaEventDisableTiming));
    NEED(cudaEventRecord(mark, NULL));
    NEED(cudaEventSynchronize(mark));
    TRY(cudaEventElapsedTime(&ms, mark, mark));
}

MISTAKE(blocking_copy_inside_capture) {
    char host[64];
    cudaGraph_t graph;
    void *from = buffer(64);
    cudaStream_t work = recording();
    TRY(cudaMemcpy(host, from, 64, cudaMemcpyDeviceToHost));
    TRY(cudaStreamEndCapture(work, &graph));
}

MISTAKE(stream_polled_inside_capture) {
    TRY(cudaStreamQuery(recording()));
}

MISTAKE(captured_event_awaited) {
    cudaEvent_t mark;
    NEED(cudaEventCreate(&mark));
    NEED(cudaEventRecord(mark, recording()));
    TRY(cudaEventSynchronize(mark));
}

MISTAKE(graph_of_failed_capture_instantiated) {
    cudaGraphExec_t made;
    TRY(cudaGraphInstantiate(&made, NULL, 0));
}

MISTAKE(own_device_as_peer) {
    NEED(cudaSetDevice(0));
    TRY(cudaDeviceEnablePeerAccess(0, 0));
}

MISTAKE(host_array_cleared_as_device) {
    static char host[256];
    TRY(cudaMemset(host, 0, sizeof host));
}

MISTAKE(overlapping_ranges_registered) {
    char *host = aligned_alloc(4096, 16384);
    NEED(cudaHostRegister(host, 8192, 0));
    TRY(cudaHostRegister(host + 4096, 8192, 0));
}

MISTAKE(properties_of_device_past_the_last) {
    int count;
    struct cudaDeviceProp properties;
    NEED(cudaGetDeviceCount(&count));
    TRY(cudaGetDeviceProperties(&properties, count));
}
