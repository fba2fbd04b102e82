//! Ops that several processes run together.

use irlab_ir::*;
use irlab_verify::SymbolTables;
use irlab_verify::hooks::VerifyValueSymbolUses;

use super::{control_flow, reduction};
use crate::checker::*;
use crate::stablehlo::REPLICA_GROUP_MESH_AXES_ATTR;

function_rule! {
    /// Each row of `replica_groups` lists processes that work together, and each process is in exactly one row. Each
    /// row of `source_target_pairs` is one transfer, and no process sends or receives twice. Otherwise some process
    /// would wait for ever. Global device ids need groups, and a channel with a positive id.
    GROUPS = "stablehlo.replica-groups", "Each process has one place in a collective",
    ("%a: tensor<2xf32>") "%r = \"stablehlo.all_gather\"(%a) <{all_gather_dim = 0 : i64, replica_groups = dense<[[0, "
    ["0" => "1"] "]]> : tensor<1x2xi64>}>\n    : (tensor<2xf32>) -> tensor<4xf32>"
}

function_rule! {
    /// A collective joins or splits whole parts, one for each process in a group. So one dimension is multiplied or
    /// divided by their number, and the others stay as they are.
    PARTS = "stablehlo.collective-shape", "A collective joins or splits equal parts",
    ("%a: tensor<2xf32>")
    "%r = \"stablehlo.all_gather\"(%a) <{all_gather_dim = 0 : i64, replica_groups = dense<[[0, 1]]> : \
    tensor<1x2xi64>}>\n    : (tensor<2xf32>) -> tensor<" ["3" => "4"] "xf32>"
}

pub fn process_id(c: &Checker) -> Result<Types> {
    c.under(&PARTS);
    Ok(smallvec![c.ir.tensor_type(&[], c.element(c.result()))])
}

pub fn pairwise_elements(c: &Checker) -> Result {
    control_flow::pairwise(c, "element type", &|ty| c.element(ty))
}

pub static NAMED_MESHES: VerifyValueSymbolUses = VerifyValueSymbolUses(named_mesh);

/// Groups may be given as the axes of a mesh, and that by its symbol. Any op may have them as an extra attribute.
pub fn named_mesh(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let extras = ir.discardable_attrs(op).iter().map(|attr| attr.value);
    for groups in ir.attr(op, "replica_groups").into_iter().chain(extras) {
        if let Some(&[mesh, ..]) = ir.attr_params(groups, REPLICA_GROUP_MESH_AXES_ATTR)
            && let Some(name) = ir.as_flat_symbol(mesh)
            && symbols.lookup(ir, op, mesh).is_none()
        {
            let name = ir.name_str(name);
            return Err(ir.op_error(op, &GROUPS, format_args!("replica_groups: mesh symbol '{name}' not found")));
        }
    }
    Ok(())
}

/// Without `are_even`, -1 fills the shorter rows.
fn groups(c: &Checker, are_even: bool, size: Option<i64>) -> Result {
    let rule = c.rule.replace(&GROUPS);
    if let Some(shape) = c.attr_shape("replica_groups") {
        ensure!(c, shape.len() == 2, "replica groups should be a rank 2 tensor");
        let mut ids = c.ints("replica_groups");
        ensure!(
            c,
            !ids.is_empty() || !c.is_set("use_global_device_ids"),
            "if `use_global_device_ids` is set, the replica groups cannot be empty"
        );
        ensure!(c, !are_even || !ids.contains(&-1), "Invalid replica id -1");
        ids.retain(|&id| id != -1);
        if let Some(twice) = repeated(&ids) {
            return Err(c.error(format_args!("replica id #{twice} seen more than once")));
        }
        ids.order();
        for id in 0..len(&ids) {
            ensure!(c, ids.binary_search(&id).is_ok(), "replica id #{id} not seen in replica groups");
        }
        if let Some(size) = size.filter(|_| shape[0] != 0) {
            ensure!(c, shape[1] == size, "group size of replica_groups must be {size}");
        }
    }
    c.under(rule);
    Ok(())
}

fn channel_id(c: &Checker) -> i64 {
    c.field("channel_handle", 0).first().copied().unwrap_or(0)
}

fn positive_channel(c: &Checker) -> Result {
    c.under(&GROUPS);
    ensure!(
        c,
        !c.is_set("use_global_device_ids") || channel_id(c) > 0,
        "channel_id must be positive when useGlobalDeviceIds is set but got: {}",
        channel_id(c)
    );
    Ok(())
}

pub fn all_gather(c: &Checker) -> Result {
    let dim = c.int("all_gather_dim");
    for (&operand, &result) in c.operands.iter().zip(c.results) {
        c.under(&PARTS);
        let (part, whole) = (c.shape(operand), c.shape(result));
        ensure!(c, dim < len(part), "all_gather_dim must be a valid index of operand");
        ensure!(c, at(part, dim) != 0, "dimension size of operand at 'all_gather_dim' cannot be zero");
        groups(c, true, None)?;
        c.under(&GROUPS);
        ensure!(
            c,
            !c.is_set("use_global_device_ids") || channel_id(c) >= 0,
            "channel_id cannot be negative when useGlobalDeviceIds is set"
        );
        c.under(&PARTS);
        ensure!(c, part.len() == whole.len(), "operand and result must have the same rank");
        let fits = (0..len(part)).all(|other| other == dim || compatible_dims(at(part, other), at(whole, other)));
        ensure!(
            c,
            fits,
            "operand and result should have the same shape except for the dimension size at 'all_gather_dim'"
        );
        let (part, whole) = (at(part, dim), at(whole, dim));
        ensure!(
            c,
            part.min(whole) == DYNAMIC || whole % part == 0,
            "result gather dimension has size {whole}, expected to be a multiple of operand gather dimension size \
            {part}"
        );
    }
    Ok(())
}

