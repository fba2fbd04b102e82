func.func @color(%c: !toy.color<8>) {
  %light = toy.brighten %c
      : (!toy.color<8>) -> !toy.color<8>
  return
}

// A number is not a colour.
func.func @number(%n: i32) {
  %light = toy.brighten %n : (i32) -> i32
  return
}
