//! Parsing and verifying, in either mode.

use irlab_ir::{Clue, Context, Source, Span};
use irlab_syntax::Parsed;
use irlab_verify::OnError;

/// Saying why a value is undefined takes a search of the program, so only this many errors get one.
const MOST_DESCRIBED: usize = 100;

/// When it keeps going, the errors are in the order of the text.
pub fn check<'c>(cx: &'c Context, source: &'c Source<'c>, part: Span, on_error: OnError) -> Parsed<'c> {
    let parse = if on_error == OnError::Stop { irlab_syntax::parse } else { irlab_syntax::parse_recovering };
    let mut parsed = parse(cx, source, part);
    if let Some(module) = parsed.module {
        parsed.errors.extend(irlab_verify::verify(&parsed.ir, module, on_error));
    }
    if on_error == OnError::KeepGoing {
        parsed.errors.iter_mut().for_each(|error| error.sequel = None);
        parsed.errors.sort_by_key(|error| error.loc.span.start);
    }
    parsed
}

pub fn add_help(Parsed { ir, errors, .. }: &mut Parsed) {
    let undefined = errors.iter_mut().filter(|error| matches!(error.clues[..], [Clue::UndefinedValue(_)]));
    undefined.take(MOST_DESCRIBED).for_each(|error| irlab_explain::describe_undefined_value(ir, error));
}
