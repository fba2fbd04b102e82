// title: Poison becomes LLVM's poison
// passes: convert-ub-to-llvm

func.func @anything() -> i32 {
  %p = ub.poison : i32
  return %p : i32
}
