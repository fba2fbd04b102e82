//! Goals that want errors: `break RULE` and `reject @name`.

use irlab_ir::{Diagnostic, HashSet, Span};
use irlab_protocol::Check;
use irlab_syntax::Parsed;

use crate::judge::check;
use crate::listed;
use crate::liveness::live_by_structure;
use crate::outline::Outline;
use crate::reader::describe;

/// With `in_given_ops`, the rule can be broken without adding an op, so one that is only there to break it is no answer.
pub fn breach(rule: &str, parsed: &Parsed, start: &Outline, in_given_ops: bool) -> Check {
    let Parsed { ir, errors, module, .. } = parsed;
    let (symbols, live) = (SymbolSpans::of(parsed), module.map(|module| live_by_structure(ir, module)));
    // A copy may have the given name in a module of its own. Only a rule about symbols could call for a copy.
    let is_new = |name| {
        !start.has_symbol(name) || symbols.count(name) > start.definitions_of(name) && !rule.starts_with("symbol.")
    };
    let is_in_new_function = |error: &Diagnostic| start.has_symbols() && symbols.around(error).is_some_and(is_new);
    let is_at_new_dead_op = |error: &Diagnostic| {
        let (Some(op), Some(live)) = (error.op, &live) else { return false };
        !live[op] && start.dead_ops(symbols.around(error).unwrap_or_default(), ir.op_name(op)) == 0
    };
    let missing = match errors.iter().find(|error| error.rule.id != rule) {
        Some(other) => Some(format!("It breaks `{}`, on {}", other.rule.id, describe(ir, other))),
        None if errors.is_empty() => Some("It still verifies.".into()),
        None if errors.iter().all(|error| is_in_new_function(error)) => {
            Some("Break it in the code that you were given, rather than in a new function.".into())
        }
        None if in_given_ops && errors.iter().all(|error| is_in_new_function(error) || is_at_new_dead_op(error)) => {
            Some("Break it in the code that you were given, rather than in an op that nothing uses.".into())
        }
        None => None,
    };
    check(format!("The input breaks the rule `{rule}`, and no other"), missing)
}

pub fn rejections(names: &[String], parsed @ Parsed { ir, errors, .. }: &Parsed) -> [Check; 2] {
    let symbols = SymbolSpans::of(parsed);
    // Text that no longer parses has not been rejected by a rule.
    let victim = |error: &Diagnostic| symbols.around(error).filter(|_| !error.rule.id.starts_with("syntax."));
    let rejected: HashSet<_> = errors.iter().filter_map(|error| victim(error)).collect();
    let accepted: Vec<_> = names.iter().filter(|name| !rejected.contains(name.as_str())).collect();
    let stray = errors.iter().find(|error| victim(error).is_none_or(|victim| names.iter().all(|name| name != victim)));
    let with_at = |names: Vec<&String>| listed(names.into_iter().map(|name| format!("@{name}")));
    let missing = if accepted.is_empty() {
        None
    } else if errors.iter().any(|error| error.rule.id.starts_with("syntax.")) {
        Some("The input has to parse first. A syntax error does not count.".into())
    } else {
        Some(format!("It still accepts {}.", with_at(accepted)))
    };
    [
        check(format!("The verifier rejects {}", with_at(names.iter().collect())), missing),
        check("It accepts all the rest", stray.map(|error| format!("On {}", describe(ir, error)))),
    ]
}

/// Where the text of each symbol starts and ends, in order. Modules are looked into.
struct SymbolSpans<'c>(Vec<(Span, &'c str)>);

impl<'c> SymbolSpans<'c> {
    fn of(Parsed { ir, module, .. }: &Parsed<'c>) -> Self {
        let mut spans = Vec::new();
        let mut visit = |op| {
            let is_module = ir.is(op, "builtin.module");
            if let Some(name) = ir.symbol_name(op).filter(|_| !is_module) {
                // An op's own span ends where its regions begin.
                let ends =
                    ir.pre_order(op).into_iter().map(|inner| ir.loc(inner).span).filter(|&it| it != Span::NOWHERE);
                let span = ir.loc(op).span;
                spans.push((
                    Span { end: ends.map(|it| it.end).max().unwrap_or(span.end), ..span },
                    ir.cx.name_str(name),
                ));
            }
            is_module
        };
        if let Some(module) = *module {
            ir.walk(module, &mut visit);
        }
        Self(spans)
    }

    fn count(&self, name: &str) -> usize {
        self.0.iter().filter(|(_, other)| *other == name).count()
    }

    fn around(&self, error: &Diagnostic) -> Option<&'c str> {
        let at = error.loc.span.start;
        let &(span, name) = self.0[..self.0.partition_point(|(span, _)| span.start <= at)].last()?;
        (at <= span.end).then_some(name)
    }
}
