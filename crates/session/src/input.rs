//! One text, and the work that has been done on it.

use std::cell::OnceCell;

use irlab_ir::{Context, Edition, Source, Span};
use irlab_job::{Options, Program, Reader, chunks};
use irlab_protocol::{RunRequest, TimelineStep, View};
use irlab_timeline::Scene;
use self_cell::self_cell;

use crate::last::Last;

pub const SOURCE_NAME: &str = "input.mlir";

/// What a text is read with, and all that its IR depends on. The contexts only grow, so they end with the text.
struct Text {
    source: String,
    edition: Option<Edition>,
    definitions: String,
    going_on: Reader,
    stopping: Reader,
}

self_cell! {
    struct Indexed {
        owner: Text,
        #[covariant]
        dependent: Source,
    }
}

self_cell! {
    pub struct Input {
        owner: Indexed,
        #[not_covariant]
        dependent: Work,
    }
}

pub struct Work<'c> {
    pub chunks: Chunks<'c>,
    /// The text of the pipeline that `results` is about, and whether they were written as LLVM IR, which can fail.
    steps: (String, bool),
    pub results: Results<'c>,
}

/// The text's chunks, as they are before any pass.
pub struct Chunks<'c> {
    pub source: &'c Source<'c>,
    pub spans: Vec<Span>,
    text: &'c Text,
    programs: OnceCell<Vec<Program<'c>>>,
    has_run: bool,
}

/// What one pipeline makes of the chunks. Each part is worked out when it is first needed.
#[derive(Default)]
pub struct Results<'c> {
    /// Each chunk as the last run left it.
    pub programs: Option<Vec<Program<'c>>>,
    pub steps: Option<Vec<TimelineStep>>,
    /// By its view, and whether it is in generic form.
    pub scene: Last<(View, bool), Scene<'c>>,
}

impl Input {
    pub fn read(request: &RunRequest, options: &Options) -> Self {
        let text = Text {
            source: request.source.clone(),
            edition: request.edition,
            definitions: request.dialect.clone(),
            going_on: Reader::new(options),
            stopping: Reader::new(&Options { keep_going: false, ..options.clone() }),
        };
        Self::new(Indexed::new(text, |text| Source::new(SOURCE_NAME, &text.source)), |indexed| {
            let (text, source) = (indexed.borrow_owner(), indexed.borrow_dependent());
            let chunks = Chunks { source, spans: chunks::of(source), text, programs: OnceCell::new(), has_run: false };
            Work { chunks, steps: Default::default(), results: Results::default() }
        })
    }

    pub fn is_that_of(&self, request: &RunRequest) -> bool {
        let text = self.borrow_owner().borrow_owner();
        text.source == request.source && text.edition == request.edition && text.definitions == request.dialect
    }

    /// Forgets the results of any other pipeline than the request's.
    pub fn with_work<T>(&mut self, request: &RunRequest, answer: impl FnOnce(&mut Work) -> T) -> T {
        self.with_dependent_mut(|_, work| {
            let steps = (request.pipeline.clone(), request.llvm_ir);
            if work.steps != steps {
                work.steps = steps;
                work.results = Results::default();
            }
            answer(work)
        })
    }
}

impl<'c> Chunks<'c> {
    /// For reading a pipeline.
    pub fn context(&self) -> &'c Context {
        self.text.going_on.context()
    }

    pub fn programs(&self) -> &[Program<'c>] {
        self.programs.get_or_init(|| self.read_all())
    }

    /// Programs for the passes to change. Most texts are run once, on the way to the next keystroke, so the first run
    /// does not pay for a copy.
    pub fn programs_to_run(&mut self) -> Vec<Program<'c>> {
        let is_first_use = !self.has_run && self.programs.get().is_none();
        self.has_run = true;
        if is_first_use { self.read_all() } else { self.programs().to_vec() }
    }

    /// Reads one chunk as `mlir-opt` does, up to its first error.
    pub fn read_stopping(&self, span: Span) -> Program<'c> {
        self.text.stopping.read(self.source, span)
    }

    fn read_all(&self) -> Vec<Program<'c>> {
        self.spans.iter().map(|&span| self.text.going_on.read(self.source, span)).collect()
    }
}
