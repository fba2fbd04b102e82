//! Works out where the types come from that a format leaves out.

use irlab_ir::schema::*;

/// A source for each, in an order in which they can be resolved. Or else the name of one that has none.
pub fn plan(
    schema: &OpSchema,
    typed: &[Variable],
    infers_results: bool,
) -> Result<Vec<(Variable, TypeSource)>, String> {
    let operands = schema.operands.iter().zip(0..).map(|(group, index)| (Variable::Operand(index), group));
    let results = schema.results.iter().zip(0..).map(|(group, index)| (Variable::Result(index), group));
    let operands = operands.filter(|_| !typed.contains(&Variable::AllOperands));
    let results = results.filter(|_| !infers_results && !typed.contains(&Variable::AllResults));
    let mut unknown: Vec<_> = operands.chain(results).filter(|(variable, _)| !typed.contains(variable)).collect();
    let mut known = typed.to_vec();
    let mut plan = Vec::new();
    while let Some(&(_, first)) = unknown.first() {
        let mut sources = unknown
            .iter()
            .enumerate()
            .filter_map(|(index, &(variable, group))| Some((index, source(schema, variable, group, &known)?)));
        let (index, source) = sources.next().ok_or_else(|| first.name.clone())?;
        let (variable, _) = unknown.remove(index);
        known.push(variable);
        plan.push((variable, source));
    }
    Ok(plan)
}

fn source(schema: &OpSchema, wanted: Variable, group: &ValueGroup, known: &[Variable]) -> Option<TypeSource> {
    let is_operand = |variable: &Variable| matches!(variable, Variable::Operand(_) | Variable::AllOperands);
    let is_known = |variable: &&Variable| known.contains(variable) || matches!(variable, Variable::Attr(_));
    let fixed = || group.constraint.test.only_type().cloned().map(TypeSource::Fixed);
    let by_predicate = || {
        schema.predicates.iter().find_map(|predicate| match &predicate.test {
            PredicateTest::Same(Aspect::Type, peers) if peers.contains(&wanted) => {
                peers.iter().find(is_known).copied().map(TypeSource::SameAs)
            }
            PredicateTest::Derived { target, source, derivation } if *target == wanted && is_known(&source) => {
                Some(TypeSource::Derived(*source, derivation.clone()))
            }
            _ => None,
        })
    };
    let by_trait = || {
        let has = |marker| schema.traits.contains(&marker);
        let shares_type = |other: &&Variable| {
            has(Trait::SameOperandsAndResultType)
                || has(Trait::SameTypeOperands) && is_operand(&wanted) && is_operand(other)
        };
        known.iter().find(shares_type).copied().map(TypeSource::SameAs)
    };
    by_predicate().or_else(by_trait).or_else(fixed)
}
