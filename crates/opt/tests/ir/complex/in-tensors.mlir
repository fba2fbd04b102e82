// RUN: irlab-opt %s --canonicalize

func.func @f(%i: index) -> (complex<f32>, complex<f32>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, complex<i32>, tensor<2xcomplex<f32>>) {
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<[(1.0,2.0),(3.0,4.0)]> : tensor<2xcomplex<f32>>
  %s = arith.constant dense<(1.0,2.0)> : tensor<2xcomplex<f32>>
  %u = arith.constant dense<(1,2)> : tensor<2xcomplex<i32>>
  %a = tensor.extract %t[%c1] : tensor<2xcomplex<f32>>
  %b = tensor.extract %s[%i] : tensor<2xcomplex<f32>>
  %c = tensor.from_elements %a, %b : tensor<2xcomplex<f32>>
  %d = tensor.splat %a : tensor<2xcomplex<f32>>
  %e = tensor.extract %u[%c1] : tensor<2xcomplex<i32>>
  %g = tensor.insert %b into %s[%i] : tensor<2xcomplex<f32>>
  return %a,%b,%c,%d,%e,%g : complex<f32>, complex<f32>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, complex<i32>, tensor<2xcomplex<f32>>
}
