//! What the ops of each dialect do when they run. It is apart from the dialects, so that the page downloads none of it
//! for someone who never runs anything.

mod complex;
mod control;
mod convention;
mod func;
mod llvm;
mod memory;
mod rounding;
mod runner;
mod scalar;
mod scf;
mod stablehlo;
mod tosa;
mod vector;

pub use convention::{Adapter, Convention};
use irlab_dialects_core::builtin;
use irlab_interpreter::{Evaluate, Evaluator, Interpreter};
use irlab_ir::{Ir, Op};
use irlab_verify::is_declaration;
pub use rounding::rounds_freely;

const fn of(dialect: &'static str, evaluate: fn(&Ir, Op) -> Option<irlab_interpreter::Action>) -> Evaluator {
    Evaluator { dialect, evaluate: Evaluate(evaluate), admit: |_, _| Ok(()) }
}

pub static EVALUATORS: &[Evaluator] = &[
    of("arith", scalar::evaluate),
    of("index", scalar::evaluate),
    of("math", scalar::evaluate),
    of("builtin", control::evaluate),
    of("cf", control::evaluate),
    of("ub", control::evaluate),
    of("func", func::evaluate),
    of("scf", scf::evaluate),
    of("affine", memory::affine::evaluate),
    of("bufferization", memory::bufferization::evaluate),
    of("linalg", memory::linalg::evaluate),
    of("memref", memory::memref::evaluate),
    of("tensor", memory::tensor::evaluate),
    of("vector", vector::evaluate),
    Evaluator { admit: llvm::globals::refuse_constructors, ..of("llvm", llvm::evaluate) },
    of("complex", complex::evaluate),
    of("tosa", tosa::evaluate),
    of("stablehlo", stablehlo::evaluate),
    of("sdy", stablehlo::evaluate),
    of("chlo", stablehlo::chlo::evaluate),
];

/// An interpreter for all built-in dialects that can run.
pub fn interpreter<'a, 'c>(ir: &'a mut Ir<'c>, module: Op) -> Interpreter<'a, 'c> {
    Interpreter::new(ir, module, EVALUATORS)
}

/// The functions that have a body, in modules at any depth.
pub fn functions(ir: &Ir, module: Op) -> Vec<Op> {
    let mut found = Vec::new();
    ir.walk(module, &mut |op| {
        if matches!(ir.op_name(op), irlab_dialects_core::func::FUNC_OP | irlab_dialects_llvm::llvm::FUNC_OP)
            && !is_declaration(ir, op)
        {
            found.push(op);
        }
        ir.is(op, builtin::MODULE_OP)
    });
    found
}

/// The first of [`functions`] that has this name.
pub fn function_named(ir: &Ir, module: Op, name: &str) -> Option<Op> {
    functions(ir, module).into_iter().find(|&op| ir.attr_str(op, "sym_name") == Some(name))
}
