//! Which values an affine map may take. A symbol stays fixed while the loops run; a dimension may count with them.

use irlab_ir::schema::{Arity, Trait};
use irlab_ir::*;
use irlab_passes::{constant_i64, is_pure};
use irlab_syntax::forms::text_op::{is_foreign_op, is_inside_foreign_op};

use crate::affine;
use crate::memref;
use crate::shared::shape_of;
use crate::shared::sizes::dynamic_count;
use crate::tensor;

rule! {
    /// Affine passes work out exactly which elements a loop touches. They can only do that if each index is
    /// made from affine loop counters and from *symbols*, which stay fixed while the loops run. A value that
    /// is loaded in a loop, carried by it, or computed from a counter by `arith`, is neither. Write the
    /// arithmetic in the subscript or in `affine.apply`, or use `memref.load`, which takes any index.
    DIMENSION = "affine.dimension", "An affine index is made of loop counters and symbols",
    bad: "func.func @f(%m: memref<16xf32>) {\n  affine.for %i = 0 to 8 {\n    %twice = arith.addi %i, %i : index\n    %x = affine.load %m[%twice] : memref<16xf32>\n  }\n  return\n}",
    good: "func.func @f(%m: memref<16xf32>) {\n  affine.for %i = 0 to 8 {\n    %x = affine.load %m[%i * 2] : memref<16xf32>\n  }\n  return\n}",
}

rule! {
    /// A symbol is a number that is unknown but fixed for a whole nest of loops: a constant, a value from the
    /// top level of the function, or something computed from those alone. A loop counter varies, so it must be
    /// passed as a dimension, in round brackets. A bound that is a bare value is short for a symbol.
    pub SYMBOL = "affine.symbol", "A symbol does not change while the loops run",
    bad: "affine.for %i = 0 to 8 {\n  affine.for %j = 0 to %i {\n  }\n}",
    good: "affine.for %i = 0 to 8 {\n  affine.for %j = 0 to affine_map<(d) -> (d)>(%i) {\n  }\n}",
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Dim,
    Symbol,
}

/// The region whose top-level values are symbols for `op`.
pub fn scope_of(ir: &Ir, op: Op) -> Option<Region> {
    let is_scope =
        |&region: &Region| ir.region_owner(region).is_some_and(|owner| ir.has_trait(owner, Trait::AffineScope));
    ir.ancestors(op).filter_map(|inner| ir.parent_region(inner)).find(is_scope)
}

fn is_top_level(ir: &Ir, value: Value) -> bool {
    let owner = ir.value_block(value).and_then(|block| ir.block_owner(block));
    owner.is_some_and(|owner| ir.has_trait(owner, Trait::AffineScope))
}

fn is_at_or_above(ir: &Ir, value: Value, scope: Option<Region>) -> bool {
    let outward = |&region: &Region| {
        ir.parent_region(ir.region_owner(region).filter(|&owner| !ir.has_trait(owner, Trait::IsolatedFromAbove))?)
    };
    let home = ir.value_region(value);
    std::iter::successors(scope, outward).any(|region| Some(region) == home)
}

/// The affine loop that `value` counts.
pub fn loop_of(ir: &Ir, value: Value) -> Option<Op> {
    let ValueDef::Argument(block) = ir.value_def(value) else { return None };
    let counts = |&owner: &Op| {
        ir.is(owner, affine::PARALLEL_OP) || ir.is(owner, affine::FOR_OP) && ir.value_position(value) == 0
    };
    ir.block_owner(block).filter(counts)
}

/// The values that must be symbols for the size that a `dim` op reads to be one.
fn size_inputs(ir: &Ir, source: Value, dim: usize) -> Option<Option<Value>> {
    let mut made = ir.defining_op(source)?;
    // A valid chain of casts has no cycle, but this one may not have been checked yet.
    while ir.is(made, memref::CAST_OP) {
        let inner = *ir.operands(made).first().filter(|&&inner| ir.rank(ir.type_of(inner)).is_some())?;
        made = ir
            .defining_op(inner)
            .filter(|&earlier| !ir.is(earlier, memref::CAST_OP) || ir.results(earlier) < ir.results(made))?;
    }
    let sizes = match ir.op_name(made) {
        memref::VIEW_OP | memref::SUBVIEW_OP => ir.operand_group(made, "sizes"),
        memref::ALLOC_OP => ir.operand_group(made, "dynamicSizes"),
        _ => return None,
    };
    let shape = shape_of(ir, ir.result(made));
    if *shape.get(dim)? == DYNAMIC { sizes.get(dynamic_count(&shape[..dim])).copied().map(Some) } else { Some(None) }
}

