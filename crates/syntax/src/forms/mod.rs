//! Pieces of custom syntax that the parser and the printer, or several dialects, share.

pub mod function;
pub mod index_list;
pub mod spelling;
pub mod text_op;

pub mod then_else;
