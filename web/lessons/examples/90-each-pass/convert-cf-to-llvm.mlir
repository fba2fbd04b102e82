// title: An assertion becomes a branch
// passes: convert-cf-to-llvm

func.func @check(%ok: i1) {
  cf.assert %ok, "it does not hold"
  return
}
