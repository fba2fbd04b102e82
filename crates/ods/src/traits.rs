//! The traits and the interfaces of an op.

use irlab_builder::{add_trait, arity, variable};
use irlab_ir::schema::*;
use irlab_ir::{HashSet, Span};
use irlab_tablegen::{Record, Value};

use crate::cpp::Budget;
use crate::importer::Importer;
use crate::predicates;

/// Those that have the same name here.
const SAME_NAMES: &str = "AffineScope AttrSizedOperandSegments AttrSizedResultSegments AutomaticAllocationScope Commutative \
    ConstantLike Elementwise Idempotent Involution IsolatedFromAbove NoRegionArguments NoTerminator RecursiveMemoryEffects \
    ReturnLike SameOperandsAndResultElementType SameOperandsAndResultShape SameOperandsAndResultType \
    SameOperandsElementType SameOperandsShape SameTypeOperands SingleBlock SymbolTable Terminator";

/// Those that say nothing to the verifier, or to irlab's passes.
const WITHOUT_RULES: &str = "FirstAttrDerivedResultType HasParallelRegion MemRefsNormalizable Scalarizable Tensorizable \
    Vectorizable";

/// The traits of a definition with those that they stand for or need, and the names of those that are not defined.
pub fn flattened<'r>(owner: Record<'r>, budget: &Budget) -> (Vec<Record<'r>>, Vec<&'r str>) {
    let (mut known, mut unknown, mut seen) = (Vec::new(), Vec::new(), HashSet::default());
    let mut pending: Vec<_> = owner.list("traits").iter().rev().collect();
    pending.extend(Some(owner.get("traits")).filter(|traits| matches!(traits, Value::Unknown(_))));
    while let Some(value) = pending.pop().filter(|_| budget.spend(16)) {
        match (value, owner.records.record(value)) {
            // As with `DeclareOpInterfaceMethods` of an interface that is not defined.
            (_, Some(record)) if let Value::Unknown(name) = record.get("cppInterfaceName") => unknown.push(&**name),
            (_, Some(record)) if seen.insert(record.id) => {
                let fields = ["traits", "dependentTraits", "baseInterfaces"];
                pending.extend(fields.into_iter().flat_map(|field| record.list(field)).rev());
                known.extend(Some(record).filter(|record| !record.is_a("TraitList")));
            }
            (Value::Unknown(name), _) => unknown.push(&**name),
            _ => {}
        }
    }
    (known, unknown)
}

/// `on` is the operand or the result that an effect is attached to.
pub fn add_effect(schema: &mut OpSchema, effect: Record, on: Option<Variable>) {
    let kind = match effect.text("effect").rsplit("::").next() {
        Some("Read") => EffectKind::Read,
        Some("Allocate") => EffectKind::Allocate,
        Some("Free") => EffectKind::Free,
        _ => EffectKind::Write,
    };
    let resource = Some(effect.text("resource")).filter(|name| !name.ends_with("DefaultResource")).unwrap_or_default();
    schema.effects.push(Effect { kind, on, resource: resource.into() });
    add_trait(schema, Trait::KnownEffects);
}

/// `A, B` for the trait `name<A, B>::Impl`.
fn parameters<'r>(record: Record<'r>, name: &str) -> Option<&'r str> {
    record.text("trait").strip_prefix(name)?.strip_prefix('<')?.strip_suffix(">::Impl")
}

