/* cuFFT: plans that cannot be made, and plans that are used too early, too late or for another transform. */
#include <cufftXt.h>

#include "stage.h"

static cufftHandle plan;
static int n = 16, rank = 1, batch = 1, stride = 1, type = CUFFT_C2C, element = CUDA_C_32F, direction = CUFFT_FORWARD;
static size_t size;
static cudaLibXtDesc *spread;

static cufftHandle blank(void) {
    cufftHandle made = 0;
    TRY(cufftCreate(&made));
    return made;
}

static cufftHandle planned(cufftType type) {
    cufftHandle made;
    NEED(cufftPlan1d(&made, 16, type, 1));
    NEED(cufftSetStream(made, stream));
    return made;
}

static cufftHandle same(void) { return plan; }

/* `next` gives the handle for each call. */
static void make_with(cufftHandle (*next)(void)) {
    int ns[] = {n, n, n, n};
    long long wide[] = {n, n, n, n};
    CALL(cufftGetSize1d(next(), n, type, batch, &size));
    CALL(cufftGetSize2d(next(), n, n, type, &size));
    CALL(cufftGetSize3d(next(), n, n, n, type, &size));
    CALL(cufftGetSizeMany(next(), rank, ns, ns, stride, n, ns, stride, n, type, batch, &size));
    CALL(cufftGetSizeMany64(next(), rank, wide, wide, stride, n, wide, stride, n, type, batch, &size));
    CALL(cufftXtGetSizeMany(next(), rank, wide, wide, stride, n, element, wide, stride, n, element, batch, &size, element));
    CALL(cufftMakePlan1d(next(), n, type, batch, &size));
    CALL(cufftMakePlan2d(next(), n, n, type, &size));
    CALL(cufftMakePlan3d(next(), n, n, n, type, &size));
    CALL(cufftMakePlanMany(next(), rank, ns, ns, stride, n, ns, stride, n, type, batch, &size));
    CALL(cufftMakePlanMany64(next(), rank, wide, wide, stride, n, wide, stride, n, type, batch, &size));
    CALL(cufftXtMakePlanMany(next(), rank, wide, wide, stride, n, element, wide, stride, n, element, batch, &size, element));
}

static void make(void) {
    int ns[] = {n, n, n, n};
    CALL(cufftEstimate1d(n, type, batch, &size));
    CALL(cufftEstimate2d(n, n, type, &size));
    CALL(cufftEstimate3d(n, n, n, type, &size));
    CALL(cufftEstimateMany(rank, ns, ns, stride, n, ns, stride, n, type, batch, &size));
    CALL(cufftPlan1d(answer, n, type, batch));
    CALL(cufftPlan2d(answer, n, n, type));
    CALL(cufftPlan3d(answer, n, n, n, type));
    CALL(cufftPlanMany(answer, rank, ns, ns, stride, n, ns, stride, n, type, batch));
    make_with(blank);
}

static void execute(void) {
    CALL(cufftExecC2C(plan, a, b, direction));
    CALL(cufftExecR2C(plan, a, b));
    CALL(cufftExecC2R(plan, a, b));
    CALL(cufftExecZ2Z(plan, a, b, direction));
    CALL(cufftExecD2Z(plan, a, b));
    CALL(cufftExecZ2D(plan, a, b));
    CALL(cufftXtExec(plan, a, b, direction));
}

static void configure(void) {
    int devices[] = {0, 99};
    void *nothing[] = {NULL, NULL};
    CALL(cufftGetSize(plan, &size));
    CALL(cufftSetStream(plan, stream));
    CALL(cufftSetAutoAllocation(plan, 1));
    CALL(cufftSetPlanPropertyInt64(plan, UNKNOWN, 1));
    CALL(cufftSetPlanPropertyInt64(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, 0));
    CALL(cufftGetPlanPropertyInt64(plan, UNKNOWN, answer));
    CALL(cufftResetPlanProperty(plan, UNKNOWN));
    CALL(cufftResetPlanProperty(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT));
    CALL(cufftXtSetGPUs(plan, 0, devices));
    CALL(cufftXtSetGPUs(plan, 2, devices));
    CALL(cufftXtSetWorkAreaPolicy(plan, UNKNOWN, &size));
    CALL(cufftXtSetWorkAreaPolicy(plan, CUFFT_WORKAREA_USER, &size));
    CALL(cufftXtQueryPlan(plan, answer, CUFFT_QUERY_UNDEFINED));
    CALL(cufftXtQueryPlan(plan, answer, CUFFT_QUERY_1D_FACTORS));
    CALL(cufftXtSetCallback(plan, nothing, CUFFT_CB_LD_COMPLEX, NULL));
    CALL(cufftXtSetCallbackSharedSize(plan, CUFFT_CB_LD_COMPLEX, 1 << 30));
    CALL(cufftXtClearCallback(plan, CUFFT_CB_UNDEFINED));
    CALL(cufftXtSetJITCallback(plan, "load", NULL, 0, CUFFT_CB_UNDEFINED, NULL));
    CALL(cufftXtMalloc(plan, answer, CUFFT_FORMAT_UNDEFINED));
    CALL(cufftSetWorkArea(plan, NULL));
    CALL(cufftXtSetWorkArea(plan, nothing));
}

