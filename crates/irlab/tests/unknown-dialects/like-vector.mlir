#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @v(%arg0: memref<?x?xf32>, %arg1: tensor<8x16xf32>, %arg2: index, %arg3: vector<4x8xf32>, %arg4: vector<8x16xf32>, %arg5: vector<4x16xf32>, %arg6: vector<8xf32>, %arg7: vector<8xi32>, %arg8: memref<?xf32>) -> (vector<4x16xf32>, f32, tensor<8x16xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = simd.transfer_read %arg0[%arg2, %arg2], %cst {in_bounds = [true, false], permutation_map = #map} : memref<?x?xf32>, vector<4x8xf32>
    %1 = simd.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #simd.kind<add>} %0, %arg4, %arg5 : vector<4x8xf32>, vector<8x16xf32> into vector<4x16xf32>
    %2 = simd.transfer_write %1, %arg1[%arg2, %arg2] : vector<4x16xf32>, tensor<8x16xf32>
    %3 = simd.extract %arg3[1] : vector<8xf32> from vector<4x8xf32>
    %4 = simd.extract %arg3[%arg2, 2] : f32 from vector<4x8xf32>
    %5 = simd.insert %3, %arg3 [2] : vector<8xf32> into vector<4x8xf32>
    %6 = simd.reduction <add>, %3 : vector<8xf32> into f32
    %7 = simd.multi_reduction <maximumf>, %arg3, %arg6 [0] : vector<4x8xf32> to vector<8xf32>
    %8 = simd.broadcast %6 : f32 to vector<[4]xf32>
    %9 = simd.shuffle %3, %arg6 [0, 9, 2] : vector<8xf32>, vector<8xf32>
    %10 = simd.create_mask %arg2 : vector<8xi1>
    %11 = simd.constant_mask [3] : vector<8xi1>
    %12 = simd.mask %10 { simd.reduction <add>, %arg6 : vector<8xf32> into f32 } : vector<8xi1> -> f32
    %13 = simd.mask %10, %arg6 { simd.transfer_read %arg8[%arg2], %cst : memref<?xf32>, vector<8xf32> } : vector<8xi1> -> vector<8xf32>
    simd.mask %10 { simd.transfer_write %arg6, %arg8[%arg2] : vector<8xf32>, memref<?xf32> } : vector<8xi1>
    %14 = simd.gather %arg8[%arg2] [%arg7], %10, %arg6 : memref<?xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32> into vector<8xf32>
    %15 = simd.load %arg8[%arg2] : memref<?xf32>, vector<8xf32>
    simd.maskedstore %arg8[%arg2], %11, %15 : memref<?xf32>, vector<8xi1>, vector<8xf32>
    %16 = simd.transpose %arg3, [1, 0] : vector<4x8xf32> to vector<8x4xf32>
    %17 = simd.extract_strided_slice %arg3 {offsets = [0, 2], sizes = [2, 4], strides = [1, 1]} : vector<4x8xf32> to vector<2x4xf32>
    %18 = simd.outerproduct %3, %arg6 : vector<8xf32>, vector<8xf32>
    %res1, %res2 = simd.deinterleave %arg6 : vector<8xf32> -> vector<4xf32>
    %dest, %accumulated_value = simd.scan <add>, %arg3, %arg6 {inclusive = true, reduction_dim = 0 : i64} : vector<4x8xf32>, vector<8xf32>
    %vscale = simd.vscale
    %19 = simd.step : vector<8xindex>
    %20 = simd.from_elements %cst, %12 : vector<2xf32>
    %21:2 = simd.to_elements %20 : vector<2xf32>
    %22 = simd.fma %arg6, %14, %13 : vector<8xf32>
    simd.print %6 : f32
    simd.print
    simd.print str "hi\0A"
    simd.print punctuation <comma>
    %23 = scf.for %arg9 = %arg2 to %vscale step %vscale iter_args(%arg10 = %arg6) -> (vector<8xf32>) {
      %25 = simd.load %arg8[%arg9] : memref<?xf32>, vector<8xf32>
      %vscale_0 = simd.vscale
      affine.for %arg11 = 0 to %vscale_0 {
      }
      %26 = arith.addf %25, %arg10 : vector<8xf32>
      simd.store %26, %arg8[%arg9] : memref<?xf32>, vector<8xf32>
      scf.yield %26 : vector<8xf32>
    }
    affine.for %arg9 = 0 to 8 {
      simd.print %arg9 : index
    }
    affine.for %arg9 = 0 to %vscale {
      %25 = affine.load %arg8[%arg9 + symbol(%vscale)] : memref<?xf32>
      simd.print
    }
    %24 = arith.addf %21#1, %4 : f32
    return %1, %24, %2 : vector<4x16xf32>, f32, tensor<8x16xf32>
  }
}

