//! Makes a program of ops that were printed without what surrounds them.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::{Parsed, PrintOptions, TokenKind, parse_recovering};

use crate::lines::tokens;
use crate::{Program, aliases};

/// What MLIR prints for a value that is defined outside the op that it prints.
pub const UNKNOWN_VALUE: &str = "<<UNKNOWN SSA VALUE>>";

/// The program with an argument for each value that it lacks. `is_cut_out` says that it came from within other text.
/// Nothing if it lacks none, or has other syntax errors.
pub fn complete(cx: &Context, program: &Program, is_cut_out: bool) -> Option<String> {
    let named = name_unknown_values(&program.text);
    let has_unknowns = named != program.text;
    if !has_unknowns && !is_cut_out {
        return None;
    }
    let text = without_cut_locations(&named);
    let source = Source::new("", &text);
    let alone = parse_recovering(cx, &source, source.content());
    let (ir, module) = (&alone.ir, alone.module?);
    let is_global = |op| ir.has_attr(op, "sym_name") || ir.is(op, "builtin.module");
    if ir.loc(module).span != Span::NOWHERE || ir.child_ops(module).any(is_global) {
        return if has_unknowns { with_unknowns_as_arguments(cx, &text) } else { None };
    }
    if alone.errors.is_empty() && program.quoted_by.is_none() && text == named {
        return None;
    }
    wrapped(cx, &text, program.quoted_by.as_deref())
}

fn with_unknowns_as_arguments(cx: &Context, text: &str) -> Option<String> {
    let source = Source::new("", text);
    let mut parsed = parse_recovering(cx, &source, source.content());
    let (module, missing) = (parsed.module?, missing_values(&parsed)?);
    if !missing.iter().all(|(name, _)| name.starts_with("%unknown")) {
        return None;
    }
    with_more_arguments(&mut parsed.ir, module, &missing)
}

/// Nothing says that two of them are the same value, so each gets a name of its own.
fn name_unknown_values(text: &str) -> String {
    let stem = if text.contains("%unknown") { "%unknown_value" } else { "%unknown" };
    let (mut named, mut copied) = (String::new(), 0);
    let starts =
        tokens(text).map(|token| token.span.start as usize).filter(|&at| text[at..].starts_with(UNKNOWN_VALUE));
    for (number, at) in starts.enumerate() {
        named += &format!("{}{stem}{number}", &text[copied..at]);
        copied = at + UNKNOWN_VALUE.len();
    }
    named + &text[copied..]
}

/// The aliases of locations are defined at the end of a dump, so ops that were copied out of it lack them.
fn without_cut_locations(text: &str) -> String {
    let defined: HashSet<&str> = text.lines().filter_map(aliases::definition).map(|(name, _)| name).collect();
    let mut edits = Vec::new();
    // How many parentheses are open, counting from that of a `loc(`.
    let mut depth = 0;
    for token in tokens(text) {
        let (before, after) = (&text[..token.span.start as usize], &text[token.span.end as usize..]);
        let name = &text[token.span.range()];
        match token.kind {
            TokenKind::Punctuation(b'(') if depth > 0 || before.ends_with(" loc") => depth += 1,
            TokenKind::Punctuation(b')') if depth > 0 => depth -= 1,
            TokenKind::Hash if depth > 0 && !defined.contains(name) && !name.contains('.') => {
                let owner =
                    before.strip_suffix(" loc(").filter(|owner| !owner.ends_with('=') && after.starts_with(')'));
                edits.push(match owner {
                    Some(owner) => Span::new(owner.len(), token.span.end as usize + 1).replace(""),
                    None => token.span.replace("unknown"),
                });
            }
            _ => {}
        }
    }
    Edit::apply(&edits, text)
}

/// Each name with what stands in for it. Nothing if anything but values, blocks and aliases is missing.
fn missing_values<'c>(parsed: &Parsed<'c>) -> Option<Vec<(&'c str, Value)>> {
    let mut missing = Vec::new();
    for error in &parsed.errors {
        match error.clues[..] {
            [Clue::UndefinedValue(value)] => missing.push((&parsed.ir.source.text[error.loc.span.range()], value)),
            [Clue::UndefinedBlock(_)] => {}
            // It is never guessed, so this error stays.
            _ if error.rule.id == "alias.undefined" => {}
            _ => return None,
        }
    }
    Some(missing)
}

