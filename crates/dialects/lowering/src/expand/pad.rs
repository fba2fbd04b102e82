//! `convert-tensor-to-linalg`: a `tensor.pad` becomes a tensor of padding, into which the source is inserted.

use irlab_conversion::Legality;
use irlab_dialects_memory::linalg;
use irlab_dialects_memory::shared::build::create_folded;
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::shared::terminator;
use irlab_dialects_memory::tensor::BORDERS;
use irlab_ir::*;
use irlab_passes::{Anchor, Options, Pass, Runner, constant};

use crate::builder::{Builder, Lowering, lower};

pub static PASS: Pass = Pass {
    name: "convert-tensor-to-linalg",
    class: "ConvertTensorToLinalgPass",
    description: "Lowers tensor.pad to a fill and an insertion",
    anchor: Anchor::Op("builtin.module"),
    options: &[],
    run,
};

static LOWERINGS: &[Lowering] =
    &[lower("tensor.pad", "", pad, "a new tensor is filled with the padding, and the source is inserted into it")];

fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    let others = |dialect: &str| match dialect {
        "arith" | "linalg" | "tensor" => Legality::Legal,
        _ => Legality::Unknown,
    };
    super::expand(runner, root, PASS.name, &[LOWERINGS], others)
}

fn folded_index(b: &mut Builder, name: &str, operands: [Mixed; 2]) -> Value {
    let operands = operands.map(|operand| operand.to_value(b.conversion.rw, b.loc));
    let new = b.start(name).operands(&operands).results(&[Type::INDEX]);
    create_folded(b.conversion.rw, new)
}

fn source_size(b: &mut Builder, shape: &[i64], dim: usize) -> Mixed {
    if shape[dim] != DYNAMIC {
        return Mixed::Number(shape[dim]);
    }
    Mixed::Value(folded_index(b, "tensor.dim", [Mixed::Value(b.inputs[0]), Mixed::Number(dim as i64)]))
}

fn pad(b: &mut Builder) -> Option<()> {
    let (source, ty) = (b.inputs[0], b.old_result_type());
    let (inner, outer) = (b.cx.shape(b.type_of(source))?, b.cx.shape(ty)?);
    let [low, high]: [List; 2] =
        BORDERS.map(|names| mixed::read(b, b.op, names).iter().map(|entry| entry.folded(b)).collect());
    let mut dynamic_sizes = Values::new();
    for dim in (0..outer.len()).filter(|&dim| outer[dim] == DYNAMIC) {
        let size = source_size(b, inner, dim);
        let with_low = folded_index(b, "arith.addi", [size, low[dim]]);
        dynamic_sizes.push(folded_index(b, "arith.addi", [Mixed::Value(with_low), high[dim]]));
    }
    // MLIR makes it even if a `tensor.generate` then has no use for it.
    let empty = b.build("tensor.empty", &dynamic_sizes, ty);
    let padding = match uniform_filler(b) {
        Some(filler) => fill(b, filler, empty)?,
        None => {
            let body = b.conversion.rw.take_blocks(b.regions(b.op)[0]);
            b.value(b.start("tensor.generate").operands(&dynamic_sizes).regions(&[body]), ty)
        }
    };
    let sizes = (0..inner.len()).map(|dim| source_size(b, inner, dim)).collect();
    let place = Slice([low, sizes, smallvec![Mixed::Number(1); inner.len()]]);
    b.finish_with(place.apply(b.start("tensor.insert_slice").results(&[ty]), &[source, padding]))
}

/// The padding's value, made available before the op, if it is one scalar for all places.
fn uniform_filler(b: &mut Builder) -> Option<Value> {
    let filler = Some(b.operand(terminator(b, b.op, 0), 0)).filter(|&filler| !b.is_shaped(b.type_of(filler)))?;
    if b.value_block(filler) != Some(b.body(b.op, 0)) {
        return Some(filler);
    }
    constant(b, filler)?;
    let definition = b.defining_op(filler)?;
    let copy = b.conversion.rw.copy(definition, &mut Mapping::default());
    Some(b.result(copy))
}

fn fill(b: &mut Builder, filler: Value, tensor: Value) -> Option<Value> {
    let (region, mut body) = (b.conversion.rw.create_region(), None);
    let new = b.start(linalg::FILL_OP).operand_groups(&[&[filler], &[tensor]]).regions(&[region]);
    let op = b.create(new.results(&[b.type_of(tensor)]));
    b.conversion.rw.modify(op, |ir| body = linalg::implied_body(ir, op));
    // The rewriter's listeners hear of copies.
    b.conversion.rw.copy_blocks(body?, region, None, &mut Mapping::default());
    Some(b.result(op))
}
