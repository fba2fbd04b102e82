//! Regions whose arguments are declared before them: by clauses, or as the counters of loops.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::*;

use crate::shared::{case_name, parse_case_of};

/// `private(@recipe %outside -> %inside : type) reduction(byref @add %x -> %y : type) { ... }`, and the like.
pub static WITH_CLAUSES: Directive = Directive { parse: parse_region, print: print_region };

/// The keyword of each clause, with its operands. Those are named `keyword_vars`, and its attributes start alike.
fn clauses<'c>(info: &'c OpInfo, variables: &[Variable]) -> Vec<(&'c str, Variable)> {
    let mut clauses = Vec::new();
    for &variable in variables {
        if let (Variable::Operand(group), Some(schema)) = (variable, &info.schema) {
            clauses.push((schema.operands[usize::from(group)].name.trim_end_matches("_vars"), variable));
        }
    }
    clauses.dedup();
    clauses
}

/// Besides, the region has an argument for each operand of its clauses.
pub fn clauses_agree(ir: &Ir, op: Op) -> bool {
    let has_argument = |name: &&str| ir.info(op).slot(&format!("{name}_syms")).is_some();
    let names = ir.schema(op).operands.iter().map(|group| group.name.trim_end_matches("_vars"));
    let groups = names.zip(0..).filter(|(name, _)| has_argument(name));
    let wanted: usize = groups.map(|(_, group)| ir.variable_values(op, Variable::Operand(group)).len()).sum();
    let given = ir.regions(op).first().map_or(0, |&body| ir.region_arguments(body).len());
    wanted == given && crate::shared::lists_agree(ir, op)
}

fn parse_region(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let mut arguments = Vec::new();
    for (keyword, operands) in clauses(state.op.info, variables) {
        if p.eat(keyword) {
            arguments.extend(parse_clause(p, state, keyword, operands)?);
        }
    }
    state.add_region(variables[0], p.region(&arguments)?);
    Ok(())
}

