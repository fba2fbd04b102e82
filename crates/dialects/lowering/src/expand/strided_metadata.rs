//! `expand-strided-metadata`: each view of a memref becomes arithmetic on its offset, sizes and strides.

use irlab_dialects_memory::affine::build_apply;
use irlab_dialects_memory::memref::{self, Strided};
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::reassociation::groups;
use irlab_dialects_memory::shared::reshape_rewrites::output_shape;
use irlab_dialects_memory::shared::slice::{Slice, kept};
use irlab_dialects_memory::shared::{operand_type, result_type, shape_of};
use irlab_ir::*;
use irlab_passes::{Anchor, Greedy, Options, Pass, Pattern, Rewriter, Runner, ensure};

pub static PASS: Pass = Pass {
    name: "expand-strided-metadata",
    class: "ExpandStridedMetadataPass",
    description: "Turns views into arithmetic on strides",
    anchor: Anchor::Any,
    options: &[],
    run,
};

const EXTRACT: &str = "memref.extract_strided_metadata";

static PATTERNS: &[Pattern] = &[
    Pattern::new("ExpandView", "the view's offset, sizes and strides are computed from its source's", expand_view),
    Pattern::new("ResolveMetadata", "the op that made this memref shows its offset, sizes and strides", resolve),
    Pattern::new("PointerOfView", "a view has the aligned pointer of its source", pointer_of_view),
];

fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    let patterns = |rw: &mut Rewriter, op| fold_static_metadata(rw, op) || Pattern::apply_first(rw, op, PATTERNS);
    Greedy::new(&patterns).run(runner, root);
    Ok(())
}

/// Gives the users of a `memref.extract_strided_metadata` a constant for each number that the memref's type shows.
/// Returns whether there was one.
pub fn fold_static_metadata(rw: &mut Rewriter, op: Op) -> bool {
    if !rw.is(op, EXTRACT) {
        return false;
    }
    let Some(layout) = memref::strided(rw, operand_type(rw, op, 0)) else { return false };
    let mut has_folded = false;
    let numbers = [&[layout.offset], shape_of(rw, rw.operand(op, 0)), &layout.strides].concat();
    rw.insert_before(op);
    for (index, number) in numbers.into_iter().enumerate() {
        let result = rw.results(op)[index + 1];
        if number != DYNAMIC && rw.is_used(result) {
            let constant = Mixed::Number(number).to_value(rw, rw.loc(op));
            rw.replace_all_uses(result, constant);
            rw.report(op, "fold", "the memref's type shows this number");
            has_folded = true;
        }
    }
    has_folded
}

struct Metadata {
    base: Value,
    offset: Mixed,
    sizes: List,
    strides: List,
}

fn known_or(number: i64, otherwise: Mixed) -> Mixed {
    if number == DYNAMIC { otherwise } else { Mixed::Number(number) }
}

impl Metadata {
    /// The results of a new `memref.extract_strided_metadata`.
    fn extracted(rw: &mut Rewriter, loc: Loc, source: Value) -> Option<Self> {
        let ty = rw.type_of(source);
        let rank = rw.rank(ty)?;
        memref::strided(rw, ty)?;
        let base = rw.memref_type(Some(&[]), rw.element_type(ty), None, memref::space(rw, ty));
        let new = rw.new_op(EXTRACT, loc).operands(&[source]).results(&[base]);
        let op = rw.create(new.results(&vec![Type::INDEX; 1 + 2 * rank]));
        let numbers: List = rw.results(op)[1..].iter().copied().map(Mixed::Value).collect();
        let (sizes, strides) = numbers[1..].split_at(rank);
        Some(Self { base: rw.results(op)[0], offset: numbers[0], sizes: sizes.into(), strides: strides.into() })
    }

    /// The same for the op's first operand, with numbers for all that its type shows.
    fn of_source(rw: &mut Rewriter, op: Op) -> Option<Self> {
        let ty = operand_type(rw, op, 0);
        Self::extracted(rw, rw.loc(op), rw.operand(op, 0))?.refined(rw, ty)
    }

    fn refined(mut self, cx: &Context, ty: Type) -> Option<Self> {
        let Strided { offset, strides } = memref::strided(cx, ty)?;
        self.offset = known_or(offset, self.offset);
        for (entry, &number) in self.sizes.iter_mut().zip(cx.shape(ty)?).chain(self.strides.iter_mut().zip(&strides)) {
            *entry = known_or(number, *entry);
        }
        Some(self)
    }

