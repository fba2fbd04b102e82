//! The type that a tensor's buffer will have, worked out before the ops that make it are rewritten.

use irlab_dialects_memory::memref::{self, Strided};
use irlab_ir::*;

use super::*;

pub struct Typing<'a, 'c> {
    pub query: Query<'a, 'c>,
    /// The values whose types are being worked out. A loop leads back to one of them.
    pub open: Vec<Value>,
    known: &'a mut HashMap<Value, Type>,
    /// What is found on the way round a cycle is only a guess. There is a table of those for each open block argument.
    guesses: Vec<HashMap<Value, Type>>,
}

impl<'c> std::ops::Deref for Typing<'_, 'c> {
    type Target = Ir<'c>;

    fn deref(&self) -> &Ir<'c> {
        self.query.ir
    }
}

impl<'a, 'c> Typing<'a, 'c> {
    pub fn new(query: Query<'a, 'c>, known: &'a mut HashMap<Value, Type>) -> Self {
        Self { query, open: Vec::new(), known, guesses: Vec::new() }
    }

    pub fn of(&mut self, value: Value) -> Type {
        let ty = self.type_of(value);
        if !self.is_tensor(ty) {
            return ty;
        } else if let Some(&known) = self.known.get(&value).or_else(|| self.guesses.last()?.get(&value)) {
            return known;
        }
        let Some(model) = self.query.model(owner(self, value)) else { return self.unknown(ty, None) };
        let is_argument = self.defining_op(value).is_none();
        self.guesses.extend(is_argument.then(HashMap::new));
        self.open.push(value);
        let buffer = (model.buffer_type)(self, value);
        self.open.pop();
        if is_argument {
            self.guesses.pop();
        }
        self.guesses.last_mut().unwrap_or(self.known).insert(value, buffer);
        buffer
    }

    pub fn of_operand(&mut self, value: Value, index: usize) -> Type {
        self.of(self.operand(owner(self, value), index))
    }

    pub fn is_in_cycle(&self, value: Value) -> bool {
        self.open.iter().filter(|&&open| open == value).count() > 1
    }

    /// The type of the operand that has the same buffer, if there is one.
    pub fn inherited(&mut self, value: Value) -> Type {
        match self.query.sources(value).first() {
            Some(source) if source.is_whole && self.defining_op(value).is_some() => self.of(value_of(self, source.of)),
            _ => self.unknown(self.type_of(value), None),
        }
    }

    /// A type that the buffer of each of `choices` can be cast to.
    pub fn common(&mut self, value: Value, choices: &[Value]) -> Type {
        let types: Types = choices.iter().map(|&choice| self.of(choice)).collect();
        match types[..] {
            [] => self.unknown(self.type_of(value), None),
            [first, ..] if types.iter().all(|&ty| ty == first) => first,
            [first, ..] => any_layout(self, self.type_of(value), memref::space(self, first)),
        }
    }

    pub fn unknown(&self, tensor: Type, space: Option<Attr>) -> Type {
        if self.query.settings.unknown_is_row_major {
            row_major(self, tensor, space)
        } else {
            any_layout(self, tensor, space)
        }
    }
}

pub fn row_major(cx: &Context, like: Type, space: Option<Attr>) -> Type {
    cx.memref_type(cx.shape(like), cx.element_type(like), None, space)
}

pub fn any_layout(cx: &Context, like: Type, space: Option<Attr>) -> Type {
    let plain = row_major(cx, like, space);
    let Some(shape) = cx.shape(like) else { return plain };
    memref::memref_like(cx, plain, shape, Some(Strided { offset: DYNAMIC, strides: smallvec![DYNAMIC; shape.len()] }))
}
