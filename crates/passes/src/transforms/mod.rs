//! The passes that know no dialect.

mod apply_patterns;
mod canonicalize;
mod cse;
mod hoist;
mod inline;
mod reconcile_casts;
mod sccp;
mod sink;
mod strip_debuginfo;
mod symbol_dce;

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::Pass;

pub static PASSES: &[&Pass] = &[
    &canonicalize::PASS,
    &cse::PASS,
    &sccp::PASS,
    &inline::PASS,
    &symbol_dce::PASS,
    &hoist::PASS,
    &sink::PASS,
    &strip_debuginfo::PASS,
    &reconcile_casts::PASS,
    &apply_patterns::PASS,
];

rule! {
    /// `inline` and `symbol-dce` look at how functions refer to one another, and may erase them. So they
    /// run on the op that holds the functions, such as a module, and cannot be nested under a function.
    NEEDS_SYMBOL_TABLE = "pass.needs-symbol-table", "A pass over symbols runs on a symbol table",
    bad: "func.func @f() {\n  return\n}",
    good: "module {\n  module {\n    func.func @f() {\n      return\n    }\n  }\n}",
    args: ["--pass-pipeline=builtin.module(any(symbol-dce))"],
}

fn require_symbol_table(ir: &Ir, op: Op, pass: &str) -> Result {
    if ir.has_trait(op, Trait::SymbolTable) {
        return Ok(());
    }
    let error =
        op_error!(ir, op, NEEDS_SYMBOL_TABLE, " was scheduled to run under {pass}, but does not define a symbol table");
    Err(error
        .help(format!("This pass works on a whole module. Move it out of `{}(...)` in the pipeline.", ir.op_name(op))))
}
