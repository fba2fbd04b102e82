// passes: one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map}

!pair = tensor<2xi32>

func.func @swap(%t: !pair, %i: index, %j: index)
    -> !pair {
  %a = tensor.extract %t[%i] : !pair
  %half = tensor.insert %a into %t[%j] : !pair
  %b = tensor.extract %t[%j] : !pair
  %done = tensor.insert %b into %half[%i] : !pair
  return %done : !pair
}
