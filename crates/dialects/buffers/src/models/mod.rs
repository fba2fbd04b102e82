//! How each dialect's ops bufferize. They are attached from here, so that no dialect has to know of buffers.

mod arith;
mod bufferization;
mod func;
mod linalg;
mod scf;
mod tensor;
mod tensor_making;
mod vector;

pub use arith::Globals;
use irlab_ir::{Ir, Op};

use crate::one_shot::Bufferizable;

type Model = Option<&'static Bufferizable>;

pub fn model(ir: &Ir, op: Op) -> Model {
    let name = ir.op_name(op);
    match ir.info(op).dialect_name() {
        "arith" => arith::model(name),
        "bufferization" => bufferization::model(name),
        "cf" | "func" => func::model(name),
        "linalg" => linalg::model(ir, op),
        "scf" => scf::model(name),
        "tensor" => tensor::model(name),
        "vector" => vector::model(name),
        _ => None,
    }
}
