use irlab_ir::*;

use crate::*;

pub static PASS: Pass = Pass {
    name: "strip-debuginfo",
    class: "StripDebugInfo",
    description: "Makes every location unknown",
    anchor: Anchor::Any,
    options: &[],
    run,
};

fn run(Runner { rw, .. }: &mut Runner, root: Op, _: &Options) -> Result {
    for op in rw.pre_order(root) {
        rw.set_location(op, Attr::UNKNOWN_LOCATION);
        for block in rw.regions(op).iter().flat_map(|&region| rw.blocks(region)).collect::<Vec<_>>() {
            for index in 0..rw.arguments(block).len() {
                rw.set_argument_location(block, index, Attr::UNKNOWN_LOCATION);
            }
        }
    }
    rw.report(root, "strip", "every location is now unknown");
    Ok(())
}
