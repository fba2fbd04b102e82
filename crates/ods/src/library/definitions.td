// A dialect's own types, attributes and enums.

class NativeAttrTrait<string cpp, code declaration = "", code definition = ""> : NativeTrait<cpp, "Attribute">;
class NativeTypeTrait<string cpp, code declaration = "", code definition = ""> : NativeTrait<cpp, "Type">;
class ParamNativeAttrTrait<string cpp, string params> : ParamNativeTrait<cpp, params, "Attribute">;
class ParamNativeTypeTrait<string cpp, string params> : ParamNativeTrait<cpp, params, "Type">;
class PredAttrTrait<string text, Pred pred> : PredTrait<text, pred>;
class PredTypeTrait<string text, Pred pred> : PredTrait<text, pred>;
def MutableType : NativeTypeTrait<"IsMutable">;
def ValueSemantics : NativeTypeTrait<"ValueSemantics">;

class AttrOrTypeBuilder<dag inputs, code text = "", string result = ""> {
  dag dagParams = inputs;
  code body = text;
  string returnType = result;
  bit hasInferredContextParam = 0;
}
class AttrBuilder<dag inputs, code text = "", string result = ""> : AttrOrTypeBuilder<inputs, text, result>;
class TypeBuilder<dag inputs, code text = "", string result = ""> : AttrOrTypeBuilder<inputs, text, result>;
class AttrBuilderWithInferredContext<dag inputs, code text = "", string result = ""> : AttrBuilder<inputs, text, result>;
class TypeBuilderWithInferredContext<dag inputs, code text = "", string result = ""> : TypeBuilder<inputs, text, result>;

