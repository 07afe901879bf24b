//! A plain typed call allocates nothing, whether it succeeds or fails, and neither does a method.

use cuda_typed::driver::safe::{self, mem_pool_attribute::ReleaseThreshold};
use cuda_typed::driver::{self, Device, EventFlags, Graph, GraphNode, Owned, Stream, StreamFlags};
use test_support::Counting;

use crate::support::stand_in;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The allocations of a second run. The first finds the symbols.
fn allocations(calls: impl Fn()) -> usize {
    calls();
    let before = ALLOCATOR.count();
    calls();
    ALLOCATOR.count() - before
}

#[test]
fn a_plain_call_allocates_nothing() {
    let library = stand_in::driver();
    let calls = || unsafe {
        driver::ctx_get_current().unwrap();
        driver::mem_get_info().unwrap();
        driver::stream_query(Stream::NULL).unwrap();
        driver::graph_add_dependencies(Graph::NULL, &[GraphNode::NULL], &[GraphNode::NULL], None)
            .unwrap();
        drop(Owned::new(
            driver::stream_create(StreamFlags::empty()).unwrap(),
        ));
    };
    assert_eq!(allocations(calls), 0);
    assert_eq!(library.calls().len(), 12);
}

#[test]
fn a_method_allocates_nothing_of_its_own() {
    stand_in::driver();
    let device = safe::Driver::new().unwrap().device(0).unwrap();
    let context = device.primary_context().unwrap();
    let stream = context.stream_create(StreamFlags::empty()).unwrap();
    let calls = || {
        stream.query().unwrap();
        context.mem_info().unwrap();
        drop(context.event_create(EventFlags::empty()).unwrap());
        drop(stream.clone());
        let pool = device.default_mem_pool().unwrap();
        pool.set(ReleaseThreshold, 1).unwrap();
    };
    assert_eq!(allocations(calls), 0);
}

#[test]
fn a_failed_call_allocates_nothing() {
    stand_in::driver().fail_with(700);
    assert_eq!(
        allocations(|| assert!(driver::Error::from(driver::init(0).unwrap_err()).is_fatal())),
        0
    );
}

#[test]
fn the_counter_sees_a_call_that_returns_text() {
    stand_in::driver().say("name");
    assert!(allocations(|| drop(driver::device_get_name(Device::from_raw(0)))) > 0);
}
