//! POSIX's extended regular expressions, as LLVM reads them. They work on bytes, and a line break is matched only by a
//! class that names it. Rust's libraries differ in both their syntax and their choice among several matches.

/// LLVM's limit for the numbers in `{2,5}`.
const MOST_REPEATS: u32 = 255;
const DEEPEST_GROUP: usize = 50;

#[derive(Clone)]
pub enum Regex {
    Text(Vec<u8>),
    /// One byte, if its entry is true.
    Class(Box<[bool; 256]>),
    Anchor(Anchor),
    Sequence(Vec<Regex>),
    Choice(Vec<Regex>),
    Repeat {
        body: Box<Regex>,
        least: u32,
        most: Option<u32>,
    },
}

#[derive(Clone, Copy)]
pub enum Anchor {
    LineStart,
    LineEnd,
    WordStart,
    WordEnd,
}

impl Anchor {
    fn holds(self, text: &[u8], at: usize) -> bool {
        let (before, after) = (text[..at].last(), text.get(at));
        let is_word = |byte: Option<&u8>| byte.is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        match self {
            Self::LineStart => before.is_none_or(|&byte| byte == b'\n'),
            Self::LineEnd => after.is_none_or(|&byte| byte == b'\n'),
            Self::WordStart => !is_word(before) && is_word(after),
            Self::WordEnd => is_word(before) && !is_word(after),
        }
    }
}

/// How many more steps the matching may take. At zero nothing matches.
pub struct Fuel(pub usize);

impl Fuel {
    pub fn burn(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps);
        self.0 > 0
    }
}

pub type Offsets = std::collections::BTreeSet<usize>;

impl Regex {
    pub fn read(text: &str) -> Result<Self, String> {
        let mut reader = Reader { rest: text.as_bytes(), depth: 0 };
        reader.choice().map_err(|why| format!("its regular expression is not valid: {why}"))
    }

    /// Each offset at which a match can end that begins at one of `starts`.
    pub fn ends(&self, text: &[u8], starts: &Offsets, fuel: &mut Fuel) -> Offsets {
        if starts.is_empty() || !fuel.burn(starts.len()) {
            return Offsets::new();
        }
        let each = starts.iter().copied();
        match self {
            Self::Text(bytes) => each.filter(|&at| text[at..].starts_with(bytes)).map(|at| at + bytes.len()).collect(),
            Self::Class(class) => {
                each.filter(|&at| text.get(at).is_some_and(|&byte| class[usize::from(byte)])).map(|at| at + 1).collect()
            }
            Self::Anchor(anchor) => each.filter(|&at| anchor.holds(text, at)).collect(),
            Self::Sequence(parts) => parts.iter().fold(starts.clone(), |starts, part| part.ends(text, &starts, fuel)),
            Self::Choice(options) => options.iter().flat_map(|option| option.ends(text, starts, fuel)).collect(),
            Self::Repeat { body, least, most } => {
                let mut latest = (0..*least).fold(starts.clone(), |starts, _| body.ends(text, &starts, fuel));
                let mut all = latest.clone();
                for _ in *least..most.unwrap_or(u32::MAX) {
                    latest = body.ends(text, &latest, fuel);
                    latest.retain(|&end| all.insert(end));
                    if latest.is_empty() {
                        break;
                    }
                }
                all
            }
        }
    }
}

type Reading<T> = Result<T, &'static str>;

struct Reader<'t> {
    rest: &'t [u8],
    depth: usize,
}

