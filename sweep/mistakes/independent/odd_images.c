/* Arrays, textures, pools and registered memory through the runtime API. */
#include <cuda_runtime_api.h>

#include "stage.h"

static const struct cudaChannelFormatDesc FLOATS = {32, 0, 0, 0, cudaChannelFormatKindFloat};
static char page[16384] __attribute__((aligned(4096)));

static cudaArray_t array(void) {
    cudaArray_t made;
    NEED(cudaMallocArray(&made, &FLOATS, 64, 64, 0));
    return made;
}

MISTAKE(volume_of_bytes_called_floats) {
    cudaArray_t made;
    cudaMipmappedArray_t pyramid;
    struct cudaChannelFormatDesc format = {8, 0, 0, 0, cudaChannelFormatKindFloat};
    struct cudaExtent size = {16, 16, 16};
    TRY(cudaMalloc3DArray(&made, &format, size, 0));
    TRY(cudaMallocMipmappedArray(&pyramid, &format, size, 2, 0));
}

MISTAKE(floats_read_as_normalised) {
    cudaTextureObject_t made;
    struct cudaResourceDesc source = {.resType = cudaResourceTypeArray, .res.array.array = array()};
    struct cudaTextureDesc sampling = {.readMode = cudaReadModeNormalizedFloat};
    TRY(cudaCreateTextureObject(&made, &source, &sampling, NULL));
}

MISTAKE(array_never_allocated) {
    cudaSurfaceObject_t made;
    struct cudaChannelFormatDesc format;
    struct cudaResourceDesc source = {.resType = cudaResourceTypeArray};
    TRY(cudaCreateSurfaceObject(&made, &source));
    TRY(cudaGetChannelDesc(&format, NULL));
    TRY(cudaArrayGetInfo(&format, NULL, NULL, NULL));
    TRY(cudaMemcpy2DToArray(NULL, 0, 0, page, 256, 256, 4, cudaMemcpyHostToDevice));
}

MISTAKE(array_read_in_wrong_direction) {
    TRY(cudaMemcpy2DFromArray(page, 256, array(), 0, 0, 256, 4, cudaMemcpyHostToDevice));
}

MISTAKE(texture_width_for_three_channels) {
    size_t width;
    struct cudaChannelFormatDesc format = {8, 8, 8, 0, cudaChannelFormatKindUnsigned};
    TRY(cudaDeviceGetTexture1DLinearMaxWidth(&width, &format, 0));
}

MISTAKE(volume_pitch_in_elements) {
    struct cudaMemcpy3DParms copy = {.srcPtr = {page, 64, 64, 64}, .dstArray = array(), .extent = {64, 64, 1}};
    copy.kind = cudaMemcpyHostToDevice;
    TRY(cudaMemcpy3DAsync(&copy, NULL));
}

MISTAKE(unregistered_from_the_middle) {
    NEED(cudaHostRegister(page, sizeof page, 0));
    TRY(cudaHostUnregister(page + 4096));
}

MISTAKE(ordinary_memory_registered_as_io) {
    TRY(cudaHostRegister(page, sizeof page, cudaHostRegisterIoMemory));
}

MISTAKE(pinned_memory_freed_into_pool) {
    void *pinned;
    NEED(cudaMallocHost(&pinned, 4096));
    TRY(cudaFreeAsync(pinned, NULL));
}

MISTAKE(host_pool_made_the_device_pool) {
    cudaMemPool_t pool;
    struct cudaMemPoolProps kind = {.allocType = cudaMemAllocationTypePinned};
    kind.location.type = cudaMemLocationTypeHostNuma;
    NEED(cudaMemPoolCreate(&pool, &kind));
    TRY(cudaDeviceSetMemPool(0, pool));
}

MISTAKE(statistics_of_missing_device) {
    cudaMemPool_t pool;
    uint64_t bytes;
    TRY(cudaDeviceGetMemPool(&pool, 9));
    TRY(cudaDeviceGetGraphMemAttribute(9, cudaGraphMemAttrUsedMemCurrent, &bytes));
    TRY(cudaDeviceGraphMemTrim(9));
}

MISTAKE(batched_copy_on_legacy_stream) {
    void *to;
    const void *from = page;
    size_t bytes = 256, first = 0;
    struct cudaMemcpyAttributes order = {.srcAccessOrder = cudaMemcpySrcAccessOrderStream};
    NEED(cudaMalloc(&to, 256));
    TRY(cudaMemcpyBatchAsync(&to, &from, &bytes, 1, &order, &first, 1, NULL));
}
