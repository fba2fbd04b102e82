//! What a dialect has to say about ops and attributes that bear its name.

use irlab_ir::*;
use irlab_syntax::rules::UNKNOWN_DIALECT;

use crate::SymbolTables;
use crate::hooks::{
    UncheckedAttrs, VerifyAttrSymbolUses, VerifyOpAttr, VerifySymbolUses, VerifyTableAttr, VerifyValueSymbolUses,
};

rule! {
    /// Most dialects are closed: they list all their ops. A name with the dialect's prefix that is not on
    /// the list is a slip, or is from another version. Letting it through unchecked would hide that until
    /// some pass met it.
    CLOSED_DIALECT = "dialect.unknown-op", "A closed dialect has only the ops that it defines",
    bad: "%n = \"index.size_of\"() : () -> index",
    good: "%n = \"index.sizeof\"() : () -> index",
}

/// The known dialect whose prefix an attribute's name has.
pub fn owner(cx: &Context, attr: NamedAttr) -> Option<&Dialect> {
    let name = cx.name_str(attr.name);
    cx.dialect_named(&name[..name.bytes().position(|byte| byte == b'.')?])
}

#[inline]
pub fn check_attributes(ir: &Ir, op: Op) -> Result {
    for &attr in ir.discardable_attrs(op) {
        // A table's attribute names the table's own symbols, and no table around it need exist to ask for the check.
        if let Some(verify) = value_hook(ir, attr).filter(|_| ir.has_trait(op, schema::Trait::SymbolTable)) {
            with_own_symbols(ir, |symbols| verify(ir, op, symbols))?;
        }
        let Some(hooks) = owner(ir, attr).map(Dialect::hooks) else { continue };
        if let Some(VerifyOpAttr(verify)) = hooks.get() {
            verify(ir, op, attr)?;
        }
        if let Some(VerifyTableAttr(verify)) = hooks.get().filter(|_| ir.has_trait(op, schema::Trait::SymbolTable)) {
            with_own_symbols(ir, |symbols| verify(ir, op, attr, symbols))?;
        }
    }
    Ok(())
}

/// A check that meets a symbol which has an error of its own says nothing.
fn with_own_symbols(ir: &Ir, check: impl FnOnce(&mut SymbolTables) -> Result) -> Result {
    let mut symbols = SymbolTables::for_verifier();
    symbols.broken.extend(&ir.written.suspects);
    let result = check(&mut symbols);
    if symbols.met_broken { Ok(()) } else { result }
}

fn value_hook(cx: &Context, attr: NamedAttr) -> Option<SymbolHook> {
    let AttrKind::Custom(custom) = cx.attr_kind(attr.value) else { return None };
    Some(cx.dialect(custom.id.dialect).hooks().get::<VerifyValueSymbolUses>()?.0)
}

type SymbolHook = fn(&Ir, Op, &mut SymbolTables) -> Result;

/// The checks of the symbols that the op names: its own, and one for each dialect that has put an attribute on it.
#[inline]
pub fn symbol_hooks(ir: &Ir, op: Op) -> SmallVec<[SymbolHook; 2]> {
    let mut hooks: SmallVec<_> = ir.info(op).hooks.all::<VerifySymbolUses>().map(|hook| hook.0).collect();
    if !ir.has_trait(op, schema::Trait::Symbol) && ir.discardable_attrs(op).is_empty() {
        return hooks;
    }
    if !ir.has_trait(op, schema::Trait::SymbolTable) {
        hooks.extend(ir.discardable_attrs(op).iter().filter_map(|&attr| value_hook(ir, attr)));
    }
    let mut asked = SmallVec::<[&str; 2]>::new();
    for dialect in dialect_attrs(ir, op).filter_map(|attr| owner(ir, attr)) {
        if let Some(hook) = dialect.hooks().get::<VerifyAttrSymbolUses>().filter(|_| !asked.contains(&dialect.name())) {
            asked.push(dialect.name());
            hooks.push(hook.0);
        }
    }
    hooks
}

/// The attributes that any dialect may have put on the op, or on a function's arguments and results.
fn dialect_attrs<'a>(ir: &'a Ir, op: Op) -> impl Iterator<Item = NamedAttr> + 'a {
    let lists = ["arg_attrs", "res_attrs"].into_iter().filter_map(move |name| ir.as_array(ir.attr(op, name)?));
    let in_signature = ir.has_trait(op, schema::Trait::Symbol).then_some(lists).into_iter().flatten().flatten();
    ir.discardable_attrs(op).iter().chain(in_signature.filter_map(|&each| ir.as_dictionary(each)).flatten()).copied()
}

/// The name of an attribute of the op that its dialect could not check.
pub fn unchecked_attr<'a>(ir: &'a Ir, op: Op) -> Option<&'a str> {
    dialect_attrs(ir, op).find_map(|attr| {
        let UncheckedAttrs(names) = owner(ir, attr)?.hooks().get()?;
        Some(ir.name_str(attr.name)).filter(|name| names.iter().any(|start| name.starts_with(start)))
    })
}

pub fn check_unregistered(ir: &Ir, op: Op) -> Result {
    let Some(dialect) = ir.dialect_of(ir.info(op)) else {
        require!(
            ir.allows_unregistered,
            ir,
            op,
            UNKNOWN_DIALECT,
            "created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the \
             MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used"
        );
        return Ok(());
    };
    if dialect.schema().allows_unknown_ops {
        return Ok(());
    }
    let (name, dialect) = (ir.op_name(op), dialect.name());
    let message = format!(
        "unregistered operation '{name}' found in dialect ('{dialect}') that does not allow unknown operations"
    );
    Err(ir.error(op, &CLOSED_DIALECT, message).clue(Clue::UnknownOp))
}
