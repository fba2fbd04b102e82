//! Making the arithmetic and the control flow that decide at run time what is freed.

use irlab_dialects_core::arith::fold::build_int;
use irlab_dialects_core::{arith, scf};
use irlab_dialects_memory::memref;
use irlab_ir::*;
use irlab_passes::Rewriter;

use crate::build;

#[derive(Clone, Copy)]
pub enum Comparison {
    Equal = 0,
    Different = 1,
    Below = 6,
}

/// Makes ops at one location.
pub struct Emitter<'r, 'a, 'c> {
    pub rw: &'r mut Rewriter<'a, 'c>,
    pub loc: Loc,
}

pub type Body<'f> = &'f dyn Fn(&mut Emitter, &[Value]) -> Values;

impl<'r, 'a, 'c> Emitter<'r, 'a, 'c> {
    pub fn before(rw: &'r mut Rewriter<'a, 'c>, op: Op) -> Self {
        rw.insert_before(op);
        Self { loc: rw.loc(op), rw }
    }

    pub fn value(&mut self, name: &str, operands: &[Value], ty: Type) -> Value {
        self.rw.build(name, self.loc, operands, ty)
    }

    pub fn effect(&mut self, name: &str, operands: &[Value]) {
        build::effect(self.rw, name, self.loc, operands);
    }

    pub fn bool(&mut self, value: bool) -> Value {
        self.rw.create_value(arith::fold::new_constant(self.rw, Attr::bool(value), Type::I1, self.loc))
    }

    pub fn index(&mut self, value: usize) -> Value {
        build_int(self.rw, self.loc, Type::INDEX, value as i64)
    }

    pub fn and(&mut self, left: Value, right: Value) -> Value {
        self.value(arith::ANDI_OP, &[left, right], Type::I1)
    }

    pub fn or(&mut self, left: Value, right: Value) -> Value {
        self.value(arith::ORI_OP, &[left, right], Type::I1)
    }

    pub fn not(&mut self, value: Value) -> Value {
        let yes = self.bool(true);
        self.value(arith::XORI_OP, &[value, yes], Type::I1)
    }

    pub fn compare(&mut self, how: Comparison, left: Value, right: Value) -> Value {
        let new = self.rw.new_op(arith::CMPI_OP, self.loc).operands(&[left, right]).results(&[Type::I1]);
        self.rw.create_value(new.with("predicate", self.rw.int_attr(Type::I64, how as i64)))
    }

    pub fn address(&mut self, buffer: Value) -> Value {
        self.value(memref::EXTRACT_ALIGNED_POINTER_AS_INDEX_OP, &[buffer], Type::INDEX)
    }

    pub fn load(&mut self, buffer: Value, index: Value) -> Value {
        self.value(memref::LOAD_OP, &[buffer, index], self.rw.element_type(self.rw.type_of(buffer)))
    }

    pub fn store(&mut self, value: Value, buffer: Value, index: Value) {
        self.effect(memref::STORE_OP, &[value, buffer, index]);
    }

    /// Makes an op with a region for each body. A missing body leaves its region empty.
    fn structured(&mut self, new: NewOp<'c>, arguments: &[Type], bodies: &[Option<Body>]) -> Values {
        let regions: Vec<Region> = bodies.iter().map(|_| self.rw.create_region()).collect();
        let op = self.rw.create(new.regions(&regions));
        let arguments: Vec<_> = arguments.iter().map(|&ty| (ty, self.loc)).collect();
        for (region, body) in regions.into_iter().zip(bodies) {
            let Some(body) = body else { continue };
            let block = self.rw.create_block(region, None, &arguments);
            self.rw.insert_at_end(block);
            let arguments = Values::from(self.rw.arguments(block));
            let yielded = body(self, &arguments);
            self.effect(scf::YIELD_OP, &yielded);
        }
        self.rw.insert_after(op);
        self.rw.results(op).into()
    }

    pub fn when(&mut self, condition: Value, then: &dyn Fn(&mut Emitter)) {
        let body: Body = &|emit, _| {
            then(emit);
            Values::new()
        };
        self.structured(self.rw.new_op(scf::IF_OP, self.loc).operands(&[condition]), &[], &[Some(body), None]);
    }

    pub fn choose(&mut self, condition: Value, ty: Type, then: Body, otherwise: Body) -> Value {
        let new = self.rw.new_op(scf::IF_OP, self.loc).operands(&[condition]).results(&[ty]);
        self.structured(new, &[], &[Some(then), Some(otherwise)])[0]
    }

    /// The body gets the counter, and then what the loop carries.
    pub fn repeat(&mut self, bounds: [Value; 3], carried: &[Value], body: Body) -> Values {
        let types = self.rw.types_of(carried);
        let new = self.rw.new_op(scf::FOR_OP, self.loc).operands(&bounds).operands(carried).results(&types);
        self.structured(new, &[&[Type::INDEX], &types[..]].concat(), &[Some(body)])
    }
}
