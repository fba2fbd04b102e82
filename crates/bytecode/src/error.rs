use std::fmt;

use irlab_syntax::MAX_NESTING;

use crate::file::NEWEST_VERSION;

/// Why bytecode cannot be read. It shows as a sentence, without a capital or a full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    NotBytecode,
    NewerVersion {
        version: u64,
        producer: String,
    },
    Damaged {
        offset: usize,
        fault: &'static str,
    },
    /// A dialect wrote one of its attributes or types in a way that only its C++ knows.
    UnknownEncoding {
        dialect: String,
        noun: &'static str,
    },
    /// The op has properties, and nothing says what they are.
    UnknownOp(String),
    /// The op's properties are not those of its definition.
    OtherProperties(String),
    TooDeep,
    TooLarge,
}

pub type Result<T = ()> = std::result::Result<T, Error>;

/// Names come from the file, and must not be able to steer a terminal.
fn shown(name: &str) -> String {
    name.chars().take(100).flat_map(char::escape_debug).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotBytecode => write!(f, "it is not MLIR bytecode"),
            Self::NewerVersion { version, producer } => write!(
                f,
                "the bytecode has version {version}, from '{}', and irlab reads versions up to {NEWEST_VERSION}",
                shown(producer)
            ),
            Self::Damaged { offset, fault } => write!(f, "the bytecode is damaged at byte {offset}: {fault}"),
            Self::UnknownEncoding { dialect, .. } if dialect == "vhlo" => write!(
                f,
                "the bytecode is a portable StableHLO artifact, and irlab does not know the encoding of its dialect \
                 'vhlo'; turn it into text with `stablehlo-translate --deserialize`, or JAX's `Exported.mlir_module()`"
            ),
            Self::UnknownEncoding { dialect, noun } => write!(
                f,
                "the bytecode has {noun} of the dialect '{}' in an encoding that irlab does not know; turn the file \
                 into text with a tool that has that dialect",
                shown(dialect)
            ),
            Self::UnknownOp(name) => write!(
                f,
                "the bytecode has properties of '{}', whose encoding follows from the op's definition; load the \
                 definitions of the dialect '{}', or turn the file into text with a tool that has them",
                shown(name),
                shown(name.split('.').next().unwrap_or_default())
            ),
            Self::OtherProperties(name) => write!(
                f,
                "the bytecode has properties of '{}' in an encoding that does not follow from the op's definition; \
                 the file may be for another version of the dialect, so turn it into text with the tool that wrote it",
                shown(name)
            ),
            Self::TooDeep => write!(f, "the bytecode nests deeper than the limit of {MAX_NESTING} levels"),
            Self::TooLarge => {
                write!(f, "the bytecode's text would be larger than the limit of 256 times its size, or of 256 MiB")
            }
        }
    }
}

impl std::error::Error for Error {}
