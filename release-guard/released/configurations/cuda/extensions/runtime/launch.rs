//! Launches a kernel from typed dimensions and arguments.

use super::{Dim3, Kernel, LaunchKernelError, Stream};
use crate::{KernelArgs, LaunchDims};

/// Queues `kernel` on `stream`. It is [`launch_kernel`](super::launch_kernel) without the raw pointers.
///
/// # Safety
///
/// - `kernel` and `stream` must be live.
/// - `args` must match the kernel's parameters in number and layout.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
#[inline]
pub unsafe fn launch_with(
    kernel: Kernel,
    dims: LaunchDims,
    stream: Stream,
    args: &KernelArgs<'_>,
) -> Result<(), LaunchKernelError> {
    let [grid, block] = [dims.grid, dims.block].map(|[x, y, z]| Dim3 { x, y, z });
    let (kernel, shared_bytes) = (kernel.as_raw().cast(), dims.shared_bytes as usize);
    // SAFETY: the caller vouches for all of it.
    unsafe { super::launch_kernel(kernel, grid, block, args.as_raw(), shared_bytes, stream) }
}
