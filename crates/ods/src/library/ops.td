// Ops, their traits and interfaces, rewrite rules and passes.

class Region<Pred pred, string text = ""> : RegionConstraint<pred, text>;
def AnyRegion : Region<TruePred, "any region">;
class SizedRegion<int n> : Region<CPred<"hasNItems($_self, " # n # ")">, "region with " # n # " blocks"> {
  int blocks = n;
}
class MinSizedRegion<int n> : Region<CPred<"hasNItemsOrMore($_self)">, "region with at least " # n # " blocks">;
class MaxSizedRegion<int n> : Region<CPred<"hasNItemsOrLess($_self)">, "region with at most " # n # " blocks">;
class VariadicRegion<Region of> : Region<of.predicate, of.summary>;
class Successor<Pred pred, string text = ""> : SuccessorConstraint<pred, text>;
def AnySuccessor : Successor<?, "any successor">;
class VariadicSuccessor<Successor of> : Successor<of.predicate, of.summary>;
def region;
def successor;

class OpBuilder<dag inputs, code text = ""> { dag dagParams = inputs; code body = text; }
class DeprecatedOpBuilder<string reason, dag inputs, code text = ""> : OpBuilder<inputs, text>;
class OpDocGroup { string summary; string description; }
class OpVariableDecorator;
class OpVariable<Constraint of, string text = "", list<OpVariableDecorator> more = []> {
  Constraint constraint = of;
  string summary = text;
  list<OpVariableDecorator> decorators = more;
}
class Arg<Constraint of, string text = "", list<OpVariableDecorator> more = []> : OpVariable<of, text, more>;
class Res<Constraint of, string text = "", list<OpVariableDecorator> more = []> : OpVariable<of, text, more>;
class Arguments<dag inputs> { dag arguments = inputs; }
class Results<dag outputs> { dag results = outputs; }

class Op<Dialect of, string word, list<Trait> members = []> {
  Dialect opDialect = of;
  string opName = word;
  string cppNamespace = of.cppNamespace;
  string summary = "";
  string description = "";
  OpDocGroup opDocGroup;
  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  dag successors = (successor);
  list<Trait> traits = members;
  string assemblyFormat;
  list<OpBuilder> builders;
  code extraClassDeclaration;
  code extraClassDefinition;
  bit hasCanonicalizeMethod = 0;
  bit hasCanonicalizer = 0;
  bit hasCustomAssemblyFormat = 0;
  bit hasFolder = 0;
  bit hasRegionVerifier = 0;
  bit hasVerifier = 0;
  bit skipDefaultBuilders = 0;
  bit useCustomPropertiesEncoding = 0;
}

// Traits

class StructuralOpTrait;
class NativeOpTrait<string cpp, list<Trait> needs = [], code declaration = "", code definition = "">
    : NativeTrait<cpp, "Op", declaration, definition> { list<Trait> dependentTraits = needs; }
class ParamNativeOpTrait<string cpp, string params, list<Trait> needs = []> : ParamNativeTrait<cpp, params, "Op"> {
  list<Trait> dependentTraits = needs;
}
class GenInternalOpTrait<string cpp, list<Trait> needs = []> : GenInternalTrait<cpp, "Op">;
class PredOpTrait<string text, Pred pred, list<Trait> needs = []> : PredTrait<text, pred> {
  list<Trait> dependentTraits = needs;
}
foreach cpp = ["AffineScope", "AlwaysSpeculatableImplTrait", "AttrSizedOperandSegments", "AttrSizedResultSegments",
               "AutomaticAllocationScope", "Commutative", "ConstantLike", "Elementwise", "FirstAttrDerivedResultType",
               "HasOnlyGraphRegion", "HasParallelRegion", "Idempotent", "Involution", "IsolatedFromAbove",
               "MemRefsNormalizable", "NoRegionArguments", "NoTerminator", "RecursiveMemoryEffects",
               "RecursivelySpeculatableImplTrait", "ResultsAreFloatLike", "ResultsBroadcastableShape", "ReturnLike",
               "SameOperandsAndResultElementType", "SameOperandsAndResultRank", "SameOperandsAndResultShape",
               "SameOperandsAndResultType", "SameOperandsElementType", "SameOperandsShape", "SameTypeOperands",
               "SameVariadicOperandSize", "SameVariadicResultSize", "Scalarizable", "SingleBlock", "SymbolTable",
               "Tensorizable", "Terminator", "Vectorizable"] in
  def cpp : NativeOpTrait<cpp>;
