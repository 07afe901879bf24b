/* A stand-in for EGL's extension header: the types that CUDA's interop prototypes name. */
#ifndef STAND_IN_EGLEXT_H
#define STAND_IN_EGLEXT_H

typedef void *EGLImageKHR;
typedef void *EGLStreamKHR;
typedef void *EGLSyncKHR;

#endif
