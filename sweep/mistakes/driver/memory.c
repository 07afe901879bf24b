/* Memory that is too large, too small, gone, or of the wrong kind. */
#include "prepare.h"

enum { PAGE = 2 << 20 };

static const CUmemAllocationProp on_device = {CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE}};

static void touch(CUdeviceptr address, size_t size) {
    CUdeviceptr base;
    size_t length;
    int type;
    TRY(cuMemcpyHtoD(address, host, size));
    TRY(cuMemcpyDtoH(host, address, size));
    TRY(cuMemcpyDtoD(memory(sizeof host), address, size));
    TRY(cuMemcpyHtoDAsync(address, host, size, NULL));
    TRY(cuMemcpy2D(&(CUDA_MEMCPY2D){ROW_TO(address, size)}));
    TRY(cuMemsetD8(address, 0, size));
    TRY(cuMemsetD32Async(address, 0, size / 4, NULL));
    TRY(cuMemGetAddressRange(&base, &length, address));
    TRY(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, address));
}

static void free_every_way(CUdeviceptr address) {
    CUmemGenericAllocationHandle handle;
    TRY(cuMemRetainAllocationHandle(&handle, (void *)address));
    TRY(cuMemHostUnregister((void *)address));
    TRY(cuMemUnmap(address, PAGE));
    TRY(cuMemAddressFree(address, PAGE));
    TRY(cuMemFreeHost((void *)address));
    TRY(cuMemFreeAsync(address, NULL));
    TRY(cuMemFree(address));
}

MISTAKE(more_than_the_gpu_has) {
    CUdeviceptr address;
    CUarray array;
    CUmipmappedArray levels;
    CUmemoryPool pool;
    CUDA_ARRAY3D_DESCRIPTOR volume = {16384, 16384, 16384, CU_AD_FORMAT_FLOAT, 4};
    size_t pitch;
    context();
    TRY(cuMemAlloc(&address, TOO_MUCH));
    TRY(cuMemAllocPitch(&address, &pitch, 1 << 20, TOO_MUCH >> 20, 4));
    TRY(cuMemAllocAsync(&address, TOO_MUCH, NULL));
    NEED(cuDeviceGetDefaultMemPool(&pool, 0));
    TRY(cuMemAllocFromPoolAsync(&address, TOO_MUCH, pool, NULL));
    TRY(cuArray3DCreate(&array, &volume));
    TRY(cuMipmappedArrayCreate(&levels, &volume, 2));
}

MISTAKE(use_after_free) {
    context();
    CUdeviceptr gone = memory(16);
    NEED(cuMemFree(gone));
    free_every_way(gone);
    touch(gone + PAGE * 64, 16);
}

MISTAKE(past_the_end) {
    context();
    touch(memory(16), sizeof host);
}

MISTAKE(misaligned_fill) {
    context();
    CUdeviceptr odd = memory(4096) + 1;
    TRY(cuMemsetD16(odd, 0, 4));
    TRY(cuMemsetD32(odd, 0, 4));
    TRY(cuMemsetD2D32(odd, 512, 0, 4, 2));
    TRY(cuStreamWriteValue64(NULL, odd, 0, 0));
}

MISTAKE(free_of_an_inner_or_host_address) {
    context();
    free_every_way(memory(4096) + 256);
    free_every_way((CUdeviceptr)host);
}

MISTAKE(free_of_the_wrong_kind) {
    void *pinned;
    context();
    free_every_way(memory(16));
    NEED(cuMemAllocHost(&pinned, 16));
    TRY(cuMemFree((CUdeviceptr)pinned));
    TRY(cuMemFreeAsync((CUdeviceptr)pinned, NULL));
    free_every_way((CUdeviceptr)pinned);
}

MISTAKE(registration_repeated_or_missing) {
    CUdeviceptr address;
    unsigned flags;
    void *pinned;
    context();
    TRY(cuMemHostGetDevicePointer(&address, host, 0));
    TRY(cuMemHostGetFlags(&flags, host));
    NEED(cuMemHostRegister(host, 8192, 0));
    TRY(cuMemHostRegister(host + 4096, 8192, 0));
    TRY(cuMemHostUnregister(host + 4096));
    TRY(cuMemFreeHost(host));
    NEED(cuMemAllocHost(&pinned, 4096));
    TRY(cuMemHostRegister(pinned, 4096, 0));
    TRY(cuMemHostRegister((void *)memory(4096), 4096, 0));
    TRY(cuMemHostRegister((void *)sound_ptx, sizeof sound_ptx, 0));
}

MISTAKE(mapping_out_of_order) {
    CUmemGenericAllocationHandle handle;
    CUmemAccessDesc access = {on_device.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    CUdeviceptr range;
    unsigned long long flags;
    context();
    TRY(cuMemCreate(&handle, 1000, &on_device, 0));
    NEED(cuMemCreate(&handle, PAGE, &on_device, 0));
    NEED(cuMemAddressReserve(&range, 2 * PAGE, 0, 0, 0));
    TRY(cuMemSetAccess(range, PAGE, &access, 1));
    TRY(cuMemGetAccess(&flags, &access.location, range));
    TRY(cuMemMap(range, 2 * PAGE, 0, handle, 0));
    TRY(cuMemMap(range, PAGE, PAGE, handle, 0));
    NEED(cuMemMap(range, PAGE, 0, handle, 0));
    TRY(cuMemMap(range, PAGE, 0, handle, 0));
    TRY(cuMemUnmap(range, PAGE / 2));
    TRY(cuMemAddressFree(range, 2 * PAGE));
    TRY(cuMemFree(range));
}

MISTAKE(pool_misused) {
    CUmemPoolProps small = allocation_node(0).poolProps;
    CUmemAccessDesc none = {small.location, CU_MEM_ACCESS_FLAGS_PROT_NONE};
    CUmemoryPool pool;
    CUdeviceptr address;
    context();
    NEED(cuDeviceGetDefaultMemPool(&pool, 0));
    TRY(cuMemPoolDestroy(pool));
    small.maxSize = PAGE;
    NEED(cuMemPoolCreate(&pool, &small));
    TRY(cuMemAllocFromPoolAsync(&address, 256 * PAGE, pool, NULL));
    TRY(cuMemPoolSetAccess(pool, &none, 1));
    TRY(cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT, host));
    NEED(cuMemAllocAsync(&address, 16, NULL));
    NEED(cuMemFreeAsync(address, NULL));
    TRY(cuMemFreeAsync(address, NULL));
}

MISTAKE(array_misused) {
    context();
    CUarray flat = array(), other;
    CUDA_RESOURCE_DESC resource = {CU_RESOURCE_TYPE_ARRAY, .res.array.hArray = flat};
    CUDA_ARRAY_MEMORY_REQUIREMENTS needs;
    CUsurfObject surface;
    TRY(cuArrayCreate(&other, &(CUDA_ARRAY_DESCRIPTOR){64, 64, CU_AD_FORMAT_FLOAT, 3}));
    TRY(cuMemcpyHtoA(flat, 0, host, sizeof host));
    TRY(cuArrayGetPlane(&other, flat, 1));
    TRY(cuArrayGetMemoryRequirements(&needs, flat, 0));
    TRY(cuSurfObjectCreate(&surface, &resource));
}
