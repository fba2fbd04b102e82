//! Compiles a dialect at run time. Its text may be a stranger's, so nothing about it is taken on trust.

use irlab_builder::{Definitions, Linker};
use irlab_ir::schema::RewriteRule;
use irlab_ir::*;

use crate::Compiler;
use crate::cursor::{Token, tokenize};
use crate::{items, patterns};
use irlab_builder::rules::*;

const MOST_BYTES: usize = 256 << 10;
const MOST_ERRORS: usize = 50;

/// The mistakes of the first file that has any, in order.
#[derive(Debug)]
pub struct Mistakes {
    pub file: usize,
    pub errors: Vec<Error>,
}

#[derive(Clone, Default)]
pub struct Loaded {
    pub dialects: Vec<DialectDef>,
    pub rules: Vec<RewriteRule>,
}

/// What the files define, together with what was `imported` from another language. Each of `contexts` makes a context
/// that the dialects will join.
pub fn load(
    files: &[&str],
    imported: Definitions,
    contexts: &[fn() -> Context],
    link: Linker,
) -> Result<Loaded, Mistakes> {
    // Tokens count their places through all the files, as a family or a claim may be met in a later one.
    let mut starts = vec![0];
    for text in files {
        starts.push(starts[starts.len() - 1] + text.len() + 1);
    }
    load_at(files, &starts, imported, contexts, link).map_err(|mut errors| {
        errors.order_by_key(|error| error.loc.span.start);
        errors.dedup_by_key(|error| error.loc.span);
        let file = starts.partition_point(|&start| start <= errors[0].loc.span.start as usize) - 1;
        errors.retain(|error| (error.loc.span.start as usize) < starts[file + 1]);
        for error in &mut errors {
            move_back(error, starts[file] as u32);
        }
        Mistakes { file, errors }
    })
}

fn move_back(error: &mut Diagnostic, distance: u32) {
    let moved = |span: Span| Span { start: span.start - distance, end: span.end - distance };
    error.loc.span = moved(error.loc.span);
    for clue in &mut error.clues {
        match clue {
            Clue::Misspelt(span, _) => *span = moved(*span),
            Clue::Suggestion(_, edits) => {
                for edit in edits {
                    (edit.start, edit.end) = (edit.start - distance, edit.end - distance);
                }
            }
            _ => {}
        }
    }
}

fn load_at(
    files: &[&str],
    starts: &[usize],
    imported: Definitions,
    makers: &[fn() -> Context],
    link: Linker,
) -> Result<Loaded, Vec<Error>> {
    let mut contexts: Vec<_> = makers.iter().map(|make| make()).collect();
    let mut compiler = Compiler::default();
    let fixed = contexts.iter().flat_map(Context::dialects).filter(|dialect| !dialect.is_replaceable);
    compiler.guard.distrust(fixed.map(|dialect| dialect.name().into()).collect());
    compiler.guard.imported_dialects = imported.dialects.len();
    compiler.dialects = imported.dialects;
    let all_text = files.join("\n");
    for (text, &start) in files.iter().zip(starts) {
        if text.len() > MOST_BYTES {
            let message = "the definitions are larger than the limit of 256 KiB";
            return Err(vec![Diagnostic::error(&LIMIT, Span::at(start as u32), message)]);
        }
        let tokens = tokenize(text, start).map_err(|error| vec![error])?;
        let errors = compile_each(&mut compiler, &all_text, &tokens);
        if !errors.is_empty() {
            return Err(errors);
        }
        compiler.end_file();
    }
    let dialects: Vec<_> = compiler.dialects.iter().map(|dialect| dialect.clone().load(link)).collect();
    let mut for_patterns = makers[0]();
    for cx in contexts.iter_mut().chain([&mut for_patterns]) {
        for dialect in &dialects {
            cx.add_dialect(dialect.clone());
        }
    }
    let confirm =
        || contexts.iter().map(|cx| compiler.guard.claims.borrow().false_in(cx)).find(|errors| !errors.is_empty());
    confirm().map_or(Ok(()), Err)?;
    let (mut rules, mut errors) = (imported.rules, Vec::new());
    for pending in &compiler.patterns {
        let (symbols, conditions) = Default::default();
        let (cx, dialects, guard, home) = (&for_patterns, &compiler.dialects[..], &compiler.guard, &pending.dialect);
        match (patterns::Reader { cx, dialects, guard, home, symbols, conditions, op_count: 0 }).rule(pending) {
            Ok(rule) => rules.push(rule),
            Err(error) if errors.len() < MOST_ERRORS => errors.push(error),
            Err(_) => break,
        }
    }
    // Patterns spell out types of their own.
    if errors.is_empty() && !compiler.patterns.is_empty() {
        errors = confirm().unwrap_or_default();
    }
    if errors.is_empty() { Ok(Loaded { dialects, rules }) } else { Err(errors) }
}

/// Goes on after an item that fails, and does not blame those that use it.
fn compile_each<'s>(compiler: &mut Compiler<'s>, text: &str, tokens: &[Token<'s>]) -> Vec<Error> {
    let items = match items::split(tokens) {
        Ok(items) => items,
        Err(error) => return vec![error],
    };
    let (mut errors, mut failed) = (Vec::new(), HashSet::new());
    for item in &items {
        let Err(mut error) = item.check_size().and_then(|()| compiler.item(item)) else { continue };
        let name = item.header[item.header.len().min(2) - 1];
        let is_limit = error.rule == &LIMIT;
        if is_limit {
            // It may have been met deep in the prelude.
            error.loc.span = name.span;
        }
        if error.rule != &UNKNOWN_NAME || !text.get(error.loc.span.range()).is_some_and(|name| failed.contains(name)) {
            errors.push(error);
        }
        failed.insert(name.text);
        if is_limit || compiler.dialects.is_empty() || item.header[0].text == "dialect" || errors.len() == MOST_ERRORS {
            break;
        }
    }
    errors
}
