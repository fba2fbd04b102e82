func.func @rises(%m: memref<4xi32>) -> i32 {
  %first = arith.constant 0 : index
  %one = arith.constant 1 : index
  %end = arith.constant 4 : index
  %none = arith.constant 0 : i32
  %count = scf.for %i = %first to %end step %one
      iter_args(%so_far = %none) -> i32 {
    %next = arith.addi %i, %one : index
    %a = memref.load %m[%i] : memref<4xi32>
    %b = memref.load %m[%next] : memref<4xi32>
    %is_rise = arith.cmpi sgt, %b, %a : i32
    %more = arith.extui %is_rise : i1 to i32
    %sum = arith.addi %so_far, %more : i32
    scf.yield %sum : i32
  }
  return %count : i32
}
