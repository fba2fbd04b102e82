//! `private @name(%a: type {attrs}) -> (type {attrs}) attributes {...} { body }`

use irlab_ir::*;

use crate::rules::PROPERTIES;
use crate::{Argument, Delimiter, Parser, Printer, RegionStyle};

/// The attributes that the signature spells out.
pub const SIGNATURE_ATTRS: [&str; 5] = ["sym_visibility", "sym_name", "function_type", "arg_attrs", "res_attrs"];

pub fn parse<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    parse_name(p, op)?;
    let arguments = parse_arguments(p)?;
    let results = if p.eat("->") { parse_results(p)? } else { Vec::new() };
    set_signature(op, &arguments, &results);
    parse_attributes(p, op)?;
    let start = p.here();
    let has_body = p.at("{");
    let body = if has_body { p.region(&arguments)? } else { p.ir.create_region() };
    if has_body && p.ir.entry_block(body).is_none() {
        return Err(p.fail(p.since(start), "expected non-empty function body"));
    }
    op.regions.push(body);
    Ok(())
}

/// The visibility, if there is one, and the symbol.
pub fn parse_name(p: &mut Parser, op: &mut NewOp) -> Result {
    if let Some(visibility) = ["public", "private", "nested"].into_iter().find(|word| p.eat(word)) {
        op.set_attr("sym_visibility", p.cx.string_attr(visibility));
    }
    p.symbol().map(|name| op.set_attr("sym_name", name.attr()))
}

/// A type and its attributes.
pub fn unnamed(p: &mut Parser) -> Result<Argument> {
    Ok(Argument { name: Span::at(p.here().start), ty: p.ty()?, attrs: p.optional_entries()?, location: None })
}

/// Either all have names, or none.
pub fn parse_arguments(p: &mut Parser) -> Result<Vec<Argument>> {
    let mut are_named = None;
    p.collect(Delimiter::Parens, "", |p| parse_argument(p, &mut are_named))
}

/// The same, and whether `...` ends them.
pub fn parse_variadic_arguments(p: &mut Parser) -> Result<(Vec<Argument>, bool)> {
    let (mut arguments, mut are_named, mut is_variadic) = (Vec::new(), None, false);
    p.delimited(Delimiter::Parens, "", |p| {
        if is_variadic {
            return Err(p.fail(p.here(), "variadic arguments must be in the end of the argument list"));
        }
        is_variadic = p.eat("...");
        if !is_variadic {
            arguments.push(parse_argument(p, &mut are_named)?);
        }
        Ok(())
    })?;
    Ok((arguments, is_variadic))
}

fn parse_argument(p: &mut Parser, are_named: &mut Option<bool>) -> Result<Argument> {
    let (start, is_named) = (p.here(), p.at_operand());
    match (*are_named.get_or_insert(is_named), is_named) {
        (true, true) => p.typed_argument(true),
        (false, false) => unnamed(p).and_then(|argument| Ok(Argument { location: p.trailing_location()?, ..argument })),
        (true, false) => Err(p.fail(start, "expected SSA identifier")),
        (false, true) => {
            p.typed_argument(true).and_then(|_| Err(p.fail(start, "expected type instead of SSA identifier")))
        }
    }
}

/// What follows the arrow.
pub fn parse_results(p: &mut Parser) -> Result<Vec<Argument>> {
    if p.at("(") {
        return p.collect(Delimiter::Parens, "", unnamed);
    }
    Ok(vec![Argument { name: Span::at(p.here().start), ty: p.ty()?, attrs: SmallVec::new(), location: None }])
}

pub fn set_signature(op: &mut NewOp, arguments: &[Argument], results: &[Argument]) {
    let cx = op.cx;
    let types = |list: &[Argument]| list.iter().map(|each| each.ty).collect::<Types>();
    op.set_attr("function_type", cx.type_attr(cx.function_type(&types(arguments), &types(results))));
    set_attribute_lists(op, arguments, results);
}

/// Sets `arg_attrs` and `res_attrs`, unless they would say nothing.
pub fn set_attribute_lists(op: &mut NewOp, arguments: &[Argument], results: &[Argument]) {
    let cx = op.cx;
    for (name, list) in [("arg_attrs", arguments), ("res_attrs", results)] {
        if list.iter().any(|each| !each.attrs.is_empty()) {
            op.set_attr(name, cx.array_attr(&list.iter().map(|each| cx.dictionary(&each.attrs)).collect::<Vec<_>>()));
        }
    }
}