impl Reader<'_> {
    fn eat(&mut self, text: &str) -> bool {
        let after = self.rest.strip_prefix(text.as_bytes());
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn next(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn choice(&mut self) -> Reading<Regex> {
        let mut options = vec![self.sequence()?];
        while self.eat("|") {
            options.push(self.sequence()?);
        }
        Ok(if options.len() == 1 { options.remove(0) } else { Regex::Choice(options) })
    }

    fn sequence(&mut self) -> Reading<Regex> {
        let mut parts = Vec::new();
        while self.rest.first().is_some_and(|&byte| byte != b'|' && (byte != b')' || self.depth == 0)) {
            parts.push(self.repetition()?);
        }
        if parts.is_empty() { Err("it, or one of its alternatives, is empty") } else { Ok(Regex::Sequence(parts)) }
    }

    fn at_repetition(&self) -> bool {
        matches!(self.rest, [b'*' | b'+' | b'?', ..] | [b'{', b'0'..=b'9', ..])
    }

    fn repetition(&mut self) -> Reading<Regex> {
        const NOTHING_TO_REPEAT: &str = "a `*`, `+`, `?` or count has nothing to repeat";
        if self.at_repetition() {
            return Err(NOTHING_TO_REPEAT);
        }
        let is_line_start = self.rest.starts_with(b"^");
        let atom = self.atom()?;
        if !self.at_repetition() {
            return Ok(atom);
        } else if is_line_start {
            return Err(NOTHING_TO_REPEAT);
        }
        let (least, most) = match self.next() {
            Some(b'*') => (0, None),
            Some(b'+') => (1, None),
            Some(b'?') => (0, Some(1)),
            _ => self.counts()?,
        };
        Ok(Regex::Repeat { body: Box::new(atom), least, most })
    }

    fn number(&mut self) -> Option<u32> {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = self.rest.split_off(..length).filter(|digits| !digits.is_empty())?;
        Some(digits.iter().fold(0, |number: u32, digit| (number * 10 + u32::from(digit - b'0')).min(MOST_REPEATS + 1)))
    }

    fn counts(&mut self) -> Reading<(u32, Option<u32>)> {
        let least = self.number().unwrap_or(0);
        let most = if self.eat(",") { self.number() } else { Some(least) };
        match self.eat("}") && (least..=MOST_REPEATS).contains(&most.unwrap_or(least)) {
            true => Ok((least, most)),
            false => Err("a count is written `{2}`, `{2,}` or `{2,5}`, and is at most 255"),
        }
    }

    fn atom(&mut self) -> Reading<Regex> {
        Ok(match self.next().unwrap_or_default() {
            b'(' => self.group()?,
            b')' => return Err("a `)` has no `(`"),
            b'^' => Regex::Anchor(Anchor::LineStart),
            b'$' => Regex::Anchor(Anchor::LineEnd),
            b'.' => Regex::Class(Box::new(std::array::from_fn(|byte| byte != usize::from(b'\n')))),
            b'[' if self.eat("[:<:]]") => Regex::Anchor(Anchor::WordStart),
            b'[' if self.eat("[:>:]]") => Regex::Anchor(Anchor::WordEnd),
            b'[' => self.class()?,
            b'\\' => match self.next().ok_or("it ends in a backslash")? {
                b'1'..=b'9' => return Err("in place of a back-reference, use `[[NAME:regex]]` and `[[NAME]]`"),
                byte => Regex::Text(vec![byte]),
            },
            byte => Regex::Text(vec![byte]),
        })
    }

    fn group(&mut self) -> Reading<Regex> {
        if self.eat(")") {
            return Ok(Regex::Sequence(Vec::new()));
        } else if self.depth == DEEPEST_GROUP {
            return Err("its groups are nested over 50 deep");
        }
        self.depth += 1;
        let inner = self.choice()?;
        self.depth -= 1;
        if self.eat(")") { Ok(inner) } else { Err("a `(` has no `)`") }
    }

    /// After the `[`. A backslash is an ordinary member, and so is a `]` that comes first.
    fn class(&mut self) -> Reading<Regex> {
        let (is_inverted, mut class) = (self.eat("^"), Box::new([false; 256]));
        if let [first @ (b']' | b'-'), rest @ ..] = self.rest {
            (class[usize::from(*first)], self.rest) = (true, rest);
        }
        while !self.eat("]") {
            if self.eat("[:") {
                let is_member = self.named_class()?;
                for byte in (0..=u8::MAX).filter(is_member) {
                    class[usize::from(byte)] = true;
                }
                continue;
            }
            let is_misplaced = self.rest.starts_with(b"-") && !self.rest.starts_with(b"-]");
            let first = self.member()?;
            let last = if !self.rest.starts_with(b"-]") && self.eat("-") { self.member()? } else { first };
            if is_misplaced || last < first {
                return Err("a range between brackets goes up, as `a-z` does");
            }
            class[usize::from(first)..=usize::from(last)].fill(true);
        }
        if is_inverted {
            class[usize::from(b'\n')] = true;
            *class = class.map(|is_member| !is_member);
        }
        Ok(Regex::Class(class))
    }

    fn member(&mut self) -> Reading<u8> {
        match self.rest {
            [b'[', open @ (b'.' | b'='), byte, close, b']', rest @ ..] if open == close => {
                self.rest = rest;
                Ok(*byte)
            }
            [b'[', b'.' | b'=', ..] => Err("between brackets, `[.` and `[=` enclose one character"),
            _ => self.next().ok_or("a `[` has no `]`"),
        }
    }

    fn named_class(&mut self) -> Reading<fn(&u8) -> bool> {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let name = self.rest.split_off(..length).filter(|_| self.eat(":]"));
        Ok(match name.unwrap_or_default() {
            b"alnum" => u8::is_ascii_alphanumeric,
            b"alpha" => u8::is_ascii_alphabetic,
            b"blank" => |byte| matches!(byte, b' ' | b'\t'),
            b"cntrl" => u8::is_ascii_control,
            b"digit" => u8::is_ascii_digit,
            b"graph" => u8::is_ascii_graphic,
            b"lower" => u8::is_ascii_lowercase,
            b"print" => |byte| matches!(byte, b' '..=b'~'),
            b"punct" => u8::is_ascii_punctuation,
            b"space" => |byte| matches!(byte, b' ' | b'\t'..=b'\r'),
            b"upper" => u8::is_ascii_uppercase,
            b"xdigit" => u8::is_ascii_hexdigit,
            _ => return Err("it names a class that is not one of POSIX's, such as `[:digit:]`"),
        })
    }
}
