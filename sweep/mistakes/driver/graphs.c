/* Graphs that are built, instantiated or updated wrongly. */
#include "prepare.h"

static void instantiate_every_way(CUgraph graph, unsigned long long flags) {
    CUgraphExec made;
    CUDA_GRAPH_INSTANTIATE_PARAMS params = {flags};
    if (!TRY(cuGraphInstantiate(&made, graph, flags))) TRY(cuGraphLaunch(made, NULL));
    TRY(cuGraphInstantiateWithParams(&made, graph, &params));
}

static void copy_every_way(CUgraph original) {
    CUgraph copy;
    CUgraphNode node;
    CUgraphNodeParams child = {CU_GRAPH_NODE_TYPE_GRAPH, .graph.graph = original};
    TRY(cuGraphClone(&copy, original));
    TRY(cuGraphAddChildGraphNode(&node, graph(), NULL, 0, original));
    TRY(cuGraphAddNode(&node, graph(), NULL, NULL, 0, &child));
}

static CUgraphNode allocation(CUgraph graph, size_t size, CUdeviceptr *address) {
    CUDA_MEM_ALLOC_NODE_PARAMS params = allocation_node(size);
    CUgraphNode node;
    NEED(cuGraphAddMemAllocNode(&node, graph, NULL, 0, &params));
    *address = params.dptr;
    return node;
}

MISTAKE(cycle) {
    context();
    CUgraph ring = graph();
    CUgraphNode from[] = {empty_node(ring), empty_node(ring)}, to[] = {from[1], from[0]};
    TRY(cuGraphAddDependencies(ring, from, to, NULL, 2));
    instantiate_every_way(ring, 0);
}

MISTAKE(edges_repeated_missing_or_foreign) {
    context();
    CUgraph own = graph();
    CUgraphNode first = empty_node(own), second = empty_node(own), foreign = empty_node(graph()), node;
    TRY(cuGraphRemoveDependencies(own, &first, &second, NULL, 1));
    NEED(cuGraphAddDependencies(own, &first, &second, NULL, 1));
    TRY(cuGraphAddDependencies(own, &first, &second, NULL, 1));
    TRY(cuGraphAddEmptyNode(&node, own, &foreign, 1));
    TRY(cuGraphNodeFindInClone(&node, foreign, own));
}

MISTAKE(edge_data_dropped) {
    context();
    CUgraph own = graph();
    CUDA_KERNEL_NODE_PARAMS kernel = kernel_node(function(sound_ptx, "idle"), 1, 1);
    CUgraphEdgeData data = {CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC, 0, CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC};
    CUgraphNode first, second, from, to;
    size_t count = 1;
    NEED(cuGraphAddKernelNode(&first, own, NULL, 0, &kernel));
    NEED(cuGraphAddKernelNode(&second, own, NULL, 0, &kernel));
    NEED(cuGraphAddDependencies(own, &first, &second, &data, 1));
    TRY(cuGraphGetEdges(own, &from, &to, NULL, &count));
    TRY(cuGraphNodeGetDependencies(second, &from, NULL, &count));
    TRY(cuGraphNodeGetDependentNodes(first, &to, NULL, &count));
}

MISTAKE(update_with_another_shape) {
    context();
    CUgraph grown = graph();
    CUgraphExec made = instance(grown);
    CUgraphNode late = empty_node(grown);
    CUgraphExecUpdateResultInfo result;
    TRY(cuGraphExecUpdate(made, grown, &result));
    TRY(cuGraphNodeSetEnabled(made, late, 0));
}

MISTAKE(child_updated_with_another_shape) {
    context();
    CUgraph parent = graph(), child = graph();
    CUgraphNode node;
    NEED(cuGraphAddChildGraphNode(&node, parent, NULL, 0, child));
    CUgraphExec made = instance(parent);
    empty_node(child);
    TRY(cuGraphExecChildGraphNodeSetParams(made, node, child));
    TRY(cuGraphExecNodeSetParams(made, node, &(CUgraphNodeParams){CU_GRAPH_NODE_TYPE_GRAPH, .graph.graph = child}));
    NEED(cuGraphChildGraphNodeGetGraph(node, &child));
    TRY(cuGraphDestroy(child));
}

