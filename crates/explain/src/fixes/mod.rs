//! Candidates for a fix. The caller tries each, so one may be wrong.

mod annotations;
mod definitions;
mod generic;
mod names;
mod punctuation;
mod redefinitions;
mod regions;
mod terminators;
mod types;

use irlab_ir::*;

use crate::candidate::{Candidate, Standing};
use crate::site::Site;
use crate::slips::recognise;
use crate::text::Text;

/// The candidates for one error.
struct Candidates<'a> {
    ir: &'a Ir<'a>,
    text: Text<'a>,
    error: &'a Diagnostic,
    uses_crlf: bool,
    list: Vec<Candidate>,
}

impl Candidates<'_> {
    fn push(&mut self, mut candidate: Candidate) {
        let edits = &mut candidate.fix.edits;
        edits.order_by_key(|edit| (edit.start, edit.end));
        if self.uses_crlf {
            for edit in edits.iter_mut() {
                edit.text = edit.text.replace("\r\n", "\n").replace('\n', "\r\n");
            }
        }
        let Span { start, end } = self.text.part;
        let are_sound = edits.iter().all(|edit| start <= edit.start && edit.start <= edit.end && edit.end <= end)
            && edits.windows(2).all(|pair| pair[0].end <= pair[1].start);
        if are_sound && !edits.is_empty() && self.list.iter().all(|other| other.fix.edits != *edits) {
            self.list.push(candidate);
        }
    }

    /// For one that keeps all that the text says, and adds nothing to it.
    fn offer(&mut self, standing: Standing, title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) {
        self.push(Candidate::new(standing, title, edits));
    }

    fn guess(&mut self, title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) {
        self.push(Candidate::new(Standing::Speculative, title, edits).guess_if(true));
    }

    fn follow(&mut self, clue: &Clue) {
        match clue {
            Clue::Suggestion(title, edits) => self.offer(Standing::Likely, title, edits.iter().cloned()),
            Clue::Guess(title, edits) => self.guess(title, edits.iter().cloned()),
            Clue::Misspelt(span, words) => self.respell(*span, words),
            Clue::UnknownOp => self.namesake_op(),
            Clue::UndefinedValue(placeholder) => self.undefined_value(*placeholder),
            Clue::UndefinedBlock(region) => self.undefined_block(*region),
            Clue::UndefinedSymbol(name) => self.undefined_symbol(*name),
            Clue::MissingLocations => self.drop_locations(),
            Clue::ConflictingUse(value, wanted) => self.conflicting_use(*value, *wanted),
            Clue::NotDominated(index) => self.not_dominated(*index),
            Clue::CrossesWall(index, _) => _ = self.copy_definition_inside(*index),
            Clue::Unfinished(block) => self.finish_block(*block),
            Clue::MisplacedTerminator(op) => self.misplaced_terminator(*op),
            Clue::UnfitValue(value) => self.unfit_value(*value),
            Clue::Retype(from, to) => self.retype_as_needed(*from, *to),
            Clue::Mismatch(sides) => self.mismatch(sides),
            Clue::Table(_) | Clue::Descent(..) | Clue::Path(..) | Clue::Remedy(..) => {}
        }
    }

    /// For errors that carry no clue, their rule is one.
    fn follow_rule(&mut self, site: &Site) {
        match self.error.rule.id {
            "ssa.redefinition" => self.redefined_value(site),
            "symbol.redefinition" => _ = self.redefined_symbol(site),
            "symbol.public-declaration" => _ = self.make_private(site),
            "syntax.operand-types" => _ = self.list_operand_types(site),
            "op.operand-count" | "func.call-types" => _ = self.resize_operands(),
            "block.branch-arguments" => {
                self.pass_missing_values();
                self.resize_operands();
            }
            "op.segment-sizes" => _ = self.recount_segments(site),
            "op.properties" | "op.attribute-kind" => {
                self.recount_segments(site);
                self.retype_property(site);
            }
            "op.region-count" => _ = self.add_region(site),
            "function.entry-block" => _ = self.follow_entry_block(site),
            "scf.missing-else" => _ = self.add_else(site),
            "op.parent" | "region.wrong-terminator" | "loop.carried-values" => self.finish_blocks_around(),
            "syntax.region" => _ = self.drop_entry_label(site),
            "syntax.custom-op" => {
                self.fill_empty_function(site);
                self.unfit_annotation(site);
            }
            "syntax.type" | "type.vector-shape" | "type.memref-layout" => _ = self.use_similar_type(site),
            "literal.wrong-kind" | "literal.out-of-range" | "syntax.attribute" => _ = self.retype_array(site),
            _ => {}
        }
    }
}

/// In the order in which to try them. `part` is the part of the source that the IR was read from.
pub fn candidates<'a>(ir: &'a Ir<'a>, part: Span, error: &'a Diagnostic) -> Vec<Candidate> {
    let text = Text { ir, part };
    let uses_crlf = text.of(part).split('\n').next().is_some_and(|line| line.ends_with('\r'));
    let mut candidates = Candidates { ir, text, error, uses_crlf, list: Vec::new() };
    let site = Site::new(text, error);
    for candidate in site.as_ref().and_then(recognise).into_iter().flat_map(|slip| slip.candidates) {
        candidates.push(candidate);
    }
    // Where the lexer is stuck, its error takes the place of another, and the clues are that one's.
    for clue in error.clues.iter().filter(|_| error.rule.id != "syntax.token") {
        candidates.follow(clue);
    }
    if let Some(site) = &site {
        candidates.follow_rule(site);
    }
    match error.op {
        Some(op) => candidates.disagreeing_types(op),
        None => candidates.syntax(site.as_ref()),
    }
    candidates.list.order_by_key(|candidate| (candidate.standing, candidate.fix.guess));
    candidates.list
}
