// RUN: irlab-opt --canonicalize --allow-unregistered-dialect

func.func @SimplifyAffineOp(%m: memref<?xi8>, %n: index) {
  %c3 = arith.constant 3 : index
  affine.for %i = 0 to %n {
    %j = affine.apply affine_map<(d)[s] -> (d * s)>(%i)[%c3]
    %v = affine.load %m[%j + 1] : memref<?xi8>
    affine.store %v, %m[%i] : memref<?xi8>
  }
  return
}

func.func @known_results(%n: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %computed = affine.apply affine_map<()[s] -> (s floordiv 2 + s mod 4)>()[%c7]
  %same = affine.apply affine_map<()[s] -> (s)>()[%n]
  %least = affine.min affine_map<()[s] -> (s, 5)>()[%c7]
  %greatest = affine.max affine_map<()[s, t] -> (s + 1, t)>()[%c7, %n]
  %poison = affine.apply affine_map<()[s, t] -> (s floordiv t)>()[%c7, %c0]
  return %computed, %same, %least, %greatest, %poison : index, index, index, index, index
}

func.func @CanonicalizeSingleResultAffineMinMaxOp(%n: index) -> index {
  %r = affine.max affine_map<()[s] -> (s * 3)>()[%n]
  return %r : index
}

func.func @DeduplicateAffineMinMaxExpressions(%n: index) -> index {
  %r = affine.min affine_map<()[s] -> (9, s + 1, s + 1)>()[%n]
  return %r : index
}

func.func @MergeAffineMinMaxOp(%m: index, %n: index) -> index {
  %inner = affine.min affine_map<()[s] -> (9, s * 2)>()[%m]
  %r = affine.min affine_map<()[s, t] -> (s, t + 1)>()[%inner, %n]
  return %r : index
}

func.func @CanonicalizeAffineMinMaxOpExprAndTermOrder(%m: index, %n: index) -> index {
  %r = affine.max affine_map<()[s, t] -> (s, t, 4)>()[%m, %n]
  return %r : index
}

memref.global "private" constant @primes : memref<3xi8> = dense<[2, 3, 5]>

func.func @a_load_from_a_constant_global() -> i8 {
  %m = memref.get_global @primes : memref<3xi8>
  %r = affine.load %m[2] : memref<3xi8>
  return %r : i8
}

func.func @accesses_skip_a_cast(%m: memref<8xi8>, %fast: memref<8xi8, 1>, %tag: memref<1xi8>, %n: index) {
  %a = memref.cast %m : memref<8xi8> to memref<?xi8>
  %t = memref.cast %tag : memref<1xi8> to memref<?xi8>
  %v = affine.load %a[1] : memref<?xi8>
  affine.store %v, %a[2] : memref<?xi8>
  affine.prefetch %a[3], write, locality<2>, data : memref<?xi8>
  affine.dma_start %a[0], %fast[0], %t[0], %n : memref<?xi8>, memref<8xi8, 1>, memref<?xi8>
  affine.dma_wait %t[0], %n : memref<?xi8>
  return
}

func.func @bounds_and_conditions_take_in_their_operands(%n: index) {
  %c7 = arith.constant 7 : index
  %twice = affine.apply affine_map<()[s] -> (s * 2)>()[%n]
  affine.for %i = %c7 to %twice {
    affine.if affine_set<(d)[s] : (d - s >= 0)>(%i)[%c7] {
      "demo.use"(%i) : (index) -> ()
    }
  }
  affine.parallel (%i) = (0) to (symbol(%twice)) {
    "demo.use"(%i) : (index) -> ()
  }
  return
}

func.func @a_loop_that_never_runs(%x: i8) -> i8 {
  %r = affine.for %i = 4 to 4 iter_args(%carried = %x) -> i8 {
    %next = arith.addi %carried, %carried : i8
    affine.yield %next : i8
  }
  return %r : i8
}

func.func @SimplifyDeadElse(%n: index) {
  affine.if affine_set<()[s] : (s >= 0)>()[%n] {
    "demo.use"(%n) : (index) -> ()
  } else {
  }
  return
}

func.func @AlwaysTrueOrFalseIf(%x: i8, %y: i8) {
  affine.if affine_set<() : (1 == 0)>() {
    "demo.use"(%x) : (i8) -> ()
  } else {
    "demo.use"(%y) : (i8) -> ()
  }
  return
}

func.func @known_indices(%n: index) -> (index, index, index, index) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c23 = arith.constant 23 : index
  %digits:2 = affine.delinearize_index %c23 into (9, %c4) : index, index
  %position = affine.linearize_index [%c2, %c2] by (9, %c4) : index
  %only = affine.linearize_index [%n] by (9) : index
  return %digits#0, %digits#1, %position, %only : index, index, index, index
}

func.func @DropUnitExtentBasis(%n: index) -> (index, index, index) {
  %r:3 = affine.delinearize_index %n into (5, 1, 3) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}

func.func @CancelDelinearizeOfLinearizeDisjointExactTail(%i: index, %j: index) -> (index, index, index) {
  %position = affine.linearize_index disjoint [%i, %j] by (6, 5) : index
  %r:3 = affine.delinearize_index %position into (2, 3, 5) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}

func.func @SplitDelinearizeSpanningLastLinearizeArg(%i: index, %j: index) -> (index, index, index) {
  %position = affine.linearize_index disjoint [%i, %j] by (7, 15) : index
  %r:3 = affine.delinearize_index %position into (7, 3, 5) : index, index, index
  return %r#0, %r#1, %r#2 : index, index, index
}

func.func @CancelLinearizeOfDelinearizePortion(%n: index, %k: index) -> index {
  %digits:2 = affine.delinearize_index %n into (3, 5) : index, index
  %r = affine.linearize_index [%digits#0, %digits#1, %k] by (3, 5, 7) : index
  return %r : index
}

func.func @DropLinearizeLeadingZero(%i: index, %j: index) -> index {
  %c0 = arith.constant 0 : index
  %r = affine.linearize_index [%c0, %i, %j] by (3, 5, 7) : index
  return %r : index
}

func.func @DropLinearizeUnitComponentsIfDisjointOrZero(%i: index, %j: index, %k: index) -> index {
  %r = affine.linearize_index disjoint [%i, %j, %k] by (3, 1, 7) : index
  return %r : index
}
