// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<8xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    %j = affine.apply affine_map<(d) -> (d + 1)>(%i)
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    %x = affine.load %m[%j] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%sizes: memref<4xindex>) {
  affine.for %i = 0 to 4 {
    %n = affine.load %sizes[%i] : memref<4xindex>
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %n {
    }
  }
  return
}

// -----

affine.for %i = 0 to 4 {
  // expected-error @+1 {{dimensional operand cannot be used as a symbol}}
  %j = affine.apply affine_map<()[s] -> (s)>()[%i]
}

// -----

func.func @f(%x: f32) {
  %r = affine.for %i = 0 to 4 iter_args(%v = %x) -> f32 {
    // expected-error @+1 {{types mismatch between yield op and its parent}}
    affine.yield %i : index
  }
  return
}
