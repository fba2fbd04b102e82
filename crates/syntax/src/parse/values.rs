//! Value names: their scopes, and uses that come before the definition.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use irlab_ir::*;

use super::Parser;
use super::sketch::MOST_GUESSED_RESULTS;

rule! {
    /// A `%name` is only a label for the value that some op or block defines. It can be used in the region
    /// of that definition and in the regions nested there, and ends with the region. To get a value out of
    /// a region, yield it.
    pub UNDEFINED_VALUE = "ssa.undefined-value", "A value that is used is defined",
    bad: "func.func @square(%side: i32) -> i32 {\n  %area = arith.muli %side, %size : i32\n  return %area : i32\n}",
    good: "func.func @square(%side: i32) -> i32 {\n  %area = arith.muli %side, %side : i32\n  return %area : i32\n}",
}

rule! {
    /// SSA stands for static single assignment: a name is given one value, once, and is never updated.
    /// That is why a pass can go from any use straight to its one definition. To "change" a value, define
    /// a new one.
    REDEFINED_VALUE = "ssa.redefinition", "A value is defined once",
    bad: "func.func @f(%x: i32) -> i32 {\n  %x = arith.addi %x, %x : i32\n  return %x : i32\n}",
    good: "func.func @f(%x: i32) -> i32 {\n  %y = arith.addi %x, %x : i32\n  return %y : i32\n}",
}

rule! {
    /// A value has one type, fixed where it is defined. The types written at a use do not convert it; they
    /// repeat it, so that each op can be read on its own. To get another type, use a cast op.
    VALUE_TYPE = "ssa.type-mismatch", "Every use of a value gives it the same type",
    bad: "func.func @f(%x: i32) -> i64 {\n  return %x : i64\n}",
    good: "func.func @f(%x: i32) -> i64 {\n  %wide = arith.extsi %x : i32 to i64\n  return %wide : i64\n}",
}

rule! {
    /// `%name:2 = ...` gives one name to two results, which are then `%name#0` and `%name#1`. The names
    /// before the `=` must cover exactly the results that the op's types give it.
    pub RESULT_NAMES = "ssa.result-names", "Names match an op's results one for one",
    bad: "func.func @f(%x: i32) {\n  %sum = arith.addui_extended %x, %x : i32, i1\n  return\n}",
    good: "func.func @f(%x: i32) {\n  %sum, %carry = arith.addui_extended %x, %x : i32, i1\n  return\n}",
}

/// `%name#number`, before it is looked up.
#[derive(Clone, Copy, Debug)]
pub struct ValueRef {
    /// Of `%name`.
    pub span: Span,
    pub number: u32,
}

#[derive(Clone, Copy)]
struct Binding {
    /// The name's definition, if it has one now, or else any earlier mention.
    span: Span,
    /// Up to eight bytes from the name's end. They are all of most names.
    tail: u64,
    hash: u32,
    /// The name stands for `count` consecutive values.
    first: Value,
    count: u32,
    early_uses: u32,
}

/// A definition that is out of sight while a region has its name.
pub struct Hidden(u32, Binding);

/// A name keeps its binding for good, which is emptied when its scope ends. So the table never deletes.
#[derive(Default)]
pub struct Scopes {
    table: HashTable<u32>,
    hasher: hashbrown::DefaultHashBuilder,
    bindings: Vec<Binding>,
    /// The bindings that are defined now, in order.
    defined: Vec<u32>,
    /// A placeholder for each binding and result number that has been used and not defined.
    early: HashMap<(u32, u32), (Value, Span)>,
}

impl Scopes {
    pub fn mark(&self) -> usize {
        self.defined.len()
    }

    /// Forgets the names that were defined since `mark`.
    pub fn leave(&mut self, mark: usize) {
        self.defined.drain(mark..).for_each(|index| self.bindings[index as usize].count = 0);
    }

    /// Frees the name, if it is defined, until its definition is revealed again.
    pub fn hide(&mut self, text: &str, name: Span) -> Option<Hidden> {
        let index = self.binding(text, name);
        let binding = &mut self.bindings[index as usize];
        let hidden = (binding.count > 0).then_some(Hidden(index, *binding));
        binding.count = 0;
        hidden
    }

    pub fn reveal(&mut self, hidden: Vec<Hidden>) {
        for Hidden(index, binding) in hidden {
            self.bindings[index as usize] = binding;
        }
    }

    pub fn reserve(&mut self, names: usize) {
        self.bindings.reserve(names);
    }

    /// The value that this name has now.
    #[inline]
    pub fn defined(&mut self, text: &str, name: ValueRef) -> Option<Value> {
        let index = self.binding(text, name.span);
        let Binding { first, count, .. } = self.bindings[index as usize];
        (name.number < count).then(|| Value::from_index(first.index() + name.number as usize))
    }

