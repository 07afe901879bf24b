// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Graph Management

use super::*;

/// Calls `cudaDeviceGetGraphMemAttribute` (Graph Management).
///
/// # Parameters
///
/// - `device`
/// - `attr`
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`DeviceGetGraphMemAttributeError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`device_set_graph_mem_attribute()`], [`graph_add_mem_alloc_node()`],
/// [`graph_add_mem_free_node()`], [`device_graph_mem_trim()`], [`malloc_async()`], [`free_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGetGraphMemAttribute(
///     int device,
///     enum cudaGraphMemAttributeType attr,
///     void *value);
/// ```
///
/// [`sys::cudaDeviceGetGraphMemAttribute`](static@sys::cudaDeviceGetGraphMemAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaDeviceGetGraphMemAttribute")]
#[inline]
pub unsafe fn device_get_graph_mem_attribute(
    device: i32,
    attr: GraphMemAttributeType,
    value: *mut c_void,
) -> Result<(), DeviceGetGraphMemAttributeError> {
    unsafe {
        call::run(&sys::cudaDeviceGetGraphMemAttribute, (device, attr.as_raw(), value))
    }
}

/// Why [`device_get_graph_mem_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGetGraphMemAttributeError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceGetGraphMemAttributeError, "cudaDeviceGetGraphMemAttribute", [3, 35, 100, 101,
    800]
);

/// Calls `cudaDeviceGraphMemTrim` (Graph Management).
///
/// # Parameters
///
/// - `device`
///
/// # Errors
///
/// [`DeviceGraphMemTrimError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # See also
///
/// [`graph_add_mem_alloc_node()`], [`graph_add_mem_free_node()`],
/// [`device_get_graph_mem_attribute()`], [`device_set_graph_mem_attribute()`], [`malloc_async()`],
/// [`free_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceGraphMemTrim(int device);
/// ```
///
/// [`sys::cudaDeviceGraphMemTrim`](static@sys::cudaDeviceGraphMemTrim) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaDeviceGraphMemTrim")]
#[inline]
pub fn device_graph_mem_trim(device: i32) -> Result<(), DeviceGraphMemTrimError> {
    unsafe { call::run(&sys::cudaDeviceGraphMemTrim, (device,)) }
}

/// Why [`device_graph_mem_trim()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceGraphMemTrimError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(DeviceGraphMemTrimError, "cudaDeviceGraphMemTrim", [1, 3, 35, 100, 800]);

/// Calls `cudaDeviceSetGraphMemAttribute` (Graph Management).
///
/// # Parameters
///
/// - `device`
/// - `attr`
/// - `value`, a raw pointer because its type depends on the attribute or option chosen
///
/// # Errors
///
/// [`DeviceSetGraphMemAttributeError`] has `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `InvalidDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `value` must be, or point to, a value of exactly the type and size that the chosen attribute or option calls for.
///
/// # See also
///
/// [`device_get_graph_mem_attribute()`], [`graph_add_mem_alloc_node()`],
/// [`graph_add_mem_free_node()`], [`device_graph_mem_trim()`], [`malloc_async()`], [`free_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaDeviceSetGraphMemAttribute(
///     int device,
///     enum cudaGraphMemAttributeType attr,
///     void *value);
/// ```
///
/// [`sys::cudaDeviceSetGraphMemAttribute`](static@sys::cudaDeviceSetGraphMemAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaDeviceSetGraphMemAttribute")]
#[inline]
pub unsafe fn device_set_graph_mem_attribute(
    device: i32,
    attr: GraphMemAttributeType,
    value: *mut c_void,
) -> Result<(), DeviceSetGraphMemAttributeError> {
    unsafe {
        call::run(&sys::cudaDeviceSetGraphMemAttribute, (device, attr.as_raw(), value))
    }
}

/// Why [`device_set_graph_mem_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum DeviceSetGraphMemAttributeError {
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    DeviceSetGraphMemAttributeError, "cudaDeviceSetGraphMemAttribute", [3, 35, 100, 101,
    800]
);

/// Calls `cudaGraphAddChildGraphNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `child_graph` (`childGraph` in C)
///
/// # Errors
///
/// [`GraphAddChildGraphNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `child_graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A child graph must not be the graph that holds its node.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_child_graph_node_get_graph()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`],
/// [`graph_clone()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddChildGraphNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     cudaGraph_t childGraph);
/// ```
///
/// [`sys::cudaGraphAddChildGraphNode`](static@sys::cudaGraphAddChildGraphNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddChildGraphNode")]
#[inline]
pub unsafe fn graph_add_child_graph_node(
    graph: Graph,
    dependencies: &[GraphNode],
    child_graph: Graph,
) -> Result<GraphNode, GraphAddChildGraphNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddChildGraphNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddChildGraphNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                child_graph.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_child_graph_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddChildGraphNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddChildGraphNodeError, "cudaGraphAddChildGraphNode", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphAddDependencies` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `from`
/// - `to`
/// - `edge_data` (`edgeData` in C)
/// - `numDependencies` is the length of `from`, `to` and `edge_data`, which must be equal
///
/// # Errors
///
/// [`GraphAddDependenciesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `from` must be live, and not null.
/// - Each handle in `to` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_remove_dependencies()`], [`graph_get_edges()`], [`graph_node_get_dependencies()`],
/// [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddDependencies(
///     cudaGraph_t graph,
///     const cudaGraphNode_t *from,
///     const cudaGraphNode_t *to,
///     const cudaGraphEdgeData *edgeData,
///     size_t numDependencies);
/// ```
///
/// [`sys::cudaGraphAddDependencies`](static@sys::cudaGraphAddDependencies) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddDependencies")]
#[inline]
pub unsafe fn graph_add_dependencies(
    graph: Graph,
    from: &[GraphNode],
    to: &[GraphNode],
    edge_data: Option<&[GraphEdgeData]>,
) -> Result<(), GraphAddDependenciesError> {
    let num_dependencies = call::length::<
        _,
        GraphAddDependenciesError,
    >(&[Some(from.len()), Some(to.len()), edge_data.as_ref().map(|slice| slice.len())])?;
    unsafe {
        call::run(
            &sys::cudaGraphAddDependencies,
            (
                graph.as_raw(),
                call::pointer(from),
                call::pointer(to),
                call::pointer(edge_data),
                num_dependencies,
            ),
        )
    }
}

/// Why [`graph_add_dependencies()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddDependenciesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddDependenciesError, "cudaGraphAddDependencies", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphAddEmptyNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
///
/// # Errors
///
/// [`GraphAddEmptyNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_kernel_node()`], [`graph_add_host_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddEmptyNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies);
/// ```
///
/// [`sys::cudaGraphAddEmptyNode`](static@sys::cudaGraphAddEmptyNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddEmptyNode")]
#[inline]
pub unsafe fn graph_add_empty_node(
    graph: Graph,
    dependencies: &[GraphNode],
) -> Result<GraphNode, GraphAddEmptyNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddEmptyNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddEmptyNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_empty_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddEmptyNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddEmptyNodeError, "cudaGraphAddEmptyNode", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphAddEventRecordNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `event`
///
/// # Errors
///
/// [`GraphAddEventRecordNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_event_wait_node()`], [`event_record_with_flags()`],
/// [`stream_wait_event()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddEventRecordNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphAddEventRecordNode`](static@sys::cudaGraphAddEventRecordNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddEventRecordNode")]
#[inline]
pub unsafe fn graph_add_event_record_node(
    graph: Graph,
    dependencies: &[GraphNode],
    event: Event,
) -> Result<GraphNode, GraphAddEventRecordNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddEventRecordNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddEventRecordNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                event.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_event_record_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddEventRecordNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddEventRecordNodeError, "cudaGraphAddEventRecordNode", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphAddEventWaitNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `event`
///
/// # Errors
///
/// [`GraphAddEventWaitNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_event_record_node()`], [`event_record_with_flags()`],
/// [`stream_wait_event()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddEventWaitNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphAddEventWaitNode`](static@sys::cudaGraphAddEventWaitNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddEventWaitNode")]
#[inline]
pub unsafe fn graph_add_event_wait_node(
    graph: Graph,
    dependencies: &[GraphNode],
    event: Event,
) -> Result<GraphNode, GraphAddEventWaitNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddEventWaitNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddEventWaitNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                event.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_event_wait_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddEventWaitNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddEventWaitNodeError, "cudaGraphAddEventWaitNode", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphAddExternalSemaphoresSignalNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddExternalSemaphoresSignalNodeError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_external_semaphores_signal_node_get_params()`],
/// [`graph_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_add_external_semaphores_wait_node()`], [`import_external_semaphore()`],
/// [`signal_external_semaphores_async()`], [`wait_external_semaphores_async()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_event_record_node()`], [`graph_add_event_wait_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddExternalSemaphoresSignalNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphAddExternalSemaphoresSignalNode`](static@sys::cudaGraphAddExternalSemaphoresSignalNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddExternalSemaphoresSignalNode")]
#[inline]
pub unsafe fn graph_add_external_semaphores_signal_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &ExternalSemaphoreSignalNodeParams,
) -> Result<GraphNode, GraphAddExternalSemaphoresSignalNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddExternalSemaphoresSignalNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddExternalSemaphoresSignalNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_external_semaphores_signal_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddExternalSemaphoresSignalNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddExternalSemaphoresSignalNodeError,
    "cudaGraphAddExternalSemaphoresSignalNode", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphAddExternalSemaphoresWaitNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddExternalSemaphoresWaitNodeError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_external_semaphores_wait_node_get_params()`],
/// [`graph_external_semaphores_wait_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`],
/// [`graph_add_external_semaphores_signal_node()`], [`import_external_semaphore()`],
/// [`signal_external_semaphores_async()`], [`wait_external_semaphores_async()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_event_record_node()`], [`graph_add_event_wait_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddExternalSemaphoresWaitNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphAddExternalSemaphoresWaitNode`](static@sys::cudaGraphAddExternalSemaphoresWaitNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddExternalSemaphoresWaitNode")]
#[inline]
pub unsafe fn graph_add_external_semaphores_wait_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &ExternalSemaphoreWaitNodeParams,
) -> Result<GraphNode, GraphAddExternalSemaphoresWaitNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddExternalSemaphoresWaitNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddExternalSemaphoresWaitNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_external_semaphores_wait_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddExternalSemaphoresWaitNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddExternalSemaphoresWaitNodeError, "cudaGraphAddExternalSemaphoresWaitNode",
    [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphAddHostNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphAddHostNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`graph_add_node()`], [`launch_host_func()`], [`graph_host_node_get_params()`],
/// [`graph_host_node_set_params()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddHostNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaHostNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphAddHostNode`](static@sys::cudaGraphAddHostNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddHostNode")]
#[inline]
pub unsafe fn graph_add_host_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &HostNodeParams,
) -> Result<GraphNode, GraphAddHostNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddHostNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddHostNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_host_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddHostNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddHostNodeError, "cudaGraphAddHostNode", [1, 3, 35, 100, 800, 801]);

/// Calls `cudaGraphAddKernelNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphAddKernelNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
///
/// # See also
///
/// [`graph_add_node()`], [`launch_kernel()`], [`graph_kernel_node_get_params()`],
/// [`graph_kernel_node_set_params()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_host_node()`],
/// [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddKernelNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaKernelNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphAddKernelNode`](static@sys::cudaGraphAddKernelNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddKernelNode")]
#[inline]
pub unsafe fn graph_add_kernel_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &KernelNodeParams,
) -> Result<GraphNode, GraphAddKernelNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddKernelNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddKernelNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_kernel_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddKernelNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddKernelNodeError, "cudaGraphAddKernelNode", [1, 3, 35, 98, 100, 800]);

/// Calls `cudaGraphAddMemAllocNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddMemAllocNodeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Work that uses the memory of an allocation node must be ordered after that node.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_mem_free_node()`], [`graph_mem_alloc_node_get_params()`],
/// [`device_graph_mem_trim()`], [`device_get_graph_mem_attribute()`],
/// [`device_set_graph_mem_attribute()`], [`malloc_async()`], [`free_async()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_event_record_node()`], [`graph_add_event_wait_node()`],
/// [`graph_add_external_semaphores_signal_node()`], [`graph_add_external_semaphores_wait_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemAllocNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     struct cudaMemAllocNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphAddMemAllocNode`](static@sys::cudaGraphAddMemAllocNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemAllocNode")]
#[inline]
pub unsafe fn graph_add_mem_alloc_node(
    graph: Graph,
    dependencies: &[GraphNode],
    node_params: &mut MemAllocNodeParams,
) -> Result<GraphNode, GraphAddMemAllocNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemAllocNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemAllocNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_mem_alloc_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemAllocNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemAllocNodeError, "cudaGraphAddMemAllocNode", [1, 2, 3, 4, 35, 100, 801]
);

/// Calls `cudaGraphAddMemFreeNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `dptr`
///
/// # Errors
///
/// [`GraphAddMemFreeNodeError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `CudartUnloading`, `InsufficientDriver`, `NoDevice`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `dptr` must refer to memory that is live, and large enough for what the call does with it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - All work that uses the memory of a free node must be ordered before that node.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_add_mem_alloc_node()`], [`graph_mem_free_node_get_params()`],
/// [`device_graph_mem_trim()`], [`device_get_graph_mem_attribute()`],
/// [`device_set_graph_mem_attribute()`], [`malloc_async()`], [`free_async()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_event_record_node()`], [`graph_add_event_wait_node()`],
/// [`graph_add_external_semaphores_signal_node()`], [`graph_add_external_semaphores_wait_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemFreeNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     void *dptr);
/// ```
///
/// [`sys::cudaGraphAddMemFreeNode`](static@sys::cudaGraphAddMemFreeNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemFreeNode")]
#[inline]
pub unsafe fn graph_add_mem_free_node(
    graph: Graph,
    dependencies: &[GraphNode],
    dptr: DevicePtr,
) -> Result<GraphNode, GraphAddMemFreeNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemFreeNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemFreeNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                dptr.as_mut_ptr(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_mem_free_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemFreeNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): documented.
    InitializationError,
    /// `cudaErrorCudartUnloading` (4): documented.
    CudartUnloading,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemFreeNodeError, "cudaGraphAddMemFreeNode", [1, 2, 3, 4, 35, 100, 801]);

/// Calls `cudaGraphAddMemcpyNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `copy_params` (`pCopyParams` in C)
///
/// # Errors
///
/// [`GraphAddMemcpyNodeError`] has `InvalidValue`, `InitializationError`, `InvalidMemcpyDirection`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `copy_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `copy_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_node()`], [`memcpy_3d()`], [`graph_add_memcpy_node_to_symbol()`],
/// [`graph_add_memcpy_node_from_symbol()`], [`graph_add_memcpy_node_1d()`],
/// [`graph_memcpy_node_get_params()`], [`graph_memcpy_node_set_params()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_host_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemcpyNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaMemcpy3DParms *pCopyParams);
/// ```
///
/// [`sys::cudaGraphAddMemcpyNode`](static@sys::cudaGraphAddMemcpyNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemcpyNode")]
#[inline]
pub unsafe fn graph_add_memcpy_node(
    graph: Graph,
    dependencies: &[GraphNode],
    copy_params: &Memcpy3dParms,
) -> Result<GraphNode, GraphAddMemcpyNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemcpyNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(copy_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memcpy_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemcpyNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemcpyNodeError, "cudaGraphAddMemcpyNode", [1, 3, 21, 35, 100, 800]);

/// Calls `cudaGraphAddMemcpyNode1D` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `kind`
///
/// # Errors
///
/// [`GraphAddMemcpyNode1dError`] has `InvalidValue`, `InitializationError`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`graph_add_memcpy_node()`], [`graph_memcpy_node_get_params()`],
/// [`graph_memcpy_node_set_params()`], [`graph_memcpy_node_set_params_1d()`], [`graph_create()`],
/// [`graph_destroy_node()`], [`graph_add_child_graph_node()`], [`graph_add_empty_node()`],
/// [`graph_add_kernel_node()`], [`graph_add_host_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemcpyNode1D(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphAddMemcpyNode1D`](static@sys::cudaGraphAddMemcpyNode1D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemcpyNode1D")]
#[inline]
pub unsafe fn graph_add_memcpy_node_1d(
    graph: Graph,
    dependencies: &[GraphNode],
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<GraphNode, GraphAddMemcpyNode1dError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNode1dError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemcpyNode1D,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                dst,
                src,
                count,
                kind.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memcpy_node_1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemcpyNode1dError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemcpyNode1dError, "cudaGraphAddMemcpyNode1D", [1, 3, 21, 35, 100, 800]);

/// Calls `cudaGraphAddMemcpyNodeFromSymbol` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `count`
/// - `offset`
/// - `kind`
///
/// # Errors
///
/// [`GraphAddMemcpyNodeFromSymbolError`] has `InvalidValue`, `InitializationError`, `InvalidSymbol`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_from_symbol()`], [`graph_add_memcpy_node()`], [`graph_add_memcpy_node_to_symbol()`],
/// [`graph_memcpy_node_get_params()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memcpy_node_set_params_from_symbol()`], [`graph_memcpy_node_set_params_to_symbol()`],
/// [`graph_create()`], [`graph_destroy_node()`], [`graph_add_child_graph_node()`],
/// [`graph_add_empty_node()`], [`graph_add_kernel_node()`], [`graph_add_host_node()`],
/// [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemcpyNodeFromSymbol(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphAddMemcpyNodeFromSymbol`](static@sys::cudaGraphAddMemcpyNodeFromSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemcpyNodeFromSymbol")]
#[inline]
pub unsafe fn graph_add_memcpy_node_from_symbol(
    graph: Graph,
    dependencies: &[GraphNode],
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<GraphNode, GraphAddMemcpyNodeFromSymbolError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNodeFromSymbolError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemcpyNodeFromSymbol,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                dst,
                symbol,
                count,
                offset,
                kind.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memcpy_node_from_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemcpyNodeFromSymbolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemcpyNodeFromSymbolError, "cudaGraphAddMemcpyNodeFromSymbol", [1, 3, 13, 35,
    100, 800]
);

/// Calls `cudaGraphAddMemcpyNodeToSymbol` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `offset`
/// - `kind`
///
/// # Errors
///
/// [`GraphAddMemcpyNodeToSymbolError`] has `InvalidValue`, `InitializationError`, `InvalidSymbol`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_to_symbol()`], [`graph_add_memcpy_node()`], [`graph_add_memcpy_node_from_symbol()`],
/// [`graph_memcpy_node_get_params()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memcpy_node_set_params_to_symbol()`], [`graph_memcpy_node_set_params_from_symbol()`],
/// [`graph_create()`], [`graph_destroy_node()`], [`graph_add_child_graph_node()`],
/// [`graph_add_empty_node()`], [`graph_add_kernel_node()`], [`graph_add_host_node()`],
/// [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemcpyNodeToSymbol(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphAddMemcpyNodeToSymbol`](static@sys::cudaGraphAddMemcpyNodeToSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemcpyNodeToSymbol")]
#[inline]
pub unsafe fn graph_add_memcpy_node_to_symbol(
    graph: Graph,
    dependencies: &[GraphNode],
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<GraphNode, GraphAddMemcpyNodeToSymbolError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemcpyNodeToSymbolError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemcpyNodeToSymbol,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                symbol,
                src,
                count,
                offset,
                kind.as_raw(),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memcpy_node_to_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemcpyNodeToSymbolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphAddMemcpyNodeToSymbolError, "cudaGraphAddMemcpyNodeToSymbol", [1, 3, 13, 35,
    100, 800]
);

/// Calls `cudaGraphAddMemsetNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `numDependencies` is the length of `dependencies`
/// - `memset_params` (`pMemsetParams` in C)
///
/// # Errors
///
/// [`GraphAddMemsetNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `InvalidDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each pointer in `memset_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_node()`], [`memset_2d()`], [`graph_memset_node_get_params()`],
/// [`graph_memset_node_set_params()`], [`graph_create()`], [`graph_destroy_node()`],
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddMemsetNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     size_t numDependencies,
///     const struct cudaMemsetParams *pMemsetParams);
/// ```
///
/// [`sys::cudaGraphAddMemsetNode`](static@sys::cudaGraphAddMemsetNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddMemsetNode")]
#[inline]
pub unsafe fn graph_add_memset_node(
    graph: Graph,
    dependencies: &[GraphNode],
    memset_params: &MemsetParams,
) -> Result<GraphNode, GraphAddMemsetNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddMemsetNodeError,
    >(&[Some(dependencies.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddMemsetNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                num_dependencies,
                call::pointer(memset_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_memset_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddMemsetNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidDevice` (101): documented.
    InvalidDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddMemsetNodeError, "cudaGraphAddMemsetNode", [1, 3, 35, 100, 101, 800]);

/// Calls `cudaGraphAddNode` (Graph Management).
///
/// # Parameters
///
/// - `pGraphNode` is the return value
/// - `graph`
/// - `dependencies` (`pDependencies` in C)
/// - `dependency_data` (`dependencyData` in C)
/// - `numDependencies` is the length of `dependencies` and `dependency_data`, which must be equal
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphAddNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `dependencies` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`graph_create()`], [`graph_node_set_params()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphAddNode(
///     cudaGraphNode_t *pGraphNode,
///     cudaGraph_t graph,
///     const cudaGraphNode_t *pDependencies,
///     const cudaGraphEdgeData *dependencyData,
///     size_t numDependencies,
///     struct cudaGraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphAddNode`](static@sys::cudaGraphAddNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphAddNode")]
#[inline]
pub unsafe fn graph_add_node(
    graph: Graph,
    dependencies: &[GraphNode],
    dependency_data: Option<&[GraphEdgeData]>,
    node_params: &mut GraphNodeParams,
) -> Result<GraphNode, GraphAddNodeError> {
    let num_dependencies = call::length::<
        _,
        GraphAddNodeError,
    >(&[Some(dependencies.len()), dependency_data.as_ref().map(|slice| slice.len())])?;
    let mut graph_node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphAddNode,
            (
                call::pointer(&mut graph_node),
                graph.as_raw(),
                call::pointer(dependencies),
                call::pointer(dependency_data),
                num_dependencies,
                call::pointer(node_params),
            ),
        )
    };
    call::check(returned, graph_node)
}

/// Why [`graph_add_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphAddNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphAddNodeError, "cudaGraphAddNode", [1, 3, 35, 98, 100, 800, 801]);

/// Calls `cudaGraphChildGraphNodeGetGraph` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `pGraph` is the return value
///
/// # Errors
///
/// [`GraphChildGraphNodeGetGraphError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_child_graph_node()`], [`graph_node_find_in_clone()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphChildGraphNodeGetGraph(
///     cudaGraphNode_t node,
///     cudaGraph_t *pGraph);
/// ```
///
/// [`sys::cudaGraphChildGraphNodeGetGraph`](static@sys::cudaGraphChildGraphNodeGetGraph) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphChildGraphNodeGetGraph")]
#[inline]
pub unsafe fn graph_child_graph_node_get_graph(
    node: GraphNode,
) -> Result<Graph, GraphChildGraphNodeGetGraphError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphChildGraphNodeGetGraph,
            (node.as_raw(), call::pointer(&mut graph)),
        )
    };
    call::check(returned, graph)
}

/// Why [`graph_child_graph_node_get_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphChildGraphNodeGetGraphError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphChildGraphNodeGetGraphError, "cudaGraphChildGraphNodeGetGraph", [1, 3, 35, 100,
    800]
);

/// Calls `cudaGraphClone` (Graph Management).
///
/// # Parameters
///
/// - `pGraphClone` is the return value
/// - `original_graph` (`originalGraph` in C)
///
/// # Errors
///
/// [`GraphCloneError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `original_graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_node_find_in_clone()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphClone(cudaGraph_t *pGraphClone, cudaGraph_t originalGraph);
/// ```
///
/// [`sys::cudaGraphClone`](static@sys::cudaGraphClone) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphClone")]
#[inline]
pub unsafe fn graph_clone(original_graph: Graph) -> Result<Graph, GraphCloneError> {
    let mut graph_clone = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphClone,
            (call::pointer(&mut graph_clone), original_graph.as_raw()),
        )
    };
    call::check(returned, graph_clone)
}

/// Why [`graph_clone()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphCloneError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphCloneError, "cudaGraphClone", [1, 2, 3, 35, 100, 800]);

/// Calls `cudaGraphConditionalHandleCreate` (Graph Management).
///
/// # Parameters
///
/// - `pHandle_out` is the return value
/// - `graph`
/// - `default_launch_value` (`defaultLaunchValue` in C)
/// - `flags`
///
/// # Errors
///
/// [`GraphConditionalHandleCreateError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`driver::graph_add_node`](crate::driver::graph_add_node())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphConditionalHandleCreate(
///     cudaGraphConditionalHandle *pHandle_out,
///     cudaGraph_t graph,
///     unsigned int defaultLaunchValue,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphConditionalHandleCreate`](static@sys::cudaGraphConditionalHandleCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphConditionalHandleCreate")]
#[inline]
pub unsafe fn graph_conditional_handle_create(
    graph: Graph,
    default_launch_value: u32,
    flags: GraphConditionalHandleFlags,
) -> Result<GraphConditionalHandle, GraphConditionalHandleCreateError> {
    let mut handle = GraphConditionalHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphConditionalHandleCreate,
            (
                call::pointer(&mut handle),
                graph.as_raw(),
                default_launch_value,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, handle)
}

/// Why [`graph_conditional_handle_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphConditionalHandleCreateError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphConditionalHandleCreateError, "cudaGraphConditionalHandleCreate", [1, 35, 100,
    801]
);

/// Calls `cudaGraphConditionalHandleCreate_v2` (Graph Management).
///
/// # Parameters
///
/// - `pHandle_out` is the return value
/// - `graph`
/// - `ctx`
/// - `default_launch_value` (`defaultLaunchValue` in C)
/// - `flags`
///
/// # Errors
///
/// [`GraphConditionalHandleCreateV2Error`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `NotSupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - `ctx` must be live, null, or one of its type's constants.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`driver::graph_add_node`](crate::driver::graph_add_node())
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphConditionalHandleCreate_v2(
///     cudaGraphConditionalHandle *pHandle_out,
///     cudaGraph_t graph,
///     cudaExecutionContext_t ctx,
///     unsigned int defaultLaunchValue,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphConditionalHandleCreate_v2`](static@sys::cudaGraphConditionalHandleCreate_v2) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphConditionalHandleCreate_v2")]
#[inline]
pub unsafe fn graph_conditional_handle_create_v2(
    graph: Graph,
    ctx: ExecutionContext,
    default_launch_value: u32,
    flags: GraphConditionalHandleFlags,
) -> Result<GraphConditionalHandle, GraphConditionalHandleCreateV2Error> {
    let mut handle = GraphConditionalHandle::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphConditionalHandleCreate_v2,
            (
                call::pointer(&mut handle),
                graph.as_raw(),
                ctx.as_raw(),
                default_launch_value,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, handle)
}

/// Why [`graph_conditional_handle_create_v2()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphConditionalHandleCreateV2Error {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphConditionalHandleCreateV2Error, "cudaGraphConditionalHandleCreate_v2", [1, 35,
    100, 801]
);

