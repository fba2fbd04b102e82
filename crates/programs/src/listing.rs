//! The text of a function's body, as a generator writes it.

pub struct Listing {
    pub text: String,
    /// How far the next line is indented.
    pub depth: usize,
    names: usize,
}

impl Listing {
    pub fn after(heading: String, depth: usize) -> Self {
        Self { text: heading, depth, names: 0 }
    }

    pub fn line(&mut self, code: &str) {
        self.text += &format!("{}{code}\n", "  ".repeat(self.depth));
    }

    pub fn fresh(&mut self) -> String {
        self.fresh_named("%v")
    }

    pub fn fresh_named(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    pub fn define(&mut self, code: &str) -> String {
        self.define_named("%v", code)
    }

    pub fn define_named(&mut self, stem: &str, code: &str) -> String {
        let name = self.fresh_named(stem);
        self.line(&format!("{name} = {code}"));
        name
    }
}
