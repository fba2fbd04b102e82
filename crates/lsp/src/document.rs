//! A text that is open in the editor, and what has been worked out about it.

use std::rc::Rc;

use irlab::navigation::Units;
use irlab::{ExplainRequest, Fix, Navigator, RunReply, RunRequest, Session};
use lsp_types::{TextDocumentContentChangeEvent, TextDocumentItem, Uri};

use crate::project::{Project, SETTINGS_NAME};
use crate::text::Text;

pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub text: Text,
    project: Option<Rc<Project>>,
    session: Session,
    navigator: Option<Navigator>,
    run: Option<Rc<RunReply>>,
}

impl Document {
    pub fn new(TextDocumentItem { uri, version, text, .. }: TextDocumentItem) -> Self {
        Self {
            uri,
            version,
            text: Text::new(text),
            project: None,
            session: Session::default(),
            navigator: None,
            run: None,
        }
    }

    /// Otherwise it has definitions or settings.
    pub fn is_program(&self) -> bool {
        ![".td", ".opdef", SETTINGS_NAME].iter().any(|ending| self.uri.as_str().ends_with(ending))
    }

    pub fn change(&mut self, version: i32, changes: &[TextDocumentContentChangeEvent]) {
        for change in changes {
            self.text.replace(change.range, &change.text);
        }
        (self.version, self.navigator, self.run) = (version, None, None);
    }

    pub fn project(&self) -> Option<&Project> {
        self.project.as_deref()
    }

    pub fn set_project(&mut self, project: Option<Rc<Project>>) {
        if self.project.as_ref().map(Rc::as_ptr) != project.as_ref().map(Rc::as_ptr) {
            let dialect = project.as_ref().and_then(|project| project.dialect.clone());
            self.session = Session::with_dialect(dialect.unwrap_or_default());
            (self.project, self.navigator, self.run) = (project, None, None);
        }
    }

    /// Definitions count as an empty program, about which nothing can be said.
    fn request(&self) -> RunRequest {
        let source = if self.is_program() { self.text.as_str().into() } else { String::new() };
        RunRequest { source, edition: self.project().and_then(|project| project.edition), ..RunRequest::default() }
    }

    pub fn navigator(&mut self) -> (&Navigator, &Text) {
        let navigator = self.navigator.take().unwrap_or_else(|| {
            let request = self.request();
            self.session.navigator(request, Units::Bytes)
        });
        (self.navigator.insert(navigator), &self.text)
    }

    /// Without its output.
    pub fn run(&mut self) -> Rc<RunReply> {
        let run = self.run.take().unwrap_or_else(|| {
            let request = self.request();
            RunReply { output: None, ..self.session.run(&request) }.into()
        });
        self.run.insert(run).clone()
    }

    /// For one diagnostic of the [run](Self::run).
    pub fn fixes(&mut self, diagnostic: usize) -> Vec<Fix> {
        let request = ExplainRequest { run: self.request(), diagnostic: diagnostic as u32 };
        self.session.explain(&request).fixes
    }
}
