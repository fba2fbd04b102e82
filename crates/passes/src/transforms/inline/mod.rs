//! Inlines callees before their callers, simplifying each function on the way.

mod call_sites;
mod splice;
mod use_counts;

use call_sites::CallSites;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_verify::SymbolTables;
use use_counts::UseCounts;

use crate::hooks::Call;
use crate::*;

rule! {
    /// Inlining copies a function into each of its callers. If each function calls the next one twice, the
    /// program doubles with each function, and a page of IR would fill all memory. irlab stops at two
    /// million copied ops. Lower `inlining-threshold`, or mark a function `no_inline`.
    INLINING_LIMIT = "limit.inlining", "Inlining copies at most two million ops",
}

const MOST_COPIED_OPS: usize = 2_000_000;

pub static PASS: Pass = Pass {
    name: "inline",
    class: "Inliner",
    description: "Replaces calls by the bodies of the functions that they call",
    anchor: Anchor::Any,
    options: &[
        PassOption {
            name: "default-pipeline",
            description: "The passes that simplify each function",
            kind: OptionKind::Pipeline,
            default: "canonicalize",
        },
        PassOption {
            name: "op-pipelines",
            description: "Other passes for some kinds of function, as in func.func(cse)",
            kind: OptionKind::Pipeline,
            default: "",
        },
        PassOption {
            name: "max-iterations",
            description: "The most rounds of simplifying and inlining among functions that call one another",
            kind: OptionKind::Unsigned,
            default: "4",
        },
        PassOption {
            name: "inlining-threshold",
            description: "The largest callee to inline, in percent of its caller's ops",
            kind: OptionKind::Unsigned,
            default: "4294967295",
        },
    ],
    run,
};

fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    super::require_symbol_table(&runner.rw, root, "the inliner")?;
    let mut symbols = runner.symbol_tables();
    let graph = CallGraph::new(&runner.rw, &mut symbols, root);
    let mut inliner = Inliner {
        uses: UseCounts::new(&runner.rw, &mut symbols, &graph, root),
        dead: vec![false; graph.nodes.len()],
        graph: &graph,
        symbols,
        threshold: options.int("inlining-threshold") as u32,
        copied: 0,
        call_sites: CallSites::default(),
    };
    let [default, special] = ["default-pipeline", "op-pipelines"].map(|name| options.pipeline(runner.rw.cx, name));
    for component in graph.components() {
        for _ in 0..options.int("max-iterations").max(1) {
            for &number in &component {
                let (function, is_leaf) = (graph.nodes[number].function, !graph.nodes[number].has_children);
                if is_leaf && !inliner.dead[number] && runner.rw.has_trait(function, Trait::IsolatedFromAbove) {
                    runner.run(steps_for(runner.rw.op_name(function), &special).unwrap_or(&default), function)?;
                    inliner.uses.recount(&runner.rw, &mut inliner.symbols, &graph, number);
                }
            }
            if !inliner.inline_calls(&mut runner.rw, &component)? {
                break;
            }
        }
    }
    for (node, _) in graph.nodes.iter().zip(inliner.dead).filter(|(_, is_dead)| *is_dead) {
        if !runner.rw.is_erased(node.function) {
            runner.rw.erase(node.function);
            runner.rw.report(node.function, "dead-symbol", "no call to this private function is left");
        }
    }
    if runner.rw.written.has_text_ops {
        name_obstacles(runner, root);
    }
    Ok(())
}

/// Says which calls are left because of an op that is only text.
fn name_obstacles(runner: &mut Runner, root: Op) {
    let (mut symbols, mut seen) = (runner.symbol_tables(), HashSet::new());
    for call in runner.rw.pre_order(root) {
        let callee = resolve_call(&runner.rw, &mut symbols, call).filter(|&callee| seen.insert(callee));
        if let Some(inside) = callee.and_then(|callee| runner.text_op_in(callee, |_| true)) {
            runner.decline(
                &PASS,
                inside,
                "on calls to the function around",
                "it may not mean the same in another function",
            );
        }
        let is_call = runner.rw.info(call).schema.is_some() && runner.rw.has_attr(call, "callee");
        if let Some(around) = runner
            .rw
            .parent_op(call)
            .filter(|&parent| is_call && irlab_syntax::forms::text_op::is_text_op(&runner.rw, parent))
        {
            runner.decline(&PASS, around, "inside", "it may not allow the callee's ops");
        }
    }
}

fn steps_for<'p>(name: &str, pipelines: &'p [Step]) -> Option<&'p Vec<Step>> {
    pipelines.iter().find_map(|step| match step {
        Step::Nested(pipeline) if pipeline.anchor.as_deref() == Some(name) => Some(&pipeline.steps),
        _ => None,
    })
}

