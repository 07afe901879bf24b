/* Memory that is too large, too small, gone, or of the wrong kind. */
#include "prepare.h"

static void copy_every_way(void *to, size_t width, size_t pitch, enum cudaMemcpyKind kind) {
    cudaGraphNode_t node;
    cudaArray_t flat = array();
    TRY(cudaMemcpy(to, host, width, kind));
    TRY(cudaMemcpyAsync(to, host, width, kind, NULL));
    TRY(cudaMemcpy2D(to, pitch, host, pitch, width, 2, kind));
    TRY(cudaMemcpy2DAsync(to, pitch, host, pitch, width, 2, kind, NULL));
    TRY(cudaMemcpy2DToArray(flat, 0, 0, host, pitch, width, 2, kind));
    TRY(cudaMemcpy2DToArrayAsync(flat, 0, 0, host, pitch, width, 2, kind, NULL));
    TRY(cudaMemcpy2DFromArray(host, pitch, flat, 0, 0, width, 2, kind));
    TRY(cudaMemcpy2DFromArrayAsync(host, pitch, flat, 0, 0, width, 2, kind, NULL));
    TRY(cudaMemcpy3D(rows_to(to, width, pitch, kind)));
    TRY(cudaMemcpy3DAsync(rows_to(to, width, pitch, kind), NULL));
    TRY(cudaGraphAddMemcpyNode(&node, graph(), NULL, 0, rows_to(to, width, pitch, kind)));
    TRY(cudaGraphAddMemcpyNode1D(&node, graph(), NULL, 0, to, host, width, kind));
    TRY(cudaMemset2D(to, pitch, 0, width, 2));
    check_last_error();
}

static void free_every_way(void *address) {
    TRY(cudaHostUnregister(address));
    check_last_error();
    TRY(cudaFreeHost(address));
    TRY(cudaFreeAsync(address, NULL));
    TRY(cudaFree(address));
}

MISTAKE(more_than_the_gpu_has) {
    struct cudaExtent volume = {16384, 16384, 16384};
    struct cudaPitchedPtr pitched;
    cudaArray_t array;
    cudaMipmappedArray_t levels;
    cudaMemPool_t pool;
    size_t pitch;
    void *address;
    TRY(cudaMalloc(&address, TOO_MUCH));
    TRY(cudaMallocPitch(&address, &pitch, 1 << 20, TOO_MUCH >> 20));
    TRY(cudaMalloc3D(&pitched, volume));
    TRY(cudaMalloc3DArray(&array, &one_float, volume, 0));
    TRY(cudaMallocMipmappedArray(&levels, &one_float, volume, 2, 0));
    TRY(cudaMallocAsync(&address, TOO_MUCH, NULL));
    NEED(cudaDeviceGetDefaultMemPool(&pool, 0));
    TRY(cudaMallocFromPoolAsync(&address, TOO_MUCH, pool, NULL));
}

MISTAKE(past_the_end) { copy_every_way(memory(16), 8192, 8192, cudaMemcpyHostToDevice); }
MISTAKE(pitch_below_the_width) { copy_every_way(memory(4096), 64, 16, cudaMemcpyHostToDevice); }
MISTAKE(no_such_direction) { copy_every_way(memory(4096), 16, 512, 7); }

MISTAKE(free_of_the_wrong_address) {
    char *gone = memory(4096);
    free_every_way(gone + 256);
    NEED(cudaFree(gone));
    free_every_way(gone);
    free_every_way(host);
    TRY(cudaMemset(gone, 0, 16));
}

MISTAKE(free_of_the_wrong_kind) {
    void *pinned;
    free_every_way(memory(16));
    NEED(cudaMallocHost(&pinned, 16));
    TRY(cudaFree(pinned));
    TRY(cudaFreeAsync(pinned, NULL));
    free_every_way(pinned);
}

MISTAKE(registration_repeated_or_missing) {
    unsigned flags;
    void *address;
    TRY(cudaHostGetDevicePointer(&address, host, 0));
    TRY(cudaHostGetFlags(&flags, host));
    NEED(cudaHostRegister(host, 8192, 0));
    TRY(cudaHostRegister(host + 4096, 8192, 0));
    check_last_error();
    TRY(cudaHostRegister(memory(4096), 4096, 0));
    TRY(cudaHostRegister((void *)sound_ptx, sizeof sound_ptx, 0));
}

MISTAKE(pool_misused) {
    struct cudaMemPoolProps small = allocation_node(0).poolProps;
    struct cudaMemAccessDesc none = {small.location, cudaMemAccessFlagsProtNone};
    cudaMemPool_t pool;
    void *address;
    NEED(cudaDeviceGetDefaultMemPool(&pool, 0));
    TRY(cudaMemPoolDestroy(pool));
    small.maxSize = 2 << 20;
    NEED(cudaMemPoolCreate(&pool, &small));
    TRY(cudaMallocFromPoolAsync(&address, 512 << 20, pool, NULL));
    TRY(cudaMemPoolSetAccess(pool, &none, 1));
}

MISTAKE(format_of_three_channels) {
    struct cudaChannelFormatDesc three = {32, 32, 32, 0, cudaChannelFormatKindFloat};
    struct cudaResourceDesc linear = {cudaResourceTypeLinear, .res.linear = {memory(4096), three, 4096}};
    struct cudaExtent cube = {4, 4, 4};
    cudaArray_t array;
    cudaMipmappedArray_t levels;
    cudaTextureObject_t texture;
    TRY(cudaMallocArray(&array, &three, 4, 4, 0));
    TRY(cudaMalloc3DArray(&array, &three, cube, 0));
    TRY(cudaMallocMipmappedArray(&levels, &three, cube, 2, 0));
    TRY(cudaCreateTextureObject(&texture, &linear, &(struct cudaTextureDesc){0}, NULL));
}

MISTAKE(texture_read_in_a_way_that_its_format_forbids) {
    struct cudaChannelFormatDesc integer = {32, 0, 0, 0, cudaChannelFormatKindSigned};
    struct cudaResourceDesc resource = {cudaResourceTypeArray};
    struct cudaTextureDesc filtered = {.filterMode = cudaFilterModeLinear};
    struct cudaTextureDesc normalised = {.readMode = cudaReadModeNormalizedFloat};
    cudaTextureObject_t texture;
    NEED(cudaMallocArray(&resource.res.array.array, &integer, 4, 4, 0));
    TRY(cudaCreateTextureObject(&texture, &resource, &filtered, NULL));
    TRY(cudaCreateTextureObject(&texture, &resource, &normalised, NULL));
}
