//! `func` to `llvm`. A memref is passed as the members of its descriptor, and several results as one struct.

use irlab_dialects_llvm::llvm::{self, types};
use irlab_ir::schema::Literal;
use irlab_ir::*;
use irlab_passes::ensure;

use super::{bare, descriptor, wrappers};
use crate::builder::{Builder, Lowering, lower};

const CALL: &str = "a call passes the members of each memref's descriptor, and gets several results as one struct";

pub static LOWERINGS: &[Lowering] = &[
    lower("func.func", "", function, "the signature gets LLVM types, and a memref becomes its descriptor's members"),
    lower("func.return", "", give_back, "an LLVM function returns at most one value, which may be a struct"),
    lower("func.call", "", call, CALL),
    lower("func.call_indirect", "", call, CALL),
    lower("func.constant", "", address, "a function as a value is its address"),
];

/// A function's signature, before and after.
pub struct Converted<'c> {
    pub name: &'c str,
    pub original: &'c Signature,
    /// For each of the original ones.
    pub parameters: Vec<Types>,
    pub result: Type,
}

const NO_MEMORY_EFFECTS: &str = "#llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, \
    errnoMem = none, targetMem0 = none, targetMem1 = none>";

/// The attributes that both the function and its C interface get.
pub fn with_function_attrs<'c>(b: &Builder<'_, '_, '_, 'c>, new: NewOp<'c>) -> NewOp<'c> {
    let visibility = b.attr(b.op, "sym_visibility").filter(|&visibility| b.as_str(visibility) != Some("public"));
    let mut new = new.with("sym_visibility", visibility);
    for entry in b.discardable_attrs(b.op) {
        let name = b.name_str(entry.name);
        if !matches!(name, "llvm.linkage" | "func.varargs" | "llvm.readnone") {
            new.set_attr(name, entry.value);
        }
    }
    new
}

fn function(b: &mut Builder) -> Option<()> {
    let (cx, op) = (b.cx, b.op);
    let original = cx.as_function(cx.as_type(b.attr(op, "function_type")?)?)?;
    let is_bare = bare::is_used_by(b, Some(op));
    let parameters = original.inputs.iter().map(|&ty| b.types.parameters(cx, ty, is_bare)).collect::<Option<_>>()?;
    let result = b.types.packed_results(cx, &original.results, is_bare)?;
    let converted = Converted { name: b.attr_str(op, "sym_name")?, original, parameters, result };
    let is_variadic = b.attr(op, "func.varargs") == Some(Attr::TRUE);
    // C can call a function with bare pointers as it is.
    let has_interface = b.has_attr(op, wrappers::REQUEST) && !is_bare;
    let linkage = b.attr(op, "llvm.linkage");
    ensure(!(is_variadic && has_interface))?;
    ensure(linkage.is_none_or(|linkage| cx.attr_params(linkage, llvm::LINKAGE_ATTR).is_some()))?;

    let flat: Types = converted.parameters.iter().flatten().copied().collect();
    let ty = types::Function { result, parameters: flat, is_variadic }.intern(cx);
    let body = b.conversion.rw.take_blocks(b.regions(op)[0]);
    let mut new = with_function_attrs(b, b.start("llvm.func").regions(&[body]))
        .with("sym_name", b.attr(op, "sym_name"))
        .with("function_type", cx.type_attr(ty))
        .with("linkage", linkage)
        .with("no_inline", b.attr(op, "no_inline"))
        .with("arg_attrs", parameter_attrs(b, &converted))
        .with("res_attrs", b.attr(op, "res_attrs").filter(|_| original.results.len() == 1));
    if b.has_attr(op, "llvm.readnone") {
        new = new.with("memory_effects", Literal::new(NO_MEMORY_EFFECTS.into()).read(cx));
    }
    let entry = b.entry_block(body);
    if has_interface && entry.is_none() {
        new.set_attr("linkage", super::linkage(b, "private"));
    }
    let function = b.create(new);
    if let Some(entry) = entry {
        b.conversion.convert_arguments(entry, &converted.parameters);
    }
    match entry {
        Some(_) if has_interface => wrappers::for_c_callers(b, &converted),
        None if has_interface => wrappers::for_c_callee(b, &converted, function),
        _ => {}
    }
    b.finish(&[])
}

