//! Buffers, views, copies and pinned memory.
#![forbid(unsafe_code)]

use std::ops::Bound;

use cuda_typed::driver::Status;
use cuda_typed::driver::safe::mem_pool_attribute::ReleaseThreshold;
use cuda_typed::gpu::{ErrorKind, Result};
use half::{bf16, f16};

use crate::support::{Gate, Mix, assert_in_use, gpu, refusal, streams, waits_for};

#[test]
fn views_and_splits_reach_their_own_elements() -> Result<()> {
    let [stream] = streams(&gpu());
    let mut buffer = stream.upload(&[0_u16, 1, 2, 3, 4, 5, 6, 7])?;
    assert_eq!(stream.download(buffer.slice(2..).slice(1..=2))?, [3, 4]);
    let (mut front, back) = buffer.split_at_mut(4);
    stream.copy(front.slice_mut(..2), back.slice(2..))?;
    stream.zero(buffer.slice_mut(3..5))?;
    stream.upload_into(buffer.slice_mut(7..), &[70])?;
    let mut elements = [0; 8];
    stream.download_into(&mut elements, &stream.duplicate(&buffer)?)?;
    assert_eq!(elements, [6, 7, 2, 0, 0, 5, 6, 70]);
    Ok(())
}

#[test]
fn a_range_out_of_bounds_gives_no_view() -> Result<()> {
    let mut buffer = gpu().stream()?.zeros::<u64>(4)?;
    let (most, backwards) = (usize::MAX, (Bound::Included(3), Bound::Excluded(2)));
    assert!(
        buffer.get(..5).is_none() && buffer.get(5..).is_none() && buffer.get(backwards).is_none()
    );
    assert!(
        buffer.get_mut(..=most).is_none()
            && buffer
                .get((Bound::Excluded(most), Bound::Unbounded))
                .is_none()
    );
    assert!(buffer.slice(1..3).get(..3).is_none());
    assert!(buffer.slice(4..).is_empty());
    Ok(())
}

#[test]
#[should_panic(expected = "is not within 4 elements")]
fn a_split_beyond_the_end_panics() {
    gpu()
        .stream()
        .unwrap()
        .zeros::<u8>(4)
        .unwrap()
        .split_at_mut(5);
}

#[test]
fn a_cast_needs_whole_and_aligned_elements() -> Result<()> {
    let [stream] = streams(&gpu());
    let bytes = stream.upload(&[1_u8, 0, 0, 0, 2, 0, 0, 0])?;
    assert_eq!(stream.download(bytes.cast::<u32>().unwrap())?, [1, 2]);
    assert!(bytes.slice(..6).cast::<u32>().is_none() && bytes.slice(1..5).cast::<u32>().is_none());
    assert!(bytes.cast::<[u8; 0]>().is_none());
    Ok(())
}

#[test]
fn a_copy_between_different_lengths_is_refused_with_both() -> Result<()> {
    let [stream] = streams(&gpu());
    let (mut short, long) = (stream.upload(&[9_u32; 2])?, stream.zeros(3)?);
    let error = stream.copy(&mut short, &long).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the target has 2 elements, and the source has 3"
    );
    assert_eq!(
        refusal(stream.upload_into(&mut short, &[1])),
        ErrorKind::Length
    );
    assert_eq!(
        refusal(stream.download_into(&mut [0; 2], &long)),
        ErrorKind::Length
    );
    assert_eq!(stream.download(&short)?, [9; 2]);
    Ok(())
}

#[test]
fn an_empty_buffer_works_wherever_another_does() -> Result<()> {
    let gpu = gpu();
    let [first, second] = streams(&gpu);
    let (mut empty, mut pinned) = (first.upload::<u32>(&[])?, first.pinned(0)?);
    first.copy(&mut pinned, &first.duplicate(&empty)?)?;
    Mix::new(&gpu).run(&first, &mut empty, 1, &pinned)?;
    assert_eq!(*pinned.on_host()?, [0; 0]);
    empty.move_to(&second)?;
    assert_eq!(
        pollster::block_on(first.download_async(&empty.share()?))?,
        [0; 0]
    );
    assert_eq!(first.download(&first.zeros::<[u8; 0]>(3)?)?.len(), 3);
    assert_in_use(&gpu, 0);
    Ok(())
}

