//! The README's program: compiles a kernel, and runs it on half of a buffer.

use cuda_typed::LaunchDims;
use cuda_typed::gpu::{self, Buffer, Gpu, In, Kernel, Out};

const SOURCE: &str = r#"
extern "C" __global__ void scale(float *y, const float *x, float factor, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = x[i] * factor;
}"#;

#[rustfmt::skip]
fn main() -> Result<(), gpu::Error> {
    let gpu = Gpu::new(0)?;                          // Clone + Send + Sync; works from any thread
    let stream = gpu.stream()?;
    let scale: Kernel<(Out<f32>, In<f32>, f32, u32)> = gpu.compile(SOURCE)?.kernel("scale")?;   // with `nvrtc`
    let x: Buffer<f32> = stream.upload(&[1.0; 1024])?;
    let mut y = stream.zeros::<f32>(512)?;
    // SAFETY: the kernel touches 512 elements of each.
    unsafe { scale.launch(&stream, LaunchDims::linear(512, 256), (&mut y, x.slice(512..), 2.0, 512))? };
    assert_eq!(stream.download(&y)?, [2.0; 512]);
    Ok(())
}
