//! The ops whose result depends on how they are carried out.

use irlab_dialects_core::math;
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_tosa::tosa;
use irlab_dialects_vector::vector;
use irlab_ir::{Ir, Op};

/// Whether the op gives floats, and leaves open in which order its steps are taken or where they are rounded.
pub fn rounds_freely(ir: &Ir, op: Op) -> bool {
    const OPS: &[&str] = &[
        hlo::CONVOLUTION_OP,
        hlo::DOT_GENERAL_OP,
        hlo::DOT_OP,
        hlo::LOGISTIC_OP,
        hlo::REDUCE_OP,
        math::EXPM1_OP,
        math::FPOWI_OP,
        math::LOG1P_OP,
        tosa::AVG_POOL2D_OP,
        tosa::CONV2D_OP,
        tosa::CONV3D_OP,
        tosa::DEPTHWISE_CONV2D_OP,
        tosa::FFT2D_OP,
        tosa::MATMUL_OP,
        tosa::REDUCE_SUM_OP,
        tosa::RESIZE_OP,
        tosa::RFFT2D_OP,
        tosa::SIGMOID_OP,
        vector::CONTRACT_OP,
        vector::OUTERPRODUCT_OP,
    ];
    let has_floats = |&ty: &irlab_ir::Type| !ir.is_int_or_index(ir.element_type(ty));
    OPS.contains(&ir.op_name(op)) && ir.result_types(op).iter().any(has_floats)
}
