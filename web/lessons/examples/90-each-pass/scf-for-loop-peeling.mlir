// title: Peeling off a partial step
// passes: scf-for-loop-peeling

// In all steps but the last, the minimum is 4.
func.func private @work_on(index, index)
func.func @in_fours(%m: memref<?xf32>) {
  %zero = arith.constant 0 : index
  %four = arith.constant 4 : index
  %n = memref.dim %m, %zero : memref<?xf32>
  scf.for %i = %zero to %n step %four {
    %size = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    func.call @work_on(%i, %size) : (index, index) -> ()
  }
  return
}
