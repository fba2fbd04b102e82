// RUN: irlab-opt

func.func private @combine(tensor<f32>, tensor<f32>) -> tensor<f32>
func.func private @choose(tensor<f32>, tensor<f32>) -> tensor<i1>

func.func @handles(%shape: tensor<1xi32>, %n: tensor<i32>, %name: tensor<!tf_type.string>, %names: tensor<1x!tf_type.string>) {
  %empty = "tf.EmptyTensorList"(%shape, %n) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
  %reserved = "tf.TensorListReserve"(%shape, %n) : (tensor<1xi32>, tensor<i32>) -> tensor<!tf_type.variant<tensor<3xf32>>>
  %variable = "tf.VarHandleOp"() <{container = "", shared_name = "weights"}> : () -> tensor<!tf_type.resource<tensor<3xf32>>>
  "tf.IfrtRestoreVariableOp"(%name, %names, %names, %variable) <{restored_dtypes = [f32], truncate_in_cast = array<i1: false>}> : (tensor<!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<!tf_type.resource<tensor<3xf32>>>) -> ()
  return
}

func.func @windows(%x: tensor<?xf32>, %zero: tensor<f32>, %sizes: tensor<1xi32>, %padding: tensor<1x2xi32>) {
  %reduced = "tf.XlaReduceWindow"(%x, %zero, %sizes, %sizes, %sizes, %sizes, %padding) <{computation = @combine}> : (tensor<?xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>) -> tensor<?xf32>
  %spread = "tf.XlaSelectAndScatter"(%x, %sizes, %sizes, %padding, %reduced, %zero) <{scatter = @combine, select = @choose}> : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1x2xi32>, tensor<?xf32>, tensor<f32>) -> tensor<?xf32>
  return
}

func.func @regions(%x: tensor<f32>, %c: tensor<i1>, %i: tensor<i32>) {
  %if = "tf.IfRegion"(%c) <{is_stateless = true}> ({
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }, {
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) : (tensor<i1>) -> tensor<f32>
  %case = "tf.CaseRegion"(%i) <{is_stateless = false}> ({
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) : (tensor<i32>) -> tensor<f32>
  %while = "tf.WhileRegion"(%x) <{is_stateless = true}> ({
  ^test(%tested: tensor<f32>):
    "tf.Yield"(%c) : (tensor<i1>) -> ()
  }, {
  ^body(%carried: tensor<f32>):
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) : (tensor<f32>) -> tensor<f32>
  %dataset = "tf.GeneratorDatasetRegion"() <{operandSegmentSizes = array<i32: 0, 0, 0>, output_shapes = [#tf_type.shape<>], output_types = [f32]}> ({
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }, {
  ^next(%state: tensor<f32>):
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }, {
  ^finalize(%last: tensor<f32>):
    "tf.Yield"(%x) : (tensor<f32>) -> ()
  }) : () -> tensor<!tf_type.variant>
  return
}

func.func @devices(%x: tensor<f32>) {
  %launched = "tf_device.launch"() <{device = "/CPU:0"}> ({
    tf_device.return %x : tensor<f32>
  }) : () -> tensor<f32>
  %clustered = "tf_device.cluster"() ({
    tf_device.return %x : tensor<f32>
  }) : () -> tensor<f32>
  %both:2 = "tf_device.parallel_execute"() ({
    tf_device.return %launched : tensor<f32>
  }, {
    tf_device.return %clustered : tensor<f32>
  }) : () -> (tensor<f32>, tensor<f32>)
  %a = "tf_device.launch_func"(%x, %x) <{device = "/CPU:0", func = @combine}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %b = "tf_device.cluster_func"(%x, %x) <{func = @combine}> : (tensor<f32>, tensor<f32>) -> tensor<f32>
  tf_device.send %x "sum" "/job:far" : tensor<f32>
  %received = tf_device.receive "sum" "/job:near" : tensor<f32>
  %c = tf_device.remote_run "/job:far" @combine(%x, %x) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}

module @saved attributes {tf_saved_model.semantics} {
  "tf_saved_model.global_tensor"() <{is_mutable, sym_name = "step", type = tensor<i32>, value = dense<0> : tensor<i32>}> : () -> ()
  "tf_saved_model.asset"() <{filename = "words.txt", sym_name = "words"}> : () -> ()
  "tf_saved_model.session_initializer"() <{initializers = []}> : () -> ()
}
