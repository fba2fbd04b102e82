//! What promotion adds to TensorFlow's messages: the op that is really in the way, the path to it, and remedies.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::Runner;
use irlab_verify::{Visibility, visibility};

use super::decompose::can_split;
use super::functions::Library;
use super::journey::{End, Journey, callee_attrs, handles_of};
use super::promote::{RESOURCES, name_of};
use super::subtypes::{held_type, state_subtypes};
use super::variables::{ASSIGN, READ};
use crate::{tf, tf_executor};

rule! {
    /// `tf-promote-resources-to-args` changes only `@main`, or the functions that its option `functions=` lists.
    /// A traced function has a name such as `@__inference_step_42`, so it has to be named.
    NO_FUNCTION = "tf.promote-no-function", "Promotion is told which function to change",
}

const MOST_OFFERED: usize = 3;

/// A longer path is drawn without its middle.
const MOST_CALLS_DRAWN: usize = 8;

/// Warns that none of the `wanted` functions exists, if another one has variables.
pub fn warn_of_no_function(runner: &mut Runner, module: Op, wanted: &[&str]) {
    let ir = &*runner.rw;
    let mut entries: Vec<_> = ir.child_ops(module).filter(|&op| ir.is(op, func::FUNC_OP)).collect();
    entries.retain(|&function| visibility(ir, function) == Visibility::Public && !handles_of(ir, function).is_empty());
    entries.order_by_key(|&function| !ir.has_attr(function, "tf.entry_function"));
    let Some(&first) = entries.first() else { return };
    let message = format!("no function was chosen for promotion: there is no '@{}'", wanted.join("' or '@"));
    let help = format!("The pass changes only `@main`, unless it is given `functions={}`.", name_of(ir, first));
    let mut warning = ir.error(first, &NO_FUNCTION, message).help(help);
    for &function in entries.iter().take(MOST_OFFERED) {
        let name = name_of(ir, function);
        let remedy = Remedy::SetOptions { pass: RESOURCES.name, options: format!("functions={name}") };
        warning = warning.remedy(format!("Promote the variables of `@{name}`"), remedy);
    }
    runner.warn(warning);
}

fn run_first(error: Error, title: &str, passes: &'static str) -> Error {
    error.remedy(title, Remedy::RunFirst { pass: RESOURCES.name, passes })
}

/// For a handle whose type does not say what the variable holds.
pub fn explain_missing_subtype(ir: &Ir, library: &Library, handle: Value, error: Error) -> Error {
    let journey = Journey::of(ir, library, handle);
    let Some(ty) = held_type(ir, &journey) else {
        return error.help(
            "The handle does not say what its variable holds, and its uses do not settle that. \
             Write it in the type, as in `!tf_type.resource<tensor<f32>>`.",
        );
    };
    error
        .help(format!("The handle does not say what its variable holds. Its uses show a `{}`.", ir.show(ty)))
        .remedy("Give each handle the type that is read and written", Remedy::Edit(state_subtypes))
}

/// For a read or a write that is in a region.
pub fn explain_region(ir: &Ir, library: &Library, error: Error) -> Error {
    if !ir.pre_order(library.module).into_iter().any(|op| ir.is(op, tf_executor::GRAPH_OP)) {
        return run_first(error, "Move reads and writes out of clusters first", "tf-resource-op-lifting");
    }
    let error = error.help("The ops are still nodes of a `tf_executor.graph`, which has no order to follow.");
    run_first(error, "Turn each graph into a list of ops first", "func.func(tf-executor-to-functional-conversion)")
}

