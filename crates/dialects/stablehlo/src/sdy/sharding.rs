//! One sharding against its mesh and its tensor.

use irlab_ir::*;
use irlab_verify::SymbolTables;

use super::attrs::{IDLE_PRIORITY, text};
use crate::checker::*;
use crate::sdy;

function_rule! {
    /// A sharding names a mesh, and lists for each dimension of the tensor the axes of that mesh that split it. With an
    /// unknown mesh or axis, or another number of lists, or an axis that is used twice, it does not say
    /// where an element lives.
    pub SHARDING = "sdy.sharding", "A sharding fits its mesh and its tensor",
    ("%x: tensor<8xf32>") "%y = sdy.sharding_constraint %x <mesh<[\"x\"=2]>, [{\"" ["y" => "x"] "\"}]> : tensor<8xf32>"
}

/// An axis of the mesh, or the factor `size` of one, which comes after factors that multiply to `before`.
#[derive(Clone, Copy)]
struct Axis {
    name: Attr,
    /// Its place in the mesh, and its whole size.
    position: usize,
    whole: i64,
    before: i64,
    size: i64,
    is_part: bool,
}

impl Axis {
    fn end(self) -> i64 {
        self.before.saturating_mul(self.size)
    }

    fn show(self, cx: &Context) -> String {
        let part = if self.is_part { format!(":({}){}", self.before, self.size) } else { String::new() };
        format!("{}{part}", cx.show(self.name))
    }
}

pub fn mesh_of(c: &Checker, symbols: &mut SymbolTables, sharding: Attr, prefix: &str) -> Result<Attr> {
    let (ir, written) = (c.ir, fields(c.ir, sharding)[1]);
    let mesh = match ir.as_flat_symbol(written) {
        Some(_) => {
            symbols.lookup(ir, c.op, written).filter(|&op| ir.is(op, sdy::MESH_OP)).and_then(|op| ir.attr(op, "mesh"))
        }
        None => Some(written),
    };
    mesh.ok_or_else(|| op_error!(ir, c.op, SHARDING, "{prefix}unknown mesh: {}", ir.show(written)))
}

/// Reads one list of axes, and adds them to those that the sharding has `used`.
fn axes(c: &Checker, mesh: &[Attr], list: Attr, used: &mut Vec<Axis>, prefix: &str) -> Result<Vec<Axis>> {
    let (ir, mut axes) = (c.ir, Vec::<Axis>::new());
    for written in ir.as_array(list).unwrap_or_default() {
        let parts = ir.as_array(*written).unwrap_or(std::slice::from_ref(written));
        let position = mesh.iter().step_by(2).position(|&name| name == parts[0]);
        ensure!(op c, position.is_some(), "{prefix}unknown axis name: {}", ir.show(parts[0]));
        let (position, number) = (position.unwrap_or(0), |attr: Option<&Attr>| ir.as_int(*attr?));
        let whole = number(mesh.get(2 * position + 1)).unwrap_or(1);
        let (before, size) = (number(parts.get(1)).unwrap_or(1), number(parts.get(2)).unwrap_or(whole));
        let axis = Axis { name: parts[0], position, whole, before, size, is_part: parts.len() > 1 };
        let is_repeat = |other: &Axis| (other.name, other.before, other.size) == (axis.name, before, size);
        ensure!(op c, !used.iter().any(is_repeat), "{prefix}duplicate axis ref: {}", axis.show(ir));
        if let Some(last) = axes.last().filter(|last| last.name == axis.name && last.is_part && axis.is_part) {
            ensure!(op c, last.end() != before, "{prefix}two consecutive sub-axes can be merged: {}, {}", last.show(ir), axis.show(ir));
        }
        axes.push(axis);
        used.push(axis);
    }
    Ok(axes)
}

