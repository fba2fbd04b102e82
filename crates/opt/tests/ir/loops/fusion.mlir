// RUN: irlab-opt --linalg-fuse-elementwise-ops

#same = affine_map<(i, j) -> (i, j)>
#swap = affine_map<(i, j) -> (j, i)>
#row = affine_map<(i, j) -> (i)>

func.func @indices_through_a_transpose(%a: tensor<4x6xi32>, %b: tensor<6x4xi32>) -> tensor<6x4xi32> {
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x6xi32>) outs(%a : tensor<4x6xi32>) {
  ^body(%x: i32, %o: i32):
    %j = linalg.index 1 : index
    %n = arith.index_cast %j : index to i32
    %s = arith.addi %x, %n : i32
    linalg.yield %s : i32
  } -> tensor<4x6xi32>
  %1 = linalg.generic {indexing_maps = [#swap, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%0, %b : tensor<4x6xi32>, tensor<6x4xi32>) outs(%b : tensor<6x4xi32>) {
  ^body(%x: i32, %y: i32, %o: i32):
    %p = arith.muli %x, %y : i32
    linalg.yield %p : i32
  } -> tensor<6x4xi32>
  return %1 : tensor<6x4xi32>
}

func.func @used_twice(%a: tensor<4x6xi32>) -> (tensor<4x6xi32>, tensor<4x6xi32>) {
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x6xi32>) outs(%a : tensor<4x6xi32>) {
  ^body(%x: i32, %o: i32):
    %j = linalg.index 1 : index
    %n = arith.index_cast %j : index to i32
    %s = arith.addi %x, %n : i32
    linalg.yield %s : i32
  } -> tensor<4x6xi32>
  %1 = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%0, %a : tensor<4x6xi32>, tensor<4x6xi32>) outs(%a : tensor<4x6xi32>) {
  ^body(%x: i32, %y: i32, %o: i32):
    %p = arith.muli %x, %y : i32
    linalg.yield %p : i32
  } -> tensor<4x6xi32>
  return %0, %1 : tensor<4x6xi32>, tensor<4x6xi32>
}

func.func @producer_reads_its_output(%a: tensor<4x6xi32>, %b: tensor<4x6xi32>) -> tensor<4x6xi32> {
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x6xi32>) outs(%b : tensor<4x6xi32>) {
  ^body(%x: i32, %y: i32):
    %p = arith.muli %x, %y : i32
    linalg.yield %p : i32
  } -> tensor<4x6xi32>
  %1 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%0 : tensor<4x6xi32>) outs(%a : tensor<4x6xi32>) {
  ^body(%x: i32, %o: i32):
    %j = linalg.index 1 : index
    %n = arith.index_cast %j : index to i32
    %s = arith.addi %x, %n : i32
    linalg.yield %s : i32
  } -> tensor<4x6xi32>
  return %1 : tensor<4x6xi32>
}

func.func @known_elements(%a: tensor<?x?xi32>, %k: i32) -> tensor<?x?xi32> {
  %threes = arith.constant dense<3> : tensor<4x6xi32>
  %filled = linalg.fill ins(%k : i32) outs(%a : tensor<?x?xi32>) -> tensor<?x?xi32>
  %0 = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%threes, %filled : tensor<4x6xi32>, tensor<?x?xi32>) outs(%a : tensor<?x?xi32>) {
  ^body(%x: i32, %y: i32, %o: i32):
    %p = arith.muli %x, %y : i32
    linalg.yield %p : i32
  } -> tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

