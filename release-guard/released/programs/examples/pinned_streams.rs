//! Uploads pinned memory on one stream, downloads it on another, and times both with events.

use cuda_typed::driver::{
    self, EventFlags, EventWaitFlags, Owned, PinnedBuffer, PrimaryContext, StreamFlags,
};

const N: usize = 1 << 22;

fn main() -> Result<(), driver::Error> {
    driver::init(0)?;
    // SAFETY: the context is dropped last, and the host leaves both buffers alone until `end`.
    unsafe {
        let context = PrimaryContext::retain(driver::device_get(0)?)?;
        driver::ctx_set_current(*context)?;

        let mut source = PinnedBuffer::<u32>::zeroed(N)?;
        let mut copy = PinnedBuffer::<u32>::zeroed(N)?;
        source
            .iter_mut()
            .zip(1..)
            .for_each(|(element, value)| *element = value);
        let bytes = source.byte_len();
        let device = Owned::new(driver::mem_alloc(bytes)?);

        let upload = Owned::new(driver::stream_create(StreamFlags::NON_BLOCKING)?);
        let download = Owned::new(driver::stream_create(StreamFlags::NON_BLOCKING)?);
        let start = Owned::new(driver::event_create(EventFlags::DEFAULT)?);
        let uploaded = Owned::new(driver::event_create(EventFlags::DISABLE_TIMING)?);
        let end = Owned::new(driver::event_create(EventFlags::BLOCKING_SYNC)?);

        driver::event_record(*start, *upload)?;
        driver::memcpy_htod_async(*device, source.as_ptr(), bytes, *upload)?;
        driver::event_record(*uploaded, *upload)?;
        driver::stream_wait_event(*download, *uploaded, EventWaitFlags::empty())?;
        driver::memcpy_dtoh_async(copy.as_mut_ptr(), *device, bytes, *download)?;
        driver::event_record(*end, *download)?;
        driver::event_synchronize(*end)?;

        assert!(driver::event_query(*end)? && driver::stream_query(*upload)?);
        assert_eq!(
            driver::stream_get_flags(*upload)?,
            StreamFlags::NON_BLOCKING
        );
        assert!(source[..] == copy[..]);
        let milliseconds = driver::event_elapsed_time(*start, *end)?;
        assert!(milliseconds > 0.0);
        println!(
            "{} MiB went there and back in {milliseconds:.2} ms",
            bytes >> 20
        );
    }
    Ok(())
}
