// RUN: irlab-opt %s --allow-unregistered-dialect

func.func @making(%x: f32, %v: vector<1x3xf32>, %n: index) {
  %0 = vector.broadcast %x : f32 to vector<f32>
  %1 = vector.broadcast %v : vector<1x3xf32> to vector<2x[5]x3xf32>
  %2 = vector.from_elements %x, %x, %x : vector<3x1xf32>
  %3:3 = vector.to_elements %v : vector<1x3xf32>
  %4 = vector.step : vector<[4]xindex>
  %5 = vector.vscale
  %six = arith.constant 6 : index
  %6 = arith.muli %six, %5 : index
  %7 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
  %8 = vector.constant_mask [1] : vector<i1>
  %9 = vector.create_mask %n, %6 : vector<3x[6]xi1>
  return
}

func.func @parts(%x: i8, %row: vector<6xi8>, %v: vector<3x6xi8>, %s: vector<[12]xi8>, %z: vector<i8>, %i: index) {
  %0 = vector.extract %v[1] : vector<6xi8> from vector<3x6xi8>
  %1 = vector.extract %v[%i, -1] {tag} : i8 from vector<3x6xi8>
  %2 = vector.extract %z[] : i8 from vector<i8>
  %3 = vector.extract %row[2] : vector<1xi8> from vector<6xi8>
  %4 = vector.insert %row, %v[%i] : vector<6xi8> into vector<3x6xi8>
  %5 = vector.insert %x, %v[2, 5] : i8 into vector<3x6xi8>
  %6 = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<3x6xi8> to vector<2x6xi8>
  %7 = vector.insert_strided_slice %row, %v {offsets = [2, 0], strides = [1]} : vector<6xi8> into vector<3x6xi8>
  %8 = vector.scalable.extract %s[6] : vector<3xi8> from vector<[12]xi8>
  %9 = vector.scalable.insert %row, %s[6] : vector<6xi8> into vector<[12]xi8>
  return
}

func.func @rearranging(%a: vector<2x6xi16>, %b: vector<1x6xi16>, %z: vector<f16>) {
  %0 = vector.shuffle %a, %b [2, -1, 0, 0] : vector<2x6xi16>, vector<1x6xi16>
  %1 = vector.shuffle %z, %z [1, 0] : vector<f16>, vector<f16>
  %2 = vector.interleave %a, %a : vector<2x6xi16> -> vector<2x12xi16>
  %3 = vector.interleave %z, %z : vector<f16> -> vector<2xf16>
  %4, %5 = vector.deinterleave %a : vector<2x6xi16> -> vector<2x3xi16>
  %6 = vector.transpose %a, [1, 0] : vector<2x6xi16> to vector<6x2xi16>
  %7 = vector.shape_cast %a : vector<2x6xi16> to vector<3x4xi16>
  %8 = vector.bitcast %a : vector<2x6xi16> to vector<2x3xf32>
  return
}

func.func @arithmetic(%a: vector<2x3xf32>, %b: vector<3xf32>, %c: vector<2xf32>, %x: f32, %n: vector<5xi8>, %k: i32) {
  %0 = vector.fma %a, %a, %a : vector<2x3xf32>
  %1 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"], tag} %a, %b, %c : vector<2x3xf32>, vector<3xf32> into vector<2xf32>
  %2 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<maxsi>} %n, %n, %k : vector<5xi8>, vector<5xi8> into i32
  %3 = vector.outerproduct %c, %b : vector<2xf32>, vector<3xf32>
  %4 = vector.outerproduct %c, %b, %a {kind = #vector.kind<minimumf>} : vector<2xf32>, vector<3xf32>
  %5 = vector.outerproduct %c, %x, %c : vector<2xf32>, f32
  %6 = vector.reduction <xor>, %n : vector<5xi8> into i8
  %7 = vector.reduction <mul>, %b, %x fastmath<reassoc> : vector<3xf32> into f32
  %8 = vector.multi_reduction <maxnumf>, %a, %b [0] : vector<2x3xf32> to vector<3xf32>
  %9:2 = vector.scan <add>, %a, %c {inclusive = false, reduction_dim = 1 : i64} : vector<2x3xf32>, vector<2xf32>
  return
}

func.func @transfers(%m: memref<?x9xf32>, %t: tensor<7x9xf32>, %w: memref<5xvector<3xf32>>, %i: index, %x: f32, %row: vector<3xf32>, %on: vector<3x2xi1>) {
  %0 = vector.transfer_read %m[%i, %i], %x : memref<?x9xf32>, vector<3xf32>
  %1 = vector.transfer_read %t[%i, %i], %x, %on {in_bounds = [true, true, false], permutation_map = affine_map<(i, j) -> (j, 0, i)>} : tensor<7x9xf32>, vector<2x5x3xf32>
  %2 = vector.transfer_read %w[%i], %row : memref<5xvector<3xf32>>, vector<2x3xf32>
  %3 = vector.transfer_read %m[%i, %i], %x : memref<?x9xf32>, vector<f32>
  vector.transfer_write %0, %m[%i, %i] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<3xf32>, memref<?x9xf32>
  %4 = vector.transfer_write %2, %t[%i, %i], %on {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x3xf32>, tensor<7x9xf32>
  return
}

func.func @memory(%m: memref<4x8xi32>, %t: tensor<9xi32>, %i: index, %v: vector<3xi32>, %on: vector<3xi1>) {
  %0 = vector.load %m[%i, %i] {alignment = 16 : i64, nontemporal = true} : memref<4x8xi32>, vector<2x2xi32>
  vector.store %v, %m[%i, %i] : memref<4x8xi32>, vector<3xi32>
  %1 = vector.maskedload %m[%i, %i], %on, %v : memref<4x8xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.maskedstore %m[%i, %i], %on, %v : memref<4x8xi32>, vector<3xi1>, vector<3xi32>
  %2 = vector.gather %t[%i] [%v], %on, %v : tensor<9xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.scatter %m[%i, %i] [%v], %on, %v : memref<4x8xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32>
  %3 = vector.scatter %t[%i] [%v], %on, %v : tensor<9xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> -> tensor<9xi32>
  %4 = vector.expandload %m[%i, %i], %on, %v : memref<4x8xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.compressstore %m[%i, %i], %on, %v : memref<4x8xi32>, vector<3xi1>, vector<3xi32>
  %5 = vector.type_cast %m : memref<4x8xi32> to memref<4xvector<8xi32>>
  return
}

func.func @masking(%m: memref<?xf32>, %i: index, %x: f32, %v: vector<3xf32>, %on: vector<3xi1>) {
  %0 = vector.mask %on, %v { vector.transfer_read %m[%i], %x : memref<?xf32>, vector<3xf32> } {tag} : vector<3xi1> -> vector<3xf32>
  vector.mask %on { vector.transfer_write %v, %m[%i] : vector<3xf32>, memref<?xf32> } : vector<3xi1>
  %1 = vector.mask %on {
    %sum = vector.reduction <add>, %v : vector<3xf32> into f32
    vector.yield %sum : f32
  } : vector<3xi1> -> f32
  %2 = vector.mask %on { vector.yield %v : vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  vector.mask %on {} : vector<3xi1>
  return
}

func.func @printing(%v: vector<3xf32>, %i: index) {
  vector.print %v : vector<3xf32>
  vector.print %i : index punctuation <comma>
  vector.print punctuation <open>
  vector.print str "done\n"
  return
}