fn parse_clause(p: &mut Parser, state: &mut FormatState, keyword: &str, operands: Variable) -> Result<Vec<Argument>> {
    let (mut by_reference, mut symbols, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
    p.expect("(")?;
    if keyword == "reduction" && p.eat("mod") {
        p.expect(":")?;
        parse_case_of(p, state.op, "reduction_mod")?;
        p.expect(",")?;
    }
    p.separated(|p| {
        by_reference.push(i64::from(keyword != "private" && p.eat("byref")));
        symbols.push(p.attr()?);
        state.add_operand(operands, p.operand()?);
        p.expect("->")?;
        p.argument(Type::NONE).map(|argument| arguments.push(argument))
    })?;
    p.expect(":")?;
    let types = p.types()?;
    state.add_types(operands, &types);
    for (argument, ty) in arguments.iter_mut().zip(types) {
        argument.ty = ty;
    }
    p.expect(")")?;
    state.op.set_attr(&format!("{keyword}_syms"), p.cx.array_attr(&symbols));
    if keyword != "private" {
        state.op.set_attr(&format!("{keyword}_byref"), p.cx.int_array_attr(Type::I1, &by_reference));
    } else if p.eat("private_barrier") {
        state.op.set_attr("private_needs_barrier", Attr::UNIT);
    }
    Ok(arguments)
}

fn print_region(p: &mut Printer, op: Op, variables: &[Variable]) {
    let (ir, body) = (p.ir, p.ir.regions(op)[0]);
    let mut arguments = ir.region_arguments(body).iter().copied();
    for (keyword, operands) in clauses(ir.info(op), variables) {
        let operands = ir.variable_values(op, operands);
        if !operands.is_empty() {
            print_clause(p, op, keyword, operands, &mut arguments);
        }
    }
    p.region(body, RegionStyle::HIDE_ARGUMENTS);
}

fn print_clause(
    p: &mut Printer,
    op: Op,
    keyword: &str,
    operands: &[Value],
    arguments: &mut dyn Iterator<Item = Value>,
) {
    let ir = p.ir;
    let attr = |suffix| ir.attr(op, &format!("{keyword}_{suffix}"));
    let symbols = attr("syms").and_then(|symbols| ir.as_array(symbols)).unwrap_or_default();
    let by_reference = ir.attr_ints(op, &format!("{keyword}_byref"));
    p.text(keyword);
    p.text("(");
    if let Some(modifier) = attr("mod") {
        p.text(&format!("mod: {}, ", case_name(ir, modifier)));
    }
    p.list(operands.iter().enumerate(), |p, (index, &operand)| {
        p.text(if by_reference.get(index).is_some_and(|&flag| flag != 0) { "byref " } else { "" });
        if let Some(&symbol) = symbols.get(index) {
            p.attr(symbol);
            p.text(" ");
        }
        p.value(operand);
        p.text(" -> ");
        p.value(arguments.next().unwrap_or(Value::NULL));
    });
    p.text(" : ");
    p.value_types(operands);
    p.text(if attr("needs_barrier").is_some() { ") private_barrier " } else { ") " });
}

/// `(%i) : type = (%from) to (%to) inclusive step (%step) collapse(2) tiles(4) { ... }`
pub fn parse_loop_nest<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let mut counters = p.arguments(Type::NONE)?;
    let ty = p.colon_type()?;
    for counter in &mut counters {
        counter.ty = ty;
    }
    for word in ["=", "to", "step"] {
        if word == "step" && p.eat("inclusive") {
            op.set_attr("loop_inclusive", Attr::UNIT);
        }
        p.expect(word)?;
        let bounds = p.counted_operands(Some(Delimiter::Parens), counters.len())?;
        p.add_operands(op, &bounds, ty)?;
    }
    if p.eat("collapse") {
        p.expect("(")?;
        op.set_attr("collapse_num_loops", p.cx.int_attr(Type::I64, p.integer()?));
        p.expect(")")?;
    }
    if p.eat("tiles") {
        let sizes = p.collect(Delimiter::Parens, "", Parser::integer)?;
        op.set_attr("tile_sizes", p.cx.int_array_attr(Type::I64, &sizes));
    }
    p.add_region(op, &counters)?;
    p.attr_dict(op)
}

pub fn has_a_counter_for_each_loop(ir: &Ir, op: Op) -> bool {
    let (counters, bounds) = (ir.region_arguments(ir.regions(op)[0]), ir.operands(op));
    let has_first_type = |&value: &Value| ir.type_of(value) == ir.type_of(counters[0]);
    !counters.is_empty() && bounds.len() == 3 * counters.len() && counters.iter().chain(bounds).all(has_first_type)
}

pub fn print_loop_nest(p: &mut Printer, op: Op) {
    let (ir, body) = (p.ir, p.ir.regions(op)[0]);
    let counters = ir.region_arguments(body);
    p.text(" ");
    p.values_in_parens(counters);
    p.text(" : ");
    p.ty(ir.type_of(counters[0]));
    let step = if ir.attr(op, "loop_inclusive").is_some() { " inclusive step " } else { " step " };
    for (word, bounds) in [" = ", " to ", step].into_iter().zip(ir.operands(op).chunks(counters.len())) {
        p.text(word);
        p.values_in_parens(bounds);
    }
    if let Some(count @ 2..) = ir.attr(op, "collapse_num_loops").and_then(|count| ir.as_int(count)) {
        p.text(&format!(" collapse({count})"));
    }
    if ir.attr(op, "tile_sizes").is_some() {
        p.text(" tiles(");
        p.list(ir.attr_ints(op, "tile_sizes"), |p, size| p.int(size));
        p.text(")");
    }
    p.text(" ");
    p.region(body, RegionStyle::HIDE_ARGUMENTS);
    p.attr_dict(op, &["loop_inclusive", "collapse_num_loops", "tile_sizes"]);
}
