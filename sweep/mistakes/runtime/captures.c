/* Stream captures that are begun, joined or ended wrongly, and calls that they forbid. */
#include "work.h"

static cudaStream_t captured;

static void end(cudaStream_t stream) {
    cudaGraph_t made;
    check_last_error();
    TRY(cudaStreamEndCapture(stream, &made));
    check_last_error();
}

/* A forbidden call spoils a capture, so each gets its own. */
#define IN_A_CAPTURE(call)                                 \
    do {                                                   \
        captured = capturing(cudaStreamCaptureModeGlobal); \
        TRY(call);                                         \
        end(captured);                                     \
    } while (0)

static cudaEvent_t captured_event(cudaStream_t stream) {
    cudaEvent_t recorded = event(0);
    NEED(cudaMemsetAsync(own.memory, 0, 16, stream));
    NEED(cudaEventRecord(recorded, stream));
    return recorded;
}

static void ask_of(cudaEvent_t event) {
    float milliseconds;
    cudaGraphNode_t node;
    TRY(cudaEventQuery(event));
    TRY(cudaEventSynchronize(event));
    TRY(cudaEventElapsedTime(&milliseconds, event, event));
    TRY(cudaStreamWaitEvent(NULL, event, 0));
    TRY(cudaStreamWaitEvent(own.stream, event, 0));
    TRY(cudaGraphAddEventWaitNode(&node, graph(), NULL, 0, event));
}

static void end_captured(void) { end(captured); }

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
    NEED(cudaStreamBeginCapture(own.stream, cudaStreamCaptureModeGlobal));
    TRY(cudaStreamSynchronize(own.stream));
    all_work();
}

MISTAKE(begun_twice_or_never) {
    cudaStream_t twice = capturing(cudaStreamCaptureModeGlobal);
    cudaGraphNode_t foreign = empty_node(graph());
    TRY(cudaStreamBeginCapture(twice, cudaStreamCaptureModeGlobal));
    TRY(cudaStreamBeginCaptureToGraph(twice, graph(), NULL, NULL, 0, cudaStreamCaptureModeGlobal));
    TRY(cudaStreamUpdateCaptureDependencies(twice, &foreign, NULL, 1, 0));
    end(twice);
    end(twice);
    TRY(cudaStreamUpdateCaptureDependencies(twice, &foreign, NULL, 1, 0));
    TRY(cudaStreamBeginCapture(NULL, cudaStreamCaptureModeGlobal));
    TRY(cudaStreamBeginCaptureToGraph(NULL, graph(), NULL, NULL, 0, cudaStreamCaptureModeGlobal));
}

MISTAKE(fork_never_joined) {
    prepare_work();
    cudaStream_t origin = capturing(cudaStreamCaptureModeGlobal);
    NEED(cudaStreamWaitEvent(own.stream, captured_event(origin), 0));
    NEED(cudaMemsetAsync(own.memory, 0, 16, own.stream));
    end(origin);
}

MISTAKE(ended_on_the_fork) {
    prepare_work();
    cudaStream_t origin = capturing(cudaStreamCaptureModeGlobal);
    NEED(cudaStreamWaitEvent(own.stream, captured_event(origin), 0));
    end(own.stream);
    end(origin);
}

MISTAKE(ended_on_another_thread) {
    prepare_work();
    captured = capturing(cudaStreamCaptureModeGlobal);
    on_another_thread(end_captured);
}

MISTAKE(two_captures_merged) {
    prepare_work();
    cudaStream_t first = capturing(cudaStreamCaptureModeRelaxed), second = capturing(cudaStreamCaptureModeRelaxed);
    NEED(cudaMemsetAsync(own.memory, 0, 16, second));
    TRY(cudaStreamWaitEvent(second, captured_event(first), 0));
    end(first);
    end(second);
}

MISTAKE(waiting_for_work_outside) {
    prepare_work();
    NEED(cudaEventRecord(own.event, own.stream));
    IN_A_CAPTURE(cudaStreamWaitEvent(captured, own.event, 0));
}

MISTAKE(asking_of_a_captured_event) {
    prepare_work();
    ask_of(captured_event(capturing(cudaStreamCaptureModeRelaxed)));
}

MISTAKE(asking_of_an_event_after_its_capture) {
    prepare_work();
    cudaStream_t origin = capturing(cudaStreamCaptureModeGlobal);
    cudaEvent_t recorded = captured_event(origin);
    end(origin);
    ask_of(recorded);
}

MISTAKE(freeing_what_was_allocated_outside) {
    void *pooled;
    prepare_work();
    NEED(cudaMallocAsync(&pooled, 16, own.stream));
    IN_A_CAPTURE(cudaFreeAsync(pooled, captured));
    IN_A_CAPTURE(cudaFreeAsync(own.memory, captured));
    IN_A_CAPTURE(cudaMallocAsync(&pooled, TOO_MUCH, captured));
}

MISTAKE(using_the_graph_before_the_end) {
    prepare_work();
    cudaStream_t origin = capturing(cudaStreamCaptureModeGlobal);
    enum cudaStreamCaptureStatus status;
    cudaGraph_t unfinished, copy;
    cudaGraphExec_t made;
    cudaGraphNode_t node;
    NEED(cudaStreamGetCaptureInfo(origin, &status, NULL, &unfinished, NULL, NULL, NULL));
    TRY(cudaGraphInstantiate(&made, unfinished, 0));
    TRY(cudaGraphClone(&copy, unfinished));
    TRY(cudaGraphAddChildGraphNode(&node, graph(), NULL, 0, unfinished));
    TRY(cudaStreamBeginCaptureToGraph(own.stream, unfinished, NULL, NULL, 0, cudaStreamCaptureModeGlobal));
    TRY(cudaGraphDestroy(unfinished));
}
