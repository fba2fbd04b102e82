//! The buffers that a kernel declares after `workgroup` and `private`. They are the last arguments of its entry block.

use irlab_ir::*;
use irlab_syntax::forms::function::attrs_at;
use irlab_syntax::{Argument, Delimiter, Parser, Printer};

rule! {
    /// A kernel declares the buffers that live as long as it runs: after `workgroup` those that the threads of a block
    /// share, and after `private` those of which each thread has its own. Each is a ranked memref. If its type names an
    /// address space of the gpu dialect, that must be the one that it is listed under.
    ATTRIBUTION = "gpu.attribution", "A kernel's own buffers are memrefs in the memory that they are listed under",
    bad: r"gpu.module @kernels {
  gpu.func @f() workgroup(%tile: memref<32xf32, #gpu.address_space<private>>) kernel {
    gpu.return
  }
}",
    good: r"gpu.module @kernels {
  gpu.func @f() workgroup(%tile: memref<32xf32, #gpu.address_space<workgroup>>) kernel {
    gpu.return
  }
}",
}

/// The attribute that says how many of the buffers are the workgroup's. The rest are private.
pub const WORKGROUP_COUNT: &str = "workgroup_attributions";

/// Each is the keyword and the address space of a list, and the attribute that holds its buffers' attributes.
const LISTS: [(&str, &str); 2] = [("workgroup", "workgroup_attrib_attrs"), ("private", "private_attrib_attrs")];

/// The name of a memref's address space, if that is one of the dialect's.
pub fn address_space(cx: &Context, ty: Type) -> Option<&str> {
    let TypeKind::MemRef { space: Some(space), .. } = *cx.type_kind(ty) else { return None };
    cx.enum_case(space).filter(|_| cx.is_attr_named(space, "gpu.address_space"))
}

/// Reads both lists, and adds their buffers to `arguments`.
pub fn parse(p: &mut Parser, op: &mut NewOp, arguments: &mut Vec<Argument>, allows_attrs: bool) -> Result {
    for (keyword, attrs_name) in LISTS {
        let mut buffers = Vec::new();
        if p.eat(keyword) {
            buffers = p.collect(Delimiter::Parens, " in argument list", |p| p.typed_argument(allows_attrs))?;
        }
        if keyword == "workgroup" {
            op.set_attr(WORKGROUP_COUNT, p.cx.int_attr(Type::I64, buffers.len() as i64));
        }
        if buffers.iter().any(|buffer| !buffer.attrs.is_empty()) {
            let attrs: Vec<_> = buffers.iter().map(|buffer| p.cx.dictionary(&buffer.attrs)).collect();
            op.set_attr(attrs_name, p.cx.array_attr(&attrs));
        }
        arguments.append(&mut buffers);
    }
    Ok(())
}

/// How many arguments the entry block needs, if its buffers start at `first`.
pub fn least_arguments(ir: &Ir, op: Op, first: usize) -> usize {
    (first as u32).saturating_add(ir.attr_int(op, WORKGROUP_COUNT).unwrap_or(0) as u32) as usize
}

fn lists<'a>(ir: &'a Ir, op: Op, first: usize) -> [&'a [Value]; 2] {
    let (shared, private) = ir.arguments(ir.body(op, 0)).split_at(least_arguments(ir, op, first));
    [&shared[first..], private]
}

pub fn print(p: &mut Printer, op: Op, first: usize) {
    let ir = p.ir;
    for ((keyword, attrs_name), buffers) in LISTS.into_iter().zip(lists(ir, op, first)) {
        if buffers.is_empty() {
            continue;
        }
        p.text(&format!(" {keyword}("));
        p.list(buffers.iter().enumerate(), |p, (index, &buffer)| {
            p.value(buffer);
            p.text(" : ");
            p.ty(ir.type_of(buffer));
            p.entries(attrs_at(ir, op, attrs_name, index));
        });
        p.text(")");
    }
}

/// The entry block must be known to have its [`least_arguments`].
pub fn verify(ir: &Ir, op: Op, first: usize) -> Result {
    for ((space, _), buffers) in LISTS.into_iter().zip(lists(ir, op, first)) {
        for &buffer in buffers {
            let ty = ir.type_of(buffer);
            let error = if !ir.is_memref(ty) || ir.rank(ty).is_none() {
                op_error!(ir, op, ATTRIBUTION, "expected memref type in attribution")
            } else if address_space(ir, ty).is_some_and(|written| written != space) {
                op_error!(ir, op, ATTRIBUTION, "expected memory space {space} in attribution")
            } else {
                continue;
            };
            return Err(error.label(ir.value_loc(buffer), "this buffer"));
        }
    }
    Ok(())
}
