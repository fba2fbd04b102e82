//! `gpu.launch_func`, and the module that holds both it and its kernel.

use irlab_dialects_core::builtin;
use irlab_ir::schema::{OPERAND_SEGMENTS, Trait};
use irlab_ir::*;
use irlab_syntax::Delimiter;
use irlab_syntax::forms::text_op::is_foreign_op;
use irlab_syntax::hooks::Directive;
use irlab_verify::{SymbolTables, function_signature};

use super::function::{KERNEL, is_kernel};
use super::launch::{CLUSTER_SIZE, cluster_sizes, verify_cluster};
use super::{BINARY_OP, FUNC_OP, LAUNCH_FUNC_OP, LaunchFuncOp, MODULE_OP};

/// A module that launches `@kernels::@fill`. Its arguments are the parts that the examples differ in.
macro_rules! launcher {
    ($attributes:literal, $keyword:literal, $arguments:literal) => {
        concat!(
            "module",
            $attributes,
            " {\n  gpu.module @kernels {\n    gpu.func @fill(%x: f32)",
            $keyword,
            " {\n      gpu.return\n    }\n  }\n  func.func @main(%n: index, %x: f32) {\n",
            "    gpu.launch_func @kernels::@fill blocks in (%n, %n, %n) threads in (%n, %n, %n) args(",
            $arguments,
            ")\n    return\n  }\n}"
        )
    };
}

rule! {
    /// Code for the host and code for the device are compiled apart, and then linked. The attribute
    /// `gpu.container_module` marks the module that holds both, and that is where the kernels of its launches are looked
    /// up. So it goes on a `builtin.module`, and the nearest one around a `gpu.launch_func` needs it.
    CONTAINER = "gpu.container-module", "A launch is in a module that is marked as holding kernels",
    bad: launcher!("", " kernel", "%x : f32"),
    good: launcher!(" attributes {gpu.container_module}", " kernel", "%x : f32"),
}

rule! {
    /// A launch names a `gpu.module` and a function in it, as in `@kernels::@fill`. The function must be marked
    /// `kernel`, which makes it an entry point that the host can start. Other functions are called only on the device.
    UNDEFINED_KERNEL = "gpu.undefined-kernel", "A launch names a kernel in a gpu module",
    bad: launcher!(" attributes {gpu.container_module}", "", "%x : f32"),
    good: launcher!(" attributes {gpu.container_module}", " kernel", "%x : f32"),
}

rule! {
    /// The values after `args` are copied to the device as they are, and become the kernel's arguments. Nothing is
    /// converted, so their number and their types are those of the kernel.
    KERNEL_ARGUMENTS = "gpu.kernel-arguments", "A launch passes what its kernel takes",
    bad: launcher!(" attributes {gpu.container_module}", " kernel", "%n : index"),
    good: launcher!(" attributes {gpu.container_module}", " kernel", "%x : f32"),
}

pub const CONTAINER_MODULE: &str = "gpu.container_module";

/// `: i32` after the sizes, unless they are indices. Its variables are the type of the grid's first size, the
/// cluster's first size, and the three types of the cluster's sizes.
pub static SIZE_TYPE: Directive = Directive {
    parse: |p, state, variables| {
        let ty = if p.eat(":") { p.ty()? } else { Type::INDEX };
        state.add_type(variables[0], ty);
        if !state.operands(variables[1]).is_empty() {
            for &size in &variables[2..] {
                state.add_type(size, ty);
            }
        }
        Ok(())
    },
    print: |p, op, variables| {
        let ty = p.ir.variable_types(op, variables[0])[0];
        if ty != Type::INDEX {
            p.text(": ");
            p.ty(ty);
        }
    },
};

/// `args(%a : f32, %b : i32)`
pub static ARGUMENTS: Directive = Directive {
    parse: |p, state, variables| {
        if !p.eat("args") {
            return Ok(());
        }
        p.delimited(Delimiter::Parens, " in argument list", |p| {
            state.add_operand(variables[0], p.operand()?);
            state.add_type(variables[1], p.colon_type()?);
            Ok(())
        })
    },
    print: |p, op, variables| {
        let ir = p.ir;
        let arguments = ir.variable_values(op, variables[0]);
        if arguments.is_empty() {
            return;
        }
        p.text("args(");
        p.list(arguments, |p, &argument| {
            p.value(argument);
            p.text(" : ");
            p.ty(ir.type_of(argument));
        });
        p.text(")");
    },
};

pub fn verify(ir: &Ir, op: Op) -> Result {
    let Some(module) = ir.ancestors(op).find(|&outer| ir.is(outer, builtin::MODULE_OP)) else {
        return Err(op_error!(ir, op, CONTAINER, "expected to belong to a module"));
    };
    require!(
        ir.attr(module, CONTAINER_MODULE) == Some(Attr::UNIT),
        ir,
        op,
        CONTAINER,
        "expected the closest surrounding module to have the '{CONTAINER_MODULE}' attribute"
    );
    verify_cluster(ir, op)?;
    let types = ir.types_of(&cluster_sizes(ir, op));
    let are_same = types.iter().all(|&ty| ty == types[0]);
    require!(are_same, ir, op, CLUSTER_SIZE, "expects types of the cluster dimensions must be the same");
    Ok(())
}

