// RUN: irlab-opt %s --convert-vector-to-llvm

func.func @bc(%a: vector<3xf32>) -> (vector<2x3xf32>) {
  %r = vector.broadcast %a : vector<3xf32> to vector<2x3xf32>
  return %r : vector<2x3xf32>
}

func.func @bc1(%a: vector<1xf32>) -> (vector<3xf32>) {
  %r = vector.broadcast %a : vector<1xf32> to vector<3xf32>
  return %r : vector<3xf32>
}

func.func @bc21(%a: vector<2x1xf32>) -> (vector<2x3xf32>) {
  %r = vector.broadcast %a : vector<2x1xf32> to vector<2x3xf32>
  return %r : vector<2x3xf32>
}

func.func @bc12(%a: vector<1x2xf32>) -> (vector<2x2xf32>) {
  %r = vector.broadcast %a : vector<1x2xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @bcs(%a: f32) -> (vector<2x3xf32>) {
  %r = vector.broadcast %a : f32 to vector<2x3xf32>
  return %r : vector<2x3xf32>
}

func.func @bc0(%a: vector<f32>) -> (vector<2x3xf32>) {
  %r = vector.broadcast %a : vector<f32> to vector<2x3xf32>
  return %r : vector<2x3xf32>
}

func.func @outer(%a: vector<2xf32>, %b: vector<3xf32>, %c: vector<2x3xf32>) -> (vector<2x3xf32>) {
  %r = vector.outerproduct %a, %b, %c : vector<2xf32>, vector<3xf32>
  return %r : vector<2x3xf32>
}

func.func @axpy(%a: vector<2xi32>, %b: i32, %c: vector<2xi32>) -> (vector<2xi32>) {
  %r = vector.outerproduct %a, %b, %c : vector<2xi32>, i32
  return %r : vector<2xi32>
}

func.func @red(%a: vector<4xf32>) -> (f32) {
  %r = vector.reduction <add>, %a : vector<4xf32> into f32
  return %r : f32
}

func.func @redm(%a: vector<4xf32>, %b: f32) -> (f32) {
  %r = vector.reduction <maximumf>, %a, %b : vector<4xf32> into f32
  return %r : f32
}

func.func @redn(%a: vector<4xf32>, %b: f32) -> (f32) {
  %r = vector.reduction <minnumf>, %a, %b : vector<4xf32> into f32
  return %r : f32
}

func.func @redi(%a: vector<4xi32>, %b: i32) -> (i32) {
  %r = vector.reduction <minsi>, %a, %b : vector<4xi32> into i32
  return %r : i32
}

func.func @redx(%a: vector<4xi32>, %b: i32) -> (i32) {
  %r = vector.reduction <xor>, %a, %b : vector<4xi32> into i32
  return %r : i32
}

func.func @mred(%a: vector<4xf32>, %b: vector<4xi1>) -> (f32) {
  %r = vector.mask %b { vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %r : f32
}

func.func @multi(%a: vector<2x3xf32>, %b: vector<2xf32>) -> (vector<2xf32>) {
  %r = vector.multi_reduction <add>, %a, %b [1] : vector<2x3xf32> to vector<2xf32>
  return %r : vector<2xf32>
}

func.func @tr(%a: vector<2x2xf32>) -> (vector<2x2xf32>) {
  %r = vector.transpose %a, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @tr1(%a: vector<1x2xf32>) -> (vector<2x1xf32>) {
  %r = vector.transpose %a, [1, 0] : vector<1x2xf32> to vector<2x1xf32>
  return %r : vector<2x1xf32>
}

func.func @tr3(%a: vector<2x2x3xf32>) -> (vector<2x2x3xf32>) {
  %r = vector.transpose %a, [1, 0, 2] : vector<2x2x3xf32> to vector<2x2x3xf32>
  return %r : vector<2x2x3xf32>
}

func.func @sc(%a: vector<2x2xf32>) -> (vector<4xf32>) {
  %r = vector.shape_cast %a : vector<2x2xf32> to vector<4xf32>
  return %r : vector<4xf32>
}

func.func @sc2(%a: vector<4xf32>) -> (vector<2x2xf32>) {
  %r = vector.shape_cast %a : vector<4xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @sc3(%a: vector<2x3xf32>) -> (vector<3x2xf32>) {
  %r = vector.shape_cast %a : vector<2x3xf32> to vector<3x2xf32>
  return %r : vector<3x2xf32>
}

func.func @sc4(%a: vector<2x1x3xf32>) -> (vector<2x3xf32>) {
  %r = vector.shape_cast %a : vector<2x1x3xf32> to vector<2x3xf32>
  return %r : vector<2x3xf32>
}

func.func @ess(%a: vector<4x4xf32>) -> (vector<2x2xf32>) {
  %r = vector.extract_strided_slice %a {offsets = [1, 2], sizes = [2, 2], strides = [1, 1]} : vector<4x4xf32> to vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @ess1(%a: vector<4x4xf32>) -> (vector<2x4xf32>) {
  %r = vector.extract_strided_slice %a {offsets = [1], sizes = [2], strides = [1]} : vector<4x4xf32> to vector<2x4xf32>
  return %r : vector<2x4xf32>
}

func.func @iss(%a: vector<2x2xf32>, %b: vector<2x4x4xf32>) -> (vector<2x4x4xf32>) {
  %r = vector.insert_strided_slice %a, %b {offsets = [1, 1, 2], strides = [1, 1]} : vector<2x2xf32> into vector<2x4x4xf32>
  return %r : vector<2x4x4xf32>
}

func.func @cm(%a: index) -> (vector<4xi1>) {
  %r = vector.create_mask %a : vector<4xi1>
  return %r : vector<4xi1>
}

func.func @cm2(%a: index, %b: index) -> (vector<2x4xi1>) {
  %r = vector.create_mask %a, %b : vector<2x4xi1>
  return %r : vector<2x4xi1>
}

func.func @cms(%a: index) -> (vector<[4]xi1>) {
  %r = vector.create_mask %a : vector<[4]xi1>
  return %r : vector<[4]xi1>
}

func.func @km() -> (vector<2x4xi1>) {
  %r = vector.constant_mask [1, 2] : vector<2x4xi1>
  return %r : vector<2x4xi1>
}

func.func @fma(%a: vector<2x2xf32>) -> (vector<2x2xf32>) {
  %r = vector.fma %a, %a, %a : vector<2x2xf32>
  return %r : vector<2x2xf32>
}

func.func @dot(%a: vector<2xf32>, %b: vector<2xf32>, %c: f32) -> (f32) {
  %r = vector.contract {indexing_maps = [affine_map<(i)->(i)>,affine_map<(i)->(i)>,affine_map<(i)->()>], iterator_types = ["reduction"]} %a, %b, %c : vector<2xf32>, vector<2xf32> into f32
  return %r : f32
}

func.func @rd(%a: memref<?xf32>, %b: index, %c: f32) -> (vector<4xf32>) {
  %r = vector.transfer_read %a[%b], %c : memref<?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @rdi(%a: memref<?x?xf32>, %b: index, %c: f32) -> (vector<4xf32>) {
  %r = vector.transfer_read %a[%b, %b], %c {in_bounds = [true]} : memref<?x?xf32>, vector<4xf32>
  return %r : vector<4xf32>
}

func.func @wr(%a: memref<8xf32>, %b: index, %c: vector<4xf32>, %d: vector<4xi1>) {
  vector.transfer_write %c, %a[%b], %d : vector<4xf32>, memref<8xf32>
  return
}

func.func @ga(%a: memref<?xf32>, %b: index, %c: vector<2xi32>, %d: vector<2xi1>, %e: vector<2xf32>) -> (vector<2xf32>) {
  %r = vector.gather %a[%b][%c], %d, %e : memref<?xf32>, vector<2xi32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return %r : vector<2xf32>
}

func.func @sca(%a: memref<?xf32>, %b: index, %c: vector<2xi32>, %d: vector<2xi1>, %e: vector<2xf32>) {
  vector.scatter %a[%b][%c], %d, %e : memref<?xf32>, vector<2xi32>, vector<2xi1>, vector<2xf32>
  return
}

func.func @ex(%a: memref<?xf32>, %b: index, %c: vector<2xi1>, %d: vector<2xf32>) -> (vector<2xf32>) {
  %r = vector.expandload %a[%b], %c, %d : memref<?xf32>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return %r : vector<2xf32>
}

func.func @co(%a: memref<?xf32>, %b: index, %c: vector<2xi1>, %d: vector<2xf32>) {
  vector.compressstore %a[%b], %c, %d : memref<?xf32>, vector<2xi1>, vector<2xf32>
  return
}

func.func @de(%a: vector<4xf32>) -> (vector<2xf32>, vector<2xf32>) {
  %r:2 = vector.deinterleave %a : vector<4xf32> -> vector<2xf32>
  return %r#0, %r#1 : vector<2xf32>, vector<2xf32>
}

func.func @te(%a: vector<2xf32>) -> (f32, f32) {
  %r:2 = vector.to_elements %a : vector<2xf32>
  return %r#0, %r#1 : f32, f32
}

func.func @st() -> (vector<4xindex>) {
  %r = vector.step : vector<4xindex>
  return %r : vector<4xindex>
}

func.func @sts() -> (vector<[4]xindex>) {
  %r = vector.step : vector<[4]xindex>
  return %r : vector<[4]xindex>
}

func.func @vs() -> (index) {
  %r = vector.vscale
  return %r : index
}

func.func @sin(%a: vector<4xf32>, %b: vector<[4]xf32>) -> (vector<[4]xf32>) {
  %r = vector.scalable.insert %a, %b[0] : vector<4xf32> into vector<[4]xf32>
  return %r : vector<[4]xf32>
}