class AttrOrTypeDef<string entity, string cpp, list<Trait> members, string base> {
  string mnemonic;
  dag parameters = (ins);
  list<Trait> traits = members;
  string assemblyFormat;
  bit hasCustomAssemblyFormat = 0;
  bit genVerifyDecl = 0;
  string description = "";
  string cppBaseClassName = base;
  string storageClass = cpp # entity # "Storage";
  string storageNamespace = "detail";
  list<AttrOrTypeBuilder> builders;
  code extraClassDeclaration = "";
  code extraClassDefinition = "";
  bit genAccessors = 1;
  bit genMnemonicAlias = 0;
  bit genStorageClass = 1;
  bit hasStorageCustomConstructor = 0;
  bit skipDefaultBuilders = 0;
}
class TypeDef<Dialect of, string cpp, list<Trait> members = [], string base = "::mlir::Type">
    : DialectType<of, TruePred>, AttrOrTypeDef<"Type", cpp, members, base> {
  string cppClassName = cpp # "Type";
  string typeName = dialect.name # "." # !if(!initialized(mnemonic), mnemonic, cpp);
  let cppType = dialect.cppNamespace # "::" # cppClassName;
  let predicate = _Isa<cppType>;
  let builderCall = !if(!empty(parameters), "$_builder.getType<" # cppType # ">()", "");
}
class AttrDef<Dialect of, string cpp, list<Trait> members = [], string base = "::mlir::Attribute">
    : DialectAttr<of, TruePred>, AttrOrTypeDef<"Attr", cpp, members, base> {
  string cppClassName = cpp # "Attr";
  string cppType = dialect.cppNamespace # "::" # cppClassName;
  string attrName = dialect.name # "." # !if(!initialized(mnemonic), mnemonic, cpp);
  let storageType = cppType;
  let returnType = cppType;
  let predicate = _Isa<cppType>;
}
class LocationAttrDef<Dialect of, string cpp, list<Trait> members = []> : AttrDef<of, cpp, members>;

class AttrOrTypeParameter<string cpp, string text, string accessor = ""> {
  string cppType = cpp;
  string cppAccessorType = !if(!empty(accessor), cpp, accessor);
  string cppStorageType = cppType;
  string summary = text;
  string defaultValue;
  string syntax;
  code allocator;
  code comparator;
  code convertFromStorage = "$_self";
  code parser;
  code printer;
}
class AttrParameter<string cpp, string text, string accessor = ""> : AttrOrTypeParameter<cpp, text, accessor>;
class TypeParameter<string cpp, string text, string accessor = ""> : AttrOrTypeParameter<cpp, text, accessor>;
class SelfAllocationParameter<string cpp, string text> : AttrOrTypeParameter<cpp, text>;
class DefaultValuedParameter<string cpp, string value, string text = ""> : AttrOrTypeParameter<cpp, text> {
  let defaultValue = value;
}
class OptionalParameter<string cpp, string text = ""> : DefaultValuedParameter<cpp, cpp # "()", text>;
class StringRefParameter<string text = "", string value = ""> : DefaultValuedParameter<"::llvm::StringRef", value, text>;
class APIntParameter<string text> : AttrOrTypeParameter<"::llvm::APInt", text>;
class APFloatParameter<string text> : AttrOrTypeParameter<"::llvm::APFloat", text>;
class ArrayRefParameter<string item, string text = ""> : AttrOrTypeParameter<"::llvm::ArrayRef<" # item # ">", text>;
class ArrayRefOfSelfAllocationParameter<string item, string text> : ArrayRefParameter<item, text>;
class OptionalArrayRefParameter<string item, string text = ""> : OptionalParameter<"::llvm::ArrayRef<" # item # ">", text>;
class AttributeSelfTypeParameter<string text, string cpp = "::mlir::Type", string call = "">
    : AttrOrTypeParameter<cpp, text>;
class ArrayOfAttr<Dialect of, string cpp, string word, string item, list<Trait> members = []> : AttrDef<of, cpp, members> {
  let mnemonic = word;
  let parameters = (ins OptionalArrayRefParameter<item>:$value);
  let assemblyFormat = "`[` $value `]`";
}

// Enums

class EnumCase<string name, int number, string word, int size> {
  string symbol = name;
  int value = number;
  string str = word;
  int width = size;
}
class I32EnumCase<string name, int number, string word = name> : EnumCase<name, number, word, 32>;
class I64EnumCase<string name, int number, string word = name> : EnumCase<name, number, word, 64>;
class IntEnumAttrCaseBase<I of, string name, string word, int number>
    : EnumCase<name, number, word, of.bitwidth>, SignlessIntegerAttrBase<of, "case " # word> {
  let predicate = CPred<"$_self.getInt() == " # number>;
}
class I32EnumAttrCase<string name, int number, string word = name> : IntEnumAttrCaseBase<I32, name, word, number>;
class I64EnumAttrCase<string name, int number, string word = name> : IntEnumAttrCaseBase<I64, name, word, number>;
class BitEnumCaseBase<string name, int number, string word, int size> : EnumCase<name, number, word, size>;
class BitEnumAttrCaseBase<I of, string name, int number, string word = name>
    : BitEnumCaseBase<name, number, word, of.bitwidth>;
class _Union<list<EnumCase> cases> { int number = !foldl(0, cases, before, case, !or(before, case.value)); }
class BitEnumCaseGroup<string name, list<EnumCase> cases, string word = name>
    : BitEnumCaseBase<name, _Union<cases>.number, word, !head(cases).width>;

