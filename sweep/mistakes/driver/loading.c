/* Code that loads badly. A library loads lazily, so its faults show in the calls that follow. */
#include "prepare.h"

static void use_kernel(CUkernel kernel) {
    CUfunction loaded, loose = (CUfunction)kernel;
    CUDA_KERNEL_NODE_PARAMS params = kernel_node(NULL, 1, 1);
    CUgraphNode node;
    int number;
    size_t size;
    params.kern = kernel;
    TRY(cuKernelGetFunction(&loaded, kernel));
    TRY(cuKernelGetAttribute(&number, CU_FUNC_ATTRIBUTE_NUM_REGS, kernel, 0));
    TRY(cuKernelSetAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 16, kernel, 0));
    TRY(cuKernelSetCacheConfig(kernel, CU_FUNC_CACHE_PREFER_L1, 0));
    TRY(cuKernelGetParamInfo(kernel, 0, &size, &size));
    TRY(cuOccupancyMaxActiveBlocksPerMultiprocessor(&number, loose, 32, 0));
    TRY(cuLaunchKernel(loose, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL));
    TRY(cuLaunchKernelEx(&(CUlaunchConfig){1, 1, 1, 1, 1, 1}, loose, NULL, NULL));
    TRY(cuLaunchCooperativeKernel(loose, 1, 1, 1, 1, 1, 1, 0, NULL, NULL));
    TRY(cuGraphAddKernelNode(&node, graph(), NULL, 0, &params));
}

static void use_library(CUlibrary library) {
    CUkernel kernel;
    CUmodule module;
    CUdeviceptr address;
    unsigned count;
    size_t size;
    void *pointer;
    if (!TRY(cuLibraryGetKernel(&kernel, library, "idle"))) use_kernel(kernel);
    TRY(cuLibraryGetKernelCount(&count, library));
    TRY(cuLibraryEnumerateKernels(&kernel, 1, library));
    TRY(cuLibraryGetModule(&module, library));
    TRY(cuLibraryGetGlobal(&address, &size, library, "counter"));
    TRY(cuLibraryGetUnifiedFunction(&pointer, library, "idle"));
    TRY(cuLibraryUnload(library));
}

static void link_code(struct code code, CUjitInputType type) {
    CUlinkState state;
    void *linked;
    size_t size;
    if (TRY(cuLinkCreate(0, NULL, NULL, &state))) return;
    TRY(cuLinkAddData(state, type, code.bytes, code.size, "code", 0, NULL, NULL));
    TRY(cuLinkComplete(state, &linked, &size));
    NEED(cuLinkCreate(0, NULL, NULL, &state));
    TRY(cuLinkAddFile(state, type, saved(code), 0, NULL, NULL));
}

static void load_every_way(struct code code, CUjitInputType type) {
    CUmodule module;
    CUfunction kernel;
    CUlibrary library;
    context();
    if (!TRY(cuModuleLoadData(&module, code.bytes))) TRY(cuModuleGetFunction(&kernel, module, "idle"));
    TRY(cuModuleLoadDataEx(&module, code.bytes, 0, NULL, NULL));
    TRY(cuModuleLoadFatBinary(&module, code.bytes));
    TRY(cuModuleLoad(&module, saved(code)));
    if (!TRY(cuLibraryLoadData(&library, code.bytes, NULL, NULL, 0, NULL, NULL, 0))) use_library(library);
    if (!TRY(cuLibraryLoadFromFile(&library, saved(code), NULL, NULL, 0, NULL, NULL, 0))) use_library(library);
    link_code(code, type);
}

MISTAKE(ptx_with_a_syntax_error) { load_every_way(text(misspelt_ptx), CU_JIT_INPUT_PTX); }
MISTAKE(ptx_from_a_later_toolkit) { load_every_way(text(future_ptx), CU_JIT_INPUT_PTX); }
MISTAKE(ptx_for_a_later_gpu) { load_every_way(text(later_gpu_ptx), CU_JIT_INPUT_PTX); }
MISTAKE(ptx_with_an_unresolved_call) { load_every_way(text(unresolved_ptx), CU_JIT_INPUT_PTX); }
MISTAKE(source_in_place_of_ptx) { load_every_way(text(source), CU_JIT_INPUT_PTX); }
MISTAKE(cubin_for_another_gpu) { load_every_way(cubin_for_an_older_gpu(), CU_JIT_INPUT_CUBIN); }
MISTAKE(cubin_never_linked) { load_every_way(unlinked_cubin(), CU_JIT_INPUT_CUBIN); }
MISTAKE(cubin_cut_short) { load_every_way(damaged_cubin(), CU_JIT_INPUT_CUBIN); }

