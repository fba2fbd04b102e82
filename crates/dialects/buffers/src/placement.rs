//! Cheaper places for an allocation: outside a loop, or on the stack.

use irlab_dialects_core::scf;
use irlab_dialects_memory::{affine, memref};
use irlab_ir::schema::{EffectKind, Trait};
use irlab_ir::*;
use irlab_passes::hooks::Runs;
use irlab_passes::*;
use irlab_verify::RegionBranch;

use crate::flow;
use crate::one_shot::{is_within, owner, reaches};

fn is_loop(ir: &Ir, op: Op) -> bool {
    ir.info(op).hooks.get::<Runs>() == Some(&Runs::Repeatedly)
}

/// Whether an op frees the buffer, or stores it where it cannot be followed.
fn is_given_away(ir: &Ir, aliases: &[Value]) -> bool {
    let gives_away = |alias: Value, Operand { op, index }| {
        flow::has_effect_on(ir, op, EffectKind::Free, alias)
            || ir.is(op, crate::bufferization::DEALLOC_OP)
            || index == 0
                && ir.operand_types(op).iter().any(|&ty| ir.is_memref(ty) && ir.element_type(ty) == ir.type_of(alias))
    };
    aliases.iter().any(|&alias| ir.uses(alias).any(|each| gives_away(alias, each)))
}

pub fn hoist(Runner { rw, .. }: &mut Runner, function: Op, _: &Options) -> Result {
    for op in rw.post_order(function) {
        if !rw.is(op, memref::ALLOC_OP) && !rw.is(op, memref::ALLOCA_OP) {
            continue;
        }
        let aliases = flow::aliases(rw, rw.result(op));
        let can_leave = |&outer: &Op| {
            let is_inside = |value| is_within(rw, owner(rw, value), outer);
            let is_parallel = crate::models::model(rw, outer).is_some_and(|model| model.is_parallel)
                || matches!(rw.op_name(outer), scf::PARALLEL_OP | affine::PARALLEL_OP);
            is_loop(rw, outer)
                && !is_parallel
                && !rw.operands(op).iter().any(|&operand| is_inside(operand))
                && aliases.iter().all(|&alias| is_inside(alias) && owner(rw, alias) != outer)
        };
        let outermost = std::iter::successors(rw.parent_op(op), |&it| rw.parent_op(it)).take_while(can_leave).last();
        if let Some(outermost) = outermost.filter(|_| !is_given_away(rw, &aliases)) {
            rw.move_before(op, outermost);
            rw.report(op, "hoist", "no iteration keeps the buffer, so one serves them all");
        }
    }
    Ok(())
}

fn bits(cx: &Context, ty: Type) -> Option<u64> {
    match *cx.type_kind(ty) {
        TypeKind::Index => Some(64),
        TypeKind::Complex(part) => Some(2 * bits(cx, part)?),
        TypeKind::Vector { ref shape, element, .. } => {
            let row = shape.last().map_or(1, |&size| size as u64).max(1);
            let padded = (cx.element_count(ty)? / row).checked_mul(row.checked_next_power_of_two()?)?;
            padded.checked_mul(bits(cx, element)?.next_multiple_of(8))
        }
        _ => cx.bit_width(ty).map(u64::from),
    }
}

fn is_small(ir: &Ir, op: Op, options: &Options) -> bool {
    let ty = ir.result_types(op)[0];
    match ir.element_count(ty) {
        Some(count) => bits(ir, ir.element_type(ty))
            .is_some_and(|bits| count.saturating_mul(bits) <= options.int("max-alloc-size-in-bytes") as u64 * 8),
        None => {
            ir.rank(ty).unwrap_or(0) as i64 <= options.int("max-rank-of-allocated-memref")
                && ir.operands(op).iter().all(|&size| ir.defined_by(size, memref::RANK_OP).is_some())
        }
    }
}

/// Whether the buffer is taken once in some allocation scope, and does not outlive that.
fn stays_in_scope(ir: &Ir, mut op: Op, aliases: &[Value]) -> bool {
    while let Some((block, parent)) = ir.parent_block(op).zip(ir.parent_op(op)) {
        if reaches(ir, block, block, None) {
            return false;
        }
        let leaves = |user: Op| {
            ir.parent_op(user) == Some(parent)
                && ir.has_trait(user, Trait::Terminator)
                && ir.successors(user).is_empty()
        };
        if is_allocation_scope(ir, parent) {
            return !aliases.iter().any(|&alias| ir.users(alias).any(leaves));
        } else if is_loop(ir, parent) || ir.info(parent).hooks.get::<RegionBranch>().is_none() {
            return false;
        }
        op = parent;
    }
    false
}

pub fn promote(Runner { rw, .. }: &mut Runner, function: Op, options: &Options) -> Result {
    for op in rw.post_order(function) {
        if !rw.is(op, memref::ALLOC_OP) || !is_small(rw, op, options) {
            continue;
        }
        let aliases = flow::aliases(rw, rw.result(op));
        if !is_given_away(rw, &aliases) && stays_in_scope(rw, op, &aliases) {
            let mut new =
                rw.new_op(memref::ALLOCA_OP, rw.loc(op)).operands(rw.operands(op)).results(rw.result_types(op));
            for NamedAttr { name, value } in rw.all_attrs(op) {
                new.set_attr(rw.name_str(name), value);
            }
            rw.insert_before(op);
            rw.replace_with(op, new);
            rw.report(op, "promote", "the buffer is small and does not outlive its scope");
        }
    }
    Ok(())
}
