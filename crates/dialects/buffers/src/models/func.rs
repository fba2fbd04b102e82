//! Functions, calls, and the branches between a function's blocks.

use irlab_dialects_core::{cf, func};
use irlab_ir::*;
use irlab_verify::{function_signature, is_declaration};

use crate::bufferization::TO_BUFFER_OP;
use crate::build;
use crate::one_shot::functions::*;
use crate::one_shot::*;

pub fn model(name: &str) -> super::Model {
    Some(match name {
        func::FUNC_OP => &FUNC,
        func::CALL_OP => &CALL,
        func::RETURN_OP => &RETURN,
        cf::BR_OP | cf::COND_BR_OP | cf::SWITCH_OP => &BRANCH,
        _ => return None,
    })
}

static RETURN: Bufferizable = Bufferizable::READER;

/// The op around a branch rewrites it, together with its target.
static BRANCH: Bufferizable = Bufferizable {
    aliases: |query, Operand { op, index }| {
        let argument = |(successor, &block): (usize, &Block)| {
            let range = query.successor_operand_range(op, successor).filter(|range| range.contains(&index))?;
            Some(Alias::one_of(query.arguments(block)[index - range.start]))
        };
        query.successors(op).iter().enumerate().filter_map(argument).collect()
    },
    ..Bufferizable::INERT
};

/// The operands that branches hand to a block's argument.
pub fn incoming(query: &Query, argument: Value) -> Aliases<Operand> {
    let handed = |Operand { op, index }| {
        let start = query.successor_operand_range(op, index)?.start;
        Some(Alias::one_of(Operand { op, index: start + query.value_position(argument) }))
    };
    query.value_block(argument).into_iter().flat_map(|block| query.block_uses(block)).filter_map(handed).collect()
}

pub fn incoming_type(typing: &mut Typing, argument: Value) -> Type {
    let mut values: Values = incoming(&typing.query, argument).iter().map(|it| value_of(typing, it.of)).collect();
    if typing.is_in_cycle(argument) {
        values.retain(|value| !typing.open.contains(value));
    }
    typing.common(argument, &values)
}

fn boundary_type(ir: &Ir, settings: &Settings, ty: Type) -> Type {
    match ty {
        _ if !ir.is_tensor(ty) => ty,
        _ if settings.boundary_is_row_major => row_major(ir, ty, None),
        _ => any_layout(ir, ty, None),
    }
}

fn signature<'c>(ir: &Ir<'c>, function: Op) -> &'c Signature {
    function_signature(ir, function).expect("the function is valid")
}

fn input_type(ir: &Ir, settings: &Settings, function: Op, index: usize) -> Type {
    let ty = signature(ir, function).inputs[index];
    match argument_attr(ir, function, index, "bufferization.buffer_layout") {
        Some(layout) if ir.is_tensor(ty) && ir.rank(ty).is_some() => {
            ir.memref_type(ir.shape(ty), ir.element_type(ty), Some(layout), None)
        }
        _ => boundary_type(ir, settings, ty),
    }
}

fn is_parameter(ir: &Ir, value: Value) -> bool {
    ir.value_block(value).is_some_and(|block| ir.previous_block(block).is_none())
}

static FUNC: Bufferizable = Bufferizable {
    sources: Some(incoming),
    is_writable: |ir, value| {
        let hint = argument_attr(ir, owner(ir, value), ir.value_position(value), "bufferization.writable");
        !is_parameter(ir, value) || hint != Some(Attr::FALSE)
    },
    buffer_type: |typing, value| {
        if is_parameter(typing, value) {
            input_type(typing, typing.query.settings, owner(typing, value), typing.value_position(value))
        } else {
            incoming_type(typing, value)
        }
    },
    rewrite: |lw, op| {
        let old = signature(lw, op);
        let inputs: Types = (0..old.inputs.len()).map(|index| input_type(lw, lw.settings, op, index)).collect();
        let results: Types = old.results.iter().map(|&ty| boundary_type(lw, lw.settings, ty)).collect();
        for block in lw.blocks(lw.regions(op)[0]).collect::<Vec<_>>() {
            lw.convert_arguments(block);
        }
        for end in returns(lw, op) {
            lw.rw.insert_before(end);
            for Operand { index, .. } in tensor_operands(lw, end) {
                let buffer = lw.rw.build(TO_BUFFER_OP, lw.loc(end), &[lw.operand(end, index)], results[index]);
                lw.rw.set_operand(end, index, buffer);
            }
        }
        set_signature(lw.rw, op, &inputs, &results);
        Ok(())
    },
    says: "the function takes and returns buffers",
    ..Bufferizable::INERT
};

fn argument_use<'a>(query: &Query<'a, '_>, operand: Operand) -> Option<&'a ArgumentUse> {
    query.facts.functions.get(&callee(query, operand.op)?)?.get(operand.index)
}

fn access(query: &Query, operand: Operand) -> (bool, bool) {
    let declaration = callee(query, operand.op).filter(|&callee| is_declaration(query, callee));
    let found = argument_use(query, operand).map(|usage| (usage.is_read, usage.is_written));
    found.or_else(|| declared_access(query, declaration?, operand.index)).unwrap_or((true, true))
}

static CALL: Bufferizable = Bufferizable {
    reads: |query, operand| access(query, operand).0,
    writes: |query, operand| access(query, operand).1,
    aliases: |query, operand| match argument_use(query, operand) {
        Some(usage) => {
            let results = query.results(operand.op);
            let result =
                |it: &Alias<usize>| Alias { of: results[it.of], is_whole: it.is_whole, is_certain: it.is_certain };
            usage.results.iter().map(result).collect()
        }
        None => query.all_tensors_of(operand.op),
    },
    buffer_type: |typing, value| {
        let declared =
            callee(typing, owner(typing, value)).map(|it| signature(typing, it).results[typing.value_position(value)]);
        boundary_type(typing, typing.query.settings, declared.unwrap_or(typing.type_of(value)))
    },
    rewrite: |lw, op| {
        let Some(function) = callee(lw, op) else { return Ok(()) };
        let mut operands = Values::new();
        for index in 0..lw.operands(op).len() {
            let (buffer, wanted) = (lw.operand_buffer(op, index), input_type(lw, lw.settings, function, index));
            let Some(buffer) = build::cast_or_copy(lw.rw, buffer, wanted, lw.settings.alignment) else { return Ok(()) };
            operands.push(buffer);
        }
        let results = lw.result_buffer_types(op);
        let new = lw.rebuilt(op, &operands, &results);
        lw.replace_with(op, new)
    },
    ..Bufferizable::INERT
};
