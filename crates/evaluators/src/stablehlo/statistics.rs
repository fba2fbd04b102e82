//! Batch normalization, and random numbers.

use irlab_interpreter::*;
use irlab_ir::*;

use super::numbers::whole;
use super::shapes::list;
use super::{attr_int, check_same, result_number};

const NORMAL: u64 = 2;

/// The operands of a batch normalization, as `f64`.
struct Batch {
    operands: Vec<Vec<f64>>,
    shape: Dims,
    features: usize,
    /// How many neighbouring elements have the same feature.
    run_length: usize,
    epsilon: f64,
    number: Number,
}

impl Batch {
    fn of(run: &mut Interpreter, x: &[Datum]) -> Outcome<Self> {
        let (shape, axis) = (x[0].shape(), attr_int(run, "feature_index") as usize);
        let mut operands = Vec::new();
        for operand in x {
            check_same(operand.shape(), if operand.shape().len() == 1 { &shape[axis..=axis] } else { shape })?;
            run.reserve(operand.shape())?;
            operands.push(
                operand
                    .elements()
                    .iter()
                    .map(|it| Ok(it.defined("computes with")?.to_f64()))
                    .collect::<Outcome<_>>()?,
            );
        }
        let epsilon = run.ir.attr(run.op, "epsilon").and_then(|attr| run.ir.as_float(attr)).map_or(0.0, Float::to_f64);
        let (features, run_length) = (shape[axis] as usize, row_major_strides(shape)[axis] as usize);
        Ok(Self { operands, shape: shape.into(), features, run_length, epsilon, number: result_number(run)? })
    }

    /// Each position with its feature.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.operands[0].len()).map(|at| (at, at / self.run_length % self.features))
    }

    fn per_feature(&self) -> f64 {
        self.operands[0].len() as f64 / self.features as f64
    }

    fn sums(&self, term: &dyn Fn(usize, usize) -> f64) -> Vec<f64> {
        let mut sums = vec![0.0; self.features];
        for (at, feature) in self.places() {
            sums[feature] += term(at, feature);
        }
        sums
    }

    fn tensor(&self, element: &dyn Fn(usize, usize) -> f64) -> Datum {
        Datum::array(
            &self.shape,
            self.places().map(|(at, feature)| self.number.with_value(element(at, feature))).collect(),
        )
    }

    fn vector(&self, values: &[f64]) -> Datum {
        Datum::array(&[values.len() as i64], values.iter().map(|&value| self.number.with_value(value)).collect())
    }

    fn normalized(&self, mean: &[f64], variance: &[f64]) -> Datum {
        let [input, scale, offset] = [0, 1, 2].map(|nth| &self.operands[nth]);
        self.tensor(&|at, f| (input[at] - mean[f]) / libm::sqrt(variance[f] + self.epsilon) * scale[f] + offset[f])
    }
}

pub fn batch_norm_inference(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let batch = Batch::of(run, &x)?;
    Ok(batch.normalized(&batch.operands[3], &batch.operands[4]))
}

pub fn batch_norm_training(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let batch = Batch::of(run, &x)?;
    let (input, count) = (&batch.operands[0], batch.per_feature());
    let mean = batch.sums(&|at, _| input[at] / count);
    let variance = batch.sums(&|at, f| (input[at] - mean[f]) * (input[at] - mean[f]) / count);
    Ok(Next::Results(smallvec![batch.normalized(&mean, &variance), batch.vector(&mean), batch.vector(&variance)]))
}

pub fn batch_norm_grad(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let batch = Batch::of(run, &x)?;
    let [input, scale, mean, variance, gradient] = [0, 1, 2, 3, 4].map(|nth| &batch.operands[nth]);
    let deviation = |f: usize| libm::sqrt(variance[f] + batch.epsilon);
    let normal = |at: usize, f: usize| (input[at] - mean[f]) / deviation(f);
    let (of_scale, of_offset) = (batch.sums(&|at, f| gradient[at] * normal(at, f)), batch.sums(&|at, _| gradient[at]));
    let of_input = batch.tensor(&|at, f| {
        scale[f] / deviation(f) * (gradient[at] - (of_offset[f] + normal(at, f) * of_scale[f]) / batch.per_feature())
    });
    Ok(Next::Results(smallvec![of_input, batch.vector(&of_scale), batch.vector(&of_offset)]))
}

/// The seed is the op's place in the text and how often it has run, so that passes do not change the numbers.
pub fn rng(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let times = run.globals.get(&run.op).map_or(0, Datum::signed);
    run.globals.insert(run.op, Datum::index(times + 1));
    let mut random = fastrand::Rng::with_seed(u64::from(run.ir.loc(run.op).span.start) << 32 ^ times as u64);
    let (a, b, number) = (x[0].defined("computes with")?, x[1].defined("computes with")?, result_number(run)?);
    let is_normal = run.ir.attr_enum(run.op, "rng_distribution") == Some(NORMAL);
    run.tabulate(&list(run, &x, 2)?, &mut |_| {
        Ok(match number {
            Number::Int { width, .. } => {
                let (low, high) = (whole(a, number), whole(b, number));
                ApInt::from_i64(width, if low < high { random.i64(low..high) } else { low }).into()
            }
            _ if is_normal => {
                let radius = libm::sqrt(-2.0 * libm::log(1.0 - random.f64()));
                number.with_value(a.to_f64() + b.to_f64() * radius * libm::cos(std::f64::consts::TAU * random.f64()))
            }
            _ => {
                let drawn = number.with_value(a.to_f64() + (b.to_f64() - a.to_f64()) * random.f64());
                if drawn.to_f64() < b.to_f64() { drawn } else { a.clone() }
            }
        })
    })
}
