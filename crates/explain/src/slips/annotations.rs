//! An op that leaves out its types, or some of them.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::site::Site;

/// It has only words. The types to add are among the general candidates.
pub fn no_types(site: &Site) -> Option<Slip> {
    if site.error.message != "expected ':'" {
        return None;
    }
    Some(Slip::new(match site.here().text {
        _ if site.op_name().ends_with("func") => "Each argument is written with its type, as in `%x: i32`.".into(),
        "," if site.next().kind == TokenKind::Value => format!("`{}` takes no further operand.", site.op_name()),
        "" | "}" | "->" => {
            "The op's types are missing. They follow its operands after a colon, as in `: i32`.".to_string()
        }
        _ => return None,
    }))
}

/// `arith.extsi %x : i64`
pub fn cast_without_source(site: &Site) -> Option<Slip> {
    if !site.says("expected 'to'") || site.at < site.lexemes.len() {
        return None;
    }
    let written = site.find_outer(&[":"])? + 1;
    let slip = Slip::new("A cast writes the type that it starts from and the one that it makes, as in `: i32 to i64`.");
    let source = site.operands().first().and_then(|operand| site.type_of(operand.text));
    let Some(source) = source.filter(|&source| site.type_at(written) != Some(source)) else { return Some(slip) };
    let words = format!("{} to", site.text.ir.show(source));
    Some(slip.fix(format!("Insert `{words}`"), [Span::at(site.get(written).span.start).replace(words + " ")]))
}

fn add_result_types(site: &Site, slip: Slip, types: &[Type]) -> Option<Slip> {
    let brace = site.find_outer(&["{"])?;
    let shown: Vec<_> = types.iter().map(|&ty| site.text.ir.show(ty).to_string()).collect();
    let results = format!("-> ({})", shown.join(", "));
    Some(slip.fix(format!("Add `{results}`"), [Span::at(site.get(brace - 1).span.end).replace(format!(" {results}"))]))
}

/// `iter_args(%sum = %zero) {`
pub fn loop_without_results(site: &Site) -> Option<Slip> {
    let keyword = site.find_outer(&["iter_args"]).filter(|_| site.says("expected '->'") && site.here().text == "{")?;
    let carried = site.text.list(site.get(keyword).span.end, "(")?;
    let type_of = |&item: &Span| site.type_of(site.text.lexemes(item).last()?.text);
    let slip =
        Slip::new("A loop with `iter_args` lists their types after `->`. They are the types of its results too.");
    match carried.items.iter().map(type_of).collect::<Option<Vec<_>>>() {
        Some(types) => add_result_types(site, slip, &types),
        None => Some(slip),
    }
}

/// `%r = scf.if %c {`
pub fn region_without_results(site: &Site) -> Option<Slip> {
    let (ir, start) = (site.text.ir, site.get(site.name_index()).span.start);
    if !site.says("operation with no results")
        || site.op_name().starts_with("scf.for")
        || site.get(site.name_index()).kind != TokenKind::Word
    {
        return None;
    }
    let op = *ir.written.suspects.iter().find(|&&op| ir.loc(op).span.start == start)?;
    let terminator = ir.last_op(ir.entry_block(*ir.regions(op).first()?)?)?;
    let types =
        Some(ir.operand_types(terminator)).filter(|types| !types.is_empty() && !types.contains(&Type::UNKNOWN))?;
    let help = format!("`{}` has results only if it lists their types after `->`.", site.op_name());
    add_result_types(site, Slip::new(help), &types)
}
