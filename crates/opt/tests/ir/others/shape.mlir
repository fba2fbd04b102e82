// RUN: irlab-opt %s

func.func @sizes(%t: tensor<?x4xf32>) -> index {
  %fixed = shape.const_shape [2, 4] : tensor<2xindex>
  %three = shape.const_size 3
  %own = shape.shape_of %t : tensor<?x4xf32> -> tensor<2xindex>
  %witness = shape.cstr_eq %fixed, %own : tensor<2xindex>, tensor<2xindex>
  %count = shape.assuming %witness -> (index) {
    %n = shape.num_elements %own : tensor<2xindex> -> index
    shape.assuming_yield %n : index
  }
  shape.assuming %witness {
  }
  return %count : index
}
shape.func @same(%s: !shape.shape) -> !shape.shape {
  shape.return %s : !shape.shape
}
