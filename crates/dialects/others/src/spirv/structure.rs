//! The syntax of modules, functions and control flow.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::forms::function;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::{attr_name, attr_of, case_name, items_of, parse_case_of};

/// `Logical GLSL450`
pub static MODELS: Directive = Directive {
    parse: |p, state, variables| {
        variables.iter().try_for_each(|&variable| parse_case_of(p, state.op, attr_name(state.op.info, variable)))
    },
    print: |p, op, variables| {
        let ir = p.ir;
        let models = variables.iter().filter_map(|&variable| attr_of(p.ir, op, variable));
        p.text(&models.map(|model| case_name(ir, model)).collect::<Vec<_>>().join(" "));
    },
};

pub fn print_quoted_case(p: &mut Printer, case: Option<Attr>) {
    let ir = p.ir;
    p.string(case.map(|case| case_name(ir, case)).unwrap_or_default().as_bytes());
}

pub static QUOTED_CASE: Directive = Directive {
    parse: |p, state, variables| parse_case_of(p, state.op, attr_name(state.op.info, variables[0])),
    print: |p, op, variables| print_quoted_case(p, attr_of(p.ir, op, variables[0])),
};

/// Items that each follow a comma.
fn parse_trailing(p: &mut Parser, state: &mut FormatState, variable: Variable, ty: Option<Type>) -> Result {
    let mut items = Vec::new();
    while p.eat(",") {
        items.push(p.attr_of_type(ty)?);
    }
    state.set_attr(variable, p.cx.array_attr(&items));
    Ok(())
}

fn print_trailing(p: &mut Printer, op: Op, variables: &[Variable]) {
    for &item in items_of(p.ir, op, variables[0]) {
        p.text(", ");
        p.attr_with(item, TypeSuffix::Never);
    }
}

pub static TRAILING_SYMBOLS: Directive =
    Directive { parse: |p, state, variables| parse_trailing(p, state, variables[0], None), print: print_trailing };

pub static TRAILING_NUMBERS: Directive = Directive {
    parse: |p, state, variables| parse_trailing(p, state, variables[0], Some(Type::I32)),
    print: print_trailing,
};

/// `[5, 10]`, or nothing.
pub static WEIGHTS: Directive = Directive {
    parse: |p, state, variables| {
        if p.at("[") {
            let weights = p.collect(Delimiter::Squares, "", |p| p.attr_of_type(Some(Type::I32)))?;
            state.set_attr(variables[0], p.cx.array_attr(&weights));
        }
        Ok(())
    },
    print: |p, op, variables| {
        p.text("[");
        p.list(items_of(p.ir, op, variables[0]), |p, &weight| p.attr_with(weight, TypeSuffix::Never));
        p.text("]");
    },
};

/// As other functions, with its control in quotes after the signature.
pub fn parse_function<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    op.set_attr("sym_name", p.symbol()?.attr());
    let arguments = function::parse_arguments(p)?;
    let results = if p.eat("->") { function::parse_results(p)? } else { Vec::new() };
    function::set_signature(op, &arguments, &results);
    parse_case_of(p, op, "function_control")?;
    p.attr_dict_with_keyword(op)?;
    let body = if p.at("{") { p.region(&arguments)? } else { p.ir.create_region() };
    op.regions.push(body);
    Ok(())
}

pub fn print_function(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.symbol(ir.symbol_name(op).expect("a valid function has a name"));
    function::print_signature(p, op);
    p.text(" ");
    print_quoted_case(p, p.ir.attr(op, "function_control"));
    p.attr_dict_with_keyword(op, &["sym_name", "function_type", "arg_attrs", "res_attrs", "function_control"]);
    function::print_body(p, op);
}

/// The one attribute of a loop or a selection.
fn control_name(info: &OpInfo) -> &str {
    &info.schema.as_ref().expect("the op is defined").attrs[0].name
}

/// `control(Unroll) -> types { ... }`, of which only the region is required.
pub fn parse_construct<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let name = control_name(op.info);
    if p.eat("control") {
        p.expect("(")?;
        parse_case_of(p, op, name)?;
        p.expect(")")?;
    } else if let schema::AttrTest::Enum(control) = crate::shared::test_of(op.info, name) {
        op.set_attr(name, p.cx.enum_attr(control.id(p.cx), 0));
    }
    if p.eat("->") {
        op.result_types = p.types()?;
    }
    p.add_region(op, &[])?;
    p.attr_dict(op)
}

pub fn print_construct(p: &mut Printer, op: Op) {
    let (ir, name) = (p.ir, control_name(p.ir.info(op)));
    if let Some(control) = ir.attr(op, name).filter(|&control| ir.as_enum(control) != Some(0)) {
        p.text(&format!(" control({})", case_name(ir, control)));
    }
    if !ir.results(op).is_empty() {
        p.text(" -> ");
        p.value_types(ir.results(op));
    }
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::PLAIN);
    p.attr_dict(op, &[name]);
}
