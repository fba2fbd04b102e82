//! `llvm.mlir.global` and `llvm.mlir.alias`, and the other ops that stand at the level of a module.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::own_effects;
use irlab_syntax::forms::function;
use irlab_syntax::{Parser, Printer};

use super::keywords::{self, LINKAGE, UNNAMED_ADDRESS, VISIBILITY};
use super::memory::TARGET_TYPE;
use super::symbols::{self, LINKAGE_KIND};
use super::{constants, type_attr};
use crate::llvm::attrs::checks::METADATA;
use crate::llvm::{self, types};

rule! {
    /// A global is a piece of the program's image, so it has a type of LLVM that holds data, and an alignment that is
    /// a power of two. A string fills an array with one `i8` for each of its bytes, and no zero is added at its end.
    GLOBAL_TYPE = "llvm.global-type", "A global has a type that can hold its data",
    bad: r#"llvm.mlir.global constant @greeting("hello") : !llvm.array<6 x i8>"#,
    good: r#"llvm.mlir.global constant @greeting("hello\00") : !llvm.array<6 x i8>"#,
}

rule! {
    /// The region of a global or an alias never runs. It spells out a constant expression, which the compiler and the
    /// linker work out. So its ops have no effects, it returns the global's type, or for an alias an address, and it
    /// stands in place of a value in parentheses.
    INITIALIZER = "llvm.initializer", "An initializer is a constant expression of the right type",
    bad: "llvm.mlir.global @count() : i64 {\n  %zero = llvm.mlir.zero : i32\n  llvm.return %zero : i32\n}",
    good: "llvm.mlir.global @count() : i64 {\n  %zero = llvm.mlir.zero : i64\n  llvm.return %zero : i64\n}",
}

rule! {
    /// Globals, aliases, flags and linker options belong to a module of LLVM IR as a whole, so they stand directly in
    /// the op that becomes that module. A `llvm.comdat` holds nothing but its selectors.
    pub MODULE_LEVEL = "llvm.module-level", "What belongs to the whole module stands directly in it",
    bad: "llvm.func @f() {\n  llvm.linker_options [\"-lm\"]\n  llvm.return\n}",
    good: "llvm.linker_options [\"-lm\"]\nllvm.func @f() {\n  llvm.return\n}",
}

const SPELLED: [&str; 5] = ["sym_name", LINKAGE.attr, VISIBILITY.attr, UNNAMED_ADDRESS.attr, "thread_local_"];

fn parse_keywords(p: &mut Parser, op: &mut NewOp) {
    LINKAGE.parse(p, op);
    VISIBILITY.parse(p, op);
    keywords::parse_flag(p, op, "thread_local", "thread_local_");
    UNNAMED_ADDRESS.parse(p, op);
}

fn print_keywords(p: &mut Printer, op: Op) {
    p.text(" ");
    LINKAGE.print_bare(p, op);
    VISIBILITY.print(p, op);
    keywords::print_flag(p, op, "thread_local", "thread_local_");
    UNNAMED_ADDRESS.print(p, op);
}

fn parse_optional_type(p: &mut Parser, op: &NewOp) -> Result<Option<Type>> {
    let types = if p.eat(":") { p.types()? } else { Types::new() };
    if types.len() > 1 { Err(p.fail(op.loc.span, "expected zero or one type")) } else { Ok(types.first().copied()) }
}

fn print_type_and_region(p: &mut Printer, op: Op, attr: &str) {
    let ty = type_attr(p.ir, op, attr).expect("the op is valid");
    p.text(" : ");
    p.ty(ty);
    function::print_body(p, op);
}

pub fn parse_global<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    parse_keywords(p, op);
    keywords::parse_flag(p, op, "constant", "constant");
    op.set_attr("sym_name", p.symbol()?.attr());
    p.expect("(")?;
    if !p.eat(")") {
        op.set_attr("value", p.attr()?);
        p.expect(")")?;
    }
    symbols::parse_comdat(p, op)?;
    let entries = p.optional_entries()?;
    let written = parse_optional_type(p, op)?;
    let ty = written.or_else(|| constants::string_type(p.cx, op.attr("value")?));
    let ty =
        ty.ok_or_else(|| p.fail_under(&GLOBAL_TYPE, op.loc.span, "type can only be omitted for string globals"))?;
    op.set_attr("global_type", p.cx.type_attr(ty));
    let region = if written.is_some() && p.at("{") { p.region(&[])? } else { p.ir.create_region() };
    op.regions.push(region);
    p.add_further_attrs(op, &entries)
}

