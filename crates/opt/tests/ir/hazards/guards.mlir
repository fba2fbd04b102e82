// RUN: irlab-opt %s --canonicalize --allow-unregistered-dialect
// What a test keeps from happening does not come to happen.

func.func @size_behind_assertion(%data: memref<*xf32>, %shape: memref<?xindex>, %k: index, %exists: i1) -> index {
  %view = memref.reshape %data(%shape) : (memref<*xf32>, memref<?xindex>) -> memref<*xf32>
  cf.assert %exists, "there is no such dimension"
  %size = memref.dim %view, %k : memref<*xf32>
  return %size : index
}

func.func @size_in_branch(%data: memref<*xf32>, %shape: memref<2xindex>, %k: index, %exists: i1) {
  %c1 = arith.constant 1 : index
  %view = memref.reshape %data(%shape) : (memref<*xf32>, memref<2xindex>) -> memref<?x?xf32>
  scf.if %exists {
    %any = memref.dim %view, %k : memref<?x?xf32>
    %last = memref.dim %view, %c1 : memref<?x?xf32>
    "demo.use"(%any, %last) : (index, index) -> ()
  }
  return
}

// The poison comes round the loop, and through a branch.
func.func @nested_ifs(%small: i1, %f: f32, %x: i32, %n: index) {
  %c1 = arith.constant 1 : index
  %whole = arith.fptosi %f : f32 to i32
  %last = scf.for %i = %c1 to %n step %c1 iter_args(%carried = %x) -> i32 {
    %equal = arith.cmpi eq, %carried, %x : i32
    scf.if %small { scf.if %equal { "demo.suspect"() : () -> () } }
    scf.yield %whole : i32
  }
  %c31 = arith.constant 31 : i32
  %amount = arith.andi %x, %c31 : i32
  %shifted = arith.shrui %x, %amount : i32
  %sound = arith.cmpi eq, %shifted, %x : i32
  "demo.between"() : () -> ()
  scf.if %small { scf.if %sound { "demo.sound"() : () -> () } }
  cf.cond_br %sound, ^join(%x : i32), ^wrap
^wrap:
  %sum = arith.addi %x, %x overflow<nsw> : i32
  cf.br ^join(%sum : i32)
^join(%either: i32):
  %less = arith.cmpi slt, %either, %x : i32
  scf.if %small { scf.if %less { "demo.suspect"() : () -> () } }
  return
}

func.func @nested_parallel(%n: index, %k: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %end = arith.subi %n, %c1 overflow<nuw> : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    scf.parallel (%j) = (%c0) to (%end) step (%c1) { "demo.use"(%i, %j) : (index, index) -> () }
  }
  return
}
