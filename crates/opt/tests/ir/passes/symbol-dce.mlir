// RUN: irlab-opt %s --symbol-dce

func.func private @unused()
func.func private @named_in_an_attribute()
func.func private @ping() {
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
module @library {
  func.func nested @reached()
  func.func nested @unreached()
}
func.func @main() attributes {uses = [{first = @named_in_an_attribute}, @library::@reached]} {
  return
}
