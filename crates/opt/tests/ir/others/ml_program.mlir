// RUN: irlab-opt %s

ml_program.global private mutable @steps(dense<0> : tensor<i32>) : tensor<i32>
ml_program.global public @weights(#ml_program.extern : tensor<4xf32>) : tensor<4xf32>
ml_program.global private mutable @scratch : tensor<?xf32>
ml_program.func @step() -> tensor<4xf32> {
  %steps = ml_program.global_load @steps : tensor<i32>
  %w = ml_program.global_load_const @weights : tensor<4xf32>
  ml_program.return %w : tensor<4xf32>
}
ml_program.subgraph @same(%x: i32) -> i32 {
  ml_program.output %x : i32
}