impl Importer<'_> {
    /// All but a `PredTrait`. It needs none of the op's parts.
    pub fn add_op_trait(&self, op: Record, record: Record, schema: &mut OpSchema) {
        let (name, home) = (record.name(), op.text("cppNamespace"));
        let is_one_of = |names: &str| names.split_whitespace().any(|each| each == name);
        let marker = match name {
            _ if is_one_of(SAME_NAMES) => Trait::named(name),
            "AlwaysSpeculatableImplTrait" => Some(Trait::Speculatable),
            "RecursivelySpeculatableImplTrait" => Some(Trait::RecursivelySpeculatable),
            "HasOnlyGraphRegion" => Some(Trait::GraphRegions),
            "SameVariadicOperandSize" | "SameVariadicResultSize" => Some(Trait::EqualLists),
            _ if record.text("cppInterfaceName") == "SymbolOpInterface" => Some(Trait::Symbol),
            _ => None,
        };
        if let Some(marker) = marker {
            add_trait(schema, marker);
        } else if record.is_a("MemoryEffects") {
            add_trait(schema, Trait::KnownEffects);
            for effect in record.records("effects") {
                add_effect(schema, effect, None);
            }
        } else if let Some(classes) = parameters(record, "HasParent") {
            match classes.split(',').map(|class| self.catalog.op(class, home)).collect() {
                Some(parents) => {
                    schema.parents = parents;
                    add_trait(schema, Trait::HasParent);
                }
                None => schema.gaps.push(format!("its parent {classes}")),
            }
        } else if let Some(class) = parameters(record, "SingleBlockImplicitTerminator") {
            schema.terminator = self.catalog.op(class, home);
            match schema.terminator {
                Some(_) => add_trait(schema, Trait::ImplicitTerminator),
                None => {
                    schema.has_foreign_syntax = true;
                    schema.gaps.push(format!("its terminator {class}"));
                }
            }
        } else if record.is_a("OpInterfaceTrait") {
            let interface = record.text("cppInterfaceName");
            if self.catalog.has_rules(interface) {
                schema.gaps.push(format!("the rules of {interface}"));
            }
        } else if !record.is_a("PredTrait") && !is_one_of(WITHOUT_RULES) {
            let cpp = record.text("trait").split('<').next().filter(|cpp| !cpp.is_empty());
            schema.gaps.push(format!("the trait {}", cpp.unwrap_or(name)));
        }
    }

    /// A `PredTrait`, once the op has its parts.
    pub fn add_predicate(&self, op: Record, record: Record, schema: &mut OpSchema) {
        let part = |name: &str| {
            let found = variable(schema, name, Span::NOWHERE).ok();
            found.filter(|found| matches!(found, Variable::Operand(_) | Variable::Result(_) | Variable::Attr(_)))
        };
        let peers = || record.list("values").iter().map(|name| part(name.as_str()?)).collect::<Option<Vec<_>>>();
        let mut translator = self.translator(op.text("cppNamespace"), schema);
        let condition = predicates::condition(&mut translator, record);
        let mut test = PredicateTest::Holds(condition);
        let are_single = |peers: &Vec<Variable>| peers.iter().all(|&peer| arity(schema, peer) != Some(Arity::Variadic));
        if let Some(peers) = record.is_a("AllTypesMatch").then(peers).flatten().filter(are_single) {
            test = PredicateTest::Same(Aspect::Type, peers);
        } else if let Some((source, target)) = part(record.text("lhs")).zip(part(record.text("rhs")))
            && !translator.has_gap
            && matches!(arity(schema, source), Some(Arity::One) | None)
            && arity(schema, target).is_some_and(|arity| arity != Arity::Optional)
        {
            let derivation = Derivation::Term(translator.value(record.text("transformer")));
            test = PredicateTest::Derived { target, source, derivation };
        } else if let Some((source, target @ Variable::Operand(_))) =
            part(record.text("lhs")).zip(part(record.text("rhs")))
            && [source, target].iter().all(|&each| arity(schema, each) == Some(Arity::One))
        {
            // An operand has the type of its value, so a format that leaves it to C++ can still be read.
            test = PredicateTest::Derived { target, source, derivation: Derivation::Term(Term::Unknown) };
        }
        let summary = record.text("summary").to_string();
        if translator.has_gap {
            schema.gaps.push(format!("the rule \"{summary}\""));
        }
        schema.predicates.push(Predicate { summary, test });
    }
}
