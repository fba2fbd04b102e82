// RUN: irlab-opt --affine-loop-unroll=unroll-factor=2 --scf-for-loop-peeling --scf-forall-to-for

// With %n below the start, the loop for the remaining iterations must not run either.
func.func private @use(index)

func.func @unrolled(%n: index) {
  affine.for %i = 1 to %n {
    func.call @use(%i) : (index) -> ()
  }
  return
}

func.func @peeled(%start: index, %n: index, %step: index) {
  scf.for %i = %start to %n step %step {
    func.call @use(%i) : (index) -> ()
  }
  return
}

// The loop's result is used, so the new loop carries it.
func.func @shared_output(%part: tensor<2xf32>, %whole: tensor<8xf32>) -> tensor<8xf32> {
  %r = scf.forall (%i) = (0) to (8) step (2) shared_outs(%out = %whole) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  }
  return %r : tensor<8xf32>
}
