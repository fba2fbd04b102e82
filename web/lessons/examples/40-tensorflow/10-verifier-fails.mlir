// title: 2019's verifier: an attribute without a dialect
// error: function arguments may only have dialect attributes

// A bare `func` makes this text classic: it is read
// with the spellings and the rules of its time.
// An attribute on an argument has to say whose it is.
// To repair it, write tf.device.
func @twice(%x: i32 {device = "/CPU:0"}) -> i32 {
  %sum = addi %x, %x : i32
  return %sum : i32
}
