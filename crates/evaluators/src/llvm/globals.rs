//! The addresses of globals and functions. Each gets its memory when it is first named.

use irlab_dialects_llvm::llvm::{self, types};
use irlab_interpreter::*;
use irlab_ir::*;
use irlab_verify::nearest_symbol_table;

use super::bytes::Form;
use super::values::constant;

pub fn address_of() -> Action {
    inspect(|run, _| {
        let definition = run.resolve("global_name")?;
        if let Some(address) = run.globals.get(&definition) {
            return Ok(address.clone());
        }
        let user = std::mem::replace(&mut run.op, definition);
        let address = define(run, definition)?;
        run.op = user;
        run.globals.insert(definition, address.clone());
        Ok(address)
    })
}

/// Such functions may print, or change a global, so a run without them would give a wrong result.
pub fn refuse_constructors(ir: &Ir, inside: Op) -> Outcome {
    let Some(module) = nearest_symbol_table(ir, inside) else { return Ok(()) };
    for op in ir.child_ops(module) {
        let (attribute, kind) = match ir.op_name(op) {
            llvm::MLIR_GLOBAL_CTORS_OP => ("ctors", "constructors"),
            llvm::MLIR_GLOBAL_DTORS_OP => ("dtors", "destructors"),
            _ => continue,
        };
        if ir.attr(op, attribute).and_then(|list| ir.as_array(list)).is_some_and(|list| !list.is_empty()) {
            return Err(Fault::unsupported(format!("its module has {kind}, which the interpreter does not run")));
        }
    }
    Ok(())
}

fn region_value(run: &mut Interpreter, definition: Op) -> Outcome<Datum> {
    Ok(run.run_region(run.ir.regions(definition)[0], Data::new())?.swap_remove(0))
}

fn define(run: &mut Interpreter, definition: Op) -> Outcome<Datum> {
    let ir = run.ir;
    match ir.op_name(definition) {
        // A function's address leads to a buffer with nothing in it, whose maker is the function.
        llvm::FUNC_OP => Ok(Datum::index(run.allocate_bytes(0, Storage::Constant)?.address)),
        llvm::MLIR_ALIAS_OP => region_value(run, definition),
        llvm::MLIR_GLOBAL_OP => define_variable(run, llvm::MlirGlobalOp(definition)),
        _ => Err(Fault::unsupported("the interpreter does not have this op")),
    }
}

fn define_variable(run: &mut Interpreter, global: llvm::MlirGlobalOp) -> Outcome<Datum> {
    let ir = run.ir;
    let ty = ir.as_type(global.global_type(ir)).expect("the op is valid");
    let shape = types::layout_of(ir, ty).zip(Form::of(ir, ty));
    let (layout, form) =
        shape.ok_or_else(|| Fault::unsupported(format!("the interpreter has no `{}`", ir.show(ty))))?;
    let storage = if ir.has_attr(global.0, "constant") { Storage::Constant } else { Storage::Global };
    let buffer = run.allocate_bytes(layout.size, storage)?;
    // Its region may name the global itself.
    run.globals.insert(global.0, Datum::index(buffer.address));
    let value = match (global.value(ir), llvm::linkage(ir, global.0)) {
        (Some(value), _) => Some(constant(run, value, &form)?),
        _ if ir.entry_block(global.initializer(ir)).is_some() => Some(region_value(run, global.0)?),
        (None, "external" | "extern_weak") => return Err(Fault::unsupported("it is defined in another module")),
        (None, "common") => Some(constant(run, ir.custom_attr(llvm::ZERO_ATTR, &[]), &form)?),
        (None, _) => None,
    };
    if let Some(value) = value {
        buffer.initialize(|bytes| form.encode(&value, bytes));
    }
    Ok(Datum::index(buffer.address))
}
