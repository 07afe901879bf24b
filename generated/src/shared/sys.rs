// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C types that several APIs use.

#![allow(dead_code, non_camel_case_types, non_snake_case)]
use std::ffi::*;

/// The C form of [`driver::DevResourceDesc`](crate::driver::DevResourceDesc).
#[repr(C)]
pub struct CUdevResourceDesc_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::EglStreamConnection`](crate::driver::EglStreamConnection).
#[repr(C)]
pub struct CUeglStreamConnection_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::Event`](crate::driver::Event).
#[repr(C)]
pub struct CUevent_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::Function`](crate::driver::Function).
#[repr(C)]
pub struct CUfunc_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::GraphDeviceNode`](crate::driver::GraphDeviceNode).
#[repr(C)]
pub struct CUgraphDeviceUpdatableNode_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::GraphExec`](crate::driver::GraphExec).
#[repr(C)]
pub struct CUgraphExec_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::GraphNode`](crate::driver::GraphNode).
#[repr(C)]
pub struct CUgraphNode_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::Graph`](crate::driver::Graph).
#[repr(C)]
pub struct CUgraph_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::Kernel`](crate::driver::Kernel).
#[repr(C)]
pub struct CUkern_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::Library`](crate::driver::Library).
#[repr(C)]
pub struct CUlib_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::LogsCallbackHandle`](crate::driver::LogsCallbackHandle).
#[repr(C)]
pub struct CUlogsCallbackEntry_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::MemoryPool`](crate::driver::MemoryPool).
#[repr(C)]
pub struct CUmemPoolHandle_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::Stream`](crate::driver::Stream).
#[repr(C)]
pub struct CUstream_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::UserObject`](crate::driver::UserObject).
#[repr(C)]
pub struct CUuserObject_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`driver::Uuid`](crate::driver::Uuid).
#[repr(C)]
pub struct CUuuid_st {
    /// At offset 0.
    pub bytes: [c_char; 16],
}
copy!(CUuuid_st);
layout!(CUuuid_st, size = 16, align = 1);

/// The C form of [`cublas::Double2`](crate::cublas::Double2).
#[repr(C, align(16))]
pub struct double2 {
    /// At offset 0.
    pub x: f64,
    /// At offset 8.
    pub y: f64,
}
copy!(double2);
layout!(double2, size = 16, align = 16, y = 8);

/// The C form of [`cublas::Float2`](crate::cublas::Float2).
#[repr(C, align(8))]
pub struct float2 {
    /// At offset 0.
    pub x: f32,
    /// At offset 4.
    pub y: f32,
}
copy!(float2);
layout!(float2, size = 8, align = 8, y = 4);
