//! Tries the remedies that a pass names for its own error, and keeps those with which the pipeline gets further.

use irlab_ir::{Clue, Context, Diagnostic, Ir, Remedy, Source, Span};
use irlab_passes::{Pipeline, run_pipeline};
use irlab_protocol::{Edit, Fix};
use irlab_verify::OnError;

use crate::check::check;

/// `pipeline` is the text of the passes that reported `diagnostic`.
#[inline(never)] // The page downloads it later.
pub fn fixes(ir: &Ir, part: Span, pipeline: &str, diagnostic: &Diagnostic) -> Vec<Fix> {
    let mut fixes = Vec::new();
    for clue in &diagnostic.clues {
        let Clue::Remedy(title, remedy) = clue else { continue };
        let Some(fix) = spell_out(ir, part, pipeline, title, remedy) else { continue };
        let text = Edit::apply(&fix.edits, &ir.source.text[..part.end as usize]);
        if gets_further(ir.cx, &text[part.start as usize..], fix.pipeline.as_deref().unwrap_or(pipeline), diagnostic) {
            fixes.push(fix);
        }
    }
    fixes
}

fn spell_out(ir: &Ir, part: Span, pipeline: &str, title: &str, remedy: &Remedy) -> Option<Fix> {
    let changed = match remedy {
        Remedy::Edit(edits) => {
            let original = check(ir.cx, ir.source, part, OnError::Stop);
            let edits = edits(&original.ir, original.module?);
            return (!edits.is_empty()).then(|| Fix::new(title, edits));
        }
        Remedy::RunFirst { pass, passes } => {
            let (before, rest) = pipeline.split_at(find_pass(pipeline, pass)?);
            format!("{before}{passes},{rest}")
        }
        Remedy::SetOptions { pass, options } => {
            let (named, mut rest) = pipeline.split_at(find_pass(pipeline, pass)? + pass.len());
            if rest.trim_start().starts_with('{') {
                rest = rest.split_once('}')?.1;
            }
            format!("{named}{{{options}}}{rest}")
        }
    };
    Some(Fix { pipeline: Some(changed), ..Fix::new(title, Vec::new()) })
}

/// The first place where the pass is named and not switched off.
fn find_pass(pipeline: &str, pass: &str) -> Option<usize> {
    pipeline.match_indices(pass).map(|(at, _)| at).find(|&at| !pipeline[..at].ends_with('!'))
}

/// Whether the text is valid, and the passes no longer report `old`.
fn gets_further(cx: &Context, text: &str, pipeline: &str, old: &Diagnostic) -> bool {
    let source = Source::new("", text);
    let mut checked = check(cx, &source, Span::new(0, text.len()), OnError::Stop);
    let (Some(module), Ok(pipeline)) = (checked.module, Pipeline::parse_leniently(cx, pipeline)) else { return false };
    if !checked.errors.is_empty() {
        return false;
    }
    let error = run_pipeline(&mut checked.ir, module, &pipeline, true, &mut []).err();
    // Edits move the places, so the words have to tell two findings apart.
    let is_old = |new: &Diagnostic| {
        new.message == old.message
            && new.labels.iter().map(|label| &label.message).eq(old.labels.iter().map(|label| &label.message))
    };
    !error.iter().chain(&checked.ir.warnings).flat_map(|each| each.chain()).any(is_old)
}
