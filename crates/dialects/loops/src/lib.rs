//! Passes that transform loops and structured ops.

use irlab_ir::Extension;

pub static EXTENSION: Extension = Extension { needs: &[], offers: &[] };
