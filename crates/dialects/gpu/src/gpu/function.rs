//! `gpu.func` and `gpu.return`.

use irlab_ir::*;
use irlab_syntax::forms::function;
use irlab_syntax::{Parser, Printer, RegionStyle};
use irlab_verify::function_signature;
use irlab_verify::rules::{BLOCK_COUNT, ENTRY_BLOCK};

use super::attributions::{self, WORKGROUP_COUNT};

rule! {
    /// Thousands of threads run a kernel, so there is no one value that it could return. It writes its results to
    /// memrefs instead. Only a function without `kernel`, which is called on the device, may have results.
    KERNEL_RESULTS = "gpu.kernel-results", "A kernel returns nothing",
    bad: r"gpu.module @kernels {
  gpu.func @f(%x: f32, %out: memref<f32>) -> f32 kernel {
    gpu.return %x : f32
  }
}",
    good: r"gpu.module @kernels {
  gpu.func @f(%x: f32, %out: memref<f32>) kernel {
    memref.store %x, %out[] : memref<f32>
    gpu.return
  }
}",
}

rule! {
    /// As on the host, callers rely on a function's type and never look at its body. So every `gpu.return` gives
    /// exactly the results that the type promises.
    RETURN_TYPES = "gpu.return-types", "A return matches the gpu function's results",
    bad: "gpu.module @helpers {\n  gpu.func @same(%x: f32) {\n    gpu.return %x : f32\n  }\n}",
    good: "gpu.module @helpers {\n  gpu.func @same(%x: f32) -> f32 {\n    gpu.return %x : f32\n  }\n}",
}

rule! {
    /// A function may promise the size of every grid, block or cluster that it is launched with, so that a compiler can
    /// bound its indices. Such a size has three numbers, for x, y and z.
    KNOWN_SIZE = "gpu.known-size", "A known launch size has three 32-bit numbers",
    bad: "func.func private @f() attributes {gpu.known_block_size = array<i32: 128>}",
    good: "func.func private @f() attributes {gpu.known_block_size = array<i32: 128, 1, 1>}",
}

/// The unit attribute on a function that the host may launch.
pub const KERNEL: &str = "gpu.kernel";

/// The attributes that the custom syntax spells out.
const SPELLED: [&str; 8] = [
    "sym_name",
    "function_type",
    "arg_attrs",
    "res_attrs",
    "workgroup_attrib_attrs",
    "private_attrib_attrs",
    WORKGROUP_COUNT,
    KERNEL,
];

pub fn is_kernel(ir: &Ir, function: Op) -> bool {
    ir.attr(function, KERNEL) == Some(Attr::UNIT)
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    op.set_attr("sym_name", p.symbol()?.attr());
    let start = p.here();
    let mut arguments = function::parse_arguments(p)?;
    let results = if p.eat("->") { function::parse_results(p)? } else { Vec::new() };
    if arguments.first().is_some_and(|first| !first.is_named()) {
        return Err(p.fail(p.since(start), "gpu.func requires named arguments"));
    }
    function::set_signature(op, &arguments, &results);
    attributions::parse(p, op, &mut arguments, true)?;
    if p.eat("kernel") {
        op.set_attr(KERNEL, Attr::UNIT);
    }
    if p.eat("attributes") {
        let entries = p.entries()?;
        p.add_further_attrs(op, &entries)?;
    }
    p.add_region(op, &arguments)?;
    Ok(())
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let signature = function_signature(ir, op).expect("a valid function has a type");
    p.text(" ");
    p.symbol(ir.symbol_name(op).expect("a valid function has a name"));
    p.text("(");
    p.list(ir.arguments(ir.body(op, 0))[..signature.inputs.len()].iter().enumerate(), |p, (index, &argument)| {
        p.argument(argument, function::attrs_at(ir, op, "arg_attrs", index));
    });
    p.text(")");
    function::print_results(p, op, &signature.results);
    attributions::print(p, op, signature.inputs.len());
    if is_kernel(ir, op) {
        p.text(" kernel");
    }
    p.attr_dict_with_keyword(op, &SPELLED);
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
}

pub fn verify_entry(ir: &Ir, op: Op, signature: &Signature) -> Result {
    let returns_nothing = signature.results.is_empty();
    require!(
        returns_nothing || !is_kernel(ir, op),
        ir,
        op,
        KERNEL_RESULTS,
        "expected void return type for kernel function"
    );
    let Some(entry) = ir.entry_block(ir.regions(op)[0]) else {
        return Err(op_error!(ir, op, BLOCK_COUNT, "expected body with at least one block"));
    };
    let arguments = ir.types_of(ir.arguments(entry));
    let least = attributions::least_arguments(ir, op, signature.inputs.len());
    require!(arguments.len() >= least, ir, op, ENTRY_BLOCK, "expected at least {least} arguments to body region");
    for (index, (&declared, &found)) in signature.inputs.iter().zip(&arguments).enumerate() {
        require!(
            declared == found,
            ir,
            op,
            ENTRY_BLOCK,
            "expected body region argument #{index} to be of type '{}', got '{}'",
            ir.show(declared),
            ir.show(found)
        );
    }
    attributions::verify(ir, op, signature.inputs.len())
}

pub fn verify_return(ir: &Ir, op: Op) -> Result {
    let function = ir.parent_op(op).expect("the parent has been checked");
    let Some(signature) = function_signature(ir, function) else { return Ok(()) };
    let (returned, declared) = (ir.operand_types(op), &*signature.results);
    let error = if returned.len() != declared.len() {
        op_error!(ir, op, RETURN_TYPES, "expected {} result operands", declared.len())
            .note(ir.loc(function), "return type declared here")
    } else if let Some(index) = (0..declared.len()).find(|&index| returned[index] != declared[index]) {
        op_error!(ir, op, RETURN_TYPES, "unexpected type `'{}'' for operand #{index}", ir.show(returned[index]))
    } else {
        return Ok(());
    };
    let promised = Side::new("The function promises", ir.loc(function), declared);
    Err(error.mismatch(promised, Side::new("This returns", ir.loc(op), &returned)))
}

pub fn verify_known_size(ir: &Ir, op: Op, attr: NamedAttr) -> Result {
    let name = ir.name_str(attr.name);
    if !["gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size"].contains(&name) {
        return Ok(());
    }
    let Some(sizes) = ir.as_dense_array(attr.value).filter(|sizes| sizes.element == Type::I32) else {
        return Err(op_error!(ir, op, KNOWN_SIZE, "{name} must be a dense i32 array"));
    };
    require!(sizes.len() == 3, ir, op, KNOWN_SIZE, "{name} must contain exactly 3 elements");
    Ok(())
}