/// Calls `cudaGraphCreate` (Graph Management).
///
/// # Parameters
///
/// - `pGraph` is the return value
/// - `flags`
///
/// # Errors
///
/// [`GraphCreateError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # See also
///
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`],
/// [`graph_instantiate()`], [`graph_destroy()`], [`graph_get_nodes()`], [`graph_get_root_nodes()`],
/// [`graph_get_edges()`], [`graph_clone()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphCreate(cudaGraph_t *pGraph, unsigned int flags);
/// ```
///
/// [`sys::cudaGraphCreate`](static@sys::cudaGraphCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphCreate")]
#[inline]
pub fn graph_create(flags: u32) -> Result<Graph, GraphCreateError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(&sys::cudaGraphCreate, (call::pointer(&mut graph), flags))
    };
    call::check(returned, graph)
}

/// Why [`graph_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphCreateError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphCreateError, "cudaGraphCreate", [1, 2, 3, 35, 100, 800]);

/// Calls `cudaGraphDebugDotPrint` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `path`
/// - `flags`
///
/// # Errors
///
/// [`GraphDebugDotPrintError`] has `InvalidValue`, `OperatingSystem`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphDebugDotPrint(
///     cudaGraph_t graph,
///     const char *path,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphDebugDotPrint`](static@sys::cudaGraphDebugDotPrint) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphDebugDotPrint")]
#[inline]
pub unsafe fn graph_debug_dot_print(
    graph: Graph,
    path: &CStr,
    flags: GraphDebugDotFlags,
) -> Result<(), GraphDebugDotPrintError> {
    unsafe {
        call::run(
            &sys::cudaGraphDebugDotPrint,
            (graph.as_raw(), call::pointer(path), flags.as_raw()),
        )
    }
}

/// Why [`graph_debug_dot_print()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDebugDotPrintError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorOperatingSystem` (304): documented.
    OperatingSystem,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDebugDotPrintError, "cudaGraphDebugDotPrint", [1, 304]);

/// Calls `cudaGraphDestroy` (Graph Management).
///
/// # Parameters
///
/// - `graph`
///
/// # Errors
///
/// [`GraphDestroyError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - The graph must not belong to a node or to a capture that is under way.
///
/// # See also
///
/// [`graph_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphDestroy(cudaGraph_t graph);
/// ```
///
/// [`sys::cudaGraphDestroy`](static@sys::cudaGraphDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphDestroy")]
#[inline]
pub unsafe fn graph_destroy(graph: Graph) -> Result<(), GraphDestroyError> {
    unsafe { call::run(&sys::cudaGraphDestroy, (graph.as_raw(),)) }
}

/// Why [`graph_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDestroyError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDestroyError, "cudaGraphDestroy", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphDestroyNode` (Graph Management).
///
/// # Parameters
///
/// - `node`
///
/// # Errors
///
/// [`GraphDestroyNodeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graph_add_child_graph_node()`], [`graph_add_empty_node()`], [`graph_add_kernel_node()`],
/// [`graph_add_host_node()`], [`graph_add_memcpy_node()`], [`graph_add_memset_node()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node);
/// ```
///
/// [`sys::cudaGraphDestroyNode`](static@sys::cudaGraphDestroyNode) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphDestroyNode")]
#[inline]
pub unsafe fn graph_destroy_node(node: GraphNode) -> Result<(), GraphDestroyNodeError> {
    unsafe { call::run(&sys::cudaGraphDestroyNode, (node.as_raw(),)) }
}

/// Why [`graph_destroy_node()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphDestroyNodeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphDestroyNodeError, "cudaGraphDestroyNode", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphEventRecordNodeGetEvent` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `event_out` is the return value
///
/// # Errors
///
/// [`GraphEventRecordNodeGetEventError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_event_record_node()`], [`graph_event_record_node_set_event()`],
/// [`graph_event_wait_node_get_event()`], [`event_record_with_flags()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphEventRecordNodeGetEvent(
///     cudaGraphNode_t node,
///     cudaEvent_t *event_out);
/// ```
///
/// [`sys::cudaGraphEventRecordNodeGetEvent`](static@sys::cudaGraphEventRecordNodeGetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphEventRecordNodeGetEvent")]
#[inline]
pub unsafe fn graph_event_record_node_get_event(
    node: GraphNode,
) -> Result<Event, GraphEventRecordNodeGetEventError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphEventRecordNodeGetEvent,
            (node.as_raw(), call::pointer(&mut event)),
        )
    };
    call::check(returned, event)
}

/// Why [`graph_event_record_node_get_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventRecordNodeGetEventError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventRecordNodeGetEventError, "cudaGraphEventRecordNodeGetEvent", [1, 3, 35,
    100, 800]
);

/// Calls `cudaGraphEventRecordNodeSetEvent` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `event`
///
/// # Errors
///
/// [`GraphEventRecordNodeSetEventError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_event_record_node()`],
/// [`graph_event_record_node_get_event()`], [`graph_event_wait_node_set_event()`],
/// [`event_record_with_flags()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphEventRecordNodeSetEvent(
///     cudaGraphNode_t node,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphEventRecordNodeSetEvent`](static@sys::cudaGraphEventRecordNodeSetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphEventRecordNodeSetEvent")]
#[inline]
pub unsafe fn graph_event_record_node_set_event(
    node: GraphNode,
    event: Event,
) -> Result<(), GraphEventRecordNodeSetEventError> {
    unsafe {
        call::run(
            &sys::cudaGraphEventRecordNodeSetEvent,
            (node.as_raw(), event.as_raw()),
        )
    }
}

/// Why [`graph_event_record_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventRecordNodeSetEventError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventRecordNodeSetEventError, "cudaGraphEventRecordNodeSetEvent", [1, 3, 35,
    100, 800]
);

/// Calls `cudaGraphEventWaitNodeGetEvent` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `event_out` is the return value
///
/// # Errors
///
/// [`GraphEventWaitNodeGetEventError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_event_wait_node()`], [`graph_event_wait_node_set_event()`],
/// [`graph_event_record_node_get_event()`], [`event_record_with_flags()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphEventWaitNodeGetEvent(
///     cudaGraphNode_t node,
///     cudaEvent_t *event_out);
/// ```
///
/// [`sys::cudaGraphEventWaitNodeGetEvent`](static@sys::cudaGraphEventWaitNodeGetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphEventWaitNodeGetEvent")]
#[inline]
pub unsafe fn graph_event_wait_node_get_event(
    node: GraphNode,
) -> Result<Event, GraphEventWaitNodeGetEventError> {
    let mut event = Event::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphEventWaitNodeGetEvent,
            (node.as_raw(), call::pointer(&mut event)),
        )
    };
    call::check(returned, event)
}

/// Why [`graph_event_wait_node_get_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventWaitNodeGetEventError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventWaitNodeGetEventError, "cudaGraphEventWaitNodeGetEvent", [1, 3, 35, 100,
    800]
);

/// Calls `cudaGraphEventWaitNodeSetEvent` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `event`
///
/// # Errors
///
/// [`GraphEventWaitNodeSetEventError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_event_wait_node()`],
/// [`graph_event_wait_node_get_event()`], [`graph_event_record_node_set_event()`],
/// [`event_record_with_flags()`], [`stream_wait_event()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphEventWaitNodeSetEvent(
///     cudaGraphNode_t node,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphEventWaitNodeSetEvent`](static@sys::cudaGraphEventWaitNodeSetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphEventWaitNodeSetEvent")]
#[inline]
pub unsafe fn graph_event_wait_node_set_event(
    node: GraphNode,
    event: Event,
) -> Result<(), GraphEventWaitNodeSetEventError> {
    unsafe {
        call::run(&sys::cudaGraphEventWaitNodeSetEvent, (node.as_raw(), event.as_raw()))
    }
}

/// Why [`graph_event_wait_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphEventWaitNodeSetEventError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphEventWaitNodeSetEventError, "cudaGraphEventWaitNodeSetEvent", [1, 3, 35, 100,
    800]
);

/// Calls `cudaGraphExecChildGraphNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node`
/// - `child_graph` (`childGraph` in C)
///
/// # Errors
///
/// [`GraphExecChildGraphNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `child_graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A child graph must not be the graph that holds its node.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_child_graph_node()`],
/// [`graph_child_graph_node_get_graph()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecChildGraphNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     cudaGraph_t childGraph);
/// ```
///
/// [`sys::cudaGraphExecChildGraphNodeSetParams`](static@sys::cudaGraphExecChildGraphNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecChildGraphNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_child_graph_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    child_graph: Graph,
) -> Result<(), GraphExecChildGraphNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecChildGraphNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), child_graph.as_raw()),
        )
    }
}

/// Why [`graph_exec_child_graph_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecChildGraphNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecChildGraphNodeSetParamsError, "cudaGraphExecChildGraphNodeSetParams", [1, 3,
    35, 100, 800]
);

/// Calls `cudaGraphExecDestroy` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`graphExec` in C)
///
/// # Errors
///
/// [`GraphExecDestroyError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_upload()`], [`graph_launch()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec);
/// ```
///
/// [`sys::cudaGraphExecDestroy`](static@sys::cudaGraphExecDestroy) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecDestroy")]
#[inline]
pub unsafe fn graph_exec_destroy(
    graph_exec: GraphExec,
) -> Result<(), GraphExecDestroyError> {
    unsafe { call::run(&sys::cudaGraphExecDestroy, (graph_exec.as_raw(),)) }
}

/// Why [`graph_exec_destroy()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecDestroyError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecDestroyError, "cudaGraphExecDestroy", [1, 3, 35, 100, 800, 900]);

/// Calls `cudaGraphExecEventRecordNodeSetEvent` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `event`
///
/// # Errors
///
/// [`GraphExecEventRecordNodeSetEventError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_event_record_node()`],
/// [`graph_event_record_node_get_event()`], [`graph_event_wait_node_set_event()`],
/// [`event_record_with_flags()`], [`stream_wait_event()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecEventRecordNodeSetEvent(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphExecEventRecordNodeSetEvent`](static@sys::cudaGraphExecEventRecordNodeSetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecEventRecordNodeSetEvent")]
#[inline]
pub unsafe fn graph_exec_event_record_node_set_event(
    graph_exec: GraphExec,
    node: GraphNode,
    event: Event,
) -> Result<(), GraphExecEventRecordNodeSetEventError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecEventRecordNodeSetEvent,
            (graph_exec.as_raw(), node.as_raw(), event.as_raw()),
        )
    }
}

/// Why [`graph_exec_event_record_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecEventRecordNodeSetEventError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecEventRecordNodeSetEventError, "cudaGraphExecEventRecordNodeSetEvent", [1, 3,
    35, 100, 800]
);

/// Calls `cudaGraphExecEventWaitNodeSetEvent` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `event`
///
/// # Errors
///
/// [`GraphExecEventWaitNodeSetEventError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `event` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_event_wait_node()`],
/// [`graph_event_wait_node_get_event()`], [`graph_event_record_node_set_event()`],
/// [`event_record_with_flags()`], [`stream_wait_event()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecEventWaitNodeSetEvent(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     cudaEvent_t event);
/// ```
///
/// [`sys::cudaGraphExecEventWaitNodeSetEvent`](static@sys::cudaGraphExecEventWaitNodeSetEvent) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecEventWaitNodeSetEvent")]
#[inline]
pub unsafe fn graph_exec_event_wait_node_set_event(
    graph_exec: GraphExec,
    node: GraphNode,
    event: Event,
) -> Result<(), GraphExecEventWaitNodeSetEventError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecEventWaitNodeSetEvent,
            (graph_exec.as_raw(), node.as_raw(), event.as_raw()),
        )
    }
}

/// Why [`graph_exec_event_wait_node_set_event()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecEventWaitNodeSetEventError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecEventWaitNodeSetEventError, "cudaGraphExecEventWaitNodeSetEvent", [1, 3, 35,
    100, 800]
);

/// Calls `cudaGraphExecExternalSemaphoresSignalNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecExternalSemaphoresSignalNodeSetParamsError`] has `InvalidValue`,
/// `InitializationError`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_external_semaphores_signal_node()`],
/// [`import_external_semaphore()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExecExternalSemaphoresSignalNodeSetParams`](static@sys::cudaGraphExecExternalSemaphoresSignalNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecExternalSemaphoresSignalNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_external_semaphores_signal_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &ExternalSemaphoreSignalNodeParams,
) -> Result<(), GraphExecExternalSemaphoresSignalNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecExternalSemaphoresSignalNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_external_semaphores_signal_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecExternalSemaphoresSignalNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecExternalSemaphoresSignalNodeSetParamsError,
    "cudaGraphExecExternalSemaphoresSignalNodeSetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphExecExternalSemaphoresWaitNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecExternalSemaphoresWaitNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_external_semaphores_wait_node()`],
/// [`import_external_semaphore()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExecExternalSemaphoresWaitNodeSetParams`](static@sys::cudaGraphExecExternalSemaphoresWaitNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecExternalSemaphoresWaitNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_external_semaphores_wait_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &ExternalSemaphoreWaitNodeParams,
) -> Result<(), GraphExecExternalSemaphoresWaitNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecExternalSemaphoresWaitNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_external_semaphores_wait_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecExternalSemaphoresWaitNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecExternalSemaphoresWaitNodeSetParamsError,
    "cudaGraphExecExternalSemaphoresWaitNodeSetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphExecGetFlags` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`graphExec` in C)