pub fn print_global(p: &mut Printer, op: Op) {
    let value = p.ir.attr(op, "value");
    print_keywords(p, op);
    keywords::print_flag(p, op, "constant", "constant");
    symbols::print_name(p, op);
    p.enclosed("(", value, ")", AttrPrinter::attr);
    symbols::print_comdat(p, op);
    p.attr_dict(op, &[&SPELLED[..], &["global_type", "constant", "value", "comdat"]].concat());
    if value.is_none_or(|value| constants::string_type(p.cx, value).is_none()) {
        print_type_and_region(p, op, "global_type");
    }
}

pub fn parse_alias<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    parse_keywords(p, op);
    op.set_attr("sym_name", p.symbol()?.attr());
    let entries = p.optional_entries()?;
    if let Some(ty) = parse_optional_type(p, op)? {
        op.set_attr("alias_type", p.cx.type_attr(ty));
    }
    op.regions.push(p.region(&[])?);
    p.add_further_attrs(op, &entries)
}

pub fn print_alias(p: &mut Printer, op: Op) {
    print_keywords(p, op);
    symbols::print_name(p, op);
    p.attr_dict(op, &[&SPELLED[..], &["alias_type"]].concat());
    print_type_and_region(p, op, "alias_type");
}

pub fn is_module(ir: &Ir, op: Op) -> bool {
    ir.has_trait(op, Trait::SymbolTable) && ir.has_trait(op, Trait::IsolatedFromAbove)
}

pub fn verify_module_level(ir: &Ir, op: Op) -> Result {
    let fits = ir.parent_op(op).is_none_or(|parent| is_module(ir, parent));
    require!(fits, ir, op, MODULE_LEVEL, "must appear at the module level");
    Ok(())
}

fn can_be_global(cx: &Context, ty: Type) -> bool {
    types::is_compatible_outside(cx, ty) && !types::holds_nothing(cx, ty)
}

fn is_zero(cx: &Context, value: Attr) -> bool {
    match cx.attr_kind(value) {
        AttrKind::Integer(_, value) => value.is_zero(),
        AttrKind::Float(value) => value.is_zero(),
        AttrKind::Dense(dense) => dense.stored().all(|bytes| is_zero(cx, cx.unpack(cx.element_type(dense.ty), bytes))),
        AttrKind::Sparse { values, .. } => is_zero(cx, *values),
        AttrKind::Array(items) => items.iter().all(|&item| is_zero(cx, item)),
        _ => false,
    }
}

pub fn verify_global(ir: &Ir, op: Op) -> Result {
    let (ty, value) = (type_attr(ir, op, "global_type").expect("the op fits its schema"), ir.attr(op, "value"));
    require!(can_be_global(ir, ty), ir, op, GLOBAL_TYPE, "expects type to be a valid element type for an LLVM global");
    verify_module_level(ir, op)?;
    if let Some(AttrKind::String(text, _)) = value.map(|value| ir.attr_kind(value))
        && !constants::holds_string(ir, ty, text.bytes().len())
    {
        let message = "requires an i8 array type of the length equal to that of the string attribute";
        let needed = types::array_type(ir, text.bytes().len() as u64, Type::I8);
        return Err(op_error!(ir, op, GLOBAL_TYPE, "{message}").clue(Clue::Retype(ty, needed)));
    }
    if let Some(name) = types::target_name(ir, ty) {
        let fits = name.starts_with("spirv.") || name == "amdgcn.named.barrier";
        require!(fits, ir, op, TARGET_TYPE, "this target extension type cannot be used in a global");
        let message = "global with target extension type can only be initialized with zero-initializer";
        require!(value.is_none(), ir, op, TARGET_TYPE, "{message}");
    }
    match LINKAGE.of(ir, op) {
        "common" => {
            let fits = value.is_none_or(|value| is_zero(ir, value));
            require!(fits, ir, op, LINKAGE_KIND, "expected zero value for 'common' linkage");
        }
        "appending" => {
            let fits = types::as_array(ir, ty).is_some();
            require!(fits, ir, op, LINKAGE_KIND, "expected array type for 'appending' linkage");
        }
        _ => {}
    }
    let is_aligned = ir.attr_int(op, "alignment").is_none_or(|bytes| (bytes as u64).is_power_of_two());
    require_plain!(is_aligned, ir, op, GLOBAL_TYPE, "alignment attribute is not a power of 2");
    Ok(())
}

