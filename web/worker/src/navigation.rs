//! Answers the editors, which have a worker of their own and speak JSON. `web/editor/navigation/core.ts` is their end.

use std::cell::RefCell;

use irlab::navigation::{GraphRequest, Units};
use irlab::{Edition, Navigator, RunRequest, Session};
use serde::Deserialize;
use serde_json::to_string;

#[derive(Deserialize)]
struct Message {
    /// Which editor asks.
    slot: usize,
    edition: Option<Edition>,
    #[serde(default)]
    dialect: String,
    query: Query,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Query {
    Structure {},
    Hover { at: u32 },
    Mentions { at: u32 },
    Complete { at: u32, asked: bool },
    Rename { at: u32, name: String },
    Format {},
    Graph(GraphRequest),
}

thread_local! {
    static NAVIGATORS: RefCell<[Option<Navigator>; 2]> = const { RefCell::new([None, None]) };
}

/// A message is one line. The editor's text follows it, if that has changed.
pub fn answer(session: &mut Session, message: &str) -> String {
    let (line, text) = message.split_once('\n').map_or((message, None), |(line, text)| (line, Some(text)));
    let Message { slot, edition, dialect, query } = serde_json::from_str(line).expect("the editor wrote it");
    NAVIGATORS.with_borrow_mut(|navigators| {
        if let Some(text) = text {
            let request = RunRequest { source: text.into(), edition, dialect, ..RunRequest::default() };
            navigators[slot] = Some(session.navigator(request, Units::Utf16));
        }
        let navigator = navigators[slot].as_ref().expect("a text comes with the first query");
        match query {
            Query::Structure {} => to_string(&navigator.structure()),
            Query::Hover { at } => to_string(&navigator.hover(at)),
            Query::Mentions { at } => to_string(&navigator.mentions(at)),
            Query::Complete { at, asked } => to_string(&navigator.complete(at, asked)),
            Query::Rename { at, name } => to_string(&navigator.rename(at, &name)),
            Query::Format {} => to_string(&navigator.format()),
            Query::Graph(request) => to_string(&navigator.graph(request)),
        }
        .expect("a reply is plain data")
    })
}