/// - `flags` is the return value
///
/// # Errors
///
/// [`GraphExecGetFlagsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_instantiate_with_flags()`], [`graph_instantiate_with_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecGetFlags(
///     cudaGraphExec_t graphExec,
///     unsigned long long *flags);
/// ```
///
/// [`sys::cudaGraphExecGetFlags`](static@sys::cudaGraphExecGetFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecGetFlags")]
#[inline]
pub unsafe fn graph_exec_get_flags(
    graph_exec: GraphExec,
) -> Result<GraphInstantiateFlags, GraphExecGetFlagsError> {
    let mut flags = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphExecGetFlags,
            (graph_exec.as_raw(), call::pointer(&mut flags)),
        )
    };
    call::check(returned, GraphInstantiateFlags::from_raw(flags as _))
}

/// Why [`graph_exec_get_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecGetFlagsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecGetFlagsError, "cudaGraphExecGetFlags", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphExecGetId` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `graphID` is the return value
///
/// # Errors
///
/// [`GraphExecGetIdError`] has `InvalidValue`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `NoDevice`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_containing_graph()`],
/// [`graph_node_get_local_id()`], [`graph_node_get_tools_id()`], [`graph_get_id()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecGetId(
///     cudaGraphExec_t hGraphExec,
///     unsigned int *graphID);
/// ```
///
/// [`sys::cudaGraphExecGetId`](static@sys::cudaGraphExecGetId) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecGetId")]
#[inline]
pub unsafe fn graph_exec_get_id(
    graph_exec: GraphExec,
) -> Result<u32, GraphExecGetIdError> {
    let mut graph_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphExecGetId,
            (graph_exec.as_raw(), call::pointer(&mut graph_id)),
        )
    };
    call::check(returned, graph_id)
}

/// Why [`graph_exec_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecGetIdError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecGetIdError, "cudaGraphExecGetId", [1, 35, 36, 100]);

/// Calls `cudaGraphExecHostNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphExecHostNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_host_node()`], [`graph_host_node_set_params()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memcpy_node_set_params()`],
/// [`graph_exec_memset_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecHostNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const struct cudaHostNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphExecHostNodeSetParams`](static@sys::cudaGraphExecHostNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecHostNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_host_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &HostNodeParams,
) -> Result<(), GraphExecHostNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecHostNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_host_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecHostNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecHostNodeSetParamsError, "cudaGraphExecHostNodeSetParams", [1, 3, 35, 100,
    800]
);

/// Calls `cudaGraphExecKernelNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphExecKernelNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_kernel_node()`],
/// [`graph_kernel_node_set_params()`], [`graph_exec_memcpy_node_set_params()`],
/// [`graph_exec_memset_node_set_params()`], [`graph_exec_host_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`], [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecKernelNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const struct cudaKernelNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphExecKernelNodeSetParams`](static@sys::cudaGraphExecKernelNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecKernelNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_kernel_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &KernelNodeParams,
) -> Result<(), GraphExecKernelNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecKernelNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_kernel_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecKernelNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecKernelNodeSetParamsError, "cudaGraphExecKernelNodeSetParams", [1, 3, 35, 98,
    100, 800]
);

/// Calls `cudaGraphExecMemcpyNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_set_params()`], [`graph_exec_memcpy_node_set_params_to_symbol()`],
/// [`graph_exec_memcpy_node_set_params_from_symbol()`], [`graph_exec_memcpy_node_set_params_1d()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemcpyNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const struct cudaMemcpy3DParms *pNodeParams);
/// ```
///
/// [`sys::cudaGraphExecMemcpyNodeSetParams`](static@sys::cudaGraphExecMemcpyNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemcpyNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &Memcpy3dParms,
) -> Result<(), GraphExecMemcpyNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemcpyNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParamsError, "cudaGraphExecMemcpyNodeSetParams", [1, 3, 21, 35,
    100, 800]
);

/// Calls `cudaGraphExecMemcpyNodeSetParams1D` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node`
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `kind`
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParams1dError`] has `InvalidValue`, `InitializationError`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_memcpy_node()`], [`graph_add_memcpy_node_1d()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memcpy_node_set_params_1d()`], [`graph_exec_memcpy_node_set_params()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemcpyNodeSetParams1D(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphExecMemcpyNodeSetParams1D`](static@sys::cudaGraphExecMemcpyNodeSetParams1D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemcpyNodeSetParams1D")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_1d(
    graph_exec: GraphExec,
    node: GraphNode,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), GraphExecMemcpyNodeSetParams1dError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemcpyNodeSetParams1D,
            (graph_exec.as_raw(), node.as_raw(), dst, src, count, kind.as_raw()),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params_1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParams1dError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParams1dError, "cudaGraphExecMemcpyNodeSetParams1D", [1, 3, 21,
    35, 100, 800]
);

/// Calls `cudaGraphExecMemcpyNodeSetParamsFromSymbol` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node`
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `count`
/// - `offset`
/// - `kind`
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParamsFromSymbolError`] has `InvalidValue`, `InitializationError`,
/// `InvalidSymbol`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_memcpy_node()`], [`graph_add_memcpy_node_from_symbol()`],
/// [`graph_memcpy_node_set_params()`], [`graph_memcpy_node_set_params_from_symbol()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memcpy_node_set_params_to_symbol()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphExecMemcpyNodeSetParamsFromSymbol`](static@sys::cudaGraphExecMemcpyNodeSetParamsFromSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemcpyNodeSetParamsFromSymbol")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_from_symbol(
    graph_exec: GraphExec,
    node: GraphNode,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), GraphExecMemcpyNodeSetParamsFromSymbolError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemcpyNodeSetParamsFromSymbol,
            (
                graph_exec.as_raw(),
                node.as_raw(),
                dst,
                symbol,
                count,
                offset,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params_from_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParamsFromSymbolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParamsFromSymbolError,
    "cudaGraphExecMemcpyNodeSetParamsFromSymbol", [1, 3, 13, 35, 100, 800]
);

/// Calls `cudaGraphExecMemcpyNodeSetParamsToSymbol` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node`
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `offset`
/// - `kind`
///
/// # Errors
///
/// [`GraphExecMemcpyNodeSetParamsToSymbolError`] has `InvalidValue`, `InitializationError`,
/// `InvalidSymbol`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_add_memcpy_node()`], [`graph_add_memcpy_node_to_symbol()`],
/// [`graph_memcpy_node_set_params()`], [`graph_memcpy_node_set_params_to_symbol()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_memcpy_node_set_params_from_symbol()`],
/// [`graph_exec_kernel_node_set_params()`], [`graph_exec_memset_node_set_params()`],
/// [`graph_exec_host_node_set_params()`], [`graph_exec_child_graph_node_set_params()`],
/// [`graph_exec_event_record_node_set_event()`], [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphExecMemcpyNodeSetParamsToSymbol`](static@sys::cudaGraphExecMemcpyNodeSetParamsToSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemcpyNodeSetParamsToSymbol")]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_to_symbol(
    graph_exec: GraphExec,
    node: GraphNode,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), GraphExecMemcpyNodeSetParamsToSymbolError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemcpyNodeSetParamsToSymbol,
            (
                graph_exec.as_raw(),
                node.as_raw(),
                symbol,
                src,
                count,
                offset,
                kind.as_raw(),
            ),
        )
    }
}

/// Why [`graph_exec_memcpy_node_set_params_to_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemcpyNodeSetParamsToSymbolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemcpyNodeSetParamsToSymbolError,
    "cudaGraphExecMemcpyNodeSetParamsToSymbol", [1, 3, 13, 35, 100, 800]
);

/// Calls `cudaGraphExecMemsetNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphExecMemsetNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_exec_node_set_params()`], [`graph_add_memset_node()`],
/// [`graph_memset_node_set_params()`], [`graph_exec_kernel_node_set_params()`],
/// [`graph_exec_memcpy_node_set_params()`], [`graph_exec_host_node_set_params()`],
/// [`graph_exec_child_graph_node_set_params()`], [`graph_exec_event_record_node_set_event()`],
/// [`graph_exec_event_wait_node_set_event()`],
/// [`graph_exec_external_semaphores_signal_node_set_params()`],
/// [`graph_exec_external_semaphores_wait_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecMemsetNodeSetParams(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t node,
///     const struct cudaMemsetParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphExecMemsetNodeSetParams`](static@sys::cudaGraphExecMemsetNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecMemsetNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_memset_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &MemsetParams,
) -> Result<(), GraphExecMemsetNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecMemsetNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_memset_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecMemsetNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecMemsetNodeSetParamsError, "cudaGraphExecMemsetNodeSetParams", [1, 3, 35,
    100, 800]
);

/// Calls `cudaGraphExecNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`graphExec` in C)
/// - `node`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExecNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`graph_add_node()`], [`graph_node_set_params()`], [`graph_exec_update()`],
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecNodeSetParams(
///     cudaGraphExec_t graphExec,
///     cudaGraphNode_t node,
///     struct cudaGraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExecNodeSetParams`](static@sys::cudaGraphExecNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecNodeSetParams")]
#[inline]
pub unsafe fn graph_exec_node_set_params(
    graph_exec: GraphExec,
    node: GraphNode,
    node_params: &mut GraphNodeParams,
) -> Result<(), GraphExecNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecNodeSetParams,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_exec_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExecNodeSetParamsError, "cudaGraphExecNodeSetParams", [1, 3, 35, 98, 100, 800,
    801]
);

/// Calls `cudaGraphExecUpdate` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `graph` (`hGraph` in C)
/// - `result_info` (`resultInfo` in C)
///
/// # Errors
///
/// [`GraphExecUpdateError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `GraphExecUpdateFailure`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `graph` must be live, and not null.
/// - Each handle in `result_info` that the call reads must be live, or null where its field allows that.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
///
/// # See also
///
/// [`graph_instantiate()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExecUpdate(
///     cudaGraphExec_t hGraphExec,
///     cudaGraph_t hGraph,
///     cudaGraphExecUpdateResultInfo *resultInfo);
/// ```
///
/// [`sys::cudaGraphExecUpdate`](static@sys::cudaGraphExecUpdate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExecUpdate")]
#[inline]
pub unsafe fn graph_exec_update(
    graph_exec: GraphExec,
    graph: Graph,
    result_info: &mut GraphExecUpdateResultInfo,
) -> Result<(), GraphExecUpdateError> {
    unsafe {
        call::run(
            &sys::cudaGraphExecUpdate,
            (graph_exec.as_raw(), graph.as_raw(), call::pointer(result_info)),
        )
    }
}

/// Why [`graph_exec_update()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExecUpdateError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorGraphExecUpdateFailure` (910): documented.
    GraphExecUpdateFailure,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphExecUpdateError, "cudaGraphExecUpdate", [1, 3, 35, 100, 800, 910]);

/// Calls `cudaGraphExternalSemaphoresSignalNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphExternalSemaphoresSignalNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`launch_kernel()`],
/// [`graph_add_external_semaphores_signal_node()`],
/// [`graph_external_semaphores_signal_node_set_params()`],
/// [`graph_add_external_semaphores_wait_node()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(
///     cudaGraphNode_t hNode,
///     struct cudaExternalSemaphoreSignalNodeParams *params_out);
/// ```
///
/// [`sys::cudaGraphExternalSemaphoresSignalNodeGetParams`](static@sys::cudaGraphExternalSemaphoresSignalNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExternalSemaphoresSignalNodeGetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_get_params(
    node: GraphNode,
) -> Result<
    ExternalSemaphoreSignalNodeParams,
    GraphExternalSemaphoresSignalNodeGetParamsError,
> {
    let mut params = ExternalSemaphoreSignalNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphExternalSemaphoresSignalNodeGetParams,
            (node.as_raw(), call::pointer(&mut params)),
        )
    };
    call::check(returned, params)
}

/// Why [`graph_external_semaphores_signal_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresSignalNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresSignalNodeGetParamsError,
    "cudaGraphExternalSemaphoresSignalNodeGetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphExternalSemaphoresSignalNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExternalSemaphoresSignalNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_external_semaphores_signal_node()`],
/// [`graph_external_semaphores_signal_node_set_params()`],
/// [`graph_add_external_semaphores_wait_node()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(
///     cudaGraphNode_t hNode,
///     const struct cudaExternalSemaphoreSignalNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExternalSemaphoresSignalNodeSetParams`](static@sys::cudaGraphExternalSemaphoresSignalNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExternalSemaphoresSignalNodeSetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_set_params(
    node: GraphNode,
    node_params: &ExternalSemaphoreSignalNodeParams,
) -> Result<(), GraphExternalSemaphoresSignalNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExternalSemaphoresSignalNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_external_semaphores_signal_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresSignalNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresSignalNodeSetParamsError,
    "cudaGraphExternalSemaphoresSignalNodeSetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphExternalSemaphoresWaitNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphExternalSemaphoresWaitNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`launch_kernel()`], [`graph_add_external_semaphores_wait_node()`],
/// [`graph_external_semaphores_wait_node_set_params()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(
///     cudaGraphNode_t hNode,
///     struct cudaExternalSemaphoreWaitNodeParams *params_out);
/// ```
///
/// [`sys::cudaGraphExternalSemaphoresWaitNodeGetParams`](static@sys::cudaGraphExternalSemaphoresWaitNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExternalSemaphoresWaitNodeGetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_get_params(
    node: GraphNode,
) -> Result<
    ExternalSemaphoreWaitNodeParams,
    GraphExternalSemaphoresWaitNodeGetParamsError,
> {
    let mut params = ExternalSemaphoreWaitNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphExternalSemaphoresWaitNodeGetParams,
            (node.as_raw(), call::pointer(&mut params)),
        )
    };
    call::check(returned, params)
}

/// Why [`graph_external_semaphores_wait_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresWaitNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresWaitNodeGetParamsError,
    "cudaGraphExternalSemaphoresWaitNodeGetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphExternalSemaphoresWaitNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphExternalSemaphoresWaitNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
