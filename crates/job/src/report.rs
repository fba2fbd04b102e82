//! Turns the core's diagnostics into plain data.

use irlab_ir::{Attr, Ir, Loc, Location, Source};
use irlab_protocol::{Diagnostic, Note};

use crate::location_size::PartCounts;

/// How many callers of a `callsite` location get a note.
const MOST_CALLERS: usize = 10;
/// A larger location is left out of a message.
const MOST_QUOTED_PARTS: u64 = 10_000;

pub struct Reporter<'a> {
    pub ir: &'a Ir<'a>,
    pub quote_ops: bool,
}

/// A diagnostic that needs no IR to be understood.
pub fn plain(source: &Source, diagnostic: &irlab_ir::Diagnostic) -> Diagnostic {
    let (rule, rule_title) = match &diagnostic.stated_rule {
        Some(stated) => (stated.id.clone(), stated.title.clone()),
        None => (diagnostic.rule.id.into(), diagnostic.rule.title.into()),
    };
    Diagnostic {
        severity: diagnostic.severity,
        rule,
        rule_title,
        stated_rule: diagnostic.stated_rule.clone(),
        message: diagnostic.message.clone(),
        help: diagnostic.help.clone(),
        place: source.place(diagnostic.loc.span, diagnostic.reported_at),
        origin: None,
        notes: Vec::new(),
        labels: Vec::new(),
        is_expected: false,
    }
}

impl Reporter<'_> {
    pub fn diagnostic(&self, diagnostic: &irlab_ir::Diagnostic) -> Diagnostic {
        let (ir, loc) = (self.ir, diagnostic.loc);
        let mut notes: Vec<_> = self
            .callers(loc.attr)
            .map(|caller| self.note(Loc { attr: Some(caller), ..Loc::NOWHERE }, "called from"))
            .collect();
        if let Some(op) = diagnostic.op.filter(|&op| self.quote_ops && !ir.is_erased(op)) {
            notes.push(self.note(loc, &format!("see current operation: {}", irlab_syntax::quote_op(ir, op))));
        }
        notes.extend(diagnostic.notes.iter().map(|note| self.note(note.loc, &note.message)));
        let Note { message, origin, .. } = self.note(loc, &diagnostic.message);
        let labels = diagnostic.labels.iter().map(|label| self.note(label.loc, &label.message)).collect();
        Diagnostic { message, origin, notes, labels, ..plain(ir.source, diagnostic) }
    }

    fn note(&self, loc: Loc, message: &str) -> Note {
        let ir = self.ir;
        let mut note = Note { message: message.into(), place: ir.source.place(loc.span, None), origin: None };
        let Some(location) = loc.attr.filter(|&attr| ir.as_location(attr).is_some()) else { return note };
        let position = ir.first_file_position(location);
        note.origin = Some(
            position
                .map_or("<unknown>:0".into(), |(file, line, column)| format!("{}:{line}:{column}", ir.name_str(file))),
        );
        if position.is_none()
            && location != Attr::UNKNOWN_LOCATION
            && PartCounts::default().of(ir, location) <= MOST_QUOTED_PARTS
        {
            note.message = format!("{}: {message}", ir.show(location));
        }
        note
    }

    fn callers(&self, location: Option<Attr>) -> impl Iterator<Item = Attr> {
        let caller = |&location: &Attr| {
            let mut inner = location;
            loop {
                match self.ir.as_location(inner)? {
                    Location::CallSite { caller, .. } => return Some(*caller),
                    Location::Named(_, child) => inner = *child,
                    _ => return None,
                }
            }
        };
        std::iter::successors(location, caller).skip(1).take(MOST_CALLERS)
    }
}
