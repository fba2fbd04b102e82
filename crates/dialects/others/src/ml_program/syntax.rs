use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::attr_of;

pub static VISIBILITY: Directive = Directive {
    parse: |p, state, variables| {
        let visibility = ["public", "private", "nested"].into_iter().find(|word| p.eat(word));
        let visibility = visibility.ok_or_else(|| p.fail(p.here(), "expected 'public', 'private', or 'nested'"))?;
        state.set_attr(variables[0], p.cx.string_attr(visibility));
        Ok(())
    },
    print: |p, op, _| {
        let visibility = p.ir.attr_str(op, "sym_visibility");
        p.text(visibility.unwrap_or("public"));
    },
};

/// `(value) : type`, or only `: type`.
pub static VALUE_AND_TYPE: Directive = Directive { parse: parse_value_and_type, print: print_value_and_type };

fn parse_value_and_type(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    if p.eat("(") {
        state.set_attr(variables[1], p.attr()?);
        p.expect(")")?;
    }
    state.set_attr(variables[0], p.cx.type_attr(p.colon_type()?));
    Ok(())
}

fn print_value_and_type(p: &mut Printer, op: Op, variables: &[Variable]) {
    let ir = p.ir;
    if let Some(value) = attr_of(p.ir, op, variables[1]) {
        p.text("(");
        p.attr(value);
        p.text(")");
    }
    p.text(" : ");
    p.attr(attr_of(ir, op, variables[0]).expect("it is required"));
}

pub fn name_after_global(ir: &Ir, op: Op, namer: &mut Namer) {
    if let Some(global) = ir.attr(op, "global").and_then(|symbol| ir.as_flat_symbol(symbol)) {
        namer.name_as(ir.results(op)[0], ir.name_str(global));
    }
}
