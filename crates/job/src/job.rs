//! Parse, verify, run the passes, print.

use irlab_ir::{Source, Span};
use irlab_passes::{Listener, Pipeline};
use irlab_protocol::{Diagnostic, Edit, Edition, Explanation, UncheckedOp};
use irlab_syntax::PrintOptions;

use crate::{Coverage, Reader, UserDialect};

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
    /// Switch off the [caches of repeated ops](irlab_ir::Context::caches_repeats), which only costs time.
    pub no_repeat_caches: bool,
    pub print: PrintOptions,
    /// Gives the output in place of the printer, as [`write_llvm_ir`](crate::write_llvm_ir) does.
    pub translate: Option<Translate>,
}

type Translate = fn(&irlab_ir::Ir, irlab_ir::Op) -> irlab_ir::Result<String>;

/// Which diagnostics get a picture and fixes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Explain {
    #[default]
    None,
    /// The first 50 of each chunk. A fix is tried on the whole chunk, so more would take quadratic time.
    All,
    One(usize),
}

impl Explain {
    pub(crate) fn covers(self, index: usize) -> bool {
        self == Self::One(index) || self == Self::All && index < 50
    }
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
    reader: Reader,
    options: Options,
}

impl Job {
    pub fn new(options: Options) -> Self {
        Self { reader: Reader::new(&options), options }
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
        self.reader.read(source, part).run(&self.options, listeners, sink)
    }
}
