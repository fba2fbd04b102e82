// Constraints on types. The summaries are MLIR's, because they show in its messages.

class Type<Pred pred, string text = "", string cpp = "::mlir::Type"> : TypeConstraint<pred, text, cpp> {
  string description = "";
  string builderCall = "";
}
class BuildableType<code call> { code builderCall = call; }
class SameBuildabilityAs<Type of, code call> { code builderCall = !if(!empty(of.builderCall), "", call); }
class TypeAlias<Type of, string text = of.summary> : Type<of.predicate, text, of.cppType> {
  let builderCall = of.builderCall;
}
class DialectType<Dialect of, Pred pred, string text = "", string cpp = "::mlir::Type"> : Type<pred, text, cpp> {
  Dialect dialect = of;
}
class Variadic<Type of> : TypeConstraint<of.predicate, "variadic of " # of.summary, of.cppType> {
  Type baseType = of;
  int minSize = 0;
}
class VariadicOfVariadic<Type of, string sizes> : Variadic<of> { string segmentAttrName = sizes; }
class Optional<Type of> : TypeConstraint<of.predicate, of.summary, of.cppType> { Type baseType = of; }

class _Joined<list<Constraint> all, string word, string given = ""> {
  list<Pred> preds = !foreach(each, all, each.predicate);
  string text = !if(!empty(given), !interleave(!foreach(each, all, each.summary), word), given);
}
class AnyTypeOf<list<Type> any, string text = "", string cpp = "::mlir::Type">
    : Type<Or<_Joined<any, "">.preds>, _Joined<any, " or ", text>.text, cpp> { list<Type> allowedTypes = any; }
class AllOfType<list<Type> all, string text = "", string cpp = "::mlir::Type">
    : Type<And<_Joined<all, "">.preds>, _Joined<all, " and ", text>.text, cpp> { list<Type> allowedTypes = all; }
class ConfinedType<Type of, list<Pred> preds, string text = "", string cpp = of.cppType>
    : Type<And<[of.predicate] # preds>, text, cpp> { Type baseType = of; list<Pred> predicateList = preds; }

class _Kind<string cpp, string text> : Type<_Isa<"::mlir::" # cpp>, text, "::mlir::" # cpp>;
class _Single<string cpp, string text> : _Kind<cpp, text>, BuildableType<"$_builder.getType<::mlir::" # cpp # ">()">;

def AnyType : Type<TruePred, "any type">;
def NoneType : _Single<"NoneType", "none type">;
def Index : _Single<"IndexType", "index">;
def FunctionType : _Kind<"FunctionType", "function type">;
def AnyComplex : _Kind<"ComplexType", "complex-type">;
def AnyTuple : _Kind<"TupleType", "tuple">;
def AnyFloat : _Kind<"FloatType", "floating-point">;
def AnyInteger : _Kind<"IntegerType", "integer">;
def AnySignlessInteger : Type<CPred<"$_self.isSignlessInteger()">, "signless integer", "::mlir::IntegerType">;
def AnySignedInteger : Type<CPred<"$_self.isSignedInteger()">, "signed integer">;
def AnyUnsignedInteger : Type<CPred<"$_self.isUnsignedInteger()">, "unsigned integer">;
def AnySignlessIntegerOrIndex : Type<CPred<"$_self.isSignlessIntOrIndex()">, "signless integer or index">;

class _Int<string sign, int width, string flag>
    : Type<CPred<"$_self.is" # sign # "Integer(" # width # ")">, width # "-bit " # !tolower(sign) # " integer",
           "::mlir::IntegerType">,
      BuildableType<"$_builder.getIntegerType(" # width # flag # ")"> { int bitwidth = width; }
class I<int width> : _Int<"Signless", width, "">;
class SI<int width> : _Int<"Signed", width, ", true">;
class UI<int width> : _Int<"Unsigned", width, ", false">;
class AnyI<int width> : Type<CPred<"$_self.isInteger(" # width # ")">, width # "-bit integer"> { int bitwidth = width; }
class F<int width> : Type<CPred<"$_self.isF" # width # "()">, width # "-bit float", "::mlir::FloatType">,
                     BuildableType<"$_builder.getF" # width # "Type()"> { int bitwidth = width; }
