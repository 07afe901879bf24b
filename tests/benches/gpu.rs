//! Times the `gpu` module beside the bare driver and cudarc. It needs a GPU.
//!
//! `cargo xtask bench` builds it without the `testing` feature. Each line has a measure, a peer, and
//! the two times in microseconds.

use std::error::Error;
use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Instant;

use cuda_typed::cublas::{self, DataType};
use cuda_typed::gpu::{Blas, Float, Gpu, In, Kernel, Matrix, Out, Stream};
use cuda_typed::{LaunchDims, driver};
use cudarc::cublas::{CudaBlas, Gemm, GemmConfig};
use cudarc::driver::{
    CudaContext, CudaStream, DeviceRepr, LaunchConfig, PushKernelArg, ValidAsZeroBits,
};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Does one round of a measure, and gives the microseconds for each call.
type Round<'a> = Box<dyn FnMut() -> f64 + 'a>;

const PTX: &str = include_str!("../fixtures/simulator/kernels.ptx");
const UPLOADED_BYTES: usize = 64 << 20;

/// The host's time for each of `calls` calls.
fn time(calls: u32, mut call: impl FnMut()) -> f64 {
    let start = Instant::now();
    (0..calls).for_each(|_| call());
    start.elapsed().as_secs_f64() * 1e6 / f64::from(calls)
}

fn round<'a>(calls: u32, mut call: impl FnMut() + 'a) -> Round<'a> {
    Box::new(move || {
        driver::ctx_synchronize().unwrap();
        time(calls, &mut call)
    })
}

/// cudarc leaves its context current. A program on `gpu` alone has none, so ours starts with none.
fn our_round<'a>(calls: u32, mut call: impl FnMut() + 'a) -> Round<'a> {
    Box::new(move || {
        driver::ctx_synchronize().unwrap();
        let context = driver::ctx_pop_current().unwrap();
        let time = time(calls, &mut call);
        if driver::ctx_get_current().unwrap() != context {
            // SAFETY: cudarc keeps it live.
            unsafe { driver::ctx_push_current(context) }.unwrap();
        }
        time
    })
}

