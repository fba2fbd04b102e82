//! A name that is given twice.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use super::Candidates;
use crate::candidate::{Candidate, Standing};
use crate::scope::value_named;
use crate::site::{Site, result_names};

impl Candidates<'_> {
    /// Whoever assigns to a name again means the new value from there on, so the later uses get the new name too.
    pub(super) fn redefined_value(&mut self, site: &Site) {
        let (ir, text, name) = (self.ir, self.text, site.here());
        let Some(old) = value_named(ir, name.text, name.span.start) else { return };
        let result_of =
            value_named(ir, name.text, name.span.end).filter(|&new| new != old).and_then(|new| ir.defining_op(new));
        let (start, is_plain) = match result_of {
            // In a branch or a loop the author may expect the new value outside it too, which takes more than a name.
            Some(op) => (ir.loc(op).span.end, ir.parent_block(op) == ir.value_block(old)),
            // Other blocks may follow, in which the name could mean either.
            None if site.get(0).kind == TokenKind::Block => (name.span.end, false),
            // An argument that an op names for its region is known only in that region.
            None => match text.lexemes_from(name.span.end).find(|lexeme| lexeme.text == "{") {
                Some(brace) => (brace.span.end, ir.definition_span(old).start < site.start()),
                None => return,
            },
        };
        let (uses, has_doubt) = self.later_uses(name.text, start);
        let fresh = text.fresh(name.text);
        let title = match uses.len() {
            0 => format!("Call it `{fresh}`"),
            _ => format!("Call it `{fresh}`, here and in its later uses"),
        };
        let edits = uses.iter().chain([&name.span]).map(|span| span.replace(&fresh));
        self.push(Candidate::new(Standing::Likely, title, edits).guess_if(!is_plain || has_doubt));
        self.guess(format!("Call it `{fresh}`, and leave its uses"), [name.span.replace(&fresh)]);
    }

    /// The mentions of `name` from `start` to the end of the region, or of the op that assigns to it once more. Also
    /// whether something there could be a misspelt one. It goes by the text, since those ops may be unreadable.
    fn later_uses(&self, name: &str, start: u32) -> (Vec<Span>, bool) {
        let (ir, text) = (self.ir, self.text);
        let (mut uses, mut has_doubt, mut depth, mut end) = (Vec::new(), false, 0, text.part.end);
        for lexeme in text.lexemes_from(start) {
            depth += i32::from(lexeme.text == "{") - i32::from(lexeme.text == "}");
            if depth < 0 || lexeme.span.start >= end {
                break;
            } else if lexeme.text != name {
                has_doubt |=
                    lexeme.text.trim_start_matches('%').eq_ignore_ascii_case(&name[1..]) && !lexeme.is_number();
                continue;
            }
            let rest: Vec<_> = text.lexemes_from(lexeme.span.start).take(16).collect();
            if result_names(&rest)
                .is_none_or(|names| text.of(lexeme.span.to(names[names.len() - 1].span)).contains('\n'))
            {
                uses.push(lexeme.span);
            } else if depth == 0 {
                let op = value_named(ir, name, lexeme.span.end).and_then(|value| ir.defining_op(value));
                end = text.line(lexeme.span.start).end.max(op.map_or(0, |op| ir.loc(op).span.end));
            }
        }
        (uses, has_doubt)
    }

    /// The text does not say which of the two its users mean, so they keep the first.
    pub(super) fn redefined_symbol(&mut self, site: &Site) -> Option<()> {
        let name = self.ir.name_str(self.ir.symbol_name(self.error.op?)?);
        let is_name = |text: &str| text.strip_prefix(['@', '"']).is_some_and(|rest| rest.trim_matches('"') == name);
        let written = site.lexemes.iter().find(|lexeme| is_name(lexeme.text))?;
        let is_free = |fresh: &String| !self.text.of(self.text.part).contains(fresh.as_str());
        let fresh = (2..100).map(|number| format!("{name}_{number}")).find(is_free)?;
        self.guess(format!("Call it `@{fresh}`"), [written.span.replace(written.text.replace(name, &fresh))]);
        Some(())
    }
}
