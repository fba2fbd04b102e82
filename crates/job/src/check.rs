//! Parsing and verifying, in either mode.

use irlab_ir::Order;
use irlab_ir::{Clue, Context, Error, HashSet, Source, Span};
use irlab_syntax::Parsed;
use irlab_verify::OnError;

/// When it keeps going, the errors are in the order of the text.
pub fn check<'c>(cx: &'c Context, source: &'c Source<'c>, part: Span, on_error: OnError) -> Parsed<'c> {
    let parse = if on_error == OnError::Stop { irlab_syntax::parse } else { irlab_syntax::parse_recovering };
    let mut parsed = parse(cx, source, part);
    if let Some(module) = parsed.module {
        parsed.errors.extend(irlab_verify::verify(&parsed.ir, module, on_error));
    }
    if on_error == OnError::KeepGoing {
        parsed.errors.iter_mut().for_each(|error| error.sequel = None);
        parsed.errors.order_by_key(|error| error.loc.span.start);
        drop_echoes(&mut parsed);
    }
    parsed
}

pub fn add_help(Parsed { ir, errors, .. }: &mut Parsed, part: Span) {
    // The page downloads the sentences only once there is an error.
    if !errors.is_empty() {
        irlab_explain::describe(ir, part, errors);
    }
}

/// Keeps one error for a line that has a syntax error, and one for a value that several uses cannot reach.
fn drop_echoes(Parsed { ir, errors, .. }: &mut Parsed) {
    const LONGEST_LINE: usize = 400;
    let line = |error: &Error| {
        let number = ir.source.line_and_column(error.loc.span.start).0;
        ir.source.line(number).is_some_and(|line| line.range().len() <= LONGEST_LINE).then_some(number)
    };
    let is_syntax = |error: &Error| error.rule.id.starts_with("syntax.");
    let garbled: HashSet<_> = errors.iter().filter(|error| is_syntax(error)).filter_map(line).collect();
    let (mut reported_lines, mut reported_values) = (HashSet::default(), HashSet::default());
    errors.retain(|error| match (line(error).filter(|number| garbled.contains(number)), &error.clues[..], error.op) {
        (Some(number), ..) => is_syntax(error) && reported_lines.insert(number),
        (None, [Clue::NotDominated(index) | Clue::CrossesWall(index, _)], Some(op)) => {
            reported_values.insert(ir.operand(op, *index))
        }
        _ => true,
    });
}
