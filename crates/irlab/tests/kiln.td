include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Dialect/Arith/IR/ArithOps.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Kiln_Dialect : Dialect {
  let name = "kiln";
  let cppNamespace = "::kiln";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

def PotType : TypeDef<Kiln_Dialect, "Pot"> {
  let mnemonic = "pot";
  let summary = "a pot";
  let parameters = (ins "unsigned":$height, "::mlir::Type":$clay);
  let assemblyFormat = "`<` $height `,` $clay `>`";
}

def GlazeAttr : AttrDef<Kiln_Dialect, "Glaze"> {
  let mnemonic = "glaze";
  let parameters = (ins StringRefParameter<>:$colour, DefaultValuedParameter<"int64_t", "1">:$coats);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Pace : I32EnumAttr<"Pace", "how fast", [I32EnumAttrCase<"Slow", 0, "slow">, I32EnumAttrCase<"Fast", 1, "fast">]> {
  let cppNamespace = "::kiln";
}

class Kiln_Op<string mnemonic, list<Trait> traits = []> : Op<Kiln_Dialect, mnemonic, traits>;

def FireOp : Kiln_Op<"fire", [AllTypesMatch<["pot", "fired"]>]> {
  let summary = "Hardens a pot";
  let arguments = (ins PotType:$pot, Optional<Index>:$hours, ConfinedAttr<I32Attr, [IntMinValue<600>]>:$heat,
                       DefaultValuedAttr<Pace, "Pace::Slow">:$pace, OptionalAttr<GlazeAttr>:$glaze);
  let results = (outs PotType:$fired);
  let assemblyFormat = "$pot `at` $heat oilist(`for` $hours | `pace` $pace | `with` $glaze) attr-dict `:` type($pot)";
}

def CoolOp : Kiln_Op<"cool", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnySignlessInteger:$heat, I32Attr:$steps);
  let results = (outs AnySignlessInteger:$result);
  let assemblyFormat = "$heat `by` $steps attr-dict `:` type($result)";
}

def MixOp : Kiln_Op<"mix", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnySignlessInteger:$lhs, AnySignlessInteger:$rhs);
  let results = (outs AnySignlessInteger:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

def StackOp : Kiln_Op<"stack"> {
  let arguments = (ins Variadic<PotType>:$pots);
  let assemblyFormat = "$pots attr-dict `:` type($pots)";
  let hasVerifier = 1;
}

def LabelOp : Kiln_Op<"label"> {
  let arguments = (ins PotType:$pot);
  let hasCustomAssemblyFormat = 1;
}

def NoCooling : Pat<(CoolOp $x, ConstantAttr<I32Attr, "0">), (replaceWithValue $x)>;
def MixWithItself : Pat<(MixOp $x, $x), (replaceWithValue $x)>;
def CoolLast : Pat<(MixOp (either (CoolOp $x, $n), $y)), (CoolOp (MixOp $x, $y), $n)>;
def MixOfSum : Pat<(MixOp (Arith_AddIOp $x, $y, $_), $y), (MixOp $x, $y)>;
