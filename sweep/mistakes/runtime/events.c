/* Events and streams that are asked too early, or for what they cannot give. */
#include "prepare.h"

static void time_between(cudaEvent_t start, cudaEvent_t end) {
    float milliseconds;
    TRY(cudaEventElapsedTime(&milliseconds, start, end));
}

MISTAKE(timing_what_was_never_recorded) {
    time_between(event(0), event(0));
}

MISTAKE(timing_with_timing_off) {
    cudaEvent_t untimed = event(cudaEventDisableTiming);
    NEED(cudaEventRecord(untimed, NULL));
    NEED(cudaEventSynchronize(untimed));
    time_between(untimed, untimed);
}

MISTAKE(timing_unfinished_work) {
    cudaStream_t busy = stream();
    cudaEvent_t late = event(0);
    NEED(cudaLaunchHostFunc(busy, linger, NULL));
    NEED(cudaEventRecord(late, busy));
    TRY(cudaStreamQuery(busy));
    TRY(cudaEventQuery(late));
    time_between(late, late);
    check_last_error();
}

MISTAKE(graph_flags_outside_a_capture) {
    TRY(cudaEventRecordWithFlags(event(0), stream(), cudaEventRecordExternal));
    TRY(cudaStreamWaitEvent(stream(), event(0), cudaEventWaitExternal));
}

MISTAKE(destroying_a_default_stream) {
    TRY(cudaStreamDestroy(cudaStreamLegacy));
    TRY(cudaStreamDestroy(cudaStreamPerThread));
}
