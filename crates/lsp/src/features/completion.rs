use irlab::navigation::{Choice, ChoiceKind};
use lsp_types::{CompletionItem, CompletionItemKind, CompletionList, InsertTextFormat, TextEdit};

use crate::document::Document;

pub fn complete(document: &mut Document, at: u32, has_snippets: bool) -> Option<CompletionList> {
    if !document.is_program() {
        return None;
    }
    let (navigator, text) = document.navigator();
    let found = navigator.complete(at, true)?;
    let range = text.range(found.place);
    let item = |(rank, choice): (usize, Choice)| {
        let snippet = choice.snippet.as_deref().filter(|_| has_snippets).map(numbered);
        CompletionItem {
            kind: Some(kind(choice.kind)),
            detail: Some(choice.detail).filter(|detail| !detail.is_empty()),
            sort_text: Some(format!("{rank:04}")),
            insert_text_format: snippet.is_some().then_some(InsertTextFormat::SNIPPET),
            text_edit: Some(TextEdit::new(range, snippet.unwrap_or_else(|| choice.label.clone())).into()),
            label: choice.label,
            ..CompletionItem::default()
        }
    };
    // The list has only the best matches, so the editor has to ask again as the word grows.
    Some(CompletionList { is_incomplete: true, items: found.choices.into_iter().enumerate().map(item).collect() })
}

fn kind(kind: ChoiceKind) -> CompletionItemKind {
    match kind {
        ChoiceKind::Op => CompletionItemKind::METHOD,
        ChoiceKind::Value => CompletionItemKind::VARIABLE,
        ChoiceKind::Block => CompletionItemKind::REFERENCE,
        ChoiceKind::Symbol => CompletionItemKind::FUNCTION,
        ChoiceKind::Type => CompletionItemKind::CLASS,
        ChoiceKind::Attribute => CompletionItemKind::PROPERTY,
        ChoiceKind::Keyword => CompletionItemKind::KEYWORD,
    }
}

/// Turns each `${name}` into `${1:name}`. Fields of one name get one number, and so are typed together.
fn numbered(snippet: &str) -> String {
    let escaped = |text: &str| text.replace('\\', "\\\\").replace('$', "\\$");
    let (mut rest, mut text, mut names) = (snippet, String::new(), Vec::new());
    while let Some((before, (name, after))) = rest.split_once("${").and_then(|(a, b)| Some((a, b.split_once('}')?))) {
        let index = names.iter().position(|&known| known == name && !name.is_empty()).unwrap_or(names.len());
        if index == names.len() {
            names.push(name);
        }
        text += &format!("{}${{{}{}{name}}}", escaped(before), index + 1, if name.is_empty() { "" } else { ":" });
        rest = after;
    }
    text + &escaped(rest)
}
