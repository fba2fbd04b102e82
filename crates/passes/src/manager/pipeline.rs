use std::fmt;

use irlab_ir::*;

use crate::{Anchor, Nesting, Options, Pass};

rule! {
    /// Some passes work on one kind of op, such as a function. MLIR runs such a pass on each of those ops
    /// in turn, and its pipeline text must say so: `builtin.module(func.func(the-pass))`.
    PASS_NESTING = "pipeline.nesting", "A pass is nested under the op that it runs on",
}

/// These treat each function by itself, unless they are given options.
const LOCAL_PASSES: [&str; 9] = [
    "canonicalize",
    "cse",
    "loop-invariant-code-motion",
    "control-flow-sink",
    "mem2reg",
    "lower-affine",
    "convert-scf-to-cf",
    "convert-linalg-to-loops",
    "linalg-generalize-named-ops",
];

/// What to run on each op of one name.
#[derive(Clone)]
pub struct Pipeline {
    /// Missing for `any`, which is every op that is isolated from above and that all its passes accept.
    pub anchor: Option<String>,
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub enum Step {
    Pass(&'static Pass, Options),
    /// Runs on the ops directly inside.
    Nested(Pipeline),
}

impl Pipeline {
    pub const MODULE: &str = "builtin.module";

    pub fn on(anchor: Option<&str>) -> Self {
        Self { anchor: anchor.map(Into::into), steps: Vec::new() }
    }

    /// Adds a pass as its own flag does, nested if it has to be.
    pub fn add_flag(&mut self, cx: &Context, pass: &'static Pass, options: &str) -> Result {
        self.add(pass, Options::parse(cx, pass.options, options, Span::NOWHERE)?, Nesting::Implicit, Span::NOWHERE)
    }

    pub(super) fn add(&mut self, pass: &'static Pass, options: Options, nesting: Nesting, span: Span) -> Result {
        let step = Step::Pass(pass, options);
        match (pass.anchor, &self.anchor) {
            (Anchor::Op(wanted), Some(anchor)) if wanted != anchor => {
                if nesting == Nesting::Explicit || wanted == Self::MODULE {
                    let message = format!(
                        "Can't add pass '{}' restricted to '{wanted}' on a PassManager intended to run on '{anchor}', \
                         did you intend to nest?",
                        pass.class
                    );
                    let help = format!("`{0}` runs on `{wanted}`, so it belongs in `{wanted}({0})`.", pass.name);
                    return Err(Diagnostic::error(&PASS_NESTING, span, message).help(help));
                }
                self.nest(Self { anchor: Some(wanted.into()), steps: vec![step] });
            }
            _ => self.steps.push(step),
        }
        Ok(())
    }

    /// Neighbours on the same kind of op are joined, so that each op goes through all their passes at once.
    pub(super) fn nest(&mut self, inner: Self) {
        match self.steps.last_mut() {
            Some(Step::Nested(last)) if last.anchor == inner.anchor && last.anchor.is_some() => {
                last.steps.extend(inner.steps);
            }
            _ => self.steps.push(Step::Nested(inner)),
        }
    }

    /// Whether what it makes of a function depends on no other function.
    pub fn is_local(&self) -> bool {
        self.steps.iter().all(|step| match step {
            Step::Pass(pass, options) => LOCAL_PASSES.contains(&pass.name) && options.text.is_empty(),
            Step::Nested(inner) => inner.is_local(),
        })
    }

    /// Every pass, in the order of the text.
    pub fn passes(&self) -> Vec<&'static Pass> {
        let of_step = |step: &Step| match step {
            Step::Pass(pass, _) => vec![*pass],
            Step::Nested(inner) => inner.passes(),
        };
        self.steps.iter().flat_map(of_step).collect()
    }
}

impl Default for Pipeline {
    fn default() -> Self {
        Self::on(Some(Self::MODULE))
    }
}

/// As `--pass-pipeline` takes it.
impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let steps = self.steps.iter().map(|step| match step {
            Step::Pass(pass, options) if options.text.is_empty() => pass.name.into(),
            Step::Pass(pass, options) => format!("{}{{{}}}", pass.name, options.text),
            Step::Nested(inner) => inner.to_string(),
        });
        write!(f, "{}({})", self.anchor.as_deref().unwrap_or("any"), steps.collect::<Vec<_>>().join(","))
    }
}
