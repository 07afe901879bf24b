/* Edits of graphs, conditional nodes, clusters and occupancy through the driver. */
#include "stage.h"

static void idle(void *unused) { (void)unused; }

static CUgraph graph(void) {
    CUgraph made;
    context();
    NEED(cuGraphCreate(&made, 0));
    return made;
}

static CUDA_KERNEL_NODE_PARAMS single(const char *name) {
    return (CUDA_KERNEL_NODE_PARAMS){kernel(name), 1, 1, 1, 1, 1, 1};
}

static CUgraphNode add_kernel(CUgraph to) {
    CUgraphNode made;
    CUDA_KERNEL_NODE_PARAMS work = single("idle");
    NEED(cuGraphAddKernelNode(&made, to, NULL, 0, &work));
    return made;
}

static CUgraphExec instantiated(CUgraph from) {
    CUgraphExec made;
    NEED(cuGraphInstantiate(&made, from, 0));
    return made;
}

static CUgraphNodeParams condition(CUgraph in) {
    CUgraphNodeParams made = {.type = CU_GRAPH_NODE_TYPE_CONDITIONAL};
    made.conditional.ctx = context();
    made.conditional.type = CU_GRAPH_COND_TYPE_IF;
    made.conditional.size = 1;
    NEED(cuGraphConditionalHandleCreate(&made.conditional.handle, in, context(), 0, CU_GRAPH_COND_ASSIGN_DEFAULT));
    return made;
}

static CUgraph branch(CUgraph in) {
    CUgraphNode node;
    CUgraphNodeParams test = condition(in);
    NEED(cuGraphAddNode(&node, in, NULL, NULL, 0, &test));
    return test.conditional.phGraph_out[0];
}

static CUDA_MEM_ALLOC_NODE_PARAMS allocation(void) {
    CUDA_MEM_ALLOC_NODE_PARAMS made = {.bytesize = MIB};
    made.poolProps.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
    made.poolProps.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
    return made;
}

MISTAKE(conditional_graph_copied) {
    CUgraph copy, whole = graph();
    CUgraphNode node;
    add_kernel(branch(whole));
    TRY(cuGraphClone(&copy, whole));
    TRY(cuGraphAddChildGraphNode(&node, graph(), NULL, 0, whole));
}

MISTAKE(branch_instantiated_alone) {
    CUgraphExec made;
    CUgraph body = branch(graph());
    add_kernel(body);
    TRY(cuGraphInstantiate(&made, body, 0));
}

MISTAKE(branch_destroyed_by_user) { TRY(cuGraphDestroy(branch(graph()))); }

MISTAKE(branch_allocates) {
    CUgraphNode node;
    CUDA_MEM_ALLOC_NODE_PARAMS request = allocation();
    TRY(cuGraphAddMemAllocNode(&node, branch(graph()), NULL, 0, &request));
}

MISTAKE(branch_calls_the_host) {
    CUgraphNode node;
    CUgraph whole = graph();
    CUgraphExec made;
    CUDA_HOST_NODE_PARAMS call = {idle, NULL};
    CUDA_GRAPH_INSTANTIATE_PARAMS how = {0};
    TRY(cuGraphAddHostNode(&node, branch(whole), NULL, 0, &call));
    TRY(cuGraphInstantiateWithParams(&made, whole, &how));
}

MISTAKE(condition_shared_by_two_nodes) {
    CUgraphNode node;
    CUgraph whole = graph();
    CUgraphNodeParams test = condition(whole), again = test;
    NEED(cuGraphAddNode(&node, whole, NULL, NULL, 0, &test));
    TRY(cuGraphAddNode(&node, whole, NULL, NULL, 0, &again));
}

MISTAKE(condition_left_unused) {
    CUgraphExec made;
    CUgraph whole = graph();
    condition(whole);
    add_kernel(whole);
    TRY(cuGraphInstantiate(&made, whole, 0));
}

MISTAKE(allocating_graph_pruned) {
    CUgraph whole = graph();
    CUgraphNode first, second = add_kernel(whole);
    CUDA_MEM_ALLOC_NODE_PARAMS request = allocation();
    NEED(cuGraphAddMemAllocNode(&first, whole, NULL, 0, &request));
    NEED(cuGraphAddDependencies(whole, &first, &second, NULL, 1));
    TRY(cuGraphRemoveDependencies(whole, &first, &second, NULL, 1));
    TRY(cuGraphDestroyNode(first));
}

