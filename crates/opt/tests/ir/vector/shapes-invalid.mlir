// RUN: irlab-opt %s --split-input-file --verify-diagnostics

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.broadcast' op source rank higher than destination rank}}
  %r = vector.broadcast %ab : vector<2x3xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch (2 vs. 3)}}
  %r = vector.broadcast %a : vector<2xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch ([4] vs. 4)}}
  %r = vector.broadcast %s : vector<[4]xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%t: tensor<8xf32>) {
  // expected-error @below {{'vector.broadcast' op source type is not a vector}}
  %r = vector.broadcast %t : tensor<8xf32> to vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the result type}}
  %r = vector.extract %a[0] : vector<f32> from vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute of rank no greater than vector rank}}
  %r = vector.extract %a[0, 0] : f32 from vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute #2 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %r = vector.extract %ab[1, 3] : f32 from vector<2x3xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.extract' op inferred type(s) 'vector<3xf32>' are incompatible with return type(s) of operation 'vector<2xf32>'}}
  // expected-error @below {{'vector.extract' op failed to infer returned types}}
  %r = vector.extract %ab[1] : vector<2xf32> from vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %i: index) {
  // expected-error @below {{'vector.extract' op mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an incorrect fold/rewrite}}
  %r = "vector.extract"(%a, %i) <{static_position = array<i64: 0>}> : (vector<2xf32>, index) -> f32
  return
}

// -----

func.func @f(%z: vector<f32>, %a: vector<2xf32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the source operand}}
  %r = vector.insert %z, %a[0] : vector<f32> into vector<2xf32>
  return
}

// -----

func.func @f(%x: f32, %a: vector<2xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute of rank no greater than dest vector rank}}
  %r = vector.insert %x, %a[0, 0] : f32 into vector<2xf32>
  return
}

// -----

func.func @f(%x: f32, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank to match the dest vector rank}}
  %r = vector.insert %x, %ab[0] : f32 into vector<2x3xf32>
  return
}

// -----

func.func @f(%b: vector<3xf32>, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank + source rank to match dest vector rank}}
  %r = vector.insert %b, %ab[0, 0] : vector<3xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%x: f32, %a: vector<2xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute #1 to be a non-negative integer smaller than the corresponding dest vector dimension}}
  %r = vector.insert %x, %a[-2] : f32 into vector<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'vector.from_elements' number of operands and types do not match: got 1 operands and 2 types}}
  %r = vector.from_elements %x : vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.to_elements' op failed to verify that shaped type 'source' matches 'elements' element count and types}}
  %r = "vector.to_elements"(%a) : (vector<2xf32>) -> f32
  return
}

// -----

func.func @f(%a: vector<2xf32>, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.shuffle' op rank mismatch}}
  %r = vector.shuffle %a, %ab [0] : vector<2xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %ba: vector<3x2xf32>) {
  // expected-error @below {{'vector.shuffle' op dimension mismatch}}
  %r = vector.shuffle %ab, %ba [0] : vector<2x3xf32>, vector<3x2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.shuffle' op mask index #2 out of range}}
  %r = vector.shuffle %a, %b [0, 5] : vector<2xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op invalid mask length}}
  %r = vector.shuffle %a, %a [] : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op mask length mismatch}}
  %r = "vector.shuffle"(%a, %a) <{mask = array<i64: 0>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{'vector.shuffle' op operand #0 must be fixed-length vector of any type values, but got 'vector<[4]xf32>'}}
  %r = vector.shuffle %s, %s [0] : vector<[4]xf32>, vector<[4]xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.interleave' op failed to verify that type of 'result' is double the width of the inputs}}
  %r = vector.interleave %a, %a : vector<2xf32> -> vector<2xf32>
  return
}

// -----

func.func @f(%b: vector<3xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the source vector has an even number of elements}}
  %r:2 = vector.deinterleave %b : vector<3xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the results is half the width of source trailing dimension}}
  %r:2 = vector.deinterleave %s : vector<[4]xf32> -> vector<2xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that position is a multiple of the result length.}}
  %r = vector.scalable.extract %s[1] : vector<2xf32> from vector<[4]xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %s: vector<[4]xf32>) {
  // expected-error @below {{'vector.scalable.insert' op failed to verify that position is a multiple of the source length.}}
  %r = vector.scalable.insert %a, %s[3] : vector<2xf32> into vector<[4]xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets, sizes and strides attributes of same size}}
  %r = vector.extract_strided_slice %ab {offsets = [0], sizes = [1, 1], strides = [1]} : vector<2x3xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets attribute of rank no greater than vector rank}}
  %r = vector.extract_strided_slice %a {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<2xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets dimension 0 to be confined to [0, 2)}}
  %r = vector.extract_strided_slice %a {offsets = [2], sizes = [1], strides = [1]} : vector<2xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sizes dimension 0 to be confined to [1, 3)}}
  %r = vector.extract_strided_slice %a {offsets = [0], sizes = [3], strides = [1]} : vector<2xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected strides to be confined to [1, 2)}}
  %r = vector.extract_strided_slice %a {offsets = [0], sizes = [1], strides = [2]} : vector<2xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%b: vector<3xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sum(offsets, sizes) dimension 0 to be confined to [1, 4)}}
  %r = vector.extract_strided_slice %b {offsets = [2], sizes = [2], strides = [1]} : vector<3xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%b: vector<3xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected result type to be 'vector<2xf32>'}}
  %r = vector.extract_strided_slice %b {offsets = [0], sizes = [2], strides = [1]} : vector<3xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)}}
  %r = vector.extract_strided_slice %s {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected offsets of same size as destination vector rank}}
  %r = vector.insert_strided_slice %a, %ab {offsets = [0], strides = [1]} : vector<2xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected strides of same size as source vector rank}}
  %r = vector.insert_strided_slice %a, %ab {offsets = [0, 0], strides = [1, 1]} : vector<2xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>, %a: vector<2xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected source rank to be no greater than destination rank}}
  %r = vector.insert_strided_slice %ab, %a {offsets = [0], strides = [1, 1]} : vector<2x3xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected offsets dimension 0 to be confined to [0, 2)}}
  %r = vector.insert_strided_slice %a, %ab {offsets = [2, 0], strides = [1]} : vector<2xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected strides to be confined to [1, 2)}}
  %r = vector.insert_strided_slice %a, %ab {offsets = [0, 0], strides = [0]} : vector<2xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected sum(offsets, source vector shape) dimension 1 to be confined to [1, 4)}}
  %r = vector.insert_strided_slice %a, %ab {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %ss: vector<2x[4]xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op mismatching scalable flags (at source vector idx=0)}}
  %r = vector.insert_strided_slice %a, %ss {offsets = [0, 0], strides = [1]} : vector<2xf32> into vector<2x[4]xf32>
  return
}

