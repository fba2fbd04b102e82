use irlab_ir::*;
use irlab_syntax::forms::function::{SIGNATURE_ATTRS, attrs_at, parse_results};
use irlab_syntax::{Argument, Delimiter, Namer, Parser, Printer, RegionStyle, TokenKind, sanitized};
use irlab_verify::function_signature;

use super::{control_type, graph, is_control, regions, split_controls};
use crate::syntax::{optional_operands, unchecked_attrs};
use crate::tf::operands::Tensors;
use crate::tf_type::cast_compatible;
use crate::tfg;

rule! {
    /// A `tfg.func` ends with a `tfg.return`, although its other nodes have no order. That gives a value for each
    /// result, of a compatible type. Any further operands are control edges, each with a dictionary.
    RETURN = "tfg.return", "A function returns its results, and then control edges",
    bad: graph_function!("@f(%x: tensor<f32>) -> (tensor<f32>)", "return [%x.ctl]"),
    good: graph_function!("@f(%x: tensor<f32>) -> (tensor<f32>)", "return(%x) : tensor<f32>"),
}

/// The first mention of each `%name.ctl` in the region that follows, by `%name`. Such a name is never declared,
/// and the parser knows a name by a place where it is written.
fn mentioned_controls<'c>(p: &mut Parser<'c>) -> HashMap<&'c str, Span> {
    let (start, mut depth, mut mentions) = (p.here(), 0, HashMap::new());
    while (depth > 0 || p.here() == start) && !matches!(p.token().kind, TokenKind::End | TokenKind::Error(_)) {
        depth += i32::from(p.at("{")) - i32::from(p.at("}"));
        if let Some(name) = p.spelling().strip_suffix(".ctl").filter(|_| p.at_operand()) {
            mentions.entry(name).or_insert(p.here());
        }
        p.advance();
    }
    p.resume_at(start.start);
    mentions
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let cx = p.cx;
    if let Some(visibility) = ["public", "private", "nested"].into_iter().find(|word| p.eat(word)) {
        op.set_attr("sym_visibility", cx.string_attr(visibility));
    }
    if p.eat("generic") {
        op.set_attr("generic", Attr::UNIT);
    }
    op.set_attr("sym_name", p.symbol()?.attr());
    let declared = p.collect(Delimiter::Parens, "", |p| p.typed_argument(true))?;
    let results = if p.eat("->") {
        if !p.at("(") {
            p.expect("(")?;
        }
        parse_results(p)?
    } else {
        Vec::new()
    };
    if p.eat("attributes") {
        unchecked_attrs(p, op)?;
    }
    let (start, mentions) = (p.here(), mentioned_controls(p));
    let with_control = |argument: Argument| {
        let name = mentions.get(p.text(argument.name)).copied().unwrap_or(Span::at(argument.name.start));
        [argument, Argument { name, ty: control_type(cx), attrs: SmallVec::new(), location: None }]
    };
    let arguments: Vec<_> = declared.into_iter().flat_map(with_control).collect();
    let types = |list: &[Argument]| list.iter().map(|each| each.ty).collect::<Types>();
    op.set_attr("function_type", cx.type_attr(cx.function_type(&types(&arguments), &types(&results))));
    for (name, list) in [("arg_attrs", &arguments), ("res_attrs", &results)] {
        op.set_attr(name, cx.array_attr(&list.iter().map(|each| cx.dictionary(&each.attrs)).collect::<Vec<_>>()));
    }
    let body = p.region(&arguments)?;
    op.regions.push(body);
    p.ir.entry_block(body).map(drop).ok_or_else(|| p.fail(p.since(start), "expected non-empty function body"))
}

fn argument_name<'c>(ir: &Ir<'c>, op: Op, index: usize) -> Option<&'c str> {
    ir.cx.as_str(ir.find_entry(attrs_at(ir, op, "arg_attrs", index), "tfg.name")?)
}

