//! The `inference` example on cudarc, for comparison.

#[path = "inference/cpu.rs"]
mod cpu;

use std::sync::Arc;
use std::task::Poll;

use anyhow::{Context, Result};
use cpu::{CLASSES, ROWS, WIDTH};
use cudarc::driver::sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
use cudarc::driver::sys::{CUgraphInstantiate_flags, CUstreamCaptureMode};
use cudarc::driver::{CudaContext, CudaModule, CudaSlice, LaunchConfig, PushKernelArg};
use cudarc::nvrtc::{CompileOptions, compile_ptx_with_opts};
use half::f16;

async fn serve(
    module: &Arc<CudaModule>,
    weights: &CudaSlice<f16>,
    requests: [u64; 2],
) -> Result<()> {
    let norm = module.load_function("rms_norm")?;
    let product = module.load_function("product")?;
    let softmax = module.load_function("softmax")?;
    softmax.set_attribute(
        CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
        4 * CLASSES as i32,
    )?;
    let config = |grid_dim, block_dim, shared_mem_bytes| LaunchConfig {
        grid_dim,
        block_dim,
        shared_mem_bytes,
    };
    let rows = |shared_bytes| config((ROWS, 1, 1), (256, 1, 1), shared_bytes);
    let tiles = config((CLASSES / 16, ROWS / 16, 1), (16, 16, 1), 0);

    let stream = weights.context().new_stream()?;
    let mut x = stream.alloc_zeros::<f16>((ROWS * WIDTH) as usize)?;
    let mut normed = stream.alloc_zeros::<f16>(x.len())?;
    let mut y = stream.alloc_zeros::<f32>((ROWS * CLASSES) as usize)?;
    // SAFETY: it is written before it is read.
    let mut result = unsafe { stream.context().alloc_pinned_with_flags(y.len(), 0) }?;
    stream.begin_capture(CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED)?;
    // SAFETY: each buffer, and the shared memory, has the size that these dimensions give it. The
    // arguments have the kernels' types, and the buffers outlive the graph.
    unsafe {
        let mut launch = stream.launch_builder(&norm);
        launch
            .arg(&mut normed)
            .arg(&x)
            .arg(&WIDTH)
            .launch(rows(0))?;
        let mut launch = stream.launch_builder(&product);
        launch.arg(&mut y).arg(&normed).arg(weights);
        launch.arg(&WIDTH).arg(&CLASSES).launch(tiles)?;
        let mut launch = stream.launch_builder(&softmax);
        launch.arg(&mut y).arg(&CLASSES).launch(rows(4 * CLASSES))?;
    }
    let graph = stream.end_capture(CUgraphInstantiate_flags(0))?;
    let graph = graph.context("nothing was captured")?;
    for request in requests {
        stream.memcpy_htod(&cpu::input(request), &mut x)?;
        graph.launch()?;
        stream.memcpy_dtoh(&y, &mut result)?;
        // The shortest future there is. It keeps its executor busy.
        let copied = stream.record_event(None)?;
        let poll = |context: &mut std::task::Context<'_>| {
            context.waker().wake_by_ref();
            match copied.try_is_complete() {
                Ok(false) => Poll::Pending,
                outcome => Poll::Ready(outcome),
            }
        };
        std::future::poll_fn(poll).await?;
        cpu::check(request, result.as_slice()?);
    }
    Ok(())
}

fn main() -> Result<()> {
    let context = CudaContext::new(0)?;
    // SAFETY: only the weights cross streams, after a wait. Events from before a capture would spoil it.
    unsafe { context.disable_event_tracking() };
    let options = CompileOptions {
        include_paths: vec!["/usr/local/cuda/include".into()],
        ..Default::default()
    };
    let ptx = compile_ptx_with_opts(include_str!("inference/kernels.cu"), options)?;
    let module = context.load_module(ptx)?;
    let weights = context.default_stream().clone_htod(&cpu::weights())?;
    context.synchronize()?;
    let serve = |requests| pollster::block_on(serve(&module, &weights, requests));
    std::thread::scope(|scope| {
        let threads = [[0, 1], [2, 3]].map(|requests| scope.spawn(move || serve(requests)));
        threads.into_iter().try_for_each(|it| it.join().unwrap())
    })
}
