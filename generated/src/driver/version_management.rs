// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Version Management

use super::*;
