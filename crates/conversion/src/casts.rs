//! Materialisations: the casts between values that have been converted and ops that have not, and the other way round.

use irlab_ir::*;

use crate::{CAST, Conversion};

#[derive(Default)]
pub(crate) struct Casts {
    /// Every cast that the driver made, the oldest first.
    all: Vec<Op>,
    /// Those from a new value back to the type of the old one.
    back: HashSet<Op>,
    /// For a value that stays, its cast to the converted type.
    forward: HashMap<Value, Op>,
}

impl Conversion<'_, '_, '_> {
    fn insert_at_definition(&mut self, value: Value) {
        match self.defining_op(value) {
            Some(op) => self.rw.insert_after(op),
            None => self.rw.insert_at_start(self.value_block(value).expect("an argument has a block")),
        }
    }

    fn move_to_definition(&mut self, cast: Op) {
        let input = self.operand(cast, 0);
        let block = self.value_block(input).expect("the value is in a block");
        let before = self.defining_op(input).map_or(self.first_op(block), |op| self.next_op(op));
        if before != Some(cast) {
            self.rw.move_op(cast, block, before);
        }
    }

    fn cast(&mut self, loc: Loc, inputs: &[Value], ty: Type) -> Op {
        self.insert_at_definition(inputs[0]);
        let cast = self.rw.create(self.new_op(CAST, loc).operands(inputs).results(&[ty]));
        self.casts.all.push(cast);
        cast
    }

    pub(crate) fn cast_back(&mut self, loc: Loc, parts: &[Value], original: Type) -> Value {
        if let [only] = *parts
            && self.type_of(only) == original
        {
            return only;
        }
        let cast = self.cast(loc, parts, original);
        self.casts.back.insert(cast);
        self.result(cast)
    }

    /// Makes a cast of arguments take the one value that they are the parts of.
    fn pack_inputs(&mut self, cast: Op) {
        let parts = Values::from(self.operands(cast));
        if !self.types.are_parts(self, self.result_types(cast)[0], &parts) {
            return;
        }
        self.insert_at_definition(parts[0]);
        // These ops outlast a pattern that gives up.
        let created = std::mem::take(&mut self.created);
        let (types, loc, original) = (self.types, self.loc(cast), self.result_types(cast)[0]);
        let packed = types.pack(self, loc, original, &parts);
        self.created = created;
        self.rw.modify(cast, |ir| ir.set_operands(cast, &[packed]));
        self.move_to_definition(cast);
    }

    /// The operands of `op` with their converted types. Nothing if one has none. The insertion point ends before `op`.
    pub fn converted_operands(&mut self, op: Op) -> Option<Values> {
        let types: Option<Types> = self.operand_types(op).iter().map(|&ty| self.types.convert(self, ty)).collect();
        let mut operands = Values::new();
        for (index, ty) in types?.into_iter().enumerate() {
            operands.push(self.converted(self.operand(op, index), ty, self.loc(op)));
        }
        self.rw.insert_before(op);
        Some(operands)
    }

    fn converted(&mut self, value: Value, ty: Type, loc: Loc) -> Value {
        if self.type_of(value) == ty {
            return value;
        }
        if let Some(cast) = self.defining_op(value).filter(|op| self.casts.back.contains(op)) {
            self.pack_inputs(cast);
            if self.type_of(self.operand(cast, 0)) == ty {
                return self.operand(cast, 0);
            }
        }
        let known = self.casts.forward.get(&value).copied();
        let cast = known.unwrap_or_else(|| self.cast(loc, &[value], ty));
        self.casts.forward.insert(value, cast);
        self.result(cast)
    }

    /// Whether the op is a cast that stands for a value which this conversion has replaced.
    pub fn stands_for_replaced(&self, op: Op) -> bool {
        self.casts.back.contains(&op)
    }

    pub(crate) fn cast_count(&self) -> usize {
        self.casts.all.len()
    }

    /// Takes back the casts that were made for a pattern that gave up.
    pub(crate) fn erase_casts_since(&mut self, count: usize) {
        for cast in self.casts.all.split_off(count) {
            let input = self.operand(cast, 0);
            self.casts.forward.remove(&input);
            self.rw.erase(cast);
        }
    }

    /// The value of the wanted type that a chain of casts began with.
    fn origin(&self, cast: Op) -> Option<Value> {
        // In a graph region the chain may be a circle.
        const LONGEST_CHAIN: usize = 64;
        let mut link = cast;
        for _ in 0..LONGEST_CHAIN {
            let (&[input], [_]) = (self.operands(link), self.results(link)) else { return None };
            if self.type_of(input) == self.result_types(cast)[0] {
                return Some(input).filter(|&input| input != self.result(cast));
            }
            link = self.defined_by(input, CAST)?;
        }
        None
    }

    /// Leaves only the casts that some op still needs.
    pub(crate) fn settle_casts(&mut self, root: Op) {
        let mut casts = std::mem::take(&mut self.casts.all);
        casts.retain(|&cast| !self.is_erased(cast));
        for &cast in &casts {
            if let Some(origin) = self.origin(cast) {
                self.rw.replace_results(cast, &[origin]);
            }
        }
        // A cast may be used by an earlier one, if the value's user was converted first.
        for &cast in casts.iter().rev().chain(&casts) {
            if !self.is_erased(cast) && !self.is_used(self.result(cast)) {
                self.rw.erase(cast);
            }
        }
        for &cast in &casts {
            if !self.is_erased(cast) && self.casts.back.contains(&cast) {
                self.pack_inputs(cast);
                self.move_to_definition(cast);
            }
        }
        if !casts.is_empty() {
            self.rw.report(root, "materialize", "a cast stays only where a converted op meets one that was not");
        }
    }
}
