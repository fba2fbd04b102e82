//! A nested type as boxes within boxes, with the way that some indices take through it.

use irlab_ir::*;
use irlab_protocol::{Mark, Picture, RegionBox, RegionItem, Role};

pub fn picture(ir: &Ir, caption: &str, levels: &[Level], span: Span) -> Option<Picture> {
    let mark = |text: &str, role| Mark { text: text.into(), place: ir.source.place(span, None), role };
    let mut inner: Option<RegionBox> = None;
    for level in levels.iter().rev() {
        let mut items: Vec<_> = level.members.iter().map(|line| RegionItem::Line(mark(line, Role::Plain))).collect();
        *items.get_mut(level.chosen)? = match inner {
            Some(inner) => RegionItem::Region(inner),
            None => RegionItem::Line(mark(&level.members[level.chosen], Role::Use)),
        };
        inner = Some(RegionBox { label: mark(&level.title, Role::Plain), is_isolated: false, items });
    }
    Some(Picture::Regions { caption: caption.into(), root: inner? })
}

/// A box for each place that a value enters, around a line for the last.
pub fn path(ir: &Ir, caption: &str, places: &[(String, Span)]) -> Option<Picture> {
    let mark =
        |(text, span): &(String, Span), role| Mark { text: text.clone(), place: ir.source.place(*span, None), role };
    let (last, entered) = places.split_last()?;
    let mut item = RegionItem::Line(mark(last, Role::Use));
    for place in entered.iter().rev() {
        item = RegionItem::Region(RegionBox { label: mark(place, Role::Plain), is_isolated: false, items: vec![item] });
    }
    let RegionItem::Region(root) = item else { return None };
    Some(Picture::Regions { caption: caption.into(), root })
}