    /// The name's binding if it has one, and its tail and its hash.
    #[inline(always)]
    fn find(&self, text: &str, span: Span) -> (Option<u32>, u64, u32) {
        let Self { table, hasher, bindings, .. } = self;
        let (text, length) = (text.as_bytes(), span.range().len());
        let front = |span: Span| &text[span.start as usize..span.end as usize - 8];
        let tail = match text[..span.end as usize].last_chunk() {
            Some(&bytes) => u64::from_be_bytes(bytes) & u64::MAX >> (64 - 8 * length.clamp(1, 8)),
            None => text[span.range()].iter().fold(0, |tail, &byte| tail << 8 | u64::from(byte)),
        };
        let stem = if length > 8 { hasher.hash_one((front(span), tail >> 8)) } else { hasher.hash_one(tail >> 8) };
        // Names that are numbered in a row become neighbours in the table, and so in the processor's cache.
        let hash = (stem as u32).wrapping_add(u32::from(tail as u8).wrapping_mul(0x0200_0001));
        let is_same = |&index: &u32| {
            let other = &bindings[index as usize];
            other.tail == tail
                && other.span.range().len() == length
                && (length <= 8 || front(other.span) == front(span))
        };
        (table.find(widen(hash), is_same).copied(), tail, hash)
    }

    fn binding(&mut self, text: &str, span: Span) -> u32 {
        let (found, tail, hash) = self.find(text, span);
        if let Some(index) = found {
            return index;
        }
        let Self { table, bindings, .. } = self;
        let index = bindings.len() as u32;
        bindings.push(Binding { span, tail, hash, first: Value::NULL, count: 0, early_uses: 0 });
        if table.len() == table.capacity() {
            // Its own way to grow would read the bindings in random order.
            *table = HashTable::with_capacity(4 * bindings.len());
            for (binding, index) in bindings.iter().zip(0..index) {
                table.insert_unique(widen(binding.hash), index, |_| unreachable!("it has room"));
            }
        }
        table.insert_unique(widen(hash), index, |_| unreachable!("it has room"));
        index
    }
}

impl<'c> Parser<'c> {
    /// For a parser that has read on from here: each of its placeholders, with the value that it stands for. Nothing if
    /// one has none of its type, if it has defined a name that is taken here, or if a use here is still open.
    pub(super) fn values_for(&mut self, other: &Self) -> Option<Vec<(Value, Value)>> {
        if !self.values.early.is_empty() {
            return None;
        }
        let text = self.lexer.0;
        let (own, theirs) = (&self.values, &other.values);
        let has_clash = |defined: &[u32]| {
            let mut namesakes =
                defined.iter().filter_map(|&index| theirs.find(text, own.bindings[index as usize].span).0);
            namesakes.any(|index| theirs.bindings[index as usize].first != Value::NULL)
        };
        let (early, late) = own.defined.split_at(own.defined.len() / 2);
        if side_by_side(|| has_clash(early), || has_clash(late)) != (false, false) {
            return None;
        }
        let mut pairs = Vec::new();
        for (&(_, number), &(placeholder, span)) in &other.values.early {
            let value = self.values.defined(text, ValueRef { span, number })?;
            pairs.push((
                placeholder,
                Some(value).filter(|&value| self.ir.type_of(value) == other.ir.type_of(placeholder))?,
            ));
        }
        Some(pairs)
    }

    /// The value of this name, which must have this type. If it is not yet defined, a placeholder.
    #[inline]
    pub fn resolve(&mut self, name: ValueRef, ty: Type) -> Result<Value> {
        self.note_value_use(name.span);
        let index = self.values.binding(self.lexer.0, name.span);
        let binding = &mut self.values.bindings[index as usize];
        let (value, prior) = if name.number < binding.count {
            (Value::from_index(binding.first.index() + name.number as usize), binding.span)
        } else if binding.count > 0 {
            let (text, count) = (self.lexer.0.get(name.span.range()).unwrap_or_default(), binding.count);
            let error = self.error(&RESULT_NAMES, name.span, "reference to invalid result number");
            let number = self.lexer.token(name.span.end).span;
            let error = error.guess(format!("Use `{text}#{}`", count - 1), [number.replace(format!("#{}", count - 1))]);
            return Err(error.help(format!("The results of `{text}` are numbered from 0 to {}.", count - 1)));
        } else if let Some(shared) = self.shared_argument(name.span) {
            shared
        } else {
            *self.values.early.entry((index, name.number)).or_insert_with(|| {
                self.values.bindings[index as usize].early_uses += 1;
                (self.ir.create_placeholder(ty), name.span)
            })
        };
        if self.ir.type_of(value) == ty { Ok(value) } else { self.use_with_other_type(name, ty, value, prior) }
    }

