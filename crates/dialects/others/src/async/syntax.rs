use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use super::{TOKEN_TYPE, VALUE_TYPE};
use crate::shared::wrapped_type;

/// Nothing for a token.
pub fn held_type(cx: &Context, ty: Type) -> Types {
    wrapped_type(cx, ty, VALUE_TYPE).into_iter().collect()
}

/// The operand's type, from which the result's follows.
pub static AWAITED: Directive = Directive {
    parse: |p, state, variables: &[Variable]| {
        let ty = p.ty()?;
        state.add_type(variables[0], ty);
        state.add_types(variables[1], &held_type(p.cx, ty));
        Ok(())
    },
    print: |p, op, _| p.value_types(p.ir.operands(op)),
};

/// `[%token] (%value as %inside: !async.value<f32>) -> types { ... }`
pub fn parse_execute<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let token = p.cx.custom_type(TOKEN_TYPE, &[]);
    let dependencies = if p.at("[") { p.operands_in(Delimiter::Squares)? } else { Vec::new() };
    p.add_operands(op, &dependencies, token)?;
    let mut arguments = Vec::new();
    if p.at("(") {
        arguments = p.collect(Delimiter::Parens, "", |p| {
            let value = p.operand()?;
            p.expect("as")?;
            let mut argument = p.argument(Type::NONE)?;
            let ty = p.colon_type()?;
            argument.ty = wrapped_type(p.cx, ty, VALUE_TYPE).unwrap_or(ty);
            p.add_operands(op, &[value], ty).map(|()| argument)
        })?;
    }
    op.set_operand_segments([dependencies.len(), arguments.len()]);
    op.result_types.push(token);
    op.result_types.extend(p.optional_arrow_types()?);
    p.attr_dict_with_keyword(op)?;
    p.add_region(op, &arguments).map(drop)
}

pub fn has_an_argument_for_each_value(ir: &Ir, op: Op) -> bool {
    let held = ir
        .variable_types(op, Variable::Operand(1))
        .into_iter()
        .map(|ty| wrapped_type(ir, ty, VALUE_TYPE).unwrap_or(ty));
    ir.region_arguments(ir.regions(op)[0]).iter().map(|&argument| ir.type_of(argument)).eq(held)
}

pub fn print_execute(p: &mut Printer, op: Op) {
    let (ir, body) = (p.ir, p.ir.regions(op)[0]);
    let [dependencies, values] = [0, 1].map(|group| ir.variable_values(op, Variable::Operand(group)));
    if !dependencies.is_empty() {
        p.text(" [");
        p.values(dependencies);
        p.text("]");
    }
    if !values.is_empty() {
        p.text(" (");
        p.list(values.iter().zip(ir.region_arguments(body)), |p, (&value, &argument)| {
            p.value(value);
            p.text(" as ");
            p.value(argument);
            p.text(": ");
            p.ty(ir.type_of(value));
        });
        p.text(")");
    }
    p.optional_arrow_types(&ir.variable_types(op, Variable::Result(1)));
    p.attr_dict_with_keyword(op, &[]);
    p.text(" ");
    p.region(body, RegionStyle::HIDE_ARGUMENTS);
}
