/* Allocations, copies, host memory, arrays and tensor maps. */
#include "stage.h"

MISTAKE(negative_count_allocated) {
    CUdeviceptr made;
    int count = -1;
    context();
    TRY(cuMemAlloc(&made, (size_t)(unsigned)count * 4096));
}

MISTAKE(empty_batch_allocated) {
    CUdeviceptr made;
    context();
    TRY(cuMemAlloc(&made, 0));
}

MISTAKE(free_of_advanced_pointer) {
    context();
    TRY(cuMemFree(memory(1024) + 256));
}

MISTAKE(pitch_for_three_byte_pixels) {
    CUdeviceptr made;
    size_t pitch;
    context();
    TRY(cuMemAllocPitch(&made, &pitch, 640 * 3, 480, 3));
}

MISTAKE(upload_longer_than_buffer) {
    static float host[1024];
    context();
    TRY(cuMemcpyHtoD(memory(1024), host, sizeof host));
}

MISTAKE(download_after_free) {
    char host[64];
    context();
    CUdeviceptr gone = memory(64);
    NEED(cuMemFree(gone));
    TRY(cuMemcpyDtoHAsync(host, gone, 64, NULL));
}

MISTAKE(memset_counted_in_bytes) {
    context();
    TRY(cuMemsetD32(memory(4 * MIB), 0, 4 * MIB));
}

MISTAKE(pitch_given_in_elements) {
    static float host[64][64];
    context();
    CUDA_MEMCPY2D copy = {.srcMemoryType = CU_MEMORYTYPE_HOST, .srcHost = host, .srcPitch = 64, .WidthInBytes = 256};
    copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
    copy.dstDevice = memory(sizeof host);
    copy.dstPitch = 256;
    copy.Height = 64;
    TRY(cuMemcpy2D(&copy));
}

MISTAKE(malloc_freed_as_pinned) {
    context();
    TRY(cuMemFreeHost(malloc(64)));
}

MISTAKE(registered_twice) {
    void *host = aligned_alloc(4096, 8192);
    context();
    NEED(cuMemHostRegister(host, 8192, 0));
    TRY(cuMemHostRegister(host, 8192, 0));
}

MISTAKE(unregistered_without_registering) {
    context();
    TRY(cuMemHostUnregister(aligned_alloc(4096, 4096)));
}

MISTAKE(device_pointer_of_pageable_memory) {
    CUdeviceptr mapped;
    context();
    TRY(cuMemHostGetDevicePointer(&mapped, malloc(64), 0));
}

MISTAKE(attribute_of_pageable_memory) {
    unsigned type;
    context();
    TRY(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)malloc(64)));
}

MISTAKE(range_of_freed_memory) {
    CUdeviceptr base;
    size_t size;
    context();
    CUdeviceptr gone = memory(64);
    NEED(cuMemFree(gone));
    TRY(cuMemGetAddressRange(&base, &size, gone));
}

MISTAKE(array_of_three_channels) {
    CUarray made;
    CUDA_ARRAY_DESCRIPTOR shape = {64, 64, CU_AD_FORMAT_UNSIGNED_INT8, 3};
    context();
    TRY(cuArrayCreate(&made, &shape));
}

MISTAKE(texture_over_unpadded_rows) {
    CUtexObject made;
    CUDA_TEXTURE_DESC sampling = {0};
    CUDA_RESOURCE_DESC image = {.resType = CU_RESOURCE_TYPE_PITCH2D};
    context();
    image.res.pitch2D.devPtr = memory(MIB);
    image.res.pitch2D.format = CU_AD_FORMAT_FLOAT;
    image.res.pitch2D.numChannels = 1;
    image.res.pitch2D.width = image.res.pitch2D.height = 33;
    image.res.pitch2D.pitchInBytes = 33 * sizeof(float);
    TRY(cuTexObjectCreate(&made, &image, &sampling, NULL));
}

MISTAKE(tensor_map_with_odd_stride) {
    _Alignas(128) CUtensorMap map;
    cuuint64_t sizes[] = {101, 64}, strides[] = {101 * sizeof(float)};
    cuuint32_t box[] = {16, 16}, steps[] = {1, 1};
    context();
    TRY(cuTensorMapEncodeTiled(&map, CU_TENSOR_MAP_DATA_TYPE_FLOAT32, 2, (void *)memory(MIB), sizes, strides, box,
        steps, 0, 0, 0, 0));
}

MISTAKE(device_copy_into_smaller_buffer) {
    context();
    TRY(cuMemcpyDtoD(memory(1024), memory(4 * MIB), 4 * MIB));
}

MISTAKE(volume_copy_without_memory_types) {
    CUDA_MEMCPY3D copy = {.WidthInBytes = 64, .Height = 4, .Depth = 4};
    context();
    copy.srcDevice = memory(1024);
    copy.dstDevice = memory(1024);
    TRY(cuMemcpy3D(&copy));
}
