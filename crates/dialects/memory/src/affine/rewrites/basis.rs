//! `linearize_index` and `delinearize_index`.

use irlab_ir::*;
use irlab_passes::*;

use crate::affine;
use crate::affine::basis::{disjoint_attr, is_disjoint};
use crate::affine::compose::build_apply;
use crate::shared::build::*;
use crate::shared::mixed::{self, List, Mixed};

const BASIS: (&str, &str) = ("dynamic_basis", "static_basis");

/// An index and its size. The first of a list may have no size.
pub type Digit = (Value, Option<Mixed>);

pub static DELINEARIZE: Patterns = Patterns(&[
    Pattern::new("DropUnitExtentBasis", "an index of size 1 is 0", |rw, op| {
        let all = digits(rw, op);
        let kept: Vec<_> = all.iter().copied().filter(|digit| !has_unit_size(rw, digit)).collect();
        ensure(kept.len() < all.len())?;
        let zero = index_constant(rw, rw.loc(op), 0);
        let mut made =
            if kept.is_empty() { Values::new() } else { delinearize(rw, op, rw.operand(op, 0), &sizes(&kept)) }
                .into_iter();
        let results: Values =
            all.iter().filter_map(|digit| if has_unit_size(rw, digit) { Some(zero) } else { made.next() }).collect();
        rw.replace(op, &results);
        Some(())
    }),
    Pattern::new(
        "CancelDelinearizeOfLinearizeDisjointExactTail",
        "the last indices come out as they went in",
        |rw, op| {
            let (own, inner) = (digits(rw, op), digits(rw, disjoint_source(rw, op)?));
            let shared =
                own.iter().rev().zip(inner.iter().rev()).take_while(|(a, b)| a.1.is_some() && a.1 == b.1).count();
            let ((own, _), (inner, tail)) = (own.split_at(own.len() - shared), inner.split_at(inner.len() - shared));
            ensure(shared > 0)?;
            let mut results = Values::new();
            if !own.is_empty() {
                let linear = linearize(rw, op, inner, true);
                results = delinearize(rw, op, linear, &sizes(own));
            } else {
                // The first result is not reduced by its size, so whatever is further out would show in it.
                ensure(inner.is_empty() || first_is_bounded(rw, op))?;
            }
            results.extend(tail.iter().map(|&(index, _)| index));
            rw.replace(op, &results);
            Some(())
        },
    ),
    Pattern::new(
        "SplitDelinearizeSpanningLastLinearizeArg",
        "the last indices all come from one that went in",
        |rw, op| {
            let (own, inner) = (digits(rw, op), digits(rw, disjoint_source(rw, op)?));
            let (&(last, Some(Mixed::Number(size))), inner) = inner.split_last()? else { return None };
            let mut products = own.iter().rev().scan(1i64, |product, digit| {
                *product = product.checked_mul(digit.1?.as_number()?)?;
                Some(*product)
            });
            let count = products.position(|product| product == size).map(|at| at + 1).filter(|&count| count >= 2)?;
            let (front, back) = own.split_at(own.len() - count);
            let mut results = Values::new();
            if !front.is_empty() {
                let linear = linearize(rw, op, inner, true);
                results = delinearize(rw, op, linear, &sizes(front));
            }
            results.extend(delinearize(rw, op, last, &sizes(back)));
            rw.replace(op, &results);
            Some(())
        },
    ),
]);

pub static LINEARIZE: Patterns = Patterns(&[
    Pattern::new("CancelLinearizeOfDelinearizePortion", "indices that were split apart go in as one", merge_runs),
    Pattern::new("DropLinearizeLeadingZero", "a first index of 0 adds nothing", |rw, op| {
        let all = digits(rw, op);
        ensure(constant_i64(rw, all.first()?.0) == Some(0))?;
        relinearize(rw, op, &all[1..])
    }),
    Pattern::new("DropLinearizeUnitComponentsIfDisjointOrZero", "an index of size 1 is 0", |rw, op| {
        let all = digits(rw, op);
        let is_zero =
            |digit: &Digit| has_unit_size(rw, digit) && (is_disjoint(rw, op) || constant_i64(rw, digit.0) == Some(0));
        let kept: Vec<_> = all.iter().copied().filter(|digit| !is_zero(digit)).collect();
        ensure(kept.len() < all.len())?;
        relinearize(rw, op, &kept)
    }),
]);

/// The results of a `delinearize_index`, or the indices of a `linearize_index`.
pub fn digits(ir: &Ir, op: Op) -> Vec<Digit> {
    let indices =
        if ir.is(op, affine::DELINEARIZE_INDEX_OP) { ir.results(op) } else { ir.operand_group(op, "multi_index") };
    let basis = mixed::read(ir, op, BASIS);
    let unsized_first = (basis.len() < indices.len()).then_some(None);
    indices.iter().copied().zip(unsized_first.into_iter().chain(basis.into_iter().map(Some))).collect()
}

fn sizes(digits: &[Digit]) -> Vec<Option<Mixed>> {
    digits.iter().map(|&(_, size)| size).collect()
}

fn has_unit_size(ir: &Ir, digit: &Digit) -> bool {
    digit.1.and_then(|size| size.known(ir)) == Some(1)
}

/// With a size for its first result, the op promises that the position is within the basis.
fn first_is_bounded(ir: &Ir, op: Op) -> bool {
    ir.attr_ints(op, BASIS.1).len() == ir.results(op).len()
}

fn disjoint_source(ir: &Ir, op: Op) -> Option<Op> {
    ir.defined_by(ir.operand(op, 0), affine::LINEARIZE_INDEX_OP).filter(|&source| is_disjoint(ir, source))
}

