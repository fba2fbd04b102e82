//! Passes from the frameworks' dialects to linalg.

mod build;
mod stablehlo;
mod tosa;

use irlab_ir::Extension;

pub static STABLEHLO: Extension = Extension { needs: &["complex"], offers: &[&stablehlo::PASS] };

pub static TOSA: Extension = Extension {
    needs: &["tosa"],
    offers: &[&tosa::TO_LINALG, &tosa::TO_NAMED, &tosa::TO_ARITH, &tosa::TO_TENSOR, &tosa::TO_SCF],
};
