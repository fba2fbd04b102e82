//! A diff of two printed programs, in which a value that only got another number has not changed.

use imara_diff::{Algorithm, Diff, InternedInput};
use irlab_ir::HashMap;
use irlab_protocol::Frame;
use irlab_syntax::TokenKind;

use crate::lines::tokens;

struct Line<'t> {
    text: &'t str,
    /// The line without the names of its values.
    outline: String,
    /// Each with whether the line defines it.
    names: Vec<(&'t str, bool)>,
}

fn read(text: &str) -> Line<'_> {
    let (mut outline, mut names, mut copied) = (String::new(), Vec::new(), 0);
    let results_end = text.find(" = ").filter(|_| text.trim_start().starts_with('%')).unwrap_or(0);
    for range in tokens(text).filter(|token| token.kind == TokenKind::Value).map(|token| token.span.range()) {
        let is_bound = [": ", " = "].iter().any(|mark| text[range.end..].starts_with(mark));
        names.push((&text[range.clone()], is_bound || range.end <= results_end));
        outline.push_str(&text[copied..=range.start]);
        copied = range.end;
    }
    Line { text, outline: outline + &text[copied..], names }
}

pub fn diff(before: &str, after: &str) -> Frame {
    let [old, new] = [before, after].map(|text| text.lines().map(read).collect::<Vec<_>>());
    let mut input = InternedInput::default();
    input.update_before(old.iter().map(|line| line.outline.as_str()));
    input.update_after(new.iter().map(|line| line.outline.as_str()));
    let mut alignment = Diff::compute(Algorithm::Myers, &input);
    alignment.postprocess_no_heuristic(&input);
    let (mut frame, mut number) = (Frame::default(), 0);
    let mut show = |sign: &str, line: &Line| {
        number += 1;
        frame.text.extend([sign, line.text, "\n"]);
        frame.added.extend((sign == "+ ").then_some(number));
        frame.removed.extend((sign == "- ").then_some(number));
    };
    // What each old name is called now. One whose line is gone has no name.
    let (mut renamed, mut at) = (HashMap::<&str, Option<&str>>::default(), (0, 0));
    while at.0 < old.len() || at.1 < new.len() {
        if at.0 < old.len() && alignment.is_removed(at.0 as u32) {
            renamed.extend(old[at.0].names.iter().filter(|name| name.1).map(|name| (name.0, None)));
            show("- ", &old[at.0]);
            at.0 += 1;
        } else if alignment.is_added(at.1 as u32) {
            show("+ ", &new[at.1]);
            at.1 += 1;
        } else {
            let (was, is) = (&old[at.0], &new[at.1]);
            let pairs = || was.names.iter().zip(&is.names);
            if pairs().all(|(was, is)| was.1 || renamed.get(was.0).is_none_or(|now| *now == Some(is.0))) {
                show("  ", is);
            } else {
                show("- ", was);
                show("+ ", is);
            }
            renamed.extend(pairs().filter(|(was, _)| was.1).map(|(was, is)| (was.0, Some(is.0))));
            at = (at.0 + 1, at.1 + 1);
        }
    }
    frame
}
