// Constraints on attributes and properties. The summaries are MLIR's, because they show in its messages.

class Attr<Pred pred, string text = ""> : AttrConstraint<pred, text> {
  code storageType;
  code returnType;
  code convertFromStorage = "$_self.getValue()";
  code constBuilderCall;
  string defaultValue;
  Type valueType;
  bit isOptional = 0;
  Attr baseAttr;
  string cppNamespace = "";
  string description = "";
}
class DialectAttr<Dialect of, Pred pred, string text = ""> : Attr<pred, text> {
  Dialect dialect = of;
  let cppNamespace = of.cppNamespace;
}
class _Wrapper<Attr of, Pred pred = of.predicate, string text = of.summary> : Attr<pred, text> {
  let storageType = of.storageType;
  let returnType = of.returnType;
  let constBuilderCall = of.constBuilderCall;
  let defaultValue = of.defaultValue;
  let valueType = of.valueType;
  let isOptional = of.isOptional;
  let baseAttr = of;
}
class OptionalAttr<Attr of> : _Wrapper<of> { let isOptional = 1; let defaultValue = ?; }
class DefaultValuedAttr<Attr of, string value> : _Wrapper<of> { let defaultValue = value; }
class DefaultValuedOptionalAttr<Attr of, string value> : _Wrapper<of> { let isOptional = 1; let defaultValue = value; }
class DefaultValuedStrAttr<Attr of, string value> : DefaultValuedAttr<of, "\"" # value # "\"">;
class DefaultValuedOptionalStrAttr<Attr of, string value> : DefaultValuedOptionalAttr<of, "\"" # value # "\"">;
class ConfinedAttr<Attr of, list<AttrConstraint> more>
    : _Wrapper<of, And<[of.predicate] # _Joined<more, "">.preds>,
               !interleave([of.summary] # !foreach(each, more, each.summary), " ")>;
class AnyAttrOf<list<Attr> any, string text = "", string cpp = "::mlir::Attribute", string reader = "$_self">
    : Attr<Or<_Joined<any, "">.preds>, _Joined<any, " or ", text>.text> {
  list<Attr> allowedAttributes = any;
  string cppType = cpp;
}
class DerivedAttr<code result, code text, code convert = ""> : Attr<TruePred, "derived attribute"> { code body = text; }
class DerivedTypeAttr<code text> : DerivedAttr<"::mlir::Type", text>;

class _Stored<string cpp, string text, list<Pred> preds = []> : Attr<And<[_Isa<"::mlir::" # cpp>] # preds>, text> {
  let storageType = "::mlir::" # cpp;
  let returnType = storageType;
}
def AnyAttr : _Stored<"Attribute", "any attribute">;
def BoolAttr : _Stored<"BoolAttr", "bool attribute">;
def UnitAttr : _Stored<"UnitAttr", "unit attribute"> { let isOptional = 1; }
def APIntAttr : _Stored<"IntegerAttr", "arbitrary integer attribute">;
def AffineMapAttr : _Stored<"AffineMapAttr", "AffineMap attribute">;
def IntegerSetAttr : _Stored<"IntegerSetAttr", "IntegerSet attribute">;
def LocationAttr : _Stored<"LocationAttr", "location attribute">;
def SymbolRefAttr : _Stored<"SymbolRefAttr", "symbol reference attribute">;
def FlatSymbolRefAttr : _Stored<"FlatSymbolRefAttr", "flat symbol reference attribute">;

class TypedAttrBase<Type of, string cpp, Pred pred, string text> : _Stored<cpp, text, [pred]> { let valueType = of; }
class _Number<Type of, string cpp, string text> : TypedAttrBase<of, cpp, _On<"$_self.getType()", of.predicate>, text>;
class AnyIntegerAttrBase<AnyI of, string text> : _Number<of, "IntegerAttr", text>;
class SignlessIntegerAttrBase<I of, string text> : _Number<of, "IntegerAttr", text>;
class SignedIntegerAttrBase<SI of, string text> : _Number<of, "IntegerAttr", text>;
class UnsignedIntegerAttrBase<UI of, string text> : _Number<of, "IntegerAttr", text>;
class TypedSignlessIntegerAttrBase<I of, string result, string text> : SignlessIntegerAttrBase<of, text>;
class TypedSignedIntegerAttrBase<SI of, string result, string text> : SignedIntegerAttrBase<of, text>;
class TypedUnsignedIntegerAttrBase<UI of, string result, string text> : UnsignedIntegerAttrBase<of, text>;
class FloatAttrBase<F of, string text> : _Number<of, "FloatAttr", text>;
foreach width = [1, 8, 16, 32, 64] in {
  def AnyI # width # Attr : AnyIntegerAttrBase<AnyI<width>, width # "-bit integer attribute">;
  def I # width # Attr : SignlessIntegerAttrBase<I<width>, width # "-bit signless integer attribute">;
  def SI # width # Attr : SignedIntegerAttrBase<SI<width>, width # "-bit signed integer attribute">;
  def UI # width # Attr : UnsignedIntegerAttrBase<UI<width>, width # "-bit unsigned integer attribute">;
}
def IndexAttr : _Number<Index, "IntegerAttr", "index attribute">;
def F32Attr : FloatAttrBase<F32, "32-bit float attribute">;
def F64Attr : FloatAttrBase<F64, "64-bit float attribute">;

class StringBasedAttr<Pred pred, string text> : _Stored<"StringAttr", text, [pred]> { let valueType = NoneType; }
def StrAttr : StringBasedAttr<TruePred, "string attribute">;
def SymbolNameAttr : StringBasedAttr<TruePred, "string attribute">;
class TypedStrAttr<Type of> : _Number<of, "StringAttr", "string attribute of " # of.summary>;

class TypeAttrBase<string cpp, string text, Pred pred = TruePred>
    : _Stored<"TypeAttr", text, [_On<"$_self.getValue()", And<[_Isa<cpp>, pred]>>]>;
class TypeAttrOf<Type of> : TypeAttrBase<of.cppType, "type attribute of " # of.summary, of.predicate>;
def TypeAttr : TypeAttrBase<"::mlir::Type", "any type attribute">;

class DictionaryAttrBase<Pred pred, string text> : _Stored<"DictionaryAttr", text, [pred]>;
def DictionaryAttr : DictionaryAttrBase<TruePred, "dictionary of named attribute values">;

class ArrayAttrBase<Pred pred, string text> : _Stored<"ArrayAttr", text, [pred]>;
class TypedArrayAttrBase<Attr of, string text> : ArrayAttrBase<_Each<"$_self", of.predicate>, text> {
  Attr elementAttr = of;
}
def ArrayAttr : ArrayAttrBase<TruePred, "array attribute">;
def AffineMapArrayAttr : TypedArrayAttrBase<AffineMapAttr, "AffineMap array attribute">;
def BoolArrayAttr : TypedArrayAttrBase<BoolAttr, "1-bit boolean array attribute">;
def DictArrayAttr : TypedArrayAttrBase<DictionaryAttr, "Array of dictionary attributes">;
def F32ArrayAttr : TypedArrayAttrBase<F32Attr, "32-bit float array attribute">;
def F64ArrayAttr : TypedArrayAttrBase<F64Attr, "64-bit float array attribute">;
def FlatSymbolRefArrayAttr : TypedArrayAttrBase<FlatSymbolRefAttr, "flat symbol ref array attribute">;
def I32ArrayAttr : TypedArrayAttrBase<I32Attr, "32-bit integer array attribute">;
def I64ArrayAttr : TypedArrayAttrBase<I64Attr, "64-bit integer array attribute">;
def I64SmallVectorArrayAttr : TypedArrayAttrBase<I64Attr, "64-bit integer array attribute">;
def IndexListArrayAttr : TypedArrayAttrBase<I64ArrayAttr, "Array of 64-bit integer array attributes">;
def LocationArrayAttr : TypedArrayAttrBase<LocationAttr, "location array attribute">;
def StrArrayAttr : TypedArrayAttrBase<StrAttr, "string array attribute">;
def SymbolRefArrayAttr : TypedArrayAttrBase<SymbolRefAttr, "symbol ref array attribute">;
def TypeArrayAttr : TypedArrayAttrBase<TypeAttr, "type array attribute">;

class DenseArrayAttrBase<string cpp, string element, string text> : _Stored<cpp, text # " dense array attribute">;
def DenseBoolArrayAttr : DenseArrayAttrBase<"DenseBoolArrayAttr", "", "i1">;
foreach element = ["I8", "I16", "I32", "I64", "F32", "F64"] in
  def Dense # element # ArrayAttr : DenseArrayAttrBase<"Dense" # element # "ArrayAttr", "", !tolower(element)>;

class ElementsAttrBase<Pred pred, string text> : _Stored<"ElementsAttr", text, [pred]>;
class IntElementsAttrBase<Pred pred, string text> : _Stored<"DenseIntElementsAttr", text, [pred]>;
class _Holding<Type of> : _On<"$_self.getType().getElementType()", of.predicate>;
class _InShape<list<int> sizes> : _On<"$_self.getType()", IsVectorOfShape<sizes>>;
class _FloatElements<int width, list<Pred> preds, string text>
    : _Stored<"DenseElementsAttr", width # "-bit float elements attribute" # text, [_Holding<F<width>>] # preds>;
class IntElementsAttrOf<int width> : IntElementsAttrBase<_Holding<AnyI<width>>, width # "-bit integer elements attribute">;
class SignlessIntElementsAttr<int width>
    : IntElementsAttrBase<_Holding<I<width>>, width # "-bit signless integer elements attribute">;
class RankedSignlessIntElementsAttr<int width, list<int> sizes>
    : IntElementsAttrBase<And<[_Holding<I<width>>, _InShape<sizes>]>,
                          width # "-bit signless int elements attribute of shape [" # !interleave(sizes, ", ") # "]">;
class FloatElementsAttr<int width> : _FloatElements<width, [], "">;
class RankedFloatElementsAttr<int width, list<int> sizes>
    : _FloatElements<width, [_InShape<sizes>], " of shape [" # !interleave(sizes, ", ") # "]">;
class RankedI32ElementsAttr<list<int> sizes> : RankedSignlessIntElementsAttr<32, sizes>;
class RankedI64ElementsAttr<list<int> sizes> : RankedSignlessIntElementsAttr<64, sizes>;
class RankedF32ElementsAttr<list<int> sizes> : RankedFloatElementsAttr<32, sizes>;
class RankedF64ElementsAttr<list<int> sizes> : RankedFloatElementsAttr<64, sizes>;
def ElementsAttr : ElementsAttrBase<TruePred, "constant vector/tensor attribute">;
def AnyIntElementsAttr : IntElementsAttrBase<TruePred, "integer elements attribute">;
def IndexElementsAttr : IntElementsAttrBase<_Holding<Index>, "index elements attribute">;
def F64ElementsAttr : FloatElementsAttr<64>;
def StringElementsAttr : _Stored<"DenseElementsAttr", "string elements attribute", [_Isa<"DenseStringElementsAttr">]>;
foreach width = [32, 64] in {
  def AnyI # width # ElementsAttr : IntElementsAttrOf<width>;
  def I # width # ElementsAttr : SignlessIntElementsAttr<width>;
}

foreach cpp = ["AffineMapAttr", "ArrayAttr", "DenseArrayAttr", "DenseIntOrFPElementsAttr", "DictionaryAttr", "FloatAttr",
               "IntegerAttr", "IntegerSetAttr", "StringAttr", "SymbolRefAttr", "TypeAttr", "UnitAttr"] in
  def Builtin_ # cpp : _Stored<cpp, cpp>;

class AttrInterface<string cpp, list<Interface> bases = []>
    : Interface<cpp, bases>, InterfaceTrait<cpp>, Attr<_Isa<cpp>, cpp # " instance"> { let storageType = cpp; }
class DeclareAttrInterfaceMethods<AttrInterface of, list<string> names = []>
    : DeclareInterfaceMethods<names>, AttrInterface<of.cppInterfaceName, of.baseInterfaces>;
foreach cpp = ["BlobAttr", "ElementsAttr", "TypedAttr"] in def cpp # Interface : AttrInterface<cpp>;
foreach cpp = ["MemRefLayoutAttrInterface", "OpAsmAttrInterface", "SymbolUserAttrInterface", "VerifiableTensorEncoding"] in
  def cpp : AttrInterface<cpp>;

// Further conditions, for `ConfinedAttr` and for rewrite rules

class _Bound<string condition, string text> : AttrConstraint<CPred<"$_self" # condition>, text>;
class AllAttrOf<list<AttrConstraint> all> : AttrConstraint<And<_Joined<all, "">.preds>, _Joined<all, " and ">.text>;
class IntNEQValue<int n> : _Bound<".getInt() != " # n, "whose value is not " # n>;
class IntMinValue<int n> : _Bound<".getInt() >= " # n, "whose minimum value is " # n>;
class IntMaxValue<int n> : _Bound<".getInt() <= " # n, "whose maximum value is " # n>;
class IntIsOneOf<list<int> numbers>
    : AttrConstraint<_OneOf<"$_self.getInt()", numbers>, "whose value is one of {" # !interleave(numbers, ", ") # "}">;
def IntNonNegative : _Bound<".getInt() >= 0", "whose value is non-negative">;
def IntPositive : _Bound<".getInt() > 0", "whose value is positive">;
def IntPowerOf2 : _Bound<".getValue().isPowerOf2()", "whose value is a power of two > 0">;
def IntPositivePowerOf2 : AllAttrOf<[IntPositive, IntPowerOf2]>;
class IntValidAlignment<Attr of> : ConfinedAttr<of, [IntPositivePowerOf2]>;
class ArrayCount<int n> : _Bound<".size() == " # n, "with exactly " # n # " elements">;
class ArrayMinCount<int n> : _Bound<".size() >= " # n, "with at least " # n # " elements">;
class ArrayMaxCount<int n> : _Bound<".size() <= " # n, "with at most " # n # " elements">;
class DenseArrayCount<int n> : ArrayCount<n>;
class DenseArrayMinCt<int n> : ArrayMinCount<n>;
class DenseArrayMaxCt<int n> : ArrayMaxCount<n>;
class DenseArrayStrictlyPositive<Attr of>
    : AttrConstraint<_Each<"$_self.asArrayRef()", CPred<"$_self > 0">>, "whose value is positive">;
class DenseArrayNonNegative<Attr of>
    : AttrConstraint<_Each<"$_self.asArrayRef()", CPred<"$_self >= 0">>, "whose value is non-negative">;
class DenseArraySorted<Attr of> : AttrConstraint<CPred<"is_sorted($_self)">, "should be in non-decreasing order">;
class DenseArrayStrictlySorted<Attr of>
    : AttrConstraint<CPred<"is_strictly_sorted($_self)">, "should be in increasing order">;
class IntArrayNthElemEq<int at, int n> : _Bound<"[" # at # "] == " # n, "whose " # at # "-th element must be " # n>;
class IntArrayNthElemMinValue<int at, int n>
    : _Bound<"[" # at # "] >= " # n, "whose " # at # "-th element must be at least " # n>;
class IntArrayNthElemMaxValue<int at, int n>
    : _Bound<"[" # at # "] <= " # n, "whose " # at # "-th element must be at most " # n>;
class IntArrayNthElemInRange<int at, int least, int most>
    : AttrConstraint<AllAttrOf<[IntArrayNthElemMinValue<at, least>, IntArrayNthElemMaxValue<at, most>]>.predicate,
                     IntArrayNthElemMinValue<at, least>.summary # " and at most " # most>;
def IsNullAttr : AttrConstraint<CPred<"!$_self">, "empty attribute (for optional attributes)">;

class ConstantAttr<Attr of, string text> : AttrConstraint<TruePred, "constant attribute " # text> {
  Attr attr = of;
  string value = text;
}
class ConstF32Attr<string text> : ConstantAttr<F32Attr, text>;
class ConstantStrAttr<Attr of, string text> : ConstantAttr<of, "\"" # text # "\"">;
def ConstBoolAttrFalse : ConstantAttr<BoolAttr, "false">;
def ConstBoolAttrTrue : ConstantAttr<BoolAttr, "true">;
def ConstUnitAttr : ConstantAttr<UnitAttr, "true">;