    #[cold]
    fn use_with_other_type(&mut self, name: ValueRef, ty: Type, value: Value, prior: Span) -> Result<Value> {
        let actual = self.ir.type_of(value);
        if actual == Type::UNKNOWN {
            self.ir.set_type(value, ty);
            if let Some(recovery) = &mut self.recovery {
                recovery.typing_uses.insert(value, name.span);
            }
        }
        if actual == Type::UNKNOWN || ty == Type::UNKNOWN {
            return Ok(value);
        }
        if let Some(recovery) = &mut self.recovery {
            recovery.is_repeat =
                recovery.conflicts.contains(&(value, Type::UNKNOWN)) || !recovery.conflicts.insert((value, ty));
            // The slip may as well be in the definition.
            let definition = self.ir.defining_op(value);
            self.ir.written.suspects.extend(definition);
        }
        let (text, wanted, shown) = (self.text(name.span), self.cx.show(ty), self.cx.show(actual));
        let message = format!("use of value '{text}' expects different type than prior uses: '{wanted}' vs '{shown}'");
        let typing_use = self.recovery.as_ref().and_then(|recovery| recovery.typing_uses.get(&value).copied());
        let prior = typing_use.unwrap_or(prior);
        let (help, side) = match typing_use {
            Some(_) => (
                format!("An earlier op takes `{text}` as `{shown}`, and this one as `{wanted}`. Either may be wrong."),
                format!("`{text}` was used as"),
            ),
            None => (
                format!("`{text}` has the type `{shown}`, but this op is written to take `{wanted}`."),
                format!("`{text}` is"),
            ),
        };
        let error = self.error(&VALUE_TYPE, name.span, message).note(prior, "prior use here").help(help);
        let sides = (Side::new(side, prior, &[actual]), Side::new("It is used as", name.span, &[ty]));
        Err(error.clue(Clue::ConflictingUse(value, ty)).mismatch(sides.0, sides.1))
    }

    pub(super) fn is_defined(&mut self, name: Span) -> bool {
        let index = self.values.binding(self.lexer.0, name);
        self.values.bindings[index as usize].count > 0
    }

    /// Where the name is defined that a use here would get.
    pub(super) fn definition_in_scope(&mut self, name: Span) -> Option<Span> {
        let index = self.values.binding(self.lexer.0, name);
        let binding = &self.values.bindings[index as usize];
        if binding.count > 0 {
            return Some(binding.span);
        }
        let mut sketches = self.recovery.as_ref()?.shared_arguments.iter().rev();
        sketches.find_map(|arguments| arguments.get(self.text(name))).map(|&(declared, _)| declared)
    }

    /// Gives the name at `span` to `count` consecutive values.
    #[inline]
    pub(super) fn define(&mut self, span: Span, first: Value, count: u32) -> Result {
        (0..count as usize)
            .for_each(|number| self.ir.written.value_names[Value::from_index(first.index() + number)] = Some(span));
        if self.sink.is_some() {
            self.note_value_definition(span, first);
        }
        let index = self.values.binding(self.lexer.0, span);
        let binding = &mut self.values.bindings[index as usize];
        if binding.count > 0 {
            let message = format!("redefinition of SSA value '{}'", self.text(span));
            let error = self.redefinition(index, span, message, "previously defined here");
            return self.recover(error);
        }
        (binding.span, binding.first, binding.count) = (span, first, count);
        self.values.defined.push(index);
        if binding.early_uses > 0 { self.settle_early_uses(index, span, first, count) } else { Ok(()) }
    }

    /// Gives the name to values that nothing defines, after an error.
    pub(super) fn define_unknown(&mut self, span: Span, count: u32) -> Result {
        self.allow_guessed_values(count.min(MOST_GUESSED_RESULTS) as usize, span)?;
        let values: Values =
            (0..count.min(MOST_GUESSED_RESULTS)).map(|_| self.ir.create_placeholder(Type::UNKNOWN)).collect();
        self.define(span, values[0], values.len() as u32)
    }

    #[cold]
    fn redefinition(&mut self, index: u32, span: Span, message: String, note: &str) -> Error {
        let binding = &self.values.bindings[index as usize];
        let previous =
            self.values.early.get(&(index, 0)).filter(|_| binding.count == 0).map_or(binding.span, |&(_, used)| used);
        if let Some(recovery) = &mut self.recovery {
            // A later use may mean either.
            recovery.conflicts.insert((binding.first, Type::UNKNOWN));
        }
        self.error(&REDEFINED_VALUE, span, message).note(previous, note)
    }

