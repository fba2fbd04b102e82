//! The vector dialect. It runs as on a machine whose `vector.vscale` is 1, so `vector<[4]xf32>` has four elements.

mod arithmetic;
mod memory;
mod shapes;

use irlab_dialects_vector::vector::{self, Vector, masked_op, masking_op};
use irlab_interpreter::*;
use irlab_ir::*;

use crate::control::enter;
use crate::runner::number_text;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        vector::VSCALE_OP => inspect(|_, _| Ok(Datum::index(1))),
        vector::STEP_OP => making(|run, _| run.tabulate(result_shape(run), &mut |index| Ok(Datum::index(index[0])))),
        vector::CONSTANT_MASK_OP => making(|run, _| mask(run, &run.ints("mask_dim_sizes"))),
        vector::CREATE_MASK_OP => making(|run, x| match x.iter().find(|size| size.is_undefined()) {
            Some(undefined) => run.splat(result_shape(run), undefined.clone()),
            None => mask(run, &x.iter().map(Datum::signed).collect::<Dims>()),
        }),
        vector::MASK_OP if masked_op(ir, op).is_none() && ir.operands(op).len() == 2 => control(choose_by_mask),
        vector::MASK_OP => control(|run, _| Ok(enter(run, 0))),
        vector::YIELD_OP => yields(),
        vector::PRINT_OP => on_vectors(|run, x| print(run, &x).map(|()| Data::new())),
        _ => {
            return shapes::evaluate(ir, op)
                .or_else(|| arithmetic::evaluate(ir, op))
                .or_else(|| memory::evaluate(ir, op));
        }
    })
}

/// A vector that was loaded from an element that was never written is one undefined datum. This gives it its lanes.
fn with_lanes(run: &mut Interpreter, value: Value, datum: Datum) -> Outcome<Datum> {
    if datum.is_undefined() { run.splat(Vector::of(run.ir, value).shape, datum) } else { Ok(datum) }
}

fn on_vectors(results: impl Fn(&mut Interpreter, Data) -> Outcome<Data> + 'static) -> Action {
    control(move |run, operands| {
        let mut whole = Data::new();
        for (&value, datum) in run.ir.operands(run.op).iter().zip(operands) {
            whole.push(with_lanes(run, value, datum)?);
        }
        results(run, whole).map(Next::Results)
    })
}

/// For an op with one result.
fn making(result: impl Fn(&mut Interpreter, Data) -> Outcome<Datum> + 'static) -> Action {
    on_vectors(move |run, x| Ok(smallvec![result(run, x)?]))
}

fn result_shape<'c>(run: &Interpreter<'_, 'c>) -> &'c [i64] {
    Vector::result(run.ir, run.op).shape
}

/// The masks that apply to the running op.
struct Masks {
    all: Data,
    /// What the lanes that are off give.
    passthru: Option<Datum>,
}

impl Masks {
    /// The op's own mask, and that of the `vector.mask` around it.
    fn of(run: &mut Interpreter, own: Option<&Datum>) -> Outcome<Self> {
        let (ir, mut around) = (run.ir, Data::new());
        let values = masking_op(ir, run.op).map_or(&[][..], |masking| ir.operands(masking));
        for (&value, datum) in values.iter().zip(run.values(values)?) {
            around.push(with_lanes(run, value, datum)?);
        }
        Ok(Self { all: own.into_iter().chain(around.first()).cloned().collect(), passthru: around.get(1).cloned() })
    }

    /// A mask for something that has no dimensions has one lane.
    fn allow(&self, lane: &[i64]) -> Outcome<bool> {
        for mask in &self.all {
            let place = if lane.is_empty() { 0 } else { mask.position(lane)? };
            if !mask.elements()[place].is_true()? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn mask(run: &mut Interpreter, sizes: &[i64]) -> Outcome<Datum> {
    let is_on =
        |index: &[i64]| sizes.iter().enumerate().all(|(dim, &size)| index.get(dim).copied().unwrap_or(0) < size);
    run.tabulate(result_shape(run), &mut |index| Ok(is_on(index).into()))
}

/// With no op to mask, the lanes that are on come from what the region yields.
fn choose_by_mask(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let resume = move |run: &mut Interpreter, mut results: Data| {
        if let Some(first) = results.first_mut() {
            let choose = |lane: &[Datum]| Ok(lane[if lane[0].is_true()? { 1 } else { 2 }].clone());
            *first = run.map_elements(&[x[0].clone(), first.clone(), x[1].clone()], &choose)?;
        }
        Ok(Next::Results(results))
    };
    Ok(Next::Enter(run.ir.body(run.op, 0), Data::new(), Some(Box::new(resume))))
}

fn print(run: &mut Interpreter, x: &[Datum]) -> Outcome {
    // In the order of the dialect's enum.
    const PUNCTUATION: [&str; 5] = ["", "\n", ", ", "( ", " )"];
    let (ir, op) = (run.ir, run.op);
    if let Some(text) = ir.attr(op, "stringLiteral").and_then(|text| ir.as_name(text)) {
        return run.print(&String::from_utf8_lossy(ir.name_text(text).bytes()));
    }
    let mut text = String::new();
    if let [datum] = x {
        let printed = Vector::operand(ir, op, 0);
        let is_unsigned = printed.element == Type::INDEX || Number::of(ir, printed.ty).is_some_and(Number::is_unsigned);
        let shape = if printed.rank() == 0 && !printed.is_scalar() { &[1] } else { printed.shape };
        write_rows(&mut text, shape, datum.elements(), is_unsigned)?;
    }
    run.print(&(text + PUNCTUATION[ir.attr_enum(op, "punctuation").unwrap_or(0) as usize]))
}

fn write_rows(text: &mut String, shape: &[i64], elements: &[Datum], is_unsigned: bool) -> Outcome {
    let [rows, inner @ ..] = shape else {
        let number = elements[0].defined("prints")?;
        *text += &if is_unsigned { number.int().unsigned().to_string() } else { number_text(number)? };
        return Ok(());
    };
    for (position, row) in elements.chunks(elements.len() / *rows as usize).enumerate() {
        *text += if position == 0 { "( " } else { ", " };
        write_rows(text, inner, row, is_unsigned)?;
    }
    *text += " )";
    Ok(())
}
