use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use super::{RANGE_TYPE as RANGE, VALUE_TYPE};
use crate::shared::{attr_of, items_of, wrapped_type};

pub fn range_of(cx: &Context, element: Type) -> Type {
    cx.custom_type(RANGE, &[cx.type_attr(element)])
}

/// The element of a range, or else the type itself.
pub fn element_of(cx: &Context, ty: Type) -> Type {
    wrapped_type(cx, ty, RANGE).unwrap_or(ty)
}

pub fn parse_range(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let start = p.here();
    let key = match p.keyword()? {
        "attribute" => super::ATTRIBUTE_TYPE,
        "operation" => super::OPERATION_TYPE,
        "type" => super::TYPE_TYPE,
        "value" => VALUE_TYPE,
        other => return Err(p.fail(start, format!("invalid 'pdl' type: `{other}'"))),
    };
    p.expect(">")?;
    Ok(vec![p.cx.type_attr(p.cx.custom_type(key, &[]))])
}

pub fn print_range(p: &mut AttrPrinter, params: &[Attr]) {
    let element = p.cx.as_type(params[0]).and_then(|ty| p.cx.type_definition(ty));
    p.text("<");
    p.text(element.map_or("", |element| element.mnemonic()));
    p.text(">");
}

/// `{"name" = %attribute}`, or nothing.
pub static NAMED_ATTRIBUTES: Directive = Directive { parse: parse_attributes, print: print_attributes };

fn parse_attributes(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut names = Vec::new();
    if p.eat("{") {
        p.until("}", |p| {
            names.push(p.attr()?);
            p.expect("=")?;
            p.operand().map(|operand| state.add_operand(variables[0], operand))
        })?;
    }
    state.set_attr(variables[1], p.cx.array_attr(&names));
    Ok(())
}

fn print_attributes(p: &mut Printer, op: Op, variables: &[Variable]) {
    let names = items_of(p.ir, op, variables[1]);
    if names.is_empty() {
        return;
    }
    p.text(" {");
    p.list(names.iter().zip(p.ir.variable_values(op, variables[0])), |p, (&name, &value)| {
        p.attr(name);
        p.text(" = ");
        p.value(value);
    });
    p.text("}");
}

/// The type of a range follows from its first item, and is written only if it has none.
pub static RANGE_TYPE: Directive = Directive {
    parse: |p, state, variables| {
        let ty = match state.types(variables[0]).first() {
            Some(&first) => range_of(p.cx, element_of(p.cx, first)),
            None => p.colon_type()?,
        };
        state.add_type(variables[1], ty);
        Ok(())
    },
    print: |p, op, variables| {
        if p.ir.variable_values(op, variables[0]).is_empty() {
            p.text(": ");
            p.value_types(p.ir.results(op));
        }
    },
};

/// Without an index, the result is the range of all the values.
pub static RESULTS_TYPE: Directive = Directive {
    parse: |p, state, variables| {
        let ty = match state.op.attr("index") {
            Some(_) => p.expect("->").and_then(|()| p.ty())?,
            None => range_of(p.cx, p.cx.custom_type(VALUE_TYPE, &[])),
        };
        state.add_type(variables[1], ty);
        Ok(())
    },
    print: |p, op, variables| {
        if attr_of(p.ir, op, variables[0]).is_some() {
            p.text(" -> ");
            p.value_types(p.ir.results(op));
        }
    },
};
