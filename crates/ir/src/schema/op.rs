use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{AttrConstraint, Format, HookIndex, Literal, OwnRule, Term, TypeConstraint};
use crate::condition::{self, Datum};
use crate::hooks::DeriveTypes;
use crate::{Attr, Context, Dialect, Type, Types};

pub const OPERAND_SEGMENTS: &str = "operandSegmentSizes";
pub const RESULT_SEGMENTS: &str = "resultSegmentSizes";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OpSchema {
    pub operands: Vec<ValueGroup>,
    pub results: Vec<ValueGroup>,
    /// The inherent attributes, sorted by name. An op has a slot for each.
    pub attrs: Vec<AttrSlot>,
    /// The slots in the order of their declaration, which is the order of their checks.
    pub declared_attrs: Vec<u8>,
    pub regions: Vec<RegionSchema>,
    pub successors: Vec<SuccessorSchema>,
    /// In the order of their checks.
    pub traits: Vec<Trait>,
    pub predicates: Vec<Predicate>,
    pub rules: Vec<OwnRule>,
    pub effects: Vec<Effect>,
    /// For [`Trait::HasParent`].
    pub parents: Vec<String>,
    /// For [`Trait::ImplicitTerminator`].
    pub terminator: Option<String>,
    /// The dialect whose prefix may be left out in the op's regions.
    pub default_dialect: String,
    pub format: Option<Format>,
    /// Its custom syntax is written in C++, so an op in that form is kept as text.
    pub has_foreign_syntax: bool,
    /// What the real op checks and this one cannot, such as "its C++ verifier".
    pub gaps: Vec<String>,
    /// What a loaded definition says of the op, for hover.
    pub description: String,
    pub hooks: Vec<HookIndex>,
}

