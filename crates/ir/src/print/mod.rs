//! The text of types and attributes. Ops are printed by the syntax crate.

mod affine;
mod attrs;
mod custom;
mod elements;
mod location;
mod pretty_location;
mod show;
mod types;
mod words;

pub use attrs::TypeSuffix;
pub use pretty_location::pretty_location;
pub use show::{Print, Shown};
pub use words::{is_bare_identifier, write_hex};

use crate::*;

/// Writes a location in place of `loc(...)`. It is a function so that the page does not download it.
pub type LocationStyle = fn(&mut AttrPrinter, Attr);

pub struct AttrPrinter<'c> {
    pub cx: &'c Context,
    pub out: String,
    /// Data with more elements than this is left out.
    pub elide_elements_over: Option<u64>,
    /// Data with more elements than this, or by default than 100, prints in hexadecimal.
    pub hex_elements_over: Option<u64>,
    pub location_style: Option<LocationStyle>,
    /// The keys of the `dense_resource` attributes that were printed, in order, with repeats.
    pub used_resources: Vec<Name>,
    /// While this is set, types and attributes are listed here instead of being written.
    pub collected: Option<Vec<Entity>>,
    aliases: HashMap<Entity, String>,
    distinct_numbers: HashMap<Attr, usize>,
    /// A program names few types, many times each.
    type_texts: SideTable<Type, Option<Box<str>>>,
    entry_texts: Recent<NamedAttr, String>,
    spare_text: String,
    keeps_texts: bool,
}

impl<'c> AttrPrinter<'c> {
    pub fn new(cx: &'c Context) -> Self {
        Self {
            cx,
            out: String::new(),
            elide_elements_over: None,
            hex_elements_over: None,
            location_style: None,
            used_resources: Vec::new(),
            collected: None,
            aliases: HashMap::new(),
            distinct_numbers: HashMap::new(),
            type_texts: SideTable::default(),
            entry_texts: Recent::default(),
            spare_text: String::new(),
            keeps_texts: false,
        }
    }

    /// One that has printed nothing yet.
    pub fn with_same_settings(&self) -> Self {
        Self {
            elide_elements_over: self.elide_elements_over,
            hex_elements_over: self.hex_elements_over,
            location_style: self.location_style,
            collected: self.collected.as_ref().map(|_| Vec::new()),
            aliases: self.aliases.clone(),
            keeps_texts: self.keeps_texts,
            ..Self::new(self.cx)
        }
    }

    pub fn has_numbered_distinct_attrs(&self) -> bool {
        !self.distinct_numbers.is_empty()
    }

    /// Gets ready to print a whole program, which names these entities by their aliases.
    pub fn use_aliases(&mut self, aliases: HashMap<Entity, String>) {
        self.aliases.extend(aliases);
        self.keeps_texts = self.cx.caches_repeats;
    }

    /// Names one entity by an alias from here on, before [`use_aliases`](Self::use_aliases).
    pub fn add_alias(&mut self, entity: Entity, name: &str) {
        self.aliases.entry(entity).or_insert_with(|| name.into());
    }

    /// Writes the alias of `entity` or collects it, if either applies.
    #[inline]
    fn stand_in_for(&mut self, entity: Entity) -> bool {
        if let Some(collected) = &mut self.collected {
            collected.push(entity);
            return true;
        }
        !self.aliases.is_empty() && self.aliases.get(&entity).map(|alias| self.out.push_str(alias)).is_some()
    }

    /// Writes what the alias of `entity` stands for.
    pub fn definition(&mut self, entity: Entity) {
        match entity {
            Entity::Type(ty) => self.type_in_full(ty),
            Entity::Attr(attr) => self.attr_in_full(attr, TypeSuffix::Always),
        }
    }

    #[inline]
    pub fn text(&mut self, text: &str) {
        self.out.push_str(text);
    }

    /// For the many numbers in names, where a call to copy a few digits would take most of the time.
    #[inline]
    pub fn small_int(&mut self, value: u32) {
        itoa::Buffer::new().format(value).bytes().for_each(|digit| self.out.push(char::from(digit & 0x7f)));
    }

    #[inline]
    pub fn int(&mut self, value: impl itoa::Integer) {
        self.text(itoa::Buffer::new().format(value));
    }

    /// A size, stride or offset, which may be `?`.
    pub fn dim(&mut self, size: i64) {
        if size == DYNAMIC { self.text("?") } else { self.int(size) }
    }

    /// Writes the items with commas between them.
    #[inline]
    pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            write(self, item);
        }
    }

    /// As [`list`](Self::list), between two pieces of text.
    pub fn enclosed<T>(
        &mut self,
        open: &str,
        items: impl IntoIterator<Item = T>,
        close: &str,
        write: impl FnMut(&mut Self, T),
    ) {
        self.text(open);
        self.list(items, write);
        self.text(close);
    }
}

impl std::fmt::Write for AttrPrinter<'_> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.text(text);
        Ok(())
    }
}
