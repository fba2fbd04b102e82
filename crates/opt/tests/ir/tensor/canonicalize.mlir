// RUN: irlab-opt %s --canonicalize

func.func @elements(%t: tensor<4xi32>, %i: index, %x: i32) -> (i32, i32, index, tensor<2xi32>) {
  %c1 = arith.constant 1 : index
  %seven = arith.constant 7 : i32
  %u = tensor.insert %x into %t[%c1] : tensor<4xi32>
  %a = tensor.extract %u[%c1] : tensor<4xi32>
  %pair = tensor.from_elements %seven, %x : tensor<2xi32>
  %b = tensor.extract %pair[%c1] : tensor<2xi32>
  %squares = tensor.generate {
  ^bb0(%k: index):
    %square = arith.muli %k, %k : index
    tensor.yield %square : index
  } : tensor<9xindex>
  %c = tensor.extract %squares[%i] : tensor<9xindex>
  %sevens = tensor.splat %seven : tensor<2xi32>
  return %a, %b, %c, %sevens : i32, i32, index, tensor<2xi32>
}

func.func @static_sizes(%t: tensor<8x8xf32>, %z: f32) -> (tensor<?x?xf32>, tensor<?xf32>, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %loose = tensor.cast %t : tensor<8x8xf32> to tensor<?x?xf32>
  %tile = tensor.extract_slice %loose[%c2, 0] [%c2, %c2] [1, 1] : tensor<?x?xf32> to tensor<?x?xf32>
  %padded = tensor.pad %tile low[%c2, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %z : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  %empty = tensor.empty(%c2) : tensor<?xf32>
  %rows = tensor.dim %padded, %c0 : tensor<?x?xf32>
  return %padded, %empty, %rows : tensor<?x?xf32>, tensor<?xf32>, index
}

func.func @reshapes(%t: tensor<2x3x4xf32>) -> (tensor<6x4xf32>, tensor<24xf32>) {
  %flat = tensor.collapse_shape %t [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
  %rows = tensor.expand_shape %flat [[0, 1]] output_shape [6, 4] : tensor<24xf32> into tensor<6x4xf32>
  %again = tensor.collapse_shape %rows [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  return %rows, %again : tensor<6x4xf32>, tensor<24xf32>
}

func.func @slices(%t: tensor<8xf32>, %s: tensor<2xf32>, %i: index) -> (tensor<2xf32>, tensor<8xf32>) {
  %u = tensor.insert_slice %s into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %back = tensor.extract_slice %u[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %part = tensor.extract_slice %t[4] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %same = tensor.insert_slice %part into %t[4] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %back, %same : tensor<2xf32>, tensor<8xf32>
}
