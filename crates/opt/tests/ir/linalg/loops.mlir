// RUN: irlab-opt %s --convert-linalg-to-loops

func.func @windows(%image: memref<1x?x3xf32>, %window: memref<2xf32>, %out: memref<1x?x3xf32>) {
  linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
    ins(%image, %window : memref<1x?x3xf32>, memref<2xf32>) outs(%out : memref<1x?x3xf32>)
  return
}

func.func @counters(%m: memref<?xindex>, %t: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  linalg.map outs(%m : memref<?xindex>) (%old: index) {
    %i = linalg.index 0 : index
    linalg.yield %i : index
  }
  %stays = linalg.fill ins(%x : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %stays : tensor<4xf32>
}