/// An argument cannot be one of a group, so a missing `%5#1` becomes `%v5_1`.
fn ungroup(cx: &Context, text: &str) -> Option<String> {
    let source = Source::new("", text);
    let missing = missing_values(&parse_recovering(cx, &source, source.content()))?;
    let names: HashSet<_> = missing.iter().filter_map(|(name, _)| name.split('#').next()).collect();
    let edits = tokens(text).zip(tokens(text).skip(1)).filter_map(|(value, number)| {
        let (name, suffix) = (&text[value.span.range()], &text[number.span.range()]);
        let is_member = number.kind == TokenKind::Hash && number.span.start == value.span.end && names.contains(name);
        is_member.then(|| value.span.to(number.span).replace(format!("%v{}_{}", &name[1..], &suffix[1..])))
    });
    Some(Edit::apply(&edits.collect::<Vec<_>>(), text))
}

/// Gives each missing value to the function that uses it.
fn with_more_arguments(ir: &mut Ir, module: Op, missing: &[(&str, Value)]) -> Option<String> {
    for &(_, value) in missing {
        let user = ir.users(value).next()?;
        let function = ir.ancestors(user).find(|&op| ir.has_trait(op, Trait::Function))?;
        let (entry, ty) = (ir.entry_block(ir.regions(function)[0])?, ir.type_of(value));
        let signature = ir.cx.as_function(ir.as_type(ir.attr(function, "function_type")?)?)?;
        let extended = ir.function_type(&[&signature.inputs[..], &[ty]].concat(), &signature.results);
        ir.set_attr(function, "function_type", ir.type_attr(extended));
        if let Some(attrs) = ir.attr(function, "arg_attrs").and_then(|attrs| ir.cx.as_array(attrs)) {
            ir.set_attr(function, "arg_attrs", ir.array_attr(&[attrs, &[Attr::EMPTY_DICTIONARY]].concat()));
        }
        let argument = ir.add_argument(entry, Some(ty).filter(|&ty| ty != Type::UNKNOWN)?, Loc::NOWHERE);
        ir.replace_all_uses(value, argument);
    }
    // The function may be invalid, which is why it was printed.
    Some(irlab_syntax::print(ir, module, &PrintOptions { generic: true, ..PrintOptions::default() }))
}

/// The start of the function that ops are first read in, as `return`, `call` and labels need one around them.
const BARE_HEADER: &str = "func.func @fragment() {\n";

