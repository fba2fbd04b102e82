//! `gpu.warp_execute_on_lane_0`, whose region works on whole vectors while each lane outside it holds a part.

use irlab_ir::*;
use irlab_syntax::{Parser, Printer, RegionStyle};
use irlab_verify::rules::{REGION_ARGUMENTS, REGION_VALUES};

use super::WarpExecuteOnLane0Op;

rule! {
    /// Inside the region one lane works on whole vectors. Outside it, each of the warp's lanes holds an equal part. So
    /// each size of the part divides that of the whole, and the quotients multiply to the size of the warp. A value
    /// with the same type on both sides is not divided: every lane has all of it.
    DISTRIBUTION = "gpu.warp-distribution", "A vector divides evenly among the lanes of a warp",
    bad: r"func.func @f(%lane: index, %whole: vector<128xf32>) {
  %part = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<2xf32>) {
    gpu.yield %whole : vector<128xf32>
  }
  return
}",
    good: r"func.func @f(%lane: index, %whole: vector<128xf32>) {
  %part = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<4xf32>) {
    gpu.yield %whole : vector<128xf32>
  }
  return
}",
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    p.expect("(")?;
    let lane = p.operand()?;
    p.expect(")")?;
    p.expect("[")?;
    op.set_attr("warp_size", p.cx.int_attr(Type::I64, p.integer()?));
    p.expect("]")?;
    p.add_operands(op, &[lane], Type::INDEX)?;
    if p.eat("args") {
        p.expect("(")?;
        let (start, parts) = (p.here(), p.operands()?);
        p.expect(":")?;
        let types = p.types()?;
        p.expect(")")?;
        p.add_typed_operands(op, &parts, &types, start)?;
    }
    op.result_types = p.optional_arrow_types()?;
    p.add_region(op, &[])?;
    let entries = p.optional_entries()?;
    p.add_further_attrs(op, &entries)
}

fn warp_size(ir: &Ir, op: Op) -> i64 {
    ir.attr_int(op, "warp_size").expect("the schema requires it")
}

pub fn print(p: &mut Printer, op: Op) {
    let (ir, warp) = (p.ir, WarpExecuteOnLane0Op(op));
    p.values_in_parens(&[warp.laneid(ir)]);
    p.enclosed("[", [warp_size(ir, op)], "]", AttrPrinter::int);
    if !warp.args(ir).is_empty() {
        p.text(" args(");
        p.values(warp.args(ir));
        p.text(" : ");
        p.value_types(warp.args(ir));
        p.text(")");
    }
    let has_results = !ir.results(op).is_empty();
    if has_results {
        p.enclosed(" -> (", ir.result_types(op), ")", |p, &ty| p.ty(ty));
    }
    p.text(" ");
    p.region(warp.warp_region(ir), RegionStyle::PLAIN.terminator_if(has_results));
    p.attr_dict(op, &["warp_size"]);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (body, parts) = (ir.body(op, 0), WarpExecuteOnLane0Op(op).args(ir));
    let wholes = ir.arguments(body);
    require!(
        parts.len() == wholes.len(),
        ir,
        op,
        REGION_ARGUMENTS,
        "expected same number op arguments and block arguments."
    );
    let yielded = ir.operands(ir.last_op(body).expect("the block is not empty"));
    let results = ir.results(op);
    require!(
        yielded.len() == results.len(),
        ir,
        op,
        REGION_VALUES,
        "expected same number of yield operands and return values."
    );
    for (&whole, &part) in wholes.iter().zip(parts).chain(yielded.iter().zip(results)) {
        let (whole, part) = (ir.type_of(whole), ir.type_of(part));
        verify_distribution(ir, op, whole, part).map_err(|error| {
            error
                .mismatch(Side::new("The whole", ir.loc(op), &[whole]), Side::new("A lane's part", ir.loc(op), &[part]))
        })?;
    }
    Ok(())
}

fn verify_distribution(ir: &Ir, op: Op, whole: Type, part: Type) -> Result {
    if whole == part {
        return Ok(());
    }
    require!(
        ir.is_vector(whole) && ir.is_vector(part),
        ir,
        op,
        DISTRIBUTION,
        "expected vector type for distributed operands."
    );
    require!(
        ir.rank(whole) == ir.rank(part) && ir.element_type(whole) == ir.element_type(part),
        ir,
        op,
        DISTRIBUTION,
        "expected distributed vectors to have same rank and element type."
    );
    let mut lanes = 1i64;
    let sizes = ir.shape(whole).unwrap_or_default().iter().zip(ir.shape(part).unwrap_or_default());
    for (dim, (&whole_size, &part_size)) in sizes.enumerate() {
        require!(
            whole_size % part_size == 0,
            ir,
            op,
            DISTRIBUTION,
            "expected expanded vector dimension #{dim} ({whole_size}) to be a multipler of the distributed vector \
             dimension ({part_size})"
        );
        lanes = lanes.saturating_mul(whole_size / part_size);
    }
    require!(
        lanes == warp_size(ir, op),
        ir,
        op,
        DISTRIBUTION,
        "incompatible distribution dimensions from '{}' to '{}' with warp size = {}",
        ir.show(whole),
        ir.show(part),
        warp_size(ir, op)
    );
    Ok(())
}
