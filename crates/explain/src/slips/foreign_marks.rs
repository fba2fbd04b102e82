//! Punctuation that other languages have and MLIR does not.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Slip;
use crate::site::Site;
use crate::text::Text;

fn rest_of_line<'a>(text: Text<'a>, offset: u32) -> &'a str {
    let rest = text.of(Span { start: offset, ..text.part });
    rest.lines().next().unwrap_or_default()
}

pub fn semicolon(site: &Site) -> Option<Slip> {
    let (text, here) = (site.text, site.here());
    let ends_op = |semicolon: Span| {
        let rest = text.of(Span { start: semicolon.end, ..text.part }).trim_start_matches([' ', '\t']);
        rest.is_empty() || rest.starts_with(['\r', '\n', '}', '%', '#']) || rest.starts_with("//")
    };
    let next_is_op = site.next().text.contains('.') && site.next().kind == TokenKind::Word
        || site.next().text == "return" && site.at > 0;
    if here.text != ";" || !ends_op(here.span) && !next_is_op {
        return None;
    }
    let all = text.lexemes(text.part).filter(|each| each.text == ";" && (each.span == here.span || ends_op(each.span)));
    let edits: Vec<_> = all.map(|each| each.span.replace("")).collect();
    let title = if edits.len() > 1 { "Remove the semicolons" } else { "Remove `;`" };
    Some(Slip::new("An op does not end with `;`. The next op simply follows it.").fix(title, edits))
}

pub fn comment(site: &Site) -> Option<Slip> {
    // `#note` reads as an alias, so the error may be at what follows it.
    let is_hash_word =
        site.at == 1 && site.previous().kind == TokenKind::Hash && !site.lexemes.iter().any(|it| it.text == "=");
    let first = if is_hash_word { site.previous() } else { site.here() };
    let rest = rest_of_line(site.text, first.span.start).trim_end();
    let mark = ["#", ";", "/*", "--"].into_iter().find(|mark| rest.starts_with(mark))?;
    let is_alias = first.kind == TokenKind::Hash && !is_hash_word && site.error.rule.id != "syntax.op";
    if is_alias || first.kind == TokenKind::Hash && site.next().text == "=" {
        return None;
    }
    let start = first.span.start as usize;
    let slip = Slip::new(format!("A comment starts with `//`, not with `{mark}`, and runs to the end of its line."));
    if mark != "/*" {
        let length = rest.len() - rest.trim_start_matches(&mark[..1]).len();
        return Some(slip.fix("Change to `//`", [Span::new(start, start + length).replace("//")]));
    }
    let block = site.text.of(Span { start: first.span.start, ..site.text.part });
    let Some((body, after)) = block[2..].split_once("*/") else { return Some(slip) };
    let indent = site.text.indent(first.span.start);
    let lines: Vec<_> =
        body.trim().lines().map(|line| format!("// {}", line.trim().trim_start_matches("* "))).collect();
    let code_follows = !after.lines().next().unwrap_or_default().trim().is_empty();
    let comment =
        lines.join(&format!("\n{indent}")) + &if code_follows { format!("\n{indent}") } else { String::new() };
    Some(slip.fix("Change to `//`", [Span::new(start, start + body.len() + 4).replace(comment)]))
}

pub fn single_quotes(site: &Site) -> Option<Slip> {
    let opening = Some(site.here()).filter(|here| here.text == "'")?.span;
    let (content, _) = rest_of_line(site.text, opening.end).split_once('\'')?;
    let whole = Span { end: opening.end + content.len() as u32 + 1, ..opening };
    let quoted = format!("\"{}\"", content.replace('"', "\\\""));
    Some(Slip::new("A string is written in double quotes.").fix("Use double quotes", [whole.replace(quoted)]))
}

/// Such as `1.0f`.
pub fn literal_suffix(site: &Site) -> Option<Slip> {
    let (number, suffix) = (site.previous(), site.here());
    let is_suffix = ["f", "l", "u", "ul", "ll", "ull"].iter().any(|known| known.eq_ignore_ascii_case(suffix.text));
    if !number.is_number() || !is_suffix || number.span.end != suffix.span.start {
        return None;
    }
    let slip = Slip::new("A number has no suffix. Its type follows a colon, as in `1.0 : f32`.");
    let is_single = suffix.text.eq_ignore_ascii_case("f") && site.next().text != ":";
    let (title, new) =
        if is_single { ("Change to `: f32`".to_string(), " : f32") } else { (format!("Remove `{}`", suffix.text), "") };
    Some(slip.fix(title, [suffix.span.replace(new)]))
}