def ElementwiseMappable : TraitList<[Elementwise, Scalarizable, Vectorizable, Tensorizable]>;
class HasParent<string op> : ParamNativeOpTrait<"HasParent", op>;
class ParentOneOf<list<string> ops> : ParamNativeOpTrait<"HasParent", !interleave(ops, ", ")>;
class SingleBlockImplicitTerminator<string op>
    : TraitList<[SingleBlock, ParamNativeOpTrait<"SingleBlockImplicitTerminator", op>]>;

// Interfaces. The first have no rules of their own, and the real ones check the others in C++.

foreach cpp = ["ArgAndResultAttrsOpInterface", "CallOpInterface", "CallableOpInterface", "ConditionallySpeculatable",
               "DestructurableAccessorOpInterface", "DestructurableAllocationOpInterface", "InferIntRangeInterface",
               "InferShapedTypeOpInterface", "OpAsmOpInterface", "PartialReductionOpInterface",
               "PromotableAllocationOpInterface", "PromotableMemOpInterface", "PromotableOpInterface",
               "ReifyRankedShapedTypeOpInterface", "RuntimeVerifiableOpInterface", "SafeMemorySlotAccessOpInterface",
               "TilingInterface", "ValueBoundsOpInterface", "VectorUnrollOpInterface", "ViewLikeOpInterface"] in
  def cpp : OpInterface<cpp>;
let verify = "in C++" in {
  foreach cpp = ["AlignmentAttrOpInterface", "BranchOpInterface", "CastOpInterface", "DataLayoutOpInterface",
                 "DestinationStyleOpInterface", "InParallelOpInterface", "IndexingMapOpInterface", "InferTypeOpInterface",
                 "LoopLikeOpInterface", "OffsetSizeAndStrideOpInterface", "ParallelCombiningOpInterface",
                 "RegionBranchOpInterface", "RegionBranchTerminatorOpInterface", "RegionKindInterface",
                 "SelectLikeOpInterface", "ShapedDimOpInterface", "SubsetOpInterface", "SymbolUserOpInterface",
                 "VectorTransferOpInterface", "WeightedBranchOpInterface"] in
    def cpp : OpInterface<cpp>;
  def Symbol : OpInterface<"SymbolOpInterface">;
  def FunctionOpInterface : OpInterface<"FunctionOpInterface", [Symbol, CallableOpInterface]>;
}
def GraphRegionNoTerminator : TraitList<[NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion]>;
class InferTypeOpAdaptorBase<code declarations = ""> : TraitList<[InferTypeOpInterface]>;
foreach name = ["InferTensorType", "InferTensorTypeAdaptor", "InferTensorTypeAdaptorWithReify", "InferTensorTypeWithReify",
                "InferTypeOpAdaptor", "InferTypeOpAdaptorWithIsCompatible"] in
  def name : InferTypeOpAdaptorBase;
foreach name = ["InferShapedTypeOpAdaptor", "InferShapedTypeOpAdaptorWithReify"] in def name : TraitList<[]>;

// Effects

class Resource<string cpp> { string name = cpp; }
def DefaultResource : Resource<"::mlir::SideEffects::DefaultResource">;
def AutomaticAllocationScopeResource : Resource<"::mlir::SideEffects::AutomaticAllocationScopeResource">;
class EffectRange;
def FullEffect : EffectRange;
def PartialEffect : EffectRange;
class EffectOpInterfaceBase<string cpp, string base> : OpInterface<cpp>;
def MemoryEffectsOpInterface : EffectOpInterfaceBase<"MemoryEffectOpInterface", "">;
class SideEffect<EffectOpInterfaceBase of, string cpp, Resource on, int order, EffectRange range> : OpVariableDecorator {
  string effect = cpp;
  string resource = on.name;
}
class SideEffectsTraitBase<EffectOpInterfaceBase of, list<SideEffect> all> : OpInterfaceTrait<""> {
  list<SideEffect> effects = all;
}
class MemoryEffect<string cpp, Resource on, int order, EffectRange range>
    : SideEffect<MemoryEffectsOpInterface, cpp, on, order, range>;
