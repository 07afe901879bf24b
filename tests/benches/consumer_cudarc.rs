//! The program of `consumer_typed.rs`, on cudarc.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{} devices", cudarc::runtime::result::device::get_count()?);
    let context = cudarc::driver::CudaContext::new(0)?;
    let stream = context.default_stream();
    let memory = stream.clone_htod(&[1_u32, 2, 3, 4])?;
    println!("{}: {:?}", context.name()?, stream.clone_dtoh(&memory)?);
    Ok(())
}
