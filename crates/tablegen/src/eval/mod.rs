//! Runs statements, and makes records.

mod conversions;
mod dags;
mod expressions;
mod instances;
mod operators;
mod scope;
mod statements;

use std::rc::Rc;

use foldhash::{HashMap, HashSet};
pub use operators::OPERATORS;

use self::instances::Made;
use self::scope::{Binding, Scope, Slot};
use crate::ast::{Class, ClassId};
use crate::names::{Name, Names};
use crate::problem::{Problem, ProblemKind, Result};
use crate::records::Finished;
use crate::{RecordId, Records, Span, Strictness, Value};

/// A step takes some nanoseconds, and at most some tens of bytes.
const MOST_STEPS: u64 = 30_000_000;
const DEEPEST: usize = 400;
const DEEPEST_VALUE: u32 = 100;
const MOST_WARNINGS: usize = 50;

struct KnownClass {
    class: Rc<Class>,
    /// The variables around its definition.
    scope: Scope,
}

enum Definition {
    Global(Name, Value),
    Class((Name, bool), ClassId),
}

pub struct Evaluator {
    pub names: Names,
    /// The statement that is being read or run is in a library.
    pub is_in_library: bool,
    strictness: Strictness,
    /// Classes and multiclasses, and their names with whether they are the latter.
    classes: Vec<KnownClass>,
    class_ids: HashMap<(Name, bool), ClassId>,
    globals: HashMap<Name, Value>,
    /// The globals, and the classes, that the current root file and its includes have defined.
    own_globals: HashSet<Name>,
    own_classes: HashSet<ClassId>,
    /// What each file has defined, since a later root may have given the names other meanings.
    defined_by: HashMap<u32, Vec<Definition>>,
    records: Vec<Made>,
    instances: HashMap<(ClassId, Vec<Option<Value>>), RecordId>,
    anonymous_count: u32,
    /// The records of each `defset` that is open.
    sets: Vec<Vec<Value>>,
    bindings: Vec<Binding>,
    slots: Vec<Slot>,
    warnings: Vec<Problem>,
    unknown_names: HashSet<Name>,
    /// An include could not be read, so that an unknown name is no surprise.
    lacks_a_file: bool,
    steps: u64,
    depth: usize,
}

impl Evaluator {
    pub fn new(strictness: Strictness) -> Self {
        Self {
            names: Names::new(),
            is_in_library: false,
            strictness,
            classes: Vec::new(),
            class_ids: HashMap::default(),
            globals: HashMap::default(),
            own_globals: HashSet::default(),
            own_classes: HashSet::default(),
            defined_by: HashMap::default(),
            records: Vec::new(),
            instances: HashMap::default(),
            anonymous_count: 0,
            sets: Vec::new(),
            bindings: Vec::new(),
            slots: Vec::new(),
            warnings: Vec::new(),
            unknown_names: HashSet::default(),
            lacks_a_file: false,
            steps: 0,
            depth: 0,
        }
    }

    pub fn finish(self) -> (Records, Vec<Problem>) {
        let finish = |made: Made| Finished {
            fields: made.fields.iter().map(|field| (field.name, self.slots[field.slot.index()].value())).collect(),
            name: made.name,
            span: made.span,
            is_anonymous: made.is_anonymous,
            classes: made.classes,
            unknown_classes: made.unknown_classes,
        };
        let records = self.records.into_iter().map(finish).collect();
        (Records { names: self.names, records, globals: self.globals }, self.warnings)
    }

    pub fn start_root(&mut self) {
        self.own_globals.clear();
        self.own_classes.clear();
    }

    /// For a file that is included again, and is not read again.
    pub fn restore_names(&mut self, file: u32, span: Span) -> Result {
        let definitions = self.defined_by.get(&file).map_or(&[][..], Vec::as_slice);
        for definition in definitions {
            match definition {
                Definition::Global(name, value) => _ = self.globals.insert(*name, value.clone()),
                Definition::Class(key, id) => _ = self.class_ids.insert(*key, *id),
            }
        }
        self.spend(span, definitions.len() as u64)
    }

    #[inline]
    pub fn spend(&mut self, span: Span, steps: u64) -> Result {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > MOST_STEPS {
            return Err(ProblemKind::Limit.at(span, "the definitions take more than 30 million steps to evaluate"));
        }
        Ok(())
    }

    /// Pays for a value that has just been made.
    fn made(&mut self, span: Span, value: Value) -> Result<Value> {
        let size = value.size();
        if size.depth > DEEPEST_VALUE {
            return Err(ProblemKind::Limit.at(span, format!("lists and dags nest more than {DEEPEST_VALUE} deep")));
        }
        self.spend(span, size.parts).map(|()| value)
    }

