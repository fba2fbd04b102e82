// RUN: irlab-opt %s --edition=classic

global_memref @table : memref<2xi32> = dense<[1, 2]>

func @memory(%n: index, %t: tensor<?xf32>) -> (index, index) {
  %m = alloc(%n) : memref<?xf32>
  %x = extract_element %t[%n] : tensor<?xf32>
  store %x, %m[%n] : memref<?xf32>
  %y = load %m[%n] : memref<?xf32>
  %size = dim %m, 0 : memref<?xf32>
  %length = dim %t, %n : tensor<?xf32>
  %rank = rank %t : tensor<?xf32>
  %four = memref_cast %m : memref<?xf32> to memref<4xf32>
  %part = subtensor %t[0] [2] [1] : tensor<?xf32> to tensor<2xf32>
  %table = get_global_memref @table : memref<2xi32>
  dealloc %m : memref<?xf32>
  return %size, %length : index, index
}