/// The parts of one axis are factors of it that do not overlap.
fn check_parts(c: &Checker, mut used: Vec<Axis>, prefix: &str) -> Result {
    used.order_by_key(|axis| (axis.position, axis.before, axis.size));
    for same in used.chunk_by(|left, right| left.name == right.name).filter(|same| same.iter().any(|axis| axis.is_part))
    {
        let name = c.ir.show(same[0].name);
        ensure!(op c, same.iter().all(|axis| axis.is_part), "{prefix}both sub-axis and full-axis are used for axis name: {name}");
        for (index, &axis) in same.iter().enumerate() {
            let (shown, end, whole) = (axis.show(c.ir), axis.end(), axis.whole);
            ensure!(op c, axis.before >= 1, "{prefix}sub-axis pre-size must be at least 1: {shown}");
            ensure!(op c, axis.size > 1, "{prefix}sub-axis sizes must be greater than 1: {shown}");
            ensure!(op c, whole % end == 0, "{prefix}sub-axis next pre-size {end} doesn't divide the size of the full axis {whole}: {shown}");
            ensure!(op c, axis.size != whole, "{prefix}sub-axis size is equal to the full axis size: {shown}");
            if let Some(next) = same.get(index + 1) {
                ensure!(op c, end <= next.before, "{prefix}overlapping sub-axes: {shown}, {}", next.show(c.ir));
            }
        }
    }
    Ok(())
}

/// Checks a sharding of `ty`, and gives the type of one part, if the axes in `manual` split it.
pub fn part(
    c: &Checker,
    symbols: &mut SymbolTables,
    sharding: Attr,
    ty: Type,
    manual: &[Attr],
    prefix: &str,
) -> Result<Type> {
    c.under(&SHARDING);
    let (ir, &[_, _, replicated, unreduced, ref dims @ ..]) = (c.ir, fields(c.ir, sharding)) else { return Ok(ty) };
    let mesh = mesh_of(c, symbols, sharding, prefix)?;
    let mesh_axes = fields(ir, mesh).get(1..).unwrap_or_default();
    let is_bare = dims.is_empty() && [replicated, unreduced].iter().all(|&list| ir.as_array(list) == Some(&[]));
    const ONLY_BARE: &str = "can only have a sharding with rank 0 and no replicated or unreduced axes.";
    if mesh_axes.is_empty() && text(ir, mesh).contains("device_ids") {
        ensure!(op c, is_bare, "{prefix}a maximal sharding {ONLY_BARE}");
        return Ok(ty);
    }
    let mut array = ty;
    if let TypeKind::Tuple(elements) = ir.type_kind(ty) {
        ensure!(op c, elements.len() == 1, "{prefix}ops can only have a sharding for a tuple of size 1: {}", c.quote(ty));
        array = elements[0];
    }
    if !ir.is_shaped(array) {
        ensure!(op c, is_bare, "{prefix}non-shaped tensors {ONLY_BARE} type: {}, sharding: {}", c.quote(array), ir.show(sharding));
        return Ok(ty);
    }
    ensure!(op c, ir.shape(array).is_some(), "{prefix}only ranked tensors can have a sharding. type: {}", c.quote(array));
    let (mut sizes, mut used) = (c.shape(array).to_vec(), Vec::new());
    ensure!(op c, dims.len() == sizes.len(), "{prefix}sharding doesn't match tensor rank: {} != {}", dims.len(), sizes.len());
    for (index, (size, &list)) in sizes.iter_mut().zip(dims).enumerate() {
        ensure!(op c, list != IDLE_PRIORITY, "{prefix}dim {index} is empty and closed but has a priority");
        for axis in axes(c, mesh_axes, list, &mut used, prefix)? {
            if manual.contains(&axis.name) && *size != DYNAMIC {
                *size /= axis.size.max(1);
            }
        }
    }
    for (noun, list) in [("replicated", replicated), ("unreduced", unreduced)] {
        let is_sorted =
            axes(c, mesh_axes, list, &mut used, prefix)?.is_sorted_by_key(|axis| (axis.position, axis.before));
        ensure!(op c, is_sorted, "{prefix}{noun} axes are not ordered w.r.t. mesh");
    }
    check_parts(c, used, prefix)?;
    Ok(if ir.is_tensor(ty) { ir.tensor_type(&sizes, c.element(ty)) } else { ty })
}
