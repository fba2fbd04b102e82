//! Where in the program a write has to be to spoil a read. The analysis skips all other pairs, many at a time.

use irlab_ir::*;

/// A stretch of ops, which are numbered in the order of the text.
#[derive(Clone, Copy)]
pub struct Stretch {
    first: usize,
    last: usize,
}

impl Stretch {
    const ALL: Self = Self { first: 0, last: usize::MAX };

    fn meets(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    fn contains(self, other: Self) -> bool {
        self.first <= other.first && other.last <= self.last
    }
}

/// The writes that may spoil a read. Those that come before its definitions cannot, and neither can those after it.
#[derive(Clone, Copy)]
pub struct Reach {
    /// From the definitions to the read, with any loop that holds the read and not a definition.
    near: Stretch,
    /// The surroundings in which the order of the text is the order of execution, so that `near` says all.
    straight: Stretch,
    /// What holds any other branch or block, whose place in the text says nothing.
    far: Stretch,
}

impl Reach {
    const ALL: Self = Self { near: Stretch::ALL, straight: Stretch::ALL, far: Stretch::ALL };

    pub fn may_include(self, writes: Stretch) -> bool {
        if self.straight.contains(writes) { self.near.meets(writes) } else { self.far.meets(writes) }
    }
}

/// What is known of where some accesses are.
pub trait Bound: Copy {
    const EMPTY: Self;

    fn union(self, other: Self) -> Self;
}

impl Bound for Stretch {
    const EMPTY: Self = Self { first: usize::MAX, last: 0 };

    fn union(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

impl Bound for Reach {
    const EMPTY: Self = Self { near: Stretch::EMPTY, straight: Stretch::ALL, far: Stretch::EMPTY };

    fn union(self, other: Self) -> Self {
        let (left, right) = (self.straight, other.straight);
        let straight = Stretch { first: left.first.max(right.first), last: left.last.min(right.last) };
        Self { near: self.near.union(other.near), straight, far: self.far.union(other.far) }
    }
}

/// The stretch of each op, which includes the ops inside it.
pub struct Numbering(HashMap<Op, Stretch>);

impl Numbering {
    pub fn of(ir: &Ir, root: Op) -> Self {
        let mut stretches: HashMap<Op, Stretch> = HashMap::new();
        for (first, op) in ir.pre_order(root).into_iter().enumerate().rev() {
            let blocks = ir.regions(op).iter().flat_map(|&region| ir.blocks(region));
            let last = blocks.filter_map(|block| Some(stretches[&ir.last_op(block)?].last)).max();
            stretches.insert(op, Stretch { first, last: last.unwrap_or(first) });
        }
        Self(stretches)
    }

    pub fn stretch(&self, op: Op) -> Stretch {
        self.0.get(&op).copied().unwrap_or(Stretch::ALL)
    }

    pub fn reach(&self, ir: &Ir, reader: Op, definitions: &[Value]) -> Reach {
        let each = definitions.iter().map(|&definition| self.reach_from(ir, reader, definition).unwrap_or(Reach::ALL));
        each.fold(Reach::EMPTY, Reach::union)
    }

    fn between(&self, first: Op, last: Op) -> Option<Stretch> {
        Some(Stretch { first: self.0.get(&first)?.first, last: self.0.get(&last)?.last })
    }

    fn reach_from(&self, ir: &Ir, reader: Op, definition: Value) -> Option<Reach> {
        let mut block = ir.value_block(definition)?;
        let around_reader = ir.ancestors(reader).find(|&op| ir.parent_block(op) == Some(block))?;
        let near = self.between(ir.defining_op(definition).or(ir.first_op(block))?, around_reader)?;
        let (mut straight, mut far) = (None, near);
        while let Some(owner) = ir.block_owner(block)
            && let Some(&whole) = self.0.get(&owner)
        {
            if !matches!(*ir.regions(owner), [region] if ir.only_block(region).is_some()) {
                straight = straight.or(self.between(ir.first_op(block)?, ir.last_op(block)?));
                far = whole;
            }
            let Some(outer) = ir.parent_block(owner) else { break };
            block = outer;
        }
        Some(Reach { near, straight: straight.unwrap_or(Stretch::ALL), far })
    }
}

/// A list that also knows the bound of each group of its items, and of each group of groups. Accesses are mostly added
/// in the order of the text or against it, so those bounds are tight.
pub struct BoundedList<T, B> {
    items: Vec<(T, B)>,
    /// The bounds of the complete groups, the smallest groups first.
    levels: Vec<Vec<B>>,
    pub whole: B,
}

const GROUP: usize = 8;

impl<T, B: Bound> Default for BoundedList<T, B> {
    fn default() -> Self {
        Self { items: Vec::new(), levels: Vec::new(), whole: B::EMPTY }
    }
}

impl<T, B: Bound> BoundedList<T, B> {
    pub fn last(&self) -> Option<&T> {
        self.items.last().map(|(item, _)| item)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn push(&mut self, item: T, bound: B) {
        self.items.push((item, bound));
        self.whole = self.whole.union(bound);
        let (mut level, mut count) = (0usize, self.items.len());
        while count.is_multiple_of(GROUP) {
            let member = |index: usize| if level == 0 { self.items[index].1 } else { self.levels[level - 1][index] };
            let group = (count - GROUP..count).map(member).fold(B::EMPTY, B::union);
            if level == self.levels.len() {
                self.levels.push(Vec::new());
            }
            self.levels[level].push(group);
            (level, count) = (level + 1, count / GROUP);
        }
    }

    pub fn append(&mut self, other: Self) {
        for (item, bound) in other.items {
            self.push(item, bound);
        }
    }

    /// The items whose bounds pass the test, in order. A union must pass it if one of its parts does.
    pub fn matching(&self, test: impl Fn(B) -> bool) -> impl Iterator<Item = &(T, B)> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while let Some(entry) = self.items.get(index) {
                let skipped = self.failing_group(index, &test);
                index += skipped.unwrap_or(1);
                if skipped.is_none() && test(entry.1) {
                    return Some(entry);
                }
            }
            None
        })
    }

    /// The size of the largest group that starts at the index and fails the test.
    fn failing_group(&self, index: usize, test: &impl Fn(B) -> bool) -> Option<usize> {
        let (mut size, mut largest) = (GROUP, None);
        for level in &self.levels {
            if !index.is_multiple_of(size) || level.get(index / size).is_none_or(|&bound| test(bound)) {
                break;
            }
            (largest, size) = (Some(size), size * GROUP);
        }
        largest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_gives_what_a_scan_would_and_skips_the_rest() {
        let mut list = BoundedList::default();
        for item in 0..5000 {
            let first = if item == 777 { 4000 } else { item };
            list.push(item, Stretch { first, last: first + 1 });
        }
        let tests = std::cell::Cell::new(0);
        let meets = |bound: Stretch| {
            tests.set(tests.get() + 1);
            bound.meets(Stretch { first: 4000, last: 4001 })
        };
        assert_eq!(list.matching(meets).map(|&(item, _)| item).collect::<Vec<_>>(), [777, 3999, 4000, 4001]);
        assert!(tests.get() < 200, "{}", tests.get());
    }
}