/// The op may not have been verified.
fn is_pure_on_indices(ir: &Ir, op: Op) -> bool {
    let declared = ir.info(op).schema.iter().flat_map(|schema| &schema.operands);
    ir.operands(op).len() >= declared.filter(|group| group.arity == Arity::One).count()
        && ir.operands(op).iter().all(|&operand| ir.type_of(operand) == Type::INDEX)
        && is_pure(ir, op)
}

/// Whether `value` can play `role`, given that those which it adds to `needs` can play theirs.
fn passes(ir: &Ir, value: Value, role: Role, scope: Option<Region>, needs: &mut SmallVec<[(Value, Role); 8]>) -> bool {
    if ir.type_of(value) != Type::INDEX {
        return false;
    }
    let Some(op) = ir.defining_op(value) else {
        return role == Role::Dim && loop_of(ir, value).is_some() || is_at_or_above(ir, value, scope);
    };
    let role_of_operands = match (ir.op_name(op), ir.operands(op)) {
        _ if ir.has_trait(op, Trait::ConstantLike) || is_at_or_above(ir, value, scope) => return true,
        (memref::DIM_OP | tensor::DIM_OP, &[source, index]) => {
            let needed = |size: Option<Value>| needs.extend(size.map(|size| (size, Role::Symbol)));
            return is_top_level(ir, source)
                || constant_i64(ir, index)
                    .and_then(|dim| size_inputs(ir, source, dim.try_into().ok()?))
                    .map(needed)
                    .is_some();
        }
        _ if hands_on_dims(ir, op) => role,
        _ if is_pure_on_indices(ir, op) => Role::Symbol,
        _ => return false,
    };
    needs.extend(ir.operands(op).iter().map(|&operand| (operand, role_of_operands)));
    true
}

/// After this many values, a search takes the word of other ops. Each use of a long chain would else follow all of it.
const LONG_CHAIN: usize = 64;

/// The value that keeps `value` from playing `role`: itself, or one that it is computed from.
fn obstacle(ir: &Ir, value: Value, role: Role, scope: Option<Region>) -> Option<Value> {
    let (mut needs, mut seen) = (SmallVec::new(), HashSet::new());
    let mut next = Some((value, role));
    while let Some((value, role)) = next {
        let is_settled = seen.len() > LONG_CHAIN && is_checked_elsewhere(ir, value, role);
        if !is_settled && !passes(ir, value, role, scope, &mut needs) {
            return Some(value);
        }
        next = std::iter::from_fn(|| needs.pop()).find(|&need| seen.insert(need));
    }
    None
}

/// Whether the op's result is a dimension if its operands are. Any other op needs symbols, and gives one.
fn hands_on_dims(ir: &Ir, op: Op) -> bool {
    matches!(ir.op_name(op), affine::APPLY_OP | affine::LINEARIZE_INDEX_OP | affine::DELINEARIZE_INDEX_OP)
}

/// Whether an access has `value` as an index, and so is itself invalid unless `value` can play `role`.
fn is_checked_elsewhere(ir: &Ir, value: Value, role: Role) -> bool {
    const MOST_USES: usize = 8;
    let is_index = |each: Operand| {
        let is_access = matches!((ir.op_name(each.op), each.index), (affine::LOAD_OP, 1..) | (affine::STORE_OP, 2..));
        is_access && !is_inside_foreign_op(ir, each.op)
    };
    let dim_will_do = ir.defining_op(value).is_some_and(|op| role == Role::Dim || !hands_on_dims(ir, op));
    dim_will_do && ir.uses(value).take(MOST_USES).any(is_index)
}

