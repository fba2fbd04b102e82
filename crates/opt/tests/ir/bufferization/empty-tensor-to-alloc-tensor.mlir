// RUN: irlab-opt --empty-tensor-to-alloc-tensor

func.func @main(%n: index) -> tensor<?xf32> {
  %e = tensor.empty(%n) : tensor<?xf32>
  return %e : tensor<?xf32>
}
