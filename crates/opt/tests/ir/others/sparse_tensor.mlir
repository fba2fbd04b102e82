// RUN: irlab-opt %s

#csr = #sparse_tensor.encoding<{map = (i, j) -> (i: dense, j: compressed), posWidth = 32, crdWidth = 0,}>
#coo = #sparse_tensor.encoding<{map = (i, j) -> (j: compressed(nonordered, nonunique), i: singleton(soa)),
    explicitVal = 1.0 : f32}>
#blocks = #sparse_tensor.encoding<{map = {a, b} (i = a * 4 + b) -> (a = i floordiv 4: dense, b = i mod 4: structured[2, 4])}>
#slice = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>) -> (i: compressed)}>
func.func @convert(%t: tensor<8x8xf32, #csr>, %b: tensor<8xf32, #blocks>, %s: tensor<4xf32, #slice>) {
  %coo = sparse_tensor.convert %t : tensor<8x8xf32, #csr> to tensor<8x8xf32, #coo>
  %sizes = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map = (i) -> (i: compressed)}>>
  return
}
