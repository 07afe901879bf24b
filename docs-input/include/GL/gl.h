/* A stand-in for OpenGL's header: the types that CUDA's interop prototypes name. */
#ifndef STAND_IN_GL_H
#define STAND_IN_GL_H

/* On Arm, cuda_gl_interop.h stops unless this is defined. */
#define GL_VERSION 0x1F02

typedef unsigned int GLenum;
typedef unsigned int GLuint;

#endif
