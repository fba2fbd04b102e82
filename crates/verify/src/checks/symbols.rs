use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::forms::text_op::is_text_op;

use super::counts::RESULT_COUNT;
use super::op_schema::MISSING_ATTRIBUTE;
use super::traits::BLOCK_COUNT;
use crate::hooks::HasLinkage;
use crate::{Visibility, is_declaration, is_symbol, visibility};

rule! {
    /// A symbol is found by its name alone, from anywhere in its module and in any order. There is no
    /// overloading and no shadowing within one table, so a second definition would make every reference
    /// ambiguous.
    REDEFINITION = "symbol.redefinition", "A symbol is defined once in its table",
    bad: "func.func private @size(i32)\nfunc.func private @size(f32)",
    good: "func.func private @size_i32(i32)\nfunc.func private @size_f32(f32)",
}

rule! {
    /// Visibility tells passes who else may refer to a symbol: anyone (`public`), this table only
    /// (`private`), or the tables around it (`nested`). It decides what may be deleted or changed, so it
    /// must be one of those three.
    VISIBILITY = "symbol.visibility", "Visibility is public, private or nested",
    bad: "module @m attributes {sym_visibility = \"hidden\"} {\n}",
    good: "module @m attributes {sym_visibility = \"private\"} {\n}",
}

rule! {
    /// `public` means that this module offers the symbol to others. A declaration has nothing to offer: it
    /// only says that the symbol exists elsewhere. Symbols are public unless marked, so a function without
    /// a body needs `private`.
    PUBLIC_DECLARATION = "symbol.public-declaration", "A declaration is not public",
    bad: "func.func @sqrt(f64) -> f64",
    good: "func.func private @sqrt(f64) -> f64",
}

rule! {
    /// References are resolved in the nearest symbol table, among the ops directly in it. A symbol
    /// anywhere else, such as a function in a function, could never be found.
    SYMBOL_PARENT = "symbol.outside-table", "A symbol stands directly in a symbol table",
    bad: "func.func @outer() {\n  func.func private @inner()\n  return\n}",
    good: "func.func private @inner()\nfunc.func @outer() {\n  return\n}",
}

const VISIBILITIES: [&str; 3] = ["public", "private", "nested"];

pub fn check_symbol(ir: &Ir, op: Op) -> Result {
    if !is_symbol(ir, op) {
        return Ok(());
    }
    let Some(name) = ir.symbol_name(op) else {
        return Err(op_error!(ir, op, MISSING_ATTRIBUTE, "requires string attribute 'sym_name'"));
    };
    if let Some(attr) = ir.attr(op, "sym_visibility") {
        let shown = ir.show(attr);
        let Some(text) = ir.as_str(attr) else {
            return Err(op_error!(
                ir,
                op,
                VISIBILITY,
                "requires visibility attribute 'sym_visibility' to be a string attribute, but got {shown}"
            ));
        };
        if !VISIBILITIES.contains(&text) {
            let error =
                op_error!(ir, op, VISIBILITY, "visibility expected to be one of {VISIBILITIES:?}, but got {shown}");
            return Err(error.misspelt(ir.loc(op).span, VISIBILITIES));
        }
    }
    if is_declaration(ir, op)
        && visibility(ir, op) == Visibility::Public
        && ir.info(op).hooks.get::<HasLinkage>().is_none()
    {
        let error = op_error!(ir, op, PUBLIC_DECLARATION, "symbol declaration cannot have public visibility");
        let keyword =
            irlab_syntax::Lexer(ir.source.text).token(ir.loc(op).span.start.min(ir.source.text.len() as u32)).span;
        let error = error.suggest("Add `private`", [Span::at(keyword.end).replace(" private")]);
        return Err(error.help(format!("`@{}` has no body, so it must be marked `private`.", ir.name_str(name))));
    }
    require!(ir.results(op).is_empty(), ir, op, RESULT_COUNT, "symbols must not have results");
    let in_table = ir.parent_op(op).is_none_or(|parent| ir.info(parent).might_have(Trait::SymbolTable));
    require!(in_table, ir, op, SYMBOL_PARENT, "symbol's parent must have the SymbolTable trait");
    Ok(())
}

pub fn check_table_shape(ir: &Ir, table: Op) -> Result {
    let part = match ir.regions(table) {
        [region] if ir.only_block(*region).is_some() => return Ok(()),
        [_] => "block",
        _ => "region",
    };
    Err(op_error!(ir, table, BLOCK_COUNT, "Operations with a 'SymbolTable' must have exactly one {part}"))
}

pub fn redefinitions<'a>(ir: &'a Ir, table: Op) -> impl Iterator<Item = Error> + 'a {
    let mut seen = HashMap::new();
    ir.child_ops(table).filter(|&op| !ir.written.suspects.contains(&op) && !is_text_op(ir, op)).filter_map(move |op| {
        let name = ir.symbol_name(op)?;
        let first = *seen.entry(name).or_insert(op);
        (first != op).then(|| {
            let error = ir.error(op, &REDEFINITION, format!("redefinition of symbol named '{}'", ir.name_str(name)));
            error.note(ir.loc(first), "see existing symbol definition here")
        })
    })
}
