// Predicates, constraints, dialects, traits and interfaces.

class Pred;
class CPred<code pred> : Pred { code predExpr = "(" # pred # ")"; }
class PredCombinerKind;
foreach kind = ["And", "Or", "Not", "SubstLeaves", "Concat"] in def PredCombiner # kind : PredCombinerKind;
class CombinedPred<PredCombinerKind k, list<Pred> c> : Pred { PredCombinerKind kind = k; list<Pred> children = c; }
class And<list<Pred> all> : CombinedPred<PredCombinerAnd, all>;
class Or<list<Pred> any> : CombinedPred<PredCombinerOr, any>;
class Neg<Pred child> : CombinedPred<PredCombinerNot, [child]>;
class SubstLeaves<string from, string to, Pred child> : CombinedPred<PredCombinerSubstLeaves, [child]> {
  string pattern = from;
  string replacement = to;
}
class Concat<string before, Pred child, string after> : CombinedPred<PredCombinerConcat, [child]> {
  string prefix = before;
  string suffix = after;
}
def TruePred : And<[]>;
def False : Or<[]>;

class _Isa<string cpp> : CPred<"isa<" # cpp # ">($_self)">;
// The predicate, on something that is made from `$_self`.
class _On<string subject, Pred pred> : Concat<"[](auto it) { return ", SubstLeaves<"$_self", "it", pred>,
                                              "; }(" # subject # ")">;
class _Each<string items, Pred pred> : Concat<"all_of(" # items # ", [](auto it) { return ",
                                              SubstLeaves<"$_self", "it", pred>, "; })">;
class _OneOf<string subject, list<int> numbers> : Or<!foreach(number, numbers, CPred<subject # " == " # number>)>;

class Constraint<Pred pred, string text = ""> { Pred predicate = pred; string summary = text; }
class AttrTypeConstraint<Pred pred, string text = "", string function = ""> : Constraint<pred, text> {
  string cppFunctionName = function;
}
class TypeConstraint<Pred pred, string text = "", string cpp = "::mlir::Type", string function = "">
    : AttrTypeConstraint<pred, text, function> { string cppType = cpp; }
class AttrConstraint<Pred pred, string text = "", string function = ""> : AttrTypeConstraint<pred, text, function>;
class PropConstraint<Pred pred, string text = "", string cpp = ""> : Constraint<pred, text> {
  string interfaceType = cpp;
}
class RegionConstraint<Pred pred, string text = ""> : Constraint<pred, text>;
class SuccessorConstraint<Pred pred, string text = ""> : Constraint<pred, text>;

class Deprecated<string reason> { string odsDeprecated = reason; }
class CppDeprecated<string reason> { string odsCppDeprecated = reason; }
class StrFunc<string text> { string result = text; }
class CArg<string cpp, string value = ""> { string type = cpp; string defaultValue = value; }
class firstCharToUpper<string text> { string ret = !toupper(!substr(text, 0, 1)) # !substr(text, !lt(0, !size(text))); }
class snakeCaseToCamelCase<string text> {
  string ret = !foldl("", !range(!size(text)), before, at, before # !cond(
      !eq(!substr(text, at, 1), "_"): "",
      !eq(!substr("_" # text, at, 1), "_"): !toupper(!substr(text, at, 1)),
      true: !substr(text, at, 1)));
}
def ins;
def outs;

class Dialect {
  string name;
  string summary;
  string description;
  string cppNamespace = name;
  list<string> dependentDialects = [];
  dag discardableAttrs = (ins);
  code extraClassDeclaration = "";
  bit hasCanonicalizer = 0;
  bit hasConstantMaterializer = 0;
  bit hasNonDefaultDestructor = 0;
  bit hasOperationAttrVerify = 0;
  bit hasOperationInterfaceFallback = 0;
  bit hasRegionArgAttrVerify = 0;
  bit hasRegionResultAttrVerify = 0;
  bit isExtensible = 0;
  bit useDefaultAttributePrinterParser = 0;
  bit useDefaultTypePrinterParser = 0;
  bit usePropertiesForAttributes = 1;
}

class Trait;
class TraitList<list<Trait> members> : Trait { list<Trait> traits = members; }
class NativeTrait<string cpp, string entity, code declaration = "", code definition = ""> : Trait {
  string trait = cpp;
  string cppNamespace = "::mlir::" # entity # "Trait";
  code extraConcreteClassDeclaration = declaration;
  code extraConcreteClassDefinition = definition;
}
class ParamNativeTrait<string cpp, string params, string entity> : NativeTrait<cpp # "<" # params # ">::Impl", entity>;
class GenInternalTrait<string cpp, string entity> : Trait { string trait = cpp; }
class PredTrait<string text, Pred pred> : Trait { string summary = text; Pred predicate = pred; }

class InterfaceMethod<string text, string result, string method, dag inputs = (ins), code shared = "",
                      code fallback = ""> {
  string name = method;
  string description = text;
  string returnType = result;
  dag arguments = inputs;
  code body = shared;
  code defaultBody = fallback;
}
class StaticInterfaceMethod<string text, string result, string method, dag inputs = (ins), code shared = "",
                            code fallback = ""> : InterfaceMethod<text, result, method, inputs, shared, fallback>;
class InterfaceTrait<string cpp> : NativeTrait<cpp # "::Trait", ""> { code extraTraitClassDeclaration = ""; }
class OpInterfaceTrait<string cpp, code check = "", list<Trait> needs = []> : InterfaceTrait<cpp> {
  code verify = check;
  bit verifyWithRegions = 0;
  list<Trait> dependentTraits = needs;
}
class Interface<string cpp, list<Interface> bases = []> {
  string cppInterfaceName = cpp;
  string cppNamespace = "";
  string description = "";
  list<Interface> baseInterfaces = bases;
  list<InterfaceMethod> methods = [];
  code extraClassDeclaration = "";
  code extraClassOf = "";
  code extraSharedClassDeclaration = "";
}
class OpInterface<string cpp, list<Interface> bases = []> : Interface<cpp, bases>, OpInterfaceTrait<cpp>;
class DialectInterface<string cpp, list<Interface> bases = []> : Interface<cpp, bases>;
class DeclareInterfaceMethods<list<string> names = []> { list<string> alwaysOverriddenMethods = names; }
class DeclareOpInterfaceMethods<OpInterface of, list<string> names = []>
    : DeclareInterfaceMethods<names>, OpInterface<of.cppInterfaceName, of.baseInterfaces> {
  let verify = of.verify;
  let dependentTraits = of.dependentTraits;
}
