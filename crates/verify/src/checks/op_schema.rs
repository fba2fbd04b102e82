//! Checks an op against its definition.

use irlab_ir::hooks::Require;
use irlab_ir::schema::*;
use irlab_ir::*;

use super::{branches, counts, own_rules, traits};
use crate::hooks::{ClassicSummaries, Verify};

rule! {
    /// Each op works on certain types only: integer and float addition are different ops, and a condition
    /// is an `i1`. MLIR never converts for you. Keeping the kinds apart lets a pass or a code generator
    /// know what an op does from its name alone.
    pub OPERAND_TYPE = "op.operand-type", "An operand has a type that the op accepts",
    bad: "func.func @f(%x: f32) -> f32 {\n  %y = arith.addi %x, %x : f32\n  return %y : f32\n}",
    good: "func.func @f(%x: f32) -> f32 {\n  %y = arith.addf %x, %x : f32\n  return %y : f32\n}",
}

rule! {
    /// The type of a result is a promise to all its users, so it must be one that the op can really
    /// produce.
    pub RESULT_TYPE = "op.result-type", "A result has a type that the op produces",
    bad: "func.func @f(%x: i32) {\n  %y = arith.sitofp %x : i32 to i64\n  return\n}",
    good: "func.func @f(%x: i32) {\n  %y = arith.sitofp %x : i32 to f64\n  return\n}",
}

rule! {
    /// Attributes are the part of an op that is known at compile time: which comparison, which callee,
    /// which constant. Without one that it requires, the op does not say what to compute.
    pub MISSING_ATTRIBUTE = "op.missing-attribute", "An op has its required attributes",
    bad: "%c = \"arith.constant\"() : () -> i32",
    good: "%c = \"arith.constant\"() <{value = 7 : i32}> : () -> i32",
}

rule! {
    /// Passes read an op's attributes without looking at what they are, trusting its definition. An
    /// attribute of another kind, type or range would be misread.
    pub ATTRIBUTE_KIND = "op.attribute-kind", "An attribute is of the kind that the op declares",
    bad: "%c = \"index.constant\"() <{value = 7 : i32}> : () -> index",
    good: "%c = \"index.constant\"() <{value = 7 : index}> : () -> index",
}

rule! {
    /// Besides what each type may be, a definition says how the types relate: two must be equal, or one
    /// follows from another. Custom syntax leans on this to leave types out, and folds lean on it when
    /// they replace a result by an operand.
    pub TYPE_RELATION = "op.type-relation", "An op's types agree with each other",
    bad: "%c = \"arith.constant\"() <{value = 7 : i64}> : () -> i32",
    good: "%c = \"arith.constant\"() <{value = 7 : i32}> : () -> i32",
}

/// The ops that have passed lately. Their counts, constraints and type traits need no second look.
pub type Accepted = Recent<OpKey, ()>;

#[inline]
pub fn check(ir: &Ir, op: Op, schema: &OpSchema, accepted: &mut Accepted) -> Result {
    let (info, key) = (ir.info(op), ir.op_key(op));
    let is_known = key.as_ref().is_some_and(|key| accepted.get(key).is_some());
    let has_structure = !ir.regions(op).is_empty() || !ir.successors(op).is_empty() || traits::depend_on_place(info);
    let is_hook = |predicate: &Predicate| matches!(predicate.test, PredicateTest::Hook(_));
    if !is_known || has_structure || schema.predicates.iter().any(is_hook) {
        check_definition(ir, op, schema, is_known)?;
        if let Some(key) = key.filter(|_| !is_known && ir.caches_repeats) {
            accepted.insert(key, ());
        }
    }
    schema.rules.iter().try_for_each(|rule| own_rules::check(ir, op, rule))?;
    info.hooks.all::<Verify>().try_for_each(|hook| hook.0(ir, op))
}

