//! Making index arithmetic, slices and loops. As in MLIR, arithmetic is composed with the `affine.apply`s of its
//! operands, and gives a number or an existing value where it can.

pub use irlab_dialects_buffers::build::{size, sizes};
use irlab_dialects_core::scf;
use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::maps::{as_constant, new_map, with_inputs};
use irlab_dialects_memory::shared::build::create_folded;
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::shared::with_shape;
use irlab_dialects_memory::{affine, tensor};
use irlab_ir::*;
use irlab_passes::Rewriter;

pub const ZERO: Mixed = Mixed::Number(0);
pub const ONE: Mixed = Mixed::Number(1);

/// A rewriter, and the location of all that it makes.
pub struct Maker<'r, 'a, 'c> {
    pub rw: &'r mut Rewriter<'a, 'c>,
    pub loc: Loc,
}

impl<'c> std::ops::Deref for Maker<'_, '_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.rw
    }
}

/// `expr` of the operands, of which the first `dims` are dimensions.
pub fn composed(ir: &Ir, expr: AffineExpr, dims: usize, operands: &[Mixed]) -> Applied {
    let mut inputs = Inputs::default();
    let leaf = |(position, operand): (usize, &Mixed)| match *operand {
        Mixed::Number(number) => ir.affine_constant(number),
        Mixed::Value(value) => inputs.push(ir, value, position >= dims),
    };
    let leaves: Vec<_> = operands.iter().enumerate().map(leaf).collect();
    inputs.finish(with_inputs(ir, &new_map(dims, 0, [expr]), &leaves)).composed(ir)
}

impl<'r, 'a, 'c> Maker<'r, 'a, 'c> {
    /// Makes ops before `op`, at its location.
    pub fn before(rw: &'r mut Rewriter<'a, 'c>, op: Op) -> Self {
        rw.insert_before(op);
        Self { loc: rw.loc(op), rw }
    }

