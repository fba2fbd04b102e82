//! The functions and methods of MLIR that predicates call.

use irlab_ir::schema::Operation::*;
use irlab_ir::schema::*;

use super::classes::{exactly, single_type};
use super::meaning::{Meaning, Translator, all_of, any_of};
use super::syntax::Cpp;
use crate::catalog::custom_name;

fn of(operation: Operation, term: Term) -> Term {
    Term::apply(operation, [term])
}

fn literal(text: String) -> Term {
    Term::Type(Literal::new(text))
}

/// Whether `getter` is such as `getElementCount` for `element_count`.
pub fn reads(getter: &str, name: &str) -> bool {
    getter.strip_prefix("get").is_some_and(|rest| rest.eq_ignore_ascii_case(&name.replace('_', "")))
}

/// For a method such as `isSignlessInteger(32)`.
fn scalar_test(method: &str, arguments: &[Cpp]) -> Option<TypeTest> {
    let class = TypeTest::Class;
    let mut any = Vec::new();
    for word in method.strip_prefix("is")?.split("Or") {
        any.push(match word {
            "Integer" | "Int" => class(TypeClass::Integer),
            "SignlessInteger" | "SignlessInt" => class(TypeClass::Signless),
            "SignedInteger" => class(TypeClass::Signed),
            "UnsignedInteger" => class(TypeClass::Unsigned),
            "Float" => class(TypeClass::Float),
            "Index" | "BF16" | "TF32" | "F16" | "F32" | "F64" | "F80" | "F128" => exactly(&word.to_lowercase()),
            _ => exactly(&single_type(&format!("{word}Type"))?),
        });
    }
    match arguments {
        [] => Some(TypeTest::AnyOf(any)),
        [Cpp::Number(width)] => {
            Some(TypeTest::AllOf(vec![TypeTest::AnyOf(any), TypeTest::Width((*width).try_into().ok()?)]))
        }
        _ => None,
    }
}

fn integer_type(arguments: &[Cpp]) -> Option<Term> {
    let (prefix, width) = match arguments {
        [Cpp::Number(width)] => ("i", width),
        [Cpp::Number(width), Cpp::Name(sign, _)] if *sign == "true" || sign.ends_with("::Signed") => ("si", width),
        [Cpp::Number(width), Cpp::Name(sign, _)] if *sign == "false" || sign.ends_with("::Unsigned") => ("ui", width),
        [Cpp::Number(width), Cpp::Name(sign, _)] if sign.ends_with("::Signless") => ("i", width),
        _ => return None,
    };
    (0..1 << 24).contains(width).then(|| literal(format!("{prefix}{width}")))
}

