//! Checks each integer fold against plain arithmetic: on every pair of 8-bit values, and at the extremes
//! of the wider types.

use irlab_ir::*;
use irlab_passes::{FoldResult, Folding, Outcome};

/// An operand, read both ways.
#[derive(Clone, Copy)]
struct Int {
    s: i128,
    u: i128,
}

impl Int {
    fn new(width: u32, bits: i128) -> Self {
        Self { s: bits << (128 - width) >> (128 - width), u: bits & ((1 << width) - 1) }
    }
}

fn floor_div(a: i128, b: i128) -> Option<i128> {
    if b < 0 { (-a).checked_div_euclid(-b) } else { a.checked_div_euclid(b) }
}

/// The results before wrapping, or nothing where the op is undefined.
fn expected(op: &str, width: u32, a: Int, b: Int) -> Option<Vec<i128>> {
    let fitting = |quotient: Option<i128>| quotient.filter(|&value| Int::new(width, value).s == value);
    let amount = || (b.u < width.into()).then_some(b.u);
    Some(vec![match op {
        "addi" | "add" => a.s + b.s,
        "subi" | "sub" => a.s - b.s,
        "muli" | "mul" => a.s * b.s,
        "divsi" | "divs" => fitting(a.s.checked_div(b.s))?,
        "floordivsi" | "floordivs" => fitting(floor_div(a.s, b.s))?,
        "ceildivsi" | "ceildivs" => fitting(Some(-floor_div(-a.s, b.s)?))?,
        "divui" | "divu" => a.u.checked_div(b.u)?,
        "ceildivui" | "ceildivu" => -floor_div(-a.u, b.u)?,
        "remsi" | "rems" => a.s.checked_rem(b.s)?,
        "remui" | "remu" => a.u.checked_rem(b.u)?,
        "andi" | "and" => a.u & b.u,
        "ori" | "or" => a.u | b.u,
        "xori" | "xor" => a.u ^ b.u,
        "shli" | "shl" => a.u << amount()?,
        "shrsi" | "shrs" => a.s >> amount()?,
        "shrui" | "shru" => a.u >> amount()?,
        "maxsi" | "maxs" => a.s.max(b.s),
        "minsi" | "mins" => a.s.min(b.s),
        "maxui" | "maxu" => a.u.max(b.u),
        "minui" | "minu" => a.u.min(b.u),
        "eq" => (a.u == b.u).into(),
        "ne" => (a.u != b.u).into(),
        "slt" => (a.s < b.s).into(),
        "sle" => (a.s <= b.s).into(),
        "sgt" => (a.s > b.s).into(),
        "sge" => (a.s >= b.s).into(),
        "ult" => (a.u < b.u).into(),
        "ule" => (a.u <= b.u).into(),
        "ugt" => (a.u > b.u).into(),
        "uge" => (a.u >= b.u).into(),
        "addui_extended" => return Some(vec![a.u + b.u, (a.u + b.u) >> width]),
        "mulsi_extended" => return Some(vec![a.s * b.s, (a.s * b.s) >> width]),
        "mului_extended" => return Some(vec![a.s * b.s, ((a.u as u128 * b.u as u128) >> width) as i128]),
        _ => unreachable!("{op}"),
    }])
}

const ARITH: [&str; 23] = [
    "addi",
    "subi",
    "muli",
    "divsi",
    "floordivsi",
    "ceildivsi",
    "divui",
    "ceildivui",
    "remsi",
    "remui",
    "andi",
    "ori",
    "xori",
    "shli",
    "shrsi",
    "shrui",
    "maxsi",
    "minsi",
    "maxui",
    "minui",
    "addui_extended",
    "mulsi_extended",
    "mului_extended",
];
const INDEX: [&str; 20] = [
    "add",
    "sub",
    "mul",
    "divs",
    "floordivs",
    "ceildivs",
    "divu",
    "ceildivu",
    "rems",
    "remu",
    "and",
    "or",
    "xor",
    "shl",
    "shrs",
    "shru",
    "maxs",
    "mins",
    "maxu",
    "minu",
];
const COMPARISONS: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];

