use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{FormatState, Parser, Printer};
use irlab_verify::rules::SEGMENT_SIZES;

rule! {
    /// A switch compares its flag with each case, and goes to the block at the same position. So the cases
    /// have the flag's type, and there are exactly as many as there are blocks besides the default.
    SWITCH_CASES = "cf.switch-cases", "A switch has a case of its flag's type for each destination",
    bad: "func.func @f(%x: i8) {\n  \"cf.switch\"(%x)[^a, ^a] <{case_values = dense<1> : vector<1xi32>,\n    case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()\n^a:\n  return\n}",
    good: "func.func @f(%x: i8) {\n  cf.switch %x : i8, [default: ^a, 1: ^a]\n^a:\n  return\n}",
}

pub static CASES: Directive = Directive { parse, print };

fn case_values<'c>(ir: &Ir<'c>, op: Op) -> Option<&'c DenseElements> {
    ir.cx.as_dense(ir.attr(op, "case_values")?)
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (flag, destinations) = (ir.type_of(ir.operand(op, 0)), ir.successors(op).len() as u64 - 1);
    let values = case_values(ir, op).map(|values| values.ty);
    if let Some(element) = values.map(|ty| ir.element_type(ty)).filter(|&element| element != flag) {
        return Err(op_error!(
            ir,
            op,
            SWITCH_CASES,
            "'flag' type ('{}') should match case value type ('{}')",
            ir.show(flag),
            ir.show(element)
        ));
    }
    let count = values.and_then(|ty| ir.element_count(ty)).unwrap_or(0);
    require!(
        count == destinations,
        ir,
        op,
        SWITCH_CASES,
        "number of case values ({count}) should match number of case destinations ({destinations})"
    );
    let segments = ir.attr_ints(op, "case_operand_segments").len() as u64;
    require!(
        segments >= destinations,
        ir,
        op,
        SEGMENT_SIZES,
        "number of case operand segments ({segments}) should match number of case destinations ({destinations})"
    );
    Ok(())
}

/// `: ^block(%operands : types)`. Gives the number of operands.
fn parse_destination(p: &mut Parser, state: &mut FormatState, block: Variable, operands: Variable) -> Result<i64> {
    p.expect(":")?;
    state.add_successor(block, p.successor()?);
    if !p.eat("(") {
        return Ok(0);
    }
    let values = p.operands()?;
    p.expect(":")?;
    state.add_types(operands, &p.types()?);
    values.iter().for_each(|&value| state.add_operand(operands, value));
    p.expect(")").map(|()| values.len() as i64)
}

fn parse(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let &[flag, default, default_operands, _, values, cases, case_operands, _] = variables else {
        unreachable!("as in the format")
    };
    let (cx, flag) = (p.cx, state.types(flag)[0]);
    p.expect("default")?;
    parse_destination(p, state, default, default_operands)?;
    let (mut data, mut sizes) = (Vec::new(), Vec::new());
    while p.eat(",") {
        let (start, width) = (p.here(), cx.bit_width(flag).unwrap_or_default());
        let value = p.optional_big_integer()?.ok_or_else(|| p.fail(start, "expected integer value"))?;
        let wide = ApInt::new(width.max(64), value.clone());
        if wide.signed() != value && wide.unsigned() != value {
            return Err(p.fail(p.since(start), "integer value too large"));
        }
        pack_int(&ApInt::new(width, value), &mut data);
        sizes.push(parse_destination(p, state, cases, case_operands)?);
    }
    if !sizes.is_empty() {
        state.set_attr(values, cx.dense_attr(cx.vector_type(&[sizes.len() as i64], flag), data));
    }
    state.op.set_attr("case_operand_segments", cx.int_array_attr(Type::I32, &sizes));
    Ok(())
}

fn print_destination(p: &mut Printer, block: Block, operands: &[Value]) {
    p.text(": ");
    p.successor(block);
    if !operands.is_empty() {
        p.text("(");
        p.values(operands);
        p.text(" : ");
        p.value_types(operands);
        p.text(")");
    }
}

fn print(p: &mut Printer, op: Op, _: &[Variable]) {
    let ir = p.ir;
    p.text("  default");
    print_destination(p, ir.successors(op)[0], ir.operand_group(op, "defaultOperands"));
    let Some(values) = case_values(ir, op).and_then(|values| ir.dense_ints(values)) else { return };
    let mut operands = ir.operand_group(op, "caseOperands");
    for ((value, &block), size) in values.zip(&ir.successors(op)[1..]).zip(ir.attr_ints(op, "case_operand_segments")) {
        p.text(",");
        p.newline();
        p.text(&format!("  {}", value.unsigned()));
        print_destination(p, block, operands.split_off(..size as usize).unwrap_or_default());
    }
    p.newline();
}
