// RUN: irlab-opt %s

func.func @offload(%m: memref<8xf32>, %p: !llvm.ptr, %n: i32, %i: index, %go: i1) {
  %in = acc.copyin varPtr(%m : memref<8xf32>) varType(tensor<8xf32>) async(%n : i32) -> memref<8xf32>
  %raw = acc.create varPtr(%p : !llvm.ptr) varType(f64) async -> !llvm.ptr
  acc.enter_data async(%n : i32) wait dataOperands(%raw : !llvm.ptr)
  acc.parallel dataOperands(%in : memref<8xf32>) async(%n : i32 [#acc.device_type<nvidia>])
      num_gangs({%n : i32, %i : index} [#acc.device_type<nvidia>]) num_workers(%n : i32) if(%go) {
    acc.loop gang({num=%n : i32, static=%i : index}) vector control(%k : index) = (%i : index) to (%i : index) step (%i : index) {
      acc.yield
    } attributes {independent = [#acc.device_type<none>], inclusiveUpperbound = array<i1: true>}
    acc.yield
  }
  acc.kernels combined(loop) wait({devnum: %n : i32, %i : index}, {%n : i32} [#acc.device_type<nvidia>]) {
    acc.loop combined(kernels) tile({%n : i32}) control(%k : i32) = (%n : i32) to (%n : i32) step (%n : i32) {
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>]}
    acc.terminator
  }
  acc.serial wait {
    acc.yield
  }
  acc.copyout accPtr(%in : memref<8xf32>) to varPtr(%m : memref<8xf32>)
  acc.delete accPtr(%raw : !llvm.ptr)
  return
}
