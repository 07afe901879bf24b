/* Graphs that are built, instantiated or updated wrongly. */
#include "prepare.h"

static void instantiate_every_way(cudaGraph_t graph, unsigned long long flags) {
    cudaGraphExec_t made;
    cudaGraphInstantiateParams params = {flags};
    if (!TRY(cudaGraphInstantiate(&made, graph, flags))) TRY(cudaGraphLaunch(made, NULL));
    TRY(cudaGraphInstantiateWithFlags(&made, graph, flags));
    TRY(cudaGraphInstantiateWithParams(&made, graph, &params));
}

static void copy_every_way(cudaGraph_t original) {
    cudaGraph_t copy;
    cudaGraphNode_t node;
    struct cudaGraphNodeParams child = {cudaGraphNodeTypeGraph, .graph.graph = original};
    TRY(cudaGraphClone(&copy, original));
    TRY(cudaGraphAddChildGraphNode(&node, graph(), NULL, 0, original));
    TRY(cudaGraphAddNode(&node, graph(), NULL, NULL, 0, &child));
}

static cudaGraphNode_t allocation(cudaGraph_t graph, size_t size, void **address) {
    struct cudaMemAllocNodeParams params = allocation_node(size);
    cudaGraphNode_t node;
    NEED(cudaGraphAddMemAllocNode(&node, graph, NULL, 0, &params));
    *address = params.dptr;
    return node;
}

MISTAKE(cycle) {
    cudaGraph_t ring = graph();
    cudaGraphNode_t from[] = {empty_node(ring), empty_node(ring)}, to[] = {from[1], from[0]};
    TRY(cudaGraphAddDependencies(ring, from, to, NULL, 2));
    instantiate_every_way(ring, 0);
}

MISTAKE(edges_repeated_missing_or_foreign) {
    cudaGraph_t own = graph();
    cudaGraphNode_t first = empty_node(own), second = empty_node(own), foreign = empty_node(graph()), node;
    TRY(cudaGraphRemoveDependencies(own, &first, &second, NULL, 1));
    NEED(cudaGraphAddDependencies(own, &first, &second, NULL, 1));
    TRY(cudaGraphAddDependencies(own, &first, &second, NULL, 1));
    TRY(cudaGraphAddEmptyNode(&node, own, &foreign, 1));
    TRY(cudaGraphNodeFindInClone(&node, foreign, own));
}

MISTAKE(edge_data_dropped) {
    cudaGraph_t own = graph();
    struct cudaKernelNodeParams params = kernel_node(kernel(sound_ptx, "idle"), 1, 1);
    cudaGraphEdgeData data = {cudaGraphKernelNodePortProgrammatic, 0, cudaGraphDependencyTypeProgrammatic};
    cudaGraphNode_t first, second, from, to;
    size_t count = 1;
    NEED(cudaGraphAddKernelNode(&first, own, NULL, 0, &params));
    NEED(cudaGraphAddKernelNode(&second, own, NULL, 0, &params));
    NEED(cudaGraphAddDependencies(own, &first, &second, &data, 1));
    TRY(cudaGraphGetEdges(own, &from, &to, NULL, &count));
    TRY(cudaGraphNodeGetDependencies(second, &from, NULL, &count));
    TRY(cudaGraphNodeGetDependentNodes(first, &to, NULL, &count));
}

MISTAKE(update_with_another_shape) {
    cudaGraph_t grown = graph();
    cudaGraphExec_t made = instance(grown);
    cudaGraphNode_t late = empty_node(grown);
    cudaGraphExecUpdateResultInfo result;
    TRY(cudaGraphExecUpdate(made, grown, &result));
    TRY(cudaGraphNodeSetEnabled(made, late, 0));
}

