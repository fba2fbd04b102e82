//! The bounds on a run's time and memory.

use std::rc::Rc;

use irlab_ir::*;

use crate::rules::SHAPE;
use crate::{Datum, Fault, Interpreter, Outcome};

/// The steps of [`Limits::BRIEF`].
pub const MOST_STEPS: u64 = 1_000_000;
pub const MOST_CALL_DEPTH: usize = 10_000;
const STEPS_BETWEEN_REPORTS: u64 = 1_000_000;
/// Making so many elements of an array costs a step.
const ELEMENTS_OF_A_STEP: u64 = 4;
/// What a buffer costs besides its cells, in elements.
const BUFFER_OVERHEAD: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For all the calls of one [`Interpreter`] together. An op is a step, and one on arrays is several.
    pub steps: u64,
    /// Of all arrays that exist at once. Each takes 16 bytes, as do 16 bytes of printed text.
    pub elements: u64,
}

impl Limits {
    /// For a run that someone waits for as they type.
    pub const BRIEF: Self = Self { steps: MOST_STEPS, elements: 1 << 22 };
    /// For a run that someone has asked the page to go on with. A tab has less memory than a process.
    pub const PATIENT: Self = Self { steps: 1_000_000_000, elements: 1 << 24 };
    /// For the command.
    pub const LONG: Self = Self { steps: 1_000_000_000, elements: 1 << 26 };
}

impl Interpreter<'_, '_> {
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Outcome {
        self.spent = self.spent.saturating_add(steps);
        if self.spent > self.checkpoint { self.pass_checkpoint() } else { Ok(()) }
    }

    #[cold]
    fn pass_checkpoint(&mut self) -> Outcome {
        if self.spent > self.limits.steps {
            return Err(self.out_of_steps());
        }
        if let Some(report) = self.on_progress.filter(|_| self.checkpoint > 0) {
            report(self.steps);
        }
        self.checkpoint = self.limits.steps.min(self.spent.saturating_add(STEPS_BETWEEN_REPORTS));
        Ok(())
    }

    fn out_of_steps(&self) -> Box<Fault> {
        let budget = match self.limits.steps {
            1_000_000 => "a million".into(),
            1_000_000_000 => "a billion".into(),
            steps => steps.to_string(),
        };
        let cause = if self.steps < self.spent / 10 {
            ", since work on a large array counts as many steps."
        } else {
            ". Does every loop end?"
        };
        Fault::limit(format!("the budget of {budget} steps is used up{cause}"))
    }

    /// Pays for an array of this shape before it is made, and says how many elements it has.
    pub fn reserve(&mut self, shape: &[i64]) -> Outcome<usize> {
        if shape.iter().any(|&size| size < 0) {
            return Err(Fault::undefined(&SHAPE, format!("is given the sizes {shape:?}, of which one is negative")));
        }
        let count = shape.iter().fold(1u64, |count, &size| count.saturating_mul(size as u64));
        self.hold(count.saturating_add(BUFFER_OVERHEAD))?;
        self.spend(count / ELEMENTS_OF_A_STEP)?;
        Ok(count as usize)
    }

    pub fn print(&mut self, text: &str) -> Outcome {
        self.hold(text.len().div_ceil(16) as u64)?;
        self.printed.push_str(text);
        Ok(())
    }

    /// `held` only grows, until it passes the limit. Only then is it worth counting what is still in use.
    fn hold(&mut self, count: u64) -> Outcome {
        if self.held.saturating_add(count) > self.limits.elements {
            self.heap.addresses.forget_dead();
            let (held, arrays) = self.count_held();
            self.held = held;
            self.spend(arrays)?;
        }
        self.held = self.held.saturating_add(count);
        if self.held > self.limits.elements {
            let most = self.limits.elements;
            let unit = if self.heap.addresses.has_bytes { " After lowering, each byte counts as one." } else { "" };
            return Err(Fault::limit(format!("the arrays would have over {most} elements in all.{unit}")));
        }
        Ok(())
    }

    /// The elements in use, and how many data were looked at to count them.
    fn count_held(&self) -> (u64, u64) {
        let buffers = self
            .heap
            .unfreed()
            .chain(self.heap.addresses.all())
            .map(|buffer| (Rc::as_ptr(buffer).addr(), buffer.cells.borrow().len()));
        let mut sizes: HashMap<usize, usize> = buffers.collect();
        let mut pending: Vec<_> = self.slots.all(self.ir).chain(self.globals.values()).collect();
        let looked_at = sizes.len() + pending.len();
        while let Some(datum) = pending.pop() {
            match datum {
                Datum::Tensor(tensor) => _ = sizes.insert(Rc::as_ptr(tensor).addr(), tensor.elements.len()),
                Datum::MemRef(view) => {
                    _ = sizes.insert(Rc::as_ptr(&view.buffer).addr(), view.buffer.cells.borrow().len())
                }
                Datum::Tuple(members) if sizes.insert(Rc::as_ptr(members).addr(), members.len()).is_none() => {
                    pending.extend(members.iter());
                }
                _ => {}
            }
        }
        let in_arrays: u64 = sizes.values().map(|&size| size as u64 + BUFFER_OVERHEAD).sum();
        (in_arrays + self.printed.len() as u64 / 16, looked_at as u64)
    }
}
