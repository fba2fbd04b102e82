// RUN: irlab-opt --split-input-file

func.func private @types(!tf_type.variant<tensor<?xf32>, tensor<i1>>, tensor<*x!tf_type.resource>, tensor<!tf_type.qint8ref>)
  attributes {a = #tf_type.shape<0x?x3>, b = #tf_type.shape<*>, c = #tf_type.func<@f::@g, {x = 1}>,
    d = #tf_type.placeholder<"T">, e = #tf_type.full_type<product<tensor<int32>, var "T">>,
    f = #tf_type<tensor_proto : "0x0a"> : tensor<2xi8>, g = #tf_type.gpu_device_metadata<cc_minor = 1, cc_major = 8>}

// -----

func @spellings(tensor<4xtf_variant>, !tf<"variant">, !tf.variant<tensor<f32>>, tf_control, tensor<!tf.f32ref>)
