/* Launches with the wrong shape or arguments, and kernels that fault. */
#include "stage.h"

MISTAKE(square_block_too_large) {
    context();
    TRY(cuLaunchKernel(kernel("idle"), 1, 1, 1, 64, 64, 1, 0, NULL, NULL, NULL));
}

MISTAKE(argument_buffer_too_long) {
    char packed[64] = {0};
    size_t size = sizeof packed;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
    context();
    TRY(cuLaunchKernel(kernel("store"), 1, 1, 1, 1, 1, 1, 0, NULL, NULL, extra));
}

MISTAKE(function_never_looked_up) {
    context();
    TRY(cuLaunchKernel(NULL, 1, 1, 1, 32, 1, 1, 0, NULL, NULL, NULL));
}

MISTAKE(shared_memory_without_opting_in) {
    CUlaunchConfig config = {1, 1, 1, 128, 1, 1, 100 * 1024};
    context();
    TRY(cuLaunchKernelEx(&config, kernel("idle"), NULL, NULL));
}

MISTAKE(grid_not_a_multiple_of_cluster) {
    CUlaunchAttribute cluster = {.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, .value.clusterDim = {4, 1, 1}};
    CUlaunchConfig config = {10, 1, 1, 32, 1, 1, 0, NULL, &cluster, 1};
    context();
    TRY(cuLaunchKernelEx(&config, kernel("idle"), NULL, NULL));
}

MISTAKE(odd_grid_for_compiled_in_cluster) {
    context();
    TRY(cuLaunchKernel(kernel("paired"), 3, 1, 1, 32, 1, 1, 0, NULL, NULL, NULL));
}

MISTAKE(cooperative_grid_sized_by_data) {
    context();
    TRY(cuLaunchCooperativeKernel(kernel("idle"), 50000, 1, 1, 256, 1, 1, 0, NULL, NULL));
}

MISTAKE(opting_in_to_too_much_shared_memory) {
    context();
    TRY(cuFuncSetAttribute(kernel("idle"), CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 256 * 1024));
}

MISTAKE(parameter_counted_from_one) {
    size_t offset, size;
    context();
    TRY(cuFuncGetParamInfo(kernel("store"), 1, &offset, &size));
}

MISTAKE(occupancy_for_empty_block) {
    int blocks;
    context();
    TRY(cuOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel("idle"), 0, 0));
}

MISTAKE(occupancy_for_oversized_cluster) {
    int clusters;
    CUlaunchAttribute cluster = {.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, .value.clusterDim = {32, 1, 1}};
    CUlaunchConfig config = {64, 1, 1, 32, 1, 1, 0, NULL, &cluster, 1};
    context();
    TRY(cuOccupancyMaxActiveClusters(&clusters, kernel("idle"), &config));
}

MISTAKE(library_kernel_used_as_function) {
    CUkernel found;
    int registers;
    context();
    NEED(cuLibraryGetKernel(&found, library(), "idle"));
    TRY(cuFuncGetAttribute(&registers, CU_FUNC_ATTRIBUTE_NUM_REGS, (CUfunction)found));
}

MISTAKE(output_never_allocated) {
    CUdeviceptr output = 0;
    void *arguments[] = {&output};
    context();
    launch(kernel("store"), NULL, arguments);
    TRY(cuCtxSynchronize());
}

MISTAKE(byte_offset_into_words) {
    int result;
    context();
    CUdeviceptr base = memory(64), odd = base + 1;
    void *arguments[] = {&odd};
    launch(kernel("store"), NULL, arguments);
    TRY(cuMemcpyDtoH(&result, base, sizeof result));
}

MISTAKE(carrying_on_after_a_trap) {
    CUdeviceptr more;
    context();
    CUstream work = stream();
    launch(kernel("give_up"), work, NULL);
    TRY(cuStreamSynchronize(work));
    TRY(cuMemAlloc(&more, 64));
}