///
/// # See also
///
/// [`graph_node_set_params()`], [`graph_add_external_semaphores_wait_node()`],
/// [`graph_external_semaphores_wait_node_set_params()`], [`signal_external_semaphores_async()`],
/// [`wait_external_semaphores_async()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(
///     cudaGraphNode_t hNode,
///     const struct cudaExternalSemaphoreWaitNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphExternalSemaphoresWaitNodeSetParams`](static@sys::cudaGraphExternalSemaphoresWaitNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphExternalSemaphoresWaitNodeSetParams")]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_set_params(
    node: GraphNode,
    node_params: &ExternalSemaphoreWaitNodeParams,
) -> Result<(), GraphExternalSemaphoresWaitNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphExternalSemaphoresWaitNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_external_semaphores_wait_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphExternalSemaphoresWaitNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphExternalSemaphoresWaitNodeSetParamsError,
    "cudaGraphExternalSemaphoresWaitNodeSetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphGetEdges` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `from` is the field `from` of the return value
/// - `to` is the field `to` of the return value
/// - `edgeData` is the field `edge_data` of the return value
/// - `numEdges` is set so that all of `from`, `to` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphGetEdgesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `LossyQuery`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_get_root_nodes()`], [`graph_add_dependencies()`],
/// [`graph_remove_dependencies()`], [`graph_node_get_dependencies()`],
/// [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphGetEdges(
///     cudaGraph_t graph,
///     cudaGraphNode_t *from,
///     cudaGraphNode_t *to,
///     cudaGraphEdgeData *edgeData,
///     size_t *numEdges);
/// ```
///
/// [`sys::cudaGraphGetEdges`](static@sys::cudaGraphGetEdges) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphGetEdges")]
#[inline]
pub unsafe fn graph_get_edges(
    graph: Graph,
) -> Result<GraphGetEdgesOutput, GraphGetEdgesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut from = room.buffer::<GraphNode, GraphGetEdgesError>()?;
        let mut to = room.buffer::<GraphNode, GraphGetEdgesError>()?;
        let mut edge_data = room.buffer::<GraphEdgeData, GraphGetEdgesError>()?;
        let mut num_edges = room.capacity::<usize, GraphGetEdgesError>()?;
        let returned: Result<_, GraphGetEdgesError> = unsafe {
            call::invoke(
                &sys::cudaGraphGetEdges,
                (
                    graph.as_raw(),
                    call::pointer(from.as_mut_slice()),
                    call::pointer(to.as_mut_slice()),
                    call::pointer(edge_data.as_mut_slice()),
                    call::pointer(&mut num_edges),
                ),
            )
        };
        let filled = call::Integer::elements(num_edges);
        if room.sufficed(call::check(returned, ()), filled)? {
            from.truncate(filled);
            to.truncate(filled);
            edge_data.truncate(filled);
            return Ok(GraphGetEdgesOutput {
                from,
                to,
                edge_data,
            });
        }
    }
}

/// What [`graph_get_edges()`] gives back.
#[derive(Clone, Debug)]
pub struct GraphGetEdgesOutput {
    /// `from` in C.
    pub from: Vec<GraphNode>,
    /// `to` in C.
    pub to: Vec<GraphNode>,
    /// `edgeData` in C.
    pub edge_data: Vec<GraphEdgeData>,
}

/// Why [`graph_get_edges()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetEdgesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorLossyQuery` (402): documented.
    LossyQuery,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetEdgesError, "cudaGraphGetEdges", [1, 3, 35, 100, 402, 800]);

/// Calls `cudaGraphGetId` (Graph Management).
///
/// # Parameters
///
/// - `graph` (`hGraph` in C)
/// - `graphID` is the return value
///
/// # Errors
///
/// [`GraphGetIdError`] has `InvalidValue`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `NoDevice`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_containing_graph()`],
/// [`graph_node_get_local_id()`], [`graph_node_get_tools_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphGetId(cudaGraph_t hGraph, unsigned int *graphID);
/// ```
///
/// [`sys::cudaGraphGetId`](static@sys::cudaGraphGetId) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphGetId")]
#[inline]
pub unsafe fn graph_get_id(graph: Graph) -> Result<u32, GraphGetIdError> {
    let mut graph_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphGetId,
            (graph.as_raw(), call::pointer(&mut graph_id)),
        )
    };
    call::check(returned, graph_id)
}

/// Why [`graph_get_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetIdError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetIdError, "cudaGraphGetId", [1, 35, 36, 100]);

/// Calls `cudaGraphGetNodes` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `nodes` is the return value
/// - `numNodes` is set so that all of `nodes` is returned
///
/// # Errors
///
/// [`GraphGetNodesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_get_root_nodes()`], [`graph_get_edges()`], [`graph_node_get_type()`],
/// [`graph_node_get_dependencies()`], [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphGetNodes(
///     cudaGraph_t graph,
///     cudaGraphNode_t *nodes,
///     size_t *numNodes);
/// ```
///
/// [`sys::cudaGraphGetNodes`](static@sys::cudaGraphGetNodes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphGetNodes")]
#[inline]
pub unsafe fn graph_get_nodes(
    graph: Graph,
) -> Result<Vec<GraphNode>, GraphGetNodesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut nodes = room.buffer::<GraphNode, GraphGetNodesError>()?;
        let mut num_nodes = room.capacity::<usize, GraphGetNodesError>()?;
        let returned: Result<_, GraphGetNodesError> = unsafe {
            call::invoke(
                &sys::cudaGraphGetNodes,
                (
                    graph.as_raw(),
                    call::pointer(nodes.as_mut_slice()),
                    call::pointer(&mut num_nodes),
                ),
            )
        };
        let filled = call::Integer::elements(num_nodes);
        if room.sufficed(call::check(returned, ()), filled)? {
            nodes.truncate(filled);
            return Ok(nodes);
        }
    }
}

/// Why [`graph_get_nodes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetNodesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetNodesError, "cudaGraphGetNodes", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphGetRootNodes` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `pRootNodes` is the return value
/// - `pNumRootNodes` is set so that all of `root_nodes` is returned
///
/// # Errors
///
/// [`GraphGetRootNodesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_get_nodes()`], [`graph_get_edges()`], [`graph_node_get_type()`],
/// [`graph_node_get_dependencies()`], [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphGetRootNodes(
///     cudaGraph_t graph,
///     cudaGraphNode_t *pRootNodes,
///     size_t *pNumRootNodes);
/// ```
///
/// [`sys::cudaGraphGetRootNodes`](static@sys::cudaGraphGetRootNodes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphGetRootNodes")]
#[inline]
pub unsafe fn graph_get_root_nodes(
    graph: Graph,
) -> Result<Vec<GraphNode>, GraphGetRootNodesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut root_nodes = room.buffer::<GraphNode, GraphGetRootNodesError>()?;
        let mut num_root_nodes = room.capacity::<usize, GraphGetRootNodesError>()?;
        let returned: Result<_, GraphGetRootNodesError> = unsafe {
            call::invoke(
                &sys::cudaGraphGetRootNodes,
                (
                    graph.as_raw(),
                    call::pointer(root_nodes.as_mut_slice()),
                    call::pointer(&mut num_root_nodes),
                ),
            )
        };
        let filled = call::Integer::elements(num_root_nodes);
        if room.sufficed(call::check(returned, ()), filled)? {
            root_nodes.truncate(filled);
            return Ok(root_nodes);
        }
    }
}

/// Why [`graph_get_root_nodes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphGetRootNodesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphGetRootNodesError, "cudaGraphGetRootNodes", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphHostNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `pNodeParams` is the return value
///
/// # Errors
///
/// [`GraphHostNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`launch_host_func()`], [`graph_add_host_node()`],
/// [`graph_host_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphHostNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaHostNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphHostNodeGetParams`](static@sys::cudaGraphHostNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphHostNodeGetParams")]
#[inline]
pub unsafe fn graph_host_node_get_params(
    node: GraphNode,
) -> Result<HostNodeParams, GraphHostNodeGetParamsError> {
    let mut node_params = HostNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphHostNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_host_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphHostNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphHostNodeGetParamsError, "cudaGraphHostNodeGetParams", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphHostNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphHostNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`graph_node_set_params()`], [`launch_host_func()`], [`graph_add_host_node()`],
/// [`graph_host_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphHostNodeSetParams(
///     cudaGraphNode_t node,
///     const struct cudaHostNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphHostNodeSetParams`](static@sys::cudaGraphHostNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphHostNodeSetParams")]
#[inline]
pub unsafe fn graph_host_node_set_params(
    node: GraphNode,
    node_params: &HostNodeParams,
) -> Result<(), GraphHostNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphHostNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_host_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphHostNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphHostNodeSetParamsError, "cudaGraphHostNodeSetParams", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphInstantiate` (Graph Management).
///
/// # Parameters
///
/// - `pGraphExec` is the return value
/// - `graph`
/// - `flags`
///
/// # Errors
///
/// [`GraphInstantiateError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate_with_flags()`], [`graph_create()`], [`graph_upload()`], [`graph_launch()`],
/// [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphInstantiate(
///     cudaGraphExec_t *pGraphExec,
///     cudaGraph_t graph,
///     unsigned long long flags);
/// ```
///
/// [`sys::cudaGraphInstantiate`](static@sys::cudaGraphInstantiate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphInstantiate")]
#[inline]
pub unsafe fn graph_instantiate(
    graph: Graph,
    flags: GraphInstantiateFlags,
) -> Result<GraphExec, GraphInstantiateError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphInstantiate,
            (call::pointer(&mut graph_exec), graph.as_raw(), flags.as_raw() as _),
        )
    };
    call::check(returned, graph_exec)
}

/// Why [`graph_instantiate()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphInstantiateError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphInstantiateError, "cudaGraphInstantiate", [1, 3, 35, 100, 800, 900]);

/// Calls `cudaGraphInstantiateWithFlags` (Graph Management).
///
/// # Parameters
///
/// - `pGraphExec` is the return value
/// - `graph`
/// - `flags`
///
/// # Errors
///
/// [`GraphInstantiateWithFlagsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_create()`], [`graph_upload()`], [`graph_launch()`],
/// [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphInstantiateWithFlags(
///     cudaGraphExec_t *pGraphExec,
///     cudaGraph_t graph,
///     unsigned long long flags);
/// ```
///
/// [`sys::cudaGraphInstantiateWithFlags`](static@sys::cudaGraphInstantiateWithFlags) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphInstantiateWithFlags")]
#[inline]
pub unsafe fn graph_instantiate_with_flags(
    graph: Graph,
    flags: GraphInstantiateFlags,
) -> Result<GraphExec, GraphInstantiateWithFlagsError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphInstantiateWithFlags,
            (call::pointer(&mut graph_exec), graph.as_raw(), flags.as_raw() as _),
        )
    };
    call::check(returned, graph_exec)
}

/// Why [`graph_instantiate_with_flags()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphInstantiateWithFlagsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphInstantiateWithFlagsError, "cudaGraphInstantiateWithFlags", [1, 3, 35, 100, 800,
    900]
);

/// Calls `cudaGraphInstantiateWithParams` (Graph Management).
///
/// # Parameters
///
/// - `pGraphExec` is the return value
/// - `graph`
/// - `instantiate_params` (`instantiateParams` in C)
///
/// # Errors
///
/// [`GraphInstantiateWithParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`, `StreamCaptureUnsupported`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `instantiate_params` that the call reads must be live, or null where its field allows that.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_create()`], [`graph_instantiate()`], [`graph_instantiate_with_flags()`],
/// [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphInstantiateWithParams(
///     cudaGraphExec_t *pGraphExec,
///     cudaGraph_t graph,
///     cudaGraphInstantiateParams *instantiateParams);
/// ```
///
/// [`sys::cudaGraphInstantiateWithParams`](static@sys::cudaGraphInstantiateWithParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphInstantiateWithParams")]
#[inline]
pub unsafe fn graph_instantiate_with_params(
    graph: Graph,
    instantiate_params: &mut GraphInstantiateParams,
) -> Result<GraphExec, GraphInstantiateWithParamsError> {
    let mut graph_exec = GraphExec::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphInstantiateWithParams,
            (
                call::pointer(&mut graph_exec),
                graph.as_raw(),
                call::pointer(instantiate_params),
            ),
        )
    };
    call::check(returned, graph_exec)
}

/// Why [`graph_instantiate_with_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphInstantiateWithParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphInstantiateWithParamsError, "cudaGraphInstantiateWithParams", [1, 3, 35, 100,
    800, 900]
);

/// Calls `cudaGraphKernelNodeCopyAttributes` (Graph Management).
///
/// # Parameters
///
/// - `dst` (`hDst` in C)
/// - `src` (`hSrc` in C)
///
/// # Errors
///
/// [`GraphKernelNodeCopyAttributesError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `DeviceUninitialized`.
///
/// # Safety
///
/// - `dst` must be live, and not null.
/// - `src` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphKernelNodeCopyAttributes(
///     cudaGraphNode_t hDst,
///     cudaGraphNode_t hSrc);
/// ```
///
/// [`sys::cudaGraphKernelNodeCopyAttributes`](static@sys::cudaGraphKernelNodeCopyAttributes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeCopyAttributes")]
#[inline]
pub unsafe fn graph_kernel_node_copy_attributes(
    dst: GraphNode,
    src: GraphNode,
) -> Result<(), GraphKernelNodeCopyAttributesError> {
    unsafe {
        call::run(&sys::cudaGraphKernelNodeCopyAttributes, (dst.as_raw(), src.as_raw()))
    }
}

