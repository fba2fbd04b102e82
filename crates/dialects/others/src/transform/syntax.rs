use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::{INDEX_LIST, attr_of, items_of, numbers_of};

/// `(argument) -> results`, or only the argument's type if there are no results.
pub static SEMI_FUNCTION_TYPE: Directive = Directive { parse: parse_semi_function, print: print_semi_function };

fn parse_semi_function(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let has_results = p.eat("(");
    state.add_type(variables[0], p.ty()?);
    if has_results {
        p.expect(")")?;
        p.expect("->")?;
        state.add_types(variables[1], &p.result_types()?);
    }
    Ok(())
}

fn print_semi_function(p: &mut Printer, op: Op, variables: &[Variable]) {
    let [arguments, results] = [0, 1].map(|index| p.ir.variable_types(op, variables[index]));
    if results.is_empty() { p.types(&arguments) } else { p.functional_type(&arguments, &results) }
}

/// `all`, `0, 1` or `except(0, 1)`.
pub static POSITIONS: Directive = Directive { parse: parse_positions, print: print_positions };

fn parse_positions(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut positions = Vec::new();
    if p.eat("all") {
        state.set_attr(variables[2], Attr::UNIT);
    } else if p.eat("except") {
        state.set_attr(variables[1], Attr::UNIT);
        positions = p.collect(Delimiter::Parens, "", Parser::integer)?;
    } else {
        p.separated(|p| p.integer().map(|position| positions.push(position)))?;
    }
    state.set_attr(variables[0], p.cx.int_array_attr(Type::I64, &positions));
    Ok(())
}

fn print_positions(p: &mut Printer, op: Op, variables: &[Variable]) {
    if attr_of(p.ir, op, variables[2]).is_some() {
        return p.text("all");
    }
    let is_inverted = attr_of(p.ir, op, variables[1]).is_some();
    p.text(if is_inverted { "except(" } else { "" });
    p.list(numbers_of(p.ir, op, variables[0]), |p, position| p.int(position));
    p.text(if is_inverted { ")" } else { "" });
}

/// Nothing, `%root : type` or `%root, %more : (type, type)`.
pub static SEQUENCE_OPERANDS: Directive = Directive { parse: parse_sequence_operands, print: print_sequence_operands };

fn parse_sequence_operands(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    if !p.at_operand() {
        return Ok(());
    }
    let variable_at = |index| if index == 0 { variables[0] } else { variables[2] };
    for (index, operand) in p.operands()?.into_iter().enumerate() {
        state.add_operand(variable_at(index), operand);
    }
    p.expect(":")?;
    let is_enclosed = p.eat("(");
    for (index, ty) in p.types()?.into_iter().enumerate() {
        state.add_type(variable_at(index), ty);
    }
    if is_enclosed { p.expect(")") } else { Ok(()) }
}

fn print_sequence_operands(p: &mut Printer, op: Op, _: &[Variable]) {
    let operands = p.ir.operands(op);
    if operands.is_empty() {
        return;
    }
    p.values(operands);
    p.text(if operands.len() > 1 { " : (" } else { " : " });
    p.value_types(operands);
    p.text(if operands.len() > 1 { ")" } else { "" });
}

/// `*(%all)`, or a list of sizes.
pub static PACKED_OR_LISTED: Directive = Directive { parse: parse_packed, print: print_packed };

fn parse_packed<'c>(p: &mut Parser<'c>, state: &mut FormatState<'_, 'c>, variables: &[Variable]) -> Result {
    if !p.eat("*") {
        return (INDEX_LIST.parse)(p, state, &variables[1..]);
    }
    p.expect("(")?;
    state.add_operand(variables[0], p.operand()?);
    state.set_attr(variables[2], p.cx.int_array_attr(Type::I64, &[]));
    p.expect(")")
}

fn print_packed(p: &mut Printer, op: Op, variables: &[Variable]) {
    let packed = p.ir.variable_values(op, variables[0]);
    if packed.is_empty() {
        return (INDEX_LIST.print)(p, op, &variables[1..]);
    }
    p.text("*");
    p.values_in_parens(packed);
}

