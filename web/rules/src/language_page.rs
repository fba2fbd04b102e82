//! The reference of the op definition language, made from the manual's page.

use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::frame::frame;

const MANUAL: &str = include_str!("../../../docs/op-definitions.md");
/// From here on it is for those who work on irlab.
const END: &str = "## In the built-in dialects";

pub fn page() -> Markup {
    let text = MANUAL.split(END).next().unwrap_or_default();
    let mut links_here = false;
    let events =
        Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter().filter_map(|(event, range)| match event {
            Event::Start(Tag::Heading { level: level @ HeadingLevel::H2, classes, attrs, .. }) => {
                let id = text[range].trim_matches(['#', ' ', '\r', '\n']).to_lowercase().replace(' ', "-");
                Some(Event::Start(Tag::Heading { level, id: Some(id.into()), classes, attrs }))
            }
            // The other pages of the manual, and the sources, are not on the site.
            Event::Start(Tag::Link { ref dest_url, .. }) => {
                links_here = dest_url.starts_with('#');
                links_here.then_some(event)
            }
            Event::End(TagEnd::Link) => links_here.then_some(event),
            _ => Some(event),
        });
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events);
    let body = body.replace("<pre>", "<pre tabindex=\"0\">");
    frame(
        "Op definitions",
        "How to define your own MLIR dialect in irlab.",
        html! { div.prose.manual { (PreEscaped(body)) } },
    )
}
