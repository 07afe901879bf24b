/* Pools, virtual memory, arrays, tensor maps and host registration through the driver. */
#include "stage.h"

static char page[8192] __attribute__((aligned(4096)));

static CUmemAllocationProp physical(void) {
    context();
    return (CUmemAllocationProp){.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location.type = CU_MEM_LOCATION_TYPE_DEVICE};
}

static CUdeviceptr mapped(void) {
    CUmemAllocationProp kind = physical();
    CUmemGenericAllocationHandle handle;
    CUdeviceptr at;
    NEED(cuMemCreate(&handle, 2 * MIB, &kind, 0));
    NEED(cuMemAddressReserve(&at, 2 * MIB, 0, 0, 0));
    NEED(cuMemMap(at, 2 * MIB, 0, handle, 0));
    return at;
}

static CUarray array(unsigned flags) {
    CUarray made;
    CUDA_ARRAY3D_DESCRIPTOR shape = {64, 64, 0, CU_AD_FORMAT_FLOAT, 1, flags};
    context();
    NEED(cuArray3DCreate(&made, &shape));
    return made;
}

MISTAKE(physical_memory_of_missing_device) {
    CUmemAllocationProp kind = physical();
    CUmemGenericAllocationHandle handle;
    kind.location.id = 9;
    TRY(cuMemCreate(&handle, 2 * MIB, &kind, 0));
}

MISTAKE(device_memory_opened_to_host) {
    CUmemAccessDesc access = {.location.type = CU_MEM_LOCATION_TYPE_HOST_NUMA};
    access.flags = CU_MEM_ACCESS_FLAGS_PROT_READWRITE;
    TRY(cuMemSetAccess(mapped(), 2 * MIB, &access, 1));
}

MISTAKE(access_asked_for_missing_device) {
    unsigned long long flags;
    CUmemLocation where = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = 9};
    TRY(cuMemGetAccess(&flags, &where, mapped()));
}

MISTAKE(mapping_freed_into_pool) { TRY(cuMemFreeAsync(mapped(), NULL)); }

MISTAKE(mapping_longer_than_its_memory) {
    CUmemAllocationProp kind = physical();
    CUmemGenericAllocationHandle handle;
    CUdeviceptr at;
    NEED(cuMemCreate(&handle, 2 * MIB, &kind, 0));
    NEED(cuMemAddressReserve(&at, 4 * MIB, 0, 0, 0));
    TRY(cuMemMap(at, 4 * MIB, 0, handle, 0));
}

MISTAKE(own_device_locked_out_of_pool) {
    CUmemoryPool pool;
    CUmemAccessDesc access = {.location.type = CU_MEM_LOCATION_TYPE_DEVICE};
    context();
    NEED(cuDeviceGetDefaultMemPool(&pool, 0));
    TRY(cuMemPoolSetAccess(pool, &access, 1));
}

MISTAKE(pool_of_missing_device) {
    CUmemoryPool pool;
    CUmemPoolProps kind = {.allocType = CU_MEM_ALLOCATION_TYPE_PINNED};
    kind.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
    kind.location.id = 9;
    context();
    TRY(cuMemPoolCreate(&pool, &kind));
    TRY(cuDeviceGetMemPool(&pool, 9));
    TRY(cuMemGetDefaultMemPool(&pool, &kind.location, CU_MEM_ALLOCATION_TYPE_PINNED));
}

MISTAKE(pinned_memory_registered) {
    void *pinned;
    context();
    NEED(cuMemAllocHost(&pinned, 4096));
    TRY(cuMemHostRegister(pinned, 4096, 0));
    TRY(cuMemHostUnregister(pinned));
}

MISTAKE(constant_table_registered) {
    static const char table[8192] __attribute__((aligned(4096))) = {1};
    context();
    TRY(cuMemHostRegister((void *)table, sizeof table, 0));
}

MISTAKE(registration_outlives_its_context) {
    unsigned flags;
    CUcontext first = own_context();
    NEED(cuMemHostRegister(page, sizeof page, 0));
    NEED(cuCtxDestroy(first));
    context();
    TRY(cuMemHostGetFlags(&flags, page));
    TRY(cuMemHostUnregister(page));
}

MISTAKE(plain_array_taken_for_special_one) {
    CUarray plane, plain = array(0);
    CUDA_ARRAY_SPARSE_PROPERTIES sparse;
    CUDA_ARRAY_MEMORY_REQUIREMENTS needs;
    TRY(cuArrayGetPlane(&plane, plain, 1));
    TRY(cuArrayGetSparseProperties(&sparse, plain));
    TRY(cuArrayGetMemoryRequirements(&needs, plain, 0));
}

MISTAKE(surface_over_linear_memory) {
    CUsurfObject made;
    CUDA_RESOURCE_DESC source = {.resType = CU_RESOURCE_TYPE_LINEAR};
    context();
    source.res.linear.devPtr = memory(MIB);
    source.res.linear.format = CU_AD_FORMAT_FLOAT;
    source.res.linear.numChannels = 1;
    source.res.linear.sizeInBytes = MIB;
    TRY(cuSurfObjectCreate(&made, &source));
}

MISTAKE(texture_over_array_of_other_context) {
    CUtexObject made;
    CUDA_TEXTURE_DESC sampling = {0};
    CUDA_RESOURCE_DESC source = {.resType = CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = array(0)};
    own_context();
    TRY(cuTexObjectCreate(&made, &source, &sampling, NULL));
}

MISTAKE(mipmap_level_past_the_last) {
    CUmipmappedArray pyramid;
    CUarray level;
    CUDA_ARRAY3D_DESCRIPTOR shape = {64, 64, 0, CU_AD_FORMAT_FLOAT, 1, 0};
    context();
    NEED(cuMipmappedArrayCreate(&pyramid, &shape, 3));
    TRY(cuMipmappedArrayGetLevel(&level, pyramid, 3));
}

MISTAKE(tensor_map_of_four_bit_values) {
    CUtensorMap map __attribute__((aligned(128)));
    cuuint64_t sizes[] = {256, 256}, strides[] = {256};
    cuuint32_t box[] = {128, 8}, steps[] = {1, 1};
    context();
    TRY(cuTensorMapEncodeTiled(&map, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B, 2, (void *)memory(MIB), sizes, strides,
                               box, steps, 0, CU_TENSOR_MAP_SWIZZLE_128B, 0, 0));
}

MISTAKE(wide_tensor_map_on_hopper) {
    CUtensorMap map __attribute__((aligned(128)));
    cuuint64_t sizes[] = {64, 32, 4}, strides[] = {128, 4096};
    cuuint32_t steps[] = {1, 1, 1};
    context();
    TRY(cuTensorMapEncodeIm2colWide(&map, CU_TENSOR_MAP_DATA_TYPE_FLOAT16, 3, (void *)memory(MIB), sizes, strides, 0,
                                    0, 64, 16, steps, 0, 0, CU_TENSOR_MAP_SWIZZLE_128B, 0, 0));
}

MISTAKE(tensor_map_moved_to_odd_address) {
    CUtensorMap map __attribute__((aligned(128))) = {0};
    context();
    TRY(cuTensorMapReplaceAddress(&map, (void *)(memory(MIB) + 2)));
}
