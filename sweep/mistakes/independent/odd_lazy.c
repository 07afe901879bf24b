/* Bad code that is loaded lazily, so that the driver call which first needs it reports the fault. */
#include "stage.h"

#define BODY ".visible .global .align 4 .u32 table[4];\n.visible .entry work(.param .u64 to) {\n"
static const char BROKEN[] = PTX_HEAD BODY "mov.u32 missing, 1;\nret;\n}\n";
static const char FUTURE[] = ".version 9.9\n.target sm_90\n.address_size 64\n" BODY "ret;\n}\n";
static const char OTHER_GPU[] = ".version 8.7\n.target sm_100a\n.address_size 64\n" BODY "ret;\n}\n";
static const char UNLINKED[] = PTX_HEAD ".extern .func helper();\n" BODY "call helper, ();\nret;\n}\n";

static CUdeviceptr nothing;
static void *arguments[] = {&nothing};

/* Loads before any context exists, as a static initialiser would. */
static CUlibrary early(const char *code) {
    CUlibrary made;
    setenv("CUDA_MODULE_LOADING", "LAZY", 1);
    NEED(cuInit(0));
    NEED(cuLibraryLoadData(&made, code, NULL, NULL, 0, NULL, NULL, 0));
    return made;
}

static CUlibrary lazy(const char *code) {
    CUlibrary made = early(code);
    context();
    return made;
}

static CUkernel unlinked(void) {
    CUkernel found;
    CUlibrary from = early(UNLINKED);
    if (TRY(cuLibraryGetKernel(&found, from, "work"))) exit(0);
    context();
    return found;
}

static void survey(const char *code) {
    unsigned count;
    CUkernel found;
    CUmodule inner;
    CUdeviceptr at;
    size_t bytes;
    void *function;
    CUlibrary from = lazy(code);
    TRY(cuLibraryGetKernelCount(&count, from));
    TRY(cuLibraryEnumerateKernels(&found, 1, from));
    TRY(cuLibraryGetKernel(&found, from, "work"));
    TRY(cuLibraryGetGlobal(&at, &bytes, from, "table"));
    TRY(cuLibraryGetModule(&inner, from));
    TRY(cuLibraryGetUnifiedFunction(&function, from, "helper"));
}

MISTAKE(broken_library_surveyed) { survey(BROKEN); }
MISTAKE(future_library_surveyed) { survey(FUTURE); }
MISTAKE(library_for_other_gpu_surveyed) { survey(OTHER_GPU); }
MISTAKE(unlinked_library_surveyed) { survey(UNLINKED); }

MISTAKE(unlinked_kernel_launched) {
    TRY(cuLaunchKernel((CUfunction)unlinked(), 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL));
}

MISTAKE(unlinked_kernel_tuned) {
    int value;
    CUfunction function;
    CUkernel found = unlinked();
    TRY(cuKernelGetAttribute(&value, CU_FUNC_ATTRIBUTE_NUM_REGS, found, 0));
    TRY(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 65536, found, 0));
    TRY(cuKernelGetFunction(&function, found));
}

MISTAKE(eager_loading_of_broken_library) {
    CUlibrary made;
    setenv("CUDA_MODULE_LOADING", "EAGER", 1);
    context();
    TRY(cuLibraryLoadData(&made, BROKEN, NULL, NULL, 0, NULL, NULL, 0));
}

MISTAKE(context_made_after_broken_eager_library) {
    CUlibrary made;
    CUcontext primary;
    setenv("CUDA_MODULE_LOADING", "EAGER", 1);
    NEED(cuInit(0));
    NEED(cuLibraryLoadData(&made, BROKEN, NULL, NULL, 0, NULL, NULL, 0));
    TRY(cuDevicePrimaryCtxRetain(&primary, 0));
    TRY(cuCtxCreate(&primary, NULL, 0, 0));
}

MISTAKE(ptx_with_jit_switched_off) {
    CUmodule made;
    setenv("CUDA_DISABLE_PTX_JIT", "1", 1);
    setenv("CUDA_CACHE_DISABLE", "1", 1);
    context();
    TRY(cuModuleLoadData(&made, KERNELS));
    survey(KERNELS);
}

MISTAKE(future_ptx_linked) {
    CUlinkState state;
    context();
    NEED(cuLinkCreate(0, NULL, NULL, &state));
    TRY(cuLinkAddData(state, CU_JIT_INPUT_PTX, (void *)FUTURE, sizeof FUTURE, "future", 0, NULL, NULL));
}

MISTAKE(same_ptx_linked_twice) {
    CUlinkState state;
    void *image;
    size_t bytes;
    context();
    NEED(cuLinkCreate(0, NULL, NULL, &state));
    NEED(cuLinkAddData(state, CU_JIT_INPUT_PTX, (void *)KERNELS, sizeof KERNELS, "a", 0, NULL, NULL));
    TRY(cuLinkAddData(state, CU_JIT_INPUT_PTX, (void *)KERNELS, sizeof KERNELS, "b", 0, NULL, NULL));
    TRY(cuLinkComplete(state, &image, &bytes));
}

MISTAKE(ptx_given_as_fat_binary) {
    CUmodule made;
    context();
    TRY(cuModuleLoadFatBinary(&made, FUTURE));
}

MISTAKE(host_executable_loaded_as_device_code) {
    CUmodule made;
    CUlinkState state;
    context();
    TRY(cuModuleLoad(&made, "/bin/sh"));
    NEED(cuLinkCreate(0, NULL, NULL, &state));
    TRY(cuLinkAddFile(state, CU_JIT_INPUT_CUBIN, "/bin/sh", 0, NULL, NULL));
}

MISTAKE(module_of_library_unloaded) {
    CUmodule inner;
    NEED(cuLibraryGetModule(&inner, lazy(KERNELS)));
    TRY(cuModuleUnload(inner));
}

MISTAKE(library_used_without_context) {
    CUkernel found;
    CUfunction function;
    CUmodule inner;
    CUdeviceptr at;
    size_t bytes;
    CUlibrary from = early(KERNELS);
    NEED(cuLibraryGetKernel(&found, from, "idle"));
    TRY(cuKernelGetFunction(&function, found));
    TRY(cuLibraryGetModule(&inner, from));
    TRY(cuLibraryGetGlobal(&at, &bytes, from, "table"));
}

MISTAKE(function_used_as_library_kernel) {
    int value;
    CUfunction function;
    context();
    CUkernel wrong = (CUkernel)kernel("idle");
    TRY(cuKernelGetAttribute(&value, CU_FUNC_ATTRIBUTE_NUM_REGS, wrong, 0));
    TRY(cuKernelGetFunction(&function, wrong));
}

MISTAKE(kernel_tuned_for_missing_device) {
    CUkernel found;
    NEED(cuLibraryGetKernel(&found, lazy(KERNELS), "idle"));
    TRY(cuKernelSetCacheConfig(found, CU_FUNC_CACHE_PREFER_SHARED, 9));
    TRY(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 65536, found, 9));
}

MISTAKE(global_looked_up_as_texture) {
    CUtexref texture;
    CUsurfref surface;
    context();
    TRY(cuModuleGetTexRef(&texture, module(), "table"));
    TRY(cuModuleGetSurfRef(&surface, module(), "table"));
}