/// Whether `value` is a dimension at `op`, but no symbol.
pub fn is_only_dim(ir: &Ir, op: Op, value: Value) -> bool {
    // An `affine.apply` of symbols alone has had each of them checked in this way.
    let has_dims = |made: Op| ir.attr(made, "map").and_then(|map| ir.as_affine_map(map)).is_none_or(|map| map.dims > 0);
    if ir.defining_op(value).is_some_and(|made| !hands_on_dims(ir, made) || !has_dims(made)) {
        return false;
    }
    let scope = scope_of(ir, op);
    !can_be(ir, value, Role::Symbol, scope) && can_be(ir, value, Role::Dim, scope) && !is_inside_foreign_op(ir, op)
}

pub fn can_be(ir: &Ir, value: Value, role: Role, scope: Option<Region>) -> bool {
    obstacle(ir, value, role, scope).is_none()
}

/// Checks a value that `op` gives to a map. The error says where the value came from.
pub fn verify_role(ir: &Ir, op: Op, value: Value, role: Role, message: &str) -> Result {
    let is_certain = |&culprit: &Value| {
        let is_unknown = |other: Op| is_foreign_op(ir, other) || ir.written.suspects.contains(&other);
        let is_in_broken_op = || ir.ancestors(op).any(|outer| ir.written.suspects.contains(&outer));
        let is_undefined = ir.value_def(culprit) == ValueDef::Missing && ir.written.has_errors;
        !is_inside_foreign_op(ir, op)
            && !is_in_broken_op()
            && !is_undefined
            && !ir.defining_op(culprit).is_some_and(is_unknown)
    };
    let Some(culprit) = obstacle(ir, value, role, scope_of(ir, op)).filter(is_certain) else {
        return Ok(());
    };
    let error = op_error!(ir, op, *if role == Role::Dim { &DIMENSION } else { &SYMBOL }, "{message}");
    Err(explained(ir, error, value, culprit))
}

pub fn explained(ir: &Ir, error: Error, value: Value, culprit: Value) -> Error {
    let owner = ir.value_block(culprit).and_then(|block| ir.block_owner(block)).map_or("", |owner| ir.op_name(owner));
    let origin = match ir.defining_op(culprit) {
        _ if ir.type_of(culprit) != Type::INDEX => {
            format!("of type `{}` rather than `index`", ir.show(ir.type_of(culprit)))
        }
        Some(op) => format!("the result of `{}` inside `{owner}`, which may differ each time", ir.op_name(op)),
        None if loop_of(ir, culprit).is_some() => {
            format!("the counter of an `{owner}`, which is a dimension but not a symbol")
        }
        None => format!("an argument of the body of `{owner}`, and not the counter of an affine loop"),
    };
    let error = error.label(ir.value_loc(culprit), format!("this is {origin}"));
    match ir.defining_op(value).filter(|_| value != culprit) {
        Some(op) => error
            .label(ir.loc(op), "the operand is computed from it here")
            .help(format!("The operand comes from `{}`, and depends on a value that is {origin}.", ir.op_name(op))),
        None => error.help(format!("The operand is {origin}.")),
    }
}

/// The first `dims` operands are dimensions, and the rest symbols.
pub fn verify_roles(ir: &Ir, op: Op, operands: &[Value], dims: u32) -> Result {
    operands.iter().zip(0..).try_for_each(|(&value, position)| match position < dims {
        true => verify_role(ir, op, value, Role::Dim, "operand cannot be used as a dimension id"),
        false => verify_role(ir, op, value, Role::Symbol, "operand cannot be used as a symbol"),
    })
}

/// Whether the size of a dimension of `memref` would be a symbol at `op`.
pub fn has_fixed_size(ir: &Ir, op: Op, memref: Value, dim: usize) -> bool {
    let is_symbol = |size: Option<Value>| size.is_none_or(|size| can_be(ir, size, Role::Symbol, scope_of(ir, op)));
    let is_outside_loops = ir.parent_region(op) == scope_of(ir, op);
    shape_of(ir, memref)[dim] != DYNAMIC
        || is_outside_loops
        || is_top_level(ir, memref)
        || size_inputs(ir, memref, dim).is_some_and(is_symbol)
}
