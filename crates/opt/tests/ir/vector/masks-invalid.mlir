// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{array attr must have length 1 for 0-D vectors}}
  %r = vector.constant_mask [] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{mask dim size must be either 0 or 1 for 0-D vectors}}
  %r = vector.constant_mask [2] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op must specify array attr of size equal vector result rank}}
  %r = vector.constant_mask [1] : vector<2x3xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op array attr of size out of bounds of vector result dimension size}}
  %r = vector.constant_mask [4] : vector<3xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op only supports 'none set' or 'all set' scalable dimensions}}
  %r = vector.constant_mask [1] : vector<[4]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.constant_mask' op expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  %r = vector.constant_mask [0, 1] : vector<2x3xi1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'vector.create_mask' op must specify exactly one operand for 0-D create_mask}}
  %r = vector.create_mask %i, %i : vector<i1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'vector.create_mask' op must specify an operand for each result vector dimension}}
  %r = vector.create_mask %i : vector<2x3xi1>
  return
}

// -----

func.func @f(%on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{custom op 'vector.mask' expects a result if passthru operand is provided}}
  vector.mask %on, %b {} : vector<3xi1>
  return
}

// -----

func.func @f(%on: vector<3xi1>) {
  // expected-error @below {{'vector.mask' op expects number of results to match mask region yielded values}}
  %r = vector.mask %on {} : vector<3xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.mask' op expects only one operation to mask}}
  vector.mask %on { vector.reduction <add>, %b : vector<3xf32> into f32 vector.reduction <add>, %b : vector<3xf32> into f32 } : vector<3xi1>
  return
}

// -----

func.func @f(%on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.mask' op expects a MaskableOpInterface within the mask region}}
  %r = vector.mask %on { arith.negf %b : vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  return
}

// -----

func.func @f(%on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.mask' op expects number of results to match maskable operation number of results}}
  vector.mask %on { vector.reduction <add>, %b : vector<3xf32> into f32 vector.yield } : vector<3xi1>
  return
}

// -----

func.func @f(%on: vector<3xi1>, %b: vector<3xf32>, %x: f32) {
  // expected-error @below {{'vector.mask' op expects all the results from the MaskableOpInterface to match all the values returned by the terminator}}
  %r = vector.mask %on { vector.reduction <add>, %b : vector<3xf32> into f32 vector.yield %x : f32 } : vector<3xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.mask' op expects result type to match maskable operation result type}}
  %r = vector.mask %on { vector.reduction <add>, %b : vector<3xf32> into f32 } : vector<3xi1> -> i32
  return
}

// -----

func.func @f(%on2: vector<2xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<3xi1>' mask for the maskable operation}}
  %r = vector.mask %on2 { vector.reduction <add>, %b : vector<3xf32> into f32 } : vector<2xi1> -> f32
  return
}

// -----

func.func @f(%on: vector<3xi1>, %x: f32, %b: vector<3xf32>) {
  // expected-error @below {{'vector.mask' op doesn't expect a passthru argument for this maskable operation}}
  %r = vector.mask %on, %x { vector.reduction <add>, %b : vector<3xf32> into f32 } : vector<3xi1> -> f32
  return
}

// -----

func.func @f(%onab: vector<2x3xi1>, %ba: vector<3x2xf32>, %a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<3x2xi1>' mask for the maskable operation}}
  %r = vector.mask %onab { vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %ba, %a, %b : vector<3x2xf32>, vector<2xf32> into vector<3xf32> } : vector<2x3xi1> -> vector<3xf32>
  return
}

// -----

func.func @f(%on: vector<3xi1>, %a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<2x3xi1>' mask for the maskable operation}}
  %r = vector.mask %on { vector.outerproduct %a, %b : vector<2xf32>, vector<3xf32> } : vector<3xi1> -> vector<2x3xf32>
  return
}

// -----

func.func @f(%onab: vector<2x3xi1>, %mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.mask' op expects a 'vector<3x2xi1>' mask for the maskable operation}}
  %r = vector.mask %onab { vector.transfer_read %mm[%i, %i], %x {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<8x8xf32>, vector<2x3xf32> } : vector<2x3xi1> -> vector<2x3xf32>
  return
}
