//! Works out what each variable holds from its reads and writes, and writes that into the text.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_syntax::{Lexer, TokenKind};

use super::functions::{Library, only_block};
use super::journey::{Journey, handles_of};
use super::variables::{ASSIGN, READ, is_handle};
use crate::tf;
use crate::tf::operands::Tensors;
use crate::tf_type::{common_type, dtype, shape_sizes, variable_type};

/// The type that fits every value that is read from the variable or written to it.
pub fn held_type(ir: &Ir, journey: &Journey) -> Option<Type> {
    if let Some(stated) = variable_type(ir, ir.type_of(journey.stops.first()?.value)) {
        return Some(stated);
    }
    let maker = ir.defining_op(journey.stops[0].value).filter(|&op| ir.is(op, tf::VAR_HANDLE_OP_OP));
    if let Some(declared) = maker.and_then(|maker| declared_type(ir, maker)) {
        return Some(declared);
    }
    let (mut whole, mut element) = (Vec::new(), None);
    for Operand { op, .. } in journey.ends.iter().map(|end| end.operand) {
        match ir.op_name(op) {
            READ => whole.push(ir.result(op)),
            ASSIGN | tf::ASSIGN_ADD_VARIABLE_OP_OP | tf::ASSIGN_SUB_VARIABLE_OP_OP => whole.push(ir.operand(op, 1)),
            "tf.ResourceGather" | "tf.ResourceGatherNd" => element = ir.results(op).first(),
            name if name.starts_with("tf.ResourceScatter") || name.starts_with("tf.ResourceApply") => {
                element = ir.operands(op).last();
            }
            "tf.ResourceStridedSliceAssign" => element = ir.operands(op).last(),
            _ => {}
        }
    }
    match whole.split_first() {
        Some((&first, rest)) => {
            rest.iter().try_fold(ir.type_of(first), |ty, &each| common_type(ir, ty, ir.type_of(each)))
        }
        None => Some(ir.unranked_tensor_type(dtype(ir, ir.type_of(*element?)))),
    }
}

/// The edits that give each handle in the module its subtype.
pub fn state_subtypes(ir: &Ir, module: Op) -> Vec<Edit> {
    let held = held_types(ir, module);
    let mut edits = Vec::new();
    for op in ir.pre_order(module) {
        let handles = typed_handles(ir, op);
        if handles.is_empty() {
            continue;
        }
        let places = bare_resources(ir, op);
        // A custom syntax may leave types out, and then they follow from others.
        if places.len() == handles.len() {
            for (place, handle) in places.into_iter().zip(handles) {
                if let Some(&Some(ty)) = held.get(&handle) {
                    edits.push(Span::at(place).replace(format!("<{}>", ir.show(ty))));
                }
            }
        }
    }
    edits.order_by_key(|edit| edit.start);
    edits.dedup();
    edits
}

/// The same, if the module has a `tf.VarHandleOp` without a subtype, which only the classic edition allows.
pub fn of_created_variables(ir: &Ir, module: Op) -> Vec<Edit> {
    let is_bare = |op| ir.is(op, tf::VAR_HANDLE_OP_OP) && variable_type(ir, ir.result_type(op)).is_none();
    if ir.pre_order(module).into_iter().any(is_bare) { state_subtypes(ir, module) } else { Vec::new() }
}

/// What the attributes `dtype` and `shape` of the op that makes a handle say of its variable.
fn declared_type(ir: &Ir, maker: Op) -> Option<Type> {
    let element = ir.as_type(ir.attr(maker, "dtype")?).filter(|&ty| !ir.is_shaped(ty) && tf::dtypes::any(ir, ty))?;
    let sizes = ir.attr(maker, "shape").and_then(|shape| shape_sizes(ir, shape));
    Some(match sizes.filter(|sizes| sizes.iter().all(|&size| size >= 0 || size == DYNAMIC)) {
        Some(sizes) => ir.tensor_type(&sizes, element),
        None => ir.unranked_tensor_type(element),
    })
}

/// A value that is the handle of several variables holds what they have in common.
fn held_types(ir: &Ir, module: Op) -> HashMap<Value, Option<Type>> {
    let (library, mut held) = (Library::new(ir, module), HashMap::<Value, Option<Type>>::new());
    let functions = ir.child_ops(module).filter(|&op| ir.is(op, func::FUNC_OP));
    let journeys: Vec<_> = functions
        .flat_map(|function| handles_of(ir, function))
        .map(|handle| Journey::of(ir, &library, handle))
        .collect();
    let handed_on: HashSet<_> =
        journeys.iter().flat_map(|each| each.stops.iter().skip(1)).map(|stop| stop.value).collect();
    for journey in
        journeys.iter().filter(|each| each.stops.first().is_some_and(|start| !handed_on.contains(&start.value)))
    {
        let Some(ty) = held_type(ir, journey) else { continue };
        for stop in &journey.stops {
            let known = held.entry(stop.value).or_insert(Some(ty));
            *known = known.and_then(|known| common_type(ir, known, ty));
        }
    }
    held
}

/// The handles without a subtype whose types the op's own text gives, in its order.
fn typed_handles(ir: &Ir, op: Op) -> Vec<Value> {
    let blocks = ir.regions(op).iter().flat_map(|&region| ir.blocks(region));
    let mut values: Vec<Value> = blocks.flat_map(|block| ir.arguments(block)).copied().collect();
    if ir.is(op, func::FUNC_OP)
        && let Some((_, last)) = only_block(ir, op)
    {
        values.extend(ir.operands(last));
    }
    values.extend(ir.operands(op).iter().chain(ir.results(op)));
    values.retain(|&value| is_handle(ir, value) && variable_type(ir, ir.type_of(value)).is_none());
    values
}

/// Where each `resource` that is a tensor's element and has no subtype ends, outside the ops within `op`.
fn bare_resources(ir: &Ir, op: Op) -> Vec<u32> {
    let (text, span) = (ir.source.text, ir.loc(op).span);
    let mut inner_ops =
        ir.child_ops(op).map(|inner| ir.loc(inner).span).filter(|&inner| inner != Span::NOWHERE).peekable();
    let (mut places, mut at) = (Vec::new(), span.start);
    while at < span.end {
        let token = Lexer(text).token(at);
        if matches!(token.kind, TokenKind::End | TokenKind::Error(_)) || token.span.start >= span.end {
            break;
        }
        at = token.span.end;
        if let Some(inner) = inner_ops.next_if(|inner| inner.start <= token.span.start) {
            at = at.max(inner.end);
        } else if matches!(&text[token.span.range()], "!tf_type.resource" | "!tf.resource")
            && text[at as usize..].trim_start().starts_with('>')
        {
            places.push(at);
        }
    }
    places
}