pub fn verify_container_place(ir: &Ir, op: Op, attr: NamedAttr) -> Result {
    if is_container_mark(ir, attr) && !ir.is(op, builtin::MODULE_OP) {
        let message = format!("expected '{CONTAINER_MODULE}' attribute to be attached to 'builtin.module'");
        return Err(ir.error(op, &CONTAINER, message));
    }
    Ok(())
}

fn is_container_mark(cx: &Context, attr: NamedAttr) -> bool {
    attr.value == Attr::UNIT && cx.name_str(attr.name) == CONTAINER_MODULE
}

/// As in MLIR, only the launches that stand directly in the module's functions are checked.
pub fn verify_container(ir: &Ir, module: Op, attr: NamedAttr, symbols: &mut SymbolTables) -> Result {
    if !is_container_mark(ir, attr) {
        return Ok(());
    }
    for op in ir.child_ops(module).flat_map(|function| ir.child_ops(function)) {
        if ir.is(op, LAUNCH_FUNC_OP) && !ir.written.suspects.contains(&op) {
            verify_kernel(ir, module, op, symbols)?;
        }
    }
    Ok(())
}

/// Neither the launch nor the kernel has been checked yet.
fn verify_kernel(ir: &Ir, module: Op, op: Op, symbols: &mut SymbolTables) -> Result {
    let Some(reference) = ir.attr(op, "kernel") else { return Ok(()) };
    let &AttrKind::SymbolRef(root, _) = ir.attr_kind(reference) else { return Ok(()) };
    let (root_name, shown) = (ir.name_str(root), ir.show(reference));
    let Some(container) = symbols.lookup_name(ir, module, root) else {
        let error = op_error!(ir, op, UNDEFINED_KERNEL, "kernel container '{root_name}' is undefined");
        return Err(error.clue(Clue::UndefinedSymbol(root)));
    };
    if ir.is(container, BINARY_OP) {
        return Ok(());
    }
    require!(ir.is(container, MODULE_OP), ir, op, UNDEFINED_KERNEL, "kernel module '{root_name}' is undefined");
    let Some(kernel) = symbols.lookup_in(ir, module, reference) else {
        let error = op_error!(ir, op, UNDEFINED_KERNEL, "kernel function '{shown}' is undefined");
        let names = ir.child_ops(container).filter_map(|each| ir.attr_str(each, "sym_name"));
        return Err(error.misspelt(ir.loc(op).span, names));
    };
    if is_foreign_op(ir, kernel) {
        return Ok(());
    }
    if !ir.has_trait(kernel, Trait::Function) && !ir.has_attr(kernel, "function_type") {
        let error = op_error!(ir, op, UNDEFINED_KERNEL, "referenced kernel '{shown}' is not a function");
        return Err(error.note(ir.loc(kernel), "see the kernel definition here"));
    }
    if !is_kernel(ir, kernel) {
        let error = op_error!(ir, op, UNDEFINED_KERNEL, "kernel function is missing the '{KERNEL}' attribute");
        return Err(error.label(ir.loc(kernel), "this function is not marked `kernel`"));
    }
    verify_arguments(ir, op, kernel)
}

/// A kernel that is no longer a `gpu.func` has been lowered, and takes its memrefs in pieces.
fn verify_arguments(ir: &Ir, op: Op, kernel: Op) -> Result {
    let Some(signature) = function_signature(ir, kernel).filter(|_| ir.is(kernel, FUNC_OP)) else { return Ok(()) };
    if ir.attr_ints(op, OPERAND_SEGMENTS).iter().sum::<i64>() != ir.operands(op).len() as i64 {
        // The launch's own check will say so.
        return Ok(());
    }
    let (passed, taken) = (ir.types_of(LaunchFuncOp(op).kernel_operands(ir)), &*signature.inputs);
    let error = if passed.len() != taken.len() {
        op_error!(ir, op, KERNEL_ARGUMENTS, "got {} kernel operands but expected {}", passed.len(), taken.len())
    } else if let Some(index) = (0..taken.len()).find(|&index| passed[index] != taken[index]) {
        op_error!(ir, op, KERNEL_ARGUMENTS, "type of function argument {index} does not match")
    } else {
        return Ok(());
    };
    let sides =
        (Side::new("The kernel takes", ir.loc(kernel), taken), Side::new("The launch passes", ir.loc(op), &passed));
    Err(error.label(ir.loc(kernel), "the kernel").mismatch(sides.0, sides.1))
}
