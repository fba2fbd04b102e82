use std::fmt::Write;

use crate::*;

pub(super) enum Piece {
    Text(&'static str),
    Location(Attr),
}

impl AttrPrinter<'_> {
    /// Writes `loc(...)`, around the location's alias if it has one.
    pub fn location(&mut self, location: Attr) {
        match self.location_style {
            Some(style) => style(self, location),
            None => self.location_pieces(vec![Piece::Text(")"), Piece::Location(location), Piece::Text("loc(")]),
        }
    }

    pub(super) fn location_in_full(&mut self, location: Attr) {
        if let Some(style) = self.location_style {
            return style(self, location);
        }
        let mut pending = vec![Piece::Text(")")];
        self.text("loc(");
        self.start_location(location, &mut pending);
        self.location_pieces(pending);
    }

    /// A call stack can be thousands of locations deep, so this keeps its own stack.
    fn location_pieces(&mut self, mut pending: Vec<Piece>) {
        while let Some(piece) = pending.pop() {
            match piece {
                Piece::Text(text) => self.text(text),
                Piece::Location(location) if self.stand_in_for(Entity::Attr(location)) => {}
                Piece::Location(location) => self.start_location(location, &mut pending),
            }
        }
    }

    pub(super) fn start_location(&mut self, location: Attr, pending: &mut Vec<Piece>) {
        let cx = self.cx;
        match cx.as_location(location).unwrap_or(&Location::Unknown) {
            Location::Unknown => self.text("unknown"),
            Location::File { file, start, end } => {
                self.string(cx.name_text(*file).bytes());
                self.file_range(*start, *end);
            }
            Location::Named(name, child) => {
                self.string(cx.name_text(*name).bytes());
                if *child != Attr::UNKNOWN_LOCATION {
                    pending.extend([Piece::Text(")"), Piece::Location(*child), Piece::Text("(")]);
                }
            }
            Location::CallSite { callee, caller } => {
                self.text("callsite(");
                pending.extend([
                    Piece::Text(")"),
                    Piece::Location(*caller),
                    Piece::Text(" at "),
                    Piece::Location(*callee),
                ]);
            }
            Location::Fused { locations, metadata } => {
                self.text("fused");
                self.start_fused(locations, *metadata, pending);
            }
        }
    }

    pub(super) fn file_range(&mut self, start: (u32, u32), end: (u32, u32)) {
        _ = write!(self, ":{}:{}", start.0, start.1);
        if end.0 != start.0 {
            _ = write!(self, " to {}:{}", end.0, end.1);
        } else if end.1 != start.1 {
            _ = write!(self, " to :{}", end.1);
        }
    }

    pub(super) fn start_fused(&mut self, locations: &[Attr], metadata: Option<Attr>, pending: &mut Vec<Piece>) {
        if let Some(metadata) = metadata {
            self.enclosed("<", [metadata], ">", Self::attr);
        }
        pending.push(Piece::Text("]"));
        for (index, &each) in locations.iter().enumerate().rev() {
            pending.extend([Piece::Location(each), Piece::Text(if index == 0 { "[" } else { ", " })]);
        }
    }
}
