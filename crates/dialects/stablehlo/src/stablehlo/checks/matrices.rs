//! Factorizations, solvers and Fourier transforms.

use irlab_ir::*;

use crate::checker::*;
use crate::stablehlo::types::{Dim, complex_part};

function_rule! {
    /// The last two dimensions hold a matrix, and the ones before count matrices. Only a square matrix has a Cholesky
    /// factor or is triangular, and the right-hand side of a system has as many rows, or columns, as it does.
    SQUARE = "stablehlo.square-matrix", "A matrix that is factored or solved is square",
    ("%wide: tensor<2x3xf32>, %square: tensor<3x3xf32>") "%r = stablehlo.cholesky "
    ["%wide : tensor<2" => "%square : tensor<3"] "x3xf32>"
}

function_rule! {
    /// A transform works on the last one to three dimensions, whose sizes `length` gives. `RFFT` takes real numbers and
    /// keeps only `n / 2 + 1` of the last dimension's results, since the rest mirror them. `IRFFT` undoes that. The
    /// other two take and give complex numbers.
    FFT = "stablehlo.fft", "A Fourier transform's types fit its kind and its length",
    ("%signal: tensor<8xf32>") "%r = stablehlo.fft %signal, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<"
    ["8" => "5"] "xcomplex<f32>>"
}

pub fn cholesky(c: &Checker) -> Result<Types> {
    c.under(&SQUARE);
    let a = c.sizes(0);
    ensure!(c, a.len() >= 2, "argument 'a' must have rank >= 2, got shape {}.", List(a));
    ensure!(
        c,
        compatible_dims(a[a.len() - 2], a[a.len() - 1]),
        "minor dimensions of 'a' must have equal size, got shape {}.",
        List(a)
    );
    Ok(smallvec![c.operand(0)])
}

pub fn triangular_solve(c: &Checker) -> Result<Types> {
    c.under(&SQUARE);
    let (a, b, rank) = (c.sizes(0), c.sizes(1), c.sizes(0).len());
    let both = || format!("{} and {}", c.quote(c.operand(0)), c.quote(c.operand(1)));
    ensure!(c, rank >= 2, "operand 'a' must have rank >= 2, but got {}", c.quote(c.operand(0)));
    ensure!(
        c,
        compatible_dims(a[rank - 2], a[rank - 1]),
        "two minor dimensions of operand 'a' must be compatible, but got {}",
        c.quote(c.operand(0))
    );
    ensure!(c, rank == b.len(), "operands must have equal rank, but got {}", both());
    ensure!(
        c,
        compatible_dims(a[rank - 1], b[rank - 1 - usize::from(c.is_set("left_side"))]),
        "shared dimension of operands 'a' and 'b' must be compatible, but got {}",
        both()
    );
    ensure!(
        c,
        compatible_sizes(&a[..rank - 2], &b[..rank - 2]),
        "batch dimensions of the operands must be compatible, but got {}",
        both()
    );
    ensure!(c, c.ir.attr_enum(c.op, "transpose_a") != Some(0), "Invalid transpose option value for triangular solve");
    Ok(smallvec![c.operand(1)])
}

pub fn fft(c: &Checker) -> Result<Types> {
    c.under(&FFT);
    let (lengths, operand, sizes, kind) =
        (c.ints("fft_length"), c.operand(0), c.sizes(0), c.ir.attr_enum(c.op, "fft_type"));
    let (count, element, is_real, is_inverse_real) =
        (lengths.len(), c.element(operand), kind == Some(2), kind == Some(3));
    ensure!(c, (1..=3).contains(&count), "rank must be between 1 and 3, but got {count}.");
    let part = complex_part(c.ir, element);
    ensure!(
        c,
        !is_real || element == Type::F32 || element == Type::F64,
        "RFFT requires f32 or f64 input type, but is given {}.",
        c.quote(element)
    );
    ensure!(
        c,
        is_real || part.is_some(),
        "FFT/IFFT/IRFFT take a complex tensor as input, but is given {}.",
        c.quote(operand)
    );
    ensure!(
        c,
        sizes.len() >= count,
        "operand rank must not be less than fft rank of {count} for operand of type {}.",
        c.quote(operand)
    );
    let (inner, length, mut dims) = (&sizes[sizes.len() - count..], lengths[count - 1], c.dims(operand));
    let half = if length == 0 { 0 } else { length / 2 + 1 };
    if is_real {
        ensure!(
            c,
            compatible_sizes(inner, &lengths),
            "RFFT requires innermost dimensions to be compatible with fft_length. Got: {} but wanted {}.",
            List(sizes),
            List(&lengths)
        );
        dims[sizes.len() - 1] = Dim::new(half);
        return Ok(smallvec![c.bounded(&dims, c.ir.intern_type(TypeKind::Complex(element)))]);
    }
    if is_inverse_real {
        ensure!(
            c,
            compatible_sizes(&inner[..count - 1], &lengths[..count - 1]),
            "IRFFT requires non-final dimensions to be compatible with fft_length. Got: {} but wanted {}.",
            List(sizes),
            List(&lengths)
        );
        ensure!(
            c,
            compatible_dims(inner[count - 1], half),
            "IRFFT requires innermost dimension to be compatible with fft_length[-1]/2+1. Got: {} but fft_length is \
            {}.",
            inner[count - 1],
            List(&lengths)
        );
        dims[sizes.len() - 1] = Dim::new(length);
    }
    Ok(smallvec![c.bounded(&dims, part.filter(|_| is_inverse_real).unwrap_or(element))])
}
