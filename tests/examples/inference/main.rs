//! Serves requests from two threads: an RMS norm in `f16`, a tiled product and a softmax.
//!
//! Each thread captures the three kernels once, replays them for each request, and awaits the result.

mod cpu;

use cpu::{CLASSES, ROWS, WIDTH};
use cuda_typed::gpu::{Gpu, In, Kernel, Launch, Module, Out, Result, Shared};
use half::f16;

async fn serve(
    gpu: &Gpu,
    module: &Module,
    weights: &Shared<f16>,
    requests: [u64; 2],
) -> Result<()> {
    let norm: Kernel<(Out<f16>, In<f16>, u32)> = module.kernel("rms_norm")?;
    let product = module.kernel::<(Out<f32>, In<f16>, In<f16>, u32, u32)>("product")?;
    let softmax: Kernel<(Out<f32>, u32)> = module.kernel("softmax")?;
    let rows = Launch::new([ROWS, 1, 1], [256, 1, 1]);
    let tiles = Launch::new([CLASSES / 16, ROWS / 16, 1], [16, 16, 1]);

    let stream = gpu.stream()?;
    let mut x = stream.allocate((ROWS * WIDTH) as usize)?;
    let (graph, y) = stream.capture(|| {
        let mut normed = stream.allocate(x.len())?;
        let mut y = stream.allocate((ROWS * CLASSES) as usize)?;
        // SAFETY: each buffer, and the shared memory, has the size that these dimensions give it.
        unsafe {
            norm.launch(&stream, rows, (&mut normed, &x, WIDTH))?;
            product.launch(&stream, tiles, (&mut y, &normed, weights, WIDTH, CLASSES))?;
            softmax.launch(&stream, rows.shared_bytes(4 * CLASSES), (&mut y, CLASSES))?;
        }
        Ok(y)
    })?;
    for request in requests {
        stream.upload_into(&mut x, &cpu::input(request))?;
        graph.replay(&stream)?;
        cpu::check(request, &stream.download_async(&y).await?);
    }
    Ok(())
}

fn main() -> Result<()> {
    let gpu = Gpu::new(0)?;
    let module = gpu.compile(include_str!("kernels.cu"))?;
    let weights = gpu.stream()?.upload(&cpu::weights())?.share()?;
    let serve = |requests| pollster::block_on(serve(&gpu, &module, &weights, requests));
    std::thread::scope(|scope| {
        let threads = [[0, 1], [2, 3]].map(|requests| scope.spawn(move || serve(requests)));
        threads.into_iter().try_for_each(|it| it.join().unwrap())
    })
}
