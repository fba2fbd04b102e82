//! `memref-expand`: a reshape to a known rank becomes a `memref.reinterpret_cast`.

use irlab_conversion::Legality;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::sizes::product;
use irlab_dialects_memory::shared::slice::Slice;
use irlab_ir::*;
use irlab_passes::{Anchor, Options, Pass, Runner};

use crate::builder::{Builder, Lowering, lower};

pub static PASS: Pass = Pass {
    name: "memref-expand",
    class: "ExpandOpsPass",
    description: "Turns memref.reshape into a cast",
    anchor: Anchor::Any,
    options: &[],
    run,
};

static LOWERINGS: &[Lowering] =
    &[lower("memref.reshape", "", reshape, "the sizes are loaded from the shape, and their products are the strides")];

fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    let others = |dialect: &str| match dialect {
        "arith" | "memref" => Legality::Legal,
        _ => Legality::Unknown,
    };
    let is_ranked = |ir: &Ir, op| ir.rank(ir.result_types(op)[0]).is_some();
    super::expand_where(runner, root, PASS.name, &[LOWERINGS], others, &is_ranked)
}

fn as_value(b: &mut Builder, entry: Mixed) -> Value {
    entry.to_value(b.conversion.rw, b.loc)
}

fn load_size(b: &mut Builder, dim: usize) -> Value {
    let (position, element) = (as_value(b, Mixed::Number(dim as i64)), b.element_type(b.old_type(1)));
    let size = b.build("memref.load", &[b.inputs[1], position], element);
    if element == Type::INDEX { size } else { b.build("arith.index_cast", &[size], Type::INDEX) }
}

fn reshape(b: &mut Builder) -> Option<()> {
    let ty = b.old_result_type();
    let shape = b.cx.shape(ty)?;
    let mut sizes: List = shape.iter().copied().map(Mixed::Number).collect();
    let mut strides: List = smallvec![Mixed::Number(1); shape.len()];
    for dim in (0..shape.len()).rev() {
        if shape[dim] == DYNAMIC {
            sizes[dim] = Mixed::Value(load_size(b, dim));
        }
        // MLIR makes a constant for each static size, even if nothing uses it.
        let size = as_value(b, sizes[dim]);
        if dim > 0 {
            strides[dim - 1] = match (strides[dim], sizes[dim]) {
                (Mixed::Number(stride), Mixed::Number(size)) if product(stride, size) != DYNAMIC => {
                    Mixed::Number(product(stride, size))
                }
                (stride, _) => {
                    let stride = as_value(b, stride);
                    Mixed::Value(b.binary("arith.muli", stride, size))
                }
            };
        }
    }
    let layout = Slice([smallvec![Mixed::Number(0)], sizes, strides]);
    b.finish_with(layout.apply(b.start("memref.reinterpret_cast").results(&[ty]), &[b.inputs[0]]))
}
