use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, ValueEnum};
use irlab::{DEFAULT_SPLIT_MARKER, Edition, Explain, Options, Pass, Strictness, UserDialect};

use crate::dumps::DumpFlags;
use crate::lowering::Goal;
use crate::pipeline;
use crate::preparing::PrepareFlags;
use crate::printing::PrintFlags;
use crate::reducing::ReduceFlags;
use crate::running::RunFlags;

/// Parses, verifies, optimizes and prints MLIR. Flags take one dash or two, as mlir-opt's do, and @FILE
/// stands for the arguments in that file.
#[derive(Parser)]
#[command(name = "irlab-opt", version, args_override_self = true)]
pub struct Flags {
    /// The input file, as text or bytecode, or - for standard input
    #[arg(default_value = "-")]
    pub input: PathBuf,

    /// The output file. It is left alone if the run fails
    #[arg(short, value_name = "FILE", default_value = "-")]
    pub output: PathBuf,

    /// Accept ops, types and attributes of unknown dialects, and check only their structure
    #[arg(long)]
    allow_unregistered_dialect: bool,

    /// Load your own dialect from a TableGen or .opdef file. Repeat it for several files
    #[arg(long, value_name = "FILE")]
    pub dialect: Vec<PathBuf>,

    /// Look in this folder for the files that TableGen files include. Repeat it for several folders
    #[arg(short = 'I', value_name = "FOLDER")]
    pub include: Vec<PathBuf>,

    /// If the input does not parse, take the first program from within it, as from a log or from Markdown
    #[arg(long)]
    pub extract: bool,

    /// Report every independent error, and keep ops of unknown dialects as text, unchecked
    #[arg(long)]
    keep_going: bool,

    /// How to write diagnostics. With json each is an object on one line, with its rule and its fixes
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    pub diagnostics: Format,

    /// Say why a rule exists, with an example
    #[arg(long, value_name = "RULE")]
    pub explain: Option<String>,

    /// List the rules, as a JSON object on each line
    #[arg(long)]
    pub list_rules: bool,

    /// The spelling and the rules to follow. By default an input with a bare `func` op is classic
    #[arg(long, value_parser = ["current", "classic"])]
    edition: Option<String>,

