//! Code as prose, in the editor's colours.

use irlab_protocol::Prose;
use irlab_syntax::TokenKind;

use crate::spoofing::tokens;

pub fn element(tag: &str, class: Option<&str>, children: Vec<Prose>) -> Prose {
    Prose::Element { tag: tag.into(), class: class.map(Into::into), children }
}

pub fn plain(code: &str) -> Prose {
    element("pre", None, vec![Prose::Text(code.trim_end().into())])
}

pub fn mlir(code: &str) -> Prose {
    let (code, mut parts, mut done) = (code.trim_end(), Vec::new(), 0);
    let mut add = |text: &str, class: Option<&str>| match (class, parts.last_mut()) {
        (Some(class), _) => parts.push(element("span", Some(class), vec![Prose::Text(text.into())])),
        (None, Some(Prose::Text(before))) => before.push_str(text),
        (None, _) => parts.push(Prose::Text(text.into())),
    };
    let gap_class = |gap: &str| gap.contains("//").then_some("token-comment");
    for token in tokens(code) {
        let range = token.span.range();
        let (Some(gap), Some(text)) = (code.get(done..range.start), code.get(range.clone())) else { continue };
        add(gap, gap_class(gap));
        add(text, class(token.kind, text, &code[range.end..]));
        done = range.end;
    }
    add(&code[done..], gap_class(&code[done..]));
    element("pre", None, parts)
}

fn class(kind: TokenKind, text: &str, after: &str) -> Option<&'static str> {
    const TYPES: [&str; 5] = ["index", "tensor", "memref", "vector", "bf16"];
    let is_scalar = || text.strip_prefix(['i', 'f']).is_some_and(|width| width.parse::<u32>().is_ok());
    Some(match kind {
        TokenKind::Value => "token-value",
        TokenKind::Block => "token-block",
        TokenKind::Symbol => "token-symbol",
        TokenKind::Bang => "token-type",
        TokenKind::Integer if after.starts_with('x') => "token-type",
        TokenKind::Integer | TokenKind::Float => "token-number",
        TokenKind::String if after.starts_with('(') => "token-op",
        TokenKind::String | TokenKind::Hash => "token-string",
        TokenKind::Word if text.contains('.') || ["return", "call", "module"].contains(&text) => "token-op",
        TokenKind::Word if TYPES.contains(&text) || is_scalar() || text.starts_with('x') && after.starts_with('>') => {
            "token-type"
        }
        _ => return None,
    })
}
