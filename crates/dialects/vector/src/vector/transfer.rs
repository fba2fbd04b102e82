//! `vector.transfer_read` and `vector.transfer_write`: their parts, their syntax and their effects.

use irlab_dialects_memory::shared::print_in_squares;
use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::{EffectOn, Effects};
use irlab_syntax::{Delimiter, Parser, Printer, ValueRef};

use super::tables;
use super::transfer_checks::{TRANSFER_MAP, TRANSFER_MASK};
use super::types::{Dim, Dims, Vector, as_dim, vector_type};
use crate::vector;

/// A read or a write that fits its schema.
pub struct Transfer<'c> {
    pub op: Op,
    /// What is read or written.
    pub vector: Value,
    pub base: Value,
    pub indices: Values,
    pub mask: Option<Value>,
    /// From the dimensions of the array to those of the vector.
    pub map: &'c AffineMap,
    pub in_bounds: SmallVec<[bool; 4]>,
}

impl<'c> Transfer<'c> {
    pub fn of(ir: &Ir<'c>, op: Op) -> Self {
        let (vector, base, indices, mask, map, in_bounds) = match vector::TransferReadOp::of(ir, op) {
            Some(read) => (
                ir.result(op),
                read.base(ir),
                read.indices(ir),
                read.mask(ir),
                read.permutation_map(ir),
                read.in_bounds(ir),
            ),
            None => {
                let write = vector::TransferWriteOp(op);
                (
                    ir.operand(op, 0),
                    write.base(ir),
                    write.indices(ir),
                    write.mask(ir),
                    write.permutation_map(ir),
                    write.in_bounds(ir),
                )
            }
        };
        let map = ir.cx.as_affine_map(map).expect("the op fits its schema");
        let in_bounds = ir.as_array(in_bounds).unwrap_or_default().iter().map(|&flag| flag == Attr::TRUE).collect();
        Self { op, vector, base, indices: indices.into(), mask, map, in_bounds }
    }

    /// Each dimension of the array that the vector runs along, in order, with the vector's dimension that does so.
    pub fn moving_dims(&self, cx: &Context) -> SmallVec<[(usize, usize); 4]> {
        moving_dims(cx, self.map)
    }

    pub fn mask_type(&self, ir: &Ir) -> Type {
        mask_type(ir, Vector::of(ir, self.vector), self.map)
    }

    pub fn is_in_bounds(&self) -> bool {
        !self.in_bounds.contains(&false)
    }
}

pub fn is_read(ir: &Ir, op: Op) -> bool {
    ir.is(op, vector::TRANSFER_READ_OP)
}

fn moving_dims(cx: &Context, map: &AffineMap) -> SmallVec<[(usize, usize); 4]> {
    let mut pairs: SmallVec<[_; 4]> =
        map.results.iter().enumerate().filter_map(|(at, &result)| Some((as_dim(cx, result)?, at))).collect();
    pairs.order();
    pairs.dedup_by_key(|&mut (array_dim, _)| array_dim);
    pairs
}

pub fn mask_type(cx: &Context, vector: Vector, map: &AffineMap) -> Type {
    let all = vector.dims();
    let dims: Dims = moving_dims(cx, map).into_iter().filter_map(|(_, at)| all.get(at).copied()).collect();
    vector_type(cx, if dims.is_empty() { &[Dim::ONE] } else { &dims }, Type::I1)
}

/// The map by which a vector of this rank runs along the array's last dimensions.
fn minor_identity(cx: &Context, dims: u32, rank: usize) -> Option<AffineMap> {
    let results = (dims.checked_sub(rank as u32)?..dims).map(|dim| cx.affine_dim(dim)).collect();
    Some(AffineMap { dims, symbols: 0, results })
}

pub fn is_minor_identity(cx: &Context, map: &AffineMap) -> bool {
    minor_identity(cx, map.dims, map.results.len()).as_ref() == Some(map)
}

