//! A launch allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use cuda_typed::gpu::{Args, Result};

use crate::support::{Mix, ONE_THREAD, gpu, streams};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it is the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}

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
        let before = ALLOCATIONS.get();
        mix.run(&first, &mut y, 1, &weights)?;
        // SAFETY: it touches one element of each.
        unsafe { mix.0.untyped().launch(&second, ONE_THREAD, &arguments) }?;
        Result::<usize>::Ok(ALLOCATIONS.get() - before)
    };
    assert!(allocations()? > 0);
    allocations()?;
    assert_eq!(allocations()?, 0);
    Ok(())
}