/// The type that the op's region returns, if it has a region that returns a value.
pub fn initial_type(ir: &Ir, op: Op) -> Option<Type> {
    let last = ir.last_op(ir.entry_block(*ir.regions(op).first()?)?)?;
    ir.operand_types(last).first().copied()
}

fn check_no_effects(ir: &Ir, op: Op, message: &str) -> Result {
    let has_effects = |&inner: &Op| own_effects(ir, inner).is_none_or(|effects| !effects.is_empty());
    match ir.child_ops(op).find(has_effects) {
        Some(inner) => Err(ir.error(inner, &INITIALIZER, message)),
        None => Ok(()),
    }
}

pub fn verify_global_region(ir: &Ir, op: Op) -> Result {
    if ir.entry_block(ir.regions(op)[0]).is_none() {
        return Ok(());
    }
    let ty = type_attr(ir, op, "global_type").expect("the op fits its schema");
    let found =
        initial_type(ir, op).ok_or_else(|| op_error!(ir, op, INITIALIZER, "initializer region cannot return void"))?;
    if found != ty {
        let (region, global) = (ir.show(found), ir.show(ty));
        let error =
            op_error!(ir, op, INITIALIZER, "initializer region type '{region}' does not match global type '{global}'");
        let loc = ir.loc(op);
        return Err(
            error.mismatch(Side::new("The global is", loc, &[ty]), Side::new("Its region returns", loc, &[found]))
        );
    }
    check_no_effects(ir, op, "ops with side effects not allowed in global initializers")?;
    require!(!ir.has_attr(op, "value"), ir, op, INITIALIZER, "cannot have both initializer value and region");
    Ok(())
}

pub fn verify_alias(ir: &Ir, op: Op) -> Result {
    let fits = type_attr(ir, op, "alias_type").is_some_and(|ty| can_be_global(ir, ty));
    require!(fits, ir, op, GLOBAL_TYPE, "expects type to be a valid element type for an LLVM global alias");
    let linkage = LINKAGE.of(ir, op);
    require!(
        symbols::has_definite_linkage(linkage) || linkage == "available_externally",
        ir,
        op,
        LINKAGE_KIND,
        "'{linkage}' linkage not supported in aliases, available options: private, internal, linkonce, weak, \
         linkonce_odr, weak_odr, external or available_externally"
    );
    Ok(())
}

pub fn verify_alias_region(ir: &Ir, op: Op) -> Result {
    let is_address = initial_type(ir, op).is_some_and(|ty| types::is_pointer(ir, ty));
    require!(is_address, ir, op, INITIALIZER, "initializer region must always return a pointer");
    check_no_effects(ir, op, "ops with side effects are not allowed in alias initializers")
}

pub fn verify_comdat_region(ir: &Ir, op: Op) -> Result {
    match ir.child_ops(op).find(|&inner| !ir.is(inner, llvm::COMDAT_SELECTOR_OP)) {
        Some(other) => {
            Err(ir.error(other, &MODULE_LEVEL, "only comdat selector symbols can appear in a comdat region"))
        }
        None => Ok(()),
    }
}

pub fn verify_flags(ir: &Ir, op: Op) -> Result {
    let flags = ir.as_array(llvm::ModuleFlagsOp(op).flags(ir)).unwrap_or_default();
    let are_flags = flags.iter().all(|&flag| ir.attr_params(flag, llvm::MLIR_MODULE_FLAG_ATTR).is_some());
    require!(are_flags, ir, op, METADATA, "expected a module flag attribute");
    Ok(())
}
