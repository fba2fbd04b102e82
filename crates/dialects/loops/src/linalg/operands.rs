//! Operands and results that a `linalg.generic` can do without.

use irlab_dialects_memory::affine::maps::{as_dim, as_permutation};
use irlab_dialects_memory::linalg::structure::{has_operand, is_on_tensors};
use irlab_dialects_memory::shared::build::cast_to;
use irlab_dialects_memory::shared::{shape_of, terminator};
use irlab_dialects_memory::{linalg, tensor};
use irlab_ir::*;
use irlab_passes::*;

use super::generic::{Generic, Port, bounds_all_loops};
use crate::making::Maker;

pub static PATTERNS: [Pattern; 3] = [
    Pattern::new("RemoveOutsDependency", "the output is only overwritten, so an empty tensor will do", empty_outputs),
    Pattern::new(
        "DeduplicateAndRemoveDeadOperandsAndResults",
        "an operand that is unused or repeated is dropped",
        drop_operands,
    ),
    Pattern::new("RemoveUnusedCycleInGenericOp", "nothing uses what this output accumulates", cut_cycles),
];

pub static IDENTITY: Pattern =
    Pattern::new("EraseIdentityLinalgOp", "the op only hands on its operands", erase_identity);

fn is_sparse(ir: &Ir, value: Value) -> bool {
    ir.tensor_encoding(ir.type_of(value)).is_some()
}

/// Whether the loops come to each element of the operand, if they run at all.
fn is_covered(ir: &Ir, port: &Port) -> bool {
    let mut seen = HashSet::new();
    let mut subscripts = port.map.results.iter().zip(shape_of(ir, port.value));
    subscripts.all(|(&subscript, &size)| size == 1 || as_dim(ir, subscript).is_some_and(|dim| seen.insert(dim)))
}

fn empty_outputs(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (generic, before) = (Generic::of(rw, op)?, rw.version());
    for (index, port) in generic.outputs.iter().enumerate() {
        let ty = rw.type_of(port.value);
        let is_needless = rw.is_tensor(ty) && !rw.is_used(port.argument) && !is_sparse(rw, port.value);
        if is_needless && rw.defined_by(port.value, tensor::EMPTY_OP).is_none() && is_covered(rw, port) {
            let mut maker = Maker::before(rw, op);
            let sizes = maker.sizes(port.value);
            let empty = maker.empty(ty, &sizes);
            rw.set_operand(op, generic.inputs.len() + index, empty);
        }
    }
    ensure(rw.version() != before)
}

/// What takes the place of an operand.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stays,
    Unused,
    SameAs(usize),
}

fn fates(ir: &Ir, op: Op, generic: &Generic) -> Vec<Fate> {
    let (ports, last) = (generic.ports().collect::<Vec<_>>(), terminator(ir, op, 0));
    let (mut fates, mut firsts) = (vec![Fate::Stays; ports.len()], HashMap::new());
    for (index, port) in ports.iter().enumerate() {
        let output = index.checked_sub(generic.inputs.len());
        if output.is_some() && !is_on_tensors(ir, op) {
            break;
        }
        let (is_read, yielded) = (ir.is_used(port.argument), output.map(|output| ir.operand(last, output)));
        let only_returns = ir.has_one_use(port.argument) && yielded == Some(port.argument);
        let is_dead = (!is_read || only_returns) && output.is_none_or(|output| !ir.is_used(ir.results(op)[output]));
        let others = (0..ports.len()).filter(|&other| other != index && fates[other] == Fate::Stays);
        if is_dead && bounds_all_loops(ir, generic.reduces.len(), others.map(|other| &ports[other].map)) {
            fates[index] = Fate::Unused;
        } else if output.is_none() || !is_read {
            let first = *firsts.entry((port.value, &port.map, yielded)).or_insert(index);
            fates[index] = if first == index { Fate::Stays } else { Fate::SameAs(first) };
        }
    }
    fates
}

