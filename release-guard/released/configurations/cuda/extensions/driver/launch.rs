//! Launches a kernel from typed dimensions and arguments.

use super::{Function, LaunchKernelError, Stream};
use crate::{KernelArgs, LaunchDims};

/// Queues `function` on `stream`. It is [`launch_kernel`](super::launch_kernel) without the raw pointers.
///
/// # Safety
///
/// - `function` and `stream` must be live.
/// - `args` must match the kernel's parameters in number and layout.
/// - The memory that the kernel uses must stay valid, and free of conflicting access, until it ends.
#[inline]
pub unsafe fn launch_with(
    function: Function,
    dims: LaunchDims,
    stream: Stream,
    args: &KernelArgs<'_>,
) -> Result<(), LaunchKernelError> {
    let ([grid_x, grid_y, grid_z], [block_x, block_y, block_z]) = (dims.grid, dims.block);
    // SAFETY: the caller vouches for all of it.
    unsafe {
        super::launch_kernel(
            function,
            grid_x,
            grid_y,
            grid_z,
            block_x,
            block_y,
            block_z,
            dims.shared_bytes,
            stream,
            args.as_raw(),
            std::ptr::null_mut(),
        )
    }
}
