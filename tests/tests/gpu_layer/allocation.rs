//! A launch allocates nothing.

use cuda_typed::gpu::{Args, Result};
use test_support::Counting;

use crate::support::{Mix, ONE_THREAD, gpu, streams};

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_launch_allocates_nothing_once_its_streams_have_met_its_module_and_its_weights() -> Result<()> {
    let gpu = gpu();
    let (mix, [first, second]) = (Mix::new(&gpu), streams(&gpu));
    let weights = first.upload(&[1; 4])?.share()?;
    let (mut y, mut z) = (first.zeros(4)?, second.zeros::<u32>(4)?);
    let mut arguments = Args::new();
    arguments
        .push(&mut z)
        .push(&weights)
        .push(1_u32)
        .push(1_u32);
    let mut allocations = || {
        let before = ALLOCATOR.count();
        mix.run(&first, &mut y, 1, &weights)?;
        // SAFETY: it touches one element of each.
        unsafe { mix.0.untyped().launch(&second, ONE_THREAD, &arguments) }?;
        Result::<usize>::Ok(ALLOCATOR.count() - before)
    };
    assert!(allocations()? > 0);
    allocations()?;
    assert_eq!(allocations()?, 0);
    Ok(())
}
