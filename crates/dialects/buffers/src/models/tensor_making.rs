//! The tensor ops whose result needs a buffer of its own.

use irlab_dialects_memory::affine::compose::{Applied, build_apply};
use irlab_dialects_memory::shared::build::index_constant;
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::shared::{shape_of, terminator};
use irlab_dialects_memory::{affine, linalg, memref, tensor};
use irlab_ir::*;
use irlab_passes::Rewriter;

use crate::bufferization::TO_BUFFER_OP;
use crate::build;
use crate::one_shot::*;

const MAKER: Bufferizable = Bufferizable {
    repeats: |_, _| true,
    buffer_type: |typing, value| row_major(typing, typing.type_of(value), None),
    says: "the result gets a buffer of its own, which is then filled",
    ..Bufferizable::READER
};

fn operands_from(rw: &Rewriter, value: Value, first: usize) -> Values {
    rw.operands(owner(rw, value))[first..].into()
}

fn replace_by_tensor(lw: &mut Lowering, op: Op, tensor: Value) -> Result {
    lw.rw.replace(op, &[tensor]);
    Ok(())
}

fn new_buffer(lw: &mut Lowering, op: Op) -> Result<Value> {
    let (tensor, ty) = (lw.allocate_like(op, lw.result(op), false)?, lw.buffer_type(lw.result(op)));
    Ok(lw.rw.build(TO_BUFFER_OP, lw.loc(op), &[tensor], ty))
}

pub static EMPTY: Bufferizable = Bufferizable {
    fills: Some(|_, _| false),
    sizes: Some(|rw, value| operands_from(rw, value, 0)),
    rewrite: |lw, op| {
        let tensor = lw.allocate_like(op, lw.result(op), false)?;
        replace_by_tensor(lw, op, tensor)
    },
    says: "the tensor gets a buffer of its own",
    ..MAKER
};

pub static FROM_ELEMENTS: Bufferizable = Bufferizable {
    rewrite: |lw, op| {
        let (buffer, loc, shape) = (new_buffer(lw, op)?, lw.loc(op), shape_of(lw, lw.result(op)));
        let elements = lw.operands(op).to_vec();
        let longest = if elements.is_empty() { 0 } else { shape.iter().copied().max().unwrap_or(0) };
        let numbers: Vec<Value> = (0..longest).map(|number| index_constant(lw.rw, loc, number)).collect();
        for (mut position, element) in elements.into_iter().enumerate() {
            let mut operands: Values = smallvec![element, buffer];
            for &size in shape.iter().rev() {
                operands.insert(2, numbers[position % size as usize]);
                position /= size as usize;
            }
            build::effect(lw.rw, memref::STORE_OP, loc, &operands);
        }
        lw.replace(op, &[buffer])
    },
    ..MAKER
};

/// Fills a new tensor like the op's result by a `linalg.map`. `element` builds its body.
fn filled(lw: &mut Lowering, op: Op, element: fn(&mut Rewriter, Op, Block) -> Value) -> Result<Value> {
    let (tensor, loc) = (lw.allocate_like(op, lw.result(op), false)?, lw.loc(op));
    let (ty, rw) = (lw.type_of(tensor), &mut *lw.rw);
    let region = rw.create_region();
    let body = rw.create_block(region, None, &[(rw.element_type(ty), loc)]);
    let map = rw.create_value(rw.new_op(linalg::MAP_OP, loc).operands(&[tensor]).results(&[ty]).regions(&[region]));
    rw.insert_at_end(body);
    let element = element(rw, op, body);
    build::effect(rw, linalg::YIELD_OP, loc, &[element]);
    rw.insert_before(op);
    Ok(map)
}

fn element_from_region(rw: &mut Rewriter, op: Op, body: Block) -> Value {
    let (source, end, loc) = (rw.body(op, 0), terminator(rw, op, 0), rw.loc(op));
    let mut indices = Values::new();
    for dim in 0..rw.arguments(source).len() {
        let dim = rw.int_attr(Type::I64, dim as i64);
        indices.push(rw.create_value(rw.new_op(linalg::INDEX_OP, loc).results(&[Type::INDEX]).with("dim", dim)));
    }
    rw.inline_block(source, body, None, &indices);
    let element = rw.operand(end, 0);
    rw.erase(end);
    element
}

pub static GENERATE: Bufferizable = Bufferizable {
    sizes: EMPTY.sizes,
    rewrite: |lw, op| {
        let tensor = filled(lw, op, element_from_region)?;
        replace_by_tensor(lw, op, tensor)
    },
    ..MAKER
};

