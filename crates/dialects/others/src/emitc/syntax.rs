use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use super::{LVALUE_TYPE, PTR_TYPE};
use crate::shared::attr_of;

pub fn pointer_to_same(cx: &Context, lvalue: Type) -> Types {
    cx.type_params(lvalue, LVALUE_TYPE).map(|params| cx.custom_type(PTR_TYPE, params)).into_iter().collect()
}

pub fn lvalue_of_same(cx: &Context, pointer: Type) -> Types {
    cx.type_params(pointer, PTR_TYPE).map(|params| cx.custom_type(LVALUE_TYPE, params)).into_iter().collect()
}

/// The type of the attribute that initialises a variable. For an array, which is kept as text, it is a tensor.
fn initializer_type(cx: &Context, ty: Type) -> Type {
    let text = cx.show(ty).to_string();
    let tensor = text.strip_prefix("!emitc.array").and_then(|shape| read_attr(cx, &format!("tensor{shape}")));
    tensor.and_then(|tensor| cx.as_type(tensor)).unwrap_or(ty)
}

/// `type`, or `type = value`.
pub static TYPE_AND_VALUE: Directive = Directive { parse: parse_type_and_value, print: print_type_and_value };

fn parse_type_and_value(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let ty = p.ty()?;
    state.set_attr(variables[0], p.cx.type_attr(ty));
    if p.eat("=") {
        let is_opaque = p.at_kind(TokenKind::Hash);
        state.set_attr(variables[1], p.attr_of_type((!is_opaque).then(|| initializer_type(p.cx, ty)))?);
    }
    Ok(())
}

fn print_type_and_value(p: &mut Printer, op: Op, variables: &[Variable]) {
    let ir = p.ir;
    p.attr(attr_of(ir, op, variables[0]).expect("it is required"));
    if let Some(value) = attr_of(p.ir, op, variables[1]) {
        p.text(" = ");
        let declared = attr_of(ir, op, variables[0]).and_then(|ty| ir.as_type(ty));
        let is_implied = ir.attr_type(value) == declared.map(|ty| initializer_type(ir, ty));
        p.attr_with(value, if is_implied { TypeSuffix::Never } else { TypeSuffix::Always });
    }
}

/// `"file.h"` or `<"file.h">`.
pub fn parse_include(p: &mut Parser, op: &mut NewOp) -> Result {
    let is_standard = p.eat("<");
    if !p.at_kind(TokenKind::String) {
        return Err(p.fail(op.loc.span, "expected string attribute"));
    }
    op.set_attr("include", p.attr()?);
    if is_standard {
        op.set_attr("is_standard_include", Attr::UNIT);
        if !p.eat(">") {
            return Err(p.fail(op.loc.span, "expected trailing '>' for standard include"));
        }
    }
    p.attr_dict(op)
}

pub fn print_include(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let is_standard = p.ir.attr(op, "is_standard_include").is_some();
    p.text(if is_standard { " <" } else { " " });
    p.attr(ir.attr(op, "include").expect("it is required"));
    p.text(if is_standard { ">" } else { "" });
    p.attr_dict(op, &["include", "is_standard_include"]);
}

/// `%i = %from to %to step %step : type { ... }`, where the type is `index` if it is left out.
pub fn parse_for<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let mut counter = p.argument(Type::INDEX)?;
    let mut bounds = Vec::new();
    for word in ["=", "to", "step"] {
        p.expect(word)?;
        bounds.push(p.operand()?);
    }
    if p.at(":") {
        counter.ty = p.colon_type()?;
    }
    p.add_operands(op, &bounds, counter.ty)?;
    p.add_region(op, &[counter])?;
    p.attr_dict(op)
}

pub fn has_one_counter(ir: &Ir, op: Op) -> bool {
    matches!(*ir.region_arguments(ir.regions(op)[0]), [only] if ir.type_of(only) == ir.type_of(ir.operands(op)[0]))
}

pub fn print_for(p: &mut Printer, op: Op) {
    let (ir, body) = (p.ir, p.ir.regions(op)[0]);
    let counter = ir.region_arguments(body)[0];
    p.text(" ");
    p.value(counter);
    for (word, &bound) in [" = ", " to ", " step "].into_iter().zip(ir.operands(op)) {
        p.text(word);
        p.value(bound);
    }
    p.text(" ");
    if ir.type_of(counter) != Type::INDEX {
        p.text(" : ");
        p.ty(ir.type_of(counter));
        p.text(" ");
    }
    p.region(body, RegionStyle::HIDE_ARGUMENTS.terminator_if(false));
    p.attr_dict(op, &[]);
}
