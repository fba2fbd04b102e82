!pair = tensor<2xi32>

func.func @swap(%t: !pair, %i: index, %j: index)
    -> !pair {
  %a = tensor.extract %t[%i] : !pair
  %b = tensor.extract %t[%j] : !pair
  %half = tensor.insert %a into %t[%j] : !pair
  %done = tensor.insert %b into %half[%i] : !pair
  return %done : !pair
}
