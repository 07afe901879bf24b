/* nvJitLink: options and inputs that it cannot use, and results that are asked for too early. It needs no GPU. */
#include <nvJitLink.h>

#include "stage.h"

#define PTX_FOR(version, target) ".version " version "\n.target " target "\n.address_size 64\n"
#define PTX PTX_FOR("7.0", "sm_75")
#define IDLE ".visible .entry idle() { ret; }\n"

static nvJitLinkHandle linker;
static char result[1 << 20];

static void start(const char *first, const char *second) {
    const char *options[] = {"-arch=sm_90", first, second};
    NEED(nvJitLinkCreate(&linker, 1 + !!first + !!second, options));
}

static void ask_for_results(void) {
    CALL(nvJitLinkGetLinkedCubinSize(linker, answer));
    CALL(nvJitLinkGetLinkedCubin(linker, answer ? result : NULL));
    CALL(nvJitLinkGetLinkedPtxSize(linker, answer));
    CALL(nvJitLinkGetLinkedPtx(linker, answer ? result : NULL));
    CALL(nvJitLinkGetErrorLogSize(linker, answer));
    CALL(nvJitLinkGetErrorLog(linker, answer ? result : NULL));
    CALL(nvJitLinkGetInfoLogSize(linker, answer));
    CALL(nvJitLinkGetInfoLog(linker, answer ? result : NULL));
}

static void add(int kind, const char *text) { TRY(nvJitLinkAddData(linker, kind, text, strlen(text) + 1, "input")); }

static void complete(void) {
    TRY(nvJitLinkComplete(linker));
    WITH(manner, APART, ask_for_results());
}

/* Links the text from memory, and then from a file. */
static void link_text(int kind, const char *text, const char *option) {
    FILE *file = fopen("input", "w");
    if (!file || fputs(text, file) < 0 || fclose(file)) exit(3);
    start(option, NULL);
    add(kind, text);
    complete();
    start(option, NULL);
    TRY(nvJitLinkAddFile(linker, kind, "input"));
    complete();
}

MISTAKE(bad_options_and_null_arguments) {
    const char *options[][2] = {
        {"-arch=sm_90", "-nonsense"}, {"-O3", "-g"}, {"-arch=sm_20", "-g"}, {"-arch=nonsense", "-g"},
        {"-arch=sm_90", "-ptx"}, {"-arch=compute_90", "-g"}, {"-arch=sm_90", "-maxrregcount=many"}, {"-arch=sm_90", NULL},
    };
    manner = APART;
    for (int i = 0; i < COUNT(options); i++) CALL(nvJitLinkCreate(answer, 2, options[i]));
    CALL(nvJitLinkCreate(answer, 0, NULL));
    CALL(nvJitLinkCreate(answer, 1, NULL));
    CALL(nvJitLinkCreate(NULL, 1, options[0]));
    CALL(nvJitLinkDestroy(NULL));
    CALL(nvJitLinkDestroy(&linker));
    CALL(nvJitLinkVersion(NULL, NULL));
    CALL(nvJitLinkAddData(linker, NVJITLINK_INPUT_PTX, PTX, sizeof PTX, "input"));
    CALL(nvJitLinkAddFile(linker, NVJITLINK_INPUT_PTX, "absent"));
    CALL(nvJitLinkComplete(linker));
    ask_for_results();
    start(NULL, NULL);
    ask_for_results();
    WITH(answer, NULL, ask_for_results());
    CALL(nvJitLinkComplete(linker));
    CALL(nvJitLinkAddData(linker, NVJITLINK_INPUT_PTX, NULL, 8, "input"));
    CALL(nvJitLinkAddData(linker, NVJITLINK_INPUT_PTX, PTX, 0, NULL));
    CALL(nvJitLinkAddData(linker, UNKNOWN, PTX, sizeof PTX, "input"));
    CALL(nvJitLinkAddFile(linker, NVJITLINK_INPUT_PTX, NULL));
    CALL(nvJitLinkAddFile(linker, NVJITLINK_INPUT_PTX, "absent"));
    CALL(nvJitLinkAddFile(linker, NVJITLINK_INPUT_ANY, "."));
}

MISTAKE(inputs_that_do_not_link) {
    link_text(NVJITLINK_INPUT_PTX, PTX ".visible .entry idle() { nonsense; }\n", NULL);
    link_text(NVJITLINK_INPUT_PTX, PTX_FOR("99.0", "sm_75") IDLE, NULL);
    link_text(NVJITLINK_INPUT_PTX, PTX_FOR("8.7", "sm_120") IDLE, NULL);
    link_text(NVJITLINK_INPUT_PTX, PTX ".extern .func absent();\n.visible .entry idle() { call absent; ret; }\n", NULL);
    link_text(NVJITLINK_INPUT_PTX, PTX IDLE, "-lto");
    link_text(NVJITLINK_INPUT_PTX, PTX IDLE, "-Xptxas=--nonsense");
    link_text(NVJITLINK_INPUT_ANY, "This is no kind of code that the linker knows.", NULL);
    start("-lto", "-ptx");
    add(NVJITLINK_INPUT_PTX, PTX IDLE);
    complete();
    start(NULL, NULL);
    add(NVJITLINK_INPUT_PTX, PTX IDLE);
    add(NVJITLINK_INPUT_PTX, PTX IDLE);
    complete();
    for (int kind = NVJITLINK_INPUT_NONE; kind <= NVJITLINK_INPUT_INDEX; kind++) link_text(kind, PTX IDLE, NULL);
    link_text(NVJITLINK_INPUT_LTOIR, "\xed\x43\x4e\x7f and no more of the format than its first bytes", NULL);
    start(NULL, NULL);
    add(NVJITLINK_INPUT_PTX, PTX IDLE);
    complete();
    manner = APART;
    CALL(nvJitLinkAddData(linker, NVJITLINK_INPUT_PTX, PTX, sizeof PTX, "late"));
    CALL(nvJitLinkComplete(linker));
}
