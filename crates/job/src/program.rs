//! From checked IR to an outcome.

use irlab_dialects_lowering::NOT_LOWERED;
use irlab_ir::{Diagnostic, Edit, Error, Ir, Op, Severity, Span};
use irlab_passes::{Listener, run_pipeline};
use irlab_protocol::Explanation;
use irlab_verify::OnError;

use crate::report::Reporter;
use crate::trials::Trials;
use crate::{Census, Options, Outcome, advice, location_size, read_back, remedies, routes};

/// One chunk's IR, and what has been found in it so far.
#[derive(Clone)]
pub struct Program<'c> {
    pub ir: Ir<'c>,
    pub(crate) module: Option<Op>,
    /// A run adds its warnings and remarks.
    pub(crate) errors: Vec<Error>,
    pub(crate) respellings: Vec<Edit>,
    pub(crate) part: Span,
    pub(crate) on_error: OnError,
    /// Whether the errors are those of parsing or verifying. What a pass reports has remedies instead.
    pub(crate) can_fix: bool,
}

impl Program<'_> {
    /// Missing if there has been an error.
    pub fn valid_module(&self) -> Option<Op> {
        self.module.filter(|_| self.errors.iter().all(|error| error.severity != Severity::Error))
    }

    /// Runs the passes and prints, unless there are errors. Afterwards it holds the IR that the passes left.
    ///
    /// A large output goes to `sink` in parts, if there is one. The outcome then has only the last part.
    pub fn run(
        &mut self,
        options: &Options,
        listeners: &mut [&mut dyn Listener],
        sink: Option<&mut dyn FnMut(&str)>,
    ) -> Outcome {
        let respellings = std::mem::take(&mut self.respellings);
        let mut outcome = Outcome { edition: self.ir.cx.edition, respellings, ..Outcome::default() };
        let mut advised = Vec::new();
        if let Some(module) = self.module {
            advised = self.take_census(module, options, &mut outcome);
            if options.count_ops {
                outcome.ops_before = count_ops(&self.ir, module);
            }
            if options.print.debug_info && options.print.local_scope {
                self.errors.extend(location_size::check_printable(&self.ir, module).err());
            }
        }
        if let Some(module) = self.valid_module() {
            self.can_fix = false;
            let verify_each = !options.trust_passes;
            self.errors.extend(run_pipeline(&mut self.ir, module, &options.pipeline, verify_each, listeners).err());
            if options.count_ops {
                outcome.ops_after = count_ops(&self.ir, module);
            }
            if self.errors.is_empty() {
                outcome.output = self.print(module, options, sink);
            }
            self.errors.append(&mut self.ir.warnings);
            if self.on_error == OnError::KeepGoing {
                self.errors.append(&mut advised);
                self.errors.extend(advice::elided_data(self.ir.source.text, self.part));
            }
        }
        self.report(options, &mut outcome);
        outcome
    }

    /// As [`run`](Self::run), but `work` takes the place of the passes and of printing. It gives the output.
    pub fn run_instead(
        &mut self,
        options: &Options,
        work: impl FnOnce(&mut Ir, Op) -> Result<String, Error>,
    ) -> Outcome {
        let mut outcome = Outcome { edition: self.ir.cx.edition, ..Outcome::default() };
        let advised = self.module.map(|module| self.take_census(module, options, &mut outcome));
        if let Some(module) = self.valid_module() {
            self.can_fix = false;
            match work(&mut self.ir, module) {
                Ok(output) => outcome.output = Some(output),
                Err(error) => self.errors.push(error),
            }
            self.errors.append(&mut self.ir.warnings);
            self.errors.extend(advised.filter(|_| self.on_error == OnError::KeepGoing).unwrap_or_default());
        }
        self.report(options, &mut outcome);
        outcome
    }

    /// Notes which ops were not wholly checked, and gives the warnings about those.
    fn take_census(&self, module: Op, options: &Options, outcome: &mut Outcome) -> Vec<Error> {
        // The real tool checks more of an op with gaps, so silence about one would pass for the same verdict.
        let is_wanted = options.count_ops || self.ir.may_have_gaps() && self.errors.is_empty();
        if !is_wanted {
            return Vec::new();
        }
        let Census { coverage, unchecked, spans, warnings } = Census::of(&self.ir, module);
        if options.count_ops || coverage.partly > 0 {
            (outcome.coverage, outcome.unchecked, outcome.unchecked_spans) = (coverage, unchecked, spans);
        }
        warnings
    }

    fn print(&mut self, module: Op, options: &Options, sink: Option<&mut dyn FnMut(&str)>) -> Option<String> {
        if let Some(translate) = options.translate {
            return translate(&self.ir, module).map_err(|error| self.errors.push(error)).ok();
        }
        if !self.ir.written.is_near_nesting_limit {
            return Some(irlab_syntax::print_in_parts(&self.ir, module, &options.print, sink));
        }
        match read_back::print(&self.ir, module, &options.print) {
            Ok(text) => Some(text),
            Err(error) => {
                self.errors.push(error);
                None
            }
        }
    }

    fn report(&self, options: &Options, outcome: &mut Outcome) {
        let reporter = Reporter { ir: &self.ir, quote_ops: options.quote_ops };
        let trials = self.trials();
        let pipeline = if self.errors.is_empty() { String::new() } else { options.pipeline.to_string() };
        for (index, diagnostic) in self.diagnostics().enumerate() {
            let is_wanted = options.explain.covers(index);
            let explanation =
                if is_wanted { self.explanation(&trials, diagnostic, &pipeline) } else { Explanation::default() };
            outcome.diagnostics.push(reporter.diagnostic(diagnostic));
            outcome.explanations.push(explanation);
        }
    }

    /// In the order of [`Outcome::diagnostics`].
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.errors.iter().flat_map(|error| error.chain())
    }

    /// A picture and fixes for one of its [diagnostics](Self::diagnostics). `pipeline` is the text of the passes that ran.
    pub fn explain(&self, diagnostic: &Diagnostic, pipeline: &str) -> Explanation {
        self.explanation(&self.trials(), diagnostic, pipeline)
    }

    fn trials(&self) -> Trials<'_> {
        Trials::new(&self.ir, self.part, self.on_error)
    }

    fn explanation<'a>(&self, trials: &Trials<'a>, diagnostic: &'a Diagnostic, pipeline: &str) -> Explanation {
        Explanation {
            picture: irlab_explain::picture(&self.ir, self.part, diagnostic),
            fixes: if self.can_fix {
                trials.fixes(diagnostic)
            } else if let Some(module) = self.module.filter(|_| diagnostic.rule == &NOT_LOWERED) {
                routes::missing_passes(&self.ir, module, pipeline).into_iter().collect()
            } else {
                remedies::fixes(&self.ir, self.part, pipeline, diagnostic)
            },
        }
    }
}

/// The module itself does not count.
fn count_ops(ir: &Ir, module: Op) -> u32 {
    let mut count = 0;
    ir.walk_post_order(module, &mut |op| count += u32::from(op != module));
    count
}
