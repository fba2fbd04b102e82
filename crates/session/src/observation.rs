//! All that a caller can see of a run, and whether a pass has kept it.

use irlab_interpreter::{Data, Datum, Interpreter, Stop};
use irlab_ir::{Ir, Op, Type};
use irlab_verify::function_signature;

/// Of a value in a message.
const MOST_LETTERS: usize = 200;

pub struct Observation {
    /// A memref is given as what it holds.
    pub results: Data,
    /// What each argument holds afterwards, if it is a memref that has not been freed.
    memories: Vec<Option<Datum>>,
    printed: String,
}

impl Observation {
    pub fn of_call(interpreter: &mut Interpreter, function: Op, arguments: Data) -> Result<Self, Stop> {
        let contents = |datum: &Datum| if let Datum::MemRef(memref) = datum { memref.contents().ok() } else { None };
        let results = interpreter.call(function, arguments.clone())?;
        // Addresses depend on which buffers were made before.
        let words = interpreter.printed.split(' ').filter(|word| !word.starts_with("0x"));
        Ok(Self {
            results: results.into_iter().map(|result| contents(&result).unwrap_or(result)).collect(),
            memories: arguments.iter().map(contents).collect(),
            printed: words.collect::<Vec<_>>().join(" "),
        })
    }

    /// What the function does now that it did not do before, such as "returns 3 in place of 4".
    pub fn difference(&self, ir: &Ir, function: Op, after: &Self) -> Option<String> {
        let signature = function_signature(ir, function)?;
        let compare = |before: &Datum, after: &Datum, ty: Type| {
            // Passes may make anything of what is undefined.
            let is_open = |before: &Datum| before.is_undefined() || matches!(before, Datum::Function(_));
            let is_kept = before.agrees(after, &|before, after| is_open(before) || before.is_same(after))
                || allows_rounding(ir, function)
                    && before.agrees(after, &|before, after| is_open(before) || after.is_close(before));
            (!is_kept).then(|| format!("{} in place of {}", shown(ir, after, ty), shown(ir, before, ty)))
        };
        for (index, (before, &ty)) in self.results.iter().zip(&signature.results).enumerate() {
            if let Some(change) = compare(before, after.results.get(index)?, ty) {
                let which = if self.results.len() > 1 { format!(" as result {}", index + 1) } else { String::new() };
                return Some(format!("returns {change}{which}"));
            }
        }
        for (index, (before, &ty)) in self.memories.iter().zip(&signature.inputs).enumerate() {
            let change = match (before, after.memories.get(index)?) {
                (Some(before), Some(after)) => compare(before, after, ty),
                (Some(_), None) => return Some(format!("frees argument {}", index + 1)),
                (None, _) => None,
            };
            if let Some(change) = change {
                return Some(format!("leaves {change} in argument {}", index + 1));
            }
        }
        let lines = |printed: &'_ str| {
            printed.split('\n').map(|line| format!("{line:?}")).chain(["nothing".into()]).collect::<Vec<_>>()
        };
        let (before, after) = lines(&self.printed).into_iter().zip(lines(&after.printed)).find(|(a, b)| a != b)?;
        Some(format!("prints {after} in place of {before}"))
    }
}

/// Flags of fast math let passes change how floats are rounded.
fn allows_rounding(ir: &Ir, function: Op) -> bool {
    let root = ir.parent_op(function).unwrap_or(function);
    ir.pre_order(root).into_iter().any(|op| ir.attr_enum(op, "fastmath").is_some_and(|flags| flags != 0))
}

/// A long array is cut short.
pub fn shown(ir: &Ir, datum: &Datum, ty: Type) -> String {
    let text = datum.show(ir, ty);
    match text.char_indices().nth(MOST_LETTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