MISTAKE(child_updated_with_another_shape) {
    cudaGraph_t parent = graph(), child = graph();
    cudaGraphNode_t node;
    NEED(cudaGraphAddChildGraphNode(&node, parent, NULL, 0, child));
    cudaGraphExec_t made = instance(parent);
    empty_node(child);
    TRY(cudaGraphExecChildGraphNodeSetParams(made, node, child));
    struct cudaGraphNodeParams general = {cudaGraphNodeTypeGraph, .graph.graph = child};
    TRY(cudaGraphExecNodeSetParams(made, node, &general));
    NEED(cudaGraphChildGraphNodeGetGraph(node, &child));
    TRY(cudaGraphDestroy(child));
}

MISTAKE(fill_past_the_end) {
    cudaGraph_t own = graph();
    void *small = memory(16);
    struct cudaMemsetParams right = {small, 0, 0, 1, 16, 1}, wrong = {small, 0, 0, 1, 1 << 30, 1};
    cudaGraphNode_t node;
    TRY(cudaGraphAddMemsetNode(&node, graph(), NULL, 0, &wrong));
    NEED(cudaGraphAddMemsetNode(&node, own, NULL, 0, &right));
    TRY(cudaGraphExecMemsetNodeSetParams(instance(own), node, &wrong));
    TRY(cudaGraphMemsetNodeSetParams(node, &wrong));
}

MISTAKE(allocating_graph_treated_as_any_other) {
    cudaGraph_t own = graph();
    void *address;
    cudaGraphNode_t node = allocation(own, 16, &address), other = empty_node(own);
    NEED(cudaGraphAddDependencies(own, &node, &other, NULL, 1));
    copy_every_way(own);
    cudaGraphExec_t made = instance(own);
    instantiate_every_way(own, 0);
    NEED(cudaGraphLaunch(made, NULL));
    TRY(cudaGraphLaunch(made, NULL));
    TRY(cudaGraphRemoveDependencies(own, &node, &other, NULL, 1));
    TRY(cudaGraphDestroyNode(node));
}

MISTAKE(allocation_too_large_or_freed_twice) {
    cudaGraph_t own = graph(), large = graph();
    struct cudaMemAllocNodeParams params = allocation_node(TOO_MUCH);
    void *address;
    cudaGraphNode_t node = allocation(own, 16, &address), freed;
    NEED(cudaGraphAddMemFreeNode(&freed, own, &node, 1, address));
    TRY(cudaGraphAddMemFreeNode(&freed, own, &node, 1, address));
    TRY(cudaFree(address));
    TRY(cudaGraphAddMemAllocNode(&node, large, NULL, 0, &params));
}

MISTAKE(host_node_in_a_device_graph) {
    cudaGraph_t own = graph();
    cudaGraphNode_t node;
    NEED(cudaGraphAddHostNode(&node, own, NULL, 0, &(struct cudaHostNodeParams){nothing}));
    instantiate_every_way(own, cudaGraphInstantiateFlagDeviceLaunch);
}

MISTAKE(condition_misused) {
    cudaGraph_t own = graph();
    cudaGraphConditionalHandle handle;
    cudaGraphNode_t node;
    NEED(cudaGraphConditionalHandleCreate(&handle, own, 0, cudaGraphCondAssignDefault));
    instantiate_every_way(own, 0);
    struct cudaGraphNodeParams params = {cudaGraphNodeTypeConditional};
    params.conditional = (struct cudaConditionalNodeParams){handle, cudaGraphCondTypeIf, 1, NULL};
    NEED(cudaGraphAddNode(&node, own, NULL, NULL, 0, &params));
    cudaGraph_t body = params.conditional.phGraph_out[0];
    struct cudaMemAllocNodeParams allocates = allocation_node(16);
    TRY(cudaGraphAddNode(&node, own, NULL, NULL, 0, &params));
    copy_every_way(own);
    TRY(cudaGraphAddHostNode(&node, body, NULL, 0, &(struct cudaHostNodeParams){nothing}));
    TRY(cudaGraphAddEventRecordNode(&node, body, NULL, 0, event(0)));
    TRY(cudaGraphAddMemAllocNode(&node, body, NULL, 0, &allocates));
    instantiate_every_way(own, 0);
    instantiate_every_way(body, 0);
}
