include "mlir/IR/OpBase.td"

def Oven_Dialect : Dialect {
  let name = "oven";
  let cppNamespace = "::demo";
}

def Oven_BakeOp : Op<Oven_Dialect, "bake", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$trays, Optional<I32>:$lid, I64Prop:$minutes, StrAttr:$recipe, UnitProp:$fan,
                       OptionalAttr<I32Attr>:$degrees, StringProp:$cook, IntArrayProp<I32Prop>:$shelves);
}