/// The attributes of a memref would not fit the members of its descriptor, so those get none.
fn parameter_attrs(b: &Builder, converted: &Converted) -> Option<Attr> {
    let mut all = Vec::new();
    for (&attrs, parts) in b.as_array(b.attr(b.op, "arg_attrs")?)?.iter().zip(&converted.parameters) {
        if parts.len() > 1 {
            all.extend(parts.iter().map(|_| Attr::EMPTY_DICTIONARY));
            continue;
        }
        let mut entries = b.as_dictionary(attrs)?.to_vec();
        for entry in &mut entries {
            if matches!(b.name_str(entry.name), "llvm.byval" | "llvm.byref" | "llvm.sret" | "llvm.inalloca")
                && let Some(ty) = b.as_type(entry.value).and_then(|ty| b.convert(ty))
            {
                entry.value = b.type_attr(ty);
            }
        }
        all.push(b.dictionary(&entries));
    }
    all.iter().any(|&attrs| attrs != Attr::EMPTY_DICTIONARY).then(|| b.array_attr(&all))
}

fn is_unranked_memref(cx: &Context, ty: Type) -> bool {
    cx.is_memref(ty) && cx.rank(ty).is_none()
}

fn give_back(b: &mut Builder) -> Option<()> {
    let (mut values, types) = (b.inputs.clone(), b.operand_types(b.op));
    let is_bare = bare::is_used_by(b, b.parent_op(b.op));
    let packed = b.types.packed_results(b, &types, is_bare)?;
    for (index, (value, &ty)) in values.iter_mut().zip(&types).enumerate() {
        if is_bare && b.is_memref(ty) {
            *value = bare::returned_pointer(b, index)?;
        } else if is_unranked_memref(b, ty) {
            *value = descriptor::relocate(b, *value, true)?;
        }
    }
    if values.len() > 1 {
        values = smallvec![b.aggregate(packed, &values)];
    }
    b.finish_with(b.with_attrs(b.start("llvm.return").operands(&values)))
}

/// Nothing for an indirect call.
fn callee(b: &mut Builder) -> Option<Op> {
    let name = b.cx.as_flat_symbol(b.attr(b.op, "callee")?)?;
    let table = b.conversion.symbol_table(b.op)?;
    b.conversion.find_symbol(table, b.cx.name_str(name))
}

fn call(b: &mut Builder) -> Option<()> {
    let types = Types::from(b.result_types(b.op));
    let callee = callee(b);
    let is_bare = bare::is_used_by(b, callee);
    let packed = b.types.packed_results(b, &types, is_bare)?;
    let mut arguments = Values::new();
    for (input, ty) in b.inputs.clone().into_iter().zip(b.operand_types(b.op)) {
        if is_bare && b.is_memref(ty) {
            bare::pointer_type(b, ty)?;
            arguments.push(b.extract(input, &[descriptor::ALIGNED]));
        } else if b.is_memref(ty) {
            arguments.extend(descriptor::unpack(b, ty, input));
        } else {
            arguments.push(input);
        }
    }
    let call = b.create(b.with_attrs(b.start_call(&arguments, Some(packed).filter(|_| !types.is_empty()))));
    let mut results = Values::from(b.results(call));
    if types.len() > 1 {
        results = (0..types.len() as i64).map(|index| b.extract(results[0], &[index])).collect();
    }
    for (result, &ty) in results.iter_mut().zip(&types) {
        if is_bare && b.is_memref(ty) {
            *result = bare::descriptor(b, ty, *result)?;
        } else if is_unranked_memref(b, ty) {
            *result = descriptor::relocate(b, *result, false)?;
        }
    }
    b.finish(&results)
}

fn address(b: &mut Builder) -> Option<()> {
    let result = b.address_of(b.attr(b.op, "value")?, b.pointer());
    b.finish(&[result])
}
