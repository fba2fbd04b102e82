// title: Integers wrap, and have no sign
// passes: canonicalize

// An i8 is just eight bits. Each op says how to read them.
func.func @bits() -> (i8, i1, i1) {
  %hundred = arith.constant 100 : i8

  // 200 does not fit a signed byte: it prints as -56.
  %sum = arith.addi %hundred, %hundred : i8

  // The same bits are below 100 signed, and above it unsigned.
  %signed = arith.cmpi slt, %sum, %hundred : i8
  %unsigned = arith.cmpi ult, %sum, %hundred : i8
  return %sum, %signed, %unsigned : i8, i1, i1
}
