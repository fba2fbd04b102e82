//! Directives for an op's types: a short form where they follow a pattern, and a function type otherwise.
//! The last variable of each is the result.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::rules::TYPE_COUNT;
use irlab_syntax::{FormatState, Parser, Printer};

use crate::stablehlo::types::{complex_part, tuple_members};

/// Gives each variable the next type, and a list of operands the rest.
fn assign(state: &mut FormatState, variables: &[Variable], inputs: &[Type], result: Type) {
    match variables {
        [list, _] => state.add_types(*list, inputs),
        _ => variables.iter().zip(inputs).for_each(|(&variable, &ty)| state.add_type(variable, ty)),
    }
    state.add_type(variables[variables.len() - 1], result);
}

fn operand_count(state: &FormatState, variables: &[Variable]) -> usize {
    if let [list, _] = variables { state.operands(*list).len() } else { variables.len() - 1 }
}

/// Whether `ty` is a function type. If so, it gives all the types.
fn assign_function(p: &Parser, state: &mut FormatState, variables: &[Variable], ty: Type, start: Span) -> Result<bool> {
    let Some(Signature { inputs, results }) = p.cx.as_function(ty) else { return Ok(false) };
    let (count, span) = (operand_count(state, variables), p.since(start));
    if inputs.len() != count {
        return Err(p.fail_under(
            &TYPE_COUNT,
            span,
            format!("{count} operands present, but expected {}", inputs.len()),
        ));
    }
    let [result] = **results else { return Err(p.fail(span, "expected single output")) };
    assign(state, variables, inputs, result);
    Ok(true)
}

fn print_short_if(p: &mut Printer, op: Op, is_short: bool) {
    let ir = p.ir;
    if is_short { p.types(ir.result_types(op)) } else { p.functional_type(&ir.operand_types(op), ir.result_types(op)) }
}

fn all_have_type(ir: &Ir, values: &[Value], ty: Type) -> bool {
    values.iter().all(|&value| ir.type_of(value) == ty)
}

/// One type for all operands and the result.
pub static SAME: Directive = Directive {
    parse: |p, state, variables| {
        let (start, ty) = (p.here(), p.ty()?);
        if !assign_function(p, state, variables, ty, start)? {
            let inputs: Types = smallvec![ty; operand_count(state, variables)];
            assign(state, variables, &inputs, ty);
        }
        Ok(())
    },
    print: |p, op, _| print_short_if(p, op, all_have_type(p.ir, p.ir.operands(op), p.ir.result_types(op)[0])),
};

fn tensor_of_parts(cx: &Context, ty: Type) -> Option<Type> {
    Some(cx.with_element_type(ty, complex_part(cx, cx.element_type(ty)).filter(|_| cx.is_tensor(ty))?))
}

/// The complex result's type.
pub static COMPLEX: Directive = Directive {
    parse: |p, state, variables| {
        let (start, ty) = (p.here(), p.ty()?);
        if !assign_function(p, state, variables, ty, start)? {
            let part =
                tensor_of_parts(p.cx, ty).ok_or_else(|| p.fail(start, "expected tensor with complex element type"))?;
            assign(state, variables, &[part; 2], ty);
        }
        Ok(())
    },
    print: |p, op, _| {
        let part = tensor_of_parts(p.ir, p.ir.result_types(op)[0]);
        print_short_if(p, op, part.is_some_and(|part| all_have_type(p.ir, p.ir.operands(op), part)));
    },
};

/// The predicate's type, then that of the rest.
pub static SELECT: Directive = Directive {
    parse: |p, state, variables| {
        let start = p.here();
        match *p.types()? {
            [predicate, ty] => assign(state, variables, &[predicate, ty, ty], ty),
            [ty] if assign_function(p, state, variables, ty, start)? => {}
            _ => return Err(p.fail(start, "expected functional type or list of two types")),
        }
        Ok(())
    },
    print: |p, op, _| {
        let operands = p.ir.operands(op);
        if all_have_type(p.ir, &operands[1..], p.ir.result_types(op)[0]) {
            p.value_types(&operands[..2])
        } else {
            print_short_if(p, op, false)
        }
    },
};

/// The tuple's type.
pub static TUPLE: Directive = Directive {
    parse: |p, state, variables| {
        let (start, ty) = (p.here(), p.ty()?);
        let members = tuple_members(p.cx, ty).ok_or_else(|| p.fail(start, "expected tuple type"))?;
        assign(state, variables, members, ty);
        Ok(())
    },
    print: |p, op, _| print_short_if(p, op, true),
};

/// One list for the operands and the results.
pub static PAIRWISE: Directive = Directive {
    parse: |p, state, variables| {
        let start = p.here();
        let types = p.types().map_err(|error| error.followed_by(p.fail(start, "expected type list")))?;
        variables.iter().for_each(|&variable| state.add_types(variable, &types));
        Ok(())
    },
    print: |p, op, _| print_short_if(p, op, true),
};
