//! The conversions of C's `printf`, apart from `%a`, `%n`, `*` and the flag `#`.

use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::*;

use super::library::string_at;
use crate::runner::shortest;

/// The greatest width or precision.
const MOST_COLUMNS: usize = 1000;

/// What stands between `%` and the letter.
struct Conversion<'t> {
    flags: &'t str,
    width: usize,
    precision: Option<usize>,
    /// Of an integer argument.
    bits: u8,
    letter: char,
}

/// Takes the characters that pass the test off the front of the text.
fn take<'t>(text: &mut &'t str, test: fn(char) -> bool) -> &'t str {
    let (taken, rest) = text.split_at(text.len() - text.trim_start_matches(test).len());
    *text = rest;
    taken
}

impl<'t> Conversion<'t> {
    fn read(text: &mut &'t str) -> Option<Self> {
        let number = |text: &mut &str| match take(text, |c| c.is_ascii_digit()) {
            "" => Some(0),
            digits => digits.parse().ok().filter(|&columns| columns <= MOST_COLUMNS),
        };
        let (flags, width) = (take(text, |c| "-+ 0".contains(c)), number(text)?);
        let precision = if take(text, |c| c == '.').is_empty() { None } else { Some(number(text)?) };
        let bits = match take(text, |c| "hlzjt".contains(c)) {
            "hh" => 8,
            "h" => 16,
            "" => 32,
            _ => 64,
        };
        let letter = text.chars().next().filter(|&letter| "diuxXocspfFeEgG%".contains(letter))?;
        *text = &text[1..];
        Some(Self { flags, width, precision, bits, letter })
    }

    fn integer(&self, value: &Datum) -> String {
        let value = Datum::wrapped(self.bits, value.bits());
        let (bits, digits) = (value.bits(), self.precision.unwrap_or(1));
        match self.letter {
            'd' | 'i' if value.signed() < 0 => format!("-{:0digits$}", value.signed().unsigned_abs()),
            _ if bits == 0 && digits == 0 => String::new(),
            'x' | 'X' => format!("{bits:0digits$x}"),
            'o' => format!("{bits:0digits$o}"),
            _ => format!("{bits:0digits$}"),
        }
    }

    fn float(&self, value: f64) -> String {
        let digits = self.precision.unwrap_or(6);
        match self.letter.to_ascii_lowercase() {
            'f' if value.is_finite() => format!("{value:.digits$}"),
            'e' if value.is_finite() => {
                let text = format!("{value:.digits$e}");
                let (fraction, exponent) = text.split_once('e').expect("it has an exponent");
                format!("{fraction}e{:+03}", exponent.parse::<i32>().expect("the exponent is a number"))
            }
            _ => shortest(value, digits.max(1)),
        }
    }

    fn text(&self, run: &mut Interpreter, value: &Datum) -> Outcome<String> {
        let wants_float = "fFeEgG".contains(self.letter);
        if !matches!((value.defined("prints")?, wants_float), (Datum::Int(..), false) | (Datum::Float(..), true)) {
            return Err(Fault::undefined(
                &UNDEFINED,
                format!("has an argument of the wrong type for `%{}`", self.letter),
            ));
        }
        let text = match self.letter {
            'c' => String::from_utf8_lossy(&[value.bits() as u8]).into_owned(),
            's' => {
                let bytes = string_at(run, value)?;
                String::from_utf8_lossy(&bytes[..bytes.len().min(self.precision.unwrap_or(usize::MAX))]).into_owned()
            }
            'p' if value.bits() == 0 => "(nil)".into(),
            'p' => format!("{:#x}", value.bits()),
            _ if wants_float => self.float(value.to_f64()),
            _ => self.integer(value),
        };
        Ok(self.pad(if self.letter.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text }))
    }

    fn pad(&self, text: String) -> String {
        let is_signed = "difFeEgG".contains(self.letter);
        let (sign, digits) = match text.strip_prefix('-') {
            _ if !is_signed => ("", &text[..]),
            Some(digits) => ("-", digits),
            None => (["+", " "].into_iter().find(|flag| self.flags.contains(flag)).unwrap_or(""), &text[..]),
        };
        let (missing, is_integer) =
            (self.width.saturating_sub(sign.len() + digits.len()), "diuxXo".contains(self.letter));
        let takes_zeros =
            if is_integer { self.precision.is_none() } else { is_signed && digits.starts_with(char::is_numeric) };
        if self.flags.contains('-') {
            format!("{sign}{digits}{}", " ".repeat(missing))
        } else if self.flags.contains('0') && takes_zeros {
            format!("{sign}{}{digits}", "0".repeat(missing))
        } else {
            format!("{}{sign}{digits}", " ".repeat(missing))
        }
    }
}

pub fn format(run: &mut Interpreter, format: &Datum, arguments: &[Datum]) -> Outcome<String> {
    let format = String::from_utf8_lossy(&string_at(run, format)?).into_owned();
    let (mut rest, mut arguments, mut text) = (&format[..], arguments.iter(), String::new());
    while let Some((plain, after)) = rest.split_once('%') {
        text += plain;
        rest = after;
        let conversion = Conversion::read(&mut rest);
        let conversion =
            conversion.ok_or_else(|| Fault::unsupported("its format has a conversion that the interpreter lacks"))?;
        if conversion.letter == '%' {
            text.push('%');
            continue;
        }
        let value =
            arguments.next().ok_or_else(|| Fault::undefined(&UNDEFINED, "has too few arguments for its format"))?;
        text += &conversion.text(run, value)?;
    }
    Ok(text + rest)
}
