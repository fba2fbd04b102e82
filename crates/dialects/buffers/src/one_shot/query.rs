//! Questions about tensors that follow them from op to op, and what the analysis has found so far.

use std::cell::RefCell;

use irlab_ir::*;

use super::sets::Sets;
use super::*;

/// Why an operand cannot be used in place.
#[derive(Clone, Copy)]
pub enum Reason {
    Overwrites { write: Operand, read: Operand },
    ReadOnly { write: Operand, value: Value },
    Races { write: Operand },
}

/// What a function does with one argument.
#[derive(Default)]
pub struct ArgumentUse {
    pub is_read: bool,
    pub is_written: bool,
    /// The positions of the results that may share its buffer.
    pub results: Aliases<usize>,
}

#[derive(Default)]
pub struct Facts {
    pub in_place: HashSet<Operand>,
    pub copied: HashMap<Operand, Reason>,
    /// Tensors that may share memory.
    pub aliases: Sets,
    /// Tensors that are sure to have the very same buffer.
    pub equivalents: Sets,
    pub functions: HashMap<Op, Vec<ArgumentUse>>,
    /// Whether a block can be reached from itself.
    pub cycles: RefCell<HashMap<Block, bool>>,
}

#[derive(Clone, Copy)]
pub struct Query<'a, 'c> {
    pub ir: &'a Ir<'c>,
    pub settings: &'a Settings,
    pub facts: &'a Facts,
}

impl<'c> std::ops::Deref for Query<'_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.ir
    }
}

/// Where a walk back through the aliases ended.
#[derive(Default)]
pub struct Origins {
    pub found: Values,
    pub dead_ends: Values,
}

impl Query<'_, '_> {
    pub fn model(&self, op: Op) -> Option<&'static Bufferizable> {
        self.settings.model(self, op)
    }

    /// An unknown op may do anything with its operands.
    pub fn reads(&self, operand: Operand) -> bool {
        self.model(operand.op).is_none_or(|model| (model.reads)(self, operand))
    }

    pub fn writes(&self, operand: Operand) -> bool {
        self.model(operand.op).is_none_or(|model| (model.writes)(self, operand))
    }

    pub fn aliases(&self, operand: Operand) -> Aliases<Value> {
        match self.model(operand.op) {
            Some(model) => (model.aliases)(self, operand),
            None => self.all_tensors_of(operand.op),
        }
    }

    pub fn all_tensors_of(&self, op: Op) -> Aliases<Value> {
        let arguments = self.regions(op).iter().flat_map(|&region| self.region_arguments(region));
        let values = self.results(op).iter().chain(arguments).copied();
        values.filter(|&value| holds_tensor(self, value)).map(Alias::perhaps).collect()
    }

    pub fn sources(&self, value: Value) -> Aliases<Operand> {
        let op = owner(self, value);
        if let Some(sources) = self.model(op).and_then(|model| model.sources) {
            return sources(self, value);
        }
        let mut sources = Aliases::new();
        for operand in tensor_operands(self, op) {
            for Alias { of, is_whole, is_certain } in self.aliases(operand) {
                if of == value {
                    sources.push(Alias { of: operand, is_whole, is_certain });
                }
            }
        }
        sources
    }

    pub fn is_writable(&self, value: Value) -> bool {
        self.model(owner(self, value)).is_some_and(|model| (model.is_writable)(self, value))
    }

    pub fn are_equivalent(&self, left: Value, right: Value) -> bool {
        self.facts.equivalents.leader(left) == self.facts.equivalents.leader(right)
    }

    /// Whether the tensor, or a view of it, is ever read.
    pub fn is_read(&self, value: Value) -> bool {
        let (mut pending, mut seen) = (vec![value], HashSet::new());
        while let Some(value) = pending.pop() {
            for operand in self.uses(value) {
                if self.reads(operand) {
                    return true;
                } else if !self.writes(operand) {
                    pending.extend(self.aliases(operand).iter().map(|alias| alias.of).filter(|&it| seen.insert(it)));
                }
            }
        }
        false
    }

    pub fn feeds_a_read(&self, operand: Operand) -> bool {
        self.aliases(operand).iter().any(|alias| self.is_read(alias.of))
    }

    /// Walks back from a tensor through the aliases that `follows` allows, as far as the values that are `wanted`.
    pub fn origins(
        &self,
        start: Value,
        wanted: &dyn Fn(Value) -> bool,
        follows: &dyn Fn(Value, Alias<Operand>) -> bool,
    ) -> Origins {
        let mut origins = Origins::default();
        let (mut pending, mut seen): (Values, _) = (smallvec![start], HashSet::new());
        while let Some(value) = pending.pop() {
            if wanted(value) {
                origins.found.push(value);
                continue;
            }
            let sources = if self.model(owner(self, value)).is_some() { self.sources(value) } else { Aliases::new() };
            if sources.is_empty() || sources.iter().any(|&source| !follows(value, source)) {
                origins.dead_ends.push(value);
            }
            let earlier = sources.iter().filter(|&&it| follows(value, it)).map(|source| value_of(self, source.of));
            pending.extend(earlier.filter(|&earlier| seen.insert(earlier)));
        }
        origins
    }

    /// The values whose making gave this one its contents. With none, its contents are undefined.
    pub fn definitions(&self, value: Value) -> Origins {
        self.origins(value, &|value| self.is_definition(value), &|_, _| true)
    }

    fn is_definition(&self, value: Value) -> bool {
        let Some((op, model)) = self.defining_op(value).and_then(|op| Some((op, self.model(op)?))) else { return true };
        if let Some(fills) = model.fills {
            return fills(self, op);
        }
        let is_inner_definition = |inner: Value| is_within(self, owner(self, inner), op) && self.is_definition(inner);
        let is_defined_inside = |source: Operand| {
            source.op != op
                && !self.origins(value_of(self, source), &is_inner_definition, &|_, _| true).found.is_empty()
        };
        let sources = self.sources(value);
        sources.is_empty() || sources.iter().any(|source| self.writes(source.of) || is_defined_inside(source.of))
    }

    /// Whether a new buffer for the operand has to start with the old contents.
    pub fn needs_contents(&self, operand: Operand) -> bool {
        !self.definitions(value_of(self, operand)).found.is_empty()
            && (self.reads(operand) || !self.writes(operand) && self.feeds_a_read(operand))
    }
}

pub fn is_within(ir: &Ir, inner: Op, outer: Op) -> bool {
    std::iter::successors(Some(inner), |&op| ir.parent_op(op)).any(|op| op == outer)
}
