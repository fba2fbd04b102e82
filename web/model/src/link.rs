//! Reads the fragment of an address: a packed state, or `ir=...&passes=...` written by hand.

use irlab_protocol::navigation::GraphKind;
use percent_encoding::percent_decode_str;

use crate::packed::{self, UnpackError};
use crate::state::{GraphView, State, edition_named};
use crate::words::{clip, number};

const LONGEST_FOR_CHAT: usize = 2_000;
const LONGEST_FOR_BROWSERS: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Packed(UnpackError),
    BadEscape,
    UnknownPart(String),
}

impl LinkError {
    pub fn message(&self) -> String {
        match self {
            Self::Packed(error @ (UnpackError::CutOff | UnpackError::Damaged)) => {
                format!("This link {}. Ask for it again, and copy all of it.", error.predicate())
            }
            Self::Packed(error) => format!("This link {}.", error.predicate()),
            Self::BadEscape => {
                "This link is cut off or damaged: it is not percent-encoded text. In a link, write each % as %25."
                    .into()
            }
            Self::UnknownPart(part) => format!(
                "This link is damaged: “{}” is not ir=, passes=, dialect=, lesson=, generic=, llvm=, step=N, rewrite=N, diff=, \
                 graph=KIND, run=, arg=, seed=N, edition=current or edition=classic. In a link, write each & as %26.",
                clip(part, 30)
            ),
        }
    }
}

/// `fragment` is what follows the `#`.
pub fn read(fragment: &str) -> Result<State, LinkError> {
    if packed::is_packed(fragment) {
        return packed::unpack(fragment).map_err(LinkError::Packed);
    }
    let mut state = State::default();
    let graph = |kind| Some(GraphView { kind, ..GraphView::default() });
    for part in fragment.split('&').filter(|part| !part.is_empty()) {
        match part.split_once('=') {
            Some(("ir", text)) => state.source = decode(text)?.into(),
            Some(("dialect", text)) => state.dialect = decode(text)?.into(),
            Some(("passes", text)) => state.pipeline = decode(text)?,
            Some(("lesson", id)) => state.lesson = Some(decode(id)?),
            Some(("generic", flag)) => state.generic = is_on(flag),
            Some(("llvm", flag)) => state.llvm_ir = is_on(flag),
            Some(("edition", name)) if edition_named(name).is_some() => state.edition = edition_named(name),
            Some(("step", step)) if step.parse::<u32>().is_ok() => state.view.step = step.parse().ok(),
            Some(("rewrite", rewrite)) if rewrite.parse::<u32>().is_ok() => state.view.rewrite = rewrite.parse().ok(),
            Some(("graph", "control")) => state.graph = graph(GraphKind::Control),
            Some(("graph", "data")) => state.graph = graph(GraphKind::Data),
            Some(("graph", "calls")) => state.graph = graph(GraphKind::Calls),
            Some(("run", name)) => state.run.get_or_insert_default().function = decode(name)?,
            Some(("arg", text)) => state.run.get_or_insert_default().arguments.push(decode(text)?),
            Some(("seed", seed)) if seed.parse::<u32>().is_ok() => {
                state.run.get_or_insert_default().seed = seed.parse().ok()
            }
            Some(("diff", flag)) => state.view.diff = is_on(flag),
            _ => return Err(LinkError::UnknownPart(part.into())),
        }
    }
    Ok(state)
}

fn is_on(flag: &str) -> bool {
    !matches!(flag, "" | "0" | "false")
}

/// Strict, because IR is full of `%`: were a stray `%0` let through, `%42` beside it would turn into `B` unnoticed.
fn decode(text: &str) -> Result<String, LinkError> {
    let starts_with_hex =
        |rest: &str| rest.as_bytes().get(..2).is_some_and(|pair| pair.iter().all(u8::is_ascii_hexdigit));
    if !text.split('%').skip(1).all(starts_with_hex) {
        return Err(LinkError::BadEscape);
    }
    percent_decode_str(text).decode_utf8().map(Into::into).map_err(|_| LinkError::BadEscape)
}

pub fn length_warning(link: &str) -> Option<String> {
    let risk = match link.len() {
        0..=LONGEST_FOR_CHAT => return None,
        length if length <= LONGEST_FOR_BROWSERS => {
            "Chat and mail programs may cut a link of over 2,000. A file holds the same."
        }
        _ => "Browsers may refuse a link this long, so send a file instead.",
    };
    Some(format!("This link has {} characters. {risk}", number(link.len())))
}