/// Why [`graph_kernel_node_copy_attributes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeCopyAttributesError {
    /// `cudaErrorInvalidValue` (1): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorDeviceUninitialized` (201): documented.
    DeviceUninitialized,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeCopyAttributesError, "cudaGraphKernelNodeCopyAttributes", [1, 35, 100,
    201]
);

/// Calls `cudaGraphKernelNodeGetAttribute` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `attr`
/// - `value_out` is the return value
///
/// # Errors
///
/// [`GraphKernelNodeGetAttributeError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`,
/// `InvalidResourceHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphKernelNodeGetAttribute(
///     cudaGraphNode_t hNode,
///     cudaLaunchAttributeID attr,
///     cudaLaunchAttributeValue *value_out);
/// ```
///
/// [`sys::cudaGraphKernelNodeGetAttribute`](static@sys::cudaGraphKernelNodeGetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeGetAttribute")]
#[inline]
pub unsafe fn graph_kernel_node_get_attribute(
    node: GraphNode,
    attr: LaunchAttributeId,
) -> Result<LaunchAttributeValue, GraphKernelNodeGetAttributeError> {
    let mut value = LaunchAttributeValue::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphKernelNodeGetAttribute,
            (node.as_raw(), attr.as_raw(), call::pointer(&mut value)),
        )
    };
    call::check(returned, value)
}

/// Why [`graph_kernel_node_get_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeGetAttributeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeGetAttributeError, "cudaGraphKernelNodeGetAttribute", [1, 35, 100,
    400]
);

/// Calls `cudaGraphKernelNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `pNodeParams` is the return value
///
/// # Errors
///
/// [`GraphKernelNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`launch_kernel()`], [`graph_add_kernel_node()`],
/// [`graph_kernel_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphKernelNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaKernelNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphKernelNodeGetParams`](static@sys::cudaGraphKernelNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeGetParams")]
#[inline]
pub unsafe fn graph_kernel_node_get_params(
    node: GraphNode,
) -> Result<KernelNodeParams, GraphKernelNodeGetParamsError> {
    let mut node_params = KernelNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphKernelNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_kernel_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeGetParamsError, "cudaGraphKernelNodeGetParams", [1, 3, 35, 98, 100,
    800]
);

/// Calls `cudaGraphKernelNodeSetAttribute` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `attr`
/// - `value`
///
/// # Errors
///
/// [`GraphKernelNodeSetAttributeError`] has `InvalidValue`, `InvalidResourceHandle`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `value` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `value` must be valid for as long as, and in the way that, the library uses it.
/// - Each union in `value` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - An attribute's value must be in the member that its ID names. An event in it must not be shared with another process or API.
///
/// # See also
///
/// [`AccessPolicyWindow`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphKernelNodeSetAttribute(
///     cudaGraphNode_t hNode,
///     cudaLaunchAttributeID attr,
///     const cudaLaunchAttributeValue *value);
/// ```
///
/// [`sys::cudaGraphKernelNodeSetAttribute`](static@sys::cudaGraphKernelNodeSetAttribute) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeSetAttribute")]
#[inline]
pub unsafe fn graph_kernel_node_set_attribute(
    node: GraphNode,
    attr: LaunchAttributeId,
    value: &LaunchAttributeValue,
) -> Result<(), GraphKernelNodeSetAttributeError> {
    unsafe {
        call::run(
            &sys::cudaGraphKernelNodeSetAttribute,
            (node.as_raw(), attr.as_raw(), call::pointer(value)),
        )
    }
}

/// Why [`graph_kernel_node_set_attribute()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeSetAttributeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphKernelNodeSetAttributeError, "cudaGraphKernelNodeSetAttribute", [1, 400]);

/// Calls `cudaGraphKernelNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphKernelNodeSetParamsError`] has `InvalidValue`, `MemoryAllocation`, `InitializationError`,
/// `InsufficientDriver`, `InvalidDeviceFunction`, `NoDevice`, `InvalidResourceHandle`,
/// `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
///
/// # See also
///
/// [`graph_node_set_params()`], [`launch_kernel()`], [`graph_add_kernel_node()`],
/// [`graph_kernel_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphKernelNodeSetParams(
///     cudaGraphNode_t node,
///     const struct cudaKernelNodeParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphKernelNodeSetParams`](static@sys::cudaGraphKernelNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphKernelNodeSetParams")]
#[inline]
pub unsafe fn graph_kernel_node_set_params(
    node: GraphNode,
    node_params: &KernelNodeParams,
) -> Result<(), GraphKernelNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphKernelNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_kernel_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphKernelNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorMemoryAllocation` (2): documented.
    MemoryAllocation,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorInvalidResourceHandle` (400): documented.
    InvalidResourceHandle,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphKernelNodeSetParamsError, "cudaGraphKernelNodeSetParams", [1, 2, 3, 35, 98, 100,
    400, 800]
);

/// Calls `cudaGraphLaunch` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`graphExec` in C)
/// - `stream`
///
/// # Errors
///
/// [`GraphLaunchError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `NotPermitted`, `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory that the graph uses must stay valid, and free of conflicting access, until it ends.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - The code that is launched, and each array, texture or other object that it uses, must stay live until it ends.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_upload()`], [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream);
/// ```
///
/// [`sys::cudaGraphLaunch`](static@sys::cudaGraphLaunch) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphLaunch")]
#[inline]
pub unsafe fn graph_launch(
    graph_exec: GraphExec,
    stream: Stream,
) -> Result<(), GraphLaunchError> {
    unsafe { call::run(&sys::cudaGraphLaunch, (graph_exec.as_raw(), stream.as_raw())) }
}

/// Why [`graph_launch()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphLaunchError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphLaunchError, "cudaGraphLaunch", [1, 3, 35, 100, 800, 900, 906]);

/// Calls `cudaGraphMemAllocNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `params_out` is the return value
///
/// # Errors
///
/// [`GraphMemAllocNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_mem_alloc_node()`],
/// [`graph_mem_free_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemAllocNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaMemAllocNodeParams *params_out);
/// ```
///
/// [`sys::cudaGraphMemAllocNodeGetParams`](static@sys::cudaGraphMemAllocNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemAllocNodeGetParams")]
#[inline]
pub unsafe fn graph_mem_alloc_node_get_params(
    node: GraphNode,
) -> Result<MemAllocNodeParams, GraphMemAllocNodeGetParamsError> {
    let mut params = MemAllocNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphMemAllocNodeGetParams,
            (node.as_raw(), call::pointer(&mut params)),
        )
    };
    call::check(returned, params)
}

/// Why [`graph_mem_alloc_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemAllocNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemAllocNodeGetParamsError, "cudaGraphMemAllocNodeGetParams", [1, 3, 35, 100,
    800]
);

/// Calls `cudaGraphMemFreeNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `dptr_out` is the return value
///
/// # Errors
///
/// [`GraphMemFreeNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_mem_free_node()`], [`graph_mem_free_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *dptr_out);
/// ```
///
/// [`sys::cudaGraphMemFreeNodeGetParams`](static@sys::cudaGraphMemFreeNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemFreeNodeGetParams")]
#[inline]
pub unsafe fn graph_mem_free_node_get_params(
    node: GraphNode,
) -> Result<DevicePtr, GraphMemFreeNodeGetParamsError> {
    let mut dptr = DevicePtr::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphMemFreeNodeGetParams,
            (node.as_raw(), call::pointer(&mut dptr)),
        )
    };
    call::check(returned, dptr)
}

/// Why [`graph_mem_free_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemFreeNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemFreeNodeGetParamsError, "cudaGraphMemFreeNodeGetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphMemcpyNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `pNodeParams` is the return value
///
/// # Errors
///
/// [`GraphMemcpyNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`memcpy_3d()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaMemcpy3DParms *pNodeParams);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeGetParams`](static@sys::cudaGraphMemcpyNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeGetParams")]
#[inline]
pub unsafe fn graph_memcpy_node_get_params(
    node: GraphNode,
) -> Result<Memcpy3dParms, GraphMemcpyNodeGetParamsError> {
    let mut node_params = Memcpy3dParms::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphMemcpyNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_memcpy_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeGetParamsError, "cudaGraphMemcpyNodeGetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphMemcpyNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`graph_node_set_params()`], [`memcpy_3d()`], [`graph_memcpy_node_set_params_to_symbol()`],
/// [`graph_memcpy_node_set_params_from_symbol()`], [`graph_memcpy_node_set_params_1d()`],
/// [`graph_add_memcpy_node()`], [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeSetParams(
///     cudaGraphNode_t node,
///     const struct cudaMemcpy3DParms *pNodeParams);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeSetParams`](static@sys::cudaGraphMemcpyNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeSetParams")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params(
    node: GraphNode,
    node_params: &Memcpy3dParms,
) -> Result<(), GraphMemcpyNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemcpyNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_memcpy_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParamsError, "cudaGraphMemcpyNodeSetParams", [1, 3, 21, 35, 100,
    800]
);

/// Calls `cudaGraphMemcpyNodeSetParams1D` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `kind`
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParams1dError`] has `InvalidValue`, `InitializationError`,
/// `InvalidMemcpyDirection`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy()`], [`graph_memcpy_node_set_params()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeSetParams1D(
///     cudaGraphNode_t node,
///     void *dst,
///     const void *src,
///     size_t count,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeSetParams1D`](static@sys::cudaGraphMemcpyNodeSetParams1D) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeSetParams1D")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_1d(
    node: GraphNode,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: MemcpyKind,
) -> Result<(), GraphMemcpyNodeSetParams1dError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemcpyNodeSetParams1D,
            (node.as_raw(), dst, src, count, kind.as_raw()),
        )
    }
}

/// Why [`graph_memcpy_node_set_params_1d()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParams1dError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidMemcpyDirection` (21): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: bad sizes and values.
    InvalidMemcpyDirection,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParams1dError, "cudaGraphMemcpyNodeSetParams1D", [1, 3, 21, 35,
    100, 800]
);

/// Calls `cudaGraphMemcpyNodeSetParamsFromSymbol` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `dst`, a raw pointer because the library uses the memory after the call returns
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `count`
/// - `offset`
/// - `kind`
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParamsFromSymbolError`] has `InvalidValue`, `InitializationError`,
/// `InvalidSymbol`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `dst` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_from_symbol()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memcpy_node_set_params_to_symbol()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(
///     cudaGraphNode_t node,
///     void *dst,
///     const void *symbol,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeSetParamsFromSymbol`](static@sys::cudaGraphMemcpyNodeSetParamsFromSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeSetParamsFromSymbol")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_from_symbol(
    node: GraphNode,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), GraphMemcpyNodeSetParamsFromSymbolError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemcpyNodeSetParamsFromSymbol,
            (node.as_raw(), dst, symbol, count, offset, kind.as_raw()),
        )
    }
}

/// Why [`graph_memcpy_node_set_params_from_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParamsFromSymbolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParamsFromSymbolError, "cudaGraphMemcpyNodeSetParamsFromSymbol",
    [1, 3, 13, 35, 100, 800]
);

/// Calls `cudaGraphMemcpyNodeSetParamsToSymbol` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `symbol`, a raw pointer because it is the address of a function or variable
/// - `src`, a raw pointer because the library uses the memory after the call returns
/// - `count`
/// - `offset`
/// - `kind`
///
/// # Errors
///
/// [`GraphMemcpyNodeSetParamsToSymbolError`] has `InvalidValue`, `InitializationError`,
/// `InvalidSymbol`, `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - `symbol` must be the address of a function or variable that the library knows.
/// - `src` must point to memory that is large enough, and that stays valid and free of conflicting access until the work has finished.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
///
/// # See also
///
/// [`memcpy_to_symbol()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memcpy_node_set_params_from_symbol()`], [`graph_add_memcpy_node()`],
/// [`graph_memcpy_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(
///     cudaGraphNode_t node,
///     const void *symbol,
///     const void *src,
///     size_t count,
///     size_t offset,
///     enum cudaMemcpyKind kind);
/// ```
///
/// [`sys::cudaGraphMemcpyNodeSetParamsToSymbol`](static@sys::cudaGraphMemcpyNodeSetParamsToSymbol) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemcpyNodeSetParamsToSymbol")]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_to_symbol(
    node: GraphNode,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: MemcpyKind,
) -> Result<(), GraphMemcpyNodeSetParamsToSymbolError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemcpyNodeSetParamsToSymbol,
            (node.as_raw(), symbol, src, count, offset, kind.as_raw()),
        )
    }
}

/// Why [`graph_memcpy_node_set_params_to_symbol()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemcpyNodeSetParamsToSymbolError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInvalidSymbol` (13): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, bad sizes and values, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    InvalidSymbol,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemcpyNodeSetParamsToSymbolError, "cudaGraphMemcpyNodeSetParamsToSymbol", [1, 3,
    13, 35, 100, 800]
);

