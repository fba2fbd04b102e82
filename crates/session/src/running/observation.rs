//! All that a caller can see of a run, and whether a pass has kept it.

use irlab_evaluators::{Adapter, Convention, rounds_freely};
use irlab_interpreter::{Data, Datum, Interpreter, Stop, row_major_strides};
use irlab_ir::{FloatFormat, Ir, Op, Type};

/// Of a value in a message.
const MOST_LETTERS: usize = 2_000;

pub struct Observation {
    /// A memref is given as what it holds.
    pub results: Data,
    /// What each argument holds afterwards, if it is a memref that has not been freed.
    pub memories: Vec<Option<Datum>>,
    printed: String,
    /// An op that ran lets passes change how floats are rounded.
    has_fast_math: bool,
    /// How many of the ops that ran leave their rounding open.
    free_roundings: usize,
}

impl Observation {
    pub fn of_call(interpreter: &mut Interpreter, function: &Adapter, arguments: Data) -> Result<Self, Stop> {
        let contents = |datum: &Datum| if let Datum::MemRef(memref) = datum { memref.contents().ok() } else { None };
        let results = function.call(interpreter, arguments.clone())?;
        let is_fast = |&op: &Op| interpreter.ir.attr_enum(op, "fastmath").is_some_and(|flags| flags != 0);
        Ok(Self {
            has_fast_math: interpreter.ops_that_ran().iter().any(is_fast),
            free_roundings: interpreter.ops_that_ran().iter().filter(|&&op| rounds_freely(interpreter.ir, op)).count(),
            results: results.into_iter().map(|result| contents(&result).unwrap_or(result)).collect(),
            memories: arguments.iter().map(contents).collect(),
            printed: irlab_protocol::without_addresses(&interpreter.printed).collect::<Vec<_>>().join(" "),
        })
    }

    /// Whether ops that leave their rounding open have been lowered to ones that fix it.
    pub fn is_rounded_anew(&self, after: &Self) -> bool {
        after.free_roundings < self.free_roundings
    }

    /// What the function does now that it did not do before, such as "returns 3 in place of 4".
    pub fn difference(&self, ir: &Ir, signature: &Convention, after: &Self) -> Option<String> {
        let is_rough = self.has_fast_math || self.is_rounded_anew(after);
        for (index, (before, &ty)) in self.results.iter().zip(&signature.results).enumerate() {
            if let Some(change) = Self::change(ir, before, after.results.get(index)?, ty, is_rough) {
                let which = if self.results.len() > 1 { format!(" as result {}", index + 1) } else { String::new() };
                return Some(format!("returns {change}{which}"));
            }
        }
        for (index, (before, &ty)) in self.memories.iter().zip(&signature.inputs).enumerate() {
            let change = match (before, after.memories.get(index)?) {
                (Some(before), Some(after)) => Self::change(ir, before, after, ty, is_rough),
                (Some(_), None) => return Some(format!("frees argument {}", index + 1)),
                (None, _) => None,
            };
            if let Some(change) = change {
                return Some(format!("leaves {change} in argument {}", index + 1));
            }
        }
        if self.printed == after.printed || is_rough && self.prints_roughly_as(after) {
            return None;
        }
        let (before, after) = self.lines().zip(after.lines()).find(|(before, after)| before != after)?;
        Some(format!("prints {after} in place of {before}"))
    }

    /// Such as "3 in place of 4", or for arrays of one shape "3 in place of 4 at [0, 2]".
    fn change(ir: &Ir, before: &Datum, after: &Datum, ty: Type, is_rough: bool) -> Option<String> {
        let is_kept = |before: &Datum, after: &Datum| {
            // Passes may make anything of what is undefined.
            let is_open = before.is_undefined() || matches!(before, Datum::Function(_));
            is_open || before.is_same(after) || is_rough && is_roughly(before, after)
        };
        let words = |before, after| format!("{} in place of {}", shown(ir, after, ty), shown(ir, before, ty));
        let shape = before.shape();
        if shape.is_empty() || shape != after.shape() {
            return (!before.agrees(after, &is_kept)).then(|| words(before, after));
        }
        let (before, after) = (before.elements(), after.elements());
        let at = before.iter().zip(after).position(|(before, after)| !before.agrees(after, &is_kept))?;
        let strides = row_major_strides(shape);
        let index: Vec<_> = strides.iter().zip(shape).map(|(stride, size)| at as i64 / stride % size).collect();
        Some(format!("{} at {index:?}", words(&before[at], &after[at])))
    }

    fn prints_roughly_as(&self, after: &Self) -> bool {
        let [before, after] =
            [self, after].map(|run| run.printed.split([' ', '\n', ',', '[', ']']).collect::<Vec<_>>());
        let number = |word: &str| word.parse().ok().map(|value| Datum::rounded(FloatFormat::F64, value));
        let is_kept = |(before, after): (&&str, &&str)| {
            before == after
                || number(before).zip(number(after)).is_some_and(|(before, after)| is_roughly(&before, &after))
        };
        before.len() == after.len() && before.iter().zip(&after).all(is_kept)
    }

    /// The printed lines in quotes, and then a word for their end.
    fn lines(&self) -> impl Iterator<Item = String> {
        self.printed.split('\n').map(|line| format!("{line:?}")).chain(["nothing".into()])
    }
}

/// Fast math may skip a rounding to a narrow format, and with it an overflow.
fn is_roughly(before: &Datum, after: &Datum) -> bool {
    const TOLERANCE: f64 = 1e-2;
    let Some((before, after)) = before.as_float().zip(after.as_float()) else { return false };
    !before.is_finite() || (before.to_f64() - after.to_f64()).abs() <= TOLERANCE * before.to_f64().abs().max(1.0)
}

/// A long array is cut short.
pub fn shown(ir: &Ir, datum: &Datum, ty: Type) -> String {
    let text = datum.show(ir, ty);
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
