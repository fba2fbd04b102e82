//! Answers the editors' queries.

use std::cell::RefCell;

use irlab::navigation::{Answer, Document, EditorRequest, Query, Units};
use irlab::{Navigator, RunRequest, Session};

thread_local! {
    /// One for each editor.
    static NAVIGATORS: RefCell<[Option<Navigator>; 2]> = const { RefCell::new([None, None]) };
}

pub fn answer(session: &mut Session, EditorRequest { editor, document, query }: EditorRequest) -> String {
    NAVIGATORS.with_borrow_mut(|navigators| {
        let navigator = &mut navigators[usize::from(editor)];
        if let Some(Document { text, edition, dialect }) = document {
            let request = RunRequest { source: text, edition, dialect, ..RunRequest::default() };
            *navigator = Some(session.navigator(request, Units::Utf16));
        }
        let navigator = navigator.as_ref().expect("a text comes with the first query");
        let answer = match serde_json::from_str(&query).expect("the editor wrote it") {
            Query::Structure {} => Answer::Structure(navigator.structure()),
            Query::Hover { at } => Answer::Hover(navigator.hover(at)),
            Query::Mentions { at } => Answer::Mentions(navigator.mentions(at)),
            Query::Complete { at, asked } => Answer::Complete(navigator.complete(at, asked)),
            Query::Rename { at, name } => Answer::Rename(navigator.rename(at, &name)),
            Query::Format {} => Answer::Format(navigator.format()),
            Query::Graph(request) => Answer::Graph(navigator.graph(request)),
        };
        serde_json::to_string(&answer).expect("an answer is plain data")
    })
}