impl Translator<'_, '_> {
    pub(super) fn function(&mut self, path: &str, template: &str, arguments: &[Cpp]) -> Option<Meaning> {
        let (owner, name) = path.rsplit_once("::").unwrap_or(("", path));
        Some(Meaning::Term(match (name, arguments) {
            ("cast" | "type_cast" | "static_cast" | "ArrayRef" | "SmallVector", [only]) => {
                return Some(self.meaning(only));
            }
            ("isa" | "isa_and_nonnull" | "isa_and_present", [only]) => {
                let subject = self.term(only);
                self.is_one_of(subject, template)
            }
            ("getElementTypeOrSelf", [only]) => {
                let meaning = self.meaning(only);
                of(ElementType, self.type_of(meaning))
            }
            ("getI1SameShape", [only]) => Term::apply(WithElement, [self.term(only), literal("i1".into())]),
            ("all_of", [list, lambda]) => Term::ForAll(self.term(list).into(), self.about_item(lambda)?.into()),
            ("any_of" | "none_of", [list, lambda]) => {
                let none = Term::ForAll(self.term(list).into(), of(Not, self.about_item(lambda)?).into());
                if name == "none_of" { none } else { of(Not, none) }
            }
            ("is_contained", [list, item]) => match self.term(list) {
                Term::Apply(List, items) if items.len() <= 64 => any_of(
                    items.into_iter().map(|each| Term::apply(Equal, [each, self.term(item)])).collect::<Vec<_>>(),
                ),
                _ => return None,
            },
            ("equal", [left, right]) => Term::apply(Equal, [self.term(left), self.term(right)]),
            ("isDynamic", [size]) => Term::apply(Equal, [self.term(size), Term::Number(irlab_ir::DYNAMIC)]),
            ("get", [_, rest @ ..]) if owner.ends_with("IntegerType") => integer_type(rest)?,
            ("get", [part]) if owner.ends_with("ComplexType") => match self.term(part) {
                Term::Type(part) if irlab_ir::FloatFormat::named(&part.text).is_some() => {
                    literal(format!("complex<{}>", part.text))
                }
                _ => return None,
            },
            ("get", [Cpp::List(sizes), element]) if owner.ends_with("VectorType") => {
                self.vector_type(sizes, element)?
            }
            ("get", [_]) => self.only_type_of(owner)?,
            (_, [only]) if name.starts_with("is") || name.starts_with("has") => {
                let subject = self.term(only);
                self.foreign(path, subject)
            }
            _ if owner.is_empty() => return self.method(Meaning::Op, name, template, arguments),
            _ => return None,
        }))
    }

    fn vector_type(&mut self, sizes: &[Cpp], element: &Cpp) -> Option<Term> {
        let Term::Type(element) = self.term(element) else { return None };
        let mut text = String::from("vector<");
        for size in sizes {
            let Cpp::Number(size @ 1..) = size else { return None };
            text += &format!("{size}x");
        }
        let is_scalar = element.text != "none" && irlab_ir::is_bare_identifier(element.text.as_bytes());
        is_scalar.then(|| literal(format!("{text}{}>", element.text)))
    }

    /// The one type of a class that has no parameters.
    fn only_type_of(&self, class: &str) -> Option<Term> {
        if let Some(text) = single_type(class) {
            return Some(literal(text));
        }
        let [record] = self.catalog.find(class, self.home)[..] else { return None };
        let is_bare = record.dag("parameters")?.arguments.is_empty() && record.text("assemblyFormat").trim().is_empty();
        let name =
            custom_name(record).filter(|name| is_bare && record.is_a("TypeDef") && self.catalog.is_loaded(name))?;
        Some(literal(format!("!{name}")))
    }

    pub(super) fn method(
        &mut self,
        receiver: Meaning,
        name: &str,
        template: &str,
        arguments: &[Cpp],
    ) -> Option<Meaning> {
        Some(Meaning::Term(match (receiver, name) {
            (Meaning::Op, _) => return self.method_of_op(name, arguments),
            (Meaning::Builder, "getType") => self.only_type_of(template)?,
            (Meaning::Builder, "getIntegerType") => integer_type(arguments)?,
            (Meaning::Builder, _) => {
                let word = name.strip_prefix("get")?.strip_suffix("Type")?.to_lowercase();
                let known = "i1 i2 i4 i8 i16 i32 i64 index none bf16 tf32 f16 f32 f64 f80 f128";
                known.split(' ').any(|each| each == word).then(|| literal(word))?
            }
            (receiver, "cast") => return Some(receiver),
            (receiver, "getType" | "getTypes") if !matches!(receiver, Meaning::Term(_)) || name == "getType" => {
                self.type_of(receiver)
            }
            (Meaning::Values(values), "size") => Term::Part(Reading::Count, values),
            (Meaning::Values(values), "empty") => of(Not, Term::Part(Reading::Has, values)),
            (Meaning::Values(value), "hasOneUse" | "use_empty") => {
                Term::apply(Equal, [Term::Part(Reading::Uses, value), Term::Number((name == "hasOneUse").into())])
            }
            (Meaning::Term(subject), "isa") => self.is_one_of(subject, template),
            (Meaning::Term(ty), "hasTrait") if template.ends_with("ValueSemantics") => {
                let [vector, tensor] = [TypeClass::Vector, TypeClass::Tensor].map(TypeTest::Class);
                Term::IsType(
                    ty.into(),
                    TypeTest::AnyOf(vec![vector, tensor, TypeTest::Implements("ValueSemantics".into())]),
                )
            }
            (Meaning::Term(ty), _) if let Some(test) = scalar_test(name, arguments) => Term::IsType(ty.into(), test),
            (Meaning::Term(subject), _) => self.method_of_entity(subject, name, arguments)?,
            _ => return None,
        }))
    }

