/* NVRTC used in the wrong order, and its output given to the wrong consumer. */
#include <nvrtc.h>

#include "stage.h"

static const char SOURCE[] = "__device__ int total; extern \"C\" __global__ void work() { total = 1; }";

static nvrtcProgram program(const char *source) {
    nvrtcProgram made;
    NEED(nvrtcCreateProgram(&made, source, "k.cu", 0, NULL, NULL));
    return made;
}

static char *cubin(const char *option, size_t *bytes) {
    nvrtcProgram made = program(SOURCE);
    NEED(nvrtcCompileProgram(made, 1, &option));
    NEED(nvrtcGetCUBINSize(made, bytes));
    char *image = calloc(*bytes + 64, 1);
    NEED(nvrtcGetCUBIN(made, image));
    return image;
}

MISTAKE(outputs_read_after_destroying) {
    size_t bytes;
    nvrtcProgram made = program(SOURCE);
    NEED(nvrtcDestroyProgram(&made));
    TRY(nvrtcGetProgramLogSize(made, &bytes));
    TRY(nvrtcGetCUBINSize(made, &bytes));
    TRY(nvrtcGetLTOIRSize(made, &bytes));
    TRY(nvrtcDestroyProgram(&made));
}

MISTAKE(header_cache_status_without_cache) {
    size_t bytes;
    nvrtcProgram made = program(SOURCE);
    TRY(nvrtcGetPCHCreateStatus(made));
    TRY(nvrtcGetPCHHeapSizeRequired(made, &bytes));
}

MISTAKE(name_expression_misspelt) {
    const char *name;
    nvrtcProgram made = program(SOURCE);
    NEED(nvrtcAddNameExpression(made, "wrok<int>"));
    TRY(nvrtcCompileProgram(made, 0, NULL));
    TRY(nvrtcGetLoweredName(made, "wrok<int>", &name));
}

static int always_stop(void *payload, void *unused) { return 1; }

MISTAKE(flow_callback_returns_true_for_success) {
    nvrtcProgram made = program(SOURCE);
    NEED(nvrtcSetFlowCallback(made, always_stop, NULL));
    TRY(nvrtcCompileProgram(made, 0, NULL));
}

MISTAKE(flow_callback_cleared_with_null) { TRY(nvrtcSetFlowCallback(program(SOURCE), NULL, NULL)); }

MISTAKE(cubin_of_older_gpu_loaded_lazily) {
    size_t bytes;
    unsigned count;
    CUlibrary from;
    CUkernel found;
    CUfunction function;
    CUdeviceptr at;
    char *image = cubin("-arch=sm_80", &bytes);
    NEED(cuInit(0));
    if (TRY(cuLibraryLoadData(&from, image, NULL, NULL, 0, NULL, NULL, 0))) return;
    context();
    TRY(cuLibraryGetKernelCount(&count, from));
    TRY(cuLibraryGetGlobal(&at, &bytes, from, "total"));
    if (TRY(cuLibraryGetKernel(&found, from, "work"))) return;
    TRY(cuKernelGetFunction(&function, found));
    TRY(cuLaunchKernel((CUfunction)found, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL));
}

MISTAKE(cubin_of_older_gpu_linked) {
    size_t bytes;
    CUlinkState state;
    char *image = cubin("-arch=sm_80", &bytes);
    context();
    NEED(cuLinkCreate(0, NULL, NULL, &state));
    TRY(cuLinkAddData(state, CU_JIT_INPUT_CUBIN, image, bytes, "old", 0, NULL, NULL));
}

MISTAKE(cubin_of_virtual_architecture_loaded) {
    size_t bytes;
    CUmodule made;
    context();
    TRY(cuModuleLoadDataEx(&made, cubin("-arch=compute_90", &bytes), 0, NULL, NULL));
}
