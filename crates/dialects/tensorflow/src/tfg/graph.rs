use irlab_ir::*;
use irlab_syntax::{Parser, Printer, RegionStyle};

use super::{is_control, split_controls};
use crate::tf_type::is_version;

rule! {
    /// A node of a GraphDef lists its data inputs, and then the nodes that it only waits for. Inputs and outputs
    /// are matched to an op's signature by position, so control edges come last.
    pub CONTROLS_LAST = "tfg.controls-last", "Control edges come after the data",
    bad: graph_function!("@f(%x: tensor<f32>)", "%done = \"tfg.Print\"(%x.ctl, %x) : (!tf_type.control, tensor<f32>) -> !tf_type.control", "return"),
    good: graph_function!("@f(%x: tensor<f32>)", "%done = \"tfg.Print\"(%x, %x.ctl) : (tensor<f32>, !tf_type.control) -> !tf_type.control", "return"),
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (start, version) = (p.here(), p.attr()?);
    if !is_version(p.cx, version) {
        return Err(p.fail(p.since(start), "invalid kind of attribute specified"));
    }
    op.set_attr("version", version);
    p.attr_dict_with_keyword(op)?;
    p.add_region(op, &[]).map(drop)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.attr(ir.attr(op, "version").expect("the schema requires it"));
    p.attr_dict_with_keyword(op, &["version"]);
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::PLAIN);
}

/// Checks the nodes of a graph or a function, whether the dialect defines them or not.
pub fn verify(ir: &Ir, op: Op) -> Result {
    for node in ir.child_ops(op).filter(|&node| ir.info(node).dialect == ir.info(op).dialect) {
        for (values, noun) in [(ir.operands(node), "input"), (ir.results(node), "result")] {
            let (data, rest) = split_controls(ir, values);
            if let Some(offset) = rest.iter().position(|&value| !is_control(ir, value)) {
                let index = data.len() + offset;
                return Err(op_error!(
                    ir,
                    node,
                    CONTROLS_LAST,
                    "found non-control {noun} in position #{index} after control {noun} in position #{}",
                    index - 1
                ));
            }
        }
    }
    Ok(())
}