    fn view(&self, rw: &mut Rewriter, loc: Loc, ty: Type) -> Value {
        let slice = Slice([smallvec![self.offset], self.sizes.clone(), self.strides.clone()]);
        rw.create_value(slice.apply(rw.new_op("memref.reinterpret_cast", loc).results(&[ty]), &[self.base]))
    }
}

fn combine(rw: &mut Rewriter, loc: Loc, operation: AffineOp, left: Mixed, right: Mixed) -> Mixed {
    build_apply(rw, loc, rw.affine(operation, rw.affine_symbol(0), rw.affine_symbol(1)), &[left, right], true)
}

fn product(rw: &mut Rewriter, loc: Loc, factors: &[Mixed]) -> Mixed {
    factors.iter().fold(Mixed::Number(1), |product, &factor| combine(rw, loc, AffineOp::Mul, product, factor))
}

fn of_subview(rw: &mut Rewriter, op: Op) -> Option<Metadata> {
    let (loc, slice) = (rw.loc(op), Slice::of(rw, op));
    let [_, static_sizes, static_steps] = slice.numbers();
    let source_layout = memref::strided(rw, operand_type(rw, op, 0))?;
    let multiply = irlab_dialects_memory::shared::sizes::product;
    let full: Vec<i64> = source_layout.strides.iter().zip(static_steps).map(|(&a, b)| multiply(a, b)).collect();
    let reduced = memref::strided(rw, result_type(rw, op))?.strides;
    let dropped = memref::dropped_by_layout(&static_sizes, &full, shape_of(rw, rw.result(op)), &reduced)?;

    let Slice([offsets, sizes, steps]) = slice;
    let source = Metadata::of_source(rw, op)?;
    let (mut sum, mut terms, mut strides) = (rw.affine_symbol(0), vec![source.offset], List::new());
    for (dim, &stride) in source.strides.iter().enumerate() {
        strides.push(combine(rw, loc, AffineOp::Mul, steps[dim], stride));
        let [offset_symbol, stride_symbol] = [0, 1].map(|next| rw.affine_symbol((terms.len() + next) as u32));
        sum = rw.affine(AffineOp::Add, sum, rw.affine(AffineOp::Mul, offset_symbol, stride_symbol));
        terms.extend([offsets[dim], stride]);
    }
    let offset = build_apply(rw, loc, sum, &terms, true);
    Some(Metadata { base: source.base, offset, sizes: kept(&sizes, &dropped), strides: kept(&strides, &dropped) })
}

fn of_expansion(rw: &mut Rewriter, op: Op) -> Option<Metadata> {
    let (loc, shape) = (rw.loc(op), shape_of(rw, rw.result(op)));
    let source = Metadata::of_source(rw, op)?;
    let (mut sizes, mut strides): (List, List) = (output_shape(rw, op), smallvec![Mixed::Number(1); shape.len()]);
    for (dim, group) in groups(rw, op).into_iter().enumerate() {
        let dynamic: Vec<usize> = group.clone().filter(|&each| shape[each] == DYNAMIC).collect();
        let [unknown] = dynamic[..] else {
            for each in group.clone() {
                let inner = product(rw, loc, &sizes[each + 1..group.end]);
                strides[each] = combine(rw, loc, AffineOp::Mul, inner, source.strides[dim]);
            }
            continue;
        };
        // The one unknown size is what the others leave of the source's.
        let known = |dims: std::ops::Range<usize>| {
            shape[dims].iter().filter(|&&size| size != DYNAMIC).fold(1i64, |product, &size| product.wrapping_mul(size))
        };
        let (size, stride) = (rw.affine_symbol(0), rw.affine_symbol(1));
        let all = rw.affine_constant(known(group.clone()).max(1));
        sizes[unknown] = build_apply(rw, loc, rw.affine(AffineOp::FloorDiv, size, all), &[source.sizes[dim]], true);
        for each in group.clone() {
            let inner = known(each + 1..group.end);
            strides[each] = if each < unknown {
                let scaled = rw.affine(AffineOp::FloorDiv, rw.affine_scaled(size, inner), all);
                let operands = [source.sizes[dim], source.strides[dim]];
                build_apply(rw, loc, rw.affine(AffineOp::Mul, scaled, stride), &operands, true)
            } else {
                combine(rw, loc, AffineOp::Mul, Mixed::Number(inner), source.strides[dim])
            };
        }
    }
    Some(Metadata { sizes, strides, ..source })
}

