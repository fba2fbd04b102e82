// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
  // expected-error @below {{custom op 'vector.transfer_read' requires two types}}
  %r = vector.transfer_read %m[%i], %x : memref<8xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %i: index, %x: f32) {
  // expected-error @below {{custom op 'vector.transfer_read' requires memref or ranked tensor type}}
  %r = vector.transfer_read %a[%i], %x : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
  // expected-error @below {{custom op 'vector.transfer_read' requires vector type}}
  %r = vector.transfer_read %m[%i], %x : memref<8xf32>, f32
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
  // expected-error @below {{custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)}}
  %r = vector.transfer_read %m[%i], %x : memref<8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires 2 indices}}
  %r = vector.transfer_read %mm[%i], %x : memref<8x8xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%mv: memref<8xvector<3xf32>>, %i: index, %b: vector<3xf32>, %on: vector<3xi1>) {
  // expected-error @below {{custom op 'vector.transfer_read' does not support masks with vector element type}}
  %r = vector.transfer_read %mv[%i], %b, %on : memref<8xvector<3xf32>>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32, %on: vector<3xi1>) {
  // expected-error @below {{custom op 'vector.transfer_read' expected the same rank for the vector and the results of the permutation map}}
  %r = vector.transfer_read %mm[%i, %i], %x, %on {permutation_map = affine_map<(i, j) -> (i, j)>} : memref<8x8xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op masked attribute has been removed. Use in_bounds instead.}}
  %r = vector.transfer_read %mm[%i, %i], %x {masked} : memref<8x8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0, d1) -> (d0, d1)> vs inBounds of size: 1}}
  %r = vector.transfer_read %mm[%i, %i], %x {in_bounds = [true]} : memref<8x8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type}}
  %r = vector.transfer_read %mm[%i, %i], %x {permutation_map = affine_map<(i, j) -> (i)>} : memref<8x8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires permutation_map without symbols}}
  %r = vector.transfer_read %mm[%i, %i], %x {permutation_map = affine_map<(i, j)[s] -> (i, j)>} : memref<8x8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with input dims of the same rank as the source type}}
  %r = vector.transfer_read %mm[%i, %i], %x {permutation_map = affine_map<(i, j, k) -> (i, j)>} : memref<8x8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map that is a permutation (found one dim used more than once)}}
  %r = vector.transfer_read %mm[%i, %i], %x {permutation_map = affine_map<(i, j) -> (j, j)>} : memref<8x8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  %r = vector.transfer_read %mm[%i, %i], %x {permutation_map = affine_map<(i, j) -> (i + j, j)>} : memref<8x8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  %r = vector.transfer_read %mm[%i, %i], %x {permutation_map = affine_map<(i, j) -> (1, j)>} : memref<8x8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%md: memref<8xf64>, %i: index, %d: f64) {
  // expected-error @below {{'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  %r = vector.transfer_read %md[%i], %d : memref<8xf64>, vector<3xf32>
  return
}

// -----

func.func @f(%mv: memref<8xvector<3xf32>>, %i: index, %b: vector<3xf32>) {
  // expected-error @below {{'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the minor 1-D vector of the source}}
  %r = vector.transfer_read %mv[%i], %b : memref<8xvector<3xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %x: f32, %on2: vector<2xi1>) {
  // expected-error @below {{'vector.transfer_read' op inferred mask type ('vector<3xi1>') and mask operand type ('vector<2xi1>') don't match}}
  %r = "vector.transfer_read"(%m, %i, %x, %on2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(d0) -> (d0)>}> : (memref<8xf32>, index, f32, vector<2xi1>) -> vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %n: i32) {
  // expected-error @below {{'vector.transfer_read' op requires formal padding and source of the same elemental type}}
  %r = "vector.transfer_read"(%m, %i, %n) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (memref<8xf32>, index, i32) -> vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %a: vector<2xf32>) {
  // expected-error @below {{'vector.transfer_read' op requires valid padding vector elemental type}}
  %r = "vector.transfer_read"(%m, %i, %a) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (memref<8xf32>, index, vector<2xf32>) -> vector<3xf32>
  return
}

// -----

func.func @f(%mv: memref<8xvector<3xf32>>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires source element type and padding type to match.}}
  %r = "vector.transfer_read"(%mv, %i, %x) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (memref<8xvector<3xf32>>, index, f32) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%any: tensor<*xf32>, %i: index, %x: f32) {
  // expected-error @below {{'vector.transfer_read' op requires source to be a memref or ranked tensor type}}
  %r = "vector.transfer_read"(%any, %i, %x) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<*xf32>, index, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %m: memref<8xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op should not have broadcast dimensions}}
  vector.transfer_write %a, %m[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<2xf32>, memref<8xf32>
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>, %i: index) {
  // expected-error @below {{custom op 'vector.transfer_write' requires vector type}}
  vector.transfer_write %x, %m[%i] : f32, memref<8xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %t: tensor<8xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  "vector.transfer_write"(%a, %t, %i) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<2xf32>, tensor<8xf32>, index) -> ()
  return
}

// -----

func.func @f(%a: vector<2xf32>, %t: tensor<8xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op expected type of operand #1 ('tensor<8xf32>') to match type of corresponding result ('tensor<9xf32>')}}
  %r = "vector.transfer_write"(%a, %t, %i) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<2xf32>, tensor<8xf32>, index) -> tensor<9xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %m: memref<8xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op expected the number of tensor results (1) to be equal to the number of output tensors (0)}}
  %r = "vector.transfer_write"(%a, %m, %i) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<2xf32>, memref<8xf32>, index) -> tensor<8xf32>
  return
}

