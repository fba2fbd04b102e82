use irlab_ir::*;
use irlab_syntax::*;

/// `[1, 2] : type`
pub fn parse_const_shape(p: &mut Parser, op: &mut NewOp) -> Result {
    p.attr_dict(op)?;
    let sizes = p.collect(Delimiter::Squares, "", Parser::integer)?;
    let ty = p.cx.tensor_type(&[sizes.len() as i64], Type::INDEX);
    op.set_attr("shape", p.cx.dense_ints_attr(ty, &sizes));
    op.result_types.push(p.colon_type()?);
    Ok(())
}

pub fn print_const_shape(p: &mut Printer, op: Op) {
    p.text(" ");
    p.attr_dict(op, &["shape"]);
    p.text("[");
    let (ir, shape) = (p.ir, p.ir.attr(op, "shape").and_then(|shape| p.ir.cx.as_dense(shape)));
    let sizes = shape.and_then(|shape| ir.dense_ints(shape)).into_iter().flatten();
    p.list(sizes, |p, size| p.ap_int(&size, Type::INDEX));
    p.text("] : ");
    p.value_types(p.ir.results(op));
}

/// `%witness -> (types) { ... }`
pub fn parse_assuming<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let witness = p.operand()?;
    p.add_operands(op, &[witness], p.cx.custom_type(super::WITNESS_TYPE, &[]))?;
    op.result_types = p.optional_arrow_types()?;
    p.add_region(op, &[])?;
    p.attr_dict(op)
}

pub fn print_assuming(p: &mut Printer, op: Op) {
    let (ir, results) = (p.ir, p.ir.results(op));
    p.text(" ");
    p.values(ir.operands(op));
    if !results.is_empty() {
        p.text(" -> (");
        p.value_types(results);
        p.text(")");
    }
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::PLAIN.terminator_if(!results.is_empty()));
    p.attr_dict(op, &[]);
}

pub fn name_size(ir: &Ir, op: Op, namer: &mut Namer) {
    if let Some(size) = ir.attr_int(op, "value") {
        namer.name(ir.results(op)[0], format_args!("c{size}"));
    }
}
