// title: A wrong rewrite, to check
// passes: cse,apply-patterns

dialect fast

pattern double: arith.muli(x, 2) -> arith.addi(x, x)
pattern parity: arith.remsi(x, 2) -> arith.andi(x, arith.constant(1) : `i32`)

// ----- input
// One of the two patterns in the Dialect tab is wrong. Press "Check every step".
func.func @f(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %double = arith.muli %x, %two : i32
  %parity = arith.remsi %x, %two : i32
  %sum = arith.addi %double, %parity : i32
  return %sum : i32
}
