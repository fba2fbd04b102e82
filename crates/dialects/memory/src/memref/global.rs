//! Named memory.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{FormatState, Parser, Printer};
use irlab_verify::SymbolTables;

use crate::memref;
use crate::shared::{listed, result_type};

rule! {
    /// A global is laid out in the compiled file, before the program runs. So its shape is static, and its
    /// contents are `uninitialized` or data of exactly that shape and element type.
    GLOBAL_CONTENTS = "memref.global-contents", "A global has a static shape, and contents of that shape",
    bad: "memref.global @table : memref<?xi32> = uninitialized",
    good: "memref.global @table : memref<2xi32> = uninitialized",
}

rule! {
    /// `get_global` finds its global by name, and gives that very memory. So the name belongs to a
    /// `memref.global`, and the two types are the same.
    GLOBAL_USE = "memref.global-use", "`get_global` names a global of the same type",
    bad: "memref.global @table : memref<2xi32>\n%t = memref.get_global @table : memref<4xi32>",
    good: "memref.global @table : memref<2xi32>\n%t = memref.get_global @table : memref<2xi32>",
}

/// `memref<2xi32> = dense<[1, 2]>`
pub static CONTENTS: Directive = Directive { parse, print };

fn not_static(cx: &Context, ty: Type) -> Option<String> {
    let is_static = cx.is_memref(ty) && cx.has_static_shape(ty);
    (!is_static).then(|| format!("type should be static shaped memref, but got '{}'", cx.show(ty)))
}

fn data_type(cx: &Context, attr: Attr) -> Option<Type> {
    use AttrKind::*;
    cx.attr_type(attr)
        .filter(|_| matches!(cx.attr_kind(attr), Dense(_) | DenseStrings(..) | DenseResource(..) | Sparse { .. }))
}

fn global_type(ir: &Ir, global: Op) -> Type {
    ir.attr(global, "type").and_then(|ty| ir.as_type(ty)).expect("the schema requires it")
}

fn parse(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let (cx, ty, name) = (p.cx, p.ty()?, state.op.loc.span);
    if let Some(message) = not_static(cx, ty) {
        return Err(p.fail_under(&GLOBAL_CONTENTS, name, message));
    }
    state.set_attr(variables[0], cx.type_attr(ty));
    if !p.eat("=") {
        return Ok(());
    } else if p.eat("uninitialized") {
        state.set_attr(variables[1], Attr::UNIT);
        return Ok(());
    }
    let value = p.attr_of_type(Some(cx.tensor_type(cx.shape(ty).unwrap_or_default(), cx.element_type(ty))))?;
    if data_type(cx, value).is_none() {
        return Err(p.fail_under(&GLOBAL_CONTENTS, name, "initial value should be a unit or elements attribute"));
    }
    state.set_attr(variables[1], value);
    Ok(())
}

fn print(p: &mut Printer, op: Op, _: &[Variable]) {
    let ir = p.ir;
    p.ty(global_type(ir, op));
    match ir.attr(op, "initial_value") {
        None => {}
        Some(Attr::UNIT) => p.text(" = uninitialized"),
        Some(value) => {
            p.text(" = ");
            p.attr_with(value, TypeSuffix::Never);
        }
    }
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let ty = global_type(ir, op);
    if let Some(message) = not_static(ir, ty) {
        return Err(op_error!(ir, op, GLOBAL_CONTENTS, "{message}"));
    }
    let Some(value) = ir.attr(op, "initial_value").filter(|&value| value != Attr::UNIT) else { return Ok(()) };
    let data = data_type(ir, value).ok_or_else(|| {
        op_error!(
            ir,
            op,
            GLOBAL_CONTENTS,
            "initial value should be a unit or elements attribute, but got {}",
            ir.show(value)
        )
    })?;
    let [wanted, found] = [ty, data].map(|ty| ir.element_type(ty));
    require!(
        wanted == found,
        ir,
        op,
        GLOBAL_CONTENTS,
        "initial value element expected to be of type '{}', but was of type '{}'",
        ir.show(wanted),
        ir.show(found)
    );
    let [wanted, found] = [ty, data].map(|ty| ir.shape(ty).unwrap_or_default());
    require!(
        wanted == found,
        ir,
        op,
        GLOBAL_CONTENTS,
        "initial value shape expected to be {} but was {}",
        listed(wanted),
        listed(found)
    );
    Ok(())
}

pub fn verify_use(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let reference = ir.attr(op, "name").expect("the schema requires it");
    let name = ir.as_flat_symbol(reference).map_or("", |name| ir.name_str(name));
    let Some(global) = symbols.lookup(ir, op, reference).filter(|&found| ir.is(found, memref::GLOBAL_OP)) else {
        return Err(op_error!(ir, op, GLOBAL_USE, "'{name}' does not reference a valid global memref"));
    };
    let (written, declared) = (result_type(ir, op), global_type(ir, global));
    if written == declared {
        return Ok(());
    }
    let error = op_error!(
        ir,
        op,
        GLOBAL_USE,
        "result type '{}' does not match type '{}' of the global memref @{name}",
        ir.show(written),
        ir.show(declared)
    );
    Err(error.clue(Clue::Retype(written, declared)).label(ir.loc(global), "the global is declared here"))
}
