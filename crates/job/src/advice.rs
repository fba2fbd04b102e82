//! Names the cause of what goes wrong when IR is copied out of a log, a chat or a larger dump.

use irlab_extract::{UNKNOWN_VALUE, odd_characters};
use irlab_ir::*;
use irlab_syntax::{Lexer, TokenKind};

const MOST_NAMED: usize = 12;

rule! {
    /// With `--mlir-elide-elementsattrs-if-larger`, and in diagnostics, MLIR prints `dense_resource<__elided__>` in
    /// place of a large constant. The type is right, so the IR verifies and most passes work. But the values are
    /// gone: nothing that reads them is folded, and they are not taken for zeros.
    ELIDED_DATA = "paste.elided-data", "A constant has its data",
}

/// Such as "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        _ if items.len() > MOST_NAMED => {
            format!("{} and {} more", items[..MOST_NAMED].join(", "), items.len() - MOST_NAMED)
        }
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// The first error of each kind speaks for the whole text.
pub fn add_help(text: &str, part: Span, errors: &mut [Error]) {
    let from = |error: &Error| text.get(error.loc.span.start as usize..).unwrap_or_default();
    let text = &text[part.range()];
    for error in errors.iter_mut().filter(|error| from(error).trim_start().starts_with(UNKNOWN_VALUE)) {
        error.help = Some(format!(
            "MLIR prints `{UNKNOWN_VALUE}` for a value that is defined outside the op that it prints, or was erased. \
             It had no name for it, so two of them need not be the same value."
        ));
    }
    let is_odd =
        |error: &&mut Error| error.rule.id == "syntax.token" && from(error).starts_with(|c: char| !c.is_ascii());
    if let Some(error) = errors.iter_mut().find(is_odd)
        && let all @ [_, _, ..] = &odd_characters(text)[..]
    {
        error.help = Some(format!("Outside its strings, the text has {}. Type plain ones instead.", listed(all)));
    }
    if let Some(error) = errors.iter_mut().find(|error| error.rule.id == "alias.undefined")
        && let all @ [_, _, ..] = &undefined_aliases(text)[..]
    {
        error.help = Some(format!(
            "Nothing defines {}. Their lines are at the top and the bottom of the whole dump.",
            listed(all)
        ));
    }
}

fn undefined_aliases(text: &str) -> Vec<String> {
    let (mut used, mut defined, mut token) = (Vec::new(), HashSet::new(), Lexer(text).token(0));
    while token.kind != TokenKind::End {
        let next = Lexer(text).token(text.ceil_char_boundary(token.span.end.max(token.span.start + 1) as usize) as u32);
        let name = &text[token.span.range()];
        let is_alias = matches!(token.kind, TokenKind::Hash | TokenKind::Bang)
            && !name.contains('.')
            && !name[1..].starts_with(|c: char| c.is_ascii_digit())
            && !text[token.span.end as usize..].starts_with('<');
        match next.kind {
            TokenKind::Punctuation(b'=') if is_alias => _ = defined.insert(name),
            _ if is_alias => used.push(name),
            _ => {}
        }
        token = next;
    }
    used.into_iter().filter(|name| defined.insert(name)).map(|name| format!("`{name}`")).collect()
}

/// A remark at the first constant whose data was left out.
pub fn elided_data(text: &str, part: Span) -> Option<Error> {
    const MARK: &str = "dense_resource<__elided__>";
    let start = part.start as usize + memchr::memmem::find(text[part.range()].as_bytes(), MARK.as_bytes())?;
    let mut remark = Diagnostic::error(
        &ELIDED_DATA,
        Span::new(start, start + MARK.len()),
        "this data was left out when the IR was printed",
    );
    remark.severity = Severity::Remark;
    Some(remark.help("The IR works without it, but nothing that reads its values can be folded."))
}
