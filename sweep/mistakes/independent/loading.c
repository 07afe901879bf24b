/* Modules, libraries and links that load badly. */
#include "stage.h"

static CUlinkState linker(void) {
    CUlinkState made;
    context();
    NEED(cuLinkCreate(0, NULL, NULL, &made));
    return made;
}

MISTAKE(module_path_wrong) {
    CUmodule made;
    context();
    TRY(cuModuleLoad(&made, "build/no-such-kernels.cubin"));
}

MISTAKE(source_given_as_image) {
    CUmodule made;
    context();
    TRY(cuModuleLoadData(&made, "__global__ void scale(float *x) { *x *= 2; }"));
}

MISTAKE(register_not_declared) {
    CUmodule made;
    context();
    TRY(cuModuleLoadData(&made, PTX_HEAD ".entry k() { mov.u32 r, 1; ret; }"));
}

MISTAKE(ptx_from_newer_toolkit) {
    CUmodule made;
    context();
    TRY(cuModuleLoadDataEx(&made, ".version 9.9\n.target sm_90\n.address_size 64\n.entry k() { ret; }", 0, NULL, NULL));
}

MISTAKE(ptx_for_newer_gpu) {
    CUmodule made;
    context();
    TRY(cuModuleLoadDataEx(&made, ".version 8.7\n.target sm_120\n.address_size 64\n.entry k() { ret; }", 0, NULL,
        NULL));
}

MISTAKE(fat_binary_never_read) {
    static char image[4096];
    CUmodule made;
    context();
    TRY(cuModuleLoadFatBinary(&made, image));
}

MISTAKE(mangled_name_for_plain_kernel) {
    CUfunction found;
    context();
    TRY(cuModuleGetFunction(&found, module(), "_Z4idlev"));
}

MISTAKE(failed_load_ignored) {
    CUfunction found;
    context();
    TRY(cuModuleGetFunction(&found, NULL, "idle"));
}

MISTAKE(global_misspelt) {
    CUdeviceptr at;
    size_t size;
    context();
    TRY(cuModuleGetGlobal(&at, &size, module(), "tabel"));
}

MISTAKE(unload_of_module_never_loaded) {
    context();
    TRY(cuModuleUnload(NULL));
}

MISTAKE(library_path_wrong) {
    CUlibrary made;
    context();
    TRY(cuLibraryLoadFromFile(&made, "build/no-such-kernels.fatbin", NULL, NULL, 0, NULL, NULL, 0));
}

MISTAKE(library_kernel_in_wrong_case) {
    CUkernel found;
    context();
    TRY(cuLibraryGetKernel(&found, library(), "Idle"));
}

MISTAKE(kernel_looked_up_as_global) {
    CUdeviceptr at;
    size_t size;
    context();
    TRY(cuLibraryGetGlobal(&at, &size, library(), "store"));
}

MISTAKE(broken_library_noticed_late) {
    CUlibrary made;
    CUmodule inside;
    context();
    if (TRY(cuLibraryLoadData(&made, PTX_HEAD ".entry k() { ret }", NULL, NULL, 0, NULL, NULL, 0))) return;
    TRY(cuLibraryGetModule(&inside, made));
}

MISTAKE(link_misses_a_function) {
    void *image;
    size_t size;
    char text[] = PTX_HEAD ".extern .func helper();\n.visible .entry k() { call helper, (); ret; }";
    CUlinkState link = linker();
    NEED(cuLinkAddData(link, CU_JIT_INPUT_PTX, text, sizeof text, "k", 0, NULL, NULL));
    TRY(cuLinkComplete(link, &image, &size));
}

MISTAKE(ptx_linked_as_cubin) {
    TRY(cuLinkAddData(linker(), CU_JIT_INPUT_CUBIN, (void *)KERNELS, sizeof KERNELS, "k", 0, NULL, NULL));
}

MISTAKE(linked_ptx_cut_short) {
    char text[] = PTX_HEAD ".visible .entry k() {";
    TRY(cuLinkAddData(linker(), CU_JIT_INPUT_PTX, text, sizeof text, "k", 0, NULL, NULL));
}

MISTAKE(device_runtime_archive_missing) {
    TRY(cuLinkAddFile(linker(), CU_JIT_INPUT_LIBRARY, "lib64/no-such-devrt.a", 0, NULL, NULL));
}

MISTAKE(entry_point_for_future_version) {
    void *address;
    CUdriverProcAddressQueryResult why;
    context();
    TRY(cuGetProcAddress("cuMemAlloc", &address, 130000, 0, &why));
}
