use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct File {
    /// Two files of one name are the same file.
    pub name: String,
    pub text: Rc<str>,
    /// It stands in for a file that the user does not have, so the user may define its names again.
    pub is_library: bool,
}

pub enum Included {
    File(File),
    /// It exists, but its text is not at hand. Any name may come from it.
    Unread,
    Missing,
}

pub trait Includes {
    /// What `include "path"` stands for in the file `from`.
    fn find(&mut self, path: &str, from: &File) -> Included;
}

/// Bytes of one file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// A place in [`Sources`].
    pub file: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn to(self, last: Self) -> Self {
        if last.file == self.file { Self { end: last.end.max(self.end), ..self } } else { self }
    }
}

/// The files that were read, in that order.
pub type Sources = Vec<File>;
