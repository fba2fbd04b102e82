//! Turns the terms that C++ predicates became into plain constraints, which read better and are checked faster.

use irlab_builder::Known;
use irlab_ir::schema::*;

/// The operands of a tree of `and`, or of `or`.
fn operands(term: &Term, operation: Operation) -> Vec<&Term> {
    match term {
        Term::Apply(each, terms) if *each == operation => {
            terms.iter().flat_map(|term| operands(term, operation)).collect()
        }
        _ => vec![term],
    }
}

/// Tests cannot be compared otherwise, as a literal remembers its value.
fn same(left: &impl std::fmt::Debug, right: &impl std::fmt::Debug) -> bool {
    format!("{left:?}") == format!("{right:?}")
}

fn is_element(term: &Term) -> bool {
    matches!(term, Term::Apply(Operation::Inner | Operation::ElementType, terms) if matches!(terms[..], [Term::Subject]))
}

/// The same condition with the element as its subject, if it is about nothing else.
fn about_element(term: &Term) -> Option<Term> {
    Some(match term {
        _ if is_element(term) => Term::Subject,
        Term::IsType(ty, test) => Term::IsType(about_element(ty)?.into(), test.clone()),
        Term::Foreign(name, ty) => Term::Foreign(name.clone(), about_element(ty)?.into()),
        Term::Apply(operation, terms) => {
            Term::Apply(*operation, terms.iter().map(about_element).collect::<Option<_>>()?)
        }
        Term::Number(_) | Term::Truth(_) | Term::Type(_) => term.clone(),
        _ => return None,
    })
}

fn rank_test(term: &Term) -> Option<TypeTest> {
    let is_rank = |term: &Term| matches!(term, Term::Apply(Operation::Rank, of) if matches!(of[..], [Term::Subject]));
    let Term::Apply(operation, terms) = term else { return None };
    match (operation, &terms[..]) {
        (Operation::HasRank, [Term::Subject]) => Some(TypeTest::Class(TypeClass::Ranked)),
        (Operation::Equal, [rank, Term::Number(exact)]) if is_rank(rank) => {
            Some(TypeTest::Rank(*exact as u32, *exact as u32))
        }
        (Operation::Less, [Term::Number(below), rank]) if is_rank(rank) => {
            Some(TypeTest::Rank(*below as u32 + 1, u32::MAX))
        }
        _ => None,
    }
}

/// `in_container` says that the subject is known to be a builtin type with elements.
fn type_term(term: &Term, in_container: bool) -> TypeTest {
    match term {
        Term::Truth(true) => TypeTest::Class(TypeClass::Any),
        Term::IsType(subject, test) if matches!(**subject, Term::Subject) => type_test(test),
        _ if in_container && let Some(test) = rank_test(term) => test,
        _ if in_container && let Some(inner) = about_element(term) => {
            TypeTest::Of(TypeClass::Any, type_term(&inner, false).into())
        }
        Term::Apply(Operation::Or, _) => {
            any_of(operands(term, Operation::Or).into_iter().map(|term| type_term(term, in_container)).collect())
        }
        Term::Apply(Operation::And, _) => {
            let mut tests = Vec::new();
            for term in operands(term, Operation::And) {
                tests.push(type_term(term, in_container || tests.iter().any(is_container)));
            }
            all_of(tests)
        }
        Term::Apply(Operation::Not, inner)
            if term.is_known()
                && let test = type_term(&inner[0], in_container)
                && is_plain(&test) =>
        {
            TypeTest::Not(test.into())
        }
        _ => TypeTest::Holds(term.clone().into()),
    }
}

/// A term may come out as unknown, which passes both a test and its negation.
fn is_plain(test: &TypeTest) -> bool {
    match test {
        TypeTest::Holds(_) => false,
        TypeTest::Of(_, test) | TypeTest::Not(test) => is_plain(test),
        TypeTest::AnyOf(tests) | TypeTest::AllOf(tests) => tests.iter().all(is_plain),
        _ => true,
    }
}

fn is_container(test: &TypeTest) -> bool {
    use TypeClass::*;
    match test {
        TypeTest::Class(class) | TypeTest::Of(class, _) => [Vector, Tensor, Memref, Complex].contains(class),
        TypeTest::AllOf(tests) => tests.iter().any(is_container),
        TypeTest::AnyOf(tests) => tests.iter().all(is_container),
        _ => false,
    }
}

fn any_of(tests: Vec<TypeTest>) -> TypeTest {
    let mut flat = Vec::new();
    for test in tests {
        match test {
            TypeTest::AnyOf(inner) => flat.extend(inner),
            other => flat.push(other),
        }
    }
    if flat.len() == 1 { flat.remove(0) } else { TypeTest::AnyOf(flat) }
}

