//! Says a cryptic message of the real tools again, in plain words. `sentences.txt` has the sentences.

use irlab_ir::*;

use crate::site::Site;

const TABLE: &str = include_str!("sentences.txt");

/// The jargon of constraints on types, and what it means.
const JARGON: &[(&str, &str)] = &[
    ("signless-fixed-width-integer-like", "an integer such as `i32` (not `index`, `si32` or `ui32`)"),
    ("signless-integer-or-float-like", "an integer such as `i32` or a float"),
    ("signless-integer-like", "an integer such as `i32`"),
    ("memref of signless-integer", "a memref of integers"),
    ("floating-point-like", "a float such as `f32`"),
    ("bool-like", "an `i1`"),
    ("1-bit signless integer", "`i1`"),
    ("32-bit signless integer", "`i32`"),
    ("64-bit signless integer", "`i64`"),
    ("variadic of ", ""),
    (" of any type values", ""),
    (".memref", " memref"),
    ("4/6/8/16/32/64-bit ", ""),
    ("2/4/8/16/32/64-bit ", ""),
    ("tf.dtype", "TensorFlow's"),
];

/// A longer list of allowed types is better read in the message itself.
const LONGEST_CONSTRAINT: usize = 110;

/// Each pattern with its sentence. Patterns that follow each other share one.
fn entries() -> Vec<(&'static str, &'static str)> {
    let (mut entries, mut patterns) = (Vec::new(), Vec::new());
    for line in TABLE.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix("  ") {
            Some(sentence) => entries.extend(patterns.drain(..).map(|pattern| (pattern, sentence))),
            None => patterns.push(line),
        }
    }
    entries
}

/// What each `*` of the pattern stands for, if it matches all of the message.
fn captures<'m>(pattern: &str, message: &'m str) -> Option<Vec<&'m str>> {
    let mut literals = pattern.split('*').peekable();
    let (mut rest, mut captures) = (message.strip_prefix(literals.next()?)?, Vec::new());
    while let Some(literal) = literals.next() {
        let (capture, after) = match literals.peek() {
            Some(_) => rest.split_once(literal)?,
            None => (rest.strip_suffix(literal)?, ""),
        };
        captures.push(capture);
        rest = after;
    }
    rest.is_empty().then_some(captures)
}

/// Takes `custom op 'name' ` and `'name' op ` off the front of a message, and gives that name too.
fn without_op(mut message: &str) -> (Option<&str>, &str) {
    let mut op = None;
    for (before, after) in [("custom op '", "' "), ("'", "' op ")] {
        let split = message.strip_prefix(before).and_then(|rest| rest.split_once(after));
        if let Some((name, rest)) = split.filter(|(name, _)| !name.contains(' ')) {
            (op, message) = (Some(name), rest);
        }
    }
    (op, message.lines().next().unwrap_or_default().trim_end())
}

pub fn sentence(ir: &Ir, error: &Diagnostic, site: Option<&Site>) -> Option<String> {
    let (named_op, message) = without_op(&error.message);
    let op = named_op.or(error.op.map(|op| ir.op_name(op))).or(site.map(Site::op_name));
    entries().into_iter().find_map(|(pattern, template)| {
        let captures = captures(pattern, message)?;
        let capture = |number: &str| captures.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied();
        fill(template, |blank| match blank.split_once(' ') {
            None if blank == "op" => op.map(|op| format!("`{op}`")),
            None => capture(blank).map(Into::into),
            Some(("operand", number)) => Some(operand(ir, error, capture(number)?.parse().ok()?)),
            Some(("kind", number)) => without_jargon(capture(number)?),
            Some(("shape", number)) => Some(shape(capture(number)?)),
            Some((number, noun)) => {
                let count: usize = capture(number)?.parse().ok()?;
                Some(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
            }
        })
    })
}

/// Replaces each `«blank»` of the template, or gives nothing if one cannot be filled.
fn fill(template: &str, value_of: impl Fn(&str) -> Option<String>) -> Option<String> {
    let mut pieces = template.split('«');
    let mut sentence = pieces.next()?.to_string();
    for piece in pieces {
        let (blank, rest) = piece.split_once('»')?;
        sentence += &value_of(blank)?;
        sentence += rest;
    }
    Some(sentence)
}

fn operand(ir: &Ir, error: &Diagnostic, index: usize) -> String {
    let name = error.op.and_then(|op| ir.value_name(*ir.operands(op).get(index)?));
    name.map_or_else(|| format!("operand {index}"), |name| format!("`{name}`"))
}

fn without_jargon(constraint: &str) -> Option<String> {
    let mut plain = constraint.trim().to_string();
    for (jargon, words) in JARGON {
        plain = plain.replace(jargon, words);
    }
    let needs_article = !plain.starts_with("a ") && !plain.starts_with("an ");
    let starts_with_vowel = plain.starts_with(['a', 'e', 'i', 'o', 'u']) || plain.starts_with("`i");
    let article = if !needs_article {
        ""
    } else if starts_with_vowel {
        "an "
    } else {
        "a "
    };
    // Some constraints are summed up in a title or a whole sentence.
    let is_phrase = !plain.starts_with(char::is_uppercase) && !plain.starts_with("or ") && !plain.ends_with('.');
    (is_phrase && plain.len() <= LONGEST_CONSTRAINT).then(|| format!("{article}{plain}"))
}

/// `2, 3` as a shape is written.
fn shape(sizes: &str) -> String {
    if sizes.is_empty() { "of a single number".into() } else { format!("`{}`", sizes.replace(", ", "x")) }
}
