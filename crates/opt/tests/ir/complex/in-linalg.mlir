// RUN: irlab-opt %s --allow-unregistered-dialect --linalg-generalize-named-ops

func.func @f(%a: tensor<2x2xf32>, %b: tensor<2x2xcomplex<f32>>,%c: tensor<2x2xcomplex<f64>>,%n: tensor<2x2xi32>) {
  %0 = linalg.copy ins(%n : tensor<2x2xi32>) outs(%b : tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
  %1 = linalg.copy ins(%b : tensor<2x2xcomplex<f32>>) outs(%c : tensor<2x2xcomplex<f64>>) -> tensor<2x2xcomplex<f64>>
  %2 = linalg.copy ins(%c : tensor<2x2xcomplex<f64>>) outs(%b : tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
  %3 = linalg.copy ins(%a : tensor<2x2xf32>) outs(%c : tensor<2x2xcomplex<f64>>) -> tensor<2x2xcomplex<f64>>
  "test.use"(%0,%1,%2,%3) : (tensor<2x2xcomplex<f32>>,tensor<2x2xcomplex<f64>>,tensor<2x2xcomplex<f32>>,tensor<2x2xcomplex<f64>>) -> ()
  return
}
