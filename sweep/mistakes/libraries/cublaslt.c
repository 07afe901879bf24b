/* cuBLASLt: descriptors that disagree, attributes of the wrong size, and algorithms that do not fit. */
#include <cublasLt.h>

#include "stage.h"

static cublasLtHandle_t handle;
static cublasLtMatmulDesc_t product;
static cublasLtMatrixTransformDesc_t transform;
static cublasLtMatmulPreference_t preference;
static cublasLtMatrixLayout_t left, right, result;
static cublasLtMatmulAlgo_t algorithm, *chosen = &algorithm;
static int type = CUDA_R_32F, compute = CUBLAS_COMPUTE_32F, wanted = 1;
static size_t room = ROOM;

static cublasLtMatrixLayout_t layout(int type, int rows, int columns, int ld) {
    cublasLtMatrixLayout_t made = NULL;
    TRY(cublasLtMatrixLayoutCreate(&made, type, rows, columns, ld));
    return made;
}

static cublasLtMatmulDesc_t product_with(int attribute, int value) {
    cublasLtMatmulDesc_t made;
    NEED(cublasLtMatmulDescCreate(&made, CUBLAS_COMPUTE_32F, CUDA_R_32F));
    TRY(cublasLtMatmulDescSetAttribute(made, attribute, &value, sizeof value));
    return made;
}

static void describe(void) {
    left = right = result = layout(CUDA_R_32F, 64, 64, 64);
    product = product_with(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_N);
    NEED(cublasLtMatrixTransformDescCreate(&transform, CUDA_R_32F));
    NEED(cublasLtMatmulPreferenceCreate(&preference));
}

static void start(void) {
    cublasLtMatmulHeuristicResult_t best;
    int found;
    use_the_device();
    describe();
    NEED(cublasLtCreate(&handle));
    NEED(cublasLtMatmulAlgoGetHeuristic(handle, product, left, right, result, result, preference, 1, &best, &found));
    algorithm = best.algo;
}

static void multiply(void) {
    int found;
    CALL(cublasLtMatmulAlgoGetHeuristic(handle, product, left, right, result, result, preference, wanted, answer, &found));
    CALL(cublasLtMatmulAlgoCheck(handle, product, left, right, result, result, chosen, answer));
    CALL(cublasLtMatmul(handle, product, factor, a, left, b, right, factor, c, result, d, result, chosen, scratch, room, stream));
    CALL(cublasLtMatmul(handle, product, factor, a, left, b, right, factor, c, result, d, result, NULL, scratch, room, stream));
    CALL(cublasLtMatrixTransform(handle, transform, factor, a, left, factor, b, right, c, result, stream));
}

static void choose(void) {
    int found;
    cublasLtHandle_t another;
    CALL(cublasLtCreate(&another));
    CALL(cublasLtMatmulAlgoGetIds(handle, compute, type, type, type, type, type, wanted, answer, &found));
    CALL(cublasLtMatmulAlgoInit(handle, compute, type, type, type, type, type, 0, answer));
    CALL(cublasLtMatmulAlgoInit(handle, compute, type, type, type, type, type, -1, answer));
}

static void attributes(int attribute, size_t size) {
    size_t written;
    CALL(cublasLtMatrixLayoutGetAttribute(left, attribute, answer, size, &written));
    CALL(cublasLtMatrixLayoutSetAttribute(left, attribute, answer, size));
    CALL(cublasLtMatmulDescGetAttribute(product, attribute, answer, size, &written));
    CALL(cublasLtMatmulDescSetAttribute(product, attribute, answer, size));
    CALL(cublasLtMatrixTransformDescGetAttribute(transform, attribute, answer, size, &written));
    CALL(cublasLtMatrixTransformDescSetAttribute(transform, attribute, answer, size));
    CALL(cublasLtMatmulPreferenceGetAttribute(preference, attribute, answer, size, &written));
    CALL(cublasLtMatmulPreferenceSetAttribute(preference, attribute, answer, size));
    CALL(cublasLtMatmulAlgoCapGetAttribute(chosen, attribute, answer, size, &written));
    CALL(cublasLtMatmulAlgoConfigGetAttribute(chosen, attribute, answer, size, &written));
    CALL(cublasLtMatmulAlgoConfigSetAttribute(chosen, attribute, answer, size));
}

