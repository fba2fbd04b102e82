// RUN: irlab-opt %s

func.func @formula(%a: !smt.bv<8>, %b: !smt.bv<8>) {
  %yes = smt.constant true
  %same = smt.eq %a, %b, %a : !smt.bv<8>
  %apart = smt.distinct %yes, %same : !smt.bool
  return
}
