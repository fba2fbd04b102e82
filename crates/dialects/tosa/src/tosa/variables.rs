//! Tensors that keep their value from one call to the next.

use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::hooks::Directive;
use irlab_verify::{SymbolTables, nearest_symbol_table};

use super::checks::{Checker, Named};
use super::{VARIABLE_OP, VariableOp};

rule! {
    /// A variable is declared once, in the module, with the type of what it holds. Every read and write names it, and
    /// has its element type and its shape, up to dynamic sizes.
    VARIABLE = "tosa.variable", "A variable is declared, and is read and written with its own type",
    bad: r"tosa.variable @total : tensor<4xf32>
func.func @main() {
  %now = tosa.variable_read @total : tensor<4xi32>
  return
}",
    good: r"tosa.variable @total : tensor<4xf32>
func.func @main() {
  %now = tosa.variable_read @total : tensor<4xf32>
  return
}",
}

/// `= value` or `: type`. Its variables are the shape, the element type and the first value.
pub static TYPE_OR_VALUE: Directive = Directive {
    parse: |p, state, variables| {
        let (cx, start) = (p.cx, p.here());
        let (ty, value) = parse_type_or_value(p)?;
        let Some(shape) = cx.shape(ty) else {
            let message = if cx.is_shaped(ty) { "expected ranked type" } else { "expected shaped type" };
            return Err(p.fail(p.here(), message).marking(p.since(start)));
        };
        let sizes: Vec<_> = shape.iter().map(|&size| if size == DYNAMIC { -1 } else { size }).collect();
        state.set_attr(variables[0], cx.dense_ints_attr(cx.tensor_type(&[sizes.len() as i64], Type::INDEX), &sizes));
        state.set_attr(variables[1], cx.type_attr(cx.element_type(ty)));
        if let Some(value) = value {
            state.set_attr(variables[2], value);
        }
        Ok(())
    },
    print: |p, op, _| match VariableOp(op).initial_value(p.ir) {
        Some(value) => p.enclosed("= ", [value], "", AttrPrinter::attr),
        None => {
            let ty = variable_type(p.ir, op).expect("it has a custom form");
            p.enclosed(": ", [ty], "", AttrPrinter::ty);
        }
    },
};

fn parse_type_or_value(p: &mut Parser) -> Result<(Type, Option<Attr>)> {
    if !p.eat("=") {
        let ty = p.colon_type().map_err(|error| error.followed_by(p.fail(p.here(), "expected type after colon")))?;
        return Ok((ty, None));
    }
    let start = p.here();
    let value = p.attr().map_err(|error| error.followed_by(p.fail(p.here(), "expected attribute")))?;
    let ty = p.cx.attr_type(value).ok_or_else(|| p.fail(p.here(), "expected Typed attr").marking(p.since(start)))?;
    Ok((ty, Some(value)))
}

/// Nothing if its attributes do not make a tensor type.
pub fn variable_type(ir: &Ir, variable: Op) -> Option<Type> {
    let sizes = super::checks::integers(ir, ir.attr(variable, "var_shape")?)?;
    let element = ir.as_type(ir.attr(variable, "type")?).filter(|&element| ir.is_tensor_element(element))?;
    let shape: Vec<_> = sizes.iter().map(|&size| if size == -1 { DYNAMIC } else { size }).collect();
    sizes.iter().all(|&size| size >= -1).then(|| ir.tensor_type(&shape, element))
}

/// The custom form has only one type, so it must say the same as the attributes.
pub fn has_custom_form(ir: &Ir, op: Op) -> bool {
    let Some(ty) = variable_type(ir, op) else { return false };
    let fits = |other| ir.shape(other) == ir.shape(ty) && ir.element_type(other) == ir.element_type(ty);
    VariableOp(op).initial_value(ir).is_none_or(|value| ir.attr_type(value).is_some_and(fits))
}

pub fn verify_access(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let Some(table) = nearest_symbol_table(ir, op) else { return Ok(()) };
    let name = ir.attr(op, "name").and_then(|name| ir.as_name(name)).expect("the schema requires it");
    let Some(variable) = symbols.lookup_name(ir, table, name).filter(|&found| ir.is(found, VARIABLE_OP)) else {
        let error = op_error!(ir, op, VARIABLE, "'{}' has not been declared by 'tosa.variable'", ir.name_str(name));
        return Err(error.clue(Clue::UndefinedSymbol(name)));
    };
    let Some(declared) = variable_type(ir, variable) else { return Ok(()) };
    let c = Checker { ir, op, rule: &VARIABLE };
    let accessed =
        if ir.results(op).is_empty() { Named("'input1'", c.operand(0)) } else { Named("'output1'", c.result()) };
    c.compatible_types(accessed, Named("the input tensor", declared))
        .map_err(|error| error.label(ir.loc(variable), "the variable"))
}
