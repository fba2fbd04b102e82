//! `linearize_index` and `delinearize_index`.

use irlab_ir::*;
use irlab_syntax::hooks::Directive;

use crate::shared::sizes::dynamic_count;

rule! {
    /// The basis is the shape that the indices range over, like the digits of a number with a mixed radix. It
    /// has a positive size for each index. Only the first may be left out, since nothing is divided by it.
    BASIS = "affine.basis", "A basis has a positive size for each index",
    bad: "func.func @f(%at: index) {\n  %i:2 = affine.delinearize_index %at into (2, 3, 4) : index, index\n  return\n}",
    good: "func.func @f(%at: index) {\n  %i:3 = affine.delinearize_index %at into (2, 3, 4) : index, index, index\n  return\n}",
}

/// A keyword for a property that is `false` rather than absent without it.
pub static DISJOINT: Directive = Directive {
    parse: |p, state, variables| {
        state.set_attr(variables[0], disjoint_attr(p.eat("disjoint")));
        Ok(())
    },
    print: |p, op, _| {
        if is_disjoint(p.ir, op) {
            p.text(" disjoint");
        }
    },
};

pub fn disjoint_attr(is_disjoint: bool) -> Attr {
    if is_disjoint { Attr::UNIT } else { Attr::FALSE }
}

pub fn is_disjoint(ir: &Ir, op: Op) -> bool {
    ir.attr(op, "disjoint") != Some(Attr::FALSE)
}

fn verify_basis(ir: &Ir, op: Op, indices: usize, message: &str) -> Result {
    let basis = ir.attr_ints(op, "static_basis");
    require!(indices == basis.len() || indices == basis.len() + 1, ir, op, BASIS, "{message}");
    require!(
        dynamic_count(&basis) == ir.operand_group(op, "dynamic_basis").len(),
        ir,
        op,
        BASIS,
        "mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite"
    );
    Ok(())
}

pub fn verify_delinearize(ir: &Ir, op: Op) -> Result {
    verify_basis(
        ir,
        op,
        ir.results(op).len(),
        "should return an index for each basis element and up to one extra index",
    )?;
    let is_positive = ir.attr_ints(op, "static_basis").iter().all(|&size| size > 0 || size == DYNAMIC);
    require!(is_positive, ir, op, BASIS, "no basis element may be statically non-positive");
    Ok(())
}

pub fn verify_linearize(ir: &Ir, op: Op) -> Result {
    let indices = ir.operand_group(op, "multi_index").len();
    verify_basis(ir, op, indices, "should be passed a basis element for each index except possibly the first")
}
