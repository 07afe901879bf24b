/* Launches that the kernel or the GPU cannot take. */
#include "prepare.h"

struct launch {
    const char *ptx, *name;
    unsigned blocks, threads, shared;
    CUlaunchAttribute attribute;
};

static CUlaunchAttribute cluster(unsigned blocks) {
    return (CUlaunchAttribute){CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, .value.clusterDim = {blocks, 1, 1}};
}

static void launch_in_graphs(CUfunction kernel, struct launch launch) {
    CUDA_KERNEL_NODE_PARAMS wrong = kernel_node(kernel, launch.blocks, launch.threads);
    CUDA_KERNEL_NODE_PARAMS right = kernel_node(function(sound_ptx, "idle"), 1, 1);
    wrong.sharedMemBytes = launch.shared;
    CUgraphNodeParams general = {CU_GRAPH_NODE_TYPE_KERNEL};
    memcpy(&general.kernel, &wrong, sizeof wrong);
    CUgraph fresh = graph(), edited = graph();
    CUgraphNode node;
    CUgraphExec made;
    TRY(cuGraphAddKernelNode(&node, fresh, NULL, 0, &wrong));
    TRY(cuGraphAddNode(&node, fresh, NULL, NULL, 0, &general));
    if (!TRY(cuGraphInstantiate(&made, fresh, 0))) TRY(cuGraphLaunch(made, NULL));
    NEED(cuGraphAddKernelNode(&node, edited, NULL, 0, &right));
    made = instance(edited);
    TRY(cuGraphExecKernelNodeSetParams(made, node, &wrong));
    TRY(cuGraphExecNodeSetParams(made, node, &general));
    TRY(cuGraphKernelNodeSetParams(node, &wrong));
    TRY(cuGraphNodeSetParams(node, &general));
}

static void launch_every_way(struct launch launch) {
    context();
    CUfunction kernel = function(launch.ptx, launch.name);
    unsigned blocks = launch.blocks, threads = launch.threads, shared = launch.shared;
    CUlaunchConfig config = {blocks, 1, 1, threads, 1, 1, shared, NULL, &launch.attribute, launch.attribute.id != 0};
    int number;
    size_t size;
    TRY(cuLaunchKernel(kernel, blocks, 1, 1, threads, 1, 1, shared, NULL, NULL, NULL));
    TRY(cuLaunchKernelEx(&config, kernel, NULL, NULL));
    TRY(cuLaunchCooperativeKernel(kernel, blocks, 1, 1, threads, 1, 1, shared, NULL, NULL));
    TRY(cuOccupancyMaxActiveBlocksPerMultiprocessor(&number, kernel, threads, shared));
    TRY(cuOccupancyAvailableDynamicSMemPerBlock(&size, kernel, blocks, threads));
    TRY(cuOccupancyMaxActiveClusters(&number, kernel, &config));
    TRY(cuOccupancyMaxPotentialClusterSize(&number, kernel, &config));
    launch_in_graphs(kernel, launch);
    TRY(cuCtxSynchronize());
}

MISTAKE(empty_grid) { launch_every_way((struct launch){sound_ptx, "idle", 0, 1}); }
MISTAKE(too_many_threads) { launch_every_way((struct launch){sound_ptx, "idle", 1, 2048}); }
MISTAKE(beyond_launch_bounds) { launch_every_way((struct launch){sound_ptx, "bounded", 1, 128}); }
MISTAKE(not_the_required_block) { launch_every_way((struct launch){sound_ptx, "exact", 1, 16}); }
MISTAKE(too_many_registers) { launch_every_way((struct launch){greedy_ptx(), "greedy", 1, 1024}); }
MISTAKE(too_much_shared_memory) { launch_every_way((struct launch){sound_ptx, "idle", 1, 1, 100000}); }
MISTAKE(no_arguments) { launch_every_way((struct launch){sound_ptx, "takes", 1, 1}); }
MISTAKE(cluster_too_large) { launch_every_way((struct launch){sound_ptx, "idle", 32, 1, 0, cluster(32)}); }
MISTAKE(grid_splits_a_cluster) { launch_every_way((struct launch){cluster_ptx, "pairs", 3, 1}); }
MISTAKE(not_the_required_cluster) { launch_every_way((struct launch){cluster_ptx, "pairs", 4, 1, 0, cluster(4)}); }
MISTAKE(cluster_size_left_out) { launch_every_way((struct launch){cluster_ptx, "clustered", 4, 1}); }

MISTAKE(cooperative_grid_too_large) {
    CUlaunchAttribute cooperative = {CU_LAUNCH_ATTRIBUTE_COOPERATIVE, .value.cooperative = 1};
    launch_every_way((struct launch){sound_ptx, "idle", 100000, 1024, 0, cooperative});
}

MISTAKE(argument_buffer_of_the_wrong_size) {
    context();
    CUfunction kernel = function(sound_ptx, "takes");
    size_t size = 256;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, host, CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
    CUDA_KERNEL_NODE_PARAMS params = kernel_node(kernel, 1, 1);
    CUgraphNode node;
    params.extra = extra;
    TRY(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, extra));
    TRY(cuLaunchKernelEx(&(CUlaunchConfig){1, 1, 1, 1, 1, 1}, kernel, NULL, extra));
    TRY(cuGraphAddKernelNode(&node, graph(), NULL, 0, &params));
    TRY(cuFuncGetParamInfo(kernel, 1, &size, &size));
}

MISTAKE(attributes_that_the_kernel_cannot_have) {
    context();
    CUfunction kernel = function(cluster_ptx, "pairs");
    CUlibrary library;
    CUkernel loose;
    TRY(cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1 << 20));
    TRY(cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, 4));
    TRY(cuFuncSetAttribute(kernel, CU_FUNC_ATTRIBUTE_NUM_REGS, 4));
    NEED(cuLibraryLoadData(&library, cluster_ptx, NULL, NULL, 0, NULL, NULL, 0));
    NEED(cuLibraryGetKernel(&loose, library, "pairs"));
    TRY(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 1 << 20, loose, 0));
    TRY(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, 4, loose, 0));
}

MISTAKE(module_already_unloaded) {
    context();
    CUmodule gone = module(sound_ptx);
    CUfunction kernel;
    int number;
    NEED(cuModuleGetFunction(&kernel, gone, "idle"));
    NEED(cuModuleUnload(gone));
    TRY(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL));
    TRY(cuFuncGetAttribute(&number, CU_FUNC_ATTRIBUTE_NUM_REGS, kernel));
    TRY(cuModuleUnload(gone));
}
