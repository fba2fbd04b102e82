use irlab_dialects_core::scf;
use irlab_dialects_memory::shared::{mixed, terminator};
use irlab_ir::*;
use irlab_passes::constant_i64;

use super::func::{incoming, incoming_type};
use crate::bufferization::TO_TENSOR_OP;
use crate::one_shot::*;

rule! {
    /// A loop keeps one buffer for each tensor that it carries, so an iteration has to hand on the buffer that it
    /// was given. With `allow-return-allocs-from-loops`, it may hand on a new one instead.
    LOOP_BUFFER = "bufferization.loop-buffer", "An iteration yields the buffer that it was given",
}

pub fn model(name: &str) -> super::Model {
    Some(match name {
        scf::IF_OP | scf::INDEX_SWITCH_OP | scf::EXECUTE_REGION_OP => &CHOICE,
        scf::FOR_OP => &FOR,
        scf::WHILE_OP => &WHILE,
        scf::FORALL_OP => &FORALL,
        scf::YIELD_OP => &YIELD,
        scf::CONDITION_OP => &CONDITION,
        _ => return None,
    })
}

/// The operands of a `for` that come before what it carries.
const BOUNDS: usize = 3;

fn parent(ir: &Ir, op: Op) -> Op {
    ir.parent_op(op).expect("a terminator is in an op")
}

fn argument(ir: &Ir, op: Op, region: usize, index: usize) -> Value {
    ir.arguments(ir.body(op, region))[index]
}

fn handed_on(ir: &Ir, op: Op, region: usize, index: usize) -> Operand {
    Operand { op: terminator(ir, op, region), index }
}

static YIELD: Bufferizable = Bufferizable {
    aliases: |query, Operand { op, index }| {
        let parent = parent(query, op);
        let is_choice = query.model(parent).is_some_and(|model| std::ptr::eq(model, &CHOICE));
        is_choice.then(|| Alias::one_of(query.results(parent)[index])).into_iter().collect()
    },
    must_be_in_place: true,
    rewrite: |lw, op| {
        let parent = parent(lw, op);
        let targets = if lw.is(parent, scf::WHILE_OP) { lw.arguments(lw.body(parent, 0)) } else { lw.results(parent) };
        hand_on_all(lw, op, 0, &Values::from(targets))
    },
    ..Bufferizable::READER
};

static CONDITION: Bufferizable = Bufferizable {
    must_be_in_place: true,
    rewrite: |lw, op| hand_on_all(lw, op, 1, &Values::from(lw.results(parent(lw, op)))),
    ..Bufferizable::READER
};

fn hand_on_all(lw: &mut Lowering, op: Op, first: usize, targets: &[Value]) -> Result {
    for (index, &target) in (first..).zip(targets) {
        let buffer = lw.hand_on(op, index, Some(target));
        lw.rw.set_operand(op, index, buffer);
    }
    Ok(())
}

/// `targets` are the values that receive the op's last operands.
fn rebuild(lw: &mut Lowering, op: Op, targets: &[Value]) -> Result {
    let results = lw.result_buffer_types(op);
    let first = lw.operands(op).len() - targets.len();
    let target = |index: usize| index.checked_sub(first).map(|position| targets[position]);
    let operands: Values = (0..lw.operands(op).len()).map(|index| lw.hand_on(op, index, target(index))).collect();
    let blocks: Vec<Block> = lw.regions(op).iter().flat_map(|&region| lw.blocks(region)).collect();
    for value in blocks.iter().flat_map(|&block| lw.arguments(block)).copied().collect::<Vec<_>>() {
        lw.buffer_type(value);
    }
    for block in blocks {
        lw.convert_arguments(block);
    }
    lw.rw.insert_before(op);
    let new = lw.rebuilt(op, &operands, &results);
    lw.replace_with(op, new)
}