/// A named operand or result, which may stand for several values.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ValueGroup {
    pub name: String,
    pub arity: Arity,
    #[serde(skip)]
    pub constraint: TypeConstraint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arity {
    One,
    Optional,
    Variadic,
    /// A list of lists, whose lengths are in this attribute slot.
    Nested(u8),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AttrSlot {
    pub name: String,
    pub constraint: AttrConstraint,
    pub presence: Presence,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Presence {
    Required,
    Optional,
    /// Filled in when the op is made.
    Default(Literal),
    /// Stays absent, and then means this.
    OptionalDefault(Literal),
}

impl AttrSlot {
    #[inline]
    pub fn default(&self, cx: &Context) -> Option<Attr> {
        match &self.presence {
            Presence::Default(value) | Presence::OptionalDefault(value) => Some(value.attr(cx)),
            Presence::Required | Presence::Optional => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RegionSchema {
    pub name: String,
    pub variadic: bool,
    pub blocks: BlockCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlockCount {
    Any,
    One,
    AtMostOne,
    AtLeastOne,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SuccessorSchema {
    pub name: String,
    pub variadic: bool,
    /// The operand group that becomes the block's arguments.
    pub operands: Option<u8>,
}

/// A part of an op, by its place in the schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variable {
    Operand(u8),
    Result(u8),
    Attr(u8),
    Region(u8),
    Successor(u8),
    AllOperands,
    AllResults,
}

/// Fails as "failed to verify that" and its summary.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Predicate {
    pub summary: String,
    pub test: PredicateTest,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PredicateTest {
    Same(Aspect, Vec<Variable>),
    Derived {
        target: Variable,
        source: Variable,
        derivation: Derivation,
    },
    Holds(Term),
    /// A [`Require`](crate::hooks::Require) hook.
    Hook(HookIndex),
}

/// How the types of one part follow from the type of another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Derivation {
    /// A [`DeriveTypes`] hook.
    Hook(HookIndex),
    /// A type or a list of them, made from [`Term::Subject`].
    Term(Term),
}

impl Derivation {
    pub fn apply(&self, cx: &Context, dialect: &Dialect, source: Type) -> Types {
        match self {
            Self::Hook(index) => dialect.hook_at::<DeriveTypes>(*index).0(cx, source),
            Self::Term(term) => condition::evaluate(cx, dialect, term, &Datum::Type(source)).into_types(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aspect {
    Type,
    ElementType,
    Shape,
    Rank,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effect {
    pub kind: EffectKind,
    /// The operand or result that is affected, if it is known.
    pub on: Option<Variable>,
    /// Empty for ordinary memory.
    pub resource: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EffectKind {
    Read,
    Write,
    Allocate,
    Free,
}

/// A fact about an op that dialect-free code acts on. Definitions spell these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    Terminator,
    /// A terminator that hands all its operands to its parent.
    ReturnLike,
    NoTerminator,
    SingleBlock,
    ImplicitTerminator,
    HasParent,
    NoRegionArguments,
    IsolatedFromAbove,
    /// Order and dominance do not matter in the op's regions.
    GraphRegions,
    SymbolTable,
    Symbol,
    /// A symbol only if it has a `sym_name`.
    OptionalSymbol,
    /// Has a `function_type`, `arg_attrs`, `res_attrs`, and a body that is empty in a declaration.
    Function,
    /// In a loaded dialect: a terminator whose operands are the results of the function that it is in.
    FunctionReturn,
    /// In a loaded dialect: calls the function that its attribute `callee` names, with all its operands.
    Call,
    AttrSizedOperandSegments,
    AttrSizedResultSegments,
    /// Its lists have the same length, so nothing records their sizes.
    EqualLists,
    /// Its lists may differ in length although nothing records their sizes. What is left over is not checked.
    UnevenLists,
    /// Its result is its `value` attribute.
    ConstantLike,
    Commutative,
    Idempotent,
    Involution,
    /// Its `cast` hook says which types it converts between.
    Cast,
    Elementwise,
    SameOperandsAndResultType,
    SameOperandsAndResultShape,
    SameOperandsAndResultElementType,
    SameOperandsShape,
    SameOperandsElementType,
    SameTypeOperands,
    /// The results must have exactly the inferred types: the `infer_results` hook's, or else the first operand's.
    InferredResults,
    /// The results print under their declared names, rather than numbers.
    NamedResults,
    /// [`OpSchema::effects`] is complete. With no effects there, the op touches no memory.
    KnownEffects,
    /// Has the effects of the ops in its regions.
    RecursiveMemoryEffects,
    /// May run where it would not have: it cannot trap or loop for ever.
    Speculatable,
    /// Speculatable if all the ops in its regions are.
    RecursivelySpeculatable,
    AffineScope,
    AutomaticAllocationScope,
}

impl Trait {
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(serde::de::value::StrDeserializer::<serde::de::value::Error>::new(name)).ok()
    }

    #[inline]
    pub(crate) fn bit(self) -> u64 {
        1 << self as u32
    }
}

/// Which of `count` values belong to one group. `sizes` is the segment attribute, where the op has one;
/// without it, groups of variable length share the spare values equally.
///
/// The range is always within `0..count`, even for an invalid op.
pub fn group_range(
    cx: &Context,
    groups: &[ValueGroup],
    sizes: Option<Attr>,
    count: usize,
    group: usize,
) -> Range<usize> {
    let (start, len) = if let Some(sizes) = sizes.and_then(|sizes| cx.as_dense_array(sizes)) {
        let mut sizes = sizes.ints().map(|size| size.clamp(0, count as i64) as usize);
        (sizes.by_ref().take(group).sum(), sizes.next().unwrap_or(0))
    } else {
        let variable = |groups: &[ValueGroup]| groups.iter().filter(|each| each.arity != Arity::One).count();
        let (all, before) = (variable(groups), variable(&groups[..group]));
        let each = count.saturating_sub(groups.len() - all).checked_div(all).unwrap_or(0);
        (group - before + before * each, if groups[group].arity == Arity::One { 1 } else { each })
    };
    start.min(count)..(start + len).min(count)
}
