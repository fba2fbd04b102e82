// RUN: irlab-opt %s --canonicalize

func.func @composing(%m: memref<?x?xf32>, %n: index, %x: f32) {
  %c4 = arith.constant 4 : index
  affine.for %i = 0 to %c4 {
    affine.for %j = 0 to 64 step 4 {
      %sum = affine.apply affine_map<(a, b) -> (a + b)>(%i, %j)
      %shifted = affine.apply affine_map<(a)[s] -> (a * 2 + s - a)>(%sum)[%n]
      affine.store %x, %m[%shifted, %sum mod 4] : memref<?x?xf32>
    }
  }
  return
}

func.func @choices(%a: index, %b: index) -> (index, index) {
  %c3 = arith.constant 3 : index
  %inner = affine.min affine_map<(d) -> (d, 16, d)>(%a)
  %outer = affine.min affine_map<(d, e) -> (d, e + 1)>(%inner, %b)
  %known = affine.max affine_map<(d) -> (d * 2, 5)>(%c3)
  return %outer, %known : index, index
}

func.func @control(%x: f32, %y: f32) -> (f32, f32) {
  %never = affine.for %i = 4 to 4 iter_args(%v = %x) -> f32 {
    %w = arith.addf %v, %y : f32
    affine.yield %w : f32
  }
  %chosen = affine.if affine_set<() : (1 == 0)>() -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %y : f32
  }
  return %never, %chosen : f32, f32
}

func.func @round_trip(%at: index, %i: index, %j: index) -> (index, index, index) {
  %split:3 = affine.delinearize_index %at into (2, 1, 4) : index, index, index
  %again = affine.linearize_index [%split#0, %split#2] by (2, 4) : index
  %joined = affine.linearize_index disjoint [%i, %j] by (3, 5) : index
  %back:2 = affine.delinearize_index %joined into (3, 5) : index, index
  return %again, %back#0, %back#1 : index, index, index
}