/// With `is_known`, an op of the same shape has passed, so only what does not follow from that is checked.
fn check_definition(ir: &Ir, op: Op, schema: &OpSchema, is_known: bool) -> Result {
    let dialect = ir.dialect_of(ir.info(op)).expect("a registered op has a dialect");
    if !is_known || !ir.successors(op).is_empty() {
        counts::check(ir, op, schema)?;
    }
    let needs_traits = !is_known || !ir.regions(op).is_empty() || traits::depend_on_place(ir.info(op));
    if needs_traits {
        traits::check_structural(ir, op, schema)?;
    }
    if !is_known {
        check_attributes(ir, op, schema, dialect)?;
        check_values(ir, op, schema, dialect, Side::Operands)?;
        check_values(ir, op, schema, dialect, Side::Results)?;
    }
    for predicate in schema.predicates.iter().filter(|each| !is_known || matches!(each.test, PredicateTest::Hook(_))) {
        require!(
            holds(ir, op, dialect, &predicate.test),
            ir,
            op,
            TYPE_RELATION,
            "failed to verify that {}",
            predicate.summary
        );
    }
    check_block_counts(ir, op, schema)?;
    branches::check(ir, op)?;
    if needs_traits { traits::check_others(ir, op, schema) } else { Ok(()) }
}

fn check_attributes(ir: &Ir, op: Op, schema: &OpSchema, dialect: &Dialect) -> Result {
    let slots = ir.slots(op);
    for (declared, value) in schema.attrs.iter().zip(slots) {
        if value.is_none() && matches!(declared.presence, Presence::Required) {
            let error = op_error!(ir, op, MISSING_ATTRIBUTE, "requires attribute '{}'", declared.name);
            return Err(error.misspelt(ir.loc(op).span, [&declared.name]));
        }
    }
    for slot in schema.declared_attrs.iter().map(|&slot| usize::from(slot)) {
        let AttrSlot { name, constraint, .. } = &schema.attrs[slot];
        require!(
            slots[slot].is_none_or(|value| constraint.test.accepts(ir, dialect, value)),
            ir,
            op,
            ATTRIBUTE_KIND,
            "attribute '{name}' failed to satisfy constraint: {}",
            constraint.summary
        );
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Operands,
    Results,
}

#[inline]
fn check_values(ir: &Ir, op: Op, schema: &OpSchema, dialect: &Dialect, side: Side) -> Result {
    let (groups, values, noun, type_rule, count_rule) = match side {
        Side::Operands => (&schema.operands, ir.operands(op), "operand", &OPERAND_TYPE, &counts::OPERAND_COUNT),
        Side::Results => (&schema.results, ir.results(op), "result", &RESULT_TYPE, &counts::RESULT_COUNT),
    };
    let mut covered = 0;
    for (index, group) in groups.iter().enumerate() {
        let range = if side == Side::Operands { ir.operand_range(op, index) } else { ir.result_range(op, index) };
        let (start, count) = (range.start, range.len());
        match group.arity {
            Arity::Variadic => {}
            Arity::Nested(slot) => {
                counts::check_segments(ir, op, &schema.attrs[usize::from(slot)].name, &group.name, count)?
            }
            Arity::Optional => {
                require!(
                    count <= 1,
                    ir,
                    op,
                    *count_rule,
                    "{noun} group starting at #{start} requires 0 or 1 element, but found {count}"
                );
            }
            Arity::One => {
                require!(
                    count == 1,
                    ir,
                    op,
                    *count_rule,
                    "{noun} group starting at #{start} requires 1 element, but found {count}"
                );
            }
        }
        for position in range {
            let ty = ir.type_of(values[position]);
            // Where both the value's definition and this op leave its type to C++, nothing is known of it.
            let is_untold = || ty == Type::UNKNOWN && !ir.schema(op).gaps.is_empty();
            if !group.constraint.test.accepts(ir, dialect, ty) && !is_untold() {
                let each = if matches!(group.arity, Arity::One | Arity::Optional) { "" } else { "variadic of " };
                let (summary, shown) = (summary_in_edition(ir, dialect, &group.constraint.summary), ir.show(ty));
                let mut error =
                    op_error!(ir, op, *type_rule, "{noun} #{position} must be {each}{summary}, but got '{shown}'");
                error.help = signedness_help(ir, dialect, &group.constraint.test, ty);
                let error = error.clue(Clue::UnfitValue(values[position]));
                return Err(if side == Side::Operands {
                    irlab_syntax::marking_use(ir, error, values[position])
                } else {
                    error
                });
            }
        }
        covered += count;
    }
    require!(
        covered == values.len() || ir.has_trait(op, Trait::UnevenLists),
        ir,
        op,
        *count_rule,
        "requires the same number of values in each variadic {noun} group"
    );
    Ok(())
}

fn summary_in_edition<'a>(ir: &Ir, dialect: &Dialect, summary: &'a str) -> &'a str {
    let table = dialect.hooks().get::<ClassicSummaries>().filter(|_| ir.is_classic());
    table.and_then(|table| table.0.iter().find(|(current, _)| *current == summary)).map_or(summary, |entry| entry.1)
}

