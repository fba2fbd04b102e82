use irlab::navigation::FactEntry;
use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind};

use crate::document::Document;
use crate::text::Text;

pub fn hover(document: &mut Document, at: u32) -> Option<Hover> {
    let (navigator, text) = document.navigator();
    let card = navigator.hover(at)?;
    let fence = fence_for(&card.title, 3);
    let mut value = format!("{fence}mlir\n{}\n{fence}\n", card.title);
    for fact in &card.facts {
        let entries: Vec<_> = fact.entries.iter().map(|each| entry(text, each)).collect();
        let label = if fact.label.is_empty() { String::new() } else { format!("**{}:** ", words(&fact.label)) };
        value += &match &entries[..] {
            [only] => format!("\n{label}{only}\n"),
            _ => format!("\n{}\n- {}\n", label.trim_end(), entries.join("\n- ")),
        };
    }
    if !card.rules.is_empty() {
        value += &format!("\n**Rules:** {}\n", card.rules.iter().map(|id| code(id)).collect::<Vec<_>>().join(", "));
    }
    let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value });
    Some(Hover { contents, range: Some(text.range(card.place)) })
}

fn entry(text: &Text, entry: &FactEntry) -> String {
    let mut parts = vec![code(&entry.code), words(&entry.words)];
    if let Some(place) = entry.place.filter(|_| !entry.words.contains("line ")) {
        parts.push(format!("(line {})", text.position(place.start).line + 1));
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// More backticks than the text has in a row.
fn fence_for(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn code(text: &str) -> String {
    let (fence, gap) = (fence_for(text, 1), if text.contains('`') { " " } else { "" });
    if text.is_empty() { String::new() } else { format!("{fence}{gap}{}{gap}{fence}", text.replace(['\n', '\r'], " ")) }
}

/// A dialect's descriptions are a stranger's text, so only code in backticks keeps its meaning.
fn words(text: &str) -> String {
    let mut escaped = String::new();
    for (index, piece) in text.split('`').enumerate() {
        if index % 2 == 1 {
            escaped += &code(piece);
            continue;
        }
        for character in piece.chars() {
            if "\\[]<>*#".contains(character) {
                escaped.push('\\');
            }
            escaped.push(if character.is_control() { ' ' } else { character });
        }
    }
    escaped
}
