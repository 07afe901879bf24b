//! Works on a stream and a buffer that cudarc owns, and leaves them to it.

use cuda_typed::driver::{self, DevicePtr, Stream};
use cudarc::driver::{CudaContext, DevicePtrMut};

const N: usize = 1024;

fn main() -> anyhow::Result<()> {
    let context = CudaContext::new(0)?;
    let their_stream = context.new_stream()?;
    let mut their_buffer = their_stream.alloc_zeros::<u32>(N)?;

    let stream = Stream::from_raw(their_stream.cu_stream().cast());
    {
        let (address, _in_use) = their_buffer.device_ptr_mut(&their_stream);
        // SAFETY: cudarc keeps both alive, and orders its next use of the buffer after this one.
        unsafe { driver::memset_d32_async(DevicePtr::from_raw(address), 7, N, stream)? };
    }
    assert_eq!(driver::ctx_get_current()?.as_raw().cast(), context.cu_ctx());

    // A plain handle destroys nothing, so the stream is still theirs to use.
    assert_eq!(their_stream.clone_dtoh(&their_buffer)?, [7; N]);
    println!("cudarc read what was written on its {stream:?}");
    Ok(())
}
