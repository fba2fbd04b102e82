use irlab_ir::{Id, Ir, Op};

const SLOTS: usize = 256;
const MOST_IDS: usize = 8;

/// All that an op's counts, constraints and type traits depend on: its name, how many parts it has, its
/// types and its inherent attributes.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Shape {
    info: usize,
    counts: [u8; 4],
    ids: [u32; MOST_IDS],
}

impl Shape {
    /// Nothing for an op with many parts.
    #[inline]
    pub fn of(ir: &Ir, op: Op) -> Option<Self> {
        let (operands, results, slots) = (ir.operands(op), ir.result_types(op), ir.slots(op));
        let (regions, successors) = (ir.regions(op).len().try_into().ok()?, ir.successors(op).len().try_into().ok()?);
        if operands.len() + results.len() + slots.len() > MOST_IDS {
            return None;
        }
        let mut ids = [0; MOST_IDS];
        let (of_operands, rest) = ids.split_at_mut(operands.len());
        let (of_results, of_slots) = rest.split_at_mut(results.len());
        of_operands.iter_mut().zip(operands).for_each(|(id, &value)| *id = ir.type_of(value).index() as u32);
        of_results.iter_mut().zip(results).for_each(|(id, ty)| *id = ty.index() as u32);
        of_slots.iter_mut().zip(slots).for_each(|(id, attr)| *id = attr.map_or(0, |attr| attr.index() as u32 + 1));
        let counts = [operands.len() as u8, results.len() as u8, regions, successors];
        Some(Self { info: std::ptr::from_ref(ir.info(op)).addr(), counts, ids })
    }

    #[inline]
    fn slot(&self) -> usize {
        let mixed = self.ids.iter().fold(self.info as u32, |mixed, &id| mixed.rotate_left(5) ^ id);
        (mixed.wrapping_mul(0x9E37_79B9) >> 24) as usize % SLOTS
    }
}

/// The shapes that have passed lately. A program has few, so most ops need no second look at their types.
pub struct Accepted(Box<[Shape; SLOTS]>);

impl Accepted {
    pub fn new() -> Self {
        Self(Box::new([Shape::default(); SLOTS]))
    }

    #[inline]
    pub fn contains(&self, shape: &Shape) -> bool {
        self.0[shape.slot()] == *shape
    }

    pub fn insert(&mut self, shape: Shape) {
        self.0[shape.slot()] = shape;
    }
}
