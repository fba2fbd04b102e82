use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::pdl::VALUE_TYPE;
use crate::pdl::syntax::{element_of, range_of};
use crate::shared::{attr_of, parse_typed_operands, print_typed_operands};

pub fn range_of_result(cx: &Context, result: Type) -> Types {
    smallvec![range_of(cx, result)]
}

/// A value for a type, and a range of values for a range of types.
pub fn value_of_type(cx: &Context, ty: Type) -> Types {
    let value = cx.custom_type(VALUE_TYPE, &[]);
    smallvec![if element_of(cx, ty) == ty { value } else { range_of(cx, value) }]
}

/// Nothing, `-> <inferred>` or `-> (%type : !pdl.type)`.
pub static RESULT_TYPES: Directive = Directive { parse: parse_result_types, print: print_result_types };

fn parse_result_types(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    if !p.eat("->") {
        Ok(())
    } else if p.eat("<") {
        state.set_attr(variables[2], Attr::UNIT);
        p.expect("inferred")?;
        p.expect(">")
    } else {
        p.expect("(")?;
        parse_typed_operands(p, state, variables[0])?;
        p.expect(")")
    }
}

fn print_result_types(p: &mut Printer, op: Op, variables: &[Variable]) {
    let types = p.ir.variable_values(op, variables[0]);
    if attr_of(p.ir, op, variables[2]).is_some() {
        p.text(" -> <inferred>");
    } else if !types.is_empty() {
        p.text(" -> (");
        print_typed_operands(p, types);
        p.text(")");
    }
}

/// `%item : type in %range { ... } -> ^next`
pub fn parse_foreach<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let item = p.typed_argument(false)?;
    p.expect("in")?;
    let range = p.operand()?;
    p.add_operands(op, &[range], range_of(p.cx, element_of(p.cx, item.ty)))?;
    p.add_region(op, &[item])?;
    p.attr_dict(op)?;
    p.expect("->")?;
    op.successors.push(p.successor()?);
    Ok(())
}

pub fn has_one_argument(ir: &Ir, op: Op) -> bool {
    ir.region_arguments(ir.regions(op)[0]).len() == 1
}

pub fn print_foreach(p: &mut Printer, op: Op) {
    let (ir, body) = (p.ir, p.ir.regions(op)[0]);
    p.text(" ");
    print_typed_operands(p, ir.region_arguments(body));
    p.text(" in ");
    p.values(ir.operands(op));
    p.text(" ");
    p.region(body, RegionStyle::HIDE_ARGUMENTS);
    p.attr_dict(op, &[]);
    p.text(" -> ");
    p.successor(ir.successors(op)[0]);
}
