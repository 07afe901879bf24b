/* Code that loads badly. A library loads lazily, so its faults show in the calls that follow. */
#include "prepare.h"

static void use_kernel(cudaKernel_t kernel) {
    struct cudaFuncAttributes attributes;
    struct cudaKernelNodeParams params = kernel_node(kernel, 1, 1);
    cudaGraphNode_t node;
    int number;
    TRY(cudaFuncGetAttributes(&attributes, kernel));
    TRY(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 16));
    TRY(cudaKernelSetAttributeForDevice(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 16, 0));
    TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&number, kernel, 32, 0));
    TRY(cudaLaunchKernel(kernel, line(1), line(1), NULL, 0, NULL));
    TRY(cudaLaunchKernelExC(&(cudaLaunchConfig_t){line(1), line(1)}, kernel, NULL));
    TRY(cudaLaunchCooperativeKernel(kernel, line(1), line(1), NULL, 0, NULL));
    TRY(cudaGraphAddKernelNode(&node, graph(), NULL, 0, &params));
}

static void use_library(cudaLibrary_t library) {
    cudaKernel_t kernel;
    unsigned count;
    size_t size;
    void *address;
    if (!TRY(cudaLibraryGetKernel(&kernel, library, "idle"))) use_kernel(kernel);
    check_last_error();
    TRY(cudaLibraryGetKernelCount(&count, library));
    TRY(cudaLibraryEnumerateKernels(&kernel, 1, library));
    TRY(cudaLibraryGetGlobal(&address, &size, library, "counter"));
    TRY(cudaLibraryGetUnifiedFunction(&address, library, "idle"));
    TRY(cudaLibraryUnload(library));
}

/* The first load may come before there is a context, and the second comes after. */
static void load_every_way(struct code code) {
    cudaLibrary_t library;
    for (int round = 0; round < 2; round++) {
        if (!TRY(cudaLibraryLoadData(&library, code.bytes, NULL, NULL, 0, NULL, NULL, 0))) use_library(library);
        if (!TRY(cudaLibraryLoadFromFile(&library, saved(code), NULL, NULL, 0, NULL, NULL, 0))) use_library(library);
        NEED(cudaSetDevice(0));
    }
}

MISTAKE(ptx_with_a_syntax_error) { load_every_way(text(misspelt_ptx)); }
MISTAKE(ptx_from_a_later_toolkit) { load_every_way(text(future_ptx)); }
MISTAKE(ptx_for_a_later_gpu) { load_every_way(text(later_gpu_ptx)); }
MISTAKE(ptx_with_an_unresolved_call) { load_every_way(text(unresolved_ptx)); }
MISTAKE(source_in_place_of_ptx) { load_every_way(text(source)); }
MISTAKE(cubin_for_another_gpu) { load_every_way(cubin_for_an_older_gpu()); }
MISTAKE(cubin_never_linked) { load_every_way(unlinked_cubin()); }
MISTAKE(cubin_cut_short) { load_every_way(damaged_cubin()); }

MISTAKE(ptx_with_the_compiler_off) {
    setenv("CUDA_DISABLE_PTX_JIT", "1", 1);
    load_every_way(text(sound_ptx));
}

MISTAKE(faults_under_eager_loading) {
    setenv("CUDA_MODULE_LOADING", "EAGER", 1);
    load_every_way(text(misspelt_ptx));
    load_every_way(text(future_ptx));
    load_every_way(cubin_for_an_older_gpu());
}

MISTAKE(files_and_names_that_are_not_there) {
    cudaLibrary_t loaded = library(sound_ptx), absent;
    cudaKernel_t kernel;
    size_t size;
    void *address;
    TRY(cudaLibraryLoadFromFile(&absent, "absent.ptx", NULL, NULL, 0, NULL, NULL, 0));
    TRY(cudaLibraryGetKernel(&kernel, loaded, "counter"));
    TRY(cudaLibraryGetGlobal(&address, &size, loaded, "idle"));
    check_last_error();
}

MISTAKE(host_variable_as_a_symbol) {
    cudaGraphNode_t node;
    size_t size;
    void *address;
    TRY(cudaGetSymbolAddress(&address, host));
    TRY(cudaGetSymbolSize(&size, host));
    TRY(cudaMemcpyToSymbol(host, &size, 4, 0, cudaMemcpyHostToDevice));
    TRY(cudaMemcpyFromSymbol(&size, host, 4, 0, cudaMemcpyDeviceToHost));
    TRY(cudaMemcpyToSymbolAsync(host, &size, 4, 0, cudaMemcpyHostToDevice, NULL));
    TRY(cudaMemcpyFromSymbolAsync(&size, host, 4, 0, cudaMemcpyDeviceToHost, NULL));
    TRY(cudaGraphAddMemcpyNodeToSymbol(&node, graph(), NULL, 0, host, &size, 4, 0, cudaMemcpyHostToDevice));
    TRY(cudaGraphAddMemcpyNodeFromSymbol(&node, graph(), NULL, 0, &size, host, 4, 0, cudaMemcpyDeviceToHost));
}