static void on_several_devices(void) {
    CALL(cufftXtMemcpy(plan, spread, host, CUFFT_COPY_UNDEFINED));
    CALL(cufftXtExecDescriptorC2C(plan, spread, spread, direction));
    CALL(cufftXtExecDescriptorR2C(plan, spread, spread));
    CALL(cufftXtExecDescriptorC2R(plan, spread, spread));
    CALL(cufftXtExecDescriptorZ2Z(plan, spread, spread, direction));
    CALL(cufftXtExecDescriptorD2Z(plan, spread, spread));
    CALL(cufftXtExecDescriptorZ2D(plan, spread, spread));
    CALL(cufftXtExecDescriptor(plan, spread, spread, direction));
}

MISTAKE(no_visible_device_and_no_plan) {
    hide_the_devices();
    manner = APART;
    make();
    plan = UNKNOWN;
    make_with(same);
    execute();
    configure();
    on_several_devices();
    CALL(cufftCreate(NULL));
    CALL(cufftPlan1d(NULL, n, type, batch));
    CALL(cufftEstimate1d(n, type, batch, NULL));
    CALL(cufftDestroy(plan));
    CALL(cufftXtFree(NULL));
    CALL(cufftGetVersion(NULL));
    CALL(cufftGetProperty(UNKNOWN, answer));
}

MISTAKE(plans_that_cannot_be_made) {
    use_the_device();
    WITH(n, 0, make());
    WITH(n, -1, make());
    WITH(type, UNKNOWN, WITH(element, UNKNOWN, make()));
    WITH(rank, 4, WITH(batch, 0, make()));
    WITH(batch, -1, make());
    WITH(stride, 0, make());
    WITH(element, CUDA_R_8I, make_with(blank));
    WITH(element, CUDA_C_16F, WITH(n, 15, make_with(blank)));
    /* Terabytes of work area, which are refused at once. */
    CALL(cufftPlan1d(answer, 1 << 20, CUFFT_Z2Z, 1 << 20));
    CALL(cufftMakePlan1d(blank(), 1 << 20, CUFFT_Z2Z, 1 << 20, &size));
    CALL(cufftPlan3d(answer, 1 << 15, 1 << 15, 1 << 15, CUFFT_Z2Z));
}

MISTAKE(calls_in_the_wrong_order) {
    use_the_device();
    WITH(plan, blank(), (execute(), configure()));
    WITH(plan, planned(CUFFT_C2C), make_with(same));
    plan = planned(CUFFT_C2C);
    NEED(cufftDestroy(plan));
    execute();
    configure();
    make_with(same);
    CALL(cufftDestroy(plan));
    WITH(plan, planned(CUFFT_C2C), (configure(), on_several_devices()));
}

MISTAKE(data_that_does_not_fit_the_plan) {
    cufftType types[] = {CUFFT_C2C, CUFFT_R2C, CUFFT_Z2D};
    use_the_device();
    for (int i = 0; i < COUNT(types); i++) {
        plan = planned(types[i]);
        execute();
        WITH(direction, 0, execute());
    }
    WITH(a, NULL, execute());
    WITH(a, (char *)a + 1, execute());
}

MISTAKE(callback_that_is_not_code) {
    use_the_device();
    for (int i = 0; i < 2; i++) {
        plan = blank();
        CALL(cufftXtSetJITCallback(plan, "load", "not a fat binary", 17, CUFFT_CB_LD_COMPLEX, NULL));
        if (i) CALL(cufftMakePlan2d(plan, 64, 64, CUFFT_C2C, &size));
        else CALL(cufftMakePlan1d(plan, 64, CUFFT_C2C, 1, &size));
    }
    plan = planned(CUFFT_C2C);
    change_context();
    execute();
    CALL(cufftDestroy(plan));
}

MISTAKE(in_captures_and_after_a_trap) {
    cufftType types[] = {CUFFT_C2C, CUFFT_R2C, CUFFT_C2R, CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D};
    cufftHandle plans[COUNT(types)];
    use_the_device();
    for (int i = 0; i < COUNT(types); i++) plans[i] = planned(types[i]);
    for (int i = 0; i < COUNT(types); i++) WITH(plan, plans[i], in_captures(execute));
    in_captures(make);
    trap();
    for (int i = 0; i < COUNT(types); i++) WITH(plan, plans[i], execute());
    make();
    WITH(plan, plans[0], configure());
    CALL(cufftDestroy(plans[1]));
}
