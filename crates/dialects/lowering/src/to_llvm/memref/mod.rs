//! `memref` to `llvm`. Subviews and reshapes are left to `expand-strided-metadata`.

mod access;
mod allocation;
mod views;

pub use allocation::{start_global, suits_malloc};

use crate::builder::{Lowering, lower};

const ADDRESSED: &str =
    "the element's address is the aligned pointer, plus the offset, plus each index times its stride";
const READ: &str = "the answer is read from the descriptor";
const NEW_VIEW: &str = "a view is a new descriptor for the same memory";

pub static WITH_ALIGNED_ALLOC: &[Lowering] = &[lower(
    "memref.alloc",
    "",
    allocation::aligned_alloc,
    "aligned_alloc gives the memory, and a descriptor records its layout",
)];

pub static LOWERINGS: &[Lowering] = &[
    lower("memref.alloc", "", allocation::alloc, "malloc gives the memory, and a descriptor records its layout"),
    lower("memref.alloca", "", allocation::alloca, "the stack gives the memory, and a descriptor records its layout"),
    lower("memref.dealloc", "", allocation::dealloc, "the descriptor's allocated pointer is freed"),
    lower("memref.global", "", allocation::global, "a global memref is an LLVM array"),
    lower("memref.get_global", "", allocation::get_global, "a descriptor is made for the global's address"),
    lower("memref.load", "", access::load, ADDRESSED),
    lower("memref.store", "", access::store, ADDRESSED),
    lower("memref.atomic_rmw", "", access::atomic, ADDRESSED),
    lower("memref.prefetch", "", access::prefetch, ADDRESSED),
    lower("memref.assume_alignment", "", access::assume_alignment, "LLVM is told how the first element is aligned"),
    lower("memref.copy", "", access::copy, "memory without gaps is copied by memcpy, and any other by the runtime"),
    lower("memref.dim", "", views::dim, READ),
    lower("memref.rank", "", views::rank, READ),
    lower("memref.extract_aligned_pointer_as_index", "", views::aligned_pointer, READ),
    lower("memref.extract_strided_metadata", "", views::metadata, READ),
    lower("memref.cast", "", views::cast, "the descriptor stays the same, and an unranked memref points to it"),
    lower("memref.memory_space_cast", "", views::space_cast, NEW_VIEW),
    lower("memref.reinterpret_cast", "", views::reinterpret, NEW_VIEW),
    lower("memref.reshape", "", views::reshape, NEW_VIEW),
    lower("memref.transpose", "", views::transpose, NEW_VIEW),
    lower("memref.view", "", views::view, NEW_VIEW),
];