MISTAKE(ptx_with_the_compiler_off) {
    setenv("CUDA_DISABLE_PTX_JIT", "1", 1);
    load_every_way(text(sound_ptx), CU_JIT_INPUT_PTX);
}

MISTAKE(faults_under_eager_loading) {
    setenv("CUDA_MODULE_LOADING", "EAGER", 1);
    load_every_way(text(misspelt_ptx), CU_JIT_INPUT_PTX);
    load_every_way(text(future_ptx), CU_JIT_INPUT_PTX);
    load_every_way(cubin_for_an_older_gpu(), CU_JIT_INPUT_CUBIN);
}

MISTAKE(faults_before_any_context) {
    const char *faulty[] = {misspelt_ptx, future_ptx, cubin_for_an_older_gpu().bytes};
    CUlibrary libraries[3];
    CUkernel kernels[3] = {0};
    NEED(cuInit(0));
    for (int i = 0; i < 3; i++) {
        if (!TRY(cuLibraryLoadData(&libraries[i], faulty[i], NULL, NULL, 0, NULL, NULL, 0)))
            TRY(cuLibraryGetKernel(&kernels[i], libraries[i], "idle"));
    }
    context();
    for (int i = 0; i < 3; i++) {
        if (kernels[i]) use_kernel(kernels[i]);
    }
}

MISTAKE(library_with_no_context) {
    CUlibrary library;
    NEED(cuInit(0));
    NEED(cuLibraryLoadData(&library, sound_ptx, NULL, NULL, 0, NULL, NULL, 0));
    use_library(library);
}

MISTAKE(file_that_is_not_there) {
    CUmodule module;
    CUlibrary library;
    CUlinkState state;
    context();
    TRY(cuModuleLoad(&module, "absent.ptx"));
    TRY(cuLibraryLoadFromFile(&library, "absent.ptx", NULL, NULL, 0, NULL, NULL, 0));
    NEED(cuLinkCreate(0, NULL, NULL, &state));
    TRY(cuLinkAddFile(state, CU_JIT_INPUT_PTX, "absent.ptx", 0, NULL, NULL));
}

MISTAKE(names_that_are_not_there) {
    context();
    CUmodule loaded = module(sound_ptx);
    CUlibrary library;
    CUfunction function;
    CUkernel kernel;
    CUdeviceptr address;
    size_t size;
    TRY(cuModuleGetFunction(&function, loaded, "counter"));
    TRY(cuModuleGetGlobal(&address, &size, loaded, "idle"));
    NEED(cuLibraryLoadData(&library, sound_ptx, NULL, NULL, 0, NULL, NULL, 0));
    TRY(cuLibraryGetKernel(&kernel, library, "counter"));
    TRY(cuLibraryGetGlobal(&address, &size, library, "idle"));
}

MISTAKE(linker_given_the_wrong_kind) {
    context();
    for (CUjitInputType type = 0; type < CU_JIT_NUM_INPUT_TYPES; type++) link_code(text(sound_ptx), type);
    link_code(cubin_for_an_older_gpu(), CU_JIT_INPUT_PTX);
}

MISTAKE(linker_given_one_file_twice) {
    CUlinkState state;
    void *linked;
    size_t size;
    context();
    NEED(cuLinkCreate(0, NULL, NULL, &state));
    NEED(cuLinkAddData(state, CU_JIT_INPUT_PTX, (void *)sound_ptx, sizeof sound_ptx, "first", 0, NULL, NULL));
    TRY(cuLinkAddData(state, CU_JIT_INPUT_PTX, (void *)sound_ptx, sizeof sound_ptx, "second", 0, NULL, NULL));
    TRY(cuLinkComplete(state, &linked, &size));
    TRY(cuLinkAddData(state, CU_JIT_INPUT_PTX, (void *)cluster_ptx, sizeof cluster_ptx, "late", 0, NULL, NULL));
}

MISTAKE(compiler_aimed_at_another_gpu) {
    CUjit_option option = CU_JIT_TARGET;
    void *targets[] = {(void *)CU_TARGET_COMPUTE_75, (void *)7};
    CUmodule module;
    CUlibrary library;
    CUlinkState state;
    context();
    for (int i = 0; i < 2; i++) {
        TRY(cuModuleLoadDataEx(&module, sound_ptx, 1, &option, &targets[i]));
        TRY(cuLinkCreate(1, &option, &targets[i], &state));
        if (!TRY(cuLibraryLoadData(&library, sound_ptx, &option, &targets[i], 1, NULL, NULL, 0))) use_library(library);
    }
}
