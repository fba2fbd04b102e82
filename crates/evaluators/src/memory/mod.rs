//! The dialects that hold and loop over arrays.

pub mod affine;
pub mod bufferization;
pub mod linalg;
mod maps;
pub mod memref;
mod packing;
pub mod slices;
pub mod tensor;
mod views;

use irlab_interpreter::rules::OUT_OF_BOUNDS;
use irlab_interpreter::*;

#[inline(always)]
pub fn indices(operands: &[Datum]) -> Outcome<Dims> {
    let mut index = Dims::new();
    for operand in operands {
        index.push(operand.as_index()?);
    }
    Ok(index)
}

/// The sizes of the running op's result, given those that its type leaves open.
fn result_shape(run: &Interpreter, dynamic: &[Datum]) -> Outcome<Dims> {
    slices::mixed(run.ir.shape(run.result_type()).unwrap_or_default(), dynamic)
}

fn dim() -> Action {
    compute(|_, x| {
        let (shape, dim) = (x[0].defined("measures")?.shape(), x[1].as_index()?);
        let size = usize::try_from(dim).ok().and_then(|dim| shape.get(dim));
        let deed = || format!("asks for dimension {dim} of an array that has {}", shape.len());
        size.map(|&size| Datum::index(size)).ok_or_else(|| Fault::undefined(&OUT_OF_BOUNDS, deed()))
    })
}

fn rank() -> Action {
    compute(|_, x| Ok(Datum::index(x[0].shape().len() as i64)))
}

fn product(sizes: &[i64]) -> i64 {
    sizes.iter().fold(1, |product, &size| product.saturating_mul(size))
}
