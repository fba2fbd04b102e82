//! Further ops for a student's rules to judge, so that a rule that only singles out the given functions fails.
//!
//! They differ from the given ops in their sizes and integer attributes, or take a type from another given op. So
//! they bring up no question that the exercise has not raised.

use std::collections::BTreeMap;

use fastrand::Rng;
use irlab_ir::*;
use irlab_protocol::Program;
use serde::{Deserialize, Serialize};

use crate::reader::Reader;

const TRIES: usize = 400;
const MOST_OF_EACH_VERDICT: usize = 40;
const SIZES: std::ops::RangeInclusive<i64> = 2..=9;

#[derive(Default, Serialize, Deserialize)]
pub struct Probes(Vec<(Probe, bool)>);

#[derive(PartialEq, Serialize, Deserialize)]
struct Probe {
    name: String,
    /// A dictionary, or nothing.
    attributes: String,
    operands: Vec<String>,
    results: Vec<String>,
}

impl Probe {
    fn op(&self) -> String {
        let Self { name, attributes, operands, results } = self;
        let names: Vec<_> = (0..operands.len()).map(|index| format!("%arg{index}")).collect();
        format!("\"{name}\"({}){attributes} : ({}) -> ({})", names.join(", "), operands.join(", "), results.join(", "))
    }

    /// On one line.
    fn function(&self, number: usize) -> String {
        let parameters: Vec<_> =
            self.operands.iter().enumerate().map(|(index, ty)| format!("%arg{index}: {ty}")).collect();
        format!("func.func @probe{number}({}) {{ {} return }}\n", parameters.join(", "), self.op())
    }
}

/// Whether a dialect accepts each probe.
fn verdicts<'p>(reader: Reader, dialect: &str, probes: impl Iterator<Item = &'p Probe>) -> Result<Vec<bool>, String> {
    let source: String = probes.enumerate().map(|(number, probe)| probe.function(number)).collect();
    let mut verdicts = vec![true; source.lines().count()];
    reader.read(&Program { source, dialect: dialect.into(), ..Program::default() }, |parsed| {
        for place in parsed.errors.iter().filter_map(|error| parsed.ir.source.place(error.loc.span, None)) {
            if let Some(verdict) = verdicts.get_mut(place.line as usize - 1) {
                *verdict = false;
            }
        }
        verdicts
    })
}

impl Probes {
    /// `ir` is the input, as the solution's dialect reads it.
    pub fn of_solution(reader: Reader, dialect: &str, ir: &Ir, module: Op) -> Result<Self, String> {
        let is_example = |&op: &Op| {
            let is_own = ir.dialect_of(ir.info(op)).is_some_and(|dialect| dialect.is_loaded());
            is_own && ir.regions(op).is_empty() && !ir.has_trait(op, schema::Trait::Terminator)
        };
        let examples: Vec<_> = ir.pre_order(module).into_iter().filter(is_example).collect();
        let (mut varier, mut probes) = (Varier { ir, examples: &examples, random: Rng::with_seed(1) }, Vec::new());
        for &example in examples.iter().cycle().take(TRIES) {
            let probe = varier.vary(example);
            if !probes.contains(&probe) {
                probes.push(probe);
            }
        }
        let mut counts = [0; 2];
        let has_room = |&(_, is_valid): &(Probe, bool)| {
            counts[usize::from(is_valid)] += 1;
            counts[usize::from(is_valid)] <= if is_valid { MOST_OF_EACH_VERDICT } else { 2 * MOST_OF_EACH_VERDICT }
        };
        let verdicts = verdicts(reader, dialect, probes.iter())?;
        Ok(Self(probes.into_iter().zip(verdicts).filter(has_room).collect()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Names an op on which the dialect disagrees with the solution's.
    pub fn compare(&self, reader: Reader, dialect: &str) -> Result<(), String> {
        let verdicts = verdicts(reader, dialect, self.0.iter().map(|(probe, _)| probe))?;
        match self.0.iter().zip(verdicts).find(|((_, is_valid), verdict)| is_valid != verdict) {
            Some(((probe, true), _)) => Err(format!("It rejects `{}`, which is right.", probe.op())),
            Some(((probe, false), _)) => Err(format!("It accepts `{}`, which is wrong.", probe.op())),
            None => Ok(()),
        }
    }
}

struct Varier<'v, 'c> {
    ir: &'v Ir<'c>,
    examples: &'v [Op],
    random: Rng,
}

fn types(ir: &Ir, op: Op) -> Vec<Type> {
    [&ir.operand_types(op)[..], ir.result_types(op)].concat()
}

impl Varier<'_, '_> {
    /// The same on 32-bit and 64-bit machines, unlike `Rng::usize`.
    fn below(&mut self, count: usize) -> usize {
        self.random.u32(..count.max(1) as u32) as usize
    }

    fn vary(&mut self, op: Op) -> Probe {
        let ir = self.ir;
        let peers: Vec<_> = self.examples.iter().copied().filter(|&peer| ir.op_name(peer) == ir.op_name(op)).collect();
        let (peer, mut types) = (peers[self.below(peers.len())], types(ir, op));
        let (position, change) = (self.below(types.len()), self.below(4));
        if let (0, Some(ty), Some(&other)) = (change, types.get_mut(position), self::types(ir, peer).get(position)) {
            *ty = other;
        }
        // Equal sizes stay equal, so what was right mostly stays right until one size is changed alone.
        let mut sizes = BTreeMap::new();
        let mut shown = Vec::new();
        for (index, &ty) in types.iter().enumerate() {
            let mut shape = ir.shape(ty).unwrap_or_default().to_vec();
            for size in shape.iter_mut().filter(|size| **size > 1) {
                *size = *sizes.entry(*size).or_insert_with(|| self.random.i64(SIZES));
            }
            let dimension = self.below(shape.len());
            if let Some(size) = shape.get_mut(dimension).filter(|size| **size > 0 && index == position && change >= 2) {
                *size = self.random.i64(SIZES);
            }
            shown.push(ir.show(with_shape(ir, ty, &shape)).to_string());
        }
        let results = shown.split_off(ir.operands(op).len());
        Probe { name: ir.op_name(op).into(), attributes: self.attributes(op, peer), operands: shown, results }
    }

    /// Each integer lies between the op's own and its peer's.
    fn attributes(&mut self, op: Op, peer: Op) -> String {
        let (ir, mut attrs) = (self.ir, self.ir.all_attrs(op));
        for NamedAttr { name, value } in &mut attrs {
            if let (Some(own), Some(ty)) = (ir.as_int(*value), ir.attr_type(*value))
                && let Some(other) = ir.attr(peer, ir.name_str(*name)).and_then(|other| ir.as_int(other))
            {
                *value = ir.int_attr(ty, self.random.i64(own.min(other)..=own.max(other)));
            }
        }
        if attrs.is_empty() { String::new() } else { format!(" {}", ir.show(ir.dictionary(&attrs))) }
    }
}

fn with_shape(cx: &Context, ty: Type, shape: &[i64]) -> Type {
    match cx.type_kind(ty) {
        TypeKind::Tensor { shape: Some(_), element, encoding: None } => cx.tensor_type(shape, *element),
        TypeKind::Vector { element, .. } if !cx.is_scalable(ty) => cx.vector_type(shape, *element),
        TypeKind::MemRef { shape: Some(_), element, layout: None, space } => {
            cx.memref_type(Some(shape), *element, None, *space)
        }
        _ => ty,
    }
}
