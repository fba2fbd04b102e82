//! A user's dialect of any size, and programs in it.

use std::fmt::Write;

const TYPES: [&str; 4] = ["AnyType", "AnyTensor", "SignlessIntegerLike", "AnyTypeOf<[I32, F32]>"];

/// The dialect `big`, in about this many lines. Each op has a rewrite rule that removes two of it in a row.
pub fn tablegen(lines: usize) -> String {
    let mut text = String::from(
        r#"include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def Big : Dialect { let name = "big"; }
class BigOp<string name, list<Trait> traits> : Op<Big, name, !listconcat(traits, [Pure])>;
"#,
    );
    for index in 0..lines / 10 {
        let ty = TYPES[index % TYPES.len()];
        _ = write!(
            text,
            r#"def Big{index}Op : BigOp<"op{index}", [SameOperandsAndResultType]> {{
  let summary = "Operation number {index}";
  let description = [{{
    It is its own inverse.
  }}];
  let arguments = (ins {ty}:$input, OptionalAttr<I64Attr>:$weight{index});
  let results = (outs {ty}:$result);
  let assemblyFormat = "$input attr-dict `:` type($result)";
}}
def Twice{index} : Pat<(Big{index}Op (Big{index}Op $x, $a), $b), (replaceWithValue $x)>;
"#
        );
    }
    text
}

/// The same in the op definition language.
pub fn opdef(lines: usize) -> String {
    let mut text = String::from("dialect big\n");
    for index in 0..lines / 5 {
        _ = write!(
            text,
            "op op{index}(input: AnyType) -> (result: AnyType): Pure
  same type input, result
  rule width(input) > 1 \"is too narrow\"
  format $input attr-dict `:` type($result)
pattern twice{index}: op{index}(op{index}(x)) -> x
"
        );
    }
    text
}

/// A chain of the first `kinds` ops of that dialect that take any type. Some of its neighbours cancel.
pub fn chain(kinds: usize, lines: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut text = String::from("func.func @main(%v0: i32) -> i32 {\n");
    let mut kind = 0;
    for index in 0..lines {
        if rng.bool() {
            kind = TYPES.len() * rng.usize(..kinds);
        }
        _ = writeln!(text, "  %v{} = big.op{kind} %v{index} : i32", index + 1);
    }
    text + &format!("  return %v{lines} : i32\n}}\n")
}
