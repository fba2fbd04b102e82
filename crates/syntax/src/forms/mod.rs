//! Pieces of custom syntax that the parser and the printer, or several dialects, share.

mod attr_form;
pub mod function;
pub mod index_list;
pub mod spelling;
pub mod text_op;

pub(crate) use attr_form::AttrForm;
pub mod then_else;
