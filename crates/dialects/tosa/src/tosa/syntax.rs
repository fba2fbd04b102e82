//! The ops that have an enum among their attributes. They look like the others, but write its case as a bare word:
//! `{axis = 0 : i32, nan_mode = IGNORE}`.

use irlab_ir::schema::AttrTest;
use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let mut operands = Vec::new();
    p.separated(|p| p.operand().map(|operand| operands.push(operand)))?;
    let mut entries = Vec::new();
    if p.eat("{") {
        if !p.at("}") {
            p.separated(|p| parse_entry(p, op.info).map(|entry| entries.push(entry)))?;
        }
        p.expect("}")?;
    }
    let colon = p.here();
    p.expect(":")?;
    let (inputs, results) = p.signature_from(colon)?;
    p.add_typed_operands(op, &operands, &inputs, p.here()).map_err(|error| marking_signature(error, p.since(colon)))?;
    op.result_types = results;
    p.add_further_attrs(op, &entries)
}

/// MLIR reports a wrong number of types after the op.
fn marking_signature(error: Error, signature: Span) -> Error {
    if error.loc.span.start >= signature.end { error.marking(signature) } else { error }
}

/// The enum that an op's attribute of this name holds.
fn enum_of(cx: &Context, info: &OpInfo, name: &str) -> Option<EnumId> {
    match info.schema.as_ref()?.attrs[info.slot(name)?].constraint.test.base() {
        AttrTest::Enum(named) => Some(named.id(cx)),
        _ => None,
    }
}

fn parse_entry(p: &mut Parser, info: &OpInfo) -> Result<NamedAttr> {
    let name = p.optional_keyword_or_string().ok_or_else(|| p.fail(p.here(), "expected attribute name"))?;
    let name = p.cx.name(name);
    p.expect("=")?;
    let word = p.here();
    let Some((id, case)) = enum_of(p.cx, info, p.cx.name_str(name)).and_then(|id| Some((id, p.optional_keyword()?)))
    else {
        return Ok(NamedAttr { name, value: p.attr()? });
    };
    let schema = p.cx.enum_schema(id);
    let Some(value) = schema.value_of(case) else {
        let noun = p.cx.name_str(name);
        let noun = if noun == "mode" { "resize mode" } else { noun };
        let error = p.fail(p.here(), format!("invalid {noun} value: {case}")).marking(word);
        return Err(error.misspelt(word, schema.cases.iter().map(|(name, _)| name)));
    };
    Ok(NamedAttr { name, value: p.cx.enum_attr(id, value) })
}

pub fn print(p: &mut Printer, op: Op) {
    let (ir, info) = (p.ir, p.ir.info(op));
    p.text(" ");
    p.values(ir.operands(op));
    let mut entries = ir.all_attrs(op);
    entries.retain(|entry| {
        let slot = info.slot(ir.name_str(entry.name));
        slot.is_none_or(|slot| ir.schema(op).attrs[slot].default(ir) != Some(entry.value))
    });
    entries.order_by_key(|entry| ir.name_text(entry.name).bytes());
    if !entries.is_empty() {
        p.enclosed(" {", entries, "}", |p, NamedAttr { name, value }| {
            p.keyword_or_string(ir.name_text(name).bytes());
            p.text(" = ");
            match ir.enum_case(value).filter(|_| info.slot(ir.name_str(name)).is_some()) {
                Some(case) => p.text(case),
                None => p.attr(value),
            }
        });
    }
    p.text(" : ");
    p.functional_type(&ir.operand_types(op), ir.result_types(op));
}
