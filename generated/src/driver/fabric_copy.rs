// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Fabric Copy

use super::*;

/// Queues a batch of copies over the fabric, in which one end of each may be a logical endpoint.
/// The copies run in any order, so none may depend on another. Each needs a pointer into host
/// memory or the stream's device, and the platform has to support logical endpoints.
///
/// # Parameters
///
/// - `numOps` is the length of `op_list`
/// - `op_list` (`opList` in C): The copies, each with a source, a destination and a size in bytes.
/// - `flags`: Must be 0.
/// - `stream` (`hStream` in C): Any stream but the legacy null stream.
///
/// # Errors
///
/// [`FabricCpyBatchAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `InvalidContext`, `InvalidHandle`, `ContextIsDestroyed`, `NotPermitted`, `NotSupported`,
/// `StreamCaptureInvalidated`, `StreamCaptureImplicit`.
///
/// # Safety
///
/// - Each handle in `op_list` that the call reads must be live, or null where its field allows that.
/// - Each address in `op_list` must refer to memory that is live, and large enough for what the call does with it.
/// - Each union in `op_list` must be initialised in full: start from `Default`, and then set a member.
/// - `stream` must be live, null, or one of its type's constants.
/// - The memory behind each address or pointer must stay valid, and free of conflicting access, until the work has finished.
/// - `stream` must not be null or the legacy default stream.
/// - The copies of a batch run in any order, so none may write memory that it or another of them reads, or that another writes.
/// - A copy may use a logical endpoint only after `logical_endpoint_query` has said that it is ready, and the endpoint must stay live until the copy ends.
/// - Each operand of a copy must fill the member of its union that `type_` names.
///
/// # See also
///
/// [`logical_endpoint_create()`], [`logical_endpoint_bind_addr()`], [`logical_endpoint_bind_mem()`]
///
/// # In C
///
/// ```c
/// CUresult cuFabricCpyBatchAsync(
///     size_t numOps,
///     CUDA_FABRIC_COPY_BATCH_OP *opList,
///     unsigned long long flags,
///     CUstream hStream);
/// ```
///
/// [`sys::cuFabricCpyBatchAsync`](static@sys::cuFabricCpyBatchAsync) is the raw function. It needs version 13.5 or later.
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/cuda_driver_api/group__CUDA__FABRIC__COPY.html).
#[doc(alias = "cuFabricCpyBatchAsync")]
#[inline]
pub unsafe fn fabric_cpy_batch_async(
    op_list: &[FabricCopyBatchOp],
    flags: u64,
    stream: Stream,
) -> Result<(), FabricCpyBatchAsyncError> {
    let num_ops = call::length::<_, FabricCpyBatchAsyncError>(&[Some(op_list.len())])?;
    unsafe {
        call::run(
            &sys::cuFabricCpyBatchAsync,
            (num_ops, call::pointer(op_list), flags, stream.as_raw()),
        )
    }
}

