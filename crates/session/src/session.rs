use irlab_job::{Options, Reader, UserDialect};
use irlab_passes::Pipeline;
use irlab_protocol::{DialectError, RunRequest, Severity};
use irlab_syntax::PrintOptions;

use crate::input::{Input, Work};
use crate::last::Last;
use crate::rerun::Baseline;

/// Answers requests, and keeps the work that the next one may share: the user's dialect, compiled, and the last text
/// with its IR before and after the passes. An answer never depends on what was asked before.
///
/// ```
/// use irlab_protocol::{Pointer, RunRequest, View};
///
/// let source = "%unused = arith.constant 1 : i32".into();
/// let request = RunRequest { source, pipeline: "cse".into(), ..RunRequest::default() };
/// let mut session = irlab_session::Session::default();
/// assert_eq!(session.run(&request).ops_after, 0);
/// let lineage = session.lineage(&request, View::default(), Pointer::Input(1));
/// assert!(lineage.story.starts_with("Step 1, `cse`, removed"));
/// ```
#[derive(Default)]
pub struct Session {
    dialect: Last<String, (Option<UserDialect>, Vec<DialectError>)>,
    /// It takes the place of each request's own.
    given_dialect: Option<UserDialect>,
    input: Option<Input>,
    pub(crate) baseline: Option<Baseline>,
    pub(crate) on_progress: Option<fn(String)>,
}

impl Session {
    /// `on_progress` hears in words how far a long [evaluation](Self::evaluate) or [check](Self::check_passes) has come.
    pub fn with_progress(on_progress: fn(String)) -> Self {
        Self { on_progress: Some(on_progress), ..Self::default() }
    }

    /// For definitions that have been loaded from files. Its requests need bring none.
    pub fn with_dialect(dialect: UserDialect) -> Self {
        Self { given_dialect: Some(dialect), ..Self::default() }
    }

    /// The dialect unless it has errors, and its errors and warnings.
    pub(crate) fn dialect(&mut self, definitions: &str) -> &(Option<UserDialect>, Vec<DialectError>) {
        self.dialect.get_or_make(definitions.into(), || UserDialect::load_text(definitions))
    }

    /// How the page reads and prints, with no passes. A dialect that has mistakes is left out.
    pub(crate) fn options(&mut self, request: &RunRequest) -> Options {
        Options {
            keep_going: true,
            allow_unregistered: true,
            edition: request.edition,
            dialect: self
                .given_dialect
                .clone()
                .or_else(|| self.dialect(&request.dialect).0.clone())
                .unwrap_or_default(),
            print: PrintOptions { generic: request.generic, ..PrintOptions::default() },
            translate: request.llvm_ir.then_some(irlab_job::write_llvm_ir),
            ..Options::default()
        }
    }

    /// The same with the request's passes. It fails if they or the dialect have an error.
    pub(crate) fn options_with_passes(&mut self, request: &RunRequest) -> Result<Options, String> {
        let mut problems = self.dialect(&request.dialect).1.iter();
        if let Some(first) = problems.find(|problem| problem.diagnostic.severity == Severity::Error) {
            return Err(format!("The dialect has an error: {}", first.diagnostic.message));
        }
        let options = self.options(request);
        let pipeline = Pipeline::parse_leniently(Reader::new(&options).context(), &request.pipeline);
        let pipeline = pipeline.map_err(|error| format!("The pipeline has an error: {}", error.message))?;
        Ok(Options { pipeline, ..options })
    }

    /// Calls `answer` with the work that has been done on the request's text.
    pub(crate) fn with_work<T>(&mut self, request: &RunRequest, answer: impl FnOnce(&mut Work) -> T) -> T {
        self.input.take_if(|input| !input.is_that_of(request));
        let options = self.options(request);
        let input = self.input.get_or_insert_with(|| Input::read(request, &options));
        input.with_work(request, answer)
    }
}
