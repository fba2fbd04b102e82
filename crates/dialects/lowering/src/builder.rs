//! The patterns of this family, and the builder that each is given.

use irlab_conversion::{Conversion, Step};
use irlab_ir::*;

use crate::to_llvm::LlvmTypes;

/// How one op is lowered.
pub struct Lowering {
    pub from: &'static str,
    /// The op or function that it chiefly becomes, for a `rewrite` that several ops share.
    pub to: &'static str,
    pub says: &'static str,
    pub rewrite: Rewrite,
}

type Rewrite = fn(&mut Builder) -> Option<()>;

pub const fn lower(from: &'static str, to: &'static str, rewrite: Rewrite, says: &'static str) -> Lowering {
    Lowering { from, to, says, rewrite }
}

/// The lowerings of one pass.
pub struct Lowerings {
    by_op: HashMap<&'static str, &'static Lowering>,
    types: LlvmTypes,
}

impl Lowerings {
    /// Of two lowerings for one op, the later counts.
    pub fn new(tables: &[&'static [Lowering]], types: LlvmTypes) -> Self {
        Self { by_op: tables.iter().copied().flatten().map(|each| (each.from, each)).collect(), types }
    }

    pub fn has(&self, name: &str) -> bool {
        self.by_op.contains_key(name)
    }

    pub fn apply(&self, conversion: &mut Conversion, op: Op) -> Option<Step> {
        let lowering = self.by_op.get(conversion.op_name(op))?;
        let inputs = conversion.converted_operands(op)?;
        let loc = conversion.loc(op);
        (lowering.rewrite)(&mut Builder { conversion, types: self.types, op, loc, inputs, to: lowering.to })?;
        Some(Step { name: lowering.from, says: lowering.says })
    }
}

/// Makes the ops that replace one op. It dereferences to the IR.
pub struct Builder<'x, 'r, 'a, 'c> {
    pub conversion: &'x mut Conversion<'r, 'a, 'c>,
    pub types: LlvmTypes,
    pub op: Op,
    pub loc: Loc,
    /// The op's operands, with their converted types.
    pub inputs: Values,
    pub to: &'static str,
}

impl<'c> std::ops::Deref for Builder<'_, '_, '_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.conversion
    }
}

impl<'c> Builder<'_, '_, '_, 'c> {
    pub fn start(&self, name: &str) -> NewOp<'c> {
        self.new_op(name, self.loc)
    }

    pub fn create(&mut self, new: NewOp<'c>) -> Op {
        self.conversion.create(new)
    }

    pub fn value(&mut self, new: NewOp<'c>, ty: Type) -> Value {
        let op = self.create(new.results(&[ty]));
        self.result(op)
    }

    pub fn build(&mut self, name: &str, operands: &[Value], ty: Type) -> Value {
        self.value(self.start(name).operands(operands), ty)
    }

    pub fn binary(&mut self, name: &str, left: Value, right: Value) -> Value {
        self.build(name, &[left, right], self.type_of(left))
    }

    /// `i1`, or as many of them as the type has elements.
    pub fn flags_like(&self, ty: Type) -> Type {
        if self.is_shaped(ty) { self.with_element_type(ty, Type::I1) } else { Type::I1 }
    }

    /// The llvm and arith dialects number their predicates alike.
    pub fn compare(&mut self, name: &str, predicate: i64, left: Value, right: Value) -> Value {
        let new = self.start(name).operands(&[left, right]).with("predicate", self.int_attr(Type::I64, predicate));
        self.value(new, self.flags_like(self.type_of(left)))
    }

    /// The type of an operand before it was converted.
    pub fn old_type(&self, operand: usize) -> Type {
        self.type_of(self.operand(self.op, operand))
    }

    pub fn old_result_type(&self) -> Type {
        self.result_types(self.op)[0]
    }

    pub fn finish(&mut self, results: &[Value]) -> Option<()> {
        self.conversion.replace(self.op, results);
        Some(())
    }

    pub fn finish_with(&mut self, new: NewOp<'c>) -> Option<()> {
        let op = self.create(new);
        self.finish(&Values::from(self.results(op)))
    }

    /// Makes an op at the start of a symbol table. The insertion point ends before the op that is being replaced.
    pub fn create_symbol(&mut self, table: Op, new: NewOp<'c>) {
        let block = self.body(table, 0);
        self.conversion.rw.insert_at_start(block);
        self.create(new);
        self.conversion.rw.insert_before(self.op);
    }
}

/// The predicates of integer comparisons.
pub mod int {
    pub const EQ: i64 = 0;
    pub const NE: i64 = 1;
    pub const SLT: i64 = 2;
    pub const SLE: i64 = 3;
    pub const SGT: i64 = 4;
    pub const SGE: i64 = 5;
    pub const ULT: i64 = 6;
    pub const ULE: i64 = 7;
    pub const UGT: i64 = 8;
    pub const UGE: i64 = 9;
}
