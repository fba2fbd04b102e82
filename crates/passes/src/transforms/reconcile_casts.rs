use irlab_ir::*;

use crate::*;

pub static PASS: Pass = Pass {
    name: "reconcile-unrealized-casts",
    class: "ReconcileUnrealizedCastsPass",
    description: "Erases chains of unrealized casts that end at the types they began with",
    anchor: Anchor::Any,
    options: &[],
    run,
};

const CAST: &str = "builtin.unrealized_conversion_cast";

fn run(Runner { rw, marks, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    let casts: Vec<Op> = rw.post_order(root).into_iter().filter(|&op| rw.is(op, CAST)).collect();
    // How many casts take each list of types. If only those after a cast take its results, none before it does.
    let mut taken = HashMap::<Types, usize>::new();
    casts.iter().for_each(|&cast| *taken.entry(rw.operand_types(cast)).or_default() += 1);
    for &cast in &casts {
        let follows = |&user: &Op| rw.is(user, CAST) && rw.operands(user) == rw.results(cast);
        let by_users = rw.results(cast).first().map_or(0, |&first| rw.users(first).filter(follows).count());
        let may_return = taken.get(rw.result_types(cast)).is_some_and(|&count| count > by_users);
        if let Some(values) = may_return.then(|| round_trip(rw, cast, &mut marks.ops)).flatten() {
            rw.replace_results(cast, &values);
            rw.report(cast, "reconcile", "these casts end at the types that they began with");
        }
    }
    let live = &mut marks.ops;
    live.clear();
    let has_real_user = |&cast: &Op| rw.results(cast).iter().any(|&it| rw.users(it).any(|user| !rw.is(user, CAST)));
    let mut pending: Vec<Op> = casts.iter().copied().filter(has_real_user).collect();
    while let Some(cast) = pending.pop() {
        if live.insert(cast) {
            pending.extend(rw.operands(cast).iter().filter_map(|&value| rw.defined_by(value, CAST)));
        }
    }
    for cast in casts.into_iter().rev().filter(|&cast| !live.contains(cast)) {
        rw.erase(cast);
        rw.report(cast, "dead", "only unused casts use this cast");
    }
    Ok(())
}

/// The nearest values, up the chain of casts, that already have the types of the results.
fn round_trip(ir: &Ir, cast: Op, seen: &mut Set<Op>) -> Option<Values> {
    let mut link = cast;
    seen.clear();
    while seen.insert(link) {
        let inputs = ir.operands(link);
        let source = ir.defining_op(*inputs.first()?);
        if *ir.types_of(inputs) == *ir.result_types(cast) {
            return inputs.iter().all(|&input| ir.defining_op(input) != Some(cast)).then(|| inputs.into());
        }
        link = source.filter(|&source| ir.is(source, CAST) && ir.results(source) == inputs)?;
    }
    None
}
