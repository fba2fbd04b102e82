//! Locations for people to read, as `--mlir-pretty-debuginfo` prints them. They do not read back.

use super::location::Piece;
use crate::*;

/// A [`LocationStyle`].
pub fn pretty_location(p: &mut AttrPrinter, location: Attr) {
    let mut pending = Vec::new();
    start(p, location, &mut pending);
    while let Some(piece) = pending.pop() {
        match piece {
            Piece::Text(text) => p.text(text),
            Piece::Location(location) if p.stand_in_for(Entity::Attr(location)) => {}
            Piece::Location(location) => start(p, location, &mut pending),
        }
    }
}

fn start(p: &mut AttrPrinter, location: Attr, pending: &mut Vec<Piece>) {
    let cx = p.cx;
    match cx.as_location(location).unwrap_or(&Location::Unknown) {
        Location::Unknown => p.text("[unknown]"),
        Location::File { file, start, end } => {
            // The name is not in quotes here, and still must not be able to steer a terminal.
            p.text(&String::from_utf8_lossy(cx.name_text(*file).bytes()).replace(char::is_control, "\u{fffd}"));
            p.file_range(*start, *end);
        }
        Location::Named(..) => p.start_location(location, pending),
        Location::CallSite { callee, caller } => {
            let is_one_frame = matches!(cx.as_location(*callee), Some(Location::Named(..)))
                && matches!(cx.as_location(*caller), Some(Location::File { .. }));
            let joint = Piece::Text(if is_one_frame { " at " } else { "\n at " });
            pending.extend([Piece::Location(*caller), joint, Piece::Location(*callee)]);
        }
        Location::Fused { locations, metadata } => p.start_fused(locations, *metadata, pending),
    }
}
