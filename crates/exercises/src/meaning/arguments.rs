//! Makes up arguments like those that a goal lists, where the author has shown that the function is meant to work.

use fastrand::Rng;
use irlab_interpreter::split_list;
use irlab_ir::{Context, Type};

/// Listed integers that span fewer values than this are joined by their neighbours.
const LEAST_SPAN: i128 = 8;
/// For an argument of which the goal says nothing. They are small, so that a slow but right answer gets through.
const UNLISTED: std::ops::RangeInclusive<i32> = -8..=20;
/// A larger array is filled with one number.
const MOST_ELEMENTS: usize = 256;
const MOST_RANK: usize = 64;

fn integer(text: &str) -> Option<i128> {
    match text.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok().map(i128::from),
        None => text.parse::<i64>().map(i128::from).or(text.parse::<u64>().map(i128::from)).ok(),
    }
}

/// `listed` is what the goal passes in this position.
pub fn made_up(cx: &Context, ty: Type, listed: &[&str], random: &mut Rng) -> String {
    let is_float = cx.as_float_type(ty).is_some();
    if ty == Type::I1 {
        return random.bool().to_string();
    } else if listed.is_empty() && is_float {
        return (f64::from(random.i32(UNLISTED)) + f64::from(random.u8(..4)) / 4.0).to_string();
    } else if listed.is_empty() {
        return random.i32(UNLISTED).to_string();
    }
    // Two of the listed ones are the bounds, so each of those comes up again and again.
    let [a, b] = [(); 2].map(|()| listed[random.u32(..listed.len() as u32) as usize]);
    let between = if is_float { float_between(a, b, listed, random) } else { integer_between(a, b, listed, random) };
    between.unwrap_or_else(|| a.into())
}

/// An array with the sizes of `model`, or else of its type, and with elements like those that are listed.
pub fn made_up_array(cx: &Context, ty: Type, model: Option<&str>, listed: &[&str], random: &mut Rng) -> String {
    let numbers: Vec<_> = listed.iter().flat_map(|text| text.split(['[', ']', ','])).map(str::trim).collect();
    let numbers: Vec<_> = numbers.into_iter().filter(|number| !number.is_empty()).take(MOST_ELEMENTS).collect();
    let mut element = || made_up(cx, cx.element_type(ty), &numbers, random);
    let shape = match model {
        Some(model) if model.starts_with('[') => sizes_of(model),
        _ => cx.shape(ty).filter(|_| cx.has_static_shape(ty)).unwrap_or_default().to_vec(),
    };
    let count = shape.iter().fold(1i64, |count, &size| count.saturating_mul(size));
    if count == 0 || count > MOST_ELEMENTS as i64 {
        return model.filter(|_| count == 0).map_or_else(element, Into::into);
    }
    let mut rows: Vec<_> = (0..count).map(|_| element()).collect();
    for &size in shape.iter().rev() {
        rows = rows.chunks(size as usize).map(|row| format!("[{}]", row.join(", "))).collect();
    }
    rows.concat()
}

fn sizes_of(mut list: &str) -> Vec<i64> {
    let mut sizes = Vec::new();
    while let Some(inside) = list.strip_prefix('[').and_then(|list| list.strip_suffix(']'))
        && sizes.len() < MOST_RANK
    {
        let items = split_list(inside);
        sizes.push(items.len() as i64);
        list = items.first().copied().unwrap_or_default();
    }
    sizes
}

fn float_between(a: &str, b: &str, listed: &[&str], random: &mut Rng) -> Option<String> {
    let (a, b, fraction) = (a.parse::<f64>().ok()?, b.parse::<f64>().ok()?, f64::from(random.u8(1..=64)) / 64.0);
    let value = match listed.iter().all(|other| *other == listed[0]) {
        true if a == 0.0 => fraction,
        true => 2.0 * a * fraction,
        false => a + (b - a) * fraction,
    };
    value.is_finite().then(|| format!("{value:?}"))
}

fn integer_between(a: &str, b: &str, listed: &[&str], random: &mut Rng) -> Option<String> {
    let all = || listed.iter().filter_map(|text| integer(text));
    let (least, most) = (all().min()?, all().max()?);
    let (low, high) = if most - least >= LEAST_SPAN {
        (integer(a)?.min(integer(b)?), integer(a)?.max(integer(b)?))
    } else if most < 0 {
        let (low, high) = widened(-most, -least);
        (-high, -low)
    } else {
        widened(least, most)
    };
    Some((low + i128::from(random.u64(..=u64::try_from(high - low).ok()?))).to_string())
}

/// Grows a short range downwards as far as 1, and then upwards. So it brings in neither a zero nor another sign.
fn widened(least: i128, most: i128) -> (i128, i128) {
    let low = least.min((most - LEAST_SPAN).max(1));
    (low, most.max(low + LEAST_SPAN))
}