fn yielded(query: &Query, value: Value) -> Aliases<Operand> {
    let Some(op) = query.defining_op(value) else { return incoming(query, value) };
    let ends =
        query.regions(op).iter().flat_map(|&region| query.blocks(region)).filter_map(|block| query.last_op(block));
    let yields = ends.filter(|&end| query.is(end, scf::YIELD_OP));
    yields.map(|op| Alias::one_of(Operand { op, index: query.value_position(value) })).collect()
}

/// An op whose results are what one of its regions yields.
static CHOICE: Bufferizable = Bufferizable {
    sources: Some(yielded),
    buffer_type: |typing, value| {
        if typing.defining_op(value).is_none() {
            return incoming_type(typing, value);
        }
        let choices: Values = yielded(&typing.query, value).iter().map(|it| value_of(typing, it.of)).collect();
        typing.common(value, &choices)
    },
    rewrite: |lw, op| rebuild(lw, op, &[]),
    ..Bufferizable::INERT
};

fn carried_type(typing: &mut Typing, argument: Value, initial: Value, next: Operand) -> Type {
    if typing.is_in_cycle(argument) {
        typing.of(initial)
    } else {
        typing.common(argument, &[initial, value_of(typing, next)])
    }
}

/// Whether the region hands on the buffer that it was given. `skipped` counts its other arguments and operands.
fn keeps_buffer(query: &Query, op: Op, region: usize, position: usize, skipped: (usize, usize)) -> bool {
    let given = query.arguments(query.body(op, region)).get(position + skipped.0);
    let next = query.operands(terminator(query, op, region)).get(position + skipped.1);
    given.zip(next).is_some_and(|(&given, &next)| query.are_equivalent(given, next))
}

fn check_buffers(query: &Query, op: Op, region: usize, skipped: (usize, usize), noun: &str) -> Result {
    let end = terminator(query, op, region);
    for position in tensor_operands(query, end).iter().map(|operand| operand.index - skipped.1) {
        if !query.settings.allows_allocations_from_loops && !keeps_buffer(query, op, region, position, skipped) {
            let message = format!("{noun} #{position} is not equivalent to the corresponding iter bbArg");
            let help = "Compute it in the loop's own argument, or give the pass `allow-return-allocs-from-loops`.";
            return Err(query.error(end, &LOOP_BUFFER, message).help(help));
        }
    }
    Ok(())
}

fn loop_result(result: Value, is_same: bool) -> Aliases<Value> {
    smallvec![if is_same { Alias::same(result) } else { Alias::perhaps(result) }]
}

static FOR: Bufferizable = Bufferizable {
    reads: |query, Operand { op, index }| {
        let bounds = constant_i64(query, query.operand(op, 0)).zip(constant_i64(query, query.operand(op, 1)));
        bounds.is_none_or(|(lower, upper)| upper <= lower) || query.is_read(argument(query, op, 0, index - BOUNDS + 1))
    },
    writes: |_, _| true,
    aliases: |query, Operand { op, index }| {
        loop_result(query.results(op)[index - BOUNDS], keeps_buffer(query, op, 0, index - BOUNDS, (1, 0)))
    },
    repeats: |_, _| true,
    check_after: |query, op| check_buffers(query, op, 0, (1, 0), "Yield operand"),
    escaping: |query, op| {
        let is_foreign = |own: Value, alias: Value| {
            let maker = owner(query, alias);
            alias != own && (maker == op || !is_within(query, maker, op))
        };
        let escapes = |next: &Operand| {
            let own = argument(query, op, 0, next.index + 1);
            query.facts.aliases.members(value_of(query, *next)).any(|alias| is_foreign(own, alias))
        };
        tensor_operands(query, terminator(query, op, 0)).into_iter().filter(escapes).collect()
    },
    buffer_type: |typing, value| {
        let (op, position) = (owner(typing, value), typing.value_position(value));
        if typing.defining_op(value).is_some() {
            return typing.of(argument(typing, op, 0, position + 1));
        }
        carried_type(typing, value, typing.operand(op, BOUNDS + position - 1), handed_on(typing, op, 0, position - 1))
    },
    rewrite: |lw, op| rebuild(lw, op, &Values::from(lw.results(op))),
    says: "the loop carries buffers in place of tensors",
    ..Bufferizable::INERT
};

