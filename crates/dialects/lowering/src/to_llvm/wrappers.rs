//! The interface that `llvm.emit_c_interface` asks for: C passes each descriptor, and a struct result, by pointer.

use irlab_dialects_llvm::llvm::types;
use irlab_ir::*;
use irlab_passes::{Options, Runner};

use super::descriptor;
use super::func::{Converted, with_function_attrs};
use crate::builder::Builder;

pub const REQUEST: &str = "llvm.emit_c_interface";

pub fn request(Runner { rw, .. }: &mut Runner, function: Op, _: &Options) -> Result {
    if !rw.has_attr(function, REQUEST) {
        rw.modify(function, |ir| ir.set_attr(function, REQUEST, Attr::UNIT));
        rw.report(function, "request", "with this attribute, lowering the function gives it an interface for C");
    }
    Ok(())
}

fn c_name(function: &Converted) -> String {
    format!("_mlir_ciface_{}", function.name)
}

fn unless_void(cx: &Context, ty: Type) -> Option<Type> {
    Some(ty).filter(|&ty| !types::is_void(cx, ty))
}

/// Makes the function that C sees, without a body, and returns it with its parameters.
fn declare_interface(b: &mut Builder, function: &Converted) -> (Op, Types) {
    let returns_struct = types::is_struct(b, function.result);
    let mut parameters = Types::from_iter(returns_struct.then(|| b.pointer()));
    for parts in &function.parameters {
        parameters.push(if parts.len() > 1 { b.pointer() } else { parts[0] });
    }
    let result = if returns_struct { types::void_type(b) } else { function.result };
    let new = b.start_function(&c_name(function), &parameters, result);
    let mut new = with_function_attrs(b, new);
    if let Some(attrs) = b.attr(b.op, "arg_attrs").and_then(|attrs| b.as_array(attrs)) {
        let mut all = Vec::from_iter(returns_struct.then_some(Attr::EMPTY_DICTIONARY));
        all.extend(attrs);
        new.set_attr("arg_attrs", b.array_attr(&all));
    }
    (b.create(new.with("res_attrs", b.attr(b.op, "res_attrs").filter(|_| !returns_struct))), parameters)
}

/// Gives the function a body to fill, and returns its arguments.
fn start_body(b: &mut Builder, function: Op, parameters: &[Type]) -> Values {
    let arguments: Vec<_> = parameters.iter().map(|&ty| (ty, b.loc)).collect();
    let region = b.regions(function)[0];
    let block = b.conversion.rw.create_block(region, None, &arguments);
    b.conversion.rw.insert_at_end(block);
    b.arguments(block).into()
}

/// For a function with a body: a second one, which C can call.
pub fn for_c_callers(b: &mut Builder, function: &Converted) {
    b.conversion.rw.insert_before(b.op);
    let (interface, parameters) = declare_interface(b, function);
    let given = start_body(b, interface, &parameters);
    let (result_address, given) = given.split_at(given.len() - function.parameters.len());
    let mut arguments = Values::new();
    for (&argument, &ty) in given.iter().zip(&function.original.inputs) {
        if let Some(descriptor) = b.convert(ty).filter(|_| b.is_memref(ty)) {
            let loaded = b.build("llvm.load", &[argument], descriptor);
            arguments.extend(descriptor::unpack(b, ty, loaded));
        } else {
            arguments.push(argument);
        }
    }
    let mut result = b.call(function.name, &arguments, unless_void(b, function.result));
    if let (&[address], Some(value)) = (result_address, result) {
        b.store(value, address);
        result = None;
    }
    b.create(b.start("llvm.return").operands(result.as_slice()));
}

/// For a declaration: a body that calls the function which C defines.
pub fn for_c_callee(b: &mut Builder, function: &Converted, declaration: Op) {
    declare_interface(b, function);
    let flat: Types = function.parameters.iter().flatten().copied().collect();
    let given = start_body(b, declaration, &flat);
    let result_address = types::is_struct(b, function.result).then(|| {
        let one = b.index(1);
        b.alloca(one, function.result)
    });
    let (mut arguments, mut rest) = (Values::from_iter(result_address), &given[..]);
    for (types, &ty) in function.parameters.iter().zip(&function.original.inputs) {
        let parts;
        (parts, rest) = rest.split_at(types.len());
        if b.is_memref(ty) {
            let packed = descriptor::pack(b, ty, parts).expect("the signature was converted");
            arguments.push(b.spill(packed));
        } else {
            arguments.push(parts[0]);
        }
    }
    let returned = unless_void(b, function.result).filter(|_| result_address.is_none());
    let mut result = b.call(&c_name(function), &arguments, returned);
    if let Some(address) = result_address {
        result = Some(b.build("llvm.load", &[address], function.result));
    }
    b.create(b.start("llvm.return").operands(result.as_slice()));
}
