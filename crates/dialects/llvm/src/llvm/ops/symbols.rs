//! The ops that refer to functions, globals, comdats and blocks by name.

use irlab_ir::*;
use irlab_syntax::{Parser, Printer};
use irlab_verify::{SymbolTables, is_declaration};

use super::globals::{initial_type, is_module};
use super::keywords::LINKAGE;
use super::{functions, result_type, type_attr};
use crate::llvm::attrs::checks::METADATA;
use crate::llvm::{self, types};

rule! {
    /// The linker knows only what is in LLVM IR. So a name must be that of an op of this dialect in the same module,
    /// and of the kind that its use needs: a function to call, a global or a function to take the address of, a
    /// selector for a `comdat`. An address is in the address space of what it names.
    pub SYMBOL_KIND = "llvm.symbol", "A name refers to the right kind of LLVM symbol",
    bad: "func.func private @g()\nllvm.func @f() {\n  %p = llvm.mlir.addressof @g : !llvm.ptr\n  llvm.return\n}",
    good: "llvm.func @g()\nllvm.func @f() {\n  %p = llvm.mlir.addressof @g : !llvm.ptr\n  llvm.return\n}",
}

rule! {
    /// Linkage tells the linker what to do with symbols of one name, and each kind suits only some symbols. What has
    /// no body must come from elsewhere, so it is `external` or `extern_weak`. `common` merges variables that start as
    /// zero, and `appending` joins arrays.
    pub LINKAGE_KIND = "llvm.linkage", "A symbol's linkage suits its kind",
    bad: "llvm.func internal @f()",
    good: "llvm.func @f()",
}

rule! {
    /// The loader calls the resolver of an indirect function once, and uses the address that it returns from then on.
    /// So the resolver is defined in this module, and returns a pointer.
    RESOLVER = "llvm.resolver", "An indirect function has a resolver that returns an address",
    bad: "llvm.func @pick() -> !llvm.ptr\nllvm.mlir.ifunc @f : !llvm.func<void ()>, !llvm.ptr @pick",
    good: "llvm.func @pick() -> !llvm.ptr {\n  llvm.unreachable\n}\nllvm.mlir.ifunc @f : !llvm.func<void ()>, !llvm.ptr @pick",
}

rule! {
    /// Blocks have no names that an attribute could hold, so `llvm.blocktag` gives one a number. `llvm.blockaddress`
    /// finds the block by its function and that number, which must therefore be there exactly once.
    BLOCK_TAG = "llvm.block-tag", "A block's address names one tag of its function",
    bad: "llvm.func @f() {\n  %p = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr\n  llvm.br ^a\n^a:\n  llvm.blocktag <id = 0>\n  llvm.return\n}",
    good: "llvm.func @f() {\n  %p = llvm.blockaddress <function = @f, tag = <id = 0>> : !llvm.ptr\n  llvm.br ^a\n^a:\n  llvm.blocktag <id = 0>\n  llvm.return\n}",
}

/// Whether the linkage is one for a definition that is emitted here, and not merged with others.
pub fn has_definite_linkage(linkage: &str) -> bool {
    matches!(linkage, "external" | "private" | "internal" | "linkonce" | "linkonce_odr" | "weak" | "weak_odr")
}

pub fn print_name(p: &mut Printer, op: Op) {
    p.text(" ");
    let name = p.ir.symbol_name(op).expect("the op is valid");
    p.symbol(name);
}

/// `comdat(@table::@selector)`, if it is there.
pub fn parse_comdat(p: &mut Parser, op: &mut NewOp) -> Result {
    if !p.eat("comdat") {
        return Ok(());
    }
    p.expect("(")?;
    let (start, reference) = (p.here(), p.attr()?);
    if !matches!(p.cx.attr_kind(reference), AttrKind::SymbolRef(..)) {
        return Err(p.fail(p.since(start), "invalid kind of attribute specified"));
    }
    op.set_attr("comdat", reference);
    p.expect(")")
}

pub fn print_comdat(p: &mut Printer, op: Op) {
    if let Some(reference) = p.ir.attr(op, "comdat") {
        p.enclosed(" comdat(", [reference], ")", AttrPrinter::attr);
    }
}

pub fn verify_comdat(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let Some(reference) = ir.attr(op, "comdat") else { return Ok(()) };
    let is_selector = symbols.lookup(ir, op, reference).is_some_and(|found| ir.is(found, llvm::COMDAT_SELECTOR_OP));
    require_plain!(is_selector, ir, op, SYMBOL_KIND, "expected comdat symbol");
    Ok(())
}

