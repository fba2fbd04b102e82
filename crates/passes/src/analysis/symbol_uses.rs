//! Where symbols are named.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_verify::{SymbolTables, Visibility, is_symbol, may_be_unknown_symbol_table, visibility};

use crate::hooks::Call;

/// Visits each symbol reference in the op's own attributes, however deep in them it is.
pub fn for_each_reference(ir: &Ir, op: Op, visit: &mut dyn FnMut(Attr)) {
    let attrs = ir.slots(op).iter().flatten().copied().chain(ir.discardable_attrs(op).iter().map(|entry| entry.value));
    let mut pending: SmallVec<[Entity; 8]> = attrs.map(Entity::Attr).collect();
    // Aliases let a small text name an attribute that is huge when it is spelt out.
    let mut seen = HashSet::new();
    while let Some(entity) = pending.pop() {
        match entity {
            Entity::Attr(attr) => match ir.attr_kind(attr) {
                AttrKind::SymbolRef(..) => visit(attr),
                AttrKind::Integer(..) | AttrKind::Float(_) | AttrKind::Enum(..) | AttrKind::String(_, None) => {}
                _ if seen.insert(entity) => pending.extend(ir.parts(entity)),
                _ => {}
            },
            Entity::Type(ty) if ir.bit_width(ty).is_none() && seen.insert(entity) => pending.extend(ir.parts(entity)),
            Entity::Type(_) => {}
        }
    }
}

/// Visits the references in `root` and in what it holds, short of the bodies of symbol tables.
/// Returns false if an unknown op there could be a symbol table, so that they may mean something else.
pub fn for_each_reference_within(ir: &Ir, root: Op, visit: &mut dyn FnMut(Op, Attr)) -> bool {
    let mut is_certain = true;
    ir.walk(root, &mut |op| {
        is_certain &= !may_be_unknown_symbol_table(ir, op);
        for_each_reference(ir, op, &mut |reference| visit(op, reference));
        !ir.has_trait(op, Trait::SymbolTable)
    });
    is_certain
}

/// Whether only ops that the pass can see may name the symbol. `is_hidden` says so of its table's symbols.
pub fn has_only_visible_uses(ir: &Ir, symbol: Op, is_hidden: bool) -> bool {
    is_symbol(ir, symbol)
        && match visibility(ir, symbol) {
            Visibility::Public => false,
            Visibility::Private => true,
            Visibility::Nested => is_hidden,
        }
}

/// Each symbol table in `root`, the inner ones first, and whether its symbols are hidden from outside `root`.
pub fn symbol_tables_in(ir: &Ir, root: Op) -> Vec<(Op, bool)> {
    fn visit(ir: &Ir, op: Op, is_hidden: bool, tables: &mut Vec<(Op, bool)>) {
        let is_table = ir.has_trait(op, Trait::SymbolTable);
        let is_hidden = is_hidden || !is_table || !is_symbol(ir, op) || visibility(ir, op) == Visibility::Private;
        let parents = ir.child_ops(op).filter(|&child| !ir.regions(child).is_empty());
        parents.for_each(|child| visit(ir, child, is_hidden, tables));
        tables.extend(is_table.then_some((op, is_hidden)));
    }
    let mut tables = Vec::new();
    visit(ir, root, ir.parent_block(root).is_none(), &mut tables);
    tables
}

/// The body of a function that has one.
pub fn callable_region(ir: &Ir, op: Op) -> Option<Region> {
    let region = *ir.regions(op).first().filter(|_| ir.has_trait(op, Trait::Function))?;
    ir.entry_block(region).map(|_| region)
}

/// The function with a body that `op` calls directly.
pub fn resolve_call(ir: &Ir, symbols: &mut SymbolTables, op: Op) -> Option<Op> {
    let callee = symbols.lookup(ir, op, ir.info(op).hooks.get::<Call>()?.0(ir, op).callee?)?;
    callable_region(ir, callee).map(|_| callee)
}

pub fn call_arguments<'a>(ir: &'a Ir, call: Op) -> &'a [Value] {
    ir.info(call).hooks.get::<Call>().map_or(&[], |hook| &ir.operands(call)[hook.0(ir, call).arguments])
}
