//! The page of one rule. It needs no script.

use irlab::{Diagnostic, RuleDoc};
use irlab_web_model::packed::pack;
use irlab_web_model::state::State;
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, Parser};
use similar::{ChangeTag, TextDiff};

use crate::example;
use crate::frame::{family, frame, with_code};
use crate::sightings::Seen;

const MAX_SHOWN_MESSAGES: usize = 20;

pub fn page(doc: &RuleDoc, seen: &Seen) -> Markup {
    let (id, title) = (doc.rule.id, doc.rule.title);
    let content = html! {
        p.about { a href={ "index.html#" (family(id)) } { "Rules" } " / " code { (id) } }
        h1 { (with_code(title)) }
        div.prose { (markdown(&doc.explanation())) }
        @if let Some(example) = &doc.example {
            (examples(id, example.bad, example.good, example.args))
        }
        @if !seen.messages.is_empty() {
            h2 { "Messages" }
            ul.messages { @for message in seen.messages.iter().take(MAX_SHOWN_MESSAGES) { li { samp { (message) } } } }
        }
        @if !seen.ops.is_empty() {
            h2 { "Some ops that can break it" }
            p.chips { @for op in &seen.ops { a href={ "index.html#q=" (op) } { (op) } } }
        }
        p.about { "In a terminal: " code { "irlab-opt --explain " (id) } }
    };
    frame(&format!("{id}: {}", title.replace('`', "")), &doc.explanation().replace('\n', " "), content)
}

/// Something like `tensor<f32>` outside backticks is text, not a tag.
fn markdown(text: &str) -> Markup {
    let events = Parser::new(text).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        event => event,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    PreEscaped(html)
}

fn examples(id: &str, bad: &str, good: &str, args: &[&str]) -> Markup {
    let (bad, good) = (example::state(bad, args), example::state(good, args));
    let own = |found: Vec<Diagnostic>| found.into_iter().find(|found| found.rule == id);
    let in_page = own(example::found_by_page(&bad));
    let error = in_page.clone().or_else(|| own(example::found_strictly(&bad.source)));
    let difference = TextDiff::from_lines(&*bad.source, &*good.source);
    let repaired = html! {
        @for line in difference.iter_all_changes() {
            @match line.tag() {
                ChangeTag::Equal => span.line { (line.value()) },
                ChangeTag::Insert => ins.line { (line.value()) },
                ChangeTag::Delete => {},
            }
        }
    };
    html! {
        (listing("error", "This breaks the rule", "Open the failing example", &bad, annotated(&bad.source, error.as_ref())))
        @if in_page.is_none() && !example::is_broken_in_run(&bad, id) {
            p.about { "The playground is more lenient here. To see the error, give the example to the command." }
        }
        (listing("valid", "This keeps it", "Open the repair", &good, repaired))
        @if !args.is_empty() {
            p.about { "Run both with " code { (example::command(args)) } }
        }
    }
}

fn listing(tone: &str, heading: &str, link: &str, state: &State, lines: Markup) -> Markup {
    html! {
        section.listing.(tone) aria-label=(heading) {
            header {
                h2 { (heading) }
                a.button href={ "../#" (pack(state).expect("an example is small")) } { (link) " →" }
            }
            pre tabindex="0" { (lines) }
        }
    }
}

/// With the error's span marked, and its words under that line.
fn annotated(source: &str, error: Option<&Diagnostic>) -> Markup {
    let place = error.and_then(|error| error.place);
    let (start, end) = place.map_or((source.len(), source.len()), |place| (place.start as usize, place.end as usize));
    let line_end = source[start..].find('\n').map_or(source.len(), |offset| start + offset);
    let end = end.min(line_end);
    html! {
        span.line { (&source[..start]) span.mark.gap[start == end && place.is_some()] { (&source[start..end]) } (&source[end..line_end]) }
        @if let Some(error) = error {
            span.finding {
                samp { (error.message) }
                @if let Some(help) = &error.help { span { (with_code(help)) } }
            }
        }
        span.line { (source.get(line_end + 1..).unwrap_or_default()) }
    }
}
