//! `!quant.uniform<i8<-127:127>:f32, 0.5:3>`, and the other quantized types.

use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::rules::DIALECT_SYMBOL;

use super::{Granularity, Quantized, Storage};

rule! {
    /// Quantized values are stored as integers of 1 to 32 bits: `i8` if they are signed, and `u8` if not. A range
    /// such as `<-127:127>` may narrow those. It must lie within the integer, and hold more than one value.
    STORAGE = "quant.storage", "A quantized type is stored as a range of an integer of at most 32 bits",
    bad: "func.func private @f(!quant.uniform<i8<0:255>:f32, 0.5>)",
    good: "func.func private @f(!quant.uniform<u8<0:255>:f32, 0.5>)",
}

rule! {
    /// The integer `q` stands for the float `(q - zero_point) * scale`, so the scale is the step between two values. It
    /// is positive, and the float type can hold it. A type has one scale, or a list for the indices along one axis, or
    /// an array for blocks of a positive size.
    SCALE = "quant.scale", "A scale is a positive number of the expressed type",
    bad: "func.func private @f(!quant.uniform<i8:f32, 0.0:3>)",
    good: "func.func private @f(!quant.uniform<i8:f32, 0.25:3>)",
}

const WIDEST_STORAGE: u32 = 32;

pub fn unknown(p: &mut Parser) -> Result<Type> {
    let (start, mnemonic) = (p.here(), p.keyword()?);
    Err(p.fail(start, format!("unknown quantized type {mnemonic}")))
}

/// `i8` or `u8`, and perhaps a range.
fn parse_storage(p: &mut Parser) -> Result<Storage> {
    let start = p.here();
    let (width, written) = match p.optional_type()? {
        Some(ty) if p.cx.signedness(ty).is_some() => (p.cx.bit_width(ty).unwrap_or(0), Some(ty)),
        Some(_) => return Err(p.fail_under(&STORAGE, p.since(start), "storage type must be integral")),
        None => {
            let digits = p.keyword()?.strip_prefix('u');
            let digits = digits.ok_or_else(|| p.fail_under(&STORAGE, start, "illegal storage type prefix"))?;
            (digits.parse().map_err(|_| p.fail_under(&STORAGE, start, "expected storage type width"))?, None)
        }
    };
    if !(1..=WIDEST_STORAGE).contains(&width) {
        return Err(p.fail_under(&STORAGE, start, format!("illegal storage type size: {width}")));
    }
    let is_signed = written.is_some_and(|ty| p.cx.signedness(ty) != Some(Signedness::Unsigned));
    let whole = Storage::whole(p.cx, written.unwrap_or(p.cx.int_type(width)), is_signed);
    if !p.eat("<") {
        return Ok(whole);
    }
    let (least_at, least) = (p.here(), p.integer()?);
    p.expect(":")?;
    let (most_at, most) = (p.here(), p.integer()?);
    p.expect(">")?;
    if least < whole.least {
        return Err(p.fail_under(&STORAGE, least_at, format!("illegal storage type minimum: {least}")));
    }
    if most > whole.most {
        return Err(p.fail_under(&STORAGE, most_at, format!("illegal storage type maximum: {most}")));
    }
    Ok(Storage { least, most, ..whole })
}

fn check_range(p: &Parser, mnemonic: Span, Storage { least, most, .. }: Storage) -> Result {
    if least < most {
        return Ok(());
    }
    Err(p.fail_under(&STORAGE, p.since(mnemonic), format!("illegal storage min and storage max: ({least}:{most})")))
}

fn parse_expressed(p: &mut Parser) -> Result<FloatFormat> {
    let (start, ty) = (p.here(), p.ty()?);
    p.cx.as_float_type(ty).ok_or_else(|| p.wrong_kind_of_type(start, None, ty))
}

fn parse_axis(p: &mut Parser) -> Result<i64> {
    let (start, axis) = (p.here(), p.integer()?);
    i32::try_from(axis).map(i64::from).map_err(|_| p.fail(p.since(start), "integer value too large"))
}

/// As C's `%e`.
pub fn scientific(value: f64) -> String {
    let text = format!("{value:.6e}");
    match text.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) => format!("{digits}e{exponent:+03}"),
        None => text,
    }
}

/// The scales and zero points that have been read.
struct Scaling {
    expressed: FloatFormat,
    /// The least and the greatest scale.
    range: (f64, f64),
    scales: Vec<f64>,
    zero_points: Vec<i64>,
}

