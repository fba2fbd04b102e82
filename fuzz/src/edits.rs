//! Random changes to a text that mostly keep its tokens whole.

use fastrand::Rng;

const NUMBERS: &str = "0 1 2 3 7 -1 -2 64 255 65536 2147483647 -2147483648 4294967296 4611686018427387904 \
    9223372036854775807 -9223372036854775808 18446744073709551615 ? 0.0 1.0e400 0x7FC00000";
const ELEMENTS: &str = "i0 i1 i8 i32 i64 i128 si32 ui8 index f16 f32 f64 f80 f8E4M3FN none complex<f32> vector<2xi32> \
    !tf_type.string !tf_type.resource !tf_type.variant !other.type";
const TYPES: &str = "i32 index f32 tensor<f32> tensor<i32> tensor<0xi32> tensor<?xf32> tensor<*xf32> tensor<2x?xi64> \
    tensor<2x2xi1> memref<f32> memref<?xf32> memref<*xf32> vector<[4]xi32> tuple<> (i32)->i32 !stablehlo.token";
const ATTRIBUTES: &str = "unit true \"\" \"é😀\" [] [[]] {} @f @f::@g array<i32> array<i64> array<i64:-1,9> \
    dense<0>:tensor<i32> dense<>:tensor<0xi64> dense<-1>:tensor<2x2xi64> affine_map<()->()> loc(unknown)";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Name(char),
    Word,
    Mark,
}

fn kind(token: &str) -> Kind {
    match token.chars().next() {
        Some('0'..='9') => Kind::Number,
        Some(sigil @ ('%' | '^' | '@' | '#' | '!')) => Kind::Name(sigil),
        Some(first) if first.is_alphabetic() => Kind::Word,
        _ => Kind::Mark,
    }
}

/// A shape's `x` is a token of its own.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens: Vec<&str> = Vec::new();
    while let Some(first) = text.chars().next() {
        let follows_size = tokens.last().is_some_and(|&last| kind(last) == Kind::Number || last == "?" || last == "*");
        let continues = |next: char| match kind(text) {
            Kind::Number => next.is_ascii_digit(),
            Kind::Mark => first == ' ' && next == ' ',
            _ => !(first == 'x' && follows_size) && (next.is_alphanumeric() || "_.".contains(next)),
        };
        let end = text.char_indices().skip(1).find(|&(_, next)| !continues(next)).map_or(text.len(), |(end, _)| end);
        tokens.push(&text[..end]);
        text = &text[end..];
    }
    tokens
}

/// Just past the brackets that open at or right after `start`, or else just past `start`.
fn end_of_group(tokens: &[&str], start: usize) -> usize {
    let is_opener = |at: usize| tokens.get(at).is_some_and(|token| matches!(*token, "<" | "[" | "(" | "{"));
    let Some(opener) = [start, start + 1].into_iter().find(|&at| is_opener(at)) else { return start + 1 };
    let mut depth = 0;
    let closer = (opener..tokens.len()).find(|&at| {
        depth += i32::from(is_opener(at));
        depth -= i32::from(matches!(tokens[at], ">" | "]" | ")" | "}") && tokens[at - 1] != "-");
        depth == 0
    });
    closer.unwrap_or(start) + 1
}

pub fn edit(rng: &mut Rng, text: &str) -> String {
    if rng.u8(..6) == 0 {
        return move_pieces(rng, &text.split_inclusive('\n').collect::<Vec<_>>());
    }
    let tokens = tokens(text);
    let places: Vec<usize> = (0..tokens.len()).filter(|&at| !tokens[at].trim().is_empty()).collect();
    let Some(&at) = rng.choice(&places).filter(|_| rng.u8(..6) > 0) else { return move_pieces(rng, &tokens) };
    let (old, end) = (tokens[at], end_of_group(&tokens, at));
    let is_among = |list: &str| list.split(' ').any(|item| item.split('<').next() == Some(old));
    let (start, end, list) = match kind(old) {
        Kind::Number => (at, at + 1, NUMBERS),
        _ if old == "?" => (at, at + 1, NUMBERS),
        _ if old == "=" && at + 2 < tokens.len() => (at + 2, end_of_group(&tokens, at + 2), ATTRIBUTES),
        _ if is_among(ELEMENTS) && rng.bool() => (at, end, ELEMENTS),
        _ if is_among(TYPES) && rng.bool() => (at, end, TYPES),
        _ => (at, if rng.bool() { end } else { at + 1 }, ""),
    };
    let new = if list.is_empty() {
        let alike: Vec<usize> = places.into_iter().filter(|&other| kind(tokens[other]) == kind(old)).collect();
        let other = alike[rng.usize(..alike.len())];
        tokens[other..if end > at + 1 { end_of_group(&tokens, other) } else { other + 1 }].concat()
    } else {
        rng.choice(list.split(' ').collect::<Vec<_>>()).unwrap_or_default().into()
    };
    // Changing every mention keeps the types in agreement, so that later checks are reached.
    if rng.u8(..3) == 0 {
        let (mut rest, mut edited) = (&tokens[..], String::new());
        while let Some((first, later)) = rest.split_first() {
            let after = rest.strip_prefix(&tokens[start..end]);
            edited += if after.is_some() { &new } else { first };
            rest = after.unwrap_or(later);
        }
        return edited;
    }
    [tokens[..start].concat(), new, tokens[end..].concat()].concat()
}

/// Deletes a stretch, or copies one to another place.
fn move_pieces(rng: &mut Rng, pieces: &[&str]) -> String {
    let (at, from, length) = (rng.usize(..=pieces.len()), rng.usize(..=pieces.len()), rng.usize(1..5));
    let copied = &pieces[from..pieces.len().min(from + length)];
    let (inserted, removed) = [(&[][..], length), (copied, 0), (copied, 1)][rng.usize(..3)];
    [&pieces[..at], inserted, &pieces[pieces.len().min(at + removed)..]].concat().concat()
}