// Properties

class Property<string cpp = "", string text = "", string outer = cpp> : PropConstraint<TruePred, text, outer> {
  code storageType = cpp;
  Property baseProperty;
  string defaultValue;
  string description = "";
  string storageTypeValueOverride = "";
  code assignToStorage = "";
  code convertFromAttribute = "";
  code convertFromStorage = "";
  code convertToAttribute = "";
  code hashProperty = "";
  code optionalParser = "";
  code parser = "";
  code printer = "";
  code readFromMlirBytecode = "";
  code writeToMlirBytecode = "";
}
class IntProp<string cpp, string text = ""> : Property<cpp, !if(!empty(text), cpp, text)>;
def I32Prop : IntProp<"int32_t">;
def I64Prop : IntProp<"int64_t">;
def BoolProp : IntProp<"bool", "boolean">;
def StringProp : Property<"std::string", "string">;
def UnitProp : Property<"bool", "unit property">;
class _PropWrapper<Property of, string cpp = of.storageType> : Property<cpp, of.summary> { let baseProperty = of; }
class DefaultValuedProp<Property of, string value = "", string stored = ""> : _PropWrapper<of> {
  let defaultValue = value;
}
class ConfinedProp<Property of, Pred pred, string text = ""> : _PropWrapper<of> { let predicate = pred; }
class OptionalProp<Property of, bit delegates = 1> : _PropWrapper<of, "std::optional<" # of.storageType # ">">;
class ArrayProp<Property of = Property<>, string text = ""> : _PropWrapper<of, "SmallVector<" # of.storageType # ">">;
class IntArrayProp<Property of, string text = ""> : ArrayProp<of, text>;