impl Scaling {
    fn new(expressed: FloatFormat) -> Self {
        let least = Float { format: expressed, bits: 1 }.to_f64();
        let most = Float::from_f64(FloatFormat::F64, f64::MAX).convert(expressed, Rounding::TowardZero).0.to_f64();
        Self { expressed, range: (least, most), scales: Vec::new(), zero_points: Vec::new() }
    }

    /// `0.5` or `0.5:3`
    fn parse_one(&mut self, p: &mut Parser) -> Result {
        let (start, scale, (least, most)) = (p.here(), p.bare_float(FloatFormat::F64)?.to_f64(), self.range);
        if scale < least || scale > most {
            let [scale, least, most] = [scale, least, most].map(scientific);
            let message = format!("scale {scale} out of expressed type range [{least}, {most}]");
            return Err(p.fail_under(&SCALE, p.here(), message).marking(p.since(start)));
        }
        self.scales.push(scale);
        self.zero_points.push(if p.eat(":") { p.integer()? } else { 0 });
        Ok(())
    }

    /// Lists in braces, to any depth. Gives their shape.
    fn parse_array(&mut self, p: &mut Parser) -> Result<Vec<i64>> {
        let (mut count, mut item_shape) = (0, None);
        p.expect("{")?;
        p.separated(|p| {
            let mut shape = Vec::new();
            if p.at("{") {
                shape = p.nested(&DIALECT_SYMBOL, |p| self.parse_array(p))?;
            } else {
                self.parse_one(p)?;
            }
            if *item_shape.get_or_insert_with(|| shape.clone()) != shape {
                let message = "tensor literal is invalid; ranks are not consistent between elements";
                return Err(p.fail_under(&SCALE, p.here(), message));
            }
            count += 1;
            Ok(())
        })?;
        p.expect("}")?;
        Ok([vec![count], item_shape.unwrap_or_default()].concat())
    }

    /// The scales of blocks are stored in the expressed type, and their zero points as signed integers of the storage.
    fn narrow(&mut self, width: u32) {
        for scale in &mut self.scales {
            *scale = Float::from_f64(self.expressed, *scale).to_f64();
        }
        for zero_point in &mut self.zero_points {
            *zero_point = *zero_point << (64 - width) >> (64 - width);
        }
    }
}

/// Numbers that a type may leave out.
type Written = Option<Vec<i64>>;

/// Nothing, `:1`, or `:{0:1, 1:32}`. Gives the axes and the block sizes.
fn parse_axes(p: &mut Parser) -> Result<(Written, Written)> {
    if !p.eat(":") {
        return Ok((None, None));
    }
    if !p.eat("{") {
        return Ok((Some(vec![parse_axis(p)?]), None));
    }
    let (mut axes, mut sizes) = (Vec::new(), Vec::new());
    if !p.at("}") {
        p.separated(|p| {
            axes.push(parse_axis(p)?);
            p.expect(":")?;
            sizes.push(p.integer()?);
            Ok(())
        })?;
    }
    p.expect("}")?;
    Ok((Some(axes), Some(sizes)))
}

pub fn parse_uniform(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, mnemonic) = (p.cx, p.mnemonic_span());
    p.expect("<")?;
    let storage = parse_storage(p)?;
    p.expect(":")?;
    let mut scaling = Scaling::new(parse_expressed(p)?);
    let (axes, block_sizes) = parse_axes(p)?;
    p.expect(",")?;
    let mut shape = None;
    if axes.is_none() {
        scaling.parse_one(p)?;
    } else {
        shape = Some(scaling.parse_array(p)?).filter(|_| block_sizes.is_some());
    }
    p.expect(">")?;

    check_range(p, mnemonic, storage)?;
    if let Some(axis) = axes.iter().flatten().find(|&&axis| axis < 0) {
        return Err(p.fail_under(&SCALE, p.since(mnemonic), format!("illegal quantized dimension: {axis}")));
    }
    if let Some(size) = block_sizes.iter().flatten().find(|&&size| size <= 0) {
        return Err(p.fail_under(&SCALE, p.since(mnemonic), format!("illegal block size: {size}")));
    }
    if block_sizes.is_some() {
        scaling.narrow(storage.width(cx));
    }

    let mut params = storage.to_params(cx);
    params.push(cx.type_attr(Type::float(scaling.expressed)));
    let scales = scaling.scales.iter().map(|scale| scale.to_bits() as i64).collect();
    for list in [Some(scales), Some(scaling.zero_points), axes, block_sizes, shape] {
        params.push(list.map_or(Attr::ABSENT, |list| cx.int_array_attr(Type::I64, &list)));
    }
    Ok(params)
}

