// RUN: irlab-opt --affine-loop-normalize=promote-single-iter

func.func private @use(index, index)

func.func @sequential(%from: index, %to: index) {
  affine.for %i = %from to min affine_map<()[s0] -> (s0, 32)>()[%to] step 3 {
    affine.for %j = 5 to 6 {
      func.call @use(%i, %j) : (index, index) -> ()
    }
  }
  return
}

func.func @parallel(%n: index) {
  affine.parallel (%i, %j) = (1, symbol(%n)) to (10, symbol(%n) + 8) step (2, 4) {
    func.call @use(%i, %j) : (index, index) -> ()
  }
  return
}
