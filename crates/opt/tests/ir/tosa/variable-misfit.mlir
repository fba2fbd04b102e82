// RUN: irlab-opt %s

// The custom form would give only the value's type, and lose the variable's.
"tosa.variable"() <{initial_value = dense<1> : tensor<3xi32>, sym_name = "count", type = f32, var_shape = dense<2> : tensor<1xindex>}> : () -> ()
