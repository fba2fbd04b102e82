// title: Private functions that nothing calls
// passes: symbol-dce

func.func private @used()
func.func private @unused()

// A public function may be called from outside, so it stays.
func.func @main() {
  call @used() : () -> ()
  return
}
