//! Operand bundles: further operands of a call, in tagged groups such as `["align"(%p, %n : !llvm.ptr, i64)]`.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{Delimiter, FormatState, Parser, Printer, ValueRef};

rule! {
    /// A bundle passes values to the optimiser and not to the callee, and its tag says what they mean. The tags and
    /// the groups of operands are stored as two lists, so there must be one string for each group.
    BUNDLE_TAGS = "llvm.bundle-tags", "Each operand bundle has a tag",
    bad: "llvm.func @f(%c: i1) {\n  \"llvm.intr.assume\"(%c, %c) <{op_bundle_sizes = array<i32: 1>}> : (i1, i1) -> ()\n  llvm.return\n}",
    good: "llvm.func @f(%c: i1) {\n  llvm.intr.assume %c [\"noundef\"(%c : i1)] : i1\n  llvm.return\n}",
}

pub const ATTRS: [&str; 2] = ["op_bundle_sizes", "op_bundle_tags"];

pub struct Bundles {
    start: Span,
    tags: Vec<Attr>,
    groups: Vec<(Vec<ValueRef>, Types)>,
}

impl Bundles {
    /// Reads them if they are there.
    pub fn parse(p: &mut Parser) -> Result<Self> {
        let mut bundles = Self { start: p.here(), tags: Vec::new(), groups: Vec::new() };
        if p.at("[") {
            p.delimited(Delimiter::Squares, "", |p| bundles.parse_one(p))?;
        }
        Ok(bundles)
    }

    fn parse_one(&mut self, p: &mut Parser) -> Result {
        let Some(tag) = p.optional_string() else {
            return Err(p.fail(p.here(), "expected string").followed_by(p.fail(p.here(), "expect operand bundle tag")));
        };
        self.tags.push(p.cx.string_attr(tag));
        p.expect("(")?;
        let mut group = (Vec::new(), Types::new());
        if !p.at(")") {
            group.0 = p.operands()?.into_vec();
            p.expect(":")?;
            group.1 = p.types()?;
        }
        self.groups.push(group);
        p.expect(")")
    }

    fn set_attrs(&self, op: &mut NewOp) {
        let sizes: Vec<_> = self.groups.iter().map(|(names, _)| names.len() as i64).collect();
        op.set_attr("op_bundle_sizes", op.cx.int_array_attr(Type::I32, &sizes));
        if !self.tags.is_empty() {
            op.set_attr("op_bundle_tags", op.cx.array_attr(&self.tags));
        }
    }

    /// Appends their operands to the op's, and gives how many that are.
    pub fn add_to(self, p: &mut Parser, op: &mut NewOp) -> Result<usize> {
        let before = op.operands.len();
        for (index, (names, types)) in self.groups.iter().enumerate() {
            if names.len() != types.len() {
                let (names, types) = (names.len(), types.len());
                let message = format!(
                    "expected {names} types for operand bundle operands for operand bundle #{index}, but actually got {types}"
                );
                return Err(p.fail(self.start, message));
            }
            p.add_typed_operands(op, names, types, self.start)?;
        }
        self.set_attrs(op);
        Ok(op.operands.len() - before)
    }
}

pub static IN_FORMAT: Directive = Directive { parse: parse_in_format, print: |p, op, _| print(p, op) };

fn parse_in_format(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let bundles = Bundles::parse(p)?;
    for (names, types) in &bundles.groups {
        for &name in names {
            state.add_operand(variables[0], name);
        }
        state.add_types(variables[0], types);
    }
    bundles.set_attrs(state.op);
    Ok(())
}

fn tags<'c>(ir: &Ir<'c>, op: Op) -> &'c [Attr] {
    ir.attr(op, "op_bundle_tags").and_then(|tags| ir.cx.as_array(tags)).unwrap_or_default()
}

fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let mut operands = ir.operand_group(op, "op_bundle_operands");
    p.text("[");
    p.list(tags(ir, op).iter().zip(ir.attr_ints(op, "op_bundle_sizes")), |p, (&tag, size)| {
        p.attr(tag);
        p.text("(");
        if let Some(group @ [_, ..]) = operands.split_off(..size as usize) {
            p.values(group);
            p.text(" : ");
            p.value_types(group);
        }
        p.text(")");
    });
    p.text("]");
}

/// After a space, if there are any.
pub fn print_optional(p: &mut Printer, op: Op) {
    if !tags(p.ir, op).is_empty() {
        p.text(" ");
        print(p, op);
    }
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (tags, count) = (tags(ir, op), ir.attr_ints(op, "op_bundle_sizes").len());
    let are_strings = tags.iter().all(|&tag| matches!(ir.attr_kind(tag), AttrKind::String(..)));
    require_plain!(are_strings, ir, op, BUNDLE_TAGS, "operand bundle tag must be a StringAttr");
    let given = tags.len();
    require_plain!(
        given == count,
        ir,
        op,
        BUNDLE_TAGS,
        "expected {count} operand bundle tags, but actually got {given}"
    );
    Ok(())
}
