//! Puts one chunk into current spelling.

use irlab_ir::{Dialect, Edit, Ir, Op, Order, Source};
use irlab_job::Reader;
use irlab_syntax::hooks::{Modernize, ModernizeText};

/// `reader` tells whether the text is classic, and `classic` reads any text as that. Each step works on the text that the
/// one before it gave, so their edits cannot overlap.
pub fn rewrite(reader: &Reader, classic: &Reader, old: &str) -> String {
    let source = Source::new("", old);
    let parsed = reader.check(&source, source.content());
    if !parsed.ir.is_classic() {
        return old.into();
    }
    let mut text = apply(parsed.respellings, old);
    for dialect in in_use(&parsed.ir, parsed.module) {
        if let Some(modernize) = dialect.hooks().get::<ModernizeText>() {
            text = apply(modernize.0(&text), &text);
        }
        if let Some(modernize) = dialect.hooks().get::<Modernize>() {
            let edits = edits_of(modernize, classic, &text);
            text = apply(edits, &text);
        }
    }
    text
}

/// The dialects of the module's ops. Asking any other for its hooks would make the page download it.
fn in_use<'c>(ir: &Ir<'c>, module: Option<Op>) -> Vec<&'c Dialect> {
    let mut dialects = Vec::<&Dialect>::new();
    for op in module.map(|module| ir.pre_order(module)).unwrap_or_default() {
        if let Some(dialect) = ir.cx.dialect_of(ir.info(op))
            && !dialects.iter().any(|known| known.name() == dialect.name())
        {
            dialects.push(dialect);
        }
    }
    dialects
}

/// A hook may count on valid IR.
fn edits_of(modernize: &Modernize, classic: &Reader, text: &str) -> Vec<Edit> {
    let source = Source::new("", text);
    let parsed = classic.check(&source, source.content());
    match parsed.module {
        Some(module) if parsed.errors.is_empty() => modernize.0(&parsed.ir, module),
        _ => Vec::new(),
    }
}

/// After a syntax error some text is read twice, and then the first edit of a place counts.
pub fn apply(mut edits: Vec<Edit>, text: &str) -> String {
    edits.order_by_key(|edit| (edit.start, edit.end));
    edits.dedup_by(|later, earlier| later.start < earlier.end);
    Edit::apply(&edits, text)
}
