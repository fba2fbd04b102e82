//! Kernels, their launches, and what the threads of a kernel can do.

mod attributions;
mod binaries;
mod function;
mod launch;
mod launch_func;
mod mappings;
mod matrices;
mod memory;
mod reductions;
mod tokens;
mod warp;

use irlab_ir::*;
use irlab_syntax::{Namer, Parser};

include!(concat!(env!("OUT_DIR"), "/gpu.rs"));

fn unknown_type(p: &mut Parser) -> Result<Type> {
    let (start, mnemonic) = (p.here(), p.keyword()?);
    Err(p.fail(start, format!("unknown gpu type: {mnemonic}")))
}

fn verify_attr(ir: &Ir, op: Op, attr: NamedAttr) -> Result {
    function::verify_known_size(ir, op, attr)?;
    launch_func::verify_container_place(ir, op, attr)
}

/// `%thread_id_x`
fn name_index(ir: &Ir, op: Op, namer: &mut Namer) {
    if let Some(dimension) = ir.attr(op, "dimension").and_then(|dimension| ir.enum_case(dimension)) {
        let mnemonic = ir.op_name(op).trim_start_matches("gpu.");
        namer.name(ir.result(op), format_args!("{mnemonic}_{dimension}"));
    }
}

fn attr_of_kind(p: &mut Parser, is_of_kind: fn(&Context, Attr) -> bool) -> Result<Attr> {
    let (start, attr) = (p.here(), p.attr()?);
    if is_of_kind(p.cx, attr) { Ok(attr) } else { Err(p.fail(p.since(start), "invalid kind of attribute specified")) }
}

fn enum_id(cx: &Context, name: &str) -> EnumId {
    cx.enum_named(name).expect("the dialect defines it")
}
