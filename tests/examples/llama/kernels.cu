// The steps of a decoder layer that are no product of matrices. A block works on one row.
#include <cuda_bf16.h>

typedef __nv_bfloat16 bf16;

// The sum or the greatest of one value from each of a block's 32 threads.
template <bool is_sum> __device__ float across_block(float value) {
    for (int distance = 16; distance; distance /= 2) {
        float other = __shfl_xor_sync(~0u, value, distance);
        value = is_sum ? value + other : fmaxf(value, other);
    }
    return value;
}

extern "C" __global__ void rms_norm(bf16 *y, const bf16 *x, const bf16 *weight, unsigned width) {
    x += blockIdx.x * width, y += blockIdx.x * width;
    float squares = 0;
    for (unsigned i = threadIdx.x; i < width; i += 32) squares += float(x[i]) * float(x[i]);
    float scale = rsqrtf(across_block<true>(squares) / width + 1e-5f);
    for (unsigned i = threadIdx.x; i < width; i += 32) y[i] = float(x[i]) * scale * float(weight[i]);
}

// Turns element i of each head, with the one half a head later, by an angle that grows with the row.
extern "C" __global__ void rotate(bf16 *x, unsigned width, unsigned head) {
    x += blockIdx.x * width;
    for (unsigned pair = threadIdx.x; pair < width / 2; pair += 32) {
        unsigned i = pair % (head / 2), first = pair / (head / 2) * head + i, second = first + head / 2;
        float angle = blockIdx.x * powf(10000, -2.0f * i / head), a = x[first], b = x[second];
        x[first] = a * cosf(angle) - b * sinf(angle);
        x[second] = b * cosf(angle) + a * sinf(angle);
    }
}

// Each token attends to itself and to those before it.
extern "C" __global__ void causal_softmax(bf16 *x, unsigned tokens) {
    x += blockIdx.x * tokens;
    unsigned seen = blockIdx.x % tokens + 1;
    float most = -3e38f, sum = 0;
    for (unsigned i = threadIdx.x; i < seen; i += 32) most = fmaxf(most, x[i]);
    most = across_block<false>(most);
    for (unsigned i = threadIdx.x; i < seen; i += 32) sum += expf(float(x[i]) - most);
    sum = across_block<true>(sum);
    for (unsigned i = threadIdx.x; i < tokens; i += 32) x[i] = i < seen ? expf(float(x[i]) - most) / sum : 0;
}

extern "C" __global__ void gate(bf16 *up, const bf16 *gate, unsigned width) {
    for (unsigned i = blockIdx.x * width + threadIdx.x; i < (blockIdx.x + 1) * width; i += 32)
        up[i] = float(up[i]) * float(gate[i]) / (1 + expf(-float(gate[i])));
}
