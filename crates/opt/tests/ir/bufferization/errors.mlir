// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @a(%t: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{dynamic sizes not needed when copying a tensor}}
  %0 = bufferization.alloc_tensor(%i) copy(%t) : tensor<4xf32>
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{'bufferization.alloc_tensor' op incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = bufferization.alloc_tensor(%i) : tensor<4xf32>
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{expected that `copy` and return type match}}
  %0 = "bufferization.alloc_tensor"(%t) <{operandSegmentSizes=array<i32: 0,1,0>}> : (tensor<4xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{custom op 'bufferization.alloc_tensor' invalid kind of type specified}}
  %0 = bufferization.alloc_tensor() : f32
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %i: index) {
  %0 = bufferization.alloc_tensor() copy(%t) size_hint=%i {memory_space = 1} : tensor<4xf32>
  // expected-error @+2 {{shapes do not match}}
  // expected-error @+1 {{'bufferization.to_buffer' op failed to verify that specified tensor and buffer types match}}
  %1 = bufferization.to_buffer %t : tensor<4xf32> to memref<*xf32>
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %i: index) {
  // expected-error @+2 {{shapes do not match}}
  // expected-error @+1 {{'bufferization.to_buffer' op failed to verify that specified tensor and buffer types match}}
  %1 = bufferization.to_buffer %t : tensor<4xf32> to memref<?xf32>
  return
}

// -----

func.func @a(%t: memref<4xf32>, %i: index) {
  // expected-error @+2 {{element types do not match}}
  // expected-error @+1 {{'bufferization.to_tensor' op failed to verify that specified tensor and buffer types match}}
  %1 = bufferization.to_tensor %t : memref<4xf32> to tensor<4xi32>
  return
}

// -----

func.func @a(%t: memref<4xf32>, %i: index) {
  // expected-error @+1 {{custom op 'bufferization.to_tensor' invalid kind of type specified}}
  %1 = bufferization.to_tensor %t : memref<4xf32> to vector<4xf32>
  return
}

// -----

// expected-error @+1 {{invalid value for 'bufferization.access'}}
func.func @a(%t: tensor<4xf32> {bufferization.access = "x"}) {
  return
}

// -----

// expected-error @+1 {{'bufferization.access' is expected to be a string attribute}}
func.func @a(%t: tensor<4xf32> {bufferization.access = 1}) {
  return
}

// -----

// expected-error @+1 {{'bufferization.writable' is expected to be a boolean attribute}}
func.func @a(%t: tensor<4xf32> {bufferization.writable = 1}) {
  return
}

// -----

// expected-error @+1 {{'bufferization.writable' is invalid on external functions}}
func.func private @a(tensor<4xf32> {bufferization.writable = true})

// -----

// expected-error @+1 {{'bufferization.buffer_layout' is expected to be a memref layout attribute}}
func.func @a(%t: tensor<4xf32> {bufferization.buffer_layout = 1}) {
  return
}

// -----

// expected-error @+1 {{attribute 'bufferization.buffer_layout' not supported as a region arg attribute by the bufferization dialect}}
func.func @a(%t: tensor<4xf32> {bufferization.x = 1}) {
  return
}

// -----

// expected-error @+1 {{attribute '"bufferization.x"' not supported as an op attribute by the bufferization dialect}}
func.func private @a() attributes {bufferization.x = 1}

// -----

// expected-error @+1 {{'func.func' op attribute 'bufferization.manual_deallocation' can be used only on ops that have an allocation and/or free side effect}}
func.func private @a() attributes {bufferization.manual_deallocation}

// -----

func.func @a(%t: tensor<4xf32>, %d: tensor<?x?xf32>) {
  // expected-error @+1 {{'bufferization.materialize_in_destination' op rank mismatch between source and destination shape}}
  %0 = bufferization.materialize_in_destination %t in %d : (tensor<4xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %d: tensor<*xf32>) {
  // expected-error @+1 {{'bufferization.materialize_in_destination' op source/destination shapes are incompatible}}
  %0 = bufferization.materialize_in_destination %t in %d : (tensor<4xf32>, tensor<*xf32>) -> tensor<*xf32>
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %d: vector<4xf32>) {
  // expected-error @+1 {{'bufferization.materialize_in_destination' op 'dest' must be a tensor or a memref}}
  bufferization.materialize_in_destination %t in %d : (tensor<4xf32>, vector<4xf32>) -> ()
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %d: tensor<4xf32>) {
  // expected-error @+1 {{'bufferization.materialize_in_destination' op tensor 'dest' implies exactly one tensor result}}
  bufferization.materialize_in_destination %t in %d : (tensor<4xf32>, tensor<4xf32>) -> ()
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %d: tensor<4xf32>) {
  // expected-error @+1 {{'bufferization.materialize_in_destination' op result and 'dest' types must match}}
  %0 = bufferization.materialize_in_destination %t in %d : (tensor<4xf32>, tensor<4xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @a(%t: tensor<4xf32>, %d: memref<4xf32>) {
  // expected-error @+1 {{'bufferization.materialize_in_destination' op memref 'dest' implies zero results}}
  %0 = bufferization.materialize_in_destination %t in writable %d : (tensor<4xf32>, memref<4xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @a(%d: memref<4xf32>, %c: i1) {
  // expected-error @+1 {{'bufferization.dealloc' op must have the same number of updated conditions (results) as retained operands}}
  %0 = "bufferization.dealloc"(%d,%c) <{operandSegmentSizes=array<i32: 1,1,0>}> : (memref<4xf32>, i1) -> i1
  return
}