fn drop_operands(rw: &mut Rewriter, op: Op) -> Option<()> {
    let mut generic = Generic::of(rw, op)?;
    let (fates, inputs, last) = (fates(rw, op, &generic), generic.inputs.len(), terminator(rw, op, 0));
    ensure(fates.iter().any(|&fate| fate != Fate::Stays))?;
    let arguments = Values::from(rw.arguments(rw.body(op, 0)));
    for (index, &fate) in fates.iter().enumerate() {
        if let Fate::SameAs(first) = fate {
            rw.replace_all_uses(arguments[index], arguments[first]);
            if index >= inputs {
                rw.replace_all_uses(rw.results(op)[index - inputs], rw.results(op)[first - inputs]);
            }
        }
    }
    let stays = |ir: &Ir, port: &Port| fates[ir.value_position(port.argument)] == Fate::Stays;
    generic.inputs.retain(|port| stays(rw, port));
    generic.outputs.retain(|port| stays(rw, port));
    let kept: Vec<usize> = generic.outputs.iter().map(|port| rw.value_position(port.argument) - inputs).collect();
    let yielded: Values = kept.iter().map(|&output| rw.operand(last, output)).collect();
    rw.insert_before(last);
    rw.replace_with(last, rw.new_op(linalg::YIELD_OP, rw.loc(last)).operands(&yielded));
    let new = generic.create_from(rw, op);
    let notes = ["doc", "library_call"].map(|name| (name, rw.attr(op, name)));
    let dictionary = rw.discardable_dictionary(op);
    rw.modify(new, |ir| {
        ir.set_discardable_dictionary(new, dictionary);
        for (name, value) in notes {
            ir.set_attr(new, name, value);
        }
    });
    for (index, output) in kept.into_iter().enumerate().take(rw.results(new).len()) {
        rw.replace_all_uses(rw.results(op)[output], rw.results(new)[index]);
    }
    rw.erase(op);
    Some(())
}

fn cut_cycles(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(is_on_tensors(rw, op))?;
    let (last, before) = (terminator(rw, op, 0), rw.version());
    for (output, port) in Generic::of(rw, op)?.outputs.into_iter().enumerate() {
        let yielded = rw.operand(last, output);
        let step =
            rw.defining_op(yielded).filter(|&step| rw.users(port.argument).eq([step]) && rw.has_one_use(yielded));
        if let Some(step) = step.filter(|&it| rw.results(it).len() == 1 && is_effect_free(rw, it))
            && !rw.is_used(rw.results(op)[output])
        {
            rw.replace(step, &[port.argument]);
            rw.modify(op, |_| {});
        }
    }
    ensure(rw.version() != before)
}

fn erase_identity(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (last, body) = (terminator(rw, op, 0), rw.body(op, 0));
    ensure(rw.previous_op(last).is_none())?;
    let generic = Generic::of(rw, op)?;
    let map = &generic.ports().next()?.map;
    ensure(generic.ports().all(|port| port.map == *map) && as_permutation(rw, map).is_some())?;
    let source =
        |&value: &Value| (rw.value_block(value) == Some(body)).then(|| rw.operand(op, rw.value_position(value)));
    let sources: Values = rw.operands(last).iter().map(source).collect::<Option<_>>()?;
    if !has_operand(rw, op, Context::is_tensor) {
        return (rw.operands(op).len() == 2 && sources[..] == [rw.operand(op, 1)]).then(|| rw.erase(op));
    }
    let types = Types::from(rw.result_types(op));
    let fits = |(&source, &ty): (&Value, &Type)| {
        rw.is_tensor(rw.type_of(source)) && rw.tensor_encoding(rw.type_of(source)) == rw.tensor_encoding(ty)
    };
    ensure(is_on_tensors(rw, op) && sources.iter().zip(&types).all(fits))?;
    let results: Values = sources.into_iter().zip(types).map(|(it, ty)| cast_to(rw, rw.loc(op), it, ty)).collect();
    rw.replace(op, &results);
    Some(())
}
