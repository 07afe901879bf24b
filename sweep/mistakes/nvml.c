/* Getters of a live device that are given too little room, or a name that nothing has. */
#include <nvml.h>

#include "mistake.h"

static char text[256];

static nvmlDevice_t device(void) {
    nvmlDevice_t first;
    NEED(nvmlInit());
    NEED(nvmlDeviceGetHandleByIndex(0, &first));
    return first;
}

MISTAKE(text_with_no_room) {
    nvmlDevice_t first = device();
    TRY(nvmlDeviceGetName(first, text, 1));
    TRY(nvmlDeviceGetUUID(first, text, 1));
    TRY(nvmlDeviceGetSerial(first, text, 1));
    TRY(nvmlDeviceGetBoardPartNumber(first, text, 1));
    TRY(nvmlDeviceGetVbiosVersion(first, text, 1));
    TRY(nvmlDeviceGetInforomImageVersion(first, text, 1));
    TRY(nvmlDeviceGetInforomVersion(first, NVML_INFOROM_OEM, text, 1));
    TRY(nvmlSystemGetDriverVersion(text, 1));
    TRY(nvmlSystemGetNVMLVersion(text, 1));
}

MISTAKE(a_device_that_is_not_there) {
    nvmlDevice_t other = device();
    TRY(nvmlDeviceGetHandleByUUID("GPU-00000000-0000-0000-0000-000000000000", &other));
    TRY(nvmlDeviceGetHandleBySerial("0000000000000", &other));
    TRY(nvmlDeviceGetHandleByPciBusId("0000:ff:1f.0", &other));
}
