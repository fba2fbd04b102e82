//! What every structured op comes to: loops, and a map from their counters to each operand's element.

use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::{EffectOn, Effects};

use crate::affine::maps::{as_dim, new_map};
use crate::shared::Ints;

/// Where MLIR keeps the maps of a named op once it has worked them out. Generic syntax shows it.
pub const MEMOIZED_MAPS: &str = "linalg.memoized_indexing_maps";

pub struct Nest {
    /// For each loop, whether its iterations combine into the same element.
    pub reduces: SmallVec<[bool; 8]>,
    pub maps: Vec<AffineMap>,
}

/// `loops path`: the nest of a structured op. It must cope with an op that has only been checked against its schema.
pub struct Loops(pub fn(&Ir, Op) -> Nest);

/// `indexing "mnk: mk, kn -> mn"`: a letter for each loop, and then the subscripts of each operand. `[hy]` is
/// a sliding window, `h * stride + y * dilation`. A loop that the output lacks is a reduction.
pub struct Indexing(pub &'static str);

impl Indexing {
    /// `attr` finds the op's attributes.
    pub fn nest(&self, cx: &Context, attr: &dyn Fn(&str) -> Option<Attr>) -> Nest {
        let (loops, operands) = self.0.split_once(':').expect("the loops come first");
        let counter = |letter: char| cx.affine_dim(loops.find(letter).expect("the letter names a loop") as u32);
        let factors = ["strides", "dilations"].map(|name| -> Ints {
            let numbers = attr(name).and_then(|attr| cx.dense_ints(cx.as_dense(attr)?));
            numbers.into_iter().flatten().take(3).filter_map(|number| number.to_i64()).collect()
        });
        let map = |subscripts: &str| {
            let (mut letters, mut results, mut window) = (subscripts.trim().chars(), Vec::new(), 0);
            while let Some(letter) = letters.next() {
                if letter != '[' {
                    results.push(counter(letter));
                    continue;
                }
                let scaled = |(letter, factors): (char, &Ints)| {
                    cx.affine_scaled(counter(letter), *factors.get(window).unwrap_or(&1))
                };
                let terms = letters.by_ref().take(3).zip(&factors).map(scaled);
                results.extend(terms.reduce(|position, offset| cx.affine(AffineOp::Add, position, offset)));
                window += 1;
            }
            new_map(loops.len(), 0, results)
        };
        let (inputs, output) = operands.split_once("->").expect("the output comes last");
        let reduces = loops.chars().map(|letter| !output.contains(letter)).collect();
        Nest { reduces, maps: inputs.split(',').chain([output]).map(map).collect() }
    }
}

pub fn is_structured(ir: &Ir, op: Op) -> bool {
    ir.info(op).hooks.get::<Loops>().is_some()
}

pub fn nest(ir: &Ir, op: Op) -> Nest {
    ir.info(op).hooks.get::<Loops>().expect("a structured op").0(ir, op)
}

pub fn maps_in(cx: &Context, array: Attr) -> Option<Vec<AffineMap>> {
    cx.as_array(array)?.iter().map(|&map| cx.as_affine_map(map).cloned()).collect()
}

pub fn maps_attr(cx: &Context, maps: &[AffineMap]) -> Attr {
    cx.array_attr(&maps.iter().map(|map| cx.affine_map_attr(map.clone())).collect::<Vec<_>>())
}

pub fn written_maps(ir: &Ir, op: Op) -> Option<Vec<AffineMap>> {
    maps_in(ir, ir.attr(op, if ir.info(op).slot("indexing_maps").is_some() { "indexing_maps" } else { MEMOIZED_MAPS })?)
}

/// The inputs, and the outputs.
pub fn operand_lists<'a>(ir: &'a Ir, op: Op) -> (&'a [Value], &'a [Value]) {
    ir.operands(op).split_at(ir.operand_range(op, 1).start)
}

/// A vector is one element, as a scalar is.
pub fn is_array(cx: &Context, ty: Type) -> bool {
    cx.is_tensor(ty) || cx.is_memref(ty)
}

pub fn array_shape<'c>(ir: &Ir<'c>, value: Value) -> &'c [i64] {
    ir.cx.shape(ir.type_of(value)).filter(|_| is_array(ir, ir.type_of(value))).unwrap_or_default()
}

pub fn element(ir: &Ir, value: Value) -> Type {
    let ty = ir.type_of(value);
    if is_array(ir, ty) { ir.element_type(ty) } else { ty }
}

pub fn has_operand(ir: &Ir, op: Op, is_kind: fn(&Context, Type) -> bool) -> bool {
    ir.operands(op).iter().any(|&operand| is_kind(ir, ir.type_of(operand)))
}

pub fn is_on_tensors(ir: &Ir, op: Op) -> bool {
    has_operand(ir, op, Context::is_tensor) && !has_operand(ir, op, Context::is_memref)
}

pub fn effects<'c>(ir: &Ir<'c>, op: Op) -> Option<Effects<'c>> {
    let (inputs, mut effects) = (operand_lists(ir, op).0.len(), Effects::new());
    let arguments = ir.regions(op).first().map_or(&[][..], |&region| ir.region_arguments(region));
    for (index, &value) in ir.operands(op).iter().enumerate().filter(|&(_, &value)| ir.is_memref(ir.type_of(value))) {
        let on = |kind| EffectOn { kind, value: Some(value), resource: "" };
        let is_read = index < inputs || arguments.get(index).is_none_or(|&argument| ir.is_used(argument));
        effects.extend(is_read.then(|| on(EffectKind::Read)));
        effects.extend((index >= inputs).then(|| on(EffectKind::Write)));
    }
    Some(effects)
}

impl Nest {
    pub fn parallel(loops: usize, maps: Vec<AffineMap>) -> Self {
        Self { reduces: smallvec![false; loops], maps }
    }

    /// For each of so many loops, the first operand and dimension whose size is its trip count.
    pub fn bounding_dims(&self, cx: &Context, loops: usize) -> Option<Vec<(usize, usize)>> {
        let mut found = vec![None; loops];
        for (operand, map) in self.maps.iter().enumerate() {
            for (dim, &result) in map.results.iter().enumerate() {
                if let Some(place) = as_dim(cx, result).and_then(|counter| found.get_mut(counter)) {
                    place.get_or_insert((operand, dim));
                }
            }
        }
        found.into_iter().collect()
    }
}