/// For a handle in `function` that has other users than reads and writes.
pub fn explain_users(ir: &Ir, library: &Library, function: Op, handle: Value, error: Error) -> Error {
    let own = Journey::of(ir, library, handle);
    // Another handle may be what keeps the variables in a branch or a loop.
    let entered: HashSet<_> = own.calls.iter().map(|call| call.op).collect();
    let others = handles_of(ir, function).into_iter().filter(|&other| other != handle);
    let mut journeys = vec![own];
    journeys.extend(others.map(|other| Journey::of(ir, library, other)));
    let mut obstacles = Vec::new();
    for (index, journey) in journeys.iter().enumerate() {
        for &end in &journey.ends {
            let is_related = index == 0 || journey.way_to(end).iter().any(|call| entered.contains(&call.op));
            if let Some(obstacle) = Obstacle::at(ir, journey, end).filter(|_| is_related) {
                obstacles.push((obstacle, index, end));
            }
        }
    }
    let Some((obstacle, index, end)) = obstacles.into_iter().min_by_key(|&(obstacle, index, _)| (obstacle, index))
    else {
        return explain_carriers(ir, library, &journeys[0], error);
    };
    let (op, journey) = (end.operand.op, &journeys[index]);
    let way = journey.way_to(end);
    let mut help = format!("The cause is `{}`", ir.op_name(op));
    if let Some(call) = way.last() {
        help += &format!(" in `@{}`", name_of(ir, call.function));
    }
    if index > 0 {
        help += ", on another variable that goes the same way";
    }
    let mut error = error.help(format!("{help}. {}", obstacle.reason()));
    if !way.is_empty() {
        let path = Clue::Path("The way that the handle takes.".into(), places(ir, function, journey, end));
        error = error.label(ir.loc(op), format!("the handle ends up in `{}`", ir.op_name(op))).clue(path);
    }
    if obstacle == Obstacle::Update {
        return run_first(
            error,
            "Split updates into reads and writes first",
            "func.func(tf-device-decompose-resource-ops)",
        );
    }
    error
}

/// Why a use of a handle cannot be a use of a value. Those that have no remedy come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    NeedsHandle,
    Returned,
    WriteInCondition,
    Update,
}

impl Obstacle {
    fn at(ir: &Ir, journey: &Journey, end: End) -> Option<Self> {
        let Operand { op, index } = end.operand;
        let is_in_condition = || {
            journey.way_to(end).iter().any(|call| {
                ir.attr(call.op, "cond").and_then(|name| ir.as_flat_symbol(name)) == ir.symbol_name(call.function)
            })
        };
        match ir.op_name(op) {
            READ => None,
            ASSIGN if index == 0 => is_in_condition().then_some(Self::WriteInCondition),
            func::RETURN_OP => Some(Self::Returned),
            _ if can_split(ir, op) => Some(Self::Update),
            _ => Some(Self::NeedsHandle),
        }
    }

    fn reason(self) -> &'static str {
        match self {
            Self::NeedsHandle => "It needs the handle itself, and no pass of irlab turns it into reads and writes.",
            Self::Returned => "It gives the handle itself to the caller.",
            Self::WriteInCondition => "It writes in the condition of a loop, which cannot hand a value on.",
            Self::Update => {
                "It is no plain read or write, but `tf-device-decompose-resource-ops` splits it into those."
            }
        }
    }
}

/// The variable is only read and written, so the fault is in an op that carries the handle.
fn explain_carriers(ir: &Ir, library: &Library, journey: &Journey, error: Error) -> Error {
    let aliases: HashSet<_> = journey.stops.iter().map(|stop| stop.value).collect();
    for call in &journey.calls {
        let name = ir.op_name(call.op);
        let first = callee_attrs(ir, call.op).map_or(0, |(_, first)| first);
        if matches!(name, func::CALL_OP | tf::LEGACY_CALL_OP) {
            let error = error.help(format!("Reads and writes are not moved out of a `{name}`."));
            return run_first(error, "Inline the calls first", "inline");
        }
        if ir.operands(call.op)[first..].iter().filter(|&operand| aliases.contains(operand)).count() > 1 {
            return error
                .label(ir.loc(call.op), "this gets the handle twice")
                .help(format!("`{name}` gets one variable as two arguments, whose values would come apart."));
        }
    }
    let error = error.help(
        "Reads and writes move out of a function only if it has one block, does not call itself, \
         and returns the same handle on every path.",
    );
    explain_region(ir, library, error)
}

fn places(ir: &Ir, function: Op, journey: &Journey, end: End) -> Vec<(String, Span)> {
    let start = journey.stops[0].value;
    let mut places = vec![match ir.defining_op(start) {
        Some(op) => (format!("{} in @{}", ir.op_name(op), name_of(ir, function)), ir.loc(op).span),
        None => (format!("argument {} of @{}", ir.value_position(start), name_of(ir, function)), ir.loc(function).span),
    }];
    for call in journey.way_to(end) {
        places.push((format!("{} runs @{}", ir.op_name(call.op), name_of(ir, call.function)), ir.loc(call.op).span));
    }
    if places.len() > MOST_CALLS_DRAWN + 2 {
        let hidden = MOST_CALLS_DRAWN / 2..places.len() - MOST_CALLS_DRAWN / 2;
        let gap = (format!("{} more calls", hidden.len()), places[hidden.start].1);
        places.splice(hidden, [gap]);
    }
    places.push((ir.op_name(end.operand.op).into(), ir.loc(end.operand.op).span));
    places
}