    fn method_of_op(&mut self, name: &str, arguments: &[Cpp]) -> Option<Meaning> {
        let all = if name.contains("Result") { Variable::AllResults } else { Variable::AllOperands };
        let part = self.part(|part| reads(name, part) || reads(name, &format!("{part}_attr")));
        match (name, arguments) {
            (_, []) if part.is_some() => part,
            ("getNumOperands" | "getNumResults", []) => Some(Meaning::Term(Term::Part(Reading::Count, all))),
            ("getOperands" | "getResults", []) => Some(Meaning::Values(all)),
            ("getOperandTypes" | "getResultTypes", []) => Some(Meaning::Term(Term::Part(Reading::Types, all))),
            ("getOperand" | "getResult", [index]) => {
                Some(Meaning::ValueOfType(Term::apply(Item, [Term::Part(Reading::Types, all), self.term(index)])))
            }
            _ => None,
        }
    }

    /// Of a type, an attribute, or what an attribute holds.
    fn method_of_entity(&mut self, subject: Term, name: &str, arguments: &[Cpp]) -> Option<Term> {
        let compare = |operation, left, number| Term::apply(operation, [left, Term::Number(number)]);
        Some(match (name, arguments) {
            ("getElementType", []) => of(Inner, subject),
            ("getRank", []) => of(Rank, subject),
            ("getShape", []) => of(Sizes, subject),
            ("getNumElements", []) => of(Product, of(Shape, subject)),
            ("getDimSize", [index]) => Term::apply(Item, [of(Sizes, subject), self.term(index)]),
            ("isStrided", []) => of(IsStrided, subject),
            ("hasRank", []) => of(HasRank, subject),
            ("hasStaticShape", []) => {
                let is_static = Term::ForAll(
                    of(Sizes, subject.clone()).into(),
                    Term::apply(AtMost, [Term::Number(0), Term::Subject]).into(),
                );
                all_of([of(HasRank, subject), is_static])
            }
            ("isScalable", []) => of(Not, Term::ForAll(of(Scalable, subject).into(), of(Not, Term::Subject).into())),
            ("getWidth" | "getIntOrFloatBitWidth" | "getElementTypeBitWidth", []) => of(Width, subject),
            ("getInputs", []) => of(Inputs, subject),
            ("getResults", []) => of(Results, subject),
            ("getNumInputs", []) => of(Length, of(Inputs, subject)),
            ("getNumResults", []) => of(Length, of(Results, subject)),
            ("getTypes", []) => of(Members, subject),
            ("clone", [element]) => Term::apply(WithElement, [subject, self.term(element)]),
            ("getValue" | "getInt" | "getSInt" | "getSExtValue" | "getValueAsDouble" | "asArrayRef", []) => {
                of(Content, subject)
            }
            ("size", []) => of(Length, of(Content, subject)),
            ("empty", []) => compare(Equal, of(Length, of(Content, subject)), 0),
            ("isZero", []) => compare(Equal, subject, 0),
            ("isOne", []) => compare(Equal, subject, 1),
            ("isNegative", []) => compare(Less, subject, 0),
            ("isStrictlyPositive", []) => Term::apply(Less, [Term::Number(0), subject]),
            ("isPowerOf2", []) => of(IsPowerOfTwo, subject),
            _ => return None,
        })
    }
}
