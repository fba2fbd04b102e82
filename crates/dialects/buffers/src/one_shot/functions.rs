//! Bufferization across calls: each function is done before those that call it.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::Rewriter;
use irlab_passes::hooks::Call;
use irlab_verify::{function_signature, is_declaration, nearest_symbol_table};

use super::*;

pub fn run(rw: &mut Rewriter, settings: &Settings, module: Op) -> Result {
    let is_function = |&op: &Op| rw.has_trait(op, Trait::Function) && settings.model(rw, op).is_some();
    let (functions, mut others): (Vec<Op>, Vec<Op>) = rw.child_ops(module).partition(is_function);
    others.retain(|&op| !rw.has_trait(op, Trait::SymbolTable));
    let (ordered, recursive) = callees_first(rw, &functions);
    let mut analysis = Analysis::new(rw, settings, module);
    for &function in ordered.iter().filter(|&&function| !is_declaration(rw, function)) {
        analysis.run(function)?;
        analysis.summarize(function);
    }
    for &op in recursive.iter().chain(&others) {
        analysis.run(op)?;
    }
    let facts = analysis.facts;
    for &op in functions.iter().chain(&others) {
        copies::insert(rw, settings, &facts, op)?;
    }
    let called: HashSet<Op> = rw.pre_order(module).into_iter().filter_map(|op| callee(rw, op)).collect();
    let mut lowering = Lowering::new(rw, settings);
    for &function in ordered.iter().chain(&recursive) {
        // A call that has no tensors is not rewritten, so the memrefs that it gets have to keep their types.
        let results = function_signature(&lowering, function).map_or(&[][..], |signature| &signature.results);
        let may_change = |&at: &usize| lowering.is_tensor(results[at]) || !called.contains(&function);
        let positions: Vec<usize> = (0..results.len()).filter(may_change).collect();
        lowering.run(function)?;
        // The calls in a cycle have already relied on the general type.
        if settings.infers_result_layouts && !recursive.contains(&function) {
            sharpen_results(lowering.rw, function, positions);
        }
    }
    for op in others {
        lowering.run(op)?;
    }
    for function in functions {
        remove_hints(rw, function);
    }
    Ok(())
}

pub fn callee(ir: &Ir, call: Op) -> Option<Op> {
    let name = ir.as_flat_symbol(ir.info(call).hooks.get::<Call>()?.0(ir, call).callee?)?;
    ir.find_symbol(nearest_symbol_table(ir, call)?, name)
}

/// The functions in an order in which callees come first, and those for which there is no such order.
fn callees_first(ir: &Ir, functions: &[Op]) -> (Vec<Op>, Vec<Op>) {
    let (mut callers, mut waits) = (HashMap::<Op, Vec<Op>>::new(), HashMap::new());
    for &function in functions {
        let calls = ir.pre_order(function).into_iter().filter(|&op| involves_tensors(ir, op));
        let callees: HashSet<Op> = calls.filter_map(|op| callee(ir, op)).collect();
        waits.insert(function, callees.len());
        for callee in callees {
            callers.entry(callee).or_default().push(function);
        }
    }
    let mut ready: Vec<Op> = functions.iter().copied().filter(|function| waits[function] == 0).collect();
    let mut ordered = Vec::new();
    while let Some(function) = ready.pop() {
        ordered.push(function);
        for caller in callers.remove(&function).unwrap_or_default() {
            let count = waits.entry(caller).or_default();
            *count -= 1;
            if *count == 0 {
                ready.push(caller);
            }
        }
    }
    (ordered, functions.iter().copied().filter(|function| waits[function] > 0).collect())
}

pub fn returns(ir: &Ir, function: Op) -> Vec<Op> {
    let ends = ir.blocks(ir.regions(function)[0]).filter_map(|block| ir.last_op(block));
    ends.filter(|&op| ir.has_trait(op, Trait::ReturnLike)).collect()
}

pub fn argument_attr(ir: &Ir, function: Op, index: usize, name: &str) -> Option<Attr> {
    ir.find_entry(ir.as_dictionary(*ir.as_array(ir.attr(function, "arg_attrs")?)?.get(index)?)?, name)
}

/// Whether the function says that it reads the argument, and that it writes it.
pub fn declared_access(ir: &Ir, function: Op, index: usize) -> Option<(bool, bool)> {
    let access = ir.as_str(argument_attr(ir, function, index, "bufferization.access")?)?;
    Some((access.contains("read"), access.contains("write")))
}

pub fn set_signature(rw: &mut Rewriter, function: Op, inputs: &[Type], results: &[Type]) {
    let ty = rw.type_attr(rw.function_type(inputs, results));
    rw.modify(function, |ir| ir.set_attr(function, "function_type", ty));
}

/// Returns buffers with the layout that they have, rather than cast to the most general one.
fn sharpen_results(rw: &mut Rewriter, function: Op, positions: Vec<usize>) {
    let Some(signature) = function_signature(rw, function) else { return };
    let (returns, mut results) = (returns(rw, function), signature.results.to_vec());
    for position in positions {
        let uncast = |&op: &Op| {
            let value = rw.operand(op, position);
            rw.defined_by(value, irlab_dialects_memory::memref::CAST_OP).map_or(value, |cast| rw.operand(cast, 0))
        };
        let values: Values = returns.iter().map(uncast).collect();
        let Some(ty) = values.first().map(|&value| rw.type_of(value)) else { continue };
        if ty != results[position] && values.iter().all(|&value| rw.type_of(value) == ty) {
            results[position] = ty;
            for (&op, value) in returns.iter().zip(values) {
                rw.set_operand(op, position, value);
            }
        }
    }
    if results[..] != signature.results[..] {
        set_signature(rw, function, &signature.inputs, &results);
        rw.report(function, "result-layout", "the function returns its buffers with the layout that they have");
    }
}

fn remove_hints(rw: &mut Rewriter, function: Op) {
    let Some(old) = rw.attr(function, "arg_attrs").filter(|_| !is_declaration(rw, function)) else { return };
    let is_hint =
        |it: &NamedAttr| matches!(rw.name_str(it.name), "bufferization.writable" | "bufferization.buffer_layout");
    let without_hints = |&dictionary: &Attr| {
        let entries = rw.as_dictionary(dictionary).unwrap_or_default().iter().copied();
        rw.dictionary(&entries.filter(|entry| !is_hint(entry)).collect::<Vec<_>>())
    };
    let kept: Vec<Attr> = rw.as_array(old).unwrap_or_default().iter().map(without_hints).collect();
    let new = kept.iter().any(|&it| it != Attr::EMPTY_DICTIONARY).then(|| rw.array_attr(&kept));
    if new != Some(old) {
        rw.modify(function, |ir| ir.set_attr(function, "arg_attrs", new));
        rw.report(function, "hints", "the hints on the arguments have served their purpose");
    }
}
