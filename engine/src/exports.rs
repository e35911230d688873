//! What the host sees. One buffer holds the request and then the reply, and Rust owns it
//! throughout, so the host has nothing to free.
#![allow(unsafe_code, reason = "exported names; there is no unsafe block")]

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer so many bytes long, and says where it starts. What it held stays.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer by its reply, and gives the reply's length.
#[unsafe(no_mangle)]
extern "C" fn call() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = crate::call(buffer);
        buffer.len()
    })
}
