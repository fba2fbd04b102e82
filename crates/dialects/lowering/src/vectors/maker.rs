//! Making the ops of vector, arith and scf.

use irlab_dialects_core::arith::fold::new_constant;
use irlab_dialects_core::{arith, scf, ub};
use irlab_dialects_memory::shared::build::{create_folded, index_constant, name_for};
use irlab_dialects_memory::shared::mixed::{self, Mixed};
use irlab_dialects_memory::shared::{Ints, ints_array};
use irlab_dialects_vector::vector::{self, Vector, vector_type};
use irlab_ir::*;
use irlab_passes::{Options, Rewriter};

use crate::expand::positions;

/// Makes the ops that replace one op. It dereferences to the IR.
pub struct Maker<'x, 'a, 'c> {
    pub rw: &'x mut Rewriter<'a, 'c>,
    pub op: Op,
    pub loc: Loc,
    pub options: &'x Options,
}

impl<'c> std::ops::Deref for Maker<'_, '_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.rw
    }
}

/// Makes the ops of a block from its arguments, and returns what it yields.
pub type Body<'f> = &'f dyn Fn(&mut Maker, &[Value]) -> Values;

/// Each position in the first dimensions of a vector. Nothing if one of them is scalable, or they are too many.
pub fn leading_positions(vector: Vector, rank: usize) -> Option<Vec<Ints>> {
    positions(vector.shape.get(..rank)?).filter(|_| !vector.scalable[..rank].contains(&true))
}

impl<'c> Maker<'_, '_, 'c> {
    pub fn input(&self, index: usize) -> Value {
        self.operand(self.op, index)
    }

