/* Events, streams and stream captures. */
#include "stage.h"

static void finished(CUstream on, CUresult status, void *data) {}

MISTAKE(timing_an_unrecorded_event) {
    float ms;
    context();
    TRY(cuEventElapsedTime(&ms, event(0), event(0)));
}

MISTAKE(timing_without_waiting) {
    float ms;
    context();
    CUevent start = event(0), stop = event(0);
    NEED(cuEventRecord(start, NULL));
    launch(kernel("slow"), NULL, NULL);
    NEED(cuEventRecord(stop, NULL));
    TRY(cuEventElapsedTime(&ms, start, stop));
}

MISTAKE(busy_stream_taken_for_failure) {
    context();
    launch(kernel("slow"), NULL, NULL);
    TRY(cuStreamQuery(NULL));
}

MISTAKE(event_never_created) {
    context();
    TRY(cuStreamWaitEvent(stream(), NULL, 0));
}

MISTAKE(priority_and_flags_swapped) {
    CUstream made;
    context();
    TRY(cuStreamCreateWithPriority(&made, -1, CU_STREAM_NON_BLOCKING));
}

MISTAKE(default_stream_destroyed) {
    context();
    TRY(cuStreamDestroy(NULL));
}

MISTAKE(flag_written_at_odd_address) {
    context();
    TRY(cuStreamWriteValue32(stream(), memory(64) + 2, 1, 0));
}

MISTAKE(external_record_outside_capture) {
    context();
    TRY(cuEventRecordWithFlags(event(0), stream(), CU_EVENT_RECORD_EXTERNAL));
}

MISTAKE(capture_of_default_stream) {
    context();
    TRY(cuStreamBeginCapture(NULL, CU_STREAM_CAPTURE_MODE_GLOBAL));
}

MISTAKE(capture_begun_twice) {
    context();
    TRY(cuStreamBeginCapture(capturing(), CU_STREAM_CAPTURE_MODE_GLOBAL));
}

MISTAKE(capture_never_begun) {
    CUgraph graph;
    context();
    TRY(cuStreamEndCapture(stream(), &graph));
}

MISTAKE(wait_inside_capture) {
    CUgraph graph;
    context();
    CUstream work = capturing();
    TRY(cuStreamSynchronize(work));
    TRY(cuStreamEndCapture(work, &graph));
}

MISTAKE(allocation_inside_capture) {
    CUdeviceptr made;
    context();
    CUfunction idle = kernel("idle");
    CUstream work = capturing();
    TRY(cuMemAlloc(&made, 64));
    TRY(cuLaunchKernel(idle, 1, 1, 1, 1, 1, 1, 0, work, NULL, NULL));
}

MISTAKE(context_wait_inside_capture) {
    context();
    capturing();
    TRY(cuCtxSynchronize());
}

MISTAKE(default_stream_used_inside_capture) {
    context();
    CUdeviceptr buffer = memory(64);
    capturing();
    TRY(cuMemsetD8Async(buffer, 0, 64, NULL));
}

MISTAKE(captured_event_polled) {
    context();
    CUevent mark = event(0);
    NEED(cuEventRecord(mark, capturing()));
    TRY(cuEventQuery(mark));
}

MISTAKE(fork_never_joined) {
    CUgraph graph;
    context();
    CUfunction idle = kernel("idle");
    CUevent split = event(0);
    CUstream side = stream(), work = capturing();
    NEED(cuEventRecord(split, work));
    NEED(cuStreamWaitEvent(side, split, 0));
    launch(idle, side, NULL);
    TRY(cuStreamEndCapture(work, &graph));
}

MISTAKE(capture_ended_on_side_stream) {
    CUgraph graph;
    context();
    CUevent split = event(0);
    CUstream side = stream(), work = capturing();
    NEED(cuEventRecord(split, work));
    NEED(cuStreamWaitEvent(side, split, 0));
    TRY(cuStreamEndCapture(side, &graph));
}

MISTAKE(capture_waits_for_earlier_work) {
    context();
    CUevent before = event(0);
    launch(kernel("idle"), NULL, NULL);
    NEED(cuEventRecord(before, stream()));
    TRY(cuStreamWaitEvent(capturing(), before, 0));
}

MISTAKE(two_captures_tied_together) {
    context();
    CUevent mark = event(0);
    CUstream one = capturing(), two = capturing();
    NEED(cuEventRecord(mark, one));
    TRY(cuStreamWaitEvent(two, mark, 0));
}

MISTAKE(old_style_callback_captured) {
    context();
    TRY(cuStreamAddCallback(capturing(), finished, NULL, 0));
}
