/* Launches that the kernel or the GPU cannot take. */
#include "prepare.h"

struct launch {
    void *kernel;
    unsigned blocks, threads, shared;
    cudaLaunchAttribute attribute;
};

static cudaLaunchAttribute cluster(unsigned blocks) {
    return (cudaLaunchAttribute){cudaLaunchAttributeClusterDimension, .val.clusterDim = {blocks, 1, 1}};
}

static void launch_in_graphs(struct launch launch) {
    struct cudaKernelNodeParams wrong = kernel_node(launch.kernel, launch.blocks, launch.threads);
    struct cudaKernelNodeParams right = kernel_node(kernel(sound_ptx, "idle"), 1, 1);
    wrong.sharedMemBytes = launch.shared;
    struct cudaGraphNodeParams general = {cudaGraphNodeTypeKernel};
    memcpy(&general.kernel, &wrong, sizeof wrong);
    cudaGraph_t fresh = graph(), edited = graph();
    cudaGraphNode_t node;
    cudaGraphExec_t made;
    TRY(cudaGraphAddKernelNode(&node, fresh, NULL, 0, &wrong));
    TRY(cudaGraphAddNode(&node, fresh, NULL, NULL, 0, &general));
    if (!TRY(cudaGraphInstantiate(&made, fresh, 0))) TRY(cudaGraphLaunch(made, NULL));
    NEED(cudaGraphAddKernelNode(&node, edited, NULL, 0, &right));
    made = instance(edited);
    TRY(cudaGraphExecKernelNodeSetParams(made, node, &wrong));
    TRY(cudaGraphExecNodeSetParams(made, node, &general));
    TRY(cudaGraphKernelNodeSetParams(node, &wrong));
    TRY(cudaGraphNodeSetParams(node, &general));
}

static void launch_every_way(struct launch launch) {
    dim3 grid = line(launch.blocks), block = line(launch.threads);
    cudaLaunchConfig_t config = {grid, block, launch.shared, NULL, &launch.attribute, launch.attribute.id != 0};
    int number;
    size_t size;
    TRY(cudaLaunchKernel(launch.kernel, grid, block, NULL, launch.shared, NULL));
    TRY(cudaLaunchKernelExC(&config, launch.kernel, NULL));
    check_last_error();
    TRY(cudaLaunchCooperativeKernel(launch.kernel, grid, block, NULL, launch.shared, NULL));
    TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&number, launch.kernel, launch.threads, launch.shared));
    TRY(cudaOccupancyAvailableDynamicSMemPerBlock(&size, launch.kernel, launch.blocks, launch.threads));
    TRY(cudaOccupancyMaxActiveClusters(&number, launch.kernel, &config));
    TRY(cudaOccupancyMaxPotentialClusterSize(&number, launch.kernel, &config));
    launch_in_graphs(launch);
    TRY(cudaDeviceSynchronize());
}

MISTAKE(empty_grid) { launch_every_way((struct launch){kernel(sound_ptx, "idle"), 0, 1}); }
MISTAKE(too_many_threads) { launch_every_way((struct launch){kernel(sound_ptx, "idle"), 1, 2048}); }
MISTAKE(beyond_launch_bounds) { launch_every_way((struct launch){kernel(sound_ptx, "bounded"), 1, 128}); }
MISTAKE(too_many_registers) { launch_every_way((struct launch){kernel(greedy_ptx(), "greedy"), 1, 1024}); }
MISTAKE(too_much_shared_memory) { launch_every_way((struct launch){kernel(sound_ptx, "idle"), 1, 1, 100000}); }
MISTAKE(no_arguments) { launch_every_way((struct launch){kernel(sound_ptx, "takes"), 1, 1}); }
MISTAKE(cluster_too_large) { launch_every_way((struct launch){kernel(sound_ptx, "idle"), 32, 1, 0, cluster(32)}); }
MISTAKE(grid_splits_a_cluster) { launch_every_way((struct launch){kernel(cluster_ptx, "pairs"), 3, 1}); }

MISTAKE(cooperative_grid_too_large) {
    cudaLaunchAttribute cooperative = {cudaLaunchAttributeCooperative, .val.cooperative = 1};
    launch_every_way((struct launch){kernel(sound_ptx, "idle"), 100000, 1024, 0, cooperative});
}

MISTAKE(host_function_as_a_kernel) {
    struct cudaFuncAttributes attributes;
    cudaFunction_t function;
    cudaKernel_t found;
    const char *name;
    launch_every_way((struct launch){nothing, 1, 1});
    TRY(cudaFuncGetAttributes(&attributes, nothing));
    TRY(cudaFuncSetAttribute(nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, 16));
    TRY(cudaFuncSetCacheConfig(nothing, cudaFuncCachePreferL1));
    TRY(cudaGetFuncBySymbol(&function, nothing));
    TRY(cudaGetKernel(&found, nothing));
    TRY(cudaFuncGetName(&name, nothing));
}

MISTAKE(attributes_that_the_kernel_cannot_have) {
    cudaKernel_t pairs = kernel(cluster_ptx, "pairs");
    TRY(cudaFuncSetAttribute(pairs, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
    TRY(cudaFuncSetAttribute(pairs, cudaFuncAttributeRequiredClusterWidth, 4));
    TRY(cudaKernelSetAttributeForDevice(pairs, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20, 0));
    TRY(cudaKernelSetAttributeForDevice(pairs, cudaFuncAttributeRequiredClusterWidth, 4, 0));
}
