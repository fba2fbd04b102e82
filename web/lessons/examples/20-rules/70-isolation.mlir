// title: A function that reaches outside itself
// error: using value defined outside the region

// A function is isolated from above, so that passes can
// work on many functions at once.
// To repair it, move the constant into the function.
%limit = arith.constant 255 : i32

"func.func"() <{sym_name = "clamp", function_type = (i32) -> i32}> ({
^entry(%x: i32):
  %clamped = arith.minsi %x, %limit : i32
  func.return %clamped : i32
}) : () -> ()
