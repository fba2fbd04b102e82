//! What a value holds while a program runs, and how people write it.

use irlab_ir::*;

use crate::stop::mention;

/// A step's time and a value's memory grow with the width.
const WIDEST_INTEGER: u32 = 256;

#[derive(Clone, Debug)]
pub enum Datum {
    Int(ApInt),
    Float(Float),
    Function(Op),
    /// The op that made it, and what that op did: "overflows".
    Poison(Op, &'static str),
}

pub type Data = SmallVec<[Datum; 3]>;

impl From<bool> for Datum {
    fn from(value: bool) -> Self {
        Self::Int(ApInt::from_i64(1, value.into()))
    }
}

/// Says why, if no datum can have this type.
pub(crate) fn check_type(cx: &Context, ty: Type) -> Result<(), String> {
    if cx.is_int_or_index(ty) && cx.bit_width(ty).is_none_or(|width| !(1..=WIDEST_INTEGER).contains(&width)) {
        Err(format!("the interpreter's integers have 1 to {WIDEST_INTEGER} bits, and this is `{}`", cx.show(ty)))
    } else if cx.is_int_or_index(ty) || cx.as_float_type(ty).is_some() || cx.as_function(ty).is_some() {
        Ok(())
    } else {
        Err(format!("the interpreter has integers, indices and floats, but no `{}`", cx.show(ty)))
    }
}

impl Datum {
    /// Reads `true`, `-7`, `0xFF`, `2.5e3`, `inf` or `nan`. An integer may be given as signed or as unsigned.
    pub fn read(cx: &Context, ty: Type, text: &str) -> Result<Self, String> {
        check_type(cx, ty)?;
        let text = text.trim();
        let refusal = |what: &str| format!("`{text}` {what} `{}`", cx.show(ty));
        if let Some(format) = cx.as_float_type(ty) {
            return Float::from_decimal(format, text)
                .map(Self::Float)
                .ok_or_else(|| refusal("is not a number of type"));
        }
        let width = cx.bit_width(ty).ok_or("a function cannot be typed in")?;
        let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
        let magnitude = match (text, digits.strip_prefix("0x")) {
            ("true" | "false", _) if width == 1 => Ok(UBig::from(text == "true")),
            _ if text.len() > WIDEST_INTEGER as usize => return Err("the number is too long".into()),
            (_, Some(hexadecimal)) => UBig::from_str_radix(hexadecimal, 16),
            _ => UBig::from_str_radix(digits, 10),
        };
        let whole: IBig =
            IBig::from(magnitude.map_err(|_| refusal("is not a whole number, as it must be for"))?) * sign;
        let wrapped = ApInt::new(width, whole.clone());
        let fits = wrapped.signed() == whole || wrapped.unsigned() == whole;
        if fits { Ok(Self::Int(wrapped)) } else { Err(refusal("does not fit in")) }
    }

    /// A float has the fewest digits that read back as it.
    pub fn show(&self, ir: &Ir, ty: Type) -> String {
        match self {
            Self::Int(bit) if ty == Type::I1 => bit.is_one().to_string(),
            Self::Int(int) if ir.signedness(ty) == Some(Signedness::Unsigned) => int.unsigned().to_string(),
            Self::Int(int) => int.signed().to_string(),
            Self::Float(float) if float.is_nan() => "nan".into(),
            Self::Float(float) if float.format.width() <= 32 => format!("{:?}", float.to_f64() as f32),
            Self::Float(float) if float.format.width() == 64 || float.is_infinite() => format!("{:?}", float.to_f64()),
            Self::Float(float) => {
                let mut text = String::new();
                float.write(&mut text);
                text
            }
            Self::Function(function) => format!("@{}", ir.attr_str(*function, "sym_name").unwrap_or_default()),
            Self::Poison(..) => "poison".into(),
        }
    }

    /// Where poison came from, as a clause.
    pub fn poison_origin(&self, ir: &Ir) -> Option<String> {
        let Self::Poison(op, deed) = self else { return None };
        Some(format!("{} {deed}", mention(ir, *op)))
    }

    /// The same number. All NaNs are one, the two zeros differ, and poison is like nothing.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a == b || a.is_nan() && b.is_nan(),
            _ => false,
        }
    }

    pub(crate) fn int(&self) -> Option<&ApInt> {
        if let Self::Int(int) = self { Some(int) } else { None }
    }

    pub(crate) fn float(&self) -> Option<Float> {
        if let Self::Float(float) = self { Some(*float) } else { None }
    }
}

/// One datum for each type. `noun` is what an error calls one of them.
pub fn read_arguments(cx: &Context, types: &[Type], texts: &[String], noun: &str) -> Result<Data, String> {
    if types.len() != texts.len() {
        let plural = if types.len() == 1 { "" } else { "s" };
        return Err(format!("it has {} {noun}{plural}, not {}", types.len(), texts.len()));
    }
    let read = |(index, (&ty, text)): (usize, (&Type, &String))| {
        Datum::read(cx, ty, text).map_err(|why| format!("for {noun} {}, {why}", index + 1))
    };
    types.iter().zip(texts).enumerate().map(read).collect()
}