MISTAKE(edge_data_ignored) {
    CUgraph whole = graph();
    CUgraphNode first = add_kernel(whole), second = add_kernel(whole), from, to;
    CUgraphEdgeData edge = {.from_port = CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC};
    size_t count = 1;
    edge.type = CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC;
    NEED(cuGraphAddDependencies(whole, &first, &second, &edge, 1));
    TRY(cuGraphGetEdges(whole, &from, &to, NULL, &count));
    TRY(cuGraphNodeGetDependencies(second, &from, NULL, &count));
    TRY(cuGraphNodeGetDependentNodes(first, &to, NULL, &count));
}

MISTAKE(device_updatable_node_edited) {
    CUgraph whole = graph();
    CUgraphNode node = add_kernel(whole);
    CUkernelNodeAttrValue value = {.deviceUpdatableKernelNode = {1, NULL}};
    CUgraphExecUpdateResultInfo result;
    NEED(cuGraphKernelNodeSetAttribute(node, CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, &value));
    TRY(cuGraphKernelNodeCopyAttributes(add_kernel(whole), node));
    TRY(cuGraphExecUpdate(instantiated(whole), whole, &result));
    TRY(cuGraphDestroyNode(node));
}

MISTAKE(node_switched_to_clustered_kernel) {
    CUgraph whole = graph();
    CUgraphNode node = add_kernel(whole);
    CUDA_KERNEL_NODE_PARAMS work = single("paired");
    TRY(cuGraphExecKernelNodeSetParams(instantiated(whole), node, &work));
    TRY(cuGraphKernelNodeSetParams(node, &work));
    TRY(cuGraphAddKernelNode(&node, whole, NULL, 0, &work));
}

MISTAKE(cluster_larger_than_node) {
    CUkernelNodeAttrValue value = {.clusterDim = {4, 1, 1}};
    TRY(cuGraphKernelNodeSetAttribute(add_kernel(graph()), CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, &value));
}

MISTAKE(child_swapped_for_larger_one) {
    CUgraph whole = graph(), child = graph();
    CUgraphNode node;
    add_kernel(child);
    NEED(cuGraphAddChildGraphNode(&node, whole, NULL, 0, child));
    CUgraphExec made = instantiated(whole);
    add_kernel(child);
    TRY(cuGraphExecChildGraphNodeSetParams(made, node, child));
}

MISTAKE(event_node_without_event) {
    CUgraphNode node;
    TRY(cuGraphAddEventRecordNode(&node, graph(), NULL, 0, NULL));
    TRY(cuGraphAddEventWaitNode(&node, graph(), NULL, 0, NULL));
}

MISTAKE(compiled_in_cluster_overridden) {
    context();
    TRY(cuFuncSetAttribute(kernel("paired"), CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, 4));
}

MISTAKE(cooperative_grid_splits_a_cluster) {
    context();
    TRY(cuLaunchCooperativeKernel(kernel("paired"), 3, 1, 1, 32, 1, 1, 0, NULL, NULL));
}

MISTAKE(cooperative_attribute_on_huge_grid) {
    CUlaunchAttribute together = {.id = CU_LAUNCH_ATTRIBUTE_COOPERATIVE, .value.cooperative = 1};
    CUlaunchConfig config = {50000, 1, 1, 256, 1, 1, 0, NULL, &together, 1};
    context();
    TRY(cuLaunchKernelEx(&config, kernel("idle"), NULL, NULL));
}

MISTAKE(occupancy_of_missing_function) {
    int grid, block;
    size_t bytes;
    CUlaunchConfig config = {2, 1, 1, 32, 1, 1};
    context();
    TRY(cuOccupancyMaxPotentialBlockSize(&grid, &block, NULL, NULL, 0, 0));
    TRY(cuOccupancyAvailableDynamicSMemPerBlock(&bytes, NULL, 1, 128));
    TRY(cuOccupancyMaxPotentialClusterSize(&block, NULL, &config));
}
