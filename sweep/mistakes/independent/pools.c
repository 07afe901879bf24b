/* Memory pools and virtual memory. */
#include "stage.h"

#define GPU {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = 0}

static CUmemoryPool default_pool(void) {
    CUmemoryPool found;
    context();
    NEED(cuDeviceGetDefaultMemPool(&found, 0));
    return found;
}

static CUdeviceptr reserved(size_t bytes) {
    CUdeviceptr at;
    NEED(cuMemAddressReserve(&at, bytes, 0, 0, 0));
    return at;
}

static CUmemGenericAllocationHandle physical(size_t bytes) {
    CUmemGenericAllocationHandle made;
    CUmemAllocationProp kind = {.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location = GPU};
    NEED(cuMemCreate(&made, bytes, &kind, 0));
    return made;
}

static CUdeviceptr mapped(void) {
    CUdeviceptr at = reserved(2 * MIB);
    NEED(cuMemMap(at, 2 * MIB, 0, physical(2 * MIB), 0));
    return at;
}

MISTAKE(pool_outgrows_its_limit) {
    CUmemoryPool pool;
    CUdeviceptr made;
    CUmemPoolProps kind = {.allocType = CU_MEM_ALLOCATION_TYPE_PINNED, .location = GPU, .maxSize = 32 * MIB};
    context();
    NEED(cuMemPoolCreate(&pool, &kind));
    TRY(cuMemAllocFromPoolAsync(&made, 256 * MIB, pool, NULL));
}

MISTAKE(pool_properties_left_zero) {
    CUmemoryPool pool;
    CUmemPoolProps kind = {0};
    context();
    TRY(cuMemPoolCreate(&pool, &kind));
}

MISTAKE(default_pool_destroyed) {
    TRY(cuMemPoolDestroy(default_pool()));
}

MISTAKE(pool_statistic_written) {
    cuuint64_t zero = 0;
    TRY(cuMemPoolSetAttribute(default_pool(), CU_MEMPOOL_ATTR_USED_MEM_CURRENT, &zero));
}

MISTAKE(pool_shared_with_missing_gpu) {
    CUmemAccessDesc access = {{.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = 9}, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    TRY(cuMemPoolSetAccess(default_pool(), &access, 1));
}

MISTAKE(async_free_twice) {
    CUdeviceptr made;
    context();
    NEED(cuMemAllocAsync(&made, 64, NULL));
    NEED(cuMemFreeAsync(made, NULL));
    NEED(cuCtxSynchronize());
    TRY(cuMemFreeAsync(made, NULL));
}

MISTAKE(physical_size_not_rounded) {
    CUmemGenericAllocationHandle made;
    CUmemAllocationProp kind = {.type = CU_MEM_ALLOCATION_TYPE_PINNED, .location = GPU};
    context();
    TRY(cuMemCreate(&made, 1000000, &kind, 0));
}

MISTAKE(reservation_not_rounded) {
    CUdeviceptr at;
    context();
    TRY(cuMemAddressReserve(&at, 1000, 0, 0, 0));
}

MISTAKE(mapping_from_an_offset) {
    context();
    TRY(cuMemMap(reserved(2 * MIB), 2 * MIB, 2 * MIB, physical(4 * MIB), 0));
}

MISTAKE(mapping_over_a_mapping) {
    context();
    CUdeviceptr at = mapped();
    TRY(cuMemMap(at, 2 * MIB, 0, physical(2 * MIB), 0));
}

MISTAKE(access_set_before_mapping) {
    CUmemAccessDesc access = {GPU, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    context();
    TRY(cuMemSetAccess(reserved(2 * MIB), 2 * MIB, &access, 1));
}

MISTAKE(access_never_set) {
    context();
    TRY(cuMemsetD8(mapped(), 0, 64));
}

MISTAKE(addresses_freed_while_mapped) {
    context();
    TRY(cuMemAddressFree(mapped(), 2 * MIB));
}

MISTAKE(part_of_a_mapping_unmapped) {
    context();
    TRY(cuMemUnmap(mapped(), MIB));
}

MISTAKE(handle_of_ordinary_memory) {
    CUmemGenericAllocationHandle found;
    context();
    TRY(cuMemRetainAllocationHandle(&found, (void *)memory(64)));
}
