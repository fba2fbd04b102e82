//! Nested region boxes, with a use that cannot reach its definition.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_protocol::{Mark, Picture, RegionBox, RegionItem, Role};

use super::{definition_mark, mark};
use crate::text::Text;

/// A mark, and the regions around it from the outermost in.
type Nested<'a> = (&'a [Region], Mark);

/// `wall` is the isolated op that the use would have to reach out of.
pub fn picture(text: Text, user: Op, value: Value, wall: Option<Op>) -> Option<Picture> {
    let ir = text.ir;
    let chain = |innermost: Region| {
        let mut regions: Vec<_> =
            std::iter::successors(Some(innermost), |&region| ir.parent_region(ir.region_owner(region)?)).collect();
        regions.reverse();
        regions
    };
    let (defined_in, used_in) = (chain(ir.value_region(value)?), chain(ir.parent_region(user)?));
    let outermost = defined_in.iter().zip(&used_in).take_while(|(left, right)| left == right).count().checked_sub(1)?;
    let mut marks = [
        (&defined_in[outermost + 1..], definition_mark(text, value)),
        (&used_in[outermost + 1..], mark(text, text.op(user), Role::Use)),
    ];
    marks.order_by_key(|(_, mark)| mark.place.map(|place| place.start));
    let name = ir.mention(value);
    let caption = match wall.filter(|_| defined_in.len() == outermost + 1) {
        Some(wall) => {
            format!("`{}` is isolated from above: the use of {name} would have to cross its wall.", ir.op_name(wall))
        }
        None => format!("A use can look outward only. {name} is defined in a region that is not around this use."),
    };
    Some(Picture::Regions { caption, root: boxed(text, used_in[outermost], marks.into()) })
}

/// The marks share no region inside this one.
fn boxed(text: Text, region: Region, marks: Vec<Nested>) -> RegionBox {
    let ir = text.ir;
    let owner = ir.region_owner(region);
    let name = owner.map_or("region".into(), |owner| {
        let symbol = ir.symbol_name(owner).map(|name| format!(" @{}", ir.name_str(name)));
        let number = ir.regions(owner).iter().position(|&each| each == region).filter(|_| ir.regions(owner).len() > 1);
        format!(
            "{}{}",
            ir.op_name(owner),
            symbol.or(number.map(|number| format!(", region #{number}"))).unwrap_or_default()
        )
    });
    let item = |(regions, mark): Nested| match regions.split_first() {
        Some((&inner, rest)) => RegionItem::Region(boxed(text, inner, vec![(rest, mark)])),
        None => RegionItem::Line(mark),
    };
    RegionBox {
        label: Mark { text: name, ..mark(text, owner.map_or(Span::NOWHERE, |owner| ir.loc(owner).span), Role::Plain) },
        is_isolated: owner.is_some_and(|owner| ir.has_trait(owner, Trait::IsolatedFromAbove)),
        items: marks.into_iter().map(item).collect(),
    }
}
