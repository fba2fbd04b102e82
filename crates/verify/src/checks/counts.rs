//! How many operands, results, regions and successors an op has.

use irlab_ir::schema::{Arity, OpSchema, ValueGroup};
use irlab_ir::*;

use super::blocks::FOREIGN_SUCCESSOR;

rule! {
    /// An op's definition fixes what each operand means by its position. Passes take `lhs` and `rhs`
    /// without counting first, so the count is checked once, here. Custom syntax rarely lets you get it
    /// wrong; generic syntax and passes do.
    pub OPERAND_COUNT = "op.operand-count", "An op has the operands that it declares",
    bad: "func.func @f(%x: i32) {\n  %y = \"arith.andi\"(%x) : (i32) -> i32\n  return\n}",
    good: "func.func @f(%x: i32) {\n  %y = \"arith.andi\"(%x, %x) : (i32, i32) -> i32\n  return\n}",
}

rule! {
    /// An op's definition says which values it produces. A result beyond those would have no meaning, and
    /// a fold that replaces the op would leave its users with nothing.
    pub RESULT_COUNT = "op.result-count", "An op has the results that it declares",
    bad: "%a:2 = \"index.sizeof\"() : () -> (index, index)",
    good: "%a = \"index.sizeof\"() : () -> index",
}

rule! {
    /// Each region of an op has a role, such as "then" or "else", that goes by its position. A region that
    /// is not used is still there, with no block in it.
    REGION_COUNT = "op.region-count", "An op has the regions that it declares",
    bad: "%c = arith.constant true\n\"scf.if\"(%c) ({\n  scf.yield\n}) : (i1) -> ()",
    good: "%c = arith.constant true\n\"scf.if\"(%c) ({\n  scf.yield\n}, {\n}) : (i1) -> ()",
}

rule! {
    /// A terminator's successors are the edges of the control-flow graph. An edge that the op can never
    /// take, or a missing one that it does take, would make every analysis of the graph wrong.
    SUCCESSOR_COUNT = "op.successor-count", "An op has the successors that it declares",
    bad: "func.func @f() {\n  \"cf.br\"()[^a, ^a] : () -> ()\n^a:\n  return\n}",
    good: "func.func @f() {\n  \"cf.br\"()[^a] : () -> ()\n^a:\n  return\n}",
}

rule! {
    /// An op stores its operands as one flat list. When several of its groups vary in length, an attribute
    /// records where each ends. Those sizes must add up to the list, or a group would take its neighbour's
    /// values.
    pub SEGMENT_SIZES = "op.segment-sizes", "Segment sizes add up to the operands",
    bad: "func.func @f(%c: i1) {\n  \"cf.cond_br\"(%c)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> ()\n^a:\n  return\n}",
    good: "func.func @f(%c: i1) {\n  \"cf.cond_br\"(%c)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()\n^a:\n  return\n}",
}

#[derive(Clone, Copy)]
enum Count {
    Exactly(usize),
    AtLeast(usize),
}

impl Count {
    #[inline]
    fn of<T>(declared: &[T], is_variadic: impl Fn(&T) -> bool) -> Self {
        match declared.iter().filter(|each| is_variadic(each)).count() {
            0 => Self::Exactly(declared.len()),
            variadic => Self::AtLeast(declared.len() - variadic),
        }
    }

    #[inline]
    fn of_values(groups: &[ValueGroup]) -> Self {
        Self::of(groups, |group| group.arity != Arity::One)
    }

    /// Itself, if `found` is not allowed.
    #[inline]
    fn missed_by(self, found: usize) -> Option<Self> {
        match self {
            Self::Exactly(count) if found == count => None,
            Self::AtLeast(count) if found >= count => None,
            _ => Some(self),
        }
    }

    fn complaint(self, noun: &str) -> String {
        match self {
            Self::Exactly(0) => format!("requires zero {noun}s"),
            Self::Exactly(1) => format!("requires one {noun}"),
            Self::Exactly(count) => format!("expected {count} {noun}s"),
            Self::AtLeast(count) => format!("expected {count} or more {noun}s"),
        }
    }
}

#[inline]
pub fn check(ir: &Ir, op: Op, schema: &OpSchema) -> Result {
    if let Some(count) = Count::of(&schema.regions, |region| region.variadic).missed_by(ir.regions(op).len()) {
        return Err(op_error!(ir, op, REGION_COUNT, "{}", count.complaint("region")));
    }
    if let Some(count) = Count::of_values(&schema.results).missed_by(ir.results(op).len()) {
        return Err(op_error!(ir, op, RESULT_COUNT, "{}", count.complaint("result")));
    }
    let found = ir.successors(op).len();
    if let Some(count) = Count::of(&schema.successors, |successor| successor.variadic).missed_by(found) {
        let wanted = match count {
            Count::Exactly(1) => "1 successor".to_string(),
            Count::Exactly(count) => format!("{count} successors"),
            Count::AtLeast(count) => format!("at least {count} successors"),
        };
        return Err(op_error!(ir, op, SUCCESSOR_COUNT, "requires {wanted} but found {found}"));
    }
    if ir.successors(op).iter().any(|&block| ir.block_region(block) != ir.parent_region(op)) {
        return Err(ir.error(op, &FOREIGN_SUCCESSOR, "reference to block defined in another region"));
    }
    let found = ir.operands(op).len();
    match Count::of_values(&schema.operands).missed_by(found) {
        None => Ok(()),
        Some(Count::Exactly(0)) => Err(op_error!(ir, op, OPERAND_COUNT, "requires zero operands")),
        Some(Count::Exactly(1)) => Err(op_error!(ir, op, OPERAND_COUNT, "requires a single operand")),
        Some(count) => Err(op_error!(ir, op, OPERAND_COUNT, "{}, but found {found}", count.complaint("operand"))),
    }
}

/// Checks that the sizes in the attribute `name` add up to `count` values of a group.
pub fn check_segments(ir: &Ir, op: Op, name: &str, group: &str, count: usize) -> Result {
    let sizes = ir.attr_ints(op, name);
    require!(
        sizes.iter().all(|&size| size >= 0),
        ir,
        op,
        SEGMENT_SIZES,
        "'{name}' attribute cannot have negative elements"
    );
    let total: i64 = sizes.iter().sum();
    require!(
        total == count as i64,
        ir,
        op,
        SEGMENT_SIZES,
        "{group} count ({count}) does not match with the total size ({total}) specified in attribute '{name}'"
    );
    Ok(())
}
