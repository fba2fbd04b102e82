//! What an editor asks about one text.

use irlab_ir::Source;
use irlab_navigate::Document;
use irlab_passes::Pipeline;
use irlab_protocol::RunRequest;
use irlab_protocol::navigation::*;
use irlab_syntax::MAX_INPUT_BYTES;
use self_cell::self_cell;

use crate::Job;
use crate::playground::{SOURCE_NAME, options};

self_cell! {
    struct Text {
        owner: (Job, String),
        #[covariant]
        dependent: Source,
    }
}

self_cell! {
    struct Analysis {
        owner: Text,
        #[not_covariant]
        dependent: Document,
    }
}

/// Answers questions about a text, valid or not. It reads each chunk once, so keep it until the text changes.
///
/// ```
/// use irlab::navigation::Units;
///
/// let source = "%a = arith.constant 1 : i8\n%b = arith.addi %a, %a : i8\n";
/// let navigator = irlab::Navigator::new(irlab::RunRequest { source: source.into(), ..Default::default() }, Units::Bytes);
/// assert_eq!(navigator.hover(1).unwrap().title, "%a : i8");
/// let renamed = irlab::Edit::apply(&navigator.rename(1, "one").edits, source);
/// assert!(renamed.ends_with("arith.addi %one, %one : i8\n"));
/// ```
pub struct Navigator(Analysis);

impl Navigator {
    /// The request's pipeline is not used. A text that is over the size limit counts as empty.
    pub fn new(request: RunRequest, units: Units) -> Self {
        let job = Job::new(options(&request, Pipeline::default()));
        let text = Some(request.source).filter(|text| text.len() <= MAX_INPUT_BYTES).unwrap_or_default();
        Self(Analysis::new(Text::new((job, text), |(_, text)| Source::new(SOURCE_NAME, text)), |text| {
            let (source, (job, _)) = (text.borrow_dependent(), text.borrow_owner());
            let chunks = crate::chunks::of(source);
            Document::new(source, chunks.into_iter().map(|part| (part, job.context_for(source, part))).collect(), units)
        }))
    }

    pub fn structure(&self) -> Structure {
        self.0.with_dependent(|_, document| document.structure())
    }

    /// About the name, op or location at `at`.
    pub fn hover(&self, at: u32) -> Option<Hover> {
        self.0.with_dependent(|_, document| document.hover(at))
    }

    pub fn mentions(&self, at: u32) -> Option<Mentions> {
        self.0.with_dependent(|_, document| document.mentions(at))
    }

    /// Unless the user `asked`, a word that is empty or already whole has none.
    pub fn complete(&self, at: u32, asked: bool) -> Option<Completions> {
        self.0.with_dependent(|_, document| document.complete(at, asked))
    }

    /// `name` may have its sigil or not.
    pub fn rename(&self, at: u32, name: &str) -> Revision {
        self.0.with_dependent(|_, document| document.rename(at, name))
    }

    pub fn format(&self) -> Revision {
        self.0.with_dependent(|_, document| document.format())
    }

    /// Nothing if there is nothing of that kind to draw.
    pub fn graph(&self, request: GraphRequest) -> Option<Drawing> {
        self.0.with_dependent(|_, document| irlab_graphs::draw(document, request))
    }
}

/// Every built-in op, dialect by dialect.
pub fn op_reference() -> Vec<OpReference> {
    let cx = crate::context();
    irlab_navigate::op_names(&cx).iter().filter_map(|name| irlab_navigate::op_reference(&cx, name)).collect()
}
