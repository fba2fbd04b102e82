// RUN: irlab-opt --convert-openmp-to-llvm

func.func @fill(%m: memref<?xf32>, %n: index, %x: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  omp.parallel {
    omp.wsloop {
      omp.loop_nest (%i) : index = (%c0) to (%n) step (%c1) {
        memref.store %x, %m[%i] : memref<?xf32>
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

func.func @bounds(%n: index) {
  %0 = "omp.map.bounds"(%n) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0>, stride_in_bytes = false}> : (index) -> !omp.map_bounds_ty
  return
}
