// RUN: irlab-opt %s

async.func @later(%x: f32) -> !async.value<f32> {
  return %x : f32
}
func.func @work(%x: f32) -> f32 {
  %token, %value = async.execute -> !async.value<f32> {
    async.yield %x : f32
  }
  %done = async.execute [%token] (%value as %inside: !async.value<f32>) attributes {urgent} {
    async.yield
  }
  async.await %done : !async.token
  %y = async.await %value : !async.value<f32>
  %box = async.runtime.create : !async.value<f32>
  async.runtime.store %y, %box : !async.value<f32>
  %z = async.runtime.load %box : !async.value<f32>
  return %z : f32
}
