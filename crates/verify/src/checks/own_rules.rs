//! Checks the `rule` clauses of an op's definition.

use irlab_ir::condition::{self, OpParts};
use irlab_ir::schema::OwnRule;
use irlab_ir::*;

pub fn check(ir: &Ir, op: Op, rule: &OwnRule) -> Result {
    let dialect = ir.dialect_of(ir.info(op)).expect("a registered op has a dialect");
    let report = |broken: &'static Rule, message: String| match rule.is_bare {
        true => ir.error(op, broken, message),
        false => ir.op_error(op, broken, format_args!("{message}")),
    };
    let rounds = rule.for_each.iter().map(|&list| ir.variable_values(op, list).len()).max().unwrap_or(1);
    for position in 0..rounds {
        condition::check(ir, dialect, rule, &OpParts { ir, op, for_each: &rule.for_each, position }, &report)?;
    }
    Ok(())
}
