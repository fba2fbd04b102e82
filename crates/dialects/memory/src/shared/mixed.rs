//! Lists such as `[%i, 4, %n]`, in which each entry is a number or a value.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::forms::index_list;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{Delimiter, FormatState, Parser, Printer};

/// Both take the operands, and then the attribute with the numbers.
pub static SQUARES: Directive = Directive {
    parse: |p, state, variables| parse(p, state, variables, Delimiter::Squares),
    print: |p, op, variables| print(p, op, variables, Delimiter::Squares),
};

pub static PARENS: Directive = Directive {
    parse: |p, state, variables| parse(p, state, variables, Delimiter::Parens),
    print: |p, op, variables| print(p, op, variables, Delimiter::Parens),
};

fn parse(p: &mut Parser, state: &mut FormatState, variables: &[Variable], delimiter: Delimiter) -> Result {
    let (numbers, values) = index_list::parse(p, delimiter, state.op.loc.span)?;
    values.into_iter().for_each(|value| state.add_operand(variables[0], value));
    state.set_attr(variables[1], p.cx.int_array_attr(Type::I64, &numbers));
    Ok(())
}

fn print(p: &mut Printer, op: Op, variables: &[Variable], delimiter: Delimiter) {
    let (ir, Variable::Attr(slot)) = (p.ir, variables[1]) else { unreachable!("the numbers are an attribute") };
    let numbers = ir.attr_ints(op, &ir.schema(op).attrs[usize::from(slot)].name);
    index_list::print(p, delimiter, &numbers, ir.variable_values(op, variables[0]));
}
