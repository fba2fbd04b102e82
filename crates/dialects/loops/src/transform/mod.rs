//! `transform-interpreter`, which runs a script of transform ops on the program beside it.

mod control;
mod loops;
mod navigation;
mod rewriting;
mod rules;
mod state;
mod structured;

use irlab_ir::*;
use irlab_passes::{Options, Runner};
use rules::*;
use state::{Failure, Handle, Interpreter, Outcome};

const NAMED_SEQUENCE: &str = "transform.named_sequence";

/// Runs one transform op, and gives its results.
type Transform = fn(&mut Interpreter, Op) -> Outcome<Vec<Handle>>;

/// How the op is run, and which of its operands it uses up.
fn transform_for(name: &str) -> Option<(Transform, &'static [usize])> {
    Some(match name.strip_prefix("transform.")? {
        "sequence" => (control::sequence, &[]),
        "include" => (control::include, &[]),
        "foreach" => (control::foreach, &[]),
        "structured.match" => (navigation::find_matches, &[]),
        "cast" => (navigation::merge, &[]),
        "merge_handles" => (navigation::merge, &[]),
        "split_handle" => (navigation::split, &[]),
        "select" => (navigation::select, &[]),
        "get_parent_op" => (navigation::parents, &[]),
        "get_producer_of_operand" => (navigation::producers, &[]),
        "get_consumers_of_result" => (navigation::consumers, &[]),
        "num_associations" => (navigation::count, &[]),
        "param.constant" => (navigation::constant, &[]),
        "structured.tile_using_for" => (structured::tile_using_for, &[0]),
        "structured.tile_using_forall" => (structured::tile_using_forall, &[0]),
        "structured.fuse" => (structured::fuse, &[0]),
        "structured.fuse_into_containing_op" => (structured::fuse_into_containing_op, &[0]),
        "structured.interchange" => (structured::interchange, &[0]),
        "structured.generalize" => (structured::generalize, &[0]),
        "loop.unroll" => (loops::unroll, &[0]),
        "loop.peel" => (loops::peel, &[0]),
        "loop.forall_to_for" => (loops::forall_to_for, &[0]),
        "annotate" => (rewriting::annotate, &[]),
        "debug.emit_remark_at" => (rewriting::remark, &[]),
        "apply_patterns" => (rewriting::apply_patterns, &[]),
        "apply_cse" => (rewriting::apply_cse, &[]),
        "apply_dce" => (rewriting::apply_dce, &[]),
        "apply_registered_pass" => (rewriting::apply_pass, &[0]),
        _ => return None,
    })
}

pub fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    if runner.declines_any_text(&crate::passes::INTERPRET, root) {
        return Ok(());
    }
    let (ir, name) = (&*runner.rw, options.text("entry-point"));
    let ops = ir.pre_order(root);
    let is_entry = |&op: &Op| ir.is(op, NAMED_SEQUENCE) && ir.attr_str(op, "sym_name") == Some(name);
    let Some(entry) = ops.iter().copied().find(is_entry) else {
        let help = format!("Add `transform.named_sequence @{name}` to a module with `transform.with_named_sequence`.");
        let message = format!("could not find a nested named sequence with name: {name}");
        return Err(ir.error(root, &ENTRY_POINT, message).help(help));
    };
    let mut arguments = vec![Handle::Ops(vec![payload_root(ir, &ops, options.text("debug-payload-root-tag"))?])];
    for binding in options.list("debug-bind-trailing-args") {
        arguments.push(match binding.strip_prefix('#') {
            Some(numbers) => {
                let numbers = numbers.split(';').filter_map(|number| number.parse().ok());
                Handle::Params(numbers.map(|number| ir.int_attr(Type::I64, number)).collect())
            }
            None => Handle::Ops(crate::making::ops_named(ir, ir.post_order(root), binding)),
        });
    }
    let outcome = Interpreter::new(runner).call(entry, entry, arguments, false);
    outcome.map(|_| ()).map_err(|failure: Failure| failure.error)
}

fn payload_root(ir: &Ir, ops: &[Op], tag: &str) -> Result<Op> {
    if tag.is_empty() {
        return Ok(ops[0]);
    }
    let mut tagged = ops.iter().filter(|&&op| ir.attr_str(op, "transform.target_tag") == Some(tag));
    match (tagged.next(), tagged.next()) {
        (Some(&only), None) => Ok(only),
        (Some(_), Some(_)) => {
            Err(ir.error(ops[0], &ENTRY_POINT, format!("repeated operation with the target tag '{tag}'")))
        }
        _ => {
            let message = format!("could not find the operation with transform.target_tag=\"{tag}\" attribute");
            Err(ir.error(ops[0], &ENTRY_POINT, message))
        }
    }
}