class MemoryEffects<list<MemoryEffect> all = []> : SideEffectsTraitBase<MemoryEffectsOpInterface, all>;
class MemAlloc<Resource on, int order = 0, EffectRange range = PartialEffect> : MemoryEffect<"Allocate", on, order, range>;
class MemAllocAt<int order, EffectRange range = PartialEffect> : MemAlloc<DefaultResource, order, range>;
def MemAlloc : MemAllocAt<0>;
class MemFree<Resource on, int order = 0, EffectRange range = PartialEffect> : MemoryEffect<"Free", on, order, range>;
class MemFreeAt<int order, EffectRange range = PartialEffect> : MemFree<DefaultResource, order, range>;
def MemFree : MemFreeAt<0>;
class MemRead<Resource on, int order = 0, EffectRange range = PartialEffect> : MemoryEffect<"Read", on, order, range>;
class MemReadAt<int order, EffectRange range = PartialEffect> : MemRead<DefaultResource, order, range>;
def MemRead : MemReadAt<0>;
class MemWrite<Resource on, int order = 0, EffectRange range = PartialEffect> : MemoryEffect<"Write", on, order, range>;
class MemWriteAt<int order, EffectRange range = PartialEffect> : MemWrite<DefaultResource, order, range>;
def MemWrite : MemWriteAt<0>;
def NoMemoryEffect : MemoryEffects;
def AlwaysSpeculatable : TraitList<[AlwaysSpeculatableImplTrait]>;
def RecursivelySpeculatable : TraitList<[RecursivelySpeculatableImplTrait]>;
def Pure : TraitList<[AlwaysSpeculatable, NoMemoryEffect]>;

// Relations between types

