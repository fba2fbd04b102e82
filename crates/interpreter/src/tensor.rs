//! Arrays as values, and indices into arrays.

use irlab_ir::*;

use crate::{Datum, Fault, Interpreter, Outcome, touches};

/// Sizes, strides or an index.
pub type Dims = SmallVec<[i64; 4]>;

#[derive(Clone, Debug)]
pub struct Tensor {
    pub shape: Dims,
    /// In row-major order.
    pub elements: Vec<Datum>,
}

pub fn row_major_strides(shape: &[i64]) -> Dims {
    let mut strides: Dims = smallvec![1; shape.len()];
    for dim in (1..shape.len()).rev() {
        strides[dim - 1] = strides[dim].wrapping_mul(shape[dim]);
    }
    strides
}

/// In row-major order. A shape with no dimensions has one index.
pub fn for_each_index(shape: &[i64], visit: &mut dyn FnMut(&[i64]) -> Outcome) -> Outcome {
    if shape.iter().any(|&size| size <= 0) {
        return Ok(());
    }
    let mut counters: Dims = smallvec![0; shape.len()];
    let index = &mut counters[..];
    loop {
        visit(index)?;
        let Some(dim) = (0..shape.len()).rfind(|&dim| index[dim] + 1 < shape[dim]) else { return Ok(()) };
        index[dim] += 1;
        index[dim + 1..].fill(0);
    }
}

#[inline]
pub(crate) fn check_index(shape: &[i64], index: &[i64]) -> Outcome {
    if index.len() == shape.len() && index.iter().zip(shape).all(|(&at, &size)| 0 <= at && at < size) {
        Ok(())
    } else {
        Err(Fault::out_of_bounds(shape, index))
    }
}

impl Datum {
    /// Where an index is among the [elements](Self::elements) of a tensor.
    #[inline]
    pub fn position(&self, index: &[i64]) -> Outcome<usize> {
        let shape = self.shape();
        check_index(shape, index)?;
        Ok(index.iter().zip(shape).fold(0, |position, (at, size)| position * size + at) as usize)
    }

    /// An element of a tensor or of a memref.
    #[inline]
    pub fn get(&self, index: &[i64]) -> Outcome<Self> {
        match self {
            Self::MemRef(memref) => memref.load(index),
            _ => {
                let position = self.position(index)?;
                if touches::is_recording() {
                    touches::note_read(self, Some(position));
                }
                Ok(self.elements()[position].clone())
            }
        }
    }

    /// Changes this tensor, or the memory behind this memref.
    #[inline]
    pub fn set(&mut self, index: &[i64], element: Self) -> Outcome {
        if let Self::MemRef(memref) = self {
            return memref.store(index, element);
        }
        let position = self.position(index)?;
        match self {
            Self::Tensor(tensor) if touches::is_recording() => touches::write(tensor, position, element),
            _ => self.elements_mut()[position] = element,
        }
        Ok(())
    }

    /// The elements of a tensor of sizes or of indices.
    pub fn as_indices(&self) -> Outcome<Dims> {
        self.elements().iter().map(Self::as_index).collect()
    }
}

impl Interpreter<'_, '_> {
    /// A new tensor, with an element for each index.
    pub fn tabulate(&mut self, shape: &[i64], element: &mut dyn FnMut(&[i64]) -> Outcome<Datum>) -> Outcome<Datum> {
        let mut elements = Vec::with_capacity(self.reserve(shape)?);
        for_each_index(shape, &mut |index| {
            elements.push(element(index)?);
            Ok(())
        })?;
        Ok(Datum::array(shape, elements))
    }

    pub fn splat(&mut self, shape: &[i64], element: Datum) -> Outcome<Datum> {
        Ok(Datum::array(shape, vec![element; self.reserve(shape)?]))
    }

    /// The same elements in another shape.
    pub fn reshape(&mut self, tensor: &Datum, shape: &[i64]) -> Outcome<Datum> {
        if self.reserve(shape)? != tensor.elements().len() {
            return Err(Fault::shapes(tensor.shape(), shape));
        }
        Ok(Datum::array(shape, tensor.elements().to_vec()))
    }

    /// Pays for the copy that [`Datum::set`] makes of a tensor that another value shares.
    pub fn prepare_to_change(&mut self, array: &Datum) -> Outcome {
        if matches!(array, Datum::Tensor(tensor) if std::rc::Rc::strong_count(tensor) > 1) {
            self.reserve(array.shape())?;
        }
        Ok(())
    }
}
