use fastrand::Rng;
use irlab_ir::{Float, FloatFormat, Rounding};

fn single(value: f32) -> Float {
    Float { format: FloatFormat::F32, bits: value.to_bits().into() }
}

#[test]
fn arithmetic_and_narrowing_agree_with_the_hardware() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let a = f32::from_bits(rng.u32(..));
        let b = f32::from_bits(if rng.bool() { rng.u32(..) } else { a.to_bits() ^ rng.u32(..1 << 26) });
        let wide = f64::from(a) * f64::from(b).cbrt();
        let narrowed = Float::from_f64(FloatFormat::F64, wide).convert(FloatFormat::F32, Rounding::NearestTiesToEven).0;
        let (x, y) = (single(a), single(b));
        for (soft, hard) in [
            (x.plus(y), a + b),
            (x.minus(y), a - b),
            (x.times(y), a * b),
            (x.divided_by(y), a / b),
            (narrowed, wide as f32),
        ] {
            assert!(soft == single(hard) || soft.is_nan() && hard.is_nan(), "{a:e} and {b:e}");
        }
    }
}

#[test]
fn every_printed_float_reads_back() {
    let mut rng = Rng::with_seed(2);
    for format in FloatFormat::all().filter(|&format| format != FloatFormat::F80) {
        for _ in 0..if format.width() > 64 { 20 } else { 1000 } {
            let (value, mut text) = (Float { format, bits: rng.u128(..) >> (128 - format.width()) }, String::new());
            if value.write(&mut text) {
                assert_eq!(Float::from_decimal(format, &text), Some(value), "{text}");
            } else {
                assert_eq!(u128::from_str_radix(&text[2..], 16), Ok(value.bits));
            }
        }
    }
}