/// The symbol, if it exists and its op's name `fits`. Otherwise an error with the message.
pub fn lookup(
    ir: &Ir,
    op: Op,
    reference: Attr,
    symbols: &mut SymbolTables,
    fits: fn(&str) -> bool,
    message: std::fmt::Arguments,
) -> Result<Op> {
    let error = || ir.op_error(op, &SYMBOL_KIND, message);
    match (in_module(ir, op, reference, symbols), ir.as_flat_symbol(reference)) {
        (Some(found), _) if fits(ir.op_name(found)) => Ok(found),
        (Some(found), _) => Err(error().label(ir.loc(found), format!("this is a `{}`", ir.op_name(found)))),
        (None, Some(name)) => Err(error().clue(Clue::UndefinedSymbol(name))),
        (None, None) => Err(error()),
    }
}

fn in_module(ir: &Ir, op: Op, reference: Attr, symbols: &mut SymbolTables) -> Option<Op> {
    let module = ir.ancestors(op).find(|&outer| is_module(ir, outer))?;
    symbols.lookup_in(ir, module, reference)
}

pub fn verify_address(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let fits =
        |name: &str| matches!(name, llvm::MLIR_GLOBAL_OP | llvm::MLIR_ALIAS_OP | llvm::FUNC_OP | llvm::MLIR_IFUNC_OP);
    let message = format_args!(
        "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'"
    );
    let found = lookup(ir, op, llvm::MlirAddressofOp(op).global_name(ir), symbols, fits, message)?;
    let space = match ir.op_name(found) {
        llvm::MLIR_GLOBAL_OP => ir.attr_int(found, "addr_space").map(|space| space as u32),
        llvm::MLIR_ALIAS_OP => initial_type(ir, found).and_then(|ty| types::address_space(ir, ty)),
        _ => None,
    };
    let written = result_type(ir, op);
    match space.filter(|&space| Some(space) != types::address_space(ir, written)) {
        None => Ok(()),
        Some(space) => {
            let message = "pointer address space must match address space of the referenced global or alias";
            let error =
                op_error!(ir, op, SYMBOL_KIND, "{message}").label(ir.loc(found), format!("this is in space {space}"));
            Err(error.clue(Clue::Retype(written, types::pointer_type(ir, space))))
        }
    }
}

pub fn verify_local_equivalent(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let fits = |name: &str| matches!(name, llvm::FUNC_OP | llvm::MLIR_ALIAS_OP);
    let message = format_args!("must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'");
    let found = lookup(ir, op, llvm::DsoLocalEquivalentOp(op).function_name(ir), symbols, fits, message)?;
    if ir.is(found, llvm::MLIR_ALIAS_OP) {
        let address = ir.child_ops(found).filter(|&inner| ir.is(inner, llvm::MLIR_ADDRESSOF_OP)).last();
        if let Some(reference) = address.and_then(|address| ir.attr(address, "global_name")) {
            let is_function = in_module(ir, op, reference, symbols).is_some_and(|target| fits(ir.op_name(target)));
            require!(is_function, ir, op, SYMBOL_KIND, "must reference an alias to a function");
        }
    }
    let may_be_missing = LINKAGE.of(ir, found) == "extern_weak";
    require!(!may_be_missing, ir, op, LINKAGE_KIND, "target function with 'extern_weak' linkage not allowed");
    Ok(())
}

pub fn verify_ifunc(ir: &Ir, op: Op) -> Result {
    let linkage = LINKAGE.of(ir, op);
    require!(
        has_definite_linkage(linkage),
        ir,
        op,
        LINKAGE_KIND,
        "'{linkage}' linkage not supported in ifuncs, available options: private, internal, linkonce, weak, \
         linkonce_odr, weak_odr, or external linkage"
    );
    Ok(())
}