/// Calls `cudaGraphMemsetNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `pNodeParams` is the return value
///
/// # Errors
///
/// [`GraphMemsetNodeGetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`memset_2d()`], [`graph_add_memset_node()`],
/// [`graph_memset_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemsetNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaMemsetParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphMemsetNodeGetParams`](static@sys::cudaGraphMemsetNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemsetNodeGetParams")]
#[inline]
pub unsafe fn graph_memset_node_get_params(
    node: GraphNode,
) -> Result<MemsetParams, GraphMemsetNodeGetParamsError> {
    let mut node_params = MemsetParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphMemsetNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_memset_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemsetNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemsetNodeGetParamsError, "cudaGraphMemsetNodeGetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphMemsetNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `node_params` (`pNodeParams` in C)
///
/// # Errors
///
/// [`GraphMemsetNodeSetParamsError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_params()`], [`memset_2d()`], [`graph_add_memset_node()`],
/// [`graph_memset_node_get_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphMemsetNodeSetParams(
///     cudaGraphNode_t node,
///     const struct cudaMemsetParams *pNodeParams);
/// ```
///
/// [`sys::cudaGraphMemsetNodeSetParams`](static@sys::cudaGraphMemsetNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphMemsetNodeSetParams")]
#[inline]
pub unsafe fn graph_memset_node_set_params(
    node: GraphNode,
    node_params: &MemsetParams,
) -> Result<(), GraphMemsetNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphMemsetNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_memset_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphMemsetNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphMemsetNodeSetParamsError, "cudaGraphMemsetNodeSetParams", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphNodeFindInClone` (Graph Management).
///
/// # Parameters
///
/// - `pNode` is the return value
/// - `original_node` (`originalNode` in C)
/// - `cloned_graph` (`clonedGraph` in C)
///
/// # Errors
///
/// [`GraphNodeFindInCloneError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `original_node` must be live, and not null.
/// - `cloned_graph` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_clone()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeFindInClone(
///     cudaGraphNode_t *pNode,
///     cudaGraphNode_t originalNode,
///     cudaGraph_t clonedGraph);
/// ```
///
/// [`sys::cudaGraphNodeFindInClone`](static@sys::cudaGraphNodeFindInClone) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeFindInClone")]
#[inline]
pub unsafe fn graph_node_find_in_clone(
    original_node: GraphNode,
    cloned_graph: Graph,
) -> Result<GraphNode, GraphNodeFindInCloneError> {
    let mut node = GraphNode::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeFindInClone,
            (call::pointer(&mut node), original_node.as_raw(), cloned_graph.as_raw()),
        )
    };
    call::check(returned, node)
}

/// Why [`graph_node_find_in_clone()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeFindInCloneError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeFindInCloneError, "cudaGraphNodeFindInClone", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphNodeGetContainingGraph` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `phGraph` is the return value
///
/// # Errors
///
/// [`GraphNodeGetContainingGraphError`] has `InvalidValue`, `InsufficientDriver`,
/// `CallRequiresNewerDriver`, `NoDevice`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_local_id()`],
/// [`graph_node_get_tools_id()`], [`graph_get_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeGetContainingGraph(
///     cudaGraphNode_t hNode,
///     cudaGraph_t *phGraph);
/// ```
///
/// [`sys::cudaGraphNodeGetContainingGraph`](static@sys::cudaGraphNodeGetContainingGraph) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetContainingGraph")]
#[inline]
pub unsafe fn graph_node_get_containing_graph(
    node: GraphNode,
) -> Result<Graph, GraphNodeGetContainingGraphError> {
    let mut graph = Graph::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetContainingGraph,
            (node.as_raw(), call::pointer(&mut graph)),
        )
    };
    call::check(returned, graph)
}

/// Why [`graph_node_get_containing_graph()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetContainingGraphError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetContainingGraphError, "cudaGraphNodeGetContainingGraph", [1, 35, 36, 100]
);

/// Calls `cudaGraphNodeGetDependencies` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `pDependencies` is the first value returned
/// - `edgeData` is the second value returned
/// - `pNumDependencies` is set so that all of `dependencies` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphNodeGetDependenciesError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `LossyQuery`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_dependent_nodes()`], [`graph_get_nodes()`], [`graph_get_root_nodes()`],
/// [`graph_get_edges()`], [`graph_add_dependencies()`], [`graph_remove_dependencies()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeGetDependencies(
///     cudaGraphNode_t node,
///     cudaGraphNode_t *pDependencies,
///     cudaGraphEdgeData *edgeData,
///     size_t *pNumDependencies);
/// ```
///
/// [`sys::cudaGraphNodeGetDependencies`](static@sys::cudaGraphNodeGetDependencies) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetDependencies")]
#[inline]
pub unsafe fn graph_node_get_dependencies(
    node: GraphNode,
) -> Result<(Vec<GraphNode>, Vec<GraphEdgeData>), GraphNodeGetDependenciesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut dependencies = room
            .buffer::<GraphNode, GraphNodeGetDependenciesError>()?;
        let mut edge_data = room
            .buffer::<GraphEdgeData, GraphNodeGetDependenciesError>()?;
        let mut num_dependencies = room
            .capacity::<usize, GraphNodeGetDependenciesError>()?;
        let returned: Result<_, GraphNodeGetDependenciesError> = unsafe {
            call::invoke(
                &sys::cudaGraphNodeGetDependencies,
                (
                    node.as_raw(),
                    call::pointer(dependencies.as_mut_slice()),
                    call::pointer(edge_data.as_mut_slice()),
                    call::pointer(&mut num_dependencies),
                ),
            )
        };
        let filled = call::Integer::elements(num_dependencies);
        if room.sufficed(call::check(returned, ()), filled)? {
            dependencies.truncate(filled);
            edge_data.truncate(filled);
            return Ok((dependencies, edge_data));
        }
    }
}

/// Why [`graph_node_get_dependencies()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetDependenciesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorLossyQuery` (402): documented.
    LossyQuery,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetDependenciesError, "cudaGraphNodeGetDependencies", [1, 3, 35, 100, 402,
    800]
);

/// Calls `cudaGraphNodeGetDependentNodes` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `pDependentNodes` is the first value returned
/// - `edgeData` is the second value returned
/// - `pNumDependentNodes` is set so that all of `dependent_nodes` and `edge_data` is returned
///
/// # Errors
///
/// [`GraphNodeGetDependentNodesError`] has `InvalidValue`, `InitializationError`,
/// `InsufficientDriver`, `NoDevice`, `LossyQuery`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_dependencies()`], [`graph_get_nodes()`], [`graph_get_root_nodes()`],
/// [`graph_get_edges()`], [`graph_add_dependencies()`], [`graph_remove_dependencies()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeGetDependentNodes(
///     cudaGraphNode_t node,
///     cudaGraphNode_t *pDependentNodes,
///     cudaGraphEdgeData *edgeData,
///     size_t *pNumDependentNodes);
/// ```
///
/// [`sys::cudaGraphNodeGetDependentNodes`](static@sys::cudaGraphNodeGetDependentNodes) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetDependentNodes")]
#[inline]
pub unsafe fn graph_node_get_dependent_nodes(
    node: GraphNode,
) -> Result<(Vec<GraphNode>, Vec<GraphEdgeData>), GraphNodeGetDependentNodesError> {
    let mut room = call::Room::new(0);
    loop {
        let mut dependent_nodes = room
            .buffer::<GraphNode, GraphNodeGetDependentNodesError>()?;
        let mut edge_data = room
            .buffer::<GraphEdgeData, GraphNodeGetDependentNodesError>()?;
        let mut num_dependent_nodes = room
            .capacity::<usize, GraphNodeGetDependentNodesError>()?;
        let returned: Result<_, GraphNodeGetDependentNodesError> = unsafe {
            call::invoke(
                &sys::cudaGraphNodeGetDependentNodes,
                (
                    node.as_raw(),
                    call::pointer(dependent_nodes.as_mut_slice()),
                    call::pointer(edge_data.as_mut_slice()),
                    call::pointer(&mut num_dependent_nodes),
                ),
            )
        };
        let filled = call::Integer::elements(num_dependent_nodes);
        if room.sufficed(call::check(returned, ()), filled)? {
            dependent_nodes.truncate(filled);
            edge_data.truncate(filled);
            return Ok((dependent_nodes, edge_data));
        }
    }
}

/// Why [`graph_node_get_dependent_nodes()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetDependentNodesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorLossyQuery` (402): documented.
    LossyQuery,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphNodeGetDependentNodesError, "cudaGraphNodeGetDependentNodes", [1, 3, 35, 100,
    402, 800]
);

/// Calls `cudaGraphNodeGetEnabled` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `isEnabled` is the return value
///
/// # Errors
///
/// [`GraphNodeGetEnabledError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_set_enabled()`], [`graph_exec_update()`], [`graph_instantiate()`],
/// [`graph_launch()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeGetEnabled(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     unsigned int *isEnabled);
/// ```
///
/// [`sys::cudaGraphNodeGetEnabled`](static@sys::cudaGraphNodeGetEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetEnabled")]
#[inline]
pub unsafe fn graph_node_get_enabled(
    graph_exec: GraphExec,
    node: GraphNode,
) -> Result<bool, GraphNodeGetEnabledError> {
    let mut is_enabled = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetEnabled,
            (graph_exec.as_raw(), node.as_raw(), call::pointer(&mut is_enabled)),
        )
    };
    call::check(returned, is_enabled != 0)
}

/// Why [`graph_node_get_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetEnabledError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetEnabledError, "cudaGraphNodeGetEnabled", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphNodeGetLocalId` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `nodeId` is the return value
///
/// # Errors
///
/// [`GraphNodeGetLocalIdError`] has `InvalidValue`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `NoDevice`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_containing_graph()`],
/// [`graph_node_get_tools_id()`], [`graph_get_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeGetLocalId(cudaGraphNode_t hNode, unsigned int *nodeId);
/// ```
///
/// [`sys::cudaGraphNodeGetLocalId`](static@sys::cudaGraphNodeGetLocalId) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetLocalId")]
#[inline]
pub unsafe fn graph_node_get_local_id(
    node: GraphNode,
) -> Result<u32, GraphNodeGetLocalIdError> {
    let mut node_id = u32::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetLocalId,
            (node.as_raw(), call::pointer(&mut node_id)),
        )
    };
    call::check(returned, node_id)
}

/// Why [`graph_node_get_local_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetLocalIdError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetLocalIdError, "cudaGraphNodeGetLocalId", [1, 35, 36, 100]);

/// Calls `cudaGraphNodeGetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `nodeParams` is the return value
///
/// # Errors
///
/// [`GraphNodeGetParamsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `CallRequiresNewerDriver`, `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_node_set_params()`], [`graph_add_node()`],
/// [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeGetParams(
///     cudaGraphNode_t node,
///     struct cudaGraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphNodeGetParams`](static@sys::cudaGraphNodeGetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetParams")]
#[inline]
pub unsafe fn graph_node_get_params(
    node: GraphNode,
) -> Result<GraphNodeParams, GraphNodeGetParamsError> {
    let mut node_params = GraphNodeParams::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetParams,
            (node.as_raw(), call::pointer(&mut node_params)),
        )
    };
    call::check(returned, node_params)
}

/// Why [`graph_node_get_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetParamsError, "cudaGraphNodeGetParams", [1, 3, 35, 36, 100, 800, 801]);

/// Calls `cudaGraphNodeGetToolsId` (Graph Management).
///
/// # Parameters
///
/// - `node` (`hNode` in C)
/// - `toolsNodeId` is the return value
///
/// # Errors
///
/// [`GraphNodeGetToolsIdError`] has `InvalidValue`, `InsufficientDriver`, `CallRequiresNewerDriver`,
/// `NoDevice`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_debug_dot_print()`], [`graph_node_get_containing_graph()`],
/// [`graph_node_get_local_id()`], [`graph_get_id()`], [`graph_exec_get_id()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeGetToolsId(
///     cudaGraphNode_t hNode,
///     unsigned long long *toolsNodeId);
/// ```
///
/// [`sys::cudaGraphNodeGetToolsId`](static@sys::cudaGraphNodeGetToolsId) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetToolsId")]
#[inline]
pub unsafe fn graph_node_get_tools_id(
    node: GraphNode,
) -> Result<u64, GraphNodeGetToolsIdError> {
    let mut tools_node_id = u64::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetToolsId,
            (node.as_raw(), call::pointer(&mut tools_node_id)),
        )
    };
    call::check(returned, tools_node_id)
}

/// Why [`graph_node_get_tools_id()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetToolsIdError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorCallRequiresNewerDriver` (36): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: after a kernel trap, before initialisation, during stream capture, in an invalidated capture, live handles, no context, null handles.
    CallRequiresNewerDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetToolsIdError, "cudaGraphNodeGetToolsId", [1, 35, 36, 100]);

/// Calls `cudaGraphNodeGetType` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `pType` is the return value
///
/// # Errors
///
/// [`GraphNodeGetTypeError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_get_nodes()`], [`graph_get_root_nodes()`], [`graph_child_graph_node_get_graph()`],
/// [`graph_kernel_node_get_params()`], [`graph_kernel_node_set_params()`],
/// [`graph_host_node_get_params()`], [`graph_host_node_set_params()`],
/// [`graph_memcpy_node_get_params()`], [`graph_memcpy_node_set_params()`],
/// [`graph_memset_node_get_params()`], [`graph_memset_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeGetType(
///     cudaGraphNode_t node,
///     enum cudaGraphNodeType *pType);
/// ```
///
/// [`sys::cudaGraphNodeGetType`](static@sys::cudaGraphNodeGetType) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeGetType")]
#[inline]
pub unsafe fn graph_node_get_type(
    node: GraphNode,
) -> Result<GraphNodeType, GraphNodeGetTypeError> {
    let mut type_ = GraphNodeType::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaGraphNodeGetType,
            (node.as_raw(), call::pointer(&mut type_)),
        )
    };
    call::check(returned, type_)
}

/// Why [`graph_node_get_type()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeGetTypeError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeGetTypeError, "cudaGraphNodeGetType", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphNodeSetEnabled` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`hGraphExec` in C)
/// - `node` (`hNode` in C)
/// - `is_enabled` (`isEnabled` in C)
///
/// # Errors
///
/// [`GraphNodeSetEnabledError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `node` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - No kernel may be updating a node from the device while this call changes it.
///
/// # See also
///
/// [`graph_node_get_enabled()`], [`graph_exec_update()`], [`graph_instantiate()`],
/// [`graph_launch()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeSetEnabled(
///     cudaGraphExec_t hGraphExec,
///     cudaGraphNode_t hNode,
///     unsigned int isEnabled);
/// ```
///
/// [`sys::cudaGraphNodeSetEnabled`](static@sys::cudaGraphNodeSetEnabled) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeSetEnabled")]
#[inline]
pub unsafe fn graph_node_set_enabled(
    graph_exec: GraphExec,
    node: GraphNode,
    is_enabled: bool,
) -> Result<(), GraphNodeSetEnabledError> {
    unsafe {
        call::run(
            &sys::cudaGraphNodeSetEnabled,
            (graph_exec.as_raw(), node.as_raw(), is_enabled.into()),
        )
    }
}

