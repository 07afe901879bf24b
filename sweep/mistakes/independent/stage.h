/* Kernels and set-up steps that the files of mistakes share. */
#pragma once

#include <cuda.h>
#include <pthread.h>
#include <stdint.h>

#include "mistake.h"

#define MIB ((size_t)1 << 20)
#define PTX_HEAD ".version 8.0\n.target sm_90\n.address_size 64\n"

static const char KERNELS[] = PTX_HEAD
    ".visible .global .align 4 .u32 table[4];\n"
    ".visible .entry idle() { ret; }\n"
    ".visible .entry bounded() .maxntid 128, 1, 1 { ret; }\n"
    ".visible .entry paired() .reqnctapercluster 2, 1, 1 { ret; }\n"
    ".visible .entry give_up() { trap; }\n"
    ".visible .entry store(.param .u64 to) {\n"
    "  .reg .u64 a;\n"
    "  ld.param.u64 a, [to];\n"
    "  st.global.u32 [a], 7;\n"
    "  ret;\n"
    "}\n"
    /* Lasts 0.2 seconds. */
    ".visible .entry slow() {\n"
    "  .reg .u64 end, now;\n"
    "  .reg .pred early;\n"
    "  mov.u64 end, %globaltimer;\n"
    "  add.u64 end, end, 200000000;\n"
    "again:\n"
    "  mov.u64 now, %globaltimer;\n"
    "  setp.lt.u64 early, now, end;\n"
    "  @early bra again;\n"
    "  ret;\n"
    "}\n";

/* Makes the primary context of device 0 current. */
static inline CUcontext context(void) {
    CUcontext made;
    NEED(cuInit(0));
    NEED(cuDevicePrimaryCtxRetain(&made, 0));
    NEED(cuCtxSetCurrent(made));
    return made;
}

/* Makes a context that is not the primary one, and leaves it current. */
static inline CUcontext own_context(void) {
    CUcontext made;
    CUctxCreateParams plain = {0};
    NEED(cuInit(0));
    NEED(cuCtxCreate(&made, &plain, 0, 0));
    return made;
}

static inline CUmodule module(void) {
    CUmodule made;
    NEED(cuModuleLoadData(&made, KERNELS));
    return made;
}

static inline CUlibrary library(void) {
    CUlibrary made;
    NEED(cuLibraryLoadData(&made, KERNELS, NULL, NULL, 0, NULL, NULL, 0));
    return made;
}

static inline CUfunction kernel(const char *name) {
    CUfunction found;
    CUmodule from = module();
    NEED(cuModuleGetFunction(&found, from, name));
    return found;
}

static inline void launch(CUfunction function, CUstream on, void **arguments) {
    NEED(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, on, arguments, NULL));
}

static inline CUdeviceptr memory(size_t bytes) {
    CUdeviceptr made;
    NEED(cuMemAlloc(&made, bytes));
    return made;
}

static inline CUstream stream(void) {
    CUstream made;
    NEED(cuStreamCreate(&made, CU_STREAM_DEFAULT));
    return made;
}

static inline CUevent event(unsigned flags) {
    CUevent made;
    NEED(cuEventCreate(&made, flags));
    return made;
}

static inline CUstream capturing(void) {
    CUstream made = stream();
    NEED(cuStreamBeginCapture(made, CU_STREAM_CAPTURE_MODE_GLOBAL));
    return made;
}

static inline void on_thread(void *(*work)(void *), void *argument) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, work, argument) != 0) exit(3);
    pthread_join(thread, NULL);
}
