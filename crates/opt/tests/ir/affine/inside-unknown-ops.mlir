// RUN: irlab-opt --keep-going

// A kernel may be a scope for symbols and for stack memory, as a function is.
acme.kernel @fill(%value: f32, %size: index) {
  %buffer = memref.alloca() : memref<64xf32>
  %lane = acme.lane_id x
  affine.for %i = 0 to %size {
    affine.store %value, %buffer[%i + symbol(%lane)] : memref<64xf32>
  }
  acme.return
}
