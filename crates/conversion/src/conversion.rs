//! What a conversion pattern works with.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::Rewriter;

use crate::TypeConverter;
use crate::casts::Casts;

/// The state of one run of the driver. It dereferences to the IR.
pub struct Conversion<'r, 'a, 'c> {
    pub rw: &'r mut Rewriter<'a, 'c>,
    pub(crate) types: &'r dyn TypeConverter,
    pub(crate) casts: Casts,
    /// The ops that the current pattern has made.
    pub(crate) created: Vec<Op>,
    /// For each value that a fold has named: what has taken its place, with the same type, or else itself.
    replaced: HashMap<Value, Value>,
    /// For each symbol table that a pattern has looked into.
    symbols: HashMap<Op, HashMap<Name, Op>>,
    /// The next number to try after the stem of a new symbol.
    suffixes: HashMap<(Op, Name), usize>,
}

impl<'c> std::ops::Deref for Conversion<'_, '_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.rw
    }
}

impl<'r, 'a, 'c> Conversion<'r, 'a, 'c> {
    pub(crate) fn new(rw: &'r mut Rewriter<'a, 'c>, types: &'r dyn TypeConverter) -> Self {
        let (casts, created, replaced, symbols, suffixes) = Default::default();
        Self { rw, types, casts, created, replaced, symbols, suffixes }
    }

    /// Makes an op, which is converted in its turn. If the pattern then gives up, the op is erased.
    pub fn create(&mut self, new: NewOp<'c>) -> Op {
        let op = self.rw.create(new);
        self.created.push(op);
        if self.has_trait(op, Trait::Symbol)
            && let (Some(name), Some(table)) = (self.symbol_name(op), self.parent_op(op))
            && let Some(symbols) = self.symbols.get_mut(&table)
        {
            symbols.insert(name, op);
        }
        op
    }

    /// Replaces `op` by values that may have other types. Its users get casts back to the types that they know.
    pub fn replace(&mut self, op: Op, values: &[Value]) {
        let mut stand_ins = Values::new();
        for (index, &value) in values.iter().enumerate() {
            let old = self.results(op)[index];
            let stand_in = self.cast_back(self.loc(op), &[value], self.type_of(old));
            self.note_replacement(old, stand_in);
            stand_ins.push(stand_in);
        }
        self.rw.replace(op, &stand_ins);
    }

    /// Signature conversion: each argument of the block becomes one argument for each of its `types`.
    pub fn convert_arguments(&mut self, block: Block, types: &[Types]) {
        let old = Values::from(self.arguments(block));
        let mut all_parts = Vec::new();
        for (index, types) in types.iter().enumerate() {
            let loc = self.argument_locs(block)[index];
            let parts: Values = types.iter().map(|&ty| self.rw.add_argument(block, ty, loc)).collect();
            all_parts.push((loc, parts));
        }
        for (&argument, (loc, parts)) in old.iter().zip(all_parts) {
            let stand_in = self.cast_back(loc, &parts, self.type_of(argument));
            self.note_replacement(argument, stand_in);
            self.rw.replace_all_uses(argument, stand_in);
        }
        self.rw.erase_arguments(block, |index| index < old.len());
    }

    /// Lets [`current`](Self::current) find what becomes of the value.
    pub(crate) fn follow(&mut self, value: Value) {
        self.replaced.entry(value).or_insert(value);
    }

    fn note_replacement(&mut self, old: Value, stand_in: Value) {
        if let Some(next) = self.replaced.get_mut(&old) {
            *next = stand_in;
            self.follow(stand_in);
        }
    }

    pub(crate) fn current(&self, mut value: Value) -> Value {
        while let Some(&next) = self.replaced.get(&value).filter(|&&next| next != value) {
            value = next;
        }
        value
    }

    /// Where to declare what `op` calls. Unlike the verifier's search, this one goes on past an op of an unknown
    /// dialect, which only might be a symbol table.
    pub fn symbol_table(&self, op: Op) -> Option<Op> {
        self.ancestors(op).find(|&outer| outer != op && self.has_trait(outer, Trait::SymbolTable))
    }

    /// The `stem`, with a number after it if the table has that name.
    pub fn unused_symbol(&mut self, table: Op, stem: &str) -> String {
        let (key, mut name) = ((table, self.cx.name(stem)), stem.to_string());
        while self.find_symbol(table, &name).is_some() {
            let suffix = self.suffixes.entry(key).or_default();
            name = format!("{stem}_{suffix}");
            *suffix += 1;
        }
        name
    }

    pub fn find_symbol(&mut self, table: Op, name: &str) -> Option<Op> {
        let ir: &Ir = self.rw;
        let read = || ir.child_ops(table).filter_map(|op| Some((ir.symbol_name(op)?, op))).collect();
        let symbols = self.symbols.entry(table).or_insert_with(read);
        symbols.get(&ir.cx.name(name)).copied().filter(|&op| !ir.is_erased(op))
    }
}
