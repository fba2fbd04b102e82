use irlab_ir::*;

use crate::Rewriter;
use crate::hooks::Repair;

/// Replaces each op in `root` whose operands no longer fit by ops that take any. One repair can call for another.
pub fn repair_all(rw: &mut Rewriter, root: Op) {
    loop {
        let before = rw.version;
        for op in rw.pre_order(root) {
            if let Some(hook) = rw.info(op).hooks.get::<Repair>().filter(|_| !rw.is_erased(op)) {
                rw.insert_before(op);
                if hook.0(rw, op).is_some() {
                    rw.report(op, "repair", "its indices no longer fit their roles, so it is written another way");
                }
            }
        }
        if rw.version == before {
            return;
        }
    }
}
