// Kernels that need compute capability 9.0.

// Each block writes the size of its cluster, and its own rank there.
extern "C" __global__ void ranks(unsigned *out) {
    unsigned size, rank;
    asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(size));
    asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
    out[blockIdx.x] = 10 * size + rank;
}

// Each block waits until all have begun, and writes how many that is.
extern "C" __global__ void meet(unsigned *out, unsigned *arrived) {
    atomicAdd(arrived, 1);
    while (atomicAdd(arrived, 0) < gridDim.x) {}
    out[blockIdx.x] = *arrived;
}

// Reverses n elements through shared memory.
extern "C" __global__ void reverse(unsigned *values, unsigned n) {
    extern __shared__ unsigned staged[];
    for (unsigned i = threadIdx.x; i < n; i += blockDim.x) staged[n - 1 - i] = values[i];
    __syncthreads();
    for (unsigned i = threadIdx.x; i < n; i += blockDim.x) values[i] = staged[i];
}

struct alignas(64) TensorMap { unsigned long long opaque[16]; };

// One thread copies the tile of 4 by 2 elements that starts at column 4 of row 1.
extern "C" __global__ void load_tile(float *out, const __grid_constant__ TensorMap map) {
    __shared__ alignas(128) float tile[8];
    __shared__ unsigned long long barrier;
    unsigned tile_at = __cvta_generic_to_shared(tile), barrier_at = __cvta_generic_to_shared(&barrier);
    asm volatile("mbarrier.init.shared.b64 [%0], 1;\n"
                 "fence.proxy.async.shared::cta;\n"
                 "mbarrier.arrive.expect_tx.shared.b64 _, [%0], 32;\n"
                 "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%2, {4, 1}], [%0];"
                 :: "r"(barrier_at), "r"(tile_at), "l"(&map) : "memory");
    for (unsigned has_arrived = 0; !has_arrived;)
        asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 1, 0, p; }"
                     : "=r"(has_arrived) : "r"(barrier_at) : "memory");
    for (int i = 0; i < 8; i++) out[i] = tile[i];
}