pub fn parse_any(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, mnemonic) = (p.cx, p.mnemonic_span());
    p.expect("<")?;
    let storage = parse_storage(p)?;
    let mut params = storage.to_params(cx);
    params.push(if p.eat(":") { cx.type_attr(Type::float(parse_expressed(p)?)) } else { Attr::ABSENT });
    p.expect(">")?;
    check_range(p, mnemonic, storage)?;
    Ok(params)
}

/// `<f32<-1.0:1.0>>`: the least and the greatest float that have been seen.
pub fn parse_calibrated(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, mnemonic) = (p.cx, p.mnemonic_span());
    p.expect("<")?;
    let start = p.here();
    let expressed =
        parse_expressed(p).map_err(|error| error.followed_by(p.fail(start, "expecting float expressed type")))?;
    let bounds =
        parse_bounds(p).map_err(|error| error.followed_by(p.fail(start, "calibrated values must be present")))?;
    p.expect(">")?;
    if bounds[1] <= bounds[0] {
        let [least, most] = bounds.map(scientific);
        return Err(p.fail_under(&SCALE, p.since(mnemonic), format!("illegal min and max: ({least}:{most})")));
    }
    let [least, most] = bounds.map(|bound| cx.float_attr(Float::from_f64(FloatFormat::F64, bound)));
    Ok(vec![cx.type_attr(Type::float(expressed)), least, most])
}

fn parse_bounds(p: &mut Parser) -> Result<[f64; 2]> {
    p.expect("<")?;
    let least = p.bare_float(FloatFormat::F64)?.to_f64();
    p.expect(":")?;
    let most = p.bare_float(FloatFormat::F64)?.to_f64();
    p.expect(">")?;
    Ok([least, most])
}

/// From `<` to the expressed type.
fn print_start(p: &mut AttrPrinter, quantized: &Quantized) {
    let storage = quantized.storage.expect("the type is not calibrated");
    p.text(if storage.is_signed { "<i" } else { "<u" });
    p.int(storage.width(p.cx));
    if storage != Storage::whole(p.cx, storage.ty, storage.is_signed) {
        p.text(&format!("<{}:{}>", storage.least, storage.most));
    }
    if let Some(expressed) = quantized.expressed {
        p.text(":");
        p.ty(expressed);
    }
}

fn print_scale(p: &mut AttrPrinter, (scale, zero_point): (Float, i64)) {
    scale.write(&mut p.out);
    if zero_point != 0 {
        p.text(":");
        p.int(zero_point);
    }
}

fn print_array(p: &mut AttrPrinter, shape: &[i64], scales: &[(Float, i64)]) {
    match shape {
        [] => print_scale(p, scales[0]),
        [count, rest @ ..] => {
            p.enclosed("{", scales.chunks(scales.len() / *count as usize), "}", |p, part| print_array(p, rest, part));
        }
    }
}

pub fn print_uniform(p: &mut AttrPrinter, params: &[Attr]) {
    let quantized = Quantized::from_params(p.cx, params);
    let granularity = quantized.granularity();
    let expressed = quantized.expressed.and_then(|ty| p.cx.as_float_type(ty));
    let format = expressed.filter(|_| matches!(granularity, Granularity::Blocks { .. })).unwrap_or(FloatFormat::F64);
    let scales = quantized.scales().map(|scale| Float::from_f64(format, scale));
    let scales: Vec<_> = scales.zip(quantized.zero_points()).collect();
    print_start(p, &quantized);
    match granularity {
        Granularity::Tensor | Granularity::Undecided => p.enclosed(", ", scales, "", print_scale),
        Granularity::Axis(axis) => {
            p.text(&format!(":{axis}, "));
            for (index, scale) in scales.into_iter().enumerate() {
                p.text(if index == 0 { "{" } else { "," });
                print_scale(p, scale);
            }
            p.text("}");
        }
        Granularity::Blocks { sizes, shape } => {
            p.enclosed(":{", sizes, "}, ", |p, (axis, size)| p.text(&format!("{axis}:{size}")));
            print_array(p, &shape, &scales);
        }
    }
    p.text(">");
}

pub fn print_any(p: &mut AttrPrinter, params: &[Attr]) {
    print_start(p, &Quantized::from_params(p.cx, params));
    p.text(">");
}

pub fn print_calibrated(p: &mut AttrPrinter, params: &[Attr]) {
    for (before, &param) in ["<", "<", ":"].into_iter().zip(params) {
        p.text(before);
        p.attr_with(param, TypeSuffix::Never);
    }
    p.text(">>");
}