class EnumInfo<string cpp, string text, list<EnumCase> cases, int size> {
  string className = cpp;
  string cppNamespace = "";
  string cppType = cppNamespace # "::" # className;
  string summary = text;
  string description = "";
  list<EnumCase> enumerants = cases;
  int bitwidth = size;
  string underlyingType = "uint" # size # "_t";
  string maxEnumValFnName = "getMaxEnumValFor" # cpp;
  string stringToSymbolFnName = "symbolize" # cpp;
  string symbolToStringFnName = "stringify" # cpp;
  string symbolToStringFnRetType = "::llvm::StringRef";
  string underlyingToSymbolFnName = "symbolize" # cpp;
}
class EnumAttrInfo<string cpp, list<EnumCase> cases, SignlessIntegerAttrBase base>
    : EnumInfo<cpp, base.summary, cases, !cast<I>(base.valueType).bitwidth>, Attr<base.predicate, base.summary> {
  bit genSpecializedAttr = 1;
  SignlessIntegerAttrBase baseAttrClass = base;
  string specializedAttrClassName = cpp # "Attr";
  string parameterParser = "";
  string parameterPrinter = "";
  let storageType = cppNamespace # "::" # specializedAttrClassName;
  let returnType = cppType;
  let valueType = base.valueType;
}
class IntEnum<string cpp, string text, list<EnumCase> cases, int size> : EnumInfo<cpp, text, cases, size>;
class I32Enum<string cpp, string text, list<EnumCase> cases> : IntEnum<cpp, text, cases, 32>;
class I64Enum<string cpp, string text, list<EnumCase> cases> : IntEnum<cpp, text, cases, 64>;
class IntEnumAttr<I of, string cpp, string text, list<EnumCase> cases>
    : EnumAttrInfo<cpp, cases, SignlessIntegerAttrBase<of, !if(!empty(text),
          "allowed " # of.summary # " cases: " # !interleave(!foreach(case, cases, case.value), ", "), text)>>;
class I32EnumAttr<string cpp, string text, list<EnumCase> cases> : IntEnumAttr<I32, cpp, text, cases>;
class I64EnumAttr<string cpp, string text, list<EnumCase> cases> : IntEnumAttr<I64, cpp, text, cases>;
class BitEnumBase<list<EnumCase> cases> {
  int validBits = _Union<cases>.number;
  string separator = "|";
  bit printBitEnumPrimaryGroups = 0;
  bit printBitEnumQuoted = 0;
}
class BitEnum<string cpp, string text, list<EnumCase> cases, int size>
    : EnumInfo<cpp, text, cases, size>, BitEnumBase<cases>;
class BitEnumAttr<I of, string cpp, string text, list<EnumCase> cases>
    : EnumAttrInfo<cpp, cases, SignlessIntegerAttrBase<of, text>>, BitEnumBase<cases>;

class I8BitEnumCase<string name, int number, string word = name> : BitEnumCaseBase<name, number, word, 8>;
class I8BitEnumCaseNone<string name, string word = name> : I8BitEnumCase<name, 0, word>;
class I8BitEnumCaseBit<string name, int place, string word = name> : I8BitEnumCase<name, !shl(1, place), word>;
class I8BitEnumAttrCase<string name, int number, string word = name> : BitEnumAttrCaseBase<I8, name, number, word>;
class I8BitEnumAttrCaseNone<string name, string word = name> : I8BitEnumAttrCase<name, 0, word>;
class I8BitEnumAttrCaseBit<string name, int place, string word = name> : I8BitEnumAttrCase<name, !shl(1, place), word>;
class I8BitEnumAttrCaseGroup<string name, list<EnumCase> cases, string word = name>
    : I8BitEnumAttrCase<name, _Union<cases>.number, word>;
class I8BitEnum<string cpp, string text, list<EnumCase> cases> : BitEnum<cpp, text, cases, 8>;
class I8BitEnumAttr<string cpp, string text, list<EnumCase> cases> : BitEnumAttr<I8, cpp, text, cases>;

class I16BitEnumCase<string name, int number, string word = name> : BitEnumCaseBase<name, number, word, 16>;
class I16BitEnumCaseNone<string name, string word = name> : I16BitEnumCase<name, 0, word>;
class I16BitEnumCaseBit<string name, int place, string word = name> : I16BitEnumCase<name, !shl(1, place), word>;
class I16BitEnumAttrCase<string name, int number, string word = name> : BitEnumAttrCaseBase<I16, name, number, word>;
class I16BitEnumAttrCaseNone<string name, string word = name> : I16BitEnumAttrCase<name, 0, word>;
class I16BitEnumAttrCaseBit<string name, int place, string word = name> : I16BitEnumAttrCase<name, !shl(1, place), word>;
class I16BitEnumAttrCaseGroup<string name, list<EnumCase> cases, string word = name>
    : I16BitEnumAttrCase<name, _Union<cases>.number, word>;
class I16BitEnum<string cpp, string text, list<EnumCase> cases> : BitEnum<cpp, text, cases, 16>;
class I16BitEnumAttr<string cpp, string text, list<EnumCase> cases> : BitEnumAttr<I16, cpp, text, cases>;

class I32BitEnumCase<string name, int number, string word = name> : BitEnumCaseBase<name, number, word, 32>;
class I32BitEnumCaseNone<string name, string word = name> : I32BitEnumCase<name, 0, word>;
class I32BitEnumCaseBit<string name, int place, string word = name> : I32BitEnumCase<name, !shl(1, place), word>;
class I32BitEnumAttrCase<string name, int number, string word = name> : BitEnumAttrCaseBase<I32, name, number, word>;
class I32BitEnumAttrCaseNone<string name, string word = name> : I32BitEnumAttrCase<name, 0, word>;
class I32BitEnumAttrCaseBit<string name, int place, string word = name> : I32BitEnumAttrCase<name, !shl(1, place), word>;
class I32BitEnumAttrCaseGroup<string name, list<EnumCase> cases, string word = name>
    : I32BitEnumAttrCase<name, _Union<cases>.number, word>;
class I32BitEnum<string cpp, string text, list<EnumCase> cases> : BitEnum<cpp, text, cases, 32>;
class I32BitEnumAttr<string cpp, string text, list<EnumCase> cases> : BitEnumAttr<I32, cpp, text, cases>;

class I64BitEnumCase<string name, int number, string word = name> : BitEnumCaseBase<name, number, word, 64>;
class I64BitEnumCaseNone<string name, string word = name> : I64BitEnumCase<name, 0, word>;
class I64BitEnumCaseBit<string name, int place, string word = name> : I64BitEnumCase<name, !shl(1, place), word>;
class I64BitEnumAttrCase<string name, int number, string word = name> : BitEnumAttrCaseBase<I64, name, number, word>;
class I64BitEnumAttrCaseNone<string name, string word = name> : I64BitEnumAttrCase<name, 0, word>;
class I64BitEnumAttrCaseBit<string name, int place, string word = name> : I64BitEnumAttrCase<name, !shl(1, place), word>;
class I64BitEnumAttrCaseGroup<string name, list<EnumCase> cases, string word = name>
    : I64BitEnumAttrCase<name, _Union<cases>.number, word>;
class I64BitEnum<string cpp, string text, list<EnumCase> cases> : BitEnum<cpp, text, cases, 64>;
class I64BitEnumAttr<string cpp, string text, list<EnumCase> cases> : BitEnumAttr<I64, cpp, text, cases>;

class EnumParameter<EnumInfo of> : AttrParameter<of.cppType, "an enum of type " # of.className>;
class EnumAttr<Dialect of, EnumInfo cases, string word = "", list<Trait> members = []>
    : AttrDef<of, cases.className, members> {
  EnumInfo enum = cases;
  let summary = cases.summary;
  let mnemonic = word;
  let parameters = (ins EnumParameter<cases>:$value);
  let assemblyFormat = "$value";
  let cppNamespace = cases.cppNamespace;
  let returnType = cases.cppType;
}
class EnumProp<EnumInfo cases> : Property<cases.cppType, cases.summary> { EnumInfo enum = cases; }
class DefaultValuedEnumAttr<EnumAttrInfo of, EnumCase case> : DefaultValuedAttr<of, of.cppType # "::" # case.symbol>;
class ConstantEnumCase<Attr of, string case> : ConstantAttr<of, case>;
