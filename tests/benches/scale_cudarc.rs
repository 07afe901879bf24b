//! The program of `examples/scale.rs`, on cudarc.

use cudarc::driver::{CudaContext, LaunchConfig, PushKernelArg};

const SOURCE: &str = r#"
extern "C" __global__ void scale(float *y, const float *x, float factor, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = x[i] * factor;
}"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = CudaContext::new(0)?;
    let stream = context.new_stream()?;
    let scale = context
        .load_module(cudarc::nvrtc::compile_ptx(SOURCE)?)?
        .load_function("scale")?;
    let x = stream.clone_htod(&[1.0_f32; 1024])?;
    let (mut y, half) = (stream.alloc_zeros::<f32>(512)?, x.slice(512..));
    let mut launch = stream.launch_builder(&scale);
    launch.arg(&mut y).arg(&half).arg(&2.0_f32).arg(&512_u32);
    // SAFETY: the kernel touches 512 elements of each.
    unsafe { launch.launch(LaunchConfig::for_num_elems(512)) }?;
    assert_eq!(stream.clone_dtoh(&y)?, [2.0; 512]);
    Ok(())
}
