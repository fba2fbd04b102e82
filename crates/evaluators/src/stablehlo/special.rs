//! The special functions that `libm` lacks.

use std::f64::consts::{FRAC_2_SQRT_PI, PI, TAU};

use libm::{erf, erfc, exp, floor, log, pow, sqrt, tan, tgamma};

/// The Bernoulli numbers B2, B4 and so on.
const BERNOULLI: [f64; 7] = [1.0 / 6.0, -1.0 / 30.0, 1.0 / 42.0, -1.0 / 30.0, 5.0 / 66.0, -691.0 / 2730.0, 7.0 / 6.0];
/// From here on, the asymptotic series are as exact as an `f64`.
const LARGE: f64 = 20.0;

/// Newton's method. It starts beyond the root for the tail, whose logarithm is concave, and before it otherwise.
pub fn erf_inv(y: f64) -> f64 {
    let size = y.abs();
    if size >= 1.0 || y.is_nan() {
        return if size == 1.0 { y * f64::INFINITY } else { f64::NAN };
    }
    let mut x = if size < 0.5 { 0.0 } else { sqrt(-log(1.0 - size)) };
    for _ in 0..8 {
        let slope = FRAC_2_SQRT_PI * exp(-x * x);
        x += if size < 0.5 { (size - erf(x)) / slope } else { log(erfc(x) / (1.0 - size)) * erfc(x) / slope };
    }
    x.copysign(y)
}

pub fn digamma(mut x: f64) -> f64 {
    if x <= 0.0 {
        return if x == floor(x) { f64::NAN } else { digamma(1.0 - x) - PI / tan(PI * (x - floor(x))) };
    }
    let mut value = 0.0;
    while x < LARGE {
        value -= 1.0 / x;
        x += 1.0;
    }
    for (number, half) in BERNOULLI.iter().zip(1..) {
        let power = f64::from(2 * half);
        value -= number / (power * pow(x, power));
    }
    value + log(x) - 0.5 / x
}

/// Hurwitz's, by the Euler-Maclaurin formula.
pub fn zeta(s: f64, mut q: f64) -> f64 {
    const MOST_TERMS: f64 = 1000.0;
    if s == 1.0 {
        return f64::INFINITY;
    } else if s < 1.0 || q <= 0.0 && s != floor(s) || q < -MOST_TERMS {
        return f64::NAN;
    } else if q <= 0.0 && q == floor(q) {
        return if s % 2.0 == 0.0 { f64::INFINITY } else { f64::NAN };
    }
    let mut value = 0.0;
    while q < LARGE {
        value += pow(q, -s);
        q += 1.0;
    }
    let mut term = s * pow(q, -s - 1.0) / 2.0;
    for (number, half) in BERNOULLI.iter().zip(1..) {
        let even = f64::from(2 * half);
        value += number * term;
        term *= (s + even - 1.0) * (s + even) / ((even + 1.0) * (even + 2.0) * q * q);
    }
    value + pow(q, 1.0 - s) / (s - 1.0) + pow(q, -s) / 2.0
}

pub fn polygamma(n: f64, x: f64) -> f64 {
    if n == 0.0 {
        digamma(x)
    } else if n < 0.0 || n != floor(n) {
        f64::NAN
    } else {
        let sign = if n % 2.0 == 0.0 { -1.0 } else { 1.0 };
        sign * tgamma(n + 1.0) * zeta(n + 1.0, x)
    }
}

/// The modified Bessel function of the first order, times `exp(-|x|)`.
pub fn bessel_i1e(x: f64) -> f64 {
    let size = x.abs();
    let (mut term, terms) = if size < LARGE { (size / 2.0 * exp(-size), 60) } else { (1.0 / sqrt(TAU * size), 20) };
    let mut sum = term;
    for k in (1..terms).map(f64::from) {
        let odd = 2.0 * k - 1.0;
        term *= if size < LARGE { size * size / (4.0 * k * (k + 1.0)) } else { (odd * odd - 4.0) / (8.0 * k * size) };
        sum += term;
    }
    sum.copysign(x)
}
