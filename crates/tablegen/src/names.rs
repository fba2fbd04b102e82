use std::rc::Rc;

use foldhash::HashMap;

/// An interned identifier.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Name(u32);

impl Name {
    /// The implicit argument `NAME` of a class or a multiclass.
    pub const OF_RECORD: Self = Self(0);
}

pub struct Names {
    texts: Vec<Rc<str>>,
    ids: HashMap<Rc<str>, Name>,
}

impl Names {
    pub fn new() -> Self {
        let mut names = Self { texts: Vec::new(), ids: HashMap::default() };
        names.intern("NAME");
        names
    }

    pub fn intern(&mut self, text: &str) -> Name {
        self.find(text).unwrap_or_else(|| {
            let (name, text) = (Name(self.texts.len() as u32), Rc::<str>::from(text));
            self.texts.push(text.clone());
            self.ids.insert(text, name);
            name
        })
    }

    pub fn find(&self, text: &str) -> Option<Name> {
        self.ids.get(text).copied()
    }

    pub fn text(&self, name: Name) -> &Rc<str> {
        &self.texts[name.0 as usize]
    }
}