// -----

func.func @f(%gaps: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error @below {{'vector.load' op most minor memref dim must have unit stride}}
  %r = vector.load %gaps[%i] : memref<8xf32, strided<[2]>>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index) {
  // expected-error @below {{'vector.load' op destination memref has lower rank than the result vector}}
  %r = vector.load %m[%i] : memref<8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%mv: memref<8xvector<3xf32>>, %i: index) {
  // expected-error @below {{'vector.load' op base memref and result vector types should match}}
  %r = vector.load %mv[%i] : memref<8xvector<3xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%mi: memref<8xi32>, %i: index) {
  // expected-error @below {{'vector.load' op base and result element types should match}}
  %r = vector.load %mi[%i] : memref<8xi32>, vector<2xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index) {
  // expected-error @below {{'vector.load' op requires 2 indices}}
  %r = vector.load %mm[%i] : memref<8x8xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index) {
  // expected-error @below {{custom op 'vector.load' 'vector.load' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %r = vector.load %m[%i] {alignment = 3} : memref<8xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %m: memref<8xf32>, %i: index) {
  // expected-error @below {{'vector.store' op source memref has lower rank than the vector to store}}
  vector.store %ab, %m[%i] : memref<8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %mv: memref<8xvector<3xf32>>, %i: index) {
  // expected-error @below {{'vector.store' op base memref and valueToStore vector types should match}}
  vector.store %a, %mv[%i] : memref<8xvector<3xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %mi: memref<8xi32>, %i: index) {
  // expected-error @below {{'vector.store' op base and valueToStore element type should match}}
  vector.store %a, %mi[%i] : memref<8xi32>, vector<2xf32>
  return
}

// -----

func.func @f(%mi: memref<8xi32>, %i: index, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.maskedload' op base and result element type should match}}
  %r = vector.maskedload %mi[%i], %on, %b : memref<8xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.maskedload' op requires 2 indices}}
  %r = vector.maskedload %mm[%i], %on, %b : memref<8x8xf32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %on2: vector<2xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.maskedload' op expected result shape to match mask shape}}
  %r = vector.maskedload %m[%i], %on2, %b : memref<8xf32>, vector<2xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %on: vector<3xi1>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.maskedload' op expected pass_thru of same type as result type}}
  %r = vector.maskedload %m[%i], %on, %a : memref<8xf32>, vector<3xi1>, vector<2xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%mi: memref<8xi32>, %i: index, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.expandload' op base and result element type should match}}
  %r = vector.expandload %mi[%i], %on, %b : memref<8xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.expandload' op requires 2 indices}}
  %r = vector.expandload %mm[%i], %on, %b : memref<8x8xf32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %on2: vector<2xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.expandload' op expected result dim to match mask dim}}
  %r = vector.expandload %m[%i], %on2, %b : memref<8xf32>, vector<2xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %on: vector<3xi1>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.expandload' op expected pass_thru of same type as result type}}
  %r = vector.expandload %m[%i], %on, %a : memref<8xf32>, vector<3xi1>, vector<2xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%mi: memref<8xi32>, %i: index, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.maskedstore' op base and valueToStore element type should match}}
  vector.maskedstore %mi[%i], %on, %b : memref<8xi32>, vector<3xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %on2: vector<2xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.maskedstore' op expected valueToStore shape to match mask shape}}
  vector.maskedstore %m[%i], %on2, %b : memref<8xf32>, vector<2xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%mi: memref<8xi32>, %i: index, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.compressstore' op base and valueToStore element type should match}}
  vector.compressstore %mi[%i], %on, %b : memref<8xi32>, vector<3xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %on2: vector<2xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.compressstore' op expected valueToStore dim to match mask dim}}
  vector.compressstore %m[%i], %on2, %b : memref<8xf32>, vector<2xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%any: tensor<*xf32>, %i: index, %k: vector<3xi32>, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.gather' op requires base to be a memref or ranked tensor type}}
  %r = vector.gather %any[%i] [%k], %on, %b : tensor<*xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>, %i: index, %k: vector<3xi32>, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.gather' op requires 2 indices}}
  %r = vector.gather %mm[%i] [%k], %on, %b : memref<8x8xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %k: vector<3xi32>, %on: vector<3xi1>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.gather' op expected result dim to match indices dim}}
  %r = vector.gather %m[%i] [%k], %on, %a : memref<8xf32>, vector<3xi32>, vector<3xi1>, vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %k: vector<3xi32>, %on2: vector<2xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.gather' op expected result dim to match mask dim}}
  %r = vector.gather %m[%i] [%k], %on2, %b : memref<8xf32>, vector<3xi32>, vector<2xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%any: tensor<*xf32>, %i: index, %k: vector<3xi32>, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.scatter' op requires base to be a memref or ranked tensor type}}
  vector.scatter %any[%i] [%k], %on, %b : tensor<*xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%mi: memref<8xi32>, %i: index, %k: vector<3xi32>, %on: vector<3xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.scatter' op base and valueToStore element type should match}}
  vector.scatter %mi[%i] [%k], %on, %b : memref<8xi32>, vector<3xi32>, vector<3xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %k: vector<3xi32>, %on: vector<3xi1>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.scatter' op expected valueToStore dim to match indices dim}}
  vector.scatter %m[%i] [%k], %on, %a : memref<8xf32>, vector<3xi32>, vector<3xi1>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %k: vector<3xi32>, %on2: vector<2xi1>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.scatter' op expected valueToStore dim to match mask dim}}
  vector.scatter %m[%i] [%k], %on2, %b : memref<8xf32>, vector<3xi32>, vector<2xi1>, vector<3xf32>
  return
}