struct Inliner<'g> {
    graph: &'g CallGraph,
    symbols: SymbolTables,
    uses: UseCounts,
    /// Functions to erase at the end.
    dead: Vec<bool>,
    threshold: u32,
    copied: usize,
    call_sites: CallSites,
}

#[derive(Clone, Copy)]
struct Site {
    call: Op,
    caller: usize,
    callee: usize,
    /// The earlier site whose inlining brought this call here.
    origin: Option<usize>,
    /// The call may run again before stack memory that is taken there is freed.
    repeats: bool,
}

impl Inliner<'_> {
    fn collect(&mut self, ir: &Ir, ops: &[Op], caller: usize, origin: Option<usize>, sites: &mut Vec<Site>) {
        let (mut pending, mut cycles) = (Vec::<Block>::new(), Cycles::default());
        let mut visit = |op: Op, pending: &mut Vec<Block>| match resolve_call(ir, &mut self.symbols, op)
            .and_then(|callee| self.graph.number(callee))
        {
            Some(callee) if is_flat_call(ir, op) => {
                // A call that has just been copied is looked at in the next round, with all the others.
                let repeats = origin.is_some() || cycles.repeats_within_scope(ir, op);
                sites.push(Site { call: op, caller, callee, origin, repeats });
            }
            _ if self.graph.number(op).is_some() => {}
            _ => pending.extend(ir.regions(op).iter().flat_map(|&region| ir.blocks(region))),
        };
        // MLIR's order, which decides which call is the last: the blocks backwards, each followed by those in it.
        for block in ops.chunk_by(|&left, &right| ir.parent_block(left) == ir.parent_block(right)).rev() {
            block.iter().for_each(|&op| visit(op, &mut pending));
            while let Some(block) = pending.pop() {
                ir.ops(block).for_each(|op| visit(op, &mut pending));
            }
        }
    }

    /// Returns whether any call was inlined.
    fn inline_calls(&mut self, rw: &mut Rewriter, component: &[usize]) -> Result<bool> {
        let (mut sites, mut next, mut inlined) = (Vec::new(), 0, HashSet::new());
        for &number in component {
            self.dead[number] |= self.uses.count(number) == Some(0);
            if !self.dead[number] {
                let ops: Vec<Op> = rw.child_ops(self.graph.nodes[number].function).collect();
                self.collect(rw, &ops, number, None, &mut sites);
            }
        }
        while let Some(&site) = sites.get(next) {
            next += 1;
            let Site { call, caller, callee, origin, .. } = site;
            let mut history = std::iter::successors(origin, |&earlier| sites[earlier].origin);
            let is_repeat = inlined.contains(&callee) && history.any(|earlier| sites[earlier].callee == callee);
            if self.dead[caller] || is_repeat || !self.wants(rw, site) {
                continue;
            }
            let (function, is_last) = (self.graph.nodes[callee].function, self.uses.count(callee) == Some(1));
            if !is_last {
                self.copied += size(rw, function);
                require!(
                    self.copied <= MOST_COPIED_OPS,
                    rw,
                    call,
                    INLINING_LIMIT,
                    "would take inlining past {MOST_COPIED_OPS} copied ops"
                );
            }
            self.uses.inlined(caller, callee, is_last);
            let ops = splice::inline_call(rw, call, function, is_last, &mut self.call_sites);
            rw.report(call, "inline", "the call is replaced by the body of its callee");
            self.collect(rw, &ops, caller, Some(next - 1), &mut sites);
            self.dead[callee] |= is_last;
            inlined.insert(callee);
        }
        Ok(!inlined.is_empty())
    }

    fn wants(&self, ir: &Ir, Site { call, caller, callee, repeats, .. }: Site) -> bool {
        let [from, to] = [caller, callee].map(|number| self.graph.nodes[number].function);
        let is_recursive = self.graph.calls(callee, callee) || self.graph.calls(callee, caller);
        let is_small = match self.threshold {
            0 => false,
            u32::MAX => true,
            percent => (size(ir, to) * 100).checked_div(size(ir, from)).is_none_or(|it| it <= percent as usize),
        };
        let fits = || ir.parent_op(call) == Some(from) || can_nest(ir, call, height(ir, to).saturating_sub(1));
        !is_recursive
            && is_small
            && !ir.ancestors(call).any(|op| op == to)
            && splice::can_inline(ir, call, to)
            && fits()
            && (!repeats || stack_allocations(ir, to).is_empty())
    }
}

/// The symbols that a callee in another table names would mean something else here.
fn is_flat_call(ir: &Ir, call: Op) -> bool {
    let callee = ir.info(call).hooks.get::<Call>().and_then(|hook| hook.0(ir, call).callee);
    callee.is_some_and(|callee| ir.as_flat_symbol(callee).is_some())
}

fn size(ir: &Ir, function: Op) -> usize {
    let mut count = 0;
    ir.walk_post_order(function, &mut |_| count += 1);
    count - 1
}