pub fn parse_attributes(p: &mut Parser, op: &mut NewOp) -> Result {
    let start = p.here();
    if !p.eat("attributes") {
        return Ok(());
    }
    let entries = p.entries()?;
    // The classic edition had no keyword for visibility.
    let inferred = &SIGNATURE_ATTRS[usize::from(p.cx.is_classic())..3];
    if let Some(name) = inferred.iter().find(|name| p.cx.find_entry(&entries, name).is_some()) {
        let message = format!(
            "'{name}' is an inferred attribute and should not be specified in the explicit attribute dictionary"
        );
        return Err(p.fail(p.since(start), message));
    }
    if let Some(visibility) = p.cx.find_entry(&entries, "sym_visibility").and_then(|value| p.cx.as_str(value)) {
        let others: Vec<_> =
            entries.iter().copied().filter(|entry| p.cx.name_str(entry.name) != "sym_visibility").collect();
        let rest = if others.is_empty() {
            String::new()
        } else {
            format!("attributes {}", p.cx.show(p.cx.dictionary(&others)))
        };
        p.respell(p.since(start), rest);
        p.respell(Span::at(op.loc.span.end), format!(" {visibility}"));
    }
    p.add_attrs(op, &entries).map_err(|complaint| p.error(&PROPERTIES, op.loc.span, complaint))
}

pub fn print(p: &mut Printer, op: Op) {
    print_name(p, op);
    print_signature(p, op);
    p.attr_dict_with_keyword(op, &SIGNATURE_ATTRS);
    print_body(p, op);
}

pub fn print_signature(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let ty = ir.attr(op, "function_type").and_then(|ty| ir.as_type(ty));
    let signature = ty.and_then(|ty| ir.cx.as_function(ty)).expect("a valid function has a type");
    p.text("(");
    print_arguments(p, op, &signature.inputs);
    p.text(")");
    print_results(p, op, &signature.results);
}

/// Without the parentheses.
pub fn print_arguments(p: &mut Printer, op: Op, types: &[Type]) {
    let ir = p.ir;
    p.list(types.iter().enumerate(), |p, (index, &ty)| {
        let attrs = attrs_at(ir, op, "arg_attrs", index);
        match ir.region_arguments(ir.regions(op)[0]).get(index) {
            Some(&argument) => p.argument(argument, attrs),
            None => print_typed(p, ty, attrs),
        }
    });
}

/// Writes nothing for a declaration.
pub fn print_body(p: &mut Printer, op: Op) {
    let body = p.ir.regions(op)[0];
    if p.ir.entry_block(body).is_some() {
        p.text(" ");
        p.region(body, RegionStyle::HIDE_ARGUMENTS);
    }
}

pub fn print_name(p: &mut Printer, op: Op) {
    p.text(" ");
    if let Some(visibility) = p.ir.attr_str(op, "sym_visibility") {
        p.text(visibility);
        p.text(" ");
    }
    let name = p.ir.symbol_name(op).expect("a valid function has a name");
    p.symbol(name);
}

/// The arrow and what follows it, if there are results.
pub fn print_results(p: &mut Printer, op: Op, results: &[Type]) {
    let attrs = |p: &Printer, index| attrs_at(p.ir, op, "res_attrs", index).to_vec();
    if results.len() < 2 && attrs(p, 0).is_empty() {
        return p.optional_arrow_types(results);
    }
    p.text(" -> (");
    p.list(results.iter().enumerate(), |p, (index, &ty)| print_typed(p, ty, &attrs(p, index)));
    p.text(")");
}

fn print_typed(p: &mut Printer, ty: Type, attrs: &[NamedAttr]) {
    p.ty(ty);
    p.entries(attrs);
}

/// The attributes of one argument or result. `list` is `arg_attrs` or `res_attrs`.
pub fn attrs_at<'c>(ir: &Ir<'c>, op: Op, list: &str, index: usize) -> &'c [NamedAttr] {
    let dictionary = ir.attr(op, list).and_then(|list| ir.as_array(list)?.get(index).copied());
    dictionary.and_then(|dictionary| ir.cx.as_dictionary(dictionary)).unwrap_or_default()
}