pub fn verify_resolver(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let mut found = in_module(ir, op, llvm::MlirIfuncOp(op).resolver(ir), symbols);
    let mut seen = HashSet::new();
    while let Some(alias) = found.filter(|&found| ir.is(found, llvm::MLIR_ALIAS_OP) && seen.insert(found)) {
        let returned = ir.child_ops(alias).last().and_then(|last| ir.operands(last).first().copied());
        // Where an alias computes its address, MLIR does not follow it.
        let Some(address) = returned.and_then(|value| ir.defined_by(value, llvm::MLIR_ADDRESSOF_OP)) else {
            return Ok(());
        };
        found = ir.attr(address, "global_name").and_then(|reference| in_module(ir, op, reference, symbols));
    }
    let resolver = found.filter(|&found| ir.is(found, llvm::FUNC_OP));
    let resolver = resolver.ok_or_else(|| op_error!(ir, op, RESOLVER, "must have a function resolver"))?;
    let is_defined = !is_declaration(ir, resolver) && LINKAGE.of(ir, resolver) != "available_externally";
    require!(is_defined, ir, op, RESOLVER, "resolver must be a definition");
    let returns_address = functions::type_of(ir, resolver).is_none_or(|ty| types::is_pointer(ir, ty.result));
    require!(returns_address, ir, op, RESOLVER, "resolver must return a pointer");
    let space = type_attr(ir, op, "resolver_type").and_then(|ty| types::address_space(ir, ty));
    require!(space.map(i64::from) == ir.attr_int(op, "address_space"), ir, op, RESOLVER, "resolver has incorrect type");
    Ok(())
}

/// The name of the attribute that lists the functions of `llvm.mlir.global_ctors` or `llvm.mlir.global_dtors`.
fn list_name(ir: &Ir, op: Op) -> &'static str {
    if ir.is(op, llvm::MLIR_GLOBAL_CTORS_OP) { "ctors" } else { "dtors" }
}

fn list<'c>(ir: &Ir<'c>, op: Op, name: &str) -> &'c [Attr] {
    ir.attr(op, name).and_then(|list| ir.cx.as_array(list)).unwrap_or_default()
}

pub fn verify_startup_lists(ir: &Ir, op: Op) -> Result {
    let (name, data) = (list_name(ir, op), list(ir, op, "data"));
    let is_datum = |&each: &Attr| ir.as_flat_symbol(each).is_some() || ir.attr_params(each, llvm::ZERO_ATTR).is_some();
    require_plain!(data.iter().all(is_datum), ir, op, METADATA, "data element must be symbol or #llvm.zero");
    let agree = [name, "priorities"].iter().all(|each| list(ir, op, each).len() == data.len());
    require_plain!(agree, ir, op, METADATA, "{name}, priorities, and data must have the same number of elements");
    Ok(())
}

pub fn verify_startup_functions(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    for &reference in list(ir, op, list_name(ir, op)) {
        let name = ir.as_flat_symbol(reference).map_or("", |name| ir.name_str(name));
        let message = format_args!("'{name}' does not reference a valid LLVM function");
        let function = lookup(ir, op, reference, symbols, |name| name == llvm::FUNC_OP, message)?;
        require!(!is_declaration(ir, function), ir, op, SYMBOL_KIND, "'{name}' does not have a definition");
    }
    Ok(())
}

fn block_tag(ir: &Ir, op: Op) -> Option<Attr> {
    ir.attr(op, "tag").filter(|_| ir.is(op, llvm::BLOCKTAG_OP))
}

/// No two of these ops of a function have the same tag.
pub fn check_block_tags(ir: &Ir, ops: &[Op]) -> Result {
    let mut seen = HashMap::new();
    for &op in ops {
        let Some(&[id]) = block_tag(ir, op).and_then(|tag| ir.attr_params(tag, llvm::BLOCKTAG_ATTR)) else { continue };
        if let Some(first) = seen.insert(id, op) {
            let message = format!("duplicate block tag '{}' in the same function: ", ir.as_int(id).unwrap_or(0));
            return Err(ir.error(op, &BLOCK_TAG, message).label(ir.loc(first), "the first one"));
        }
    }
    Ok(())
}

pub fn verify_block_address(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let address = ir.attr_params(llvm::BlockaddressOp(op).block_addr(ir), llvm::BLOCKADDRESS_ATTR);
    let Some(&[function, tag]) = address else { unreachable!("the op fits its schema") };
    let function = in_module(ir, op, function, symbols).filter(|&found| ir.is(found, llvm::FUNC_OP));
    let exists =
        function.is_some_and(|found| ir.pre_order(found).iter().any(|&inner| block_tag(ir, inner) == Some(tag)));
    require!(exists, ir, op, BLOCK_TAG, "expects an existing block label target in the referenced function");
    Ok(())
}
