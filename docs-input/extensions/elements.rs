//! Other crates' plain data.

// SAFETY: each is one `u16`.
#[cfg(feature = "half")]
unsafe impl crate::Pod for half::f16 {}
// SAFETY: as above.
#[cfg(feature = "half")]
unsafe impl crate::Pod for half::bf16 {}

/// Makes a `bytemuck::Pod` type a [`Pod`](crate::Pod) of this crate, with no `unsafe`.
///
/// ```
/// # #[derive(Clone, Copy)] #[repr(C)] struct Particle([f32; 4]);
/// # unsafe impl bytemuck::Zeroable for Particle {}
/// # unsafe impl bytemuck::Pod for Particle {}
/// impl cuda_typed::BytemuckPod for Particle {}
/// ```
#[cfg(feature = "bytemuck")]
pub trait BytemuckPod: bytemuck::Pod {}

// SAFETY: bytemuck's trait promises all that ours does. An impl for every such type would clash
// with those that callers have written.
#[cfg(feature = "bytemuck")]
#[diagnostic::do_not_recommend]
unsafe impl<T: BytemuckPod> crate::Pod for T {}
