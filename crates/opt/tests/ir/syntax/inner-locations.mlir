// RUN: irlab-opt %s --mlir-print-debuginfo
// A loop's counter shows its location. That of a masked op is not shown, but has an alias.
func.func @f(%mask: vector<2xi1> loc("mask"), %x: vector<2xi8> loc("x")) {
  affine.for %i loc("counter") = 0 to 2 {
    %sum = vector.mask %mask { vector.reduction <add>, %x : vector<2xi8> into i8 loc("inner") } : vector<2xi1> -> i8 loc("outer")
  } loc("loop")
  return loc("end")
} loc("f")