pub fn bools_attr(cx: &Context, flags: impl IntoIterator<Item = bool>) -> Attr {
    cx.array_attr(&flags.into_iter().map(Attr::bool).collect::<Vec<_>>())
}

/// What a read and a write have in common, after their leading operands.
struct Ending {
    mask: Option<ValueRef>,
    array: Type,
    vector: Type,
    map: AffineMap,
    /// From the colon on.
    types: Span,
}

impl Ending {
    fn parse(p: &mut Parser, op: &mut NewOp, is_read: bool) -> Result<Self> {
        let cx = p.cx;
        let mask = if p.eat(",") { Some(p.operand()?) } else { None };
        p.attr_dict(op)?;
        let colon = p.here();
        p.expect(":")?;
        let written = p.types()?;
        let types = p.since(colon);
        let [first, second] = written[..] else { return Err(p.fail(types, "requires two types")) };
        let (array, vector) = if is_read { (first, second) } else { (second, first) };
        let rank = cx.rank(array).filter(|_| !cx.is_vector(array));
        if !cx.is_vector(vector) && (!is_read || rank.is_some()) {
            return Err(p.fail(types, "requires vector type"));
        }
        let rank = rank.ok_or_else(|| p.fail(types, "requires memref or ranked tensor type"))?;
        let map = match op.attr("permutation_map").and_then(|map| cx.as_affine_map(map)) {
            Some(map) => map.clone(),
            None => {
                let [outer, inner] = [vector, cx.element_type(array)].map(|ty| Vector::of_type(cx, ty).rank());
                let map = minor_identity(cx, rank as u32, outer.saturating_sub(inner));
                let map = map.ok_or_else(|| needs_map(p, types, array, vector))?;
                op.set_attr("permutation_map", cx.affine_map_attr(map.clone()));
                map
            }
        };
        if op.attr("in_bounds").is_none() {
            op.set_attr("in_bounds", bools_attr(cx, map.results.iter().map(|_| false)));
        }
        Ok(Self { mask, array, vector, map, types })
    }

    fn add_mask(&self, p: &mut Parser, op: &mut NewOp) -> Result {
        let Some(mask) = self.mask else { return Ok(()) };
        let (cx, vector) = (p.cx, Vector::of_type(p.cx, self.vector));
        if cx.is_vector(cx.element_type(self.array)) {
            return Err(p.fail_under(&TRANSFER_MASK, mask.span, "does not support masks with vector element type"));
        } else if vector.rank() != self.map.results.len() {
            let message = "expected the same rank for the vector and the results of the permutation map";
            let mut table = Table::new("The map gives one result for each dimension of the vector.");
            let sizes = ("The vector has the sizes", tables::sizes(cx, self.vector));
            tables::add_lists(&mut table, self.types, sizes, tables::results(cx, &self.map));
            return Err(p.fail_under(&TRANSFER_MAP, self.types, message).table(table));
        }
        p.add_operands(op, &[mask], mask_type(cx, vector, &self.map))
    }
}

fn needs_map(p: &Parser, types: Span, array: Type, vector: Type) -> Error {
    let mut table =
        Table::new("Without a map the vector runs along the array's last dimensions, and the array has too few.");
    let (array, vector) = (tables::sizes(p.cx, array), tables::sizes(p.cx, vector));
    let missing = std::iter::repeat_n((String::new(), true), vector.len() - array.len());
    table.add_row("The array has the sizes", types, missing.chain(array.into_iter().map(|size| (size, false))));
    table.add_row("The vector has the sizes", types, vector.into_iter().map(|size| (size, false)));
    p.fail_under(&TRANSFER_MAP, types, "expected a custom permutation_map when rank(source) != rank(destination)")
        .table(table)
}

