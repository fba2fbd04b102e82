//! Data as people write it: `true`, `-7`, `2.5e3`, `(1.0, 2.0)` or `[[1, 2], [3, 4]]`.

use irlab_ir::*;

use crate::number::WIDEST_INTEGER;
use crate::{Datum, Dims, Number};

/// Splits at the commas that are in no brackets, and leaves out empty items.
pub fn split_list(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |letter| {
        match letter {
            '[' | '(' | '<' => depth += 1,
            ']' | ')' | '>' => depth -= 1,
            _ => {}
        }
        letter == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// An integer may be given as signed or as unsigned, and `0x` gives the bits of any number.
pub(crate) fn read_number(cx: &Context, ty: Type, text: &str) -> Result<Datum, String> {
    let refusal = |what: &str| format!("`{text}` {what} `{}`", cx.show(ty));
    let read_float = |format: FloatFormat, text: &str| {
        let float = match text.strip_prefix("0x").and_then(|digits| u128::from_str_radix(digits, 16).ok()) {
            Some(bits) => (128 - bits.leading_zeros() <= format.width()).then_some(Float { format, bits }),
            None => Float::from_decimal(format, text),
        };
        float.map(Datum::from).ok_or_else(|| refusal("is not a number of type"))
    };
    let width = match Number::of(cx, ty).filter(|_| !cx.is_shaped(ty)) {
        Some(Number::Int { width, .. }) => width,
        Some(Number::Float(format)) => return read_float(format, text),
        Some(Number::Complex(format)) => {
            let pair = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')?.split_once(','));
            let (real, imaginary) = pair.unwrap_or((text, "0"));
            return Ok(Datum::complex(read_float(format, real.trim())?, read_float(format, imaginary.trim())?));
        }
        None => return Err(format!("a `{}` cannot be typed in", cx.show(ty))),
    };
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let magnitude = match (text, digits.strip_prefix("0x")) {
        ("true" | "false", _) if width == 1 => Ok(UBig::from(text == "true")),
        _ if text.len() > WIDEST_INTEGER as usize => return Err("the number is too long".into()),
        (_, Some(hexadecimal)) => UBig::from_str_radix(hexadecimal, 16),
        _ => UBig::from_str_radix(digits, 10),
    };
    let whole: IBig = IBig::from(magnitude.map_err(|_| refusal("is not a whole number, as it must be for"))?) * sign;
    let wrapped = ApInt::new(width, whole.clone());
    let fits = wrapped.signed() == whole || wrapped.unsigned() == whole;
    if fits { Ok(wrapped.into()) } else { Err(refusal("does not fit in")) }
}

/// The sizes of nested lists, and their items in order.
pub(crate) fn read_lists(text: &str) -> Result<(Dims, Vec<&str>), String> {
    const MOST_DEPTH: usize = 64;
    let (mut shape, mut items) = (Dims::new(), vec![text]);
    while items.first().is_some_and(|item| item.starts_with('[')) && shape.len() < MOST_DEPTH {
        let inside = |&item| str::strip_prefix(item, '[')?.strip_suffix(']').map(split_list);
        let rows: Vec<_> = items.iter().map(inside).collect::<Option<_>>().ok_or("the brackets do not match")?;
        if rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err("the rows have different lengths".into());
        }
        shape.push(rows[0].len() as i64);
        items = rows.concat();
    }
    Ok((shape, items))
}

impl Datum {
    /// A float has the fewest digits that read back as it. A memref shows what it holds.
    pub fn show(&self, ir: &Ir, ty: Type) -> String {
        let element = ir.element_type(ty);
        match self {
            Self::Int(_, bit) if element == Type::I1 => (*bit == 1).to_string(),
            Self::Int(..) | Self::WideInt(_) if ir.signedness(element) == Some(Signedness::Unsigned) => {
                self.int().unsigned().to_string()
            }
            Self::Int(..) | Self::WideInt(_) => self.int().signed().to_string(),
            Self::Float(..) | Self::WideFloat(_) => show_float(self.float()),
            Self::Complex(parts) => format!("({}, {})", show_float(parts[0].float()), show_float(parts[1].float())),
            Self::Tensor(tensor) => show_rows(ir, element, &tensor.shape, &tensor.elements),
            Self::MemRef(memref) => memref.contents().map_or("freed".into(), |contents| contents.show(ir, element)),
            Self::Tuple(members) => {
                let types = if let TypeKind::Tuple(types) = ir.type_kind(ty) { &types[..] } else { &[] };
                let members: Vec<_> = members.iter().zip(types).map(|(member, &ty)| member.show(ir, ty)).collect();
                format!("({})", members.join(", "))
            }
            Self::Function(function) => format!("@{}", ir.attr_str(*function, "sym_name").unwrap_or_default()),
            Self::Poison(..) => "poison".into(),
            Self::Unwritten(_) => "unwritten".into(),
        }
    }
}

fn show_rows(ir: &Ir, element: Type, shape: &[i64], elements: &[Datum]) -> String {
    match shape {
        _ if elements.is_empty() => "[]".into(),
        [] => elements[0].show(ir, element),
        [size, inner @ ..] => {
            let rows = elements.chunks(elements.len() / *size as usize);
            format!("[{}]", rows.map(|row| show_rows(ir, element, inner, row)).collect::<Vec<_>>().join(", "))
        }
    }
}

fn show_float(float: Float) -> String {
    if float.is_nan() {
        "nan".into()
    } else if float.format.width() <= 32 {
        format!("{:?}", float.to_f64() as f32)
    } else if float.format.width() == 64 || float.is_infinite() {
        format!("{:?}", float.to_f64())
    } else {
        let mut text = String::new();
        float.write(&mut text);
        text
    }
}
