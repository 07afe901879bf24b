// Written by doxybind. Do not edit: change the configuration and generate it again.

//! How a kernel's blocks are run.

use std::ffi::c_void;
use std::ptr::null_mut;

use crate::LaunchDims;
use crate::driver::{self, LaunchAttribute, LaunchAttributeId, LaunchConfig};

/// The dimensions of a launch, and its options. [`LaunchDims`] converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Launch {
    dims: LaunchDims,
    cluster: Option<[u32; 3]>,
    is_cooperative: bool,
}

impl From<LaunchDims> for Launch {
    #[inline]
    fn from(dims: LaunchDims) -> Self {
        Self {
            dims,
            cluster: None,
            is_cooperative: false,
        }
    }
}

impl Launch {
    /// A grid of blocks, each along x, y and z.
    pub fn new(grid: [u32; 3], block: [u32; 3]) -> Self {
        LaunchDims::new(grid, block).into()
    }

    /// Gives each block this much dynamic shared memory.
    pub fn shared_bytes(mut self, bytes: u32) -> Self {
        self.dims.shared_bytes = bytes;
        self
    }

    /// Groups the blocks into clusters of this many along x, y and z, which must divide the grid.
    pub fn cluster(mut self, blocks: [u32; 3]) -> Self {
        self.cluster = Some(blocks);
        self
    }

    /// Runs all the blocks at once, so that they can wait for one another.
    pub fn cooperative(mut self) -> Self {
        self.is_cooperative = true;
        self
    }

    /// # Safety
    ///
    /// As for [`driver::launch_kernel`].
    #[inline]
    pub(super) unsafe fn start(
        &self,
        function: driver::Function,
        stream: driver::Stream,
        values: *mut *mut c_void,
    ) -> Result<(), driver::Error> {
        let LaunchDims {
            grid: [gx, gy, gz],
            block: [bx, by, bz],
            shared_bytes,
        } = self.dims;
        // SAFETY: the caller vouches for all of it.
        unsafe {
            if self.cluster.is_some() || self.is_cooperative {
                return self.start_with_options(function, stream, values);
            }
            Ok(driver::launch_kernel(
                function,
                gx,
                gy,
                gz,
                bx,
                by,
                bz,
                shared_bytes,
                stream,
                values,
                null_mut(),
            )?)
        }
    }

    /// # Safety
    ///
    /// As for [`start`](Self::start).
    unsafe fn start_with_options(
        &self,
        function: driver::Function,
        stream: driver::Stream,
        values: *mut *mut c_void,
    ) -> Result<(), driver::Error> {
        let mut attributes = [LaunchAttribute::default(); 2];
        attributes[0].id = LaunchAttributeId::COOPERATIVE;
        attributes[0].value.cooperative = self.is_cooperative.into();
        if let Some([x, y, z]) = self.cluster {
            attributes[1].id = LaunchAttributeId::CLUSTER_DIMENSION;
            attributes[1].value.cluster_dim = driver::LaunchAttributeValueClusterDim { x, y, z };
        }
        let ([grid_dim_x, grid_dim_y, grid_dim_z], [block_dim_x, block_dim_y, block_dim_z]) =
            (self.dims.grid, self.dims.block);
        let config = LaunchConfig {
            grid_dim_x,
            grid_dim_y,
            grid_dim_z,
            block_dim_x,
            block_dim_y,
            block_dim_z,
            shared_mem_bytes: self.dims.shared_bytes,
            h_stream: stream,
            attrs: attributes.as_mut_ptr(),
            num_attrs: 1 + u32::from(self.cluster.is_some()),
        };
        // SAFETY: each attribute's value is in its own member, and the caller vouches for the rest.
        Ok(unsafe { driver::launch_kernel_ex(&config, function, values, null_mut()) }?)
    }
}
