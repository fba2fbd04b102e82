// RUN: irlab-opt %s --memref-expand

func.func @reshapes(%a: memref<*xf32>, %narrow: memref<3xi32>, %shape: memref<3xindex>, %any: memref<?xi32>, %none: memref<0xi32>)
    -> (memref<?x?x?xf32>, memref<2x?x3xf32>, memref<2x4x3xf32>, memref<*xf32>, memref<f32>) {
  %0 = memref.reshape %a(%narrow) : (memref<*xf32>, memref<3xi32>) -> memref<?x?x?xf32>
  %1 = memref.reshape %a(%shape) : (memref<*xf32>, memref<3xindex>) -> memref<2x?x3xf32>
  %2 = memref.reshape %a(%shape) : (memref<*xf32>, memref<3xindex>) -> memref<2x4x3xf32>
  %3 = memref.reshape %a(%any) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  %4 = memref.reshape %a(%none) : (memref<*xf32>, memref<0xi32>) -> memref<f32>
  return %0, %1, %2, %3, %4 : memref<?x?x?xf32>, memref<2x?x3xf32>, memref<2x4x3xf32>, memref<*xf32>, memref<f32>
}
