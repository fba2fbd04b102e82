//! Definitions, uses and renaming.

use irlab::navigation::{Extent, Mentions};
use lsp_types::{DocumentHighlight, DocumentHighlightKind, Location, Range, WorkspaceEdit};

use super::workspace_edit;
use crate::document::Document;
use crate::requests::Refusal;

fn mentions(document: &mut Document, at: u32) -> Option<Mentions> {
    document.navigator().0.mentions(at)
}

fn location(document: &Document, place: Extent) -> Location {
    Location::new(document.uri.clone(), document.text.range(place))
}

pub fn definition(document: &mut Document, at: u32) -> Option<Location> {
    let place = mentions(document, at)?.definition?;
    Some(location(document, place))
}

pub fn references(document: &mut Document, at: u32, with_definition: bool) -> Option<Vec<Location>> {
    let Mentions { definition, all, .. } = mentions(document, at)?;
    let wanted = all.into_iter().filter(|&place| with_definition || Some(place) != definition);
    Some(wanted.map(|place| location(document, place)).collect())
}

pub fn highlights(document: &mut Document, at: u32) -> Option<Vec<DocumentHighlight>> {
    let Mentions { definition, all, .. } = mentions(document, at)?;
    let highlight = |place| DocumentHighlight {
        range: document.text.range(place),
        kind: Some(if Some(place) == definition { DocumentHighlightKind::WRITE } else { DocumentHighlightKind::READ }),
    };
    Some(all.into_iter().map(highlight).collect())
}

/// Where the name is that would be renamed.
pub fn name_at(document: &mut Document, at: u32) -> Option<Range> {
    let place = mentions(document, at)?.all.into_iter().find(|place| (place.start..=place.end).contains(&at))?;
    Some(document.text.range(place))
}

pub fn rename(document: &mut Document, at: u32, name: &str) -> Result<WorkspaceEdit, Refusal> {
    let revision = document.navigator().0.rename(at, name);
    match revision.refusal {
        Some(why) => Err(Refusal::because(why)),
        None => Ok(workspace_edit(document, &revision.edits)),
    }
}