#[test]
fn too_much_memory_is_an_error_that_harms_nothing() -> Result<()> {
    let [stream] = streams(&gpu());
    assert_eq!(
        refusal(stream.allocate::<u64>(usize::MAX / 4)),
        ErrorKind::Length
    );
    assert_eq!(refusal(stream.pinned::<u8>(usize::MAX)), ErrorKind::Length);
    assert_eq!(
        refusal(stream.pinned::<u8>(isize::MAX as usize)),
        ErrorKind::Driver
    );
    let error = stream.allocate::<u8>(1 << 42).unwrap_err();
    assert_eq!(
        (error.status(), error.is_fatal()),
        (Some(Status::OUT_OF_MEMORY), false)
    );
    assert_eq!(stream.download(&stream.zeros::<u8>(2)?)?, [0; 2]);
    Ok(())
}

#[test]
fn the_pool_keeps_its_memory_until_it_is_told_otherwise() -> Result<()> {
    let gpu = gpu();
    assert_eq!(gpu.pool().get(ReleaseThreshold)?, u64::MAX);
    gpu.pool().set(ReleaseThreshold, 1024)?;
    assert_eq!(gpu.pool().get(ReleaseThreshold)?, 1024);
    let buffer = gpu.stream()?.allocate::<u32>(1024)?;
    assert_in_use(&gpu, 4096);
    drop(buffer);
    assert_in_use(&gpu, 0);
    gpu.trim()
}

#[test]
fn halves_and_a_struct_of_bytemuck_are_elements() -> Result<()> {
    #[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(C)]
    struct Pair(f16, bf16);
    impl cuda_typed::BytemuckPod for Pair {}

    let [stream] = streams(&gpu());
    let pairs = stream.upload(&[Pair(f16::ONE, bf16::PI)])?;
    assert_eq!(stream.download(&pairs)?, [Pair(f16::ONE, bf16::PI)]);
    assert_eq!(stream.download(pairs.cast::<f16>().unwrap())?[0], f16::ONE);
    assert_eq!(stream.download(pairs.cast::<bf16>().unwrap())?[1], bf16::PI);
    Ok(())
}

#[test]
fn the_host_waits_for_the_work_on_pinned_memory_and_for_no_later_work() -> Result<()> {
    let [stream] = streams(&gpu());
    let (source, mut pinned) = (stream.upload(&[7_u32; 4])?, stream.pinned(4)?);
    let gate = Gate::close(&stream);
    stream.copy(&mut pinned, &source)?;
    let later = Gate::close(&stream);
    assert_eq!(
        waits_for(gate, || pinned.on_host().unwrap().to_vec()),
        [7; 4]
    );
    later.open();
    stream.synchronize()
}

#[test]
fn pinned_memory_is_reused_only_after_its_work_and_then_holds_zeros() -> Result<()> {
    let [busy, other] = streams(&gpu());
    let (mut target, mut pinned) = (busy.zeros::<u32>(4)?, busy.pinned(4)?);
    pinned.on_host()?.fill(7);
    let (gate, address) = (Gate::close(&busy), pinned.address());
    busy.copy(&mut target, &pinned)?;
    drop(pinned);
    let mut next = other.pinned::<u32>(4)?;
    next.on_host()?.fill(14);
    gate.open();
    assert_eq!(busy.download(&target)?, [7; 4]);
    let mut again = other.pinned::<u32>(4)?;
    assert_eq!(again.address(), address);
    assert_eq!(*again.on_host()?, [0; 4]);
    Ok(())
}

#[test]
fn a_copy_of_borrowed_memory_has_ended_when_its_call_returns_even_if_that_is_pinned() -> Result<()>
{
    let [stream] = streams(&gpu());
    let (mut buffer, mut pinned) = (stream.zeros::<u32>(4)?, stream.pinned(4)?);
    let mut elements = pinned.on_host()?;
    elements.fill(7);
    waits_for(Gate::close(&stream), || {
        stream.upload_into(&mut buffer, &elements)
    })?;
    elements.fill(14);
    waits_for(Gate::close(&stream), || {
        stream.download_into(&mut elements, &buffer)
    })?;
    assert_eq!(*elements, [7; 4]);
    Ok(())
}
