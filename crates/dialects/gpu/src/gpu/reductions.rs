//! `gpu.all_reduce` and `gpu.subgroup_reduce`, which combine one value from each thread.

use irlab_ir::*;
use irlab_syntax::hooks::Directive;

use super::{YIELD_OP, enum_id};

rule! {
    /// A reduction combines the threads' values two at a time. It says how in one of two ways: by a keyword such as
    /// `add`, or by a region that takes two values and yields one, all of the type that is reduced.
    COMBINER = "gpu.reduction-body", "A reduction has either a keyword or a region that combines two values",
    bad: "func.func @f(%x: f32) {\n  %sum = gpu.all_reduce %x {} : (f32) -> f32\n  return\n}",
    good: "func.func @f(%x: f32) {\n  %sum = gpu.all_reduce add %x {} : (f32) -> f32\n  return\n}",
}

rule! {
    /// Only `add` and `mul` work on both integers and floats. The minimum and the maximum have a keyword for each way of
    /// comparing, as in `minsi` and `minimumf`, and `and`, `or` and `xor` are for integers.
    KIND = "gpu.reduction-kind", "A reduction's keyword suits its type",
    bad: "func.func @f(%x: f32) {\n  %most = gpu.subgroup_reduce maxsi %x : (f32) -> f32\n  return\n}",
    good: "func.func @f(%x: f32) {\n  %most = gpu.subgroup_reduce maximumf %x : (f32) -> f32\n  return\n}",
}

rule! {
    /// A subgroup may reduce in clusters: `size` lanes each, which are `stride` lanes apart. Lanes find their partners
    /// by flipping bits of their own number, so both are powers of two.
    CLUSTER = "gpu.reduction-cluster", "A cluster's size and stride are powers of two",
    bad: "func.func @f(%x: f32) {\n  %sum = gpu.subgroup_reduce add %x cluster(size = 6) : (f32) -> f32\n  return\n}",
    good: "func.func @f(%x: f32) {\n  %sum = gpu.subgroup_reduce add %x cluster(size = 8) : (f32) -> f32\n  return\n}",
}

/// The keyword, if there is one.
pub static KEYWORD: Directive = Directive {
    parse: |p, state, variables| {
        let (start, id) = (p.here(), enum_id(p.cx, "gpu.GPU_AllReduceOperationAttr"));
        let Some(word) = p.optional_keyword() else { return Ok(()) };
        let schema = p.cx.enum_schema(id);
        let Some(kind) = schema.value_of(word) else {
            let error = p.fail(p.here(), "invalid op kind").marking(start);
            return Err(error.misspelt(start, schema.cases.iter().map(|(name, _)| name)));
        };
        state.set_attr(variables[0], p.cx.enum_attr(id, kind));
        Ok(())
    },
    print: |p, op, _| {
        if let Some(kind) = keyword(p.ir, op) {
            p.text(" ");
            p.text(kind);
        }
    },
};

fn keyword<'c>(ir: &Ir<'c>, op: Op) -> Option<&'c str> {
    ir.cx.enum_case(ir.attr(op, "op")?)
}

fn verify_kind(ir: &Ir, op: Op, kind: &str) -> Result {
    let ty = ir.result_types(op)[0];
    let is_float = ir.as_float_type(ir.element_type(ty)).is_some();
    if matches!(kind, "add" | "mul") || kind.ends_with('f') == is_float {
        return Ok(());
    }
    Err(ir.error(op, &KIND, format!("`{kind}` reduction operation is not compatible with type '{}'", ir.show(ty))))
}

pub fn verify_all_reduce(ir: &Ir, op: Op) -> Result {
    let body = ir.regions(op)[0];
    let complaint = match (keyword(ir, op), ir.entry_block(body)) {
        (Some(kind), None) => return verify_kind(ir, op, kind),
        (None, Some(_)) => fault_of_body(ir, body, ir.result_types(op)[0]),
        _ => Some("expected either an op attribute or a non-empty body"),
    };
    complaint.map_or(Ok(()), |complaint| Err(ir.error(op, &COMBINER, complaint)))
}

fn fault_of_body(ir: &Ir, body: Region, ty: Type) -> Option<&'static str> {
    match ir.types_of(ir.region_arguments(body))[..] {
        [left, right] if left == ty && right == ty => {}
        [_, _] => return Some("incorrect region argument type"),
        _ => return Some("expected two region arguments"),
    }
    let mut has_yield = false;
    for last in ir.blocks(body).filter_map(|block| ir.last_op(block)).filter(|&last| ir.is(last, YIELD_OP)) {
        match ir.operand_types(last)[..] {
            [yielded] if yielded == ty => has_yield = true,
            [_] => return Some("incorrect gpu.yield type"),
            _ => return Some("expected one gpu.yield operand"),
        }
    }
    (!has_yield).then_some("expected gpu.yield op in region")
}

pub fn verify_subgroup_reduce(ir: &Ir, op: Op) -> Result {
    verify_kind(ir, op, keyword(ir, op).expect("the schema requires it"))?;
    let [size, stride] =
        ["cluster_size", "cluster_stride"].map(|name| ir.attr_int(op, name).map(|number| number as u32));
    let stride = stride.unwrap_or(1);
    match size {
        Some(size) => require!(size.is_power_of_two(), ir, op, CLUSTER, "cluster size {size} is not a power of two"),
        None => {
            require!(stride == 1, ir, op, CLUSTER, "cluster stride can only be specified if cluster size is specified")
        }
    }
    require!(stride.is_power_of_two(), ir, op, CLUSTER, "cluster stride {stride} is not a power of two");
    Ok(())
}
