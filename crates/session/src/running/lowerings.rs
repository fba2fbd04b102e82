//! A user's op has no evaluation of its own. A check runs it as what its lowering makes of it, so that the other
//! rewrite rules can be held against that.

use std::collections::BTreeSet;

use irlab_evaluators::EVALUATORS;
use irlab_ir::schema::{ArgumentTest, Product, RewriteRule, RewriteRules};
use irlab_ir::{Ir, Op};
use irlab_passes::{Pipeline, run_pipeline};

/// A lowering may make other ops of the user's, which have lowerings of their own.
const MOST_LEVELS: usize = 8;

/// Calls `work` with the IR, or with a copy in which the user's ops are lowered. Functions keep their ids.
pub fn with_runnable<'c, T>(ir: &mut Ir<'c>, module: Op, work: impl FnOnce(&mut Ir<'c>) -> T) -> T {
    match lowered(ir, module) {
        Some(mut copy) => work(&mut copy),
        None => work(ir),
    }
}

fn lowered<'c>(ir: &Ir<'c>, module: Op) -> Option<Ir<'c>> {
    let (mut copy, mut names) = (None::<Ir>, BTreeSet::new());
    for _ in 0..MOST_LEVELS {
        let known = names.len();
        names.extend(lowerings(copy.as_ref().unwrap_or(ir), module));
        if names.len() == known {
            break;
        }
        let list = names.iter().copied().collect::<Vec<_>>().join(",");
        let text = format!("canonicalize{{region-simplify=disabled enable-patterns={list}}}");
        let pipeline = Pipeline::parse_leniently(ir.cx, &text).ok()?;
        run_pipeline(copy.get_or_insert_with(|| ir.clone()), module, &pipeline, true, &mut []).ok()?;
    }
    copy
}

/// The names of the rules that lower the ops which cannot run: for each op, those that ask the least of it.
pub fn lowerings<'c>(ir: &Ir<'c>, module: Op) -> BTreeSet<&'c str> {
    let (mut names, mut seen) = (BTreeSet::new(), BTreeSet::new());
    for op in ir.pre_order(module) {
        let Some(RewriteRules(rules)) = ir.info(op).hooks.get::<RewriteRules>() else { continue };
        let dialect = ir.op_name(op).split('.').next();
        if !seen.insert(ir.op_name(op)) || EVALUATORS.iter().any(|evaluator| Some(evaluator.dialect) == dialect) {
            continue;
        }
        let least = rules.iter().filter_map(demands).min();
        let most_general = rules.iter().filter(|rule| least.is_some() && demands(rule) == least);
        names.extend(most_general.map(|rule| rule.name.as_str()));
    }
    names
}

/// How much a rule asks of its op. Nothing if it is no lowering, as it looks at other ops or makes the same op again.
fn demands(rule: &RewriteRule) -> Option<usize> {
    if rule.products.iter().any(|product| makes(product, &rule.source.op)) {
        return None;
    }
    let (mut count, mut bound) = (rule.conditions.len(), Vec::new());
    for (_, argument) in &rule.source.arguments {
        count += match argument.test {
            ArgumentTest::Any => 0,
            ArgumentTest::Holds(_) => 1,
            ArgumentTest::Op(_) | ArgumentTest::Constant(_) | ArgumentTest::List(_) => return None,
        };
        // A name that is repeated asks for two equal operands.
        count += usize::from(argument.binds.is_some() && bound.contains(&argument.binds));
        bound.push(argument.binds);
    }
    Some(count)
}

fn makes(product: &Product, op: &str) -> bool {
    match product {
        Product::Op(made) => made.op == op || made.arguments.iter().any(|(_, argument)| makes(argument, op)),
        Product::List(products) => products.iter().any(|product| makes(product, op)),
        Product::Symbol(..) | Product::Computed(_) => false,
    }
}
