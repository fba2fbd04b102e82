// RUN: irlab-opt --allow-unregistered-dialect --mlir-print-local-scope %s
"a.b"() {map = affine_map<(d0, d1) -> (d0 + d1 * (-9223372036854775807 - 1), d0 + (-9223372036854775807 - 1))>} : () -> ()
