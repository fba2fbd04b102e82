// RUN: irlab-opt %s

omp.private {type = private} @own : i32
omp.declare_reduction @add : f32 init {
^bb0(%x: f32):
  omp.yield(%x : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  %sum = arith.addf %a, %b : f32
  omp.yield(%sum : f32)
}
omp.critical.declare @lock hint(contended, speculative)
func.func @team(%p: !llvm.ptr, %m: memref<i32>, %n: i32) {
  omp.parallel allocate(%m : memref<i32> -> %m : memref<i32>) num_threads(%n : i32) proc_bind(close)
      private(@own %p -> %mine : !llvm.ptr) {
    omp.wsloop nowait order(reproducible:concurrent) schedule(dynamic = %n : i32, monotonic, simd)
        reduction(@add %p -> %part : !llvm.ptr) {
      omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(4, 8) {
        omp.yield
      }
    }
    omp.wsloop linear(%m = %n : memref<i32>) schedule(static, simd) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {linear_var_types = [i32]}
    omp.task depend(taskdependin -> %m : memref<i32>) {
      omp.terminator
    }
    omp.terminator
  }
  return
}
