//! Gives branches and loops regions, which call the functions that they named.

use irlab_dialects_core::builtin;
use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::*;
use irlab_verify::function_signature;

use super::functions::Library;
use crate::tf;
use crate::tf::build::{Build, with_shared_attrs};

pub static PASS: Pass = Pass {
    name: "tf-functional-control-flow-to-regions",
    class: "FunctionalControlFlowToRegionsPass",
    description: "Turns tf.If, tf.Case and tf.While into ops with regions, which call their functions",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[PassOption {
        name: "allow-passthrough-args",
        description: "The condition of a loop hands on its arguments too",
        kind: OptionKind::Bool,
        default: "false",
    }],
    run: |runner, module, options| {
        let (rw, passes_through) = (&mut runner.rw, options.bool("allow-passthrough-args"));
        for (table, _) in symbol_tables_in(rw, module) {
            let library = Library::new(rw, table);
            for op in library.ops(rw) {
                if convert(rw, &library, op, passes_through).is_some() {
                    rw.report(op, "to-regions", "each function is called from a region");
                }
            }
        }
        Ok(())
    },
};

fn to_bool(rw: &mut Rewriter, op: Op, value: Value) -> Value {
    let mut new = if rw.is(op, tf::IF_OP) {
        rw.successor_of(op, tf::TO_BOOL_OP, &[])
    } else {
        rw.new_op(tf::TO_BOOL_OP, rw.loc(op))
    };
    (new.operands, new.result_types) = (smallvec![value], smallvec![rw.tensor_type(&[], Type::I1)]);
    if rw.type_of(value) == new.result_types[0] { value } else { rw.create_value(new) }
}

/// A region that calls `function`, with `outer` values or else its own arguments. `yielded` picks what it yields
/// from the results and the arguments.
fn calling_region(
    rw: &mut Rewriter,
    loc: Loc,
    function: Op,
    outer: Option<&[Value]>,
    yielded: &dyn Fn(&mut Rewriter, Values, &[Value]) -> Values,
) -> Region {
    let signature = function_signature(rw, function).expect("a valid function has a type");
    let own: Vec<_> = signature.inputs.iter().filter(|_| outer.is_none()).map(|&ty| (ty, loc)).collect();
    let region = rw.create_region();
    let block = rw.create_block(region, None, &own);
    rw.insert_at_end(block);
    let given = Values::from(outer.unwrap_or(rw.arguments(block)));
    let arguments: Values = given.iter().zip(&signature.inputs).map(|(&value, &ty)| rw.cast(loc, value, ty)).collect();
    let callee = rw.symbol_name(function).map(|name| rw.symbol_ref(name));
    let call = rw
        .create(rw.new_op(func::CALL_OP, loc).operands(&arguments).results(&signature.results).with("callee", callee));
    let values = yielded(rw, rw.results(call).into(), &given);
    rw.create(rw.new_op(tf::YIELD_OP, loc).operands(&values));
    region
}

fn convert(rw: &mut Rewriter, library: &Library, op: Op, passes_through: bool) -> Option<()> {
    let (name, attrs): (_, &[_]) = match rw.op_name(op) {
        tf::IF_OP => (tf::IF_REGION_OP, &["then_branch", "else_branch"]),
        tf::CASE_OP => (tf::CASE_REGION_OP, &["branches"]),
        tf::WHILE_OP => (tf::WHILE_REGION_OP, &["cond", "body"]),
        tf::GENERATOR_DATASET_OP => (tf::GENERATOR_DATASET_REGION_OP, &["init_func", "next_func", "finalize_func"]),
        _ => return None,
    };
    let functions: Vec<Op> = library.named_by(rw, op, attrs)?.into_iter().map(|(_, function)| function).collect();
    let (loc, operands) = (rw.loc(op), Values::from(rw.operands(op)));
    let mut new = with_shared_attrs(rw, op, rw.successor_of(op, name, &operands));
    let outer = matches!(name, tf::IF_REGION_OP | tf::CASE_REGION_OP).then(|| &operands[1..]);
    if outer.is_some() {
        new.operands.truncate(1);
    }
    if name == tf::IF_REGION_OP {
        rw.insert_before(op);
        new.operands[0] = to_bool(rw, op, operands[0]);
        new.set_attr("_then_func_name", rw.attr(functions[0], "sym_name")?);
        new.set_attr("_else_func_name", rw.attr(functions[1], "sym_name")?);
    } else if name == tf::GENERATOR_DATASET_REGION_OP {
        let state = function_signature(rw, functions[0])?.results.len();
        for (index, &function) in functions.iter().enumerate() {
            let (signature, own) = (function_signature(rw, function)?, if index == 0 { 0 } else { state });
            ensure(
                signature.inputs.len() == own + rw.operand_range(op, index).len()
                    && (index != 1 || signature.results.len() == state),
            )?;
        }
    }
    for (index, function) in functions.into_iter().enumerate() {
        let is_condition = name == tf::WHILE_REGION_OP && index == 0;
        new.regions.push(calling_region(rw, loc, function, outer, &|rw, mut results, arguments| {
            if is_condition {
                results[0] = to_bool(rw, op, results[0]);
                results.extend_from_slice(if passes_through { arguments } else { &[] });
            }
            results
        }));
    }
    rw.insert_before(op);
    rw.replace_with(op, new);
    Some(())
}
