module attributes {torch.debug_module_name = "Net"} {
  func.func @forward(%arg0: !torch.vtensor<[?,3,224,224],f32> {torch.type_bound = !torch.vtensor<*,f32>}, %arg1: !torch.int) -> !torch.vtensor<[?,1000],f32> {
    %int1 = torch.constant.int 1
    %int-1 = torch.constant.int -1
    %float1.000000e-05 = torch.constant.float 1.000000e-05
    %none = torch.constant.none
    %true = torch.constant.bool true
    %str = torch.constant.str "none"
    %cpu = torch.constant.device "cpu"
    %0 = torch.vtensor.literal(dense_resource<torch_tensor_64_torch.float32> : tensor<1xf32>) : !torch.vtensor<[1],f32>
    %s = torch.symbolic_int "s0" {min_val = 2, max_val = 10} : !torch.int
    torch.bind_symbolic_shape %arg0, [%s], affine_map<()[s0] -> (s0, 3, 224, 224)> : !torch.vtensor<[?,3,224,224],f32>
    %1 = torch.prim.ListConstruct %int1, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
    %2 = torch.prim.ListConstruct  : () -> !torch.list<int>
    %values, %indices = torch.aten.max.dim %arg0, %int1, %true : !torch.vtensor<[?,3,224,224],f32>, !torch.int, !torch.bool -> !torch.vtensor<[?,1000],f32>, !torch.vtensor<[?],si64>
    %3 = torch.prim.If %true -> (!torch.int) {
      torch.prim.If.yield %int1 : !torch.int
    } else {
      torch.prim.If.yield %arg1 : !torch.int
    }
    %4 = torch.prim.Loop %3, %true, init(%values) {
    ^bb0(%arg2: !torch.int, %arg3: !torch.vtensor<[?,1000],f32>):
      %7 = torch.aten.relu %arg3 : !torch.vtensor<[?,1000],f32> -> !torch.vtensor<[?,1000],f32>
      torch.prim.Loop.condition %true, iter(%7 : !torch.vtensor<[?,1000],f32>)
    } : (!torch.int, !torch.bool, !torch.vtensor<[?,1000],f32>) -> !torch.vtensor<[?,1000],f32>
    %5 = torch.operator "onnx.Relu"(%4) {torch.onnx.axis = 1 : si64} : (!torch.vtensor<[?,1000],f32>) -> !torch.vtensor<[?,1000],f32> 
    torch.runtime.assert %true, "must be {true}"
    %6 = torch_c.to_builtin_tensor %5 : !torch.vtensor<[?,1000],f32> -> tensor<?x1000xf32>
    %8 = arith.negf %6 : tensor<?x1000xf32>
    return %5 : !torch.vtensor<[?,1000],f32>
  }
  torch.class_type @c {
    torch.attr private "training" : !torch.bool
    torch.method "forward", @forward
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_64_torch.float32: "0x040000000000803F"
    }
  }
#-}
