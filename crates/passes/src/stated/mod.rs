//! Applies the rewrite rules that a user's definitions state. They may be wrong, so what they make is checked at once.

mod making;
mod matching;

use std::collections::BTreeMap;

use irlab_ir::schema::{RewriteRule, RewriteRules};
use irlab_ir::*;
use irlab_verify::OnError;

use self::making::Maker;
use self::matching::Bindings;
use crate::{Rewrite, Rewriter};

rule! {
    /// Rules are applied until none matches. Two that undo each other, or one whose result matches its own source,
    /// would go on for ever. Give one of them a condition, or make each result simpler than its source.
    ENDLESS = "rewrite.endless", "Rewrite rules come to an end",
}

rule! {
    /// A rule's result replaces the op that it matched, and the next rule or fold may look at it at once. So the ops
    /// that it makes must be valid, and their results must fit wherever the old ones were used.
    INVALID_RESULT = "rewrite.invalid-result", "A rewrite rule leaves valid IR",
}

/// What the rules have done in one run of a pass.
#[derive(Default)]
pub(crate) struct Ledger {
    uses: BTreeMap<String, u64>,
    /// The driver gave up, because the rewrites did not end.
    pub is_endless: bool,
    /// A rule left invalid IR, so nothing more may be done.
    pub fault: Option<Error>,
}

fn rules_of<'c>(ir: &Ir<'c>, op: Op) -> &'c [RewriteRule] {
    ir.info(op).hooks.get::<RewriteRules>().map_or(&[], |rules| &rules.0)
}

/// For each rule whose root is an op of this kind, its name and why it does not match, unless it does.
pub fn verdicts<'c>(ir: &Ir<'c>, op: Op) -> Vec<(&'c str, Option<String>)> {
    let verdict =
        |rule: &'c RewriteRule| (rule.name.as_str(), Bindings::of(ir, rule, op).err().map(|miss| miss.words(ir)));
    rules_of(ir, op).iter().map(verdict).collect()
}

/// Rewrites `op` by the first wanted rule that matches.
#[inline]
pub(crate) fn apply_first(rw: &mut Rewriter, op: Op, is_wanted: &dyn Fn(&str) -> bool) -> bool {
    rules_of(rw, op).iter().any(|rule| is_wanted(&rule.name) && apply(rw, op, rule))
}

/// Not inlined, so that the page can download it later.
#[inline(never)]
fn apply<'c>(rw: &mut Rewriter<'_, 'c>, op: Op, rule: &'c RewriteRule) -> bool {
    let Ok(bindings) = Bindings::of(rw, rule, op) else { return false };
    if !making::can_compute(rw, rule, &bindings) {
        return false;
    }
    let old_name = rw.op_name(op);
    rw.insert_before(op);
    let outcome = Maker::new(rw, op, bindings).replace_root(&rule.products).and_then(|touched| {
        let mut errors = touched.iter().flat_map(|&each| irlab_verify::verify(rw, each, OnError::Stop));
        errors.next().map_or(Ok(()), |error| Err(error.message))
    });
    *rw.ledger.uses.entry(rule.name.clone()).or_default() += 1;
    match outcome {
        Ok(()) => rw.report_as(|_| Rewrite {
            causes: Vec::new(),
            name: rule.name.clone().into(),
            says: format!("the rule `{}` matches this `{old_name}`", rule.name).into(),
            root: op,
        }),
        Err(why) => {
            let message = format!("the rule `{}` cannot rewrite this '{old_name}': {why}", rule.name);
            rw.ledger.fault = Some(Diagnostic::error(&INVALID_RESULT, rw.loc(op), message));
        }
    }
    true
}

/// Ends a run of the driver that may have applied rules.
pub(crate) fn conclude(rw: &mut Rewriter, root: Op) -> Result {
    let Ledger { uses, is_endless, fault } = std::mem::take(&mut rw.ledger);
    if let Some(error) = fault {
        return Err(error);
    }
    let Some(most) = uses.values().max().filter(|_| is_endless) else { return Ok(()) };
    let busy: Vec<_> =
        uses.iter().filter(|(_, count)| **count >= most / 8).map(|(name, _)| format!("`{name}`")).collect();
    let error = rw.error(root, &ENDLESS, format!("the rewrite rules never end: {}", busy.join(", ")));
    Err(error.help("What each of these makes is matched by one of them again."))
}
