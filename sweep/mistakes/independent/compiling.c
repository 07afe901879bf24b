/* Mistakes made through NVRTC. */
#include <nvrtc.h>

#include "stage.h"

static const char SOURCE[] = "template <class T> __global__ void fill(T *to) { *to = 1; }";

static nvrtcProgram program(const char *source) {
    nvrtcProgram made;
    NEED(nvrtcCreateProgram(&made, source, "k.cu", 0, NULL, NULL));
    return made;
}

static nvrtcProgram compiled(void) {
    nvrtcProgram made = program(SOURCE);
    NEED(nvrtcCompileProgram(made, 0, NULL));
    return made;
}

MISTAKE(header_not_supplied) {
    TRY(nvrtcCompileProgram(program("#include \"no_such_helpers.cuh\"\n"), 0, NULL));
}

MISTAKE(architecture_no_longer_supported) {
    const char *options[] = {"--gpu-architecture=compute_35"};
    TRY(nvrtcCompileProgram(program(SOURCE), 1, options));
}

MISTAKE(header_count_without_headers) {
    nvrtcProgram made;
    TRY(nvrtcCreateProgram(&made, SOURCE, "k.cu", 1, NULL, NULL));
}

MISTAKE(name_added_after_compiling) {
    TRY(nvrtcAddNameExpression(compiled(), "fill<int>"));
}

MISTAKE(lowered_name_before_compiling) {
    const char *name;
    nvrtcProgram made = program(SOURCE);
    NEED(nvrtcAddNameExpression(made, "fill<int>"));
    TRY(nvrtcGetLoweredName(made, "fill<int>", &name));
}

MISTAKE(lowered_name_never_added) {
    const char *name;
    TRY(nvrtcGetLoweredName(compiled(), "fill<float>", &name));
}

MISTAKE(ptx_of_program_never_created) {
    size_t size;
    TRY(nvrtcGetPTXSize(NULL, &size));
}
