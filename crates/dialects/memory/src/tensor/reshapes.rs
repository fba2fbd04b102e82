use irlab_ir::*;

use crate::shared::reassociation::{GROUP_SIZES, GROUPS, merged_size, verify_output_shape, written_groups};
use crate::shared::sizes::{self, RESHAPE_SIZES, SAME_ELEMENTS};
use crate::shared::{Ints, operand_type, result_type};

pub fn verify_reshape(ir: &Ir, op: Op) -> Result {
    sizes::verify_reshape(ir, op, "tensor", || {
        let counts = ir.element_count(operand_type(ir, op, 0)).zip(ir.element_count(result_type(ir, op)));
        require!(
            counts.is_none_or(|(from, to)| from == to),
            ir,
            op,
            RESHAPE_SIZES,
            "source and destination tensor should have the same number of elements"
        );
        Ok(())
    })
}

fn verify_ranked(ir: &Ir, op: Op) -> Result {
    let is_ranked = ir.rank(operand_type(ir, op, 0)).and(ir.rank(result_type(ir, op))).is_some();
    require!(is_ranked, ir, op, GROUPS, "expected the source and the result to be ranked");
    Ok(())
}

pub fn verify_collapse(ir: &Ir, op: Op) -> Result {
    verify_ranked(ir, op)?;
    let groups = written_groups(ir, op);
    require!(groups.iter().all(|group| !group.is_empty()), ir, op, GROUPS, "reassociation indices must not be empty");
    verify_groups(ir, op, &groups, operand_type(ir, op, 0), result_type(ir, op))
}

pub fn verify_expand(ir: &Ir, op: Op) -> Result {
    verify_ranked(ir, op)?;
    verify_output_shape(ir, op, "dims")?;
    verify_groups(ir, op, &written_groups(ir, op), result_type(ir, op), operand_type(ir, op, 0))
}

fn verify_groups(ir: &Ir, op: Op, groups: &[Ints], expanded: Type, collapsed: Type) -> Result {
    let [wide, narrow] = [expanded, collapsed].map(|ty| ir.shape(ty).unwrap_or_default());
    let (rank, count) = (wide.len(), groups.len());
    require!(
        rank >= narrow.len(),
        ir,
        op,
        GROUPS,
        "expected the expanded type, '{}' to have a higher (or same) rank than the collapsed type, '{}'.",
        ir.show(expanded),
        ir.show(collapsed)
    );
    require!(
        narrow.len() == count,
        ir,
        op,
        GROUPS,
        "expected collapsed rank ({}) to equal the number of reassociation maps ({count}).",
        narrow.len()
    );
    let named = groups.iter().flatten().map(|&dim| dim as u32).max().unwrap_or(0).wrapping_add(1);
    require!(
        count == 0 || named as usize == rank,
        ir,
        op,
        GROUPS,
        "expected reassociation map #0 to have size equal to the expanded rank ({rank}), but it is  {named}."
    );
    let mut next = 0..;
    for (index, group) in groups.iter().enumerate() {
        let in_order = group.iter().all(|&dim| next.next() == Some(dim));
        require!(in_order, ir, op, GROUPS, "expected reassociation map #{index} to be valid and contiguous.");
    }
    let mut rest = wide;
    for (dim, (group, &size)) in groups.iter().zip(narrow).enumerate() {
        let merged = merged_size(rest.split_off(..group.len()).unwrap_or_default());
        require!(
            merged != DYNAMIC || size == DYNAMIC,
            ir,
            op,
            GROUP_SIZES,
            "expected dimension {dim} of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
        );
        require!(
            merged == size,
            ir,
            op,
            GROUP_SIZES,
            "expected dimension {dim} of collapsed type to be static value of {merged}"
        );
    }
    let element = ir.element_type(expanded);
    require!(
        element == ir.element_type(collapsed),
        ir,
        op,
        SAME_ELEMENTS,
        "expected collapsed type to be '{}', but got '{}'",
        ir.show(ir.tensor_type(narrow, element)),
        ir.show(collapsed)
    );
    Ok(())
}
