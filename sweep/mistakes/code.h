/* Device code for the mistakes, both sound and faulty. Every kernel ends at once. */
#pragma once

#include <nvrtc.h>

#include "mistake.h"

#define PTX_FOR(version, target) ".version " version "\n.target " target "\n.address_size 64\n"
#define PTX PTX_FOR("7.0", "sm_75")
#define IDLE ".visible .global .u32 counter;\n.visible .entry idle() { ret; }\n"

static const char sound_ptx[] = PTX IDLE
    ".visible .entry bounded() .maxntid 64 { ret; }\n"
    ".visible .entry exact() .reqntid 32 { ret; }\n"
    ".visible .entry takes(.param .u64 address) { ret; }\n";
static const char cluster_ptx[] = PTX_FOR("7.8", "sm_90") ".visible .entry pairs() .reqnctapercluster 2 { ret; }\n"
    ".visible .entry clustered() .explicitcluster { ret; }\n";

static const char misspelt_ptx[] = PTX ".visible .global .u32 counter;\n.visible .entry idle() { nonsense; }\n";
static const char future_ptx[] = PTX_FOR("99.0", "sm_75") IDLE;
static const char later_gpu_ptx[] = PTX_FOR("8.7", "sm_120") IDLE;
static const char unresolved_ptx[] = PTX ".extern .func absent();\n.visible .entry idle() { call absent; ret; }\n";
static const char source[] = "__device__ int counter; extern \"C\" __global__ void idle() {}";

/* A kernel, `greedy`, that holds too many registers for a full block. */
static inline const char *greedy_ptx(void) {
    enum { VALUES = 200 };
    static char text[VALUES * 100];
    char *end = text + sprintf(text, PTX ".visible .global .u32 cell;\n.visible .entry greedy() {\n");
    end += sprintf(end, ".reg .u32 r<%d>;\n", VALUES);
    for (int i = 0; i < VALUES; i++) end += sprintf(end, "ld.volatile.global.u32 r%d, [cell];\n", i);
    for (int i = 0; i < VALUES; i++) end += sprintf(end, "st.volatile.global.u32 [cell], r%d;\n", i);
    strcpy(end, "ret; }\n");
    return text;
}

struct code {
    char *bytes;
    size_t size;
};

static inline struct code text(const char *text) { return (struct code){strdup(text), strlen(text) + 1}; }

static inline struct code cubin(const char *source, const char *architecture, int relocatable) {
    nvrtcProgram program;
    struct code code;
    const char *options[] = {architecture, "-rdc=true"};
    NEED(nvrtcCreateProgram(&program, source, "code.cu", 0, NULL, NULL));
    NEED(nvrtcCompileProgram(program, relocatable ? 2 : 1, options));
    NEED(nvrtcGetCUBINSize(program, &code.size));
    code.bytes = malloc(code.size);
    NEED(nvrtcGetCUBIN(program, code.bytes));
    return code;
}

static inline struct code cubin_for_an_older_gpu(void) { return cubin(source, "-arch=sm_75", 0); }

static inline struct code unlinked_cubin(void) {
    const char *caller = "extern __device__ void absent(); extern \"C\" __global__ void idle() { absent(); }";
    return cubin(caller, "-arch=sm_90", 1);
}

/* Only the header is left, as after a copy that was cut short. */
static inline struct code damaged_cubin(void) {
    struct code code = cubin(source, "-arch=sm_90", 0);
    memset(code.bytes + 64, 0, code.size - 64);
    return code;
}

/* Each mistake runs in an empty folder of its own. */
static inline const char *saved(struct code code) {
    FILE *file = fopen("code", "wb");
    if (!file || fwrite(code.bytes, 1, code.size, file) != code.size || fclose(file)) exit(3);
    return "code";
}
