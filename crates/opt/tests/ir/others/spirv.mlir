// RUN: irlab-opt %s

spirv.module @kernels Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @data bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32,stride=4> [0, NonWritable]), Block>, StorageBuffer>
  spirv.SpecConstant @width spec_id(3) = 64 : i32
  spirv.GlobalVariable @start initializer(@width) : !spirv.ptr<i32, Private>
  spirv.func @main() "None" {
    %address = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %ids = spirv.Load "Input" %address : vector<3xi32>
    %x = spirv.CompositeExtract %ids[0 : i32] : vector<3xi32>
    %moved = spirv.CompositeInsert %x, %ids[2 : i32] : i32 into vector<3xi32>
    %limit = spirv.Constant 8 : i32
    %half = spirv.Constant 0.5 : f32
    %pair = spirv.Constant dense<1.0> : vector<2xf32>
    %row = spirv.Constant dense<[1, 2]> : tensor<2xi32> : !spirv.array<2xi32>
    %yes = spirv.Constant true
    %local = spirv.Variable init(%half) : !spirv.ptr<f32, Function>
    %inside = spirv.SLessThan %x, %limit : i32
    spirv.mlir.selection control(Flatten) {
      spirv.BranchConditional %inside [3, 1], ^then(%half : f32), ^merge
    ^then(%value: f32):
      spirv.Store "Function" %local, %value ["Volatile|Aligned", 4] : f32
      spirv.Branch ^merge
    ^merge:
      spirv.mlir.merge
    }
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.BranchConditional %yes, ^next, ^merge
    ^next:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id
  spirv.ExecutionMode @main "LocalSize", 64, 1, 1
  spirv.func @compare(%n: i32, %f: vector<2xf32>, %b: i1, %p: !spirv.ptr<i32, Workgroup>,
      %q: !spirv.ptr<f32, Workgroup>, %s: !spirv.struct<(f32, !spirv.array<2 x i32>)>) -> i32 "Inline" attributes {small} {
    %c0 = spirv.FOrdEqual %f, %f : vector<2xf32>
    %c1 = spirv.FOrdGreaterThan %f, %f : vector<2xf32>
    %c2 = spirv.FOrdGreaterThanEqual %f, %f : vector<2xf32>
    %c3 = spirv.FOrdLessThan %f, %f : vector<2xf32>
    %c4 = spirv.FOrdLessThanEqual %f, %f : vector<2xf32>
    %c5 = spirv.FOrdNotEqual %f, %f : vector<2xf32>
    %c6 = spirv.FUnordEqual %f, %f : vector<2xf32>
    %c7 = spirv.FUnordGreaterThan %f, %f : vector<2xf32>
    %c8 = spirv.FUnordGreaterThanEqual %f, %f : vector<2xf32>
    %c9 = spirv.FUnordLessThan %f, %f : vector<2xf32>
    %c10 = spirv.FUnordLessThanEqual %f, %f : vector<2xf32>
    %c11 = spirv.FUnordNotEqual %f, %f : vector<2xf32>
    %c12 = spirv.IEqual %n, %n : i32
    %c13 = spirv.INotEqual %n, %n : i32
    %c14 = spirv.LogicalAnd %b, %b : i1
    %c15 = spirv.LogicalEqual %b, %b : i1
    %c16 = spirv.LogicalNotEqual %b, %b : i1
    %c17 = spirv.LogicalOr %b, %b : i1
    %c18 = spirv.Ordered %f, %f : vector<2xf32>
    %c19 = spirv.SGreaterThan %n, %n : i32
    %c20 = spirv.SGreaterThanEqual %n, %n : i32
    %c21 = spirv.SLessThan %n, %n : i32
    %c22 = spirv.SLessThanEqual %n, %n : i32
    %c23 = spirv.UGreaterThan %n, %n : i32
    %c24 = spirv.UGreaterThanEqual %n, %n : i32
    %c25 = spirv.ULessThan %n, %n : i32
    %c26 = spirv.ULessThanEqual %n, %n : i32
    %c27 = spirv.Unordered %f, %f : vector<2xf32>
    %IsFinite = spirv.IsFinite %f : vector<2xf32>
    %IsInf = spirv.IsInf %f : vector<2xf32>
    %IsNan = spirv.IsNan %f : vector<2xf32>
    %not = spirv.LogicalNot %b : i1
    %And = spirv.AtomicAnd <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %IAdd = spirv.AtomicIAdd <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %ISub = spirv.AtomicISub <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %Or = spirv.AtomicOr <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %SMax = spirv.AtomicSMax <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %SMin = spirv.AtomicSMin <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %UMax = spirv.AtomicUMax <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %UMin = spirv.AtomicUMin <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %Xor = spirv.AtomicXor <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %Exchange = spirv.AtomicExchange <Device> <None> %p, %n : !spirv.ptr<i32, Workgroup>
    %IDecrement = spirv.AtomicIDecrement <Workgroup> <Acquire|UniformMemory> %p : !spirv.ptr<i32, Workgroup>
    %IIncrement = spirv.AtomicIIncrement <Workgroup> <Acquire|UniformMemory> %p : !spirv.ptr<i32, Workgroup>
    %real = spirv.CompositeExtract %s[0 : i32] : !spirv.struct<(f32, !spirv.array<2 x i32>)>
    %sum = spirv.EXT.AtomicFAdd <Device> <None> %q, %real : !spirv.ptr<f32, Workgroup>
    %deep = spirv.CompositeExtract %s[1 : i32, 1 : i32] : !spirv.struct<(f32, !spirv.array<2 x i32>)>
    spirv.ReturnValue %deep : i32
  }
}