/// The custom form declares only the data arguments. A control edge is found by its name, which must be `%data.ctl`.
pub fn has_custom_form(ir: &Ir, op: Op) -> bool {
    let arguments = ir.region_arguments(ir.regions(op)[0]);
    let (mut names, mut are_distinct, mut uses_controls) = (HashSet::new(), true, false);
    for (index, pair) in arguments.chunks_exact(2).enumerate() {
        let name = argument_name(ir, op, 2 * index).filter(|name| !name.is_empty()).map(sanitized);
        let is_used = ir.is_used(pair[1]);
        if !is_control(ir, pair[1]) || is_used && name.is_none() {
            return false;
        }
        uses_controls |= is_used;
        if let Some(name) = name {
            are_distinct &= names.insert(format!("{name}.ctl")) && names.insert(name);
        }
    }
    are_distinct || !uses_controls
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let name = ir.symbol_name(op).expect("a valid function has a name");
    let visibility = ir.attr_str(op, "sym_visibility").map(|word| format!("{word} ")).unwrap_or_default();
    p.text(" ");
    p.text(&visibility);
    p.text(if ir.has_attr(op, "generic") { "generic " } else { "" });
    p.symbol(name);
    p.text("(");
    let indent = " ".repeat("tfg.func @(".len() + visibility.len() + ir.name_str(name).len());
    for (index, &argument) in ir.arguments(ir.body(op, 0)).iter().enumerate().step_by(2) {
        if index > 0 {
            p.text(", ");
            p.newline();
            p.text(&indent);
        }
        p.argument(argument, attrs_at(ir, op, "arg_attrs", index));
    }
    p.text(")");
    let results = function_signature(ir, op).map_or(&[][..], |signature| &signature.results);
    for (index, &ty) in results.iter().enumerate() {
        p.newline();
        p.text(if index == 0 { "     -> (" } else { "         " });
        p.ty(ty);
        p.entries(attrs_at(ir, op, "res_attrs", index));
        p.text(if index + 1 == results.len() { ")" } else { ", " });
    }
    p.newline();
    p.attr_dict_with_keyword(op, &[&SIGNATURE_ATTRS[..], &["generic"]].concat());
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
}

pub fn name_arguments(ir: &Ir, body: Region, namer: &mut Namer) {
    let Some(op) = ir.region_owner(body) else { return };
    for (index, pair) in ir.region_arguments(body).chunks_exact(2).enumerate() {
        if let Some(name) = argument_name(ir, op, 2 * index).filter(|name| !name.is_empty()) {
            namer.name_as(pair[0], name);
            namer.name_as(pair[1], &format!("{name}.ctl"));
        }
    }
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let last = ir.last_op(ir.body(op, 0)).expect("the block is not empty");
    require!(
        ir.is(last, tfg::RETURN_OP),
        ir,
        op,
        RETURN,
        "expects body to be terminated with a tfg.return, but got: {}",
        ir.op_name(last)
    );
    let (results, returned) = (&function_signature(ir, op).expect("the schema requires it").results, ir.operands(last));
    let (count, name) = (results.len(), ir.attr_str(op, "sym_name").unwrap_or_default());
    require!(
        count <= returned.len(),
        ir,
        op,
        RETURN,
        "expects {count} returned values but tfg.return has {} operands",
        returned.len()
    );
    for (index, &value) in returned.iter().enumerate() {
        let (ty, shown) = (ir.type_of(value), ir.show(ir.type_of(value)));
        match results.get(index) {
            Some(&wanted) => require!(
                cast_compatible(ir, wanted, ty),
                ir,
                op,
                RETURN,
                "type mismatch for returned value #{index}, expected '{}' but got '{shown}'",
                ir.show(wanted)
            ),
            None => require!(
                is_control(ir, value),
                ir,
                op,
                RETURN,
                "returned value #{} overflow the expected {count} returned value for function {name}, expected a ControlType but got '{shown}'",
                index - count
            ),
        }
    }
    graph::verify(ir, op)?;
    regions::control_arguments(ir, op)
}

pub fn parse_return(p: &mut Parser, op: &mut NewOp) -> Result {
    let (cx, start, data) = (p.cx, p.here(), optional_operands(p, Delimiter::Parens)?);
    let control = |p: &mut Parser| Ok((p.operand()?, cx.dictionary(&p.optional_entries()?)));
    let controls = if p.at("[") { p.collect(Delimiter::Squares, "", control)? } else { Vec::new() };
    let (controls, attrs): (Vec<_>, Vec<_>) = controls.into_iter().unzip();
    op.set_attr("control_ret_attrs", cx.array_attr(&attrs));
    unchecked_attrs(p, op)?;
    let mut types = if p.eat(":") { p.types()? } else { Types::new() };
    types.resize(data.len(), control_type(cx));
    p.add_typed_operands(op, &data, &types, start)?;
    p.add_operands(op, &controls, control_type(cx))
}

pub fn print_return(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let (data, controls) = split_controls(ir, ir.operands(op));
    if !data.is_empty() {
        p.values_in_parens(data);
    }
    if !controls.is_empty() {
        p.text(" [");
        p.list(controls.iter().enumerate(), |p, (index, &control)| {
            p.value(control);
            p.entries(attrs_at(ir, op, "control_ret_attrs", index));
        });
        p.text("]");
    }
    p.attr_dict(op, &["control_ret_attrs"]);
    if !data.is_empty() {
        p.text(" : ");
        p.value_types(data);
    }
}

pub fn verify_return(ir: &Ir, op: Op) -> Result {
    let count = split_controls(ir, ir.operands(op)).1.len();
    require!(
        ir.array_len(op, "control_ret_attrs") == count,
        ir,
        op,
        RETURN,
        "expected as many control result attributes as there are control operands"
    );
    Ok(())
}
