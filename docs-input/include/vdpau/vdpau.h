/* A stand-in for VDPAU's header: the types that CUDA's interop prototypes name. */
#ifndef STAND_IN_VDPAU_H
#define STAND_IN_VDPAU_H

#include <stdint.h>

typedef uint32_t VdpDevice;
typedef uint32_t VdpFuncId;
typedef uint32_t VdpOutputSurface;
typedef uint32_t VdpVideoSurface;

/* An enum in VDPAU, with no negative value. */
typedef unsigned int VdpStatus;

typedef VdpStatus VdpGetProcAddress(VdpDevice device, VdpFuncId id, void **function);

#endif
