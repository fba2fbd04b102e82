//! How a dialect says what its ops do.

use irlab_ir::*;

use crate::{Data, Datum, Fault, Interpreter, Outcome, touches};

/// What one op does with its operands. It is made when the op first runs, so it can hold what the attributes say.
pub enum Action {
    /// It only looks at its operands, and has at most one result. The interpreter runs these in a tight loop.
    Plain(Plain),
    Control(Control),
}

type Plain = Box<dyn Fn(&mut Interpreter, &[Datum]) -> Outcome<Option<Datum>>>;
type Control = Box<dyn Fn(&mut Interpreter, Data) -> Outcome<Next>>;

/// Goes on with an op after its region has yielded.
pub type Resume = Box<dyn FnMut(&mut Interpreter, Data) -> Outcome<Next>>;

/// A hook that gives a verified op its action, if it can run. An op's own hook comes before its dialect's evaluator.
pub struct Evaluate(pub fn(&Ir, Op) -> Option<Action>);

/// The actions of a whole dialect. They are kept apart from its definition, so that only a run loads them.
pub struct Evaluator {
    pub dialect: &'static str,
    pub evaluate: Evaluate,
    /// Sees the function that a run is to start with, and may refuse it.
    pub admit: fn(&Ir, Op) -> Outcome,
}

/// Where control goes from an op.
pub enum Next {
    /// The op is done.
    Results(Data),
    /// To another block of the same region.
    Jump(Block, Data),
    /// Into a region of the op. Without a [`Resume`], what the region yields is the op's results.
    Enter(Block, Data, Option<Resume>),
    /// Only for a [`Resume`]: into a region again, and then back to it.
    Repeat(Block, Data),
    /// Out of the region, or out of the function.
    Yield(Data),
    /// Into the entry block of a function.
    Call(Block, Data),
}

pub fn control(action: impl Fn(&mut Interpreter, Data) -> Outcome<Next> + 'static) -> Action {
    Action::Control(Box::new(action))
}

/// For a terminator that hands its operands to the op around it.
pub fn yields() -> Action {
    control(|_, operands| Ok(Next::Yield(operands)))
}

/// For an op with one result, which may be made out of an operand.
pub fn compute(result: impl Fn(&mut Interpreter, Data) -> Outcome<Datum> + 'static) -> Action {
    control(move |run, operands| Ok(Next::Results(smallvec![result(run, operands)?])))
}

/// The same for an op that only looks at its operands, which is quicker.
pub fn inspect(result: impl Fn(&mut Interpreter, &[Datum]) -> Outcome<Datum> + 'static) -> Action {
    Action::Plain(Box::new(move |run, operands| result(run, operands).map(Some)))
}

/// For an op with no result.
pub fn effect(act: impl Fn(&mut Interpreter, &[Datum]) -> Outcome + 'static) -> Action {
    Action::Plain(Box::new(move |run, operands| act(run, operands).map(|()| None)))
}

/// For an op on numbers, which also applies to each element of arrays. An undefined operand is the result.
pub fn elementwise(function: impl Fn(&[Datum]) -> Outcome<Datum> + 'static) -> Action {
    inspect(move |run, operands| run.map_defined(operands, &function))
}

impl Interpreter<'_, '_> {
    /// As [`map_elements`](Self::map_elements), but where an operand is undefined, that is the result.
    #[inline]
    pub fn map_defined(&mut self, operands: &[Datum], function: &dyn Fn(&[Datum]) -> Outcome<Datum>) -> Outcome<Datum> {
        if operands.iter().all(|operand| matches!(operand, Datum::Int(..) | Datum::Float(..))) {
            return function(operands);
        }
        self.map_elements(operands, &|x| match x.iter().find(|datum| datum.is_undefined()) {
            Some(undefined) => Ok(undefined.clone()),
            None => function(x),
        })
    }

    /// Applies `function` at each position of the operands that are arrays. The others are the same at every position.
    #[inline]
    pub fn map_elements(
        &mut self,
        operands: &[Datum],
        function: &dyn Fn(&[Datum]) -> Outcome<Datum>,
    ) -> Outcome<Datum> {
        match operands.iter().find(|datum| matches!(datum, Datum::Tensor(_))) {
            Some(first) => self.map_arrays(first.shape(), operands, function),
            None => function(operands),
        }
    }

    fn map_arrays(
        &mut self,
        shape: &[i64],
        operands: &[Datum],
        function: &dyn Fn(&[Datum]) -> Outcome<Datum>,
    ) -> Outcome<Datum> {
        if let Some(other) = operands.iter().find(|it| matches!(it, Datum::Tensor(other) if *other.shape != *shape)) {
            return Err(Fault::shapes(shape, other.shape()));
        }
        let count = self.reserve(shape)?;
        if touches::is_recording() {
            for operand in operands {
                touches::note_read(operand, None);
            }
        }
        let (mut elements, mut here) = (Vec::with_capacity(count), operands.to_vec());
        for position in 0..count {
            for (element, operand) in here.iter_mut().zip(operands) {
                if let Datum::Tensor(tensor) = operand {
                    *element = tensor.elements[position].clone();
                }
            }
            elements.push(function(&here)?);
        }
        Ok(Datum::array(shape, elements))
    }
}
