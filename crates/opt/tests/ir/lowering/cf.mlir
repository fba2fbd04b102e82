// RUN: irlab-opt %s --convert-cf-to-llvm --convert-ub-to-llvm

func.func @all(%c: i1, %i: index, %k: i32) {
  cf.assert %c, "first"
  cf.assert %c, "second"
  %p = ub.poison : index
  cf.cond_br %c, ^a(%i : index), ^a(%p : index)
^a(%j: index):
  cf.switch %k : i32, [default: ^end, 3: ^b(%j : index)]
^b(%n: index):
  cf.br ^a(%n : index)
^end:
  ub.unreachable
}
