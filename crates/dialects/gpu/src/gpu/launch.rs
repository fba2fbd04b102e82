//! `gpu.launch`, whose kernel is its region.
//!
//! The region's arguments come in threes, for x, y and z: the block's index, the thread's, the size of the grid, and
//! that of a block. With clusters, the cluster's index and size follow. Then come the kernel's own buffers.

use irlab_ir::*;
use irlab_syntax::{Argument, Delimiter, Parser, Printer, RegionStyle, ValueRef};
use irlab_verify::rules::{REGION_ARGUMENTS, WRONG_TERMINATOR};

use super::attributions::{self, WORKGROUP_COUNT};
use super::{LaunchOp, TERMINATOR_OP, tokens};

rule! {
    /// Clusters group the blocks of a grid along x, y and z. A launch gives all three sizes, with one type, or none.
    pub CLUSTER_SIZE = "gpu.cluster-size", "A cluster has three sizes or none",
    bad: r#"module attributes {gpu.container_module} {
  gpu.binary @kernels [#gpu.object<#nvvm.target, "">]
  func.func @main(%n: index, %m: i32) {
    "gpu.launch_func"(%n, %n, %n, %n, %n, %n, %n, %n, %m) <{kernel = @kernels::@f,
        operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}>
        : (index, index, index, index, index, index, index, index, i32) -> ()
    return
  }
}"#,
    good: r#"module attributes {gpu.container_module} {
  gpu.binary @kernels [#gpu.object<#nvvm.target, "">]
  func.func @main(%n: index) {
    gpu.launch_func @kernels::@f clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}"#,
}

/// One of `clusters`, `blocks` and `threads`.
struct Level {
    keyword: &'static str,
    /// Where its indices and its sizes start among the region's arguments.
    indices: usize,
    sizes: usize,
    /// Where its sizes start among the operands that follow the dependencies.
    operands: usize,
}

const BLOCKS: Level = Level { keyword: "blocks", indices: 0, sizes: 6, operands: 0 };
const THREADS: Level = Level { keyword: "threads", indices: 3, sizes: 9, operands: 3 };
const CLUSTERS: Level = Level { keyword: "clusters", indices: 12, sizes: 15, operands: 6 };

const SYMBOLS: [&str; 2] = ["module", "function"];

/// What `(%x, %y, %z) in (%size_x = %a, %size_y = %b, %size_z = %c)` names.
struct Assignment {
    indices: Vec<Argument>,
    sizes: Vec<Argument>,
    operands: Vec<ValueRef>,
}

fn parse_level(p: &mut Parser, level: &Level) -> Result<Assignment> {
    p.expect(level.keyword)?;
    let start = p.here();
    let indices = p.collect(Delimiter::Parens, " in operand list", |p| p.argument(Type::INDEX))?;
    let mut assignment = Assignment { indices, sizes: Vec::new(), operands: Vec::new() };
    if !(1..=3).contains(&assignment.indices.len()) {
        return Err(p.fail(p.since(start), "expected 3 operands").help("Name the indices along x, y and z."));
    }
    // MLIR lets the last indices go without a name.
    let unnamed = Argument { name: Span::at(p.here().start), ty: Type::INDEX, attrs: SmallVec::new(), location: None };
    assignment.indices.resize(3, unnamed);
    p.expect("in")?;
    for before in ["(", ",", ","] {
        p.expect(before)?;
        assignment.sizes.push(p.argument(Type::INDEX)?);
        p.expect("=")?;
        assignment.operands.push(p.operand()?);
    }
    p.expect(")")?;
    Ok(assignment)
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (token, dependencies) = tokens::parse(p)?;
    p.add_operands(op, &dependencies, tokens::token_type(p.cx))?;
    op.result_types.extend(token);

    let clusters = if p.at(CLUSTERS.keyword) { Some(parse_level(p, &CLUSTERS)?) } else { None };
    let (blocks, threads) = (parse_level(p, &BLOCKS)?, parse_level(p, &THREADS)?);
    p.add_operands(op, &[blocks.operands, threads.operands].concat(), Type::INDEX)?;
    let mut arguments = [blocks.indices, threads.indices, blocks.sizes, threads.sizes].concat();
    if let Some(clusters) = &clusters {
        p.add_operands(op, &clusters.operands, Type::INDEX)?;
        arguments.extend(clusters.indices.iter().chain(&clusters.sizes).cloned());
    }
    let has_shared_memory = p.eat("dynamic_shared_memory_size");
    if has_shared_memory {
        let size = p.operand()?;
        p.add_operands(op, &[size], Type::I32)?;
    }
    let (cluster, shared) = (usize::from(clusters.is_some()), usize::from(has_shared_memory));
    op.set_operand_segments([dependencies.len(), 1, 1, 1, 1, 1, 1, cluster, cluster, cluster, shared]);

    for name in SYMBOLS {
        if p.eat(name) {
            p.expect("(")?;
            op.set_attr(name, super::attr_of_kind(p, |cx, attr| cx.as_flat_symbol(attr).is_some())?);
            p.expect(")")?;
        }
    }
    attributions::parse(p, op, &mut arguments, false)?;
    p.add_region(op, &arguments)?;
    let entries = p.optional_entries()?;
    p.add_further_attrs(op, &entries)
}

/// The sizes of a cluster that a launch of either kind gives.
pub fn cluster_sizes(ir: &Ir, op: Op) -> Values {
    ["clusterSizeX", "clusterSizeY", "clusterSizeZ"]
        .iter()
        .flat_map(|name| ir.operand_group(op, name))
        .copied()
        .collect()
}

fn first_buffer(ir: &Ir, op: Op) -> usize {
    if cluster_sizes(ir, op).is_empty() { CLUSTERS.indices } else { CLUSTERS.sizes + 3 }
}

pub fn print(p: &mut Printer, op: Op) {
    let (ir, launch) = (p.ir, LaunchOp(op));
    let waits = launch.async_dependencies(ir).len();
    if waits > 0 || !ir.results(op).is_empty() {
        p.text(" ");
        tokens::print(p, op);
    }
    let (arguments, operands) = (ir.arguments(ir.body(op, 0)), &ir.operands(op)[waits..]);
    let levels: &[Level] =
        if cluster_sizes(ir, op).is_empty() { &[BLOCKS, THREADS] } else { &[CLUSTERS, BLOCKS, THREADS] };
    for level in levels {
        p.text(" ");
        p.text(level.keyword);
        p.values_in_parens(&arguments[level.indices..][..3]);
        p.text(" in ");
        p.assignments(&arguments[level.sizes..][..3], &operands[level.operands..][..3]);
    }
    if let Some(size) = launch.dynamic_shared_memory_size(ir) {
        p.text(" dynamic_shared_memory_size ");
        p.value(size);
    }
    for name in SYMBOLS {
        if let Some(symbol) = ir.attr(op, name) {
            p.enclosed(&format!(" {name}("), [symbol], ")", AttrPrinter::attr);
        }
    }
    attributions::print(p, op, first_buffer(ir, op));
    p.text(" ");
    p.region(launch.body(ir), RegionStyle::HIDE_ARGUMENTS);
    p.attr_dict(op, &[WORKGROUP_COUNT, SYMBOLS[0], SYMBOLS[1]]);
}

pub fn verify_cluster(ir: &Ir, op: Op) -> Result {
    require!(matches!(cluster_sizes(ir, op).len(), 0 | 3), ir, op, CLUSTER_SIZE, "cluster size must be all present");
    Ok(())
}

pub fn verify_body(ir: &Ir, op: Op) -> Result {
    let (body, first) = (ir.regions(op)[0], first_buffer(ir, op));
    let has_enough = ir.region_arguments(body).len() >= attributions::least_arguments(ir, op, first);
    require!(has_enough, ir, op, REGION_ARGUMENTS, "unexpected number of region arguments");
    attributions::verify(ir, op, first)?;
    for last in ir.blocks(body).filter_map(|block| ir.last_op(block)) {
        if ir.successors(last).is_empty() && !ir.is(last, TERMINATOR_OP) {
            let error = ir.error(last, &WRONG_TERMINATOR, "expected 'gpu.terminator' or a terminator with successors");
            return Err(error.note(ir.loc(op), "in 'gpu.launch' body region"));
        }
    }
    Ok(())
}
