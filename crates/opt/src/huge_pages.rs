//! A large program spends a fifth of its time on page faults, unless its tables are in huge pages. Most Linux systems
//! give those only when asked.

#![expect(unsafe_code, reason = "an allocator")]

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;
const PAGE: usize = 4 << 10;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

#[inline]
fn advised(start: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE && !start.is_null() {
        let offset = start.addr() % PAGE;
        // SAFETY: this advice changes no memory, and a failure does no harm.
        unsafe { libc::madvise(start.wrapping_sub(offset).cast(), offset + size, libc::MADV_HUGEPAGE) };
    }
    start
}

// SAFETY: each call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, old: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(old, layout, size) }, size)
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        unsafe { System.dealloc(start, layout) }
    }
}
