//! The bodies of the functions that `convert-math-to-funcs` defines. They have the blocks that MLIR's have.

use irlab_ir::*;
use irlab_passes::Rewriter;

use crate::builder::int;

/// Fills the region with what computes `op` on scalars of these types.
pub fn write(rw: &mut Rewriter, op: Op, region: Region, parameters: &[Type]) {
    let (name, loc) = (rw.op_name(op), rw.loc(op));
    let mut w = Writer { rw, region, loc };
    let entry = w.block(parameters);
    let arguments = w.enter(entry);
    match name {
        "math.ipowi" => integer_power(&mut w, arguments[0], arguments[1]),
        "math.fpowi" => float_power(&mut w, arguments[0], arguments[1]),
        _ => leading_zeros(&mut w, arguments[0]),
    }
}

struct Writer<'r, 'a, 'c> {
    rw: &'r mut Rewriter<'a, 'c>,
    region: Region,
    loc: Loc,
}

/// A block, and the values that a branch gives it.
type Edge<'v> = (Block, &'v [Value]);

impl<'c> Writer<'_, '_, 'c> {
    fn start(&self, name: &str) -> NewOp<'c> {
        self.rw.new_op(name, self.loc)
    }

    fn block_in(&mut self, region: Region, types: &[Type]) -> Block {
        let arguments: Vec<_> = types.iter().map(|&ty| (ty, self.loc)).collect();
        self.rw.create_block(region, None, &arguments)
    }

    fn block(&mut self, types: &[Type]) -> Block {
        self.block_in(self.region, types)
    }

    /// Goes on in the block, which becomes the last so far. Returns its arguments.
    fn enter(&mut self, block: Block) -> Values {
        self.rw.move_block(block, self.region, None);
        self.rw.insert_at_end(block);
        self.rw.arguments(block).into()
    }

    fn constant(&mut self, value: Attr, ty: Type) -> Value {
        self.rw.create_value(self.start("arith.constant").with("value", value).results(&[ty]))
    }

    fn integer(&mut self, value: i64, ty: Type) -> Value {
        self.constant(self.rw.int_attr(ty, value), ty)
    }

    fn binary(&mut self, name: &str, left: Value, right: Value) -> Value {
        self.rw.build(name, self.loc, &[left, right], self.rw.type_of(left))
    }

    fn compare(&mut self, predicate: i64, left: Value, right: Value) -> Value {
        let new = self.start("arith.cmpi").operands(&[left, right]).results(&[Type::I1]);
        self.rw.create_value(new.with("predicate", self.rw.int_attr(Type::I64, predicate)))
    }

    fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        self.rw.build("arith.select", self.loc, &[condition, yes, no], self.rw.type_of(yes))
    }

    fn end(&mut self, name: &str, values: &[Value]) {
        self.rw.create(self.start(name).operands(values));
    }

    fn jump(&mut self, (block, values): Edge) {
        self.rw.create(self.start("cf.br").operands(values).successors(&[block]));
    }

    fn branch(&mut self, condition: Value, yes: Edge, no: Edge) {
        let new = self.start("cf.cond_br").operand_groups(&[&[condition], yes.1, no.1]);
        self.rw.create(new.successors(&[yes.0, no.0]));
    }

    /// Goes on where the condition holds, and returns the block for where it does not.
    fn fork(&mut self, condition: Value) -> Block {
        let (yes, no) = (self.block(&[]), self.block(&[]));
        self.branch(condition, (yes, &[]), (no, &[]));
        self.enter(yes);
        no
    }

    fn return_if(&mut self, condition: Value, result: Value) {
        let otherwise = self.fork(condition);
        self.end("func.return", &[result]);
        self.enter(otherwise);
    }

    /// What the op makes of the operands if the condition holds, and otherwise `kept`.
    fn update_if(&mut self, condition: Value, kept: Value, name: &str, [left, right]: [Value; 2]) -> Value {
        let (update, after) = (self.block(&[]), self.block(&[self.rw.type_of(kept)]));
        self.branch(condition, (update, &[]), (after, &[kept]));
        self.enter(update);
        let updated = self.binary(name, left, right);
        self.jump((after, &[updated]));
        self.enter(after)[0]
    }

    /// Makes an op with regions of one empty block each, and returns its results and those blocks.
    fn with_regions<const N: usize>(&mut self, new: NewOp<'c>, arguments: &[Type]) -> (Values, [Block; N]) {
        let regions = [(); N].map(|()| self.rw.create_region());
        let op = self.rw.create(new.regions(&regions));
        (self.rw.results(op).into(), regions.map(|region| self.block_in(region, arguments)))
    }

    /// Ends a block of an scf op.
    fn yield_in(&mut self, block: Block, values: &[Value]) {
        self.rw.insert_at_end(block);
        self.end("scf.yield", values);
    }
}

/// The loop that squares a base, and multiplies the result by it for each bit that is set in the exponent.
struct Squaring {
    /// It takes the result so far, the base and the exponent.
    header: Block,
    multiply: &'static str,
    /// Of the exponent's type.
    zero: Value,
    one: Value,
}

impl Squaring {
    /// Writes the loop. When no bit is left, `leave` must branch out of it, and otherwise to the block that it is given.
    fn write(&self, w: &mut Writer, leave: impl FnOnce(&mut Writer, Value, Value, Block)) {
        let [result, base, exponent] = w.enter(self.header)[..] else { unreachable!("the header has three arguments") };
        let low_bit = w.binary("arith.andi", exponent, self.one);
        let is_odd = w.compare(int::NE, low_bit, self.zero);
        let result = w.update_if(is_odd, result, self.multiply, [result, base]);
        let rest = w.binary("arith.shrui", exponent, self.one);
        let (is_done, again) = (w.compare(int::EQ, rest, self.zero), w.block(&[]));
        leave(w, is_done, result, again);
        w.enter(again);
        let square = w.binary(self.multiply, base, base);
        w.jump((self.header, &[result, square, rest]));
    }
}

