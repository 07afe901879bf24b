/* A stand-in for EGL's header: the types that CUDA's interop prototypes name. */
#ifndef STAND_IN_EGL_H
#define STAND_IN_EGL_H

#include <stdint.h>

typedef int32_t EGLint;

#endif
