/* Graphs that are built, instantiated or updated wrongly. */
#include "stage.h"

static CUgraph graph(void) {
    CUgraph made;
    context();
    NEED(cuGraphCreate(&made, 0));
    return made;
}

static CUgraphNode empty(CUgraph plan) {
    CUgraphNode made;
    NEED(cuGraphAddEmptyNode(&made, plan, NULL, 0));
    return made;
}

static CUgraphNode idle_node(CUgraph plan) {
    CUgraphNode made;
    CUDA_KERNEL_NODE_PARAMS call = {kernel("idle"), 1, 1, 1, 32, 1, 1};
    NEED(cuGraphAddKernelNode(&made, plan, NULL, 0, &call));
    return made;
}

static CUgraphExec instance(CUgraph plan) {
    CUgraphExec made;
    NEED(cuGraphInstantiate(&made, plan, 0));
    return made;
}

static CUgraph allocating(void) {
    CUgraphNode node;
    CUgraph plan = graph();
    CUDA_MEM_ALLOC_NODE_PARAMS request = {.bytesize = 1024};
    request.poolProps.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
    request.poolProps.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
    NEED(cuGraphAddMemAllocNode(&node, plan, NULL, 0, &request));
    return plan;
}

MISTAKE(cycle_of_dependencies) {
    CUgraphExec made;
    CUgraph plan = graph();
    CUgraphNode a = empty(plan), b = empty(plan);
    NEED(cuGraphAddDependencies(plan, &a, &b, NULL, 1));
    if (TRY(cuGraphAddDependencies(plan, &b, &a, NULL, 1))) return;
    TRY(cuGraphInstantiate(&made, plan, 0));
}

MISTAKE(edge_added_twice) {
    CUgraph plan = graph();
    CUgraphNode a = empty(plan), b = empty(plan);
    NEED(cuGraphAddDependencies(plan, &a, &b, NULL, 1));
    TRY(cuGraphAddDependencies(plan, &a, &b, NULL, 1));
}

MISTAKE(missing_edge_removed) {
    CUgraph plan = graph();
    CUgraphNode a = empty(plan), b = empty(plan);
    TRY(cuGraphRemoveDependencies(plan, &a, &b, NULL, 1));
}

MISTAKE(dependency_from_another_graph) {
    CUgraphNode made, foreign = empty(graph());
    TRY(cuGraphAddEmptyNode(&made, graph(), &foreign, 1));
}

MISTAKE(kernel_node_with_flat_dimensions) {
    CUgraphNode made;
    CUgraph plan = graph();
    CUDA_KERNEL_NODE_PARAMS call = {.func = kernel("idle"), .gridDimX = 4, .blockDimX = 64};
    TRY(cuGraphAddKernelNode(&made, plan, NULL, 0, &call));
}

MISTAKE(memset_node_of_doubles) {
    CUgraphNode made;
    CUcontext current = context();
    CUDA_MEMSET_NODE_PARAMS fill = {.dst = memory(512), .elementSize = 8, .width = 64, .height = 1};
    TRY(cuGraphAddMemsetNode(&made, graph(), NULL, 0, &fill, current));
}

MISTAKE(wrong_node_read_as_kernel) {
    CUDA_KERNEL_NODE_PARAMS call;
    TRY(cuGraphKernelNodeGetParams(empty(graph()), &call));
}

MISTAKE(launch_before_instantiation) {
    context();
    TRY(cuGraphLaunch(NULL, stream()));
}

MISTAKE(update_with_an_extra_node) {
    CUgraphExecUpdateResultInfo why;
    CUgraph plan = graph();
    idle_node(plan);
    CUgraphExec ready = instance(plan);
    idle_node(plan);
    TRY(cuGraphExecUpdate(ready, plan, &why));
}

MISTAKE(node_added_after_instantiation) {
    CUDA_KERNEL_NODE_PARAMS call;
    CUgraph plan = graph();
    idle_node(plan);
    CUgraphExec ready = instance(plan);
    CUgraphNode late = idle_node(plan);
    NEED(cuGraphKernelNodeGetParams(late, &call));
    TRY(cuGraphExecKernelNodeSetParams(ready, late, &call));
}

MISTAKE(empty_node_disabled) {
    CUgraph plan = graph();
    CUgraphNode node = empty(plan);
    TRY(cuGraphNodeSetEnabled(instance(plan), node, 0));
}

MISTAKE(allocating_graph_cloned) {
    CUgraph copy;
    TRY(cuGraphClone(&copy, allocating()));
}

MISTAKE(allocating_graph_nested) {
    CUgraphNode made;
    TRY(cuGraphAddChildGraphNode(&made, graph(), NULL, 0, allocating()));
}

MISTAKE(allocating_graph_instantiated_twice) {
    CUgraphExec second;
    CUgraph plan = allocating();
    instance(plan);
    TRY(cuGraphInstantiate(&second, plan, 0));
}

MISTAKE(allocating_graph_relaunched_without_free) {
    CUgraphExec ready = instance(allocating());
    NEED(cuGraphLaunch(ready, NULL));
    NEED(cuCtxSynchronize());
    TRY(cuGraphLaunch(ready, NULL));
}

MISTAKE(free_node_for_ordinary_memory) {
    CUgraphNode made;
    CUgraph plan = graph();
    TRY(cuGraphAddMemFreeNode(&made, plan, NULL, 0, memory(64)));
}

MISTAKE(graph_launched_inside_capture) {
    CUgraph plan = graph();
    idle_node(plan);
    CUgraphExec ready = instance(plan);
    TRY(cuGraphLaunch(ready, capturing()));
}
