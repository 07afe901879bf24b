/* Events and streams that are asked too early, or for what they cannot give. */
#include "prepare.h"

static void time_between(CUevent start, CUevent end) {
    float milliseconds;
    TRY(cuEventElapsedTime(&milliseconds, start, end));
}

MISTAKE(timing_what_was_never_recorded) {
    context();
    time_between(event(0), event(0));
}

MISTAKE(timing_with_timing_off) {
    context();
    CUevent untimed = event(CU_EVENT_DISABLE_TIMING);
    NEED(cuEventRecord(untimed, NULL));
    NEED(cuEventSynchronize(untimed));
    time_between(untimed, untimed);
}

MISTAKE(timing_unfinished_work) {
    context();
    CUstream busy = stream();
    CUevent late = event(0);
    NEED(cuLaunchHostFunc(busy, linger, NULL));
    NEED(cuEventRecord(late, busy));
    TRY(cuStreamQuery(busy));
    TRY(cuEventQuery(late));
    time_between(late, late);
}

MISTAKE(graph_flags_outside_a_capture) {
    context();
    TRY(cuEventRecordWithFlags(event(0), stream(), CU_EVENT_RECORD_EXTERNAL));
    TRY(cuStreamWaitEvent(stream(), event(0), CU_EVENT_WAIT_EXTERNAL));
}

MISTAKE(destroying_a_default_stream) {
    context();
    TRY(cuStreamDestroy(CU_STREAM_LEGACY));
    TRY(cuStreamDestroy(CU_STREAM_PER_THREAD));
}
