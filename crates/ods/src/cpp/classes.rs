//! The C++ classes of the builtin types and attributes.

use irlab_ir::FloatFormat;
use irlab_ir::schema::*;

use crate::catalog::relative;

/// Nothing for a class of another namespace.
fn builtin(path: &str) -> Option<&str> {
    let path = relative(path);
    Some(path.strip_prefix("mlir::").unwrap_or(path)).filter(|class| !class.contains(':'))
}

pub fn exactly(text: &str) -> TypeTest {
    TypeTest::Exactly(Literal::new(text.into()))
}

/// The text of the one type of a class that has no parameters.
pub fn single_type(path: &str) -> Option<String> {
    Some(match builtin(path)?.strip_suffix("Type")? {
        "Index" => "index".into(),
        "None" => "none".into(),
        "BFloat16" => "bf16".into(),
        "FloatTF32" => "tf32".into(),
        other => {
            Some(format!("f{}", other.strip_prefix("Float")?)).filter(|text| FloatFormat::named(text).is_some())?
        }
    })
}

/// The test, and the name that MLIR's messages have for the class, if they have one.
pub fn type_class(path: &str) -> Option<(TypeTest, Option<String>)> {
    use TypeClass::*;
    let class = TypeTest::Class;
    let not = |test| TypeTest::Not(Box::new(test));
    let is_fixed = || {
        let flags = Term::apply(Operation::Scalable, [Term::Subject]);
        TypeTest::Holds(Box::new(Term::ForAll(flags.into(), Term::apply(Operation::Not, [Term::Subject]).into())))
    };
    let (tests, name) = match builtin(path)? {
        "Type" => (vec![class(Any)], ""),
        "IntegerType" => (vec![class(Integer)], "integer"),
        "FloatType" => (vec![class(Float)], ""),
        "ComplexType" => (vec![class(Complex)], "complex"),
        "TupleType" => (vec![class(Tuple)], "tuple"),
        "FunctionType" => (vec![class(Function)], "function"),
        "VectorType" => (vec![class(Vector)], "vector"),
        "FixedVectorType" => (vec![class(Vector), is_fixed()], ""),
        "ScalableVectorType" => (vec![class(Vector), not(is_fixed())], ""),
        "TensorType" => (vec![class(Tensor)], ""),
        "RankedTensorType" => (vec![class(Tensor), class(Ranked)], "tensor"),
        "UnrankedTensorType" => (vec![class(Tensor), not(class(Ranked))], "unranked_tensor"),
        "BaseMemRefType" => (vec![class(Memref)], ""),
        "MemRefType" => (vec![class(Memref), class(Ranked)], "memref"),
        "UnrankedMemRefType" => (vec![class(Memref), not(class(Ranked))], "unranked_memref"),
        "ShapedType" => (vec![TypeTest::AnyOf(vec![class(Shaped), TypeTest::Implements(SHAPED.into())])], ""),
        _ => return single_type(path).map(|text| (exactly(&text), Some(format!("builtin.{text}")))),
    };
    Some((TypeTest::AllOf(tests), Some(name).filter(|name| !name.is_empty()).map(|name| format!("builtin.{name}"))))
}

pub fn attr_class(path: &str) -> Option<AttrTest> {
    use AttrClass::*;
    let holding = |element| AttrTest::Typed(DenseElements, TypeTest::Of(TypeClass::Shaped, Box::new(element)));
    let numbers =
        || TypeTest::AnyOf([TypeClass::Integer, TypeClass::Float, TypeClass::Complex].map(TypeTest::Class).into());
    let numbers = || TypeTest::AnyOf(vec![numbers(), exactly("index")]);
    Some(AttrTest::Class(match builtin(path)? {
        "Attribute" => Any,
        "UnitAttr" => Unit,
        "BoolAttr" => Bool,
        "IntegerAttr" => Integer,
        "FloatAttr" => Float,
        "StringAttr" => String,
        "SymbolRefAttr" => SymbolRef,
        "FlatSymbolRefAttr" => FlatSymbolRef,
        "TypeAttr" => Type,
        "ArrayAttr" => Array,
        "DictionaryAttr" => Dictionary,
        "DenseArrayAttr" => DenseArray,
        "DenseElementsAttr" => DenseElements,
        "DenseIntElementsAttr" => DenseIntElements,
        "AffineMapAttr" => AffineMap,
        "IntegerSetAttr" => IntegerSet,
        "LocationAttr" => Location,
        "DenseFPElementsAttr" => return Some(holding(TypeTest::Class(TypeClass::Float))),
        "DenseIntOrFPElementsAttr" => return Some(holding(numbers())),
        "DenseStringElementsAttr" => return Some(holding(TypeTest::Not(numbers().into()))),
        "DenseBoolArrayAttr" => return Some(AttrTest::Typed(DenseArray, exactly("i1"))),
        name @ ("TypedAttr" | "ElementsAttr") => {
            let own = AttrTest::Class(if name == "TypedAttr" { Typed } else { Elements });
            return Some(AttrTest::AnyOf(vec![own, AttrTest::Implements(name.into())]));
        }
        other => {
            let element = other.strip_prefix("Dense")?.strip_suffix("ArrayAttr")?.to_lowercase();
            let is_known = ["i8", "i16", "i32", "i64", "f32", "f64"].contains(&element.as_str());
            return is_known.then(|| AttrTest::Typed(DenseArray, exactly(&element)));
        }
    }))
}
