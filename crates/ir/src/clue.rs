//! What a check knows about an error besides its message. Pictures and fixes are made from these, on demand.

use crate::*;

#[derive(Clone, Debug)]
pub enum Clue {
    /// A word in the span was probably meant as one of these.
    Misspelt(Span, Vec<String>),
    /// The diagnostic starts at an op name that is not known.
    UnknownOp,
    /// The diagnostic is at a value name that is not defined there. This stands in for it.
    UndefinedValue(Value),
    /// The diagnostic is at a label that this region does not have.
    UndefinedBlock(Region),
    /// The diagnostic's op names a symbol that does not exist.
    UndefinedSymbol(Name),
    /// The aliases of locations, which are defined at the end of a file, have been cut off.
    MissingLocations,
    /// The diagnostic is at a use of the value, which gives it another type.
    ConflictingUse(Value, Type),
    /// This operand of the diagnostic's op is not always defined by the time that the op runs.
    NotDominated(usize),
    /// This operand of the diagnostic's op comes from outside that isolated op.
    CrossesWall(usize, Op),
    /// The block needs a terminator, or one of another kind.
    Unfinished(Block),
    /// Other ops follow this terminator.
    MisplacedTerminator(Op),
    /// The first type is written where the second would do.
    Retype(Type, Type),
    /// This operand or result of the diagnostic's op has a type that the op does not allow.
    UnfitValue(Value),
    /// Two lists of types should be the same: what is expected, and what was found.
    Mismatch(Box<[Side; 2]>),
    /// Sizes or indices that should agree, lined up by dimension.
    Table(Box<Table>),
    /// Indices lead into a nested type, from the outside in, and fail at the last level. With a caption.
    Descent(String, Vec<Level>),
    /// A fix to try: its title and its edits.
    Suggestion(String, Vec<Edit>),
    /// The same for a fix that makes up something that the text does not say.
    Guess(String, Vec<Edit>),
    /// The places that a value passes through, each inside the one before, and last the one at fault. With a caption.
    Path(String, Vec<(String, Span)>),
    /// A fix to try for what a pass reports, with its title.
    Remedy(String, Remedy),
}

/// What may let a pass succeed. It is offered only if the pipeline gets further with it.
#[derive(Clone, Debug)]
pub enum Remedy {
    /// Gives edits to the source from the module as it was read, since the passes have changed the IR.
    Edit(fn(&Ir, Op) -> Vec<Edit>),
    /// Runs `passes`, which is pipeline text, just before the pass.
    RunFirst { pass: &'static str, passes: &'static str },
    /// Gives the pass these options in place of its own.
    SetOptions { pass: &'static str, options: String },
}

/// One type that the indices of a [`Clue::Descent`] pass through.
#[derive(Clone, Debug)]
pub struct Level {
    pub title: String,
    /// A line for each of its members.
    pub members: Vec<String>,
    /// The line of the member that is the next level. In the last level, the line that says what is wrong.
    pub chosen: usize,
}

/// One of the two things that a [`Clue::Mismatch`] compares.
#[derive(Clone, Debug)]
pub struct Side {
    /// Such as "`@f` takes".
    pub title: String,
    pub span: Span,
    pub types: Types,
    /// For a whole signature, where `types` are its inputs.
    pub results: Option<Types>,
}

impl Side {
    pub fn new(title: impl Into<String>, loc: impl Into<Loc>, types: &[Type]) -> Self {
        Self { title: title.into(), span: loc.into().span, types: types.into(), results: None }
    }

    pub fn signature(title: impl Into<String>, loc: impl Into<Loc>, inputs: &[Type], results: &[Type]) -> Self {
        Self { results: Some(results.into()), ..Self::new(title, loc, inputs) }
    }
}

/// The rows of a [`Clue::Table`], which share their columns.
#[derive(Clone, Debug)]
pub struct Table {
    /// A sentence that says how to read it.
    pub caption: String,
    /// A title, the text that the row is about, and its cells.
    pub rows: Vec<(String, Span, Vec<TableCell>)>,
}

/// A text, and whether it is at fault.
type TableCell = (String, bool);

impl Table {
    pub fn new(caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), rows: Vec::new() }
    }

    /// An empty cell that is at fault shows as missing.
    pub fn add_row(&mut self, title: impl Into<String>, span: Span, cells: impl IntoIterator<Item = TableCell>) {
        self.rows.push((title.into(), span, cells.into_iter().collect()));
    }
}

impl Diagnostic {
    pub fn table(self: Box<Self>, table: Table) -> Error {
        self.clue(Clue::Table(Box::new(table)))
    }

    pub fn clue(mut self: Box<Self>, clue: Clue) -> Error {
        self.clues.push(clue);
        self
    }

    pub fn mismatch(self: Box<Self>, expected: Side, found: Side) -> Error {
        self.clue(Clue::Mismatch(Box::new([expected, found])))
    }

    pub fn misspelt<T: ToString>(self: Box<Self>, span: Span, candidates: impl IntoIterator<Item = T>) -> Error {
        self.clue(Clue::Misspelt(span, candidates.into_iter().map(|each| each.to_string()).collect()))
    }

    pub fn remedy(self: Box<Self>, title: impl Into<String>, remedy: Remedy) -> Error {
        self.clue(Clue::Remedy(title.into(), remedy))
    }

    /// The fix is offered only if it turns out to work.
    pub fn suggest(self: Box<Self>, title: impl Into<String>, edits: impl Into<Vec<Edit>>) -> Error {
        self.clue(Clue::Suggestion(title.into(), edits.into()))
    }

    /// As `suggest`, for a fix that may not be what the author meant. It is marked as a guess.
    pub fn guess(self: Box<Self>, title: impl Into<String>, edits: impl Into<Vec<Edit>>) -> Error {
        self.clue(Clue::Guess(title.into(), edits.into()))
    }
}
