//! The ways in which reductions combine two numbers.

use irlab_ir::*;

rule! {
    /// A kind names one op of `arith`. `add` and `mul` exist for all numbers, but the bitwise kinds and those
    /// that end in `si` or `ui` only for integers, and those that end in `f` only for floats.
    pub COMBINING_KIND = "vector.combining-kind", "The kind of a reduction suits its elements",
    bad: example!("%v: vector<4xf32>", "%r = vector.reduction <maxsi>, %v : vector<4xf32> into f32"),
    good: example!("%v: vector<4xf32>", "%r = vector.reduction <maximumf>, %v : vector<4xf32> into f32"),
}

/// The case of the op's attribute `kind`, such as `add`.
pub fn kind_of<'c>(ir: &Ir<'c>, op: Op) -> &'c str {
    match ir.attr_or_default(op, "kind").map(|kind| ir.attr_kind(kind)) {
        Some(&AttrKind::Enum(id, value)) => ir.cx.enum_schema(id).case_of(value).unwrap_or_default(),
        _ => "",
    }
}

/// The mnemonic of the op of `arith` that combines such elements, if there is one.
pub fn combiner<'k>(cx: &Context, kind: &'k str, element: Type) -> Option<&'k str> {
    if cx.as_float_type(element).is_some() {
        return match kind {
            "add" => Some("addf"),
            "mul" => Some("mulf"),
            _ => kind.ends_with('f').then_some(kind),
        };
    }
    let mnemonic = match kind {
        "add" => "addi",
        "mul" => "muli",
        "and" => "andi",
        "or" => "ori",
        "xor" => "xori",
        _ => kind,
    };
    (cx.is_int_or_index(element) && mnemonic.ends_with('i')).then_some(mnemonic)
}

pub fn suits(ir: &Ir, op: Op, element: Type) -> bool {
    combiner(ir, kind_of(ir, op), element).is_some()
}