fn signedness_help(ir: &Ir, dialect: &Dialect, test: &TypeTest, ty: Type) -> Option<String> {
    let element = ir.element_type(ty);
    let signless = ir.int_type(ir.signedness(element).and(ir.bit_width(element))?);
    test.accepts(ir, dialect, ir.with_element_type(ty, signless)).then(|| {
        format!(
            "`{}` carries a sign, but here the op decides how bits are read. Use `{}`.",
            ir.show(element),
            ir.show(signless)
        )
    })
}

fn holds(ir: &Ir, op: Op, dialect: &Dialect, test: &PredicateTest) -> bool {
    match test {
        PredicateTest::Same(aspect, variables) => {
            let mut types = variables.iter().flat_map(|&variable| ir.variable_types(op, variable));
            let Some(first) = types.next() else { return true };
            types.all(|ty| match aspect {
                Aspect::Type => ty == first,
                Aspect::ElementType => ir.element_type(ty) == ir.element_type(first),
                Aspect::Shape => ir.shape(ty) == ir.shape(first),
                Aspect::Rank => ir.rank(ty) == ir.rank(first),
            })
        }
        PredicateTest::Derived { target, source, derivation } => {
            let targets = ir.variable_types(op, *target);
            let is_absent = targets.is_empty()
                && matches!(*target, Variable::Operand(group) if ir.schema(op).operands[usize::from(group)].arity == Arity::Optional);
            is_absent
                || ir.variable_types(op, *source).iter().all(|&source| {
                    let derived = derivation.apply(ir, dialect, source);
                    derived == targets || derived.contains(&Type::UNKNOWN)
                })
        }
        PredicateTest::Holds(term) => {
            condition::holds(ir, dialect, term, &condition::OpParts { ir, op, for_each: &[], position: 0 })
        }
        PredicateTest::Hook(hook) => dialect.hook_at::<Require>(*hook).0(ir, op),
    }
}

fn check_block_counts(ir: &Ir, op: Op, schema: &OpSchema) -> Result {
    for (index, &region) in ir.regions(op).iter().enumerate() {
        let declared = &schema.regions[index.min(schema.regions.len() - 1)];
        let bound = match (declared.blocks, ir.blocks(region).take(2).count()) {
            (BlockCount::One, 0 | 2) => "",
            (BlockCount::AtMostOne, 2) => "at most ",
            (BlockCount::AtLeastOne, 0) => "at least ",
            _ => continue,
        };
        let name = &declared.name;
        return Err(op_error!(
            ir,
            op,
            traits::BLOCK_COUNT,
            "region #{index} ('{name}') failed to verify constraint: region with {bound}1 blocks"
        ));
    }
    Ok(())
}