MISTAKE(no_visible_device_and_null_descriptors) {
    hide_the_devices();
    choose();
    manner = APART;
    WITH(chosen, NULL, (multiply(), attributes(0, 4)));
    CALL(cublasLtCreate(NULL));
    CALL(cublasLtDestroy(NULL));
    CALL(cublasLtGetProperty(UNKNOWN, answer));
    CALL(cublasLtHeuristicsCacheGetCapacity(NULL));
    CALL(cublasLtMatrixLayoutCreate(NULL, type, 8, 8, 8));
    CALL(cublasLtMatrixLayoutCreate(answer, UNKNOWN, 8, 8, -1));
    CALL(cublasLtMatmulDescCreate(NULL, compute, type));
    CALL(cublasLtMatmulDescCreate(answer, UNKNOWN, UNKNOWN));
    CALL(cublasLtMatrixTransformDescCreate(NULL, type));
    CALL(cublasLtMatrixTransformDescCreate(answer, UNKNOWN));
    CALL(cublasLtMatmulPreferenceCreate(NULL));
    CALL(cublasLtMatrixLayoutInit_internal(answer, 1, type, 8, 8, 8));
    CALL(cublasLtMatmulDescInit_internal(answer, 1, compute, type));
    CALL(cublasLtMatrixTransformDescInit_internal(answer, 1, type));
    CALL(cublasLtMatmulPreferenceInit_internal(answer, 1));
    CALL(cublasLtMatrixLayoutDestroy(NULL));
    CALL(cublasLtMatmulDescDestroy(NULL));
    CALL(cublasLtMatrixTransformDescDestroy(NULL));
    CALL(cublasLtMatmulPreferenceDestroy(NULL));
    CALL(cublasLtLoggerOpenFile("absent/log"));
    CALL(cublasLtLoggerSetLevel(-1));
    CALL(cublasLtLoggerSetLevel(UNKNOWN));
    CALL(cublasLtLoggerSetMask(-1));
    describe();
    multiply();
    attributes(UNKNOWN, 4);
    attributes(1, 3);
    attributes(1, 0);
    WITH(answer, NULL, attributes(1, 4));
}

MISTAKE(descriptors_that_disagree) {
    start();
    WITH(left, layout(CUDA_R_32F, 64, 32, 64), multiply());
    WITH(left, layout(CUDA_R_32F, 64, 64, 8), multiply());
    WITH(left, layout(CUDA_R_64F, 64, 64, 64), multiply());
    WITH(left, layout(CUDA_R_8F_E5M2, 64, 64, 64), WITH(right, left, multiply()));
    WITH(left, layout(CUDA_R_4F_E2M1, 64, 64, 64), WITH(right, left, multiply()));
    WITH(result, layout(CUDA_R_8I, 64, 64, 65), multiply());
    WITH(product, product_with(CUBLASLT_MATMUL_DESC_TRANSA, UNKNOWN), multiply());
    WITH(product, product_with(CUBLASLT_MATMUL_DESC_TRANSC, CUBLAS_OP_T), multiply());
    WITH(product, product_with(CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUDA_R_8I), multiply());
    WITH(product, product_with(CUBLASLT_MATMUL_DESC_EPILOGUE, UNKNOWN), multiply());
    WITH(product, product_with(CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET, -1), multiply());
    WITH(wanted, 0, (multiply(), choose()));
    WITH(type, CUDA_R_8U, choose());
    WITH(compute, UNKNOWN, choose());
    WITH(factor, NULL, multiply());
    WITH(left, layout(UNKNOWN, 64, 64, 64), multiply());
}

MISTAKE(algorithm_that_does_not_fit) {
    start();
    cublasLtMatmulAlgo_t sound = algorithm;
    int parts = 4, scheme = CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE, tile = UNKNOWN;
    CALL(cublasLtMatmulAlgoConfigSetAttribute(chosen, CUBLASLT_ALGO_CONFIG_SPLITK_NUM, &parts, sizeof parts));
    CALL(cublasLtMatmulAlgoConfigSetAttribute(chosen, CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME, &scheme, sizeof scheme));
    WITH(room, 0, multiply());
    algorithm = sound;
    CALL(cublasLtMatmulAlgoConfigSetAttribute(chosen, CUBLASLT_ALGO_CONFIG_ID, &tile, sizeof tile));
    CALL(cublasLtMatmulAlgoConfigSetAttribute(chosen, CUBLASLT_ALGO_CONFIG_TILE_ID, &tile, sizeof tile));
    multiply();
    algorithm = sound;
    attributes(UNKNOWN, 4);
    attributes(1, 3);
    WITH(scratch, (char *)scratch + 1, multiply());
    WITH(scratch, NULL, multiply());
    memset(chosen, 0xff, sizeof *chosen);
    multiply();
    attributes(1, 4);
}

MISTAKE(in_captures_and_after_a_trap) {
    start();
    in_captures(multiply);
    in_captures(choose);
    trap();
    multiply();
    choose();
    CALL(cublasLtDestroy(handle));
}