fn basis_parts(cx: &Context, sizes: &[Option<Mixed>]) -> (Attr, Values) {
    let (numbers, values) = mixed::split(&sizes.iter().flatten().copied().collect::<List>());
    (cx.int_array_attr(Type::I64, &numbers), values)
}

fn delinearize(rw: &mut Rewriter, at: Op, linear: Value, sizes: &[Option<Mixed>]) -> Values {
    let (numbers, values) = basis_parts(rw, sizes);
    let new = rw.new_op(affine::DELINEARIZE_INDEX_OP, rw.loc(at)).operands(&[linear]).operands(&values);
    let op = rw.create(new.results(&vec![Type::INDEX; sizes.len()]).with(BASIS.1, numbers));
    rw.results(op).into()
}

fn linearize(rw: &mut Rewriter, at: Op, digits: &[Digit], disjoint: bool) -> Value {
    let ((numbers, values), indices) =
        (basis_parts(rw, &sizes(digits)), digits.iter().map(|&(index, _)| index).collect::<Values>());
    let new =
        rw.new_op(affine::LINEARIZE_INDEX_OP, rw.loc(at)).operand_groups(&[&indices, &values]).results(&[Type::INDEX]);
    rw.create_value(new.with(BASIS.1, numbers).with("disjoint", disjoint_attr(disjoint)))
}

fn relinearize(rw: &mut Rewriter, op: Op, digits: &[Digit]) -> Option<()> {
    let value = linearize(rw, op, digits, is_disjoint(rw, op));
    replace_by(rw, op, value)
}

/// The product of the sizes, if all are known.
fn merged_size(rw: &mut Rewriter, loc: Loc, digits: &[Digit]) -> Option<Mixed> {
    let sizes: List = digits.iter().map(|&(_, size)| size).collect::<Option<_>>()?;
    let product = (0..sizes.len() as u32)
        .fold(rw.affine_constant(1), |product, at| rw.affine(AffineOp::Mul, product, rw.affine_symbol(at)));
    Some(build_apply(rw, loc, product, &sizes, true))
}

/// Finds the first run of indices that are neighbouring results of one `delinearize_index`, with the same
/// sizes, and makes both ops treat the run as one index.
fn merge_runs(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (mut own, loc) = (digits(rw, op), rw.loc(op));
    let (start, source, from, length) = own.iter().enumerate().find_map(|(start, &(index, size))| {
        let (source, from) = (rw.defined_by(index, affine::DELINEARIZE_INDEX_OP)?, rw.value_position(index));
        let split = digits(rw, source);
        let known_by_disjoint = is_disjoint(rw, op) && from == 0 && split[0].1.is_none();
        ensure(size == split[from].1 || start == 0 && from == 0 || known_by_disjoint)?;
        let length = 1 + own[start + 1..].iter().zip(&split[from + 1..]).take_while(|(a, b)| a == b).count();
        (length > 1).then_some((start, source, from, length))
    })?;
    let mut split = digits(rw, source);
    let is_whole = length == split.len();
    // Only a value for the first size could be missing at `source`. The others are its own.
    let run =
        if matches!(own[start].1, Some(Mixed::Value(_))) { &split[from..] } else { &own[start..] }[..length].to_vec();
    rw.insert_before(source);
    let (mut merged, size) = (rw.operand(source, 0), if is_whole { None } else { merged_size(rw, loc, &run) });
    if !is_whole {
        let run: Vec<_> = split.splice(from..from + length, [(merged, size)]).collect();
        let mut results = delinearize(rw, source, merged, &sizes(&split));
        merged = results.remove(from);
        results.insert_many(from, delinearize(rw, source, merged, &sizes(&run)));
        rw.replace(source, &results);
        own = digits(rw, op);
    }
    rw.insert_before(op);
    let size = merged_size(rw, loc, &own[start..start + length]);
    own.splice(start..start + length, [(merged, size)]);
    relinearize(rw, op, &own)
}

fn fold_constant_basis(f: &Folding) -> Option<Folded> {
    let (op, mut basis) = (f.op, mixed::read(f, f.op, BASIS));
    ensure(mixed::absorb_constants(f, &mut basis, 1))?;
    let (numbers, values) = mixed::split(&basis);
    Folded::in_place("constant sizes go into the op", move |ir| {
        ir.set_operand_group(op, 1, &values);
        ir.set_attr(op, BASIS.1, ir.int_array_attr(Type::I64, &numbers));
    })
}

pub fn fold_delinearize(f: &Folding) -> Option<Folded> {
    fold_constant_basis(f).or_else(|| {
        let all = digits(f, f.op);
        if all.len() == 1 {
            return Folded::to(f.input(0), "one index is the position itself");
        }
        let (mut rest, mut results) = (f.as_int(f.constants[0]?)?, Vec::new());
        for &(_, size) in all.get(1..)?.iter().rev() {
            let size = size?.as_number()?;
            results.push(rest.rem_euclid(size));
            rest = rest.div_euclid(size);
        }
        Folded::to_each(results.into_iter().chain([rest]).rev().map(|index| index_result(f, index)), COMPUTED)
    })
}

pub fn fold_linearize(f: &Folding) -> Option<Folded> {
    fold_constant_basis(f).or_else(|| {
        let all = digits(f, f.op);
        if let [(index, _)] = *all {
            return Folded::to(index, "one index is the position itself");
        }
        let position = all.iter().zip(f.constants).try_fold(0i64, |position, (&(_, size), &index)| {
            Some(position.wrapping_mul(size.map_or(Some(0), Mixed::as_number)?).wrapping_add(f.as_int(index?)?))
        });
        f.to_int(position?, COMPUTED)
    })
}