    pub fn start(&self, name: &str) -> NewOp<'c> {
        self.new_op(name, self.loc)
    }

    pub fn value(&mut self, mixed: Mixed) -> Value {
        mixed.to_value(self.rw, self.loc)
    }

    pub fn values(&mut self, list: &[Mixed]) -> Values {
        list.iter().map(|&entry| self.value(entry)).collect()
    }

    /// An `affine.apply`, `affine.min` or `affine.max` of just this map.
    pub fn unfolded(&mut self, name: &str, applied: &Applied) -> Value {
        self.rw.create_value(applied.new_op(self, name, self.loc))
    }

    pub fn folded(&mut self, name: &str, applied: &Applied) -> Mixed {
        let numbers: Option<Vec<i64>> = applied.map.results.iter().map(|&it| self.as_affine_constant(it)).collect();
        let choose = if name == affine::MAX_OP { i64::max } else { i64::min };
        match numbers.and_then(|numbers| numbers.into_iter().reduce(choose)).filter(|&number| number != DYNAMIC) {
            Some(number) => Mixed::Number(number),
            None => Mixed::Value(create_folded(self.rw, applied.new_op(self, name, self.loc))),
        }
    }

    pub fn apply(&mut self, expr: AffineExpr, dims: usize, operands: &[Mixed]) -> Mixed {
        self.folded(affine::APPLY_OP, &composed(self, expr, dims, operands))
    }

    pub fn binary(&mut self, op: AffineOp, left: Mixed, right: Mixed) -> Mixed {
        let (second, dims) = if op == AffineOp::Add { (self.affine_dim(1), 2) } else { (self.affine_symbol(0), 1) };
        self.apply(self.affine(op, self.affine_dim(0), second), dims, &[left, right])
    }

    pub fn add(&mut self, left: Mixed, right: Mixed) -> Mixed {
        self.binary(AffineOp::Add, left, right)
    }

    pub fn subtract(&mut self, left: Mixed, right: Mixed) -> Mixed {
        self.apply(self.affine_difference(self.affine_dim(0), self.affine_dim(1)), 2, &[left, right])
    }

    /// The least or the greatest of some expressions.
    pub fn extreme(&mut self, name: &str, choices: &[Applied]) -> Mixed {
        let mut inputs = Inputs::default();
        let results: Vec<_> = choices.iter().map(|choice| inputs.absorb(self, choice)[0]).collect();
        self.folded(name, &inputs.finish(results).canonical(self))
    }

    pub fn min(&mut self, left: Mixed, right: Mixed) -> Mixed {
        self.extreme(affine::MIN_OP, &[left, right].map(|side| expression_of(self, side)))
    }

    pub fn max(&mut self, left: Mixed, right: Mixed) -> Mixed {
        self.extreme(affine::MAX_OP, &[left, right].map(|side| expression_of(self, side)))
    }

    pub fn size(&mut self, array: Value, dim: usize) -> Mixed {
        size(self.rw, self.loc, array, dim)
    }

    pub fn sizes(&mut self, array: Value) -> List {
        sizes(self.rw, self.loc, array)
    }

    /// A `tensor.empty` with these sizes, and otherwise of the type `like`.
    pub fn empty(&mut self, like: Type, sizes: &[Mixed]) -> Value {
        let (shape, values) = mixed::split(sizes);
        self.rw.build(tensor::EMPTY_OP, self.loc, &values, with_shape(self, like, &shape))
    }

    /// A `tensor.extract_slice` or a `memref.subview`.
    pub fn slice(&mut self, whole: Value, slice: &Slice) -> Value {
        let (ty, shape) = (self.type_of(whole), mixed::split(&slice.0[1]).0);
        if self.is_memref(ty) {
            return irlab_dialects_buffers::build::subview(self.rw, self.loc, whole, slice, &shape);
        }
        let new = slice.apply(self.start(tensor::EXTRACT_SLICE_OP), &[whole]);
        self.rw.create_value(new.results(&[with_shape(self, ty, &shape)]))
    }

    pub fn insert_slice(&mut self, part: Value, whole: Value, slice: &Slice) -> Value {
        let new = slice.apply(self.start(tensor::INSERT_SLICE_OP), &[part, whole]);
        self.rw.create_value(new.results(&[self.type_of(whole)]))
    }

    /// A region with one empty block.
    pub fn region(&mut self, arguments: &[Type]) -> (Region, Block) {
        let region = self.rw.create_region();
        let arguments: Vec<_> = arguments.iter().map(|&ty| (ty, self.loc)).collect();
        (region, self.rw.create_block(region, None, &arguments))
    }

    /// Makes nested `scf.for`s that carry `inits`, and goes on in the innermost, which `close_loops` must end.
    pub fn open_loops(&mut self, ranges: &[[Mixed; 3]], inits: &[Value]) -> OpenLoops {
        let parts = [0, 1, 2].map(|part| ranges.iter().map(|range| self.value(range[part])).collect::<Values>());
        let mut open = OpenLoops { loops: Vec::new(), counters: Values::new(), carried: inits.into() };
        let types = self.types_of(inits);
        for index in 0..ranges.len() {
            let (region, body) = self.region(&[&[Type::INDEX], &types[..]].concat());
            let new = self.start(scf::FOR_OP).operands(&parts.each_ref().map(|part| part[index]));
            open.loops.push(self.rw.create(new.operands(&open.carried).results(&types).regions(&[region])));
            open.counters.push(self.arguments(body)[0]);
            open.carried = self.arguments(body)[1..].into();
            self.rw.insert_at_end(body);
        }
        open
    }

    /// Gives the results of the outermost loop.
    pub fn close_loops(&mut self, loops: &[Op], mut yielded: Values) -> Values {
        for &the_loop in loops.iter().rev() {
            self.rw.insert_at_end(self.body(the_loop, 0));
            self.rw.create(self.start(scf::YIELD_OP).operands(&yielded));
            yielded = self.results(the_loop).into();
        }
        yielded
    }
}

/// Loops whose innermost body is being written.
pub struct OpenLoops {
    pub loops: Vec<Op>,
    pub counters: Values,
    /// The arguments of that body which stand for the initial values.
    pub carried: Values,
}

pub fn expression_of(ir: &Ir, index: Mixed) -> Applied {
    composed(ir, ir.affine_dim(0), 1, &[index])
}

pub fn known_number(ir: &Ir, applied: &Applied) -> Option<i64> {
    as_constant(ir, &applied.map)
}

/// A slice whose strides are all 1.
pub fn dense_slice(offsets: &[Mixed], sizes: &[Mixed]) -> Slice {
    Slice([offsets.into(), sizes.into(), smallvec![ONE; sizes.len()]])
}

pub fn ops_named(ir: &Ir, ops: Vec<Op>, name: &str) -> Vec<Op> {
    ops.into_iter().filter(|&op| ir.is(op, name)).collect()
}

pub fn is_inside(ir: &Ir, op: Op, outer: Op) -> bool {
    op != outer && ir.ancestors(op).any(|around| around == outer)
}

pub fn is_defined_inside(ir: &Ir, value: Value, outer: Op) -> bool {
    let owner = ir.value_block(value).and_then(|block| ir.block_owner(block));
    owner.is_some_and(|owner| ir.ancestors(owner).any(|around| around == outer))
}