pub static SPLAT: Bufferizable = Bufferizable {
    sizes: Some(|rw, value| operands_from(rw, value, 1)),
    rewrite: |lw, op| {
        let tensor = filled(lw, op, |rw, op, _| rw.operand(op, 0))?;
        replace_by_tensor(lw, op, tensor)
    },
    ..MAKER
};

fn sum_of(cx: &Context, count: usize, term: fn(&Context, u32) -> AffineExpr) -> AffineExpr {
    (1..count as u32).fold(term(cx, 0), |sum, next| cx.affine(AffineOp::Add, sum, term(cx, next)))
}

fn sum(rw: &mut Rewriter, loc: Loc, terms: &[Mixed]) -> Mixed {
    build_apply(rw, loc, sum_of(rw, terms.len(), Context::affine_dim), terms, false)
}

fn borders(ir: &Ir, pad: Op) -> [List; 2] {
    [("low", "static_low"), ("high", "static_high")]
        .map(|names| mixed::read(ir, pad, names).iter().map(|it| it.folded(ir)).collect())
}

pub static PAD: Bufferizable = Bufferizable {
    sizes: Some(|rw, value| {
        let op = owner(rw, value);
        let ([low, high], source, loc) = (borders(rw, op), rw.operand(op, 0), rw.loc(op));
        let dims = build::dynamic_dims(rw, value);
        let size = |dim: usize| {
            let inner = Mixed::Value(build::folded_dim(rw, loc, source, dim));
            sum(rw, loc, &[inner, low[dim], high[dim]])
        };
        let sizes: List = dims.into_iter().map(size).collect();
        sizes.into_iter().map(|size| size.to_value(rw, loc)).collect()
    }),
    rewrite: |lw, op| {
        let ([low, high], source, loc) = (borders(lw, op), lw.operand(op, 0), lw.loc(op));
        // Nothing uses these sums, but MLIR leaves them in its output.
        for dim in build::dynamic_dims(lw, lw.result(op)) {
            let terms =
                [build::dim(lw.rw, loc, source, dim), low[dim].to_value(lw.rw, loc), high[dim].to_value(lw.rw, loc)];
            let map = AffineMap { dims: 0, symbols: 3, results: [sum_of(lw, 3, Context::affine_symbol)].into() };
            lw.rw.create(Applied::new(&map, &terms).new_op(lw, affine::APPLY_OP, loc));
        }
        let (whole, strides) = (filled(lw, op, element_from_region)?, smallvec![Mixed::Number(1); low.len()]);
        let slice = Slice([low, build::sizes(lw.rw, loc, source), strides]);
        let new = slice.apply(lw.new_op(tensor::INSERT_SLICE_OP, loc), &[source, whole]).results(&[lw.type_of(whole)]);
        lw.rw.replace_with(op, new);
        Ok(())
    },
    ..MAKER
};

fn joined_dim(ir: &Ir, concat: Op) -> usize {
    ir.attr_int(concat, "dim").unwrap_or(0) as usize
}

pub static CONCAT: Bufferizable = Bufferizable {
    sizes: Some(|rw, value| {
        let (op, dims) = (owner(rw, value), build::dynamic_dims(rw, value));
        let (joined, inputs, loc) = (joined_dim(rw, op), Values::from(rw.operands(op)), rw.loc(op));
        let others = dims.iter().filter(|&&dim| dim != joined);
        let mut sizes: Values = others.map(|&dim| build::size(rw, loc, inputs[0], dim).to_value(rw, loc)).collect();
        if let Some(position) = dims.iter().position(|&dim| dim == joined) {
            let terms: List =
                inputs.iter().map(|&input| Mixed::Value(build::folded_dim(rw, loc, input, joined))).collect();
            sizes.insert(position, sum(rw, loc, &terms).to_value(rw, loc));
        }
        sizes
    }),
    rewrite: |lw, op| {
        let (whole, joined, loc) = (new_buffer(lw, op)?, joined_dim(lw, op), lw.loc(op));
        let sizes = build::sizes(lw.rw, loc, whole);
        let rank = sizes.len();
        let mut slice = Slice([smallvec![Mixed::Number(0); rank], sizes, smallvec![Mixed::Number(1); rank]]);
        for index in 0..lw.operands(op).len() {
            let part = lw.operand_buffer(op, index);
            slice.0[1][joined] = build::size(lw.rw, loc, part, joined);
            let view = build::subview(lw.rw, loc, whole, &slice, &slice.numbers()[1]);
            build::copy(lw.rw, loc, part, view);
            slice.0[0][joined] = sum(lw.rw, loc, &[slice.0[0][joined], slice.0[1][joined]]);
        }
        lw.replace(op, &[whole])
    },
    ..MAKER
};
