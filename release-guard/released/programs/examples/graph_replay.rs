//! Captures two launches as a graph, looks at its nodes, and replays it.

use cuda_typed::driver::{
    self, GraphInstantiateFlags, GraphNodeType, Owned, PrimaryContext, StreamCaptureMode,
    StreamFlags,
};
use cuda_typed::{KernelArgs, LaunchDims};

const N: u32 = 1000;
const REPLAYS: u16 = 5;

fn main() -> Result<(), driver::Error> {
    let mut totals = [0.0_f32; N as usize];
    driver::init(0)?;
    // SAFETY: the context is dropped last, the arguments match the kernel's, and the stream is idle
    // before anything is freed.
    unsafe {
        let context = PrimaryContext::retain(driver::device_get(0)?)?;
        driver::ctx_set_current(*context)?;
        let module = Owned::new(driver::module_load_ptx(
            include_str!("add.ptx"),
            &mut String::new(),
        )?);
        let add = driver::module_get_function(*module, c"add")?;
        let ones = Owned::new(driver::mem_alloc(size_of_val(&totals))?);
        let total = Owned::new(driver::mem_alloc(size_of_val(&totals))?);
        driver::memcpy_htod(*ones, &[1.0_f32; N as usize])?;
        driver::memcpy_htod(*total, &totals)?;

        let stream = Owned::new(driver::stream_create(StreamFlags::DEFAULT)?);
        let args = KernelArgs::new()
            .arg(&*ones)
            .arg(&*total)
            .arg(&*total)
            .arg(&N);
        driver::stream_begin_capture(*stream, StreamCaptureMode::GLOBAL)?;
        driver::launch_with(add, LaunchDims::linear(N, 128), *stream, &args)?;
        driver::launch_with(add, LaunchDims::linear(N, 128), *stream, &args)?;
        let last = driver::stream_get_capture_info(*stream)?.dependencies;
        let graph = Owned::new(driver::stream_end_capture(*stream)?);

        let nodes = driver::graph_get_nodes(*graph)?;
        assert_eq!(nodes.len(), 2);
        assert_eq!(
            driver::graph_node_get_type(nodes[0])?,
            GraphNodeType::KERNEL
        );
        let edges = driver::graph_get_edges(*graph)?;
        assert_eq!(
            (edges.from, edges.to),
            (driver::graph_get_root_nodes(*graph)?, last)
        );

        let replay = Owned::new(driver::graph_instantiate(
            *graph,
            GraphInstantiateFlags::empty(),
        )?);
        for _ in 0..REPLAYS {
            driver::graph_launch(*replay, *stream)?;
        }
        driver::stream_synchronize(*stream)?;
        driver::memcpy_dtoh(&mut totals, *total)?;
    }
    assert!(totals.iter().all(|total| *total == f32::from(2 * REPLAYS)));
    println!("{REPLAYS} replays added {} to each element", totals[0]);
    Ok(())
}
