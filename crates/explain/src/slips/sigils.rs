//! A name without its `%`, `^` or `@`.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::scope::value_named;
use crate::site::{Site, result_names};
use crate::text::Lexeme;

fn is_bare(lexeme: Lexeme) -> bool {
    matches!(lexeme.kind, TokenKind::Word | TokenKind::Integer)
}

fn lacking(sigil: char, owner: &str, names: &[Lexeme]) -> Option<Slip> {
    let first = names.first()?.text.trim_start_matches(['%', '^', '@']);
    let edits = names.iter().map(|name| {
        let wrong_sigil = u32::from(!is_bare(*name));
        Span { end: name.span.start + wrong_sigil, ..name.span }.replace(sigil)
    });
    let slip = Slip::new(format!("The name of {owner} starts with `{sigil}`. Write `{sigil}{first}`."));
    Some(slip.fix(format!("Insert `{sigil}`"), edits))
}

/// `sum = arith.addi ...`
pub fn results(site: &Site) -> Option<Slip> {
    let names = result_names(&site.lexemes).filter(|names| site.at <= names.len())?;
    let is_name = |&index: &usize| is_bare(names[index]) && site.get(index.wrapping_sub(1)).text != ":";
    let bare: Vec<_> = (0..names.len()).filter(is_name).map(|index| names[index]).collect();
    let name = site.get(site.name_index());
    let is_attribute = ["affine_map", "affine_set"].contains(&name.text);
    if is_attribute { lacking('#', "an alias", &bare) } else { lacking('%', "a value", &bare) }
}

/// An operand, or an argument where it is declared.
pub fn value(site: &Site) -> Option<Slip> {
    let (here, before, after) = (site.here(), site.previous().text, site.next().text);
    if !is_bare(here) || site.at <= site.name_index() || [":", "->", "<"].contains(&before) {
        return None;
    }
    let is_defined = value_named(site.text.ir, &format!("%{}", here.text), site.start()).is_some();
    let has_arguments = site.op_name().ends_with("func") || site.get(0).kind == TokenKind::Block;
    let is_argument = has_arguments && ["(", ","].contains(&before) && after == ":";
    let is_loop_variable = after == "=" && site.says("SSA");
    lacking('%', "a value", &[here]).filter(|_| is_defined || is_argument || is_loop_variable)
}

pub fn label(site: &Site) -> Option<Slip> {
    let here = site.here();
    let is_target = site.says("expected block name") && (is_bare(here) || here.kind == TokenKind::Value);
    let is_header = site.at == 0
        && here.kind == TokenKind::Word
        && [":", "("].contains(&site.next().text)
        && site.get(site.lexemes.len() - 1).text == ":";
    lacking('^', "a block", &[here]).filter(|_| is_target || is_header)
}

pub fn symbol(site: &Site) -> Option<Slip> {
    let (here, op) = (site.here(), site.op_name());
    let follows_name = site.at == site.name_index() + 1;
    let is_callee = follows_name && op.ends_with("call") && site.next().text == "(";
    let is_global = follows_name && op.ends_with("get_global");
    let is_name = matches!(here.kind, TokenKind::Word | TokenKind::Value) && site.next().kind != TokenKind::Symbol;
    let owner = if op.ends_with("global") { "a global" } else { "a function" };
    lacking('@', owner, &[here]).filter(|_| is_name && (site.says("'@'-identifier") || is_callee || is_global))
}
