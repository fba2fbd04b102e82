//! The op reference: an index, and for each dialect a page and the notes that the editor's hover fetches.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use irlab::RuleDoc;
use irlab::navigation::OpReference;
use maud::{Markup, html};
use serde::Serialize;

use crate::frame::{family, frame, searchable, with_code};
use crate::sightings::Sightings;

/// What the core does not know of an op.
#[derive(Serialize)]
struct Notes<'a> {
    about: &'a str,
    /// Those that it has been seen to break.
    rules: Vec<&'static str>,
}

type Entry<'a> = (&'a OpReference, Notes<'a>);

pub fn write(
    folder: &Path,
    definitions: &Path,
    rules: &[&'static RuleDoc],
    sightings: &Sightings,
) -> anyhow::Result<()> {
    let (ops, mut descriptions) = (irlab::op_reference(), BTreeMap::new());
    read_descriptions(definitions, &mut descriptions)?;
    // Any op can be caught in the general rules, so a sighting says nothing there.
    let is_general = |id: &str| ["op", "ssa", "block", "syntax", "alias", "limit", "test"].contains(&family(id));
    let notes = |name: &String| Notes {
        about: descriptions.get(name).map_or("", String::as_str),
        rules: rules
            .iter()
            .map(|doc| doc.rule.id)
            .filter(|id| !is_general(id) && sightings.of(id).ops.contains(name))
            .collect(),
    };
    let entries: Vec<Entry> = ops.iter().map(|op| (op, notes(&op.name))).collect();
    let dialects: BTreeMap<_, _> = entries
        .chunk_by(|(left, _), (right, _)| family(&left.name) == family(&right.name))
        .map(|entries| (family(&entries[0].0.name), entries))
        .collect();

    fs::create_dir_all(folder)?;
    for (name, entries) in &dialects {
        let notes: BTreeMap<_, _> = entries.iter().map(|(op, notes)| (&op.name, notes)).collect();
        fs::write(folder.join(format!("{name}.json")), serde_json::to_string(&notes)?)?;
        fs::write(folder.join(format!("{name}.html")), dialect_page(name, entries).into_string())?;
    }
    Ok(fs::write(folder.join("index.html"), index_page(&dialects, ops.len()).into_string())?)
}

/// The `///` comment above each op. The compiled definitions leave those out, to keep the download small.
fn read_descriptions(path: &Path, found: &mut BTreeMap<String, String>) -> io::Result<()> {
    if path.is_dir() {
        return fs::read_dir(path)?.try_for_each(|entry| read_descriptions(&entry?.path(), found));
    }
    let text = if path.extension().is_some_and(|it| it == "opdef") { fs::read_to_string(path)? } else { String::new() };
    // A file that continues a dialect is in that dialect's folder.
    let mut dialect = path.parent().and_then(Path::file_name).and_then(|name| name.to_str()).unwrap_or_default();
    let mut comment = Vec::new();
    for line in text.lines() {
        if let Some(sentence) = line.strip_prefix("///") {
            comment.push(sentence.trim());
            continue;
        }
        dialect = line.strip_prefix("dialect ").unwrap_or(dialect);
        if let Some(header) = line.strip_prefix("op ").or(line.strip_prefix("extend ")).filter(|_| !comment.is_empty())
        {
            let names = header.split(['(', ':']).next().unwrap_or_default().trim_end_matches([' ', '-', '>']);
            found.extend(names.split(',').map(|name| (format!("{dialect}.{}", name.trim()), comment.join(" "))));
        }
        comment.clear();
    }
    Ok(())
}

fn index_page(dialects: &BTreeMap<&str, &[Entry]>, count: usize) -> Markup {
    let about = format!("The {count} ops that irlab has definitions of: their syntax, operands, attributes and rules.");
    let list = html! {
        nav.chips aria-label="Dialects" { @for name in dialects.keys() { a href={ "#" (name) } { (name) } } }
        @for (name, entries) in dialects {
            h2 id=(name) { (name) }
            ul.rule-list.op-list {
                @for (op, notes) in *entries {
                    li data-id=(op.name) {
                        a href={ (name) ".html#" (op.name) } { code { (op.name) } " " span { (with_code(notes.about)) } }
                    }
                }
            }
        }
    };
    frame(
        "Ops",
        &about,
        html! { h1 { "Ops" } p.about { (about) } (searchable("op", "A name, or what the op does", list)) },
    )
}

fn dialect_page(name: &str, entries: &[Entry]) -> Markup {
    let title = format!("The {name} dialect");
    let content = html! {
        h1 { (title) }
        p.about { "Generated from the definitions that irlab parses, prints and checks these ops by." }
        @for (op, notes) in entries { (section(op, notes)) }
    };
    frame(&title, &format!("The ops of MLIR's {name} dialect."), content)
}

fn section(op: &OpReference, notes: &Notes) -> Markup {
    let implied = op.rules.iter().map(String::as_str).filter(|id| !notes.rules.contains(id));
    let rules: Vec<_> = notes.rules.iter().copied().chain(implied).collect();
    html! {
        section.op id=(op.name) {
            h2 { a href={ "#" (op.name) } { (op.name) } }
            @if !notes.about.is_empty() { p { (with_code(notes.about)) } }
            pre { span.line { (op.syntax) } }
            dl.facts {
                @for fact in &op.facts {
                    dt { (fact.label) }
                    @for entry in &fact.entries { dd { @if !entry.code.is_empty() { code { (entry.code) } " " } (entry.words) } }
                }
                @if !rules.is_empty() {
                    dt { "Rules" }
                    dd.rules { @for id in rules { a href={ "../rules/" (id) ".html" } { (id) } } }
                }
            }
        }
    }
}
