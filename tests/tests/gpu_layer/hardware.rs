//! What the simulator cannot show.

use cuda_typed::driver::Status;
use cuda_typed::gpu::{
    Args, In, Kernel, Launch, Out, Parameters, Result, Stream, TensorMap, Tiled, Tiling,
};
use cuda_typed::nvrtc::safe::Program;

use crate::support::{Mix, ONE_THREAD, gpu};

pub const SOURCE: &str = include_str!("hardware.cu");

fn kernel<P: Parameters>(name: &str) -> Result<(Stream, Kernel<P>)> {
    let gpu = gpu();
    Ok((gpu.stream()?, gpu.compile(SOURCE)?.kernel(name)?))
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn blocks_run_in_clusters_also_in_a_graph() -> Result<()> {
    let (stream, ranks) = kernel::<(Out<u32>,)>("ranks")?;
    let mut out = stream.zeros(4)?;
    // SAFETY: each of four blocks writes one element.
    let mut launch = |size| unsafe {
        ranks.launch(
            &stream,
            Launch::new([4, 1, 1], [1; 3]).cluster([size, 1, 1]),
            (&mut out,),
        )
    };
    assert_eq!(
        launch(3).unwrap_err().status(),
        Some(Status::INVALID_CLUSTER_SIZE)
    );
    let (graph, ()) = stream.capture(|| launch(4))?;
    launch(2)?;
    assert_eq!(stream.download(&out)?, [20, 21, 20, 21]);
    graph.replay(&stream)?;
    assert_eq!(stream.download(&out)?, [40, 41, 42, 43]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn a_cooperative_launch_runs_all_its_blocks_at_once_or_is_refused() -> Result<()> {
    let (stream, meet) = kernel::<(Out<u32>, Out<u32>)>("meet")?;
    let (mut out, mut arrived) = (stream.zeros(1 << 20)?, stream.zeros(1)?);
    // SAFETY: there is an element for each block.
    let mut launch = |blocks| unsafe {
        meet.launch(
            &stream,
            Launch::new([blocks, 1, 1], [1; 3]).cooperative(),
            (&mut out, &mut arrived),
        )
    };
    assert_eq!(
        launch(1 << 20).unwrap_err().status(),
        Some(Status::COOPERATIVE_LAUNCH_TOO_LARGE)
    );
    launch(64)?;
    assert_eq!(stream.download(out.slice(..64))?, [64; 64]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn a_kernel_uses_200_kb_of_shared_memory() -> Result<()> {
    let (stream, reverse) = kernel::<(Out<u32>, u32)>("reverse")?;
    let mut values = stream.upload(&Vec::from_iter(0..50_000))?;
    let launch = Launch::new([1; 3], [256, 1, 1]).shared_bytes(200_000);
    // SAFETY: the buffer and the shared memory hold that many elements.
    unsafe { reverse.launch(&stream, launch, (&mut values, 50_000)) }?;
    assert!(stream.download(&values)?.into_iter().eq((0..50_000).rev()));
    Ok(())
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn a_kernel_loads_a_tile_by_a_tensor_map_which_a_graph_keeps_alive() -> Result<()> {
    let (stream, load) = kernel::<(Out<f32>, Tiled<In<f32>>)>("load_tile")?;
    let matrix = stream.upload(&Vec::from_iter((0..64_u8).map(f32::from)))?;
    let map = TensorMap::reading(&matrix, &Tiling::new(&[16, 4], &[4, 2]))?;
    let (mut typed, mut listed) = (stream.zeros(8)?, stream.zeros::<f32>(8)?);
    // SAFETY: the kernel writes the eight elements of a tile.
    let (graph, ()) = unsafe {
        load.untyped().launch(
            &stream,
            ONE_THREAD,
            Args::new().push(&mut listed).push(&map),
        )?;
        stream.capture(|| load.launch(&stream, ONE_THREAD, (&mut typed, &map)))?
    };
    drop(matrix);
    let _other = stream.zeros::<f32>(64)?;
    graph.replay(&stream)?;
    for tile in [typed, listed] {
        assert_eq!(
            stream.download(&tile)?,
            [20., 21., 22., 23., 36., 37., 38., 39.]
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU of compute capability 9.0"]
fn a_cubin_loads_from_bytes_that_are_not_aligned() -> anyhow::Result<()> {
    let mut program = Program::new(c"__device__ int answer = 42;", None, &[], &[])?;
    program.compile(&[c"-arch=sm_90"])?;
    let (stream, bytes) = (gpu().stream()?, [vec![0], program.cubin()?].concat());
    // SAFETY: the compiler has just written it.
    let module = unsafe { stream.gpu().load_image(&bytes[1..]) }?;
    assert_eq!(
        stream.download(&module.global::<i32>(&stream, "answer")?)?,
        [42]
    );
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn cudarc_lends_its_stream_and_memory_and_borrows_ours() -> anyhow::Result<()> {
    use cudarc::driver::{CudaContext, DevicePtr, result};

    let (gpu, context) = (gpu(), CudaContext::new(0)?);
    for theirs in [context.default_stream(), context.new_stream()?] {
        let memory = theirs.clone_htod(&[7_u32; 4])?;
        let address = cuda_typed::DevicePtr::from_raw(memory.device_ptr(&theirs).0);
        let handle = cuda_typed::driver::Stream::from_raw(theirs.cu_stream().cast());
        // SAFETY: each is kept alive, and all the work is on the one stream.
        let (stream, x) = unsafe {
            let stream = gpu.borrow_stream(handle, theirs.clone());
            (
                stream.clone(),
                stream.adopt_buffer::<u32>(address, 4, memory),
            )
        };
        let (mut y, mut copy) = (stream.upload(&[1; 4])?, [0_u32; 4]);
        Mix::new(&gpu).run(&stream, &mut y, 10, &x)?;
        // SAFETY: `y` is lent, and `copy` outlives the wait.
        stream.lend(Args::new().push(&y), |it| unsafe {
            result::memcpy_dtoh_async(&mut copy, y.address().as_raw(), it.as_raw().cast())
        })??;
        theirs.synchronize()?;
        assert_eq!(copy, [17; 4]);
    }
    Ok(())
}