fn reducer(c: &Checker, operand: Type) -> Result {
    reduction::reducer(c, 0, &[operand], &[c.ir.tensor_type(&[], c.element(operand))], &[])
}

pub fn all_reduce(c: &Checker) -> Result {
    groups(c, false, None)?;
    positive_channel(c)?;
    c.operands.iter().try_for_each(|&operand| reducer(c, operand))
}

pub fn reduced(c: &Checker) -> Result<Types> {
    c.under(&control_flow::PAIRWISE);
    Ok(c.operands.iter().flat_map(|&operand| reduction::accumulated(c, 0, &[operand])).collect())
}

pub fn reduce_scatter(c: &Checker) -> Result {
    groups(c, true, None)?;
    reducer(c, c.operand(0))?;
    c.under(&PARTS);
    let (whole, part, dim) = (c.sizes(0), c.shape(c.result()), c.int("scatter_dimension"));
    ensure!(c, whole.len() == part.len(), "operand and result should have same rank");
    ensure!(c, dim < len(whole), "scatter dim should be less than operand/result rank");
    positive_channel(c)?;
    c.under(&PARTS);
    let (size, part_size) = (at(whole, dim), at(part, dim));
    ensure!(c, part_size != 0, "result dimension size at scatter_dimension cannot be zero");
    ensure!(c, size != 0, "operand dimension size at scatter_dimension cannot be zero");
    ensure!(
        c,
        size.min(part_size) == DYNAMIC || size % part_size == 0,
        "operand scatter dimension has size {size}, expected to be a multiple of result scatter dimension size \
        {part_size}"
    );
    for other in (0..len(whole)).filter(|&other| other != dim) {
        let (left, right) = (at(whole, other), at(part, other));
        ensure!(
            c,
            compatible_dims(left, right),
            "non scatter dimensions should be same for operand ({left}) and result ({right})"
        );
    }
    let (wanted, found) = (c.element(c.returned(0)[0]), c.element(c.result()));
    ensure!(
        c,
        wanted == found,
        "result element-type is expected to be {}, but got {}",
        c.quote(wanted),
        c.quote(found)
    );
    Ok(())
}

pub fn all_to_all(c: &Checker) -> Result<Types> {
    c.under(&PARTS);
    let [split, concat, count] = ["split_dimension", "concat_dimension", "split_count"].map(|name| c.int(name));
    groups(c, true, Some(count))?;
    let mut results = Types::new();
    for &operand in &c.operands {
        let mut dims = c.dims(operand);
        for (name, dim) in [("split", split), ("concat", concat)] {
            ensure!(
                c,
                dim < dims.len() as i64,
                "AllToAll {name}_dimension {dim} is out-of-bounds for input rank {}",
                dims.len()
            );
        }
        let size = &mut dims[split as usize].size;
        if *size != DYNAMIC {
            ensure!(
                c,
                *size % count == 0,
                "split dimension has size {size}, expected to be a multiple of split_count {count}"
            );
            *size /= count;
        }
        let size = &mut dims[concat as usize].size;
        *size = if *size == DYNAMIC { DYNAMIC } else { size.saturating_mul(count) };
        results.push(c.bounded(&dims, c.element(operand)));
    }
    Ok(results)
}

pub fn broadcast(c: &Checker) -> Result {
    c.under(&GROUPS);
    let Some(shape) = c.attr_shape("replica_groups") else { return Ok(()) };
    ensure!(c, shape.len() == 2, "replica groups should be a rank 2 tensor,but instead it is of rank {}", shape.len());
    let ids = c.ints("replica_groups");
    for &id in &ids {
        ensure!(c, id >= 0, "replica_groups values must be positive, but was given {id}");
    }
    repeated(&ids).map_or(Ok(()), |twice| Err(c.error(format_args!("replica id #{twice} seen more than once"))))
}

pub fn permute(c: &Checker) -> Result {
    c.under(&GROUPS);
    let (shape, ids) = (c.attr_shape("source_target_pairs").unwrap_or_default(), c.ints("source_target_pairs"));
    ensure!(c, shape.len() == 2, "expect source_target_pairs attribute to be of rank 2, but got rank {}", shape.len());
    ensure!(c, shape[1] == 2, "expect source_target_pairs attribute of shape (N, 2), but got ({})", List(shape));
    ensure!(c, ids.iter().all(|&id| id >= 0), "replica ids in source_target_pairs must be >= 0.");
    for (column, noun) in ["sources", "targets"].into_iter().enumerate() {
        let ends: Vec<_> = ids.iter().copied().skip(column).step_by(2).collect();
        ensure!(c, repeated(&ends).is_none(), "duplicate {noun} not allowed.");
    }
    Ok(())
}
