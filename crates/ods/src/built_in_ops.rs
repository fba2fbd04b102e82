//! What MLIR's own files call the built-in ops, and the order in which they declare their arguments. A rewrite rule
//! needs both when those files are not at hand.

use irlab_ir::Context;
use irlab_ir::schema::{Element, OpSchema, Variable};

/// The dialects that have records without a prefix, such as `LoadOp`.
const WITHOUT_PREFIX: [&str; 10] =
    ["func", "scf", "cf", "memref", "tensor", "complex", "ub", "arith", "linalg", "builtin"];

/// The classes whose names do not spell their op's.
const IRREGULAR: [(&str, &str); 10] = [
    ("BranchOp", "cf.br"),
    ("CondBranchOp", "cf.cond_br"),
    ("ContractionOp", "vector.contract"),
    ("CountLeadingZerosOp", "math.ctlz"),
    ("CountTrailingZerosOp", "math.cttz"),
    ("EqualOp", "complex.eq"),
    ("InParallelOp", "scf.forall.in_parallel"),
    ("MultiDimReductionOp", "vector.multi_reduction"),
    ("NotEqualOp", "complex.neq"),
    ("ScaleOp", "vector.vscale"),
];

/// The ops that declare an attribute (`a`) before an operand (`v`), up to their last operand.
const MIXED_ARGUMENTS: [(&str, &str); 18] = [
    ("affine.apply", "av"),
    ("affine.max", "av"),
    ("affine.min", "av"),
    ("affine.parallel", "aaaaaav"),
    ("func.call", "av"),
    ("index.cmp", "avv"),
    ("linalg.pack", "vvvaav"),
    ("linalg.unpack", "vvaav"),
    ("memref.atomic_rmw", "avvv"),
    ("memref.expand_shape", "vav"),
    ("scf.forall", "vvvaaav"),
    ("tensor.concat", "av"),
    ("tensor.expand_shape", "vav"),
    ("vector.multi_reduction", "avv"),
    ("vector.reduction", "avv"),
    ("vector.scan", "avv"),
    ("vector.transfer_read", "vvavv"),
    ("vector.transfer_write", "vvvav"),
];

/// The op of a record such as `Arith_AddIOp`, `AffineApplyOp` or `LoadOp`. Several dialects have a `CopyOp` or an
/// `AddOp`, so those whose files are `included` come first.
pub fn op_of_record(built_in: &Context, name: &str, included: &[String]) -> Option<String> {
    if let Some((prefix, class)) = name.split_once('_') {
        return op_of_class(built_in, &prefix.to_lowercase(), class);
    }
    for (prefix, dialect) in [("Affine", "affine"), ("Vector", "vector")] {
        if let Some(class) = name.strip_prefix(prefix) {
            return op_of_class(built_in, dialect, class);
        }
    }
    let is_included = |dialect: &&str| included.iter().any(|each| each == dialect);
    let dialects = WITHOUT_PREFIX.into_iter().filter(is_included).chain(WITHOUT_PREFIX);
    // Of arith's records, only this one has no prefix.
    dialects
        .filter(|&dialect| dialect != "arith" || name == "SelectOp")
        .find_map(|dialect| op_of_class(built_in, dialect, name))
}

pub fn op_of_class(built_in: &Context, dialect: &str, class: &str) -> Option<String> {
    let ops = &built_in.dialect_named(dialect)?.schema().ops;
    for (irregular, op) in IRREGULAR {
        if irregular == class && op.split('.').next() == Some(dialect) {
            return Some(op.into());
        }
    }
    let wanted = class.strip_suffix("Op")?.to_lowercase();
    let wanted = if dialect == "affine" { wanted.trim_start_matches("affine") } else { &wanted };
    let (mnemonic, _) = ops.iter().find(|(mnemonic, _)| mnemonic.replace(['_', '.'], "") == wanted)?;
    Some(format!("{dialect}.{mnemonic}"))
}

/// A schema does not keep the order of operands among attributes. Unless the op is listed above, an attribute comes
/// first if the format starts with it, and else after the operands.
pub fn argument_order(name: &str, schema: &OpSchema) -> Vec<Variable> {
    let mut operands = (0..schema.operands.len() as u8).map(Variable::Operand);
    let mut attrs = schema.declared_attrs.iter().copied().map(Variable::Attr);
    if let Some((_, kinds)) = MIXED_ARGUMENTS.iter().find(|(op, _)| *op == name) {
        let mut order = Vec::new();
        for kind in kinds.chars() {
            order.extend(if kind == 'a' { attrs.next() } else { operands.next() });
        }
        order.extend(operands.chain(attrs));
        return order;
    }
    let mut order: Vec<_> = operands.collect();
    let first = schema.format.as_ref().and_then(|format| format.steps.first());
    for attr in attrs {
        let is_first =
            first.is_some_and(|step| matches!(step.element, Element::Variable(variable) if variable == attr));
        order.insert(if is_first { 0 } else { order.len() }, attr);
    }
    order
}
