//! In these tests a `‸` in a text is the cursor.

mod completion;
mod corpus;
mod formatting;
mod graphs;
mod hover;
mod names;

use irlab::navigation::{Extent, Units};
use irlab::{Navigator, RunRequest};

struct Editor {
    text: String,
    at: u32,
    navigator: Navigator,
}

fn request(text: &str) -> RunRequest {
    RunRequest { source: text.into(), ..RunRequest::default() }
}

fn open(marked: &str) -> Editor {
    let text = marked.replace('‸', "");
    Editor { at: marked.find('‸').unwrap_or(0) as u32, navigator: Navigator::new(request(&text), Units::Bytes), text }
}

impl Editor {
    fn slice(&self, extent: Extent) -> &str {
        &self.text[extent.start as usize..extent.end as usize]
    }
}