/// Gives `check` what the op `text`, which uses `%a` and `%b`, folds to for each pair of values.
fn for_each_fold(text: &str, ty: &str, values: &[i128], mut check: impl FnMut(i128, i128, Option<Vec<ApInt>>)) {
    let cx = Context::new(irlab_dialects_core::DIALECTS.iter().copied().cloned(), irlab_syntax::read_attr);
    let text = format!("func.func @f(%a: {ty}, %b: {ty}) {{\n{text}\nreturn\n}}");
    let source = Source::new("test", &text);
    let parsed = irlab_syntax::parse(&cx, &source, source.content());
    let (ir, op) = (&parsed.ir, parsed.ir.post_order(parsed.module.unwrap())[0]);
    let ty = ir.type_of(ir.operand(op, 0));
    let attrs: Vec<_> = values.iter().map(|&value| (value, cx.int_attr(ty, value as i64))).collect();
    for (&(a, left), &(b, right)) in attrs.iter().flat_map(|left| attrs.iter().map(move |right| (left, right))) {
        let number = |result: &FoldResult| match *result {
            FoldResult::Constant(attr) => cx.as_ap_int(attr).unwrap().clone(),
            FoldResult::Value(value) => cx.as_ap_int([left, right][ir.value_position(value)]).unwrap().clone(),
        };
        let folded = Folding { ir, op, constants: &[Some(left), Some(right)] }.fold();
        let results = folded.map(|folded| match folded.outcome {
            Outcome::Results(results) => results.iter().map(number).collect(),
            Outcome::InPlace(_) => panic!("{text} has nothing to change in place"),
        });
        check(a, b, results);
    }
}

fn agrees(results: &[ApInt], wanted: &[i128]) -> bool {
    let same = |(got, &wanted): (&ApInt, &i128)| got.to_u64() == Some(Int::new(got.width(), wanted).u as u64);
    results.iter().zip(wanted).all(same)
}

fn check_arith(ops: &[&str], ty: &str, width: u32, values: &[i128]) {
    for &op in ops {
        let text = match op {
            "addui_extended" => format!("arith.{op} %a, %b : {ty}, i1"),
            _ if COMPARISONS.contains(&op) => format!("arith.cmpi {op}, %a, %b : {ty}"),
            _ => format!("arith.{op} %a, %b : {ty}"),
        };
        for_each_fold(&text, ty, values, |a, b, results| {
            let (a, b) = (Int::new(width, a), Int::new(width, b));
            let is_right = match (results, expected(op, width, a, b)) {
                (Some(results), Some(wanted)) => agrees(&results, &wanted),
                (None, Some(_)) => op == "ceildivsi" && a.s.min(b.s) == -(1 << (width - 1)),
                // In one bit, 1 is also -1, and a division by it folds even where it would overflow.
                (results, None) => results.is_none() || width == 1 && b.u == 1,
            };
            assert!(is_right, "{op} of {} and {} in {ty}", a.s, b.s);
        });
    }
}

fn extremes(width: u32) -> Vec<i128> {
    let centres = [0, width.into(), 32, 1 << (width / 2), 1 << (width / 2) >> 1, 1 << (width - 1)];
    centres.into_iter().flat_map(|centre: i128| (-2..=2).flat_map(move |step| [centre + step, step - centre])).collect()
}

#[test]
fn arithmetic_on_every_pair_of_bytes() {
    std::thread::scope(|scope| {
        for ops in ARITH.chunks(6) {
            scope.spawn(|| check_arith(ops, "i8", 8, &Vec::from_iter(0..256)));
        }
    });
}

#[test]
fn comparisons_on_every_pair_of_bytes() {
    check_arith(&COMPARISONS, "i8", 8, &Vec::from_iter(0..256));
}

#[test]
fn arith_at_the_extremes() {
    for (ty, width) in [("i1", 1), ("i16", 16), ("i32", 32), ("i33", 33), ("i64", 64), ("index", 64)] {
        check_arith(&[&ARITH[..], &COMPARISONS].concat(), ty, width, &extremes(width));
    }
}

#[test]
fn index_folds_exactly_where_both_widths_agree() {
    for op in INDEX.into_iter().chain(COMPARISONS) {
        let is_comparison = COMPARISONS.contains(&op);
        let text = if is_comparison { format!("index.cmp {op}(%a, %b)") } else { format!("index.{op} %a, %b") };
        for_each_fold(&text, "index", &extremes(64), |a, b, results| {
            let [narrow, wide] = [32, 64].map(|width| expected(op, width, Int::new(width, a), Int::new(width, b)));
            let wanted = wide.filter(|wide| narrow.is_some_and(|narrow| narrow[0] as u32 == wide[0] as u32));
            assert_eq!(results.is_some(), wanted.is_some(), "{op} of {a} and {b}");
            assert!(results.zip(wanted).is_none_or(|(got, wanted)| agrees(&got, &wanted)), "{op} of {a} and {b}");
        });
    }
}
