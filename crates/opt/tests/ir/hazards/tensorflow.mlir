// RUN: irlab-opt %s --canonicalize
// Identities that do not hold for some type, or for some constant.

func.func @quotients(%b: tensor<3xbf16>, %f: tensor<3xf32>) -> (tensor<3xbf16>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %seven = "tf.Const"() {value = dense<7.0> : tensor<bf16>} : () -> tensor<bf16>
  %0 = "tf.RealDiv"(%b, %seven) : (tensor<3xbf16>, tensor<bf16>) -> tensor<3xbf16>
  %tiny = "tf.Const"() {value = dense<[1.0, 1.0e-39, 2.0]> : tensor<3xf32>} : () -> tensor<3xf32>
  %1 = "tf.RealDiv"(%f, %tiny) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %huge = "tf.Const"() {value = dense<3.0e38> : tensor<f32>} : () -> tensor<f32>
  %2 = "tf.RealDiv"(%f, %huge) : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  %root = "tf.Sqrt"(%f) : (tensor<3xf32>) -> tensor<3xf32>
  %3 = "tf.TruncateDiv"(%f, %root) : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return %0, %1, %2, %3 : tensor<3xbf16>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

func.func @other_types(%h: tensor<f16>, %z: tensor<complex<f32>>) -> (tensor<f16>, tensor<complex<f32>>) {
  %one = "tf.Const"() {value = dense<1.0> : tensor<f16>} : () -> tensor<f16>
  %sum = "tf.AddV2"(%h, %one) : (tensor<f16>, tensor<f16>) -> tensor<f16>
  %0 = "tf.Log"(%sum) : (tensor<f16>) -> tensor<f16>
  %unit = "tf.Const"() {value = dense<(1.0, 0.0)> : tensor<complex<f32>>} : () -> tensor<complex<f32>>
  %1 = "tf.Mul"(%z, %unit) : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  return %0, %1 : tensor<f16>, tensor<complex<f32>>
}

// TensorFlow's kernels round twice on the way to a narrow float, and keep the first of two zeros.
func.func @kernels() -> (tensor<f16>, tensor<bf16>, tensor<f32>) {
  %double = "tf.Const"() {value = dense<1.0004882821813226> : tensor<f64>} : () -> tensor<f64>
  %0 = "tf.Cast"(%double) : (tensor<f64>) -> tensor<f16>
  %int = "tf.Const"() {value = dense<1077936129> : tensor<i32>} : () -> tensor<i32>
  %1 = "tf.Cast"(%int) : (tensor<i32>) -> tensor<bf16>
  %plus = "tf.Const"() {value = dense<0.0> : tensor<f32>} : () -> tensor<f32>
  %minus = "tf.Const"() {value = dense<-0.0> : tensor<f32>} : () -> tensor<f32>
  %2 = "tf.Minimum"(%plus, %minus) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %0, %1, %2 : tensor<f16>, tensor<bf16>, tensor<f32>
}
