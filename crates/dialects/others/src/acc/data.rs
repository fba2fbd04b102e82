//! The syntax of the ops that move data.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::{
    attr_of, parse_typed_operand, parse_typed_operands, print_attr, print_typed_operand, print_typed_operands,
};

fn is_pointer(cx: &Context, ty: Type) -> bool {
    cx.is_memref(ty) || cx.type_definition(ty).is_some_and(|definition| definition.name == "llvm.ptr")
}

/// The type of the variable, if its operand's type says it.
fn implied_type(cx: &Context, ty: Type) -> Option<Type> {
    Some(if cx.is_memref(ty) { cx.element_type(ty) } else { ty })
        .filter(|&implied| !is_pointer(cx, implied) || implied != ty)
}

/// `varPtr(%x` or `var(%x`.
pub static VARIABLE: Directive = Directive {
    parse: |p, state, variables| {
        if !p.eat("varPtr") {
            p.expect("var")?;
        }
        p.expect("(")?;
        p.operand().map(|operand| state.add_operand(variables[0], operand))
    },
    print: |p, op, variables| {
        let ir = p.ir;
        let value = p.ir.variable_values(op, variables[0])[0];
        p.text(if is_pointer(ir, ir.type_of(value)) { "varPtr(" } else { "var(" });
        p.value(value);
    },
};

/// `type)`, and perhaps `varType(type)`.
pub static VARIABLE_TYPE: Directive = Directive { parse: parse_variable_type, print: print_variable_type };

fn parse_variable_type(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let ty = p.ty()?;
    state.add_type(variables[0], ty);
    p.expect(")")?;
    let variable_type = match implied_type(p.cx, ty) {
        Some(implied) if !p.at("varType") => implied,
        _ => {
            p.expect("varType")?;
            p.expect("(")?;
            p.ty().and_then(|given| p.expect(")").map(|()| given))?
        }
    };
    state.set_attr(variables[1], p.cx.type_attr(variable_type));
    Ok(())
}

fn print_variable_type(p: &mut Printer, op: Op, variables: &[Variable]) {
    let (ty, given) =
        (p.ir.variable_types(op, variables[0])[0], attr_of(p.ir, op, variables[1]).expect("it is required"));
    p.ty(ty);
    p.text(")");
    if p.ir.as_type(given) != implied_type(p.ir, ty) {
        p.text(" varType(");
        p.attr(given);
        p.text(")");
    }
}

/// `accPtr(%x : type)` or `accVar(%x : type)`.
pub static DEVICE_VARIABLE: Directive = Directive {
    parse: |p, state, variables| {
        if !p.eat("accPtr") {
            p.expect("accVar")?;
        }
        p.expect("(")?;
        parse_typed_operand(p, state, variables[0])?;
        p.expect(")")
    },
    print: |p, op, variables| {
        let ir = p.ir;
        let value = p.ir.variable_values(op, variables[0])[0];
        p.text(if is_pointer(ir, ir.type_of(value)) { "accPtr(" } else { "accVar(" });
        print_typed_operand(p, value);
        p.text(")");
    },
};

pub static RECIPE: Directive = Directive {
    parse: |p, state, variables| p.attr().map(|symbol| state.set_attr(variables[0], symbol)),
    print: |p, op, variables| print_attr(p, op, variables[0]),
};

/// `(%a, %b : type, type)`, or nothing, which sets a flag.
pub static OPERANDS_OR_FLAG: Directive = Directive {
    parse: |p, state, variables| {
        if !p.eat("(") {
            state.set_attr(variables[2], Attr::UNIT);
            return Ok(());
        }
        parse_typed_operands(p, state, variables[0])?;
        p.expect(")")
    },
    print: |p, op, variables| {
        if attr_of(p.ir, op, variables[2]).is_none() {
            p.text("(");
            print_typed_operands(p, p.ir.variable_values(op, variables[0]));
            p.text(")");
        }
    },
};