func.func @repeated_and_dead(%a: tensor<4x6xi32>, %sums: tensor<4xi32>) -> tensor<4x6xi32> {
  %0:2 = linalg.generic {indexing_maps = [#same, #same, #same, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a, %a : tensor<4x6xi32>, tensor<4x6xi32>) outs(%a, %sums : tensor<4x6xi32>, tensor<4xi32>) {
  ^body(%x: i32, %y: i32, %o: i32, %sum: i32):
    %p = arith.muli %x, %y : i32
    %next = arith.addi %sum, %p : i32
    linalg.yield %p, %next : i32, i32
  } -> (tensor<4x6xi32>, tensor<4xi32>)
  return %0#0 : tensor<4x6xi32>
}

func.func @after_a_collapse(%c: tensor<4x2x3xi32>, %b: tensor<6x4xi32>) -> tensor<6x4xi32> {
  %a = tensor.collapse_shape %c [[0], [1, 2]] : tensor<4x2x3xi32> into tensor<4x6xi32>
  %0 = linalg.generic {indexing_maps = [#same, #swap], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x6xi32>) outs(%b : tensor<6x4xi32>) {
  ^body(%x: i32, %o: i32):
    %j = linalg.index 1 : index
    %n = arith.index_cast %j : index to i32
    %s = arith.addi %x, %n : i32
    linalg.yield %s : i32
  } -> tensor<6x4xi32>
  return %0 : tensor<6x4xi32>
}

func.func @before_an_expansion(%a: tensor<?x?xi32>, %m: index, %n: index) -> tensor<?x?x3xi32> {
  %0 = linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a, %a : tensor<?x?xi32>, tensor<?x?xi32>) outs(%a : tensor<?x?xi32>) {
  ^body(%x: i32, %y: i32, %o: i32):
    %p = arith.muli %x, %y : i32
    linalg.yield %p : i32
  } -> tensor<?x?xi32>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [%m, %n, 3] : tensor<?x?xi32> into tensor<?x?x3xi32>
  return %1 : tensor<?x?x3xi32>
}

func.func @named_after_a_collapse(%c: tensor<4x2x3xi32>, %b: tensor<6x4xi32>) -> tensor<6x4xi32> {
  %a = tensor.collapse_shape %c [[0], [1, 2]] : tensor<4x2x3xi32> into tensor<4x6xi32>
  %0 = linalg.transpose ins(%a : tensor<4x6xi32>) outs(%b : tensor<6x4xi32>) permutation = [1, 0]
  return %0 : tensor<6x4xi32>
}

func.func @pad_after_a_collapse(%c: tensor<4x2x3xi32>, %k: i32) -> tensor<7x6xi32> {
  %a = tensor.collapse_shape %c [[0], [1, 2]] : tensor<4x2x3xi32> into tensor<4x6xi32>
  %p = tensor.pad %a low[1, 0] high[2, 0] {
  ^body(%i: index, %j: index):
    tensor.yield %k : i32
  } : tensor<4x6xi32> to tensor<7x6xi32>
  return %p : tensor<7x6xi32>
}

func.func @pad_before_an_expansion(%a: tensor<4x6xi32>, %k: i32) -> tensor<7x2x3xi32> {
  %p = tensor.pad %a low[1, 0] high[2, 0] {
  ^body(%i: index, %j: index):
    tensor.yield %k : i32
  } : tensor<4x6xi32> to tensor<7x6xi32>
  %0 = tensor.expand_shape %p [[0], [1, 2]] output_shape [7, 2, 3] : tensor<7x6xi32> into tensor<7x2x3xi32>
  return %0 : tensor<7x2x3xi32>
}

func.func @reshapes_of_different_dimensions(%c: tensor<4x2x3xi32>) -> tensor<2x2x6xi32> {
  %a = tensor.collapse_shape %c [[0], [1, 2]] : tensor<4x2x3xi32> into tensor<4x6xi32>
  %0 = tensor.expand_shape %a [[0, 1], [2]] output_shape [2, 2, 6] : tensor<4x6xi32> into tensor<2x2x6xi32>
  return %0 : tensor<2x2x6xi32>
}

func.func @cast_of_the_result(%a: tensor<?x?xi32>) -> tensor<4x6xi32> {
  %0 = linalg.add ins(%a, %a : tensor<?x?xi32>, tensor<?x?xi32>) outs(%a : tensor<?x?xi32>) -> tensor<?x?xi32>
  %1 = tensor.cast %0 : tensor<?x?xi32> to tensor<4x6xi32>
  return %1 : tensor<4x6xi32>
}

func.func @constant_transpose(%out: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %c = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %0 = linalg.generic {indexing_maps = [#swap, #same], iterator_types = ["parallel", "parallel"]}
      ins(%c : tensor<2x3xi32>) outs(%out : tensor<3x2xi32>) {
  ^body(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<3x2xi32>
  return %0 : tensor<3x2xi32>
}

func.func @identity(%a: tensor<4x6xi32>, %b: tensor<4x6xi32>, %none: memref<0xi32>, %k: i32) -> tensor<4x6xi32> {
  linalg.fill ins(%k : i32) outs(%none : memref<0xi32>)
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<4x6xi32>) outs(%b : tensor<4x6xi32>) {
  ^body(%x: i32, %o: i32):
    linalg.yield %x : i32
  } -> tensor<4x6xi32>
  return %0 : tensor<4x6xi32>
}
