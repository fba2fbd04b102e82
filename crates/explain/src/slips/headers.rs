//! The first line of a function or a loop.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::site::Site;

fn is_function(site: &Site) -> bool {
    site.op_name().ends_with("func")
}

/// `@f(%x: i32) i32` and `@f(%x: i32) : i32`.
pub fn result_arrow(site: &Site) -> Option<Slip> {
    let here = site.here();
    let arguments = site.text.list(site.get(site.find_outer(&["("])?).span.start, "(")?;
    if !is_function(site) || site.previous().span.end != arguments.end() {
        return None;
    }
    let slip = Slip::new("The result types of a function follow `->`, as in `func.func @f(%x: i32) -> i32`.");
    let is_type = matches!(here.kind, TokenKind::Bang | TokenKind::Punctuation(b'('))
        || site.type_at(site.at).is_some()
        || super::types::mlir_name(here.text).is_some();
    match (here.text, site.next().text) {
        (":", _) if here.span.start == arguments.end() => Some(slip.fix("Change to `->`", [here.span.replace(" ->")])),
        ("=" | "-", ">") => Some(slip.fix("Change to `->`", [here.span.to(site.next().span).replace("->")])),
        (":" | "-" | ">", _) => Some(slip.fix("Change to `->`", [here.span.replace("->")])),
        _ if is_type => Some(slip.fix("Insert `->`", [Span::at(arguments.end()).replace(" ->")])),
        _ => None,
    }
}

/// `@f() -> i32, i32`
pub fn result_list(site: &Site) -> Option<Slip> {
    let arrow =
        site.find_outer(&["->"]).filter(|&arrow| is_function(site) && arrow < site.at && site.here().text == ",")?;
    let end = site.find_outer(&["{", "attributes"]).unwrap_or(site.lexemes.len());
    let edits =
        [Span::at(site.get(arrow + 1).span.start).replace("("), Span::at(site.get(end - 1).span.end).replace(")")];
    Some(Slip::new("Several result types go in parentheses, as in `-> (i32, i32)`.").fix("Add parentheses", edits))
}

/// `@f(i32 %x)`, as in C and LLVM.
pub fn type_before_argument(site: &Site) -> Option<Slip> {
    let text = site.text;
    let arguments = text.list(site.get(site.find_outer(&["("])?).span.start, "(")?;
    if !is_function(site) || site.here().span.start > arguments.inside.end {
        return None;
    }
    let swap = |&argument: &Span| {
        let (ty, name) = text.of(argument).rsplit_once(" %").filter(|(ty, _)| !ty.starts_with('%'))?;
        Some(argument.replace(format!("%{name}: {}", ty.trim())))
    };
    let edits: Vec<_> = arguments.items.iter().filter_map(swap).collect();
    let help = format!("An argument's type follows its name, as in `{}`.", edits.first()?.text);
    Some(Slip::new(help).fix("Put the types after the names", edits))
}

pub fn loop_step(site: &Site) -> Option<Slip> {
    if site.op_name() != "scf.for"
        || !site.says("expected 'step'")
        || !["{", "iter_args", ":"].contains(&site.here().text)
    {
        return None;
    }
    let (ir, one) = (site.text.ir, site.text.fresh("%c1"));
    let ty = site.type_of(site.previous().text).unwrap_or(Type::INDEX);
    let edits = [
        site.insert_before(&[format!("{one} = arith.constant 1 : {}", ir.show(ty))]),
        Span::at(site.previous().span.end).replace(format!(" step {one}")),
    ];
    Some(Slip::new("An `scf.for` always names its step, as in `to %n step %c1`.").guess("Add a step of 1", edits))
}
