//! Guesses at what was meant. The caller tries each, so a guess may be wrong.

mod definitions;
mod names;
mod punctuation;
mod terminators;
mod types;

use irlab_ir::*;
use irlab_protocol::Fix;

use crate::text::Text;

/// The guesses for one error.
struct Guesses<'a> {
    ir: &'a Ir<'a>,
    text: Text<'a>,
    error: &'a Diagnostic,
    fixes: Vec<Fix>,
}

impl Guesses<'_> {
    fn add(&mut self, title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) {
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.order_by_key(|edit| (edit.start, edit.end));
        if self.text.of(self.text.part).split('\n').next().is_some_and(|line| line.ends_with('\r')) {
            edits.iter_mut().for_each(|edit| edit.text = edit.text.replace("\r\n", "\n").replace('\n', "\r\n"));
        }
        let Span { start, end } = self.text.part;
        let are_sound = edits.iter().all(|edit| start <= edit.start && edit.start <= edit.end && edit.end <= end)
            && edits.windows(2).all(|pair| pair[0].end <= pair[1].start);
        if are_sound && !edits.is_empty() && self.fixes.iter().all(|fix| fix.edits != edits) {
            self.fixes.push(Fix::new(title, edits));
        }
    }
}

/// The likeliest first. `part` is the part of the source that the IR was read from.
pub fn candidates<'a>(ir: &'a Ir<'a>, part: Span, error: &'a Diagnostic) -> Vec<Fix> {
    let mut guesses = Guesses { ir, text: Text { ir, part }, error, fixes: Vec::new() };
    for clue in &error.clues {
        match clue {
            Clue::Suggestion(title, edits) => guesses.add(title, edits.iter().cloned()),
            Clue::Misspelt(span, words) => guesses.respell(*span, words),
            Clue::UnknownOp => guesses.unknown_op(),
            Clue::UndefinedValue(placeholder) => guesses.undefined_value(*placeholder),
            Clue::UndefinedBlock(region) => guesses.undefined_block(*region),
            Clue::UndefinedSymbol(name) => guesses.undefined_symbol(*name),
            Clue::MissingLocations => guesses.drop_locations(),
            Clue::ConflictingUse(value, wanted) => guesses.conflicting_use(*value, *wanted),
            Clue::NotDominated(index) => guesses.not_dominated(*index),
            Clue::CrossesWall(index, _) => _ = guesses.copy_definition_inside(*index),
            Clue::Unfinished(block) => guesses.finish_block(*block),
            Clue::MisplacedTerminator(op) => guesses.misplaced_terminator(*op),
            Clue::UnfitValue(value) => guesses.unfit_value(*value),
            Clue::Retype(from, to) => guesses.retype(*from, *to, !ir.is_shaped(*from)),
            Clue::Mismatch(sides) => guesses.mismatch(sides),
        }
    }
    match error.op {
        Some(op) => guesses.disagreeing_types(op),
        None => guesses.syntax(),
    }
    guesses.fixes
}
