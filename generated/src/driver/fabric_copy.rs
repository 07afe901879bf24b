// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Fabric Copy

use super::*;

/// Calls `cuFabricCpyBatchAsync` (Fabric Copy).
///
/// # Parameters
///
/// - `numOps` is the length of `op_list`
/// - `op_list` (`opList` in C)
/// - `flags`
/// - `stream` (`hStream` in C)
///
/// # Errors
///
/// [`FabricCpyBatchAsyncError`] has `InvalidValue`, `NotInitialized`, `Deinitialized`,
/// `NotSupported`.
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
/// See [the reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__FABRIC__COPY.html).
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
    /// `CUDA_ERROR_INVALID_VALUE` (1): documented.
    InvalidValue,
    /// `CUDA_ERROR_NOT_INITIALIZED` (3): documented.
    NotInitialized,
    /// `CUDA_ERROR_DEINITIALIZED` (4): documented.
    Deinitialized,
    /// `CUDA_ERROR_NOT_SUPPORTED` (801): documented.
    NotSupported,
    /// Any other status.
    Other(Status),
    /// The library or this function is missing.
    Unavailable(LoadError),
}
error!(FabricCpyBatchAsyncError, "cuFabricCpyBatchAsync", [1, 3, 4, 801]);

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
    /// `size`, at offset 48.
    pub size: usize,
    /// `flags`, at offset 56.
    pub flags: u32,
}
copy!(FabricCopyBatchOp);
zeroed!(FabricCopyBatchOp);
layout!(FabricCopyBatchOp, size = 64, align = 8, dst = 24, size = 48, flags = 56);

/// The C type `CUDA_FABRIC_COPY_BATCH_OP_v1`.
#[doc(alias = "CUDA_FABRIC_COPY_BATCH_OP_v1")]
pub type FabricCopyBatchOpV1 = FabricCopyBatchOp;

/// The C struct `CUfabricCpyOperand`.
#[doc(alias("CUfabricCpyOperand", "CUfabricCpyOperand_st"))]
#[derive(Debug)]
#[repr(C)]
pub struct FabricCpyOperand {
    /// `type`, at offset 0.
    #[doc(alias = "type")]
    pub type_: FabricCpyOperandType,
    /// `op`, at offset 8.
    pub op: FabricCpyOperandOp,
}
copy!(FabricCpyOperand);
zeroed!(FabricCpyOperand);
layout!(FabricCpyOperand, size = 24, align = 8, op = 8);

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
