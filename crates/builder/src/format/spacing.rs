//! Where a format prints spaces.

use irlab_ir::Result;
use irlab_ir::schema::{Element, Step};

use super::notation::Piece;
use super::{Scrutiny, checks};

pub struct Spacing {
    wants_space: bool,
    after_punctuation: bool,
}

impl Spacing {
    /// After the name of an op, or the mnemonic of a type.
    pub fn new() -> Self {
        Self { wants_space: true, after_punctuation: false }
    }

    /// Nothing for an empty literal, which only holds back the next space.
    pub fn literal(&mut self, text: &str, piece: &Piece, scrutiny: Scrutiny) -> Result<Option<Element>> {
        Ok(Some(match text {
            "" => {
                (self.wants_space, self.after_punctuation) = (false, true);
                return Ok(None);
            }
            " " => Element::Space,
            "\\n" | "\n" => Element::Newline,
            _ if scrutiny == Scrutiny::Trusted => Element::Token(text.into()),
            _ => checks::literal(text, piece.span).map(|()| Element::Token(text.into()))?,
        }))
    }

    pub fn step(&mut self, element: Element) -> Step {
        let (wanted, after_punctuation) = (self.wants_space, self.after_punctuation);
        let (space_before, wants_space, is_punctuation) = match &element {
            Element::Newline | Element::Optional { .. } | Element::Clauses(_) => (false, wanted, after_punctuation),
            Element::Space => (false, false, false),
            Element::AttrDict { .. } | Element::PropDict => (false, wanted, false),
            Element::Dimensions(_) => (wanted || !after_punctuation, false, true),
            Element::Token(text) => {
                let clings =
                    text.len() == 1 && if after_punctuation { ">)}]," } else { "<>(){}[]," }.contains(text.as_str());
                let opens = text.len() == 1 && "<({[".contains(text.as_str());
                (wanted && !clings, !opens, !text.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic()))
            }
            _ => (wanted || !after_punctuation, true, false),
        };
        (self.wants_space, self.after_punctuation) = (wants_space, is_punctuation);
        Step { space_before, element }
    }
}
