//! Turns a tree of `Pred` records into a condition.

use irlab_ir::schema::{OpSchema, Operation, Term};
use irlab_tablegen::{Record, Value};

use crate::cpp::{Meaning, Translator, all_of, any_of};
use crate::importer::Importer;

const DEEPEST: usize = 60;

impl<'r> Importer<'r> {
    /// `$_self` is the type or the attribute that is being tested. `home` is a C++ namespace.
    pub fn translator<'a>(&'a self, home: &'a str, parts: &'a OpSchema) -> Translator<'a, 'r> {
        let variables = vec![("$_self".into(), Meaning::Term(Term::Subject), 0)];
        Translator { catalog: &self.catalog, budget: &self.budget, home, parts, variables, has_gap: false }
    }
}

/// The condition in the field `predicate` of a constraint or a trait.
pub fn condition(translator: &mut Translator, owner: Record) -> Term {
    match owner.get("predicate") {
        Value::Unset if owner.unknown_classes().next().is_none() => Term::Truth(true),
        _ => Walk { translator, substitutions: Vec::new() }.term(owner.record("predicate"), 0),
    }
}

struct Walk<'t, 'a, 'r, 'p> {
    translator: &'t mut Translator<'a, 'r>,
    /// What to replace in the leaves, the innermost last.
    substitutions: Vec<(&'p str, &'p str)>,
}

fn kind(pred: Record<'_>) -> &str {
    pred.record("kind").and_then(|kind| kind.name().strip_prefix("PredCombiner")).unwrap_or_default()
}

fn children(pred: Record<'_>) -> impl Iterator<Item = Option<Record<'_>>> {
    pred.list("children").iter().map(move |child| pred.records.record(child))
}

impl<'p> Walk<'_, '_, '_, 'p> {
    fn is_affordable(&self, depth: usize) -> bool {
        depth <= DEEPEST && self.translator.budget.spend(32)
    }

    fn term(&mut self, pred: Option<Record<'p>>, depth: usize) -> Term {
        let Some(pred) = pred.filter(|_| self.is_affordable(depth)) else { return self.translator.unknown() };
        let inner = |walk: &mut Self| -> Vec<_> { children(pred).map(|child| walk.term(child, depth + 1)).collect() };
        match kind(pred) {
            "And" => all_of(inner(self)),
            "Or" => any_of(inner(self)),
            "Not" => Term::apply(Operation::Not, [all_of(inner(self))]),
            "SubstLeaves" => all_of(self.substituting(pred, inner)),
            _ => {
                let text = self.text(Some(pred), depth);
                self.translator.condition(&text)
            }
        }
    }

    fn substituting<T>(&mut self, pred: Record<'p>, inner: impl FnOnce(&mut Self) -> T) -> T {
        self.substitutions.push((pred.text("pattern"), pred.text("replacement")));
        let result = inner(self);
        self.substitutions.pop();
        result
    }

    /// As C++, for a predicate that `Concat` puts inside other text.
    fn text(&mut self, pred: Option<Record<'p>>, depth: usize) -> String {
        let Some(pred) = pred.filter(|_| self.is_affordable(depth)) else { return "(?)".into() };
        let inner = |walk: &mut Self, operator: &str, neutral: &str| {
            let texts: Vec<_> = children(pred).map(|child| walk.text(child, depth + 1)).collect();
            if texts.is_empty() { neutral.into() } else { format!("({})", texts.join(operator)) }
        };
        match kind(pred) {
            "And" => inner(self, " && ", "true"),
            "Or" => inner(self, " || ", "false"),
            "Not" => format!("(!{})", inner(self, " && ", "true")),
            "SubstLeaves" => self.substituting(pred, |walk| inner(walk, " && ", "true")),
            "Concat" => {
                let (prefix, suffix) = (self.substituted(pred.text("prefix")), self.substituted(pred.text("suffix")));
                format!("({prefix}{}{suffix})", inner(self, " && ", "true"))
            }
            _ => self.substituted(pred.get("predExpr").as_str().unwrap_or("(?)")),
        }
    }

    fn substituted(&self, text: &str) -> String {
        let (budget, mut text) = (self.translator.budget, text.to_string());
        budget.spend(text.len());
        for &(pattern, replacement) in self.substitutions.iter().rev().filter(|(pattern, _)| !pattern.is_empty()) {
            if !budget.spend(text.len() / 8 + text.matches(pattern).count() * replacement.len()) {
                return "(?)".into();
            }
            text = text.replace(pattern, replacement);
        }
        text
    }
}
