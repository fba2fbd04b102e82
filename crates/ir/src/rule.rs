/// Something that valid input must obey. Every diagnostic names one. Declare it with [`rule!`](crate::rule).
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// Stable, such as `ssa.dominance`.
    pub id: &'static str,
    pub title: &'static str,
}

impl Rule {
    /// The id of every rule, or none without the feature `rule-docs`.
    pub fn listed_ids() -> Vec<&'static str> {
        #[cfg(feature = "rule-docs")]
        return RuleDoc::all().iter().map(|doc| doc.rule.id).collect();
        #[cfg(not(feature = "rule-docs"))]
        Vec::new()
    }
}

/// A rule's explanation and examples.
pub struct RuleDoc {
    pub rule: &'static Rule,
    why: &'static str,
    /// Missing only where no small text can break the rule.
    pub example: Option<RuleExample>,
}

pub struct RuleExample {
    /// Breaks the rule.
    pub bad: &'static str,
    /// The same program, repaired.
    pub good: &'static str,
    /// The flags of `irlab-opt` that both need.
    pub args: &'static [&'static str],
}

impl RuleDoc {
    #[doc(hidden)]
    pub const fn new(rule: &'static Rule, why: &'static str, example: &[RuleExample]) -> Self {
        let example = match example {
            [RuleExample { bad, good, args }] => Some(RuleExample { bad, good, args }),
            _ => None,
        };
        Self { rule, why, example }
    }

    /// Why the rule exists, in Markdown.
    pub fn explanation(&self) -> String {
        self.why.lines().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
    }

    /// Every rule that is linked into the program, by id.
    #[cfg(feature = "rule-docs")]
    pub fn all() -> Vec<&'static Self> {
        let mut docs: Vec<_> = inventory::iter::<Self>().collect();
        crate::Order::order_by_key(&mut docs[..], |doc| doc.rule.id);
        docs
    }
}

/// Declares a rule, beside its check. Nothing else has to list it.
///
/// ```
/// irlab_ir::rule! {
///     /// Why compilers need the rule.
///     pub NO_GOTO = "demo.no-goto", "A title that states the rule",
///     bad: "IR that breaks it",
///     good: "the same IR, repaired",
///     args: ["--optional-flags"],
/// }
/// assert_eq!(NO_GOTO.id, "demo.no-goto");
/// ```
#[macro_export]
macro_rules! rule {
    (
        $(#[doc = $why:literal])+
        $visibility:vis $name:ident = $id:literal, $title:literal,
        $(bad: $bad:expr, good: $good:expr, $(args: [$($arg:literal),*],)?)?
    ) => {
        $(#[doc = $why])+
        $visibility static $name: $crate::Rule = $crate::Rule { id: $id, title: $title };
        $crate::register_rule_doc! {
            $crate::RuleDoc::new(
                &$name,
                concat!($($why, "\n"),+),
                &[$($crate::RuleExample { bad: $bad, good: $good, args: &[$($($arg),*)?] })?],
            )
        }
    };
}

/// A `rule!` whose two examples are one function, and differ in the parts marked `["bad" => "good"]`.
#[macro_export]
macro_rules! function_rule {
    (
        $(#[doc = $why:literal])+
        $visibility:vis $name:ident = $id:literal, $title:literal,
        ($arguments:literal) $first:literal $([$bad:literal => $good:literal] $rest:literal)+
    ) => {
        $crate::rule! {
            $(#[doc = $why])+
            $visibility $name = $id, $title,
            bad: concat!("func.func @main(", $arguments, ") {\n  ", $first, $($bad, $rest,)+ "\n  return\n}"),
            good: concat!("func.func @main(", $arguments, ") {\n  ", $first, $($good, $rest,)+ "\n  return\n}"),
        }
    };
}

#[cfg(feature = "rule-docs")]
inventory::collect!(RuleDoc);

#[cfg(feature = "rule-docs")]
#[doc(hidden)]
pub use inventory::submit as register_rule_doc;

#[cfg(not(feature = "rule-docs"))]
#[doc(hidden)]
#[macro_export]
macro_rules! register_rule_doc {
    ($doc:expr) => {
        const _: $crate::RuleDoc = $doc;
    };
}
