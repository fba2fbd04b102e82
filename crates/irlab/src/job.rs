//! Parse, verify, run the passes, print.

use irlab_ir::{Context, Error, Ir, Op, Source, Span};
use irlab_passes::{Listener, Pipeline, run_pipeline};
use irlab_protocol::{Diagnostic, Edit, Edition, Explanation, UncheckedOp};
use irlab_syntax::rules::INPUT_SIZE;
use irlab_syntax::{MAX_INPUT_BYTES, Parsed, PrintOptions};
use irlab_verify::OnError;

use crate::check::{add_help, check};
use crate::coverage::{Census, Coverage};
use crate::report::Reporter;
use crate::trials::Trials;
use crate::{UserDialect, advice, read_back};

#[derive(Clone, Default)]
pub struct Options {
    pub allow_unregistered: bool,
    /// Report every independent error. It allows unknown dialects, in custom syntax too.
    pub keep_going: bool,
    pub explain: Explain,
    pub dialect: UserDialect,
    /// Without one, each chunk's edition is told from its text.
    pub edition: Option<Edition>,
    /// Add the note "see current operation" to an error about an op.
    pub quote_ops: bool,
    /// Fill in the counts of [`Outcome`].
    pub count_ops: bool,
    pub pipeline: Pipeline,
    /// Do not verify the IR after each pass.
    pub trust_passes: bool,
    pub one_thread: bool,
    pub print: PrintOptions,
}

/// Which diagnostics get a picture and fixes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Explain {
    #[default]
    None,
    All,
    One(usize),
}

#[derive(Default)]
pub struct Outcome {
    /// Missing if there was an error.
    pub output: Option<String>,
    pub diagnostics: Vec<Diagnostic>,
    /// One for each diagnostic, which is empty unless it was asked for.
    pub explanations: Vec<Explanation>,
    pub edition: Edition,
    /// The edits that rewrite classic text in current spelling.
    pub respellings: Vec<Edit>,
    pub unchecked: Vec<UncheckedOp>,
    pub unchecked_spans: Vec<[u32; 2]>,
    pub coverage: Coverage,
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
        let context = |edition| {
            let mut cx = options.dialect.context(edition);
            cx.allows_unregistered |= options.allow_unregistered;
            cx.uses_one_thread = options.one_thread;
            if options.keep_going {
                cx.trust_unknown_dialects();
            }
            cx
        };
        Self { cx: context(Edition::Current), classic_cx: context(Edition::Classic), options }
    }

    pub fn run(&self, source: &Source, part: Span) -> Outcome {
        self.run_with(source, part, &mut [])
    }

    /// The listeners hear what the passes do.
    pub fn run_with(&self, source: &Source, part: Span, listeners: &mut [&mut dyn Listener]) -> Outcome {
        self.run_into(source, part, listeners, None)
    }

    /// Hands a large output to `sink` in parts. The outcome then has only the last part.
    pub fn run_into(
        &self,
        source: &Source,
        part: Span,
        listeners: &mut [&mut dyn Listener],
        sink: Option<&mut dyn FnMut(&str)>,
    ) -> Outcome {
        let mut outcome = Outcome::default();
        if source.text.len() > MAX_INPUT_BYTES {
            let error = irlab_ir::Diagnostic::error(
                &INPUT_SIZE,
                Span::NOWHERE,
                "the input is larger than the limit of 256 MiB",
            );
            self.report(&Ir::new(&self.cx, source), part, &[error], false, &mut outcome);
            return outcome;
        }
        let mut checked = self.check(source, part);
        outcome.edition = checked.ir.cx.edition;
        add_help(&mut checked);
        advice::add_help(source.text, part, &mut checked.errors);
        let remark = self.options.keep_going.then(|| advice::elided_data(source.text, part)).flatten();
        let Parsed { mut ir, module, mut errors, respellings } = checked;
        outcome.respellings = respellings;
        if let Some(module) = module.filter(|_| self.options.count_ops) {
            let Census { coverage, unchecked, spans } = Census::of(&ir, module);
            (outcome.coverage, outcome.unchecked, outcome.unchecked_spans) = (coverage, unchecked, spans);
            outcome.ops_before = count_ops(&ir, module);
        }
        if let Some(module) = module.filter(|_| self.options.print.debug_info && self.options.print.local_scope) {
            errors.extend(crate::location_size::check_printable(&ir, module).err());
        }
        let Some(module) = module.filter(|_| errors.is_empty()) else {
            self.report(&ir, part, &errors, true, &mut outcome);
            return outcome;
        };
        let Options { pipeline, trust_passes, .. } = &self.options;
        errors.extend(run_pipeline(&mut ir, module, pipeline, !trust_passes, listeners).err());
        if self.options.count_ops {
            outcome.ops_after = count_ops(&ir, module);
        }
        let prints = errors.is_empty() && !matches!(self.options.explain, Explain::One(_));
        if prints && ir.written.is_near_nesting_limit {
            match read_back::print(&ir, module, &self.options.print) {
                Ok(text) => outcome.output = Some(text),
                Err(error) => errors.push(error),
            }
        } else if prints {
            outcome.output = Some(irlab_syntax::print_in_parts(&ir, module, &self.options.print, sink));
        }
        errors.extend(std::mem::take(&mut ir.warnings).into_iter().chain(remark));
        self.report(&ir, part, &errors, false, &mut outcome);
        outcome
    }

    pub(crate) fn check<'c>(&'c self, source: &'c Source<'c>, part: Span) -> Parsed<'c> {
        check(self.context_for(source, part), source, part, self.on_error())
    }

    pub(crate) fn context_for(&self, source: &Source, part: Span) -> &Context {
        let edition = self.options.edition.unwrap_or_else(|| irlab_syntax::detect_edition(source, part));
        if edition == Edition::Classic { &self.classic_cx } else { &self.cx }
    }

    fn on_error(&self) -> OnError {
        if self.options.keep_going { OnError::KeepGoing } else { OnError::Stop }
    }

    /// A fix can be tried only for an error that parsing or verifying finds.
    fn report(&self, ir: &Ir, part: Span, errors: &[Error], can_fix: bool, outcome: &mut Outcome) {
        let (reporter, trials) =
            (Reporter { ir, quote_ops: self.options.quote_ops }, Trials::new(ir, part, self.on_error()));
        for (index, error) in errors.iter().flat_map(|error| error.chain()).enumerate() {
            outcome.diagnostics.push(reporter.diagnostic(error));
            outcome.explanations.push(match [Explain::All, Explain::One(index)].contains(&self.options.explain) {
                true => Explanation {
                    picture: irlab_explain::picture(ir, part, error),
                    fixes: if can_fix { trials.fixes(error) } else { Vec::new() },
                },
                false => Explanation::default(),
            });
        }
    }
}

/// The module itself does not count.
fn count_ops(ir: &Ir, module: Op) -> u32 {
    let mut count = 0;
    ir.walk_post_order(module, &mut |op| count += u32::from(op != module));
    count
}
