use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::Fold;
use crate::*;

rule! {
    /// Folds and patterns are applied in rounds until a round changes nothing, or the limit on rounds is
    /// reached. With `test-convergence`, reaching the limit is an error: it shows patterns that undo one
    /// another, or a limit that is too low.
    CONVERGENCE = "pass.convergence", "Canonicalization comes to rest within its limit",
    bad: "func.func @f(%x: i32) -> i32 {\n  %unused = arith.addi %x, %x : i32\n  return %x : i32\n}",
    good: "func.func @f(%x: i32) -> i32 {\n  return %x : i32\n}",
    args: ["--canonicalize=max-iterations=1 test-convergence"],
}

pub static PASS: Pass = Pass {
    name: "canonicalize",
    class: "Canonicalizer",
    description: "Folds constants, applies each op's simplifications and erases dead code",
    anchor: Anchor::Any,
    options: &[
        PassOption {
            name: "top-down",
            description: "Visit ops in the order of the text, rather than backwards",
            kind: OptionKind::Bool,
            default: "true",
        },
        PassOption {
            name: "region-simplify",
            description: "Erase dead blocks and arguments (normal), and merge equal blocks too (aggressive)",
            kind: OptionKind::Choice(&["disabled", "normal", "aggressive"]),
            default: "normal",
        },
        PassOption {
            name: "max-iterations",
            description: "The most rounds over the IR, or -1",
            kind: OptionKind::Int,
            default: "10",
        },
        PassOption {
            name: "max-num-rewrites",
            description: "The most patterns to apply in a round, or -1",
            kind: OptionKind::Int,
            default: "-1",
        },
        PassOption {
            name: "test-convergence",
            description: "Fail if the last round still changed something",
            kind: OptionKind::Bool,
            default: "false",
        },
        PassOption {
            name: "disable-patterns",
            description: "The labels of patterns to leave out",
            kind: OptionKind::List,
            default: "",
        },
        PassOption {
            name: "enable-patterns",
            description: "The labels of the only patterns to use",
            kind: OptionKind::List,
            default: "",
        },
    ],
    run,
};

fn run(runner: &mut Runner, root: Op, options: &Options) -> Result {
    let (disabled, enabled) = (options.list("disable-patterns"), options.list("enable-patterns"));
    let has = |labels: &[&str], name: &str| labels.iter().any(|label| label.rsplit("::").next() == Some(name));
    let is_wanted = |name: &str| !has(&disabled, name) && (enabled.is_empty() || has(&enabled, name));
    let patterns = |rw: &mut Rewriter, op: Op| {
        let mut lists = rw.info(op).hooks.all::<Patterns>();
        lists.any(|list| Pattern::apply_first(rw, op, list.0.iter().filter(|pattern| is_wanted(pattern.name))))
            || stated::apply_first(rw, op, &is_wanted)
    };
    let limit = |name| Some(options.int(name)).filter(|&limit| limit != -1).map(|limit| limit.max(0) as u64);
    let driver = Greedy {
        patterns: &patterns,
        top_down: options.bool("top-down"),
        regions: match options.text("region-simplify") {
            "disabled" => RegionSimplification::Disabled,
            "normal" => RegionSimplification::Normal,
            _ => RegionSimplification::Aggressive,
        },
        max_iterations: limit("max-iterations"),
        max_rewrites: limit("max-num-rewrites"),
    };
    let converged = match driver.max_rewrites.is_none().then(|| independent_parts(&runner.rw, root)).flatten() {
        Some(parts) => driver.run_side_by_side(runner, &parts),
        None => driver.run(runner, root),
    };
    stated::conclude(&mut runner.rw, root)?;
    require!(converged || !options.bool("test-convergence"), runner.rw, root, CONVERGENCE, "did not converge");
    Ok(())
}

/// The ops in `root`, if they are all symbols that can change only inside, as in a module of functions.
fn independent_parts(ir: &Ir, root: Op) -> Option<Vec<Op>> {
    let is_independent = |op| {
        let hooks = &ir.info(op).hooks;
        ir.has_trait(op, Trait::Symbol)
            && (ir.regions(op).is_empty() || ir.has_trait(op, Trait::IsolatedFromAbove))
            && hooks.get::<Patterns>().is_none()
            && hooks.get::<schema::RewriteRules>().is_none()
            && hooks.get::<Fold>().is_none()
    };
    ir.child_ops(root).map(|op| is_independent(op).then_some(op)).collect()
}
