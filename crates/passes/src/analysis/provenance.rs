//! Some ops care where an index comes from, as an affine load does. A rewrite far from such an op can make it invalid.

use irlab_ir::*;

use crate::hooks::OperandsFit;
use crate::is_effect_free;

/// The search for dependents stops after this many uses. An op that it misses is repaired after the pass.
const MOST_USES: usize = 1024;

/// The ops that care where an index comes from, and whose index is `value` or is computed from it.
pub fn particular_users(ir: &Ir, value: Value) -> Vec<Op> {
    let is_index = |value: &Value| ir.type_of(*value) == Type::INDEX;
    let (mut found, mut seen, mut pending) = (Vec::new(), HashSet::new(), vec![value]);
    let mut budget = MOST_USES;
    while let Some(value) = pending.pop() {
        for user in ir.users(value).take(budget) {
            budget -= 1;
            if !seen.insert(user) {
                continue;
            }
            if is_index(&value) && ir.info(user).hooks.get::<OperandsFit>().is_some() {
                found.push(user);
            } else if ir.results(user).iter().any(is_index) && is_effect_free(ir, user) {
                pending.extend(ir.results(user).iter().copied().filter(is_index));
            }
        }
    }
    found
}

pub fn has_particular_users(ir: &Ir, value: Value) -> bool {
    !particular_users(ir, value).is_empty()
}

pub fn operands_fit(ir: &Ir, op: Op) -> bool {
    ir.info(op).hooks.get::<OperandsFit>().is_none_or(|hook| hook.0(ir, op))
}