fn of_collapse(rw: &mut Rewriter, op: Op) -> Option<Metadata> {
    let layout = memref::strided(rw, result_type(rw, op))?;
    let source = Metadata::of_source(rw, op)?;
    let (mut sizes, mut strides) = (List::new(), List::new());
    for (dim, group) in groups(rw, op).into_iter().enumerate() {
        sizes.push(product(rw, rw.loc(op), &source.sizes[group.clone()]));
        // The stride of a dimension of size 1 means nothing.
        let innermost = group.clone().rfind(|&each| source.sizes[each] != Mixed::Number(1));
        let any = group.clone().map(|each| source.strides[each]).find(|stride| stride.as_value().is_some());
        strides.push(match innermost {
            Some(each) => source.strides[each],
            None => known_or(layout.strides[dim], any.unwrap_or(source.strides[group.start])),
        });
    }
    Some(Metadata { sizes, strides, ..source })
}

fn of_view(rw: &mut Rewriter, op: Op) -> Option<Metadata> {
    match rw.op_name(op) {
        "memref.subview" => of_subview(rw, op),
        "memref.expand_shape" => of_expansion(rw, op),
        "memref.collapse_shape" => of_collapse(rw, op),
        _ => None,
    }
}

fn expand_view(rw: &mut Rewriter, op: Op) -> Option<()> {
    let metadata = of_view(rw, op)?;
    let view = metadata.view(rw, rw.loc(op), result_type(rw, op));
    rw.replace(op, &[view]);
    Some(())
}

/// For memory without gaps, whose unknown sizes are the operands of the op that `made` it.
fn of_allocation(rw: &mut Rewriter, extract: Op, made: Op) -> Option<Metadata> {
    let (loc, ty, base_type) = (rw.loc(extract), result_type(rw, made), result_type(rw, extract));
    ensure(memref::has_identity_layout(rw, ty))?;
    let sizes = irlab_dialects_memory::shared::mixed::combine(rw.shape(ty)?, rw.operands(made));
    let mut strides: List = smallvec![Mixed::Number(1); sizes.len()];
    for dim in (1..sizes.len()).rev() {
        strides[dim - 1] = product(rw, loc, &sizes[dim..]);
    }
    let mut base = rw.result(made);
    if ty != base_type {
        base = Metadata { base, offset: Mixed::Number(0), sizes: List::new(), strides: List::new() }
            .view(rw, loc, base_type);
    }
    Some(Metadata { base, offset: Mixed::Number(0), sizes, strides })
}

fn resolve(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(rw.is(op, EXTRACT))?;
    let (loc, made) = (rw.loc(op), rw.defining_op(rw.operand(op, 0))?);
    let metadata = match rw.op_name(made) {
        "memref.alloc" | "memref.alloca" | "memref.get_global" => of_allocation(rw, op, made)?,
        "memref.assume_alignment" => Metadata::extracted(rw, loc, rw.operand(made, 0))?,
        "memref.cast" => Metadata::extracted(rw, loc, rw.operand(made, 0))?.refined(rw, result_type(rw, made))?,
        "memref.reinterpret_cast" => {
            let Slice([offsets, sizes, strides]) = Slice::of(rw, made);
            Metadata {
                base: Metadata::extracted(rw, loc, rw.operand(made, 0))?.base,
                offset: offsets[0],
                sizes,
                strides,
            }
        }
        "memref.memory_space_cast" => {
            let source = Metadata::extracted(rw, loc, rw.operand(made, 0))?;
            Metadata { base: rw.build("memref.memory_space_cast", loc, &[source.base], result_type(rw, op)), ..source }
        }
        EXTRACT => {
            Metadata { base: rw.operand(op, 0), offset: Mixed::Number(0), sizes: List::new(), strides: List::new() }
        }
        _ => of_view(rw, made)?,
    };
    let mut values: Values = smallvec![metadata.base];
    for entry in std::iter::once(metadata.offset).chain(metadata.sizes).chain(metadata.strides) {
        values.push(entry.to_value(rw, loc));
    }
    rw.replace(op, &values);
    Some(())
}

fn pointer_of_view(rw: &mut Rewriter, op: Op) -> Option<()> {
    // `memref.view` is not among these, since it moves the aligned pointer.
    const VIEWS: [&str; 8] = [
        "memref.subview",
        "memref.cast",
        "memref.reinterpret_cast",
        "memref.expand_shape",
        "memref.collapse_shape",
        "memref.reshape",
        "memref.assume_alignment",
        EXTRACT,
    ];
    ensure(rw.is(op, "memref.extract_aligned_pointer_as_index"))?;
    let view = rw.defining_op(rw.operand(op, 0)).filter(|&view| VIEWS.contains(&rw.op_name(view)))?;
    rw.set_operand(op, 0, rw.operand(view, 0));
    Some(())
}