fn all_of(tests: Vec<TypeTest>) -> TypeTest {
    let mut flat: Vec<TypeTest> = Vec::new();
    for test in tests.into_iter().flat_map(|test| if let TypeTest::AllOf(inner) = test { inner } else { vec![test] }) {
        let container = flat.iter().position(|earlier| matches!(earlier, TypeTest::Class(_)) && is_container(earlier));
        match (test, container) {
            (TypeTest::Class(TypeClass::Any), _) => {}
            (TypeTest::Of(TypeClass::Any, element), Some(index)) if let TypeTest::Class(class) = flat[index] => {
                flat[index] = TypeTest::Of(class, element);
            }
            (TypeTest::Width(width), _) if matches!(flat.last(), Some(TypeTest::Class(TypeClass::Signless))) => {
                flat.pop();
                flat.push(TypeTest::Exactly(Literal::new(format!("i{width}"))));
            }
            (test, _) if flat.iter().any(|earlier| implies(earlier, &test)) => {}
            (test, _) => flat.push(test),
        }
    }
    let exact =
        flat.iter().find_map(|test| if let TypeTest::Exactly(only) = test { Some(only.text.clone()) } else { None });
    flat.retain(|test| !matches!(test, TypeTest::Buildable(built) if Some(&built.text) == exact.as_ref()));
    match flat.len() {
        0 => TypeTest::Class(TypeClass::Any),
        1 => flat.remove(0),
        _ => TypeTest::AllOf(flat),
    }
}

fn implies(earlier: &TypeTest, later: &TypeTest) -> bool {
    match (earlier, later) {
        (TypeTest::Of(class, _), TypeTest::Class(other)) => class == other,
        (TypeTest::Rank(..), TypeTest::Class(TypeClass::Ranked)) => true,
        _ => same(earlier, later),
    }
}

pub fn type_test(test: &TypeTest) -> TypeTest {
    match test {
        TypeTest::Holds(term) => type_term(term, false),
        TypeTest::AllOf(tests) => all_of(tests.iter().map(type_test).collect()),
        TypeTest::AnyOf(tests) => any_of(tests.iter().map(type_test).collect()),
        TypeTest::ReadAs(kind, name) => TypeTest::ReadAs(type_test(kind).into(), name.clone()),
        other => other.clone(),
    }
}

/// The constraint of an operand or a result. A format takes the kind of type to read from its first test, so that is
/// always stated.
pub fn value_test(test: &TypeTest) -> TypeTest {
    let is_read_as_any = |test: &TypeTest| matches!(test, TypeTest::ReadAs(kind, _) if matches!(**kind, TypeTest::Class(TypeClass::Any)));
    let mut tests = match type_test(test) {
        TypeTest::AllOf(tests) => tests,
        other => vec![other],
    };
    tests.retain(|test| !is_read_as_any(test));
    match tests.first() {
        None => return TypeTest::Class(TypeClass::Any),
        Some(TypeTest::ReadAs(..) | TypeTest::AnyOf(_) | TypeTest::Class(TypeClass::Any)) => {}
        Some(_) => tests.insert(0, TypeTest::ReadAs(TypeTest::Class(TypeClass::Any).into(), None)),
    }
    TypeTest::AllOf(tests)
}

/// Whether each attribute that passes the first test meets the condition.
fn goes_without_saying(storage: &AttrTest, term: &Term) -> bool {
    match (storage, term) {
        (_, Term::Truth(true)) => true,
        (AttrTest::Enum(_), Term::IsAttr(subject, AttrTest::Custom(_))) => matches!(**subject, Term::Subject),
        (_, Term::IsAttr(subject, test)) if matches!(**subject, Term::Subject) => match (storage, test) {
            (AttrTest::Typed(class, _), AttrTest::Class(other)) => class == other,
            _ => same(storage, test),
        },
        (AttrTest::Typed(AttrClass::Integer | AttrClass::Float, only), Term::IsType(ty, test)) => {
            same(&**ty, &Term::apply(Operation::TypeOf, [Term::Subject])) && same(only, &type_test(test))
        }
        _ => false,
    }
}

pub fn attr_test(test: &AttrTest) -> AttrTest {
    match test {
        AttrTest::AllOf(tests) if let [storage, AttrTest::Holds(term)] = &tests[..] => {
            let mut tests = vec![attr_test(storage)];
            for term in operands(term, Operation::And).into_iter().filter(|term| !goes_without_saying(storage, term)) {
                tests.push(match term {
                    Term::IsAttr(subject, test) if matches!(**subject, Term::Subject) => test.clone(),
                    _ => AttrTest::Holds(term.clone().into()),
                });
            }
            if tests.len() == 1 { tests.remove(0) } else { AttrTest::AllOf(tests) }
        }
        AttrTest::Typed(class, test) => AttrTest::Typed(*class, type_test(test)),
        AttrTest::ArrayOf(item) => AttrTest::ArrayOf(attr_test(item).into()),
        other => other.clone(),
    }
}
