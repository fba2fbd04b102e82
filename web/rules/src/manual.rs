//! The manual: the pages of `docs/`, with the README's overview as their index.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use maud::{PreEscaped, html};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::frame::frame;

/// What comes before this in the README is about building irlab.
const OVERVIEW_START: &str = "## What you can do";
/// From here on, the page about op definitions is for those who work on irlab.
const LANGUAGE_END: &str = "## In the built-in dialects";

/// Writes `manual/` of `site`, and the reference that the Dialect tab links to. `root` is the repository.
pub fn write(site: &Path, root: &Path) -> Result<()> {
    let read = |path: &Path| fs::read_to_string(path).with_context(|| format!("could not read {}", path.display()));
    let folder = site.join("manual");
    fs::create_dir_all(&folder)?;
    let mut paths = vec![root.join("CHANGELOG.md")];
    for entry in fs::read_dir(root.join("docs"))? {
        paths.push(entry?.path());
    }
    for path in paths {
        if let Some(file) = path.to_str().and_then(file_of) {
            fs::write(folder.join(file), page(&read(&path)?))?;
        }
    }
    let readme = read(&root.join("README.md"))?;
    let overview = &readme[readme.find(OVERVIEW_START).context("the README has no overview")?..];
    fs::write(folder.join("index.html"), page(&format!("# The manual\n\n{overview}")))?;
    let language = read(&root.join("docs/op-definitions.md"))?;
    Ok(fs::write(site.join("ops/definitions.html"), page(language.split(LANGUAGE_END).next().unwrap_or_default()))?)
}

/// The page that a Markdown file becomes.
fn file_of(path: &str) -> Option<String> {
    let name = path.rsplit(['/', '\\']).next()?.strip_suffix(".md")?;
    Some(if name == "README" { "index.html".into() } else { format!("{}.html", name.to_lowercase()) })
}

/// Nothing for a link to a source file, as those are not on the site.
fn address_on_site(link: &str) -> Option<String> {
    if link.starts_with('#') || link.starts_with("https://") {
        return Some(link.into());
    }
    let (path, anchor) = link.split_at(link.find('#').unwrap_or(link.len()));
    Some(format!("../manual/{}{anchor}", file_of(path)?))
}

/// As GitHub makes it, so that one link works there and here.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
}

fn page(markdown: &str) -> String {
    let (mut events, mut keeps_link) = (Vec::new(), false);
    for (mut event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        match &mut event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(anchor_of(&markdown[range]).into()),
            Event::Start(Tag::Link { dest_url, .. }) => {
                let address = address_on_site(dest_url);
                keeps_link = address.is_some();
                let Some(address) = address else { continue };
                *dest_url = address.into();
            }
            Event::End(TagEnd::Link) if !keeps_link => continue,
            _ => {}
        }
        events.push(event);
    }
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events.into_iter());
    // What may scroll sideways has to be within reach of the keyboard.
    let body = body.replace("<pre>", "<pre tabindex=\"0\">").replace("<table>", "<table tabindex=\"0\">");
    let title = markdown.lines().next().unwrap_or_default().trim_start_matches(['#', ' ']).replace('`', "");
    frame(
        &title,
        "A page of the manual of irlab, the MLIR playground.",
        html! { div.prose.manual { (PreEscaped(body)) } },
    )
    .into_string()
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;

    fn has_heading(path: &Path, anchor: &str) -> bool {
        let markdown = fs::read_to_string(path).unwrap();
        let mut events = Parser::new(&markdown).into_offset_iter();
        events.any(|(event, range)| {
            matches!(event, Event::Start(Tag::Heading { .. })) && anchor_of(&markdown[range]) == anchor
        })
    }

    #[test]
    fn every_link_leads_to_a_file_and_a_heading() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let mut pages: Vec<PathBuf> = fs::read_dir(root.join("docs")).unwrap().map(|it| it.unwrap().path()).collect();
        pages.retain(|path| path.is_file());
        let readme = fs::read_to_string(root.join("README.md")).unwrap();
        let mut broken = Vec::new();
        for page in &pages {
            let name = page.file_name().unwrap().display();
            if !readme.contains(&format!("(docs/{name})")) {
                broken.push(format!("the README does not list {name}"));
            }
        }
        pages.extend([root.join("README.md"), root.join("CHANGELOG.md")]);
        for page in &pages {
            for event in Parser::new_ext(&fs::read_to_string(page).unwrap(), Options::ENABLE_TABLES) {
                let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else { continue };
                if dest_url.starts_with("https://") {
                    continue;
                }
                let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
                let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
                if !target.exists() || !(anchor.is_empty() || has_heading(&target, anchor)) {
                    broken.push(format!("{} links to {dest_url}", page.file_name().unwrap().display()));
                }
            }
        }
        assert!(broken.is_empty(), "{}", broken.join("\n"));
    }
}
