//! The block graph, with a path that reaches a use without passing the definition.

use std::collections::VecDeque;

use irlab_ir::*;
use irlab_protocol::{BlockBox, Mark, Picture, Role};

use super::{definition_mark, mark};
use crate::text::Text;

/// A bigger region shows only the two paths, and a longer path only its ends.
const MOST_BLOCKS: usize = 12;

/// Nothing if the value is not from a region around the use.
pub fn picture(text: Text, user: Op, value: Value) -> Option<Picture> {
    let ir = text.ir;
    let (home, region) = (ir.value_block(value)?, ir.value_region(value)?);
    let block = ir.parent_block(ir.ancestor_in(user, region)?)?;
    let entry = ir.entry_block(region)?;
    let path = shortest_path(ir, entry, block, Some(home).filter(|&home| home != block))?;
    let ends = |path: &[Block]| [&path[..path.len().min(2)], &path[path.len().saturating_sub(3)..]].concat();
    let wanted = match ir.blocks(region).nth(MOST_BLOCKS) {
        None => ir.blocks(region).collect(),
        Some(_) => [ends(&path), ends(&shortest_path(ir, entry, home, None).unwrap_or(vec![home]))].concat(),
    };
    let shown: Vec<Block> = ir.blocks(region).filter(|block| wanted.contains(block)).collect();
    let number = |block: &Block| shown.iter().position(|each| each == block).map(|index| index as u32);
    let path: Vec<u32> = path.iter().filter_map(number).collect();
    let branches = shown
        .iter()
        .zip(0..)
        .flat_map(|(&block, from)| ir.block_successors(block).iter().filter_map(number).map(move |to| (from, to)));
    let mut edges: Vec<_> = branches.chain(path.windows(2).map(|step| (step[0], step[1]))).collect();
    edges.order();
    edges.dedup();
    let boxed = |&each: &Block| {
        let (used, defined) = (mark(text, text.op(user), Role::Use), definition_mark(text, value));
        let is_own_use = ir.defining_op(value) == Some(user);
        let lines = [(each == block).then_some(used), (each == home && !is_own_use).then_some(defined)];
        let label = match ir.written.block_labels[each] {
            Some(label) => mark(text, label, Role::Plain),
            None => Mark {
                text: "entry".into(),
                ..mark(text, ir.first_op(each).map_or(Span::NOWHERE, |op| text.op(op)), Role::Plain)
            },
        };
        BlockBox { label, lines: lines.into_iter().flatten().collect() }
    };
    let name = ir.mention(value);
    let caption = match block == home {
        true => format!("Ops run from top to bottom, so {name} is not yet defined at this use."),
        false => format!("The marked path reaches the use of {name} and never passes its definition."),
    };
    Some(Picture::Blocks { caption, blocks: shown.iter().map(boxed).collect(), edges, path })
}

fn shortest_path(ir: &Ir, from: Block, to: Block, avoided: Option<Block>) -> Option<Vec<Block>> {
    let (mut came_from, mut queue) = (HashMap::new(), VecDeque::from([(from, None)]));
    while let Some((block, previous)) = queue.pop_front() {
        if Some(block) == avoided || came_from.contains_key(&block) {
            continue;
        }
        came_from.insert(block, previous);
        if block == to {
            let mut path: Vec<_> = std::iter::successors(Some(to), |block| came_from[block]).collect();
            path.reverse();
            return Some(path);
        }
        queue.extend(ir.block_successors(block).iter().map(|&next| (next, Some(block))));
    }
    None
}