    /// Treat each part of the input between markers as an input of its own
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = DEFAULT_SPLIT_MARKER)]
    pub split_input_file: Option<String>,

    /// What to write between the outputs of the parts
    #[arg(long, value_name = "MARKER", default_value = DEFAULT_SPLIT_MARKER)]
    pub output_split_marker: String,

    /// Check the diagnostics against the expected-* comments in the input
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    verify_diagnostics: Option<Which>,

    /// The passes to run, as in 'builtin.module(func.func(cse),inline)'
    #[arg(long, short, value_name = "PIPELINE")]
    pub pass_pipeline: Option<String>,

    #[arg(skip)]
    named_passes: Vec<(&'static Pass, String)>,

    #[command(flatten)]
    pub running: RunFlags,

    /// Work out the further passes that lower the input this far, name them on standard error, and run them
    #[arg(long, value_name = "GOAL", conflicts_with = "reduces")]
    pub lower_to: Option<Goal>,

    #[command(flatten)]
    pub reducing: ReduceFlags,

    /// Verify the IR after each pass [default: true]
    #[arg(long, default_value_t = true)]
    verify_each: bool,

    #[command(flatten)]
    pub preparing: PrepareFlags,

    #[command(flatten)]
    pub dumps: DumpFlags,

    /// Show how long each pass took, on standard error
    #[arg(long)]
    pub mlir_timing: bool,

    /// Write LLVM IR, for a module that the passes leave wholly in the llvm dialect
    #[arg(long, conflicts_with = "runs")]
    mlir_to_llvmir: bool,

    #[command(flatten)]
    printing: PrintFlags,

    /// Quote the op in a note to each error about one [default: true]
    #[arg(long, default_value_t = true)]
    mlir_print_op_on_diagnostic: bool,

    /// Use one thread
    #[arg(long)]
    pub mlir_disable_threading: bool,

    /// List the dialects
    #[arg(long)]
    pub show_dialects: bool,

    /// List the passes and their options
    #[arg(long)]
    pub list_passes: bool,

    /// Colour the diagnostics [default: if standard error is a terminal]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub color: Option<bool>,

    /// Be a language server on standard input and output. It loads the dialects that irlab.json names
    #[arg(long, conflicts_with_all = ["input", "dialect", "include"])]
    pub lsp: bool,

    /// Some editors add this to a language server's command
    #[arg(long, hide = true, requires = "lsp")]
    stdio: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// For a command line that cannot be read as a whole.
    pub fn asked_for(arguments: &[OsString]) -> Self {
        let words: Vec<_> = arguments.iter().cloned().map(with_usual_dashes).collect();
        let is_joined = words.iter().any(|word| word == "--diagnostics=json");
        let is_apart = words.windows(2).any(|pair| pair[0] == "--diagnostics" && pair[1] == "json");
        if is_joined || is_apart { Self::Json } else { Self::Text }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Which {
    All,
    OnlyExpected,
}

/// A switch may also be given a value, as in `--verify-each=false`.
fn with_optional_value(arg: Arg) -> Arg {
    if !matches!(arg.get_action(), ArgAction::SetTrue) {
        return arg;
    }
    let arg = if arg.get_default_values().is_empty() { arg.default_value("false") } else { arg };
    let arg = arg.action(ArgAction::Set).value_parser(BoolishValueParser::new()).value_name("BOOL");
    arg.num_args(0..=1)
        .require_equals(true)
        .default_missing_value("true")
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// Gives a long flag its second dash, and takes the second from `--o` and `--Ifolder`.
fn with_usual_dashes(argument: OsString) -> OsString {
    let Some(flag) = argument.to_str().and_then(|text| text.strip_prefix('-')) else { return argument };
    let flag = flag.strip_prefix('-').unwrap_or(flag);
    match flag.split('=').next().map_or(0, str::len) {
        0 => argument,
        1 => format!("-{flag}").into(),
        _ if flag.starts_with('I') => format!("-{flag}").into(),
        _ => format!("--{flag}").into(),
    }
}

impl Flags {
    pub fn read(arguments: &[OsString]) -> Result<Self, clap::Error> {
        let passes: Vec<_> = irlab::all_passes(&irlab::context()).collect();
        let command = pipeline::with_pass_flags(Self::command().mut_args(with_optional_value), &passes);
        let matches = command.try_get_matches_from(arguments.iter().cloned().map(with_usual_dashes))?;
        Ok(Self { named_passes: pipeline::named_passes(&matches, &passes), ..Self::from_arg_matches(&matches)? })
    }

    pub fn strictness(&self) -> Option<Strictness> {
        self.verify_diagnostics.map(|which| match which {
            Which::All => Strictness::All,
            Which::OnlyExpected => Strictness::OnlyExpected,
        })
    }

    pub fn options(&self, dialect: UserDialect) -> Result<Options, String> {
        let cx = dialect.context(Edition::Current);
        self.dumps.check(&cx, self.mlir_disable_threading)?;
        Ok(Options {
            pipeline: pipeline::build(&cx, self.pass_pipeline.as_deref(), &self.named_passes)?,
            dialect,
            trust_passes: !self.verify_each,
            allow_unregistered: self.allow_unregistered_dialect || self.keep_going,
            // Expectations are always about the errors that mlir-opt would find.
            keep_going: self.keep_going && self.verify_diagnostics.is_none(),
            explain: if self.diagnostics == Format::Json { Explain::All } else { Explain::None },
            edition: self
                .edition
                .as_ref()
                .map(|name| if name == "classic" { Edition::Classic } else { Edition::Current }),
            quote_ops: self.mlir_print_op_on_diagnostic
                && self.verify_diagnostics.is_none()
                && !self.keep_going
                && self.diagnostics == Format::Text,
            count_ops: self.keep_going || self.diagnostics == Format::Json,
            one_thread: self.mlir_disable_threading,
            no_repeat_caches: false,
            translate: self.mlir_to_llvmir.then_some(irlab::write_llvm_ir),
            print: self.printing.options(),
        })
    }
}
