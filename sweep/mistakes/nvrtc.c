/* Programs that do not compile, and results that are asked for too early or in the wrong form. */
#include "code.h"

static char result[1 << 20];

static nvrtcProgram program(const char *source) {
    nvrtcProgram made;
    NEED(nvrtcCreateProgram(&made, source, "code.cu", 0, NULL, NULL));
    return made;
}

static void ask_for_results(nvrtcProgram program) {
    const char *name;
    size_t size;
    TRY(nvrtcGetPTXSize(program, &size));
    TRY(nvrtcGetPTX(program, result));
    TRY(nvrtcGetCUBINSize(program, &size));
    TRY(nvrtcGetCUBIN(program, result));
    TRY(nvrtcGetLTOIRSize(program, &size));
    TRY(nvrtcGetLTOIR(program, result));
    TRY(nvrtcGetOptiXIRSize(program, &size));
    TRY(nvrtcGetOptiXIR(program, result));
    TRY(nvrtcGetProgramLog(program, result));
    TRY(nvrtcGetLoweredName(program, "idle", &name));
    TRY(nvrtcGetPCHCreateStatus(program));
    TRY(nvrtcGetPCHHeapSizeRequired(program, &size));
}

static void compile(nvrtcProgram program, const char *option) {
    TRY(nvrtcCompileProgram(program, option != NULL, &option));
    ask_for_results(program);
}

static int cancel(void *payload, void *unused) { return 1; }

MISTAKE(syntax_error) { compile(program("__global__ void idle() { nonsense; }"), NULL); }
MISTAKE(header_that_is_not_there) { compile(program("#include \"absent.h\""), NULL); }
MISTAKE(unknown_option) { compile(program(source), "--nonsense"); }
MISTAKE(unknown_architecture) { compile(program(source), "-arch=sm_20"); }
MISTAKE(ptx_of_a_link_time_build) { compile(program(source), "-dlto"); }
MISTAKE(precompiled_header_that_is_not_there) { compile(program(source), "--use-pch=absent.pch"); }
MISTAKE(results_before_compiling) { ask_for_results(program(source)); }

MISTAKE(assembly_that_is_not_ptx) {
    compile(program("__global__ void idle() { asm(\"nonsense;\"); }"), "-arch=sm_90");
}

MISTAKE(name_that_the_source_lacks) {
    nvrtcProgram made = program(source);
    NEED(nvrtcAddNameExpression(made, "absent<int>"));
    compile(made, NULL);
}

MISTAKE(name_added_after_compiling) {
    nvrtcProgram made = program(source);
    NEED(nvrtcCompileProgram(made, 0, NULL));
    TRY(nvrtcAddNameExpression(made, "idle"));
    compile(made, NULL);
}

MISTAKE(cancelled_by_the_callback) {
    nvrtcProgram made = program(source);
    NEED(nvrtcSetFlowCallback(made, cancel, NULL));
    compile(made, NULL);
}

MISTAKE(program_already_destroyed) {
    nvrtcProgram gone = program(source);
    NEED(nvrtcDestroyProgram(&gone));
    compile(gone, NULL);
    TRY(nvrtcDestroyProgram(&gone));
}

MISTAKE(headers_counted_but_not_given) {
    nvrtcProgram made;
    TRY(nvrtcCreateProgram(&made, source, "code.cu", 1, NULL, NULL));
    TRY(nvrtcCreateProgram(&made, NULL, "code.cu", 0, NULL, NULL));
}
