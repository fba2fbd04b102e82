//! What an editor asks about one text.

use irlab_ir::Source;
use irlab_job::{Reader, chunks};
use irlab_navigate::Document;
use irlab_protocol::RunRequest;
use irlab_protocol::navigation::*;
use irlab_syntax::MAX_INPUT_BYTES;
use self_cell::self_cell;

use crate::Session;
use crate::input::SOURCE_NAME;

self_cell! {
    struct Text {
        owner: (Reader, String),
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
/// use irlab_protocol::navigation::Units;
/// use irlab_protocol::{Edit, RunRequest};
/// use irlab_session::Navigator;
///
/// let source = "%a = arith.constant 1 : i8\n%b = arith.addi %a, %a : i8\n";
/// let navigator = Navigator::new(RunRequest { source: source.into(), ..Default::default() }, Units::Bytes);
/// assert_eq!(navigator.hover(1).unwrap().title, "%a : i8");
/// let renamed = Edit::apply(&navigator.rename(1, "one").edits, source);
/// assert!(renamed.ends_with("arith.addi %one, %one : i8\n"));
/// ```
pub struct Navigator(Analysis);

impl Session {
    /// As [`Navigator::new`], without compiling the request's dialect again.
    pub fn navigator(&mut self, request: RunRequest, units: Units) -> Navigator {
        let reader = Reader::new(&self.options(&request));
        let text = Some(request.source).filter(|text| text.len() <= MAX_INPUT_BYTES).unwrap_or_default();
        let text = Text::new((reader, text), |(_, text)| Source::new(SOURCE_NAME, text));
        Navigator(Analysis::new(text, |text| {
            let (source, (reader, _)) = (text.borrow_dependent(), text.borrow_owner());
            let chunks = chunks::of(source).into_iter().map(|part| (part, reader.context_for(source, part)));
            Document::new(source, chunks.collect(), units)
        }))
    }
}

impl Navigator {
    /// The request's pipeline is not used. A text that is over the size limit counts as empty.
    pub fn new(request: RunRequest, units: Units) -> Self {
        Session::default().navigator(request, units)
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
    let cx = irlab_job::context();
    irlab_navigate::op_names(&cx).iter().filter_map(|name| irlab_navigate::op_reference(&cx, name)).collect()
}