/// `@matcher -> @action, ...`
pub static MATCHERS_AND_ACTIONS: Directive = Directive { parse: parse_matchers, print: print_matchers };

fn parse_matchers(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let (mut matchers, mut actions) = (Vec::new(), Vec::new());
    p.separated(|p| {
        matchers.push(p.attr()?);
        p.expect("->")?;
        p.attr().map(|action| actions.push(action))
    })?;
    state.set_attr(variables[0], p.cx.array_attr(&matchers));
    state.set_attr(variables[1], p.cx.array_attr(&actions));
    Ok(())
}

fn print_matchers(p: &mut Printer, op: Op, variables: &[Variable]) {
    let pairs = items_of(p.ir, op, variables[0]).iter().zip(items_of(p.ir, op, variables[1]));
    let print_pair = |p: &mut Printer, (&matcher, &action): (&Attr, &Attr)| {
        p.newline();
        p.attr(matcher);
        p.text(" -> ");
        p.attr(action);
    };
    p.indented(|p| p.indented(|p| p.list(pairs, print_pair)));
}

/// `{"name" = 1, "other" = %param}`. An operand is stored as an attribute with its place among the options' operands.
pub static PASS_OPTIONS: Directive = Directive { parse: parse_options, print: print_options };

fn parse_options(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut entries = Vec::<NamedAttr>::new();
    p.expect("{")?;
    p.until("}", |p| {
        let start = p.here();
        let name = p
            .optional_keyword_or_string()
            .ok_or_else(|| p.fail(start, "expected key to either be an identifier or a string"))?;
        let name = p.cx.name(name);
        if entries.iter().any(|earlier| earlier.name == name) {
            return Err(p.fail(start, format!("duplicate keys found in options: {}", p.cx.name_str(name))));
        }
        p.expect("=")?;
        parse_option(p, state, variables[1]).map(|value| entries.push(NamedAttr { name, value }))
    })?;
    state.set_attr(variables[0], p.cx.dictionary(&entries));
    Ok(())
}

fn parse_option(p: &mut Parser, state: &mut FormatState, operands: Variable) -> Result<Attr> {
    if p.at("[") {
        let items = p.nested(&rules::CUSTOM_SYNTAX, |p| {
            p.collect(Delimiter::Squares, "", |p| parse_option(p, state, operands))
        })?;
        return Ok(p.cx.array_attr(&items));
    } else if !p.at_operand() {
        return p.attr();
    }
    let index = p.cx.int_attr(Type::I64, state.operands(operands).len() as i64);
    state.add_operand(operands, p.operand()?);
    Ok(p.cx.custom_attr(super::PARAM_OPERAND_ATTR, &[index]))
}

fn print_options(p: &mut Printer, op: Op, variables: &[Variable]) {
    let (ir, operands) = (p.ir, p.ir.variable_values(op, variables[1]));
    let entries = attr_of(ir, op, variables[0]).and_then(|options| ir.cx.as_dictionary(options));
    p.text("{");
    p.list(entries.unwrap_or_default(), |p, entry| {
        p.string(ir.name_str(entry.name).as_bytes());
        p.text(" = ");
        print_option(p, entry.value, operands);
    });
    p.text("}");
}

fn print_option(p: &mut Printer, value: Attr, operands: &[Value]) {
    let cx = p.ir.cx;
    let index = cx.attr_params(value, super::PARAM_OPERAND_ATTR).and_then(|params| cx.as_int(params[0]));
    if let Some(&operand) = index.and_then(|index| operands.get(index as usize)) {
        p.value(operand);
    } else if let Some(items) = cx.as_array(value) {
        p.text("[");
        p.list(items, |p, &item| print_option(p, item, operands));
        p.text("]");
    } else {
        p.attr(value);
    }
}

pub fn name_updated_root(ir: &Ir, op: Op, namer: &mut Namer) {
    for (name, &result) in ["updated_root", "yielded"].into_iter().zip(ir.results(op)) {
        namer.name_as(result, name);
    }
}
