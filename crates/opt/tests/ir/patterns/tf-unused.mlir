// RUN: irlab-opt --split-input-file --canonicalize

func.func @EraseUnusedCallModule(%x: tensor<2xf32>) {
  %0 = "tf.XlaCallModule"(%x) {Sout = [#tf_type.shape<2>], module = "", version = 5} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tf.XlaCallModule"(%x) {Sout = [#tf_type.shape<2>], function_list = [@empty_result], module = "", version = 5} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @empty_result(%x: tensor<0xf32>) -> (tensor<0xi1>, tensor<0x!tf_type.string>) {
  %0 = "tf.Less"(%x, %x) : (tensor<0xf32>, tensor<0xf32>) -> tensor<0xi1>
  %1 = "tf.AsString"(%x) : (tensor<0xf32>) -> tensor<0x!tf_type.string>
  return %0, %1 : tensor<0xi1>, tensor<0x!tf_type.string>
}

// -----

module attributes {tf_saved_model.semantics} {
  "tf_saved_model.session_initializer"() {initializers = [@DropEmptyInitializers, @works]} : () -> ()
  func.func @DropEmptyInitializers() attributes {tf_saved_model.exported_names = ["a"]} {
    return
  }
  func.func @works() attributes {tf_saved_model.exported_names = ["b"]} {
    "tf.Work"() : () -> ()
    return
  }
}