fn while_keeps_buffer(query: &Query, op: Op, position: usize) -> bool {
    keeps_buffer(query, op, 0, position, (0, 1)) && keeps_buffer(query, op, 1, position, (0, 0))
}

static WHILE: Bufferizable = Bufferizable {
    writes: |_, _| true,
    aliases: |query, operand| match query.results(operand.op).get(operand.index) {
        Some(&result) if query.type_of(result) == query.type_of(value_of(query, operand)) => {
            loop_result(result, while_keeps_buffer(query, operand.op, operand.index))
        }
        _ => Aliases::new(),
    },
    repeats: |_, _| true,
    check_after: |query, op| {
        check_buffers(query, op, 0, (0, 1), "Condition arg")?;
        check_buffers(query, op, 1, (0, 0), "Yield operand")
    },
    escaping: |query, op| {
        let handed = tensor_operands(query, terminator(query, op, 0)).into_iter();
        handed.filter(|operand| !while_keeps_buffer(query, op, operand.index - 1)).collect()
    },
    buffer_type: |typing, value| {
        let (op, position) = (owner(typing, value), typing.value_position(value));
        if typing.arguments(typing.body(op, 0)).contains(&value) {
            return carried_type(typing, value, typing.operand(op, position), handed_on(typing, op, 1, position));
        }
        typing.of(value_of(typing, handed_on(typing, op, 0, position + 1)))
    },
    rewrite: |lw, op| rebuild(lw, op, &Values::from(lw.arguments(lw.body(op, 0)))),
    says: FOR.says,
    ..Bufferizable::READER
};

fn first_output(ir: &Ir, op: Op) -> usize {
    ir.operands(op).len() - ir.results(op).len()
}

fn forall_repeats(ir: &Ir, op: Op) -> bool {
    let names = [
        ("dynamicLowerBound", "staticLowerBound"),
        ("dynamicUpperBound", "staticUpperBound"),
        ("dynamicStep", "staticStep"),
    ];
    let [lower, upper, step] = names.map(|names| mixed::read(ir, op, names));
    let runs_once =
        |dim: usize| Some(lower[dim].known(ir)?.saturating_add(step[dim].known(ir)?) >= upper[dim].known(ir)?);
    (0..lower.len()).any(|dim| runs_once(dim) != Some(true))
}

static FORALL: Bufferizable = Bufferizable {
    writes: |_, _| true,
    aliases: |query, Operand { op, index }| loop_result(query.results(op)[index - first_output(query, op)], true),
    repeats: forall_repeats,
    is_parallel: true,
    buffer_type: |typing, value| {
        let op = owner(typing, value);
        let peers =
            if typing.defining_op(value).is_some() { typing.results(op) } else { typing.arguments(typing.body(op, 0)) };
        let from_the_end = peers.len() - typing.value_position(value);
        typing.of_operand(value, typing.operands(op).len() - from_the_end)
    },
    rewrite: |lw, op| {
        let (operands, body, loc) = (lw.operand_buffers(op), lw.body(op, 0), lw.loc(op));
        let (bounds, buffers) = operands.split_at(first_output(lw, op));
        let rank = lw.arguments(body).len() - buffers.len();
        lw.rw.insert_at_start(body);
        for (shared, &buffer) in Values::from(&lw.arguments(body)[rank..]).into_iter().zip(buffers) {
            let tensor = lw.rw.build(TO_TENSOR_OP, loc, &[buffer], lw.type_of(shared));
            lw.rw.replace_all_uses(shared, tensor);
        }
        lw.rw.erase_arguments(body, |index| index >= rank);
        lw.rw.insert_before(op);
        let mut new = lw.rebuilt(op, bounds, &[]);
        new.set_operand_segments((0..3).map(|group| lw.operand_range(op, group).len()).chain([0]));
        lw.rw.create(new);
        lw.replace(op, buffers)
    },
    says: "the threads write straight into the shared buffers",
    ..Bufferizable::READER
};
