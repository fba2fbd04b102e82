// title: A return that breaks the signature
// error: doesn't match function result type

// A comparison gives an i1, but callers are promised an i32.
// To repair it, change the signature or use arith.extui.
func.func @is_less(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  return %less : i1
}
