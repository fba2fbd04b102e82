use irlab_ir::schema::*;

/// Part of a definition, which may leave something to C++.
pub trait Known {
    /// Whether nothing in it is unknown.
    fn is_known(&self) -> bool;
}

/// Names a constraint that is not wholly known, in the list of what was not checked.
pub fn gap_in(summary: &str) -> String {
    format!("the constraint \"{}\"", &summary[..summary.floor_char_boundary(60)])
}

impl Known for Term {
    fn is_known(&self) -> bool {
        match self {
            Self::Unknown | Self::Foreign(..) => false,
            Self::Param(whole, _) => whole.is_known(),
            Self::IsType(ty, test) => ty.is_known() && test.is_known(),
            Self::IsAttr(attr, test) => attr.is_known() && test.is_known(),
            Self::ForAll(list, condition) => list.is_known() && condition.is_known(),
            Self::Apply(_, terms) => terms.iter().all(Self::is_known),
            _ => true,
        }
    }
}

impl Known for TypeTest {
    fn is_known(&self) -> bool {
        match self {
            Self::Holds(term) => term.is_known(),
            Self::Of(_, test) | Self::Not(test) => test.is_known(),
            Self::AnyOf(tests) | Self::AllOf(tests) => tests.iter().all(Self::is_known),
            _ => true,
        }
    }
}

impl Known for AttrTest {
    fn is_known(&self) -> bool {
        match self {
            Self::Holds(term) => term.is_known(),
            Self::Typed(_, test) => test.is_known(),
            Self::ArrayOf(test) => test.is_known(),
            Self::AnyOf(tests) | Self::AllOf(tests) => tests.iter().all(Self::is_known),
            _ => true,
        }
    }
}

impl Known for Predicate {
    fn is_known(&self) -> bool {
        match &self.test {
            PredicateTest::Holds(term) | PredicateTest::Derived { derivation: Derivation::Term(term), .. } => {
                term.is_known()
            }
            _ => true,
        }
    }
}