pub fn parse_read(p: &mut Parser, op: &mut NewOp) -> Result {
    let (base, indices) = (p.operand()?, p.operands_in(Delimiter::Squares)?);
    p.expect(",")?;
    let padding = p.operand()?;
    let ending = Ending::parse(p, op, true)?;
    p.add_operands(op, &[base], ending.array)?;
    p.add_operands(op, &indices, Type::INDEX)?;
    p.add_operands(op, &[padding], p.cx.element_type(ending.array))?;
    ending.add_mask(p, op)?;
    op.set_operand_segments([1, indices.len(), 1, usize::from(ending.mask.is_some())]);
    op.result_types.push(ending.vector);
    Ok(())
}

pub fn parse_write(p: &mut Parser, op: &mut NewOp) -> Result {
    let vector = p.operand()?;
    p.expect(",")?;
    let (base, indices) = (p.operand()?, p.operands_in(Delimiter::Squares)?);
    let ending = Ending::parse(p, op, false)?;
    p.add_operands(op, &[vector], ending.vector)?;
    p.add_operands(op, &[base], ending.array)?;
    p.add_operands(op, &indices, Type::INDEX)?;
    ending.add_mask(p, op)?;
    op.set_operand_segments([1, 1, indices.len(), usize::from(ending.mask.is_some())]);
    if p.cx.is_tensor(ending.array) {
        op.result_types.push(ending.array);
    }
    Ok(())
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let Transfer { vector, base, indices, map, in_bounds, .. } = Transfer::of(ir, op);
    let (leading, trailing) = ir.operands(op).split_at(if is_read(ir, op) { 1 } else { 2 });
    p.text(" ");
    p.values(leading);
    print_in_squares(p, &indices);
    for &value in &trailing[indices.len()..] {
        p.text(", ");
        p.value(value);
    }
    let defaults = [("permutation_map", is_minor_identity(ir, map)), ("in_bounds", !in_bounds.contains(&true))];
    let hidden: SmallVec<[&str; 2]> =
        defaults.iter().filter(|(_, is_default)| *is_default).map(|(name, _)| *name).collect();
    p.attr_dict(op, &hidden);
    p.text(" : ");
    p.value_types(&if is_read(ir, op) { [base, vector] } else { [vector, base] });
}

pub fn effects<'c>(ir: &Ir<'c>, op: Op) -> Option<Effects<'c>> {
    let kind = if is_read(ir, op) { EffectKind::Read } else { EffectKind::Write };
    let memref = Some(ir.operand_group(op, "base")[0]).filter(|&base| ir.is_memref(ir.type_of(base)));
    Some(memref.into_iter().map(|memref| EffectOn { kind, value: Some(memref), resource: "" }).collect())
}

pub fn is_on_tensor(ir: &Ir, op: Op) -> bool {
    ir.is_tensor(ir.type_of(ir.operand_group(op, "base")[0]))
}

/// Whether the op may reach outside its array in a dimension where it does not check for that.
pub fn may_overrun(ir: &Ir, op: Op) -> bool {
    let transfer = Transfer::of(ir, op);
    let (vector, sizes) = (Vector::of(ir, transfer.vector), ir.shape(ir.type_of(transfer.base)).unwrap_or_default());
    let mut unchecked: Vec<_> = vec![Some(Dim::ONE); sizes.len()];
    for (array_dim, at) in transfer.moving_dims(ir) {
        unchecked[array_dim] = transfer.in_bounds[at].then(|| vector.dim(at));
    }
    unchecked.iter().enumerate().any(|(array_dim, run)| run.is_some_and(|run| !fits(ir, &transfer, array_dim, run)))
}

/// Whether so many elements, from the index in this dimension of the array on, are known to be inside it.
pub fn fits(ir: &Ir, transfer: &Transfer, array_dim: usize, run: Dim) -> bool {
    let size = ir.shape(ir.type_of(transfer.base)).map_or(DYNAMIC, |sizes| sizes[array_dim]);
    let start = irlab_passes::constant_i64(ir, transfer.indices[array_dim]);
    !run.is_scalable && start.is_some_and(|start| start >= 0 && start.saturating_add(run.size) <= size)
}
