//! `[%i, 4, %n]`: constants and values mixed. It is stored as a list of numbers, with `DYNAMIC` for each
//! value, and a list of operands.

use irlab_ir::schema::Variable;
use irlab_ir::*;

use crate::hooks::Directive;
use crate::{Delimiter, FormatState, Parser, Printer, ValueRef};

/// `op` is the span of the op's name.
pub fn parse(p: &mut Parser, delimiter: Delimiter, op: Span) -> Result<(Vec<i64>, Vec<ValueRef>)> {
    let mut values = Vec::new();
    let numbers = p.collect(delimiter, " in dynamic index list", |p| {
        if !p.at_operand() {
            return p.integer();
        }
        values.push(p.operand()?);
        Ok(DYNAMIC)
    });
    Ok((numbers.map_err(|error| error.followed_by(p.fail(op, "expected SSA value or integer")))?, values))
}

pub fn print(p: &mut Printer, delimiter: Delimiter, numbers: &[i64], values: &[Value]) {
    let ((open, close), mut values) = (delimiter.pair(), values.iter());
    p.text(open);
    p.list(numbers, |p, &number| match number {
        DYNAMIC => p.value(values.next().copied().unwrap_or(Value::NULL)),
        _ => p.int(number),
    });
    p.text(close);
}

/// Checks that there are `count` numbers, and a value for each that is dynamic.
pub fn verify(
    ir: &Ir,
    op: Op,
    rule: &'static Rule,
    noun: &str,
    count: usize,
    numbers: &[i64],
    values: &[Value],
) -> Result {
    let dynamic = numbers.iter().filter(|&&number| number == DYNAMIC).count();
    if numbers.len() != count {
        return Err(ir.error(op, rule, format!("expected {count} {noun} values, got {}", numbers.len())));
    }
    if values.len() != dynamic {
        return Err(ir.error(op, rule, format!("expected {dynamic} dynamic {noun} values")));
    }
    Ok(())
}

/// Both take the operands, and then the attribute with the numbers.
pub static SQUARES: Directive = Directive {
    parse: |p, state, variables| parse_directive(p, state, variables, Delimiter::Squares),
    print: |p, op, variables| print_directive(p, op, variables, Delimiter::Squares),
};

pub static PARENS: Directive = Directive {
    parse: |p, state, variables| parse_directive(p, state, variables, Delimiter::Parens),
    print: |p, op, variables| print_directive(p, op, variables, Delimiter::Parens),
};

fn parse_directive(p: &mut Parser, state: &mut FormatState, variables: &[Variable], delimiter: Delimiter) -> Result {
    let (numbers, values) = parse(p, delimiter, state.op.loc.span)?;
    values.into_iter().for_each(|value| state.add_operand(variables[0], value));
    state.set_attr(variables[1], p.cx.int_array_attr(Type::I64, &numbers));
    Ok(())
}

fn print_directive(p: &mut Printer, op: Op, variables: &[Variable], delimiter: Delimiter) {
    let (ir, Variable::Attr(slot)) = (p.ir, variables[1]) else { unreachable!("the numbers are an attribute") };
    let numbers = ir.attr_ints(op, &ir.schema(op).attrs[usize::from(slot)].name);
    print(p, delimiter, &numbers, ir.variable_values(op, variables[0]));
}
