// title: 2019's verifier: a function that keeps the rules

// The entry block matches the signature, each block
// ends with a terminator, and each value is defined
// on every way to its use. Try breaking each of those.
func @clamp(%x: i32 {tf.device = "/CPU:0"}) -> i32 {
  %zero = constant 0 : i32
  %below = cmpi "slt", %x, %zero : i32
  cond_br %below, ^done(%zero : i32), ^done(%x : i32)
^done(%result: i32):
  return %result : i32
}
