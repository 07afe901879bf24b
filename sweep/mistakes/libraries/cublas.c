/* cuBLAS: each routine in each precision and width, with one thing wrong at a time. */
#include <cublas_v2.h>

#include "stage.h"

static cublasHandle_t handle;
static int n = 8, k = 1, ld = 8, step = 1, batch = 1;
static int op = CUBLAS_OP_N, fill = CUBLAS_FILL_MODE_LOWER, side = CUBLAS_SIDE_LEFT, unit = CUBLAS_DIAG_UNIT;
static int in = CUDA_R_32F, out = CUDA_R_32F, pairs = CUDA_C_32F;
static int compute = CUBLAS_COMPUTE_32F, algorithm = CUBLAS_GEMM_DEFAULT;
/* Device arrays of one pointer, to `a`, `b` and `c`. */
static void *as, *bs, *cs;

/* T is a precision's letter, and W is nothing or `_64`. */
#define VECTORS(T, W)                                                     \
    CALL(cublas##T##scal##W(handle, n, factor, a, step));                 \
    CALL(cublas##T##axpy##W(handle, n, factor, a, step, b, step));        \
    CALL(cublas##T##copy##W(handle, n, a, step, b, step));                \
    CALL(cublas##T##swap##W(handle, n, a, step, b, step));                \
    CALL(cublas##T##rot##W(handle, n, a, step, b, step, factor, factor));

/* In these names the precision is spelt otherwise. */
#define REDUCTIONS(T, t, W)                                \
    CALL(cublas##T##nrm2##W(handle, n, a, step, answer));  \
    CALL(cublas##T##asum##W(handle, n, a, step, answer));  \
    CALL(cublasI##t##amax##W(handle, n, a, step, answer)); \
    CALL(cublasI##t##amin##W(handle, n, a, step, answer));

#define MATRICES(T, W)                                                                                                       \
    CALL(cublas##T##gemv##W(handle, op, n, n, factor, a, ld, b, step, factor, c, step));                                     \
    CALL(cublas##T##gbmv##W(handle, op, n, n, k, k, factor, a, ld, b, step, factor, c, step));                               \
    CALL(cublas##T##trmv##W(handle, fill, op, unit, n, a, ld, b, step));                                                     \
    CALL(cublas##T##tbmv##W(handle, fill, op, unit, n, k, a, ld, b, step));                                                  \
    CALL(cublas##T##tpmv##W(handle, fill, op, unit, n, a, b, step));                                                         \
    CALL(cublas##T##trsv##W(handle, fill, op, unit, n, a, ld, b, step));                                                     \
    CALL(cublas##T##tbsv##W(handle, fill, op, unit, n, k, a, ld, b, step));                                                  \
    CALL(cublas##T##tpsv##W(handle, fill, op, unit, n, a, b, step));                                                         \
    CALL(cublas##T##symv##W(handle, fill, n, factor, a, ld, b, step, factor, c, step));                                      \
    CALL(cublas##T##syr##W(handle, fill, n, factor, a, step, c, ld));                                                        \
    CALL(cublas##T##syr2##W(handle, fill, n, factor, a, step, b, step, c, ld));                                              \
    CALL(cublas##T##gemvBatched##W(handle, op, n, n, factor, as, ld, bs, step, factor, cs, step, batch));                    \
    CALL(cublas##T##gemvStridedBatched##W(handle, op, n, n, factor, a, ld, 64, b, step, 64, factor, c, step, 64, batch));    \
    CALL(cublas##T##gemm##W(handle, op, op, n, n, k, factor, a, ld, b, ld, factor, c, ld));                                  \
    CALL(cublas##T##gemmBatched##W(handle, op, op, n, n, k, factor, as, ld, bs, ld, factor, cs, ld, batch));                 \
    CALL(cublas##T##gemmStridedBatched##W(handle, op, op, n, n, k, factor, a, ld, 64, b, ld, 64, factor, c, ld, 64, batch)); \
    CALL(cublas##T##syrk##W(handle, fill, op, n, k, factor, a, ld, factor, c, ld));                                          \
    CALL(cublas##T##syr2k##W(handle, fill, op, n, k, factor, a, ld, b, ld, factor, c, ld));                                  \
    CALL(cublas##T##syrkx##W(handle, fill, op, n, k, factor, a, ld, b, ld, factor, c, ld));                                  \
    CALL(cublas##T##symm##W(handle, side, fill, n, n, factor, a, ld, b, ld, factor, c, ld));                                 \
    CALL(cublas##T##trsm##W(handle, side, fill, op, unit, n, n, factor, a, ld, b, ld));                                      \
    CALL(cublas##T##trmm##W(handle, side, fill, op, unit, n, n, factor, a, ld, b, ld, c, ld));                               \
    CALL(cublas##T##trsmBatched##W(handle, side, fill, op, unit, n, n, factor, as, ld, bs, ld, batch));                      \
    CALL(cublas##T##geam##W(handle, op, op, n, n, factor, a, ld, factor, b, ld, c, ld));                                     \
    CALL(cublas##T##dgmm##W(handle, side, n, n, a, ld, b, step, c, ld));

#define REAL(T, W)                                                                         \
    CALL(cublas##T##dot##W(handle, n, a, step, b, step, answer));                          \
    CALL(cublas##T##rotm##W(handle, n, a, step, b, step, factor));                         \
    CALL(cublas##T##sbmv##W(handle, fill, n, k, factor, a, ld, b, step, factor, c, step)); \
    CALL(cublas##T##spmv##W(handle, fill, n, factor, a, b, step, factor, c, step));        \
    CALL(cublas##T##ger##W(handle, n, n, factor, a, step, b, step, c, ld));                \
    CALL(cublas##T##spr##W(handle, fill, n, factor, a, step, c));                          \
    CALL(cublas##T##spr2##W(handle, fill, n, factor, a, step, b, step, c));

#define COMPLEX(T, t, W)                                                                      \
    CALL(cublas##T##dotu##W(handle, n, a, step, b, step, answer));                            \
    CALL(cublas##T##dotc##W(handle, n, a, step, b, step, answer));                            \
    CALL(cublas##T##t##scal##W(handle, n, factor, a, step));                                  \
    CALL(cublas##T##t##rot##W(handle, n, a, step, b, step, factor, factor));                  \
    CALL(cublas##T##hemv##W(handle, fill, n, factor, a, ld, b, step, factor, c, step));       \
    CALL(cublas##T##hbmv##W(handle, fill, n, k, factor, a, ld, b, step, factor, c, step));    \
    CALL(cublas##T##hpmv##W(handle, fill, n, factor, a, b, step, factor, c, step));           \
    CALL(cublas##T##geru##W(handle, n, n, factor, a, step, b, step, c, ld));                  \
    CALL(cublas##T##gerc##W(handle, n, n, factor, a, step, b, step, c, ld));                  \
    CALL(cublas##T##her##W(handle, fill, n, factor, a, step, c, ld));                         \
    CALL(cublas##T##hpr##W(handle, fill, n, factor, a, step, c));                             \
    CALL(cublas##T##her2##W(handle, fill, n, factor, a, step, b, step, c, ld));               \
    CALL(cublas##T##hpr2##W(handle, fill, n, factor, a, step, b, step, c));                   \
    CALL(cublas##T##gemm3m##W(handle, op, op, n, n, k, factor, a, ld, b, ld, factor, c, ld)); \
    CALL(cublas##T##herk##W(handle, fill, op, n, k, factor, a, ld, factor, c, ld));           \
    CALL(cublas##T##her2k##W(handle, fill, op, n, k, factor, a, ld, b, ld, factor, c, ld));   \
    CALL(cublas##T##herkx##W(handle, fill, op, n, k, factor, a, ld, b, ld, factor, c, ld));   \
    CALL(cublas##T##hemm##W(handle, side, fill, n, n, factor, a, ld, b, ld, factor, c, ld));

#define SOLVERS(T)                                                                        \
    CALL(cublas##T##rotg(handle, answer, answer, answer, answer));                        \
    CALL(cublas##T##matinvBatched(handle, n, as, ld, cs, ld, d, batch));                  \
    CALL(cublas##T##geqrfBatched(handle, n, n, as, ld, bs, answer, batch));               \
    CALL(cublas##T##gelsBatched(handle, op, n, n, k, as, ld, cs, ld, answer, d, batch));  \
    CALL(cublas##T##getrfBatched(handle, n, as, ld, NULL, d, batch));                     \
    CALL(cublas##T##getriBatched(handle, n, as, ld, NULL, cs, ld, d, batch));             \
    CALL(cublas##T##getrsBatched(handle, op, n, k, as, ld, NULL, bs, ld, answer, batch)); \
    CALL(cublas##T##tpttr(handle, fill, n, a, c, ld));                                    \
    CALL(cublas##T##trttp(handle, fill, n, a, ld, c));

#define TYPED(W)                                                                                                                                           \
    CALL(cublasNrm2Ex##W(handle, n, a, in, step, answer, out, out));                                                                                       \
    CALL(cublasDotEx##W(handle, n, a, in, step, b, in, step, answer, out, out));                                                                           \
    CALL(cublasDotcEx##W(handle, n, a, in, step, b, in, step, answer, out, out));                                                                          \
    CALL(cublasScalEx##W(handle, n, factor, out, a, in, step, out));                                                                                       \
    CALL(cublasAxpyEx##W(handle, n, factor, out, a, in, step, b, in, step, out));                                                                          \
    CALL(cublasCopyEx##W(handle, n, a, in, step, b, out, step));                                                                                           \
    CALL(cublasSwapEx##W(handle, n, a, in, step, b, out, step));                                                                                           \
    CALL(cublasIamaxEx##W(handle, n, a, in, step, answer));                                                                                                \
    CALL(cublasIaminEx##W(handle, n, a, in, step, answer));                                                                                                \
    CALL(cublasAsumEx##W(handle, n, a, in, step, answer, out, out));                                                                                       \
    CALL(cublasRotEx##W(handle, n, a, in, step, b, in, step, factor, factor, out, out));                                                                   \
    CALL(cublasRotmEx##W(handle, n, a, in, step, b, in, step, factor, out, out));                                                                          \
    CALL(cublasSgemmEx##W(handle, op, op, n, n, k, factor, a, in, ld, b, in, ld, factor, c, out, ld));                                                     \
    CALL(cublasCgemmEx##W(handle, op, op, n, n, k, factor, a, pairs, ld, b, pairs, ld, factor, c, pairs, ld));                                             \
    CALL(cublasCgemm3mEx##W(handle, op, op, n, n, k, factor, a, pairs, ld, b, pairs, ld, factor, c, pairs, ld));                                           \
    CALL(cublasCsyrkEx##W(handle, fill, op, n, k, factor, a, pairs, ld, factor, c, pairs, ld));                                                            \
    CALL(cublasCsyrk3mEx##W(handle, fill, op, n, k, factor, a, pairs, ld, factor, c, pairs, ld));                                                          \
    CALL(cublasCherkEx##W(handle, fill, op, n, k, factor, a, pairs, ld, factor, c, pairs, ld));                                                            \
    CALL(cublasCherk3mEx##W(handle, fill, op, n, k, factor, a, pairs, ld, factor, c, pairs, ld));                                                          \
    CALL(cublasGemmEx##W(handle, op, op, n, n, k, factor, a, in, ld, b, in, ld, factor, c, out, ld, compute, algorithm));                                  \
    CALL(cublasGemmBatchedEx##W(handle, op, op, n, n, k, factor, as, in, ld, bs, in, ld, factor, cs, out, ld, batch, compute, algorithm));                 \
    CALL(cublasGemmStridedBatchedEx##W(handle, op, op, n, n, k, factor, a, in, ld, 64, b, in, ld, 64, factor, c, out, ld, 64, batch, compute, algorithm));

#define GROUPED(Integer, W)                                                                                                                               \
    {                                                                                                                                                     \
        cublasOperation_t ops[] = {op};                                                                                                                   \
        Integer size[] = {n}, lds[] = {ld}, one[] = {batch};                                                                                              \
        CALL(cublasSgemmGroupedBatched##W(handle, ops, ops, size, size, size, factor, as, lds, bs, lds, factor, cs, lds, 1, one));                        \
        CALL(cublasDgemmGroupedBatched##W(handle, ops, ops, size, size, size, factor, as, lds, bs, lds, factor, cs, lds, 1, one));                        \
        CALL(cublasGemmGroupedBatchedEx##W(handle, ops, ops, size, size, size, factor, as, in, lds, bs, in, lds, factor, cs, out, lds, 1, one, compute)); \
    }

#define COPIES(W)                                                     \
    CALL(cublasSetVector##W(n, 4, host, step, a, step));              \
    CALL(cublasGetVector##W(n, 4, a, step, host, step));              \
    CALL(cublasSetMatrix##W(n, n, 4, host, ld, a, ld));               \
    CALL(cublasGetMatrix##W(n, n, 4, a, ld, host, ld));               \
    CALL(cublasSetVectorAsync##W(n, 4, host, step, a, step, stream)); \
    CALL(cublasGetVectorAsync##W(n, 4, a, step, host, step, stream)); \
    CALL(cublasSetMatrixAsync##W(n, n, 4, host, ld, a, ld, stream));  \
    CALL(cublasGetMatrixAsync##W(n, n, 4, a, ld, host, ld, stream));

#define VECTOR_ROUTINES(W)                                                            \
    VECTORS(S, W) VECTORS(D, W) VECTORS(C, W) VECTORS(Z, W)                           \
    REDUCTIONS(S, s, W) REDUCTIONS(D, d, W) REDUCTIONS(Sc, c, W) REDUCTIONS(Dz, z, W) \
    REAL(S, W) REAL(D, W) COMPLEX(C, s, W) COMPLEX(Z, d, W) COPIES(W)

#define MATRIX_ROUTINES(W)                                                                                                 \
    MATRICES(S, W) MATRICES(D, W) MATRICES(C, W) MATRICES(Z, W)                                                            \
    CALL(cublasCgemm3mBatched##W(handle, op, op, n, n, k, factor, as, ld, bs, ld, factor, cs, ld, batch));                 \
    CALL(cublasCgemm3mStridedBatched##W(handle, op, op, n, n, k, factor, a, ld, 64, b, ld, 64, factor, c, ld, 64, batch));

static void typed(void) {
    TYPED() TYPED(_64) GROUPED(int, ) GROUPED(int64_t, _64)
    CALL(cublasRotgEx(handle, answer, answer, in, answer, answer, out, out));
    CALL(cublasRotmgEx(handle, answer, in, answer, in, answer, in, factor, in, answer, out, out));
}

static void solvers(void) { SOLVERS(S) SOLVERS(D) SOLVERS(C) SOLVERS(Z) }

static void routines(void) {
    VECTOR_ROUTINES() VECTOR_ROUTINES(_64) MATRIX_ROUTINES() MATRIX_ROUTINES(_64)
    CALL(cublasSrotmg(handle, answer, answer, answer, factor, answer));
    CALL(cublasDrotmg(handle, answer, answer, answer, factor, answer));
    solvers();
    typed();
}

static void getters(void) {
    CALL(cublasGetVersion(handle, answer));
    CALL(cublasGetStream(handle, answer));
    CALL(cublasGetPointerMode(handle, answer));
    CALL(cublasGetAtomicsMode(handle, answer));
    CALL(cublasGetMathMode(handle, answer));
    CALL(cublasGetSmCountTarget(handle, answer));
    CALL(cublasGetEmulationStrategy(handle, answer));
}

static void setters(void) {
    CALL(cublasSetPointerMode(handle, UNKNOWN));
    CALL(cublasSetAtomicsMode(handle, UNKNOWN));
    CALL(cublasSetMathMode(handle, UNKNOWN));
    CALL(cublasSetSmCountTarget(handle, UNKNOWN));
    CALL(cublasSetEmulationStrategy(handle, UNKNOWN));
    CALL(cublasSetSmCountTarget(handle, -1));
    CALL(cublasSetWorkspace(handle, (char *)scratch + 1, 4096));
    CALL(cublasSetStream(handle, stream));
    CALL(cublasGetProperty(UNKNOWN, answer));
}

static void create(void) {
    cublasHandle_t another;
    CALL(cublasCreate(&another));
}

static void start(void) {
    use_the_device();
    void *pointers[] = {a, b, c};
    NEED(cudaMalloc(&as, sizeof pointers));
    NEED(cudaMemcpy(as, pointers, sizeof pointers, cudaMemcpyHostToDevice));
    bs = (void **)as + 1;
    cs = (void **)as + 2;
    NEED(cublasCreate(&handle));
    NEED(cublasSetStream(handle, stream));
}

MISTAKE(no_visible_device_and_so_no_handle) {
    hide_the_devices();
    create();
    manner = APART;
    routines();
    getters();
    setters();
    CALL(cublasCreate(NULL));
    CALL(cublasDestroy(handle));
    CALL(cublasGetProperty(MAJOR_VERSION, NULL));
    CALL(cublasGetLoggerCallback(NULL));
    CALL(cublasLoggerConfigure(1, 0, 0, "absent/log"));
}

MISTAKE(bad_sizes_and_strides) {
    start();
    WITH(n, -1, routines());
    WITH(ld, 0, WITH(step, 0, routines()));
    WITH(batch, -1, solvers());
    /* Small matrices alone can be inverted in one step, and a system must not be underdetermined. */
    CALL(cublasSmatinvBatched(handle, 64, as, 64, cs, 64, d, 1));
    CALL(cublasSgelsBatched(handle, CUBLAS_OP_N, 4, 8, 1, as, 8, cs, 8, answer, d, 1));
    CALL(cublasDgelsBatched(handle, CUBLAS_OP_T, 8, 8, 1, as, 8, cs, 8, answer, d, 1));
    CALL(cublasSgeam(handle, CUBLAS_OP_T, CUBLAS_OP_N, 8, 8, factor, a, 8, factor, b, 8, a, 8));
    CALL(cublasSetVector(8, 0, host, 1, a, 1));
    CALL(cublasSetVector(8, 4, host, 1, NULL, 1));
    CALL(cublasGetMatrix(8, 8, 4, NULL, 8, host, 8));
}

MISTAKE(unknown_enumerators) {
    start();
    op = fill = side = unit = UNKNOWN;
    routines();
    setters();
    WITH(answer, NULL, getters());
}

MISTAKE(types_that_do_not_go_together) {
    start();
    int types[] = {UNKNOWN, CUDA_R_8I, CUDA_R_64F, CUDA_C_16F, CUDA_R_8F_E4M3, CUDA_R_32U};
    for (int i = 0; i < COUNT(types); i++) WITH(in, types[i], WITH(pairs, types[i], typed()));
    WITH(compute, UNKNOWN, typed());
    WITH(compute, CUBLAS_COMPUTE_64F, typed());
    WITH(algorithm, UNKNOWN, typed());
    in = CUDA_R_8I, out = CUDA_R_32I, compute = CUBLAS_COMPUTE_32I;
    WITH(ld, 9, typed());
}

MISTAKE(during_a_capture) {
    start();
    WITH(manner, IN_A_CAPTURE, (routines(), create()));
}

MISTAKE(in_an_invalidated_capture) {
    start();
    WITH(manner, IN_AN_INVALIDATED_CAPTURE, (routines(), create()));
}

MISTAKE(after_a_trap) {
    start();
    trap();
    routines();
    create();
    setters();
    CALL(cublasDestroy(handle));
}

MISTAKE(handle_of_another_context) {
    start();
    change_context();
    routines();
}

MISTAKE(scalars_that_are_not_given) {
    start();
    factor = NULL;
    MATRIX_ROUTINES()
    typed();
}
