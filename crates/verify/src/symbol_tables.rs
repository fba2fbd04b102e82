use irlab_ir::schema::Trait;
use irlab_ir::{Attr, AttrKind, HashMap, HashSet, Ir, Name, Op};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Visibility {
    Public,
    Private,
    Nested,
}

pub fn visibility(ir: &Ir, symbol: Op) -> Visibility {
    match ir.attr_str(symbol, "sym_visibility") {
        Some("private") => Visibility::Private,
        Some("nested") => Visibility::Nested,
        _ => Visibility::Public,
    }
}

pub fn is_symbol(ir: &Ir, op: Op) -> bool {
    ir.has_trait(op, Trait::Symbol) || ir.has_trait(op, Trait::OptionalSymbol) && ir.has_attr(op, "sym_name")
}

/// An op of an unknown dialect that has one region could be a symbol table.
pub fn may_be_unknown_symbol_table(ir: &Ir, op: Op) -> bool {
    ir.info(op).dialect.is_none() && ir.regions(op).len() == 1
}

/// `from` or the op around it that is a symbol table. Nothing if an op on the way could be one.
pub fn nearest_symbol_table(ir: &Ir, from: Op) -> Option<Op> {
    let mut known = ir.ancestors(from).take_while(|&op| !may_be_unknown_symbol_table(ir, op));
    known.find(|&op| ir.has_trait(op, Trait::SymbolTable))
}

/// Resolves symbols. Each table is indexed when it is first searched.
pub struct SymbolTables {
    tables: HashMap<Op, HashMap<Name, Op>>,
    /// Symbols that failed to verify. Nothing can be checked against them, so they are not found.
    pub(crate) broken: HashSet<Op>,
    pub(crate) met_broken: bool,
}

impl SymbolTables {
    /// Only a holder of the whole IR can make one. An op's own verifier, which shares the IR, cannot:
    ///
    /// ```compile_fail
    /// fn verify(ir: &irlab_ir::Ir) {
    ///     irlab_verify::SymbolTables::new(ir);
    /// }
    /// ```
    pub fn new(_exclusive: &mut Ir) -> Self {
        Self::for_verifier()
    }

    pub(crate) fn for_verifier() -> Self {
        Self { tables: HashMap::default(), broken: HashSet::default(), met_broken: false }
    }

    /// Call this after adding, renaming or erasing a symbol of the table.
    pub fn invalidate(&mut self, table: Op) {
        self.tables.remove(&table);
    }

    /// The first op directly in `table` that has this name.
    pub fn lookup_name(&mut self, ir: &Ir, table: Op, name: Name) -> Option<Op> {
        let symbols = self.tables.entry(table).or_insert_with(|| {
            let mut symbols = HashMap::default();
            for (name, op) in ir.child_ops(table).filter_map(|op| Some((ir.symbol_name(op)?, op))) {
                symbols.entry(name).or_insert(op);
            }
            symbols
        });
        let found = *symbols.get(&name)?;
        let is_broken = self.broken.contains(&found);
        self.met_broken |= is_broken;
        (!is_broken).then_some(found)
    }

    /// Resolves a symbol reference, nested or not, starting in `table`.
    pub fn lookup_in(&mut self, ir: &Ir, table: Op, reference: Attr) -> Option<Op> {
        let AttrKind::SymbolRef(root, nested) = ir.attr_kind(reference) else { return None };
        nested.iter().try_fold(self.lookup_name(ir, table, *root)?, |table, &name| {
            if ir.has_trait(table, Trait::SymbolTable) { self.lookup_name(ir, table, name) } else { None }
        })
    }

    /// Resolves a symbol reference as `user` sees it.
    pub fn lookup(&mut self, ir: &Ir, user: Op, reference: Attr) -> Option<Op> {
        self.lookup_in(ir, nearest_symbol_table(ir, user)?, reference)
    }
}