// -----

func.func @f(%b: vector<3xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different source and result element types}}
  %r = vector.shape_cast %b : vector<3xf32> to vector<3xi32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of elements at source (6) and result (5)}}
  %r = vector.shape_cast %ab : vector<2x3xf32> to vector<5xf32>
  return
}

// -----

func.func @f(%s: vector<[4]xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of scalable dims at source (1) and result (0)}}
  %r = vector.shape_cast %s : vector<[4]xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.bitcast' op dimension size mismatch at: 0}}
  %r = vector.bitcast %ab : vector<2x3xf32> to vector<3x3xi32>
  return
}

// -----

func.func @f(%z: vector<f32>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the 0-D vector element types must be equal}}
  %r = vector.bitcast %z : vector<f32> to vector<i16>
  return
}

// -----

func.func @f(%b: vector<3xf32>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal}}
  %r = vector.bitcast %b : vector<3xf32> to vector<3xi16>
  return
}

// -----

func.func @f(%gaps: memref<8xf32, strided<[2]>>) {
  // expected-error @below {{'vector.type_cast' op expects operand to be a memref with identity layout}}
  %r = vector.type_cast %gaps : memref<8xf32, strided<[2]>> to memref<vector<8xf32>>
  return
}

// -----

func.func @f(%mm: memref<8x8xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result to be a memref with identity layout}}
  %r = vector.type_cast %mm : memref<8x8xf32> to memref<8xvector<8xf32>, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result in same memory space}}
  %r = vector.type_cast %m : memref<8xf32> to memref<vector<8xf32>, 1>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result and operand with same underlying scalar type: 'memref<vector<8xi32>>'}}
  %r = vector.type_cast %m : memref<8xf32> to memref<vector<8xi32>>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<vector<4xf32>>'}}
  %r = vector.type_cast %m : memref<8xf32> to memref<vector<4xf32>>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.transpose' op vector result rank mismatch: 1}}
  %r = vector.transpose %ab, [0] : vector<2x3xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.transpose' op transposition length mismatch: 1}}
  %r = vector.transpose %ab, [0] : vector<2x3xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.transpose' op transposition index out of range: 2}}
  %r = vector.transpose %ab, [0, 2] : vector<2x3xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.transpose' op duplicate position index: 1}}
  %r = vector.transpose %ab, [1, 1] : vector<2x3xf32> to vector<3x2xf32>
  return
}

// -----

func.func @f(%ab: vector<2x3xf32>) {
  // expected-error @below {{'vector.transpose' op dimension size mismatch at: 1}}
  %r = vector.transpose %ab, [1, 0] : vector<2x3xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'vector.print' op failed to verify that `source` or `punctuation` are not set when printing strings}}
  vector.print %x : f32 str "x"
  return
}

// -----

func.func @f() {
  // expected-error @below {{'vector.print' op failed to verify that `source` or `punctuation` are not set when printing strings}}
  vector.print str "x" punctuation <comma>
  return
}