/// Ours is the first side. They take turns, with a new one first each time, and the median of each counts.
fn compare(measure: &str, rounds: usize, mut sides: Vec<(&str, Round<'_>)>) {
    let mut times = vec![Vec::new(); sides.len()];
    for round in 0..rounds {
        for turn in 0..sides.len() {
            let side = (round + turn) % sides.len();
            times[side].push(sides[side].1());
        }
    }
    times.iter_mut().for_each(|it| it.sort_by(f64::total_cmp));
    for ((peer, _), theirs) in sides.iter().zip(&times).skip(1) {
        println!(
            "{measure}\t{peer}\t{}\t{}",
            times[0][rounds / 2],
            theirs[rounds / 2]
        );
    }
}

struct Sides {
    ours: Stream,
    peers: [(&'static str, Arc<CudaStream>); 2],
}

impl Sides {
    fn new() -> Result<Self> {
        let (tracking, plain) = (CudaContext::new(0)?, CudaContext::new(0)?);
        // SAFETY: no memory crosses streams.
        unsafe { plain.disable_event_tracking() };
        let peers = [
            ("cudarc", tracking.new_stream()?),
            ("cudarc without tracking", plain.new_stream()?),
        ];
        Ok(Self {
            ours: Gpu::new(0)?.stream()?,
            peers,
        })
    }

    fn compare(
        &self,
        measure: &str,
        (rounds, calls): (usize, u32),
        ours: impl Fn(&Stream),
        theirs: impl Fn(&Arc<CudaStream>),
    ) {
        let mut sides = vec![("", our_round(calls, || ours(&self.ours)))];
        sides.extend(
            (self.peers.iter()).map(|(name, stream)| (*name, round(calls, || theirs(stream)))),
        );
        compare(measure, rounds, sides);
    }

    /// SAFETY, for each launch: the kernel is told to touch no element.
    fn launch(&self) -> Result {
        let stream = &self.ours;
        let mix: Kernel<(Out<u32>, In<u32>, u32, u32)> =
            stream.gpu().load_ptx(PTX)?.kernel("mix")?;
        let (mut y, x) = (stream.zeros(1)?, stream.zeros(1)?);
        let mut values = [y.address().as_raw(), x.address().as_raw(), 1, 0];
        let mut pointers = values.each_mut().map(|it| std::ptr::from_mut(it).cast());
        let bare_launch = driver::sys::cuLaunchKernel.get()?;
        let handles = (
            mix.untyped().function().handle().as_raw(),
            stream.handle().as_raw(),
        );
        let dims = LaunchDims::linear(1, 1);
        let ours = || unsafe { mix.launch(stream, dims, (&mut y, &x, 1, 0)) }.unwrap();

        let bare = || {
            let status = unsafe {
                bare_launch(
                    handles.0,
                    1,
                    1,
                    1,
                    1,
                    1,
                    1,
                    0,
                    handles.1,
                    pointers.as_mut_ptr(),
                    null_mut(),
                )
            };
            assert_eq!(status, driver::Status::SUCCESS.as_raw());
        };
        let mut sides = vec![
            ("", our_round(200, ours)),
            ("a bare cuLaunchKernel", round(200, bare)),
        ];
        for (name, stream) in &self.peers {
            let mix = stream
                .context()
                .load_module(PTX.into())?
                .load_function("mix")?;
            let (mut y, x) = (stream.alloc_zeros::<u32>(1)?, stream.alloc_zeros::<u32>(1)?);
            let config = LaunchConfig {
                grid_dim: (1, 1, 1),
                block_dim: (1, 1, 1),
                shared_mem_bytes: 0,
            };
            let theirs = move || {
                let mut launch = stream.launch_builder(&mix);
                unsafe {
                    launch
                        .arg(&mut y)
                        .arg(&x)
                        .arg(&1_u32)
                        .arg(&0_u32)
                        .launch(config)
                }
                .unwrap();
            };
            sides.push((name, round(200, theirs)));
        }
        compare("A launch", 1001, sides);
        Ok(())
    }
}

/// A product that is small enough for the host's time to be what counts.
fn gemm<T>(sides: &Sides, measure: &str, ty: DataType, one: T) -> Result
where
    T: Float + DeviceRepr + ValidAsZeroBits,
    CudaBlas: Gemm<T>,
{
    const SIDE: usize = 64;
    let (stream, square, side) = (&sides.ours, Matrix::column_major(SIDE, SIDE), SIDE as i32);
    let (blas, mut c, a) = (
        Blas::new(stream)?,
        stream.zeros::<T>(SIDE * SIDE)?,
        stream.zeros(SIDE * SIDE)?,
    );
    let (handle, workspace, from, to) = (
        cublas::create()?,
        stream.allocate::<u8>(32 << 20)?,
        a.address(),
        c.address(),
    );
    // SAFETY: the stream and the workspace outlive the work.
    unsafe {
        cublas::set_stream(handle, stream.handle())?;
        cublas::set_workspace(handle, workspace.address(), workspace.len())?;
    }
    let ours = || {
        blas.gemm((&mut c, square), (&a, square), (&a, square), 1.0, 1.0)
            .unwrap()
    };
    let (bare_gemm, factor, ty) = (
        cublas::sys::cublasGemmEx.get()?,
        std::ptr::from_ref(&1.0_f32).cast(),
        ty.as_raw(),
    );
    let (plain, compute, algorithm) = (
        cublas::sys::CUBLAS_OP_N,
        cublas::sys::CUBLAS_COMPUTE_32F,
        cublas::sys::CUBLAS_GEMM_DEFAULT,
    );
    // SAFETY: each buffer holds its matrix.
    #[rustfmt::skip]
    let bare = || assert_eq!(0, unsafe {
        bare_gemm(
            handle.as_raw(), plain, plain, side, side, side, factor, from.as_ptr(), ty, side, from.as_ptr(), ty, side,
            factor, to.as_mut_ptr(), ty, side, compute, algorithm,
        )
    });
    let mut all = vec![
        ("", our_round(100, ours)),
        ("a bare cublasGemmEx", round(100, bare)),
    ];
    for (name, stream) in &sides.peers {
        let (blas, mut c, a) = (
            CudaBlas::new(stream.clone())?,
            stream.alloc_zeros::<T>(SIDE * SIDE)?,
            stream.alloc_zeros(SIDE * SIDE)?,
        );
        let plain = cudarc::cublas::sys::cublasOperation_t::CUBLAS_OP_N;
        #[rustfmt::skip]
        let config = GemmConfig {
            transa: plain, transb: plain, m: side, n: side, k: side, alpha: one, lda: side, ldb: side, beta: one, ldc: side,
        };
        // SAFETY: as above.
        all.push((
            name,
            round(100, move || {
                unsafe { blas.gemm(config, &a, &a, &mut c) }.unwrap()
            }),
        ));
    }
    compare(measure, 501, all);
    Ok(())
}

fn main() -> Result {
    let sides = Sides::new()?;
    sides.launch()?;
    gemm(
        &sides,
        "A product in bf16",
        DataType::R_16BF,
        half::bf16::ONE,
    )?;
    gemm(&sides, "A product in f32", DataType::R_32F, 1.0_f32)?;

    let ours = |stream: &Stream| drop(stream.allocate::<u8>(1 << 20).unwrap());
    // SAFETY: nothing reads it.
    let theirs = |stream: &Arc<CudaStream>| drop(unsafe { stream.alloc::<u8>(1 << 20) }.unwrap());
    sides.compare("Allocating and freeing 1 MB", (101, 2000), ours, theirs);
    sides.compare(
        "The same, and synchronising",
        (31, 20),
        |stream| {
            ours(stream);
            stream.synchronize().unwrap();
        },
        |stream| {
            theirs(stream);
            stream.synchronize().unwrap();
        },
    );

    let source = vec![7_u8; UPLOADED_BYTES];
    sides.compare(
        "Uploading 64 MB",
        (61, 1),
        |stream| drop(stream.upload(&source).unwrap()),
        |stream| {
            let _memory = stream.clone_htod(&source).unwrap();
            stream.synchronize().unwrap();
        },
    );
    Ok(())
}
