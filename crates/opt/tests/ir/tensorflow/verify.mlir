// RUN: irlab-opt --split-input-file --verify-diagnostics

func.func @f(%v: tensor<2x!tf_type.resource>) {
  // expected-error@+1 {{requires input to have one resource}}
  %s = "tf.VariableShape"(%v) : (tensor<2x!tf_type.resource>) -> tensor<?xi32>
  return
}

// -----

func.func @f(%x: tensor<2x2xf32>) {
  // expected-error@+1 {{requires dimension size of result #1 to match rank of operand #1}}
  %s:2 = "tf.ShapeN"(%x, %x) : (tensor<2x2xf32>, tensor<2x2xf32>) -> (tensor<2xi32>, tensor<3xi32>)
  return
}

// -----

func @f(%x: tensor<f32>) {
  // expected-error@+1 {{result #0 must be tensor of 32/64-bit integer values}}
  %s = "tf.Shape"(%x) : (tensor<f32>) -> tensor<0xf32>
  return
}

// -----

func.func @f(%x: tensor<i1>) {
  // expected-error@+1 {{operand #0 must be tensor of floating-point or complex values, but got 'tensor<i1>'}}
  %y = "tf.Sqrt"(%x) : (tensor<i1>) -> tensor<i1>
  return
}

// -----

module attributes {tf_saved_model.semantics} {
  // expected-note@+1 {{references this exported function}}
  func.func @serve() attributes {tf_saved_model.exported_names = ["serve"]} {
    return
  }
  func.func private @helper() {
    // expected-error@+1 {{exported function cannot be internally referenced}}
    call @serve() : () -> ()
    return
  }
}

// -----

tfg.func @main(%n: tensor<i32>) {
  // expected-error@+1 {{body function has 0 arguments but was provided 1}}
  %done = For(%n, %n, %n) {body = #tf_type.func<@step, {}>} : tensor<i32>, tensor<i32>, tensor<i32>
  return
}
// expected-note@+1 {{see referenced function}}
tfg.func @step() {
  return
}

// -----

func.func @f(%x: tensor<f32>, %i: tensor<i32>) {
  tf_executor.graph {
    // expected-error@+1 {{would have more than 1048576 results}}
    tf_executor._SwitchN %x, %i of 4000000000 : tensor<f32>
  }
  return
}
