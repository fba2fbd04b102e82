//! A stranger's Markdown as a tree that can do no harm: HTML stays text, an image is its description, and a link
//! leads only to a web page or to a rule.

use irlab_protocol::Prose;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag};

use crate::listing::{self, element};

/// Deeper markup is flattened, since drawing the tree recurses.
const MOST_DEPTH: usize = 16;

pub fn read_markdown(text: &str) -> Vec<Prose> {
    let (mut open, mut children, mut flattened) = (Vec::new(), Vec::new(), 0);
    for event in Parser::new_ext(text.trim_start_matches('\u{feff}'), Options::ENABLE_TABLES) {
        match event {
            Event::Start(_) if open.len() == MOST_DEPTH => flattened += 1,
            Event::Start(tag) => open.push((tag, std::mem::take(&mut children))),
            Event::End(_) if flattened > 0 => flattened -= 1,
            Event::End(_) => {
                let Some((tag, siblings)) = open.pop() else { continue };
                let in_head = matches!(open.last(), Some((Tag::TableHead, _)));
                let closed = close(tag, std::mem::replace(&mut children, siblings), in_head);
                children.push(closed);
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => add_text(&mut children, &text),
            Event::SoftBreak => add_text(&mut children, " "),
            Event::Code(code) => children.push(element("code", None, vec![Prose::Text(code.into_string())])),
            Event::HardBreak => children.push(element("br", None, Vec::new())),
            Event::Rule => children.push(element("hr", None, Vec::new())),
            _ => {}
        }
    }
    children
}

fn add_text(children: &mut Vec<Prose>, text: &str) {
    match children.last_mut() {
        Some(Prose::Text(before)) => before.push_str(text),
        _ => children.push(Prose::Text(text.into())),
    }
}

fn close(tag: Tag, children: Vec<Prose>, in_head: bool) -> Prose {
    let name = match tag {
        Tag::CodeBlock(kind) => {
            let code = if let [Prose::Text(code)] = &children[..] { code.as_str() } else { "" };
            let is_mlir = matches!(kind, CodeBlockKind::Fenced(language) if matches!(&*language, "" | "mlir"));
            return if is_mlir { listing::mlir(code) } else { listing::plain(code) };
        }
        Tag::Link { dest_url, .. } if let Some(address) = safe_address(&dest_url) => {
            return Prose::Link { address, children };
        }
        Tag::Paragraph | Tag::HtmlBlock => "p",
        // The page has the first two levels.
        Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. } => "h3",
        Tag::Heading { .. } => "h4",
        Tag::BlockQuote(_) => "blockquote",
        Tag::List(Some(_)) => "ol",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        Tag::Table(_) => "table",
        Tag::TableHead | Tag::TableRow => "tr",
        Tag::TableCell if in_head => "th",
        Tag::TableCell => "td",
        _ => "span",
    };
    element(name, None, children)
}

fn safe_address(written: &str) -> Option<String> {
    let is_id = |id: &&str| id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    match written.strip_prefix("rule:").filter(is_id) {
        Some(rule) => Some(format!("rules/{rule}.html")),
        None => (written.starts_with("https://") || written.starts_with("http://")).then(|| written.into()),
    }
}
