use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_verify::{SymbolTables, Visibility, is_symbol, may_be_unknown_symbol_table, visibility};

use crate::*;

rule! {
    /// A symbol may be erased only when every use of it is known. An op of an unknown dialect that has a
    /// region could be a symbol table, and then a name inside it would mean a symbol of its own. So the uses
    /// cannot be told apart, and the pass refuses to guess.
    UNKNOWN_TABLE = "pass.unknown-symbol-table", "Erasing symbols needs every symbol table to be known",
    bad: "func.func @f() {\n  \"demo.scope\"() ({\n    \"demo.end\"() : () -> ()\n  }) : () -> ()\n  return\n}",
    good: "func.func @f() {\n  scf.execute_region {\n    scf.yield\n  }\n  return\n}",
    args: ["--allow-unregistered-dialect", "--symbol-dce"],
}

pub static PASS: Pass = Pass {
    name: "symbol-dce",
    class: "SymbolDCE",
    description: "Erases private functions and other symbols that nothing refers to",
    anchor: Anchor::Any,
    options: &[],
    run,
};

fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    super::require_symbol_table(&runner.rw, root, "SymbolDCE")?;
    if let Some(table) = runner.text_op_in(root, |op| may_be_unknown_symbol_table(&runner.rw, op)) {
        runner.decline(&PASS, table, "on the module around", "the symbols that are named inside it may be its own");
        return Ok(());
    }
    let symbols = runner.symbol_tables();
    let Runner { rw, marks, .. } = runner;
    marks.ops.clear();
    let mut search = Search { ir: rw, symbols, live: &mut marks.ops, pending: Vec::new() };
    let is_hidden =
        rw.parent_block(root).is_none() || !is_symbol(rw, root) || visibility(rw, root) == Visibility::Private;
    search.open_table(root, is_hidden);
    while let Some((op, table, is_hidden)) = search.pending.pop() {
        if !search.visit(op, table, is_hidden) {
            let message = "operation contains potentially unknown symbol table, meaning that we can't reliable compute symbol uses";
            return Err(rw.error(op, &UNKNOWN_TABLE, message));
        }
    }
    for (table, _) in symbol_tables_in(rw, root) {
        for op in rw.child_ops(table).filter(|&op| is_symbol(rw, op) && !marks.ops.contains(op)).collect::<Vec<_>>() {
            rw.erase(op);
            rw.report(op, "dead-symbol", "nothing that is needed refers to it, and nothing outside can");
        }
    }
    Ok(())
}

struct Search<'a, 'c> {
    ir: &'a Ir<'c>,
    symbols: SymbolTables,
    live: &'a mut Set<Op>,
    /// Live ops, each with its table and whether the symbols of that are hidden from outside.
    pending: Vec<(Op, Op, bool)>,
}

impl Search<'_, '_> {
    fn open_table(&mut self, table: Op, is_hidden: bool) {
        let ir = self.ir;
        for op in ir.child_ops(table) {
            if !(has_only_visible_uses(ir, op, is_hidden) && is_unused(ir, op)) && self.live.insert(op) {
                self.pending.push((op, table, is_hidden));
            }
        }
    }

    /// Returns false if the uses in `root` are not certain.
    fn visit(&mut self, root: Op, table: Op, is_hidden: bool) -> bool {
        let (ir, mut is_certain) = (self.ir, true);
        ir.walk(root, &mut |op| {
            is_certain &= !may_be_unknown_symbol_table(ir, op);
            for_each_reference(ir, op, &mut |reference| self.resolve(table, reference, is_hidden));
            let is_table = ir.has_trait(op, Trait::SymbolTable);
            if is_table {
                self.open_table(op, is_hidden || !is_symbol(ir, op) || visibility(ir, op) == Visibility::Private);
            }
            !is_table
        });
        is_certain
    }

    /// Every table on the way to the symbol is live too.
    fn resolve(&mut self, mut table: Op, reference: Attr, is_hidden: bool) {
        let AttrKind::SymbolRef(root, nested) = self.ir.attr_kind(reference) else { return };
        for &name in std::iter::once(root).chain(nested) {
            let Some(symbol) = self.symbols.lookup_name(self.ir, table, name) else { return };
            if self.live.insert(symbol) {
                self.pending.push((symbol, table, is_hidden));
            }
            table = symbol;
        }
    }
}
