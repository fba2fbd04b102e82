// title: A fold and a lowering, as patterns
// passes: apply-patterns

dialect calc

op scale(input: I32) -> (result: I32): Pure
  attrs factor: I32Attr
  format $input `by` $factor attr-dict

// Two scalings are one. Of the patterns that match, the one with more ops goes first.
pattern merge: scale(scale(x, a), b) -> scale(x, a * b)

pattern lower: scale(x, n) -> arith.muli(x, arith.constant(n) : `i32`)

// ----- input
func.func @f(%x: i32) -> i32 {
  %double = calc.scale %x by 2
  %sixfold = calc.scale %double by 3
  return %sixfold : i32
}
