//! Passes from the frameworks' dialects to linalg.

use irlab_ir::Extension;

pub static EXTENSION: Extension = Extension { needs: &["tosa"], offers: &[] };
