// title: tosa's constant becomes arith's
// passes: tosa-to-arith

func.func @f() -> tensor<2xi32> {
  %r = "tosa.const"() {values = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
  return %r : tensor<2xi32>
}