    pub fn vector(&self, value: Value) -> Vector<'c> {
        Vector::of(self.rw, value)
    }

    pub fn output(&self) -> Vector<'c> {
        self.vector(self.results(self.op)[0])
    }

    pub fn start(&self, name: &str, operands: &[Value]) -> NewOp<'c> {
        self.new_op(name, self.loc).operands(operands)
    }

    pub fn value(&mut self, new: NewOp<'c>, ty: Type) -> Value {
        self.rw.create_value(new.results(&[ty]))
    }

    pub fn build(&mut self, name: &str, operands: &[Value], ty: Type) -> Value {
        self.rw.build(name, self.loc, operands, ty)
    }

    pub fn binary(&mut self, name: &str, left: Value, right: Value) -> Value {
        self.build(name, &[left, right], self.type_of(left))
    }

    pub fn constant(&mut self, value: Attr, ty: Type) -> Value {
        self.rw.create_value(new_constant(self.rw, value, ty, self.loc))
    }

    pub fn index(&mut self, number: i64) -> Value {
        index_constant(self.rw, self.loc, number)
    }

    pub fn poison(&mut self, ty: Type) -> Value {
        let poison = irlab_dialects_memory::shared::build::poison(self);
        self.value(self.start(ub::POISON_OP, &[]).with("value", poison), ty)
    }

    /// Poison, if the elements are not numbers.
    pub fn zeros(&mut self, ty: Type) -> Value {
        match self.packed_size(self.element_type(ty)) {
            Some(size) => self.constant(self.dense_attr(ty, vec![0; size]), ty),
            None => self.poison(ty),
        }
    }

    pub fn compare(&mut self, predicate: i64, left: Value, right: Value) -> Value {
        let (ty, predicate) = (self.type_of(left), self.int_attr(Type::I64, predicate));
        let flags = if self.is_vector(ty) { self.with_element_type(ty, Type::I1) } else { Type::I1 };
        self.value(self.start(arith::CMPI_OP, &[left, right]).with("predicate", predicate), flags)
    }

    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        self.build(arith::SELECT_OP, &[condition, yes, no], self.type_of(yes))
    }

    /// The size of a tensor or a memref.
    pub fn dim(&mut self, array: Value, dim: usize) -> Value {
        let dim = self.index(dim as i64);
        let new = self.start(&name_for(self, self.type_of(array), "dim"), &[array, dim]).results(&[Type::INDEX]);
        create_folded(self.rw, new)
    }

    /// How many elements a dimension of a vector has when the program runs.
    pub fn length(&mut self, vector: Vector, dim: usize) -> Value {
        let least = self.index(vector.shape[dim]);
        if !vector.scalable[dim] {
            return least;
        }
        let scale = self.build(vector::VSCALE_OP, &[], Type::INDEX);
        self.binary(arith::MULI_OP, least, scale)
    }

    fn at_position(&self, name: &str, operands: &[Value], position: &[Mixed]) -> NewOp<'c> {
        let (numbers, values) = mixed::split(position);
        self.start(name, operands).operands(&values).with("static_position", self.int_array_attr(Type::I64, &numbers))
    }

    pub fn extract_at(&mut self, whole: Value, position: &[Mixed]) -> Value {
        let ty = self.vector(whole).indexed(self, position.len());
        self.value(self.at_position(vector::EXTRACT_OP, &[whole], position), ty)
    }

    pub fn insert_at(&mut self, part: Value, whole: Value, position: &[Mixed]) -> Value {
        self.value(self.at_position(vector::INSERT_OP, &[part, whole], position), self.type_of(whole))
    }

    pub fn extract(&mut self, whole: Value, position: &[i64]) -> Value {
        if position.is_empty() && self.vector(whole).rank() > 0 {
            return whole;
        }
        self.extract_at(whole, &mixed::combine(position, &[]))
    }

    pub fn insert(&mut self, part: Value, whole: Value, position: &[i64]) -> Value {
        if self.type_of(part) == self.type_of(whole) {
            return part;
        }
        self.insert_at(part, whole, &mixed::combine(position, &[]))
    }

    pub fn broadcast(&mut self, value: Value, ty: Type) -> Value {
        self.build(vector::BROADCAST_OP, &[value], ty)
    }

    /// `order` has the operand's dimension for each of the result's.
    pub fn transpose(&mut self, value: Value, order: &[usize]) -> Value {
        if order.is_sorted() {
            return value;
        }
        let from = self.vector(value);
        let ty = vector_type(self, &order.iter().map(|&dim| from.dim(dim)).collect::<Vec<_>>(), from.element);
        let order: Ints = order.iter().map(|&dim| dim as i64).collect();
        self.value(
            self.start(vector::TRANSPOSE_OP, &[value]).with("permutation", self.int_array_attr(Type::I64, &order)),
            ty,
        )
    }

    pub fn shuffle(&mut self, sources: [Value; 2], mask: &[i64], ty: Type) -> Value {
        self.value(self.start(vector::SHUFFLE_OP, &sources).with("mask", self.int_array_attr(Type::I64, mask)), ty)
    }

    pub fn extract_slice(&mut self, whole: Value, offsets: &[i64], ty: Type) -> Value {
        let sizes = ints_array(self, self.shape(ty).unwrap_or_default()[..offsets.len()].iter().copied());
        let new = self.start(vector::EXTRACT_STRIDED_SLICE_OP, &[whole]).with("sizes", sizes);
        self.value(self.with_offsets(new, offsets), ty)
    }

    /// The two vectors have the same rank.
    pub fn insert_slice(&mut self, part: Value, whole: Value, offsets: &[i64]) -> Value {
        let new = self.start(vector::INSERT_STRIDED_SLICE_OP, &[part, whole]);
        self.value(self.with_offsets(new, offsets), self.type_of(whole))
    }

    fn with_offsets(&self, new: NewOp<'c>, offsets: &[i64]) -> NewOp<'c> {
        let strides = ints_array(self, offsets.iter().map(|_| 1));
        new.with("offsets", ints_array(self, offsets.iter().copied())).with("strides", strides)
    }

    /// An op of scf with a body for each of its first regions, which all take these arguments.
    fn with_bodies(&mut self, mut new: NewOp<'c>, regions: usize, arguments: &[Type], bodies: &[Body]) -> Values {
        new.regions.extend((0..regions).map(|_| self.rw.create_region()));
        let (op, arguments) = (self.rw.create(new), Vec::from_iter(arguments.iter().map(|&ty| (ty, self.loc))));
        for (index, body) in bodies.iter().enumerate() {
            let block = self.rw.create_block(self.rw.regions(op)[index], None, &arguments);
            self.rw.insert_at_end(block);
            let yielded = body(self, &Values::from(self.arguments(block)));
            self.rw.create(self.start(scf::YIELD_OP, &yielded));
        }
        self.rw.insert_after(op);
        self.results(op).into()
    }

    /// An `scf.for` from 0 to the length of a dimension. The body gets the counter, and then the state.
    pub fn for_each(&mut self, vector: Vector, dim: usize, state: &[Value], body: Body) -> Values {
        let bounds = [self.index(0), self.length(vector, dim), self.index(1)];
        self.repeat(bounds, state, body)
    }

    pub fn repeat(&mut self, bounds: [Value; 3], state: &[Value], body: Body) -> Values {
        let types = self.types_of(state);
        let new = self.start(scf::FOR_OP, &bounds).operands(state).results(&types);
        self.with_bodies(new, 1, &[&[Type::INDEX], &types[..]].concat(), &[body])
    }

    /// What `make` makes waits for the driver's next round, as in MLIR when a body is built before its op is placed.
    /// That shows in the order of the constants.
    pub fn deferred(&mut self, make: impl FnOnce(&mut Maker) -> Values) -> Values {
        let Self { op, loc, options, .. } = *self;
        self.rw.unqueued(|rw| make(&mut Maker { rw, op, loc, options }))
    }

    /// Runs the first body if there is no condition or it holds, and else the second, if there is one.
    pub fn guarded(&mut self, condition: Option<Value>, types: &[Type], bodies: &[Body]) -> Values {
        match condition {
            Some(condition) => self.with_bodies(self.start(scf::IF_OP, &[condition]).results(types), 2, &[], bodies),
            None => bodies[0](self, &[]),
        }
    }
}
