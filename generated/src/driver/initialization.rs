// Written by doxybind. Do not edit: change the configuration and generate it again.

//! Initialization

use super::*;
