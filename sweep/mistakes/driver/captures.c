/* Stream captures that are begun, joined or ended wrongly, and calls that they forbid. */
#include "work.h"

static CUstream captured;

static void end(CUstream stream) {
    CUgraph made;
    TRY(cuStreamEndCapture(stream, &made));
}

/* A forbidden call spoils a capture, so each gets its own. */
#define IN_A_CAPTURE(call)                                   \
    do {                                                     \
        captured = capturing(CU_STREAM_CAPTURE_MODE_GLOBAL); \
        TRY(call);                                           \
        end(captured);                                       \
    } while (0)

static CUevent captured_event(CUstream stream) {
    CUevent recorded = event(0);
    NEED(cuMemsetD8Async(own.memory, 0, 16, stream));
    NEED(cuEventRecord(recorded, stream));
    return recorded;
}

static void ask_of(CUevent event) {
    float milliseconds;
    CUgraphNode node;
    TRY(cuEventQuery(event));
    TRY(cuEventSynchronize(event));
    TRY(cuEventElapsedTime(&milliseconds, event, event));
    TRY(cuStreamWaitEvent(NULL, event, 0));
    TRY(cuStreamWaitEvent(own.stream, event, 0));
    TRY(cuCtxWaitEvent(own.context, event));
    TRY(cuCtxRecordEvent(own.context, event));
    TRY(cuGraphAddEventWaitNode(&node, graph(), NULL, 0, event));
}

static void end_captured(void) {
    NEED(cuCtxSetCurrent(own.context));
    end(captured);
}

MISTAKE(work_on_the_legacy_stream) {
    prepare_work();
    QUEUE_WORK(IN_A_CAPTURE, NULL);
}

MISTAKE(work_on_another_stream) {
    prepare_work();
    QUEUE_WORK(IN_A_CAPTURE, own.stream);
}

MISTAKE(work_that_takes_no_stream) {
    prepare_work();
    OTHER_WORK(IN_A_CAPTURE);
    RELEASE_WORK(IN_A_CAPTURE);
}

MISTAKE(work_after_a_spoilt_capture) {
    prepare_work();
    NEED(cuStreamBeginCapture(own.stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
    TRY(cuStreamSynchronize(own.stream));
    all_work();
}

MISTAKE(begun_twice_or_never) {
    context();
    CUstream twice = capturing(CU_STREAM_CAPTURE_MODE_GLOBAL);
    CUgraphNode foreign = empty_node(graph());
    TRY(cuStreamBeginCapture(twice, CU_STREAM_CAPTURE_MODE_GLOBAL));
    TRY(cuStreamBeginCaptureToGraph(twice, graph(), NULL, NULL, 0, CU_STREAM_CAPTURE_MODE_GLOBAL));
    TRY(cuStreamUpdateCaptureDependencies(twice, &foreign, NULL, 1, 0));
    end(twice);
    end(twice);
    TRY(cuStreamUpdateCaptureDependencies(twice, &foreign, NULL, 1, 0));
    TRY(cuStreamBeginCapture(NULL, CU_STREAM_CAPTURE_MODE_GLOBAL));
    TRY(cuStreamBeginCaptureToGraph(NULL, graph(), NULL, NULL, 0, CU_STREAM_CAPTURE_MODE_GLOBAL));
}

MISTAKE(fork_never_joined) {
    prepare_work();
    CUstream origin = capturing(CU_STREAM_CAPTURE_MODE_GLOBAL);
    NEED(cuStreamWaitEvent(own.stream, captured_event(origin), 0));
    NEED(cuMemsetD8Async(own.memory, 0, 16, own.stream));
    end(origin);
}

MISTAKE(ended_on_the_fork) {
    prepare_work();
    CUstream origin = capturing(CU_STREAM_CAPTURE_MODE_GLOBAL);
    NEED(cuStreamWaitEvent(own.stream, captured_event(origin), 0));
    end(own.stream);
    end(origin);
}

MISTAKE(ended_on_another_thread) {
    prepare_work();
    captured = capturing(CU_STREAM_CAPTURE_MODE_GLOBAL);
    on_another_thread(end_captured);
}

MISTAKE(two_captures_merged) {
    prepare_work();
    CUstream first = capturing(CU_STREAM_CAPTURE_MODE_RELAXED), second = capturing(CU_STREAM_CAPTURE_MODE_RELAXED);
    NEED(cuMemsetD8Async(own.memory, 0, 16, second));
    TRY(cuStreamWaitEvent(second, captured_event(first), 0));
    end(first);
    end(second);
}

MISTAKE(waiting_for_work_outside) {
    prepare_work();
    NEED(cuEventRecord(own.event, own.stream));
    IN_A_CAPTURE(cuStreamWaitEvent(captured, own.event, 0));
}

MISTAKE(asking_of_a_captured_event) {
    prepare_work();
    ask_of(captured_event(capturing(CU_STREAM_CAPTURE_MODE_RELAXED)));
}

MISTAKE(asking_of_an_event_after_its_capture) {
    prepare_work();
    CUstream origin = capturing(CU_STREAM_CAPTURE_MODE_GLOBAL);
    CUevent recorded = captured_event(origin);
    end(origin);
    ask_of(recorded);
}

MISTAKE(freeing_what_was_allocated_outside) {
    CUdeviceptr pooled;
    prepare_work();
    NEED(cuMemAllocAsync(&pooled, 16, own.stream));
    IN_A_CAPTURE(cuMemFreeAsync(pooled, captured));
    IN_A_CAPTURE(cuMemFreeAsync(own.memory, captured));
    IN_A_CAPTURE(cuMemAllocAsync(&pooled, TOO_MUCH, captured));
}

MISTAKE(using_the_graph_before_the_end) {
    prepare_work();
    CUstream origin = capturing(CU_STREAM_CAPTURE_MODE_GLOBAL);
    CUstreamCaptureStatus status;
    CUgraph unfinished, copy;
    CUgraphExec made;
    CUgraphNode node;
    NEED(cuStreamGetCaptureInfo(origin, &status, NULL, &unfinished, NULL, NULL, NULL));
    TRY(cuGraphInstantiate(&made, unfinished, 0));
    TRY(cuGraphClone(&copy, unfinished));
    TRY(cuGraphAddChildGraphNode(&node, graph(), NULL, 0, unfinished));
    TRY(cuStreamBeginCaptureToGraph(own.stream, unfinished, NULL, NULL, 0, CU_STREAM_CAPTURE_MODE_GLOBAL));
    TRY(cuGraphDestroy(unfinished));
}