fn integer_power(w: &mut Writer, base: Value, exponent: Value) {
    let ty = w.rw.type_of(base);
    let [zero, one, minus_one] = [0, 1, -1].map(|number| w.integer(number, ty));
    let is_zero = w.compare(int::EQ, exponent, zero);
    w.return_if(is_zero, one);
    let is_negative = w.compare(int::SLE, exponent, zero);
    let (negative, header) = (w.block(&[]), w.block(&[ty; 3]));
    w.branch(is_negative, (negative, &[]), (header, &[one, base, exponent]));

    // A negative power is a quotient, which is 0 for all but three bases.
    w.enter(negative);
    let base_is_zero = w.compare(int::EQ, base, zero);
    let otherwise = w.fork(base_is_zero);
    let undefined = w.binary("arith.divsi", one, zero);
    w.end("func.return", &[undefined]);
    w.enter(otherwise);
    let base_is_one = w.compare(int::EQ, base, one);
    w.return_if(base_is_one, one);
    let base_is_minus_one = w.compare(int::EQ, base, minus_one);
    let otherwise = w.fork(base_is_minus_one);
    let low_bit = w.binary("arith.andi", exponent, one);
    let is_odd = w.compare(int::NE, low_bit, zero);
    w.return_if(is_odd, minus_one);
    w.end("func.return", &[one]);
    w.enter(otherwise);
    w.end("func.return", &[zero]);

    Squaring { header, multiply: "arith.muli", zero, one }.write(w, |w, is_done, result, again| {
        let done = w.block(&[]);
        w.branch(is_done, (done, &[]), (again, &[]));
        w.enter(done);
        w.end("func.return", &[result]);
    });
}

fn float_power(w: &mut Writer, base: Value, exponent: Value) {
    let (float, integer) = (w.rw.type_of(base), w.rw.type_of(exponent));
    let format = w.rw.as_float_type(float).expect("the op is valid");
    let width = w.rw.signless_width(integer).expect("the op is wanted");
    let unit = w.constant(w.rw.float_attr(Float::from_f64(format, 1.0)), float);
    let [zero, one] = [0, 1].map(|number| w.integer(number, integer));
    let sign_bit = IBig::ONE << (width as usize).saturating_sub(1);
    let [least, greatest] = [sign_bit.clone(), sign_bit - IBig::ONE]
        .map(|bits| w.constant(w.rw.ap_int_attr(integer, ApInt::new(width, bits)), integer));
    let is_zero = w.compare(int::EQ, exponent, zero);
    w.return_if(is_zero, unit);

    // The least exponent has no negation, so it takes the greatest and one more multiplication.
    let is_negative = w.compare(int::SLE, exponent, zero);
    let is_least = w.compare(int::EQ, exponent, least);
    let negated = w.binary("arith.subi", zero, exponent);
    let magnitude = w.select(is_negative, negated, exponent);
    let magnitude = w.select(is_least, greatest, magnitude);
    let (header, done) = (w.block(&[float, float, integer]), w.block(&[float]));
    w.jump((header, &[unit, base, magnitude]));
    Squaring { header, multiply: "arith.mulf", zero, one }
        .write(w, |w, is_done, result, again| w.branch(is_done, (done, &[result]), (again, &[])));

    let power = w.enter(done)[0];
    let power = w.update_if(is_least, power, "arith.mulf", [power, base]);
    let power = w.update_if(is_negative, power, "arith.divf", [unit, power]);
    w.end("func.return", &[power]);
}

/// Shifts the number left until its sign bit is set, and counts the shifts.
fn leading_zeros(w: &mut Writer, number: Value) {
    let ty = w.rw.type_of(number);
    let width = w.rw.signless_width(ty).expect("the op is wanted").into();
    let [all, zero] = [width, 0].map(|count| w.integer(count, ty));
    let is_zero = w.compare(int::EQ, number, zero);
    let (result, [if_zero, otherwise]) = w.with_regions(w.start("scf.if").operands(&[is_zero]).results(&[ty]), &[]);
    w.end("func.return", &result);
    w.yield_in(if_zero, &[all]);

    w.rw.insert_at_end(otherwise);
    let [first, one, end, none] =
        [(1, Type::INDEX), (1, ty), (width, Type::INDEX), (0, ty)].map(|(value, ty)| w.integer(value, ty));
    let the_loop = w.start("scf.for").operands(&[first, end, first, number, none]).results(&[ty, ty]);
    let (last, [body]) = w.with_regions(the_loop, &[Type::INDEX, ty, ty]);
    w.yield_in(otherwise, &last[1..]);

    w.rw.insert_at_end(body);
    let (bits, count) = (w.rw.arguments(body)[1], w.rw.arguments(body)[2]);
    let is_set = w.compare(int::SLT, bits, zero);
    let (next, [stay, shift]) = w.with_regions(w.start("scf.if").operands(&[is_set]).results(&[ty, ty]), &[]);
    w.yield_in(body, &next);
    w.yield_in(stay, &[bits, count]);
    w.rw.insert_at_end(shift);
    let count = w.binary("arith.addi", count, one);
    let bits = w.binary("arith.shli", bits, one);
    w.yield_in(shift, &[bits, count]);
}
