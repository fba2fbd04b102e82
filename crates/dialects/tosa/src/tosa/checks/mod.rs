//! The rules of the ops, by kind of op, and what their checks share.

pub mod block_scaling;
pub mod convolution;
pub mod elementwise;
pub mod fourier;
pub mod indexing;
pub mod layout;
pub mod matmul;
pub mod pooling;
pub mod reduction;
pub mod rescale;
pub mod resize;
pub mod shapes;
mod windows;
mod zero_points;

use irlab_ir::*;
use irlab_passes::constant;

use super::types::quantized_width;

function_rule! {
    /// Only `cast`, `rescale` and the ops that accumulate change the type of elements. Everywhere else it stays as it is,
    /// so that each rounding is written in the program.
    pub ELEMENTS = "tosa.element-type", "An op keeps the type of its elements",
    ("%a: tensor<2x3xf32>") "%b = tosa.reverse %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<2x3x" ["f16" => "f32"] ">"
}

/// An op that fits its definition, and the rule that a failure would break.
#[derive(Clone, Copy)]
pub struct Checker<'a, 'c> {
    pub ir: &'a Ir<'c>,
    pub op: Op,
    pub rule: &'static Rule,
}

/// A type, and what a message calls the value that has it.
#[derive(Clone, Copy)]
pub struct Named<'n>(pub &'n str, pub Type);

impl<'a> Checker<'a, '_> {
    pub fn under(self, rule: &'static Rule) -> Self {
        Self { rule, ..self }
    }

    #[cold]
    pub fn error(self, message: String) -> Error {
        op_error!(self.ir, self.op, *self.rule, "{message}")
    }

    pub fn loc(self) -> Loc {
        self.ir.loc(self.op)
    }

    pub fn operand(self, index: usize) -> Type {
        self.ir.type_of(self.ir.operand(self.op, index))
    }

    pub fn result(self) -> Type {
        self.ir.result_types(self.op)[0]
    }

    /// Nothing if the operand has no rank.
    pub fn operand_shape(self, index: usize) -> Option<&'a [i64]> {
        self.ir.shape(self.operand(index))
    }

    pub fn result_shape(self) -> Option<&'a [i64]> {
        self.ir.shape(self.result())
    }

    pub fn axis(self) -> i64 {
        self.ir.attr_int(self.op, "axis").expect("the schema requires it")
    }

    pub fn ints(self, name: &str) -> SmallVec<[i64; 4]> {
        self.ir.attr_ints(self.op, name)
    }

    pub fn is_set(self, name: &str) -> bool {
        self.ir.attr(self.op, name) == Some(Attr::TRUE)
    }

    /// The integers in an operand that is a constant.
    pub fn constant(self, index: usize) -> Option<Vec<i64>> {
        integers(self.ir, constant(self.ir, self.ir.operand(self.op, index))?)
    }

    /// The first element of an operand that is a constant.
    pub fn first_element(self, index: usize) -> Option<Attr> {
        let dense = self.ir.as_dense(constant(self.ir, self.ir.operand(self.op, index))?)?;
        let element = self.ir.element_type(dense.ty);
        self.ir.bit_width(element)?;
        Some(self.ir.unpack(element, dense.stored().next()?))
    }

    pub fn quote(self, ty: Type) -> String {
        self.ir.quoted_types(&[ty])
    }

    /// The operand has the result's element type.
    pub fn keeps_elements(self, operand: usize) -> Result {
        self.same_elements(Named("input", self.operand(operand)), Named("output", self.result()))
    }

    /// As in MLIR, only integers, floats and types with one scale are compared.
    pub fn same_elements(self, Named(name, ty): Named, Named(other_name, other): Named) -> Result {
        let elements = [ty, other].map(|ty| self.ir.element_type(ty));
        let is_compared = |&ty: &Type| self.ir.bit_width(ty).or(quantized_width(self.ir, ty)).is_some();
        if elements[0] == elements[1] || !elements.iter().all(is_compared) {
            return Ok(());
        }
        let [found, other_found] = elements.map(|element| self.quote(element));
        let message =
            format!("expect {name} and {other_name} to have same element type, got {found} and {other_found}");
        let error = self.under(&ELEMENTS).error(message);
        Err(error.mismatch(Side::new(name, self.loc(), &[ty]), Side::new(other_name, self.loc(), &[other])))
    }

    /// One tensor could have both types.
    pub fn compatible_types(self, Named(name, ty): Named, Named(other_name, other): Named) -> Result {
        let elements = [ty, other].map(|ty| self.ir.element_type(ty));
        let (aspect, shown) = if elements[0] != elements[1] {
            ("element type", elements)
        } else if !self.ir.compatible_shapes(ty, other) {
            ("shapes", [ty, other])
        } else {
            return Ok(());
        };
        let [found, other_found] = shown.map(|ty| self.quote(ty));
        let error = self.error(format!("require same {aspect} for {name} ({found}) and {other_name} ({other_found})"));
        Err(error.mismatch(Side::new(other_name, self.loc(), &[other]), Side::new(name, self.loc(), &[ty])))
    }

    /// The error for a result that is not compatible with the type that follows from the operands.
    pub fn not_as_inferred(self, inferred: Type) -> Error {
        let (wanted, written) = (self.quote(inferred), self.quote(self.result()));
        let error = self
            .error(format!("inferred type(s) {wanted} are incompatible with return type(s) of operation {written}"));
        self.with_result(error, inferred).followed_by(self.error("failed to infer returned types".into()))
    }

    pub fn result_fits(self, inferred: Type) -> Result {
        let (ir, written) = (self.ir, self.result());
        let fits = ir.element_type(inferred) == ir.element_type(written) && ir.compatible_shapes(inferred, written);
        if fits { Ok(()) } else { Err(self.not_as_inferred(inferred)) }
    }

    /// Sets the result that the op gives beside the one that is written.
    pub fn with_result(self, error: Error, given: Type) -> Error {
        error.mismatch(
            Side::new("The op gives", self.loc(), &[given]),
            Side::new("Written", self.loc(), &[self.result()]),
        )
    }
}

/// A splat of a huge shape is a few bytes of text, and must not become a huge list.
const LONGEST_SPLAT: u64 = 1 << 12;

/// The numbers in dense integers.
pub fn integers(cx: &Context, attr: Attr) -> Option<Vec<i64>> {
    let dense =
        cx.as_dense(attr).filter(|dense| !dense.is_splat() || cx.element_count(dense.ty) <= Some(LONGEST_SPLAT))?;
    cx.dense_ints(dense)?.map(|int| int.to_i64()).collect()
}

/// `1, 2, 3`. As in MLIR's messages, a dynamic size shows as the least integer.
pub fn listed(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

/// A size as a type has it.
pub fn spelled(size: i64) -> String {
    if size == DYNAMIC { "?".into() } else { size.to_string() }
}

pub fn compatible_sizes(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| compatible_dims(left, right))
}

/// Takes in another mention of a size, and says whether it agrees with what is known.
pub fn refine(known: &mut i64, size: i64) -> bool {
    if *known == DYNAMIC {
        *known = size;
    }
    compatible_dims(*known, size)
}
