// RUN: irlab-opt --scf-for-loop-peeling=skip-partial=false

func.func private @use(index, index)

func.func @nested(%m: memref<?xf32>, %start: i32) -> i32 {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %ten = arith.constant 10 : index
  %r = scf.for %i = %zero to %ten step %four iter_args(%count = %start) -> i32 {
    %rows = affine.min affine_map<(d0)[s0, s1] -> (s0, s1 - d0)>(%i)[%four, %ten]
    scf.for %j = %zero to %ten step %four {
      %columns = affine.max affine_map<(d0) -> (-4, d0 - 10)>(%j)
      func.call @use(%rows, %columns) : (index, index) -> ()
    }
    %next = arith.addi %count, %count : i32
    scf.yield %next : i32
  }
  return %r : i32
}
