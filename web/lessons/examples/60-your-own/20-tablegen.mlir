// title: A dialect in TableGen, with a rewrite rule
// passes: canonicalize

include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Image_Dialect : Dialect {
  let name = "image";
}

class Image_FilterOp<string mnemonic, string text>
    : Op<Image_Dialect, mnemonic, [Pure, SameOperandsAndResultType]> {
  let summary = text;
  let arguments = (ins TensorRankOf<[F32], [2]>:$input);
  let results = (outs TensorRankOf<[F32], [2]>:$result);
  let assemblyFormat = "$input attr-dict `:` type($result)";
}

def MirrorOp : Image_FilterOp<"mirror", "Swaps left and right">;
def InvertOp : Image_FilterOp<"invert", "Swaps light and dark">;

def MirrorAroundInvert : Pat<(MirrorOp (InvertOp (MirrorOp $x))), (InvertOp $x)>;

// ----- input
// Point at an op to see why the rule does or does not match it. Then change f32 to i8.
func.func @f(%photo: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %0 = image.mirror %photo : tensor<4x6xf32>
  %1 = image.invert %0 : tensor<4x6xf32>
  %2 = image.mirror %1 : tensor<4x6xf32>
  return %2 : tensor<4x6xf32>
}
