//! The size and the arguments of a kernel launch, for both APIs.

use std::ffi::c_void;
use std::marker::PhantomData;

/// How many threads a kernel runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LaunchDims {
    /// The blocks in the grid, along x, y and z.
    pub grid: [u32; 3],
    /// The threads in each block, along x, y and z.
    pub block: [u32; 3],
    /// The dynamic shared memory of each block.
    pub shared_bytes: u32,
}

impl LaunchDims {
    /// A grid of blocks, with no dynamic shared memory.
    pub const fn new(grid: [u32; 3], block: [u32; 3]) -> Self {
        Self {
            grid,
            block,
            shared_bytes: 0,
        }
    }

    /// Enough blocks of `block` threads to give each of `elements` a thread.
    ///
    /// If either is 0 the grid is empty, which a launch refuses.
    pub const fn linear(elements: u32, block: u32) -> Self {
        let blocks = match block {
            0 => 0,
            _ => elements.div_ceil(block),
        };
        Self::new([blocks, 1, 1], [block, 1, 1])
    }
}

/// The arguments of a kernel, in order. The launch copies them, so they need only outlive the call.
#[derive(Debug, Default)]
pub struct KernelArgs<'a> {
    pointers: Vec<*mut c_void>,
    values: PhantomData<&'a ()>,
}

impl<'a> KernelArgs<'a> {
    /// No arguments.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds an argument. It must have the layout of the kernel's parameter.
    #[must_use]
    pub fn arg<T: Copy>(mut self, value: &'a T) -> Self {
        let pointer = std::ptr::from_ref(value);
        self.pointers.push(pointer.cast_mut().cast());
        self
    }

    /// The array that C's launch functions take. They only read it.
    pub fn as_raw(&self) -> *mut *mut c_void {
        match self.pointers.as_slice() {
            [] => std::ptr::null_mut(),
            pointers => pointers.as_ptr().cast_mut(),
        }
    }
}
