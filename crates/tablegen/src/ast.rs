//! A statement, with its names resolved.

use std::rc::Rc;

use foldhash::HashSet;

use crate::names::Name;
use crate::{Span, Value};

pub type Expr = Rc<Spanned>;

pub struct Spanned {
    pub kind: ExprKind,
    pub span: Span,
}

pub enum ExprKind {
    Constant(Value),
    /// A template argument, or a variable of `defvar`, `foreach` or an operator.
    Local(Name),
    /// Of the record that is being made.
    Field(Name),
    Global(Name),
    /// After `#`, a global's name stands for itself, unless lists are being joined.
    PastedName(Name),
    /// From the most significant.
    Bits(Vec<Expr>),
    List(Vec<Expr>),
    Dag {
        operator: Expr,
        name: Option<Rc<str>>,
        arguments: Vec<(Expr, Option<Rc<str>>)>,
    },
    Instance(ClassUse),
    FieldOf(Expr, Name),
    Item(Expr, Expr),
    Slice(Expr, Vec<Range>),
    BitSlice(Expr, Vec<Range>),
    Paste(Vec<Expr>),
    /// `!name<type>(arguments)`
    Operator {
        name: &'static str,
        ty: Option<Type>,
        arguments: Vec<Expr>,
    },
    /// `!foreach`, `!filter` and `!foldl`, with the values to start from and the variables of the body.
    Loop {
        name: &'static str,
        inputs: Vec<Expr>,
        variables: Vec<Name>,
        body: Expr,
    },
}

/// One number, or all from the first to the second, upwards or downwards.
pub type Range = (Expr, Option<Expr>);

#[derive(Clone, PartialEq)]
pub enum Type {
    Bit,
    Int,
    String,
    Dag,
    Bits(usize),
    List(Rc<Type>),
    Class(Name),
    /// A class that is not defined.
    Any,
}

/// A place in the evaluator's classes or multiclasses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClassId(pub u32);

pub struct ClassUse {
    pub name: Name,
    /// Missing if it is not defined.
    pub class: Option<ClassId>,
    /// For each of the class's parameters, unless it takes its default.
    pub arguments: Vec<Option<Expr>>,
    pub span: Span,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: Name,
    pub ty: Type,
    pub default: Option<Expr>,
}

#[derive(Clone)]
pub struct Let {
    pub name: Name,
    pub span: Span,
    /// Empty for the whole field.
    pub bits: Vec<Range>,
    pub value: Expr,
}

pub enum Member {
    Field { name: Name, ty: Type, value: Option<Expr> },
    Let(Let),
    Variable(Name, Expr),
    Assert(Assert),
}

#[derive(Clone)]
pub struct Assert {
    pub condition: Expr,
    pub message: Expr,
}

/// Of a class or a `def`. The members start with the `let`s around it.
#[derive(Default)]
pub struct Body {
    pub parents: Vec<ClassUse>,
    pub members: Vec<Member>,
}

/// A class or a multiclass.
#[derive(Default)]
pub struct Class {
    pub parameters: Vec<Parameter>,
    /// With those of its parents.
    pub fields: HashSet<Name>,
    pub body: Body,
    /// Of a multiclass.
    pub statements: Vec<Statement>,
}

pub enum Statement {
    /// It takes in the variables around it.
    Class(ClassId),
    Def {
        name: Option<DefName>,
        span: Span,
        body: Body,
    },
    /// `after` is applied to each record that the multiclasses make.
    Defm {
        name: Option<DefName>,
        span: Span,
        multiclasses: Vec<ClassUse>,
        after: Rc<Body>,
    },
    Defset {
        name: Name,
        span: Span,
        statements: Vec<Statement>,
    },
    Variable {
        name: Name,
        span: Span,
        value: Expr,
        is_global: bool,
    },
    Foreach {
        variable: Name,
        over: Vec<Range>,
        statements: Vec<Statement>,
    },
    If {
        condition: Expr,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    Block(Vec<Statement>),
    Assert(Assert),
}

pub struct DefName {
    pub value: Expr,
    /// In a multiclass, a name that does not mention `NAME` starts with it.
    pub needs_prefix: bool,
}
