//! The buffers that a block still needs when it starts.

use irlab_ir::*;

use crate::flow::buffers_in;

/// For each block of the region, the buffers from elsewhere that it or a later block uses. They are in MLIR's order:
/// block arguments by their position, and then results.
pub fn live_buffers(ir: &Ir, region: Region) -> HashMap<Block, Vec<Value>> {
    let (mut live, mut seen) = (HashMap::<Block, Vec<Value>>::new(), HashSet::new());
    let mut places = HashMap::new();
    for block in ir.blocks(region) {
        for op in ir.ops(block) {
            places.insert(op, places.len());
            let mut pending = Vec::new();
            ir.walk_post_order(op, &mut |user| {
                let used = buffers_in(ir, ir.operands(user));
                pending.extend(used.into_iter().filter(|&it| !is_nested(ir, it, region)).map(|it| (block, it)));
            });
            while let Some((block, buffer)) = pending.pop() {
                if ir.value_block(buffer) != Some(block) && seen.insert((block, buffer)) {
                    live.entry(block).or_default().push(buffer);
                    pending.extend(ir.predecessors(block).map(|earlier| (earlier, buffer)));
                }
            }
        }
    }
    for buffers in live.values_mut() {
        buffers.order_by_key(|&buffer| {
            let place = ir.defining_op(buffer).map(|op| places.get(&op).copied());
            (place, ir.value_position(buffer))
        });
    }
    live
}

/// Whether the value is defined inside one of the region's ops.
fn is_nested(ir: &Ir, value: Value, region: Region) -> bool {
    let owner = ir.value_block(value).and_then(|block| ir.block_owner(block));
    owner.is_some_and(|owner| ir.ancestor_in(owner, region).is_some())
}