    #[inline]
    fn deeper<T>(&mut self, span: Span, run: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == DEEPEST {
            return Err(ProblemKind::Limit.at(span, format!("evaluating this goes more than {DEEPEST} levels deep")));
        }
        self.spend(span, 1)?;
        self.depth += 1;
        let result = run(self);
        self.depth -= 1;
        result
    }

    /// An error if the evaluation is strict, and otherwise a warning.
    pub fn tolerate(&mut self, problem: Box<Problem>) -> Result {
        if self.strictness == Strictness::Strict {
            return Err(problem);
        }
        let is_new = self.warnings.iter().all(|earlier| earlier.span != problem.span);
        if is_new && self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(*problem);
        }
        Ok(())
    }

    pub fn note_absent_file(&mut self, problem: Option<Box<Problem>>) -> Result {
        self.lacks_a_file = true;
        problem.map_or(Ok(()), |problem| self.tolerate(problem))
    }

    /// `what` is such as "a class", and `known` lists the names of those.
    fn unknown(&mut self, name: Name, span: Span, what: &str, known: impl Fn(&Self) -> Vec<Name>) -> Result<Value> {
        if self.lacks_a_file && self.strictness == Strictness::Lenient {
            return Ok(Value::Unknown(self.names.text(name).clone()));
        }
        self.surely_unknown(name, span, what, known)
    }

    /// The same for a name that no missing file could have defined.
    fn surely_unknown(
        &mut self,
        name: Name,
        span: Span,
        what: &str,
        known: impl Fn(&Self) -> Vec<Name>,
    ) -> Result<Value> {
        let text = self.names.text(name).clone();
        let is_worth_saying = self.unknown_names.insert(name) && self.warnings.len() < MOST_WARNINGS;
        if is_worth_saying || self.strictness == Strictness::Strict {
            let mut problem = ProblemKind::UnknownName.at(span, format!("`{text}` is not {what}"));
            problem.candidates = known(self).into_iter().map(|name| self.names.text(name).to_string()).collect();
            problem.candidates.sort_unstable();
            self.tolerate(problem)?;
        }
        Ok(Value::Unknown(text))
    }

    pub fn unknown_class(&mut self, name: Name, span: Span, is_multiclass: bool) -> Result {
        let known = |evaluator: &Self| {
            evaluator.class_ids.keys().filter(|key| key.1 == is_multiclass).map(|key| key.0).collect()
        };
        self.unknown(name, span, if is_multiclass { "a multiclass" } else { "a class" }, known).map(drop)
    }

    fn redefinition(&self, name: Name, span: Span) -> Box<Problem> {
        ProblemKind::Redefinition.at(span, format!("`{}` is already defined", self.names.text(name)))
    }

    fn define_global(&mut self, name: Name, span: Span, value: Value) -> Result {
        if !self.is_in_library && !self.own_globals.insert(name) {
            return Err(self.redefinition(name, span));
        }
        self.defined_by.entry(span.file).or_default().push(Definition::Global(name, value.clone()));
        self.globals.insert(name, value);
        Ok(())
    }

    pub fn find_class(&self, name: Name, is_multiclass: bool) -> Option<ClassId> {
        self.class_ids.get(&(name, is_multiclass)).copied()
    }

    pub fn class(&self, id: ClassId) -> Rc<Class> {
        self.classes[id.0 as usize].class.clone()
    }

    /// A class with nothing in it may have been declared ahead of its definition.
    pub fn declare_class(&mut self, name: Name, span: Span, is_multiclass: bool) -> Result<ClassId> {
        if let Some(id) = self.find_class(name, is_multiclass).filter(|id| self.own_classes.contains(id)) {
            let Class { parameters, body, .. } = &*self.class(id);
            let is_empty =
                !is_multiclass && parameters.is_empty() && body.parents.is_empty() && body.members.is_empty();
            return if is_empty { Ok(id) } else { Err(self.redefinition(name, span)) };
        }
        let id = ClassId(self.classes.len() as u32);
        self.classes.push(KnownClass { class: Rc::default(), scope: Scope::EMPTY });
        self.class_ids.insert((name, is_multiclass), id);
        self.defined_by.entry(span.file).or_default().push(Definition::Class((name, is_multiclass), id));
        if !self.is_in_library {
            self.own_classes.insert(id);
        }
        Ok(id)
    }

    pub fn define_class(&mut self, id: ClassId, class: Class) {
        self.classes[id.0 as usize].class = Rc::new(class);
    }
}