    fn settle_early_uses(&mut self, index: u32, span: Span, first: Value, count: u32) -> Result {
        for number in 0..count {
            let Some((placeholder, used)) = self.values.early.remove(&(index, number)) else { continue };
            self.values.bindings[index as usize].early_uses -= 1;
            let value = Value::from_index(first.index() + number as usize);
            let (defined, wanted) = (self.ir.type_of(value), self.ir.type_of(placeholder));
            if defined == Type::UNKNOWN {
                self.ir.set_type(value, wanted);
            } else if defined != wanted && wanted != Type::UNKNOWN {
                let name = self.text(span);
                let message = format!("definition of SSA value '{name}#{number}' has type '{}'", self.cx.show(defined));
                let note = format!("previously used here with type '{}'", self.cx.show(wanted));
                let sides =
                    (Side::new(format!("`{name}` is"), span, &[defined]), Side::new("It is used as", used, &[wanted]));
                self.recover(self.error(&VALUE_TYPE, span, message).note(used, note).mismatch(sides.0, sides.1))?;
                continue;
            }
            self.ir.replace_all_uses(placeholder, value);
        }
        Ok(())
    }

    /// Defines an argument that an op names for its region. Its name must be fresh.
    pub(super) fn define_fresh(&mut self, span: Span, value: Value) -> Result {
        let index = self.values.binding(self.lexer.0, span);
        let is_defined = self.values.bindings[index as usize].count > 0;
        // A sketch's arguments have no type yet. The failed attempt at its op may have taken one for an operand.
        let is_sketched = self.recovery.is_some() && self.ir.type_of(value) == Type::UNKNOWN;
        let early = self.values.early.get(&(index, 0)).filter(|_| !is_sketched).map(|&(placeholder, _)| placeholder);
        if is_defined || early.is_some() {
            let message = format!("region entry argument '{}' is already in use", self.text(span));
            let error = self.redefinition(index, span, message, "previously referenced here");
            self.recover(error)?;
            let early_users: Vec<_> = early.iter().flat_map(|&placeholder| self.ir.users(placeholder)).collect();
            self.ir.written.suspects.extend(early_users);
        }
        if is_defined {
            self.note_value_use(span);
            return Ok(());
        }
        self.define(span, value, 1)
    }

    /// The place after the op's last operand that is not defined yet, or 0. In a graph region its definition may follow.
    pub(super) fn end_of_early_operands(&self, op: Op) -> u32 {
        let operands: HashSet<Value> = self.ir.operands(op).iter().copied().collect();
        let early = self.values.early.values().filter(|(placeholder, _)| operands.contains(placeholder));
        early.map(|(_, span)| span.end).max().unwrap_or(0)
    }

    /// The names that have been used since `start` and not defined, but that a later op around their use defines.
    pub(super) fn awaited_values(&mut self, start: u32) -> HashSet<&'c str> {
        let uses: Vec<_> =
            self.values.early.values().map(|&(_, span)| span).filter(|span| span.start >= start).collect();
        let mut awaited = HashSet::new();
        for used in uses {
            let name = self.text(used);
            if self.outlook().defines_later(name, used.start) {
                awaited.insert(name);
            }
        }
        awaited
    }

    /// An error for each value that has been used since `start` and is neither defined nor awaited, in the order of the text.
    pub(super) fn undefined_values(&mut self, start: u32, awaited: &HashSet<&str>) -> Vec<Error> {
        self.note_undefined_values(start, awaited);
        let text = self.lexer.0;
        let Scopes { early, bindings, .. } = &mut self.values;
        if early.is_empty() {
            return Vec::new();
        }
        let mut undefined: Vec<_> =
            early.extract_if(|_, (_, span)| span.start >= start && !awaited.contains(&text[span.range()])).collect();
        undefined.order_by_key(|(_, (_, span))| span.start);
        let error = |((index, _), (placeholder, span)): ((u32, u32), (Value, Span))| {
            bindings[index as usize].early_uses -= 1;
            Diagnostic::error(&UNDEFINED_VALUE, span, "use of undeclared SSA value name")
                .clue(Clue::UndefinedValue(placeholder))
        };
        undefined.into_iter().map(error).collect()
    }
}

fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// Another name with the same sigil. One that starts with a digit can have only digits.
pub(super) fn fresh_name(name: &str) -> String {
    let (sigil, stem) = name.split_at(1);
    format!("{sigil}{}{stem}_2", if stem.starts_with(|c: char| c.is_ascii_digit()) { "v" } else { "" })
}
