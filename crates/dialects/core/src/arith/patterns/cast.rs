use irlab_ir::*;
use irlab_passes::*;

use super::{inner, like, replace_by};
use crate::arith;
use crate::arith::fold::element_width;

/// Replaces `op` of `first` of x by `name` of x.
fn shortcut(rw: &mut Rewriter, op: Op, first: &str, name: &str) -> Option<()> {
    let [source] = inner(rw, op, 0, first)?;
    replace_by(rw, op, name, &[source])
}

pub static EXTSI: Patterns =
    Patterns(&[Pattern::new("ExtSIOfExtUI", "a zero-extended value has no sign to extend", |rw, op| {
        shortcut(rw, op, arith::EXTUI_OP, arith::EXTUI_OP)
    })]);

const SHORTER: &str = "extending too far and cutting back is a shorter extension";

pub static TRUNCI: Patterns = Patterns(&[
    Pattern::new("TruncIShrSIToTrunciShrUI", "the bits that the shift brings in are cut off", |rw, op| {
        let shift = rw.defined_by(rw.operand(op, 0), arith::SHRSI_OP)?;
        let dropped = element_width(rw, rw.result_types(shift)[0]) - element_width(rw, rw.result_types(op)[0]);
        ensure(constant_int(rw, rw.operand(shift, 1))?.to_u64() == Some(dropped.into()))?;
        let unsigned = like(rw, shift, arith::SHRUI_OP, rw.operands(shift)).with("isExact", rw.attr(shift, "isExact"));
        let shifted = rw.create_value(unsigned);
        replace_by(rw, op, arith::TRUNCI_OP, &[shifted])
    }),
    Pattern::new("TruncIExtSIToExtSI", SHORTER, |rw, op| shorten_extension(rw, op, arith::EXTSI_OP)),
    Pattern::new("TruncIExtUIToExtUI", SHORTER, |rw, op| shorten_extension(rw, op, arith::EXTUI_OP)),
]);

fn shorten_extension(rw: &mut Rewriter, op: Op, extension: &str) -> Option<()> {
    let [source] = inner(rw, op, 0, extension)?;
    ensure(element_width(rw, rw.type_of(source)) < element_width(rw, rw.result_types(op)[0]))?;
    replace_by(rw, op, extension, &[source])
}

const DIRECTLY: &str = "the integer converts to the narrow float directly";

pub static TRUNCF: Patterns = Patterns(&[
    Pattern::new("TruncFSIToFPToSIToFP", DIRECTLY, |rw, op| convert_directly(rw, op, arith::SITOFP_OP, 1)),
    Pattern::new("TruncFUIToFPToUIToFP", DIRECTLY, |rw, op| convert_directly(rw, op, arith::UITOFP_OP, 0)),
]);

/// The first step must be exact: rounding twice can give another result than rounding once.
fn convert_directly(rw: &mut Rewriter, op: Op, conversion: &str, sign_bits: u32) -> Option<()> {
    let [source] = inner(rw, op, 0, conversion)?;
    let wide = rw.as_float_type(rw.element_type(rw.type_of(rw.operand(op, 0))))?;
    ensure(!rw.has_attr(op, "roundingmode") && element_width(rw, rw.type_of(source)) <= wide.precision() + sign_bits)?;
    replace_by(rw, op, conversion, &[source])
}

const THERE_AND_BACK: &str = "a cast to a type that is wide enough, and back, does nothing";
const EXTENDS_ITSELF: &str = "the cast extends the value by itself";

pub static INDEX_CAST: Patterns = Patterns(&[
    Pattern::new("IndexCastOfIndexCast", THERE_AND_BACK, there_and_back),
    Pattern::new("IndexCastOfExtSI", EXTENDS_ITSELF, |rw, op| shortcut(rw, op, arith::EXTSI_OP, arith::INDEX_CAST_OP)),
]);

pub static INDEX_CASTUI: Patterns = Patterns(&[
    Pattern::new("IndexCastUIOfIndexCastUI", THERE_AND_BACK, there_and_back),
    Pattern::new("IndexCastUIOfExtUI", EXTENDS_ITSELF, |rw, op| {
        shortcut(rw, op, arith::EXTUI_OP, arith::INDEX_CASTUI_OP)
    }),
]);

fn there_and_back(rw: &mut Rewriter, op: Op) -> Option<()> {
    let [source] = inner(rw, op, 0, rw.op_name(op))?;
    let (ty, between) = (rw.type_of(source), rw.type_of(rw.operand(op, 0)));
    ensure(
        source != rw.result(op) && ty == rw.result_types(op)[0] && element_width(rw, between) >= element_width(rw, ty),
    )?;
    rw.replace(op, &[source]);
    Some(())
}

pub static BITCAST: Patterns = Patterns(&[Pattern::new("BitcastOfBitcast", "two bitcasts are one", |rw, op| {
    shortcut(rw, op, arith::BITCAST_OP, arith::BITCAST_OP)
})]);
