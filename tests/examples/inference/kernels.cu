// The kernels of the `inference` example. Every matrix is stored row by row.
#include <cuda_fp16.h>

// Combines one value from each of a block's 256 threads, and gives the result to all of them.
template <class Combine> __device__ float reduce(float value, Combine combine) {
    __shared__ float values[256];
    __syncthreads();
    values[threadIdx.x] = value;
    for (unsigned half = 128; half; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half) values[threadIdx.x] = combine(values[threadIdx.x], values[threadIdx.x + half]);
    }
    __syncthreads();
    return values[0];
}

struct Sum { __device__ float operator()(float a, float b) const { return a + b; } };
struct Most { __device__ float operator()(float a, float b) const { return fmaxf(a, b); } };

// A block divides a row of x by its root mean square.
extern "C" __global__ void rms_norm(__half *y, const __half *x, unsigned width) {
    x += blockIdx.x * width, y += blockIdx.x * width;
    float squares = 0;
    for (unsigned i = threadIdx.x; i < width; i += 256) squares += float(x[i]) * float(x[i]);
    float scale = rsqrtf(reduce(squares, Sum()) / width + 1e-6f);
    for (unsigned i = threadIdx.x; i < width; i += 256) y[i] = float(x[i]) * scale;
}

// c = a b, in tiles of 16 by 16, which must divide every side.
extern "C" __global__ void product(float *c, const __half *a, const __half *b, unsigned inner, unsigned width) {
    __shared__ float left[16][16], right[16][16];
    unsigned x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * 16 + y, column = blockIdx.x * 16 + x;
    float sum = 0;
    for (unsigned start = 0; start < inner; start += 16) {
        left[y][x] = a[row * inner + start + x];
        right[y][x] = b[(start + y) * width + column];
        __syncthreads();
        for (int i = 0; i < 16; i++) sum += left[y][i] * right[i][x];
        __syncthreads();
    }
    c[row * width + column] = sum;
}

// A block replaces a row by its softmax, and keeps the whole row in shared memory meanwhile.
extern "C" __global__ void softmax(float *x, unsigned width) {
    extern __shared__ float row[];
    x += blockIdx.x * width;
    float most = -3e38f, sum = 0;
    for (unsigned i = threadIdx.x; i < width; i += 256) most = fmaxf(most, row[i] = x[i]);
    most = reduce(most, Most());
    for (unsigned i = threadIdx.x; i < width; i += 256) sum += row[i] = expf(row[i] - most);
    sum = reduce(sum, Sum());
    for (unsigned i = threadIdx.x; i < width; i += 256) x[i] = row[i] / sum;
}