/// `error` is what a tool said about the op, if it quoted it.
fn wrapped(cx: &Context, text: &str, error: Option<&str>) -> Option<String> {
    let (mut aliases, mut body) = (String::new(), String::new());
    for line in text.lines() {
        match aliases::definition(line) {
            Some(_) => aliases.extend([line, "\n"]),
            None => body.extend([if line.is_empty() || line.starts_with('^') { "" } else { "  " }, line, "\n"]),
        }
    }
    let bare = ungroup(cx, &format!("{aliases}{BARE_HEADER}{body}}}"))?;
    let body = &bare[aliases.len() + BARE_HEADER.len()..bare.len() - 1];
    let source = Source::new("", &bare);
    let parsed = parse_recovering(cx, &source, source.content());
    let (ir, module, missing) = (&parsed.ir, parsed.module?, missing_values(&parsed)?);
    let function = ir.child_ops(module).last()?;
    let last = ir.child_ops(function).last()?;

    let is_typed = |value: &Value| ir.type_of(*value) != Type::UNKNOWN;
    let listed = |items: Vec<String>| items.join(", ");
    let types = |values: &[Value]| listed(values.iter().map(|&value| ir.show(ir.type_of(value)).to_string()).collect());
    let argument = |(name, value): &(&str, Value)| is_typed(value).then(|| format!("{name}: {}", types(&[*value])));
    let arguments = listed(missing.iter().map(argument).collect::<Option<_>>()?);
    let returned = Some(ir.results(last)).filter(|results| results.iter().all(is_typed)).unwrap_or_default();
    let is_finished = ir.has_trait(last, Trait::Terminator) || !ir.successors(last).is_empty();
    let (results, ending) = if let Some(exit) = ir.child_ops(function).find(|&op| ir.is(op, "func.return")) {
        let ending = if is_finished { "" } else { "  return\n" };
        (promised_results(ir, exit, error.unwrap_or_default()), ending.into())
    } else if is_finished {
        (String::new(), String::new())
    } else if ir.child_ops(function).any(|op| !ir.successors(op).is_empty()) {
        (String::new(), "  return\n".into())
    } else if let Some(names) =
        returned.iter().map(|&value| ir.value_name(value)).collect::<Option<Vec<_>>>().filter(|names| !names.is_empty())
    {
        (types(returned), format!("  return {} : {}\n", listed(names), types(returned)))
    } else {
        (String::new(), "  return\n".into())
    };
    let arrow = match results.as_str() {
        "" => String::new(),
        one if !one.contains(", ") && !one.starts_with('(') => format!(" -> {one}"),
        several => format!(" -> ({several})"),
    };
    let (callees, targets) = (callees(ir, module, error), missing_blocks(ir, function));
    Some(format!("{aliases}{callees}func.func @fragment({arguments}){arrow} {{\n{body}{ending}{targets}}}\n"))
}

/// What the function around a `return` was declared to give, as far as the error tells.
fn promised_results(ir: &Ir, op: Op, error: &str) -> String {
    let mut types: Vec<_> = ir.operand_types(op).iter().map(|&ty| ir.show(ty).to_string()).collect();
    let after = |mark: &str| error.split_once(mark).map(|(_, rest)| rest);
    let number = |text: &str| text.split(' ').next()?.parse::<u8>().ok().map(usize::from);
    if let Some(count) = after(") returns ").and_then(number) {
        types.resize(count, "i32".into());
    }
    let wanted = after("function result type ('").and_then(|rest| rest.split_once("')"));
    if let Some((ty, (wanted, _))) =
        after("return operand ").and_then(number).and_then(|index| types.get_mut(index)).zip(wanted)
    {
        *ty = wanted.into();
    }
    types.join(", ")
}

/// A block for each successor that the function lacks, which takes what the branch passes.
fn missing_blocks(ir: &Ir, function: Op) -> String {
    let (mut blocks, mut seen) = (String::new(), HashSet::new());
    for branch in ir.child_ops(function).filter(|&op| !ir.successors(op).is_empty()) {
        let text = &ir.source.text[ir.loc(branch).span.range()];
        let labels = tokens(text).filter(|token| token.kind == TokenKind::Block).map(|token| &text[token.span.range()]);
        for (index, (label, &block)) in labels.zip(ir.successors(branch)).enumerate() {
            let number = seen.len();
            if ir.written.block_labels[block].is_some() || !seen.insert(label) {
                continue;
            }
            let passed = ir.successor_operands(branch, index).unwrap_or_default().iter().enumerate();
            let arguments: Vec<_> =
                passed.map(|(place, &value)| format!("%to{number}_{place}: {}", ir.show(ir.type_of(value)))).collect();
            blocks += &format!("{label}({}):\n  return\n", arguments.join(", ")).replace("()", "");
        }
    }
    blocks
}

/// Declares the functions that are called, unless the error is that they are missing.
fn callees(ir: &Ir, module: Op, error: Option<&str>) -> String {
    let (mut declarations, mut seen) = (String::new(), HashSet::new());
    ir.walk_post_order(module, &mut |op| {
        let is_wanted = ir.is(op, "func.call") && error.is_none_or(|error| !error.contains("does not reference"));
        if let Some(callee) = ir.attr(op, "callee").filter(|&callee| is_wanted && seen.insert(callee)) {
            let signature = ir.function_type(&ir.operand_types(op), ir.result_types(op));
            declarations += &format!("func.func private {}{}\n", ir.show(callee), ir.show(signature));
        }
    });
    declarations
}
