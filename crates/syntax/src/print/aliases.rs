//! Which attributes and types print as aliases, and under what names.

use irlab_ir::*;

use super::Printer;

struct Seen {
    entity: Entity,
    /// How many levels of aliases it is made of. Shallow ones are defined first.
    depth: u32,
    /// Used only in ops' locations, so it can be defined at the end of the file.
    can_wait: bool,
}

#[derive(Default)]
pub(super) struct Collector {
    seen: Vec<Seen>,
    indices: HashMap<Entity, usize>,
    /// Whether each type and attribute has anything with an alias in it.
    types_have: SideTable<Type, Option<bool>>,
    attrs_have: SideTable<Attr, Option<bool>>,
    /// The visits that have told it something new, in order.
    roots: Vec<(Entity, bool)>,
}

pub(super) struct Alias {
    pub entity: Entity,
    pub name: String,
    pub can_wait: bool,
}

fn stem(cx: &Context, entity: Entity) -> Option<&'static str> {
    match entity {
        Entity::Type(ty) => cx.type_kind(ty).alias_name(),
        Entity::Attr(attr) => cx.attr_kind(attr).alias_name(cx),
    }
}

impl Collector {
    /// Keeps its own stack, because a chain of locations can be very long.
    fn visit(&mut self, cx: &Context, root: Entity, can_wait: bool) {
        if self.indices.get(&root).is_some_and(|&index| can_wait || !self.seen[index].can_wait) {
            return;
        }
        self.roots.push((root, can_wait));
        let mut pending: SmallVec<[_; 8]> = smallvec![(root, false)];
        while let Some((entity, parts_are_done)) = pending.pop() {
            if parts_are_done {
                let deepest =
                    cx.parts(entity).iter().map(|part| self.seen[self.indices[part]].depth).max().unwrap_or(0);
                self.seen[self.indices[&entity]].depth =
                    if deepest > 0 { deepest + 1 } else { stem(cx, entity).is_some().into() };
                continue;
            }
            let index = *self.indices.entry(entity).or_insert(self.seen.len());
            match self.seen.get_mut(index) {
                Some(seen) if can_wait || !seen.can_wait => continue,
                Some(seen) => seen.can_wait = false,
                None => {
                    self.seen.push(Seen { entity, depth: 0, can_wait });
                    pending.push((entity, true));
                }
            }
            pending.extend(cx.parts(entity).into_iter().rev().map(|part| (part, false)));
        }
    }

    /// Whether printing the op can meet anything that gets an alias. That is far quicker to find out than to try.
    pub fn may_learn_from(&mut self, ir: &Ir, op: Op) -> bool {
        let values = ir.operands(op).iter().chain(ir.results(op));
        let attrs = ir.slots(op).iter().flatten().copied().chain([ir.discardable_dictionary(op)]);
        let mut entities = values.map(|&value| Entity::Type(ir.type_of(value))).chain(attrs.map(Entity::Attr));
        !ir.regions(op).is_empty() || entities.any(|entity| self.has_aliased(ir, entity))
    }

    /// A location has an alias itself, so this never follows a long chain of them.
    #[inline]
    fn has_aliased(&mut self, cx: &Context, entity: Entity) -> bool {
        if let Some(known) = *self.known_of(entity) {
            return known;
        }
        let has = stem(cx, entity).is_some() || cx.parts(entity).into_iter().any(|part| self.has_aliased(cx, part));
        *self.known_of(entity) = Some(has);
        has
    }

    #[inline]
    fn known_of(&mut self, entity: Entity) -> &mut Option<bool> {
        match entity {
            Entity::Type(ty) => &mut self.types_have[ty],
            Entity::Attr(attr) => &mut self.attrs_have[attr],
        }
    }

    /// Takes in what `other` has met, as if it came next.
    pub fn append(&mut self, cx: &Context, other: Self) {
        for (root, can_wait) in other.roots {
            self.visit(cx, root, can_wait);
        }
    }

    /// In the order of their definitions. Those that are kept from the text are not among them.
    pub fn aliases(self, ir: &Ir) -> Vec<Alias> {
        let (cx, kept) = (ir.cx, &ir.written.kept_aliases);
        let (named, taken): (HashSet<_>, HashSet<_>) =
            kept.iter().map(|&(name, entity)| (entity, &ir.source.text[name.range()])).unzip();
        let mut aliased: Vec<_> = self
            .seen
            .into_iter()
            .filter(|seen| !named.contains(&seen.entity))
            .filter_map(|seen| Some((stem(cx, seen.entity)?, seen)))
            .collect();
        aliased.order_by_key(|(stem, seen)| (seen.depth, matches!(seen.entity, Entity::Attr(_)), *stem));
        let mut counts = HashMap::new();
        let name = |(stem, Seen { entity, can_wait, .. })| {
            let sigil = if matches!(entity, Entity::Type(_)) { '!' } else { '#' };
            let next = || match *counts.entry(stem).and_modify(|count| *count += 1).or_insert(0) {
                0 => format!("{sigil}{stem}"),
                count => format!("{sigil}{stem}{count}"),
            };
            let name = std::iter::repeat_with(next).find(|name| !taken.contains(name.as_str())).unwrap_or_default();
            Alias { entity, name, can_wait }
        };
        aliased.into_iter().map(name).collect()
    }
}

impl Printer<'_, '_> {
    /// In the dry run: takes in what has been met since the last op, and then the next op's location.
    pub(super) fn collect_aliases(&mut self, location: Option<Attr>) {
        let (Some(collector), Some(met)) = (&mut self.aliases, &mut self.attrs.collected) else { return };
        met.drain(..).for_each(|entity| collector.visit(self.ir, entity, false));
        location.into_iter().for_each(|location| collector.visit(self.ir, Entity::Attr(location), true));
        self.attrs.out.clear();
    }
}