MISTAKE(fill_past_the_end) {
    CUcontext current = context();
    CUgraph own = graph();
    CUdeviceptr small = memory(16);
    CUDA_MEMSET_NODE_PARAMS right = memset_node(small, 16), wrong = memset_node(small, 1 << 30);
    CUgraphNode node;
    TRY(cuGraphAddMemsetNode(&node, graph(), NULL, 0, &wrong, current));
    TRY(cuGraphAddMemcpyNode(&node, graph(), NULL, 0, &(CUDA_MEMCPY3D){ROW_TO(small, 4096), .Depth = 1}, current));
    NEED(cuGraphAddMemsetNode(&node, own, NULL, 0, &right, current));
    TRY(cuGraphExecMemsetNodeSetParams(instance(own), node, &wrong, current));
    TRY(cuGraphMemsetNodeSetParams(node, &wrong));
}

MISTAKE(allocating_graph_treated_as_any_other) {
    context();
    CUgraph own = graph();
    CUdeviceptr address;
    CUgraphNode node = allocation(own, 16, &address), other = empty_node(own);
    NEED(cuGraphAddDependencies(own, &node, &other, NULL, 1));
    copy_every_way(own);
    CUgraphExec made = instance(own);
    instantiate_every_way(own, 0);
    NEED(cuGraphLaunch(made, NULL));
    TRY(cuGraphLaunch(made, NULL));
    TRY(cuGraphRemoveDependencies(own, &node, &other, NULL, 1));
    TRY(cuGraphDestroyNode(node));
}

MISTAKE(allocation_too_large_or_freed_twice) {
    context();
    CUgraph own = graph(), large = graph();
    CUDA_MEM_ALLOC_NODE_PARAMS params = allocation_node(TOO_MUCH);
    CUdeviceptr address;
    CUgraphNode node = allocation(own, 16, &address), freed;
    NEED(cuGraphAddMemFreeNode(&freed, own, &node, 1, address));
    TRY(cuGraphAddMemFreeNode(&freed, own, &node, 1, address));
    TRY(cuMemFree(address));
    TRY(cuGraphAddMemAllocNode(&node, large, NULL, 0, &params));
}

MISTAKE(host_node_in_a_device_graph) {
    context();
    CUgraph own = graph();
    CUgraphNode node;
    NEED(cuGraphAddHostNode(&node, own, NULL, 0, &(CUDA_HOST_NODE_PARAMS){nothing}));
    instantiate_every_way(own, CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH);
}

MISTAKE(condition_misused) {
    CUcontext current = context();
    CUgraph own = graph();
    CUgraphConditionalHandle handle;
    CUgraphNode node;
    NEED(cuGraphConditionalHandleCreate(&handle, own, current, 0, CU_GRAPH_COND_ASSIGN_DEFAULT));
    instantiate_every_way(own, 0);
    CUgraphNodeParams params = {CU_GRAPH_NODE_TYPE_CONDITIONAL};
    params.conditional = (CUDA_CONDITIONAL_NODE_PARAMS){handle, CU_GRAPH_COND_TYPE_IF, 1, NULL, current};
    NEED(cuGraphAddNode(&node, own, NULL, NULL, 0, &params));
    CUgraph body = params.conditional.phGraph_out[0];
    CUDA_MEM_ALLOC_NODE_PARAMS allocates = allocation_node(16);
    TRY(cuGraphAddNode(&node, own, NULL, NULL, 0, &params));
    copy_every_way(own);
    TRY(cuGraphAddHostNode(&node, body, NULL, 0, &(CUDA_HOST_NODE_PARAMS){nothing}));
    TRY(cuGraphAddEventRecordNode(&node, body, NULL, 0, event(0)));
    TRY(cuGraphAddMemAllocNode(&node, body, NULL, 0, &allocates));
    instantiate_every_way(own, 0);
    instantiate_every_way(body, 0);
}