/// Why [`graph_node_set_enabled()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeSetEnabledError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeSetEnabledError, "cudaGraphNodeSetEnabled", [1, 3, 35, 100, 800]);

/// Calls `cudaGraphNodeSetParams` (Graph Management).
///
/// # Parameters
///
/// - `node`
/// - `node_params` (`nodeParams` in C)
///
/// # Errors
///
/// [`GraphNodeSetParamsError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `InvalidDeviceFunction`, `NoDevice`, `NotPermitted`, `NotSupported`.
///
/// # Safety
///
/// - `node` must be live, and not null.
/// - Each handle in `node_params` that the call reads must be live, or null where its field allows that.
/// - Each pointer in `node_params` must be valid for as long as, and in the way that, the library uses it.
/// - Each callback in `node_params` must be sound to call from any thread, for as long as the library keeps it.
/// - Each union in `node_params` must be initialised in full: start from `Default`, and then set a member.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - A node's parameters must fill the member of their union that `type_` names, and every unused byte must be zero.
/// - The kernel of a graph node must not use a texture reference or a surface reference.
/// - A copy's `kind` must be `DEFAULT`, or match where its source and its destination really are.
/// - What a copy reads must not overlap what it writes.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
/// - A child graph must not be the graph that holds its node. If its `ownership` is `MOVE`, the caller must not destroy it, instantiate it or give it to another parent afterwards.
/// - Each semaphore must stay live until its signal or wait has run. The flag `SKIP_NVSCI_BUF_MEM_SYNC` must not be set where an NvSciBuf's data has to be coherent.
/// - An NvSciSync semaphore may have only one fence with a timestamp pending, and that timestamp must not be read until the fence is signalled.
/// - Work that uses the memory of an allocation node must be ordered after that node.
/// - All work that uses the memory of a free node must be ordered before that node.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - The indices of a batch's attributes must start at 0, rise, and stay below the number of copies.
/// - Unless a copy's source access order is `STREAM`, no earlier work in the stream may still be writing its source.
///
/// # See also
///
/// [`graph_node_get_params()`], [`graph_add_node()`], [`graph_exec_node_set_params()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphNodeSetParams(
///     cudaGraphNode_t node,
///     struct cudaGraphNodeParams *nodeParams);
/// ```
///
/// [`sys::cudaGraphNodeSetParams`](static@sys::cudaGraphNodeSetParams) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphNodeSetParams")]
#[inline]
pub unsafe fn graph_node_set_params(
    node: GraphNode,
    node_params: &mut GraphNodeParams,
) -> Result<(), GraphNodeSetParamsError> {
    unsafe {
        call::run(
            &sys::cudaGraphNodeSetParams,
            (node.as_raw(), call::pointer(node_params)),
        )
    }
}

/// Why [`graph_node_set_params()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphNodeSetParamsError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorInvalidDeviceFunction` (98): documented.
    InvalidDeviceFunction,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// `cudaErrorNotSupported` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphNodeSetParamsError, "cudaGraphNodeSetParams", [1, 3, 35, 98, 100, 800, 801]);

/// Calls `cudaGraphReleaseUserObject` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `object`
/// - `count`
///
/// # Errors
///
/// [`GraphReleaseUserObjectError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - `object` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - Nothing may use what this call ends or invalidates, either during the call or after it.
/// - `graph` must own the `count` references that it gives up.
///
/// # See also
///
/// [`user_object_create()`], [`user_object_retain()`], [`user_object_release()`],
/// [`graph_retain_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphReleaseUserObject(
///     cudaGraph_t graph,
///     cudaUserObject_t object,
///     unsigned int count);
/// ```
///
/// [`sys::cudaGraphReleaseUserObject`](static@sys::cudaGraphReleaseUserObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphReleaseUserObject")]
#[inline]
pub unsafe fn graph_release_user_object(
    graph: Graph,
    object: UserObject,
    count: u32,
) -> Result<(), GraphReleaseUserObjectError> {
    unsafe {
        call::run(
            &sys::cudaGraphReleaseUserObject,
            (graph.as_raw(), object.as_raw(), count),
        )
    }
}

/// Why [`graph_release_user_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphReleaseUserObjectError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphReleaseUserObjectError, "cudaGraphReleaseUserObject", [1, 35, 100]);

/// Calls `cudaGraphRemoveDependencies` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `from`
/// - `to`
/// - `edge_data` (`edgeData` in C)
/// - `numDependencies` is the length of `from`, `to` and `edge_data`, which must be equal
///
/// # Errors
///
/// [`GraphRemoveDependenciesError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`,
/// `NoDevice`, `NotPermitted`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - Each handle in `from` must be live, and not null.
/// - Each handle in `to` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_add_dependencies()`], [`graph_get_edges()`], [`graph_node_get_dependencies()`],
/// [`graph_node_get_dependent_nodes()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphRemoveDependencies(
///     cudaGraph_t graph,
///     const cudaGraphNode_t *from,
///     const cudaGraphNode_t *to,
///     const cudaGraphEdgeData *edgeData,
///     size_t numDependencies);
/// ```
///
/// [`sys::cudaGraphRemoveDependencies`](static@sys::cudaGraphRemoveDependencies) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphRemoveDependencies")]
#[inline]
pub unsafe fn graph_remove_dependencies(
    graph: Graph,
    from: &[GraphNode],
    to: &[GraphNode],
    edge_data: Option<&[GraphEdgeData]>,
) -> Result<(), GraphRemoveDependenciesError> {
    let num_dependencies = call::length::<
        _,
        GraphRemoveDependenciesError,
    >(&[Some(from.len()), Some(to.len()), edge_data.as_ref().map(|slice| slice.len())])?;
    unsafe {
        call::run(
            &sys::cudaGraphRemoveDependencies,
            (
                graph.as_raw(),
                call::pointer(from),
                call::pointer(to),
                call::pointer(edge_data),
                num_dependencies,
            ),
        )
    }
}

/// Why [`graph_remove_dependencies()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphRemoveDependenciesError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorNotPermitted` (800): from a note.
    NotPermitted,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    GraphRemoveDependenciesError, "cudaGraphRemoveDependencies", [1, 3, 35, 100, 800]
);

/// Calls `cudaGraphRetainUserObject` (Graph Management).
///
/// # Parameters
///
/// - `graph`
/// - `object`
/// - `count`
/// - `flags`
///
/// # Errors
///
/// [`GraphRetainUserObjectError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `graph` must be live, and not null.
/// - `object` must be live, and not null.
/// - No other thread may use the same graph, or any of its nodes, during the call.
/// - With the flag `MOVE`, the caller must own the `count` references, and no longer does afterwards.
///
/// # See also
///
/// [`user_object_create()`], [`user_object_retain()`], [`user_object_release()`],
/// [`graph_release_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphRetainUserObject(
///     cudaGraph_t graph,
///     cudaUserObject_t object,
///     unsigned int count,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaGraphRetainUserObject`](static@sys::cudaGraphRetainUserObject) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphRetainUserObject")]
#[inline]
pub unsafe fn graph_retain_user_object(
    graph: Graph,
    object: UserObject,
    count: u32,
    flags: UserObjectRetainFlags,
) -> Result<(), GraphRetainUserObjectError> {
    unsafe {
        call::run(
            &sys::cudaGraphRetainUserObject,
            (graph.as_raw(), object.as_raw(), count, flags.as_raw()),
        )
    }
}

/// Why [`graph_retain_user_object()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphRetainUserObjectError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphRetainUserObjectError, "cudaGraphRetainUserObject", [1, 35, 100]);

/// Calls `cudaGraphUpload` (Graph Management).
///
/// # Parameters
///
/// - `graph_exec` (`graphExec` in C)
/// - `stream`
///
/// # Errors
///
/// [`GraphUploadError`] has `InvalidValue`, `InitializationError`, `InsufficientDriver`, `NoDevice`,
/// `StreamCaptureUnsupported`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - `graph_exec` must be live, and not null.
/// - `stream` must be live, null, or one of its type's constants.
/// - No other thread may use the same graph, or any of its nodes, during the call.
///
/// # See also
///
/// [`graph_instantiate()`], [`graph_launch()`], [`graph_exec_destroy()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream);
/// ```
///
/// [`sys::cudaGraphUpload`](static@sys::cudaGraphUpload) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaGraphUpload")]
#[inline]
pub unsafe fn graph_upload(
    graph_exec: GraphExec,
    stream: Stream,
) -> Result<(), GraphUploadError> {
    unsafe { call::run(&sys::cudaGraphUpload, (graph_exec.as_raw(), stream.as_raw())) }
}

/// Why [`graph_upload()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum GraphUploadError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInitializationError` (3): from a note.
    InitializationError,
    /// `cudaErrorInsufficientDriver` (35): from a note.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): from a note.
    NoDevice,
    /// `cudaErrorStreamCaptureUnsupported` (900): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureUnsupported,
    /// `cudaErrorStreamCaptureImplicit` (906): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: during stream capture, in an invalidated capture.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(GraphUploadError, "cudaGraphUpload", [1, 3, 35, 100, 900, 906]);

/// Calls `cudaUserObjectCreate` (Graph Management).
///
/// # Parameters
///
/// - `object_out` is the return value
/// - `ptr`, a raw pointer because it is opaque user data
/// - `destroy`
/// - `initial_refcount` (`initialRefcount` in C)
/// - `flags`
///
/// # Errors
///
/// [`UserObjectCreateError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `ptr` must be what the callback expects, on any thread, for as long as the library may call it.
/// - `destroy` must be sound to call from any thread, for as long as the library keeps it.
/// - A host function must not call CUDA, or wait for CUDA work that is not ordered before it.
///
/// # See also
///
/// [`user_object_retain()`], [`user_object_release()`], [`graph_retain_user_object()`],
/// [`graph_release_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaUserObjectCreate(
///     cudaUserObject_t *object_out,
///     void *ptr,
///     cudaHostFn_t destroy,
///     unsigned int initialRefcount,
///     unsigned int flags);
/// ```
///
/// [`sys::cudaUserObjectCreate`](static@sys::cudaUserObjectCreate) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaUserObjectCreate")]
#[inline]
pub unsafe fn user_object_create(
    ptr: *mut c_void,
    destroy: HostFn,
    initial_refcount: u32,
    flags: UserObjectFlags,
) -> Result<UserObject, UserObjectCreateError> {
    let mut object = UserObject::default();
    let returned = unsafe {
        call::invoke(
            &sys::cudaUserObjectCreate,
            (
                call::pointer(&mut object),
                ptr,
                call::twin(destroy),
                initial_refcount,
                flags.as_raw(),
            ),
        )
    };
    call::check(returned, object)
}

/// Why [`user_object_create()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UserObjectCreateError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectCreateError, "cudaUserObjectCreate", [1, 35, 100]);

/// Calls `cudaUserObjectRelease` (Graph Management).
///
/// # Parameters
///
/// - `object`
/// - `count`
///
/// # Errors
///
/// [`UserObjectReleaseError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `object` must be live, and not null.
/// - The caller must own the `count` references that it gives up. Once the last one has gone, nothing may use `object`.
///
/// # See also
///
/// [`user_object_create()`], [`user_object_retain()`], [`graph_retain_user_object()`],
/// [`graph_release_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaUserObjectRelease(cudaUserObject_t object, unsigned int count);
/// ```
///
/// [`sys::cudaUserObjectRelease`](static@sys::cudaUserObjectRelease) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaUserObjectRelease")]
#[inline]
pub unsafe fn user_object_release(
    object: UserObject,
    count: u32,
) -> Result<(), UserObjectReleaseError> {
    unsafe { call::run(&sys::cudaUserObjectRelease, (object.as_raw(), count)) }
}

/// Why [`user_object_release()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UserObjectReleaseError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectReleaseError, "cudaUserObjectRelease", [1, 35, 100]);

/// Calls `cudaUserObjectRetain` (Graph Management).
///
/// # Parameters
///
/// - `object`
/// - `count`
///
/// # Errors
///
/// [`UserObjectRetainError`] has `InvalidValue`, `InsufficientDriver`, `NoDevice`.
///
/// # Safety
///
/// - `object` must be live, and not null.
///
/// # See also
///
/// [`user_object_create()`], [`user_object_release()`], [`graph_retain_user_object()`],
/// [`graph_release_user_object()`], [`graph_create()`]
///
/// # In C
///
/// ```c
/// cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned int count);
/// ```
///
/// [`sys::cudaUserObjectRetain`](static@sys::cudaUserObjectRetain) is the raw function.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias = "cudaUserObjectRetain")]
#[inline]
pub unsafe fn user_object_retain(
    object: UserObject,
    count: u32,
) -> Result<(), UserObjectRetainError> {
    unsafe { call::run(&sys::cudaUserObjectRetain, (object.as_raw(), count)) }
}

/// Why [`user_object_retain()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum UserObjectRetainError {
    /// `cudaErrorInvalidValue` (1): documented.
    InvalidValue,
    /// `cudaErrorInsufficientDriver` (35): observed, not documented.
    /// Seen with runtime 13.5: no driver.
    InsufficientDriver,
    /// `cudaErrorNoDevice` (100): observed, not documented.
    /// Seen with runtime 13.5 on driver 580.178.04: no visible device.
    NoDevice,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(UserObjectRetainError, "cudaUserObjectRetain", [1, 35, 100]);
