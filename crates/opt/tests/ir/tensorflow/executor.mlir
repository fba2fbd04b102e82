// RUN: irlab-opt --split-input-file

func.func @nodes(%x: tensor<f32>, %p: tensor<i1>, %i: tensor<i32>) -> tensor<f32> {
  %r = tf_executor.graph {
    %entered, %c0 = tf_executor.Enter %x frame "loop" parallel_iterations 4 : tensor<f32>
    %next, %token, %c1 = tf_executor.NextIteration.Source : tensor<f32>
    %merged:3 = tf_executor.Merge %entered, %next : tensor<f32>
    %go:2 = tf_executor.LoopCond %p : tensor<i1>
    %done, %again, %c2 = tf_executor.Switch %merged#0, %go#0, %c0 : tensor<f32>
    %step, %c3 = tf_executor.island(%c2) wraps "tf.Neg"(%again) : (tensor<f32>) -> tensor<f32>
    tf_executor.NextIteration.Sink[%token] %step, %c3 : tensor<f32>
    %ways:3 = tf_executor._SwitchN %done, %i of 2 (%c1) : tensor<f32>
    %all = tf_executor.ControlTrigger %c1, %ways#2
    %out:2 = tf_executor.Exit %ways#0 : tensor<f32>
    tf_executor.fetch %out#0, %all : tensor<f32>, !tf_executor.control
  }
  %copies:2 = tf_device.replicate(%x as %shared: tensor<f32>, [%x, %r] as %own: tensor<f32>) {n = 2 : i32} {
    tf_device.return %own : tensor<f32>
  }
  return %r : tensor<f32>
}
