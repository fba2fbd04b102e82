// title: A loop as blocks and branches

// Euclid's algorithm. Block arguments do the job
// that phi nodes do in LLVM.
func.func @gcd(%x: i64, %y: i64) -> i64 {
  %zero = arith.constant 0 : i64
  cf.br ^test(%x, %y : i64, i64)
^test(%a: i64, %b: i64):
  %finished = arith.cmpi eq, %b, %zero : i64
  cf.cond_br %finished, ^done, ^step
^step:
  %rest = arith.remui %a, %b : i64
  cf.br ^test(%b, %rest : i64, i64)
^done:
  return %a : i64
}
