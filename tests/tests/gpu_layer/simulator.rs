//! The simulator notices the mistakes that the other tests rely on it to notice.

use cuda_typed::driver;
use cuda_typed::gpu::{Args, Buffer, Stream};

use crate::support::{Mix, gpu, in_own_process, is_real, streams};

/// `mistake` gets two streams, and a buffer that the first is still writing.
fn is_noticed(words: &str, mistake: impl FnOnce(&Stream, &Stream, Buffer<u32>)) {
    if is_real() {
        return test_support::NotRun::on_this_machine("needs the simulator");
    }
    let test = || {
        let [first, second] = streams(&gpu());
        mistake(&first, &second, first.zeros(4).unwrap());
    };
    if let Some((passed, output)) = in_own_process(test) {
        assert!(!passed && output.contains(words), "{output}");
    }
}

#[test]
fn a_read_that_does_not_wait_for_a_write() {
    is_noticed("not ordered", |_, second, buffer| {
        _ = second.download(&unsafe { second.borrow_buffer::<u32>(buffer.address(), 4) });
    });
}

#[test]
fn a_use_after_a_free() {
    is_noticed("after it was freed", |first, _, buffer| {
        let stale = unsafe { first.borrow_buffer::<u32>(buffer.address(), 4) };
        drop(buffer);
        _ = first.download(&stale);
    });
}

#[test]
fn a_module_that_is_unloaded_under_a_kernel() {
    is_noticed("not ordered", |first, _, mut buffer| {
        let (mix, (y, x)) = (Mix::new(first.gpu()), buffer.split_at_mut(2));
        mix.run(first, y, 1, &x).unwrap();
        let module = mix
            .0
            .untyped()
            .function()
            .handle()
            .as_raw()
            .cast::<driver::Module>();
        _ = first.lend(&Args::new(), |_| unsafe { driver::module_unload(*module) });
    });
}

#[test]
fn a_wait_during_a_capture() {
    is_noticed("capture is spoilt", |first, _, _| {
        _ = first
            .capture(|| first.lend(&Args::new(), |it| unsafe { driver::stream_synchronize(it) }));
    });
}
