//! Parse, verify, run the passes, print.

use std::collections::BTreeMap;

use irlab_ir::{Context, Error, Ir, Op, Source, Span};
use irlab_passes::{Listener, Pipeline, run_pipeline};
use irlab_protocol::{Diagnostic, Edit, Edition, UncheckedOp};
use irlab_syntax::rules::INPUT_SIZE;
use irlab_syntax::{MAX_INPUT_BYTES, Parsed, PrintOptions};
use irlab_verify::OnError;

use crate::report::Reporter;

#[derive(Clone, Default)]
pub struct Options {
    pub allow_unregistered: bool,
    /// Without one, each chunk's edition is told from its text.
    pub edition: Option<Edition>,
    /// Add the note "see current operation" to an error about an op.
    pub quote_ops: bool,
    /// Fill in the counts of [`Outcome`].
    pub count_ops: bool,
    pub pipeline: Pipeline,
    /// Do not verify the IR after each pass.
    pub trust_passes: bool,
    pub print: PrintOptions,
}

#[derive(Default)]
pub struct Outcome {
    /// Missing if there was an error.
    pub output: Option<String>,
    pub diagnostics: Vec<Diagnostic>,
    pub edition: Edition,
    /// The edits that rewrite classic text in current spelling.
    pub respellings: Vec<Edit>,
    pub unchecked: Vec<UncheckedOp>,
    pub ops_before: u32,
    pub ops_after: u32,
}

/// What is done to each input, or to each chunk of one.
pub struct Job {
    cx: Context,
    classic_cx: Context,
    options: Options,
}

impl Job {
    pub fn new(options: Options) -> Self {
        let mut cx = crate::context();
        cx.allows_unregistered = options.allow_unregistered;
        Self { cx, classic_cx: crate::classic_context(), options }
    }

    pub fn run(&self, source: &Source, part: Span) -> Outcome {
        self.run_with(source, part, &mut [])
    }

    /// The listeners hear what the passes do.
    pub fn run_with(&self, source: &Source, part: Span, listeners: &mut [&mut dyn Listener]) -> Outcome {
        let mut outcome = Outcome::default();
        if source.text.len() > MAX_INPUT_BYTES {
            let error = irlab_ir::Diagnostic::error(
                &INPUT_SIZE,
                Span::NOWHERE,
                "the input is larger than the limit of 256 MiB",
            );
            self.report(&Ir::new(&self.cx, source), &[error], &mut outcome);
            return outcome;
        }
        outcome.edition = self.options.edition.unwrap_or_else(|| irlab_syntax::detect_edition(source, part));
        let cx = if outcome.edition == Edition::Classic { &self.classic_cx } else { &self.cx };
        let Parsed { mut ir, module, mut errors, respellings } = irlab_syntax::parse(cx, source, part);
        outcome.respellings = respellings;
        if let Some(module) = module {
            errors.extend(irlab_verify::verify(&ir, module, OnError::Stop));
            if self.options.count_ops {
                (outcome.ops_before, outcome.unchecked) = count_ops(&ir, module);
            }
            if errors.is_empty() {
                let Options { pipeline, trust_passes, .. } = &self.options;
                errors.extend(run_pipeline(&mut ir, module, pipeline, !trust_passes, listeners).err());
            }
            if self.options.count_ops {
                outcome.ops_after = count_ops(&ir, module).0;
            }
            outcome.output = errors.is_empty().then(|| irlab_syntax::print(&ir, module, &self.options.print));
        }
        self.report(&ir, &errors, &mut outcome);
        outcome
    }

    fn report(&self, ir: &Ir, errors: &[Error], outcome: &mut Outcome) {
        let reporter = Reporter { ir, quote_ops: self.options.quote_ops };
        outcome.diagnostics.extend(errors.iter().flat_map(|error| error.chain()).map(|each| reporter.diagnostic(each)));
    }
}

/// How many ops are in the module, and which of them have no definition.
fn count_ops(ir: &Ir, module: Op) -> (u32, Vec<UncheckedOp>) {
    let (mut total, mut unchecked) = (0, BTreeMap::<&str, u32>::new());
    ir.walk_post_order(module, &mut |op| {
        total += u32::from(op != module);
        if ir.info(op).schema.is_none() {
            *unchecked.entry(ir.op_name(op)).or_default() += 1;
        }
    });
    (total, unchecked.into_iter().map(|(name, count)| UncheckedOp { name: name.into(), count }).collect())
}