/// Why [`fabric_cpy_batch_async()`] failed.
#[repr(u16)]
#[non_exhaustive]
pub enum FabricCpyBatchAsyncError {
    /// An argument is out of range, or does not suit the others.
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// [`init()`] has not succeeded in this process.
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// The process is ending, and the driver has shut down.
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// It needed a current context and there is none, or a context is not the right one.
    /// `CUDA_ERROR_INVALID_CONTEXT` (201): from an override.
    InvalidContext,
    /// A handle is null or destroyed, belongs to another context, or is of the wrong kind.
    /// `CUDA_ERROR_INVALID_HANDLE` (400): from an override.
    InvalidHandle,
    /// The context has been destroyed, perhaps by another thread.
    /// `CUDA_ERROR_CONTEXT_IS_DESTROYED` (709): from an override.
    ContextIsDestroyed,
    /// The call is not allowed here, as inside a host callback.
    /// `CUDA_ERROR_NOT_PERMITTED` (800): from an override.
    NotPermitted,
    /// This system or device cannot do the operation.
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// An earlier error has spoilt the stream's capture.
    /// `CUDA_ERROR_STREAM_CAPTURE_INVALIDATED` (901): from an override.
    StreamCaptureInvalidated,
    /// It used the legacy default stream while a blocking stream was being captured.
    /// `CUDA_ERROR_STREAM_CAPTURE_IMPLICIT` (906): from an override.
    StreamCaptureImplicit,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(
    FabricCpyBatchAsyncError, "cuFabricCpyBatchAsync", [1, 3, 4, 201, 400, 709, 800, 801,
    901, 906]
);

/// One copy in a batch for [`fabric_cpy_batch_async()`]. At least one side must be a pointer to
/// host memory or to the stream's device.
///
/// The C struct `CUDA_FABRIC_COPY_BATCH_OP`.
#[doc(
    alias(
        "CUDA_FABRIC_COPY_BATCH_OP",
        "CUDA_FABRIC_COPY_BATCH_OP_v1",
        "CUDA_FABRIC_COPY_BATCH_OP_st"
    )
)]
#[derive(Debug)]
#[repr(C)]
pub struct FabricCopyBatchOp {
    /// `src`, at offset 0.
    pub src: FabricCpyOperand,
    /// `dst`, at offset 24.
    pub dst: FabricCpyOperand,
    /// How many bytes to copy. With zero, nothing is copied.
    ///
    /// `size`, at offset 48.
    pub size: usize,
    /// Must be zero.
    ///
    /// `flags`, at offset 56.
    pub flags: u32,
}
copy!(FabricCopyBatchOp);
zeroed!(FabricCopyBatchOp);
layout!(FabricCopyBatchOp, size = 64, align = 8, dst = 24, size = 48, flags = 56);

/// The C type `CUDA_FABRIC_COPY_BATCH_OP_v1`, which is another name for `FabricCopyBatchOp`.
#[doc(alias = "CUDA_FABRIC_COPY_BATCH_OP_v1")]
pub type FabricCopyBatchOpV1 = FabricCopyBatchOp;

/// The source or destination of a fabric copy: a pointer, or a place in a logical endpoint.
///
/// The C struct `CUfabricCpyOperand`.
#[doc(alias("CUfabricCpyOperand", "CUfabricCpyOperand_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct FabricCpyOperand {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: FabricCpyOperandType,
    /// The operand, in the member that the type selects.
    ///
    /// `op`, at offset 8.
    pub op: FabricCpyOperandOp,
}
copy!(FabricCpyOperand);
zeroed!(FabricCpyOperand);
layout!(FabricCpyOperand, size = 24, align = 8, op = 8);

/// Whether one side of a fabric copy is a pointer or a logical endpoint.
///
/// The C enum `CUfabricCpyOperandType`.
#[doc(alias("CUfabricCpyOperandType", "CUfabricCpyOperandType_enum"))]
#[derive(Default, PartialEq, Hash)]
#[repr(transparent)]
pub struct FabricCpyOperandType(u32);
impl FabricCpyOperandType {
    /// `CU_FABRIC_COPY_OPERAND_TYPE_POINTER` in C.
    #[doc(alias = "CU_FABRIC_COPY_OPERAND_TYPE_POINTER")]
    pub const POINTER: Self = Self(1);
    /// `CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT` in C.
    #[doc(alias = "CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT")]
    pub const LOGICAL_ENDPOINT: Self = Self(2);
    /// `CU_FABRIC_COPY_OPERAND_TYPE_MAX` in C.
    #[doc(alias = "CU_FABRIC_COPY_OPERAND_TYPE_MAX")]
    pub const MAX: Self = Self(2147483647);
}
enumeration!(
    FabricCpyOperandType, u32, [POINTER = 1, LOGICAL_ENDPOINT = 2, MAX = 2147483647]
);
