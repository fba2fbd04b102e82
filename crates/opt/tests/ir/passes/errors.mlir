// RUN: irlab-opt %s --allow-unregistered-dialect --symbol-dce --convert-scf-to-cf --split-input-file --verify-diagnostics

// expected-error@+1 {{operation contains potentially unknown symbol table}}
func.func @f() {
  "demo.scope"() ({
    "demo.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error@+1 {{failed to legalize operation 'scf.forall'}}
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> (tensor<4xf32>) {
    scf.forall.in_parallel {
    }
  }
  return
}