class Rank<string part> : StrFunc<"$" # part # ".getType().getRank()">;
class Shape<string part> : StrFunc<"$" # part # ".getType().getShape()">;
class ElementCount<string part> : StrFunc<"$" # part # ".getType().getNumElements()">;
class ElementType<string part> : StrFunc<"getElementTypeOrSelf($" # part # ")">;
class AnyPred<list<string> all> : Or<!foreach(each, all, CPred<each>)>;
class AllMatchPred<list<string> all> : And<!foreach(each, all, CPred<"(" # each # ") == (" # !head(all) # ")">)>;
class AllMatch<list<string> all, string text> : PredOpTrait<text, AllMatchPred<all>>;
class AllMatchSameOperatorPred<list<string> parts, string reader>
    : AllMatchPred<!foreach(part, parts, !subst("$_self", "$" # part, reader))>;
class AllMatchSameOperatorTrait<list<string> parts, string reader, string noun>
    : PredOpTrait<"all of {" # !interleave(parts, ", ") # "} have same " # noun, AllMatchSameOperatorPred<parts, reader>> {
  list<string> values = parts;
}
class AllTypesMatch<list<string> parts> : AllMatchSameOperatorTrait<parts, "$_self.getType()", "type">;
class AllRanksMatch<list<string> parts> : AllMatchSameOperatorTrait<parts, Rank<"_self">.result, "rank">;
class AllShapesMatch<list<string> parts> : AllMatchSameOperatorTrait<parts, Shape<"_self">.result, "shape">;
class AllElementTypesMatch<list<string> parts>
    : AllMatchSameOperatorTrait<parts, ElementType<"_self">.result, "element type">;
class AllElementCountsMatch<list<string> parts>
    : AllMatchSameOperatorTrait<parts, ElementCount<"_self">.result, "element count">;
class TypesMatchWith<string text, string from, string to, string reader, string comparator = "std::equal_to<>()">
    : PredOpTrait<text, CPred<comparator # "(" # !subst("$_self", "$" # from # ".getType()", reader) # ", $" # to
                              # ".getType())">> {
  string lhs = from;
  string rhs = to;
  string transformer = reader;
}
class OptionalTypesMatchWith<string text, string from, string to, string reader, string comparator = "std::equal_to<>()">
    : TypesMatchWith<text, from, to, reader, "!$" # from # " || !$" # to # " || " # comparator>;
class RangedTypesMatchWith<string text, string from, string to, string reader>
    : TypesMatchWith<text, from, to, reader, "llvm::equal">;
class TypeIsPred<string part, Type of> : _On<"$" # part # ".getType()", of.predicate>;
class TypeIs<string part, Type of> : PredOpTrait<"'" # part # "' is " # of.summary, TypeIsPred<part, of>>;
class _ShapedPart<string value> : _On<value # ".getType()", IsShapedTypePred>;
class _HoldingPart<string value, Type of>
    : And<[_ShapedPart<value>, _On<"getElementTypeOrSelf(" # value # ")", of.predicate>]>;
class ElementTypeIsPred<string part, Type of> : _HoldingPart<"$" # part, of>;
class ElementTypeIs<string part, Type of> : PredOpTrait<"'" # part # "' is " # of.summary, ElementTypeIsPred<part, of>>;
class _Operand<int at> : StrFunc<"$_op.getOperand(" # at # ")">;
class _Result<int at> : StrFunc<"$_op.getResult(" # at # ")">;
class _SameElements<list<StrFunc> values>
    : AllMatchPred<!foreach(value, values, "getElementTypeOrSelf(" # value.result # ")")>;
class TCopVTEtIs<int at, Type of> : _HoldingPart<_Operand<at>.result, of>;
class TCopVTEtAreSameAt<list<int> places> : _SameElements<!foreach(at, places, _Operand<at>)>;
class TCopVTEtIsSameAs<int i, int j>
    : And<[_ShapedPart<_Operand<i>.result>, _ShapedPart<_Operand<j>.result>, TCopVTEtAreSameAt<[i, j]>]>;
class TCOpResIsShapedTypePred<int i, int j> : And<[_ShapedPart<_Result<i>.result>, _ShapedPart<_Operand<j>.result>]>;
class TCresIsSameAsOpBase<int i, int j> : CPred<_Result<i>.result # ".getType() == " # _Operand<j>.result # ".getType()">;
class TCresVTEtIsSameAsOpBase<int i, int j> : _SameElements<[_Result<i>, _Operand<j>]>;
class TCresVTEtIsSameAsOp<int i, int j> : And<[TCOpResIsShapedTypePred<i, j>, TCresVTEtIsSameAsOpBase<i, j>]>;

// Rewrite rules

foreach word = ["addBenefit", "either", "location", "replaceWithValue", "returnType", "variadic"] in def word;
class Pattern<dag from, list<dag> to, list<dag> where = [], list<dag> besides = [], dag benefit = (addBenefit 0)> {
  dag sourcePattern = from;
  list<dag> resultPatterns = to;
  list<dag> constraints = where;
  list<dag> supplementalPatterns = besides;
  dag benefitDelta = benefit;
}
class Pat<dag from, dag to, list<dag> where = [], list<dag> besides = [], dag benefit = (addBenefit 0)>
    : Pattern<from, [to], where, besides, benefit>;
class NativeCodeCall<string text, int count = 1> { string expression = text; int numReturns = count; }
class NativeCodeCallVoid<string text> : NativeCodeCall<text, 0>;
def ConstantLikeMatcher : NativeCodeCall<"">;
def HasNoUseOf : Constraint<CPred<"$_self.use_empty()">, "has no use">;

// Passes are C++, so they are only read.

class Option<string variable, string flag, string cpp, string value, string text, string more = "">;
class ListOption<string variable, string flag, string cpp, string text, string more = "">
    : Option<variable, flag, cpp, "", text, more>;
class Statistic<string variable, string label, string text>;
class PassBase<string flag, string base> {
  string argument = flag;
  string summary = "";
  string description = "";
  code constructor = "";
  list<string> dependentDialects = [];
  list<Option> options = [];
  list<Statistic> statistics = [];
}
class Pass<string flag, string op = ""> : PassBase<flag, op>;
class InterfacePass<string flag, string of> : PassBase<flag, of>;