foreach width = [1, 8, 16, 32, 64] in {
  def I # width : I<width>;
  def SI # width : SI<width>;
  def UI # width : UI<width>;
  def AnyI # width : AnyI<width>;
}
def I128 : I<128>;
foreach width = [16, 32, 64, 80, 128] in def F # width : F<width>;
class _OtherFloat<string cpp, string text>
    : Type<_Isa<"::mlir::" # cpp>, text # " type">, BuildableType<"$_builder.getType<::mlir::" # cpp # ">()">;
def BF16 : _OtherFloat<"BFloat16Type", "bfloat16">;
def TF32 : _OtherFloat<"FloatTF32Type", "tf32">;
foreach layout = ["4E2M1FN", "6E2M3FN", "6E3M2FN", "8E3M4", "8E4M3", "8E4M3B11FNUZ", "8E4M3FN", "8E4M3FNUZ", "8E5M2",
                  "8E5M2FNUZ", "8E8M0FNU"] in
  def F # layout : _OtherFloat<"Float" # layout # "Type", "f" # layout>;

class _Widths<list<int> widths, string noun> { string text = !interleave(widths, "/") # "-bit " # noun; }
class AnyIntOfWidths<list<int> ws>
    : AnyTypeOf<!foreach(w, ws, AnyI<w>), _Widths<ws, "integer">.text, "::mlir::IntegerType">;
class SignlessIntOfWidths<list<int> ws> : AnyTypeOf<!foreach(w, ws, I<w>), _Widths<ws, "signless integer">.text>;
class SignedIntOfWidths<list<int> ws> : AnyTypeOf<!foreach(w, ws, SI<w>), _Widths<ws, "signed integer">.text>;
class UnsignedIntOfWidths<list<int> ws> : AnyTypeOf<!foreach(w, ws, UI<w>), _Widths<ws, "unsigned integer">.text>;
class FloatOfWidths<list<int> ws> : AnyTypeOf<!foreach(w, ws, F<w>), _Widths<ws, "float">.text>;

class Complex<Type part>
    : ConfinedType<AnyComplex, [_On<"cast<ComplexType>($_self).getElementType()", part.predicate>],
                   "complex type with " # part.summary # " elements">,
      SameBuildabilityAs<part, "::mlir::ComplexType::get(" # part.builderCall # ")"> { Type elementType = part; }
class OpaqueType<string of, string mnemonic, string text> : Type<CPred<"isOpaqueTypeWithName($_self)">, text>;

// Containers

def IsShapedTypePred : _Isa<"::mlir::ShapedType">;
def IsTensorTypePred : _Isa<"::mlir::TensorType">;
def IsRankedTensorTypePred : _Isa<"::mlir::RankedTensorType">;
def IsUnrankedTensorTypePred : _Isa<"::mlir::UnrankedTensorType">;
def IsBaseMemRefTypePred : _Isa<"::mlir::BaseMemRefType">;
def IsMemRefTypePred : _Isa<"::mlir::MemRefType">;
def IsUnrankedMemRefTypePred : _Isa<"::mlir::UnrankedMemRefType">;
def IsTupleTypePred : _Isa<"::mlir::TupleType">;
def IsVectorOfAnyRankTypePred : _Isa<"::mlir::VectorType">;
def IsFixedVectorOfAnyRankTypePred : _Isa<"::mlir::FixedVectorType">;
def IsVectorTypeWithAnyDimScalablePred : _Isa<"::mlir::ScalableVectorType">;
def HasRankPred : CPred<"$_self.hasRank()">;
def HasStaticShapePred : CPred<"$_self.hasStaticShape()">;
def HasStridesPred : CPred<"$_self.isStrided()">;
def HasValueSemanticsPred : CPred<"$_self.hasTrait<::mlir::ValueSemantics>()">;
class HasAnyRankOfPred<list<int> ranks> : And<[HasRankPred, _OneOf<"$_self.getRank()", ranks>]>;
class HasRankGreaterOrEqualPred<int rank> : And<[HasRankPred, CPred<"$_self.getRank() >= " # rank>]>;
def IsVectorOfNonZeroRankTypePred : And<[IsVectorOfAnyRankTypePred, HasRankGreaterOrEqualPred<1>]>;
def IsFixedVectorOfNonZeroRankTypePred : And<[IsFixedVectorOfAnyRankTypePred, HasRankGreaterOrEqualPred<1>]>;

class ContainerType<Type element, Pred pred, code reader, string noun, string cpp = "::mlir::Type">
    : Type<And<[pred, _On<reader, element.predicate>]>, noun # " of " # element.summary # " values", cpp>;
class ShapedContainerType<list<Type> elements, Pred pred, string noun, string cpp = "::mlir::Type">
    : ContainerType<AnyTypeOf<elements>, pred, "$_self.getElementType()", noun, cpp>;
class _Shaped<list<Type> elements, list<Pred> preds, string noun, string cpp>
    : ShapedContainerType<elements, And<[_Isa<"::mlir::" # cpp>] # preds>, noun, "::mlir::" # cpp>;
class _Ranks<list<int> ranks, string noun> { string text = !interleave(!foreach(r, ranks, r # "D"), "/") # noun; }

def AnyShaped : _Shaped<[AnyType], [], "shaped", "ShapedType">;
class TensorOrMemRef<list<Type> ts> : _Shaped<ts, [Or<[IsTensorTypePred, IsMemRefTypePred]>], "Tensor or MemRef",
                                              "ShapedType">;
class ValueSemanticsContainerOf<list<Type> ts>
    : ShapedContainerType<ts, HasValueSemanticsPred, "container with value semantics">;
class TypeOrValueSemanticsContainer<Type of, string text>
    : Type<Or<[of.predicate, ValueSemanticsContainerOf<[of]>.predicate]>, text>;
def BoolLike : TypeOrValueSemanticsContainer<I1, "bool-like">;
def FloatLike : TypeOrValueSemanticsContainer<AnyFloat, "floating-point-like">;
def SignlessIntegerLike : TypeOrValueSemanticsContainer<AnySignlessInteger, "signless-integer">;
def SignlessIntegerOrIndexLike : TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex, "signless-integer-like">;
def SignlessIntegerOrFloatLike : Type<Or<[SignlessIntegerLike.predicate, FloatLike.predicate]>,
                                                "signless-integer-like or floating-point-like">;
def SignlessIntegerOrIndexOrFloatLike : Type<Or<[SignlessIntegerOrIndexLike.predicate, FloatLike.predicate]>,
                                                       "signless-integer-or-index-like or floating-point-like">;

class TensorOf<list<Type> ts, list<Pred> preds = [], string noun = "tensor"> : _Shaped<ts, preds, noun, "TensorType">;
class RankedTensorOf<list<Type> ts, list<Pred> preds = [], string noun = "ranked tensor">
    : _Shaped<ts, preds, noun, "RankedTensorType">;
class UnrankedTensorOf<list<Type> ts, list<Pred> preds = [], string noun = "unranked tensor">
    : _Shaped<ts, preds, noun, "UnrankedTensorType">;
class Non0RankedTensorOf<list<Type> ts> : TensorOf<ts, [HasRankGreaterOrEqualPred<1>], "non-0-ranked.tensor">;
class StaticShapeTensorOf<list<Type> ts> : RankedTensorOf<ts, [HasStaticShapePred], "statically shaped tensor">;
class TensorRankOf<list<Type> ts, list<int> ranks>
    : RankedTensorOf<ts, [HasAnyRankOfPred<ranks>], _Ranks<ranks, " tensor">.text>;
class 0DTensorOf<list<Type> ts> : TensorRankOf<ts, [0]>;
class 1DTensorOf<list<Type> ts> : TensorRankOf<ts, [1]>;
class 2DTensorOf<list<Type> ts> : TensorRankOf<ts, [2]>;
class 3DTensorOf<list<Type> ts> : TensorRankOf<ts, [3]>;
class 4DTensorOf<list<Type> ts> : TensorRankOf<ts, [4]>;
def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyUnrankedTensor : UnrankedTensorOf<[AnyType]>;
def AnyNon0RankedTensor : Non0RankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def AnyNon0RankedOrUnrankedTensor
    : AnyTypeOf<[AnyUnrankedTensor, AnyNon0RankedTensor], "non-0-ranked or unranked tensor", "::mlir::TensorType">;
def IndexTensor : TensorOf<[Index]>;

class MemRefOf<list<Type> ts> : _Shaped<ts, [], "memref", "MemRefType">;
class UnrankedMemRefOf<list<Type> ts> : _Shaped<ts, [], "unranked.memref", "UnrankedMemRefType">;
class Non0RankedMemRefOf<list<Type> ts>
    : _Shaped<ts, [HasRankGreaterOrEqualPred<1>], "non-0-ranked.memref", "MemRefType">;
class RankedOrUnrankedMemRefOf<list<Type> ts, list<Pred> preds = [], string noun = "ranked or unranked memref">
    : _Shaped<ts, preds, noun, "BaseMemRefType">;
class StaticShapeMemRefOf<list<Type> ts> : _Shaped<ts, [HasStaticShapePred], "statically shaped memref", "MemRefType">;
class StridedMemRefOf<list<Type> ts> : _Shaped<ts, [HasStridesPred], "strided memref", "MemRefType">;
class MemRefRankOf<list<Type> ts, list<int> ranks>
    : _Shaped<ts, [HasAnyRankOfPred<ranks>], _Ranks<ranks, " memref">.text, "MemRefType">;
class StridedMemRefRankOf<list<Type> ts, list<int> ranks> : MemRefRankOf<ts, ranks>;
def AnyMemRef : MemRefOf<[AnyType]>;
def AnyUnrankedMemRef : UnrankedMemRefOf<[AnyType]>;
def AnyNon0RankedMemRef : Non0RankedMemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyNon0RankedOrUnrankedMemRef : AnyTypeOf<[AnyUnrankedMemRef, AnyNon0RankedMemRef]>;
def AnyStaticShapeMemRef : StaticShapeMemRefOf<[AnyType]>;
def AnyStridedMemRef : StridedMemRefOf<[AnyType]>;
class AnyStridedMemRefOfRank<int rank>
    : AllOfType<[AnyStridedMemRef, MemRefRankOf<[AnyType], [rank]>], AnyStridedMemRef.summary # " of rank " # rank>;

foreach element = [I1, I8, I16, I32, I64, BF16, F16, F32, F64] in {
  def element # Tensor : TensorOf<[element]>;
  def element # MemRef : MemRefOf<[element]>;
}

class _Vector<list<Type> ts, Pred pred, string noun> : ShapedContainerType<ts, pred, noun, "::mlir::VectorType">;
class VectorOfAnyRankOf<list<Type> ts> : _Vector<ts, IsVectorOfAnyRankTypePred, "vector">;
class VectorOfNonZeroRankOf<list<Type> ts> : _Vector<ts, IsVectorOfNonZeroRankTypePred, "vector">;
class FixedVectorOfAnyRank<list<Type> ts> : _Vector<ts, IsFixedVectorOfAnyRankTypePred, "fixed-length vector">;
class FixedVectorOfNonZeroRankOf<list<Type> ts> : _Vector<ts, IsFixedVectorOfNonZeroRankTypePred, "fixed-length vector">;
class ScalableVectorOfAnyRank<list<Type> ts> : _Vector<ts, IsVectorTypeWithAnyDimScalablePred, "scalable vector">;
def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]>;
def AnyVectorOfNonZeroRank : VectorOfNonZeroRankOf<[AnyType]>;
def AnyFixedVectorOfAnyRank : FixedVectorOfAnyRank<[AnyType]>;
def AnyFixedVectorOfNonZeroRank : FixedVectorOfNonZeroRankOf<[AnyType]>;
def AnyScalableVectorOfAnyRank : ScalableVectorOfAnyRank<[AnyType]>;
// Their names before MLIR 20.
class VectorOf<list<Type> ts> : VectorOfNonZeroRankOf<ts>;
def AnyVector : VectorOf<[AnyType]>;

class _OfRank<Pred kind, list<int> ranks>
    : Type<And<[kind, HasAnyRankOfPred<ranks>]>, " of ranks " # !interleave(ranks, "/"), "::mlir::VectorType">;
class _OfLength<Pred kind, list<int> lengths> : Type<And<[kind, _OneOf<"$_self.getNumElements()", lengths>]>,
                                                     " of length " # !interleave(lengths, "/"), "::mlir::VectorType">;
class _Together<list<Type> all> : AllOfType<all, _Joined<all, "">.text, "::mlir::VectorType">;
class VectorOfRank<list<int> ranks> : _OfRank<IsVectorOfNonZeroRankTypePred, ranks>;
class FixedVectorOfRank<list<int> ranks> : _OfRank<IsFixedVectorOfAnyRankTypePred, ranks>;
class ScalableVectorOfRank<list<int> ranks> : _OfRank<IsVectorTypeWithAnyDimScalablePred, ranks>;
class VectorOfLength<list<int> lengths> : _OfLength<IsVectorOfNonZeroRankTypePred, lengths>;
class FixedVectorOfLength<list<int> lengths> : _OfLength<IsFixedVectorOfAnyRankTypePred, lengths>;
class ScalableVectorOfLength<list<int> lengths> : _OfLength<IsVectorTypeWithAnyDimScalablePred, lengths>;
class IsVectorOfRankPred<list<int> ranks> : And<[VectorOfRank<ranks>.predicate]>;
class IsVectorOfLengthPred<list<int> lengths> : And<[VectorOfLength<lengths>.predicate]>;
class IsVectorOfShape<list<int> shape> : CPred<"$_self.getShape() == {" # !interleave(shape, ", ") # "}">;
class VectorOfRankAndType<list<int> ranks, list<Type> ts> : _Together<[VectorOfNonZeroRankOf<ts>, VectorOfRank<ranks>]>;
class FixedVectorOfRankAndType<list<int> ranks, list<Type> ts>
    : _Together<[FixedVectorOfAnyRank<ts>, VectorOfRank<ranks>]>;
class VectorOfLengthAndType<list<int> lengths, list<Type> ts>
    : _Together<[VectorOfNonZeroRankOf<ts>, VectorOfLength<lengths>]>;
class FixedVectorOfLengthAndType<list<int> lengths, list<Type> ts>
    : _Together<[FixedVectorOfAnyRank<ts>, FixedVectorOfLength<lengths>]>;
class ScalableVectorOfLengthAndType<list<int> lengths, list<Type> ts>
    : _Together<[ScalableVectorOfAnyRank<ts>, ScalableVectorOfLength<lengths>]>;
class ScalableVectorOfRankAndLengthAndType<list<int> ranks, list<int> lengths, list<Type> ts>
    : _Together<[ScalableVectorOfRank<ranks>, ScalableVectorOfAnyRank<ts>, ScalableVectorOfLength<lengths>]>;

class MixedContainerType<Type element, Pred pred, code reader, string noun>
    : Type<And<[pred, _Each<reader, element.predicate>]>,
           noun # " with any combination of " # element.summary # " values">;
class TupleOf<list<Type> ts> : MixedContainerType<AnyTypeOf<ts>, IsTupleTypePred, "$_self.getTypes()", "tuple">;
class NestedTupleOf<list<Type> ts>
    : MixedContainerType<AnyTypeOf<ts>, IsTupleTypePred, "getFlattenedTypes($_self)", "nested tuple">;

foreach kind = ["Complex", "Function", "Index", "Integer", "MemRef", "None", "RankedTensor", "Tuple", "UnrankedMemRef",
                "UnrankedTensor", "Vector"] in
  def Builtin_ # kind : _Kind<kind # "Type", kind # " type">;

class TypeInterface<string cpp, list<Interface> bases = []>
    : Interface<cpp, bases>, InterfaceTrait<cpp>, Type<_Isa<cpp>, cpp # " instance", cpp>;
class DeclareTypeInterfaceMethods<TypeInterface of, list<string> names = []>
    : DeclareInterfaceMethods<names>, TypeInterface<of.cppInterfaceName, of.baseInterfaces>;
def ShapedTypeInterface : TypeInterface<"ShapedType">;
def FloatTypeInterface : TypeInterface<"FloatType">;
foreach cpp = ["DataLayoutTypeInterface", "DestructurableTypeInterface", "MemRefElementTypeInterface",
               "OpAsmTypeInterface", "PtrLikeTypeInterface", "VectorElementTypeInterface"] in
  def cpp : TypeInterface<cpp>;
